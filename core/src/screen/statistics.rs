//! The page of the player's statistics.

use super::{
    action::{Action, Go},
    frame::{ESCAPE, Frame, Legend, Place},
    shape::{Ink, Kind},
    surface::Area,
};
use crate::{
    options::Command,
    play::{Name, Profile, Winner, Wordhoard},
    summary::{Statistics, WEEKDAYS, hard_words},
};

const CHART: Legend = ("Tab", "rounds", "Rounds", Action::Tab);
const CALENDAR: Legend = ("Tab", "calendar", "Calendar", Action::Tab);
const EXPORT: Legend = ("", "export", "Export", Action::Export);
const IMPORT: Legend = ("", "import", "Import", Action::Import);
const NAME_WIDTH: usize = 14;
/// The calendar's width and height.
const MONTH: Place = (28, 6);
const CHART_WIDTH: usize = 36;
/// Its heading, the lowest bars, and the figures below them.
const CHART_ROWS: usize = 6;
const TALLEST_BAR: usize = 12;

#[derive(Default)]
pub(super) struct StatisticsPage {
    /// Where there is room for only it or the calendar.
    shows_chart: bool,
}

impl StatisticsPage {
    pub(super) fn act(&mut self, action: Action) -> Go {
        self.shows_chart ^= action == Action::Tab;
        let is_way_back = matches!(
            action,
            Action::Escape | Action::Enter | Action::Type('h' | 'q' | ' ')
        );
        is_way_back.then_some(Command::Home)
    }

    pub(super) fn draw(&self, frame: &mut Frame<'_>, game: &mut Wordhoard<'_>) {
        let (profile, player, hard) = (game.profile(), game.player(), hard_words(game));
        let statistics = Statistics::new(&profile, game.today()).of(None, &hard);
        let is_beside = frame.columns >= MONTH.0 + 4 + CHART_WIDTH;
        let left = frame.centre(CHART_WIDTH + if is_beside { MONTH.0 + 4 } else { 0 });
        frame.title("Statistics", player.as_ref().map_or("", Name::as_str));
        let mut y = 1 + usize::from(frame.rows >= 24);
        statistics.for_each_row(&mut |name, value| {
            frame.text((left, y), Ink::Plain, name);
            frame.text((left + NAME_WIDTH, y), Ink::Strong, value);
            y += 1;
        });

        let (top, below) = (y + 1, y + MONTH.1 + 2);
        let (calendar, chart, switch) = match self.shows_chart {
            _ if game.today().is_none() => (false, Some((left, top)), None),
            _ if is_beside => (true, Some((left + MONTH.0 + 4, top)), None),
            _ if below + CHART_ROWS <= frame.footer() => (true, Some((left, below)), None),
            true => (false, Some((left, top)), Some(CALENDAR)),
            false => (true, None, Some(CHART)),
        };
        if calendar {
            draw_calendar(frame, (left, top), &statistics);
        }
        chart
            .into_iter()
            .for_each(|corner| draw_chart(frame, corner, &profile));
        match switch {
            Some(switch) => frame.footer_buttons(&[switch, EXPORT, IMPORT, ESCAPE]),
            None => frame.footer_buttons(&[EXPORT, IMPORT, ESCAPE]),
        }
    }
}

/// The days of a streak are lit.
fn draw_calendar(frame: &mut Frame<'_>, (left, top): Place, statistics: &Statistics<'_>) {
    let day_at = |place: usize| Area::new((left + place % 7 * 4, top + place / 7), 3, 1);
    for (place, name) in WEEKDAYS.iter().enumerate() {
        frame.add(Kind::Text, day_at(place), Ink::Faint, name);
    }
    for (place, (date, is_kept)) in (7..).zip(statistics.calendar()) {
        let (ink, mark) = if is_kept {
            // A terminal may have no colour.
            (Ink::LitGood, if frame.has_whole_cells { '*' } else { ' ' })
        } else {
            (Ink::Plain, ' ')
        };
        frame.add(
            Kind::Text,
            day_at(place),
            ink,
            format_args!("{:2}{mark}", date.day()),
        );
    }
}

fn draw_chart(frame: &mut Frame<'_>, (left, top): Place, profile: &Profile) {
    let most = profile.recent_rounds().map(|(points, _)| points).max();
    let heading = most.map_or(
        "Rounds of Boggle will show here.",
        |_| "Points in recent rounds",
    );
    frame.text((left, top), Ink::Faint, heading);
    let height = (frame.footer() - top - 3).min(TALLEST_BAR);
    for (x, (part, winner)) in (left..).step_by(3).zip(profile.recent_rounds()) {
        let (ink, result) = match winner {
            Some(Winner::Player) => (Ink::Good, 'W'),
            Some(Winner::Nobody) => (Ink::Plain, 'D'),
            _ => (Ink::Rival, 'L'),
        };
        let (bar, whole) = (Area::new((x + 1, top + 1), 2, height), most.unwrap_or(0));
        frame.add(Kind::Bar { part, whole }, bar, ink, "");
        frame.text_before((bar.right(), bar.bottom()), Ink::Plain, part.min(999));
        frame.text_before((bar.right(), bar.bottom() + 1), ink, result);
    }
}
