//! Players and their matches, across cuts of the power.

use std::collections::BTreeMap;

use wordhoard_core::{
    flash::FlashShelf,
    play::{Name, Shelf},
    random::Random,
};

use super::{
    GOLDEN,
    chip::{Flash, SECTOR},
    life::{say, with_game},
};

fn shelf_in(flash: &Flash) -> FlashShelf<Flash> {
    flash.0.borrow_mut().cut = usize::MAX;
    FlashShelf::open(flash.clone())
}

#[test]
fn a_cut_leaves_each_text_as_it_was_or_as_it_was_to_be() {
    let names =
        ["", "Ann", "Bo", "Cy", "Di", "Ed", &"🐉".repeat(24)].map(|name| name.parse::<Name>().ok());
    let (flash, mut random, mut model) = (Flash::erased(8), Random::new(1), BTreeMap::new());
    let mut shelf = shelf_in(&flash);
    for turn in 0..400 {
        // Most players are away for many turns of the ring.
        let who = if turn < 7 {
            turn
        } else {
            random.below(2) as usize
        };
        let text = format!(
            "{turn:0$}\n\n",
            if turn < 7 {
                916
            } else {
                random.below(900) as usize
            }
        );
        let is_cut = turn > 7 && random.below(5) == 0;
        if is_cut {
            let steps = flash.0.borrow().steps;
            flash.0.borrow_mut().cut = steps + random.below(300) as usize;
        }
        shelf.put(names[who].as_ref(), &text);
        if is_cut {
            shelf = shelf_in(&flash);
        }
        if !is_cut || shelf.get(names[who].as_ref()) == text {
            model.insert(who, text);
        }
        for (&who, text) in model.iter().filter(|_| is_cut) {
            assert_eq!(shelf.get(names[who].as_ref()), text, "{turn}");
        }
    }
    let erasures = &flash.0.borrow().erasures;
    assert!(
        erasures.iter().all(|count| (5..25).contains(count)),
        "{erasures:?}"
    );
}

#[test]
fn a_shelf_keeps_the_matches_that_fit() {
    let (flash, long) = (Flash::erased(8), "x".repeat(1000));
    for text in [format!("new\n\nold\n\n{long}\n\n"), format!("{long}\n\n")] {
        shelf_in(&flash).put(None, &text);
        assert_eq!(shelf_in(&flash).get(None), "new\n\nold\n\n");
    }
}

#[test]
fn a_released_history_is_renamed_again_and_again_and_remembered() {
    let (newest, older) = GOLDEN.split_at(SECTOR);
    let flash = Flash::holding([newest, &[0xff; 10 * SECTOR], older].concat());
    let ask = |line: &str| with_game(&mut flash.power_on(), |console| say(console, line));
    let (listed, statistics) = (ask("player"), ask("stats"));
    let games = |history: String| history.matches("\"game\"").count();
    let before = games(ask("history"));
    ask("rename Name 0");
    assert_eq!(games(ask("history")), before);
    for number in 1..20 {
        ask(&format!("rename Name {number}"));
        let players = ask("player");
        assert!(
            players.contains(&format!("Playing as Name {number}.")),
            "{players}"
        );
        assert_eq!(players.matches("Name").count(), 2, "{players}");
        // Practised words go with their sectors.
        let (totals, _) = statistics.split_once("Hard words").unwrap();
        assert!(ask("stats").contains(totals.trim_start()), "{number}");
    }
    let question = ask("delete");
    assert!(question.contains("Delete Name 19"), "{question}");
    ask("delete yes");
    assert_eq!(ask("player"), listed);
    let left = ask("stats");
    assert!(left.contains("Boggle        0 games"), "{left}");
}
