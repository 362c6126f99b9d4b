//! The language of the messages: a flag's, or the system's.

use std::env;

use clap::Args;
use wordhoard_core::alphabet::Language;

use crate::options::named;

/// The first that is set decides, as in POSIX.
const VARIABLES: [&str; 3] = ["LC_ALL", "LC_MESSAGES", "LANG"];

#[derive(Args)]
pub(crate) struct MessagesArgs {
    /// The language of the messages [default: the player's setting, or else the system's]
    #[arg(long, global = true, value_name = "NAME", value_parser = named::<Option<Language>>())]
    messages: Option<Choice>,
}

/// None is `auto`.
type Choice = Option<Language>;

impl MessagesArgs {
    /// The language that overrules the player's setting.
    pub(crate) fn chosen(&self) -> Option<Language> {
        (self.messages).map(|choice| choice.unwrap_or_else(system_language))
    }

    /// The language for a player who has this `setting`.
    pub(crate) fn or(&self, setting: Option<Language>) -> Language {
        self.chosen().or(setting).unwrap_or_else(system_language)
    }
}

/// English, if the system's is one that the game does not speak.
pub(crate) fn system_language() -> Language {
    let mut locales = VARIABLES.into_iter().flat_map(env::var);
    let locale = locales.find(|locale| !locale.is_empty());
    #[cfg(windows)]
    let locale = locale.or_else(sys_locale::get_locale);
    (locale.as_deref().and_then(Language::of_locale)).unwrap_or_default()
}
