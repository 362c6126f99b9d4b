//! Many players on one board at once, round after round.

use core::{cmp::Reverse, fmt};

use super::{
    boggle::BoggleMatch,
    clock::Clock,
    game::Wordhoard,
    guest::{Guest, Token, check_name},
    kit::Kit,
};
use crate::{
    boggle::{BestMissed, Board, Find, Judge, Refusal, SolveError, Solver, Verdict, is_coarse},
    commands::{BoggleOptions, Changes, Preferences, Request, StartError},
    dictionary::Vocabulary,
    name::JoinError,
    word::{Word, WordBuf},
};

const COUNTDOWN_SECONDS: u32 = 3;
/// Long enough for a word that left a phone just as the time ran out.
const GRACE_MS: u32 = 700;

/// Where a [`Party`] stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stage {
    /// There is no round to show.
    Gathering,
    /// A board is dealt, and nobody sees it yet.
    Countdown,
    /// Words are taken.
    Playing,
    /// The time is up, and the last words are on their way.
    Closing,
    /// The round has its results.
    Judged,
    /// For good.
    Over,
}

/// A party: its guests, its clock and its standings. It has no text and no network.
///
/// Times are milliseconds from any start, and may wrap.
///
/// ```
/// # use wordhoard_core::{dictionary::Packed, pool::{Pool, ledger_len}};
/// use wordhoard_core::play::{BoggleOptions, Kit, Party, Stage, Token, Wordhoard};
///
/// # let words = Packed::open(include_bytes!("../../tests/golden/v1.pack"))?;
/// # let (mut slots, mut ledger) = ([0; 512], [0; ledger_len(512)]);
/// # let pool = Pool::new(&mut slots, &mut ledger);
/// let mut options = BoggleOptions::default();
/// options.board = Some("hun/ret".parse()?);
/// let mut party = Party::new(Wordhoard::new(Kit::new(&words, &words, &pool), 42), options);
/// let (ann, bo) = (Token(1), Token(2));
/// party.join(ann, "Ann").unwrap();
/// party.join(bo, "Bo").unwrap();
///
/// party.start()?;
/// (0..=3).for_each(|second| party.tick(1000 * second));
/// party.play(ann, b"hunt")?;
/// party.play(bo, b"hunt")?;
/// party.play(bo, b"hunter")?;
/// (4..=184).for_each(|second| party.tick(1000 * second));
/// assert_eq!(party.stage(), Stage::Judged);
/// assert!(party.guests().iter().map(|guest| guest.total()).eq([0, 3]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Party<'a> {
    /// Whether a word that several find scores for them all, from the next round to be judged.
    pub keeps_shared: bool,
    /// It deals the boards and holds the clock. Its own player finds nothing.
    pub(crate) game: Wordhoard<'a>,
    /// The next round.
    asked: BoggleOptions,
    guests: heapless::Vec<Guest<'a>, { Party::MOST_GUESTS }>,
    /// How many have ever joined.
    arrivals: usize,
    rounds: u32,
    stage: Stage,
    /// What is left of the countdown, or of the grace.
    wait: Clock,
    judged: Option<Result<(Judge<'a>, BestMissed), SolveError>>,
}

impl<'a> Party<'a> {
    /// The most guests at once.
    pub const MOST_GUESTS: usize = 64;

    /// A party with nobody in it. `game` needs no history. Only the first round is on the `options`'
    /// own board or seed.
    pub fn new(game: Wordhoard<'a>, options: BoggleOptions) -> Self {
        Self {
            keeps_shared: false,
            game,
            asked: options,
            guests: heapless::Vec::new(),
            arrivals: 0,
            rounds: 0,
            stage: Stage::Gathering,
            wait: Clock::new(0),
            judged: None,
        }
    }

    /// Seats a guest, in any round that is under way. One who has a seat keeps it, and their name.
    pub fn join(&mut self, token: Token, name: &str) -> Result<(), JoinError> {
        if self.guest(token).is_some() {
            return Ok(());
        }
        let name = check_name(name, &self.guests, self.kit())?;
        let mut guest = Guest::new(token, self.arrivals, name);
        if let (Stage::Countdown | Stage::Playing, Some(boggle)) = (self.stage, self.boggle()) {
            guest.sheet = Some((boggle.round().blank(self.kit().pool)).or(Err(JoinError::Full))?);
        }
        self.guests.push(guest).or(Err(JoinError::Full))?;
        self.arrivals += 1;
        Ok(())
    }

    /// Sends away the guest with this [number](Guest::number), whose words then cancel nobody's.
    pub fn remove(&mut self, number: usize) {
        self.guests.retain(|guest| guest.number() != number);
    }

    /// Notes whose phones are in touch. The others keep their seats.
    pub fn call_roll(&mut self, is_present: impl Fn(Token) -> bool) {
        (self.guests.iter_mut()).for_each(|guest| guest.is_present = is_present(guest.token));
    }

    /// Deals a board and begins the countdown, unless a round is under way.
    pub fn start(&mut self) -> Result<(), StartError> {
        if !matches!(self.stage, Stage::Gathering | Stage::Judged) {
            return Ok(());
        }
        (self.stage, self.judged) = (Stage::Gathering, None);
        (self.guests.iter_mut()).for_each(|guest| (guest.sheet, guest.points) = (None, 0));
        self.game.start(Request::Boggle(self.asked.clone()))?;
        let (dealt, pool) = (self.game.boggle(), self.game.kit.pool);
        for guest in &mut self.guests {
            guest.sheet = dealt.map(|dealt| dealt.round().blank(pool)).transpose()?;
        }
        self.asked.renew();
        (self.stage, self.wait) = (Stage::Countdown, Clock::new(COUNTDOWN_SECONDS));
        self.rounds += 1;
        Ok(())
    }

    /// Plays a guest's [spelled](crate::alphabet::Alphabet::spell) word. A refusal changes nothing.
    pub fn play(&mut self, token: Token, word: &[u8]) -> Result<Find, Refusal> {
        let is_open = matches!(self.stage, Stage::Playing | Stage::Closing);
        let guest = self.guests.iter_mut().find(|guest| guest.token == token);
        let sheet = guest.and_then(|guest| guest.sheet.as_mut().filter(|_| is_open));
        sheet.ok_or(Refusal::RoundOver)?.play(word)
    }

    /// Calls time on the round that is being played.
    pub fn end(&mut self) {
        if self.stage == Stage::Playing {
            self.game.end();
            (self.stage, self.wait) = (Stage::Closing, Clock::new(0));
            self.wait.millis_left = GRACE_MS;
        }
    }

    /// Ends the party.
    pub fn close(&mut self) {
        self.stage = Stage::Over;
    }

    /// Lets time pass up to `now`.
    pub fn tick(&mut self, now: u32) {
        self.wait.tick(now);
        match (self.stage, self.wait.millis_left) {
            (Stage::Countdown, 0) | (Stage::Playing, _) => {
                self.stage = Stage::Playing;
                self.game.tick(now);
                if self.game.winner().is_some() {
                    self.end();
                    self.wait.tick(now);
                }
            }
            (Stage::Closing, 0) => (self.stage, self.judged) = (Stage::Judged, self.judge()),
            _ => {}
        }
    }

    /// How long from `now` until the stage or the clock changes, if either is going to.
    pub fn next_tick_in(&self, now: u32) -> Option<u32> {
        match self.stage {
            Stage::Countdown | Stage::Closing => Some(self.wait.next_tick_in(now)),
            Stage::Playing => self.game.next_tick_in(now),
            _ => None,
        }
    }

    /// The settings of the next round.
    pub(crate) fn preferences(&self) -> Preferences {
        let (asked, kit) = (&self.asked, self.kit());
        let rolled = kit.dealer_for(asked).tray.shape.size();
        Preferences::FIRST.with(Changes {
            size: Some(asked.board.as_ref().map_or(rolled, Board::size)),
            seconds: asked.seconds,
            untimed: asked.untimed,
            vocabulary: asked.vocabulary.or(kit.vocabulary),
            language: kit.language.or(kit.alphabet.language()),
            ..Changes::default()
        })
    }

    pub(crate) fn change(&mut self, changes: Changes) {
        let (wanted, asked) = (self.preferences().with(changes), &mut self.asked);
        if changes.size.is_some() || changes.language.is_some() {
            (asked.size, asked.dice, asked.board) = (Some(wanted.size), None, None);
        }
        (asked.seconds, asked.untimed) = (wanted.seconds, wanted.seconds.is_none());
        asked.vocabulary = changes.vocabulary.or(asked.vocabulary);
        self.game.kit.language = changes.language.or(self.game.kit.language);
    }

    fn judge(&mut self) -> Option<Result<(Judge<'a>, BestMissed), SolveError>> {
        let (kit, dealt) = (self.game.kit, self.game.boggle()?.round());
        let judged = Judge::new(kit.solver, kit.pool, dealt.board().clone(), dealt.rules());
        Some(judged.and_then(|mut judge| {
            if self.keeps_shared {
                judge.keep_shared();
            }
            (self.guests.iter()).try_for_each(|guest| judge.hand_in(guest.words()))?;
            let mut missed = BestMissed::NONE;
            dealt.for_each_word(&mut |word, _| {
                if !judge.has(word) && is_fit(&kit, word, Vocabulary::Basic) {
                    missed.offer(word);
                }
            })?;
            for guest in &mut self.guests {
                let verdicts = guest.words().map(|word| judge.verdict_on(word.as_word()));
                guest.points = verdicts.map(Verdict::points).sum();
                guest.total = guest.total.saturating_add(guest.points);
            }
            Ok((judge, missed))
        }))
    }
}

/// Where things stand.
impl<'a> Party<'a> {
    /// What it is doing.
    pub fn stage(&self) -> Stage {
        self.stage
    }

    /// How many rounds have been started.
    pub fn rounds(&self) -> u32 {
        self.rounds
    }

    /// What it plays with.
    pub fn kit(&self) -> &Kit<'a> {
        self.game.kit()
    }

    /// The last round's board and clock.
    pub fn boggle(&self) -> Option<&BoggleMatch<'a>> {
        self.game.boggle()
    }

    /// In the order that they joined.
    pub fn guests(&self) -> &[Guest<'a>] {
        &self.guests
    }

    /// The one who joined with `token`.
    pub fn guest(&self, token: Token) -> Option<&Guest<'a>> {
        self.guests.iter().find(|guest| guest.token == token)
    }

    /// A guest's words, each with its verdict. There are none until the round is judged.
    pub fn verdicts(&self, guest: &Guest<'a>) -> impl Iterator<Item = (WordBuf, Verdict)> {
        let judge = self.judged.iter().flatten().map(|(judge, _)| judge);
        judge.flat_map(|judge| (guest.words()).map(|word| (word, judge.verdict_on(word.as_word()))))
    }

    /// The few longest words that nobody found, longest first. None is unfit for a child.
    pub fn best_missed(&self) -> impl Iterator<Item = Word<'_>> {
        (self.judged.iter().flatten()).flat_map(|(_, missed)| missed.iter())
    }

    /// The words that scored for nobody.
    pub(crate) fn cancelled(&self) -> impl Iterator<Item = WordBuf> {
        (self.judged.iter().flatten()).flat_map(|(judge, _)| judge.shared())
    }

    /// Why the round has no results, if it has none.
    pub(crate) fn failure(&self) -> Option<&SolveError> {
        self.judged.as_ref()?.as_ref().err()
    }

    /// Whether the whole room may see a word that was found.
    pub(crate) fn may_show(&self, word: Word<'_>) -> bool {
        let audience = self.boggle().map(|boggle| boggle.round().vocabulary());
        is_fit(self.kit(), word, audience.unwrap_or(Vocabulary::Basic))
    }

    /// The seconds until the board is shown.
    pub(crate) fn countdown(&self) -> u32 {
        self.wait.seconds_left()
    }

    /// From 1, over all rounds. Those who are level share the higher place.
    pub(crate) fn place_of(&self, guest: &Guest<'a>) -> u32 {
        let ahead = self.guests.iter().filter(|other| other.total > guest.total);
        ahead.count() as u32 + 1
    }

    /// The guests by their places.
    pub(crate) fn standings(&self) -> impl Iterator<Item = &Guest<'a>> {
        let mut guests = heapless::Vec::<_, { Party::MOST_GUESTS }>::from_iter(&self.guests);
        guests.sort_unstable_by_key(|guest| (Reverse(guest.total), guest.number()));
        guests.into_iter()
    }
}

/// Nobody is shown a coarse word, and a child no mature one.
fn is_fit(kit: &Kit<'_>, word: Word<'_>, audience: Vocabulary) -> bool {
    let is_listed = |coarse: &dyn Solver| match audience {
        Vocabulary::Basic => coarse.grade_of(word).is_some(),
        _ => is_coarse(coarse, word),
    };
    kit.solver.grade_of(word) != Some(Vocabulary::Full) && !kit.coarse.is_some_and(is_listed)
}

impl fmt::Debug for Party<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Party");
        fields.field("stage", &self.stage).finish_non_exhaustive()
    }
}
