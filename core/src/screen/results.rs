//! The page after a round of Boggle: who won, and every word.

use super::{
    action::{Action, Point},
    canvas::{Canvas, Upper},
    frame::{Frame, Legend},
    ink::Ink,
    page::Go,
    painter::DICTIONARY,
    scoreboard,
    tiles::Tiles,
};
use crate::{
    play::{BoggleMatch, Daily, Listing, Winner},
    text::Counted,
    word::MAX_LETTERS,
};

const PAGE: usize = 10;
/// After a word: its points, and who found it.
const DETAILS: usize = 13;

pub(super) const AGAIN: Legend = ("Enter", "play again", Action::Enter);
pub(super) const HOME: Legend = ("H", "home", Action::Text(b'h'));
pub(super) const QUIT: Legend = ("Q", "quit", Action::Text(b'q'));
const CHOOSE: Legend = ("↑↓", "choose a word", Action::Down);

/// The keys that leave a game that is over.
pub(super) fn way_out(action: Action) -> Option<Go> {
    match action {
        Action::Enter => Some(Go::Rematch),
        Action::Escape | Action::Text(b'h') => Some(Go::Home),
        Action::Text(b'q') => Some(Go::Quit),
        _ => None,
    }
}

/// The words run from the longest to the shortest. The player's best is chosen first.
pub(super) struct Results {
    pub(super) turns: u8,
    /// For each length, the place in the list of the first word that has it.
    starts: [u32; MAX_LETTERS + 1],
    words: usize,
    longest: usize,
    chosen: usize,
    /// The first word in view.
    scroll: usize,
}

impl Results {
    pub(super) fn new(game: &BoggleMatch<'_>, turns: u8) -> Self {
        let (mut starts, mut longest) = ([0; MAX_LETTERS + 1], 0);
        // The length of the player's best word, and how many of that length come before it.
        let mut best = None;
        // The board was solved once to start the round, so it can be again.
        let _ = game.review(&mut |Listing {
                                      word, is_players, ..
                                  }| {
            if is_players && best.is_none_or(|(letters, _)| word.len() > letters) {
                best = Some((word.len(), starts[word.len() - 1] - starts[word.len()]));
            }
            starts[..word.len()]
                .iter_mut()
                .for_each(|start| *start += 1);
            longest = word.len().max(longest);
        });
        Self {
            turns,
            starts,
            words: starts[0] as usize,
            longest,
            chosen: best.map_or(0, |(letters, before)| starts[letters] + before) as usize,
            scroll: 0,
        }
    }

    pub(super) fn act(&mut self, action: Action, game: &BoggleMatch<'_>) -> Option<Go> {
        let wanted = match action {
            Action::Up | Action::Left | Action::Text(b'k') => self.chosen.saturating_sub(1),
            Action::Down | Action::Right | Action::Tab | Action::Text(b'j') => self.chosen + 1,
            Action::PageUp => self.chosen.saturating_sub(PAGE),
            Action::PageDown => self.chosen + PAGE,
            Action::First => 0,
            Action::Last => self.words,
            Action::Pick(place) => place,
            // There is only one board a day.
            Action::Enter if game.is_daily() => return Some(Go::Home),
            _ => return way_out(action),
        };
        self.chosen = wanted.min(self.words.saturating_sub(1));
        None
    }

    pub(super) fn draw(
        &mut self,
        canvas: &mut Canvas,
        game: &BoggleMatch<'_>,
        tiles: &Tiles,
        daily: Option<Daily>,
    ) {
        let (frame, board) = (Frame::of(canvas), game.round().board());
        scoreboard::draw_title(canvas, game, daily);
        tiles.draw(canvas, Some(board));
        let (ink, headline) = match (game.winner(), game.is_daily()) {
            (Some(Winner::Player), true) => (Ink::LitGood, " Cleared! "),
            (_, true) => (Ink::Lit, " You gave up "),
            (Some(Winner::Player), _) => (Ink::LitGood, " You win! "),
            (Some(Winner::Nobody), _) => (Ink::Lit, " A draw "),
            _ => (Ink::LitBad, " Rival wins "),
        };
        canvas.text(tiles.panel, ink, headline);
        let top = 1 + scoreboard::draw_scores(canvas, tiles.panel, game);
        let rows = frame.message_row() - 1 - top - usize::from(frame.is_wide());
        self.scroll = self
            .scroll
            .clamp((self.chosen + 1).saturating_sub(rows), self.chosen);

        let mut places = self.starts;
        let _ = game.review(&mut |listing| {
            let place = places[listing.word.len()] as usize;
            places[listing.word.len()] += 1;
            if (self.scroll..self.scroll + rows).contains(&place) {
                self.draw_word(
                    canvas,
                    (tiles.panel.0, top + place - self.scroll),
                    place,
                    listing,
                    game,
                );
            }
            if place == self.chosen {
                tiles.light(canvas, board, listing.path.cells(), Ink::Lit);
                describe(canvas, listing, game);
            }
        });
        if self.words > rows {
            let thumb = self.chosen * (rows - 1) / (self.words - 1);
            for row in 0..rows {
                let (ink, glyph) = if row == thumb {
                    (Ink::Accent, '┃')
                } else {
                    (Ink::Faint, '│')
                };
                canvas.put((frame.right() - 1, top + row), ink, glyph);
            }
        }
        frame.keys(
            canvas,
            &[AGAIN, CHOOSE, HOME, QUIT][usize::from(game.is_daily())..],
        );
    }

    fn draw_word(
        &self,
        canvas: &mut Canvas,
        (x, y): Point,
        place: usize,
        listing: Listing<'_>,
        game: &BoggleMatch<'_>,
    ) {
        let right = Frame::of(canvas).right() - 1;
        let (ink, initial, finder) = finder_of(listing);
        let word_ink = if place == self.chosen {
            Ink::Lit
        } else {
            Ink::Plain
        };
        canvas.button((x, y), right, Action::Pick(place));
        if x + self.longest + DETAILS > right {
            canvas.put((x, y), ink, initial);
            canvas.text((x + 2, y), word_ink, listing.word);
            return;
        }
        canvas.text((x, y), word_ink, listing.word);
        let points = game.round().rules().points(listing.word.len());
        canvas.text_before((x + self.longest + 4, y), Ink::Plain, points);
        let end = canvas.text((x + self.longest + 6, y), ink, finder);
        if listing.is_bonus && end + " bonus".len() < right {
            canvas.text((end, y), Ink::Faint, " bonus");
        }
    }
}

fn finder_of(listing: Listing<'_>) -> (Ink, char, &'static str) {
    match (listing.is_players, listing.is_rivals) {
        (true, true) => (Ink::Good, 'B', "both"),
        (true, false) => (Ink::Good, 'Y', "yours"),
        (false, true) => (Ink::Rival, 'R', "rival's"),
        (false, false) => (Ink::Faint, '·', "missed"),
    }
}

/// The chosen word in full, and where to look it up.
fn describe(canvas: &mut Canvas, listing: Listing<'_>, game: &BoggleMatch<'_>) {
    let frame = Frame::of(canvas);
    let (x, row, word) = (frame.margin(), frame.message_row(), listing.word);
    let points = Counted(game.round().rules().points(word.len()), "point");
    let end = canvas.text((x, row - 1), Ink::Strong, Upper(word.as_bytes()));
    canvas.text(
        (end, row - 1),
        Ink::Plain,
        format_args!("  {points}, {}", finder_of(listing).2),
    );
    canvas.text((x, row), Ink::Link, format_args!("{DICTIONARY}{word}"));
    canvas.link = Some(word.into());
}
