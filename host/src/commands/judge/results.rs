//! A judged round, as text and in the shape that `--json` prints.

use std::{fmt, io::Write};

use anyhow::Result;
use serde::{Serialize, Serializer};
use wordhoard_core::boggle::{Refusal, Verdict};

use crate::{output::counted, report::printable};

#[derive(Serialize)]
pub(super) struct Results {
    pub(super) board: String,
    pub(super) players: Vec<Player>,
    pub(super) winners: Vec<String>,
    pub(super) missed: Vec<Missed>,
}

#[derive(Serialize)]
pub(super) struct Player {
    name: String,
    pub(super) points: u32,
    words: Vec<Marked>,
}

#[derive(Serialize)]
pub(super) struct Marked {
    pub(super) word: String,
    points: u32,
    #[serde(serialize_with = "keyword")]
    verdict: Verdict,
}

#[derive(Serialize)]
pub(super) struct Missed {
    pub(super) word: String,
    pub(super) points: u32,
}

impl Player {
    pub(super) fn new(name: String, words: Vec<Marked>) -> Self {
        let points = words.iter().map(|word| word.points).sum();
        Self {
            name,
            points,
            words,
        }
    }

    pub(super) fn name(&self) -> &str {
        &self.name
    }

    pub(super) fn words(&self) -> impl Iterator<Item = &str> {
        self.words.iter().map(|marked| marked.word.as_str())
    }
}

impl Marked {
    pub(super) fn new(word: String, verdict: Verdict) -> Self {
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
    /// Each word's verdict, under its player's name if there are several.
    pub(super) fn write_verdicts(&self, out: &mut dyn Write) -> Result<()> {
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

    pub(super) fn write_summary(&self, out: &mut dyn Write) -> Result<()> {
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
