//! What holds for every page, whatever the player has done.

use proptest::{collection::vec, prelude::*, sample::select};
use wordhoard_core::{
    alphabet::Alphabet,
    dictionary::Sorted,
    pages::{
        Action,
        Button::{self, *},
        Node, Pages,
    },
    play::{Kit, MemoryJournal, Wordhoard},
    screen::{Point, Surface},
    word::Word,
};

use crate::{
    common::{Graded, page::text_of, seeded, shelf::SharedShelf, with_pool},
    household::with_week,
    pointer::Finger,
};

#[rustfmt::skip]
const BUTTONS: [Button; 37] = [
    Hint, WordsLeft, Rotate, Pause, Resume, End, GiveUp, Abandon, Cancel, Ready, Again, GoOn, Share,
    NewPlayer, Handicap, Start, Done, Erase, NextDay, Back, Leave, Home, Quit, Button::Copy,
    Export, Import, Submit, Clear, ShareSoFar, Meaning, AllWords, DayBefore, Cover,
    SayAgain, Rename, Delete, NewBoard,
];

#[rustfmt::skip]
const LINES: [&str; 17] = [
    "", "dance", "stats", "settings", "rules", "players", "together", "together Ann Bo time 5",
    "daily", "daily 2027-03-01", "boggle", "boggle 2x6 time 3", "goblin", "goblin 4 1 debug",
    "practice", "challenge", "table",
];

#[rustfmt::skip]
const KEYS: [Action; 17] = {
    use Action::*;
    [
        Enter, Enter, Backspace, EraseAll, Tab, Escape, Finish, Pause, Up, Down, Left, Right,
        PageUp, PageDown, First, Last, Release,
    ]
};

/// Each with the pause after it.
fn actions() -> impl Strategy<Value = Vec<(Action, u32)>> {
    let glyph = || prop_oneof![9 => select(Vec::from_iter("abcehilmnoprstvy ?/27".chars())), 1 => any::<char>()];
    let point = || (0..1400_usize, 0..500_usize).prop_map(|(x, y)| Point { x, y });
    let action = prop_oneof![
        6 => glyph().prop_map(Action::Type),
        1 => glyph().prop_map(Action::Paste),
        6 => select(&KEYS[..]),
        6 => select(&BUTTONS[..]).prop_map(Action::Button),
        2 => (0..12_usize).prop_map(Action::Pick),
        1 => (0..7_usize, 0..11_usize).prop_map(|(row, option)| Action::Choose(row, option)),
        1 => prop::option::of(0..20_usize).prop_map(Action::Touch),
        1 => (0..20_usize).prop_map(Action::Slide),
        2 => point().prop_map(Action::Press),
        1 => point().prop_map(Action::Drag),
    ];
    vec((action, 0..1500_u32), 0..60)
}

/// With a history, and on a short list if the line needs one.
fn with_game_for(line: &str, has_shelf: bool, test: impl FnOnce(&mut Wordhoard<'_>)) {
    let play = |kit: Kit<'_>| {
        let (mut journal, mut shelf) = (MemoryJournal::new(), SharedShelf::default());
        let mut game = Wordhoard::new(kit, 1);
        game.keep_history_in(&mut journal);
        if has_shelf {
            game.keep_match_on(&mut shelf);
        }
        test(&mut game);
    };
    match line {
        "practice" => with_week(play),
        _ => with_pool(1 << 14, |pool| {
            play(Kit::new(Graded::built_in(), Graded::built_in(), pool))
        }),
    }
}

/// Checks the order of the page's nodes, and gives actions that it does not offer.
fn not_offered(pages: &mut Pages, game: &mut Wordhoard<'_>) -> Vec<Action> {
    let (mut buttons, mut is_first) = (Vec::new(), true);
    let mut answers = Vec::new();
    let (mut items, mut choices, mut cells) = (0, Vec::new(), 0);
    pages.describe(game, &mut |node| {
        assert_eq!(
            matches!(node, Node::Title(..) | Node::Logo),
            std::mem::take(&mut is_first)
        );
        assert!(buttons.is_empty() || matches!(node, Node::Button(_)));
        match node {
            Node::Button(button) => buttons.push(button),
            Node::Dialog(_, both) => answers.extend(both),
            Node::List(list) => items += list.len,
            Node::Choice(choice) => choices.push(choice.options.len()),
            Node::Board(tiles) => cells = tiles.size.cells(),
            _ => {}
        }
    });
    assert_eq!(is_first, !pages.is_open());
    assert!(answers.is_empty() || buttons.is_empty());
    buttons.extend(answers);
    let absent = BUTTONS
        .into_iter()
        .filter(|button| !buttons.contains(button));
    let mut actions = Vec::from_iter(absent.map(Action::Button));
    for past in [0, 256, usize::MAX / 2] {
        actions.extend([
            Action::Pick(items + choices.len() + past),
            Action::Choose(choices.len() + past, 0),
            Action::Touch(Some(cells + past)),
            Action::Slide(cells + past),
        ]);
        actions.extend(
            choices
                .iter()
                .enumerate()
                .map(|(row, len)| Action::Choose(row, len + past)),
        );
    }
    actions
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_page_is_in_order_and_takes_only_what_it_offers(
        line in select(&LINES[..]),
        (has_shelf, can_quit, can_type, has_files) in any::<(bool, bool, bool, bool)>(),
        actions in actions(),
    ) {
        with_game_for(line, has_shelf, |game| {
            let (mut pages, mut now) = (Pages::new(), 0);
            let abilities = &mut pages.abilities;
            (abilities.can_quit, abilities.can_type, abilities.has_files) = (can_quit, can_type, has_files);
            pages.open(game, line);
            for (action, pause) in actions {
                pages.tick(game, now);
                let before = text_of(&mut pages, game);
                for stray in not_offered(&mut pages, game) {
                    pages.act(game, stray, now);
                }
                assert_eq!(text_of(&mut pages, game), before);
                pages.act(game, action, now);
                now += pause;
            }
        });
    }

    #[test]
    fn no_actions_make_widgets_overlap_or_leave_the_surface(
        line in select(&LINES[..]),
        (columns, rows) in prop_oneof![Just((40, 20)), Just((80, 24)), (0..120_usize, 0..50_usize)],
        (has_shelf, is_terminal) in any::<(bool, bool)>(),
        actions in actions(),
    ) {
        with_game_for(line, has_shelf, |game| {
            let mut finger = Finger::new(game, surface(columns, rows, is_terminal), line);
            for (action, pause) in actions {
                finger.act(action);
                finger.look();
                finger.wait(pause);
            }
        });
    }
}

fn surface(columns: usize, rows: usize, is_terminal: bool) -> Surface {
    let mut surface = Surface::new(columns, rows, if is_terminal { (1, 2) } else { (8, 12) });
    (
        surface.has_keyboard,
        surface.has_whole_cells,
        surface.can_quit,
    ) = (is_terminal, is_terminal, is_terminal);
    surface
}

#[test]
fn the_goblins_page_has_room_for_all_of_32_letters() {
    let letters = Vec::from_iter('а'..='я');
    let alphabet = Alphabet::new(
        letters
            .iter()
            .map(|&c| [c, c.to_uppercase().next().unwrap()]),
    )
    .unwrap();
    let spelled = Vec::from_iter(alphabet.spell("эюя".as_bytes()));
    let mut list = [Word::new(&spelled).unwrap()];
    let list = Sorted::build(&mut list);
    for surface in [
        surface(40, 20, true),
        surface(80, 24, true),
        surface(40, 20, false),
    ] {
        with_pool(1024, |pool| {
            let mut kit = Kit::new(&list, &list, pool);
            kit.alphabet = &alphabet;
            let mut game = Wordhoard::new(kit, 1);
            let mut finger = Finger::new(&mut game, surface, "goblin 3 40");
            letters
                .iter()
                .for_each(|letter| finger.tap(&letter.to_string()));
            finger.sees("×а 1");
            finger.act(Action::Last);
            finger.sees("я 1");
            finger.sees("wrong guesses: 29.");
        });
    }
}

#[test]
fn esc_leaves_the_goblin_on_the_shelf_and_home_offers_him_again() {
    with_game_for("", true, |game| {
        let mut finger = Finger::new(game, surface(40, 20, true), "goblin");
        finger.act(Action::Type('z'));
        finger.act(Action::Escape);
        finger.tap("continue");
        finger.sees("9 wrong guesses left");
    });
}
