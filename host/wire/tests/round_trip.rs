//! What a frame offers comes back as its action, and nothing else does.

use serde_json::{Value, json};
use wordhoard_core::pages::{Action, Button, Node};
use wordhoard_wire::{Frame, Input};

fn actions(input: Value, frame: &Frame) -> Vec<Action> {
    let input: Input = serde_json::from_value(input).unwrap();
    input.actions(frame)
}

#[test]
fn only_a_button_on_the_page_can_be_pressed() {
    let mut frame = Frame::default();
    frame.add(Node::Button(Button::Hint));
    let offered = json!(frame)["nodes"][0]["input"].take();
    assert_eq!(actions(offered, &frame), [Action::Button(Button::Hint)]);
    assert_eq!(actions(json!({ "button": "Export" }), &frame), []);
}

#[test]
fn a_field_is_filled_with_text_and_never_with_keys() {
    assert_eq!(
        actions(json!({ "fill": "é?" }), &Frame::default()),
        [Action::EraseAll, Action::Paste('é'), Action::Paste('?')]
    );
}
