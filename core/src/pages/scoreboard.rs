//! What a round and its results both show: the title, the board and the figures.

use core::fmt::Write;

use super::node::{Ink, Node, Nodes, Tiles};
use crate::{
    alphabet::Alphabet,
    boggle::Tile,
    commands::Verb,
    messages::Message,
    play::{BoggleMatch, DailyProgress, Together, Wordhoard},
};

/// From here on, the clock is red.
const HURRY_SECONDS: u32 = 10;

pub(super) fn title(game: &Wordhoard<'_>, boggle: &BoggleMatch<'_>, nodes: &mut Nodes<'_>) {
    let (daily, turn) = (game.daily(), game.together().and_then(Together::turn));
    let lesson = game.lesson().filter(|_| game.kit().is_lesson());
    let words = Message::WordsOf(boggle.round().vocabulary(), boggle.seed());
    let words = (lesson.as_ref()).map_or(words, |lesson| Message::Text(&lesson.title));
    nodes(match (&daily, turn, boggle.challenger()) {
        (Some(progress), ..) => {
            Node::Title(Message::DailyBoard, Message::Date(progress.daily.date))
        }
        (_, Some(name), _) => Node::Title(Message::Name(Verb::Together), Message::Text(name)),
        (.., Some(score)) => Node::Title(Message::Name(Verb::Challenge), Message::Beat(score)),
        _ => Node::Title(Message::Name(Verb::Boggle), words),
    });
}

/// The tiles, with `path` in `ink`. Those not among the `useful` cells, a bit for each, are faint.
pub(super) fn board(
    game: &Wordhoard<'_>,
    (turns, useful): (u8, u128),
    (path, ink): (&[u8], Ink),
    nodes: &mut Nodes<'_>,
) {
    let Some(boggle) = game.boggle() else { return };
    let (board, alphabet) = (boggle.round().board(), boggle.alphabet());
    let is_live = game.winner().is_none();
    let (size, is_hidden) = (board.size(), game.is_hidden && is_live);
    let tile = |cell: usize| {
        if is_hidden {
            return Some((heapless::String::new(), Ink::Strong));
        }
        let text = face_of(board.tile(cell), alphabet)?;
        match (path.contains(&(cell as u8)), useful >> cell & 1) {
            (true, _) => Some((text, ink)),
            (_, 1) => Some((text, Ink::Strong)),
            _ => Some((text, Ink::Faint)),
        }
    };
    // Only a square keeps its place through a quarter turn.
    let quarters = if size.rows() == size.columns() { 1 } else { 2 };
    nodes(Node::Board(Tiles {
        size,
        turns: turns % 4 * quarters % 4,
        is_live,
        path: if is_hidden { &[] } else { path },
        tile: &tile,
    }));
}

/// What is written on a tile, unless it is a hole.
pub(super) fn face_of(tile: Tile, alphabet: &Alphabet) -> Option<heapless::String<12>> {
    let (first, rest) = tile.letters().split_at_checked(1)?;
    let mut text = heapless::String::new();
    let _ = write!(
        text,
        "{}{}",
        alphabet.show_capitals(first),
        alphabet.show(rest)
    );
    Some(text)
}

pub(super) fn celebrate(boggle: &BoggleMatch<'_>, nodes: &mut Nodes<'_>) {
    if boggle.words_left() == 0 && boggle.round().total().words > 0 {
        nodes(Node::Cheer(Message::EveryWordFound));
    }
}

/// The time left, or the way to a streak.
pub(super) fn clock(boggle: &BoggleMatch<'_>, daily: Option<DailyProgress>) -> Node<'static> {
    let streak = daily.and_then(|daily| Some((daily.words(), daily.words_for_streak()?)));
    match (boggle.seconds_left().zip(boggle.seconds()), streak) {
        (Some(time @ (left, _)), _) => {
            let is_short = left <= HURRY_SECONDS;
            let ink = if is_short { Ink::Bad } else { Ink::Plain };
            Node::Meter(ink, Message::TimeLeft, Message::Time(left), time)
        }
        (_, Some(way @ (words, enough))) if words < enough => {
            Node::Meter(Ink::Plain, Message::Streak, Message::OutOf(way), way)
        }
        (_, Some(way)) => Node::Meter(Ink::Plain, Message::Streak, Message::Safe, way),
        _ => Node::Paragraph(Ink::Faint, Message::NoClock),
    }
}

pub(super) fn scores(
    boggle: &BoggleMatch<'_>,
    daily: Option<DailyProgress>,
    nodes: &mut Nodes<'_>,
) {
    let (round, rival) = (boggle.round(), boggle.rival_points());
    let (points, found, total) = (round.score().points, round.progress().words, round.total());
    // The meters grow until somebody has a fair share, and then show who leads.
    let most = rival.map_or(total.points, |rival| {
        rival.max(points).max(total.points / 4)
    });
    let mut meter = |ink, name, figure, way| nodes(Node::Meter(ink, name, figure, way));
    let number = Message::Number;
    meter(Ink::Good, Message::You, number(points), (points, most));
    if let Some(points) = rival {
        let name = boggle.rival_level().map_or(Message::ToBeat, Message::Rival);
        meter(Ink::Rival, name, number(points), (points, most));
    } else if let Some(rank) = daily.map(|daily| daily.rank()) {
        let [from, to] = [rank, rank.next().unwrap_or(rank)].map(|rank| rank.words(total.words));
        let way = if to > from {
            (found - from, to - from)
        } else {
            (1, 1)
        };
        meter(Ink::Rival, Message::YourRank, Message::Rank(rank), way);
    }
    let way = (found, total.words);
    meter(Ink::Accent, Message::WordsFound, Message::OutOf(way), way);
}
