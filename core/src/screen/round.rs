//! The page on which Boggle is played.

use core::mem;

use super::{
    action::{Action, Point},
    canvas::{Canvas, Flow, Phrase, Upper, phrase, width_of},
    entry::{Cells, Entry},
    frame::{Frame, Legend},
    ink::Ink,
    page::{Go, Tell},
    scoreboard,
    tiles::Tiles,
};
use crate::{
    play::{BoggleMatch, Daily, Event},
    text::Counted,
    word::Word,
};

/// How long a word's path shows its verdict.
const FLASH_MS: u32 = 600;
const LEAST_COLUMN: usize = 9;

const HINT: Legend = ("?", "hint", Action::Text(b'?'));
const LEFT: Legend = ("Tab", "words left", Action::Tab);
const ROTATE: Legend = ("/", "rotate", Action::Text(b'/'));
const PAUSE: Legend = ("Esc", "pause", Action::Escape);
const RESUME: Legend = ("Enter", "play on", Action::Enter);
const HOME: Legend = ("H", "home", Action::Text(b'h'));
const END: Legend = ("Ctrl-E", "end round", Action::Finish);
const GIVE_UP: Legend = ("Ctrl-E", "give up", Action::Finish);
const CONFIRM: Legend = ("Y", "give up", Action::Text(b'y'));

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
        game: &mut BoggleMatch<'_>,
        tiles: &Tiles,
        now: u32,
        tell: Tell<'_>,
    ) -> Option<Go> {
        match (self.mode, action) {
            (Mode::Confirming, Action::Text(b'y')) => game.end(),
            (Mode::Confirming, Action::Release | Action::Drag(_)) => {}
            (Mode::Confirming, _) => self.mode = Mode::Playing,
            (_, Action::Finish) if game.is_daily() => self.mode = Mode::Confirming,
            (_, Action::Finish) => game.end(),
            (Mode::Paused, Action::Text(b'h')) => return Some(Go::Home),
            (Mode::Paused, Action::Enter | Action::Escape | Action::Text(b' ')) => {
                self.mode = Mode::Playing
            }
            (Mode::Paused, _) => {}
            (Mode::Playing, Action::Escape) => self.mode = Mode::Paused,
            (Mode::Playing, Action::Tab) => self.shows_left ^= true,
            (Mode::Playing, Action::Text(b'/')) => self.turns = self.turns.wrapping_add(1),
            (Mode::Playing, Action::Text(b'?')) => self.hint(game, tell),
            (Mode::Playing, _) => {
                if self.edit(action, game, tiles) {
                    self.submit(game, now, tell);
                }
            }
        }
        None
    }

    pub(super) fn draw(
        &self,
        canvas: &mut Canvas,
        game: &BoggleMatch<'_>,
        tiles: &Tiles,
        daily: Option<Daily>,
    ) {
        let (frame, board) = (Frame::of(canvas), game.round().board());
        scoreboard::draw_title(canvas, game, daily);
        tiles.draw(canvas, (!self.is_paused()).then_some(board));
        let (cells, ink) = match &self.flash {
            Some(flash) if self.entry.letters.is_empty() => (&flash.cells, flash.ink),
            _ => (&self.entry.cells, Ink::Lit),
        };
        if !self.is_paused() {
            tiles.light(canvas, board, cells.iter().map(|&cell| cell.into()), ink);
        }

        scoreboard::draw_clock(canvas, tiles.panel, game, daily);
        let mut row = 1 + scoreboard::draw_scores(canvas, tiles.panel, game);
        if self.shows_left {
            row = 2 + draw_words_left(canvas, (tiles.panel.0, row), game);
        }
        draw_found(
            canvas,
            (tiles.panel.0, row.min(frame.message_row() - 2)),
            game,
        );
        self.draw_below(canvas, game);
    }

    /// Applies an action to the word being made, and says whether that finishes it.
    fn edit(&mut self, action: Action, game: &BoggleMatch<'_>, tiles: &Tiles) -> bool {
        let (board, entry) = (game.round().board(), &mut self.entry);
        match action {
            Action::Enter | Action::Text(b' ' | b',') => return true,
            Action::Release => return entry.release(),
            Action::Text(letter @ b'a'..=b'z') => entry.type_letter(letter, board),
            Action::Backspace => entry.erase_letter(board),
            Action::EraseAll => *entry = Entry::default(),
            Action::Press(point) => match tiles.cell_at(point) {
                Some(cell) => entry.press(cell, board),
                None => *entry = Entry::default(),
            },
            Action::Drag(point) => tiles
                .cell_near(point)
                .into_iter()
                .for_each(|cell| entry.drag(cell, board)),
            _ => {}
        }
        false
    }

    fn submit(&mut self, game: &mut BoggleMatch<'_>, now: u32, tell: Tell<'_>) {
        let Entry { letters, cells, .. } = mem::take(&mut self.entry);
        let Ok(word) = Word::new(&letters) else {
            return;
        };
        let verdict = game.play(&letters);
        tell(Event::of_word(&verdict));
        let (ink, text) = match verdict {
            Ok(find) => {
                let bonus = if find.is_bonus { " bonus" } else { "" };
                (
                    Ink::LitGood,
                    phrase(format_args!("{word} +{}{bonus}", find.points)),
                )
            }
            // Cut short, to leave room for the reason.
            Err(refusal) => (Ink::LitBad, phrase(format_args!("{word:.17}: {refusal}"))),
        };
        self.flash = Some(Flash {
            cells,
            ink,
            since: now,
        });
        self.message = Some((ink.unlit(), text));
    }

    fn hint(&mut self, game: &mut BoggleMatch<'_>, tell: Tell<'_>) {
        self.message = Some(match game.hint() {
            Ok(Some(clue)) => {
                tell(Event::Hinted);
                let (start, hidden) = (
                    Upper(clue.start.as_bytes()),
                    clue.letters - clue.start.len(),
                );
                let letters = Counted(clue.letters as u32, "letter");
                (
                    Ink::Accent,
                    phrase(format_args!("Hint: {start}{:_<hidden$} has {letters}", "")),
                )
            }
            Ok(None) => (Ink::Plain, phrase("No words are left to find.")),
            Err(error) => (Ink::Bad, phrase(error)),
        });
    }

    /// The word being typed, the last message and the keys.
    fn draw_below(&self, canvas: &mut Canvas, game: &BoggleMatch<'_>) {
        let frame = Frame::of(canvas);
        let (x, row) = (frame.margin(), frame.message_row());
        let end = if game.is_daily() { GIVE_UP } else { END };
        let (question, keys): (&str, &[Legend]) = match self.mode {
            Mode::Paused if game.is_daily() => {
                ("Paused. Your words are kept.", &[RESUME, end, HOME])
            }
            Mode::Paused => ("Paused.", &[RESUME, end, HOME]),
            Mode::Confirming => ("Give up, and see the words you missed?", &[CONFIRM, RESUME]),
            Mode::Playing => ("", &[HINT, LEFT, ROTATE, PAUSE, end]),
        };
        frame.keys(canvas, keys);
        if self.mode != Mode::Playing {
            canvas.text((x, row - 1), Ink::Strong, question);
            return;
        }
        let (traced, astray) = self.entry.letters.split_at(self.entry.traced);
        let caret = canvas.text((x, row - 1), Ink::Accent, "> ");
        let caret = canvas.text((caret, row - 1), Ink::Strong, Upper(traced));
        let caret = canvas.text((caret, row - 1), Ink::Bad, Upper(astray));
        canvas.put((caret, row - 1), Ink::Faint, '_');
        match &self.message {
            Some((ink, text)) => canvas.text((x, row), *ink, text),
            None => {
                let shortest = game.round().rules().min_length;
                canvas.text(
                    (x, row),
                    Ink::Faint,
                    format_args!("Type or drag words of {shortest} letters or more."),
                )
            }
        };
    }
}

/// Returns the last row that it used.
fn draw_words_left(canvas: &mut Canvas, (x, y): Point, game: &BoggleMatch<'_>) -> usize {
    canvas.text((x, y), Ink::Faint, "Left by length");
    let frame = Frame::of(canvas);
    let mut flow = Flow::new((x, y + 1), frame.right());
    // The board was solved once to start the round, so it can be again.
    let _ = game.for_each_length_left(&mut |letters, count| {
        let (x, y) = flow.place(width_of(&letters) + 1 + width_of(&count), 2);
        let end = canvas.text((x, y), Ink::Plain, format_args!("{letters}:"));
        canvas.text((end, y), Ink::Strong, count);
    });
    flow.row()
}

/// The newest first, down one column and then the next, for as many as fit.
fn draw_found(canvas: &mut Canvas, (left, top): Point, game: &BoggleMatch<'_>) {
    let (frame, round) = (Frame::of(canvas), game.round());
    let longest = round
        .found()
        .map(|word| word.as_word().len())
        .max()
        .unwrap_or(0);
    let (width, rows) = (LEAST_COLUMN.max(longest + 3), frame.message_row() - 1 - top);
    let columns = ((frame.right() + 1 - left) / width).max(1);
    let newest_first = (0..round.score().words as usize).rev();
    for (age, word) in newest_first
        .zip(round.found())
        .filter(|&(age, _)| age < rows * columns)
    {
        let (x, y) = (left + age / rows * width, top + age % rows);
        let end = canvas.text((x, y), if age == 0 { Ink::Good } else { Ink::Plain }, word);
        if round.is_bonus(word.as_word()) {
            canvas.put((end, y), Ink::Accent, '+');
        }
    }
}
