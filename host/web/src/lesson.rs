//! Gives the game a lesson.

use wordhoard_core::play::{Lesson, LessonError, LessonKit, Wordhoard};

use crate::kit::keep;

/// With the real words of its language, if the file has them. Its text is kept for good.
pub(crate) fn take_lesson(game: &mut Wordhoard<'static>, text: String) -> Result<(), LessonError> {
    let lesson = Lesson::read(text.leak())?;
    game.leave();
    let own = *game.kit();
    let real = (own.languages.zip(lesson.language)).and_then(|(all, language)| all.kit(language));
    game.take_lesson(Some(keep(LessonKit::new(lesson, real.unwrap_or(own)))));
    Ok(())
}
