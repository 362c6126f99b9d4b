//! The dialogue of a round of Boggle.

use core::fmt;

use super::{
    columns::Columns,
    line::Line,
    output::{Output, Style},
    picture,
};
use crate::{
    alphabet::Alphabet,
    boggle::{Path, Refusal, SolveError},
    options::SpelledLine,
    play::{BoggleMatch, Wordhoard},
    text::{Counted, Typed, words},
    word::Word,
};

const HELP: &str = "\
Words run through neighbouring cells, diagonals too, using no cell twice.
/show WORD  draw a path, without scoring it
/hint       the start of a word not yet found; again, more of it
/left       count the words not yet found
/found      list your words
/board      draw the board again
/quit       leave this game
";
/// With more than this typed, the line may have wrapped and left the clock a row above.
const LONGEST_BESIDE_CLOCK: usize = 40;

pub(super) fn greet(boggle: &BoggleMatch<'_>, game: &Wordhoard<'_>, out: &mut Output<'_>) {
    let round = boggle.round();
    let title = format_args!("Boggle {}", round.board().size());
    out.styled(Style::Strong, title);
    if let Some(seed) = boggle.seed() {
        write!(out, ", seed {seed}");
    }
    if let Some(level) = boggle.rival_level() {
        write!(out, ", against level {level}");
    }
    writeln!(out, ". Words to find: {}.", round.total().words);
    if !boggle.is_good_deal() {
        out.put("No roll had enough words with every cell in use; this is the best one.\n");
    }
    draw(boggle, &Path::default(), out);
    if boggle.winner().is_none() {
        let shortest = Counted(round.rules().min_length as u32, "letter");
        writeln!(
            out,
            "Type words of {shortest} or more. /help lists the commands."
        );
        say_how_to_end(boggle, game, out);
        show_score(boggle, out);
    }
}

#[inline(never)] // Keeps its locals off a small stack while the menu deals a board.
pub(super) fn enter(game: &mut Wordhoard<'_>, line: Line<'_>, out: &mut Output<'_>) {
    out.end_unechoed_line();
    let spelled = SpelledLine::new(game.kit().alphabet, line.unwrap_or_default());
    match line.map(|_| spelled.bytes()) {
        Ok([]) => game.stop(),
        Ok(spelled @ [b'/', ..]) => {
            // A command's name is English, whatever its word is.
            let english = (!game.kit().alphabet.is_english())
                .then(|| SpelledLine::new(&Alphabet::ENGLISH, line.unwrap_or_default()));
            let command = english.as_ref().map_or(spelled, SpelledLine::bytes);
            run(game, [command, spelled], out).unwrap_or_else(|error| out.apologise(&error))
        }
        Ok(entries) => play(game, entries, out),
        Err(cause) => out.apologise(&cause),
    }
}

/// Prompts, if the round goes on.
pub(super) fn prompt(game: &Wordhoard<'_>, out: &mut Output<'_>) {
    if let (Some(boggle), None) = (game.boggle(), game.winner()) {
        show_score(boggle, out);
    }
}

/// Runs the clock, while the player has `typed` characters on the line. True at the buzzer.
pub(crate) fn tick(game: &mut Wordhoard<'_>, now: u32, typed: usize, out: &mut Output<'_>) -> bool {
    let before = game.boggle().and_then(BoggleMatch::seconds_left);
    game.tick(now);
    let Some(boggle) = game.boggle() else {
        return false;
    };
    if boggle.seconds_left() != before && typed <= LONGEST_BESIDE_CLOCK {
        out.overwrite(&ClockFace(boggle));
    }
    let is_up = boggle.seconds_left() == Some(0);
    if is_up {
        out.styled(Style::Strong, format_args!("\nTime's up!\n"));
    }
    is_up
}

pub(super) fn redraw(boggle: &BoggleMatch<'_>, out: &mut Output<'_>) {
    draw(boggle, &Path::default(), out);
    show_score(boggle, out);
}

fn run(
    game: &mut Wordhoard<'_>,
    [command, spelled]: [&[u8]; 2],
    out: &mut Output<'_>,
) -> Result<(), SolveError> {
    let Some(boggle) = game.boggle() else {
        return Ok(());
    };
    match words(command).next().unwrap_or_default() {
        b"/quit" => game.leave(),
        b"/giveup" => game.end(),
        b"/help" => {
            out.put(HELP);
            say_how_to_end(boggle, game, out);
        }
        b"/board" => draw(boggle, &Path::default(), out),
        b"/show" => show(boggle, words(spelled).nth(1), out)?,
        b"/found" => list_found(boggle, out),
        b"/left" | b"/hint" if boggle.words_left() == 0 => out.put("No words are left to find.\n"),
        b"/left" => count_left(boggle, out)?,
        b"/hint" => hint(game, out)?,
        _ => out.apologise(&format_args!(
            "'{}' is unknown here; try /help",
            Typed(boggle.alphabet(), spelled)
        )),
    }
    Ok(())
}

/// Draws the last word that scores, and then gives every verdict.
fn play(game: &mut Wordhoard<'_>, line: &[u8], out: &mut Output<'_>) {
    let alphabet = game.kit().alphabet;
    let is_between_words = |byte: &u8| matches!(byte, b' ' | b',' | b';' | b'.' | b'/' | b'!');
    let entries = line.split(is_between_words).filter(|word| !word.is_empty());
    if let Some(boggle) = game.boggle()
        && let Some(find) = (entries.clone().rev()).find_map(|word| boggle.round().check(word).ok())
    {
        draw(boggle, &find.path, out);
    }
    for word in entries {
        match (game.play(word), game.boggle().map(BoggleMatch::round)) {
            (Ok(find), Some(round)) => {
                out.styled(
                    Style::Good,
                    format_args!("{} +{}", Typed(alphabet, word), find.points),
                );
                out.put(if find.is_bonus { " bonus" } else { "" });
                let (found, total) = (round.progress().words, round.total().words);
                writeln!(out, "  ({found} of {total} found)");
            }
            (verdict, _) => verdict
                .err()
                .into_iter()
                .for_each(|why| refuse(alphabet, word, why, out)),
        }
        out.tell_events(game);
    }
}

fn show(
    boggle: &BoggleMatch<'_>,
    typed: Option<&[u8]>,
    out: &mut Output<'_>,
) -> Result<(), SolveError> {
    let word = typed.and_then(|typed| Word::new(typed).ok());
    let path = word.map(|word| boggle.round().board().trace(word));
    match (typed, path.transpose()?.flatten()) {
        (None, _) => out.apologise(&format_args!("/show takes a word")),
        (Some(typed), None) => refuse(boggle.alphabet(), typed, Refusal::NotOnTheBoard, out),
        (_, Some(path)) => draw(boggle, &path, out),
    }
    Ok(())
}

fn hint(game: &mut Wordhoard<'_>, out: &mut Output<'_>) -> Result<(), SolveError> {
    let alphabet = game.kit().alphabet;
    if let Some(hint) = game.word_hint()? {
        let letters = Counted(hint.letters as u32, "letter");
        let start = alphabet.show(hint.start.as_bytes());
        writeln!(out, "Hint: a word of {letters} starts with '{start}'");
    }
    Ok(())
}

fn count_left(boggle: &BoggleMatch<'_>, out: &mut Output<'_>) -> Result<(), SolveError> {
    writeln!(out, "Words left: {}", boggle.words_left());
    boggle.for_each_length_left(&mut |letters, count| writeln!(out, "{letters:4} letters: {count}"))
}

fn list_found(boggle: &BoggleMatch<'_>, out: &mut Output<'_>) {
    let mut columns = Columns::default();
    boggle
        .round()
        .found()
        .for_each(|word| columns.add(boggle.alphabet(), word.as_word(), "", out));
    columns.finish(out);
    writeln!(out, "So far: {}", boggle.round().score().spoken());
}

fn say_how_to_end(boggle: &BoggleMatch<'_>, game: &Wordhoard<'_>, out: &mut Output<'_>) {
    out.put(
        match (
            game.daily(),
            game.is_casual() && boggle.rival_level().is_none(),
        ) {
            (Some(_), _) => "An empty line leaves it for later, and /giveup shows the rest.\n",
            (_, false) => "An empty line ends the round.\n",
            (_, true) => "An empty line hands over to the computer.\n",
        },
    );
}

fn draw(boggle: &BoggleMatch<'_>, path: &Path, out: &mut Output<'_>) {
    picture::draw(boggle.alphabet(), boggle.round().board(), path, out);
}

fn show_score(boggle: &BoggleMatch<'_>, out: &mut Output<'_>) {
    write!(
        out,
        "{}score {}> ",
        ClockFace(boggle),
        boggle.round().score().points
    );
}

fn refuse(alphabet: &Alphabet, typed: &[u8], refusal: Refusal, out: &mut Output<'_>) {
    out.styled(
        Style::Bad,
        format_args!("{}: {refusal}", Typed(alphabet, typed)),
    );
    out.put("\n");
}

/// The time left and the rival's points, in a timed round. The width stays the same all
/// round, so that it can be written over.
struct ClockFace<'a>(&'a BoggleMatch<'a>);

impl fmt::Display for ClockFace<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Some(seconds), Some(left)) = (self.0.seconds(), self.0.seconds_left()) else {
            return Ok(());
        };
        let width = match seconds / 60 {
            ..10 => 1,
            10..100 => 2,
            _ => 4,
        };
        write!(f, "[{:width$}:{:02}] ", left / 60, left % 60)?;
        match self.0.rival_points() {
            Some(points) => write!(f, "rival {points:3}, "),
            None => Ok(()),
        }
    }
}
