//! The English for numbers of things, and for the values that messages name.

use core::fmt::{self, Display};

use crate::{
    action::Button,
    alphabet::Alphabet,
    boggle::Score,
    commands::{HAS_PLAY, Verb},
    history::Game,
    play::DailyProgress,
    text::bare,
};

/// How many things the goblin can take. With more guesses, the player has two of some.
pub(crate) const STUFF: usize = 13;
#[rustfmt::skip]
pub(super) const THINGS: [&str; STUFF] = [
    "hat", "key", "glasses", "biscuit", "pencil", "goldfish", "book", "mug", "lollipop", "coin",
    "fork", "bow tie", "rose",
];
#[rustfmt::skip]
pub(super) const RANKS: [&str; 7] = [
    "Starter", "Seeker", "Gatherer", "Collector", "Keeper", "Hoarder", "Dragon",
];
pub(super) const WEEKDAYS: [&str; 7] = ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"];
pub(super) const TURNS: [&str; 6] = ["1st", "2nd", "3rd", "4th", "5th", "6th"];

/// A thing's name for one of it, and for any other number.
type Noun = [&'static str; 2];

pub(super) const WORD: Noun = ["word", "words"];
pub(super) const POINT: Noun = ["point", "points"];
pub(super) const LETTER: Noun = ["letter", "letters"];
pub(super) const MISS: Noun = ["wrong guess", "wrong guesses"];
pub(super) const GAME: Noun = ["game", "games"];
pub(super) const NEW_GAME: Noun = ["new game", "new games"];
pub(super) const DAY: Noun = ["day", "days"];

pub(super) fn count(number: u32, [one, other]: Noun) -> impl Display {
    let noun = bare(if number == 1 { one } else { other });
    fmt::from_fn(move |f| write!(f, "{number} {noun}"))
}

pub(super) fn spoken(score: Score) -> impl Display {
    let (words, points) = (count(score.words, WORD), count(score.points, POINT));
    fmt::from_fn(move |f| write!(f, "{words}, {points}"))
}

pub(super) fn clock(seconds: u32) -> impl Display {
    fmt::from_fn(move |f| write!(f, "{}:{:02}", seconds / 60, seconds % 60))
}

/// `value` between two texts, or nothing at all.
pub(super) fn optional(before: &str, value: Option<impl Display>, after: &str) -> impl Display {
    let (before, after) = (bare(before), bare(after));
    fmt::from_fn(move |f| (value.iter()).try_for_each(|value| write!(f, "{before}{value}{after}")))
}

/// The player's spelled text, made safe to show and short enough to fit.
pub(super) fn typed(alphabet: &Alphabet, letters: &[u8]) -> impl Display {
    const LONGEST: usize = 32;
    let start = alphabet.show(&letters[..letters.len().min(LONGEST)]);
    let more = bare(if letters.len() > LONGEST { "..." } else { "" });
    fmt::from_fn(move |f| write!(f, "{start}{more}"))
}

/// One line about a daily board that gives none of it away.
pub(super) fn share_line(so_far: DailyProgress) -> impl Display {
    fmt::from_fn(move |f| {
        let (date, rank) = (so_far.daily.date, RANKS[so_far.rank().0]);
        let (found, total) = (so_far.found, so_far.total);
        let done = (10 * found / total.max(1)) as usize;
        write!(
            f,
            "Wordhoard {date} {rank} [{:#<done$}{:-<2$}] ",
            "",
            "",
            10 - done
        )?;
        let bonus = Some(so_far.bonus).filter(|&words| words > 0);
        let streak = Some(so_far.streak).filter(|&days| days > 0 && so_far.daily.is_todays);
        write!(
            f,
            "{found}/{total} words{}",
            optional(", ", bonus, " bonus")
        )?;
        optional(", streak ", streak, "").fmt(f)
    })
}

/// Whether the player found a word, and the rival.
pub(super) fn finder(finders: (bool, bool)) -> &'static str {
    ["missed", "yours", "rival's", "both"][usize::from(finders.0) + 2 * usize::from(finders.1)]
}

pub(super) fn rules_of(game: Game) -> &'static str {
    match game {
        Game::Goblin | Game::Practice => "Guess my word, a letter at a time. Each miss costs you.",
        Game::Boggle => {
            "Join letters that touch, even at a corner, to make words. Use a tile once in a word. \
             Longer words score more."
        }
        Game::Daily => {
            "Join letters that touch, even at a corner, to make words. There is no clock. \
             Ten words a day keep a streak."
        }
    }
}

/// What the home screen calls a command, and what the help says of it.
pub(super) fn verb(verb: Verb) -> (&'static str, &'static str) {
    match verb {
        Verb::Play => ("Play", "the full screen, with a daily board and statistics"),
        Verb::Goblin => ("Goblin", "hangman, against a cheat"),
        Verb::Boggle => ("Boggle", "find words, then see your opponent's"),
        Verb::Solve => ("Solve", "list a board's words, as in: solve pers/late/sind"),
        Verb::Again => ("Again", "another game like the last"),
        Verb::Help => ("Help", "this list"),
        Verb::Quit => ("Quit", "leave"),
        _ if !HAS_PLAY => ("", ""),
        Verb::Daily => ("Today's board", "today's board, the same for everybody"),
        Verb::Together => ("Together", "take turns at one board"),
        Verb::Challenge => ("Challenge", "play a friend's round, against their result"),
        Verb::Practice => ("Practice", "spell every word of a short list"),
        Verb::Continue => ("Continue", "take up the game that you did not finish"),
        Verb::Player => ("Players", "list the players, or switch to one"),
        Verb::Stats => ("Statistics", "how your games have gone"),
        Verb::Rules => ("How to play", "how to play"),
        Verb::History => ("History", "every game, as JSON Lines"),
        Verb::Settings => ("Settings", "show your settings, or change them"),
    }
}

pub(super) fn label(button: Button) -> &'static str {
    match button {
        Button::Hint => "Hint",
        Button::WordsLeft => "Words left",
        Button::Rotate => "Rotate",
        Button::Pause => "Pause",
        Button::Resume => "Play on",
        Button::End => "End",
        Button::GiveUp => "Give up",
        Button::Abandon => "Leave",
        Button::Cancel => "Cancel",
        Button::Ready | Button::Start => "Start",
        Button::Again => "Again",
        Button::GoOn => "Go on",
        Button::Cover => "Cover",
        Button::SayAgain => "Say it again",
        Button::Share => "Share",
        Button::NewPlayer => "New",
        Button::Handicap => "Handicap",
        Button::Done => "Done",
        Button::Erase => "Erase",
        Button::NextDay => "Next day",
        Button::Back => "Back",
        Button::Leave | Button::Home => "Home",
        Button::Quit => "Quit",
        Button::Copy => "Copy",
        Button::Export => "Export",
        Button::Import => "Import",
    }
}
