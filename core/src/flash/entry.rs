//! The kinds of entry, and their fields. A number here is never given another meaning.

use super::fields::{Fields, HEAD_LEN, Writer};
use crate::{
    alphabet::Language,
    commands::{Named, Preferences},
    date::Date,
    history::{Entry, Fact, Handover, Profile, Record, Winner, code_of, show, spell},
    name::Name,
    word::{Word, WordBuf},
};

// The kinds.
const GAME: u8 = 1;
const SETTINGS: u8 = 2;
/// All that one player's earlier entries add up to, settings included.
const TOTALS: u8 = 3;
const DEVICE: u8 = 4;
const HANDOVER: u8 = 5;
/// Only on a shelf.
pub(super) const MATCHES: u8 = 6;

// The fields.
pub(super) const PLAYER: u8 = 1;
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
const MESSAGES: u8 = 25;
const SPELLING: u8 = 30;
const TYPED: u8 = 31;
const IGNORES_CASE: u8 = 32;
const NEW_NAME: u8 = 40;
pub(super) const SAVED: u8 = 41;
/// An entry that has no other field has this.
const FILLER: u8 = 42;

/// A recent round's result is its place here.
const RESULTS: [Option<Winner>; 4] = [
    None,
    Some(Winner::Player),
    Some(Winner::Opponent),
    Some(Winner::Nobody),
];
/// What is stored for no spare guesses, since there can be fewer.
const NO_SPARE_GUESSES: u32 = 64;

pub(super) const CALIBRATION_LEN: usize = 32;

/// What is no one player's.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Device {
    /// Who was chosen last.
    pub(super) player: Option<Name>,
    pub(super) date: Option<Date>,
    pub(super) calibration: heapless::Vec<u8, CALIBRATION_LEN>,
}

impl Writer {
    /// It is empty for an entry that flash does not keep.
    pub(super) fn of(entry: &Entry<'_>, device: &Device) -> Self {
        match entry.fact {
            Fact::Game(record) => Self::entry(GAME, entry.player, &|it| it.game(&record)),
            Fact::Settings(new, date) => Self::entry(SETTINGS, entry.player, &|it| {
                it.settings(new);
                it.text(DATE, date);
            }),
            Fact::Totals(totals) => Self::entry(TOTALS, entry.player, &|it| it.totals(totals)),
            Fact::Today(today) => Self::device(&Device {
                date: Some(today),
                ..device.clone()
            }),
            Fact::Chosen => Self::device(&Device {
                player: entry.player.cloned(),
                ..device.clone()
            }),
            Fact::Handover(to) => Self::entry(HANDOVER, entry.player, &|it| it.text(NEW_NAME, to)),
            Fact::Merged(_) | Fact::Afresh => Self::default(),
        }
    }

    pub(super) fn device(device: &Device) -> Self {
        Self::entry(DEVICE, device.player.as_ref(), &|fields| {
            fields.text(DATE, device.date);
            fields.bytes(CALIBRATION, &device.calibration);
        })
    }

    /// An entry is one field, whose tag is its kind and whose value is more fields.
    pub(super) fn entry(kind: u8, player: Option<&Name>, fill: &dyn Fn(&mut Self)) -> Self {
        let mut entry = Self::default();
        entry.field(kind, &mut |fields| {
            fields.text(PLAYER, player);
            fill(fields);
            fields.numbers(FILLER, (fields.0.len() == HEAD_LEN).then_some(1));
            Ok(())
        });
        entry
    }

    fn game(&mut self, record: &Record<'_>) {
        self.text(KIND_OF_GAME, Some(record.game.name()));
        self.text(DATE, record.date);
        self.text(RESULT, record.winner.map(Named::name));
        self.text(BOARD, record.board);
        self.text(LANGUAGE_OF_WORD, record.language_code());
        self.text(ALPHABET, record.alphabet);
        self.numbers(POINTS, Some(record.points));
        match record.typed {
            Some(_) => self.text(SPELLING, record.word),
            None => self.put_word(record.word.and_then(|word| spell(word, record.letters()))),
        }
        self.text(TYPED, record.typed);
        self.numbers(IGNORES_CASE, record.ignores_case.then_some(1));
        self.numbers(LEVEL, record.level);
        self.numbers(KEEPS_STREAK, record.keeps_streak.then_some(1));
        self.numbers(IS_LATER_STEP, record.is_later_step.then_some(1));
    }

    fn settings(&mut self, settings: Preferences) {
        self.text(SIZE, Some(settings.size));
        self.numbers(SECONDS, settings.seconds);
        self.text(VOCABULARY, Some(settings.vocabulary.name()));
        self.numbers(RIVAL, Some(settings.rival));
        self.text(LANGUAGE, code_of(settings.language));
        self.text(MESSAGES, settings.messages.map(Language::code));
        self.numbers(LETTERS, Some(settings.letters as u32));
    }

    fn totals(&mut self, profile: &Profile) {
        self.settings(profile.preferences);
        self.numbers(POINTS, Some(profile.best_round));
        self.put_word(profile.longest_word);
        self.text(LANGUAGE_OF_WORD, code_of(profile.longest_word_language));
        self.put_pairs(WON_AND_PLAYED, &mut profile.games.into_iter());
        let place = |winner| RESULTS.iter().take_while(|&&it| it != winner).count() as u32;
        let mut rounds = (profile.recent_rounds()).map(|(points, winner)| (points, place(winner)));
        self.put_pairs(RECENT_ROUNDS, &mut rounds);
        let mut runs = (profile.streaks.runs.iter()).map(|(first, last)| (*first, last - first));
        self.put_pairs(RUNS_OF_DAYS, &mut runs);
        self.numbers(BEST_STREAK, Some(profile.streaks.best));
        let spare = NO_SPARE_GUESSES.wrapping_add_signed(profile.spare_guesses);
        self.numbers(SPARE_GUESSES, Some(spare));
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
    /// Visits the entry that has these fields, unless this release does not know its kind.
    pub(super) fn visit(self, kind: u8, visit: &mut dyn FnMut(&Entry<'_>)) {
        let name = self.parsed(PLAYER);
        let player = name.as_ref();
        let mut tell = |fact: Fact<'_>| visit(&Entry { player, fact });
        match (kind, self.game(), self.parsed(DATE)) {
            (GAME, Some(mut record), date) => {
                let text = (self.word()).map(|word| show(word.as_word(), record.letters()));
                (record.date, record.word) = (date, self.text(SPELLING).or(text.as_deref()));
                tell(Fact::Game(record));
            }
            (SETTINGS, _, date) => tell(Fact::Settings(self.settings(), date)),
            (TOTALS, ..) => tell(Fact::Totals(&self.totals())),
            (DEVICE, _, Some(date)) => tell(Fact::Today(date)),
            _ => {}
        }
    }

    /// Whose the entry is, if it is any player's.
    pub(super) fn owner(self, kind: u8) -> Option<Option<Name>> {
        matches!(kind, GAME | SETTINGS | TOTALS).then(|| self.parsed(PLAYER))
    }

    pub(super) fn device(self, kind: u8) -> Option<Device> {
        let calibration = || self.bytes(CALIBRATION)?.try_into().ok();
        (kind == DEVICE).then(|| Device {
            player: self.parsed(PLAYER),
            date: self.parsed(DATE),
            calibration: calibration().unwrap_or_default(),
        })
    }

    pub(super) fn handover(self, kind: u8) -> Option<Handover> {
        (kind == HANDOVER).then(|| Handover {
            from: self.parsed(PLAYER),
            to: self.parsed(NEW_NAME),
        })
    }

    /// All but its date and its word. `None` for a kind of game that this release does not know.
    fn game(self) -> Option<Record<'a>> {
        let mut record = Record::new(self.named(KIND_OF_GAME)?);
        record.winner = self.named(RESULT);
        record.points = self.number(POINTS).unwrap_or(0);
        record.board = self.text(BOARD);
        record.typed = self.text(TYPED);
        record.ignores_case = self.bytes(IGNORES_CASE).is_some();
        record.level = self.number(LEVEL);
        record.keeps_streak = self.bytes(KEEPS_STREAK).is_some();
        record.is_later_step = self.bytes(IS_LATER_STEP).is_some();
        record.language = self.language(LANGUAGE_OF_WORD);
        record.alphabet = self.text(ALPHABET);
        Some(record)
    }

    fn settings(self) -> Preferences {
        let mut settings = Preferences::FIRST;
        settings.size = self.parsed(SIZE).unwrap_or(settings.size);
        settings.language = self.language(LANGUAGE);
        settings.messages = self.bytes(MESSAGES).and_then(Language::from_code);
        settings.seconds = self.number(SECONDS);
        settings.vocabulary = self.named(VOCABULARY).unwrap_or(settings.vocabulary);
        settings.rival = self.number(RIVAL).unwrap_or(settings.rival);
        settings.letters = self.number(LETTERS).unwrap_or(settings.letters as u32) as usize;
        settings
    }

    fn totals(self) -> Profile {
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
        (self.bytes(tag).and_then(Language::from_code)).unwrap_or_default()
    }

    fn word(self) -> Option<WordBuf> {
        Word::new(self.bytes(WORD)?).ok().map(WordBuf::from)
    }

    fn named<T: Named>(self, tag: u8) -> Option<T> {
        T::named(self.bytes(tag)?)
    }
}
