//! Entering words on a board: the one being made, and what was said of the last.

use core::mem;

use super::{
    draft::{Cells, Draft},
    node::{Ink, Item, ListKind, Node, Nodes},
};
use crate::{
    action::Action,
    alphabet::Alphabet,
    boggle::{Find, Refusal, Round, SolveError},
    messages::Message,
    play::BoggleMatch,
    word::{Word, WordBuf},
};

/// How long a word's path shows its verdict.
const FLASH_MS: u32 = 600;

/// What the player was last told.
#[derive(Default)]
pub(super) enum Remark {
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

impl Remark {
    pub(super) fn on(word: WordBuf, verdict: Result<Find, Refusal>) -> Self {
        match verdict {
            Ok(find) => Self::Found(word, find.points, find.is_bonus),
            Err(refusal) => Self::Refused(word, refusal),
        }
    }
}

#[derive(Default)]
pub(super) struct WordInput {
    pub(super) draft: Draft,
    /// The path that was last judged, and when.
    flash: Option<(Cells, u32)>,
    pub(super) remark: Remark,
}

impl WordInput {
    pub(super) fn next_tick_in(&self, now: u32) -> Option<u32> {
        Some(FLASH_MS.saturating_sub(now.wrapping_sub(self.flash.as_ref()?.1)))
    }

    /// Whether anything changed.
    pub(super) fn tick(&mut self, now: u32) -> bool {
        self.next_tick_in(now) == Some(0) && self.flash.take().is_some()
    }

    /// Gives the word that `action` finishes, if any. The caller plays it, and makes a remark.
    pub(super) fn act(
        &mut self,
        action: Action,
        boggle: &BoggleMatch<'_>,
        now: u32,
    ) -> Option<WordBuf> {
        if (self.draft).edit(action, boggle.alphabet(), boggle.round().board()) {
            let Draft { letters, cells, .. } = mem::take(&mut self.draft);
            let word = Word::new(&letters).ok()?.into();
            self.flash = Some((cells, now));
            return Some(word);
        } else if matches!(self.remark, Remark::Refused(..)) && !self.draft.letters.is_empty() {
            (self.remark, self.flash) = (Remark::None, None);
        }
        None
    }

    /// The cells to light, and their ink.
    pub(super) fn path(&self) -> (&[u8], Ink) {
        match (&self.flash, &self.remark) {
            _ if !self.draft.letters.is_empty() => (&self.draft.cells, Ink::Lit),
            (Some((cells, _)), Remark::Refused(..)) => (cells, Ink::LitBad),
            (Some((cells, _)), _) => (cells, Ink::LitGood),
            (None, _) => (&[], Ink::LitGood),
        }
    }

    pub(super) fn describe(&self, boggle: &BoggleMatch<'_>, can_type: bool, nodes: &mut Nodes<'_>) {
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
            Remark::None if can_type => {
                nodes(Node::Paragraph(Ink::Faint, Message::TypeOrDrag(shortest)))
            }
            Remark::None => nodes(Node::Paragraph(Ink::Faint, Message::Drag(shortest))),
        }
    }
}

/// The newest first.
pub(super) fn list_found(round: &Round<'_>, alphabet: &Alphabet, nodes: &mut Nodes<'_>) {
    let len = round.score().words as usize;
    let longest = round.found().map(|word| word.as_word().len()).max();
    let kind = ListKind::Words(longest.unwrap_or(0));
    nodes(Node::list(kind, len, &|items| {
        for (place, word) in (0..len).rev().zip(round.found()) {
            let text = alphabet.text(word);
            let ink = if place == 0 { Ink::Good } else { Ink::Plain };
            let item = Item::new(ink, Message::Text(&text));
            match round.is_bonus(word.as_word()) {
                true => items(place, item.noted(Message::Bonus, "+")),
                false => items(place, item),
            }
        }
    }));
}
