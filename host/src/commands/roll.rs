use anyhow::{Result, ensure};
use clap::Args;
use wordhoard_core::{
    alphabet::Alphabet,
    boggle::{Board, Dice, deal_in},
    play::{Daily, Date},
    random::Random,
};

use crate::{
    engines::Engine,
    kit::with_kit,
    options::{ListArgs, RuleArgs, ShapeArgs, named, seed_or_random},
    output::{counted, print},
    report,
};

/// Print boards rolled with the real dice
#[derive(Args)]
#[command(
    after_help = "Examples:\n  wordhoard roll --count 1000 | wordhoard score\n  wordhoard roll --count 10 --min-words 200 --seed 7\n  wordhoard roll --shape .xxx./xxxxx/xx.xx/xxxxx/.xxx."
)]
pub(crate) struct Roll {
    /// How many boards
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    #[command(flatten)]
    shape: ShapeArgs,
    /// The set of dice; the Super dice make the default size 6x6 [default: suits the size]
    #[arg(long, value_parser = named::<Dice>())]
    dice: Option<Dice>,
    /// Repeat a series of rolls
    #[arg(long, value_name = "N")]
    seed: Option<u32>,
    /// Roll each board until it has this many words and every cell is in one
    #[arg(long, value_name = "N")]
    min_words: Option<u32>,
    /// Print this day's daily board instead
    #[arg(long, value_name = "YYYY-MM-DD", conflicts_with_all = ["count", "size", "shape", "dice", "seed", "min_words", "min_length", "scoring", "vocabulary"])]
    date: Option<Date>,
    #[command(flatten)]
    rules: RuleArgs,
    #[command(flatten)]
    list: ListArgs,
}

impl Roll {
    pub(crate) fn run(self) -> Result<()> {
        if let Some(date) = self.date {
            return with_kit(self.list.load_whole()?, Some(Engine::Trie), |kit| {
                let board = Daily::board_in(kit.alphabet, kit.dealer, date)?;
                self.print_boards(kit.alphabet, || Ok(board.clone()))
            });
        }
        let mut random = Random::new(seed_or_random(self.seed)?);
        // The other sets have always rolled 4x4 unless told otherwise.
        let suited = self
            .dice
            .filter(|&dice| dice == Dice::Super)
            .map(Dice::size);
        let shape = self
            .shape
            .given()
            .unwrap_or(suited.unwrap_or_default().into());
        let dice = self.dice.unwrap_or(Dice::for_shape(shape));
        // The real dice need no list.
        let needs_list = self.list.may_have_own_dice() || self.min_words.is_some();
        let list = needs_list
            .then(|| self.list.load())
            .transpose()?
            .unwrap_or_default();
        let alphabet = list.alphabet();
        ensure!(
            alphabet.is_english() || self.dice.is_none(),
            "--dice names English dice, and this alphabet has its own"
        );
        let Some(wanted) = self.min_words else {
            return self.print_boards(alphabet, || {
                Ok(dice.roll_shape(alphabet, shape, &mut random))
            });
        };
        let mut poor = 0_u64;
        Engine::Trie.with(&list, |solver, _| {
            self.print_boards(alphabet, || {
                let dealt = deal_in(
                    alphabet,
                    solver,
                    self.rules.rules(),
                    (dice, shape),
                    Some(wanted),
                    &mut random,
                )?;
                poor += u64::from(!dealt.is_good);
                Ok(dealt.board)
            })
        })?;
        if poor > 0 {
            let wanted = counted(wanted, "word");
            report::remark(format_args!(
                "for {poor} of the boards, no roll had {wanted} with every cell in use; the best was taken"
            ));
        }
        Ok(())
    }

    fn print_boards(
        &self,
        alphabet: &Alphabet,
        mut next: impl FnMut() -> Result<Board>,
    ) -> Result<()> {
        // Raw rolls outrun whatever reads them, and that may be showing its own progress.
        let is_slow = self.min_words.is_some();
        let progress = is_slow
            .then(|| report::progress_beside_output("Boards: {human_pos}"))
            .transpose()?;
        print(|out| {
            for _ in 0..self.count {
                writeln!(out, "{}", next()?.shown_in(alphabet))?;
                if let Some(progress) = &progress {
                    progress.inc(1);
                    out.flush()?;
                }
            }
            Ok(())
        })
    }
}
