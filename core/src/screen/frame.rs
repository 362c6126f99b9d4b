//! What a page draws with: a title above, buttons below, and shapes between.

use core::{fmt::Display, ops::Deref};

use super::{
    action::Action,
    phrase::width_of,
    shape::{Align, Ink, Kind, Shape},
    surface::{Area, Surface},
};
use crate::text::phrase;

/// A column and a row.
pub(super) type Place = (usize, usize);

/// A button of the footer: its key, its effect, its label under a thumb, and its action. One with
/// no effect is only for a touch screen, and one with no label only for a keyboard.
pub(super) type Legend = (&'static str, &'static str, &'static str, Action);

pub(super) const HOME: Legend = ("H", "home", "Home", Action::Type('h'));
pub(super) const ESCAPE: Legend = ("Esc", "home", "Home", Action::Escape);
pub(super) const COPY: Legend = ("", "copy", "Copy", Action::Copy);
pub(super) const QUIT: Legend = ("Q", "quit", "Quit", Action::Type('q'));

/// A tile that is on no board.
pub(super) const LOOSE_TILE: Kind<'_> = Kind::Tile {
    cell: None,
    step: None,
    from: None,
};

pub(super) struct Frame<'p> {
    pub(super) surface: Surface,
    pub(super) paint: &'p mut dyn FnMut(Shape<'_>),
}

impl Deref for Frame<'_> {
    type Target = Surface;

    fn deref(&self) -> &Surface {
        &self.surface
    }
}

impl Frame<'_> {
    pub(super) fn add(&mut self, kind: Kind<'_>, area: Area, ink: Ink, text: impl Display) {
        let align = match kind {
            Kind::Tile { .. } | Kind::Button { .. } | Kind::Text => Align::Centre,
            _ => Align::Left,
        };
        self.put(kind, area, ink, &phrase(text), align);
    }

    /// One line that starts at, is centred on or ends before a place. Returns the column after it.
    pub(super) fn line(
        &mut self,
        kind: Kind<'_>,
        ((x, y), align): (Place, Align),
        ink: Ink,
        text: impl Display,
    ) -> usize {
        let text = phrase(text);
        let width = text.chars().count();
        let x = match align {
            Align::Left => x,
            Align::Centre => (2 * x).saturating_sub(width) / 2,
            Align::Right => x.saturating_sub(width),
        };
        self.put(kind, Area::new((x, y), width, 1), ink, &text, align);
        x + width
    }

    pub(super) fn text(&mut self, start: Place, ink: Ink, text: impl Display) -> usize {
        self.line(Kind::Text, (start, Align::Left), ink, text)
    }

    pub(super) fn text_before(&mut self, end: Place, ink: Ink, text: impl Display) {
        self.line(Kind::Text, (end, Align::Right), ink, text);
    }

    pub(super) fn centred(&mut self, kind: Kind<'_>, y: usize, ink: Ink, text: impl Display) {
        self.line(kind, ((self.columns / 2, y), Align::Centre), ink, text);
    }

    pub(super) fn button(&mut self, area: Area, ink: Ink, label: impl Display, action: Action) {
        self.add(Kind::Button { action, key: "" }, area, ink, label);
    }

    /// A button whose label is only a sign.
    pub(super) fn sign(&mut self, area: Area, sign: char, name: impl Display, action: Action) {
        let (surface, name) = (self.surface, &phrase(name));
        let paint = &mut |shape: Shape<'_>| (self.paint)(Shape { name, ..shape });
        Frame { surface, paint }.button(area, Ink::Accent, sign, action);
    }

    pub(super) fn title(&mut self, title: &str, detail: impl Display) {
        let (left, right, detail_width) = (self.margin(), self.right(), width_of(&detail));
        let end = right.saturating_sub(detail_width + usize::from(detail_width > 0));
        let width = end.saturating_sub(left).max(title.len());
        self.add(
            Kind::Title,
            Area::new((left, 0), width, 1),
            Ink::Accent,
            title,
        );
        let start = (right.saturating_sub(detail_width)).max(left + width + 1);
        self.text_before((start + detail_width, 0), Ink::Plain, detail);
    }

    pub(super) fn footer_buttons(&mut self, legends: &[Legend]) {
        let Surface {
            has_keyboard,
            can_quit,
            has_files,
            ..
        } = self.surface;
        let legends = legends.iter().copied().filter(|&legend| {
            let is_errand = matches!(legend.3, Action::Copy | Action::Export | Action::Import);
            let name = if has_keyboard { legend.1 } else { legend.2 };
            !name.is_empty() && (can_quit || legend != QUIT) && (has_files || !is_errand)
        });
        if !has_keyboard {
            let (count, height) = (legends.clone().count(), self.button_height());
            let width = self.right() - self.margin();
            for (place, (_, _, label, action)) in legends.enumerate() {
                let [left, right] =
                    [place, place + 1].map(|edge| self.margin() + edge * width / count);
                let area = Area::new((left, self.footer()), right - left, height);
                self.button(area, Ink::Plain, label, action);
            }
            return;
        }
        let top = self.footer() + usize::from(self.is_wide());
        let mut flow = Flow::new((self.margin(), top), self.columns);
        for (key, effect, _, action) in legends {
            let width = width_of(key) + if key.is_empty() { 2 } else { 1 } + effect.len();
            let area = Area::new(flow.place(width, 3), width, 1);
            self.add(Kind::Button { action, key }, area, Ink::Plain, effect);
        }
    }

    /// Cuts the shape to the surface.
    fn put(&mut self, kind: Kind<'_>, mut area: Area, ink: Ink, mut text: &str, align: Align) {
        if area.right() > self.columns {
            area.width = self.columns.saturating_sub(area.x);
            let end = text.char_indices().nth(area.width);
            text = end.map_or(text, |(end, _)| &text[..end]);
        }
        if area.width > 0 && area.height > 0 && area.bottom() <= self.rows {
            (self.paint)(Shape {
                kind,
                area,
                ink,
                text,
                name: text,
                align,
            });
        }
    }
}

/// Places things one after another, as words are placed in a paragraph.
pub(super) struct Flow {
    left: usize,
    right: usize,
    next: Place,
}

impl Flow {
    pub(super) fn new(start: Place, right: usize) -> Self {
        Self {
            left: start.0,
            right,
            next: start,
        }
    }

    /// Where a thing of this width goes, with `gap` after it.
    pub(super) fn place(&mut self, width: usize, gap: usize) -> Place {
        if self.next.0 > self.left && self.next.0 + width > self.right {
            self.next = (self.left, self.next.1 + 1);
        }
        let place = self.next;
        self.next.0 += width + gap;
        place
    }
}
