//! Makes a board to order, from words that must all be on it.

mod error;
mod negotiation;
mod plan;
mod proof;
mod route;

pub use self::error::MakeError;
use self::{
    negotiation::{MAX_WORDS, Negotiation},
    plan::{Grid, tiles_needed},
};
use super::{Board, Path, Rules, Shape, Size, SolveError, Solver, Tile, dice::any_face};
use crate::{alphabet::Alphabet, dictionary::Vocabulary, random::Random, word::Word};

/// Work is counted in prices, one for each letter in each cell, and not in time, so that a seed
/// repeats. This much goes to a size that was asked for, or to the last one left.
pub(super) const FULL_EFFORT: usize = 300_000_000;
/// This much goes to a size before a larger one is tried.
const BRIEF_EFFORT: usize = 40_000_000;
/// A proof that the words cannot fit gets one step for this much of the effort.
const EFFORT_PER_PROOF_STEP: usize = 10;
/// The rounds of the first negotiation. Each later one starts afresh, with half as many again.
const FIRST_ROUNDS: usize = 40;
/// How many layouts are tried for one without unwanted words.
const LAYOUTS: usize = 1000;
/// How many sizes larger a board may grow to be rid of them.
const EXTRA_SIDES: usize = 2;
/// How many cells are solved, in all, while the spare ones are filled.
const FILLING_EFFORT: usize = 60_000;

/// Makes boards on which some words can all be traced, whether or not any dictionary has them.
/// It takes about 70 KB of stack.
///
/// ```
/// use wordhoard_core::boggle::{Maker, Rules};
/// use wordhoard_core::{dictionary::Sorted, random::Random, word::Word};
///
/// let words = [Word::new("happy")?, Word::new("birthday")?, Word::new("anna")?];
/// let none = Sorted::build(&mut []);
/// let maker = Maker::new(&words, &none, &none, Rules::default())?;
/// let made = maker.smallest(&mut Random::new(1), &mut |_size| {})?;
/// assert_eq!(made.board.size().to_string(), "4x4");
/// assert!(made.board.trace(words[1])?.is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
pub struct Maker<'a> {
    /// How the words are written. It starts as English.
    pub alphabet: &'a Alphabet,
    words: &'a [Word<'a>],
    wanted: &'a dyn Solver,
    unwanted: &'a dyn Solver,
    rules: Rules,
}

/// A board from a [`Maker`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Made {
    /// The board.
    pub board: Board,
    /// The unwanted words that it could not be rid of, beside any spelled inside a given word.
    pub unwanted: u32,
}

impl<'a> Maker<'a> {
    /// Boards will hold all of `words`, many `wanted` words, and if they can no `unwanted` ones.
    pub fn new(
        words: &'a [Word<'a>],
        wanted: &'a dyn Solver,
        unwanted: &'a dyn Solver,
        rules: Rules,
    ) -> Result<Self, MakeError> {
        let maker = Self {
            alphabet: &Alphabet::ENGLISH,
            words,
            wanted,
            unwanted,
            rules,
        };
        (words.len() <= MAX_WORDS)
            .then_some(maker)
            .ok_or(MakeError::TooManyWords)
    }

    /// The words that spare cells should give, from a list with these `grades`: the `chosen`
    /// ones, or else everyday ones unless it has hardly any. They are never coarse.
    pub fn filling(
        grades: impl Iterator<Item = Vocabulary> + Clone,
        chosen: Option<Vocabulary>,
    ) -> Vocabulary {
        let everyday = grades
            .clone()
            .filter(|&grade| grade <= Vocabulary::Everyday);
        let usual = match 10 * everyday.count() > grades.count() {
            true => Vocabulary::Everyday,
            false => Vocabulary::Clean,
        };
        chosen.unwrap_or(usual).min(Vocabulary::Clean)
    }

    /// A board of `size`, or with none the [smallest](Self::smallest). A size that fails falls
    /// back on that search, which may yet manage it, or else names a size that would do.
    pub fn to_order(
        &self,
        size: Option<Size>,
        seed: u32,
        on_size: &mut dyn FnMut(Size),
    ) -> Result<Made, (MakeError, Option<Size>)> {
        let asked = size.inspect(|&size| on_size(size));
        let failure = match asked.map(|size| self.of_size(size, &mut Random::new(seed))) {
            Some(Ok(made)) => return Ok(made),
            Some(Err(error @ MakeError::Failed(_))) => return Err((error, None)),
            outcome => outcome.and_then(Result::err),
        };
        match (self.smallest(&mut Random::new(seed), on_size), failure) {
            (Ok(made), Some(error)) if size != Some(made.board.size()) => {
                Err((error, Some(made.board.size())))
            }
            (smallest, _) => smallest.map_err(|error| (failure.unwrap_or(error), None)),
        }
    }

    /// Whether every board that holds `given` spells `word` too.
    pub fn is_forced(word: Word<'_>, given: Word<'_>) -> bool {
        is_inside(word, given)
    }

    /// A board of this size.
    pub fn of_size(&self, size: Size, random: &mut Random) -> Result<Made, MakeError> {
        let bare = self.lay_out(size.into(), FULL_EFFORT, random)?;
        Ok(self.fill(&bare.board, random)?)
    }

    /// The smallest square board that it manages. `on_size` hears of each size that is tried.
    pub fn smallest(
        &self,
        random: &mut Random,
        on_size: &mut dyn FnMut(Size),
    ) -> Result<Made, MakeError> {
        let mut squares = (1..)
            .map_while(|side| Size::new(side, side).ok())
            .peekable();
        let mut lay_out = |size: Size, effort| {
            on_size(size);
            self.lay_out(size.into(), effort, random)
        };
        let mut outcome = Err(MakeError::TooManyWords);
        while let Some(size) = squares.next_if(|_| outcome.is_err()) {
            outcome = lay_out(size, squares.peek().map_or(FULL_EFFORT, |_| BRIEF_EFFORT));
        }
        let mut best = outcome?;
        for size in squares.take(EXTRA_SIDES) {
            if best.unwanted > 0
                && let Ok(larger) = lay_out(size, BRIEF_EFFORT)
                && larger.unwanted < best.unwanted
            {
                best = larger;
            }
        }
        Ok(self.fill(&best.board, random)?)
    }

    /// A board of just the given words, with holes between them.
    pub(super) fn lay_out(
        &self,
        shape: Shape,
        effort: usize,
        random: &mut Random,
    ) -> Result<Made, MakeError> {
        let (size, qu) = (shape.size(), self.alphabet.qu());
        let needed = tiles_needed(self.words, qu).iter().sum();
        if needed > shape.tiles() {
            return Err(MakeError::TooManyLetters(size, needed));
        }
        let grid = Grid::of(shape);
        let mut negotiation = Negotiation::new(self.words, qu, &grid);
        let letters: usize = self.words.iter().map(|word| word.len()).sum();
        let (mut best, mut layouts) = (None::<Made>, 0);
        let (mut patience, mut restart_at) = (FIRST_ROUNDS, FIRST_ROUNDS);
        for round in 0..effort / (letters.max(1) * size.cells()) {
            if negotiation.negotiate(random) {
                let board = negotiation.board();
                let mut disturb = |path: &Path| negotiation.disturb(path.any_cell(random));
                let unwanted = self.count_unwanted(&board, &mut disturb)?;
                if best.as_ref().is_none_or(|best| unwanted < best.unwanted) {
                    best = Some(Made { board, unwanted });
                }
                layouts += 1;
                if unwanted == 0 || layouts == LAYOUTS {
                    break;
                }
            }
            if round == restart_at {
                // Most words that fit have done so by the first restart, and need no proof.
                let steps = (effort / EFFORT_PER_PROOF_STEP) as u32;
                let is_doubtful = round == FIRST_ROUNDS && best.is_none();
                if is_doubtful && proof::cannot_fit(self.words, qu, &grid, steps) {
                    return Err(MakeError::Impossible(size));
                }
                negotiation.clear();
                patience += patience / 2;
                restart_at += patience;
            }
        }
        best.ok_or(MakeError::GaveUp(size))
    }

    /// Throws dice for each hole of `bare` in turn, again and again, and keeps what is no worse.
    fn fill(&self, bare: &Board, random: &mut Random) -> Result<Made, SolveError> {
        let (size, mut board) = (bare.size(), bare.clone());
        let spare = (0..size.cells()).filter(|&cell| bare.tile(cell).is_hole());
        let sweeps = FILLING_EFFORT / (size.cells() * spare.clone().count().max(1));
        let (mut unwanted, mut wanted) = (self.count_unwanted(bare, &mut |_| {})?, 0);
        for cell in (0..sweeps.clamp(10, 150)).flat_map(|_| spare.clone()) {
            let tile = Tile::plain(any_face(self.alphabet, random), self.alphabet.qu());
            if let Some(changed) = board.with_tile(cell, tile)
                && let now_unwanted = self.count_unwanted(&changed, &mut |_| {})?
                && now_unwanted <= unwanted
                && let score = self.wanted.solve(&changed, self.rules, &mut |_, _| {})?
                && (now_unwanted < unwanted || score.words >= wanted)
            {
                (board, unwanted, wanted) = (changed, now_unwanted, score.words);
            }
        }
        Ok(Made { board, unwanted })
    }

    /// Visits the path of each unwanted word that some other board might be without.
    fn count_unwanted(
        &self,
        board: &Board,
        visit: &mut dyn FnMut(&Path),
    ) -> Result<u32, SolveError> {
        let mut count = 0;
        self.unwanted
            .solve(board, Rules::READABLE, &mut |word, path| {
                if !self.words.iter().any(|&given| is_inside(word, given)) {
                    count += 1;
                    visit(path);
                }
            })?;
        Ok(count)
    }
}

/// Whether `word` can be read along `other`, either way.
pub(super) fn is_inside(word: Word<'_>, other: Word<'_>) -> bool {
    let word = word.as_bytes();
    let mut parts = other.as_bytes().windows(word.len());
    parts.any(|part| part == word || part.iter().rev().eq(word))
}
