mod ledger;
mod part;
mod prover;

use std::{cmp::Reverse, path::PathBuf};

use anyhow::{Context, Result, bail, ensure};
use clap::{Args, value_parser};
use wordhoard_core::boggle::{Proof, Size, Spelling};

use self::{
    ledger::{Finished, Ledger},
    part::Part,
    prover::Prover,
};
use crate::{
    options::{ListArgs, RuleArgs, ShapeArgs, ThreadArgs},
    output::{counted, print},
    report,
};

/// Find every board worth at least some points, and so prove the best
#[derive(Args)]
#[command(
    after_help = "Examples:\n  wordhoard prove --size 3x3\n  wordhoard prove --size 3x3 --at-least 400 --language fr\n  wordhoard prove --size 3x4 --at-least 1400 --estimate\n  wordhoard prove --size 3x4 --at-least 1400 --shard 1/8 --ledger part1\n  wordhoard prove --size 3x4 --at-least 1400 --merge part*"
)]
pub(crate) struct Prove {
    #[command(flatten)]
    shape: ShapeArgs,
    /// The fewest points of a board to print [default: those of the best that a search finds]
    #[arg(long, value_name = "POINTS", value_parser = value_parser!(u32).range(1..))]
    at_least: Option<u32>,
    /// Say how long it would take, and stop
    #[arg(long, conflicts_with_all = ["ledger", "merge"])]
    estimate: bool,
    /// Keep the finished work in this file, and go on from what it holds
    #[arg(long, value_name = "FILE")]
    ledger: Option<PathBuf>,
    /// Do only part I of N, from 1
    #[arg(long, value_name = "I/N")]
    shard: Option<Part>,
    /// Print the result from the parts' ledgers, given the options that they had
    #[arg(long, value_name = "LEDGER", num_args = 1.., conflicts_with_all = ["ledger", "shard"])]
    merge: Vec<PathBuf>,
    #[command(flatten)]
    threads: ThreadArgs,
    #[command(flatten)]
    rules: RuleArgs,
    #[command(flatten)]
    list: ListArgs,
}

impl Prove {
    pub(crate) fn run(self) -> Result<()> {
        let shape = self.shape.given().unwrap_or(Size::default().into());
        let too_large = || format!("a proof is for up to {} cells", Proof::MOST_TILES);
        if shape.tiles() > Proof::MOST_TILES {
            return Err(report::usage_error(too_large()));
        }
        let (list, rules, threads) = (self.list.load()?, self.rules.rules(), self.threads.count());
        let least = match self.at_least {
            Some(points) => points,
            None => prover::search(&list, rules, shape, threads)?,
        };
        let mut spellings = vec![Spelling::default(); list.spelled().len()];
        let proof = Proof::new(
            list.alphabet(),
            list.iter(),
            rules,
            shape,
            least,
            &mut spellings,
        );
        let prover = Prover::new(proof.with_context(too_large)?, &list, rules, least, threads);

        let part = self.shard.unwrap_or(Part::WHOLE);
        if self.estimate {
            let time = prover.estimate(part.classes(prover.class_count()).count())?;
            let threads = counted(threads as u64, "thread");
            return print(|out| Ok(writeln!(out, "about {time} on {threads}")?));
        }
        let finished = match &self.ledger {
            _ if !self.merge.is_empty() => self.merged(&prover)?,
            Some(path) => {
                let (ledger, finished) = Ledger::open(path, prover.fingerprint(), part)?;
                prover.run(part, finished, Some(ledger))?
            }
            None => prover.run(part, Finished::new(), None)?,
        };

        let mut boards = Vec::from_iter(finished.into_values().flatten());
        boards.sort_by_key(|found| (Reverse(found.points), found.board.clone()));
        print(|out| (boards.iter()).try_for_each(|found| Ok(writeln!(out, "{found}")?)))?;
        let (count, least) = (
            counted(boards.len() as u64, "board"),
            counted(least, "point"),
        );
        report::remark(match boards.first() {
            _ if part.of > 1 => format!("part {part} is done; --merge all the parts for a proof"),
            Some(best) => format!(
                "proven: {count} of at least {least}, and none of over {}",
                best.points
            ),
            None => format!("proven: no board of at least {least}"),
        });
        Ok(())
    }

    fn merged(&self, prover: &Prover<'_>) -> Result<Finished> {
        let (mut finished, mut parts) = (Finished::new(), None);
        for path in &self.merge {
            let (part, more) = Ledger::read(path, prover.fingerprint())?;
            let of = *parts.get_or_insert(part.of);
            let name = path.display();
            ensure!(
                part.of == of,
                "the ledger {name} is part {part}, not one of {of}"
            );
            finished.extend(more);
        }
        let of = parts.unwrap_or(1);
        let mut missing = Part::all(of).filter(|part| {
            (part.classes(prover.class_count())).any(|class| !finished.contains_key(&class))
        });
        let named = Vec::from_iter(missing.by_ref().take(50).map(|part| part.to_string()));
        match missing.count() {
            _ if named.is_empty() => Ok(finished),
            0 => bail!("not proven: unfinished or missing: {}", named.join(", ")),
            more => bail!(
                "not proven: unfinished or missing: {} and {more} more",
                named.join(", ")
            ),
        }
    }
}
