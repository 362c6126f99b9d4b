//! The page on which Boggle is played.

use core::mem;

use super::{
    action::{Action, Go},
    entry::{Cells, Entry},
    frame::{COPY, Frame, HOME, LOOSE_TILE, Legend},
    layout::Layout,
    pane::{Pane, Scroll},
    scoreboard::{Scoreboard, draw_title},
    shape::{Ink, Kind},
    surface::Area,
};
use crate::{
    options::Command,
    play::{BoggleMatch, Game, Together, Wordhoard},
    summary::{BOGGLE_RULES, DAILY_RULES, clue, meaning},
    text::{Counted, Phrase, phrase},
    word::{MAX_LETTERS, Word},
};

/// How long a word's path shows its verdict.
const FLASH_MS: u32 = 600;
const LEAST_COLUMN: usize = 9;

const HINT: Legend = ("?", "hint", "Hint", Action::Type('?'));
const LEFT: Legend = ("Tab", "words left", "Left", Action::Tab);
const ROTATE: Legend = ("/", "rotate", "Rotate", Action::Type('/'));
const PAUSE: Legend = ("Esc", "pause", "Pause", Action::Escape);
const RESUME: Legend = ("Enter", "play on", "Play on", Action::Enter);
const READY: Legend = ("Enter", "start", "Start", Action::Enter);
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
    /// Above the words: the rules, or what a word means.
    aside: Phrase,
    shows_left: bool,
    left: Option<WordsLeft>,
    scroll: Scroll,
}

impl RoundPage {
    pub(super) fn new(game: &mut Wordhoard<'_>) -> Self {
        let rules = match game.new_to().filter(|_| game.together().is_none()) {
            Some(Game::Daily) => DAILY_RULES,
            Some(_) => BOGGLE_RULES,
            None => "",
        };
        let heading = if rules.is_empty() {
            ""
        } else {
            "How to play:\n"
        };
        Self {
            mode: if game.is_hidden() {
                Mode::Paused
            } else {
                Mode::Playing
            },
            aside: heading.chars().chain(rules.chars()).collect(),
            shows_left: game.daily().is_some(),
            ..Self::default()
        }
    }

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
            (Mode::Playing, Action::Tab) => {
                // On a small screen, an aside hides the blanks.
                self.shows_left = !self.shows_left || !self.aside.is_empty();
                self.aside.clear();
            }
            (Mode::Playing, Action::Type('/')) => self.turns = self.turns.wrapping_add(1),
            (Mode::Playing, Action::Type('?')) => self.hint(game),
            (Mode::Playing, _) => {
                if !self.entry.has_pointer() {
                    self.scroll.act(action);
                }
                if self.entry.edit(action, game, layout) {
                    self.submit(game, now);
                }
            }
        }
        None
    }

    pub(super) fn draw(&mut self, frame: &mut Frame<'_>, game: &Wordhoard<'_>, layout: &Layout) {
        let (Some(boggle), daily) = (game.boggle(), game.daily()) else {
            return;
        };
        draw_title(frame, boggle, game);
        self.left
            .take_if(|left| left.found != boggle.round().score().words);
        if self.left.is_none() && (self.shows_left || daily.is_some()) {
            self.left = Some(WordsLeft::of(boggle, daily.is_some()));
        }
        let (path, ink) = match &self.flash {
            _ if self.is_paused() => (&[][..], Ink::Lit),
            Some(flash) if self.entry.letters.is_empty() => (&flash.cells[..], flash.ink),
            _ => (&self.entry.cells[..], Ink::Lit),
        };
        let board = (!self.is_paused()).then_some(boggle.round().board());
        let live = self
            .left
            .as_ref()
            .filter(|_| !self.is_paused())
            .map_or(u128::MAX, |left| left.cells);
        layout.draw(frame, boggle.alphabet(), board, live, (path, ink));

        let mut panel = Scoreboard {
            frame,
            rest: layout.panel,
        };
        panel.clock(boggle, daily);
        panel.scores(boggle, daily);
        let Scoreboard { rest, .. } = panel;
        let blanks = self.left.as_ref().filter(|_| self.shows_left);
        self.scroll.draw(frame, rest, |pane| {
            if !self.aside.is_empty() {
                pane.paragraphs(Ink::Faint, &self.aside);
                pane.gap();
            }
            for &(letters, count) in blanks.iter().flat_map(|left| &left.lengths) {
                let blank = format_args!("{:_<1$}×{count}", "", usize::from(letters));
                pane.put(Kind::Text, Ink::Accent, blank, 2);
            }
            if blanks.is_some() {
                pane.gap();
            }
            list_found(pane, boggle);
        });

        let waiting = game
            .together()
            .and_then(Together::turn)
            .filter(|_| boggle.round().score().words == 0);
        let turn = waiting.map(|name| phrase(format_args!("{name}'s turn. Ready?")));
        let end = daily.map_or(END, |_| GIVE_UP);
        let (question, legends): (&str, &[Legend]) = match (self.mode, daily) {
            (Mode::Paused, Some(_)) => ("Paused. Your words are kept.", &[RESUME, HOME, COPY, end]),
            (Mode::Paused, None) => match &turn {
                Some(turn) => (turn, &[READY, HOME]),
                None => ("Paused.", &[RESUME, HOME, end]),
            },
            (Mode::Confirming, _) => ("Give up, and see the words you missed?", &[CONFIRM, RESUME]),
            (Mode::Playing, _) => ("", &[HINT, LEFT, ROTATE, PAUSE, end]),
        };
        let start = layout.message_start(frame, layout.prompt.y);
        match self.mode {
            Mode::Playing => self.draw_prompt(frame, layout, boggle),
            _ => _ = frame.line(Kind::Message, start, Ink::Strong, question),
        }
        frame.footer_buttons(legends);
    }

    fn submit(&mut self, game: &mut Wordhoard<'_>, since: u32) {
        let Entry { letters, cells, .. } = mem::take(&mut self.entry);
        let Ok(word) = Word::new(&letters) else {
            return;
        };
        let alphabet = game.kit().alphabet;
        let (ink, text) = match game.play(&letters) {
            Ok(find) => {
                self.aside = game
                    .daily()
                    .map(|_| meaning(game, word))
                    .unwrap_or_default();
                self.scroll.act(Action::First);
                let (points, bonus) = (find.points, if find.is_bonus { " bonus" } else { "" });
                (
                    Ink::LitGood,
                    phrase(format_args!("{} +{points}{bonus}", alphabet.show(&letters))),
                )
            }
            // Cut short, to leave room for the reason.
            Err(refusal) => (
                Ink::LitBad,
                phrase(format_args!(
                    "{:.17}: {refusal}",
                    phrase(alphabet.show(&letters))
                )),
            ),
        };
        self.flash = Some(Flash { cells, ink, since });
        self.message = Some((ink.unlit(), text));
    }

    fn hint(&mut self, game: &mut Wordhoard<'_>) {
        let alphabet = game.kit().alphabet;
        self.message = Some(match game.word_hint() {
            Ok(Some(hint)) => {
                let (start, hidden) = (
                    alphabet.show_capitals(hint.start.as_bytes()),
                    hint.letters - hint.start.len(),
                );
                let letters = Counted(hint.letters as u32, "letter");
                let text = format_args!("Hint: {start}{:_<hidden$} has {letters}", "");
                (Ink::Accent, phrase(text))
            }
            Ok(None) => (Ink::Plain, phrase("No words are left to find.")),
            Err(error) => (Ink::Bad, phrase(error)),
        });
        let hinted = game.boggle().and_then(BoggleMatch::hinted_word);
        self.aside = hinted.map(|word| clue(game, word)).unwrap_or_default();
        self.scroll.act(Action::First);
    }

    /// The word being made, and the last message if that leaves room.
    fn draw_prompt(&self, frame: &mut Frame<'_>, layout: &Layout, boggle: &BoggleMatch<'_>) {
        let (prompt, letters) = (layout.prompt, &self.entry.letters);
        let (traced, astray) = letters.split_at(self.entry.traced);
        let capitals = |letters| boggle.alphabet().show_capitals(letters);
        let (mut x, y) = (prompt.x, prompt.y);
        if !frame.has_keyboard && prompt.height > 1 && !letters.is_empty() {
            let width = (2 * letters.len() + 4).min(prompt.width);
            let x = layout.middle().saturating_sub(width / 2).max(x);
            let ink = if astray.is_empty() {
                Ink::Lit
            } else {
                Ink::LitBad
            };
            return frame.add(
                LOOSE_TILE,
                Area { x, width, ..prompt },
                ink,
                capitals(letters),
            );
        } else if frame.has_keyboard {
            x = frame.text((x, y), Ink::Accent, "> ");
        }
        x = frame.text((x, y), Ink::Strong, capitals(traced));
        x = frame.text((x, y), Ink::Bad, capitals(astray));
        if frame.has_keyboard {
            frame.text((x, y), Ink::Faint, '_');
        }
        let start = layout.message_start(frame, prompt.bottom() - 1);
        let how = if frame.takes_keys() {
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

/// What is worked out once for each word that is found.
struct WordsLeft {
    /// How many had been.
    found: u32,
    /// Each length, and how many have it.
    lengths: heapless::Vec<(u8, u16), MAX_LETTERS>,
    /// A bit for each cell that they use.
    cells: u128,
}

impl WordsLeft {
    fn of(boggle: &BoggleMatch<'_>, is_daily: bool) -> Self {
        let mut lengths = heapless::Vec::new();
        // The board was solved once to start the round, so it can be again.
        let _ = boggle.for_each_length_left(&mut |letters, count| {
            lengths.extend([(letters as u8, count as u16)])
        });
        let cells = if is_daily {
            boggle.cells_left()
        } else {
            u128::MAX
        };
        Self {
            found: boggle.round().score().words,
            lengths,
            cells,
        }
    }
}

/// The newest first.
fn list_found(pane: &mut Pane<'_, '_>, boggle: &BoggleMatch<'_>) {
    const AT_ONCE: usize = 8;
    let round = boggle.round();
    let longest = round.found().map(|word| word.as_word().len()).max();
    let (width, count) = (
        LEAST_COLUMN.max(longest.unwrap_or(0) + 2),
        round.score().words as usize,
    );
    // They are stored oldest first, so a few at a time are turned round.
    for end in (1..=count).rev().step_by(AT_ONCE) {
        let words = round
            .found()
            .enumerate()
            .take(end)
            .skip(end.saturating_sub(AT_ONCE));
        for (place, word) in heapless::Vec::<_, AT_ONCE>::from_iter(words)
            .into_iter()
            .rev()
        {
            let mark = if round.is_bonus(word.as_word()) {
                "+"
            } else {
                ""
            };
            let ink = if place + 1 == count {
                Ink::Good
            } else {
                Ink::Plain
            };
            let gap = width - word.as_word().len() - mark.len();
            pane.put(
                Kind::Text,
                ink,
                format_args!("{}{mark}", boggle.alphabet().text(word)),
                gap,
            );
        }
    }
}
