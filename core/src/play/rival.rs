//! An opponent who plays Boggle as a person does.
//!
//! Each word has a difficulty, from its length, its grade and luck that its board decides.
//! The rival finds words from the easiest up until he has the points that suit his level.
//! So one number says which words are his, and he needs no store of them.

use super::{clock::Clock, kit::Kit};
use crate::{
    alphabet::Alphabet,
    boggle::{Round, Rules, Score, SolveError},
    commands::BoggleOptions,
    dictionary::Vocabulary,
    pool::Block,
    random::{hash, scatter},
    word::Word,
};

/// For each level, his usual points on a 4×4 board in three minutes, or with no clock.
const USUAL_POINTS: [u8; BoggleOptions::MAX_RIVAL as usize] =
    [5, 7, 10, 14, 20, 28, 39, 54, 74, 104];
const USUAL_SECONDS: u32 = 180;
const USUAL_CELLS: u32 = 16;
/// The first level that knows rare words.
const SCHOLAR: u32 = 8;
const DIFFICULTIES: usize = 128;

pub(super) struct Rival<'a> {
    pub(super) level: u32,
    /// How this board strikes him.
    luck: u32,
    /// The round's vocabulary, or `None` if grades are ignored.
    grading: Option<Vocabulary>,
    /// Whether he knows every word, as he must on a list whose words may all count as rare.
    knows_all: bool,
    shortest: usize,
    alphabet: &'a Alphabet,
    /// For each difficulty, the points of all the words that he knows.
    points: Block<'a, u32>,
    /// He finds the words that are easier than this.
    reach: usize,
    /// What he has at the end.
    pub(super) score: Score,
}

impl<'a> Rival<'a> {
    pub(super) fn new(
        kit: &Kit<'a>,
        round: &Round<'_>,
        level: u32,
        grading: Option<Vocabulary>,
        seconds: Option<u32>,
    ) -> Result<Self, SolveError> {
        let rules = round.rules();
        let mut rival = Self {
            level: level.clamp(1, BoggleOptions::MAX_RIVAL),
            luck: hash(0, round.board().letters()),
            grading,
            knows_all: kit.is_own_list && grading >= Some(Vocabulary::Clean),
            shortest: rules.min_length,
            alphabet: kit.alphabet,
            points: kit.pool.lend(DIFFICULTIES)?,
            reach: 0,
            score: Score::default(),
        };
        rival.points.fill(0);
        // A list has its own scale of points, so he aims for his usual share of them.
        let standard = rules.point_list().map(|_| Rules::READABLE);
        let (mut known, mut usually) = (0, 0);
        round.survey(&mut |word, _, grade| {
            if let Some(difficulty) = rival.difficulty(word, grade) {
                let worth = rules.points(word.len());
                rival.points[difficulty].update(|points| points + worth);
                known += worth;
                usually += standard.unwrap_or(rules).points(word.len());
            }
        })?;
        // Even on a poor board he leaves some words for the player.
        let share = usually * (30 + 6 * rival.level) / 100;
        let mut ambition = share.min(rival.ambition(round.board().size().cells() as u32, seconds));
        if rules.point_list().is_some() {
            // In two parts, since to divide 64 bits takes a kilobyte of flash.
            let (times, rest) = (known / usually.max(1), known % usually.max(1));
            ambition = ambition * times + ambition.saturating_mul(rest) / usually.max(1);
        }
        let mut total = 0;
        let within_reach = rival.points.iter().take_while(|points| {
            let is_wanted = total == 0 || total + points.get() / 2 < ambition;
            total += points.get();
            is_wanted
        });
        rival.reach = within_reach.count();
        round.survey(&mut |word, _, grade| {
            if rival.finds(word, grade) {
                rival.score.add(rules.points(word.len()));
            }
        })?;
        Ok(rival)
    }

    pub(super) fn finds(&self, word: Word<'_>, grade: Vocabulary) -> bool {
        let difficulty = self.difficulty(word, grade);
        difficulty.is_some_and(|difficulty| difficulty < self.reach)
    }

    /// His points by the time that `clock` shows. He is done with a tenth to spare.
    pub(super) fn points_by(&self, clock: &Clock) -> u32 {
        let (elapsed, seconds) = (clock.seconds - clock.seconds_left(), clock.seconds);
        let pace = self.score.points * (elapsed * 110 / seconds.max(1)).min(100) / 100;
        let mut total = 0;
        for points in &self.points[..self.reach] {
            if total + points.get() > pace {
                break;
            }
            total += points.get();
        }
        total
    }

    /// The points that he aims for, which grow ever more slowly with the board and the time.
    fn ambition(&self, cells: u32, seconds: Option<u32>) -> u32 {
        let scale =
            |points: u32, given: u32, usual: u32| points * (200 * given / (given + usual)) / 100;
        // In percent: he has good days and bad ones.
        let form = 80 + scatter(self.luck) % 41;
        let points = u32::from(USUAL_POINTS[self.level as usize - 1]) * form;
        let points = scale(points, cells, USUAL_CELLS);
        (scale(points, seconds.unwrap_or(USUAL_SECONDS), USUAL_SECONDS) + 50) / 100
    }

    /// `None` for a word that he does not know, or would not say.
    fn difficulty(&self, word: Word<'_>, grade: Vocabulary) -> Option<usize> {
        let rarity = match (self.grading, grade) {
            (None, _) | (_, Vocabulary::Basic) => 0,
            (_, Vocabulary::Full) => return None,
            _ if self.knows_all => 0,
            // Beyond `basic`, whose forms were each read, a list has many that nobody says, such
            // as "joying" or "rares". Small flash has no room to name them.
            _ if self.alphabet.may_be_inflected(word) => return None,
            (Some(target), Vocabulary::Everyday) if target.holds(grade) => 18,
            _ if self.level >= SCHOLAR => 60,
            _ => return None,
        };
        // A plural comes just after its singular, and words that rhyme share some luck.
        let (stem, ending) = match self.alphabet.singular(word) {
            Some(stem) if stem.len() >= self.shortest => (stem, 2),
            _ => (word.as_bytes(), 0),
        };
        let rhyme = stem.get(1..).unwrap_or_default();
        let luck = hash(self.luck, stem) % 16 + hash(self.luck, rhyme) % 32;
        let length = 12 * stem.len().saturating_sub(self.shortest);
        Some((rarity + length + ending + luck as usize).min(DIFFICULTIES - 1))
    }
}
