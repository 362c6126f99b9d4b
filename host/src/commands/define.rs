use std::process::ExitCode;

use anyhow::Result;
use clap::Args;
use wordhoard_core::{alphabet::Alphabet, dictionary::Glossary, word::Word};
use wordhoard_formats::glosses::BUILT_IN;

use crate::{
    input::{fold, words_in},
    output::print,
    report,
};

const AFTER_HELP: &str = "\
Example:
  wordhoard define otter quaint mice

Exits with 1 if a word has no definition. Most definitions are from WordNet 3.0,
Copyright 2006 by Princeton University. `--notice` prints its licence.";
const NOTICE: &str = include_str!("../../words/glosses/WORDNET-LICENSE");

/// Say what English words mean: each word, a tab, and its definition
#[derive(Args)]
#[command(after_help = AFTER_HELP)]
pub(crate) struct Define {
    /// A word, in either case
    #[arg(value_name = "WORD", required = true)]
    words: Vec<String>,
    /// Print WordNet's licence
    #[arg(long, exclusive = true)]
    notice: bool,
}

impl Define {
    pub(crate) fn run(self) -> Result<ExitCode> {
        let mut status = ExitCode::SUCCESS;
        print(|out| {
            if self.notice {
                out.write_all(NOTICE.as_bytes())?;
            }
            for word in self.words.iter().flat_map(|text| words_or_itself(text)) {
                let mut gloss = String::new();
                if Word::new(&word).is_ok_and(|word| BUILT_IN.define(word, &mut gloss)) {
                    writeln!(out, "{word}\t{gloss}")?;
                } else {
                    out.flush()?;
                    report::remark(format_args!("no definition of {word:?}"));
                    status = ExitCode::FAILURE;
                }
            }
            Ok(())
        })?;
        Ok(status)
    }
}

/// An argument with no word in it is kept, so that it is reported.
fn words_or_itself(text: &str) -> Vec<String> {
    let words = Vec::from_iter(words_in(text).map(|word| fold(&Alphabet::ENGLISH, &word).1));
    match words.is_empty() {
        true => vec![text.to_owned()],
        false => words,
    }
}
