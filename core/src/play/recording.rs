//! Turns matches into the history's games.

use super::{
    boggle::BoggleMatch,
    current::{Match, Series},
    daily::DailyProgress,
    game::Wordhoard,
    kit::Kit,
};
use crate::{
    date::Date,
    history::{Game, History, Played, Winner},
    word::WordBuf,
};

impl Wordhoard<'_> {
    /// Writes what is new in a match that was not over before its last move.
    pub(super) fn record(&mut self) {
        let (kit, winner, history) = (&self.kit, self.winner(), &mut self.history);
        let mut played = blank(kit, Game::Goblin, history.today());
        played.winner = winner;
        match (&mut self.current, &mut self.series) {
            (Some(Match::Boggle(boggle)), Series::Daily(progress)) => {
                *progress = share_daily(history, kit, boggle, *progress);
                self.todays.take_if(|_| progress.daily.is_todays);
                return;
            }
            (Some(Match::Goblin(goblin)), Series::Practice(practice)) if winner.is_some() => {
                let is_known = practice.mark(goblin);
                played.winner = Some(if is_known {
                    Winner::Player
                } else {
                    Winner::Opponent
                });
                (played.game, played.word) = (Game::Practice, goblin.word());
            }
            (Some(Match::Goblin(goblin)), _) if winner.is_some() => {
                (played.word, played.level) = (goblin.word(), goblin.options().guesses);
            }
            (Some(Match::Boggle(boggle)), series) if winner.is_some() => {
                (played.game, played.board) = (Game::Boggle, Some(boggle.round().board()));
                if let Series::Together(together) = series {
                    // If the pool is too full to judge them, no word is shared.
                    let _ = together.hand_in(boggle, kit);
                    let players = together.players().iter().enumerate();
                    for (player, name) in players.filter(|_| together.turn().is_none()) {
                        played.word = longest(together.words_of(player).map(|(word, _)| word));
                        played.winner = Some(together.result_of(player, boggle));
                        played.points = together.score_of(player, boggle).points;
                        history.add_game(Some(name), &played);
                    }
                    return;
                }
                (played.level, played.word) =
                    (boggle.rival_level(), longest(boggle.round().found()));
                played.points = boggle.round().score().points;
            }
            _ => return,
        }
        history.add_game(None, &played);
    }
}

/// Gives the history the round's new word, and the round all that the history has: another
/// window may be on the same board.
pub(super) fn share_daily(
    history: &mut History<'_>,
    kit: &Kit<'_>,
    boggle: &mut BoggleMatch<'_>,
    before: DailyProgress,
) -> DailyProgress {
    let (date, board) = (before.daily.date, &boggle.round().board().clone());
    let mut step = blank(kit, Game::Daily, Some(date));
    step.board = Some(board);
    for word in boggle.round().found().skip(before.words() as usize) {
        (step.word, step.points) = (Some(word), boggle.round().score().points);
        step.keeps_streak = before.on(boggle).keeps_streak();
        history.add_game(None, &step);
    }
    let play = &mut |word: &str| _ = boggle.play(&kit.spell(word));
    let kept = history.daily(date, board, kit.alphabet, play);
    // A board that was cleared in a smaller vocabulary has more to find.
    if kept == Some(Winner::Opponent) || boggle.words_left() == 0 {
        boggle.end();
    }
    if let (winner @ Some(_), None) = (boggle.winner(), kept) {
        (step.word, step.points, step.winner) = (None, boggle.round().score().points, winner);
        history.add_game(None, &step);
    }
    let mut progress = before.on(boggle);
    progress.streak = history.profile().streak(history.today());
    progress
}

fn blank<'p>(kit: &Kit<'p>, game: Game, date: Option<Date>) -> Played<'p> {
    Played {
        game,
        date,
        winner: None,
        points: 0,
        word: None,
        level: None,
        keeps_streak: false,
        board: None,
        alphabet: kit.alphabet,
    }
}

/// The first of those with the most letters.
fn longest(words: impl Iterator<Item = WordBuf>) -> Option<WordBuf> {
    words.min_by_key(|word| core::cmp::Reverse(word.as_word().len()))
}
