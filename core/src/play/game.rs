//! The whole game.

use core::{fmt, mem};

use heapless::Deque;

use super::{
    boggle::{BoggleMatch, WordHint},
    clock::Clock,
    current::{Match, Series},
    daily::DailyProgress,
    event::Event,
    goblin::GoblinMatch,
    kit::Kit,
    lesson_kit::LessonKit,
    practice::Practice,
    saving::{HAS_SHELF, Saving},
    tally::Tally,
    together::Together,
};
use crate::{
    boggle::{Find, Refusal, SolveError},
    commands::{HAS_DESK, HAS_PLAY, Request, Verb},
    goblin::{GoblinError, LetterHint, Reply},
    history::{History, Winner},
    random::Random,
};

/// More than follow from any one call.
const EVENTS: usize = 4;

/// The whole game. It takes [commands](Self::run), moves and the time. It advances turns, moves the
/// levels, saves the match and writes the history. The [module](super) has an example.
pub struct Wordhoard<'a> {
    pub(super) kit: Kit<'a>,
    /// The lesson and, while `kit` has its words, the kit as it was.
    pub(super) lesson: [Option<(&'a LessonKit<'a>, Option<Kit<'a>>)>; HAS_DESK as usize],
    /// How a shell starts a round like these, if a shell did.
    pub(crate) shell: Option<&'a str>,
    pub(super) random: Random,
    pub(crate) current: Option<Match<'a>>,
    pub(crate) series: Series<'a>,
    /// Counts the matches, so that a view can tell one from the next.
    pub(super) serial: u32,
    /// Whether the match has yet to be [opened](Match::open).
    is_new: bool,
    /// Whether the match's end has been dealt with.
    is_settled: bool,
    pub(crate) is_hidden: bool,
    /// Whether the last match stayed out of the history.
    pub(super) is_casual: bool,
    /// Another match like the last, as it was asked for.
    pub(super) again: Option<Request>,
    pub(crate) history: History<'a>,
    pub(super) saving: [Saving<'a>; HAS_SHELF as usize],
    /// Today's board, which is slow to deal again.
    pub(super) todays: Option<DailyProgress>,
    /// How the last daily board that was left stood.
    pub(crate) last_daily: Option<DailyProgress>,
    pub(crate) tally: Tally,
    events: Deque<Event, EVENTS>,
}

/// The life of a match.
impl<'a> Wordhoard<'a> {
    /// A game with no match yet. `seed` decides the matches that are given none.
    pub fn new(kit: Kit<'a>, seed: u32) -> Self {
        Self {
            kit,
            lesson: [None; _],
            shell: None,
            random: Random::new(seed),
            current: None,
            series: Series::Alone,
            serial: 0,
            is_new: false,
            is_settled: false,
            is_hidden: false,
            is_casual: true,
            again: None,
            history: History::new(kit.pool, kit.calendar),
            saving: [Saving::NONE; _],
            todays: None,
            last_daily: None,
            tally: Tally::default(),
            events: Deque::new(),
        }
    }

    /// Mixes `noise`, such as the microsecond at which a key came, into the unseeded matches.
    pub fn stir(&mut self, noise: u32) {
        self.random = Random::new(self.random.below(u32::MAX) ^ noise);
    }

    /// Puts the match away, and gives its memory back. One that is not over is not counted, but
    /// stays on any [shelf](Self::keep_match_on). A daily board keeps its words in the history.
    pub fn leave(&mut self) {
        if self.current.is_some() && !self.is_settled {
            self.tell(Event::Left);
            self.put_away(self.daily().is_none());
        }
        self.last_daily = self.daily().or(self.last_daily);
        self.clear();
    }

    pub(super) fn clear(&mut self) {
        (self.current, self.series) = (None, Series::Alone);
        self.leave_lesson();
        self.saving.iter_mut().for_each(Saving::forget_match);
    }

    /// As [`leave`](Self::leave), for Ctrl-C.
    pub(crate) fn interrupt(&mut self) {
        if self.current.is_some() && !mem::replace(&mut self.is_settled, true) {
            self.shelve();
        }
        self.leave();
        self.tell(Event::Interrupted);
    }

    /// Begins the match that has been dealt. A player's turn begins hidden.
    pub(super) fn begin(&mut self) {
        (self.is_new, self.is_settled) = (true, false);
        (self.is_hidden, self.serial) = (self.together().is_some(), self.serial.wrapping_add(1));
        // The goblin's pass over his words waits for a tick, so that a view can show him first.
        if self.is_casual || self.goblin().is_none() {
            self.open();
        }
        self.settle();
    }

    pub(super) fn open(&mut self) {
        if let (true, Some(current)) = (mem::take(&mut self.is_new), &mut self.current) {
            let opening = current.open();
            self.tell(opening);
        }
    }

    /// Keeps what is new in the match and, once, deals with its end.
    pub(super) fn settle(&mut self) {
        if self.is_settled || self.current.is_none() {
            return;
        } else if self.is_plays() {
            self.record();
        }
        if let Some((current, Some(result))) = self.current.as_ref().map(|it| (it, it.result())) {
            self.is_settled = true;
            self.tally.add(current);
            self.tell(result);
        }
        // A turn's result would give words away, so the next follows at once.
        if HAS_PLAY && self.is_settled && self.together().and_then(Together::turn).is_some() {
            return self.go_on().unwrap_or_else(|_| self.leave());
        }
        self.shelve();
    }

    /// Takes in what another window has done in this match. Each move does so first.
    pub fn look_again(&mut self) {
        match HAS_PLAY && self.daily().is_some() {
            true => self.settle(),
            false => _ = self.catch_up(),
        }
    }

    pub(super) fn tell(&mut self, event: Event) {
        while self.events.push_back(event).is_err() {
            self.events.pop_front();
        }
    }
}

/// Moves, and the time.
impl<'a> Wordhoard<'a> {
    /// Plays a [spelled](crate::alphabet::Alphabet::spell) word in a round. A refusal changes nothing.
    pub fn play(&mut self, word: &[u8]) -> Result<Find, Refusal> {
        self.look_again();
        let Some(Match::Boggle(boggle)) = &mut self.current else {
            return Err(Refusal::RoundOver);
        };
        let verdict = boggle.play(word);
        self.tell(match &verdict {
            Ok(find) => Event::WordFound(find.points),
            Err(refusal) => Event::WordRefused(*refusal),
        });
        verdict.inspect(|_| self.settle())
    }

    /// Plays what was `typed`, in UTF-8, against the goblin. Anything but one letter, with or
    /// without an accent, is [invalid](Reply::Invalid) and costs nothing.
    pub fn guess(&mut self, typed: &[u8]) -> Result<Reply, GoblinError> {
        let (mut letters, alphabet) = (self.kit.alphabet.spell(typed), self.kit.alphabet);
        let is_raw = self.is_casual && alphabet.is_english();
        let guess = match (typed, letters.next(), letters.next()) {
            // Scripts rely on the casual English goblin, who takes any one byte and folds nothing.
            (&[byte], ..) if is_raw => byte,
            (_, Some(letter), None) if !is_raw && alphabet.letters().contains(letter) => letter,
            _ => b' ',
        };
        self.look_again();
        self.open();
        let Some(Match::Goblin(goblin)) = &mut self.current else {
            return Err(GoblinError::GameOver);
        };
        let reply = goblin.guess(guess)?;
        self.tell(Event::GoblinReplied(reply));
        self.settle();
        Ok(reply)
    }

    /// [More of a word](BoggleMatch::hint) not yet found, if a round has one.
    pub fn word_hint(&mut self) -> Result<Option<WordHint<'_>>, SolveError> {
        if self.boggle().is_some_and(|boggle| boggle.words_left() > 0) {
            self.tell(Event::Hinted);
        }
        match &mut self.current {
            Some(Match::Boggle(boggle)) => boggle.hint(),
            _ => Ok(None),
        }
    }

    /// A letter worth guessing, if the goblin has one left.
    pub fn letter_hint(&mut self) -> Option<LetterHint> {
        self.look_again();
        self.open();
        let Some(Match::Goblin(goblin)) = &mut self.current else {
            return None;
        };
        let hint = goblin.hint()?;
        self.tell(Event::Hinted);
        self.settle();
        Some(hint)
    }

    /// Ends a round now, or gives a daily board up for good.
    pub fn end(&mut self) {
        self.look_again();
        if let Some(Match::Boggle(boggle)) = &mut self.current {
            boggle.end();
        }
        self.settle();
    }

    /// The player has no more to say. A round ends; the goblin is left, and so is a daily
    /// board, with its words unspoilt.
    pub(crate) fn stop(&mut self) {
        match (self.boggle(), self.daily()) {
            (Some(_), None) => self.end(),
            _ => self.leave(),
        }
    }

    /// Lets time pass up to `now`, which may end a round. The first tick starts its clock.
    pub fn tick(&mut self, now: u32) {
        self.open();
        if let (true, Series::Daily(progress)) = (HAS_PLAY, &mut self.series) {
            progress.follow_date(self.history.today());
        }
        if let (Some(Match::Boggle(boggle)), false) = (&mut self.current, self.is_hidden) {
            let before = boggle.seconds_left();
            boggle.tick(now);
            if let Some(left) = boggle.seconds_left().filter(|&left| Some(left) != before)
                && !self.catch_up()
                && left.is_multiple_of(self.seconds_between_saves())
            {
                self.settle();
            }
        }
    }

    /// How long from `now` until the clock shows another second, if it is running.
    pub fn next_tick_in(&self, now: u32) -> Option<u32> {
        self.boggle()?.next_tick_in(now).filter(|_| !self.is_hidden)
    }

    /// Says whether the board is out of the player's sight. That time costs nothing.
    pub fn set_hidden(&mut self, is_hidden: bool) {
        let was_hidden = mem::replace(&mut self.is_hidden, is_hidden);
        if let (Some(Match::Boggle(boggle)), true) = (&mut self.current, is_hidden) {
            boggle.clock.iter_mut().for_each(Clock::pause);
            if !was_hidden && boggle.clock.is_some() {
                self.shelve();
            }
        }
    }

    /// Takes the oldest event. Only the last few are kept.
    pub fn next_event(&mut self) -> Option<Event> {
        self.events.pop_front()
    }
}

/// Where things stand.
impl<'a> Wordhoard<'a> {
    /// The match, if it is a round or a daily board.
    pub fn boggle(&self) -> Option<&BoggleMatch<'a>> {
        match &self.current {
            Some(Match::Boggle(boggle)) => Some(boggle),
            _ => None,
        }
    }

    /// The match, if it is against the goblin.
    pub fn goblin(&self) -> Option<&GoblinMatch<'a>> {
        match &self.current {
            Some(Match::Goblin(goblin)) => Some(goblin),
            _ => None,
        }
    }

    /// How far the player has come, if the match is a daily board.
    pub fn daily(&self) -> Option<DailyProgress> {
        match self.series {
            Series::Daily(progress) => Some(progress),
            _ => None,
        }
    }

    /// The round, if several players are taking it in turn.
    pub fn together(&self) -> Option<&Together<'a>> {
        match &self.series {
            Series::Together(together) => Some(together),
            _ => None,
        }
    }

    /// The match, if it is a practice.
    pub fn practice(&self) -> Option<&Practice<'a>> {
        match &self.current {
            Some(Match::Practice(practice)) if HAS_PLAY => Some(practice),
            _ => None,
        }
    }

    /// Whether the match is one of `play`'s.
    pub(crate) fn is_plays(&self) -> bool {
        HAS_PLAY && !self.is_casual
    }

    /// The command that starts a match of its kind.
    pub(crate) fn kind(&self) -> Option<Verb> {
        Some(match (self.current.as_ref()?, &self.series) {
            (_, Series::Daily(_)) => Verb::Daily,
            (_, Series::Together(_)) => Verb::Together,
            (Match::Practice(_), _) => Verb::Practice,
            (Match::Goblin(_), _) => Verb::Goblin,
            (Match::Boggle(_), _) => Verb::Boggle,
        })
    }

    /// Who won the match, once it is over.
    pub fn winner(&self) -> Option<Winner> {
        self.current.as_ref()?.winner()
    }

    /// What it plays with.
    pub fn kit(&self) -> &Kit<'a> {
        &self.kit
    }

    /// A number that only the present match has, if there is one.
    pub(crate) fn serial(&self) -> Option<u32> {
        self.current.as_ref().map(|_| self.serial)
    }
}

impl fmt::Debug for Wordhoard<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Wordhoard").finish_non_exhaustive()
    }
}
