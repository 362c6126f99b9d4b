//! The page after a round of Boggle: who won, and every word.

use super::{
    action::{Action, Go},
    entry::Cells,
    frame::{COPY, Frame, HOME, Legend, QUIT},
    layout::Layout,
    phrase::{Upper, phrase},
    scoreboard::{Scoreboard, draw_title},
    shape::{Align, Ink, Kind},
    surface::Area,
};
use crate::{
    options::Command,
    play::{BoggleMatch, Listing, Winner, Wordhoard},
    text::Counted,
    word::MAX_LETTERS,
};

const DICTIONARY: &str = "en.wiktionary.org/wiki/";
/// After a word: its points, and who found it.
const DETAILS: usize = 13;

pub(super) const AGAIN: Legend = ("Enter", "play again", "Again", Action::Enter);
const CHOOSE: Legend = ("↑↓", "choose a word", "", Action::Down);
const UP: Legend = ("", "", "Up", Action::PageUp);
const DOWN: Legend = ("", "", "Down", Action::PageDown);

/// The keys that leave a match that is over.
pub(super) fn way_out(action: Action) -> Go {
    match action {
        Action::Enter => Some(Command::Again),
        Action::Escape | Action::Type('h') => Some(Command::Home),
        Action::Type('q') => Some(Command::Quit),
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
    /// The first word in view, and how many are.
    scroll: usize,
    page: usize,
}

impl Results {
    pub(super) fn new(boggle: &BoggleMatch<'_>, turns: u8) -> Self {
        let (mut starts, mut longest) = ([0; MAX_LETTERS + 1], 0);
        // The length of the player's best word, and how many of that length come before it.
        let mut best = None;
        // The board was solved once to start the round, so it can be again.
        let _ = boggle.review(&mut |listing| {
            let letters = listing.word.len();
            if listing.is_players && best.is_none_or(|(most, _)| letters > most) {
                best = Some((letters, starts[letters - 1] - starts[letters]));
            }
            starts[..letters].iter_mut().for_each(|start| *start += 1);
            longest = letters.max(longest);
        });
        Self {
            turns,
            starts,
            words: starts[0] as usize,
            longest,
            chosen: best.map_or(0, |(letters, before)| starts[letters] + before) as usize,
            scroll: 0,
            page: 1,
        }
    }

    pub(super) fn act(&mut self, action: Action, is_daily: bool) -> Go {
        let wanted = match action {
            Action::Up | Action::Left | Action::Type('k') => self.chosen.saturating_sub(1),
            Action::Down | Action::Right | Action::Tab | Action::Type('j') => self.chosen + 1,
            Action::PageUp => self.chosen.saturating_sub(self.page),
            Action::PageDown => self.chosen + self.page,
            Action::First => 0,
            Action::Last => self.words,
            Action::Pick(place) => place,
            // There is only one board a day.
            Action::Enter if is_daily => return Some(Command::Home),
            _ => return way_out(action),
        };
        self.chosen = wanted.min(self.words.saturating_sub(1));
        None
    }

    pub(super) fn draw(&mut self, frame: &mut Frame<'_>, game: &Wordhoard<'_>, layout: &Layout) {
        let (Some(boggle), daily) = (game.boggle(), game.daily()) else {
            return;
        };
        draw_title(frame, boggle, daily);
        let (ink, headline) = match (boggle.winner(), daily) {
            (Some(Winner::Player), Some(_)) => (Ink::LitGood, " Cleared! "),
            (_, Some(_)) => (Ink::Lit, " You gave up "),
            (Some(Winner::Player), _) => (Ink::LitGood, " You win! "),
            (Some(Winner::Nobody), _) => (Ink::Lit, " A draw "),
            _ => (Ink::LitBad, " Rival wins "),
        };
        let mut panel = Scoreboard {
            frame,
            rest: layout.panel,
        };
        let Area { x, y, .. } = panel.take_row();
        (panel.frame).line(Kind::Message, ((x, y), Align::Left), ink, headline);
        panel.scores(boggle);
        let mut list = panel.rest;
        (list.width, list.height) = (list.width - 1, list.height - usize::from(frame.is_wide()));

        let pitch = frame.button_height().min(2);
        self.page = (list.height / pitch).max(1);
        let least = (self.chosen + 1).saturating_sub(self.page);
        self.scroll = self.scroll.clamp(least, self.chosen);
        let (mut places, mut path) = (self.starts, Cells::new());
        let _ = boggle.review(&mut |listing| {
            let place = places[listing.word.len()] as usize;
            places[listing.word.len()] += 1;
            let points = boggle.round().rules().points(listing.word.len());
            if (self.scroll..self.scroll + self.page).contains(&place) {
                let y = list.y + (place - self.scroll) * pitch;
                let row = Area {
                    y,
                    height: pitch,
                    ..list
                };
                self.draw_word(frame, row, place, listing, points);
            }
            if place == self.chosen {
                path.extend(listing.path.cells().map(|cell| cell as u8));
                describe(frame, layout.prompt, listing, points);
            }
        });
        layout.draw(frame, Some(boggle.round().board()), &path, Ink::Lit);
        if self.words > self.page {
            let (part, whole) = (self.chosen as u32, self.words as u32 - 1);
            let track = Area {
                x: list.right(),
                width: 1,
                ..list
            };
            frame.add(Kind::Scrollbar { part, whole }, track, Ink::Accent, "");
        }
        frame.footer_buttons(&[daily.map_or(AGAIN, |_| COPY), CHOOSE, UP, DOWN, HOME, QUIT]);
    }

    fn draw_word(
        &self,
        frame: &mut Frame<'_>,
        mut row: Area,
        place: usize,
        listing: Listing<'_>,
        points: u32,
    ) {
        let (ink, initial, finder) = finder_of(listing);
        let bonus = if listing.is_bonus { "bonus" } else { "" };
        let note = match row.width.checked_sub(self.longest + DETAILS) {
            Some(6..) => phrase(format_args!("{points:4}  {finder:7} {bonus:5}")),
            Some(_) => phrase(format_args!("{points:4}  {finder:7}")),
            None => phrase(format_args!(" {initial}")),
        };
        row.width = row.width.min(self.longest + note.chars().count());
        let (action, key, note) = (Action::Pick(place), "", note.as_str());
        let ink = if place == self.chosen { Ink::Lit } else { ink };
        let room = row.width - note.chars().count();
        let word = format_args!("{:.room$}", listing.word);
        frame.add(Kind::Item { action, key, note }, row, ink, word);
    }
}

fn finder_of(listing: Listing<'_>) -> (Ink, char, &'static str) {
    match (listing.is_players, listing.is_rivals) {
        (true, true) => (Ink::Good, 'B', "both"),
        (true, false) => (Ink::Good, 'Y', "yours"),
        (false, true) => (Ink::Rival, 'R', "rival's"),
        (false, false) => (Ink::Plain, '·', "missed"),
    }
}

/// The chosen word in full and, with room, where to look it up.
fn describe(
    frame: &mut Frame<'_>,
    Area { x, y, height, .. }: Area,
    listing: Listing<'_>,
    points: u32,
) {
    let (word, points) = (listing.word, Counted(points, "point"));
    let end = frame.text((x, y), Ink::Strong, Upper(word.as_bytes()));
    let details = format_args!("{points}, {}", finder_of(listing).2);
    frame.text((end + 2, y), Ink::Plain, details);
    if height > 1 {
        let page = format_args!("{DICTIONARY}{word}");
        let address = &phrase(format_args!("https://{page}"));
        frame.line(
            Kind::Link { address },
            ((x, y + 1), Align::Left),
            Ink::Link,
            page,
        );
    }
}
