//! A judged round, as text and in the shape that `--json` prints.

use std::{fmt, io::Write};

use anyhow::Result;
use serde::{Serialize, Serializer};
use wordhoard_core::boggle::{Judge, Refusal, Verdict};

use crate::{output::counted, report::printable};

#[derive(Serialize)]
pub(crate) struct Results {
    pub(crate) board: String,
    players: Vec<Player>,
    winners: Vec<String>,
    missed: Vec<Missed>,
}

#[derive(Serialize)]
pub(crate) struct Player {
    name: String,
    points: u32,
    words: Vec<Marked>,
}

#[derive(Serialize)]
pub(crate) struct Marked {
    pub(crate) word: String,
    points: u32,
    #[serde(serialize_with = "keyword")]
    verdict: Verdict,
}

#[derive(Serialize)]
pub(crate) struct Missed {
    pub(crate) word: String,
    pub(crate) points: u32,
}

impl Player {
    pub(crate) fn new(name: String, words: Vec<Marked>) -> Self {
        let points = words.iter().map(|word| word.points).sum();
        Self {
            name,
            points,
            words,
        }
    }

    pub(crate) fn words(&self) -> impl Iterator<Item = &str> {
        self.words.iter().map(|marked| marked.word.as_str())
    }
}

impl Marked {
    pub(crate) fn new(word: String, verdict: Verdict) -> Self {
        Self {
            word,
            points: verdict.points(),
            verdict,
        }
    }
}

impl fmt::Display for Marked {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let colon = if self.points > 0 { "" } else { ":" };
        write!(f, "{}{colon} {}", printable(&self.word), self.verdict)
    }
}

fn keyword<S: Serializer>(verdict: &Verdict, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(match verdict {
        Verdict::Scores(_) => "scores",
        Verdict::Shared => "shared",
        Verdict::Refused(Refusal::AlreadyFound) => "repeated",
        Verdict::Refused(Refusal::TooShort) => "too-short",
        Verdict::Refused(Refusal::NotOnTheBoard) => "not-on-board",
        _ => "not-a-word",
    })
}

impl Results {
    pub(crate) fn new(board: String, players: Vec<Player>, missed: Vec<Missed>) -> Self {
        let totals: Vec<u32> = players.iter().map(|player| player.points).collect();
        let winners = Judge::winners(&totals).map(|place| players[place].name.clone());
        Self {
            board,
            winners: winners.collect(),
            players,
            missed,
        }
    }

    /// Each word's verdict, under its player's name if there are several.
    pub(crate) fn write_verdicts(&self, out: &mut dyn Write) -> Result<()> {
        for Player { name, words, .. } in &self.players {
            if self.players.len() == 1 {
                words.iter().try_for_each(|word| writeln!(out, "{word}"))?;
            } else {
                writeln!(out, "{}", printable(name))?;
                words
                    .iter()
                    .try_for_each(|word| writeln!(out, "  {word}"))?;
            }
            writeln!(out)?;
        }
        Ok(())
    }

    pub(crate) fn write_summary(&self, out: &mut dyn Write) -> Result<()> {
        for Player { name, points, .. } in &self.players {
            writeln!(out, "{}: {}", printable(name), counted(*points, "point"))?;
        }
        let winners = printable(&self.winners.join(", "));
        match self.winners.len() {
            _ if self.players.len() == 1 => {}
            0 => writeln!(out, "Nobody scored, so there is no winner.")?,
            1 => writeln!(out, "Winner: {winners}")?,
            _ => writeln!(out, "Winners, in a tie: {winners}")?,
        }
        if !self.missed.is_empty() {
            let describe = |Missed { word, points }: &Missed| format!("{word} ({points})");
            let missed: Vec<String> = self.missed.iter().map(describe).collect();
            writeln!(out, "Best words that nobody found: {}", missed.join(", "))?;
        }
        Ok(())
    }
}
