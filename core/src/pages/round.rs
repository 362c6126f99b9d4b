//! The page on which Boggle is played.

use core::mem;

use super::{
    draft::{Cells, Draft},
    errand::Abilities,
    node::{Ink, Item, ListKind, Node, Nodes, offer},
    reading::explain,
    scoreboard,
};
use crate::{
    action::{Action, Button},
    boggle::{Refusal, SolveError},
    commands::Command,
    messages::Message,
    play::{BoggleMatch, Game, Together, Wordhoard},
    word::{MAX_LETTERS, Word, WordBuf},
};

/// How long a word's path shows its verdict.
const FLASH_MS: u32 = 600;

/// What the player was last told.
#[derive(Default)]
enum Remark {
    #[default]
    None,
    /// With its points, and whether it is a bonus.
    Found(WordBuf, u32, bool),
    Refused(WordBuf, Refusal),
    /// How a word starts, and its length.
    Hint(WordBuf, usize),
    NoneLeft,
    Failed(SolveError),
}

#[derive(Default)]
pub(super) struct RoundPage {
    pub(super) turns: u8,
    /// Whether End or Give up has been pressed once.
    is_confirming: bool,
    /// Whether the clock waits for the player's first move.
    pub(super) is_waiting: bool,
    draft: Draft,
    /// The path that was last judged, and when.
    flash: Option<(Cells, u32)>,
    remark: Remark,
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

    pub(super) fn next_tick_in(&self, now: u32) -> Option<u32> {
        Some(FLASH_MS.saturating_sub(now.wrapping_sub(self.flash.as_ref()?.1)))
    }

    /// Whether anything changed.
    pub(super) fn tick(&mut self, now: u32) -> bool {
        self.next_tick_in(now) == Some(0) && self.flash.take().is_some()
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
            _ if self
                .draft
                .edit(action, game.kit().alphabet, game.boggle()?.round().board()) =>
            {
                let Draft { letters, cells, .. } = mem::take(&mut self.draft);
                let word = Word::new(&letters).ok()?.into();
                self.tell(match game.play(&letters) {
                    Ok(find) => Remark::Found(word, find.points, find.is_bonus),
                    Err(refusal) => Remark::Refused(word, refusal),
                });
                self.flash = Some((cells, now));
            }
            _ if matches!(self.remark, Remark::Refused(..)) && !self.draft.letters.is_empty() => {
                (self.remark, self.flash) = (Remark::None, None)
            }
            _ => {}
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
        let path = match (&self.flash, &self.remark) {
            _ if !self.draft.letters.is_empty() => (&self.draft.cells[..], Ink::Lit),
            (Some((cells, _)), Remark::Refused(..)) => (&cells[..], Ink::LitBad),
            (Some((cells, _)), _) => (&cells[..], Ink::LitGood),
            (None, _) => (&[][..], Ink::LitGood),
        };
        let useful = self.left.as_ref().map_or(u128::MAX, |left| left.cells);
        scoreboard::title(game, boggle, nodes);
        if self.is_confirming {
            nodes(match daily {
                Some(_) => Node::Dialog(Message::AskGiveUp, [Button::GiveUp, Button::Resume]),
                None => Node::Dialog(Message::AskEnd, [Button::End, Button::Resume]),
            });
        }
        scoreboard::board(game, (self.turns, useful), path, nodes);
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
        list_found(boggle, nodes);
        if self.draft.is_tapped && !game.is_hidden {
            offer(&[Button::Clear, Button::Submit], nodes);
        }
        offer(buttons, nodes);
    }

    fn tell(&mut self, remark: Remark) {
        self.new_to
            .take_if(|_| !matches!(remark, Remark::Refused(..)));
        (self.remark, self.is_aside_closed) = (remark, false);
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
                self.prompt(boggle, abilities, nodes);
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

    fn prompt(&self, boggle: &BoggleMatch<'_>, abilities: Abilities, nodes: &mut Nodes<'_>) {
        let (alphabet, shortest) = (boggle.alphabet(), boggle.round().rules().min_length as u32);
        let (traced, astray) = self.draft.letters.split_at(self.draft.traced);
        let [traced, astray] = [traced, astray].map(|letters| alphabet.show_capitals(letters));
        nodes(Node::Draft(Message::Text(&traced), Message::Text(&astray)));
        let mut notice = |ink, message: Message<'_>| nodes(Node::Notice(ink, message));
        match self.remark {
            Remark::Found(word, points, is_bonus) => notice(
                Ink::Good,
                Message::Scored(&alphabet.text(word), points, is_bonus),
            ),
            Remark::Refused(word, why) => {
                notice(Ink::Bad, Message::Refused(alphabet, word.as_ref(), why))
            }
            Remark::Hint(start, letters) => {
                let hidden = letters - start.as_ref().len();
                let start = alphabet.show_capitals(start.as_ref());
                let blanks = format_args!("{start}{:_<hidden$}", "");
                notice(Ink::Accent, Message::HintOfBlanks(&blanks, letters as u32));
            }
            Remark::NoneLeft => notice(Ink::Plain, Message::NoWordsLeft),
            Remark::Failed(error) => notice(Ink::Bad, Message::Sorry(&error)),
            Remark::None if !boggle.is_good_deal() => notice(Ink::Bad, Message::PoorRoll),
            Remark::None if abilities.can_type => {
                nodes(Node::Paragraph(Ink::Faint, Message::TypeOrDrag(shortest)))
            }
            Remark::None => nodes(Node::Paragraph(Ink::Faint, Message::Drag(shortest))),
        }
    }

    /// The rules, or what a word means. Says whether there is any such thing.
    fn aside(&self, game: &Wordhoard<'_>, nodes: &mut Nodes<'_>) -> bool {
        let (kit, hinted) = (game.kit(), game.boggle().and_then(BoggleMatch::hinted_word));
        let mut say = |message: Message<'_>| nodes(Node::Paragraph(Ink::Faint, message));
        match (self.new_to, &self.remark, hinted) {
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

/// The newest first.
fn list_found(boggle: &BoggleMatch<'_>, nodes: &mut Nodes<'_>) {
    let (round, len) = (boggle.round(), boggle.round().score().words as usize);
    let longest = round.found().map(|word| word.as_word().len()).max();
    let kind = ListKind::Words(longest.unwrap_or(0));
    nodes(Node::list(kind, len, &|items| {
        for (place, word) in (0..len).rev().zip(round.found()) {
            let text = boggle.alphabet().text(word);
            let ink = if place == 0 { Ink::Good } else { Ink::Plain };
            let item = Item::new(ink, Message::Text(&text));
            match round.is_bonus(word.as_word()) {
                true => items(place, item.noted(Message::Bonus, "+")),
                false => items(place, item),
            }
        }
    }));
}
