//! The page on which Boggle is played.

use super::{
    errand::Abilities,
    node::{Ink, Item, ListKind, Node, Nodes, offer},
    reading::explain,
    scoreboard,
    word_input::{Remark, WordInput, list_found},
};
use crate::{
    action::{Action, Button},
    commands::Command,
    messages::Message,
    play::{BoggleMatch, Game, Together, Wordhoard},
    word::MAX_LETTERS,
};

#[derive(Default)]
pub(super) struct RoundPage {
    pub(super) turns: u8,
    /// Whether End or Give up has been pressed once.
    is_confirming: bool,
    /// Whether the clock waits for the player's first move.
    pub(super) is_waiting: bool,
    pub(super) input: WordInput,
    /// The kind of game, while its rules are showing.
    new_to: Option<Game>,
    /// Whether a meaning or the rules have made way for the blanks.
    is_aside_closed: bool,
    shows_left: bool,
    left: Option<WordsLeft>,
}

impl RoundPage {
    pub(super) fn new(game: &mut Wordhoard<'_>) -> Self {
        let fresh = (game.boggle()).filter(|boggle| is_untouched(boggle) && game.is_plays());
        let is_timed = fresh.is_some_and(|boggle| boggle.seconds().is_some());
        if fresh.and_then(BoggleMatch::challenger).is_some() {
            game.set_hidden(true);
        }
        let new_to = game.new_to();
        Self {
            is_waiting: is_timed && new_to.is_some() && !game.has_own_time(),
            new_to,
            shows_left: game.daily().is_some(),
            ..Self::default()
        }
    }

    pub(super) fn act(
        &mut self,
        game: &mut Wordhoard<'_>,
        action: Action,
        now: u32,
    ) -> Option<Command<'static>> {
        use Button::*;
        self.is_waiting &= matches!(
            action,
            Action::Release | Action::Slide(_) | Action::Touch(None)
        );
        match action {
            Action::Pause | Action::Button(Pause) => game.set_hidden(true),
            Action::Button(Resume | Ready) => {
                self.is_confirming = false;
                game.set_hidden(false);
            }
            Action::Button(End | GiveUp) if !self.is_confirming => {
                self.is_confirming = true;
                game.set_hidden(true);
            }
            Action::Button(End | GiveUp) | Action::Finish => game.end(),
            Action::Escape | Action::Type(' ') if game.is_hidden => game.set_hidden(false),
            _ if game.is_hidden => {}
            Action::Button(WordsLeft) => {
                // On a small screen, an aside hides the blanks.
                self.shows_left = !self.shows_left || self.aside(game, &mut |_| {});
                self.is_aside_closed = true;
            }
            Action::Button(Rotate) => self.turns = self.turns.wrapping_add(1),
            Action::Button(Hint) => self.tell(match game.word_hint() {
                Ok(Some(hint)) => Remark::Hint(hint.start.into(), hint.letters),
                Ok(None) => Remark::NoneLeft,
                Err(error) => Remark::Failed(error),
            }),
            _ => {
                let word = self.input.act(action, game.boggle()?, now)?;
                self.tell(Remark::on(word, game.play(word.as_ref())));
            }
        }
        None
    }

    pub(super) fn describe(
        &mut self,
        game: &Wordhoard<'_>,
        abilities: Abilities,
        nodes: &mut Nodes<'_>,
    ) {
        let (Some(boggle), daily) = (game.boggle(), game.daily()) else {
            return;
        };
        let found = boggle.round().score().words;
        self.left.take_if(|left| left.found != found);
        if self.left.is_none() && (self.shows_left || daily.is_some()) {
            self.left = Some(WordsLeft::of(boggle, daily.is_some()));
        }
        let useful = self.left.as_ref().map_or(u128::MAX, |left| left.cells);
        scoreboard::title(game, boggle, nodes);
        if self.is_confirming {
            nodes(match daily {
                Some(_) => Node::Dialog(Message::AskGiveUp, [Button::GiveUp, Button::Resume]),
                None => Node::Dialog(Message::AskEnd, [Button::End, Button::Resume]),
            });
        }
        scoreboard::board(game, (self.turns, useful), self.input.path(), nodes);
        let buttons = self.caption(game, boggle, abilities, nodes);

        nodes(Node::Aside);
        nodes(scoreboard::clock(boggle, daily));
        scoreboard::scores(boggle, daily, nodes);
        scoreboard::celebrate(boggle, nodes);
        self.aside(game, nodes);
        if self.is_waiting {
            nodes(Node::Paragraph(Ink::Accent, Message::ClockWaits));
        }
        if let Some(left) = self.left.as_ref().filter(|_| self.shows_left) {
            left.blanks(nodes);
        }
        list_found(boggle.round(), boggle.alphabet(), nodes);
        if self.input.draft.is_tapped && !game.is_hidden {
            offer(&[Button::Clear, Button::Submit], nodes);
        }
        offer(buttons, nodes);
    }

    fn tell(&mut self, remark: Remark) {
        self.new_to
            .take_if(|_| !matches!(remark, Remark::Refused(..)));
        (self.input.remark, self.is_aside_closed) = (remark, false);
    }

    /// A question, or else the word being made and the last remark. Returns the buttons for it.
    fn caption(
        &self,
        game: &Wordhoard<'_>,
        boggle: &BoggleMatch<'_>,
        abilities: Abilities,
        nodes: &mut Nodes<'_>,
    ) -> &'static [Button] {
        use Button::*;
        let is_fresh = boggle.round().score().words == 0;
        let waiting = (game.together().and_then(Together::turn)).filter(|_| is_fresh);
        let (question, buttons): (_, &[Button]) = match (game.is_hidden, game.daily(), waiting) {
            (true, Some(_), _) if !game.history.is_sound() => {
                (Message::Paused, &[Resume, Home, ShareSoFar, GiveUp])
            }
            (true, Some(_), _) => (Message::PausedAndKept, &[Resume, Home, ShareSoFar, GiveUp]),
            (true, _, Some(name)) => (Message::AskReady(name), &[Ready, Home]),
            (true, ..) if boggle.challenger().is_some() && is_untouched(boggle) => {
                (Message::AskStart, &[Ready, Home])
            }
            (true, ..) => (Message::Paused, &[Resume, Home, End]),
            (false, daily, _) => {
                self.input.describe(boggle, abilities.can_type, nodes);
                return match daily {
                    Some(_) if abilities.can_type || abilities.has_files => {
                        &[Hint, WordsLeft, Rotate, ShareSoFar, Pause, GiveUp]
                    }
                    Some(_) => &[Hint, WordsLeft, Rotate, Pause, GiveUp],
                    None => &[Hint, WordsLeft, Rotate, Pause, End],
                };
            }
        };
        nodes(Node::Notice(Ink::Strong, question));
        buttons
    }

    /// The rules, or what a word means. Says whether there is any such thing.
    fn aside(&self, game: &Wordhoard<'_>, nodes: &mut Nodes<'_>) -> bool {
        let (kit, hinted) = (game.kit(), game.boggle().and_then(BoggleMatch::hinted_word));
        let mut say = |message: Message<'_>| nodes(Node::Paragraph(Ink::Faint, message));
        match (self.new_to, &self.input.remark, hinted) {
            _ if self.is_aside_closed => return false,
            (Some(kind), ..) => say(Message::HowToPlay(kind)),
            (_, Remark::Hint(..), Some(word)) => match kit.clue(word) {
                clue if clue.is_empty() => return false,
                clue => say(Message::Text(&clue)),
            },
            (_, Remark::Found(word, ..), _) if game.daily().is_some() => {
                return explain(kit, word.as_word(), Ink::Faint, nodes);
            }
            _ => return false,
        }
        true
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
        let cells = is_daily.then(|| boggle.cells_left());
        Self {
            found: boggle.round().score().words,
            lengths,
            cells: cells.unwrap_or(u128::MAX),
        }
    }

    fn blanks(&self, nodes: &mut Nodes<'_>) {
        nodes(Node::list(ListKind::Tags, self.lengths.len(), &|items| {
            for (place, &(letters, count)) in self.lengths.iter().enumerate() {
                let blanks = format_args!("{:_<1$}×{count}", "", usize::from(letters));
                items(place, Item::new(Ink::Accent, Message::Text(&blanks)));
            }
        }));
    }
}

fn is_untouched(boggle: &BoggleMatch<'_>) -> bool {
    boggle.round().score().words == 0 && boggle.seconds_left() == boggle.seconds()
}
