use std::io::{self, Write};

use anyhow::Result;
use clap::Args;
use wordhoard_core::{
    dictionary::Vocabulary,
    goblin::{self, GoblinError, Settings},
    word::{MAX_LETTERS, Word},
};

use crate::{
    engines::with_pool,
    options::{ListArgs, word_length},
    output::counted,
    report,
};

/// 64 MiB, for what the search has proved.
const CACHE_SLOTS: usize = 1 << 24;

/// Count the wrong guesses that the best player makes against the best goblin
///
/// Prints LETTERS, WORDS and PAR between tabs. Short words take the longest.
#[derive(Args)]
#[command(after_help = "Examples:\n  wordhoard par --letters 7\n  wordhoard par --dict words.txt")]
pub(crate) struct Par {
    /// The length of the word [default: every length in the list]
    #[arg(long, value_name = "N", value_parser = word_length())]
    letters: Option<usize>,
    /// Allow words with a repeated letter
    #[arg(long)]
    repeats: bool,
    #[command(flatten)]
    list: ListArgs,
}

impl Par {
    pub(crate) fn run(self) -> Result<()> {
        let list = self.list.load_whole()?;
        // As the goblin plays: a list of one's own is taken whole.
        let usual = if list.is_graded() {
            Vocabulary::Clean
        } else {
            Vocabulary::Full
        };
        let list = list.within(self.list.vocabulary().unwrap_or(usual));
        let words: Vec<Word<'_>> = list.iter().collect();
        let words = words.as_slice();
        let progress = report::progress("{msg}")?;
        with_pool(goblin::pool_slots(list.iter(), CACHE_SLOTS), |pool| {
            for letters in self
                .letters
                .map_or(1..=MAX_LETTERS, |letters| letters..=letters)
            {
                let mut settings = Settings::new(letters, 1);
                (settings.repeats, settings.alphabet) = (self.repeats, list.alphabet().letters());
                let length = counted(letters as u64, "letter");
                let show =
                    |bound| progress.set_message(format!("{length}: par is at most {bound}"));
                let par = match goblin::par(&words, pool, settings, show) {
                    Err(GoblinError::NoWords { .. }) if self.letters.is_none() => continue,
                    par => par?,
                };
                progress.suspend(|| {
                    writeln!(
                        io::stdout(),
                        "{letters}\t{}\t{}",
                        par.words,
                        par.wrong_guesses
                    )
                })?;
            }
            Ok(())
        })
    }
}
