//! Widgets on a surface: a title above, buttons below, and any others between.

use core::{fmt::Display, ops::Deref};

use super::{
    surface::{Area, Surface},
    widget::{Align, Kind, Widget},
};
use crate::{
    action::Action,
    alphabet::Language,
    messages::{Message, Said, key_name},
    pages::Ink,
    text::{phrase, width_of},
};

/// A column and a row.
pub(super) type Place = (usize, usize);

/// A button of the footer: what is on its key, its label and its action.
pub(super) type Legend = (&'static str, Message<'static>, Action);

/// A tile that is on no board.
pub(super) const LOOSE_TILE: Kind<'_> = Kind::Tile {
    cell: None,
    step: None,
    from: None,
};

pub(super) struct Frame<'f, 'p> {
    pub(super) surface: Surface,
    pub(super) language: Language,
    /// With none, the page is only being measured.
    pub(super) paint: Option<&'f mut (dyn FnMut(Widget<'_>) + 'p)>,
}

impl Deref for Frame<'_, '_> {
    type Target = Surface;

    fn deref(&self) -> &Surface {
        &self.surface
    }
}

impl Frame<'_, '_> {
    pub(super) fn say<'m>(&self, message: Message<'m>) -> Said<'m> {
        message.in_language(self.language)
    }

    pub(super) fn add(&mut self, kind: Kind<'_>, area: Area, ink: Ink, text: impl Display) {
        let align = match kind {
            Kind::Tile { .. } | Kind::Button { .. } | Kind::Text => Align::Centre,
            _ => Align::Left,
        };
        self.put(kind, (area, align), ink, &text);
    }

    /// One line that starts at, is centred on or ends before a place. Returns the column after it.
    pub(super) fn line(
        &mut self,
        (x, y): Place,
        align: Align,
        ink: Ink,
        text: impl Display,
    ) -> usize {
        let width = width_of(&text);
        let x = match align {
            Align::Left => x,
            Align::Centre => (2 * x).saturating_sub(width) / 2,
            Align::Right => x.saturating_sub(width),
        };
        self.put(Kind::Text, (Area::new((x, y), width, 1), align), ink, &text);
        x + width
    }

    pub(super) fn button(&mut self, area: Area, ink: Ink, label: impl Display, action: Action) {
        self.add(Kind::Button { action, key: "" }, area, ink, label);
    }

    pub(super) fn title(&mut self, name: Message<'_>, detail: Message<'_>) {
        let (name, detail) = (self.say(name), self.say(detail));
        let (left, right, detail_width) = (self.margin(), self.right(), width_of(detail));
        let end = right.saturating_sub(detail_width + usize::from(detail_width > 0));
        let width = end.saturating_sub(left).max(width_of(name));
        let area = Area::new((left, 0), width, 1);
        self.add(Kind::Title, area, Ink::Accent, name);
        let start = (right.saturating_sub(detail_width)).max(left + width + 1);
        self.line((start + detail_width, 0), Align::Right, Ink::Plain, detail);
    }

    /// Beside a keyboard, they name their keys. For a thumb, they share the width by their labels.
    pub(super) fn footer_buttons(&mut self, legends: &[Legend]) {
        let language = self.language;
        let room = |legend: &Legend| width_of(legend.1.in_language(language)) + 2;
        let (left, width) = (self.margin(), self.right() - self.margin());
        let whole: usize = legends.iter().map(room).sum();
        let has_one_row = self.has_keyboard && self.is_wide();
        let (mut x, mut y) = (0, self.footer() + usize::from(has_one_row));
        let keyed = |legend: &Legend| width_of(key_name(legend.0, language)) + room(legend) - 1;
        let fits = |&gap: &usize| {
            let (_, last) =
                legends
                    .iter()
                    .map(keyed)
                    .fold((0, y), |(x, y), own| match x + own > width {
                        true => (own + gap, y + 1),
                        false => (x + own + gap, y),
                    });
            last < self.rows
        };
        // Long labels stand closer together.
        let gap = [3, 2].into_iter().find(fits).unwrap_or(1);
        for legend @ &(key, label, action) in legends {
            let (key, label) = (key_name(key, language), self.say(label));
            if self.has_keyboard {
                let own = keyed(legend);
                if x + own > width {
                    (x, y) = (0, y + 1);
                }
                let area = Area::new((left + x, y), own, 1);
                self.add(Kind::Button { action, key }, area, Ink::Plain, label);
                x += own + gap;
            } else {
                let [start, end] = [x, x + room(legend)].map(|edge| left + edge * width / whole);
                let area = Area::new((start, y), end - start, self.button_height());
                self.button(area, Ink::Plain, label, action);
                x += room(legend);
            }
        }
    }

    /// Cuts the widget to the surface.
    pub(super) fn put(
        &mut self,
        kind: Kind<'_>,
        (mut area, align): (Area, Align),
        ink: Ink,
        text: &dyn Display,
    ) {
        area.width = area.width.min(self.columns.saturating_sub(area.x));
        let is_seen = area.width > 0 && area.height > 0 && area.bottom() <= self.rows;
        if let (Some(paint), true) = (&mut self.paint, is_seen) {
            let text = phrase(text);
            let is_a_line = matches!(kind, Kind::Text | Kind::Link { .. });
            let end = text.char_indices().nth(area.width).filter(|_| is_a_line);
            paint(Widget {
                kind,
                area,
                ink,
                text: end.map_or(&text, |(end, _)| &text[..end]),
                align,
            });
        }
    }
}
