//! Searches for high-scoring boards, by simulated annealing.

use super::{Board, Dice, Score, Size, SolveError, dice::any_face};
use crate::{alphabet::Alphabet, random::Random, word::letter_at};

const STEPS_PER_CELL: u32 = 1500;
/// The temperature, in thousandths of the best score so far, so that it suits any list.
const HOTTEST: u64 = 35;
const COLDEST: u64 = 11;
const LEADERS: usize = 5;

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
pub struct Annealer {
    alphabet: Alphabet,
    random: Random,
    board: Board,
    points: u32,
    steps: u32,
    steps_left: u32,
    /// Best first.
    leaders: heapless::Vec<(Board, Score), LEADERS>,
}

impl Annealer {
    /// Run number `run` of the search that `seed` names.
    pub fn new(size: Size, seed: u32, run: u32) -> Self {
        Self::new_in(&Alphabet::ENGLISH, size, seed, run)
    }

    /// As [`new`](Self::new), for words in any alphabet.
    pub fn new_in(alphabet: &Alphabet, size: Size, seed: u32, run: u32) -> Self {
        let mut random = Random::stream(seed, run);
        let steps = STEPS_PER_CELL * size.cells() as u32;
        Self {
            alphabet: alphabet.clone(),
            board: Dice::for_size(size).roll_in(alphabet, size, &mut random),
            random,
            points: 0,
            steps,
            steps_left: steps,
            leaders: heapless::Vec::new(),
        }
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
        let changed = self.change();
        let score = score(&changed)?;
        self.rank(&changed, score);
        if score.points + self.tolerance() >= self.points {
            (self.board, self.points) = (changed, score.points);
        }
        self.steps_left = self.steps_left.saturating_sub(1);
        Ok(())
    }

    /// The few best boards seen, best first, each in its [canonical](Board::canonical) form.
    pub fn leaders(&self) -> impl Iterator<Item = (&Board, Score)> {
        self.leaders.iter().map(|(board, score)| (board, *score))
    }

    /// The board with two cells swapped, or one letter replaced.
    fn change(&mut self) -> Board {
        let (mut board, random) = (self.board.clone(), &mut self.random);
        let letters = board.letters_mut();
        let (cell, other) = (random.index(letters.len()), random.index(letters.len()));
        let old = letters[cell];
        if old != letters[other] && random.below(5) < 3 {
            letters.swap(cell, other);
        }
        while letters[cell] == old {
            // The dice favour useful letters. The other draws serve lists unlike English.
            letters[cell] = match random.below(8) {
                0 => letter_at(random.below(self.alphabet.letters().0.count_ones()) as usize),
                _ => any_face(&self.alphabet, random),
            };
        }
        board
    }

    /// How many points a change may lose. In whole numbers, so that all targets agree.
    fn tolerance(&mut self) -> u32 {
        let best = self.leaders().next().map_or(0, |(_, score)| score.points);
        let heat =
            COLDEST + (HOTTEST - COLDEST) * u64::from(self.steps_left) / u64::from(self.steps);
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
        let entry = (board.canonical(), score);
        if !self.leaders.contains(&entry) {
            self.leaders.truncate(LEADERS - 1);
            self.leaders.extend([entry]);
            self.leaders[ahead..].rotate_right(1);
        }
    }
}
