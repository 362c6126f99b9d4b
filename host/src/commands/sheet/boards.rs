//! A different board for each copy, with all of a list's words and nothing coarse.

use anyhow::{Result, bail};
use wordhoard_core::{
    alphabet::Alphabet,
    boggle::{Board, Maker, Rules, Size, Solver},
    dictionary::Sorted,
    random::Random,
    word::Word,
};
use wordhoard_formats::word_list::WordList;

use crate::{commands::make::coarse_words, report};

/// A smaller board would hide nothing, and no larger square is allowed.
const SMALLEST_SIDE: usize = 4;
const LARGEST_SIDE: usize = 11;
/// How often a copy is tried on the largest board.
const LAST_TRIES: usize = 6;
/// The largest board usually holds words with this many letters, and is not tried with this many.
const USUAL_LETTERS: usize = 165;
const HOPELESS_LETTERS: usize = 400;

pub(super) fn for_list(list: &WordList, copies: usize, seed: u32) -> Result<Vec<Board>> {
    let words = Vec::from_iter(list.iter());
    let built_in = list.built_in_like();
    let mut coarse = coarse_words(built_in.entries());
    let (coarse, random) = (Sorted::build(&mut coarse), &mut Random::new(seed));

    let Some(boards) = make(list.alphabet(), &words, &coarse, copies, random)? else {
        let (all, most) = (
            words.len(),
            how_many_fit(list.alphabet(), &words, &coarse, random)?,
        );
        bail!(
            "the list is too long for one board with nothing coarse on it: the first {most} of its \
             {all} words would fit. Shorten it, or choose rows with --where"
        );
    };
    if coarse
        .solve(&boards[0], Rules::default(), &mut |_, _| {})?
        .words
        > 0
    {
        report::remark("a word of the list has a coarse one inside it, which any board must spell");
    }
    Ok(boards)
}

/// `None` if the words do not fit.
fn make(
    alphabet: &Alphabet,
    words: &[Word<'_>],
    coarse: &dyn Solver,
    copies: usize,
    random: &mut Random,
) -> Result<Option<Vec<Board>>> {
    let (letters, no_fillers) = (letters_in(words), Sorted::build(&mut []));
    let maker = Maker::new(words, &no_fillers, coarse, Rules::default());
    let Some(mut maker) = maker.ok().filter(|_| letters <= HOPELESS_LETTERS) else {
        return Ok(None);
    };
    maker.alphabet = alphabet;
    // Words share cells, and a board with about two for every three letters is soon made.
    let mut side = ((2 * letters / 3).isqrt() + 1).clamp(SMALLEST_SIDE, LARGEST_SIDE);
    let (mut boards, mut failures) = (Vec::new(), 0);
    let progress = report::progress("Making board {msg}")?;
    while boards.len() < copies && failures < LAST_TRIES {
        progress.set_message((boards.len() + 1).to_string());
        match maker.of_size(Size::new(side, side)?, random) {
            Ok(made) if made.unwanted == 0 && !boards.contains(&made.board) => {
                boards.push(made.board);
                failures = 0;
            }
            _ if side < LARGEST_SIDE => side += 1,
            // A failure takes seconds, and with so many letters the next try would likely be one.
            _ if boards.is_empty() && letters > USUAL_LETTERS => break,
            _ => failures += 1,
        }
    }
    Ok((boards.len() == copies).then_some(boards))
}

/// Starts from as many as usually fit, since only a failure takes long.
fn how_many_fit(
    alphabet: &Alphabet,
    words: &[Word<'_>],
    coarse: &dyn Solver,
    random: &mut Random,
) -> Result<usize> {
    let usual = (1..words.len()).take_while(|&count| letters_in(&words[..count]) <= USUAL_LETTERS);
    let mut count = usual.count();
    while count > 0 && make(alphabet, &words[..count], coarse, 2, random)?.is_none() {
        count = count * 5 / 6;
    }
    Ok(count)
}

fn letters_in(words: &[Word<'_>]) -> usize {
    words.iter().map(|word| word.len()).sum()
}
