//! Turns a message into text, and an error into a message.

use core::fmt::{self, Debug, Display, Formatter};

use super::english::{self, Cause, Message};
use crate::{
    alphabet::Language,
    boggle::SolveError,
    commands::{Mistake, StartError},
    goblin::GoblinError,
    history::Fault,
    play::LessonError,
};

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
        #[cfg(not(feature = "translations"))]
        let (write, _) = (english::write, self.1);
        #[cfg(feature = "translations")]
        let write = match self.1 {
            Language::English => english::write,
            Language::Spanish => super::spanish::write,
            Language::French => super::french::write,
            Language::German => super::german::write,
        };
        write(&self.0, f)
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
