//! The kinds of entry, and their fields. A number here is never given another meaning.

use super::fields::{Fields, Writer, read_head};
use crate::{
    alphabet::{Alphabet, Language},
    boggle::Board,
    history_line::code_of,
    options::Named,
    play::{Date, Name, Preferences, Profile, Record, Winner},
    word::{Word, WordBuf},
};

// The kinds.
pub(super) const GAME: u8 = 1;
pub(super) const SETTINGS: u8 = 2;
/// All that one player's earlier entries add up to, settings included.
pub(super) const TOTALS: u8 = 3;
/// What is no one player's.
pub(super) const DEVICE: u8 = 4;

// The fields.
const PLAYER: u8 = 1;
const KIND_OF_GAME: u8 = 2;
const DATE: u8 = 3;
const RESULT: u8 = 4;
const BOARD: u8 = 5;
const POINTS: u8 = 6;
const WORD: u8 = 7;
const LEVEL: u8 = 8;
const KEEPS_STREAK: u8 = 9;
const IS_LATER_STEP: u8 = 10;
const SIZE: u8 = 11;
const SECONDS: u8 = 12;
const VOCABULARY: u8 = 13;
const RIVAL: u8 = 14;
const LETTERS: u8 = 15;
const WON_AND_PLAYED: u8 = 16;
const RECENT_ROUNDS: u8 = 17;
const RUNS_OF_DAYS: u8 = 18;
const BEST_STREAK: u8 = 19;
const SPARE_GUESSES: u8 = 20;
const CALIBRATION: u8 = 21;
const LANGUAGE: u8 = 22;
const ALPHABET: u8 = 23;
const LANGUAGE_OF_WORD: u8 = 24;

/// A recent round's result is its place here.
const RESULTS: [Option<Winner>; 4] = [
    None,
    Some(Winner::Player),
    Some(Winner::Opponent),
    Some(Winner::Nobody),
];
/// What is stored for no spare guesses, since there can be fewer.
const NO_SPARE_GUESSES: u32 = 64;

impl Writer {
    /// An entry is one field, whose tag is its kind and whose value is more fields.
    pub(super) fn entry(kind: u8, player: Option<&Name>, fill: &dyn Fn(&mut Self)) -> Self {
        let mut entry = Self::default();
        entry.field(kind, &mut |fields| {
            fields.text(PLAYER, player);
            fill(fields);
            Ok(())
        });
        entry
    }

    /// The kind and the fields of an entry.
    pub(super) fn read(&self) -> (u8, Fields<'_>) {
        let (head, fields) = self.0.split_first_chunk().unwrap_or((&[0; _], &[]));
        (read_head(*head).0, Fields(fields))
    }

    pub(super) fn game(
        &mut self,
        alphabet: &Alphabet,
        record: &Record,
        board: Option<&Board>,
        is_later_step: bool,
    ) {
        self.text(KIND_OF_GAME, Some(record.game.name()));
        self.text(DATE, record.date);
        self.text(RESULT, record.winner.map(Named::name));
        self.text(BOARD, board.map(|board| board.shown_in(alphabet)));
        self.text(LANGUAGE_OF_WORD, alphabet.language().and_then(code_of));
        self.text(ALPHABET, alphabet.language().is_none().then_some(alphabet));
        self.numbers(POINTS, Some(record.points));
        self.put_word(record.word);
        self.numbers(LEVEL, record.level);
        self.numbers(KEEPS_STREAK, record.keeps_streak.then_some(1));
        self.numbers(IS_LATER_STEP, is_later_step.then_some(1));
    }

    pub(super) fn settings(&mut self, settings: Preferences) {
        self.text(SIZE, Some(settings.size));
        self.numbers(SECONDS, settings.seconds);
        self.text(VOCABULARY, Some(settings.vocabulary.name()));
        self.numbers(RIVAL, Some(settings.rival));
        self.text(LANGUAGE, code_of(settings.language));
        self.numbers(LETTERS, Some(settings.letters as u32));
    }

    pub(super) fn totals(&mut self, profile: &Profile) {
        self.settings(profile.preferences);
        self.numbers(POINTS, Some(profile.best_round));
        self.put_word(profile.longest_word);
        self.text(LANGUAGE_OF_WORD, code_of(profile.longest_word_language));
        self.put_pairs(WON_AND_PLAYED, &mut profile.games.into_iter());
        let place = |winner| RESULTS.iter().take_while(|&&it| it != winner).count() as u32;
        let mut rounds = (profile.recent_rounds()).map(|(points, winner)| (points, place(winner)));
        self.put_pairs(RECENT_ROUNDS, &mut rounds);
        let runs = profile.streaks.runs.iter();
        self.put_pairs(
            RUNS_OF_DAYS,
            &mut runs.map(|(first, last)| (*first, last - first)),
        );
        self.numbers(BEST_STREAK, Some(profile.streaks.best));
        let spare = NO_SPARE_GUESSES.wrapping_add_signed(profile.spare_guesses);
        self.numbers(SPARE_GUESSES, Some(spare));
    }

    pub(super) fn device(&mut self, date: Option<Date>, calibration: &[u8]) {
        self.text(DATE, date);
        self.bytes(CALIBRATION, calibration);
    }

    /// As its bytes, which stand for the letters of any alphabet.
    fn put_word(&mut self, word: Option<WordBuf>) {
        self.bytes(WORD, word.unwrap_or(WordBuf::EMPTY).as_ref());
    }

    fn put_pairs(&mut self, tag: u8, pairs: &mut dyn Iterator<Item = (u32, u32)>) {
        self.numbers(tag, pairs.flat_map(<[u32; 2]>::from));
    }
}

impl<'a> Fields<'a> {
    pub(super) fn player(self) -> Option<Name> {
        self.parsed(PLAYER)
    }

    pub(super) fn date(self) -> Option<Date> {
        self.parsed(DATE)
    }

    pub(super) fn board(self) -> Option<&'a str> {
        self.text(BOARD)
    }

    /// That of a game's word.
    pub(super) fn alphabet(self) -> Option<Alphabet> {
        Alphabet::named(self.text(LANGUAGE_OF_WORD), self.text(ALPHABET))
    }

    /// Whether two games are in the same letters.
    pub(super) fn is_same_alphabet(self, other: Fields<'_>) -> bool {
        ([LANGUAGE_OF_WORD, ALPHABET].iter()).all(|&tag| self.bytes(tag) == other.bytes(tag))
    }

    pub(super) fn calibration(self) -> Option<&'a [u8]> {
        self.bytes(CALIBRATION)
    }

    /// Whether the kind of game, the date and the board are the same. It parses none of them.
    pub(super) fn is_same_game(self, other: Fields<'_>) -> bool {
        ([KIND_OF_GAME, DATE, BOARD].iter()).all(|&tag| self.bytes(tag) == other.bytes(tag))
    }

    /// Whether its daily board has been counted as played.
    pub(super) fn is_later_step(self) -> bool {
        self.bytes(IS_LATER_STEP).is_some()
    }

    /// `None` for a kind of game that this release does not know.
    pub(super) fn game(self) -> Option<Record> {
        let mut record = Record::new(self.named(KIND_OF_GAME)?);
        record.date = self.date();
        record.winner = self.named(RESULT);
        record.points = self.number(POINTS).unwrap_or(0);
        record.word = self.word();
        record.language = self
            .bytes(ALPHABET)
            .is_none()
            .then(|| self.language(LANGUAGE_OF_WORD));
        record.level = self.number(LEVEL);
        record.keeps_streak = self.bytes(KEEPS_STREAK).is_some();
        Some(record)
    }

    pub(super) fn settings(self) -> Preferences {
        let mut settings = Profile::default().preferences;
        settings.size = self.parsed(SIZE).unwrap_or(settings.size);
        settings.language = self.language(LANGUAGE);
        settings.seconds = self.number(SECONDS);
        settings.vocabulary = self.named(VOCABULARY).unwrap_or(settings.vocabulary);
        settings.rival = self.number(RIVAL).unwrap_or(settings.rival);
        settings.letters = self
            .number(LETTERS)
            .map_or(settings.letters, |count| count as usize);
        settings
    }

    pub(super) fn totals(self) -> Profile {
        let mut profile = Profile {
            preferences: self.settings(),
            best_round: self.number(POINTS).unwrap_or(0),
            longest_word: self.word(),
            ..Profile::default()
        };
        profile.longest_word_language = self.language(LANGUAGE_OF_WORD);
        for (kept, stored) in profile.games.iter_mut().zip(self.pairs(WON_AND_PLAYED)) {
            *kept = stored;
        }
        for (points, place) in self.pairs(RECENT_ROUNDS) {
            let winner = RESULTS.get(place as usize).copied().flatten();
            profile.recent.write((points, winner));
        }
        for (first, more) in self.pairs(RUNS_OF_DAYS) {
            let _ = profile.streaks.runs.push((first, first + more));
        }
        profile.streaks.best = self.number(BEST_STREAK).unwrap_or(0);
        let spare = self.number(SPARE_GUESSES).unwrap_or(NO_SPARE_GUESSES);
        profile.spare_guesses = spare.wrapping_sub(NO_SPARE_GUESSES) as i32;
        profile
    }

    fn language(self, tag: u8) -> Language {
        self.bytes(tag)
            .and_then(Language::from_code)
            .unwrap_or_default()
    }

    fn word(self) -> Option<WordBuf> {
        Word::new(self.bytes(WORD)?).ok().map(WordBuf::from)
    }

    fn named<T: Named>(self, tag: u8) -> Option<T> {
        T::named(self.bytes(tag)?)
    }
}
