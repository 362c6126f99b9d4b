//! The title and the figures beside a Boggle board.

use core::fmt::{self, Display};

use super::{action::Point, bars, canvas::Canvas, frame::Frame, ink::Ink};
use crate::{
    options::Named,
    play::{BoggleMatch, Daily},
};

/// A name and its figure, before the bar.
const TEXT_WIDTH: usize = 14;
/// From here on, the clock is red.
const HURRY_SECONDS: u32 = 10;

/// Minutes and seconds.
pub(super) struct Time(pub(super) u32);

impl Display for Time {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{:02}", self.0 / 60, self.0 % 60)
    }
}

pub(super) fn draw_title(canvas: &mut Canvas, game: &BoggleMatch<'_>, daily: Option<Daily>) {
    let (frame, vocabulary) = (Frame::of(canvas), game.round().vocabulary().name());
    match (daily, game.seed()) {
        (Some(daily), _) => frame.title(canvas, "Daily board", daily.date),
        (_, Some(seed)) => frame.title(
            canvas,
            "Boggle",
            format_args!("{vocabulary} words · seed {seed}"),
        ),
        _ => frame.title(canvas, "Boggle", format_args!("{vocabulary} words")),
    }
}

/// The first row, while a round goes on.
pub(super) fn draw_clock(
    canvas: &mut Canvas,
    start: Point,
    game: &BoggleMatch<'_>,
    daily: Option<Daily>,
) {
    let (words, enough) = (game.round().score().words, Daily::STREAK_WORDS);
    match (game.seconds_left().zip(game.seconds()), daily) {
        (Some((left, seconds)), _) => {
            let ink = if left <= HURRY_SECONDS {
                Ink::Bad
            } else {
                Ink::Plain
            };
            draw_row(canvas, start, ink, (&"Time", &Time(left)), (left, seconds));
        }
        (
            _,
            Some(Daily {
                is_todays: true, ..
            }),
        ) => {
            let figure: &dyn Display = if words < enough {
                &format_args!("{words}/{enough}")
            } else {
                &"safe"
            };
            draw_row(
                canvas,
                start,
                Ink::Plain,
                (&"Streak", figure),
                (words, enough),
            );
        }
        _ => _ = canvas.text(start, Ink::Faint, "No clock"),
    }
}

/// The rows below the first. Returns the row after them.
pub(super) fn draw_scores(canvas: &mut Canvas, (x, first): Point, game: &BoggleMatch<'_>) -> usize {
    let mut y = first + 1;
    let (round, rival) = (game.round(), game.rival_points());
    let (points, found, total) = (round.score().points, round.progress().words, round.total());
    // The bars grow until somebody has a fair share, and then show who leads.
    let most = match rival {
        Some(rival) => rival.max(points).max(total.points / 4),
        None => total.points,
    };
    draw_row(canvas, (x, y), Ink::Good, (&"You", &points), (points, most));
    if let (Some(level), Some(points)) = (game.rival_level(), rival) {
        y += 1;
        draw_row(
            canvas,
            (x, y),
            Ink::Rival,
            (&format_args!("Rival {level}"), &points),
            (points, most),
        );
    }
    let figure = format_args!("{found}/{}", total.words);
    draw_row(
        canvas,
        (x, y + 1),
        Ink::Accent,
        (&"Words", &figure),
        (found, total.words),
    );
    y + 2
}

fn draw_row(
    canvas: &mut Canvas,
    (x, y): Point,
    ink: Ink,
    (name, figure): (&dyn Display, &dyn Display),
    share: (u32, u32),
) {
    canvas.text((x, y), Ink::Plain, name);
    canvas.text_before(
        (x + TEXT_WIDTH, y),
        if ink == Ink::Bad { ink } else { Ink::Strong },
        figure,
    );
    let bar = x + TEXT_WIDTH + 2;
    bars::across(
        canvas,
        (bar, y),
        Frame::of(canvas).right().saturating_sub(bar),
        ink,
        share,
    );
}
