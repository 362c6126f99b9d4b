use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use wordhoard_core::{
    boggle::{Made, MakeError, Maker, Size},
    dictionary::{Sorted, Vocabulary},
    word::Word,
};
use wordhoard_formats::{alphabet::describe, reader, word_list::WordList};

use crate::{
    engines::Engine,
    input::words_in,
    options::{ListArgs, RuleArgs, seed_or_random},
    output::print,
    report,
};

const EXAMPLES: &str = "\
Examples:
  wordhoard make happy birthday anna --size 4x4
  wordhoard make --words spelling.txt
  wordhoard boggle --board \"$(wordhoard make goblin hoard)\"";

/// Make a board that holds your words
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Make {
    /// The words, which need not be in any list
    #[arg(value_name = "WORD", required_unless_present = "file")]
    words: Vec<String>,
    /// Read words from a file
    #[arg(long = "words", value_name = "FILE")]
    file: Option<PathBuf>,
    /// Rows by columns [default: the smallest square that it manages]
    #[arg(long, value_name = "RxC")]
    size: Option<Size>,
    /// Repeat a board
    #[arg(long, value_name = "N")]
    seed: Option<u32>,
    #[command(flatten)]
    rules: RuleArgs,
    #[command(flatten)]
    list: ListArgs,
}

impl Make {
    pub(crate) fn run(self) -> Result<()> {
        let (list, given) = self.list_and_words()?;
        let words: Vec<Word<'_>> = given.iter().map(Word::new).collect::<Result<_, _>>()?;
        let (built_in, list) = (list.built_in_like(), list.graded());
        // Whatever list is played, people can read the built-in one's coarse words.
        let mut coarse = coarse_words(list.entries().chain(built_in.entries()));
        let coarse = Sorted::build(&mut coarse);

        let filling = Maker::filling(
            list.entries().map(|(_, grade)| grade),
            self.list.vocabulary(),
        );
        let made = Engine::Trie.with(&list.clone().within(filling), |fillers, _| {
            let mut maker = Maker::new(&words, fillers, &coarse, self.rules.rules())?;
            maker.alphabet = list.alphabet();
            self.search(maker)
        })?;
        print(|out| Ok(writeln!(out, "{}", made.board.shown_in(list.alphabet()))?))?;
        if made.unwanted > 0 {
            let advice = "a larger --size or another --seed may be rid of it";
            report::remark(format_args!(
                "the words also spell something coarse here; {advice}"
            ));
        }
        Ok(())
    }

    /// The list that fills spare cells, and the words that must be there, in its letters.
    fn list_and_words(&self) -> Result<(WordList, Vec<Vec<u8>>)> {
        let reading = &self.list.source.reading;
        let written = Vec::from_iter(self.words.iter().flat_map(|text| words_in(text)));
        let (list, filed) = match (&self.file, reading.has_alphabet() && !self.list.is_given()) {
            (file, false) => {
                // `--where` may be meant for the file alone.
                let list = match file.is_some() && !self.list.is_given() {
                    true => self.list.source.built_in()?,
                    false => self.list.load_whole()?,
                };
                let read = |path: &PathBuf| reading.read_names_in(list.alphabet(), path);
                let filed = file.as_ref().map(read).transpose()?;
                (list, filed)
            }
            // No built-in list has these letters, so the words are their own list.
            (Some(path), true) => reading
                .read_with_names(path)
                .map(|list| (list.clone(), Some(list)))?,
            (None, true) => {
                // As JSON, in which no word can be taken for a header.
                let words = serde_json::to_string(&written)?.to_lowercase();
                let read = reader::parse(words.as_bytes(), &reading.options());
                (read.context("cannot use the words")?.0, None)
            }
        };
        let spell = |word: &String| {
            let letters = describe(list.alphabet()).replace('-', " to ");
            reader::spell(list.alphabet(), word).with_context(|| {
                format!("cannot put {word} on a board: a word is up to 64 letters from {letters}")
            })
        };
        let mut words: Vec<Vec<u8>> = written.iter().map(spell).collect::<Result<_>>()?;
        words.extend(
            filed
                .iter()
                .flat_map(WordList::iter)
                .map(|word| word.as_bytes().into()),
        );
        ensure!(!words.is_empty(), "there are no words to put on a board");
        // So that a seed gives one board, in whatever order the words come.
        words.sort_unstable();
        words.dedup();
        Ok((list, words))
    }

    fn search(&self, maker: Maker<'_>) -> Result<Made> {
        let seed = seed_or_random(self.seed)?;
        let progress = report::progress("Fitting the words on {msg}")?;
        let mut show = |size: Size| progress.set_message(size.to_string());
        match maker.to_order(self.size, seed, &mut show) {
            Ok(made) => Ok(made),
            Err((error @ MakeError::Failed(_), _)) => bail!(error),
            Err((error, Some(size))) => bail!("{error}; try --size {size}"),
            Err((error, None)) => bail!("{error}; try fewer or shorter words"),
        }
    }
}

/// The coarse words among `entries`, each once.
fn coarse_words<'a>(entries: impl Iterator<Item = (Word<'a>, Vocabulary)>) -> Vec<Word<'a>> {
    let coarse = entries.filter(|&(_, grade)| !Vocabulary::Clean.holds(grade));
    let mut coarse = Vec::from_iter(coarse.map(|(word, _)| word));
    coarse.sort_unstable();
    coarse.dedup();
    coarse
}
