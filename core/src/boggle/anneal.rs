//! Searches for high-scoring boards, by simulated annealing.

use super::{
    Board, MAX_CELLS, MakeError, Maker, Rules, Score, Shape, Size, SolveError, Tray,
    cells::members, dice::any_face, make::FULL_EFFORT, reroute::reroute,
};
use crate::{
    alphabet::Alphabet,
    dictionary::Sorted,
    random::Random,
    word::{Word, letter_at},
};

const STEPS_PER_CELL: u32 = 1500;
/// The temperature, in thousandths of the best score so far, so that it suits any list.
const HOTTEST: u64 = 35;
const COLDEST: u64 = 11;
const LEADERS: usize = 5;
/// For a run to lay out the words to keep in a way of its own.
const LAYOUT_EFFORT: usize = FULL_EFFORT / 100;
/// How many changes a step may try, for one that keeps them.
const TRIES: usize = 40;

/// One run of the search. Runs are independent, so they can share out any threads.
///
/// ```
/// use wordhoard_core::boggle::{Annealer, Rules, Size, Solver};
/// use wordhoard_core::{dictionary::Sorted, word::Word};
///
/// let mut words = [Word::new("tea")?, Word::new("eat")?, Word::new("seat")?];
/// let words = Sorted::build(&mut words);
///
/// let mut run = Annealer::new(Size::new(2, 2)?, 1, 0);
/// while !run.is_done() {
///     run.step(|board| words.solve(board, Rules::default(), &mut |_, _| {}))?;
/// }
/// assert_eq!(run.leaders().next().map(|(_, score)| score.points), Some(3));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Annealer<'a> {
    tray: Tray<'a>,
    /// Those that are not holes.
    cells: heapless::Vec<u8, MAX_CELLS>,
    /// They are on every board that is tried.
    kept: &'a [Word<'a>],
    random: Random,
    board: Board,
    points: u32,
    steps_left: u32,
    /// Best first.
    leaders: heapless::Vec<(Board, Score), LEADERS>,
}

impl<'a> Annealer<'a> {
    /// Run number `run` of the search that `seed` names.
    pub fn new(size: Size, seed: u32, run: u32) -> Self {
        let tray = Tray::new(&Alphabet::ENGLISH, None, Some(size.into()));
        Self::start(tray, &[], Random::stream(seed, run))
    }

    /// Run 0 of a search in any alphabet and shape, among the boards that hold all of `words`,
    /// whether or not any dictionary does. It takes as much stack as a [`Maker`].
    pub fn keeping(
        alphabet: &'a Alphabet,
        shape: Shape,
        words: &'a [Word<'a>],
        seed: u32,
    ) -> Result<Self, MakeError> {
        let tray = Tray::new(alphabet, None, Some(shape));
        let mut first = Self::start(tray, words, Random::stream(seed, 0));
        first.lay_out(FULL_EFFORT)?;
        Ok(first)
    }

    /// Another run of the same search.
    pub fn sibling(&self, seed: u32, run: u32) -> Self {
        let mut sibling = Self::start(self.tray, self.kept, Random::stream(seed, run));
        if sibling.lay_out(LAYOUT_EFFORT).is_err() {
            sibling.board = self.board.clone();
        }
        sibling
    }

    fn start(tray: Tray<'a>, kept: &'a [Word<'a>], mut random: Random) -> Self {
        Self {
            tray,
            cells: members(tray.shape.open).collect(),
            kept,
            board: tray.roll(&mut random),
            random,
            points: 0,
            steps_left: STEPS_PER_CELL * tray.shape.tiles() as u32,
            leaders: heapless::Vec::new(),
        }
    }

    /// Writes the words to keep over the board.
    fn lay_out(&mut self, effort: usize) -> Result<(), MakeError> {
        if !self.kept.is_empty() {
            let (none, shape) = (Sorted::build(&mut []), self.tray.shape);
            let mut maker = Maker::new(self.kept, &none, &none, Rules::default())?;
            maker.alphabet = self.tray.alphabet;
            let bare = maker.lay_out(shape, effort, &mut self.random)?.board;
            self.board = shape.filled(bare.qu, |cell| match bare.tile(cell) {
                tile if tile.is_hole() => self.board.tile(cell),
                tile => tile,
            });
        }
        Ok(())
    }

    /// Whether the run has cooled.
    pub fn is_done(&self) -> bool {
        self.steps_left == 0
    }

    /// Tries one change to the board, which `score` must judge.
    pub fn step(
        &mut self,
        score: impl FnOnce(&Board) -> Result<Score, SolveError>,
    ) -> Result<(), SolveError> {
        let changed = (0..TRIES).find_map(|_| self.try_change());
        let changed = changed.unwrap_or_else(|| self.board.clone());
        let score = score(&changed)?;
        self.rank(&changed, score);
        if score.points.saturating_add(self.tolerance()) >= self.points {
            (self.board, self.points) = (changed, score.points);
        }
        self.steps_left = self.steps_left.saturating_sub(1);
        Ok(())
    }

    /// The few best boards seen, best first, each in its [canonical](Shape::canonical) form.
    pub fn leaders(&self) -> impl Iterator<Item = (&Board, Score)> {
        self.leaders.iter().map(|(board, score)| (board, *score))
    }

    /// A changed board, if it keeps the words.
    fn try_change(&mut self) -> Option<Board> {
        let changed = if !self.kept.is_empty() && self.random.below(2) == 0 {
            let word = self.kept[self.random.index(self.kept.len())];
            let path = self.board.trace(word).ok()??;
            reroute(&self.board, self.tray.shape, &path, &mut self.random)?
        } else {
            self.change()
        };
        let is_kept = |&word: &Word<'_>| matches!(changed.trace(word), Ok(Some(_)));
        self.kept.iter().all(is_kept).then_some(changed)
    }

    /// The board with two cells swapped, or one letter replaced.
    fn change(&mut self) -> Board {
        let (mut board, random) = (self.board.clone(), &mut self.random);
        let letters = board.letters_mut();
        let mut any_cell = || usize::from(self.cells[random.index(self.cells.len())]);
        let (cell, other) = (any_cell(), any_cell());
        let kinds = self.tray.alphabet.letters().0.count_ones();
        let old = letters[cell];
        if old != letters[other] && random.below(5) < 3 {
            letters.swap(cell, other);
        }
        while letters[cell] == old && kinds > 1 {
            // The dice favour useful letters. The other draws serve lists unlike English.
            letters[cell] = match random.below(8) {
                0 => letter_at(random.below(kinds) as usize),
                _ => any_face(self.tray.alphabet, random),
            };
        }
        board
    }

    /// How many points a change may lose. In whole numbers, so that all targets agree.
    fn tolerance(&mut self) -> u32 {
        let best = self.leaders().next().map_or(0, |(_, score)| score.points);
        let steps = u64::from(STEPS_PER_CELL) * self.cells.len() as u64;
        let heat = COLDEST + (HOTTEST - COLDEST) * u64::from(self.steps_left) / steps;
        // Leading zeros and a fraction: close to an exponential distribution, in 256ths.
        let luck = self.random.below(u32::MAX).leading_zeros() * 256 + self.random.below(256);
        (u64::from(best) * heat * u64::from(luck) / (1000 * 384)) as u32
    }

    fn rank(&mut self, board: &Board, score: Score) {
        let ahead = self
            .leaders()
            .filter(|(_, other)| other.points >= score.points)
            .count();
        if ahead == LEADERS {
            return;
        }
        let entry = (self.tray.shape.canonical(board), score);
        if !self.leaders.contains(&entry) {
            self.leaders.truncate(LEADERS - 1);
            self.leaders.extend([entry]);
            self.leaders[ahead..].rotate_right(1);
        }
    }
}
