use std::{
    fs::File,
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use clap::Args;
use wordhoard_core::{alphabet::Language, messages::Message};
use wordhoard_school::class::{self, Pupil, Standing};

use crate::{
    locale::MessagesArgs,
    output::print,
    report::{self, printable},
};

/// In bytes: some fifty years of a household's play.
const LARGEST_FILE: u64 = 256 << 20;

const EXAMPLES: &str = "\
Examples:
  wordhoard class handed-in/*.jsonl
  wordhoard class handed-in/*.jsonl --csv > week.csv";

/// Show how each pupil spelled each word
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Class {
    /// What pupils handed in, or whole histories
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Print CSV, with a row for each pupil and word
    #[arg(long)]
    csv: bool,
    #[command(flatten)]
    messages: MessagesArgs,
}

impl Class {
    pub(crate) fn run(self) -> Result<()> {
        let mut class = class::Class::default();
        for path in &self.files {
            let history = read(path).with_context(|| format!("cannot read {}", path.display()))?;
            let stem = path.file_stem().unwrap_or_default().to_string_lossy();
            if !class.add(&history, &stem) {
                report::remark(format_args!("{}: it has no spellings", path.display()));
            }
        }
        ensure!(!class.pupils().is_empty(), "there are no results to show");
        print(|out| match self.csv {
            true => Ok(out.write_all(class::csv(&class).as_bytes())?),
            false => Ok(write_report(&class, self.messages.or(None), out)?),
        })
    }
}

fn read(path: &Path) -> Result<Vec<u8>> {
    let mut history = Vec::new();
    let len = (File::open(path)?.take(LARGEST_FILE)).read_to_end(&mut history)?;
    ensure!((len as u64) < LARGEST_FILE, "it is too large for a history");
    Ok(history)
}

fn write_report(class: &class::Class, language: Language, out: &mut dyn Write) -> io::Result<()> {
    let words = class.words();
    for pupil in class.pupils() {
        writeln!(out, "{}", printable(&pupil.label))?;
        for standing in Standing::ALL {
            if let words @ [_, ..] = &words_that_stand(standing, pupil, &words)[..] {
                writeln!(
                    out,
                    "  {}: {}",
                    standing.name().in_language(language),
                    words.join(", ")
                )?;
            }
        }
    }
    for (place, hard) in class.hardest().iter().enumerate() {
        if place == 0 {
            writeln!(out, "\n{}", Message::HardestWords.in_language(language))?;
        }
        let slipped = Message::Slipped(hard.slipped, hard.tried, &hard.typed);
        writeln!(out, "  {}: {}", hard.word, slipped.in_language(language))?;
    }
    Ok(())
}

/// Each with what was typed for it.
fn words_that_stand(standing: Standing, pupil: &Pupil, words: &[&str]) -> Vec<String> {
    let all = words.iter().map(|word| (word, pupil.tries(word)));
    all.filter(|(_, tries)| tries.standing() == Some(standing))
        .map(|(word, tries)| match tries.typed().as_str() {
            "" => word.to_string(),
            typed => format!("{word} ({typed})"),
        })
        .collect()
}
