//! Turns matches into the history's games.

use super::{
    boggle::BoggleMatch,
    current::{Match, Series},
    daily::DailyProgress,
    game::Wordhoard,
    kit::Kit,
};
use crate::{
    history::{Game, History, Record, Winner},
    word::WordBuf,
};

impl Wordhoard<'_> {
    /// Writes what is new in a match that was not over before its last move.
    pub(super) fn record(&mut self) {
        let (kit, winner, history) = (&self.kit, self.winner(), &mut self.history);
        let mut record = Record::new(Game::Goblin);
        (record.date, record.winner) = (history.today(), winner);
        match (&mut self.current, &mut self.series) {
            (Some(Match::Boggle(boggle)), Series::Daily(progress)) => {
                *progress = share_daily(history, kit, boggle, *progress);
            }
            (Some(Match::Goblin(goblin)), _) if winner.is_some() => {
                record.level = goblin.options().guesses.filter(|_| !kit.is_lesson());
                history.add_game(None, record, goblin.word(), None, kit.alphabet);
            }
            (Some(Match::Boggle(boggle)), series) if winner.is_some() => {
                let (round, board) = (boggle.round(), Some(boggle.round().board()));
                record.game = Game::Boggle;
                let Series::Together(together) = series else {
                    record.level = boggle.rival_level().filter(|_| !kit.is_lesson());
                    record.points = round.score().points;
                    let word = longest(round.found());
                    return history.add_game(None, record, word, board, kit.alphabet);
                };
                // If the pool is too full to judge them, no word is shared.
                let _ = together.hand_in(boggle, kit);
                let players = together.players().iter().enumerate();
                for (player, name) in players.filter(|_| together.turn().is_none()) {
                    let word = longest(together.sheet(player));
                    record.winner = Some(together.result_of(player, boggle));
                    record.points = together.score_of(player, boggle).points;
                    history.add_game(Some(name), record, word, board, kit.alphabet);
                }
            }
            _ => {}
        }
    }
}

/// Gives the history the round's new word, and the round all that the history has: another
/// window may be on the same board.
pub(super) fn share_daily(
    history: &mut History<'_>,
    kit: &Kit<'_>,
    boggle: &mut BoggleMatch<'_>,
    mut before: DailyProgress,
) -> DailyProgress {
    before.follow_date(history.today());
    let (date, board) = (before.daily.date, &boggle.round().board().clone());
    let mut step = Record::new(Game::Daily);
    (step.date, step.is_late) = (Some(date), !before.daily.is_todays);
    for word in boggle.round().found().skip(before.words() as usize) {
        step.points = boggle.round().score().points;
        step.keeps_streak = before.on(boggle).keeps_streak();
        history.add_game(None, step, Some(word), Some(board), kit.alphabet);
    }
    let play = &mut |word: &str| _ = boggle.play(&kit.spell(word));
    let kept = history.daily(date, board, kit.alphabet, play);
    // A board that was cleared in a smaller vocabulary has more to find.
    if kept == Some(Winner::Opponent) || boggle.words_left() == 0 {
        boggle.end();
    }
    let winner = boggle.winner();
    if winner.is_some() && winner != kept && kept != Some(Winner::Opponent) {
        (step.points, step.winner) = (boggle.round().score().points, winner);
        history.add_game(None, step, None, Some(board), kit.alphabet);
    }
    let mut progress = before.on(boggle);
    progress.streak = history.profile().streak(history.today());
    progress.changes = history.daily_changes();
    progress
}

/// The first of those with the most letters.
fn longest(words: impl Iterator<Item = WordBuf>) -> Option<WordBuf> {
    words.min_by_key(|word| core::cmp::Reverse(word.as_word().len()))
}
