//! Puts each kind of list in cells.

use super::{
    frame::{LOOSE_TILE, Place},
    layout::{Fit, Layout, NARROW},
    surface::Area,
    widget::{Align, Kind},
};
use crate::{
    action::Action,
    messages::Message,
    pages::{Ink, Item, List, ListKind},
    text::{phrase, width_of},
};

/// The columns that a finding's note may take.
const NOTE: usize = 17;
const BAR_ROWS: usize = 4;
/// A key has a neighbour on every side, so a finger needs it taller than a button.
const KEY_ROWS: usize = 3;

impl Layout<'_, '_> {
    pub(super) fn list(&mut self, list: List<'_>) {
        if list.kind == ListKind::Tags {
            return self.tags(list);
        } else if !matches!(list.kind, ListKind::Shortcuts | ListKind::Chart) {
            self.gap();
        }
        self.is_centred |= list.kind == ListKind::Blanks;
        let mut widest = 0;
        match list.kind {
            ListKind::Letters => self.name_key(("A-Z", Message::Guess, Action::Tab)),
            ListKind::Shortcuts | ListKind::Chart => (list.items)(&mut |_, item| {
                widest = width_of(self.frame.say(item.text)).max(widest)
            }),
            _ => {}
        }
        let (across, pitch, size) = self.table(list.kind, list.len, widest);
        let first = self.pane.rows(list.len.div_ceil(across) * pitch.1);
        let width = (across.min(list.len).max(1) - 1) * pitch.0 + size.0;
        let left = match list.kind {
            ListKind::Findings(_) | ListKind::Words(_) | ListKind::Calendar | ListKind::Chart => 0,
            ListKind::Shortcuts => self.pane.centre(width + 1),
            _ => self.pane.centre(width),
        };
        let corner = |place: usize| {
            let (column, row) = (place % across, place / across);
            (left + column * pitch.0, first + row * pitch.1)
        };
        if let Some(place) = list.chosen {
            self.extent.chosen = Some((corner(place).1, pitch.1));
        }
        if self.frame.paint.is_some() {
            (list.items)(&mut |place, item| {
                if let Some(area) = self.pane.view(corner(place), size.0, size.1) {
                    self.item(list.kind, area, item, list.chosen == Some(place));
                }
            });
        }
        if matches!(
            (list.kind, size.1),
            (ListKind::Letters | ListKind::Keypad, _) | (ListKind::Blanks, 3)
        ) {
            self.gap();
        }
    }

    /// How many items go across, the pitch from one to the next, and an item's own size.
    fn table(&self, kind: ListKind, len: usize, widest: usize) -> (usize, Place, Place) {
        let (room, surface) = (self.pane.area.width, self.frame.surface);
        let height = surface.button_height();
        let gap = usize::from(surface.has_whole_cells);
        let menu_row = height.max(1 + usize::from(self.fit == Fit::Roomy));
        match kind {
            ListKind::Menu | ListKind::Shortcuts => {
                let across = match kind {
                    ListKind::Menu => 1,
                    _ if surface.has_keyboard => (room.min(NARROW) / (widest + 5)).clamp(1, 2),
                    _ => (room.min(NARROW) / (widest + 1)).clamp(1, 3),
                };
                let size = (room.min(NARROW) / across, menu_row);
                (across, size, size)
            }
            ListKind::Findings(longest) => {
                let size = match surface.has_keyboard {
                    true => (room.min(longest + NOTE), height.min(2)),
                    false => (room, height.min(2)),
                };
                (1, size, size)
            }
            ListKind::Words(longest) => {
                let pitch = (longest + 2).max(9);
                let across = ((room + 1) / pitch).max(1);
                (across, (pitch, 1), (room.min(pitch - 1), 1))
            }
            // In large tiles, if they fit.
            ListKind::Blanks => match (room / len.max(1)).min(surface.square(3)) {
                pitch @ 5.. => (len, (pitch, 3), ((pitch - gap).max(5), 3)),
                pitch @ 3.. if gap == 0 => (len, (pitch, 3), (pitch, 3)),
                pitch => (room.min(len), (pitch.clamp(1, 2), 2), (1, 1)),
            },
            ListKind::Letters | ListKind::Keypad => {
                let (rows, widest) = match (surface.has_keyboard, len) {
                    (true, _) => (2, 4),
                    (_, ..=10) => (2, 7),
                    _ => (3 + usize::from(self.fit < Fit::Bare), 7),
                };
                let height = if surface.has_keyboard { 1 } else { KEY_ROWS };
                let (across, pitch) = (len.div_ceil(rows), (room / len.div_ceil(rows)).min(widest));
                let width = if gap == 1 { pitch.min(3) } else { pitch };
                (across, (pitch, height), (width, height))
            }
            ListKind::Calendar => (7, (4, 1), (3, 1)),
            _ => {
                let size = (widest.max(2) + 1, BAR_ROWS + 2);
                ((room / size.0).max(1), size, size)
            }
        }
    }

    fn item(&mut self, kind: ListKind, area: Area, item: Item<'_>, is_chosen: bool) {
        let (frame, mark, ink) = (&mut self.frame, item.mark, item.ink);
        let text = frame.say(item.text);
        match (kind, item.action) {
            (ListKind::Letters | ListKind::Keypad, Some(action)) => {
                frame.button(area, ink, text, action)
            }
            (_, Some(action)) => {
                let key = if frame.has_keyboard { item.key } else { "" };
                let room = area.width.saturating_sub(4 * key.len());
                // A note that has no room gives way to its mark.
                let note = match kind {
                    ListKind::Findings(longest) if room < longest + NOTE => phrase(mark),
                    _ if room < width_of(text) + width_of(frame.say(item.note)) => phrase(mark),
                    _ => phrase(frame.say(item.note)),
                };
                let room = room.saturating_sub(width_of(&note));
                let is_lit =
                    is_chosen && (frame.has_keyboard || matches!(kind, ListKind::Findings(_)));
                let (note, ink) = (note.as_str(), if is_lit { Ink::Lit } else { ink });
                let kind = Kind::Item { action, key, note };
                frame.add(kind, area, ink, format_args!("{:.room$}", phrase(text)));
            }
            (ListKind::Blanks, _) => frame.add(LOOSE_TILE, area, ink, text),
            (ListKind::Calendar, _) => {
                // A terminal may have no colour.
                let mark = if frame.has_whole_cells { mark } else { "" };
                let day = format_args!("{:>2}{mark:1}", phrase(text));
                frame.add(Kind::Text, area, ink, day);
            }
            (ListKind::Chart, _) => {
                let bar = Area::new((area.right() - 2, area.y), 2, BAR_ROWS);
                let (part, whole) = (item.height, 100);
                frame.add(Kind::Bar { part, whole }, bar, ink, "");
                let (x, y) = (bar.right(), bar.bottom());
                frame.line((x, y), Align::Right, Ink::Plain, text);
                frame.line((x, y + 1), Align::Right, ink, mark);
            }
            _ => {
                let word = format_args!("{text}{mark}");
                frame.put(Kind::Text, (area, Align::Left), ink, &word);
            }
        }
    }

    fn tags(&mut self, list: List<'_>) {
        let mut width = 0;
        (list.items)(&mut |_, item| width += width_of(self.frame.say(item.text)) + 2);
        if self.extent.grid.is_some() {
            self.gap();
        }
        let is_centred = self.is_centred && width < self.pane.area.width;
        let left = is_centred.then(|| self.pane.centre(width));
        self.pane.indent(left.unwrap_or(0));
        (list.items)(&mut |_, item| self.piece(item.ink, self.frame.say(item.text), 2));
    }
}
