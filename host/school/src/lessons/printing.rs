//! A lesson's sheets, and how they are wanted.

use std::num::NonZero;

use wordhoard_core::{
    dictionary::Sorted,
    messages::Message,
    pages::{Button, Choice, Ink, Node, Nodes},
    play::{Kit, Lesson, Wordhoard},
    word::Word,
};

use super::{
    device::{Device, Task},
    words::{Notice, kit_for, say},
};
use crate::sheet::{self, Entry, Key, Order};

const MOST_COPIES: u32 = 40;
const KEYS: [(Key, Message<'static>); 3] = [
    (Key::One, Message::AnswersAtTheEnd),
    (Key::Each, Message::AnswersAfterEach),
    (Key::None, Message::NoAnswers),
];

/// The place of the option that each choice has.
#[derive(Default)]
pub(super) struct Printing([usize; 3]);

impl Printing {
    pub(super) fn choose(&mut self, choice: usize, option: usize) {
        if (choices().get(choice)).is_some_and(|(_, options)| option < options.len()) {
            self.0[choice] = option;
        }
    }

    pub(super) fn describe(&self, nodes: &mut Nodes<'_>) {
        nodes(Node::Paragraph(Ink::Faint, Message::AboutSheets));
        for (number, (name, options)) in choices().into_iter().enumerate() {
            let choice = Choice::new(number, name, &options, self.0[number]);
            nodes(Node::Choice(choice));
        }
        nodes(Node::Button(Button::Print));
        nodes(Node::Button(Button::Back));
    }

    pub(super) fn print(
        &self,
        lesson: Lesson<'_>,
        game: &mut Wordhoard<'_>,
        device: &dyn Device,
    ) -> (Option<Task>, Option<Notice>) {
        let kit = kit_for(game, lesson.language).unwrap_or(*game.kit());
        let letters = Vec::from_iter(lesson.entries().map(|(it, _)| letters_of(it, &kit)));
        let entries = lesson.entries().zip(&letters);
        let entries = Vec::from_iter(entries.filter_map(|((spelling, clue), letters)| {
            Some(Entry {
                word: Word::new(letters).ok()?,
                spelling: spelling.into(),
                clue: Some(clue).filter(|clue| !clue.is_empty()),
            })
        }));
        let no_words = Sorted::build(&mut []);
        let [copies, boards, key] = self.0;
        let language = game.messages();
        let order = Order {
            title: lesson.title,
            messages: language,
            alphabet: kit.alphabet,
            entries: &entries,
            coarse: kit.coarse.unwrap_or(&no_words),
            copies: NonZero::<usize>::MIN.saturating_add(copies),
            is_same: boards == 1,
            key: KEYS[key].0,
            seed: device.seed(),
        };
        let made = sheet::make(&order, &|board| {
            device.show_progress(
                &Message::MakingBoard(board)
                    .in_language(language)
                    .to_string(),
            );
        });
        device.show_progress("");
        match made {
            Ok(sheets) => {
                let remarks = Vec::from_iter(
                    (sheets.forced.iter())
                        .map(|(coarse, word)| say(game, Message::MustSpell(word, coarse))),
                );
                let notice = (!remarks.is_empty()).then(|| Notice(Ink::Bad, remarks.join("\n")));
                (Some(Task::Print(sheets.html)), notice)
            }
            Err(error) => {
                let message = Message::TooLongForSheet(error.most, error.all);
                (None, Some(Notice::bad(game, message)))
            }
        }
    }
}

fn choices() -> [(Message<'static>, Vec<Message<'static>>); 3] {
    let copies = (1..=MOST_COPIES).map(Message::Number).collect();
    let boards = vec![Message::AllDifferent, Message::AllTheSame];
    [
        (Message::Copies, copies),
        (Message::Boards, boards),
        (Message::Answers, KEYS.map(|(_, name)| name).into()),
    ]
}

/// No tile has a space, an apostrophe or a hyphen, so the board has the rest.
fn letters_of(spelling: &str, kit: &Kit<'_>) -> Vec<u8> {
    let own = kit.alphabet.letters();
    let spelled = kit.alphabet.spell(spelling.as_bytes());
    spelled.filter(|&letter| own.contains(letter)).collect()
}
