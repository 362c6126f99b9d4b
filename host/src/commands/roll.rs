use anyhow::{Result, ensure};
use clap::Args;
use wordhoard_core::{
    alphabet::Alphabet,
    boggle::{Board, Dice, Tray},
    play::{BoggleOptions, Daily, Date},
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
    /// The set of dice; the Big dice make the default size 5x5, and the Super dice 6x6 [default: suits the size]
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
                let board = Daily::board(&kit, date)?;
                self.print_boards(kit.alphabet, || Ok(board.clone()))
            });
        }
        let mut random = Random::new(seed_or_random(self.seed)?);
        // The real dice need no list.
        let needs_list = self.list.may_have_own_dice() || self.min_words.is_some();
        let list = needs_list.then(|| self.list.load_whole()).transpose()?;
        let list = list.unwrap_or_default();
        let alphabet = list.alphabet().clone();
        ensure!(
            Dice::suit(&alphabet) || self.dice.is_none(),
            "--dice names English dice, and this alphabet has its own"
        );
        let tray = Tray::new(&alphabet, self.dice, self.shape.given());
        let Some(wanted) = self.min_words else {
            return self.print_boards(&alphabet, || Ok(tray.roll(&mut random)));
        };
        let mut options = BoggleOptions::default();
        (options.rules, options.min_words) = (self.rules.rules(), Some(wanted));
        options.vocabulary = self.list.vocabulary();
        let mut poor = 0_u64;
        with_kit(list, Some(Engine::Trie), |kit| {
            let mut dealer = kit.dealer_for(&options);
            dealer.tray = tray;
            self.print_boards(&alphabet, || {
                let dealt = dealer.best_roll(&mut random)?;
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
