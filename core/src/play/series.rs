//! The game's other ways to play: a challenge, several players, and practice.

use super::{
    challenge::{Challenge, Terms, fingerprint},
    current::Match,
    game::Wordhoard,
    goblin::GoblinMatch,
    history::Series,
    practice::Practice,
    short_list,
    start_error::{StartError, Unplayable},
    together::Together,
};
use crate::{
    commands::{BoggleOptions, Request},
    dictionary::Vocabulary,
    name::Name,
};

impl<'a> Wordhoard<'a> {
    /// The code for the round that has just ended, if it was one player's and its board fits.
    pub fn challenge(&self) -> Option<Challenge> {
        let is_shareable =
            self.winner().is_some() && self.daily().is_none() && self.together().is_none();
        Challenge::of(self.boggle().filter(|_| is_shareable)?)
    }

    /// Starts the round of a [`Challenge`], against its sender's result.
    pub fn start_challenge(&mut self, code: &[u8]) -> Result<(), Unplayable> {
        let (code, language) = Challenge::read(code)?;
        self.leave();
        match language {
            Some(language) if !self.speak(language) => {
                return Err(Unplayable::OtherLanguage(language));
            }
            None if self.kit.alphabet.language().is_some() => return Err(Unplayable::OtherList),
            _ => {}
        }
        let terms = Terms::of(&code, self.kit.alphabet).ok_or(Unplayable::OtherList)?;
        self.deal(&mut Request::Boggle(terms.options.clone()))?;
        if let Some(Match::Boggle(boggle)) = &mut self.current {
            boggle.challenger = Some(terms.score);
            if fingerprint(boggle.round()) != Ok(terms.fingerprint) {
                self.current = None;
                return Err(Unplayable::OtherList);
            }
        }
        self.begin_kept(Some(Request::Boggle(terms.options)));
        Ok(())
    }

    /// Starts the first turn of two to six players at one board. With a `handicap`, each is
    /// measured against their own vocabulary. Every turn begins [hidden](Self::set_hidden).
    pub fn start_together(
        &mut self,
        players: &[Name],
        options: BoggleOptions,
        handicap: bool,
    ) -> Result<(), Unplayable> {
        self.leave();
        self.follow_language(true);
        let mut together = Together::new(&self.kit, players)?;
        if handicap {
            let vocabularies = together.vocabularies.insert([Vocabulary::Everyday; _]);
            for (vocabulary, name) in vocabularies.iter_mut().zip(players) {
                *vocabulary = self.history.kept.profile_of(name).preferences.vocabulary;
            }
        }
        let mut request = Request::Boggle(options);
        self.complete(&mut request)?;
        self.start_turn(together, request)
    }

    /// Starts on every word of a short list, with the player's hard ones first.
    pub fn start_practice(&mut self) -> Result<(), Unplayable> {
        self.leave();
        let mut practice = Practice::new(&self.kit, &mut self.random)?;
        self.for_each_hard_word(&mut |word| practice.start_with(word));
        self.start_word(practice)
    }

    /// Whether the list is short enough to [practise](Self::start_practice): 256 words or fewer.
    pub fn has_short_list(&self) -> bool {
        short_list::is_short(&self.kit)
    }

    /// The round, if several players are taking it in turn.
    pub fn together(&self) -> Option<&Together<'a>> {
        match &self.history.series {
            Some(Series::Together(together)) => Some(together),
            _ => None,
        }
    }

    /// The practice, if the match is one of its words.
    pub fn practice(&self) -> Option<&Practice<'a>> {
        match &self.history.series {
            Some(Series::Practice(practice)) => Some(practice),
            _ => None,
        }
    }

    /// Whether another player's turn, or another word to practise, follows a match that has ended.
    pub fn has_next_turn(&self) -> bool {
        self.winner().is_some()
            && (self.together().and_then(Together::turn).is_some()
                || self.practice().and_then(Practice::next_word).is_some())
    }

    /// Starts the [next turn](Self::has_next_turn) or else, afresh, whatever was played last.
    pub fn go_on(&mut self) -> Result<(), Unplayable> {
        let (has_next, options) = (
            self.has_next_turn(),
            self.boggle().map(|boggle| boggle.replay()),
        );
        let series = self.history.series.take();
        self.leave();
        match (series, options) {
            (Some(Series::Practice(practice)), _) if has_next => self.start_word(practice),
            (Some(Series::Practice(_)), _) => self.start_practice(),
            (Some(Series::Together(together)), Some(options)) if has_next => {
                self.start_turn(together, Request::Boggle(options))
            }
            (Some(Series::Together(together)), Some(mut options)) => {
                let players = heapless::Vec::<Name, 6>::from_iter(together.names());
                let handicap = together.vocabularies.is_some();
                options.forget_deal();
                options.untimed = options.seconds.is_none();
                options.vocabulary.take_if(|_| handicap);
                self.start_together(&players, options, handicap)
            }
            _ => Ok(self.start(self.again().ok_or(StartError::NoGameYet)?)?),
        }
    }

    fn start_turn(
        &mut self,
        together: Together<'a>,
        mut request: Request,
    ) -> Result<(), Unplayable> {
        if let Request::Boggle(options) = &mut request {
            options.rival = None;
            options.vocabulary = together.next_vocabulary().or(options.vocabulary);
        }
        self.deal(&mut request)?;
        self.history.series = Some(Series::Together(together));
        self.begin_kept(None);
        self.set_hidden(true);
        Ok(())
    }

    fn start_word(&mut self, practice: Practice<'a>) -> Result<(), Unplayable> {
        let word = practice.next_word().ok_or(Unplayable::NotAShortList)?;
        let goblin = GoblinMatch::for_word(&self.kit, word).map_err(StartError::Goblin)?;
        self.current = Some(Match::Goblin(goblin));
        self.history.series = Some(Series::Practice(practice));
        self.begin_kept(None);
        Ok(())
    }
}
