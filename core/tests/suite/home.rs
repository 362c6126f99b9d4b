//! `play` in the line view: preferences, the daily board and what is kept.

use wordhoard_core::{
    commands::{Command, Topic},
    play::{Kit, MemoryJournal},
};

use crate::common::{
    Graded,
    player::{MENU, Player, console},
    with_pool,
};

pub(crate) fn at_home(test: impl FnOnce(&mut Player<'_>)) {
    let (words, mut journal) = (Graded::built_in(), MemoryJournal::new());
    with_pool(1 << 14, |pool| {
        let mut console = console(Kit::new(words, words, pool), false, false);
        console.add_play(&mut journal);
        console.start(&Command::Show(Topic::Home), "").unwrap();
        let mut player = Player::new(console);
        assert!(player.greet().contains("Type daily"));
        test(&mut player);
    });
}

/// The words that an ending lists.
fn listed(ending: &str) -> Vec<&str> {
    let (_, words) = ending.split_once("yours:\n").unwrap();
    words
        .split_once("\n\n")
        .unwrap()
        .0
        .split_whitespace()
        .collect()
}

#[test]
fn opponents_follow_the_results() {
    at_home(|player| {
        assert!(player.keys("boggle\n").contains("against level 3"));
        assert!(player.keys("\n").contains("The rival wins."));
        assert!(player.keys("again\n").contains("against level 2"));
        assert!(
            player
                .keys("/quit\nboggle qi/te\nquite quiet quit\n\n")
                .contains("You win!")
        );
        assert!(
            player
                .keys("goblin 10\nz\nq\nj\n")
                .contains("you have 3 wrong")
        );
        let mut reply = player.keys("again\n");
        assert!(reply.contains("you have 4 wrong"));
        while !reply.ends_with(MENU) {
            let hint = player.keys("/hint\n");
            reply = player.keys(format!("{}\n", &hint["Hint: try '".len()..][..1]));
        }
        assert!(
            reply.contains("You win") && player.keys("again\n/quit\n").contains("you have 3 wrong")
        );
        assert_eq!(
            player.keys("stats\n"),
            "
Boggle        2 games, 1 won
Goblin        2 games, 1 won
Daily boards  0 games, 0 cleared
Streak        0 days; best streak 0
Best round    5 points
Longest word  quite
Next rival    level 3

Points in recent rounds, oldest first:
    0 lost |
    5 won  |##############################
wordhoard> "
        );
    });
}

#[test]
fn settings_are_the_defaults_of_a_round() {
    at_home(|player| {
        let wanted = "Settings: size 5x5 untimed vocabulary basic rival 7 letters 6 language en\n";
        assert!(
            player
                .keys("settings size 5x5 untimed vocabulary basic rival 7\n")
                .contains(wanted)
        );
        assert!(
            player.keys("settings seed 1\n").contains("Sorry")
                && player.keys("settings\n").contains(wanted)
        );
        let round = player.keys("boggle\n\n");
        assert!(
            round.contains("Boggle 5x5") && round.contains(" vocabulary basic rival 7\n"),
            "{round}"
        );
    });
}

#[test]
fn a_daily_board_is_resumed_and_keeps_its_words_hidden() {
    let mut all = Vec::new();
    at_home(|player| {
        assert!(player.keys("daily\n").contains("date is not known"));
        all = listed(&player.keys("daily 2027-03-01\n/giveup\n"))
            .into_iter()
            .map(String::from)
            .collect();
        assert!(
            player.keys("daily date 2027-03-01\n").ends_with(MENU),
            "it was given up"
        );
    });
    at_home(|player| {
        let (total, longest) = (all.len(), all.iter().max_by_key(|word| word.len()).unwrap());
        let left = player.keys(format!("daily 2027-03-01\n{}\n\n", all[0]));
        assert!(
            left.contains(&format!(
                "Wordhoard 2027-03-01 Starter [----------] 1/{total} words\n"
            )),
            "{left}"
        );
        assert!(!left.contains(longest));
        assert!(
            player
                .keys(format!("again\n{}\n", all[0]))
                .contains("already found")
        );
        let cleared = player.keys(all[1..].join("\n") + "\n");
        assert!(
            cleared.contains(&format!("[##########] {total}/{total} words\n"))
                && cleared.ends_with(MENU)
        );
        let statistics = player.keys("stats\n");
        assert!(
            statistics.contains("Daily boards  1 game, 1 cleared\nStreak        0 days"),
            "{statistics}"
        );
    });
}
