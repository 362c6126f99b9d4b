//! The title and the figures beside a Boggle board.

use core::fmt::Display;

use super::{
    frame::Frame,
    shape::{Ink, Kind},
    surface::Area,
};
use crate::{
    options::Named,
    play::{BoggleMatch, DailyProgress, Together, Wordhoard},
    text::Time,
};

/// A name and its figure, before the meter.
const TEXT_WIDTH: usize = 14;
const LONGEST_METER: usize = 48;
/// From here on, the clock is red.
const HURRY_SECONDS: u32 = 10;

/// Draws a row at a time, down a panel.
pub(super) struct Scoreboard<'f, 'p> {
    pub(super) frame: &'f mut Frame<'p>,
    /// What is left of the panel.
    pub(super) rest: Area,
}

pub(super) fn draw_title(frame: &mut Frame<'_>, boggle: &BoggleMatch<'_>, game: &Wordhoard<'_>) {
    let vocabulary = boggle.round().vocabulary().name();
    match (
        game.daily(),
        game.together().and_then(Together::turn),
        boggle.challenger(),
        boggle.seed(),
    ) {
        (Some(progress), ..) => frame.title("Daily board", progress.daily.date),
        (_, Some(name), ..) => frame.title("Together", name),
        (_, _, Some(score), _) => frame.title("Challenge", format_args!("beat {}", score.spoken())),
        (.., Some(seed)) => frame.title("Boggle", format_args!("{vocabulary} words · seed {seed}")),
        _ => frame.title("Boggle", format_args!("{vocabulary} words")),
    }
}

impl Scoreboard<'_, '_> {
    /// The first row, while a round goes on.
    pub(super) fn clock(&mut self, boggle: &BoggleMatch<'_>, daily: Option<DailyProgress>) {
        let streak = daily.and_then(|daily| Some((daily, daily.words_for_streak()?)));
        match (boggle.seconds_left().zip(boggle.seconds()), streak) {
            (Some((left, seconds)), _) => {
                let ink = if left <= HURRY_SECONDS {
                    Ink::Bad
                } else {
                    Ink::Plain
                };
                self.row(ink, &"Time", &Time(left), (left, seconds));
            }
            (_, Some((daily, enough))) => {
                let (words, so_far) = (daily.words(), format_args!("{}/{enough}", daily.words()));
                let figure: &dyn Display = if daily.keeps_streak() {
                    &"safe"
                } else {
                    &so_far
                };
                self.row(Ink::Plain, &"Streak", figure, (words, enough));
            }
            _ => {
                let Area { x, y, .. } = self.take_row();
                self.frame.text((x, y), Ink::Faint, "No clock");
            }
        }
    }

    /// The rows below the first, and a gap.
    pub(super) fn scores(&mut self, boggle: &BoggleMatch<'_>, daily: Option<DailyProgress>) {
        let (round, rival) = (boggle.round(), boggle.rival_points());
        let (points, found, total) = (round.score().points, round.progress().words, round.total());
        // The meters grow until somebody has a fair share, and then show who leads.
        let most = rival.map_or(total.points, |rival| {
            rival.max(points).max(total.points / 4)
        });
        self.row(Ink::Good, &"You", &points, (points, most));
        match (rival, boggle.rival_level(), daily.map(|daily| daily.rank())) {
            (Some(points), Some(level), _) => self.row(
                Ink::Rival,
                &format_args!("Rival {level}"),
                &points,
                (points, most),
            ),
            (Some(points), ..) => self.row(Ink::Rival, &"To beat", &points, (points, most)),
            (.., Some(rank)) => {
                let (from, to) = (
                    rank.words(total.words),
                    rank.next().unwrap_or(rank).words(total.words),
                );
                let share = if to > from {
                    (found - from, to - from)
                } else {
                    (1, 1)
                };
                self.row(Ink::Rival, &"Rank", &rank.name(), share);
            }
            _ => {}
        }
        let figure = format_args!("{found}/{}", total.words);
        self.row(Ink::Accent, &"Words", &figure, (found, total.words));
        self.take_row();
    }

    pub(super) fn take_row(&mut self) -> Area {
        let row = Area {
            height: 1,
            ..self.rest
        };
        (self.rest.y, self.rest.height) = (row.y + 1, self.rest.height.saturating_sub(1));
        row
    }

    fn row(
        &mut self,
        ink: Ink,
        name: &dyn Display,
        figure: &dyn Display,
        (part, whole): (u32, u32),
    ) {
        let (Area { x, y, width, .. }, frame) = (self.take_row(), &mut *self.frame);
        frame.text((x, y), Ink::Plain, name);
        let figure_ink = if ink == Ink::Bad { ink } else { Ink::Strong };
        frame.text_before((x + TEXT_WIDTH, y), figure_ink, figure);
        let meter = Area::new(
            (x + TEXT_WIDTH + 2, y),
            width.saturating_sub(TEXT_WIDTH + 2).min(LONGEST_METER),
            1,
        );
        frame.add(Kind::Meter { part, whole }, meter, ink, "");
    }
}
