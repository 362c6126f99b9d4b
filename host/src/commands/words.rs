use std::{io::Write, path::Path};

use anyhow::{Context, Result};
use clap::Args;
use wordhoard_formats::reader::{self, Fate, ListError};

use crate::{options::ListArgs, output::print, report};

const EXAMPLES: &str = "\
Examples:
  wordhoard words --dict /usr/share/dict/words --keep-names
  wordhoard words --dict term.csv --where week=3 --explain";

/// Print a word list as it was read, a word to a line
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Words {
    /// Print each line's number in the file, and what became of it
    #[arg(long, requires = "dict", conflicts_with_all = ["vocabulary", "added"])]
    explain: bool,
    #[command(flatten)]
    list: ListArgs,
}

impl Words {
    pub(crate) fn run(self) -> Result<()> {
        if let Some(path) = self.list.source.path().filter(|_| self.explain) {
            return self.explain(path);
        }
        let list = self.list.load()?;
        print(|out| {
            Ok(list
                .iter()
                .try_for_each(|word| writeln!(out, "{}", list.text(word)))?)
        })
    }

    fn explain(&self, path: &Path) -> Result<()> {
        let mut options = self.list.source.reading.options();
        options.explain = true;
        let mut read = reader::read(path, &options);
        let remark = match &mut read {
            Ok((_, remark)) => Some(remark),
            // A list with no words is the one that most needs explaining.
            Err(ListError::NoWords(remark)) => Some(&mut **remark),
            Err(_) => None,
        };
        if let Some(remark) = remark {
            let is_a_pack = || format!("{} is a pack, which has no lines", path.display());
            let fates = remark.fates.take().with_context(is_a_pack)?;
            print(|out| write_fates(out, fates))?;
        }
        let (_, remark) = read.with_context(|| format!("cannot use {}", path.display()))?;
        if !remark.is_empty() {
            report::remark(format_args!("{}: {remark}", path.display()));
        }
        Ok(())
    }
}

fn write_fates(out: &mut dyn Write, mut fates: Vec<Fate>) -> Result<()> {
    fates.sort_by_key(|fate| fate.place);
    let has_sheets = fates.iter().any(|fate| fate.place.0 > 0);
    for sheet in fates.chunk_by(|a, b| a.place.0 == b.place.0) {
        let ((number, last), mut rest) = (sheet[sheet.len() - 1].place, sheet.iter().peekable());
        if has_sheets {
            writeln!(out, "Sheet {}", number + 1)?;
        }
        for line in 0..=last {
            let own = std::iter::from_fn(|| rest.next_if(|fate| fate.place.1 == line));
            let own = Vec::from_iter(own.map(Fate::to_string)).join("; ");
            let own = if own.is_empty() { "nothing" } else { &own };
            writeln!(out, "{}\t{}", line + 1, report::printable(own))?;
        }
    }
    Ok(())
}
