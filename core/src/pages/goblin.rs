//! The page on which Goblin is played, and on which it ends.

use core::fmt;

use super::{
    node::{Ink, Item, Items, ListKind, Mood, Node, Nodes, offer},
    reading::explain,
};
use crate::{
    action::{Action, Button},
    commands::{Command, Topic, Verb},
    goblin::{GoblinError, Reply},
    messages::Message,
    play::{Game, GoblinMatch, Winner, Wordhoard},
    text::phrase,
};

/// A remark is about one guess, and soon out of date.
const REMARK_MS: u32 = 6000;

pub(super) struct GoblinPage {
    /// Whether he says the rules first.
    is_first_game: bool,
    /// The last guess, his reply, and when it came.
    remark: Option<(char, Result<Reply, GoblinError>, u32)>,
    hint: Option<u8>,
    /// Whether a way home is waiting to be confirmed.
    is_leaving: bool,
    /// The search can take a moment, so it waits until the ending is shown and the keys are quiet.
    par: Option<Option<u32>>,
}

impl GoblinPage {
    pub(super) fn new(game: &mut Wordhoard<'_>) -> Self {
        let is_fair = game.goblin().is_some_and(|goblin| goblin.options().fair);
        Self {
            is_first_game: game.new_to().is_some(),
            remark: None,
            hint: None,
            is_leaving: false,
            par: is_fair.then_some(None),
        }
    }

    pub(super) fn next_tick_in(&self, game: &Wordhoard<'_>, now: u32) -> Option<u32> {
        match game.winner() {
            Some(_) => self.par.is_none().then_some(0),
            None => Some(REMARK_MS.saturating_sub(now.wrapping_sub(self.remark?.2))),
        }
    }

    /// Whether anything changed.
    pub(super) fn tick(&mut self, game: &Wordhoard<'_>, now: u32) -> bool {
        let is_due = self.next_tick_in(game, now) == Some(0);
        match (is_due, game.winner().and(game.goblin())) {
            (true, Some(ended)) => self.par = Some(ended.par(game.kit())),
            (true, None) => self.remark = None,
            (false, _) => {}
        }
        is_due
    }

    pub(super) fn act(
        &mut self,
        game: &mut Wordhoard<'_>,
        action: Action,
        now: u32,
    ) -> Option<Command<'static>> {
        match action {
            // With nowhere to save it, the game would be lost.
            Action::Button(Button::Leave) if !game.can_save() => self.is_leaving = true,
            Action::Button(Button::Leave | Button::Abandon) => {
                return Some(Command::Show(Topic::Home));
            }
            Action::Button(Button::Resume) => self.is_leaving = false,
            Action::Button(Button::Hint) => {
                (self.hint, self.remark) = (game.letter_hint().map(|hint| hint.letter), None);
            }
            Action::Type(typed) => {
                let (alphabet, room) = (game.kit().alphabet, &mut [0; 4]);
                let typed = typed.encode_utf8(room).as_bytes();
                let (letter, reply) = (alphabet.spell(typed).next()?, game.guess(typed));
                self.hint
                    .take_if(|_| matches!(reply, Ok(Reply::Right | Reply::Wrong)));
                self.remark = Some((alphabet.capital(letter), reply, now));
            }
            _ => {}
        }
        None
    }

    pub(super) fn describe(&self, game: &Wordhoard<'_>, nodes: &mut Nodes<'_>) {
        use Button::*;
        let Some(current) = game.goblin() else { return };
        let left = current.goblin().guesses_left();
        let words = Message::WordsOf(current.goblin().clues().vocabulary(), None);
        let words = if game.kit().is_lesson() {
            Message::WordOfTheList
        } else {
            words
        };
        nodes(Node::Title(Message::Name(Verb::Goblin), words));
        if self.is_leaving {
            nodes(Node::Dialog(Message::AskLeave, [Abandon, Resume]));
        }
        self.goblin(current, nodes);
        blanks(current, nodes);
        let buttons: &[Button] = match current.word() {
            Some(word) => {
                explain(game.kit(), word.as_word(), Ink::Strong, nodes);
                self.ending(current, nodes);
                &[Again, Home, Quit]
            }
            None => {
                self.note(current, nodes);
                self.letters(current, nodes);
                let ink = if left <= 2 { Ink::Bad } else { Ink::Strong };
                nodes(Node::Paragraph(ink, Message::GuessesLeft(left)));
                nodes(Node::Stuff(0..left));
                &[Hint, Leave]
            }
        };
        offer(buttons, nodes);
    }

    fn goblin(&self, game: &GoblinMatch<'_>, nodes: &mut Nodes<'_>) {
        let left = game.goblin().guesses_left();
        let (_, allowed) = game.options().letters_and_guesses();
        let (mood, speech) = match (game.winner(), &self.remark) {
            (Some(Winner::Player), _) => {
                return nodes(Node::Goblin(Mood::Beaten, Message::Conceding, 0..0));
            }
            (Some(_), _) => (Mood::Triumphant, Message::Gloating),
            (_, Some((letter, reply, _))) => match reply {
                Ok(Reply::Right) => (Mood::Cross, Message::ItHas(*letter)),
                Ok(Reply::Wrong) => (Mood::Gleeful, Message::Taking(*letter, left)),
                Ok(Reply::Repeated) => (Mood::Bored, Message::GuessedBefore(*letter)),
                Ok(Reply::Invalid) => (Mood::Bored, Message::OneLetter),
                Err(error) => (Mood::Bored, Message::Sorry(error)),
            },
            _ if game.goblin().guessed().next().is_some() => (Mood::Sly, Message::GuessALetter),
            _ if self.is_first_game => (Mood::Sly, Message::Rules(Game::Goblin)),
            _ => (Mood::Sly, Message::Taunt),
        };
        nodes(Node::Goblin(mood, speech, left..allowed));
    }

    fn note(&self, game: &GoblinMatch<'_>, nodes: &mut Nodes<'_>) {
        let (goblin, alphabet) = (game.goblin(), game.alphabet());
        if let Some(letter) = self.hint {
            let advice = Message::TryLetter(alphabet.capital(letter));
            nodes(Node::Notice(Ink::Accent, advice));
        } else if game.options().debug {
            let candidates = fmt::from_fn(|f| {
                write!(f, "{}:", goblin.candidate_count())?;
                goblin.for_each_candidate(|word| _ = write!(f, " {}", alphabet.text(word)));
                Ok(())
            });
            let first = format_args!("{:.70}", phrase(candidates));
            nodes(Node::Paragraph(Ink::Faint, Message::Text(&first)));
        } else {
            let repeats = Message::Repeats(game.options().repeats);
            nodes(Node::Paragraph(Ink::Faint, repeats));
        }
    }

    fn letters(&self, game: &GoblinMatch<'_>, nodes: &mut Nodes<'_>) {
        let (goblin, alphabet) = (game.goblin(), game.alphabet());
        let letters = || alphabet.letters().iter();
        nodes(Node::list(ListKind::Letters, letters().count(), &|items| {
            for (place, letter) in letters().enumerate() {
                let (ink, mark) = match goblin.guessed().any(|guess| guess == letter) {
                    true if goblin.clues().pattern().contains(&letter) => (Ink::LitGood, ""),
                    true => (Ink::Bad, "×"),
                    false if self.hint == Some(letter) => (Ink::Lit, ""),
                    false => (Ink::Plain, ""),
                };
                let capital = alphabet.capital(letter);
                let key = Action::Type(alphabet.small(letter));
                let item = Item::new(ink, Message::Text(&capital));
                items(place, item.noted(Message::Nothing, mark).doing(key));
            }
        }));
    }

    /// How many words he held after each guess, and par.
    fn ending(&self, game: &GoblinMatch<'_>, nodes: &mut Nodes<'_>) {
        let (goblin, options) = (game.goblin(), game.options());
        let held = match options.fair {
            true => Message::KeptToOne(game.first_held()),
            false => Message::Held(game.first_held()),
        };
        nodes(Node::Paragraph(Ink::Plain, held));
        let items = |items: &mut Items<'_>| {
            for (place, (letter, held)) in goblin.guessed().zip(goblin.held()).enumerate() {
                let (ink, mark) = match goblin.clues().pattern().contains(&letter) {
                    true => (Ink::Good, ""),
                    false => (Ink::Bad, "×"),
                };
                let text = format_args!("{mark}{} {held}", game.alphabet().capital(letter));
                items(place, Item::new(ink, Message::Text(&text)));
            }
        };
        nodes(Node::list(ListKind::Tags, goblin.guessed().count(), &items));
        let mut say = |ink, text| nodes(Node::Paragraph(ink, text));
        say(Ink::Strong, Message::WrongGuesses(game.wrong_guesses()));
        if let Some(Some(par)) = self.par {
            say(Ink::Plain, Message::Par(par, options.perfect));
        }
    }
}

/// The word so far and, at the end, what was missing.
fn blanks(game: &GoblinMatch<'_>, nodes: &mut Nodes<'_>) {
    let (pattern, word) = (game.goblin().clues().pattern(), game.word());
    nodes(Node::list(ListKind::Blanks, pattern.len(), &|items| {
        for (place, shown) in pattern.chunks(1).enumerate() {
            let (ink, letter) = match &word {
                _ if shown != b"-" => (Ink::Good, shown),
                Some(word) => (Ink::Bad, &word.as_ref()[place..=place]),
                None => (Ink::Faint, &[][..]),
            };
            let text = game.alphabet().show_capitals(letter);
            items(place, Item::new(ink, Message::Text(&text)));
        }
    }));
}
