//! The value of `--scoring`: a name that `--help` lists, or points by length.

use std::ffi::OsStr;

use clap::{
    Arg, Command,
    builder::{PossibleValue, StringValueParser, TypedValueParser},
};
use wordhoard_core::{
    alphabet::Alphabet,
    boggle::{Rules, Scoring},
    commands::{Field, Mistake, Named},
};

/// Gives the usual rules, but for their scoring.
#[derive(Clone)]
pub(super) struct ScoringParser;

impl TypedValueParser for ScoringParser {
    type Value = Rules;

    fn parse_ref(
        &self,
        command: &Command,
        flag: Option<&Arg>,
        value: &OsStr,
    ) -> Result<Rules, clap::Error> {
        let read = |text: String| {
            let mut rules = Rules::default();
            match Field::Scoring(&mut rules).read("scoring", &Alphabet::ENGLISH, text.as_bytes()) {
                Ok(()) => Ok(rules),
                Err(mistake @ Mistake::Choice(..)) => {
                    Err(format!("{mistake}, or points as in 100,400,800"))
                }
                Err(mistake) => Err(mistake.to_string()),
            }
        };
        StringValueParser::new()
            .try_map(read)
            .parse_ref(command, flag, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        let names = Scoring::LABELS.iter();
        Some(Box::new(names.map(|label| {
            PossibleValue::new(label.name).help(label.about)
        })))
    }
}
