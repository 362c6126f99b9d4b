//! The page on which Boggle is played.

use core::mem;

use super::{
    action::{Action, Go},
    entry::{Cells, Entry},
    frame::{COPY, Flow, Frame, HOME, Legend},
    layout::Layout,
    phrase::{Phrase, Upper, phrase, width_of},
    scoreboard::{Scoreboard, draw_title},
    shape::{Align, Ink, Kind},
    surface::Area,
};
use crate::{
    options::Command,
    play::{BoggleMatch, Wordhoard},
    text::Counted,
    word::Word,
};

/// How long a word's path shows its verdict.
const FLASH_MS: u32 = 600;
const LEAST_COLUMN: usize = 9;

const HINT: Legend = ("?", "hint", "Hint", Action::Type('?'));
const LEFT: Legend = ("Tab", "words left", "Left", Action::Tab);
const ROTATE: Legend = ("/", "rotate", "Rotate", Action::Type('/'));
const PAUSE: Legend = ("Esc", "pause", "Pause", Action::Escape);
const RESUME: Legend = ("Enter", "play on", "Play on", Action::Enter);
const END: Legend = ("Ctrl-E", "end round", "End", Action::Finish);
const GIVE_UP: Legend = ("Ctrl-E", "give up", "Give up", Action::Finish);
const CONFIRM: Legend = ("Y", "give up", "Give up", Action::Type('y'));

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Mode {
    #[default]
    Playing,
    Paused,
    /// Giving up a daily board cannot be undone.
    Confirming,
}

/// A path that has just been judged.
struct Flash {
    cells: Cells,
    ink: Ink,
    since: u32,
}

#[derive(Default)]
pub(super) struct RoundPage {
    pub(super) turns: u8,
    mode: Mode,
    entry: Entry,
    flash: Option<Flash>,
    message: Option<(Ink, Phrase)>,
    shows_left: bool,
}

impl RoundPage {
    pub(super) fn is_paused(&self) -> bool {
        self.mode == Mode::Paused
    }

    pub(super) fn next_tick_in(&self, now: u32) -> Option<u32> {
        Some(FLASH_MS.saturating_sub(now.wrapping_sub(self.flash.as_ref()?.since)))
    }

    /// Whether anything changed.
    pub(super) fn tick(&mut self, now: u32) -> bool {
        self.next_tick_in(now) == Some(0) && self.flash.take().is_some()
    }

    pub(super) fn act(
        &mut self,
        action: Action,
        game: &mut Wordhoard<'_>,
        layout: &Layout,
        now: u32,
    ) -> Go {
        match (self.mode, action) {
            (_, Action::Pause) | (Mode::Playing, Action::Escape) => self.mode = Mode::Paused,
            (_, Action::Copy) => {}
            (Mode::Confirming, Action::Type('y')) => game.end(),
            (Mode::Confirming, Action::Release | Action::Drag(_)) => {}
            (Mode::Confirming, _) => self.mode = Mode::Playing,
            (_, Action::Finish) if game.daily().is_some() => self.mode = Mode::Confirming,
            (_, Action::Finish) => game.end(),
            (Mode::Paused, Action::Type('h')) => return Some(Command::Home),
            (Mode::Paused, Action::Enter | Action::Escape | Action::Type(' ')) => {
                self.mode = Mode::Playing
            }
            (Mode::Paused, _) => {}
            (Mode::Playing, Action::Tab) => self.shows_left ^= true,
            (Mode::Playing, Action::Type('/')) => self.turns = self.turns.wrapping_add(1),
            (Mode::Playing, Action::Type('?')) => self.hint(game),
            (Mode::Playing, _) => {
                if self.entry.edit(action, game, layout) {
                    self.submit(game, now);
                }
            }
        }
        None
    }

    pub(super) fn draw(&self, frame: &mut Frame<'_>, game: &Wordhoard<'_>, layout: &Layout) {
        let (Some(boggle), daily) = (game.boggle(), game.daily()) else {
            return;
        };
        draw_title(frame, boggle, daily);
        let (path, ink) = match &self.flash {
            _ if self.is_paused() => (&[][..], Ink::Lit),
            Some(flash) if self.entry.letters.is_empty() => (&flash.cells[..], flash.ink),
            _ => (&self.entry.cells[..], Ink::Lit),
        };
        let board = (!self.is_paused()).then_some(boggle.round().board());
        layout.draw(frame, board, path, ink);

        let mut panel = Scoreboard {
            frame,
            rest: layout.panel,
        };
        panel.clock(boggle, daily);
        panel.scores(boggle);
        if self.shows_left {
            draw_words_left(&mut panel, boggle);
        }
        draw_found(panel.frame, panel.rest, boggle);

        let end = daily.map_or(END, |_| GIVE_UP);
        let (question, legends): (&str, &[Legend]) = match (self.mode, daily) {
            (Mode::Paused, Some(_)) => ("Paused. Your words are kept.", &[RESUME, HOME, COPY, end]),
            (Mode::Paused, None) => ("Paused.", &[RESUME, HOME, end]),
            (Mode::Confirming, _) => ("Give up, and see the words you missed?", &[CONFIRM, RESUME]),
            (Mode::Playing, _) => ("", &[HINT, LEFT, ROTATE, PAUSE, end]),
        };
        let start = ((layout.prompt.x, layout.prompt.y), Align::Left);
        match self.mode {
            Mode::Playing => self.draw_prompt(frame, layout.prompt, boggle),
            _ => _ = frame.line(Kind::Message, start, Ink::Strong, question),
        }
        frame.footer_buttons(legends);
    }

    fn submit(&mut self, game: &mut Wordhoard<'_>, since: u32) {
        let Entry { letters, cells, .. } = mem::take(&mut self.entry);
        let Ok(word) = Word::new(&letters) else {
            return;
        };
        let (ink, text) = match game.play(&letters) {
            Ok(find) => {
                let (points, bonus) = (find.points, if find.is_bonus { " bonus" } else { "" });
                (
                    Ink::LitGood,
                    phrase(format_args!("{word} +{points}{bonus}")),
                )
            }
            // Cut short, to leave room for the reason.
            Err(refusal) => (Ink::LitBad, phrase(format_args!("{word:.17}: {refusal}"))),
        };
        self.flash = Some(Flash { cells, ink, since });
        self.message = Some((ink.unlit(), text));
    }

    fn hint(&mut self, game: &mut Wordhoard<'_>) {
        self.message = Some(match game.word_hint() {
            Ok(Some(hint)) => {
                let (start, hidden) = (
                    Upper(hint.start.as_bytes()),
                    hint.letters - hint.start.len(),
                );
                let letters = Counted(hint.letters as u32, "letter");
                let text = format_args!("Hint: {start}{:_<hidden$} has {letters}", "");
                (Ink::Accent, phrase(text))
            }
            Ok(None) => (Ink::Plain, phrase("No words are left to find.")),
            Err(error) => (Ink::Bad, phrase(error)),
        });
    }

    /// The word being made and the last message. With one row, the word has it while there is one.
    fn draw_prompt(&self, frame: &mut Frame<'_>, prompt: Area, boggle: &BoggleMatch<'_>) {
        let (traced, astray) = self.entry.letters.split_at(self.entry.traced);
        let (mut x, y) = (prompt.x, prompt.y);
        if frame.has_keyboard {
            x = frame.text((x, y), Ink::Accent, "> ");
        }
        x = frame.text((x, y), Ink::Strong, Upper(traced));
        x = frame.text((x, y), Ink::Bad, Upper(astray));
        if frame.has_keyboard {
            frame.text((x, y), Ink::Faint, '_');
        }
        let start = ((prompt.x, prompt.bottom() - 1), Align::Left);
        let how = if frame.has_keyboard {
            "Type or drag"
        } else {
            "Drag"
        };
        let shortest = Counted(boggle.round().rules().min_length as u32, "letter");
        let advice = format_args!("{how} words of {shortest} or more.");
        match &self.message {
            _ if prompt.height == 1 && x > prompt.x => x,
            Some((ink, text)) => frame.line(Kind::Message, start, *ink, text),
            None if !boggle.is_good_deal() => {
                frame.line(Kind::Message, start, Ink::Bad, "No roll had enough words.")
            }
            None => frame.line(Kind::Text, start, Ink::Faint, advice),
        };
    }
}

fn draw_words_left(panel: &mut Scoreboard<'_, '_>, boggle: &BoggleMatch<'_>) {
    let heading = panel.take_row();
    panel
        .frame
        .text((heading.x, heading.y), Ink::Faint, "Left by length");
    let mut flow = Flow::new((heading.x, heading.y + 1), heading.right());
    // The board was solved once to start the round, so it can be again.
    let _ = boggle.for_each_length_left(&mut |letters, count| {
        let (x, y) = flow.place(width_of(letters) + 1 + width_of(count), 2);
        if y < panel.rest.bottom() {
            let end = panel
                .frame
                .text((x, y), Ink::Plain, format_args!("{letters}:"));
            panel.frame.text((end, y), Ink::Strong, count);
        }
    });
    (heading.y..=flow.row()).for_each(|_| _ = panel.take_row());
}

/// The newest first, down one column and then the next, for as many as fit.
fn draw_found(frame: &mut Frame<'_>, area: Area, boggle: &BoggleMatch<'_>) {
    let round = boggle.round();
    let longest = round.found().map(|word| word.as_word().len()).max();
    let width = LEAST_COLUMN.max(longest.unwrap_or(0) + 3);
    let (rows, columns) = (area.height, ((area.width + 1) / width).max(1));
    let newest_first = (0..round.score().words as usize).rev().zip(round.found());
    for (age, word) in newest_first.filter(|&(age, _)| age < rows * columns) {
        let place = (area.x + age / rows * width, area.y + age % rows);
        let mark = if round.is_bonus(word.as_word()) {
            "+"
        } else {
            ""
        };
        let ink = if age == 0 { Ink::Good } else { Ink::Plain };
        frame.text(place, ink, format_args!("{word}{mark}"));
    }
}
