//! The page of the player's preferences.

use super::{
    action::Action,
    canvas::{Canvas, phrase, width_of},
    frame::{Frame, Legend},
    ink::Ink,
    page::{Context, Go},
    scoreboard::Time,
};
use crate::{
    boggle::Size,
    dictionary::Vocabulary,
    options::Named,
    play::{BoggleOptions, Preferences},
};

const SIZES: [Size; 4] = [
    Size::square(3),
    Size::square(4),
    Size::square(5),
    Size::square(6),
];
const CLOCKS: [Option<u32>; 6] = [Some(60), Some(120), Some(180), Some(300), Some(600), None];
const NAMES: [&str; 4] = ["Size", "Clock", "Vocabulary", "Rival"];
const WIDTH: usize = 30;
const VALUE_WIDTH: usize = 12;
const KEYS: [Legend; 3] = [
    ("↑↓", "choose", Action::Down),
    ("←→", "change", Action::Right),
    ("Esc", "home", Action::Escape),
];

#[derive(Default)]
pub(super) struct Settings {
    chosen: usize,
}

impl Settings {
    pub(super) fn act(&mut self, action: Action, cx: &mut Context<'_, '_>) -> Option<Go> {
        match action {
            Action::Up => self.chosen = (self.chosen + NAMES.len() - 1) % NAMES.len(),
            Action::Down | Action::Tab => self.chosen = (self.chosen + 1) % NAMES.len(),
            Action::Left => self.change(false, cx),
            Action::Right | Action::Enter | Action::Text(b' ') => self.change(true, cx),
            // Each row has two arrows.
            Action::Pick(arrow) => {
                self.chosen = arrow / 2;
                self.change(arrow % 2 == 1, cx);
            }
            Action::Escape | Action::Text(b'h' | b'q') => return Some(Go::Home),
            _ => {}
        }
        None
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, cx: &mut Context<'_, '_>) {
        let frame = Frame::of(canvas);
        let Preferences {
            size,
            seconds,
            vocabulary,
            rival,
        } = cx.career.profile().preferences;
        let values = [
            phrase(size),
            seconds.map_or(phrase("none"), |seconds| phrase(Time(seconds))),
            phrase(vocabulary.name()),
            phrase(format_args!("level {rival}")),
        ];
        frame.title(canvas, "Settings", "");
        let (left, top) = (canvas.centre(WIDTH), frame.height / 2 - 6);
        let first_arrow = left + WIDTH - VALUE_WIDTH - 3;
        for (row, (name, value)) in NAMES.iter().zip(&values).enumerate() {
            let y = top + 2 * row;
            let ink = if row == self.chosen {
                Ink::Lit
            } else {
                Ink::Strong
            };
            canvas.text((left, y), Ink::Plain, name);
            canvas.repeat((first_arrow + 2, y), ink, ' ', VALUE_WIDTH);
            canvas.text(
                (
                    first_arrow + 2 + VALUE_WIDTH.saturating_sub(width_of(value)) / 2,
                    y,
                ),
                ink,
                value,
            );
            for (side, (x, arrow)) in [(first_arrow, '<'), (first_arrow + VALUE_WIDTH + 3, '>')]
                .into_iter()
                .enumerate()
            {
                canvas.put((x, y), Ink::Accent, arrow);
                canvas.button((x - 1, y), x + 2, Action::Pick(2 * row + side));
            }
        }
        let is_overruled = cx.session.kit.is_own_list || cx.session.vocabulary.is_some();
        let note = match (self.chosen, vocabulary) {
            (0, _) => "The size of a Boggle board.",
            (1, _) => "The time for a round of Boggle.",
            (2, _) if is_overruled => "Not used with the words that you gave.",
            (2, Vocabulary::Basic) => "What a child or a learner knows.",
            (2, Vocabulary::Everyday) => "What most adults know.",
            (2, Vocabulary::Clean) => "Rare words too.",
            (2, Vocabulary::Full) => "Rare words, and coarse ones too.",
            _ => "Up after a win, and down after a loss.",
        };
        canvas.centred(top + 9, Ink::Faint, note);
        frame.keys(canvas, &KEYS);
    }

    fn change(&self, is_forwards: bool, cx: &mut Context<'_, '_>) {
        let mut wanted = cx.career.profile().preferences;
        match self.chosen {
            0 => step(&mut wanted.size, SIZES.into_iter(), is_forwards),
            1 => step(&mut wanted.seconds, CLOCKS.into_iter(), is_forwards),
            2 => step(
                &mut wanted.vocabulary,
                Vocabulary::ALL.iter().copied(),
                is_forwards,
            ),
            _ => step(&mut wanted.rival, 1..=BoggleOptions::MAX_RIVAL, is_forwards),
        }
        cx.career.prefer(wanted);
    }
}

/// Moves to the next of `choices`, going round at the end. From any other value, to the first.
fn step<T: Copy + PartialEq>(
    value: &mut T,
    choices: impl Iterator<Item = T> + Clone,
    is_forwards: bool,
) {
    let len = choices.clone().count();
    let place = choices.clone().position(|choice| choice == *value);
    let next = place.map_or(0, |place| place + if is_forwards { 1 } else { len - 1 });
    *value = choices.cycle().nth(next).unwrap_or(*value);
}
