//! Players' names.

use core::{fmt, str::FromStr};

use thiserror::Error;

/// Any text of up to 24 characters that can be shown. It is the same name in either case.
///
/// ```
/// use wordhoard_core::play::Name;
///
/// assert_eq!(" Zoë ".parse::<Name>()?, "ZOË".parse()?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Eq)]
pub struct Name(heapless::String<{ 4 * Name::MAX_CHARACTERS }>);

impl Name {
    /// The longest name.
    pub const MAX_CHARACTERS: usize = 24;

    /// As it was written.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub(crate) fn from_utf8(text: &[u8]) -> Result<Self, NameError> {
        str::from_utf8(text).unwrap_or_default().parse()
    }

    /// In capitals, where `ß` is `SS`. The table of small letters would take 12 KB of flash.
    fn folded(&self) -> impl Iterator<Item = char> {
        let characters = self.0.chars().map(|c| if c == 'ẞ' { 'ß' } else { c });
        characters.flat_map(crate::text::capitals)
    }
}

#[cfg(feature = "desk")]
impl Name {
    /// Whether the two would pass for each other, across a room.
    pub(crate) fn looks_like(&self, other: &Self) -> bool {
        self.visible().eq(other.visible())
    }

    pub(crate) fn is_blank(&self) -> bool {
        self.visible().next().is_none()
    }

    fn visible(&self) -> impl Iterator<Item = char> {
        let has_no_width = |c| matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{2064}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}');
        (self.folded()).filter(move |&c| !c.is_whitespace() && !has_no_width(c))
    }
}

impl PartialEq for Name {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0 || self.folded().eq(other.folded())
    }
}

impl FromStr for Name {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        let text = text.trim();
        let fits = (1..=Self::MAX_CHARACTERS).contains(&text.chars().count());
        let name = (fits && !text.contains(crate::text::is_active)).then(|| text.try_into());
        name.and_then(Result::ok).map(Self).ok_or(NameError)
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

/// Some text is not a [`Name`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct NameError;

/// Why somebody did not get a seat at a party.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum JoinError {
    /// The name has nothing to read, or is too long.
    NoName,
    /// Another guest's looks the same.
    Taken,
    /// It has a coarse word in it.
    Coarse,
    /// There is no seat left.
    Full,
}
