//! Turns matches into a journal's records.

use super::{
    boggle::BoggleMatch, current::Match, daily::DailyProgress, kit::Kit, practice::Practice,
    together::Together,
};
use crate::{
    alphabet::Alphabet,
    date::Date,
    history::{self, Game, Played, Profile, Winner},
    word::WordBuf,
};

/// Matches that follow one another.
pub(super) enum Series<'a> {
    Together(Together<'a>),
    Practice(Practice<'a>),
}

/// With no journal, it reads as a new player's and keeps nothing.
pub(super) struct History<'a> {
    pub(super) kept: history::History<'a>,
    /// The match in progress, if it is a daily board.
    pub(super) daily: Option<DailyProgress>,
    /// Today's board, which is slow to deal again.
    pub(super) todays: Option<DailyProgress>,
    /// What the match in progress is a part of.
    pub(super) series: Option<Series<'a>>,
}

fn played(game: Game, alphabet: &Alphabet) -> Played<'_> {
    Played {
        game,
        date: None,
        winner: None,
        points: 0,
        word: None,
        level: None,
        keeps_streak: false,
        board: None,
        alphabet,
    }
}

/// The first, unless the second has more letters.
fn longer(first: Option<WordBuf>, second: Option<WordBuf>) -> Option<WordBuf> {
    let letters = |word: &Option<WordBuf>| word.as_ref().map(|word| word.as_word().len());
    if letters(&second) > letters(&first) {
        second
    } else {
        first
    }
}

impl<'a> History<'a> {
    pub(super) fn new(kit: &Kit<'a>) -> Self {
        Self {
            kept: history::History::new(kit.pool, kit.calendar),
            daily: None,
            todays: None,
            series: None,
        }
    }

    pub(super) fn profile(&mut self) -> Profile {
        self.kept.profile()
    }

    pub(super) fn today(&self) -> Option<Date> {
        self.kept.today()
    }

    /// Writes what is new in a match that was not over before its last move.
    pub(super) fn record(&mut self, current: &mut Match<'_>, kit: &Kit<'_>) {
        let mut record = played(Game::Goblin, kit.alphabet);
        (record.date, record.winner) = (self.today(), current.winner());
        let board = match (current, self.daily, &mut self.series) {
            (Match::Boggle(boggle), Some(before), _) => {
                self.daily = Some(self.share_daily(boggle, before));
                self.todays.take_if(|_| before.daily.is_todays);
                return;
            }
            _ if record.winner.is_none() => return,
            (Match::Goblin(goblin), _, Some(Series::Practice(practice))) => {
                let is_known = practice.mark(goblin);
                record.winner = Some(if is_known {
                    Winner::Player
                } else {
                    Winner::Opponent
                });
                (record.game, record.word) = (Game::Practice, goblin.word());
                None
            }
            (Match::Goblin(goblin), ..) => {
                (record.word, record.level) = (goblin.word(), goblin.options().guesses);
                None
            }
            (Match::Boggle(boggle), _, Some(Series::Together(together))) => {
                // If the pool is too full to judge them, no word is shared.
                let _ = together.hand_in(boggle, kit);
                return self.record_together(boggle);
            }
            (Match::Boggle(boggle), ..) => {
                let round = boggle.round();
                (record.game, record.level) = (Game::Boggle, boggle.rival_level());
                record.points = round.score().points;
                record.word = round.found().map(Some).fold(None, longer);
                Some(round.board())
            }
        };
        self.kept.add_game(None, &Played { board, ..record });
    }

    /// After the last turn, each player's own history gets the round.
    fn record_together(&mut self, boggle: &BoggleMatch<'_>) {
        let series = self.series.take();
        if let Some(Series::Together(together)) = &series
            && together.turn().is_none()
        {
            for (player, name) in together.names().enumerate() {
                let mut record = played(Game::Boggle, boggle.alphabet());
                let words = together.words_of(player).map(|(word, _)| Some(word));
                (record.date, record.word) = (self.today(), words.fold(None, longer));
                record.winner = Some(together.result_of(player, boggle));
                record.points = together.score_of(player, boggle).points;
                let board = Some(boggle.round().board());
                if self.kept.add_player(&name) {
                    self.kept.add_game(Some(&name), &Played { board, ..record });
                }
            }
        }
        self.series = series;
    }

    /// Gives the journal the round's new word, and the round all that the journal has:
    /// another window may be on the same board.
    pub(super) fn share_daily(
        &mut self,
        boggle: &mut BoggleMatch<'_>,
        before: DailyProgress,
    ) -> DailyProgress {
        let (date, board) = (before.daily.date, &boggle.round().board().clone());
        let alphabet = &boggle.alphabet().clone();
        let mut step = played(Game::Daily, alphabet);
        (step.date, step.board) = (Some(date), Some(board));
        let (round, progress) = (boggle.round(), before.on(boggle));
        for word in round.found().skip(before.words() as usize) {
            (step.word, step.points) = (Some(word), round.score().points);
            step.keeps_streak = progress.keeps_streak();
            self.kept.add_game(None, &step);
        }
        let letters = crate::text::phrase(alphabet);
        let kept = self.kept.daily(date, board, alphabet, &mut |text| {
            if let Some(word) = history::spell(text, &letters) {
                _ = boggle.play(word.as_ref());
            }
        });
        // A board that was cleared in a smaller vocabulary has more to find.
        if kept == Some(Winner::Opponent) || boggle.words_left() == 0 {
            boggle.end();
        }
        (step.word, step.points, step.winner) =
            (None, boggle.round().score().points, boggle.winner());
        if let (Some(_), None) = (step.winner, kept) {
            self.kept.add_game(None, &step);
        }
        let mut progress = before.on(boggle);
        progress.streak = self.profile().streak(self.today());
        progress
    }
}
