//! Builds a board from a list too short for any roll to hold its words.
//!
//! Unlike a [`Maker`](super::Maker), it need not fit every word, and it suits a small stack.

use super::{Board, MAX_CELLS, Rules, Size, Solver, Tile, Tray, Within, cell_set::CellSet};
use crate::{
    alphabet::Alphabet,
    dictionary::Vocabulary,
    random::{Random, hash},
    word::{MAX_LETTERS, Word, WordBuf},
};

/// How many words are written onto the board, to see if it then holds more.
const TRIES: u32 = 300;
/// Each try reads the whole list, so a long one gets only as many as read this many words.
const WORDS_READ: u32 = 6000;
/// How many random walks may end in a corner before a word is given up.
const WALKS: u32 = 200;

/// A board that holds as many of the dictionary's words as a short search can fit, or `None`
/// if none fits. It is for short lists: from a long one, it takes a word or two.
///
/// ```
/// use wordhoard_core::boggle::{Rules, Size, Solver, board_from_list};
/// use wordhoard_core::{dictionary::Sorted, random::Random, word::Word};
///
/// let mut words = [Word::new("because")?, Word::new("island")?];
/// let (words, rules) = (Sorted::build(&mut words), Rules::default());
/// let board = board_from_list(&words, rules, Size::default(), &mut Random::new(1));
/// assert_eq!(words.solve(&board.expect("they fit"), rules, &mut |_, _| {})?.words, 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn board_from_list(
    solver: &dyn Solver,
    rules: Rules,
    size: Size,
    random: &mut Random,
) -> Option<Board> {
    let tray = Tray::new(&Alphabet::ENGLISH, None, Some(size.into()));
    let words = Within {
        solver,
        vocabulary: Vocabulary::Full,
        rules,
    };
    build_board(&tray, &words, random)
}

/// Writes words over a roll of the usual dice for `tray`, which must have no holes.
pub(super) fn build_board(
    tray: &Tray<'_>,
    words: &Within<'_>,
    random: &mut Random,
) -> Option<Board> {
    let mut best = Tray::new(tray.alphabet, None, Some(tray.shape)).roll(random);
    let (mut most_words, mut in_use, mut words_read) = (0, CellSet::NONE, 0);
    for _ in 0..TRIES {
        let word = pick(words, &best, random, &mut words_read)?;
        // A board that is only as good is taken too, so that the search keeps moving.
        if let Some(next) = &(0..WALKS).find_map(|_| write(word.as_word(), &best, &in_use, random))
            && let Ok((count, used)) = words.on(next)
            && count >= most_words
        {
            best.clone_from(next);
            (most_words, in_use) = (count, used);
        }
        if words_read > WORDS_READ {
            break;
        }
    }
    (most_words > 0).then_some(best)
}

/// A word that could be on the board. It is drawn by its hash, so that dictionaries agree
/// whatever order they list their words in.
fn pick(
    words: &Within<'_>,
    board: &Board,
    random: &mut Random,
    words_read: &mut u32,
) -> Option<WordBuf> {
    let (salt, mut highest, mut picked) = (random.below(u32::MAX), 0, None);
    words.for_each(&mut |word| {
        *words_read += 1;
        let hash = hash(salt, word.as_bytes());
        let fits = word.len() >= words.rules.min_length
            && Tile::spell(word, board.qu).count() <= board.size().cells();
        if fits && hash >= highest {
            (highest, picked) = (hash, Some(word.into()));
        }
    });
    picked
}

/// The board with `word` along a random walk, unless that ends in a corner. The walk likes
/// cells that already hold its tile best, and then those that no word uses.
fn write(word: Word<'_>, board: &Board, in_use: &CellSet, random: &mut Random) -> Option<Board> {
    let size = board.size();
    let (mut step_at, mut last) = ([MAX_LETTERS as u8; MAX_CELLS], None);
    for (step, tile) in (0..).zip(Tile::spell(word, board.qu)) {
        let (mut keenest, mut next) = (0, None);
        for (cell, old) in board.tiles().enumerate() {
            let is_free = usize::from(step_at[cell]) == MAX_LETTERS;
            if is_free && last.is_none_or(|last| size.are_neighbours(last, cell)) {
                let liking = match (old == tile, in_use.contains(cell as u8)) {
                    (true, true) => 200,
                    (false, true) => 0,
                    (_, false) => 100,
                };
                let keenness = liking + random.below(128);
                if keenness >= keenest {
                    (keenest, next) = (keenness, Some(cell));
                }
            }
        }
        step_at[next?] = step;
        last = next;
    }
    Board::from_tiles(size, board.qu, |cell| {
        let new = Tile::spell(word, board.qu).nth(step_at[cell].into());
        new.or(Some(board.tile(cell)))
    })
}
