//! What is typed in the pages' editors.

use std::{cell::RefCell, collections::BTreeMap, fmt::Display};

use wordhoard_core::play::Form;

use crate::Input;

/// A [`Form`] in memory, for a kit.
#[derive(Debug, Default)]
pub struct Texts(RefCell<BTreeMap<String, String>>);

impl Texts {
    /// Keeps the text, if `input` is an edit.
    pub fn follow(&self, input: &Input) {
        if let Input::Edit(name, text) = input {
            self.write(name, text);
        }
    }
}

impl Form for Texts {
    fn read(&self, name: &str, visit: &mut dyn FnMut(&str)) {
        if let Some(text) = self.0.borrow().get(name) {
            visit(text);
        }
    }

    fn write(&self, name: &str, text: &dyn Display) {
        // It may quote what it replaces.
        let text = text.to_string();
        self.0.borrow_mut().insert(name.into(), text);
    }
}
