//! A shelf that a test can look at and meddle with while a game has it.

use std::{cell::RefCell, collections::BTreeMap, fmt::Display, rc::Rc};

use wordhoard_core::play::{Name, Shelf};

/// Its clones share their texts.
#[derive(Clone, Default)]
pub(crate) struct SharedShelf {
    texts: Rc<RefCell<BTreeMap<String, String>>>,
    lent: String,
}

impl SharedShelf {
    pub(crate) fn holding(text: &str) -> Self {
        let mut shelf = Self::default();
        shelf.put(None, &text);
        shelf
    }

    /// That of the player with no name.
    pub(crate) fn text(&self) -> String {
        self.clone().get(None).to_owned()
    }
}

impl Shelf for SharedShelf {
    fn put(&mut self, player: Option<&Name>, text: &dyn Display) {
        let name = player.map_or("", Name::as_str);
        self.texts
            .borrow_mut()
            .insert(name.into(), text.to_string());
    }

    fn get(&mut self, player: Option<&Name>) -> &str {
        let name = player.map_or("", Name::as_str);
        self.lent = self.texts.borrow().get(name).cloned().unwrap_or_default();
        &self.lent
    }
}
