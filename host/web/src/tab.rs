//! The game in one tab.

use serde::Deserialize;
use serde_json::json;
use wordhoard_core::{
    alphabet::Language,
    pages::{Abilities, Action, Button, Errand, Pages},
    play::Wordhoard,
};
use wordhoard_history::JsonJournal;
use wordhoard_wire::{Frame, Input, Texts};

use crate::{
    browser::{ask, ask_text, milliseconds},
    kit::{keep, kit},
    patience::{self, Work},
    storage::Storage,
    texts::Matches,
};

/// What the script tells the game, as JSON.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Event {
    /// A line of the menu.
    Open(String),
    Input(Input),
    Tick,
    Hidden,
    /// Whether the clipboard took the text.
    Copied(bool),
    /// The text of the file that the player chose.
    Import(String),
}

pub(crate) struct Tab {
    game: Wordhoard<'static>,
    pages: Pages,
    storage: Storage,
    texts: &'static Texts,
    /// The one that is showing.
    frame: Frame,
    answers: u32,
}

impl Tab {
    pub(crate) fn new() -> Self {
        let seed = ask_text("seed", b"").parse().unwrap_or_default();
        let (mut kit, texts) = (kit(), &*keep(Texts::default()));
        kit.form = Some(texts);
        let (mut game, storage) = (Wordhoard::new(kit, seed), Storage::default());
        game.keep_history_in(keep(JsonJournal::new(storage.clone())));
        game.keep_match_on(keep(Matches::default()));
        let mut pages = Pages::new();
        pages.abilities = Abilities {
            can_quit: false,
            can_type: ask("canType", b"") == b"true",
            has_files: true,
        };
        Self {
            game,
            pages,
            storage,
            texts,
            frame: Frame::default(),
            answers: 0,
        }
    }

    pub(crate) fn take(&mut self, event: Event) {
        patience::begin(match (&event, self.game.goblin()) {
            (Event::Open(_), _) | (_, None) => Work::Deal,
            (Event::Tick, _) => Work::Idle,
            _ => Work::Move,
        });
        let before = (!matches!(event, Event::Open(_))).then(|| self.location());
        let (game, pages) = (&mut self.game, &mut self.pages);
        match event {
            Event::Open(line) => pages.open(game, &line),
            Event::Input(input) => {
                self.texts.follow(&input);
                (input.actions(&self.frame).into_iter()).for_each(|action| self.act(action))
            }
            Event::Tick => pages.tick(game, now()),
            Event::Hidden if game.next_tick_in(now()).is_some() => self.act(Action::Pause),
            Event::Hidden => {}
            Event::Copied(true) => pages.report(Errand::Copied),
            Event::Copied(false) => pages.report(Errand::NotCopied),
            Event::Import(file) => self.storage.import(file.as_bytes(), pages),
        }
        self.show();
        if before.is_some_and(|before| before != self.location()) {
            ask("visit", self.location().as_bytes());
        }
    }

    fn location(&self) -> String {
        self.pages.location(&self.game).to_string()
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::Button(Button::Copy) => {
                if let Some(text) = self.pages.text_to_copy(&self.game) {
                    ask("copy", text.to_string().as_bytes());
                }
            }
            Action::Button(Button::Export) => _ = ask("download", &self.storage.all_lines()),
            Action::Button(Button::Import) => _ = ask("chooseFile", b""),
            _ => self.pages.act(&mut self.game, action, now()),
        }
    }

    fn show(&mut self) {
        let game = &mut self.game;
        self.answers += std::iter::from_fn(|| game.next_event()).count() as u32;
        self.frame = Frame::new(self.answers, game.messages());
        let voices = ask("voices", b"");
        let codes = voices.split(|&byte| byte == b' ');
        self.pages.voices = codes.filter_map(Language::from_code).collect();
        self.pages.describe(game, &mut |node| self.frame.add(node));
        let next_tick_in = self.pages.next_tick_in(game, now());
        let answer = json!({ "frame": self.frame, "nextTickIn": next_tick_in });
        ask("show", answer.to_string().as_bytes());
    }
}

/// It wraps, as the core allows.
fn now() -> u32 {
    milliseconds() as u64 as u32
}
