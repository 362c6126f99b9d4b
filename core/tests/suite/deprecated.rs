//! Released names still lead to the game.

#![expect(deprecated)]

use wordhoard_core::{
    console::{Arcade, BoggleOptions, Console, GoblinOptions, Setup},
    goblin::{GoblinError, Hint},
    play::{Clue, MemoryJournal},
};

use crate::common::{Graded, player::Player, with_pool};

#[test]
fn a_setup_and_an_arcade_make_every_console() {
    let (_, _): (Option<Hint>, Option<Clue<'_>>) = (None, None);
    let (words, mut arcade) = (Graded::built_in(), Arcade::new(MemoryJournal::new()));
    with_pool(1 << 14, |pool| {
        let (setup, mut goblin) = (Setup::new(words, words, pool, 1), GoblinOptions::default());
        let greeting = |console| Player::new(console).greet();
        assert!(greeting(Console::goblin(setup, goblin).unwrap()).contains("Guess a letter"));
        goblin.guesses = Some(0);
        assert_eq!(
            Console::goblin(setup, goblin).err(),
            Some(GoblinError::NoGuesses)
        );
        let boggle = Console::boggle(setup, BoggleOptions::default(), "").unwrap();
        assert!(greeting(boggle).contains("Words to find"));
        assert!(
            Console::play(setup, &mut arcade, None, "")
                .unwrap()
                .is_full_screen()
        );
    });
}
