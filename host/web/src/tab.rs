//! The game in one tab.

use serde::Deserialize;
use serde_json::json;
use wordhoard_core::{
    alphabet::Language,
    pages::{Abilities, Action, Button, Errand, Pages},
    play::Wordhoard,
};
use wordhoard_history::{JsonJournal, Merged, merge};
use wordhoard_school::lessons::Desk;
use wordhoard_wire::{Frame, Input, Texts};

use crate::{
    browser::{ask, ask_text, milliseconds},
    kit::{keep, kit},
    patience::{self, Work},
    school::{Browser, perform},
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
    /// Another tab may have played.
    News,
    /// Whether the clipboard took the text.
    Copied(bool),
    /// The player has chosen a file.
    Import,
    /// Whether what was new in it has been stored.
    Stored(bool),
    /// The name and the text of each file that a teacher chose.
    Files(Vec<(String, String)>),
}

pub(crate) struct Tab {
    game: Wordhoard<'static>,
    pages: Pages,
    desk: Desk,
    storage: Storage,
    texts: &'static Texts,
    /// What an import added, while that is being stored.
    import: Option<Merged>,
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
        let browser = Box::new(Browser(storage.clone()));
        let desk = Desk::new(browser, &mut game, &ask_text("slot", b"lesson"));
        let mut pages = Pages::new();
        pages.address = Some(&*ask_text("address", b"").leak()).filter(|it| !it.is_empty());
        pages.abilities = Abilities {
            can_quit: false,
            can_type: ask("canType", b"") == b"true",
            has_files: true,
        };
        Self {
            game,
            pages,
            desk,
            storage,
            texts,
            import: None,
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
        let (game, pages, desk) = (&mut self.game, &mut self.pages, &mut self.desk);
        match event {
            Event::Open(line) => desk.open(game, pages, &line),
            Event::Input(input) => {
                self.texts.follow(&input);
                (input.actions(&self.frame).into_iter()).for_each(|action| self.act(action))
            }
            Event::Tick => pages.tick(game, now()),
            Event::Hidden if game.next_tick_in(now()).is_some() => self.act(Action::Pause),
            Event::Hidden => {}
            Event::News => game.look_again(),
            Event::Files(files) => desk.take_files(game, files),
            Event::Copied(is_done) if desk.is_open() => desk.report_copy(game, is_done),
            Event::Copied(true) => pages.report(Errand::Copied),
            Event::Copied(false) => pages.report(Errand::NotCopied),
            Event::Import => self.import(&ask("takeFile", b"")),
            Event::Stored(is_stored) => pages.report(match &self.import.take() {
                Some(new) if is_stored => Errand::Imported(new.games, &new.players),
                _ => Errand::NotStored,
            }),
        }
        self.show();
        match (before, self.location()) {
            // A link may also change a setting or deal a board, which Back or a reload must not repeat.
            (None, location) => _ = ask("arrive", location.as_bytes()),
            (Some(before), location) if before != location => _ = ask("visit", location.as_bytes()),
            _ => {}
        }
    }

    fn import(&mut self, file: &[u8]) {
        let Some(new) = merge(&self.storage.lines(), file) else {
            return self.pages.report(Errand::NotAHistory);
        };
        ask("store", &new.lines);
        self.import = Some(new);
    }

    fn location(&self) -> String {
        match self.desk.location() {
            Some(line) => line.into(),
            None => self.pages.location(&self.game).to_string(),
        }
    }

    fn act(&mut self, action: Action) {
        match action {
            _ if self.desk.wants(action) => {
                let task = self.desk.act(&mut self.game, &mut self.pages, action);
                task.into_iter().for_each(perform);
            }
            Action::Button(Button::Copy) => self.send_text("copy"),
            Action::Button(Button::Share | Button::ShareSoFar) => {
                self.pages.act(&mut self.game, action, now());
                self.send_text("share");
            }
            Action::Button(Button::Export) => _ = ask("download", &self.storage.lines()),
            Action::Button(Button::Import) => _ = ask("chooseFile", b""),
            _ => self.pages.act(&mut self.game, action, now()),
        }
    }

    fn send_text(&self, service: &str) {
        if let Some(text) = self.pages.text_to_copy(&self.game) {
            ask(service, text.to_string().as_bytes());
        }
    }

    fn show(&mut self) {
        let game = &mut self.game;
        self.answers += std::iter::from_fn(|| game.next_event()).count() as u32;
        self.frame = Frame::new(self.answers, game.messages(), game.kit());
        let voices = ask("voices", b"");
        let codes = voices.split(|&byte| byte == b' ');
        self.pages.voices = codes.filter_map(Language::from_code).collect();
        match self.desk.is_open() {
            true => self.desk.describe(game, &mut |node| self.frame.add(node)),
            false => self.pages.describe(game, &mut |node| self.frame.add(node)),
        }
        let next_tick_in = self.pages.next_tick_in(game, now());
        let answer = json!({ "frame": self.frame, "nextTickIn": next_tick_in });
        ask("show", answer.to_string().as_bytes());
    }
}

/// It wraps, as the core allows.
fn now() -> u32 {
    milliseconds() as u64 as u32
}
