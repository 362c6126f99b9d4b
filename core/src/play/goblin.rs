//! A game of Goblin, set up from the player's choices.

use super::kit::Kit;
use crate::{
    alphabet::Alphabet,
    commands::GoblinOptions,
    dictionary::Vocabulary,
    goblin::{Ending, Goblin, GoblinError, LetterHint, Reply, Settings, Strategy},
    history::Winner,
    random::scatter,
    word::{Word, WordBuf},
};

/// One game of Goblin.
///
/// ```
/// use wordhoard_core::play::{GoblinMatch, GoblinOptions, Kit, Winner};
/// # use wordhoard_core::{dictionary::Packed, pool::{Pool, ledger_len}};
/// # let words = Packed::open(include_bytes!("../../tests/golden/v1.pack"))?;
/// # let (mut slots, mut ledger) = ([0; 512], [0; ledger_len(512)]);
/// # let pool = Pool::new(&mut slots, &mut ledger);
///
/// let mut game = GoblinMatch::new(&Kit::new(&words, &words, &pool), GoblinOptions::default(), 0)?;
/// while let (None, Some(hint)) = (game.winner(), game.hint()) {
///     game.guess(hint.letter)?;
/// }
/// assert_eq!(game.winner(), Some(Winner::Player));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct GoblinMatch<'a> {
    alphabet: &'a Alphabet,
    pub(super) goblin: Goblin<'a>,
    /// With its seed.
    options: GoblinOptions,
    /// How many words he began with, once he is prepared.
    first_held: usize,
    pub(super) hints: u32,
}

impl<'a> GoblinMatch<'a> {
    /// Sets the game up. `seed` stands in if the options give none.
    pub fn new(kit: &Kit<'a>, options: GoblinOptions, seed: u32) -> Result<Self, GoblinError> {
        let mut game = Self::unprepared(kit, options, seed)?;
        game.prepare();
        Ok(game)
    }

    /// Leaves the pass over his words for later. [`prepare`](Self::prepare) it before a move.
    pub(super) fn unprepared(
        kit: &Kit<'a>,
        mut options: GoblinOptions,
        seed: u32,
    ) -> Result<Self, GoblinError> {
        let seed = *options.seed.get_or_insert(seed);
        let (letters, guesses) = options.letters_and_guesses();
        let settings = Settings {
            repeats: options.repeats,
            strategy: match options {
                GoblinOptions { fair: true, .. } => Strategy::Fair(seed),
                GoblinOptions { perfect: true, .. } => Strategy::Perfect,
                _ => Strategy::Largest,
            },
            effort: kit.effort,
            alphabet: kit.alphabet.letters(),
            luck: options.varied.then(|| scatter(seed)),
            vocabulary: kit.grading(options.vocabulary).unwrap_or(Vocabulary::Full),
            ..Settings::new(letters, guesses)
        };
        let mut goblin = Goblin::unprepared(kit.words, kit.pool, settings)?;
        goblin.stop_when(kit.should_stop);
        Ok(Self {
            alphabet: kit.alphabet,
            goblin,
            options,
            first_held: 0,
            hints: 0,
        })
    }

    /// Gives the number of his words.
    pub(super) fn prepare(&mut self) -> usize {
        self.first_held = self.goblin.prepare();
        self.first_held
    }

    pub(crate) fn first_held(&self) -> u32 {
        self.first_held as u32
    }

    /// Plays a saved game again, from the pattern so far and then the guesses, with a space between.
    pub(super) fn repeat(&mut self, kit: &Kit<'_>, saved: &str) -> Option<()> {
        let (pattern, guesses) = saved.split_once(' ').unwrap_or((saved, ""));
        for letter in kit.spell(guesses) {
            let is_new = self.goblin.guessed().all(|guess| guess != letter);
            (is_new && kit.alphabet.letters().contains(letter)).then_some(())?;
            self.goblin.repeat(letter, &kit.spell(pattern)).ok()?;
        }
        (self.goblin.held().last() != Some(0)).then_some(())
    }

    pub(crate) fn wrong_guesses(&self) -> u32 {
        self.options.letters_and_guesses().1 - self.goblin.guesses_left()
    }

    /// How its letters are written.
    pub(crate) fn alphabet(&self) -> &'a Alphabet {
        self.alphabet
    }

    /// The clues, the guesses and the candidates.
    pub fn goblin(&self) -> &Goblin<'a> {
        &self.goblin
    }

    /// The choices that it began with.
    pub(crate) fn options(&self) -> GoblinOptions {
        self.options
    }

    /// Plays one guess, an ASCII character in either case. An error changes nothing.
    pub fn guess(&mut self, guess: u8) -> Result<Reply, GoblinError> {
        self.goblin.guess(guess)
    }

    /// A letter worth guessing, or `None` once the word is whole.
    pub fn hint(&mut self) -> Option<LetterHint> {
        self.hints = self.hints.saturating_add(1);
        self.goblin.hint()
    }

    /// Who won, once the game is over.
    pub fn winner(&self) -> Option<Winner> {
        match self.goblin.guesses_left() {
            0 => Some(Winner::Opponent),
            _ => self.goblin.is_over().then_some(Winner::Player),
        }
    }

    /// The word that he had, or says that he had, once the game is over.
    pub fn word(&self) -> Option<WordBuf> {
        Some(match self.goblin.ending()? {
            Ending::GoblinWins(word) => word,
            Ending::PlayerWins => Word::trusted(self.goblin.clues().pattern()).into(),
        })
    }

    /// [Par](crate::goblin::par) for the words that he began with, if the search can settle it.
    pub(crate) fn par(&self, kit: &Kit<'a>) -> Option<u32> {
        Self::new(kit, self.options, 0).ok()?.goblin.par()
    }
}
