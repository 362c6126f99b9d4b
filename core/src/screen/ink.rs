//! How a cell looks. There is no yellow, which light themes lose, and no blue, which dark ones do.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ink {
    Plain,
    Faint,
    Strong,
    Accent,
    Good,
    Bad,
    Rival,
    /// The text of the canvas's hyperlink.
    Link,
    Lit,
    LitGood,
    LitBad,
}

impl Ink {
    pub(super) const ALL: [Self; 11] = {
        use Ink::*;
        [
            Plain, Faint, Strong, Accent, Good, Bad, Rival, Link, Lit, LitGood, LitBad,
        ]
    };

    /// What follows `ESC [ 0`: the weight, and then the colour.
    pub(super) fn codes(self) -> [&'static str; 2] {
        match self {
            Self::Plain => ["", ""],
            Self::Faint => [";2", ""],
            Self::Strong => [";1", ""],
            Self::Accent => [";1", ";36"],
            Self::Good => ["", ";32"],
            Self::Bad => ["", ";31"],
            Self::Rival => ["", ";35"],
            Self::Link => [";4", ";36"],
            Self::Lit => [";1;7", ";36"],
            Self::LitGood => [";1;7", ";32"],
            Self::LitBad => [";1;7", ";31"],
        }
    }

    /// Whether a space shows in it.
    pub(super) fn marks_spaces(self) -> bool {
        matches!(self, Self::Link | Self::Lit | Self::LitGood | Self::LitBad)
    }

    /// Its colour, on the ordinary background.
    pub(super) fn unlit(self) -> Self {
        match self {
            Self::Lit => Self::Accent,
            Self::LitGood => Self::Good,
            Self::LitBad => Self::Bad,
            other => other,
        }
    }
}
