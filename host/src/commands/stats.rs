use anyhow::{Context, Result};
use clap::Args;
use serde::Serialize;
use wordhoard_core::{
    console::Statistics,
    history_line::code_of,
    options::Named,
    play::{Game, Name, Record, Winner},
};
use wordhoard_history::{Entry, Ledger, Line, Store, read};

use crate::{
    history::HistoryFile,
    options::name,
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
    player: Option<Name>,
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
    Goblin { word: Option<String> },
}

impl Stats {
    pub(crate) fn run(self) -> Result<()> {
        let (mut ledger, mut games) = (Ledger::default(), Vec::new());
        // As it was first written.
        let (mut file, mut whose) = (HistoryFile, None);
        let (path, today) = (
            file.path().context("cannot find the history")?,
            file.today(),
        );
        let add = |Line { player, entry }: Line<'_>| {
            if player == self.player {
                whose = whose.take().or(player.clone());
            }
            if player == self.player
                && ledger.add(&entry)
                && self.json
                && let Entry::Game(record, board, alphabet) = entry
            {
                let word = record.word.map(|word| alphabet.text(word).to_string());
                games.push((record, board.unwrap_or_default().into_owned(), word));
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
        let whose = whose.or(self.player);
        let hard_words = Vec::from_iter(ledger.hard_words().map(String::from));
        if !self.json {
            let hard_words = hard_words.join(", ");
            let statistics = Statistics::new(&profile, today).of(whose.as_ref(), &hard_words);
            return print(|out| Ok(write!(out, "{statistics}")?));
        }
        let rows = games.into_iter().map(|(first, board, word)| {
            let daily = ledger
                .daily(first.date, &board)
                .filter(|_| first.game == Game::Daily);
            row(&daily.map_or(first, |(record, _)| record), board, word)
        });
        let report = Report {
            streak: profile.streak(today),
            rival: profile.preferences.rival,
            games: rows.collect(),
            best_streak: profile.best_streak(),
            player: whose.as_ref().map(Name::to_string),
            hard_words,
        };
        print(|out| Ok(write_json(out, &report)?))
    }
}

fn row(record: &Record, board: String, word: Option<String>) -> Row {
    Row {
        game: record.game.name(),
        date: record.date.map(|date| date.to_string()),
        won: record.winner == Some(Winner::Player),
        language: record.language.and_then(code_of),
        detail: match record.game {
            Game::Goblin | Game::Practice => Detail::Goblin { word },
            _ => Detail::Round {
                board,
                points: record.points,
            },
        },
    }
}
