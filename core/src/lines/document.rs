//! Prints the nodes of a page that is only to be read.

use super::{
    columns::LINE_WIDTH,
    output::{Output, Style},
};
use crate::{
    alphabet::Language,
    date::Date,
    history::Career,
    messages::Message,
    pages::{Ink, List, ListKind, Node, career, explain},
    play::Wordhoard,
    screen::for_each_line,
    text::{phrase, width_of},
    word::Word,
};

/// The column at which a fact's value starts.
const VALUE: usize = 14;
/// The characters in the longest bar of a chart.
const BAR: u32 = 30;

/// Gives `sink` a player's statistics, as lines of plain text. The streak needs `today`.
pub fn write_statistics(
    whose: &mut Career<'_>,
    today: Option<Date>,
    language: Language,
    sink: &mut dyn FnMut(&[u8]),
) {
    let out = &mut Output {
        sink,
        tell: &mut |_| {},
        echo: false,
        colour: false,
        language,
    };
    career(whose, today, &mut document(out));
}

/// Takes a page's nodes.
pub(super) fn document<'d>(out: &'d mut Output<'_>) -> impl FnMut(Node<'_>) {
    move |node| match node {
        Node::Title(_, Message::Nothing) => {}
        Node::Title(_, whose) => fact(Message::Player, whose, out),
        Node::Heading(text) => {
            out.put("\n");
            out.say(Message::Heading(&text));
        }
        Node::Paragraph(Ink::Faint, text) => {
            out.put("  ");
            out.say_in(Style::Faint, text);
        }
        Node::Paragraph(_, text) | Node::Notice(_, text) => paragraph(text, out),
        Node::Fact(name, value) => fact(name, value, out),
        Node::Spelling(_, label, word, marked) => {
            fact(label, Message::Text(&word), out);
            if !marked.is_empty() {
                out.repeat(" ", VALUE + width_of(&word[..marked.start]));
                out.repeat("^", width_of(&word[marked]));
                out.put("\n");
            }
        }
        Node::List(list) => items(list, out),
        _ => {}
    }
}

/// Says what a word means, if that is known.
pub(super) fn define(game: &Wordhoard<'_>, word: Word<'_>, out: &mut Output<'_>) {
    explain(game.kit(), word, Ink::Faint, &mut document(out));
}

pub(super) fn paragraph(text: Message<'_>, out: &mut Output<'_>) {
    let text = text.in_language(out.language);
    for_each_line(text, LINE_WIDTH, &mut |line| writeln!(out, "{line}"));
}

fn fact(name: Message<'_>, value: Message<'_>, out: &mut Output<'_>) {
    let width = width_of(name.in_language(out.language));
    out.prompt(name);
    out.repeat(" ", VALUE.saturating_sub(width).max(1));
    out.say(value);
}

fn items(list: List<'_>, out: &mut Output<'_>) {
    if list.kind == ListKind::Calendar {
        out.put("\n");
        out.say(Message::RecentDays);
    }
    (list.items)(&mut |place, item| {
        let [text, note] = [item.text, item.note].map(|it| phrase(it.in_language(out.language)));
        let is_last = place + 1 == list.len;
        match list.kind {
            ListKind::Calendar => write!(out, "{text:>3}{:1}", item.mark),
            ListKind::Chart => {
                let bar = (item.height * BAR).div_ceil(100) as usize;
                write!(out, "{text:>5} {note:4} |{:#<bar$}", "");
            }
            _ => write!(out, "{text}{}", if is_last { "" } else { ", " }),
        }
        let ends_week = list.kind == ListKind::Calendar && place % 7 == 6;
        if is_last || ends_week || list.kind == ListKind::Chart {
            out.put("\n");
        }
    });
}
