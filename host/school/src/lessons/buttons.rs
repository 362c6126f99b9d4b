//! What the desk's buttons do.

use wordhoard_core::{
    commands::{Command, Request},
    messages::Message,
    pages::Button,
    play::Wordhoard,
};

use super::{
    cupboard::{Cupboard, Kept},
    desk::{Desk, stem_of},
    device::{File, Task},
    draft::Draft,
    handing_in, link,
    page::{Page, View},
    printing::Printing,
    shelving::{change, put_in_use, take},
    words::{Notice, say},
};
use crate::class::{self, Class};

impl Desk {
    pub(super) fn press(
        &mut self,
        game: &mut Wordhoard<'static>,
        button: Button,
    ) -> Result<Option<Task>, Notice> {
        match (&self.page, button) {
            (_, Button::HandIn) => return self.hand_in(game),
            (Page::Closed, _) | (Page::One(_, View::Words), Button::Back) => self.show_all(game),
            (Page::All(_) | Page::One(_, View::Editing(_)), Button::Save) => self.save(game)?,
            (Page::One(kept, _), _) => return self.press_for(kept.clone(), game, button),
            (_, Button::Home | Button::Back) => {
                game.leave();
                self.turn_to(Page::Closed, game);
            }
            _ => {}
        }
        Ok(None)
    }

    /// A button on one of the pages of `kept`.
    fn press_for(
        &mut self,
        kept: Kept,
        game: &mut Wordhoard<'static>,
        button: Button,
    ) -> Result<Option<Task>, Notice> {
        let (Page::One(_, view), device) = (&self.page, &*self.device) else {
            return Ok(None);
        };
        let title = kept.lesson().title;
        let view = match (view, button) {
            (View::Sharing(link), Button::Copy) => return Ok(link.clone().map(Task::Copy)),
            (_, Button::SavePage) => {
                let file = File::new(title, "html", kept.text.clone());
                return Ok(Some(Task::SavePage(file)));
            }
            (View::Printing(printing), Button::Print) => {
                let (task, notice) = printing.print(kept.lesson(), game, device);
                self.notice = notice;
                return Ok(task);
            }
            (_, Button::AddFiles) => return Ok(Some(Task::ChooseFiles)),
            (View::Marking(class), Button::SaveCsv) => {
                // Without the mark, Excel misreads every accent.
                let text = format!("\u{feff}{}", class::csv(class));
                return Ok(Some(Task::SaveCsv(File::new(title, "csv", text))));
            }
            (_, Button::Practise) => return self.practise(game, &kept).map(|()| None),
            (View::Deleting, Button::Delete) => {
                if game.lesson() == Some(kept.lesson()) {
                    put_in_use(device, game, None)?;
                }
                let (_, fault) = change(device, game, |all| all.remove(kept.number));
                self.show_all(game);
                return fault.map_or(Ok(None), Err);
            }
            (_, Button::PutAway) => put_in_use(device, game, None).map(|()| View::Words)?,
            (_, Button::Delete) => View::Deleting,
            (_, Button::Edit) => View::Editing(Draft::of(&kept, game)),
            (_, Button::Share) => {
                View::Sharing(device.address().map(|it| link::to(&kept.text, &it)))
            }
            (_, Button::Print) => View::Printing(Printing::default()),
            (_, Button::Class) => View::Marking(self.class_of(&kept, game)),
            _ => View::Words,
        };
        self.turn_to(Page::One(kept, view), game);
        Ok(None)
    }

    /// Closes the desk. The core's pages follow the game to its new match.
    pub(super) fn practise(
        &mut self,
        game: &mut Wordhoard<'static>,
        kept: &Kept,
    ) -> Result<(), Notice> {
        put_in_use(&*self.device, game, Some(kept))?;
        let started = game.run(&Command::Start(Request::Practice));
        started.map_err(|mistake| Notice::bad(game, Message::Sorry(&mistake)))?;
        self.turn_to(Page::Closed, game);
        Ok(())
    }

    fn save(&mut self, game: &mut Wordhoard<'static>) -> Result<(), Notice> {
        let all = Cupboard::read(&self.device.stored());
        let all = all.ok_or_else(|| Notice::bad(game, Message::LessonsUnreadable))?;
        let (draft, old) = match &self.page {
            Page::All(draft) => (draft, None),
            Page::One(old, View::Editing(draft)) => (draft, Some(old)),
            _ => return Ok(()),
        };
        let number = old.map_or(all.next_number(), |old| old.number);
        let kept = (draft.finish(game, number)).map_err(|fault| Notice::bad(game, fault))?;
        let (_, fault) = change(&*self.device, game, |all| all.put(kept.clone()));
        if old.is_some_and(|old| game.lesson() == Some(old.lesson())) {
            take(game, Some(&kept))?;
        }
        Draft::clear(game);
        self.turn_to(Page::One(kept, View::Words), game);
        self.notice = fault.or_else(|| Some(Notice::good(game, Message::LessonSaved)));
        Ok(())
    }

    fn hand_in(&mut self, game: &mut Wordhoard<'static>) -> Result<Option<Task>, Notice> {
        if !matches!(self.page, Page::HandingIn) {
            handing_in::forget_name(game);
            self.turn_to(Page::HandingIn, game);
            if game.player().is_none() {
                return Ok(None);
            }
        }
        let file = handing_in::file(game, &*self.device)?;
        self.notice = Some(Notice::good(game, Message::HandedIn(&file.name)));
        Ok(Some(Task::Give(file)))
    }

    /// This device's players, and those of the files.
    fn class_of(&self, kept: &Kept, game: &mut Wordhoard<'_>) -> Class {
        let mut class = Class::of(kept.lesson());
        class.add(&self.device.history(), &say(game, Message::NoName));
        for (name, text) in &self.files {
            class.add(text.as_bytes(), stem_of(name));
        }
        class
    }
}
