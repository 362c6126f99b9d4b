//! The dialogue of a round of Boggle.

use super::{
    Event, Setup,
    clock::Clock,
    editor::Line,
    ending, picture,
    screen::{Screen, Style, Typed},
};
use crate::{
    boggle::{Board, Dice, Path, Refusal, Round, Rules, Scoring, Size, SolveError, deal},
    random::Random,
    text::{Ascii, words},
    word::{MAX_LETTERS, Word},
};

const HELP: &str = "\
Words run through neighbouring cells, diagonals too, using no cell twice.
/show WORD  draw a path, without scoring it
/hint       the first letter and length of a word not yet found
/left       count the words not yet found
/board      draw the board again
/quit       leave this game
An empty line hands over to the computer.
";
/// With more than this typed, the line may have wrapped and left the clock a row above.
const LONGEST_BESIDE_CLOCK: usize = 40;

/// The player's choices for a round of Boggle. The default is an untimed, rolled 4×4 board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct BoggleOptions {
    /// Play this board instead of rolling one.
    pub board: Option<Board>,
    /// Decides the roll.
    pub seed: Option<u32>,
    /// The size to roll.
    pub size: Option<Size>,
    /// The words that a rolled board should hold.
    pub min_words: Option<u32>,
    /// The time allowed, up to [`MAX_SECONDS`](Self::MAX_SECONDS).
    pub seconds: Option<u32>,
    /// Which words count, and for how much.
    pub rules: Rules,
}

impl BoggleOptions {
    /// The longest timed round: a day.
    pub const MAX_SECONDS: u32 = 24 * 60 * 60;
}

pub(super) struct BoggleGame<'a> {
    round: Round<'a>,
    /// The seed that rolled the board, if one did.
    seed: Option<u32>,
    is_good_board: bool,
    clock: Option<Clock>,
    hints: Random,
    /// How the round was started, if from a shell.
    command: Option<&'a str>,
}

impl<'a> BoggleGame<'a> {
    pub(super) fn new(
        setup: &Setup<'a>,
        options: BoggleOptions,
        seed: u32,
        command: Option<&'a str>,
    ) -> Result<Self, SolveError> {
        let (board, seed, is_good_board) = match options.board {
            Some(board) => (board, None, true),
            None => {
                let size = options.size.unwrap_or_default();
                let (dice, random) = ((Dice::for_size(size), size), &mut Random::new(seed));
                let dealt = deal(setup.dealer, options.rules, dice, options.min_words, random)?;
                (dealt.board, Some(seed), dealt.is_good)
            }
        };
        let seconds = options
            .seconds
            .map(|seconds| seconds.min(BoggleOptions::MAX_SECONDS));
        Ok(Self {
            round: Round::new(setup.solver, setup.pool, board, options.rules)?,
            seed,
            is_good_board,
            clock: seconds.map(Clock::new),
            hints: Random::new(0),
            command,
        })
    }

    pub(super) fn greet(&self, screen: &mut Screen<'_>) -> Event {
        let (board, total) = (self.round.board(), self.round.total());
        screen.styled(Style::Strong, format_args!("Boggle {}", board.size()));
        if let Some(seed) = self.seed {
            write!(screen, ", seed {seed}");
        }
        writeln!(screen, ". Words to find: {}.", total.words);
        if !self.is_good_board {
            screen.put("No roll had enough words with every cell in use; this is the best one.\n");
        }
        picture::draw(board, &Path::default(), screen);
        let shortest = self.round.rules().min_length;
        writeln!(
            screen,
            "Type words of {shortest} letters or more. /help lists the commands."
        );
        screen.put("An empty line hands over to the computer.\n");
        self.prompt(screen);
        Event::BoggleStarted(total)
    }

    pub(super) fn enter(&mut self, line: Line<'_>, screen: &mut Screen<'_>) -> Option<Event> {
        screen.end_unechoed_line();
        let mut event = None;
        match line {
            Err(cause) => screen.apologise(&cause),
            Ok([]) => return Some(self.finish(screen)),
            Ok(b"/quit") => return Some(Event::Left),
            Ok(command @ [b'/', ..]) => {
                event = (command == b"/hint").then_some(Event::Hinted);
                if let Err(error) = self.run(command, screen) {
                    screen.apologise(&error);
                }
            }
            Ok(typed) => words(typed).for_each(|word| event = Some(self.play(word, screen))),
        }
        self.prompt(screen);
        event
    }

    pub(super) fn tick(
        &mut self,
        now: u32,
        typed: usize,
        screen: &mut Screen<'_>,
    ) -> Option<Event> {
        let clock = self.clock.as_mut()?;
        if clock.tick(now) && typed <= LONGEST_BESIDE_CLOCK {
            screen.overwrite(clock);
        }
        clock.has_run_out().then(|| {
            screen.styled(Style::Strong, format_args!("\nTime's up!\n"));
            self.finish(screen)
        })
    }

    pub(super) fn next_tick_in(&self, now: u32) -> Option<u32> {
        Some(self.clock.as_ref()?.next_tick_in(now))
    }

    /// The computer's turn.
    pub(super) fn finish(&self, screen: &mut Screen<'_>) -> Event {
        if let Err(error) = ending::review(&self.round, screen) {
            screen.apologise(&error);
        }
        self.offer_replay(screen);
        let (score, total) = (self.round.score(), self.round.total());
        screen.styled(
            Style::Strong,
            format_args!("You: {score}\nComputer: {total}"),
        );
        screen.put("\n");
        Event::BoggleEnded(score, total)
    }

    #[inline(never)]
    fn run(&mut self, command: &[u8], screen: &mut Screen<'_>) -> Result<(), SolveError> {
        let mut typed = words(command);
        match typed.next().unwrap_or_default() {
            b"/help" => screen.put(HELP),
            b"/board" => picture::draw(self.round.board(), &Path::default(), screen),
            b"/show" => self.show(typed.next(), screen)?,
            b"/left" => self.count_left(screen)?,
            b"/hint" => self.hint(screen)?,
            _ => screen.apologise(&format_args!(
                "'{}' is unknown here; try /help",
                Typed(command)
            )),
        }
        Ok(())
    }

    #[inline(never)]
    fn play(&mut self, typed: &[u8], screen: &mut Screen<'_>) -> Event {
        match self.round.play(typed) {
            Ok(find) => {
                picture::draw(self.round.board(), &find.path, screen);
                screen.styled(
                    Style::Good,
                    format_args!("{} +{}", Typed(typed), find.points),
                );
                let (found, total) = (self.round.score().words, self.round.total().words);
                writeln!(screen, "  ({found} of {total} found)");
                Event::WordFound(find.points)
            }
            Err(refusal) => {
                refuse(typed, refusal, screen);
                Event::WordRefused(refusal)
            }
        }
    }

    fn show(&self, typed: Option<&[u8]>, screen: &mut Screen<'_>) -> Result<(), SolveError> {
        let board = self.round.board();
        let word = typed.and_then(|typed| Word::new(typed).ok());
        match (
            typed,
            word.map(|word| board.trace(word)).transpose()?.flatten(),
        ) {
            (None, _) => screen.apologise(&format_args!("/show takes a word")),
            (Some(typed), None) => refuse(typed, Refusal::NotOnTheBoard, screen),
            (_, Some(path)) => picture::draw(board, &path, screen),
        }
        Ok(())
    }

    fn hint(&mut self, screen: &mut Screen<'_>) -> Result<(), SolveError> {
        let mut skip = self.words_left(screen).map(|left| self.hints.below(left));
        self.round.for_each_word(&mut |word, is_found| {
            if !is_found {
                if skip == Some(0) {
                    let (first, letters) = (Ascii(&word.as_bytes()[..1]), word.len());
                    writeln!(
                        screen,
                        "Hint: a word of {letters} letters starts with '{first}'"
                    );
                }
                skip = skip.and_then(|skip| skip.checked_sub(1));
            }
        })
    }

    fn count_left(&self, screen: &mut Screen<'_>) -> Result<(), SolveError> {
        if let Some(left) = self.words_left(screen) {
            let mut by_length = [0_u32; MAX_LETTERS + 1];
            let count = &mut |word: Word<'_>, is_found: bool| {
                by_length[word.len()] += u32::from(!is_found);
            };
            self.round.for_each_word(count)?;
            writeln!(screen, "Words left: {left}");
            for (letters, count) in by_length
                .iter()
                .enumerate()
                .filter(|&(_, &count)| count > 0)
            {
                writeln!(screen, "{letters:4} letters: {count}");
            }
        }
        Ok(())
    }

    /// How many words are left; if none are, it says so.
    fn words_left(&self, screen: &mut Screen<'_>) -> Option<u32> {
        let left = self
            .round
            .total()
            .words
            .saturating_sub(self.round.score().words);
        if left == 0 {
            screen.put("No words are left to find.\n");
        }
        (left > 0).then_some(left)
    }

    fn offer_replay(&self, screen: &mut Screen<'_>) {
        let (board, rules) = (self.round.board(), self.round.rules());
        screen.put("Replay this board: ");
        let dashes = Ascii(if self.command.is_some() { b"--" } else { b"" });
        match self.command {
            Some(command) => {
                screen.put(command);
                write!(screen, " --board {board}");
            }
            None => write!(screen, "boggle {board}"),
        }
        if rules.min_length != Rules::default().min_length {
            write!(screen, " {dashes}min-length {}", rules.min_length);
        }
        if rules.scoring == Scoring::Linear {
            write!(screen, " {dashes}scoring linear");
        }
        if let Some(clock) = &self.clock {
            write!(screen, " {dashes}time {}", clock.seconds());
        }
        screen.put("\n");
    }

    fn prompt(&self, screen: &mut Screen<'_>) {
        if let Some(clock) = &self.clock {
            write!(screen, "{clock}");
        }
        write!(screen, "score {}> ", self.round.score().points);
    }
}

fn refuse(typed: &[u8], refusal: Refusal, screen: &mut Screen<'_>) {
    screen.styled(Style::Bad, format_args!("{}: {refusal}", Typed(typed)));
    screen.put("\n");
}
