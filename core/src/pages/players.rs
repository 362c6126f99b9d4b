//! The page on which a player is chosen, added, renamed or deleted, or several are chosen to play together.

use core::cell::RefCell;

use super::node::{Ink, Item, Items, ListKind, Node, Nodes, offer};
use crate::{
    action::{Action, Button},
    commands::{Command, MOST_PLAYERS, Mistake, Request, TogetherOptions, Topic, Verb},
    messages::Message,
    play::{Name, Wordhoard},
    text::{Phrase, capitals, is_active},
};

#[derive(Default)]
pub(super) struct PlayersPage {
    /// Whether several are being picked. The player with no name is then not listed.
    pub(super) is_company: bool,
    /// Their places in the list, in turn.
    picked: heapless::Vec<usize, MOST_PLAYERS>,
    has_handicap: bool,
    /// While one is being named.
    typed: Option<Phrase>,
    /// Whether that is the player, and not a new one.
    is_renaming: bool,
    /// Whether it is asking if the player is to be deleted.
    is_deleting: bool,
}

/// What a player is called, though they have no name.
pub(crate) fn name_of(player: Option<&Name>) -> Message<'_> {
    player.map_or(Message::NoName, |name| Message::Text(name))
}

impl PlayersPage {
    pub(super) fn new(topic: Topic) -> Self {
        Self {
            is_company: topic == Topic::Company,
            is_deleting: topic == Topic::Deletion,
            ..Self::default()
        }
    }

    pub(super) fn act(
        &mut self,
        game: &mut Wordhoard<'_>,
        action: Action,
    ) -> Result<Option<Command<'static>>, Mistake<'static>> {
        match (action, &mut self.typed) {
            (Action::Type(glyph) | Action::Paste(glyph), Some(typed))
                if !is_active(glyph) && typed.chars().count() < Name::MAX_CHARACTERS =>
            {
                // A keypad has no shift key.
                let capital = capitals(glyph).next().filter(|_| typed.is_empty());
                let _ = typed.push(capital.unwrap_or(glyph));
            }
            (Action::Backspace | Action::Button(Button::Erase), Some(typed)) => _ = typed.pop(),
            (Action::EraseAll, Some(typed)) => typed.clear(),
            (Action::Button(Button::Done), Some(typed)) if self.is_company => {
                let name: Name = typed.parse()?;
                game.run(&Command::AddPlayer(name.clone()))?;
                self.typed = None;
                let place =
                    (0..).find(|&place| self.name_at(place, game).is_none_or(|it| it == name));
                place.into_iter().for_each(|place| self.pick(place));
            }
            (Action::Button(Button::Done), Some(typed)) if self.is_renaming => {
                return Ok(Some(Command::Rename(typed.parse()?)));
            }
            (Action::Button(Button::Done), Some(typed)) => {
                return Ok(Some(Command::Player(Some(typed.parse()?))));
            }
            (Action::Button(Button::Back), _) => self.typed = None,
            (Action::Button(button @ (Button::NewPlayer | Button::Rename)), _) => {
                (self.typed, self.is_renaming) = (Some(Phrase::new()), button == Button::Rename)
            }
            (Action::Button(Button::Delete), _) if self.is_deleting => {
                return Ok(Some(Command::Delete));
            }
            (Action::Button(Button::Delete | Button::Cancel), _) => self.is_deleting ^= true,
            (Action::Button(Button::Handicap), _) => self.has_handicap ^= true,
            (Action::Button(Button::Start), _) => {
                let name_at = |&place: &usize| self.name_at(place, game);
                return Ok(Some(Command::Start(Request::Together(TogetherOptions {
                    players: self.picked.iter().filter_map(name_at).collect(),
                    handicap: self.has_handicap,
                    ..TogetherOptions::default()
                }))));
            }
            (Action::Pick(place), _) if self.is_company => self.pick(place),
            (Action::Pick(place), _) => {
                return Ok(Some(Command::Player(self.name_at(place, game))));
            }
            _ => {}
        }
        Ok(None)
    }

    pub(super) fn describe(&self, game: &mut Wordhoard<'_>, chosen: usize, nodes: &mut Nodes<'_>) {
        use Button::*;
        let buttons: &[Button] = match (&self.typed, self.is_company) {
            (Some(_), _) => &[Done, Erase, Back],
            (None, true) => &[Start, NewPlayer, Handicap, Leave],
            (None, false) => &[NewPlayer, Rename, Delete, Leave],
        };
        if let Some(typed) = &self.typed {
            let alphabet = game.kit().alphabet;
            let letters = || alphabet.letters().iter();
            let player = game.player();
            nodes(match self.is_renaming {
                true => Node::Title(Message::Name(Verb::Rename), name_of(player.as_ref())),
                false => Node::Title(Message::NewPlayer, Message::Nothing),
            });
            nodes(Node::Field(Message::AskName, typed));
            nodes(Node::list(ListKind::Keypad, letters().count(), &|items| {
                for (place, letter) in letters().enumerate() {
                    let capital = alphabet.capital(letter);
                    let item = Item::new(Ink::Plain, Message::Text(&capital));
                    items(place, item.doing(Action::Type(alphabet.small(letter))));
                }
            }));
        } else {
            self.list(game, chosen, nodes);
        }
        offer(buttons, nodes);
    }

    fn list(&self, game: &mut Wordhoard<'_>, chosen: usize, nodes: &mut Nodes<'_>) {
        let (verb, advice) = match (self.is_company, self.has_handicap) {
            (false, _) => (Verb::Player, Message::AboutPlayers),
            (true, false) => (Verb::Together, Message::PickPlayers),
            (true, true) => (Verb::Together, Message::AboutHandicap),
        };
        let (playing, mut len) = (game.player(), 0);
        let detail = match (self.is_company, self.has_handicap) {
            (false, _) => name_of(playing.as_ref()),
            (true, false) => Message::Nothing,
            (true, true) => Message::WithHandicap,
        };
        nodes(Node::Title(Message::Name(verb), detail));
        if self.is_deleting {
            nodes(Node::Dialog(
                Message::AskDelete(&detail),
                [Button::Delete, Button::Cancel],
            ));
        }
        nodes(Node::Paragraph(Ink::Faint, advice));
        self.for_each(game, &mut |_, _| len += 1);
        let game = RefCell::new(game);
        let items = |items: &mut Items<'_>| {
            self.for_each(&mut game.borrow_mut(), &mut |place, name| {
                let (ink, note) = match self.picked.iter().position(|&picked| picked == place) {
                    Some(turn) => (Ink::Good, Message::Turn(turn)),
                    None if !self.is_company && name == playing.as_ref() => {
                        (Ink::Good, Message::Now)
                    }
                    None => (Ink::Strong, Message::Nothing),
                };
                let item = Item::new(ink, name_of(name)).noted(note, "");
                items(place, item.doing(Action::Pick(place)));
            });
        };
        nodes(Node::menu(ListKind::Menu, len, Some(chosen), &items));
    }

    /// Visits those who are listed, each with their place.
    fn for_each(&self, game: &mut Wordhoard<'_>, visit: &mut dyn FnMut(usize, Option<&Name>)) {
        let mut places = 0..;
        let mut visit = |name: Option<&Name>| visit(places.next().unwrap_or(0), name);
        if !self.is_company {
            visit(None);
        }
        game.history.for_each_player(&mut |name| visit(Some(name)));
    }

    fn name_at(&self, wanted: usize, game: &mut Wordhoard<'_>) -> Option<Name> {
        let mut found = None;
        self.for_each(game, &mut |place, name| {
            if place == wanted {
                found = name.cloned();
            }
        });
        found
    }

    fn pick(&mut self, place: usize) {
        match self.picked.iter().position(|&picked| picked == place) {
            Some(turn) => _ = self.picked.remove(turn),
            None => _ = self.picked.push(place),
        }
    }
}
