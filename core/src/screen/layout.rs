//! Puts any page's nodes in cells.

use core::{fmt::Display, mem, ops::Range};

use super::{
    frame::{Frame, LOOSE_TILE, Legend, Place},
    grid::Grid,
    pane::Pane,
    surface::Area,
    widget::{Align, Kind},
    wrap::{WIDEST, for_each_line},
};
use crate::{
    action::{Action, Button},
    messages::{Message, Said},
    pages::{Ink, Node},
    text::{Phrase, phrase, width_of},
};

/// A menu, a choice or a field is no wider, and nor is the narrowest surface.
pub(super) const NARROW: usize = 40;
/// A fact's name, or a meter's name and figure.
pub(super) const NAME: usize = 14;

/// What a page gives up so as not to scroll.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fit {
    Roomy,
    /// Its margin, and the rows between a menu's items.
    Snug,
    /// All its empty rows.
    Tight,
    /// Its ornaments too.
    Bare,
}

/// How a page turned out.
#[derive(Clone, Copy, Default)]
pub(super) struct Extent {
    /// The rows that scroll, and how many of them are in view.
    pub(super) rows: usize,
    pub(super) in_view: usize,
    /// The first row of what the arrow keys are on, and its height.
    pub(super) chosen: Option<Place>,
    pub(super) grid: Option<Grid>,
    pub(super) lacks_room: bool,
}

pub(super) struct Layout<'f, 'p> {
    pub(super) frame: Frame<'f, 'p>,
    pub(super) fit: Fit,
    pub(super) pane: Pane,
    pub(super) extent: Extent,
    /// The first row in view, and the empty ones above a page that does not fill the surface.
    scroll: (usize, usize),
    pub(super) is_centred: bool,
    /// Whether the meters have begun, which stay above whatever scrolls.
    has_meters: bool,
    /// Whether a dialog has taken the place of the rest.
    has_dialog: bool,
    /// What the title or the caption had no room for. It goes first among what scrolls.
    overflow: Option<(Ink, Phrase)>,
    legends: heapless::Vec<Legend, 8>,
}

impl<'f, 'p> Layout<'f, 'p> {
    pub(super) fn new(frame: Frame<'f, 'p>, fit: Fit, scroll: (usize, usize)) -> Self {
        let width = (frame.right() - frame.margin()).min(WIDEST);
        let y = 1 + usize::from(fit == Fit::Roomy);
        let mut layout = Self {
            pane: Pane::new(Area::new((0, 0), 0, 0), 0),
            frame,
            fit,
            extent: Extent::default(),
            scroll,
            is_centred: false,
            has_meters: false,
            has_dialog: false,
            overflow: None,
            legends: heapless::Vec::new(),
        };
        layout.scroll_in_column(width, y..layout.frame.footer());
        layout
    }

    pub(super) fn add(&mut self, node: Node<'_>) {
        if self.has_dialog {
            return;
        } else if mem::replace(&mut self.has_meters, matches!(node, Node::Meter(..)))
            && !self.has_meters
        {
            let (mut rest, taken) = (self.pane.area, self.pane.row + 1);
            (rest.y, rest.height) = (rest.y + taken, rest.height.saturating_sub(taken));
            self.scroll_in(rest);
        }
        let is_fixed = matches!(node, Node::Board(_) | Node::Aside | Node::Meter(..));
        if !is_fixed
            && !self.is_in_caption()
            && let Some((ink, text)) = self.overflow.take()
        {
            self.paragraph(Kind::Text, ink, &text);
        }
        self.is_centred |= matches!(
            (&node, self.extent.grid),
            (Node::Paragraph(Ink::Faint, _), None)
        );
        let language = self.frame.language;
        let say = |message| Message::in_language(message, language);
        match node {
            Node::Title(name, detail) => {
                let fits = width_of(say(name)) + width_of(say(detail))
                    < self.frame.right() - self.frame.margin();
                self.frame
                    .title(name, if fits { detail } else { Message::Nothing });
                self.overflow = (!fits).then(|| (Ink::Plain, phrase(say(detail))));
            }
            Node::Logo => self.logo(),
            Node::Dialog(question, answers) => {
                (self.has_dialog, self.is_centred) = (true, true);
                self.pane.rows(self.pane.area.height.min(16) / 3);
                self.paragraph(Kind::Text, Ink::Strong, &say(question));
                for (key, button) in ["Y", "Esc"].into_iter().zip(answers) {
                    self.offer(key, button);
                }
            }
            Node::Heading(text) => {
                self.gap();
                self.paragraph(Kind::Text, Ink::Accent, &say(text));
            }
            Node::Cheer(text) => {
                self.paragraph(Kind::Text, Ink::LitGood, &format_args!(" {} ", say(text)))
            }
            Node::Notice(ink, text)
                if self.is_in_caption() && self.lines_of(&say(text)) > self.rows_left().max(1) =>
            {
                self.overflow = Some((ink, phrase(say(text))))
            }
            Node::Paragraph(ink, text) | Node::Notice(ink, text) if ink.is_lit() => {
                self.paragraph(Kind::Text, ink, &format_args!(" {} ", say(text)))
            }
            Node::Paragraph(ink, text) | Node::Notice(ink, text) => {
                self.paragraph(Kind::Text, ink, &say(text))
            }
            Node::Code(text) if self.extent.grid.is_none() => {
                self.gap();
                self.paragraph(Kind::Text, Ink::Plain, &say(text));
            }
            Node::Code(text) => {
                if self.lines_of(&say(text)) <= self.rows_left() {
                    self.paragraph(Kind::Text, Ink::Faint, &say(text));
                }
            }
            Node::Link(text, address) => {
                self.paragraph(Kind::Link { address }, Ink::Link, &say(text))
            }
            Node::Fact(name, value) => {
                let (name, value) = (say(name), say(value));
                self.pane.end_row();
                self.piece(Ink::Plain, name, NAME.saturating_sub(width_of(name)).max(1));
                self.piece(Ink::Strong, value, 0);
            }
            Node::Meter(ink, name, figure, share) => self.meter(ink, say(name), say(figure), share),
            Node::Board(tiles) => match Grid::new(self.frame.surface, &tiles) {
                Some(grid) => {
                    grid.draw(&mut self.frame, &tiles);
                    (self.pane, self.extent.grid) = (Pane::new(grid.caption, 0), Some(grid));
                }
                None => self.extent.lacks_room = true,
            },
            Node::Draft(traced, astray) => {
                let if_typed = |mark| if self.frame.has_keyboard { mark } else { "" };
                let (prompt, cursor) = (if_typed("> "), if_typed("_"));
                self.piece(Ink::Accent, prompt, 0);
                self.piece(Ink::Strong, say(traced), 0);
                self.piece(Ink::Bad, say(astray), 0);
                self.piece(Ink::Faint, cursor, 0);
            }
            Node::Aside => {
                let area = self.extent.grid.map_or(self.pane.area, |grid| grid.aside);
                self.pane = Pane::new(area, 0);
            }
            Node::Goblin(mood, speech, taken) => self.goblin(mood, say(speech), taken),
            Node::Stuff(_) if self.fit == Fit::Bare => {}
            Node::Stuff(things) => {
                if let Some(row) = self.pane.block((4 * things.len()).saturating_sub(1), 1) {
                    self.stuff(row, Ink::Accent, things);
                }
            }
            Node::Spelling(ink, label, word, marked) => {
                self.labelled(say(label), ink, word);
                if !marked.is_empty() {
                    let left = self.column_of(word) + width_of(&word[..marked.start]);
                    self.pane.indent(left);
                    (word[marked].chars()).for_each(|_| self.piece(ink, '^', 0));
                }
            }
            Node::Speech(..) => {}
            Node::Choice(choice) => self.choice(choice),
            // A finger's keys need the room.
            Node::Field(question, text) if self.fit == Fit::Bare && !self.frame.has_keyboard => {
                self.labelled(say(question), Ink::Accent, text);
                self.piece(Ink::Faint, '_', 0);
            }
            Node::Field(question, text) => {
                self.is_centred = true;
                self.paragraph(Kind::Text, Ink::Strong, &say(question));
                self.gap();
                let width = (width_of(text) + 4).max(28);
                if width > self.pane.area.width {
                    self.paragraph(Kind::Text, Ink::Accent, &text);
                } else if let Some(area) = self.pane.block(width, 3) {
                    self.frame.add(LOOSE_TILE, area, Ink::Accent, text);
                }
            }
            Node::List(list) => self.list(list),
            Node::Editor(_) | Node::Row(_) | Node::Qr(_) => {}
            // They make way for a tapped word's own.
            Node::Button(
                Button::Hint | Button::WordsLeft | Button::Rotate | Button::ShareSoFar,
            ) if self.offers(Button::Submit) => {}
            Node::Button(button) => self.offer(button.key().map_or("", |key| key.1), button),
        }
    }

    /// A word after its label, on a row of their own.
    fn labelled(&mut self, label: Said<'_>, ink: Ink, word: &str) {
        self.is_centred = true;
        self.pane.indent(self.column_of(word) - NAME);
        self.piece(
            Ink::Plain,
            label,
            NAME.saturating_sub(width_of(label)).max(1),
        );
        self.piece(ink, word, 0);
    }

    /// Where such a word starts. All but the longest line up.
    fn column_of(&self, word: &str) -> usize {
        NAME + self.pane.centre(NAME + width_of(word).max(NAME + 4))
    }

    fn offer(&mut self, key: &'static str, button: Button) {
        let _ = (self.legends).push((key, Message::Button(button), Action::Button(button)));
    }

    /// Adds to the footer what only a keyboard needs.
    pub(super) fn name_key(&mut self, legend: Legend) {
        if self.frame.has_keyboard {
            let _ = self.legends.push(legend);
        }
    }

    fn offers(&self, button: Button) -> bool {
        (self.legends.iter()).any(|legend| legend.2 == Action::Button(button))
    }

    fn is_in_caption(&self) -> bool {
        (self.extent.grid).is_some_and(|grid| grid.caption == self.pane.area)
    }

    fn lines_of(&self, text: &dyn Display) -> usize {
        for_each_line(text, self.pane.area.width, &mut |_| {})
    }

    fn rows_left(&mut self) -> usize {
        self.pane.area.height.saturating_sub(self.pane.rows(0))
    }

    /// Adds the scrollbar and the footer.
    pub(super) fn finish(mut self) -> Extent {
        let (rows, area) = (self.pane.rows(0), self.pane.area);
        let hidden = rows.saturating_sub(area.height) as u32;
        if hidden > 0 {
            let (part, whole) = (hidden.min(self.scroll.0 as u32), hidden);
            let scrollbar = Kind::Scrollbar { part, whole };
            let track = Area::new((area.right(), area.y), 1, area.height);
            self.frame.add(scrollbar, track, Ink::Accent, "");
        }
        let is_round = self.offers(Button::Pause);
        let moves: &[Legend] = match (self.frame.has_keyboard, self.extent.chosen, hidden) {
            (true, Some(_), _) => &[("↑↓", Message::MoveChoice, Action::Down)],
            _ if is_round || hidden == 0 => &[],
            (true, ..) => &[("↑↓", Message::Scroll, Action::PageDown)],
            (false, ..) => &[
                ("", Message::Up, Action::PageUp),
                ("", Message::Down, Action::PageDown),
            ],
        };
        let _ = self.legends.extend_from_slice(moves);
        self.frame.footer_buttons(&self.legends);
        Extent {
            rows,
            in_view: area.height,
            ..self.extent
        }
    }

    /// Leaves an empty row, unless it would be the first.
    pub(super) fn gap(&mut self) {
        let is_wanted = self.pane.rows(0) > 0 && self.fit < Fit::Tight;
        self.pane.rows(is_wanted.into());
    }

    /// Text that is broken only if it is longer than a row, with `gap` columns after it.
    pub(super) fn piece(&mut self, ink: Ink, text: impl Display, gap: usize) {
        if width_of(&text) > self.pane.area.width {
            self.paragraph(Kind::Text, ink, &text);
        } else if let Some(area) = self.pane.piece(width_of(&text), gap) {
            self.frame.put(Kind::Text, (area, Align::Left), ink, &text);
        }
    }

    pub(super) fn paragraph(&mut self, kind: Kind<'_>, ink: Ink, text: &dyn Display) {
        // The page has a button for the rest of a long meaning.
        let is_cut = self.is_in_caption() && self.lines_of(text) > self.rows_left();
        for_each_line(text, self.pane.area.width, &mut |line| {
            let line = if is_cut && self.rows_left() == 1 && self.pane.row > 0 {
                "..."
            } else {
                line
            };
            let (width, row) = (line.chars().count(), self.pane.rows(1));
            let (x, align) = match self.is_centred {
                true => (self.pane.centre(width), Align::Centre),
                false => (0, Align::Left),
            };
            if let Some(area) = self.pane.view((x, row), width, 1) {
                self.frame.put(kind, (area, align), ink, &line);
            }
        });
    }

    /// The last column is kept for a scrollbar.
    fn scroll_in(&mut self, mut area: Area) {
        area.width -= 1;
        self.pane = Pane::new(area, self.scroll.0);
    }

    pub(super) fn scroll_in_column(&mut self, width: usize, rows: Range<usize>) {
        let (width, y) = (width.min(self.frame.columns), rows.start + self.scroll.1);
        let (x, height) = (self.frame.centre(width), rows.end.saturating_sub(y));
        self.scroll_in(Area::new((x, y), width, height));
    }
}
