//! A page's nodes, as the JSON that `script/paint.js` takes.

use std::{fmt::Debug, ops::Range};

use serde::Serialize;
use serde_json::{Value, json};
use wordhoard_core::{
    messages::Message,
    pages::{Action, Button, Choice, Item, List, ListKind, Node, Tiles},
};

/// All that a page shows. It needs no earlier frame, so one that is out of date can be dropped.
#[derive(Debug, Default, Serialize)]
pub struct Frame {
    nodes: Vec<Value>,
    answers: u32,
    #[serde(skip)]
    buttons: Vec<Button>,
}

impl Frame {
    /// An empty one. When `answers` changes, a notice is news even if it says what it said before.
    pub fn new(answers: u32) -> Self {
        Self {
            answers,
            ..Self::default()
        }
    }

    /// Takes the page's next node.
    pub fn add(&mut self, node: Node<'_>) {
        let (kind, mut fields) = match node {
            Node::Title(text, detail) => ("title", noted(text, detail)),
            Node::Logo => ("logo", json!({})),
            Node::Dialog(question, answers) => {
                let answers = Vec::from(answers.map(|answer| self.offer_button(answer)));
                ("dialog", with(plain(question), "answers", answers))
            }
            Node::Heading(text) => ("heading", plain(text)),
            Node::Paragraph(ink, text) => ("paragraph", with(plain(text), "ink", name_of(ink))),
            Node::Notice(ink, text) => ("notice", with(plain(text), "ink", name_of(ink))),
            Node::Code(text) => ("code", plain(text)),
            Node::Link(text, address) => ("link", with(plain(text), "address", address)),
            Node::Fact(name, value) => ("fact", noted(name, value)),
            Node::Meter(ink, name, figure, (part, whole)) => {
                let share = (f64::from(part) / f64::from(whole.max(1))).min(1.0);
                let fields = with(noted(name, figure), "ink", name_of(ink));
                ("meter", with(fields, "share", share))
            }
            Node::Board(tiles) => ("board", board(tiles)),
            Node::Draft(traced, astray) if format!("{traced}{astray}").is_empty() => return,
            Node::Draft(traced, astray) => ("draft", noted(traced, astray)),
            Node::Aside => ("aside", json!({})),
            Node::Goblin(mood, speech, taken) => (
                "goblin",
                json!({
                    "name": Message::TheGoblin.to_string(),
                    "mood": name_of(mood),
                    "text": speech.to_string(),
                    "things": things(taken),
                }),
            ),
            Node::Stuff(kept) => ("stuff", json!({ "things": things(kept) })),
            Node::Spelling(ink, label, word, marked) => {
                let parts = [
                    &word[..marked.start],
                    &word[marked.clone()],
                    &word[marked.end..],
                ];
                (
                    "spelling",
                    with(with(plain(label), "ink", name_of(ink)), "parts", parts),
                )
            }
            Node::Speech(text, language, times) => (
                "speech",
                with(with(plain(text), "name", language.code()), "number", times),
            ),
            Node::Choice(setting) => ("choice", choice(setting)),
            Node::Field(question, typed) => ("field", with(plain(question), "note", typed)),
            Node::Editor(editor) => {
                let fields = with(plain(editor.label), "note", editor.text);
                (
                    "editor",
                    with(with(fields, "name", editor.name), "lines", editor.lines),
                )
            }
            // A browser has keys of its own.
            Node::List(list) if list.kind == ListKind::Keypad => return,
            Node::Button(Button::Erase) => return,
            Node::List(list) => ("list", self.list(list)),
            Node::Button(button) => ("button", self.offer_button(button)),
            _ => return,
        };
        fields["kind"] = kind.into();
        self.nodes.push(fields);
    }

    /// The button that it offers under this name.
    pub(crate) fn button(&self, name: &str) -> Option<Button> {
        (self.buttons.iter().copied()).find(|button| name_of(button) == name)
    }

    fn offer_button(&mut self, button: Button) -> Value {
        let input = self.offer(Action::Button(button));
        with(plain(Message::Button(button)), "input", input)
    }

    fn list(&mut self, list: List<'_>) -> Value {
        let mut items = Vec::new();
        (list.items)(&mut |place, item| items.push((place, self.item(item))));
        items.sort_by_key(|&(place, _)| place);
        let kind = name_of(list.kind).to_lowercase();
        json!({
            // Without the width, which only cells need.
            "list": kind.split('(').next(),
            "items": Value::from_iter(items.into_iter().map(|(_, item)| item)),
            "chosen": list.chosen,
            "name": (list.kind == ListKind::Blanks).then(|| Message::Blank.to_string()),
        })
    }

    fn item(&mut self, item: Item<'_>) -> Value {
        json!({
            "text": item.text.to_string(),
            "note": item.note.to_string(),
            "mark": item.mark,
            "ink": name_of(item.ink),
            "height": item.height,
            "input": item.action.map(|action| self.offer(action)),
        })
    }

    /// The [input](crate::Input) that the script is to send back for `action`.
    fn offer(&mut self, action: Action) -> Value {
        match action {
            Action::Pick(item) => json!({ "pick": item }),
            Action::Type(glyph) => json!({ "key": glyph }),
            Action::Button(button) => {
                self.buttons.push(button);
                json!({ "button": name_of(button) })
            }
            _ => Value::Null,
        }
    }
}

fn board(tiles: Tiles<'_>) -> Value {
    let columns = tiles.size.columns();
    let tile = |cell| {
        (tiles.tile)(cell).map(|(text, ink)| json!({ "text": text.as_str(), "ink": name_of(ink) }))
    };
    let row = |row| Value::from_iter((row * columns..(row + 1) * columns).map(tile));
    json!({
        "name": Message::TheBoard.to_string(),
        "rows": Value::from_iter((0..tiles.size.rows()).map(row)),
        "turns": tiles.turns,
        "isLive": tiles.is_live,
        "path": tiles.path,
    })
}

fn choice(choice: Choice<'_>) -> Value {
    json!({
        "number": choice.number,
        "text": choice.name.to_string(),
        "note": choice.value.to_string(),
        "options": Value::from_iter(choice.options.iter().map(Message::to_string)),
        "place": choice.place,
        "isChosen": choice.is_chosen,
    })
}

fn things(numbers: Range<u32>) -> Value {
    let thing = |number| json!({ "number": number, "name": Message::Stuff(number).to_string() });
    numbers.map(thing).collect()
}

fn plain(text: Message<'_>) -> Value {
    json!({ "text": text.to_string() })
}

fn noted(text: Message<'_>, note: Message<'_>) -> Value {
    with(plain(text), "note", note.to_string())
}

fn with(mut fields: Value, name: &str, value: impl Into<Value>) -> Value {
    fields[name] = value.into();
    fields
}

/// What the script and the style sheets call it.
fn name_of(variant: impl Debug) -> String {
    format!("{variant:?}")
}
