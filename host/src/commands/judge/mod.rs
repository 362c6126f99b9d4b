mod players;

use std::{
    ffi::OsString,
    io::{self, BufRead, IsTerminal, Read},
    slice,
};

use anyhow::{Context, Result, ensure};
use clap::Args;
use wordhoard_core::{
    alphabet::Alphabet,
    boggle,
    dictionary::Vocabulary,
    pool::{Pool, ledger_len},
};

use self::players::{LONGEST_SHEET, NAMELESS, Sheet};
use crate::{
    boards,
    engines::Engine,
    input::{Stream, fold, in_lines, line_text, words_in},
    options::{ListArgs, RuleArgs},
    output::{print, write_json},
    report,
    results::{Marked, Missed, Player, Results},
};

/// Far more than the good words on a board take.
const POOL_SLOTS: usize = 1 << 22;

const EXAMPLES: &str = "\
Examples:
  wordhoard judge pers/late/sind plate sind               settle some words
  wordhoard judge pers/late/sind                          settle words as they are typed
  wordhoard judge pers/late/sind Ann.txt Bo=late,tears    score a round";

/// Settle words, or score the players' sheets, for a board
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Judge {
    /// The board, with a slash after each row. q is Qu, `[th]` is one tile, and a dot is a hole
    board: OsString,
    /// A player's file, or NAME=WORDS. Bare words are one player's [default: standard input]
    #[arg(value_name = "PLAYER|WORD")]
    players: Vec<OsString>,
    /// Let a word score for every player who has it, instead of for none
    #[arg(long)]
    keep_shared: bool,
    /// Print JSON, with each word's verdict and points
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RuleArgs,
    #[command(flatten)]
    list: ListArgs,
}

impl Judge {
    pub(crate) fn run(self) -> Result<()> {
        let list = self.list.load_whole()?;
        let alphabet = &list.alphabet().clone();
        let board = boards::from_arguments(alphabet, slice::from_ref(&self.board))?;
        players::check_for_rows(alphabet, &self.board, &board, &self.players)?;
        let sheets = players::sheets(alphabet, &self.players, &board, self.list.encoding())?;
        // As in a round, any word scores, and the vocabulary only chooses what is volunteered.
        let list = list.spelled_from(board.alphabet());
        let vocabulary = self.list.vocabulary().unwrap_or(Vocabulary::Clean);
        let volunteered = list.clone().within(vocabulary.min(Vocabulary::Clean));

        let mut missed = Vec::new();
        let players = Engine::Trie.with(&list, |solver, _| {
            let (mut slots, mut ledger) = (vec![0; POOL_SLOTS], vec![0; ledger_len(POOL_SLOTS)]);
            let pool = Pool::new(&mut slots, &mut ledger);
            let mut judge = boggle::Judge::new(solver, &pool, board.clone(), self.rules.rules())?;
            if self.keep_shared {
                judge.keep_shared();
            }
            let players = match self.players.is_empty() {
                true => vec![self.mark_as_typed(alphabet, &mut judge)?],
                false => mark_sheets(alphabet, &mut judge, sheets)?,
            };
            Engine::Trie.with(&volunteered, |words, _| {
                Ok(judge.best_missed(words, &mut |word, points| {
                    let word = list.text(word).into();
                    missed.push(Missed { word, points });
                })?)
            })?;
            Ok(players)
        })?;

        let results = Results::new(board.shown_in(alphabet).to_string(), players, missed);
        print(|out| {
            if self.json {
                return Ok(write_json(out, &results)?);
            }
            match self.players.is_empty() {
                true => writeln!(out)?,
                false => results.write_verdicts(out)?,
            }
            results.write_summary(out)
        })
    }

    /// Answers each line of standard input as it arrives.
    fn mark_as_typed(&self, alphabet: &Alphabet, judge: &mut boggle::Judge<'_>) -> Result<Player> {
        if io::stdin().is_terminal() {
            report::line("Type words to have them judged. Ctrl-D ends.");
        }
        let encoding = self.list.encoding();
        let mut input =
            in_lines(Stream::new(Box::new(io::stdin())), encoding)?.take(LONGEST_SHEET + 1);
        let (mut marker, mut words, mut line) = (judge.marker()?, Vec::new(), Vec::new());
        while input.read_until(b'\n', &mut line)? > 0 {
            let kib = LONGEST_SHEET >> 10;
            ensure!(
                input.limit() > 0,
                "standard input is over the limit of {kib} KiB"
            );
            for word in words_in(&line_text(&line, encoding).context("cannot use standard input")?)
            {
                let marked = mark(alphabet, &mut marker, &word)?;
                if !self.json {
                    print(|out| Ok(writeln!(out, "{marked}")?))?;
                }
                words.push(marked);
            }
            line.clear();
        }
        drop(marker);
        let player = Player::new(NAMELESS.into(), words);
        judge.hand_in(player.words().map(|word| fold(alphabet, word).0))?;
        Ok(player)
    }
}

fn mark_sheets(
    alphabet: &Alphabet,
    judge: &mut boggle::Judge<'_>,
    sheets: Vec<Sheet>,
) -> Result<Vec<Player>> {
    for sheet in &sheets {
        judge.hand_in(sheet.words.iter().map(|word| fold(alphabet, word).0))?;
    }
    let mark_sheet = |Sheet { name, words }| {
        let mut marker = judge.marker()?;
        let words = words
            .into_iter()
            .map(|word| mark(alphabet, &mut marker, &word));
        Ok(Player::new(name, words.collect::<Result<_>>()?))
    };
    sheets.into_iter().map(mark_sheet).collect()
}

fn mark(alphabet: &Alphabet, marker: &mut boggle::Marker<'_>, written: &str) -> Result<Marked> {
    let (letters, word) = fold(alphabet, written);
    Ok(Marked::new(word, marker.mark(&letters)?))
}
