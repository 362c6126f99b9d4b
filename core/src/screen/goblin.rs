//! The page on which Goblin is played, and on which it ends.

use super::{
    action::Action,
    canvas::{Canvas, Flow, Phrase, Upper, phrase, width_of},
    figure::{self, FIGURE_HEIGHT, FIGURE_WIDTH, Mood},
    frame::{Frame, Legend},
    ink::Ink,
    page::{Go, Tell},
    results::{AGAIN, HOME, QUIT, way_out},
};
use crate::{
    goblin::Reply,
    options::Named,
    play::{Event, GoblinMatch, Kit, Winner},
    text::Counted,
    word::{Letters, WordBuf},
};

const GUESS: Legend = ("A-Z", "guess a letter", Action::Tab);
const HINT: Legend = ("?", "hint", Action::Text(b'?'));
const LEAVE: Legend = ("Esc", "home", Action::Escape);
/// The scene is no wider than this.
const WIDEST: usize = 60;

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
    held: heapless::Vec<u32, 27>,
    word: Option<WordBuf>,
    par: Par,
}

impl GoblinPage {
    pub(super) fn new(game: &GoblinMatch<'_>) -> Self {
        Self {
            mood: Mood::Sly,
            speech: phrase("Find my word, or I keep your stuff!"),
            hint: None,
            held: [game.goblin().candidate_count() as u32]
                .into_iter()
                .collect(),
            word: None,
            par: Par::Unsought,
        }
    }

    pub(super) fn next_tick_in(&self) -> Option<u32> {
        (self.word.is_some() && matches!(self.par, Par::Unsought)).then_some(0)
    }

    /// Whether anything changed.
    pub(super) fn tick<'a>(&mut self, game: &GoblinMatch<'a>, kit: &Kit<'a>) -> bool {
        let is_due = self.next_tick_in().is_some();
        if is_due {
            self.par = Par::Sought(game.par(kit));
        }
        is_due
    }

    pub(super) fn act(
        &mut self,
        action: Action,
        game: &mut GoblinMatch<'_>,
        tell: Tell<'_>,
    ) -> Option<Go> {
        match action {
            _ if game.winner().is_some() => return way_out(action),
            Action::Escape => return Some(Go::Home),
            Action::Text(b'?') => {
                self.hint = game.hint().map(|hint| hint.letter);
                tell(Event::Hinted);
            }
            Action::Text(letter @ b'a'..=b'z') => match game.guess(letter) {
                Ok(reply) => {
                    tell(Event::GoblinReplied(reply));
                    self.react(letter, reply, game);
                }
                Err(error) => self.speech = phrase(format_args!("Sorry: {error}.")),
            },
            _ => {}
        }
        None
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, game: &GoblinMatch<'_>) {
        let frame = Frame::of(canvas);
        let (goblin, gap) = (game.goblin(), usize::from(frame.height >= 24));
        let width = frame.width.min(WIDEST);
        let (left, right) = (canvas.centre(width), canvas.centre(width) + width);
        frame.title(
            canvas,
            "Goblin",
            format_args!("{} words", goblin.clues().vocabulary().name()),
        );

        let (top, beside) = (1 + gap, left + FIGURE_WIDTH + 2);
        figure::draw_goblin(canvas, (left, top), self.mood);
        figure::draw_speech(canvas, (beside, top), right, &self.speech);
        let (allowed, remaining) = (
            game.options().letters_and_guesses().1,
            goblin.guesses_left(),
        );
        let kept = if game.winner() == Some(Winner::Player) {
            allowed
        } else {
            remaining
        };
        figure::draw_stuff(
            canvas,
            (beside, top + FIGURE_HEIGHT - 1),
            right,
            Ink::Rival,
            kept..allowed,
        );

        let row = top + FIGURE_HEIGHT + gap;
        self.draw_word(canvas, row, game);
        if self.word.is_some() {
            self.draw_ending(canvas, (left, right), row + 3 + gap, game);
            return frame.keys(canvas, &[AGAIN, HOME, QUIT]);
        }
        canvas.centred(
            row + 3,
            Ink::Faint,
            match game.options().repeats {
                true => "A letter may be in his word twice.",
                false => "His word has no repeated letter.",
            },
        );
        let row = row + 4 + gap;
        self.draw_alphabet(canvas, row, game);
        let row = row + 3;
        let guesses = if remaining == 1 { "guess" } else { "guesses" };
        let ink = if remaining <= 2 {
            Ink::Bad
        } else {
            Ink::Strong
        };
        canvas.centred(row, ink, format_args!("{remaining} wrong {guesses} left"));
        let label = if frame.is_wide() { "Your stuff:  " } else { "" };
        let stuff = label.len() + 4 * remaining.clamp(1, 20) as usize - 1;
        let x = canvas.text((canvas.centre(stuff), row + 1), Ink::Faint, label);
        figure::draw_stuff(canvas, (x, row + 1), frame.width, Ink::Accent, 0..remaining);
        self.draw_note(canvas, game);
        frame.keys(canvas, &[GUESS, HINT, LEAVE]);
    }

    fn react(&mut self, letter: u8, reply: Reply, game: &GoblinMatch<'_>) {
        let (letter, goblin) = (Upper(&[letter]), game.goblin());
        let lost = figure::piece(goblin.guesses_left());
        (self.mood, self.speech) = match (game.winner(), reply) {
            (Some(Winner::Player), _) => (Mood::Beaten, phrase("You win... here's your stuff.")),
            (Some(_), _) => (Mood::Triumphant, phrase("I win! Your stuff is all mine.")),
            (_, Reply::Right) => (
                Mood::Cross,
                phrase(format_args!("Yeah, yeah, it has {letter}.")),
            ),
            (_, Reply::Wrong) => (
                Mood::Gleeful,
                phrase(format_args!("No dice! No {letter}. I'll take your {lost}.")),
            ),
            _ => (
                Mood::Bored,
                phrase(format_args!("You already guessed {letter}.")),
            ),
        };
        if matches!(reply, Reply::Right | Reply::Wrong) {
            self.held.extend([goblin.candidate_count() as u32]);
            (self.hint, self.word) = (None, game.word());
        }
    }

    /// In tiles if they fit, and otherwise as text. It takes three rows.
    fn draw_word(&self, canvas: &mut Canvas, top: usize, game: &GoblinMatch<'_>) {
        let pattern = game.goblin().clues().pattern();
        let pitch = [6, 5, 2]
            .into_iter()
            .find(|pitch| pitch * pattern.len() <= canvas.width)
            .unwrap_or(1);
        let is_tiled = pitch >= 5;
        let start = (canvas.centre(pitch * pattern.len()), top + 1);
        let mut flow = Flow::new(start, canvas.width);
        for (place, &shown) in pattern.iter().enumerate() {
            let (x, y) = flow.place(pitch, 0);
            let (ink, letter) = match &self.word {
                _ if shown.is_ascii_lowercase() => (Ink::Strong, shown),
                Some(word) => (Ink::Bad, word.as_word().as_bytes()[place]),
                None => (Ink::Faint, if is_tiled { b' ' } else { b'_' }),
            };
            if is_tiled {
                canvas.outline(
                    (x, top),
                    (5, 3),
                    if ink == Ink::Strong {
                        Ink::Good
                    } else {
                        Ink::Faint
                    },
                );
            }
            canvas.text((x + 2 * usize::from(is_tiled), y), ink, Upper(&[letter]));
        }
    }

    fn draw_alphabet(&self, canvas: &mut Canvas, top: usize, game: &GoblinMatch<'_>) {
        let tried: Letters = game.goblin().guessed().collect();
        let pitch = if canvas.width >= 52 { 4 } else { 3 };
        let left = canvas.centre(13 * pitch - (pitch - 3));
        for (index, letter) in Letters::ALL.iter().enumerate() {
            let place = (left + index % 13 * pitch, top + index / 13);
            let (ink, mark) = match (
                tried.contains(letter),
                game.goblin().clues().pattern().contains(&letter),
            ) {
                (true, true) => (Ink::LitGood, ' '),
                (true, false) => (Ink::Bad, '×'),
                _ if self.hint == Some(letter) => (Ink::Lit, ' '),
                _ => (Ink::Plain, ' '),
            };
            let end = canvas.text(place, ink, format_args!("{mark}{} ", Upper(&[letter])));
            canvas.button(place, end, Action::Text(letter));
        }
    }

    fn draw_note(&self, canvas: &mut Canvas, game: &GoblinMatch<'_>) {
        let (frame, goblin) = (Frame::of(canvas), game.goblin());
        if let Some(letter) = self.hint {
            canvas.centred(
                frame.message_row(),
                Ink::Accent,
                format_args!("Hint: try {}", Upper(&[letter])),
            );
        } else if game.options().debug {
            let (mut x, y) = (frame.margin(), frame.message_row());
            x = canvas.text(
                (x, y),
                Ink::Faint,
                format_args!("{}:", goblin.candidate_count()),
            );
            goblin.for_each_candidate(|word| {
                if x + word.len() < frame.right() {
                    x = canvas.text((x + 1, y), Ink::Faint, word);
                }
            });
        }
    }

    fn draw_ending(
        &self,
        canvas: &mut Canvas,
        (left, right): (usize, usize),
        top: usize,
        game: &GoblinMatch<'_>,
    ) {
        let (goblin, frame) = (game.goblin(), Frame::of(canvas));
        let first = Counted(self.held[0], "word");
        canvas.text(
            (left, top),
            Ink::Plain,
            format_args!("He held {first}. After each guess:"),
        );
        let mut flow = Flow::new((left, top + 1), right);
        let mut misses = 0;
        for (letter, held) in goblin.guessed().zip(&self.held[1..]) {
            let is_right = goblin.clues().pattern().contains(&letter);
            let (ink, mark) = if is_right {
                (Ink::Good, "")
            } else {
                (Ink::Bad, "×")
            };
            let guess = format_args!("{mark}{} ", Upper(core::slice::from_ref(&letter)));
            let (x, y) = flow.place(
                width_of(&guess) + width_of(held),
                if frame.is_wide() { 3 } else { 2 },
            );
            let end = canvas.text((x, y), ink, guess);
            canvas.text((end, y), Ink::Plain, held);
            misses += u32::from(!is_right);
        }
        let row = (flow.row() + 2).min(frame.message_row());
        let end = canvas.text(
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
            canvas.text(
                (end + 1, row),
                Ink::Plain,
                format_args!("Par is {par}{meaning}."),
            );
        }
    }
}
