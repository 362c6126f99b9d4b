//! Brings the lines of another history into this one.

use std::{
    collections::{HashMap, hash_map},
    io::Cursor,
};

use serde_json::{Map, Value};
use wordhoard_core::{
    history::{Entry, Fact, Game, LATER_VERSION, Record},
    play::{Daily, Name},
};

use crate::{
    events::{Events, line_of},
    levels::Levels,
    lines::for_each_line,
    parse::{Fields, key_of},
};

/// What an imported history adds.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Merged {
    /// The lines to append, in their order.
    pub lines: Vec<u8>,
    /// The games that are new. A daily board is one, however many lines it has.
    pub games: u32,
    /// Those who have new games, or new words on a daily board.
    pub players: Vec<Option<Name>>,
}

/// The lines of `imported` that `own` lacks, and any that put the two in the order of their dates.
/// `None` if it is no history.
///
/// Equal lines are counted, so a file adds nothing the second time, but its two equal games are two.
/// Lines of a later release are kept, for when that release reads them.
pub fn merge(own: &[u8], imported: &[u8]) -> Option<Merged> {
    let mut merger = Merger::default();
    read_lines(own, &mut |line| merger.add_own(line));
    read_lines(imported, &mut |line| merger.add_imported(line)).then_some(())?;
    let Merger {
        names,
        players,
        mut merged,
        ..
    } = merger;
    for (name, player) in names.into_iter().zip(players) {
        merged.lines.extend(
            player
                .levels
                .line(name.as_ref())
                .unwrap_or_default()
                .bytes(),
        );
        merged.players.extend(player.has_gained.then_some(name));
    }
    Some(merged)
}

struct Line<'l> {
    text: &'l [u8],
    key: u64,
    /// The name that it bears.
    name: Option<&'l Name>,
    /// As it now stands, unless it is a later release's.
    entry: Option<Entry<'l>>,
}

/// Visits each line that has a version, but for those of deleted players and about players. Says
/// whether any line was understood.
fn read_lines(text: &[u8], visit: &mut dyn FnMut(Line<'_>)) -> bool {
    let (mut events, mut is_history) = (Events::default(), false);
    // Neither can fail in memory.
    let _ = events.scan(&mut Cursor::new(text));
    let _ = for_each_line(text, &mut |text, place| {
        let text = text.trim_ascii();
        let understood = Fields::of(text).and_then(|mut fields| {
            let key = fields.key();
            fields.visit(|written| {
                if let entry @ Some(_) = events.follow(written, place) {
                    visit(Line {
                        text,
                        key,
                        name: written.player,
                        entry,
                    });
                }
            })
        });
        if understood.is_some() {
            is_history = true;
        } else if let Ok(mut fields) = serde_json::from_slice::<Value>(text)
            && fields.get("version").is_some()
        {
            fields.sort_all_objects();
            visit(Line {
                text,
                key: key_of(&fields.to_string()),
                name: None,
                entry: None,
            });
        }
        true
    });
    is_history
}

/// A line with all that it says, as that of `name`.
fn renamed(line: &[u8], name: &Name) -> String {
    let mut fields: Map<String, Value> = serde_json::from_slice(line).unwrap_or_default();
    fields.insert("version".into(), LATER_VERSION.into());
    fields.insert("player".into(), name.as_str().into());
    format!("{}\n", Value::Object(fields))
}

#[derive(Default)]
struct Merger {
    names: Vec<Option<Name>>,
    /// One for each of those.
    players: Vec<Player>,
    /// For each key, the own lines that no imported one has matched, as their players then and now.
    held: HashMap<u64, Vec<[usize; 2]>>,
    merged: Merged,
}

#[derive(Default)]
struct Player {
    levels: Levels,
    boards: HashMap<u64, Board>,
    has_gained: bool,
}

/// A daily board, in both histories.
#[derive(Default)]
struct Board {
    /// Those found on its own day, each with whether the file has it.
    words: HashMap<u64, bool>,
    keeps_streak: bool,
}

impl Merger {
    fn add_own(&mut self, line: Line<'_>) {
        let whose = self.players_of(&line);
        self.held.entry(line.key).or_default().push(whose);
        if let Some(Entry { fact, .. }) = &line.entry {
            let player = &mut self.players[whose[1]];
            player.levels.add_own(fact);
            if let Fact::Game(
                step @ Record {
                    game: Game::Daily, ..
                },
            ) = fact
            {
                player.board_of(step).or_default().add(step, false);
            }
        }
    }

    fn add_imported(&mut self, line: Line<'_>) {
        let whose = self.players_of(&line);
        let is_theirs = |own: &[usize; 2]| own.iter().any(|player| whose.contains(player));
        let twins = self.held.get_mut(&line.key);
        let held = twins.and_then(|all| Some(all.swap_remove(all.iter().position(is_theirs)?)));
        let (is_new, merged) = (held.is_none(), &mut self.merged);
        match line.entry {
            _ if !is_new => {}
            // It is worked out again.
            Some(Entry {
                fact: Fact::Merged(_),
                ..
            }) => {}
            Some(Entry {
                player: Some(name), ..
            }) if Some(name) != line.name => merged.lines.extend(renamed(line.text, name).bytes()),
            _ => merged.lines.extend(line.text.iter().chain(b"\n")),
        }
        let Some(entry) = line.entry else { return };
        let player = &mut self.players[whose[1]];
        player.levels.add_imported(&entry.fact, is_new);
        let Fact::Game(mut game) = entry.fact else {
            return;
        };
        player.has_gained |= is_new;
        if game.game != Game::Daily {
            return merged.games += u32::from(is_new);
        }
        let board = player.board_of(&game);
        merged.games += u32::from(is_new && matches!(board, hash_map::Entry::Vacant(_)));
        let board = board.or_default();
        board.add(&game, true);
        if is_new && board.earns_streak_together() {
            (
                game.word,
                game.winner,
                game.keeps_streak,
                board.keeps_streak,
            ) = (None, None, true, true);
            let fact = Fact::Game(game);
            merged
                .lines
                .extend(line_of(&Entry { fact, ..entry }).bytes());
        }
    }

    /// The numbers of a line's player, as it names them and as they are now.
    fn players_of(&mut self, line: &Line<'_>) -> [usize; 2] {
        [line.name, line.entry.and_then(|entry| entry.player)].map(|name| {
            let known = self.names.iter().position(|known| known.as_ref() == name);
            known.unwrap_or_else(|| {
                self.names.push(name.cloned());
                self.players.push(Player::default());
                self.names.len() - 1
            })
        })
    }
}

impl Player {
    fn board_of(&mut self, step: &Record<'_>) -> hash_map::Entry<'_, u64, Board> {
        self.boards.entry(key_of(&(step.date, step.board)))
    }
}

impl Board {
    fn add(&mut self, step: &Record<'_>, is_imported: bool) {
        self.keeps_streak |= step.keeps_streak;
        if let Some(word) = step.word.filter(|_| !step.is_late) {
            self.words.insert(key_of(&word), is_imported);
        }
    }

    fn earns_streak_together(&self) -> bool {
        let has_enough = self.words.len() >= Daily::STREAK_WORDS as usize;
        !self.keeps_streak && has_enough && self.words.values().any(|is_imported| !is_imported)
    }
}
