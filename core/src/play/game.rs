//! The whole game.

use core::{fmt, mem};

use heapless::Deque;

use super::{
    boggle::{BoggleMatch, WordHint},
    current::Match,
    daily::{Daily, DailyProgress},
    deal::deal,
    event::Event,
    goblin::GoblinMatch,
    history::History,
    kit::Kit,
    short_list::{choose_length, is_short, make_board},
    start_error::StartError,
    tally::Tally,
};
use crate::{
    boggle::{Deal, Find, Refusal, SolveError},
    commands::{BoggleOptions, DailyOptions, GoblinOptions, Request},
    dictionary::Vocabulary,
    goblin::{GoblinError, LetterHint, Reply},
    history::{Game, Journal, Winner},
    random::Random,
};

/// Seeds are shown, to be typed again.
const SEEDS: u32 = 1_000_000;
/// More than follow from any one call.
const EVENTS: usize = 4;

type Record = fn(&mut History<'_>, &mut Match<'_>, &Kit<'_>);

/// The whole game. It starts matches, takes moves and the time, moves the levels, and writes
/// its own history. The [module](super) has an example.
pub struct Wordhoard<'a> {
    pub(super) kit: Kit<'a>,
    /// How a shell starts a round like these, if a shell did.
    pub(crate) command: Option<&'a str>,
    pub(super) random: Random,
    pub(super) current: Option<Match<'a>>,
    /// Counts the matches, so that a view can tell one from the next.
    serial: u32,
    /// Whether the match has yet to be [opened](Match::open).
    is_new: bool,
    /// Whether the match's end has been dealt with.
    is_settled: bool,
    is_hidden: bool,
    /// Another match like the last, as it was asked for.
    pub(super) again: Option<Request>,
    pub(super) history: History<'a>,
    /// Set unless the last match was casual. As a pointer, it keeps the history's code out of
    /// firmware that plays only those.
    record: Option<Record>,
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
            command: None,
            random: Random::new(seed),
            current: None,
            serial: 0,
            is_new: false,
            is_settled: false,
            is_hidden: false,
            again: None,
            history: History::new(&kit),
            record: None,
            last_daily: None,
            tally: Tally::default(),
            events: Deque::new(),
        }
    }

    /// Reads and writes `journal` from now on. Without one, every match is a new player's first.
    pub fn keep_history_in(&mut self, journal: &'a mut (dyn Journal + 'static)) {
        self.history.kept.keep_in(journal);
    }

    /// Mixes `noise`, such as the microsecond at which a key came, into the unseeded matches.
    pub fn stir(&mut self, noise: u32) {
        self.random = Random::new(self.random.below(u32::MAX) ^ noise);
    }

    /// Leaves any match, and starts this one. The player's settings and levels fill in whatever
    /// the request leaves open.
    pub fn start(&mut self, asked: Request) -> Result<(), StartError> {
        self.leave();
        self.follow_language(true);
        let mut request = asked.clone();
        let Request::Daily(DailyOptions { date, vocabulary }) = asked else {
            self.complete(&mut request)?;
            self.deal(&mut request)?;
            self.begin_kept(Some(asked.without_level()));
            return Ok(());
        };
        let date = date.or(self.history.today()).ok_or(StartError::NoDate)?;
        let vocabulary = self.daily_vocabulary(vocabulary);
        let options = Daily::options(&self.kit, date, vocabulary)?;
        self.deal(&mut Request::Boggle(options))?;
        let progress = (self.boggle())
            .and_then(|boggle| DailyProgress::new(date, self.history.today(), boggle));
        self.current.take_if(|_| progress.is_none());
        self.history.daily = Some(progress.ok_or(StartError::NoDailyWords)?);
        self.begin_kept(Some(asked));
        Ok(())
    }

    pub(super) fn daily_vocabulary(&mut self, chosen: Option<Vocabulary>) -> Vocabulary {
        let own = self.history.profile().preferences.vocabulary;
        let own = self.kit.follows_settings().then_some(own);
        (chosen.or(self.kit.vocabulary).or(own)).unwrap_or(Daily::VOCABULARY)
    }

    /// Starts a match that owes nothing to the history, and stays out of it.
    pub(crate) fn start_casual(&mut self, mut asked: Request) -> Result<(), StartError> {
        self.leave();
        self.deal(&mut asked)?;
        (self.record, self.again) = (None, Some(asked));
        self.begin();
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
        (self.current, self.history.series) = (None, None);
        self.last_daily = self.history.daily.take().or(self.last_daily);
    }

    /// As [`leave`](Self::leave), for Ctrl-C.
    pub(crate) fn interrupt(&mut self) {
        self.is_settled = true;
        self.leave();
        self.tell(Event::Interrupted);
    }

    pub(super) fn deal(&mut self, request: &mut Request) -> Result<(), StartError> {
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
        self.current = Some(Match::Goblin(GoblinMatch::unprepared(
            &self.kit, options, seed,
        )?));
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

    /// Fills in whatever `request` leaves open.
    pub(super) fn complete(&mut self, request: &mut Request) -> Result<(), StartError> {
        let profile = self.history.profile();
        if !is_short(&self.kit) {
            profile.complete(request, &self.kit);
            return Ok(());
        }
        let seed = self.random.below(SEEDS);
        // The goblin's guesses depend on his length, and a board on the settings.
        if let Request::Goblin(options) = request {
            choose_length(options, &self.kit, seed);
        }
        profile.complete(request, &self.kit);
        if let Request::Boggle(options @ BoggleOptions { board: None, .. }) = request {
            options.board = Some(make_board(options, &self.kit, seed)?);
        }
        Ok(())
    }

    /// Begins a match that goes into the history. With no request, it is a turn of a series.
    pub(super) fn begin_kept(&mut self, again: Option<Request>) {
        if let Some(Match::Boggle(boggle)) = &mut self.current {
            boggle.round.is_childs = boggle.round.vocabulary() == Vocabulary::Basic;
        }
        self.record = Some(|history, current, kit| history.record(current, kit));
        self.again = again;
        self.begin();
    }

    fn begin(&mut self) {
        (self.is_new, self.is_settled, self.is_hidden) = (true, false, false);
        self.serial = self.serial.wrapping_add(1);
        self.again.iter_mut().for_each(Request::forget_deal);
        // The goblin's pass over his words waits for a tick, so that a view can show him first.
        if self.is_casual() || self.goblin().is_none() {
            self.open();
        }
        self.settle();
    }

    fn open(&mut self) {
        if let (true, Some(current)) = (mem::take(&mut self.is_new), &mut self.current) {
            let opening = current.open();
            self.tell(opening);
        }
    }
}

/// Moves, and the time.
impl<'a> Wordhoard<'a> {
    /// The letters that `typed`, in UTF-8, stands for in the kit's alphabet.
    pub fn spell<'t>(&self, typed: &'t [u8]) -> impl Iterator<Item = u8> + use<'a, 't> {
        self.kit.alphabet.spell(typed)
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
        let (mut letters, alphabet) = (self.spell(typed), self.kit.alphabet);
        let is_raw = self.is_casual() && alphabet.is_english();
        let guess = match (typed, letters.next(), letters.next()) {
            // Scripts rely on the casual English goblin, who takes any one byte and folds nothing.
            (&[byte], ..) if is_raw => byte,
            (_, Some(letter), None) if !is_raw && alphabet.letters().contains(letter) => letter,
            _ => b' ',
        };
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
        self.open();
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
        self.open();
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
            record(&mut self.history, current, &self.kit);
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

    pub(crate) fn current(&self) -> Option<&Match<'a>> {
        self.current.as_ref()
    }

    /// A number that only the present match has, if there is one.
    pub(crate) fn serial(&self) -> Option<u32> {
        self.current.as_ref().map(|_| self.serial)
    }

    pub(crate) fn is_hidden(&self) -> bool {
        self.is_hidden
    }

    /// The kind of the match, if the player has never played one.
    pub(crate) fn new_to(&mut self) -> Option<Game> {
        let kind = match (self.current.as_ref()?, self.history.daily) {
            (Match::Goblin(_), _) => Game::Goblin,
            (_, None) => Game::Boggle,
            (_, Some(_)) => Game::Daily,
        };
        (self.history.profile().won_and_played(kind).1 == 0).then_some(kind)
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
