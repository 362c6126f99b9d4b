//! A game's flags, made from the core's table of its options.

use std::marker::PhantomData;

use anyhow::Result;
use clap::{
    Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches,
    builder::{PossibleValue, PossibleValuesParser, TypedValueParser, ValueParser},
};
use wordhoard_core::{
    alphabet::Alphabet,
    boggle::Dice,
    dictionary::Vocabulary,
    options::{Field, Named, Options, Row},
};

use super::scoring::ScoringParser;
use crate::{boards, report::usage_error};

/// Parses the names of a choice, and lists them in `--help`.
pub(crate) fn named<T: Named + Send + Sync>() -> impl TypedValueParser<Value = T> {
    names::<T>().try_map(|name| T::named(name.as_bytes()).ok_or("it is not a choice"))
}

fn names<T: Named>() -> PossibleValuesParser {
    let values = T::LABELS
        .iter()
        .map(|label| PossibleValue::new(label.name).help(label.about));
    PossibleValuesParser::new(values)
}

/// The flags of the options `O`, as they were given.
pub(crate) struct GameArgs<O>(ArgMatches, PhantomData<O>);

impl<O: Options> GameArgs<O> {
    /// Adds the flags to what `options` already say, and checks them all.
    pub(crate) fn apply(&self, alphabet: &Alphabet, mut options: O) -> Result<O> {
        for Row { label, field } in O::TABLE {
            let Some(value) = self.0.get_raw(label.name).and_then(Iterator::last) else {
                continue;
            };
            match field(&mut options) {
                field if field.is_given() => {
                    return Err(usage_error(format_args!("--{} is given twice", label.name)));
                }
                Field::Flag(flag) => *flag |= self.0.get_flag(label.name),
                // The host reads more kinds of board than the core does.
                Field::Board(board) => {
                    *board = Some(boards::from_arguments(alphabet, &[value.into()])?)
                }
                Field::Dice(_) if !alphabet.is_english() => {
                    return Err(usage_error(
                        "--dice names English dice, and this alphabet has its own",
                    ));
                }
                field => field
                    .read(label.name, value.as_encoded_bytes())
                    .map_err(usage_error)?,
            }
        }
        options.check().map_err(usage_error)?;
        Ok(options)
    }
}

impl<O: Options> Args for GameArgs<O> {
    fn augment_args(command: Command) -> Command {
        command.args(O::TABLE.iter().map(flag))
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

fn flag<O: Options>(&Row { label, field }: &Row<O>) -> Arg {
    let flag = Arg::new(label.name).long(label.name).help(label.about);
    // Trying the value here lets clap name the flag in its message.
    let checked = ValueParser::new(move |text: &str| {
        let read = field(&mut O::default()).read(label.name, text.as_bytes());
        read.map_err(|mistake| mistake.to_string())
    });
    let (value_name, parser) = match field(&mut O::default()) {
        Field::Flag(_) => return flag.action(ArgAction::SetTrue),
        Field::Number(..) | Field::Length(_) | Field::MinLength(_) => ("N", checked),
        Field::Size(_) => ("RxC", checked),
        Field::Date(..) => ("YYYY-MM-DD", checked),
        Field::Board(_) => ("BOARD", ValueParser::os_string()),
        Field::Scoring(_) => ("SCORING", ScoringParser.into()),
        Field::Dice(_) => ("DICE", names::<Dice>().into()),
        Field::Vocabulary(_) => ("VOCABULARY", names::<Vocabulary>().into()),
    };
    flag.value_name(value_name).value_parser(parser)
}
