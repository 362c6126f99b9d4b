//! An opponent who plays Boggle as a person does.
//!
//! Each word has a difficulty, from its length, its grade and luck that its board decides.
//! The rival finds words from the easiest up until he has the points that suit his level.
//! So one number says which words are his, and he needs no store of them.

use crate::{
    boggle::{Round, Rules, Score, SolveError},
    commands::BoggleOptions,
    dictionary::Vocabulary,
    pool::{Block, Pool},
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
    skill: Skill,
    /// For each difficulty, the points of all the words that he knows.
    points: Block<'a, u32>,
    /// He finds the words that are easier than this.
    reach: usize,
    score: Score,
}

impl<'a> Rival<'a> {
    pub(super) fn new(
        round: &Round<'_>,
        pool: &'a Pool<'a, u32>,
        skill: Skill,
        seconds: Option<u32>,
    ) -> Result<Self, SolveError> {
        let points = pool.lend(DIFFICULTIES)?;
        points.fill(0);
        let mut known = 0;
        round.survey(&mut |word, _, grade| {
            if let Some(difficulty) = skill.difficulty(word, grade) {
                let worth = round.rules().points(word.len());
                points[difficulty].update(|points| points + worth);
                known += worth;
            }
        })?;
        // Even on a poor board he leaves some words for the player.
        let ambition = skill.ambition(round.board().size().cells() as u32, seconds);
        let share = || 30 + 6 * skill.level;
        let ambition = match round.rules().point_list().is_some() {
            // A list has its own scale of points, so he aims for his usual share of them.
            true => {
                let (standard, mut usually) = (Rules::new(1, Default::default()), 0);
                round.survey(&mut |word, _, grade| {
                    if skill.difficulty(word, grade).is_some() {
                        usually += u64::from(standard.points(word.len()));
                    }
                })?;
                let ambition = u64::from(ambition).min(usually * u64::from(share()) / 100);
                (ambition * u64::from(known) / usually.max(1)) as u32
            }
            false => ambition.min(known * share() / 100),
        };
        let mut total = 0;
        let within_reach = points.iter().take_while(|points| {
            let is_wanted = total == 0 || total + points.get() / 2 < ambition;
            total += points.get();
            is_wanted
        });
        let (reach, mut score) = (within_reach.count(), Score::default());
        round.survey(&mut |word, _, grade| {
            if skill
                .difficulty(word, grade)
                .is_some_and(|difficulty| difficulty < reach)
            {
                score.add(round.rules().points(word.len()));
            }
        })?;
        Ok(Self {
            skill,
            points,
            reach,
            score,
        })
    }

    pub(super) fn level(&self) -> u32 {
        self.skill.level
    }

    pub(super) fn finds(&self, word: Word<'_>, grade: Vocabulary) -> bool {
        let difficulty = self.skill.difficulty(word, grade);
        difficulty.is_some_and(|difficulty| difficulty < self.reach)
    }

    /// What he has at the end.
    pub(super) fn score(&self) -> Score {
        self.score
    }

    /// His points after `elapsed` of the round's `seconds`. He is done with a tenth to spare.
    pub(super) fn points_after(&self, elapsed: u32, seconds: u32) -> u32 {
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
}

/// What a rival knows, and how this board strikes him.
#[derive(Clone, Copy)]
pub(super) struct Skill {
    level: u32,
    luck: u32,
    /// The round's vocabulary, or `None` if grades are ignored.
    grading: Option<Vocabulary>,
    shortest: usize,
}

impl Skill {
    pub(super) fn new(level: u32, round: &Round<'_>, grading: Option<Vocabulary>) -> Self {
        Self {
            level: level.clamp(1, BoggleOptions::MAX_RIVAL),
            luck: hash(0, round.board().letters()),
            grading,
            shortest: round.rules().min_length,
        }
    }

    /// The points that he aims for, which grow ever more slowly with the board and the time.
    fn ambition(self, cells: u32, seconds: Option<u32>) -> u32 {
        let scale =
            |points: u32, given: u32, usual: u32| points * (200 * given / (given + usual)) / 100;
        // In percent: he has good days and bad ones.
        let form = 80 + scatter(self.luck) % 41;
        let points = u32::from(USUAL_POINTS[self.level as usize - 1]) * form;
        let points = scale(points, cells, USUAL_CELLS);
        (scale(points, seconds.unwrap_or(USUAL_SECONDS), USUAL_SECONDS) + 50) / 100
    }

    /// `None` for a word that he does not know, or would not say.
    fn difficulty(self, word: Word<'_>, grade: Vocabulary) -> Option<usize> {
        let rarity = match (self.grading, grade) {
            (None, _) | (_, Vocabulary::Basic) => 0,
            (_, Vocabulary::Full) => return None,
            _ if may_be_strained(word) => return None,
            (Some(target), Vocabulary::Everyday) if target.holds(grade) => 18,
            _ if self.level >= SCHOLAR => 60,
            _ => return None,
        };
        // A plural comes just after its singular, and words that rhyme share some luck.
        let (stem, ending) = match word.as_bytes() {
            [stem @ .., b's'] if stem.len() >= self.shortest => (stem, 2),
            whole => (whole, 0),
        };
        let rhyme = stem.get(1..).unwrap_or_default();
        let luck = hash(self.luck, stem) % 16 + hash(self.luck, rhyme) % 32;
        let length = 12 * stem.len().saturating_sub(self.shortest);
        Some((rarity + length + ending + luck as usize).min(DIFFICULTIES - 1))
    }
}

/// Whether `word` ends as an inflection does. Beyond `basic`, whose forms were each read, a list
/// has many that nobody says, such as "joying" or "rares". Small flash has no room to name them.
fn may_be_strained(word: Word<'_>) -> bool {
    match word.as_bytes() {
        [.., b's', b's'] => false,
        [.., b's'] | [.., b'e', b'd'] | [.., b'i', b'n', b'g'] | [.., b'e', b's', b't'] => true,
        _ => false,
    }
}
