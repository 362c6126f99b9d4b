//! The first page.

use super::{
    errand::Abilities,
    node::{Ink, Item, Items, ListKind, Node, Nodes},
};
use crate::{
    action::{Action, Button},
    commands::{Command, HAS_DESK, Topic, Verb},
    messages::Message,
    play::{Daily, Wordhoard},
};

/// Each item's command and key: the games, and from `Together` the rest.
const ITEMS: [(Verb, &str); 13] = [
    (Verb::Continue, "C"),
    (Verb::Daily, "T"),
    (Verb::Boggle, "B"),
    (Verb::Goblin, "G"),
    (Verb::Practice, "R"),
    (Verb::Together, "M"),
    (Verb::Challenge, "F"),
    (Verb::Table, "A"),
    (Verb::Player, "P"),
    (Verb::Stats, "S"),
    (Verb::Settings, "O"),
    (Verb::Rules, "H"),
    (Verb::Quit, "Q"),
];
const GAMES: usize = 5;

pub(super) struct HomePage {
    has_short_list: bool,
    unfinished: Option<Verb>,
}

impl HomePage {
    pub(super) fn new(game: &mut Wordhoard<'_>) -> Self {
        Self {
            has_short_list: game.has_short_list(),
            unfinished: game.unfinished(),
        }
    }

    pub(super) fn act(
        &self,
        game: &mut Wordhoard<'_>,
        action: Action,
        abilities: Abilities,
    ) -> Option<Command<'static>> {
        let Action::Pick(place) = action else {
            return None;
        };
        match self.offered(&ITEMS, game, abilities).nth(place)?.0 {
            // The day may have changed since the player last said.
            Verb::Daily if (game.kit().calendar)().is_none() => Some(Command::Show(Topic::Date)),
            verb => game.read(verb.name().as_bytes(), true).ok(),
        }
    }

    pub(super) fn describe(
        &self,
        game: &mut Wordhoard<'_>,
        chosen: usize,
        abilities: Abilities,
        nodes: &mut Nodes<'_>,
    ) {
        nodes(Node::Logo);
        if let Some(name) = game.player() {
            nodes(Node::Paragraph(Ink::Accent, Message::Hello(&name)));
        }
        let (profile, today) = (game.profile(), game.todays_progress());
        let (wanted, streak) = (profile.preferences, profile.streak(game.today()));
        let title = game.lesson().map_or("", |lesson| lesson.title);
        let note = |verb| match (verb, today) {
            (Verb::Continue, _) => self.unfinished.map_or(Message::Nothing, Message::Name),
            (Verb::Daily, Some(today)) => Message::DailySoFar(today.found, today.total, streak),
            (Verb::Daily, None) if streak > 0 => Message::StreakToKeep(streak),
            (Verb::Daily, None) => Message::StreakToStart(Daily::STREAK_WORDS),
            (Verb::Boggle, _) => Message::NextRound(wanted.size, wanted.seconds, wanted.rival),
            (Verb::Goblin, _) if self.has_short_list => Message::WordOfTheList,
            (Verb::Goblin, _) => Message::NextGoblin(profile.guesses(wanted.letters)),
            (Verb::Practice, _) if !title.is_empty() => Message::Text(&title),
            (Verb::Practice, _) => Message::EveryWordInTurn,
            _ => Message::Nothing,
        };
        let ((games, rest), mut first) = (ITEMS.split_at(GAMES), 0);
        for (kind, all) in [(ListKind::Menu, games), (ListKind::Shortcuts, rest)] {
            let offered = self.offered(all, game, abilities);
            let items = |items: &mut Items<'_>| {
                for (place, (verb, key)) in offered.clone().enumerate() {
                    let item = Item::new(Ink::Strong, Message::Name(verb)).noted(note(verb), "");
                    let item = item.doing(Action::Pick(first + place));
                    items(place, Item { key, ..item });
                }
            };
            let len = offered.clone().count();
            let chosen = chosen.checked_sub(first).filter(|&place| place < len);
            nodes(Node::menu(kind, len, chosen, &items));
            first += len;
        }
        if HAS_DESK {
            nodes(Node::Button(Button::Lessons));
        }
    }

    fn offered(
        &self,
        all: &'static [(Verb, &str)],
        game: &Wordhoard<'_>,
        abilities: Abilities,
    ) -> impl Iterator<Item = (Verb, &'static str)> + Clone + use<'_> {
        let has_players = game.history.is_kept();
        let has_form = game.kit().has_form();
        all.iter().copied().filter(move |(verb, _)| match verb {
            Verb::Continue => self.unfinished.is_some(),
            Verb::Practice => self.has_short_list,
            Verb::Together | Verb::Player => has_players,
            Verb::Challenge => HAS_DESK && (abilities.can_type || abilities.has_files),
            Verb::Table => has_form,
            Verb::Quit => abilities.can_quit,
            _ => true,
        })
    }
}
