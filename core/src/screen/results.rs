//! The page after a round of Boggle: who won, and every word.

use super::{
    action::{Action, Go},
    entry::Cells,
    frame::{COPY, Frame, HOME, Legend, QUIT},
    layout::Layout,
    pane::{Drag, Pane, Scroll},
    scoreboard::{Scoreboard, draw_title},
    shape::{Align, Ink, Kind},
    surface::Area,
};
use crate::{
    options::{Command, Replay},
    play::{BoggleMatch, Listing, Winner, Wordhoard},
    summary::{ShareLine, meaning},
    text::{Counted, Phrase, phrase},
    word::{MAX_LETTERS, Word, WordBuf},
};

const DICTIONARY: &str = "wiktionary.org/wiki/";
/// After a word: its points, and who found it.
const DETAILS: usize = 13;

pub(super) const AGAIN: Legend = ("Enter", "play again", "Again", Action::Enter);
pub(super) const SCROLL: Legend = ("↑↓", "scroll", "", Action::PageDown);
const SHARE: Legend = ("S", "share", "Share", Action::Type('s'));
const BACK: Legend = ("Esc", "back", "Back", Action::Escape);
const CHOOSE: Legend = ("↑↓", "choose", "", Action::Down);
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
    drag: Drag,
    /// The chosen word and who found it, as last drawn.
    word: Option<(WordBuf, &'static str)>,
    /// While all that is said of the round has the page.
    details: Option<Scroll>,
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
            drag: Drag::default(),
            word: None,
            details: None,
        }
    }

    pub(super) fn act(&mut self, action: Action, is_daily: bool) -> Go {
        if let Some(scroll) = &mut self.details {
            scroll.act(action);
            self.details
                .take_if(|_| matches!(action, Action::Enter | Action::Escape | Action::Type('s')));
            return None;
        }
        let dragged = self.drag.rows(action);
        let wanted = match action {
            Action::Drag(_) => self.chosen.saturating_add_signed(dragged),
            Action::Type('s') => {
                self.details = Some(Scroll::default());
                return None;
            }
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
        draw_title(frame, boggle, game);
        if let Some(scroll) = &mut self.details {
            let chosen = self
                .word
                .as_ref()
                .map(|(word, finder)| (word.as_word(), *finder));
            scroll.draw(frame, frame.column(), |pane| {
                describe(pane, game, chosen, true)
            });
            return frame.footer_buttons(&[COPY, BACK]);
        }
        let (ink, headline) = match (boggle.winner(), daily) {
            (Some(Winner::Player), Some(_)) => (Ink::LitGood, " Cleared! "),
            (_, Some(_)) => (Ink::Lit, " You gave up "),
            (Some(Winner::Player), _) => (Ink::LitGood, " You win! "),
            (Some(Winner::Nobody), _) => (Ink::Lit, " A draw "),
            _ if boggle.challenger().is_some() => (Ink::LitBad, " They win "),
            _ => (Ink::LitBad, " Rival wins "),
        };
        let mut panel = Scoreboard {
            frame,
            rest: layout.panel,
        };
        let Area { x, y, .. } = panel.take_row();
        (panel.frame).line(Kind::Message, ((x, y), Align::Left), ink, headline);
        panel.scores(boggle, daily);
        let mut list = panel.rest;
        (list.width, list.height) = (list.width - 1, list.height - usize::from(frame.is_wide()));

        let pitch = frame.button_height().min(2);
        self.page = (list.height / pitch).max(1);
        let least = (self.chosen + 1).saturating_sub(self.page);
        self.scroll = self.scroll.clamp(least, self.chosen);
        let (mut places, mut path, mut chosen) = (self.starts, Cells::new(), None);
        let _ = boggle.review(&mut |listing| {
            let place = places[listing.word.len()] as usize;
            places[listing.word.len()] += 1;
            if (self.scroll..self.scroll + self.page).contains(&place) {
                let y = list.y + (place - self.scroll) * pitch;
                let row = Area {
                    y,
                    height: pitch,
                    ..list
                };
                self.draw_word(frame, row, place, listing, boggle);
            }
            if place == self.chosen {
                path.extend(listing.path.cells().map(|cell| cell as u8));
                chosen = Some((listing.word.into(), finder_of(listing).2));
            }
        });
        self.word = chosen;
        layout.draw(
            frame,
            boggle.alphabet(),
            Some(boggle.round().board()),
            u128::MAX,
            (&path, Ink::Lit),
        );
        let chosen = self
            .word
            .as_ref()
            .map(|(word, finder)| (word.as_word(), *finder));
        describe(&mut Pane::new(frame, layout.prompt), game, chosen, false);
        if self.words > self.page {
            let (part, whole) = (self.chosen as u32, self.words as u32 - 1);
            let track = Area {
                x: list.right(),
                width: 1,
                ..list
            };
            frame.add(Kind::Scrollbar { part, whole }, track, Ink::Accent, "");
        }
        frame.footer_buttons(&[
            daily.map_or(AGAIN, |_| COPY),
            CHOOSE,
            UP,
            DOWN,
            SHARE,
            HOME,
            QUIT,
        ]);
    }

    fn draw_word(
        &self,
        frame: &mut Frame<'_>,
        mut row: Area,
        place: usize,
        listing: Listing<'_>,
        boggle: &BoggleMatch<'_>,
    ) {
        let (alphabet, points) = (
            boggle.alphabet(),
            boggle.round().rules().points(listing.word.len()),
        );
        let (ink, initial, finder) = finder_of(listing);
        let bonus = if listing.is_bonus { "bonus" } else { "" };
        let note = match row.width.checked_sub(self.longest + DETAILS) {
            Some(6..) => phrase(format_args!("{points:4}  {finder:7} {bonus:5}")),
            Some(_) => phrase(format_args!("{points:4}  {finder:7}")),
            None => phrase(format_args!(" {initial}")),
        };
        if frame.has_keyboard {
            row.width = row.width.min(self.longest + note.chars().count());
        }
        let (action, key, note) = (Action::Pick(place), "", note.as_str());
        let ink = if place == self.chosen { Ink::Lit } else { ink };
        let room = row.width - note.chars().count();
        let word = format_args!("{:.room$}", phrase(alphabet.text(listing.word)));
        frame.add(Kind::Item { action, key, note }, row, ink, word);
    }
}

/// An address as a terminal takes it: in ASCII.
fn escaped(address: &str) -> impl core::fmt::Display {
    core::fmt::from_fn(move |f| {
        address.bytes().try_for_each(|byte| match byte.is_ascii() {
            true => write!(f, "{}", char::from(byte)),
            false => write!(f, "%{byte:02X}"),
        })
    })
}

fn finder_of(listing: Listing<'_>) -> (Ink, char, &'static str) {
    match (listing.is_players, listing.is_rivals) {
        (true, true) => (Ink::Good, 'B', "both"),
        (true, false) => (Ink::Good, 'Y', "yours"),
        (false, true) => (Ink::Rival, 'R', "rival's"),
        (false, false) => (Ink::Plain, '·', "missed"),
    }
}

/// The chosen word in full, and how to share the round. Where there is no room, some is left out.
fn describe(
    pane: &mut Pane<'_, '_>,
    game: &Wordhoard<'_>,
    chosen: Option<(Word<'_>, &str)>,
    is_whole: bool,
) {
    if let (Some((word, finder)), Some(boggle)) = (chosen, game.boggle()) {
        let points = Counted(boggle.round().rules().points(word.len()), "point");
        pane.put(
            Kind::Text,
            Ink::Strong,
            boggle.alphabet().show_capitals(word.as_bytes()),
            2,
        );
        pane.put(
            Kind::Text,
            Ink::Plain,
            format_args!("{points}, {finder}"),
            2,
        );
        // The English one has the words of every language.
        let site = boggle.alphabet().language().unwrap_or_default().code();
        let text = boggle.alphabet().text(word);
        let (page, meaning) = (
            phrase(format_args!("{site}.{DICTIONARY}{text}")),
            meaning(game, word),
        );
        let (address, is_beside) = (
            &phrase(format_args!("https://{}", escaped(&page))),
            pane.frame.is_wide(),
        );
        if is_beside {
            pane.put(Kind::Link { address }, Ink::Link, &page, 1);
        }
        pane.paragraphs(Ink::Plain, meaning);
        if !is_beside && (pane.frame.has_keyboard || pane.frame.has_files) {
            pane.put(Kind::Link { address }, Ink::Link, &page, 1);
        }
    }
    let code = game
        .challenge()
        .map(|code| phrase(format_args!("Challenge: {code}")));
    if let (Some(address), true) = (link_to(game), pane.frame.has_files) {
        pane.end_row();
        pane.put(
            Kind::Link { address: &address },
            Ink::Link,
            "A link to challenge a friend",
            1,
        );
    }
    let replay = game
        .boggle()
        .filter(|_| game.daily().is_none())
        .map(|boggle| {
            let command = game.command;
            phrase(format_args!("Replay: {}", Replay { command, boggle }))
        })
        // Cut short, it would play other rules.
        .filter(|line| line.len() < line.capacity());
    let share = game.daily().map(|progress| phrase(ShareLine(progress)));
    let code = code.filter(|_| is_whole || !pane.frame.has_files);
    for line in [share, code, replay].iter().flatten() {
        if is_whole {
            pane.gap();
        }
        if is_whole || pane.has_room_for(line) {
            pane.paragraphs(Ink::Faint, line);
        }
    }
}

/// The line that plays the round's challenge, as a link.
pub(super) fn link_to(game: &Wordhoard<'_>) -> Option<Phrase> {
    Some(phrase(format_args!("#challenge%20{}", game.challenge()?)))
}
