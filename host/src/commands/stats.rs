use anyhow::{Context, Result};
use clap::Args;
use serde::Serialize;
use wordhoard_core::{
    console::Statistics,
    play::{Game, Record, Winner},
};
use wordhoard_history::{Entry, Ledger, Line, Store, name_of_game, read};

use crate::{
    history::HistoryFile,
    output::{print, write_json},
    report,
};

/// Show how your games of `play` have gone
#[derive(Args)]
#[command(after_help = "Examples:\n  wordhoard stats\n  wordhoard stats --json")]
pub(crate) struct Stats {
    /// Print JSON, with every game
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    streak: u32,
    rival: u32,
    games: Vec<Row>,
}

#[derive(Serialize)]
struct Row {
    game: Option<&'static str>,
    date: Option<String>,
    won: bool,
    #[serde(flatten)]
    detail: Detail,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Detail {
    Round { board: String, points: u32 },
    Goblin { word: Option<String> },
}

impl Stats {
    pub(crate) fn run(self) -> Result<()> {
        let (mut ledger, mut games) = (Ledger::default(), Vec::new());
        let mut file = HistoryFile;
        let (path, today) = (
            file.path().context("cannot find the history")?,
            file.today(),
        );
        let add = |Line { player, entry }: Line<'_>| {
            if player.is_none()
                && ledger.add(&entry)
                && self.json
                && let Entry::Game(record, board) = entry
            {
                games.push((record, board.unwrap_or_default().into_owned()));
            }
        };
        let reading = (file.open())
            .and_then(|stored| stored.map(|stored| read(stored, add)).transpose())
            .with_context(|| format!("cannot use {}", path.display()))?;
        if let strays @ 1.. = reading.unwrap_or_default().strays {
            report::remark(format_args!(
                "{}: lines not understood, and left as they are: {strays}",
                path.display()
            ));
        }
        let profile = ledger.profile(today);
        if !self.json {
            return print(|out| Ok(write!(out, "{}", Statistics::new(&profile, today))?));
        }
        let rows = games.into_iter().map(|(first, board)| {
            let daily = ledger
                .daily(first.date, &board)
                .filter(|_| first.game == Game::Daily);
            row(&daily.map_or(first, |(record, _)| record), board)
        });
        let report = Report {
            streak: profile.streak(today),
            rival: profile.preferences.rival,
            games: rows.collect(),
        };
        print(|out| Ok(write_json(out, &report)?))
    }
}

fn row(record: &Record, board: String) -> Row {
    Row {
        game: name_of_game(record.game),
        date: record.date.map(|date| date.to_string()),
        won: record.winner == Some(Winner::Player),
        detail: match record.game {
            Game::Goblin | Game::Practice => Detail::Goblin {
                word: record.word.map(|word| word.to_string()),
            },
            _ => Detail::Round {
                board,
                points: record.points,
            },
        },
    }
}
