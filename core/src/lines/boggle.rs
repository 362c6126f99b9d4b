//! The dialogue of a round of Boggle.

use core::fmt;

use super::{columns::Columns, editor::Line, picture};
use crate::{
    boggle::{Path, Refusal, SolveError},
    play::{BoggleMatch, Daily, Event, Standing},
    terminal::{Output, Style, Typed},
    text::{Ascii, digits, words},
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

pub(crate) fn welcome_to_daily(standing: Standing, out: &mut Output<'_>) {
    write!(out, "The daily board for {}.", standing.daily.date);
    if standing.daily.is_todays {
        write!(
            out,
            " {} words keep your streak alive.",
            Daily::STREAK_WORDS
        );
    }
    if standing.found + standing.bonus > 0 {
        write!(
            out,
            "\nYou have {} so far, which /found lists.",
            standing.found + standing.bonus
        );
    }
    out.put("\n");
}

pub(super) fn greet(game: &BoggleMatch<'_>, out: &mut Output<'_>) {
    let round = game.round();
    out.styled(
        Style::Strong,
        format_args!("Boggle {}", round.board().size()),
    );
    if let Some(seed) = game.seed() {
        write!(out, ", seed {}", digits(seed));
    }
    if let Some(level) = game.rival_level() {
        write!(out, ", against level {}", digits(level));
    }
    writeln!(out, ". Words to find: {}.", digits(round.total().words));
    if !game.is_good_deal() {
        out.put("No roll had enough words with every cell in use; this is the best one.\n");
    }
    draw(game, &Path::default(), out);
    if game.winner().is_none() {
        let shortest = round.rules().min_length;
        writeln!(
            out,
            "Type words of {} letters or more. /help lists the commands.",
            digits(shortest)
        );
        say_how_to_end(game, out);
        prompt(game, out);
    }
}

pub(super) fn enter(game: &mut BoggleMatch<'_>, line: Line<'_>, out: &mut Output<'_>) -> bool {
    out.end_unechoed_line();
    let goes_on = match line {
        Ok([]) => hand_over(game),
        Ok(command @ [b'/', ..]) => run(game, command, out).unwrap_or_else(|error| {
            out.apologise(&error);
            true
        }),
        Ok(typed) => {
            play(game, typed, out);
            true
        }
        Err(cause) => {
            out.apologise(&cause);
            true
        }
    };
    if goes_on && game.winner().is_none() {
        prompt(game, out);
    }
    goes_on
}

/// Ends the round. False for a daily board, which is left instead, with its words unspoilt.
pub(super) fn hand_over(game: &mut BoggleMatch<'_>) -> bool {
    if !game.is_daily() {
        game.end();
    }
    !game.is_daily()
}

pub(super) fn tick(
    game: &mut BoggleMatch<'_>,
    now: u32,
    typed: usize,
    out: &mut Output<'_>,
) -> bool {
    let before = game.seconds_left();
    game.tick(now);
    if game.seconds_left() != before && typed <= LONGEST_BESIDE_CLOCK {
        out.overwrite(&ClockFace(game));
    }
    let is_up = game.seconds_left() == Some(0);
    if is_up {
        out.styled(Style::Strong, format_args!("\nTime's up!\n"));
    }
    is_up
}

pub(super) fn redraw(game: &BoggleMatch<'_>, out: &mut Output<'_>) {
    draw(game, &Path::default(), out);
    prompt(game, out);
}

/// False if the command leaves the round.
#[inline(never)]
fn run(
    game: &mut BoggleMatch<'_>,
    command: &[u8],
    out: &mut Output<'_>,
) -> Result<bool, SolveError> {
    let mut typed = words(command);
    match typed.next().unwrap_or_default() {
        b"/quit" => return Ok(false),
        b"/giveup" => game.end(),
        b"/help" => {
            out.put(HELP);
            say_how_to_end(game, out);
        }
        b"/board" => draw(game, &Path::default(), out),
        b"/show" => show(game, typed.next(), out)?,
        b"/found" => list_found(game, out),
        b"/left" | b"/hint" if game.words_left() == 0 => out.put("No words are left to find.\n"),
        b"/left" => count_left(game, out)?,
        b"/hint" => hint(game, out)?,
        _ => out.apologise(&format_args!(
            "'{}' is unknown here; try /help",
            Typed(command)
        )),
    }
    Ok(true)
}

/// Draws the last word that scores, and then gives every verdict.
#[inline(never)]
fn play(game: &mut BoggleMatch<'_>, line: &[u8], out: &mut Output<'_>) {
    let is_between_words = |byte: &u8| matches!(byte, b' ' | b',' | b';' | b'.' | b'/' | b'!');
    let entries = line.split(is_between_words).filter(|word| !word.is_empty());
    if let Some(find) = entries
        .clone()
        .rev()
        .find_map(|typed| game.round().check(typed).ok())
    {
        draw(game, &find.path, out);
    }
    for typed in entries {
        let verdict = game.play(typed);
        out.tell(Event::of_word(&verdict));
        match verdict {
            Ok(find) => {
                out.styled(
                    Style::Good,
                    format_args!("{} +{}", Typed(typed), digits(find.points)),
                );
                out.put(if find.is_bonus { " bonus" } else { "" });
                let (found, total) = (game.round().progress().words, game.round().total().words);
                writeln!(out, "  ({} of {} found)", digits(found), digits(total));
            }
            Err(refusal) => refuse(typed, refusal, out),
        }
    }
}

fn show(
    game: &BoggleMatch<'_>,
    typed: Option<&[u8]>,
    out: &mut Output<'_>,
) -> Result<(), SolveError> {
    let word = typed.and_then(|typed| Word::new(typed).ok());
    let path = word.map(|word| game.round().board().trace(word));
    match (typed, path.transpose()?.flatten()) {
        (None, _) => out.apologise(&format_args!("/show takes a word")),
        (Some(typed), None) => refuse(typed, Refusal::NotOnTheBoard, out),
        (_, Some(path)) => draw(game, &path, out),
    }
    Ok(())
}

fn hint(game: &mut BoggleMatch<'_>, out: &mut Output<'_>) -> Result<(), SolveError> {
    if let Some(clue) = game.hint()? {
        let (letters, start) = (clue.letters, Ascii(clue.start.as_bytes()));
        writeln!(
            out,
            "Hint: a word of {} letters starts with '{start}'",
            digits(letters)
        );
        out.tell(Event::Hinted);
    }
    Ok(())
}

#[inline(never)]
fn count_left(game: &BoggleMatch<'_>, out: &mut Output<'_>) -> Result<(), SolveError> {
    writeln!(out, "Words left: {}", digits(game.words_left()));
    game.for_each_length_left(&mut |letters, count| {
        writeln!(
            out,
            "{} letters: {}",
            digits(letters).padded(4),
            digits(count)
        );
    })
}

fn list_found(game: &BoggleMatch<'_>, out: &mut Output<'_>) {
    let mut columns = Columns::default();
    game.round()
        .found()
        .for_each(|word| columns.add(word.as_word(), "", out));
    columns.finish(out);
    writeln!(out, "So far: {}", game.round().score());
}

fn say_how_to_end(game: &BoggleMatch<'_>, out: &mut Output<'_>) {
    out.put(match (game.is_daily(), game.rival_level()) {
        (true, _) => "An empty line leaves it for later, and /giveup shows the rest.\n",
        (_, Some(_)) => "An empty line ends the round.\n",
        (_, None) => "An empty line hands over to the computer.\n",
    });
}

fn draw(game: &BoggleMatch<'_>, path: &Path, out: &mut Output<'_>) {
    picture::draw(game.round().board(), path, out);
}

fn prompt(game: &BoggleMatch<'_>, out: &mut Output<'_>) {
    write!(
        out,
        "{}score {}> ",
        ClockFace(game),
        digits(game.round().score().points)
    );
}

fn refuse(typed: &[u8], refusal: Refusal, out: &mut Output<'_>) {
    out.styled(Style::Bad, format_args!("{}: {refusal}", Typed(typed)));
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
        write!(
            f,
            "[{}:{}{}] ",
            digits(left / 60).padded(width),
            digits(left % 60 / 10),
            digits(left % 10)
        )?;
        match self.0.rival_points() {
            Some(points) => write!(f, "rival {}, ", digits(points).padded(3)),
            None => Ok(()),
        }
    }
}
