//! A round of Boggle, against the clock and an opponent.

use core::{cmp::Ordering, fmt};

use super::{clock::Clock, deal::deal, kit::Kit, rival::Rival};
use crate::{
    alphabet::Alphabet,
    boggle::{BestMissed, Board, Deal, Find, Path, Refusal, Round, Score, SolveError},
    commands::BoggleOptions,
    dictionary::Vocabulary,
    history::Winner,
    random::Random,
    word::{MAX_LETTERS, Word, WordBuf},
};

/// What a hint gives away about a word not yet found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WordHint<'a> {
    /// How it starts.
    pub start: Word<'a>,
    /// Its length.
    pub letters: usize,
}

/// A word on the board, and who found it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Listing<'a> {
    /// The word.
    pub word: Word<'a>,
    /// Where it runs.
    pub path: &'a Path,
    /// Whether the player found it.
    pub is_players: bool,
    /// Whether the rival has it by the end.
    pub is_rivals: bool,
    /// Whether it is outside the round's vocabulary.
    pub is_bonus: bool,
}

impl Listing<'_> {
    /// A star if it is the player's, and a plus if it is the rival's.
    pub(crate) fn marks(&self) -> &'static str {
        ["", "*", "+", "*+"][usize::from(self.is_players) + 2 * usize::from(self.is_rivals)]
    }
}

/// One round of Boggle.
pub struct BoggleMatch<'a> {
    alphabet: &'a Alphabet,
    pub(super) round: Round<'a>,
    /// The seed that rolled the board, if one did.
    pub(super) seed: Option<u32>,
    is_good_deal: bool,
    chosen_vocabulary: Option<Vocabulary>,
    pub(super) clock: Option<Clock>,
    rival: Option<Rival<'a>>,
    /// The result that stands in for a rival's.
    pub(super) challenger: Option<Score>,
    hints: Random,
    /// The word of the last hint, and how many of its letters were given.
    hinted: (WordBuf, usize),
    is_over: bool,
}

impl<'a> BoggleMatch<'a> {
    /// Deals a board, unless the options give one. `seed` stands in if they give no seed.
    pub fn new(kit: &Kit<'a>, options: &BoggleOptions, seed: u32) -> Result<Self, SolveError> {
        let seed = options.seed.unwrap_or(seed);
        let dealt = deal(kit, options, Vocabulary::Full, seed)?;
        Self::on(&dealt, kit, options, seed)
    }

    pub(super) fn on(
        dealt: &Deal,
        kit: &Kit<'a>,
        options: &BoggleOptions,
        seed: u32,
    ) -> Result<Self, SolveError> {
        let grading = kit.grading(options.vocabulary);
        let target = grading.unwrap_or(Vocabulary::Full);
        let board = dealt.board.clone();
        let round = Round::with_target(kit.solver, kit.pool, board, options.rules, target)?;
        let seconds = options.seconds.filter(|_| !options.untimed);
        let seconds = seconds.map(|seconds| seconds.min(BoggleOptions::MAX_SECONDS));
        let rival = |level| Rival::new(kit, &round, level, grading, seconds);
        Ok(Self {
            alphabet: kit.alphabet,
            rival: options.rival.map(rival).transpose()?,
            round,
            seed: options.board.is_none().then_some(seed),
            is_good_deal: dealt.is_good,
            chosen_vocabulary: options.vocabulary,
            clock: seconds.map(Clock::new),
            challenger: None,
            hints: Random::new(0),
            hinted: (WordBuf::EMPTY, 0),
            is_over: false,
        })
    }

    /// How its letters are written.
    pub(crate) fn alphabet(&self) -> &'a Alphabet {
        self.alphabet
    }

    /// The board, the rules and the player's words.
    pub fn round(&self) -> &Round<'a> {
        &self.round
    }

    /// Plays a word, in lower case. A refusal changes nothing.
    pub fn play(&mut self, typed: &[u8]) -> Result<Find, Refusal> {
        if self.is_over {
            return Err(Refusal::RoundOver);
        }
        self.round.play(typed)
    }

    /// Runs the clock up to `now`, which may end the round. The first tick starts it.
    pub fn tick(&mut self, now: u32) {
        if let Some(clock) = self.clock.as_mut().filter(|_| !self.is_over) {
            clock.tick(now);
            self.is_over = clock.seconds_left() == 0;
        }
    }

    /// How long from `now` until the clock shows another second, if it is running.
    pub(super) fn next_tick_in(&self, now: u32) -> Option<u32> {
        let clock = self.clock.as_ref().filter(|_| !self.is_over)?;
        Some(clock.next_tick_in(now))
    }

    /// The time allowed, in a timed round.
    pub(crate) fn seconds(&self) -> Option<u32> {
        self.clock.as_ref().map(|clock| clock.seconds)
    }

    /// The time left, in a timed round.
    pub fn seconds_left(&self) -> Option<u32> {
        self.clock.as_ref().map(Clock::seconds_left)
    }

    /// Ends the round now. The rival still gets all that he would have found.
    pub fn end(&mut self) {
        self.is_over = true;
    }

    /// Who won, once the round is over. With no rival, the player must find every word.
    pub fn winner(&self) -> Option<Winner> {
        let points = self.round.score().points;
        let winner = match self.rival_score().map(|rival| points.cmp(&rival.points)) {
            Some(Ordering::Equal) => Winner::Nobody,
            Some(Ordering::Greater) => Winner::Player,
            None if self.words_left() == 0 => Winner::Player,
            _ => Winner::Opponent,
        };
        self.is_over.then_some(winner)
    }

    /// The rival's level, if there is one.
    pub(crate) fn rival_level(&self) -> Option<u32> {
        self.rival.as_ref().map(|rival| rival.level)
    }

    /// What the rival has at the end.
    pub fn rival_score(&self) -> Option<Score> {
        (self.rival.as_ref().map(|rival| rival.score)).or(self.challenger)
    }

    /// The rival's points so far. With no clock, he has them all from the start.
    pub fn rival_points(&self) -> Option<u32> {
        let Some(rival) = &self.rival else {
            return self.challenger.map(|score| score.points);
        };
        let clock = self.clock.as_ref().filter(|_| !self.is_over);
        Some(clock.map_or(rival.score.points, |clock| rival.points_by(clock)))
    }

    /// How many words of the vocabulary the player has yet to find.
    pub fn words_left(&self) -> u32 {
        let (total, found) = (self.round.total(), self.round.progress());
        total.words.saturating_sub(found.words)
    }

    /// Visits each length that those words have, with how many have it.
    pub(crate) fn for_each_length_left(
        &self,
        visit: &mut dyn FnMut(usize, u32),
    ) -> Result<(), SolveError> {
        let mut counts = [0; MAX_LETTERS + 1];
        self.for_each_missed(&mut |word| counts[word.len()] += 1)?;
        let lengths = counts.iter().enumerate().filter(|&(_, &count)| count > 0);
        lengths.for_each(|(letters, &count)| visit(letters, count));
        Ok(())
    }

    /// The first letter of a word not yet found. Asked again, it gives one more letter of
    /// that word, though never the last. `None` if no words are left.
    pub fn hint(&mut self) -> Result<Option<WordHint<'_>>, SolveError> {
        let (mut word, mut shown) = self.hinted;
        shown += 1;
        if shown >= word.as_word().len() || self.round.has(word.as_word()) {
            let mut skip = Some(self.hints.below(self.words_left()));
            (word, shown) = (WordBuf::EMPTY, 1);
            self.for_each_missed(&mut |missed| {
                if skip == Some(0) {
                    word = missed.into();
                }
                skip = skip.and_then(|skip| skip.checked_sub(1));
            })?;
        }
        self.hinted = (word, shown);
        let letters = self.hinted.0.as_word().as_bytes();
        Ok(letters.get(..shown).map(|start| WordHint {
            start: Word::trusted(start),
            letters: letters.len(),
        }))
    }

    /// Visits the few longest words not found, the longest first.
    pub(crate) fn for_each_best_missed(
        &self,
        visit: &mut dyn FnMut(Word<'_>),
    ) -> Result<(), SolveError> {
        let mut best = BestMissed::NONE;
        self.for_each_missed(&mut |word| best.offer(word))?;
        best.iter().for_each(visit);
        Ok(())
    }

    /// Visits, in alphabetical order, the vocabulary's words and any others that were found.
    pub fn review(&self, visit: &mut dyn FnMut(Listing<'_>)) -> Result<(), SolveError> {
        let rival = self.rival.as_ref();
        self.round.survey(&mut |word, path, grade| {
            let listing = Listing {
                word,
                path,
                is_players: self.round.has(word),
                is_rivals: rival.is_some_and(|rival| rival.finds(word, grade)),
                is_bonus: !self.round.vocabulary().holds(grade),
            };
            if listing.is_players || listing.is_rivals || !listing.is_bonus {
                visit(listing);
            }
        })
    }

    /// The options that give this round again, rival and all.
    pub(super) fn replay(&self) -> BoggleOptions {
        BoggleOptions {
            board: Some(self.round.board().clone()),
            seconds: self.seconds(),
            rules: self.round.rules(),
            vocabulary: self.chosen_vocabulary,
            rival: self.rival_level(),
            ..BoggleOptions::default()
        }
    }

    pub(crate) fn challenger(&self) -> Option<Score> {
        self.challenger
    }

    /// The word of the last hint, once that has given more than its first letter.
    pub(crate) fn hinted_word(&self) -> Option<Word<'_>> {
        let word = self.hinted.0.as_word();
        (self.hinted.1 > 1 && !self.round.has(word)).then_some(word)
    }

    /// A bit for each cell that any path of any word left runs through. It is for small boards.
    pub(crate) fn cells_left(&self) -> u128 {
        let (board, mut cells) = (self.round.board(), 0);
        // The board was solved once to start the round, so it can be again.
        let _ =
            self.for_each_missed(&mut |word| cells |= cells_of(board, word.as_bytes(), None, 0));
        cells
    }

    /// The seed that dealt the board, if it was dealt.
    pub(crate) fn seed(&self) -> Option<u32> {
        self.seed
    }

    /// Whether the board was given, or has as many words as the deal wanted.
    pub(crate) fn is_good_deal(&self) -> bool {
        self.is_good_deal
    }

    fn for_each_missed(&self, visit: &mut dyn FnMut(Word<'_>)) -> Result<(), SolveError> {
        self.round.for_each_word(&mut |word, is_found| {
            if !is_found {
                visit(word);
            }
        })
    }
}

/// The cells of every way to finish a `path`, which has come `from` a cell, with the `rest` of a word.
fn cells_of(board: &Board, rest: &[u8], from: Option<usize>, path: u128) -> u128 {
    if rest.is_empty() {
        return path;
    }
    let mut cells = 0;
    for (cell, tile) in board.tiles().enumerate() {
        if let Some(rest) = rest.strip_prefix(tile.letters())
            && !tile.is_hole()
            && path >> cell & 1 == 0
            && from.is_none_or(|from| board.size().are_neighbours(from, cell))
        {
            cells |= cells_of(board, rest, Some(cell), path | 1 << cell);
        }
    }
    cells
}

impl fmt::Debug for BoggleMatch<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("BoggleMatch");
        fields.field("round", &self.round).finish_non_exhaustive()
    }
}
