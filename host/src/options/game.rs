//! A game's arguments, in the core's grammar: as at the menu, or as flags.

use std::{ffi::OsString, marker::PhantomData, path::Path};

use anyhow::Result;
use clap::{
    Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches,
    builder::{PossibleValue, PossibleValuesParser, TypedValueParser, ValueParser},
};
use unicode_normalization::UnicodeNormalization;
use wordhoard_core::{
    alphabet::Alphabet,
    commands::{Field, Label, Mistake, Named, Options, read_options},
};

use super::{list::SourceArgs, scoring::ScoringParser};
use crate::{boards, report::usage_error};

const WORDS: &str = "words";

/// Parses the names of a choice, and lists them in `--help`.
pub(crate) fn named<T: Named + Send + Sync>() -> impl TypedValueParser<Value = T> {
    names(T::LABELS).try_map(|name| T::named(name.as_bytes()).ok_or("it is not a choice"))
}

fn names(labels: &[Label]) -> PossibleValuesParser {
    let value = |label: &Label| PossibleValue::new(label.name).help(label.about);
    PossibleValuesParser::new(labels.iter().map(value))
}

/// The options `O`, as they were given.
pub(crate) struct GameArgs<O>(ArgMatches, PhantomData<O>);

impl<O: Options + Clone> GameArgs<O> {
    /// Adds them to what `options` already say, and checks them all.
    pub(crate) fn read(&self, source: &SourceArgs, options: O) -> Result<O> {
        self.read_words(&self.words(), &source.alphabet()?, options)
    }

    /// Likewise, but the first word may name the list.
    pub(crate) fn read_after_list(&self, source: &mut SourceArgs, options: O) -> Result<O> {
        let mut words = self.words();
        if starts_with_list(&words, &source.alphabet()?, &options) {
            source.use_file(words.remove(0).into())?;
        }
        self.read_words(&words, &source.alphabet()?, options)
    }

    fn words(&self) -> Vec<OsString> {
        self.0
            .get_many(WORDS)
            .into_iter()
            .flatten()
            .cloned()
            .collect()
    }

    fn read_words(&self, words: &[OsString], alphabet: &Alphabet, mut options: O) -> Result<O> {
        let line = line_of(words, &options);
        read_options(alphabet, line.as_bytes(), &mut options).map_err(usage_error)?;
        let mut read = Ok(());
        options.fields(&mut |label, field| {
            if read.is_ok() {
                read = self.read_flag(label.name, alphabet, field);
            }
        });
        read.and_then(|()| options.check(alphabet).map_err(usage_error))?;
        Ok(options)
    }

    fn read_flag(&self, name: &'static str, alphabet: &Alphabet, field: Field<'_>) -> Result<()> {
        let value = self.0.try_get_raw(name).ok().flatten();
        match (value.and_then(Iterator::last), field) {
            (None, _) => {}
            (_, Field::Flag(flag)) => *flag |= self.0.get_flag(name),
            (_, field) if field.is_given() => {
                return Err(usage_error(format_args!("--{name} is given twice")));
            }
            // The host reads more kinds of board than the core does.
            (Some(value), Field::Board(board)) => {
                *board = Some(boards::from_arguments(alphabet, &[value.into()])?)
            }
            (Some(value), field) => {
                (field.read(name, alphabet, value.as_encoded_bytes())).map_err(usage_error)?
            }
        }
        Ok(())
    }
}

/// Each name is one word, whatever it holds, and the same however its accents were typed.
fn line_of(words: &[OsString], options: &dyn Options) -> String {
    let gap = if options.implied_by(b"") == Some("players") {
        "\t"
    } else {
        " "
    };
    let words = words.iter().map(|word| word.to_string_lossy() + gap);
    String::from_iter(words).nfc().collect()
}

fn starts_with_list<O: Options + Clone>(
    words: &[OsString],
    alphabet: &Alphabet,
    options: &O,
) -> bool {
    let Some(first) = words.first() else {
        return false;
    };
    let (path, line) = (Path::new(first), line_of(words, options));
    let is_board = options.implied_by(first.as_encoded_bytes()) == Some("board");
    // A dot could be a hole, but `words.txt` is far likelier to be a file that is missing.
    path.extension().is_some()
        || match read_options(alphabet, line.as_bytes(), &mut options.clone()) {
            Ok(()) => is_board && path.exists(),
            Err(Mistake::Unknown(word)) if word == first.as_encoded_bytes() => true,
            Err(_) => path.exists() || is_board && words.len() == 1,
        }
}

impl<O: Options + Default> Args for GameArgs<O> {
    fn augment_args(command: Command) -> Command {
        let words = Arg::new(WORDS).value_name("ARGUMENT").num_args(0..);
        let help = "Options as at the menu, with no dashes";
        let mut all = vec![words.value_parser(ValueParser::os_string()).help(help)];
        O::default().fields(&mut |label, field| all.extend(flag::<O>(label, &field)));
        // A game's `--language` is among the flags of its list, and `--messages` is `play`'s own.
        let is_own = |flag: &Arg| !matches!(flag.get_id().as_str(), "language" | "messages");
        command.args(all.into_iter().filter(is_own))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<O> FromArgMatches for GameArgs<O> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        Ok(Self(matches.clone(), PhantomData))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        self.0 = matches.clone();
        Ok(())
    }
}

fn flag<O: Options + Default>(label: Label, field: &Field<'_>) -> Option<Arg> {
    let flag = Arg::new(label.name).long(label.name).help(label.about);
    // Trying the value here lets clap name the flag in its message.
    let checked = move |text: &str| {
        let mut read = Ok(());
        O::default().fields(&mut |own, field| {
            if own.name == label.name {
                read = field.read(label.name, &Alphabet::ENGLISH, text.as_bytes());
            }
        });
        read.map_err(|mistake| mistake.to_string())
    };
    let parser = match field {
        Field::Players(_) => return None,
        Field::Flag(_) => return Some(flag.action(ArgAction::SetTrue)),
        Field::Board(_) => ValueParser::os_string(),
        Field::Scoring(_) => ScoringParser.into(),
        Field::Choice(slot) => names(slot.labels()).into(),
        _ => ValueParser::new(checked),
    };
    Some(flag.value_name(field.placeholder()).value_parser(parser))
}
