//! The page on which Goblin is played, and on which it ends.

use core::ops::Range;

use super::{
    action::{Action, Go},
    frame::{ESCAPE, Flow, Frame, HOME, LOOSE_TILE, Legend, Place, QUIT},
    letter_keys::draw_letter_keys,
    pane::{Pane, Scroll},
    phrase::wrap,
    results::{AGAIN, way_out},
    shape::{Ink, Kind, Mood},
    surface::Area,
};
use crate::{
    goblin::Reply,
    options::{Command, Named},
    play::{GoblinMatch, Practice, Winner, Wordhoard},
    summary::{GOBLIN_RULES, clue, meaning},
    text::{Counted, Phrase, phrase},
    word::{Letters, WordBuf},
};

const GUESS: Legend = ("A-Z", "guess a letter", "", Action::Tab);
const HINT: Legend = ("?", "hint", "Hint", Action::Type('?'));
const NEXT: Legend = ("Enter", "go on", "Go on", Action::Enter);
const LEAVE: Legend = ("Y", "leave", "Leave", Action::Type('y'));
const STAY: Legend = ("Enter", "play on", "Play on", Action::Enter);
const REMARK_MS: u32 = 6000;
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
    /// If that is a remark on a guess.
    spoken_at: Option<u32>,
    hint: Option<u8>,
    /// The words that he held at first, and after each guess.
    held: heapless::Vec<u32, 33>,
    word: Option<WordBuf>,
    par: Par,
    /// Whether Esc is waiting to be confirmed.
    is_leaving: bool,
    scroll: Scroll,
}

impl GoblinPage {
    pub(super) fn new(game: &mut Wordhoard<'_>) -> Self {
        let opening = game
            .new_to()
            .map_or("Find my word, or I keep your stuff!", |_| GOBLIN_RULES);
        let is_fair = game.goblin().is_some_and(|goblin| goblin.options().fair);
        Self {
            mood: Mood::Sly,
            speech: phrase(opening),
            spoken_at: None,
            hint: None,
            held: heapless::Vec::new(),
            word: None,
            par: if is_fair {
                Par::Sought(None)
            } else {
                Par::Unsought
            },
            is_leaving: false,
            scroll: Scroll::default(),
        }
    }

    pub(super) fn next_tick_in(&self, now: u32) -> Option<u32> {
        match (self.word, self.par) {
            (Some(_), Par::Unsought) => Some(0),
            (Some(_), _) => None,
            (None, _) => Some(REMARK_MS.saturating_sub(now.wrapping_sub(self.spoken_at?))),
        }
    }

    /// Whether anything changed.
    pub(super) fn tick(&mut self, game: &Wordhoard<'_>, now: u32) -> bool {
        let is_due = self.next_tick_in(now) == Some(0);
        match (is_due, self.word) {
            (true, Some(_)) => {
                self.par = Par::Sought(game.goblin().and_then(|goblin| goblin.par(game.kit())))
            }
            (true, None) => self.drop_remark(),
            (false, _) => {}
        }
        is_due
    }

    pub(super) fn act(&mut self, action: Action, game: &mut Wordhoard<'_>, now: u32) -> Go {
        self.scroll.act(action);
        match action {
            _ if game.winner().is_some() => return way_out(action),
            Action::Release | Action::Drag(_) => {}
            Action::Type('y') if self.is_leaving => return Some(Command::Home),
            _ if self.is_leaving => self.is_leaving = false,
            Action::Escape => self.is_leaving = true,
            Action::Type('?') => {
                self.hint = game.letter_hint().map(|hint| hint.letter);
                self.drop_remark();
            }
            Action::Type(typed) => {
                let room = &mut [0; 4];
                let typed = typed.encode_utf8(room).as_bytes();
                if self.held.is_empty() {
                    (self.held).extend([game.goblin()?.goblin().candidate_count() as u32]);
                }
                match game.guess(typed) {
                    Ok(reply) => self.react(game.spell(typed).next(), reply, game.goblin()?),
                    Err(error) => self.speech = phrase(format_args!("Sorry: {error}.")),
                }
                self.spoken_at = Some(now);
            }
            _ => {}
        }
        None
    }

    pub(super) fn draw(&mut self, frame: &mut Frame<'_>, game: &Wordhoard<'_>) {
        let (Some(current), gap) = (game.goblin(), usize::from(frame.rows >= 24)) else {
            return;
        };
        let (width, needed) = (
            frame.columns.min(WIDEST),
            if frame.has_keyboard { 24 } else { 35 },
        );
        let top = 1 + gap + frame.rows.saturating_sub(needed) / 2;
        let scene = Area::new((frame.centre(width), top), width, FIGURE.1);
        if let (Some(practice), Some(word)) = (game.practice(), current.secret()) {
            frame.title(
                "Practice",
                format_args!("{} of {} known", practice.known(), practice.total()),
            );
            Pane::new(frame, scene).paragraphs(Ink::Strong, clue(game, word));
        } else {
            let vocabulary = current.goblin().clues().vocabulary().name();
            frame.title("Goblin", format_args!("{vocabulary} words"));
            self.draw_scene(frame, scene, current);
        }

        let row = scene.bottom() + gap;
        self.draw_word(frame, row, current);
        if let Some(word) = self.word {
            let (y, held, par) = (row + 3 + gap, &self.held, self.par);
            let area = Area {
                y,
                height: frame.footer() - y,
                ..scene
            };
            self.scroll.draw(frame, area, |pane| {
                pane.paragraphs(Ink::Strong, meaning(game, word.as_word()));
                tell_ending(pane, game, held, par);
            });
            let next = game.practice().map_or(AGAIN, |_| NEXT);
            return frame.footer_buttons(&[next, HOME, QUIT]);
        } else if self.is_leaving {
            let question = game.practice().map_or(
                "Leave, and throw this game away?",
                |_| "Leave this practice?",
            );
            frame.centred(Kind::Message, row + 4, Ink::Strong, question);
            return frame.footer_buttons(&[LEAVE, STAY]);
        }
        self.draw_note(frame, row + 3, current);
        let (tried, goblin) = (
            Letters::from_iter(current.goblin().guessed()),
            current.goblin(),
        );
        let row = draw_letter_keys(
            frame,
            current.alphabet(),
            row + 4 + gap,
            |letter| match tried.contains(letter) {
                true if goblin.clues().pattern().contains(&letter) => Ink::LitGood,
                true => Ink::Bad,
                false if self.hint == Some(letter) => Ink::Lit,
                false => Ink::Plain,
            },
        );
        let (row, remaining) = (
            row + usize::from(frame.has_keyboard || frame.rows >= 35),
            goblin.guesses_left(),
        );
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
        if row + 1 < frame.footer() && game.practice().is_none() {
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

    /// The goblin, what he says, and what he has taken.
    fn draw_scene(&self, frame: &mut Frame<'_>, scene: Area, game: &GoblinMatch<'_>) {
        let (figure, beside) = (
            Area {
                width: FIGURE.0,
                ..scene
            },
            scene.x + FIGURE.0 + 2,
        );
        frame.add(Kind::Goblin(self.mood), figure, Ink::Good, "the goblin");
        let lines = wrap(&self.speech, scene.right() - beside - 4)
            .count()
            .min(FIGURE.1 - 2);
        let bubble = Area::new((beside, scene.y), scene.right() - beside, lines + 2);
        frame.add(Kind::Speech, bubble, Ink::Plain, &self.speech);
        if game.winner() != Some(Winner::Player) && bubble.bottom() < scene.bottom() {
            let taken = game.goblin().guesses_left()..game.options().letters_and_guesses().1;
            draw_stuff(
                frame,
                (beside, scene.bottom() - 1),
                scene.right(),
                Ink::Rival,
                taken,
            );
        }
    }

    /// A remark is about one guess, and soon out of date.
    fn drop_remark(&mut self) {
        (self.mood, self.speech, self.spoken_at) = (Mood::Sly, phrase("Guess a letter."), None);
    }

    fn react(&mut self, letter: Option<u8>, reply: Reply, game: &GoblinMatch<'_>) {
        let (letter, goblin) = (
            game.alphabet().show_capitals(letter.as_slice()),
            game.goblin(),
        );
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
            frame.add(LOOSE_TILE, tile, ink, game.alphabet().show_capitals(letter));
        }
    }

    fn draw_note(&self, frame: &mut Frame<'_>, y: usize, game: &GoblinMatch<'_>) {
        if let Some(letter) = self.hint {
            let letter = game.alphabet().capital(letter);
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
                    x = frame.text((x + 1, y), Ink::Faint, game.alphabet().text(word));
                }
            });
        } else if game.options().repeats {
            frame.centred(
                Kind::Text,
                y,
                Ink::Faint,
                "A letter may be in the word twice.",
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
}

/// `held` is how many words fitted, at first and after each guess.
fn tell_ending(pane: &mut Pane<'_, '_>, game: &Wordhoard<'_>, held: &[u32], par: Par) {
    let Some(ended) = game.goblin() else { return };
    if game.practice().is_some() {
        let (ink, verdict) = match Practice::was_known(ended) {
            true => (Ink::Good, "You know it."),
            false => (Ink::Bad, "It will come round again."),
        };
        return pane.put(Kind::Message, ink, verdict, 1);
    }
    let (goblin, first) = (ended.goblin(), Counted(held[0], "word"));
    pane.gap();
    match ended.options().fair {
        true => pane.paragraphs(
            Ink::Plain,
            format_args!(
                "He kept to one word, out of {first}. Those that fitted after each guess:"
            ),
        ),
        false => pane.paragraphs(
            Ink::Plain,
            format_args!("He held {first}. After each guess:"),
        ),
    }
    for (letter, held) in goblin.guessed().zip(&held[1..]) {
        let is_right = goblin.clues().pattern().contains(&letter);
        let (ink, mark) = if is_right {
            (Ink::Good, "")
        } else {
            (Ink::Bad, "×")
        };
        let guess = format_args!("{mark}{} {held}", ended.alphabet().capital(letter));
        pane.put(Kind::Text, ink, guess, 2);
    }
    pane.gap();
    pane.paragraphs(
        Ink::Strong,
        format_args!("Wrong guesses: {}.", ended.wrong_guesses()),
    );
    if let Par::Sought(Some(par)) = par {
        let comfort = if ended.options().perfect {
            ""
        } else {
            " This one does not, so fewer can win."
        };
        let meaning =
            "the wrong guesses that a perfect player makes against a goblin who cheats perfectly";
        pane.paragraphs(
            Ink::Plain,
            format_args!("Par is {par}: {meaning}.{comfort}"),
        );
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
