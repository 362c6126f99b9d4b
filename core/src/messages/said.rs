//! Turns a message into text, and an error into a message.

use core::fmt::{self, Debug, Display, Formatter};

use super::{
    english::{self, Cause, Message},
    phrasing::Keys,
};
#[cfg(feature = "translations")]
use super::{french, german, spanish};
use crate::{
    alphabet::Language,
    boggle::SolveError,
    commands::{Mistake, StartError},
    goblin::GoblinError,
    history::Fault,
    play::LessonError,
};

type Write = fn(&Message<'_>, &mut Formatter<'_>) -> fmt::Result;

/// What a language's file gives.
fn file_of(language: Language) -> (Write, Keys) {
    match language {
        #[cfg(feature = "translations")]
        Language::Spanish => (spanish::write, spanish::KEYS),
        #[cfg(feature = "translations")]
        Language::French => (french::write, french::KEYS),
        #[cfg(feature = "translations")]
        Language::German => (german::write, german::KEYS),
        Language::English => (english::write, &[]),
        #[cfg(not(feature = "translations"))]
        _ => (english::write, &[]),
    }
}

/// What is written on the key that has this English name.
pub(crate) fn key_name(key: &'static str, language: Language) -> &'static str {
    let mut renamed = file_of(language).1.iter();
    renamed
        .find(|pair| pair.0 == key)
        .map_or(key, |pair| pair.1)
}

/// A message in one language.
#[derive(Clone, Copy)]
pub struct Said<'a>(Message<'a>, Language);

impl<'a> Message<'a> {
    /// Its text.
    pub fn in_language(self, language: Language) -> Said<'a> {
        Said(self, language)
    }
}

impl Display for Said<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        file_of(self.1).0(&self.0, f)
    }
}

impl Debug for Said<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        Display::fmt(self, f)
    }
}

macro_rules! causes {
    ($($cause:ty: $error:ident => $message:expr;)*) => {$(
        impl Cause for $cause {
            fn message(&self) -> Message<'_> {
                let $error = *self;
                $message
            }
        }
    )*};
}

causes! {
    Message<'_>: message => message;
    Mistake<'_>: mistake => Message::Mistake(mistake);
    StartError: error => Message::Mistake(error.into());
    GoblinError: error => Message::Mistake(StartError::Goblin(error).into());
    SolveError: error => Message::Mistake(StartError::Boggle(error).into());
    LessonError: error => Message::LessonError(error);
    Fault: fault => Message::Fault(fault);
}
