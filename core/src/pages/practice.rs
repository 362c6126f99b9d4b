//! The page on which a lesson's words are spelled.

use core::{fmt, mem};

use super::node::{Ink, Item, ListKind, Node, Nodes, offer};
use crate::{
    action::{Action, Button},
    alphabet::{Alphabet, Language},
    commands::{HAS_DESK, Verb},
    messages::Message,
    play::{Attempt, Lesson, Practice, Spelling, Wordhoard},
    text::{Phrase, is_active, joined},
};

#[derive(Default)]
pub(super) struct PracticePage {
    /// Until then, it says the rule.
    has_begun: bool,
    /// A slip is shown by itself, and a right answer above the next word.
    last: Option<Attempt>,
    /// Where there is no voice, the word shows until then.
    is_covered: bool,
    typed: Phrase,
    /// Counts the times that a word is to be said.
    sayings: u32,
}

impl PracticePage {
    /// Whether the page is now another.
    pub(super) fn act(&mut self, game: &mut Wordhoard<'_>, action: Action) -> bool {
        match action {
            Action::Button(Button::Ready | Button::GoOn) => {
                (self.has_begun, self.last) = (true, None);
                return true;
            }
            _ if !self.has_begun || self.slip().is_some() => {}
            Action::Type(key) | Action::Paste(key) if !is_active(key) => {
                let practice = game.practice().filter(|_| action == Action::Type(key));
                let glyph = practice.map_or(key, |all| all.meaning_of(key));
                if self.typed.chars().count() < Lesson::LONGEST {
                    let _ = self.typed.push(glyph);
                }
                self.is_covered = true;
            }
            Action::Backspace | Action::Button(Button::Erase) => _ = self.typed.pop(),
            Action::EraseAll => self.typed.clear(),
            Action::Button(Button::Cover) => self.is_covered = true,
            Action::Button(Button::SayAgain) => self.sayings = self.sayings.wrapping_add(1),
            Action::Button(Button::Done) => {
                if let attempt @ Some(_) = game.answer(&mem::take(&mut self.typed)) {
                    (self.last, self.is_covered) = (attempt, false);
                    return true;
                }
            }
            _ => {}
        }
        false
    }

    pub(super) fn describe(
        &self,
        game: &Wordhoard<'_>,
        voices: &[Language],
        can_type: bool,
        nodes: &mut Nodes<'_>,
    ) {
        use Button::*;
        let Some(practice) = game.practice() else {
            return;
        };
        let Some(word) = practice.word() else { return };
        let alphabet = game.kit().alphabet;
        let voice = (alphabet.language()).filter(|own| HAS_DESK && voices.contains(own));
        let known = Message::Known(practice.known() as u32, practice.total() as u32);
        nodes(Node::Title(Message::Name(Verb::Practice), known));
        if !self.has_begun {
            let how = voice.map_or(Message::LookCoverWrite, |_| Message::ListenAndWrite);
            introduction(game, how, nodes);
            return offer(&[Ready, Leave], nodes);
        } else if let Some(last) = &self.last {
            verdict(last, nodes);
            if !last.is_right() {
                return offer(&[GoOn, Leave], nodes);
            }
        }
        match voice {
            Some(language) => self.say(game, &word, language, nodes),
            // Its room is kept, so that nothing moves under a finger.
            None if self.is_covered => {
                nodes(Node::Spelling(Ink::Faint, Message::Write, "...", 0..0))
            }
            None => nodes(Node::Spelling(
                Ink::Strong,
                Message::Look,
                word.as_str(),
                0..0,
            )),
        }
        let clue = game.clue_for(&word);
        nodes(Node::Paragraph(Ink::Plain, Message::Text(&clue)));
        nodes(Node::Field(Message::Spelling, &self.typed));
        if !can_type {
            keypad(practice, alphabet, nodes);
        }
        marks(practice, can_type, nodes);
        nodes(Node::Button(Done));
        match voice {
            Some(_) => nodes(Node::Button(SayAgain)),
            None if self.is_covered => {}
            None => nodes(Node::Button(Cover)),
        }
        offer(&[Erase, Leave], nodes);
    }

    fn slip(&self) -> Option<&Attempt> {
        self.last.as_ref().filter(|last| !last.is_right())
    }

    /// As a teacher would: the word, its sentence, and the word again.
    fn say(
        &self,
        game: &Wordhoard<'_>,
        word: &Spelling,
        language: Language,
        nodes: &mut Nodes<'_>,
    ) {
        let (text, sentence) = (word.as_str(), game.sentence_for(word));
        let stop = if sentence.ends_with(['.', '?', '!']) {
            ""
        } else {
            "."
        };
        let (short, long) = (
            format_args!("{text}."),
            format_args!("{text}. {sentence}{stop} {text}."),
        );
        let speech = Message::Text(if sentence.is_empty() { &short } else { &long });
        nodes(Node::Speech(speech, language, self.sayings));
    }
}

/// What is said before the first word. `how` is the way that words are asked.
pub(crate) fn introduction(game: &Wordhoard<'_>, how: Message<'_>, nodes: &mut Nodes<'_>) {
    let Some(practice) = game.practice() else {
        return;
    };
    if let Some(lesson) = game.lesson().filter(|lesson| !lesson.title.is_empty()) {
        nodes(Node::Heading(Message::Text(&lesson.title)));
    }
    let rule = Message::SpellingRule(practice.needs_capitals());
    nodes(Node::Paragraph(Ink::Strong, how));
    nodes(Node::Paragraph(Ink::Plain, rule));
    if practice.due > 0 && practice.played == 0 {
        let due = Message::DueFirst(practice.due as u32);
        nodes(Node::Paragraph(Ink::Accent, due));
    }
}

/// That an attempt was right, or else where it differs from the word.
pub(crate) fn verdict(attempt: &Attempt, nodes: &mut Nodes<'_>) {
    let (word, [slip, mending]) = (attempt.word.as_str(), attempt.differences.clone());
    if attempt.is_right() {
        return nodes(Node::Notice(Ink::Good, Message::SpelledRight(&word)));
    }
    nodes(Node::Spelling(
        Ink::Bad,
        Message::YouTyped,
        &attempt.typed,
        slip,
    ));
    nodes(Node::Spelling(Ink::Good, Message::TheWordIs, word, mending));
    nodes(Node::Notice(Ink::Plain, Message::ItComesAgain));
}

/// The alphabet, and whatever else of a keyboard's the words have.
fn keypad(practice: &Practice<'_>, alphabet: &Alphabet, nodes: &mut Nodes<'_>) {
    let keys = || {
        let letters = alphabet
            .letters()
            .iter()
            .map(|letter| alphabet.small(letter));
        letters.chain(practice.characters(|c| HAS_DESK && c.is_ascii() && !c.is_ascii_lowercase()))
    };
    nodes(Node::list(ListKind::Keypad, keys().count(), &|items| {
        for (place, key) in keys().enumerate() {
            let shown = if key == ' ' { '_' } else { key };
            let item = Item::new(Ink::Plain, Message::Text(&shown));
            items(place, item.doing(Action::Type(key)));
        }
    }));
}

/// A key for each letter that a keyboard may lack.
fn marks(practice: &Practice<'_>, can_type: bool, nodes: &mut Nodes<'_>) {
    let len = practice.marks().count();
    if HAS_DESK && len > 0 {
        nodes(Node::list(ListKind::Letters, len, &|items| {
            for (place, mark) in practice.marks().enumerate() {
                let item = Item::new(Ink::Plain, Message::Text(&mark));
                items(place, item.doing(Action::Type(mark)));
            }
        }));
        if can_type {
            digits(practice, nodes);
        }
    }
}

/// Says which digits type the marks, if any do.
pub(crate) fn digits(practice: &Practice<'_>, nodes: &mut Nodes<'_>) {
    let pairs = joined(", ", || {
        let pairs = ('1'..='9').zip(practice.marks());
        pairs.map(|(digit, mark)| fmt::from_fn(move |f| write!(f, "{digit} = {mark}")))
    });
    if practice.meaning_of('1') != '1' {
        nodes(Node::Paragraph(Ink::Faint, Message::DigitsForMarks(&pairs)));
    }
}
