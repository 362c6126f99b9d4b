//! A desk with its game, and a device in memory.

use std::{cell::RefCell, rc::Rc};

use serde_json::Value;
use wordhoard_core::{
    dictionary::Packed,
    pages::{Action, Button, Pages},
    play::{Form, Kit, Wordhoard},
    pool::{Pool, ledger_len},
};
use wordhoard_school::lessons::{Desk, Device, Task};
use wordhoard_wire::{Frame, Texts};

pub(crate) const ADDRESS: &str = "https://school.example/words/";

/// Clones share what is stored.
#[derive(Clone, Default)]
pub(crate) struct Memory {
    pub(crate) stored: Rc<RefCell<String>>,
    pub(crate) history: String,
    pub(crate) is_a_file: bool,
}

impl Device for Memory {
    fn stored(&self) -> String {
        self.stored.borrow().clone()
    }

    fn store(&self, text: &str) -> bool {
        self.stored.replace(text.into());
        true
    }

    fn history(&self) -> Vec<u8> {
        self.history.clone().into()
    }

    fn address(&self) -> Option<String> {
        (!self.is_a_file).then(|| ADDRESS.into())
    }

    fn seed(&self) -> u32 {
        1
    }
}

pub(crate) struct Tab {
    pub(crate) game: Wordhoard<'static>,
    pub(crate) desk: Desk,
    pages: Pages,
    texts: &'static Texts,
}

impl Tab {
    pub(crate) fn new(memory: &Memory, inside: &str, line: &str) -> Self {
        let pack = include_bytes!("../../../../core/tests/golden/v1.pack");
        let words = &*Box::leak(Box::new(Packed::open(pack).unwrap()));
        let pool = Pool::new(vec![0; 4096].leak(), vec![0; ledger_len(4096)].leak());
        let mut kit = Kit::new(words, words, Box::leak(Box::new(pool)));
        let texts = &*Box::leak(Box::<Texts>::default());
        kit.form = Some(texts);
        let mut game = Wordhoard::new(kit, 1);
        let mut desk = Desk::new(Box::new(memory.clone()), &mut game, inside);
        let mut pages = Pages::new();
        desk.open(&mut game, &mut pages, line);
        Self {
            game,
            desk,
            pages,
            texts,
        }
    }

    pub(crate) fn fill(&mut self, editor: &str, text: &str) {
        self.texts.write(editor, &text);
        self.act(Action::Edited);
    }

    pub(crate) fn act(&mut self, action: Action) -> Option<Task> {
        self.desk.act(&mut self.game, &mut self.pages, action)
    }

    /// Each must be on the page. Gives what the last leaves to do.
    pub(crate) fn press(&mut self, buttons: &[Button]) -> Option<Task> {
        buttons.iter().fold(None, |_, &button| {
            let offer = format!(r#""button":"{button:?}""#);
            let is_there = !self.desk.is_open() || self.frame().to_string().contains(&offer);
            assert!(is_there, "{button:?} is not on {}", self.text());
            self.act(Action::Button(button))
        })
    }

    /// All that the page says, with bars between.
    pub(crate) fn text(&mut self) -> String {
        fn gather(value: &Value, texts: &mut Vec<String>) {
            let own = ["text", "note"].map(|field| value[field].as_str().unwrap_or_default());
            texts.extend(
                own.into_iter()
                    .filter(|it| !it.is_empty())
                    .map(String::from),
            );
            let inner = ["nodes", "items"].map(|field| value[field].as_array());
            (inner.into_iter().flatten().flatten()).for_each(|value| gather(value, texts));
        }
        let mut texts = Vec::new();
        gather(&self.frame(), &mut texts);
        texts.join("|")
    }

    #[track_caller]
    pub(crate) fn shows(&mut self, wanted: &str) {
        let text = self.text();
        assert!(text.contains(wanted), "{text}");
    }

    fn frame(&mut self) -> Value {
        let mut frame = Frame::new(0, self.game.messages(), self.game.kit());
        (self.desk).describe(&mut self.game, &mut |node| frame.add(node));
        serde_json::to_value(frame).unwrap()
    }
}
