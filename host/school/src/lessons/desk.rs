//! Which of the desk's pages is showing, and what it is given.

use wordhoard_core::{
    messages::Message,
    pages::{Action, Button, Nodes, Pages},
    play::{Lesson, Wordhoard},
};

use super::{
    cupboard::Cupboard,
    device::{Device, Task},
    draft::Draft,
    link,
    page::{Page, View},
    shelving::{change, take},
    words::Notice,
};

/// The line that opens the desk.
const LINE: &str = "lessons";

/// The teacher's pages, and the one on which a pupil hands in.
pub struct Desk {
    pub(super) device: Box<dyn Device>,
    pub(super) page: Page,
    pub(super) notice: Option<Notice>,
    /// The name and the contents of each file that was handed in during this visit.
    pub(super) files: Vec<(String, String)>,
}

impl Desk {
    /// Puts the games on the lesson that is `inside` the program, or else on the last one used.
    pub fn new(device: Box<dyn Device>, game: &mut Wordhoard<'static>, inside: &str) -> Self {
        let kept = match Lesson::read(inside) {
            Ok(_) => Some(change(&*device, game, |all| all.receive(inside)).0),
            Err(_) => {
                Cupboard::read(&device.stored()).and_then(|all| all.get(all.in_use?).cloned())
            }
        };
        // Another page's lesson may be in a language that this one lacks.
        let _ = take(game, kept.as_ref());
        Self {
            device,
            page: Page::Closed,
            notice: None,
            files: Vec::new(),
        }
    }

    /// Whether one of its pages is showing, in place of the core's.
    pub fn is_open(&self) -> bool {
        !matches!(self.page, Page::Closed)
    }

    /// The line that [opens](Self::open) it, while it is open.
    pub fn location(&self) -> Option<&'static str> {
        match self.page {
            Page::Closed => None,
            Page::HandingIn => Some(""),
            _ => Some(LINE),
        }
    }

    /// Opens at a link's line, or has the core's `pages` do that if it is theirs.
    pub fn open(&mut self, game: &mut Wordhoard<'static>, pages: &mut Pages, line: &str) {
        self.turn_to(Page::Closed, game);
        let code = line.strip_prefix(link::START);
        if code.is_none() && !line.trim().eq_ignore_ascii_case(LINE) {
            return pages.open(game, line);
        }
        pages.open(game, "");
        self.show_all(game);
        if let Some(Err(notice)) = code.map(|code| self.follow_link(game, code)) {
            self.notice = Some(notice);
        }
    }

    fn follow_link(&mut self, game: &mut Wordhoard<'static>, code: &str) -> Result<(), Notice> {
        let text = link::read(code).map_err(|error| Notice::bad(game, Message::Sorry(&error)))?;
        let (kept, _) = change(&*self.device, game, |all| all.receive(&text));
        self.practise(game, &kept)
    }

    /// Whether `action` is for it: any while it is open, and else the buttons that open it.
    pub fn wants(&self, action: Action) -> bool {
        self.is_open() || matches!(action, Action::Button(Button::Lessons | Button::HandIn))
    }

    /// Takes an action that it [wants](Self::wants).
    pub fn act(
        &mut self,
        game: &mut Wordhoard<'static>,
        pages: &mut Pages,
        action: Action,
    ) -> Option<Task> {
        let task = self.take_action(game, action);
        // The home screen depends on the lesson.
        if !self.is_open() && game.practice().is_none() {
            pages.open(game, "");
        }
        task
    }

    fn take_action(&mut self, game: &mut Wordhoard<'static>, action: Action) -> Option<Task> {
        let button = match (&mut self.page, action) {
            (Page::All(draft) | Page::One(_, View::Editing(draft)), Action::Edited) => {
                draft.update(game, None);
                self.notice = None;
                return None;
            }
            (Page::All(draft) | Page::One(_, View::Editing(draft)), Action::Choose(_, place)) => {
                draft.update(game, Some(place));
                return None;
            }
            (Page::One(_, View::Printing(printing)), Action::Choose(choice, option)) => {
                printing.choose(choice, option);
                return None;
            }
            (Page::All(_), Action::Pick(number)) => {
                let kept = Cupboard::read(&self.device.stored())?.get(number)?.clone();
                self.turn_to(Page::One(kept, View::Words), game);
                return None;
            }
            (Page::HandingIn, Action::Enter) => Button::HandIn,
            // A slip of the finger must not lose an edit.
            (Page::One(_, View::Editing(_)), Action::Escape) => return None,
            (_, Action::Escape) => Button::Back,
            (_, Action::Button(button)) => button,
            _ => return None,
        };
        self.notice = None;
        self.press(game, button).unwrap_or_else(|notice| {
            self.notice = Some(notice);
            None
        })
    }

    /// Adds handed-in files to the class, each with its name.
    pub fn take_files(&mut self, game: &mut Wordhoard<'_>, files: Vec<(String, String)>) {
        let Page::One(_, View::Marking(class)) = &mut self.page else {
            return;
        };
        let (mut added, mut empty) = (0, Vec::new());
        for file in files {
            match class.add(file.1.as_bytes(), stem_of(&file.0)) {
                true => added += 1,
                false => empty.push(file.0.clone()),
            }
            self.files.push(file);
        }
        self.notice = Some(match empty.is_empty() {
            true => Notice::good(game, Message::FilesAdded(added)),
            false => Notice::bad(game, Message::NoResultsIn(&empty.join(", "))),
        });
    }

    /// Says whether a [`Task::Copy`] was done.
    pub fn report_copy(&mut self, game: &mut Wordhoard<'_>, is_done: bool) {
        self.notice = Some(match is_done {
            true => Notice::good(game, Message::Copied),
            false => Notice::bad(game, Message::NotCopied),
        });
    }

    /// Gives `nodes` all that is on its page.
    pub fn describe(&self, game: &mut Wordhoard<'_>, nodes: &mut Nodes<'_>) {
        self.page
            .describe(game, self.notice.as_ref(), &*self.device, nodes);
    }

    pub(super) fn show_all(&mut self, game: &mut Wordhoard<'_>) {
        game.leave();
        self.turn_to(Page::All(Draft::new(game)), game);
        if Cupboard::read(&self.device.stored()).is_none() {
            self.notice = Some(Notice::bad(game, Message::LessonsUnreadable));
        }
    }

    pub(super) fn turn_to(&mut self, page: Page, game: &Wordhoard<'_>) {
        // Or its text would be the start of the next new lesson.
        if matches!(self.page, Page::One(_, View::Editing(_))) {
            Draft::clear(game);
        }
        (self.page, self.notice) = (page, None);
    }
}

pub(super) fn stem_of(name: &str) -> &str {
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}
