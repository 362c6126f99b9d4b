//! The page of the player's statistics.

use super::{
    action::{Action, Go},
    frame::{ESCAPE, Frame, Legend},
    shape::{Ink, Kind},
    surface::Area,
};
use crate::{
    options::Command,
    play::{Winner, Wordhoard},
    summary::Statistics,
};

const EXPORT: Legend = ("", "export", "Export", Action::Export);
const IMPORT: Legend = ("", "import", "Import", Action::Import);
const NAME_WIDTH: usize = 14;
const TALLEST_BAR: usize = 12;

pub(super) fn act(action: Action) -> Go {
    let is_way_back = matches!(
        action,
        Action::Escape | Action::Enter | Action::Type('h' | 'q' | ' ')
    );
    is_way_back.then_some(Command::Home)
}

pub(super) fn draw(frame: &mut Frame<'_>, game: &mut Wordhoard<'_>) {
    let (profile, pitch) = (game.profile(), if frame.columns >= 48 { 4 } else { 3 });
    let (left, mut y) = (frame.centre(12 * pitch), 2);
    frame.title("Statistics", "");
    Statistics::new(&profile, game.today()).for_each_row(&mut |name, value| {
        frame.text((left, y), Ink::Plain, name);
        frame.text((left + NAME_WIDTH, y), Ink::Strong, value);
        y += 1;
    });

    let most = profile.recent_rounds().map(|(points, _)| points).max();
    let heading = most.map_or(
        "Your rounds of Boggle will show here.",
        |_| "Points in recent rounds",
    );
    frame.text((left, y + 1), Ink::Faint, heading);
    let height = (frame.footer() - y - 5).min(TALLEST_BAR);
    for (x, (part, winner)) in (left..).step_by(pitch).zip(profile.recent_rounds()) {
        let (ink, result) = match winner {
            Some(Winner::Player) => (Ink::Good, 'W'),
            Some(Winner::Nobody) => (Ink::Plain, 'D'),
            _ => (Ink::Rival, 'L'),
        };
        let (bar, whole) = (Area::new((x, y + 3), 2, height), most.unwrap_or(0));
        frame.add(Kind::Bar { part, whole }, bar, ink, "");
        frame.text_before((bar.right(), bar.bottom()), Ink::Plain, part);
        frame.text_before((bar.right(), bar.bottom() + 1), ink, result);
    }
    frame.footer_buttons(&[EXPORT, IMPORT, ESCAPE]);
}
