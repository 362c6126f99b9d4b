use anyhow::Result;
use clap::{Args, ValueEnum};
use wordhoard_core::{
    boggle::{Board, Dice, Size, deal},
    random::Random,
};

use crate::output::print;
use crate::{
    engines::Engine,
    options::{ListArgs, RuleArgs, seed_or_random},
    report,
};

/// Print boards rolled with the real dice
#[derive(Args)]
#[command(
    after_help = "Examples:\n  wordhoard roll --count 1000 | wordhoard score\n  wordhoard roll --count 10 --min-words 200 --seed 7"
)]
pub(crate) struct Roll {
    /// How many boards
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// Rows by columns
    #[arg(long, value_name = "RxC", default_value_t)]
    size: Size,
    /// The set of dice [default: the nearest to the size]
    #[arg(long, value_enum)]
    dice: Option<DiceName>,
    /// Repeat a series of rolls
    #[arg(long, value_name = "N")]
    seed: Option<u32>,
    /// Roll each board until it has this many words and every cell is in one
    #[arg(long, value_name = "N")]
    min_words: Option<u32>,
    #[command(flatten)]
    rules: RuleArgs,
    #[command(flatten)]
    list: ListArgs,
}

#[derive(Clone, Copy, ValueEnum)]
enum DiceName {
    /// The 16 dice sold today
    New,
    /// The 16 earlier dice
    Classic,
    /// The 25 dice of the 5x5 game
    Big,
}

impl Roll {
    pub(crate) fn run(self) -> Result<()> {
        let mut random = Random::new(seed_or_random(self.seed)?);
        let dice = match self.dice {
            None => Dice::for_size(self.size),
            Some(DiceName::New) => Dice::New,
            Some(DiceName::Classic) => Dice::Classic,
            Some(DiceName::Big) => Dice::Big,
        };
        let Some(wanted) = self.min_words else {
            if self.list.dict.is_some() {
                self.list.load()?;
            }
            return self.print_boards(|| Ok(dice.roll(self.size, &mut random)));
        };
        let mut poor = 0_u64;
        Engine::Trie.with(&self.list.load()?, |solver, _| {
            self.print_boards(|| {
                let dealt = deal(
                    solver,
                    self.rules.rules(),
                    (dice, self.size),
                    Some(wanted),
                    &mut random,
                )?;
                poor += u64::from(!dealt.is_good);
                Ok(dealt.board)
            })
        })?;
        if poor > 0 {
            report::remark(format_args!(
                "for {poor} of the boards, no roll had {wanted} words with every cell in use; the best was taken"
            ));
        }
        Ok(())
    }

    fn print_boards(&self, mut next: impl FnMut() -> Result<Board>) -> Result<()> {
        // Raw rolls outrun whatever reads them, and that may be showing its own progress.
        let is_slow = self.min_words.is_some();
        let progress = is_slow
            .then(|| report::progress_beside_output("{human_pos} boards"))
            .transpose()?;
        print(|out| {
            for _ in 0..self.count {
                writeln!(out, "{}", next()?)?;
                if let Some(progress) = &progress {
                    progress.inc(1);
                    out.flush()?;
                }
            }
            Ok(())
        })
    }
}
