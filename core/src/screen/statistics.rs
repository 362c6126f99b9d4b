//! The page of the player's statistics.

use super::{
    action::Action,
    bars,
    canvas::Canvas,
    frame::Frame,
    ink::Ink,
    page::{Context, Go},
};
use crate::{play::Winner, summary::Statistics};

const NAME_WIDTH: usize = 14;

pub(super) fn act(action: Action) -> Option<Go> {
    let is_way_back = matches!(
        action,
        Action::Escape | Action::Enter | Action::Text(b'h' | b'q' | b' ')
    );
    is_way_back.then_some(Go::Home)
}

pub(super) fn draw(canvas: &mut Canvas, cx: &mut Context<'_, '_>) {
    let (frame, profile) = (Frame::of(canvas), cx.career.profile());
    let pitch = if frame.width >= 48 { 4 } else { 3 };
    let left = canvas.centre(12 * pitch);
    frame.title(canvas, "Statistics", "");
    let mut y = 2;
    Statistics::new(&profile, cx.career.today()).for_each_row(&mut |name, value| {
        canvas.text((left, y), Ink::Plain, name);
        canvas.text((left + NAME_WIDTH, y), Ink::Strong, value);
        y += 1;
    });

    let (top, foot) = (y + 3, frame.message_row() - 2);
    let most = profile.recent_rounds().map(|(points, _)| points).max();
    canvas.text(
        (left, y + 1),
        Ink::Faint,
        match most {
            Some(_) => "Points in recent rounds",
            None => "Your rounds of Boggle will show here.",
        },
    );
    for (index, (points, winner)) in profile.recent_rounds().enumerate() {
        let x = left + index * pitch;
        let (ink, result) = match winner {
            Some(Winner::Player) => (Ink::Good, 'W'),
            Some(Winner::Nobody) => (Ink::Plain, 'D'),
            _ => (Ink::Rival, 'L'),
        };
        bars::upright(
            canvas,
            (x, foot),
            foot + 1 - top,
            ink,
            (points, most.unwrap_or(0)),
        );
        canvas.text_before((x + 2, foot + 1), Ink::Plain, points);
        canvas.put((x + 1, foot + 2), ink, result);
    }
    frame.keys(canvas, &[("Esc", "home", Action::Escape)]);
}
