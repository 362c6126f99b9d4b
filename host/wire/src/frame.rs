//! A page's nodes, as the JSON that `script/paint.js` takes.

use std::{fmt::Debug, ops::Range};

use serde::{Serialize, Serializer};
use serde_json::{
    Value, json,
    value::{RawValue, to_raw_value},
};
use wordhoard_core::{
    alphabet::Language,
    messages::Message,
    pages::{Action, Button, Choice, Item, List, ListKind, Node, Tiles},
    play::Kit,
};

use crate::qr;

/// All that a page shows. It needs no earlier frame, so one that is out of date can be dropped.
#[derive(Debug, Default, Serialize)]
pub struct Frame<N = Box<RawValue>> {
    nodes: Vec<N>,
    answers: u32,
    /// That of the messages.
    #[serde(serialize_with = "code")]
    language: Language,
    /// The code of the words' language, if that is known.
    words: &'static str,
    #[serde(skip)]
    buttons: Vec<Button>,
}

impl Frame {
    /// An empty one. When `answers` changes, a notice is news even if it says what it said before.
    pub fn new(answers: u32, language: Language, kit: &Kit<'_>) -> Self {
        Self {
            answers,
            language,
            words: kit.alphabet.language().map_or("", Language::code),
            ..Self::default()
        }
    }

    /// Takes the page's next node.
    pub fn add(&mut self, node: Node<'_>) {
        let (kind, mut fields) = match node {
            Node::Title(text, detail) => ("title", self.noted(text, detail)),
            Node::Logo => ("logo", json!({})),
            Node::Dialog(question, answers) => {
                let answers = Vec::from(answers.map(|answer| self.offer_button(answer)));
                ("dialog", with(self.plain(question), "answers", answers))
            }
            Node::Heading(text) => ("heading", self.plain(text)),
            Node::Paragraph(ink, text) => {
                ("paragraph", with(self.plain(text), "ink", name_of(ink)))
            }
            Node::Notice(ink, text) => ("notice", with(self.plain(text), "ink", name_of(ink))),
            Node::Cheer(text) => ("cheer", self.plain(text)),
            Node::Code(text) => ("code", self.plain(text)),
            Node::Link(text, address) => ("link", with(self.plain(text), "address", address)),
            Node::Fact(name, value) => ("fact", self.noted(name, value)),
            Node::Row(cells) => {
                let cells = Value::from_iter(cells.iter().map(|&cell| self.item(cell)));
                ("row", json!({ "items": cells }))
            }
            Node::Qr(address) => {
                let Some((side, outline)) = qr::outline(address) else {
                    return;
                };
                let fields = with(self.plain(Message::QrCode), "side", side);
                ("qr", with(fields, "outline", outline))
            }
            Node::Meter(ink, name, figure, (part, whole)) => {
                let share = (f64::from(part) / f64::from(whole.max(1))).min(1.0);
                let fields = with(self.noted(name, figure), "ink", name_of(ink));
                ("meter", with(fields, "share", share))
            }
            Node::Board(tiles) => ("board", self.board(tiles)),
            Node::Draft(traced, astray) if (self.say(traced) + &self.say(astray)).is_empty() => {
                return;
            }
            Node::Draft(traced, astray) => ("draft", self.noted(traced, astray)),
            Node::Aside => ("aside", json!({})),
            Node::Goblin(mood, speech, taken) => (
                "goblin",
                json!({
                    "name": self.say(Message::TheGoblin),
                    "mood": name_of(mood),
                    "text": self.say(speech),
                    "things": self.things(taken),
                }),
            ),
            Node::Stuff(kept) => ("stuff", json!({ "things": self.things(kept) })),
            Node::Spelling(ink, label, word, marked) => {
                let parts = [
                    &word[..marked.start],
                    &word[marked.clone()],
                    &word[marked.end..],
                ];
                (
                    "spelling",
                    with(with(self.plain(label), "ink", name_of(ink)), "parts", parts),
                )
            }
            Node::Speech(text, language, times) => (
                "speech",
                with(
                    with(self.plain(text), "name", language.code()),
                    "number",
                    times,
                ),
            ),
            Node::Choice(setting) => ("choice", self.choice(setting)),
            Node::Field(question, typed) => ("field", with(self.plain(question), "note", typed)),
            Node::Editor(editor) => {
                let fields = with(self.plain(editor.label), "note", editor.text);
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
        self.nodes.extend(to_raw_value(&fields));
    }

    /// For a network: a node that the `earlier` frame has too is only its place in that one.
    pub fn since(&self, earlier: Option<&Self>) -> impl Serialize {
        #[derive(Serialize)]
        #[serde(untagged)]
        enum Sent<'a> {
            Before(usize),
            Now(&'a RawValue),
        }
        let known = earlier.map_or(&[][..], |earlier| &earlier.nodes);
        let nodes = self.nodes.iter().map(|node| {
            let place = known.iter().position(|old| old.get() == node.get());
            place.map_or(Sent::Now(node), Sent::Before)
        });
        Frame {
            nodes: nodes.collect(),
            answers: self.answers,
            language: self.language,
            words: self.words,
            buttons: Vec::new(),
        }
    }

    /// The button that it offers under this name.
    pub(crate) fn button(&self, name: &str) -> Option<Button> {
        (self.buttons.iter().copied()).find(|button| name_of(button) == name)
    }

    fn offer_button(&mut self, button: Button) -> Value {
        let input = self.offer(Action::Button(button));
        with(self.plain(Message::Button(button)), "input", input)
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
            "name": (list.kind == ListKind::Blanks).then(|| self.say(Message::Blank)),
        })
    }

    fn item(&mut self, item: Item<'_>) -> Value {
        json!({
            "text": self.say(item.text),
            "note": self.say(item.note),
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

    fn board(&self, tiles: Tiles<'_>) -> Value {
        let columns = tiles.size.columns();
        let tile = |cell| {
            (tiles.tile)(cell)
                .map(|(text, ink)| json!({ "text": text.as_str(), "ink": name_of(ink) }))
        };
        let row = |row| Value::from_iter((row * columns..(row + 1) * columns).map(tile));
        json!({
            "name": self.say(Message::TheBoard),
            "rows": Value::from_iter((0..tiles.size.rows()).map(row)),
            "turns": tiles.turns,
            "isLive": tiles.is_live,
            "path": tiles.path,
        })
    }

    fn choice(&self, choice: Choice<'_>) -> Value {
        json!({
            "number": choice.number,
            "text": self.say(choice.name),
            "note": self.say(choice.value),
            "options": Value::from_iter(choice.options.iter().map(|&option| self.say(option))),
            "place": choice.place,
            "isChosen": choice.is_chosen,
        })
    }

    fn things(&self, numbers: Range<u32>) -> Value {
        let thing = |number| json!({ "number": number, "name": self.say(Message::Stuff(number)) });
        numbers.map(thing).collect()
    }

    fn plain(&self, text: Message<'_>) -> Value {
        json!({ "text": self.say(text) })
    }

    fn noted(&self, text: Message<'_>, note: Message<'_>) -> Value {
        with(self.plain(text), "note", self.say(note))
    }

    fn say(&self, message: Message<'_>) -> String {
        message.in_language(self.language).to_string()
    }
}

fn code<S: Serializer>(language: &Language, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(language.code())
}

fn with(mut fields: Value, name: &str, value: impl Into<Value>) -> Value {
    fields[name] = value.into();
    fields
}

/// What the script and the style sheets call it.
fn name_of(variant: impl Debug) -> String {
    format!("{variant:?}")
}
