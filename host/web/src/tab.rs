//! The game in one tab.

use serde_json::json;
use wordhoard_core::{
    play::Wordhoard,
    screen::{Action, Errand, Screen, Surface},
};
use wordhoard_history::JsonJournal;

use crate::{
    browser::{ask, ask_text, milliseconds},
    input::{Input, action_of},
    kit::{keep, kit},
    painting::Painting,
    patience::{self, Work},
    storage::Storage,
};

pub(crate) struct Tab {
    game: Wordhoard<'static>,
    screen: Screen,
    storage: Storage,
    /// Of the shapes that were painted last.
    actions: Vec<Option<Action>>,
}

impl Tab {
    pub(crate) fn new() -> Self {
        let seed = ask_text("seed", b"").parse().unwrap_or_default();
        let (mut game, storage) = (Wordhoard::new(kit(), seed), Storage::default());
        game.keep_history_in(keep(JsonJournal::new(storage.clone())));
        Self {
            game,
            screen: Screen::new(),
            storage,
            actions: Vec::new(),
        }
    }

    pub(crate) fn take(&mut self, input: Input) {
        patience::begin(match (&input, self.game.goblin()) {
            (Input::Open(_), _) | (_, None) => Work::Deal,
            (Input::Tick, _) => Work::Idle,
            _ => Work::Move,
        });
        let before = (!matches!(input, Input::Open(_))).then(|| self.location());
        let (game, screen) = (&mut self.game, &mut self.screen);
        match input {
            Input::Resize {
                columns,
                rows,
                cell,
                can_type,
            } => {
                // The browser has its own uses for Tab and Ctrl, so buttons never name keys.
                let mut surface = Surface::new(columns, rows, cell);
                (surface.can_type, surface.has_files) = (can_type, true);
                screen.resize(game, surface);
            }
            Input::Open(line) => screen.open(game, &line),
            Input::Key(key) => self.act(action_of(&key)),
            Input::Paste(text) => self.act(text.chars().map(Action::Paste)),
            Input::Click(shape) => self.act(self.actions.get(shape).copied().flatten()),
            Input::Press(place) => self.act([Action::Press(place.point())]),
            Input::Drag(place) => self.act([Action::Drag(place.point())]),
            Input::Release => self.act([Action::Release]),
            Input::Tick => screen.tick(game, now()),
            Input::Hidden if game.next_tick_in(now()).is_some() => self.act([Action::Pause]),
            Input::Hidden => {}
            Input::Copied(true) => screen.report(Errand::Copied),
            Input::Copied(false) => screen.report(Errand::NotCopied),
            Input::Import(file) => screen.report(self.storage.import(file.as_bytes())),
        }
        self.paint();
        if before.is_some_and(|before| before != self.location()) {
            ask("visit", self.location().as_bytes());
        }
    }

    fn location(&self) -> String {
        self.screen.location(&self.game).to_string()
    }

    fn act(&mut self, actions: impl IntoIterator<Item = Action>) {
        for action in actions {
            match action {
                Action::Copy => {
                    if let Some(text) = self.screen.text_to_copy(&self.game) {
                        ask("copy", text.to_string().as_bytes());
                    }
                }
                Action::Export => _ = ask("download", &self.storage.all_lines()),
                Action::Import => _ = ask("chooseFile", b""),
                _ => self.screen.act(&mut self.game, action, now()),
            }
        }
    }

    fn paint(&mut self) {
        let (game, mut painting) = (&mut self.game, Painting::default());
        self.screen.draw(game, &mut |shape| painting.add(shape));
        let frame = json!({
            "shapes": painting.shapes,
            "isAnswer": std::iter::from_fn(|| game.next_event()).count() > 0,
            "nextTickIn": self.screen.next_tick_in(game, now()),
        });
        self.actions = painting.actions;
        ask("show", frame.to_string().as_bytes());
    }
}

/// It wraps, as the core allows.
fn now() -> u32 {
    milliseconds() as u64 as u32
}
