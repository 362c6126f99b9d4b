//! The page on which Goblin is played, and on which it ends.

use core::ops::Range;

use super::{
    action::{Action, Go},
    frame::{ESCAPE, Flow, Frame, HOME, LOOSE_TILE, Legend, Place, QUIT},
    phrase::{Phrase, Upper, phrase, width_of, wrap},
    results::{AGAIN, way_out},
    shape::{Ink, Kind, Mood},
    surface::Area,
};
use crate::{
    goblin::Reply,
    options::{Command, Named},
    play::{GoblinMatch, Winner, Wordhoard},
    text::Counted,
    word::{Letters, WordBuf},
};

const GUESS: Legend = ("A-Z", "guess a letter", "", Action::Tab);
const HINT: Legend = ("?", "hint", "Hint", Action::Type('?'));
/// The scene is no wider than this.
const WIDEST: usize = 60;
/// The goblin's width and height.
const FIGURE: Place = (15, 6);
/// With more guesses than this, the player has two of some things.
#[rustfmt::skip]
const STUFF: [&str; 13] = [
    "hat", "key", "glasses", "biscuit", "pencil", "goldfish", "book", "mug", "lollipop", "coin",
    "fork", "bow tie", "rose",
];

#[derive(Clone, Copy)]
enum Par {
    /// The search can take a moment, so it waits until the ending is drawn and the keys are quiet.
    Unsought,
    Sought(Option<u32>),
}

pub(super) struct GoblinPage {
    mood: Mood,
    speech: Phrase,
    hint: Option<u8>,
    /// The words that he held at first, and after each guess.
    held: heapless::Vec<u32, 33>,
    word: Option<WordBuf>,
    par: Par,
}

impl GoblinPage {
    pub(super) fn new(game: &GoblinMatch<'_>) -> Self {
        Self {
            mood: Mood::Sly,
            speech: phrase("Find my word, or I keep your stuff!"),
            hint: None,
            held: heapless::Vec::from_array([game.goblin().candidate_count() as u32]),
            word: None,
            par: Par::Unsought,
        }
    }

    pub(super) fn next_tick_in(&self) -> Option<u32> {
        (self.word.is_some() && matches!(self.par, Par::Unsought)).then_some(0)
    }

    /// Whether anything changed.
    pub(super) fn tick(&mut self, game: &Wordhoard<'_>) -> bool {
        let is_due = self.next_tick_in().is_some();
        if is_due {
            self.par = Par::Sought(game.goblin().and_then(|goblin| goblin.par(game.kit())));
        }
        is_due
    }

    pub(super) fn act(&mut self, action: Action, game: &mut Wordhoard<'_>) -> Go {
        match action {
            _ if game.winner().is_some() => return way_out(action),
            Action::Escape => return Some(Command::Home),
            Action::Type('?') => self.hint = game.letter_hint().map(|hint| hint.letter),
            Action::Type(typed) => {
                let room = &mut [0; 4];
                let typed = typed.encode_utf8(room).as_bytes();
                match game.guess(typed) {
                    Ok(reply) => self.react(game.spell(typed).next(), reply, game.goblin()?),
                    Err(error) => self.speech = phrase(format_args!("Sorry: {error}.")),
                }
            }
            _ => {}
        }
        None
    }

    pub(super) fn draw(&self, frame: &mut Frame<'_>, game: &GoblinMatch<'_>) {
        let (goblin, gap) = (game.goblin(), usize::from(frame.rows >= 24));
        let width = frame.columns.min(WIDEST);
        let (left, right) = (frame.centre(width), frame.centre(width) + width);
        let vocabulary = goblin.clues().vocabulary().name();
        frame.title("Goblin", format_args!("{vocabulary} words"));

        let needed = if frame.has_keyboard { 24 } else { 35 };
        let top = 1 + gap + frame.rows.saturating_sub(needed) / 2;
        let (figure, beside) = (
            Area::new((left, top), FIGURE.0, FIGURE.1),
            left + FIGURE.0 + 2,
        );
        frame.add(Kind::Goblin(self.mood), figure, Ink::Good, "the goblin");
        let lines = wrap(&self.speech, right - beside - 4).count();
        let bubble = Area::new((beside, top), right - beside, lines + 2);
        frame.add(Kind::Speech, bubble, Ink::Plain, &self.speech);
        let (allowed, remaining) = (
            game.options().letters_and_guesses().1,
            goblin.guesses_left(),
        );
        if game.winner() != Some(Winner::Player) {
            let loot = (beside, figure.bottom() - 1);
            draw_stuff(frame, loot, right, Ink::Rival, remaining..allowed);
        }

        let row = figure.bottom() + gap;
        self.draw_word(frame, row, game);
        if self.word.is_some() {
            self.draw_ending(frame, left..right, row + 3 + gap, game);
            return frame.footer_buttons(&[AGAIN, HOME, QUIT]);
        }
        self.draw_note(frame, row + 3, game);
        let row = self.draw_alphabet(frame, row + 4 + gap, game);
        let row = row + usize::from(frame.has_keyboard);
        let guesses = if remaining == 1 { "guess" } else { "guesses" };
        let ink = if remaining <= 2 {
            Ink::Bad
        } else {
            Ink::Strong
        };
        frame.centred(
            Kind::Text,
            row,
            ink,
            format_args!("{remaining} wrong {guesses} left"),
        );
        if row + 1 < frame.footer() {
            let label = if frame.is_wide() { "Your stuff:  " } else { "" };
            let width = label.len() + 4 * remaining.clamp(1, 20) as usize - 1;
            let x = frame.text((frame.centre(width), row + 1), Ink::Faint, label);
            draw_stuff(
                frame,
                (x, row + 1),
                frame.columns,
                Ink::Accent,
                0..remaining,
            );
        }
        frame.footer_buttons(&[GUESS, HINT, ESCAPE]);
    }

    fn react(&mut self, letter: Option<u8>, reply: Reply, game: &GoblinMatch<'_>) {
        let (letter, goblin) = (Upper(letter.as_slice()), game.goblin());
        let lost = STUFF[goblin.guesses_left() as usize % STUFF.len()];
        let (mood, speech) = match (game.winner(), reply) {
            (Some(Winner::Player), _) => {
                (Mood::Beaten, format_args!("You win... here's your stuff."))
            }
            (Some(_), _) => (
                Mood::Triumphant,
                format_args!("I win! Your stuff is all mine."),
            ),
            (_, Reply::Right) => (Mood::Cross, format_args!("Yeah, yeah, it has {letter}.")),
            (_, Reply::Wrong) => (
                Mood::Gleeful,
                format_args!("No dice! No {letter}. I'll take your {lost}."),
            ),
            (_, Reply::Repeated) => (Mood::Bored, format_args!("You already guessed {letter}.")),
            (_, Reply::Invalid) => (
                Mood::Bored,
                format_args!("One letter! Guess a single letter."),
            ),
        };
        (self.mood, self.speech) = (mood, phrase(speech));
        if matches!(reply, Reply::Right | Reply::Wrong) {
            self.held.extend([goblin.candidate_count() as u32]);
            (self.hint, self.word) = (None, game.word());
        }
    }

    /// It takes three rows, in large tiles if they fit.
    fn draw_word(&self, frame: &mut Frame<'_>, top: usize, game: &GoblinMatch<'_>) {
        let pattern = game.goblin().clues().pattern();
        let (room, gap) = (
            frame.columns / pattern.len(),
            usize::from(frame.has_whole_cells),
        );
        let (pitch, width, height) = match room.min(frame.square(3)) {
            pitch @ 5.. => (pitch, (pitch - gap).max(5), 3),
            pitch @ 3.. if !frame.has_whole_cells => (pitch, pitch, 3),
            pitch => (pitch.clamp(1, 2), 1, 1),
        };
        let start = (frame.centre(pitch * pattern.len()), top + 1 - height / 2);
        let mut flow = Flow::new(start, frame.columns);
        for (place, shown) in pattern.chunks(1).enumerate() {
            let (ink, letter) = match &self.word {
                _ if shown != b"-" => (Ink::Good, shown),
                Some(word) => (Ink::Bad, &word.as_word().as_bytes()[place..=place]),
                None => (Ink::Faint, &[][..]),
            };
            let tile = Area::new(flow.place(pitch, 0), width, height);
            frame.add(LOOSE_TILE, tile, ink, Upper(letter));
        }
    }

    /// Returns the row after it.
    fn draw_alphabet(&self, frame: &mut Frame<'_>, top: usize, game: &GoblinMatch<'_>) -> usize {
        let tried: Letters = game.goblin().guessed().collect();
        let (across, widest) = match (frame.has_keyboard, frame.rows) {
            (true, _) => (13, 4),
            (_, ..34) => (9, 7),
            _ => (7, 7),
        };
        let (pitch, height) = ((frame.columns / across).min(widest), frame.button_height());
        let width = if frame.has_whole_cells { 3 } else { pitch };
        let (left, mut bottom) = (frame.centre((across - 1) * pitch + width), top);
        for (index, letter) in Letters::ALL.iter().enumerate() {
            let place = (left + index % across * pitch, top + index / across * height);
            let ink = match tried.contains(letter) {
                true if game.goblin().clues().pattern().contains(&letter) => Ink::LitGood,
                true => Ink::Bad,
                false if self.hint == Some(letter) => Ink::Lit,
                false => Ink::Plain,
            };
            let key = Area::new(place, width, height);
            frame.button(key, ink, Upper(&[letter]), Action::Type(letter.into()));
            bottom = key.bottom();
        }
        bottom
    }

    fn draw_note(&self, frame: &mut Frame<'_>, y: usize, game: &GoblinMatch<'_>) {
        if let Some(letter) = self.hint {
            let letter = Upper(&[letter]);
            frame.centred(
                Kind::Message,
                y,
                Ink::Accent,
                format_args!("Hint: try {letter}"),
            );
        } else if game.options().debug {
            let count = format_args!("{}:", game.goblin().candidate_count());
            let mut x = frame.text((frame.margin(), y), Ink::Faint, count);
            game.goblin().for_each_candidate(|word| {
                if x + word.len() < frame.right() {
                    x = frame.text((x + 1, y), Ink::Faint, word);
                }
            });
        } else if game.options().repeats {
            frame.centred(
                Kind::Text,
                y,
                Ink::Faint,
                "A letter may be in his word twice.",
            );
        } else {
            frame.centred(
                Kind::Text,
                y,
                Ink::Faint,
                "His word has no repeated letter.",
            );
        }
    }

    fn draw_ending(
        &self,
        frame: &mut Frame<'_>,
        columns: Range<usize>,
        top: usize,
        game: &GoblinMatch<'_>,
    ) {
        let (goblin, left, first) = (game.goblin(), columns.start, Counted(self.held[0], "word"));
        frame.text(
            (left, top),
            Ink::Plain,
            format_args!("He held {first}. After each guess:"),
        );
        let (mut flow, mut misses) = (Flow::new((left, top + 1), columns.end), 0);
        for (letter, held) in goblin.guessed().zip(&self.held[1..]) {
            let is_right = goblin.clues().pattern().contains(&letter);
            let (ink, mark) = if is_right {
                (Ink::Good, "")
            } else {
                (Ink::Bad, "×")
            };
            let guess = format_args!("{mark}{} {held}", Upper(core::slice::from_ref(&letter)));
            let place = flow.place(width_of(guess), if frame.is_wide() { 3 } else { 2 });
            frame.text(place, ink, guess);
            misses += u32::from(!is_right);
        }
        let row = (flow.row() + 2).min(frame.footer() - 1);
        let end = frame.text(
            (left, row),
            Ink::Strong,
            format_args!("Wrong guesses: {misses}."),
        );
        if let Par::Sought(Some(par)) = self.par {
            let meaning = if frame.is_wide() {
                ", for perfect play on both sides"
            } else {
                ""
            };
            frame.text(
                (end + 1, row),
                Ink::Plain,
                format_args!("Par is {par}{meaning}."),
            );
        }
    }
}

/// As many of `pieces` as fit on a row.
fn draw_stuff(frame: &mut Frame<'_>, (x, y): Place, right: usize, ink: Ink, pieces: Range<u32>) {
    for (x, piece) in (x..right.saturating_sub(2)).step_by(4).zip(pieces) {
        let piece = piece as usize % STUFF.len();
        frame.add(
            Kind::Stuff(piece),
            Area::new((x, y), 3, 1),
            ink,
            STUFF[piece],
        );
    }
}
