//! Several players taking turns at one board.

use core::cmp::Ordering;

use super::{boggle::BoggleMatch, kit::Kit, tally::percent};
use crate::{
    boggle::{Judge, Score, SolveError, Verdict},
    commands::{MOST_PLAYERS, Players, StartError},
    dictionary::Vocabulary,
    history::Winner,
    name::Name,
    word::WordBuf,
    word_array::WordArray,
};

/// A round that several players are taking in turn. They are numbered from 0.
pub struct Together<'a> {
    players: Players,
    /// With a handicap, each player's own.
    pub(super) vocabularies: Option<[Vocabulary; MOST_PLAYERS]>,
    /// Sheet after sheet.
    words: WordArray<'a>,
    sheets: heapless::Vec<Sheet, MOST_PLAYERS, u8>,
    /// The words that scored for nobody, once all have played.
    shared: WordArray<'a>,
}

#[derive(Clone, Copy)]
struct Sheet {
    words: u16,
    /// The points on the board in the player's vocabulary.
    offered: u32,
}

impl<'a> Together<'a> {
    pub(super) fn new(kit: &Kit<'a>, players: &Players) -> Result<Self, StartError> {
        let is_repeat = |place: usize| players[..place].contains(&players[place]);
        if players.len() < 2 || (0..players.len()).any(is_repeat) {
            return Err(StartError::BadPlayers);
        }
        let words = || WordArray::new(kit.pool).map_err(SolveError::from);
        Ok(Self {
            players: players.clone(),
            vocabularies: None,
            words: words()?,
            sheets: heapless::Vec::new(),
            shared: words()?,
        })
    }

    /// The players, in turn.
    pub fn players(&self) -> &[Name] {
        &self.players
    }

    /// Whose turn it is, until all have played.
    pub fn turn(&self) -> Option<&Name> {
        self.players.get(self.turns_played())
    }

    pub(super) fn turns_played(&self) -> usize {
        self.sheets.len()
    }

    /// A player's words, each with whether another player has it too.
    pub fn words_of(&self, player: usize) -> impl Iterator<Item = (WordBuf, bool)> {
        (self.sheet(player)).map(|word| (word, self.shared.contains(word.as_word())))
    }

    /// The words alone.
    pub(super) fn sheet(&self, player: usize) -> impl Iterator<Item = WordBuf> {
        let mut lengths = self.sheets.iter().map(|sheet| usize::from(sheet.words));
        let before = lengths.by_ref().take(player).sum();
        let words = self.words.iter().map(|word| word.spell());
        words.skip(before).take(lengths.next().unwrap_or(0))
    }

    /// What those that are not shared are worth, on the board of `boggle`.
    pub fn score_of(&self, player: usize, boggle: &BoggleMatch<'_>) -> Score {
        let mut score = Score::default();
        for (word, _) in self.words_of(player).filter(|&(_, is_shared)| !is_shared) {
            score.add(boggle.round().rules().points(word.as_word().len()));
        }
        score
    }

    /// With a handicap, those points in percent of what the player's vocabulary offers.
    pub(crate) fn share_of(
        &self,
        player: usize,
        boggle: &BoggleMatch<'_>,
    ) -> Option<(u32, Vocabulary)> {
        let points = self.score_of(player, boggle).points;
        let share = percent(points, self.sheets.get(player)?.offered);
        Some((share, self.vocabularies?[player]))
    }

    /// How it went for a player, once all have played. Those who share the lead draw.
    pub fn result_of(&self, player: usize, boggle: &BoggleMatch<'_>) -> Winner {
        // Points, out of those offered if there is a handicap.
        let share = |player: usize| {
            let offered = self.vocabularies.and(self.sheets.get(player));
            let offered = offered.map_or(1, |sheet| sheet.offered.max(1));
            [self.score_of(player, boggle).points, offered].map(u64::from)
        };
        let [points, offered] = share(player);
        let others = (0..self.sheets.len())
            .filter(|&other| other != player)
            .map(share);
        match others
            .map(|[theirs, of]| (points * of).cmp(&(theirs * offered)))
            .min()
        {
            Some(Ordering::Greater) => Winner::Player,
            Some(Ordering::Less) => Winner::Opponent,
            _ => Winner::Nobody,
        }
    }

    pub(super) fn next_vocabulary(&self) -> Option<Vocabulary> {
        self.vocabularies?.get(self.sheets.len()).copied()
    }

    /// Takes the turn that has just ended and, after the last, judges them all.
    pub(super) fn hand_in(
        &mut self,
        ended: &BoggleMatch<'_>,
        kit: &Kit<'_>,
    ) -> Result<(), SolveError> {
        let round = ended.round();
        let store = |word: &WordBuf| self.words.push(word.as_word()).is_ok();
        let words = round.found().take_while(store).count() as u16;
        let offered = round.total().points;
        let _ = self.sheets.push(Sheet { words, offered });
        if self.turn().is_some() {
            return Ok(());
        }
        let mut judge = Judge::new(kit.solver, kit.pool, round.board().clone(), round.rules())?;
        for player in 0..self.sheets.len() {
            judge.hand_in(self.sheet(player))?;
        }
        // A marker refuses a word that it has seen, so each shared one comes up once.
        let mut marker = judge.marker()?;
        for word in self.words.iter().map(|word| word.spell()) {
            if marker.mark(word.as_word().as_bytes())? == Verdict::Shared {
                self.shared.push(word.as_word())?;
            }
        }
        Ok(())
    }
}
