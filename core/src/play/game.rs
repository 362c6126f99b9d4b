//! The whole game.

use core::fmt;

use heapless::Deque;

use super::{
    boggle::{BoggleMatch, WordHint},
    current::Match,
    daily::{Daily, DailyProgress},
    date::Date,
    deal::deal,
    event::Event,
    goblin::GoblinMatch,
    history::History,
    journal::Journal,
    kit::Kit,
    options::{BoggleOptions, GoblinOptions, Request},
    profile::{Preferences, Profile},
    record::Winner,
    start_error::StartError,
    tally::Tally,
};
use crate::{
    accents::fold,
    boggle::{Deal, Find, Refusal, SolveError},
    goblin::{GoblinError, LetterHint, Reply},
    random::Random,
};

/// Seeds are shown, to be typed again.
const SEEDS: u32 = 1_000_000;
/// More than follow from any one call.
const EVENTS: usize = 4;

/// The whole game. It starts matches, takes moves and the time, moves the levels, and writes
/// its own history. The [module](super) has an example.
pub struct Wordhoard<'a> {
    kit: Kit<'a>,
    random: Random,
    current: Option<Match<'a>>,
    /// Counts the matches, so that a view can tell one from the next.
    serial: u32,
    /// Whether the match's end has been dealt with.
    is_settled: bool,
    is_hidden: bool,
    /// Another match like the last, as it was asked for.
    again: Option<Request>,
    history: History<'a>,
    /// Set unless the last match was casual. As a pointer, it keeps the history's code out of
    /// firmware that plays only those.
    record: Option<fn(&mut History<'_>, &mut Match<'_>)>,
    last_daily: Option<DailyProgress>,
    tally: Tally,
    events: Deque<Event, EVENTS>,
}

/// Setting up, and starting matches.
impl<'a> Wordhoard<'a> {
    /// A game with no match yet. `seed` decides the matches that are given none.
    pub fn new(kit: Kit<'a>, seed: u32) -> Self {
        Self {
            kit,
            random: Random::new(seed),
            current: None,
            serial: 0,
            is_settled: false,
            is_hidden: false,
            again: None,
            history: History::default(),
            record: None,
            last_daily: None,
            tally: Tally::default(),
            events: Deque::new(),
        }
    }

    /// Reads and writes `journal` from now on. Without one, every match is a new player's first.
    pub fn keep_history_in(&mut self, journal: &'a mut (dyn Journal + 'static)) {
        self.history.journal = Some(journal);
    }

    /// Mixes `noise`, such as the microsecond at which a key came, into the unseeded matches.
    pub fn stir(&mut self, noise: u32) {
        self.random = Random::new(self.random.below(u32::MAX) ^ noise);
    }

    /// Leaves any match, and starts this one. The player's settings and levels fill in whatever
    /// the request leaves open.
    pub fn start(&mut self, asked: Request) -> Result<(), StartError> {
        self.leave();
        let (mut request, mut daily) = (asked.clone(), None);
        if let Request::Daily(options) = asked {
            let date = options.date.or(self.today()).ok_or(StartError::NoDate)?;
            let is_todays = Some(date) == self.today();
            daily = Some(Daily { date, is_todays });
            request = Request::Boggle(Daily::options(self.kit.dealer, date)?);
        } else {
            self.profile().complete(&mut request, &self.kit);
        }
        self.deal(&mut request)?;
        if let (Some(daily), Some(boggle)) = (daily, self.boggle()) {
            let total = boggle.round().total().words;
            if total == 0 {
                self.current = None;
                return Err(StartError::NoDailyWords);
            }
            self.history.daily = Some(DailyProgress::new(daily, total));
        }
        self.record = Some(|history, current| history.record(current));
        self.begin(asked.without_level());
        Ok(())
    }

    /// Starts a match that owes nothing to the history, and stays out of it.
    pub(crate) fn start_casual(&mut self, mut asked: Request) -> Result<(), StartError> {
        self.leave();
        self.deal(&mut asked)?;
        self.record = None;
        self.begin(asked);
        Ok(())
    }

    /// The request for another match like the last: a new board or word, the settings as they
    /// now are, and the opponent that the result has earned.
    pub fn again(&self) -> Option<Request> {
        self.again.clone()
    }

    /// Puts the match away, and gives its memory back. One that is not over is not counted,
    /// though a daily board keeps its words.
    pub fn leave(&mut self) {
        if self.current.is_some() && !self.is_settled {
            self.tell(Event::Left);
        }
        self.current = None;
        self.last_daily = self.history.daily.take().or(self.last_daily);
    }

    /// As [`leave`](Self::leave), for Ctrl-C.
    pub(crate) fn interrupt(&mut self) {
        self.is_settled = true;
        self.leave();
        self.tell(Event::Interrupted);
    }

    fn deal(&mut self, request: &mut Request) -> Result<(), StartError> {
        let (kit, random) = (&self.kit, &mut self.random);
        let mut seed = |given: Option<u32>| given.unwrap_or_else(|| random.below(SEEDS));
        match request {
            Request::Goblin(options) => {
                options.vocabulary = options.vocabulary.or(kit.vocabulary);
                let seed = seed(options.seed);
                Ok(self.set_up_goblin(*options, seed)?)
            }
            Request::Boggle(options) => {
                options.vocabulary = options.vocabulary.or(kit.vocabulary);
                let seed = seed(options.seed);
                Ok(self.set_up_round(&deal(kit, options, seed)?, options, seed)?)
            }
            // Only a history has dates.
            Request::Daily(_) => Err(StartError::NoDate),
        }
    }

    #[inline(never)] // A small stack has no room for a match's copies while a board is dealt.
    fn set_up_goblin(&mut self, options: GoblinOptions, seed: u32) -> Result<(), GoblinError> {
        self.current = Some(Match::Goblin(GoblinMatch::new(&self.kit, options, seed)?));
        Ok(())
    }

    #[inline(never)] // Likewise.
    fn set_up_round(
        &mut self,
        dealt: &Deal,
        options: &BoggleOptions,
        seed: u32,
    ) -> Result<(), SolveError> {
        self.current = Some(Match::Boggle(BoggleMatch::on(
            dealt, &self.kit, options, seed,
        )?));
        Ok(())
    }

    fn begin(&mut self, asked: Request) {
        (self.is_settled, self.is_hidden) = (false, false);
        self.serial = self.serial.wrapping_add(1);
        self.again.insert(asked).forget_deal();
        if let Some(current) = &self.current {
            self.tell(current.opening());
        }
        self.settle();
    }
}

/// Moves, and the time.
impl Wordhoard<'_> {
    /// The letters that `typed`, in UTF-8, stands for: in lower case, and without accents.
    pub fn spell<'t>(&self, typed: &'t [u8]) -> impl Iterator<Item = u8> + use<'t> {
        fold(typed)
    }

    /// Plays a [spelled](Self::spell) word in a round. A refusal changes nothing.
    pub fn play(&mut self, word: &[u8]) -> Result<Find, Refusal> {
        // Another window may have found it, or given up.
        self.settle();
        let Some(Match::Boggle(boggle)) = &mut self.current else {
            return Err(Refusal::RoundOver);
        };
        let verdict = boggle.play(word);
        self.tell(match &verdict {
            Ok(find) => Event::WordFound(find.points),
            Err(refusal) => Event::WordRefused(*refusal),
        });
        self.settle();
        verdict
    }

    /// Plays what was `typed`, in UTF-8, against the goblin. Anything but one letter, with or
    /// without an accent, is [invalid](Reply::Invalid) and costs nothing.
    pub fn guess(&mut self, typed: &[u8]) -> Result<Reply, GoblinError> {
        let mut letters = self.spell(typed);
        let guess = match (typed, letters.next(), letters.next()) {
            // Scripts rely on the casual goblin, who takes any one byte and folds nothing.
            (&[byte], ..) if self.is_casual() => byte,
            (_, Some(letter @ b'a'..=b'z'), None) if !self.is_casual() => letter,
            _ => b' ',
        };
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
        let Some(Match::Goblin(goblin)) = &mut self.current else {
            return None;
        };
        goblin.hint().inspect(|_| self.tell(Event::Hinted))
    }

    /// Ends a round now, or gives a daily board up for good.
    pub fn end(&mut self) {
        self.settle();
        if let Some(Match::Boggle(boggle)) = &mut self.current {
            boggle.end();
        }
        self.settle();
    }

    /// The player has no more to say. A round ends; the goblin is left, and so is a daily
    /// board, with its words unspoilt.
    pub fn stop(&mut self) {
        match (self.boggle(), self.daily()) {
            (Some(_), None) => self.end(),
            _ => self.leave(),
        }
    }

    /// Lets time pass up to `now`, which may end a round. The first tick starts its clock.
    pub fn tick(&mut self, now: u32) {
        if let (Some(Match::Boggle(boggle)), false) = (&mut self.current, self.is_hidden) {
            boggle.tick(now);
        }
        if self.winner().is_some() {
            self.settle();
        }
    }

    /// How long from `now` until the clock shows another second, if it is running.
    pub fn next_tick_in(&self, now: u32) -> Option<u32> {
        self.boggle()?.next_tick_in(now).filter(|_| !self.is_hidden)
    }

    /// Says whether the board is out of the player's sight. That time costs nothing.
    pub fn set_hidden(&mut self, is_hidden: bool) {
        self.is_hidden = is_hidden;
        if let (Some(Match::Boggle(boggle)), true) = (&mut self.current, is_hidden) {
            boggle.pause();
        }
    }

    /// Takes the oldest event. Only the last few are kept.
    pub fn next_event(&mut self) -> Option<Event> {
        self.events.pop_front()
    }

    /// Records what is new in the match and, once, deals with its end.
    fn settle(&mut self) {
        let Some(current) = self.current.as_mut().filter(|_| !self.is_settled) else {
            return;
        };
        if let Some(record) = self.record {
            record(&mut self.history, current);
        }
        if let Some(result) = current.result() {
            self.is_settled = true;
            self.tally.add(current);
            self.tell(result);
        }
    }

    fn tell(&mut self, event: Event) {
        while self.events.push_back(event).is_err() {
            self.events.pop_front();
        }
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
        self.history.daily
    }

    /// Who won the match, once it is over.
    pub fn winner(&self) -> Option<Winner> {
        self.current.as_ref()?.winner()
    }

    /// What it plays with.
    pub fn kit(&self) -> &Kit<'a> {
        &self.kit
    }

    /// The player's settings, levels and statistics.
    pub fn profile(&mut self) -> Profile {
        self.history.profile()
    }

    /// Changes the player's settings. What changes goes for [`again`](Self::again) too.
    pub fn set_preferences(&mut self, new: Preferences) {
        let old = self.profile().preferences;
        if new != old {
            self.history.write_preferences(new);
            if let (Some(again), Some(_)) = (&mut self.again, self.record) {
                new.overrule(old, again);
            }
        }
    }

    /// The journal's date, or else the one that was [set](Self::set_today).
    pub fn today(&self) -> Option<Date> {
        self.history.today()
    }

    /// Whether the journal knows the date. If not, ask the player: the day may have changed.
    pub fn has_calendar(&self) -> bool {
        self.history.calendar().is_some()
    }

    /// The day to offer a player who must be asked.
    pub(crate) fn likely_date(&mut self) -> Option<Date> {
        self.today()
            .or_else(|| self.history.journal.as_mut()?.last_date())
    }

    /// Says what day it is, where there is no calendar.
    pub fn set_today(&mut self, today: Date) {
        self.history.told_date = Some(today);
    }

    /// Why the history cannot be written: only the first time that there is a reason.
    pub fn take_fault(&mut self) -> Option<&dyn fmt::Display> {
        self.history.take_fault()
    }

    pub(crate) fn current(&self) -> Option<&Match<'a>> {
        self.current.as_ref()
    }

    /// A number that only the present match has, if there is one.
    pub(crate) fn serial(&self) -> Option<u32> {
        self.current.as_ref().map(|_| self.serial)
    }

    pub(crate) fn is_casual(&self) -> bool {
        self.record.is_none()
    }

    /// How the last daily board that was left stood, once.
    pub(crate) fn take_last_daily(&mut self) -> Option<DailyProgress> {
        self.last_daily.take()
    }

    pub(crate) fn tally(&self) -> &Tally {
        &self.tally
    }
}

impl fmt::Debug for Wordhoard<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Wordhoard").finish_non_exhaustive()
    }
}
