//! What a household might do to a journal, and all that can then be learnt from it.

use wordhoard_core::{
    console::{Connection, Console, Input},
    dictionary::{Sorted, Vocabulary},
    flash::FlashJournal,
    history::{Bookmark, Career, Entry, Fact, Fault, Game, Journal, Profile, Record, Winner},
    play::{Date, Kit, Name, Preferences, Wordhoard},
    random::Random,
};

use super::chip::Flash;
use crate::common::with_pool;

const PLAYERS: [&str; 3] = ["", "Zoë", "A \"B\" \\"];
const WINNERS: [Winner; 3] = [Winner::Player, Winner::Opponent, Winner::Nobody];
const WORDS: [&str; 6] = ["tea", "quite", "stone", "hoard", "question", "goblins"];

pub(super) enum Deed {
    Game(Record<'static>),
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

pub(super) fn record(game: Game, word: &str, winner: Option<Winner>) -> Record<'_> {
    let mut record = Record::new(game);
    (record.word, record.winner) = (Some(word), winner);
    record
}

/// A day is twelve turns.
pub(super) fn life(seed: u32, turns: u32) -> Vec<Turn> {
    let (mut random, mut begun, mut ended) = (Random::new(seed), Vec::new(), Vec::new());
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
                Deed::Game(record)
            }
            5..=9 if !ended.contains(&(player.clone(), today)) => {
                (record.game, record.date, record.level) = (Game::Daily, Some(today), None);
                record.keeps_streak = below(3) > 0;
                record.winner = record.winner.filter(|_| below(5) == 0);
                ended.extend(record.winner.map(|_| (player.clone(), today)));
                record.is_later_step = begun.contains(&(player.clone(), today));
                begun.push((player.clone(), today));
                record.board = Some("perslatgsineters");
                Deed::Game(record)
            }
            _ => {
                record.board = Some(["qite", "[th]e/a./te"][below(2)]);
                Deed::Game(record)
            }
        };
        Turn(player, deed)
    };
    (0..turns).map(turn).collect()
}

impl Turn {
    pub(super) fn entry(&self) -> Option<Entry<'_>> {
        let (player, fact) = match self.1 {
            Deed::Game(record) => (self.0.as_ref(), Fact::Game(record)),
            Deed::Settings(settings) => (self.0.as_ref(), Fact::Settings(settings, None)),
            Deed::Date(date) => (None, Fact::Today(date)),
            Deed::Calibration(_) => return None,
        };
        Some(Entry { player, fact })
    }

    pub(super) fn take(&self, journal: &mut FlashJournal<Flash>) -> Result<(), Fault> {
        if let Deed::Calibration(bytes) = self.1 {
            journal.write_calibration(bytes);
            // Past the end, so that only its fault comes back.
            return journal.replay(&mut Bookmark(u64::MAX, 0), &mut |_| {});
        }
        journal.append(&self.entry().unwrap())
    }
}

pub(super) fn with_game<T>(
    journal: &mut FlashJournal<Flash>,
    work: impl FnOnce(&mut Console<'_>) -> T,
) -> T {
    let none = Sorted::build(&mut []);
    with_pool(8192, |pool| {
        let mut connection = Connection::SERIAL;
        connection.echo = false;
        let mut console = Console::new(Wordhoard::new(Kit::new(&none, &none, pool), 1), connection);
        console.add_play(journal);
        work(&mut console)
    })
}

/// The menu's answer to a line.
pub(super) fn say(console: &mut Console<'_>, line: &str) -> String {
    let mut said = Vec::new();
    for key in line.bytes().chain([b'\r']) {
        console.handle(Input::Byte(key), 0, &mut said).unwrap();
    }
    String::from_utf8(said).unwrap()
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
        profile.longest_word().map(|word| word.to_string()),
        profile.guesses(6),
        Vec::from_iter(profile.recent_rounds()),
        profile.streak(None),
        profile.best_streak(),
        Vec::from_iter(kept),
    )
}

/// All that outlives the oldest games.
pub(super) fn totals(journal: &mut FlashJournal<Flash>) -> String {
    with_pool(512, |pool| {
        let mut careers = players().map(|player| Career::new(pool, player, None));
        let mut date = None;
        let mut add = |entry: &Entry<'_>| {
            careers.iter_mut().for_each(|career| _ = career.add(entry));
            if let Fact::Today(today) = entry.fact {
                date = Some(today);
            }
        };
        journal.replay(&mut Bookmark::default(), &mut add).unwrap();
        let mut text = format!("{date:?} {:?}\n", journal.calibration::<8>());
        let listed = with_game(journal, |console| say(console, "players"));
        let names = listed.lines().filter_map(|line| line.strip_prefix("  "));
        text.extend(names.flat_map(|name| [name, "\n"]));
        text.extend(careers.iter_mut().map(|career| describe(career.profile())));
        text
    })
}

/// What `history` prints at the menu.
pub(super) fn printed(journal: &mut FlashJournal<Flash>) -> String {
    let said = with_game(journal, |console| say(console, "history"));
    let lines = said.lines();
    String::from_iter(
        lines
            .filter(|line| line.starts_with('{'))
            .flat_map(|line| [line, "\n"]),
    )
}

/// The lines that are games.
pub(super) fn games(journal: &mut FlashJournal<Flash>) -> Vec<String> {
    let text = printed(journal);
    let lines = text.lines().filter(|line| line.contains("\"game\""));
    lines.map(String::from).collect()
}
