//! Changes to the cupboard, and the lesson that the games are on.

use wordhoard_core::{
    commands::Mistake,
    messages::Message,
    play::{Lesson, LessonKit, Wordhoard},
};

use super::{
    cupboard::{Cupboard, Kept},
    device::Device,
    words::{Notice, kit_for},
};

/// Changes the cupboard as it is now, since another tab may have changed it. A change that will not
/// last comes with a notice.
pub(super) fn change<T>(
    device: &dyn Device,
    game: &mut Wordhoard<'_>,
    edit: impl FnOnce(&mut Cupboard) -> T,
) -> (T, Option<Notice>) {
    let before = device.stored();
    let read = Cupboard::read(&before);
    let is_readable = read.is_some();
    let mut cupboard = read.unwrap_or_default();
    let outcome = edit(&mut cupboard);
    let fault = match is_readable {
        true if device.store(&cupboard.text()) => None,
        true => Some(Message::LessonsNotKept),
        false => Some(Message::LessonsUnreadable),
    };
    (outcome, fault.map(|fault| Notice::bad(game, fault)))
}

/// Puts the games on a lesson, or on none, for this visit.
pub(super) fn take(game: &mut Wordhoard<'static>, kept: Option<&Kept>) -> Result<(), Notice> {
    if game.lesson() == kept.map(Kept::lesson) {
        return Ok(());
    }
    game.take_lesson(None);
    if let Some(kept) = kept {
        let real = kit_for(game, kept.lesson().language)
            .ok_or_else(|| Notice::bad(game, Message::Sorry(&Mistake::OneLanguage)))?;
        // The game borrows it for good, and a visit takes up only a few.
        let lesson = Lesson::read(kept.text.clone().leak()).expect("it has just been read");
        game.take_lesson(Some(Box::leak(Box::new(LessonKit::new(lesson, real)))));
    }
    Ok(())
}

/// As [`take`], and for later visits too.
pub(super) fn put_in_use(
    device: &dyn Device,
    game: &mut Wordhoard<'static>,
    kept: Option<&Kept>,
) -> Result<(), Notice> {
    take(game, kept)?;
    // If that does not last, nor does the history, and the game says so.
    change(device, game, |all| all.in_use = kept.map(|it| it.number));
    Ok(())
}
