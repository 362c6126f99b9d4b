//! Puts the nodes that are pictures or controls in cells.

use core::ops::Range;

use super::{
    frame::Place,
    layout::{Fit, Layout, NAME, NARROW},
    surface::Area,
    widget::{Align, Kind},
    wrap::for_each_line,
};
use crate::{
    action::Action,
    messages::{Message, STUFF, Said},
    pages::{Choice, Ink, Mood},
    text::{phrase, width_of},
};

/// The goblin's scene is no wider.
const SCENE: usize = 60;
/// His own width and height.
const FIGURE: Place = (15, 6);
/// Half of that, where a finger's keys need the room.
const SMALL_FIGURE: Place = (8, 3);
const LONGEST_METER: usize = 48;

impl Layout<'_, '_> {
    /// The game's name, as two paths of tiles. It takes the title's place and, if there is room
    /// without them, a thumb's buttons' too.
    pub(super) fn logo(&mut self) {
        let has_footer = self.frame.has_keyboard || self.fit == Fit::Bare;
        let end = match has_footer {
            true => self.frame.footer(),
            false => self.frame.rows,
        };
        self.scroll_in_column(NARROW, usize::from(self.fit < Fit::Tight)..end);
        self.is_centred = true;
        self.name_key(("Enter", Message::Go, Action::Enter));
        let (pitch, width) = match self.frame.square(3).min(7) {
            _ if self.frame.has_whole_cells => (8, 7),
            square => (square, square),
        };
        for (word, ink) in [("WORD", Ink::Lit), ("HOARD", Ink::LitGood)] {
            let shown = (self.fit < Fit::Bare)
                .then(|| self.pane.block(pitch * (word.len() - 1) + width, 3));
            let (Some(Some(row)), mut from) = (shown, None) else {
                continue;
            };
            for (x, letter) in (row.x..).step_by(pitch).zip(word.chars()) {
                let (tile, cell, step) = (Area { x, width, ..row }, None, None);
                self.frame
                    .add(Kind::Tile { cell, step, from }, tile, ink, letter);
                from = Some(tile);
            }
        }
    }

    pub(super) fn meter(&mut self, ink: Ink, name: Said<'_>, figure: Said<'_>, share: (u32, u32)) {
        if width_of(name) + width_of(figure) >= self.pane.area.width {
            self.paragraph(Kind::Text, Ink::Plain, &name);
            return self.paragraph(Kind::Text, Ink::Strong, &figure);
        }
        let Some(Area { x, y, width, .. }) = self.pane.block(usize::MAX, 1) else {
            return;
        };
        // A name gives way to a long figure.
        let room = width.saturating_sub(width_of(figure) + 1);
        let (kept, stop) = if width_of(name) > room {
            (room.saturating_sub(1), ".")
        } else {
            (room, "")
        };
        let name = format_args!("{:.kept$}{stop}", phrase(name));
        let end = (x + NAME)
            .max(self.frame.line((x, y), Align::Left, Ink::Plain, name) + 1 + width_of(figure));
        let figure_ink = if ink == Ink::Bad { ink } else { Ink::Strong };
        self.frame.line((end, y), Align::Right, figure_ink, figure);
        let length = (x + width).saturating_sub(end + 2).min(LONGEST_METER);
        let (track, (part, whole)) = (Area::new((end + 2, y), length, 1), share);
        self.frame.add(Kind::Meter { part, whole }, track, ink, "");
    }

    /// The goblin, what he says, and what he has taken.
    pub(super) fn goblin(&mut self, mood: Mood, speech: Said<'_>, taken: Range<u32>) {
        self.is_centred = true;
        let is_small = self.fit == Fit::Bare && !self.frame.has_keyboard;
        let size = if is_small { SMALL_FIGURE } else { FIGURE };
        let width = self.pane.area.width.min(SCENE) - size.0 - 2;
        let lines = for_each_line(speech, width - 4, &mut |_| {});
        // The small one's bubble has no room for a border.
        let height = size.1.max(if is_small { lines } else { lines + 2 });
        let Some(scene) = self.pane.block(SCENE, height) else {
            return;
        };
        let figure = Area::new((scene.x, scene.y), size.0, size.1);
        let name = self.frame.say(Message::TheGoblin);
        self.frame.add(Kind::Goblin(mood), figure, Ink::Good, name);
        let x = figure.right() + 2;
        let bubble = Area::new((x, scene.y), width, height.min(lines + 2));
        self.frame.add(Kind::Speech, bubble, Ink::Plain, speech);
        if bubble.bottom() < scene.bottom() {
            let row = Area::new((x, scene.bottom() - 1), width, 1);
            self.stuff(row, Ink::Rival, taken);
        }
    }

    /// As many of the `things` as fit on a row.
    pub(super) fn stuff(&mut self, row: Area, ink: Ink, things: Range<u32>) {
        let columns = (row.x..row.right().saturating_sub(2)).step_by(4);
        for (x, thing) in columns.zip(things) {
            let kind = Kind::Stuff(thing as usize % STUFF);
            let area = Area::new((x, row.y), 3, 1);
            let name = self.frame.say(Message::Stuff(thing));
            self.frame.add(kind, area, ink, name);
        }
    }

    pub(super) fn choice(&mut self, choice: Choice<'_>) {
        let (name, value) = (self.frame.say(choice.name), self.frame.say(choice.value));
        let width = width_of(value).max(12);
        let (height, is_chosen) = (self.frame.button_height(), choice.is_chosen);
        let arrow = if self.frame.has_keyboard { 3 } else { 6 };
        self.is_centred = true;
        let is_beside = width_of(name) + width + 2 * arrow < self.pane.area.width.min(NARROW);
        if !is_beside {
            self.paragraph(Kind::Text, Ink::Plain, &name);
        }
        if is_chosen {
            self.extent.chosen = Some((self.pane.rows(0), height));
        }
        if let Some(row) = self.pane.block(NARROW, height) {
            let (frame, x) = (
                &mut self.frame,
                row.right().saturating_sub(width + 2 * arrow),
            );
            let area = Area::new((row.x + 1, row.y), width_of(name), height);
            if is_beside {
                frame.put(Kind::Text, (area, Align::Left), Ink::Plain, &name);
            }
            let middle = Area::new((x + arrow, row.y), width, height);
            let ink = if is_chosen { Ink::Lit } else { Ink::Strong };
            let text = format_args!("{:^width$}", phrase(value));
            frame.add(Kind::Text, middle, ink, text);
            for (x, sign, is_forwards) in [(x, '<', false), (middle.right(), '>', true)] {
                let area = Area::new((x, row.y), arrow, height);
                frame.button(area, Ink::Accent, sign, choice.step(is_forwards));
            }
        }
        if choice.number == 0 {
            self.name_key(("←→", Message::ChangeChoice, Action::Right));
        }
        self.gap();
    }
}
