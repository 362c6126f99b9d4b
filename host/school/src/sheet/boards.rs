//! A different board for each copy, with all of a list's words and nothing coarse.

use wordhoard_core::{
    boggle::{Board, Made, Maker, Rules, Size},
    dictionary::Sorted,
    random::Random,
    word::Word,
};

use super::order::{Order, SheetError};

/// A smaller board would hide nothing, and no larger square is allowed.
const SMALLEST_SIDE: usize = 4;
const LARGEST_SIDE: usize = 11;
/// How often a copy is tried on the largest board.
const LAST_TRIES: usize = 6;
/// The largest board usually holds words with this many letters, and is not tried with this many.
const USUAL_LETTERS: usize = 165;
const HOPELESS_LETTERS: usize = 400;
/// A list that is refused is told to keep to this many.
const EASY_LETTERS: usize = 90;

pub(super) fn for_order(
    order: &Order<'_>,
    random: &mut Random,
    on_board: &dyn Fn(usize),
) -> Result<Vec<Board>, SheetError> {
    let words = Vec::from_iter(order.entries.iter().map(|entry| entry.word));
    let count = if order.is_same { 1 } else { order.copies.get() };
    make(order, &words, count, random, on_board).ok_or_else(|| SheetError {
        most: how_many_fit(&words),
        all: words.len(),
    })
}

/// The coarse words on `board`, each with the entry that it lies inside.
pub(super) fn forced(order: &Order<'_>, board: &Board) -> Vec<(String, String)> {
    let mut forced = Vec::new();
    let solved = order.coarse.solve(board, Rules::default(), &mut |word, _| {
        let mut entries = order.entries.iter();
        let entry = entries.find(|entry| Maker::is_forced(word, entry.word));
        let coarse = order.alphabet.text(word).to_string();
        forced.extend(entry.map(|entry| (coarse, entry.spelling.clone())));
    });
    solved.expect("the maker has solved it already");
    forced
}

/// `None` if the words do not fit.
fn make(
    order: &Order<'_>,
    words: &[Word<'_>],
    copies: usize,
    random: &mut Random,
    on_board: &dyn Fn(usize),
) -> Option<Vec<Board>> {
    let (letters, no_fillers) = (letters_in(words), Sorted::build(&mut []));
    let maker = Maker::new(words, &no_fillers, order.coarse, Rules::default());
    let mut maker = maker.ok().filter(|_| letters <= HOPELESS_LETTERS)?;
    maker.alphabet = order.alphabet;
    // Words share cells, and a board with about two for every three letters is soon made.
    let mut side = ((2 * letters / 3).isqrt() + 1).clamp(SMALLEST_SIDE, LARGEST_SIDE);
    let (mut boards, mut failures) = (Vec::new(), 0);
    while boards.len() < copies && failures < LAST_TRIES {
        on_board(boards.len() + 1);
        match maker.of_size(Size::new(side, side).ok()?, random) {
            Ok(made) if is_good(&made, words) && !boards.contains(&made.board) => {
                boards.push(made.board);
                failures = 0;
            }
            _ if side < LARGEST_SIDE => side += 1,
            // A failure takes seconds, and with so many letters the next try would likely be one.
            _ if boards.is_empty() && letters > USUAL_LETTERS => break,
            _ => failures += 1,
        }
    }
    (boards.len() == copies).then_some(boards)
}

/// An estimate, since a search that fails takes seconds.
fn how_many_fit(words: &[Word<'_>]) -> usize {
    let is_easy = |&count: &usize| letters_in(&words[..count]) <= EASY_LETTERS;
    (1..words.len()).take_while(is_easy).count()
}

/// A word of one letter many times may have too many near paths for the key to find its own.
fn is_good(made: &Made, words: &[Word<'_>]) -> bool {
    made.unwanted == 0 && words.iter().all(|&word| made.board.trace(word).is_ok())
}

fn letters_in(words: &[Word<'_>]) -> usize {
    words.iter().map(|word| word.len()).sum()
}
