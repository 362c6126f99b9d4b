//! The languages that are built in.

/// A language whose [alphabet](super::Alphabet) is built in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Language {
    /// `a` to `z`.
    #[default]
    English,
    /// `ñ` is a letter, and accents fold.
    Spanish,
    /// Every accent folds, and `œ` is `oe`.
    French,
    /// `ä` is `ae`, `ö` is `oe`, `ü` is `ue`, and `ß` is `ss`.
    German,
}

impl Language {
    /// Every one.
    pub const ALL: &[Self] = &[Self::English, Self::Spanish, Self::French, Self::German];

    /// Its two letters in ISO 639-1.
    pub const fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Spanish => "es",
            Self::French => "fr",
            Self::German => "de",
        }
    }

    /// Its small letters, in order.
    pub(crate) const fn letters(self) -> &'static str {
        match self {
            Self::Spanish => "abcdefghijklmnñopqrstuvwxyz",
            _ => "abcdefghijklmnopqrstuvwxyz",
        }
    }

    /// The language with this [code](Self::code).
    pub fn from_code(code: &[u8]) -> Option<Self> {
        let mut all = Self::ALL.iter().copied();
        all.find(|language| language.code().as_bytes() == code)
    }

    /// That of a locale such as `es_MX.UTF-8` or `fr-CA`.
    pub fn of_locale(locale: &str) -> Option<Self> {
        let code = locale.split(['_', '-', '.', '@']).next()?;
        let mut all = Self::ALL.iter().copied();
        all.find(|language| language.code().eq_ignore_ascii_case(code))
    }

    /// What its speakers call it.
    pub const fn own_name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::Spanish => "Español",
            Self::French => "Français",
            Self::German => "Deutsch",
        }
    }

    /// What it is called in English.
    pub const fn english_name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::Spanish => "Spanish",
            Self::French => "French",
            Self::German => "German",
        }
    }
}
