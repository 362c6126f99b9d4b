//! A page's shapes, as the JSON that `script/paint.js` takes.

use std::fmt::Debug;

use serde_json::{Value, json};
use wordhoard_core::screen::{Action, Align, Area, Kind, Shape};

#[derive(Default)]
pub(crate) struct Painting {
    pub(crate) shapes: Vec<Value>,
    /// One for each shape.
    pub(crate) actions: Vec<Option<Action>>,
    /// The last text, while more may run on from it.
    open_text: Option<Area>,
}

impl Painting {
    pub(crate) fn add(&mut self, shape: Shape<'_>) {
        let is_text = shape.kind == Kind::Text && shape.align == Align::Left;
        let before = std::mem::replace(&mut self.open_text, is_text.then_some(shape.area));
        let ink = name_of(shape.ink);
        // Letters are narrower than cells, so text that was meant to be joined must flow.
        if let (true, Some(before), Some(line)) = (is_text, before, self.shapes.last_mut())
            && let Some(gap @ (0 | 1)) = shape.area.x.checked_sub(before.right())
            && before.y == shape.area.y
            && let Some(runs) = line["runs"].as_array_mut()
        {
            return runs.push(json!({ "ink": ink, "text": " ".repeat(gap) + shape.text }));
        }
        let (kind, mut painted) = details_of(shape.kind);
        painted["kind"] = kind.into();
        painted["area"] = json_of(shape.area);
        painted["ink"] = ink.into();
        painted["align"] = name_of(shape.align).into();
        painted["text"] = shape.text.into();
        painted["name"] = (shape.name != shape.text).then_some(shape.name).into();
        painted["runs"] = json!([]);
        self.shapes.push(painted);
        self.actions.push(shape.kind.action());
    }
}

fn details_of(kind: Kind<'_>) -> (&'static str, Value) {
    let share = |part: u32, whole: u32| json!({ "share": (f64::from(part) / f64::from(whole.max(1))).min(1.0) });
    match kind {
        Kind::Title => ("title", json!({})),
        Kind::Message => ("message", json!({})),
        Kind::Speech => ("speech", json!({})),
        Kind::Link { address } => ("link", json!({ "address": address })),
        Kind::Tile { cell, step, from } => (
            "tile",
            json!({ "cell": cell, "step": step, "from": from.map(json_of) }),
        ),
        Kind::Hole => ("hole", json!({})),
        Kind::Button { .. } => ("button", json!({})),
        Kind::Item { note, .. } => ("item", json!({ "note": note })),
        Kind::Meter { part, whole } => ("meter", share(part, whole)),
        Kind::Bar { part, whole } => ("bar", share(part, whole)),
        Kind::Scrollbar { part, whole } => ("scrollbar", share(part, whole)),
        Kind::Goblin(mood) => ("goblin", json!({ "figure": name_of(mood) })),
        Kind::Stuff(piece) => ("stuff", json!({ "figure": piece.to_string() })),
        _ => ("text", json!({})),
    }
}

fn json_of(area: Area) -> Value {
    json!({ "x": area.x, "y": area.y, "width": area.width, "height": area.height })
}

/// What the style sheet calls it.
fn name_of(variant: impl Debug) -> String {
    format!("{variant:?}")
}
