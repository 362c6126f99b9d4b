//! All that the game asks of a journal often, kept up to date entry by entry.

use super::{
    career::Career,
    entry::{Entry, Fact},
    loan::{Loan, Notes},
    record::{Game, Record, Winner},
};
use crate::{commands::Named, date::Date, name::Name, pool::Pool, random::hash};

pub(super) struct Fold<'a> {
    pub(super) pool: &'a Pool<'a, u32>,
    /// The chosen player's.
    pub(super) career: Career<'a>,
    pub(super) day: Day<'a>,
    /// As they were first written.
    names: Notes<'a>,
    pub(super) has_every_name: bool,
    pub(super) last_date: Option<Date>,
    /// Counts the player's entries that bear on a daily board.
    pub(super) daily_changes: u32,
}

impl<'a> Fold<'a> {
    /// It keeps the player's words of `day`.
    pub(super) fn new(pool: &'a Pool<'a, u32>, player: Option<Name>, day: Option<Date>) -> Self {
        Self {
            pool,
            career: Career::new(pool, player, None),
            day: Day::new(pool, day),
            names: Notes(Loan::new(pool)),
            has_every_name: true,
            last_date: None,
            daily_changes: 0,
        }
    }

    pub(super) fn add(&mut self, entry: &Entry<'_>, today: Option<Date>) {
        match entry.fact {
            Fact::Afresh => self.turn_to(self.player().cloned()),
            Fact::Handover(to) if entry.player == self.player() => self.turn_to(to.cloned()),
            Fact::Handover(_) | Fact::Chosen => {}
            Fact::Today(date) => self.last_date = Some(date),
            _ => {
                self.career.set_today(today);
                self.career.add(entry);
                self.day.add(entry, self.career.player());
                self.add_name(entry);
                let is_other_game = matches!(entry.fact, Fact::Game(it) if it.game != Game::Daily);
                self.daily_changes += u32::from(!is_other_game && entry.player == self.player());
            }
        }
    }

    /// Forgets all that it has read.
    pub(super) fn turn_to(&mut self, player: Option<Name>) {
        *self = Self::new(self.pool, player, self.day.date);
    }

    /// The chosen player, as their name was first written.
    pub(super) fn player(&self) -> Option<&Name> {
        self.career.player()
    }

    fn add_name(&mut self, entry: &Entry<'_>) {
        let Some(name) = entry.player else { return };
        if let Fact::Totals(_) = entry.fact {
            // Totals come oldest first, whatever is left of the entries before them.
            self.names.remove(0, name.as_str());
        }
        if !self.names.has(0, name.as_str()) && self.first_written(name).is_none() {
            self.has_every_name = self.has_every_name && self.names.push(0, name.as_str());
        }
    }

    pub(super) fn for_each_name(&self, visit: &mut dyn FnMut(&Name)) {
        (self.names).for_each(&mut |_, name| name.parse().iter().for_each(&mut *visit));
    }

    pub(super) fn first_written(&self, name: &Name) -> Option<Name> {
        let mut found = None;
        self.for_each_name(&mut |known| {
            if known == name {
                found = Some(known.clone());
            }
        });
        found
    }
}

/// One player's steps on the daily boards of one date. A step that comes twice changes nothing.
pub(super) struct Day<'a> {
    pub(super) date: Option<Date>,
    /// Each one's word, tagged with its board over its winner.
    steps: Notes<'a>,
    pub(super) is_whole: bool,
}

impl<'a> Day<'a> {
    /// A step's winner is its place in [`Winner::ALL`], or this.
    const OPEN: u32 = 3;

    pub(super) fn new(pool: &'a Pool<'a, u32>, date: Option<Date>) -> Self {
        Self {
            date,
            steps: Notes(Loan::new(pool)),
            is_whole: true,
        }
    }

    pub(super) fn add(&mut self, entry: &Entry<'_>, player: Option<&Name>) {
        if let Some(step) = step_of(entry, player, self.date) {
            let winner = step.winner.map_or(Self::OPEN, |winner| winner as u32);
            let tag = Self::tag(step.board.unwrap_or_default()) | winner;
            let word = step.word.unwrap_or_default();
            self.is_whole &= self.steps.has(tag, word) || self.steps.push(tag, word);
        }
    }

    pub(super) fn for_each_step(&self, board: &str, visit: &mut VisitStep<'_>) {
        let wanted = Self::tag(board);
        self.steps.for_each(&mut |tag, word| {
            if tag & !Self::OPEN == wanted {
                let winner = Winner::ALL.get((tag & Self::OPEN) as usize);
                visit(Some(word).filter(|word| !word.is_empty()), winner.copied());
            }
        });
    }

    fn tag(board: &str) -> u32 {
        hash(0, board.as_bytes()) >> 8 & !Self::OPEN
    }
}

/// Takes the word and the winner of a step on a daily board.
pub(super) type VisitStep<'v> = dyn FnMut(Option<&str>, Option<Winner>) + 'v;

/// The step that `entry` is, if it is this player's on a daily board of this date.
pub(super) fn step_of<'e>(
    entry: &'e Entry<'_>,
    player: Option<&Name>,
    date: Option<Date>,
) -> Option<&'e Record<'e>> {
    let Fact::Game(step) = &entry.fact else {
        return None;
    };
    (step.game == Game::Daily && step.date == date && entry.player == player).then_some(step)
}
