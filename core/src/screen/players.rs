//! The page on which a player is chosen or added, or several are chosen to play together.

use super::{
    action::{Action, Go},
    frame::{ESCAPE, Frame, LOOSE_TILE, Legend},
    letter_keys::draw_letter_keys,
    shape::{Ink, Kind},
    surface::Area,
};
use crate::{
    options::{Command, Mistake},
    play::{BoggleOptions, Name, Wordhoard},
    text::{Phrase, is_active},
};

const CHOOSE: Legend = ("↑↓", "choose", "", Action::Down);
const NEW: Legend = ("N", "new player", "New", Action::Type('n'));
const HANDICAP: Legend = ("V", "handicap", "Handicap", Action::Type('v'));
const START: Legend = ("S", "start", "Start", Action::Type('s'));
const NAMING: [Legend; 3] = [
    ("Enter", "done", "Done", Action::Enter),
    ("←", "erase", "Erase", Action::Left),
    ("Esc", "back", "Back", Action::Escape),
];
const WIDTH: usize = 40;

#[derive(Default)]
pub(super) struct PlayersPage {
    is_together: bool,
    /// From 0, which is the player with no name.
    chosen: usize,
    /// Those who will play together, in turn.
    picked: heapless::Vec<u8, 6>,
    has_handicap: bool,
    /// While a new one is being named.
    typed: Option<Phrase>,
}

impl PlayersPage {
    pub(super) fn new(is_together: bool) -> Self {
        Self {
            is_together,
            chosen: is_together.into(),
            ..Self::default()
        }
    }

    pub(super) fn is_together(&self) -> bool {
        self.is_together
    }

    pub(super) fn is_naming(&self) -> bool {
        self.typed.is_some()
    }

    pub(super) fn act(
        &mut self,
        action: Action,
        game: &mut Wordhoard<'_>,
    ) -> Result<Go, Mistake<'static>> {
        let mut last = 0;
        game.for_each_player(&mut |_| last += 1);
        match action {
            _ if self.is_naming() => return self.spell_name(action, game),
            Action::Up => self.chosen = self.chosen.saturating_sub(1).max(self.is_together.into()),
            Action::Down | Action::Tab => {
                self.chosen = (self.chosen + 1).min(last.max(self.chosen))
            }
            Action::Enter | Action::Type(' ') => return Ok(self.pick(self.chosen, game)),
            Action::Pick(player) => return Ok(self.pick(player, game)),
            Action::Type('n') => self.typed = Some(Phrase::new()),
            Action::Type('v') => self.has_handicap ^= true,
            Action::Type('s') if self.is_together => {
                let names = self
                    .picked
                    .iter()
                    .filter_map(|&player| name_of(player.into(), game));
                let names = heapless::Vec::<Name, 6>::from_iter(names);
                game.start_together(&names, BoggleOptions::default(), self.has_handicap)?;
            }
            Action::Escape | Action::Type('h' | 'q') => return Ok(Some(Command::Home)),
            _ => {}
        }
        Ok(None)
    }

    pub(super) fn draw(&self, frame: &mut Frame<'_>, game: &mut Wordhoard<'_>) {
        if let Some(typed) = &self.typed {
            frame.title("New player", "");
            frame.centred(Kind::Text, 2, Ink::Strong, "What is your name?");
            let field = Area::new((frame.centre(28), 4), 28, 3);
            frame.add(LOOSE_TILE, field, Ink::Accent, typed);
            draw_letter_keys(frame, game.kit().alphabet, 9, |_| Ink::Plain);
            return frame.footer_buttons(&NAMING);
        }
        let (title, advice) = match (self.is_together, self.has_handicap) {
            (false, _) => ("Players", "Each has their own levels and streak."),
            (true, false) => ("Together", "Pick two to six, to take turns."),
            (true, true) => ("Together", "Each is scored in their own vocabulary."),
        };
        frame.title(
            title,
            if self.is_together && self.has_handicap {
                "with a handicap"
            } else {
                ""
            },
        );
        frame.centred(Kind::Message, 2, Ink::Faint, advice);
        let (pitch, playing) = (frame.button_height(), game.player());
        let rows = (frame.footer() - 4) / pitch;
        let mut count = usize::from(!self.is_together);
        game.for_each_player(&mut |_| count += 1);
        let columns = count.div_ceil(rows).clamp(1, 3);
        let (width, mut player) = (WIDTH / columns, 0);
        let mut add = |name: Option<&Name>| {
            let turn = self
                .picked
                .iter()
                .position(|&picked| usize::from(picked) == player);
            let note = match turn {
                Some(turn) => ["1st", "2nd", "3rd", "4th", "5th", "6th"][turn],
                None if !self.is_together && name == playing.as_ref() => "now",
                None => "",
            };
            if let Some(place) = player
                .checked_sub(self.is_together.into())
                .filter(|&place| place < rows * columns)
            {
                let corner = (
                    frame.centre(WIDTH) + place / rows * width,
                    4 + place % rows * pitch,
                );
                let (action, key, room) = (Action::Pick(player), "", width - 5);
                let ink = match (frame.has_keyboard && player == self.chosen, note) {
                    (true, _) => Ink::Lit,
                    (_, "") => Ink::Strong,
                    _ => Ink::Good,
                };
                let name = format_args!("{:.room$}", name.map_or("No name", Name::as_str));
                frame.add(
                    Kind::Item { action, key, note },
                    Area::new(corner, width - 1, pitch),
                    ink,
                    name,
                );
            }
            player += 1;
        };
        add(None);
        game.for_each_player(&mut |name| add(Some(name)));
        match self.is_together {
            true => frame.footer_buttons(&[START, NEW, HANDICAP, CHOOSE, ESCAPE]),
            false => frame.footer_buttons(&[CHOOSE, NEW, ESCAPE]),
        }
    }

    fn pick(&mut self, player: usize, game: &mut Wordhoard<'_>) -> Go {
        let name = name_of(player, game);
        if !self.is_together {
            game.choose_player(name.as_ref());
            return Some(Command::Home);
        }
        self.chosen = player;
        match self
            .picked
            .iter()
            .position(|&picked| usize::from(picked) == player)
        {
            Some(turn) => _ = self.picked.remove(turn),
            None => _ = self.picked.push(name.and(player.try_into().ok())?),
        }
        None
    }

    fn spell_name(
        &mut self,
        action: Action,
        game: &mut Wordhoard<'_>,
    ) -> Result<Go, Mistake<'static>> {
        let typed = self.typed.get_or_insert_default();
        match action {
            Action::Type(glyph) | Action::Paste(glyph)
                if !is_active(glyph) && typed.chars().count() < Name::MAX_CHARACTERS =>
            {
                // Buttons have no shift key.
                let capital = glyph.to_uppercase().next().filter(|_| typed.is_empty());
                let _ = typed.push(capital.unwrap_or(glyph));
            }
            Action::Backspace | Action::Left => _ = typed.pop(),
            Action::EraseAll => typed.clear(),
            Action::Escape => self.typed = None,
            Action::Enter => {
                let (name, playing) = (typed.parse()?, game.player());
                if !game.choose_player(Some(&name)) {
                    return Err(Mistake::NO_ROOM_FOR_PLAYER);
                }
                let player = (1..)
                    .take_while(|&player| name_of(player, game).is_some_and(|other| other != name))
                    .count()
                    + 1;
                game.choose_player(playing.as_ref());
                self.typed = None;
                return Ok(self.pick(player, game));
            }
            _ => {}
        }
        Ok(None)
    }
}

fn name_of(player: usize, game: &mut Wordhoard<'_>) -> Option<Name> {
    let (mut seen, mut found) = (0, None);
    game.for_each_player(&mut |name| {
        seen += 1;
        if seen == player {
            found = Some(name.clone());
        }
    });
    found
}
