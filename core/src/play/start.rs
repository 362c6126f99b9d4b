//! Starts matches of every kind.

use super::{
    boggle::BoggleMatch,
    challenge::{Challenge, Terms},
    current::{Match, Series},
    daily::{Daily, DailyProgress},
    deal::deal,
    fingerprint::is_same_list,
    game::Wordhoard,
    goblin::GoblinMatch,
    short_list::{choose_length, is_short, make_board},
    together::Together,
};
use crate::{
    boggle::Deal,
    commands::{
        BoggleOptions, DailyOptions, GoblinOptions, HAS_PLAY, Request, StartError, TogetherOptions,
    },
    date::Date,
    dictionary::Vocabulary,
};

/// Seeds are shown, to be typed again.
const SEEDS: u32 = 1_000_000;

impl<'a> Wordhoard<'a> {
    /// Leaves any match, and starts this one. The player's settings and levels fill in whatever
    /// the request leaves open.
    pub fn start(&mut self, asked: Request) -> Result<(), StartError> {
        self.leave();
        self.follow_language(true);
        if !matches!(asked, Request::Daily(_)) {
            self.enter_lesson(matches!(asked, Request::Practice));
        }
        let mut request = asked.clone();
        let dealt = (self.complete(&mut request)).and_then(|()| self.set_up(&request));
        dealt.inspect_err(|_| self.leave_lesson())?;
        self.begin_first(&asked, false);
        Ok(())
    }

    pub(super) fn start_casual(&mut self, request: &Request) -> Result<(), StartError> {
        self.leave();
        // The plain `boggle` rolls honest dice.
        let coarse = self.kit.coarse.take();
        let dealt = self.set_up(request);
        self.kit.coarse = coarse;
        dealt?;
        self.begin_first(request, true);
        Ok(())
    }

    /// Starts the round of a [`Challenge`], against its sender's result. A player has one go at it.
    pub(super) fn start_challenge(&mut self, typed: &[u8]) -> Result<(), StartError> {
        let (code, language) = Challenge::read(typed)?;
        if self.come_back_to(typed, None) {
            return Ok(());
        }
        match language {
            Some(language) => self.speak(language)?,
            None if self.kit.alphabet.language().is_some() => return Err(StartError::OtherList),
            None => {}
        }
        match self.take_up(&code) {
            Err(StartError::OtherList) if self.enter_lesson(false) => {
                self.take_up(&code).inspect_err(|_| self.leave_lesson())
            }
            taken => taken,
        }?;
        self.set_origin(typed);
        Ok(())
    }

    fn take_up(&mut self, code: &Challenge) -> Result<(), StartError> {
        let mut terms = Terms::of(code, self.kit.alphabet).ok_or(StartError::OtherList)?;
        let unnamed = self.kit.vocabulary_for(Vocabulary::Clean);
        terms.options.vocabulary.get_or_insert(unnamed);
        let mut boggle = BoggleMatch::new(&self.kit, &terms.options, 0)?;
        if !is_same_list(&self.kit, boggle.round(), terms.fingerprint) {
            return Err(StartError::OtherList);
        } else if (self.history).has_played(boggle.round().board(), self.kit.alphabet) {
            return Err(StartError::AlreadyPlayed);
        }
        boggle.challenger = Some(terms.score);
        self.current = Some(Match::Boggle(boggle));
        self.begin_first(&Request::Boggle(terms.options), false);
        Ok(())
    }

    /// Starts the next player's turn.
    pub(super) fn go_on(&mut self) -> Result<(), StartError> {
        let round = self.boggle().map(BoggleMatch::replay);
        self.current = None;
        self.deal_round(&round.ok_or(StartError::NoGameYet)?)?;
        self.begin();
        Ok(())
    }

    /// Begins the match that has been set up, and remembers what was `asked` for.
    pub(super) fn begin_first(&mut self, asked: &Request, is_casual: bool) {
        self.again.insert(asked.clone()).renew(!is_casual);
        self.is_casual = is_casual;
        self.begin();
    }

    /// Deals the first match of a request that leaves nothing to the settings.
    pub(super) fn set_up(&mut self, request: &Request) -> Result<(), StartError> {
        let dealt = match request {
            Request::Goblin(options) => self.deal_goblin(*options),
            Request::Boggle(options) => self.deal_round(options),
            _ if !HAS_PLAY => Err(StartError::NoGameYet),
            Request::Daily(options) => self.deal_daily(*options),
            Request::Together(options) => self.gather(options),
            Request::Practice => {
                let seed = self.random.below(SEEDS);
                self.deal_practice(seed)
            }
        };
        if dealt.is_err() {
            (self.current, self.series) = (None, Series::Alone);
        }
        dealt
    }

    /// Fills in whatever `request` leaves open.
    fn complete(&mut self, request: &mut Request) -> Result<(), StartError> {
        let (profile, kit) = (self.history.profile(), &self.kit);
        let (wanted, seed) = (profile.preferences, self.random.below(SEEDS));
        let vocabulary = Some(kit.vocabulary_for(wanted.vocabulary));
        match request {
            Request::Boggle(options) => options.rival = options.rival.or(Some(wanted.rival)),
            Request::Goblin(options) => {
                (options.vocabulary, options.varied) = (options.vocabulary.or(vocabulary), true);
                // His guesses depend on his length.
                if is_short(kit) {
                    choose_length(options, kit, seed);
                }
                let letters = *options.letters.get_or_insert(wanted.letters);
                options.guesses = options.guesses.or(Some(profile.guesses(letters)));
            }
            Request::Daily(options) if kit.follows_settings() => {
                options.vocabulary = options.vocabulary.or(vocabulary);
            }
            Request::Daily(_) | Request::Together(_) | Request::Practice => {}
        }
        if let Request::Boggle(round) | Request::Together(TogetherOptions { round, .. }) = request {
            round.size = round.size.or(round.dice.is_none().then_some(wanted.size));
            round.seconds = round.seconds.or(wanted.seconds);
            round.vocabulary = round.vocabulary.or(vocabulary);
            if round.board.is_none() && is_short(kit) {
                round.board = Some(make_board(round, kit, seed)?);
            }
        }
        Ok(())
    }

    #[inline(never)] // A small stack has no room for a match's copies while a board is dealt.
    fn deal_goblin(&mut self, mut options: GoblinOptions) -> Result<(), StartError> {
        options.vocabulary = options.vocabulary.or(self.kit.vocabulary);
        let goblin = GoblinMatch::unprepared(&self.kit, options, self.random.below(SEEDS))?;
        self.current = Some(Match::Goblin(goblin));
        Ok(())
    }

    fn deal_round(&mut self, options: &BoggleOptions) -> Result<(), StartError> {
        let seed = options.seed.unwrap_or_else(|| self.random.below(SEEDS));
        let options = &self.with_vocabulary(options);
        let youngest = self.youngest(options.vocabulary);
        self.lay_out(&deal(&self.kit, options, youngest, seed)?, options, seed)
    }

    /// The smallest vocabulary among those who will see a board that is played in this one.
    fn youngest(&mut self, played: Option<Vocabulary>) -> Vocabulary {
        let mut youngest = played.unwrap_or(Vocabulary::Clean);
        if HAS_PLAY && self.kit.coarse.is_some() {
            // A child plays a list of their own in a larger vocabulary than theirs.
            if self.kit.is_own_list && youngest != Vocabulary::Full {
                youngest = youngest.min(self.profile().preferences.vocabulary);
            }
            let handicaps = self.together().and_then(|together| together.vocabularies);
            youngest = handicaps.into_iter().flatten().fold(youngest, Ord::min);
        }
        youngest
    }

    #[inline(never)] // As for the goblin.
    fn lay_out(
        &mut self,
        dealt: &Deal,
        options: &BoggleOptions,
        seed: u32,
    ) -> Result<(), StartError> {
        let boggle = BoggleMatch::on(dealt, &self.kit, options, seed)?;
        self.current = Some(Match::Boggle(boggle));
        Ok(())
    }

    /// A handicap gives each turn its own. Otherwise the kit's stands in for none.
    fn with_vocabulary(&self, options: &BoggleOptions) -> BoggleOptions {
        let own = self.together().and_then(Together::next_vocabulary);
        BoggleOptions {
            vocabulary: own.or(options.vocabulary).or(self.kit.vocabulary),
            ..options.clone()
        }
    }

    fn deal_daily(&mut self, options: DailyOptions) -> Result<(), StartError> {
        let date = options.date.or(self.today()).ok_or(StartError::NoDate)?;
        let (boggle, progress) = self.daily_board(date, options.vocabulary)?;
        (self.current, self.series) = (Some(Match::Boggle(boggle)), Series::Daily(progress));
        Ok(())
    }

    fn gather(&mut self, options: &TogetherOptions) -> Result<(), StartError> {
        let mut together = Together::new(&self.kit, &options.players)?;
        if options.handicap {
            let vocabularies = together.vocabularies.insert([Vocabulary::Everyday; _]);
            for (vocabulary, name) in vocabularies.iter_mut().zip(&options.players) {
                *vocabulary = self.history.profile_of(name).preferences.vocabulary;
            }
        }
        self.series = Series::Together(together);
        self.deal_round(&options.round)
    }

    /// The round on the board of `date`, with none of the player's words yet.
    pub(super) fn daily_board(
        &mut self,
        date: Date,
        chosen: Option<Vocabulary>,
    ) -> Result<(BoggleMatch<'a>, DailyProgress), StartError> {
        let vocabulary = chosen.or(self.kit.vocabulary).or(Some(Daily::VOCABULARY));
        let (youngest, kit, history) = (self.youngest(vocabulary), &self.kit, &mut self.history);
        let has_begun = &mut |board: &_| {
            let mut has_words = false;
            let ending = history.daily(date, board, kit.alphabet, &mut |_| has_words = true);
            has_words || ending.is_some()
        };
        let options = BoggleOptions {
            board: Some(Daily::board_for(kit, date, youngest, has_begun)?),
            vocabulary,
            ..BoggleOptions::default()
        };
        let boggle = BoggleMatch::new(&self.kit, &options, 0)?;
        let progress = DailyProgress::new(date, self.today(), &boggle);
        Ok((boggle, progress.ok_or(StartError::NoDailyWords)?))
    }
}
