use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result};
use clap::Args;
use serde::Serialize;
use wordhoard_core::{
    boggle::Rules,
    commands::Named,
    console::write_statistics,
    history::{Career, Entry, Fact, Game, Record, Winner},
    play::{Date, Name},
};
use wordhoard_history::{POOL_SLOTS, Store, read};

use crate::{
    engines::with_pool,
    history::{HistoryFile, today},
    locale::MessagesArgs,
    options::{Player, name},
    output::{print, write_json},
    report,
};

/// Show how your games of `play` have gone
#[derive(Args)]
#[command(after_help = "Examples:\n  wordhoard stats\n  wordhoard stats --player Ann --json")]
pub(crate) struct Stats {
    /// Print JSON, with every game
    #[arg(long)]
    json: bool,
    /// Whose games to show
    #[arg(long, value_name = "NAME", value_parser = name)]
    player: Option<Player>,
    #[command(flatten)]
    messages: MessagesArgs,
}

#[derive(Serialize)]
struct Report {
    streak: u32,
    rival: u32,
    games: Vec<Row>,
    best_streak: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    player: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    hard_words: Vec<String>,
}

#[derive(Serialize)]
struct Row {
    game: &'static str,
    date: Option<String>,
    won: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    language: Option<&'static str>,
    #[serde(flatten)]
    detail: Detail,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Detail {
    Round { board: String, points: u32 },
    Spelling { word: Option<String>, typed: String },
    Goblin { word: Option<String> },
}

impl Stats {
    pub(crate) fn run(self) -> Result<()> {
        with_pool(POOL_SLOTS, |pool| {
            let (today, mut rows) = (today(), Rows::default());
            let mut career = Career::new(pool, self.player.clone().flatten(), today);
            read_history(&mut |entry| {
                career.add(entry);
                match &entry.fact {
                    _ if !self.json || entry.player != career.player() => {}
                    Fact::Game(record) => rows.add(record),
                    Fact::Merged(_) => rows.are_merged = true,
                    _ => {}
                }
            })?;
            if !self.json {
                let mut text = Vec::new();
                let language = self.messages.or(career.profile().preferences.messages);
                write_statistics(&mut career, today, language, &mut |bytes| {
                    text.extend(bytes)
                });
                return print(|out| Ok(out.write_all(&text)?));
            }
            if rows.are_merged {
                rows.all.sort_by(|one, other| one.date.cmp(&other.date));
            }
            let mut hard_words = Vec::new();
            career.for_each_hard_word(&mut |word| hard_words.push(word.to_owned()));
            hard_words.sort();
            let (player, profile) = (career.player().cloned(), career.profile());
            let report = Report {
                streak: profile.streak(today),
                rival: profile.preferences.rival,
                games: rows.all,
                best_streak: profile.best_streak(),
                player: player.as_ref().map(Name::to_string),
                hard_words,
            };
            print(|out| Ok(write_json(out, &report)?))
        })
    }
}

/// Unlike a game's journal, it makes no file, and says what it passed over.
fn read_history(visit: &mut dyn FnMut(&Entry<'_>)) -> Result<()> {
    let mut file = HistoryFile;
    let path = file.path().context("cannot find the history")?;
    let reading = (file.open())
        .and_then(|stored| stored.map(|stored| read(stored, visit)).transpose())
        .with_context(|| format!("cannot use {}", path.display()))?;
    if let strays @ 1.. = reading.unwrap_or_default().strays {
        report::remark(format_args!(
            "{}: lines not understood, and left as they are: {strays}",
            path.display()
        ));
    }
    Ok(())
}

/// A row for each game. All the steps on a daily board share one.
#[derive(Default)]
struct Rows {
    all: Vec<Row>,
    /// Whether an import has put older games after newer ones.
    are_merged: bool,
    dailies: BTreeMap<(Option<Date>, String), DailyRow>,
}

#[derive(Default)]
struct DailyRow {
    place: usize,
    winner: Option<Winner>,
    words: BTreeSet<String>,
    /// Theirs. Two windows that write at once each know only their own.
    points: u32,
}

impl Rows {
    fn add(&mut self, record: &Record<'_>) {
        if record.game != Game::Daily {
            return self.all.push(row(record));
        }
        let board = (record.date, record.board.unwrap_or_default().into());
        let daily = self.dailies.entry(board).or_insert_with(|| {
            let place = self.all.len();
            self.all.push(row(record));
            DailyRow {
                place,
                ..DailyRow::default()
            }
        });
        daily.winner = daily.winner.or(record.winner);
        if let Some(word) = record.word.filter(|&word| daily.words.insert(word.into())) {
            daily.points += Rules::default().points(word.chars().count());
        }
        let row = &mut self.all[daily.place];
        row.won = daily.winner == Some(Winner::Player);
        if let Detail::Round { points, .. } = &mut row.detail {
            *points = daily.points.max(record.points).max(*points);
        }
    }
}

fn row(record: &Record<'_>) -> Row {
    Row {
        game: record.game.name(),
        date: record.date.map(|date| date.to_string()),
        won: record.winner == Some(Winner::Player),
        language: record.language_code(),
        detail: match record.game {
            _ if let Some(typed) = record.typed => Detail::Spelling {
                word: record.word.map(String::from),
                typed: typed.into(),
            },
            Game::Goblin | Game::Practice => Detail::Goblin {
                word: record.word.map(String::from),
            },
            _ => Detail::Round {
                board: record.board.unwrap_or_default().into(),
                points: record.points,
            },
        },
    }
}
