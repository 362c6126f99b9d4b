//! What a household might do to a journal, and all that can then be learnt from it.

use std::fmt::Write;

use wordhoard_core::{
    boggle::Board,
    dictionary::Vocabulary,
    flash::FlashJournal,
    play::{Date, Game, Journal, Name, Preferences, Profile, Record, Winner},
    random::Random,
    word::Word,
};

use super::chip::Flash;

const PLAYERS: [&str; 3] = ["", "Zoë", "A \"B\" \\"];
const WINNERS: [Winner; 3] = [Winner::Player, Winner::Opponent, Winner::Nobody];
const WORDS: [&str; 6] = ["tea", "quite", "stone", "hoard", "question", "goblins"];

#[expect(clippy::large_enum_variant, reason = "most deeds are games")]
pub(super) enum Deed {
    Game(Record, Option<Board>),
    Settings(Preferences),
    Date(Date),
    Calibration([u8; 8]),
}

/// A deed, and whose it is.
pub(super) struct Turn(pub(super) Option<Name>, pub(super) Deed);

pub(super) fn players() -> [Option<Name>; 3] {
    PLAYERS.map(|name| name.parse().ok())
}

pub(super) fn day(number: u32) -> Date {
    Date::new(2027 + number / 31, 1, 1 + number % 31).unwrap()
}

pub(super) fn daily_board() -> Board {
    "perslatgsineters".parse().unwrap()
}

pub(super) fn record(game: Game, word: &str, winner: Option<Winner>) -> Record {
    let mut record = Record::new(game);
    (record.word, record.winner) = (Word::new(word).ok().map(Word::into), winner);
    record
}

/// A day is twelve turns.
pub(super) fn life(seed: u32, turns: u32) -> Vec<Turn> {
    let (mut random, mut ended) = (Random::new(seed), Vec::new());
    let mut below = |bound: usize| random.below(bound as u32) as usize;
    let turn = |turn: u32| {
        let (player, today) = (players()[below(3)].clone(), day(turn / 12));
        let mut record = record(Game::Boggle, WORDS[below(6)], Some(WINNERS[below(3)]));
        (record.points, record.level) = (below(300) as u32, Some(1 + below(10) as u32));
        let deed = match below(12) {
            _ if turn.is_multiple_of(12) => Deed::Date(today),
            0 => Deed::Calibration([(); 8].map(|()| below(256) as u8)),
            1 => {
                let mut settings = Profile::default().preferences;
                settings.size = ["3x3", "5x5", "4x6"][below(3)].parse().unwrap();
                settings.seconds = [None, Some(90), Some(3600)][below(3)];
                settings.vocabulary = [Vocabulary::Basic, Vocabulary::Full][below(2)];
                (settings.rival, settings.letters) = (1 + below(10) as u32, 4 + below(6));
                Deed::Settings(settings)
            }
            kind @ 2..=4 => {
                record.game = [Game::Goblin, Game::Practice][kind % 2];
                Deed::Game(record, None)
            }
            5..=9 if !ended.contains(&(player.clone(), today)) => {
                (record.game, record.date, record.level) = (Game::Daily, Some(today), None);
                record.keeps_streak = below(3) > 0;
                record.winner = record.winner.filter(|_| below(5) == 0);
                ended.extend(record.winner.map(|_| (player.clone(), today)));
                Deed::Game(record, Some(daily_board()))
            }
            _ => Deed::Game(record, ["qi/te", "[th]e/a./te"][below(2)].parse().ok()),
        };
        Turn(player, deed)
    };
    (0..turns).map(turn).collect()
}

impl Deed {
    pub(super) fn tell(&self, journal: &mut dyn Journal) {
        match self {
            Self::Game(record, board) => journal.write(record, board.as_ref()),
            Self::Settings(settings) => journal.write_preferences(*settings),
            Self::Date(date) => journal.write_date(*date),
            Self::Calibration(_) => {}
        }
    }
}

impl Turn {
    pub(super) fn take(&self, journal: &mut FlashJournal<Flash>) {
        assert!(journal.choose_player(self.0.as_ref()));
        match self.1 {
            Deed::Calibration(bytes) => journal.write_calibration(bytes),
            ref deed => deed.tell(journal),
        }
    }
}

pub(super) fn describe(profile: &Profile) -> String {
    let Preferences {
        size,
        seconds,
        vocabulary,
        rival,
        letters,
        ..
    } = profile.preferences;
    let games = [Game::Boggle, Game::Goblin, Game::Daily, Game::Practice];
    let kept = (0..124).filter(|&number| profile.has_kept_streak_on(day(number)));
    format!(
        "{size} {seconds:?} {vocabulary:?} rival {rival} letters {letters}\nwon and played {:?}, best {} {:?}, guesses {}\nrecent {:?}\nstreak {} of {}, on {:?}\n",
        games.map(|game| profile.won_and_played(game)),
        profile.best_round(),
        profile.longest_word(),
        profile.guesses(6),
        Vec::from_iter(profile.recent_rounds()),
        profile.streak(None),
        profile.best_streak(),
        Vec::from_iter(kept),
    )
}

/// All that outlives the oldest games.
pub(super) fn totals(journal: &mut FlashJournal<Flash>) -> String {
    let mut text = format!(
        "{:?} {:?}\n",
        journal.last_date(),
        journal.calibration::<8>()
    );
    journal.for_each_player(&mut |name| writeln!(text, "{name}").unwrap());
    for player in players() {
        assert!(journal.choose_player(player.as_ref()));
        text += &describe(&journal.profile());
    }
    text
}

pub(super) fn printed(journal: &mut FlashJournal<Flash>) -> String {
    let mut text = String::new();
    assert!(journal.print(&mut text));
    text
}

/// The lines that are games.
pub(super) fn games(journal: &mut FlashJournal<Flash>) -> Vec<String> {
    let text = printed(journal);
    let lines = text.lines().filter(|line| line.contains("\"game\""));
    lines.map(String::from).collect()
}
