//! The line that opens a page, as in a link.

use core::fmt::Display;

use super::book::{Page, Pages};
use crate::{
    commands::{Command, Mistake, Request, Topic, Verb},
    play::Wordhoard,
    text::{Phrase, phrase},
};

impl Pages {
    /// Opens at a line of `play`'s menu, such as `""` for home, `"daily"` or `"goblin 6 3"`.
    /// A bad line gets home, and a message. The [location](Self::location) of a saved match comes
    /// back to that, or to its results.
    pub fn open(&mut self, game: &mut Wordhoard<'_>, line: &str) {
        game.leave();
        self.show(game, Topic::Home);
        self.follow(game);
        let (line, kind) = match Verb::split(line.as_bytes()) {
            Ok((verb, rest)) => (line.trim(), verb.filter(|_| rest.trim_ascii().is_empty())),
            Err(_) => (line, None),
        };
        match game.read(line.as_bytes(), true) {
            Err(mistake) => self.apologise(mistake),
            // Anybody can send a link.
            Ok(Command::Rename(_)) => self.apologise(Mistake::NotShownHere),
            Ok(Command::Delete) => self.show(game, Topic::Deletion),
            // The history has its words, and the day may have changed.
            Ok(command @ Command::Start(Request::Daily(_))) => self.run(game, &command),
            Ok(Command::Start(_) | Command::Show(Topic::Company))
                if game.come_back_to(line.as_bytes(), kind) =>
            {
                self.show(game, Topic::Match)
            }
            Ok(command) => {
                self.run(game, &command);
                if let Command::Start(_) = command {
                    game.set_origin(line.as_bytes());
                }
            }
        }
        if game.daily().is_none() && game.current.is_some() && kind.is_none() {
            self.link = line.try_into().unwrap_or_default();
        }
    }

    /// The line that [opens](Self::open) this page, or comes back to its match.
    pub fn location(&self, game: &Wordhoard<'_>) -> impl Display + use<> {
        let verb = match &self.page {
            Page::Closed | Page::Home(_) => return Phrase::new(),
            Page::Settings => Verb::Settings,
            Page::Statistics => Verb::Stats,
            Page::Rules => Verb::Rules,
            #[cfg(feature = "desk")]
            Page::Challenge(_) => Verb::Challenge,
            #[cfg(feature = "desk")]
            Page::Table(_) => Verb::Table,
            // The word alone would come back to the last such round.
            Page::Players(page) if page.is_company => return phrase("play together"),
            Page::Players(_) => Verb::Player,
            _ if !self.link.is_empty() => return self.link.clone(),
            _ => game.kind().unwrap_or(Verb::Daily),
        };
        match game
            .daily()
            .filter(|it| !it.daily.is_todays && !it.is_overtaken)
        {
            Some(other) => phrase(format_args!("{} {}", verb.name(), other.daily.date)),
            None => phrase(verb.name()),
        }
    }
}
