//! On the smallest screens, each page shows all that it says, in every language.

use std::collections::BTreeSet;

use wordhoard_core::{
    alphabet::Language,
    boggle::Solver,
    dictionary::Sorted,
    goblin::WordSource,
    messages::Message,
    pages::{Action, ListKind, Node, Pages},
    play::{MemoryJournal, Wordhoard},
    screen::{Area, Kind, Point, Screen, Surface, Widget, wrap},
};

use super::with_words;
use crate::common::{Graded, words, words_to_find};

/// Lines that open a page, and the keys that then lead on from it. A star finds a tenth of the words.
type Tour = &'static [(&'static str, &'static str)];

/// A new page is a line here.
#[rustfmt::skip]
const TOUR: Tour = &[
    ("", ""),
    ("rules", ""),
    ("nonsense", ""),
    ("boggle seed 4294967295 rival 10 vocabulary clean", "\n\x05ym\x1b\t\x1b"),
    ("boggle pers/late/sind", "\npert\npert\npe\nlid\nplat\n??\t\t\x1b\n\x05ys"),
    ("boggle seed 1 size 6x6 untimed", "?\x05y"),
    ("daily", "\n?\t\t\x1b\n**\x05\x1b\x05y"),
    ("daily 2026-09-30", "**********"),
    ("goblin 6 14", "?ee1zqxjkwvfybghmpducilontrsa"),
    ("goblin 4 25 fair seed 1", "z\x1b\x1b"),
    ("goblin 4 25 fair seed 1", "eaoiutnsrlhdcmpbgyfwkv"),
    ("together Ann Bartholomew handicap board pers/late/sind", "\npert\n\x05y\npert\nlate\n\x05y"),
    ("table", ""),
    ("player Bartholomew", ""),
    ("player", "n\x1br\x1bd\x1b"),
    ("together", " ↓ v"),
    ("player -", ""),
    ("stats", ""),
    ("settings", "↓←←←↓→→→→↓↓←←←↓"),
    ("", ""),
];

/// On a list of one word.
const LESSON: Tour = &[
    ("", ""),
    ("practice", "\nhord\n\nhoard\nhoard\n"),
    ("stats", ""),
];

#[test]
fn nothing_is_cut_off_or_overlaps() {
    let panel = Surface::new(40, 20, (8, 12));
    let mut terminal = Surface::new(40, 20, (1, 2));
    (
        terminal.has_keyboard,
        terminal.has_whole_cells,
        terminal.can_quit,
    ) = (true, true, true);
    let lesson = Sorted::build(words(&["hoard"]).leak());
    let mut faults = BTreeSet::new();
    for &language in Language::ALL {
        for surface in [panel, terminal] {
            with_twins(Graded::built_in(), language, |games| {
                walk(TOUR, surface, games, &mut faults)
            });
            with_twins(&lesson, language, |games| {
                walk(LESSON, surface, games, &mut faults)
            });
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

/// One game is laid out, and its twin tells what there was to show.
type Twins<'t, 'g, 'h> = (&'t mut Wordhoard<'g>, &'t mut Wordhoard<'h>);

fn with_twins(
    words: &(impl WordSource + Solver),
    language: Language,
    test: impl FnOnce(Twins<'_, '_, '_>),
) {
    with_words(words, language, &mut MemoryJournal::new(), |game| {
        with_words(words, language, &mut MemoryJournal::new(), |twin| {
            test((game, twin))
        })
    });
}

fn walk(
    tour: Tour,
    surface: Surface,
    (game, twin): Twins<'_, '_, '_>,
    faults: &mut BTreeSet<String>,
) {
    let (mut screen, mut pages, mut now) = (Screen::new(), Pages::new(), 0);
    screen.resize(game, surface);
    (pages.abilities.can_quit, pages.abilities.can_type) = (surface.can_quit, surface.has_keyboard);
    let device = if surface.has_keyboard {
        "terminal"
    } else {
        "panel"
    };
    for (line, keys) in tour {
        screen.open(game, line);
        pages.open(twin, line);
        for key in [None].into_iter().chain(keys.chars().map(Some)) {
            // Keys that come just after a match's end are dropped.
            for _ in 0..2 {
                now += 1_000;
                screen.tick(game, now);
                pages.tick(twin, now);
            }
            if key == Some('*') {
                let (all, found) = (words_to_find(game), game.daily().unwrap().found as usize);
                for word in all.iter().skip(found).take(all.len().div_ceil(10)) {
                    assert!(
                        game.play(word.as_bytes()).is_ok() && twin.play(word.as_bytes()).is_ok()
                    );
                }
            } else if let Some(action) = key.map(action_of) {
                screen.act(game, action, now);
                pages.act(twin, action, now);
            }
            // On the panel, a word that is half typed takes the place of the last remark.
            if key.is_some_and(char::is_alphabetic)
                && game.boggle().is_some()
                && game.winner().is_none()
            {
                continue;
            }
            let mut report = |fault| _ = faults.insert(format!("{device}, {line}: {fault}"));
            let texts = texts_of(&mut pages, twin);
            let shown = read_through(&mut screen, game, now, &mut report);
            for text in texts.iter().filter(|text| !shown.contains(&unspaced(text))) {
                report(format!("'{text}' is not shown whole"));
            }
        }
    }
}

fn action_of(key: char) -> Action {
    match key {
        '\n' => Action::Enter,
        '\t' => Action::Tab,
        '\x1b' => Action::Escape,
        '\x05' => Action::Finish,
        '↓' => Action::Down,
        '←' => Action::Left,
        '→' => Action::Right,
        _ => Action::Type(key),
    }
}

/// All the page's text, as it is scrolled down and back.
fn read_through(
    screen: &mut Screen,
    game: &mut Wordhoard<'_>,
    now: u32,
    report: &mut dyn FnMut(String),
) -> String {
    let (mut shown, mut track) = (String::new(), None);
    let mut look = |screen: &mut Screen, game: &mut Wordhoard<'_>| {
        let mut drawn: Vec<(Area, String)> = Vec::new();
        screen.draw(game, &mut |widget| {
            let (area, text) = (widget.area, widget.text);
            if !fits(widget) {
                report(format!("'{text}' is too long for its place"));
            }
            for (_, other) in drawn.iter().filter(|(other, _)| overlap(area, *other)) {
                report(format!("'{text}' overlaps '{other}'"));
            }
            drawn.push((area, text.into()));
            shown += &unspaced(text);
            match widget.kind {
                Kind::Item { note, .. } => shown += &unspaced(note),
                Kind::Scrollbar { whole, .. } => track = Some((area.middle(), whole as usize)),
                _ => {}
            }
        });
        track
    };
    let Some((start, hidden)) = look(screen, game) else {
        return shown;
    };
    let drag = |rows| {
        Action::Drag(Point {
            y: start.y + Point::PER_CELL * rows,
            ..start
        })
    };
    let moves = match (game.boggle(), game.winner(), game.together()) {
        // A press would close what stands beside the board.
        (Some(_), None, _) => [vec![Action::Down; hidden], vec![Action::First]].concat(),
        // Only the board's words scroll.
        (Some(_), _, None) => Vec::new(),
        _ => {
            let drags = (0..=2 * hidden).rev().map(drag);
            Vec::from_iter(
                [Action::Press(start)]
                    .into_iter()
                    .chain(drags)
                    .chain([Action::Release]),
            )
        }
    };
    for action in moves {
        screen.act(game, action, now);
        look(screen, game);
    }
    shown
}

fn fits(
    Widget {
        kind, area, text, ..
    }: Widget<'_>,
) -> bool {
    let width = |text: &str| text.chars().count();
    match kind {
        Kind::Goblin(_) | Kind::Stuff(_) => true,
        // The panel sets three lines closer together in a low bubble.
        Kind::Speech => wrap(text, area.width - 4).count() <= (area.height - 2).max(3),
        Kind::Button { key: "", .. } => width(text) <= area.width,
        Kind::Button { key, .. } => width(key) + 1 + width(text) <= area.width,
        Kind::Item { key, note: "", .. } => 4 * key.len() + width(text) <= area.width,
        Kind::Item { key, note, .. } => 4 * key.len() + width(text) + width(note) < area.width,
        _ => width(text) <= area.width,
    }
}

fn overlap(one: Area, other: Area) -> bool {
    one.x < other.right()
        && other.x < one.right()
        && one.y < other.bottom()
        && other.y < one.bottom()
}

/// But for a code or a link, which a caption has only if there is room, and what has a mark to
/// stand for it.
fn texts_of(pages: &mut Pages, game: &mut Wordhoard<'_>) -> Vec<String> {
    let (mut texts, language, mut has_dialog) = (Vec::new(), game.messages(), false);
    let mut add = |all: &[Message<'_>]| {
        texts.extend(all.iter().map(|it| it.in_language(language).to_string()))
    };
    pages.describe(game, &mut |node| match node {
        _ if has_dialog => {}
        Node::Dialog(question, [yes, no]) => {
            has_dialog = true;
            add(&[question, Message::Button(yes), Message::Button(no)])
        }
        Node::Title(name, value) | Node::Fact(name, value) | Node::Meter(_, name, value, _) => {
            add(&[name, value])
        }
        Node::Heading(text)
        | Node::Paragraph(_, text)
        | Node::Notice(_, text)
        | Node::Cheer(text)
        | Node::Spelling(_, text, ..)
        | Node::Field(text, _)
        | Node::Goblin(_, text, _) => add(&[text]),
        Node::Choice(choice) => add(&[choice.name, choice.value]),
        Node::List(list) if matches!(list.kind, ListKind::Menu | ListKind::Shortcuts) => {
            (list.items)(&mut |_, item| add(&[item.text, item.note]))
        }
        Node::Button(button) => add(&[Message::Button(button)]),
        _ => {}
    });
    if language != Language::English {
        texts
            .iter()
            .for_each(|text| super::assert_in_no_english(text));
    }
    texts
}

fn unspaced(text: &str) -> String {
    text.split_whitespace().collect()
}
