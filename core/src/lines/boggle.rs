//! The dialogue of a round of Boggle.

use core::fmt::{self, Display};

use super::{
    columns::Columns,
    document::define,
    output::{Line, Output, Style},
    picture,
};
use crate::{
    alphabet::Language,
    boggle::{Path, Refusal, SolveError},
    commands::{DailyOptions, HAS_PLAY, LONGEST_LINE, Request, is_named},
    messages::Message,
    play::{BoggleMatch, Wordhoard},
    text::{joined, words},
    word::Word,
};

/// With more than this typed, the line may have wrapped and left the clock a row above.
const LONGEST_BESIDE_CLOCK: usize = 40;

pub(super) fn greet(boggle: &BoggleMatch<'_>, game: &Wordhoard<'_>, out: &mut Output<'_>) {
    let (round, words) = (boggle.round(), boggle.round().total().words);
    out.styled(Style::Strong, Message::RoundTitle(round.board().size()));
    let (seed, rival) = (boggle.seed(), boggle.rival_level());
    out.say(Message::RoundTerms(seed, rival, words));
    if !boggle.is_good_deal() {
        out.say(Message::BestRoll);
    }
    draw(boggle, &Path::default(), out);
    if boggle.winner().is_none() {
        out.say(Message::TypeWords(round.rules().min_length as u32));
        say_how_to_end(boggle, game, out);
        prompt(boggle, out);
    }
}

#[inline(never)] // Keeps its locals off a small stack while the menu deals a board.
pub(super) fn enter(game: &mut Wordhoard<'_>, line: Line<'_>, out: &mut Output<'_>) {
    out.end_unechoed_line();
    let spelled = game.kit().alphabet.spell(line.unwrap_or_default());
    let spelled = heapless::Vec::<u8, LONGEST_LINE>::from_iter(spelled.take(LONGEST_LINE));
    let is_overtaken = HAS_PLAY && game.daily().is_some_and(|daily| daily.is_overtaken);
    match (line, spelled.trim_ascii()) {
        (Ok(line), _) if is_overtaken && is_named(line.trim_ascii(), "/new") => {
            let started = game.start(Request::Daily(DailyOptions::default()));
            return started.unwrap_or_else(|error| out.apologise(&error));
        }
        (Err(cause), _) => out.apologise(&cause),
        (_, []) => game.stop(),
        // A command's name is English, whatever its word is.
        (Ok(line), spelled @ [b'/', ..]) => {
            let name = words(line).next().unwrap_or_default();
            let word = words(spelled).nth(1);
            run(game, name, word, out).unwrap_or_else(|error| out.apologise(&error))
        }
        (_, entries) => play(game, entries, out),
    }
    if let (Some(boggle), None, false) = (game.boggle(), game.winner(), game.is_hidden) {
        if is_overtaken {
            out.say_in(Style::Strong, Message::NewDay);
            out.say(Message::HowToGetNewBoard);
        }
        prompt(boggle, out);
    }
}

/// Runs the clock, while the player has `typed` characters on the line. True at the buzzer.
pub(crate) fn tick(game: &mut Wordhoard<'_>, now: u32, typed: usize, out: &mut Output<'_>) -> bool {
    let before = game.boggle().and_then(BoggleMatch::seconds_left);
    let serial = game.serial();
    game.tick(now);
    let Some(boggle) = game.boggle() else {
        return false;
    };
    let is_next_turn = game.serial() != serial;
    if boggle.seconds_left() != before && typed <= LONGEST_BESIDE_CLOCK && !is_next_turn {
        out.overwrite(&clock_face(boggle, out.language));
    }
    let is_up = is_next_turn || boggle.seconds_left() == Some(0);
    if is_up {
        out.put("\n");
        out.say_in(Style::Strong, Message::TimeIsUp);
    }
    is_up
}

pub(super) fn redraw(boggle: &BoggleMatch<'_>, out: &mut Output<'_>) {
    draw(boggle, &Path::default(), out);
    prompt(boggle, out);
}

fn run(
    game: &mut Wordhoard<'_>,
    name: &[u8],
    word: Option<&[u8]>,
    out: &mut Output<'_>,
) -> Result<(), SolveError> {
    let (Some(boggle), is) = (game.boggle(), |command| is_named(name, command)) else {
        return Ok(());
    };
    match () {
        () if is("/quit") => game.leave(),
        () if is("/giveup") => game.end(),
        () if is("/help") => {
            out.say(Message::BoggleHelp);
            say_how_to_end(boggle, game, out);
        }
        () if is("/board") => draw(boggle, &Path::default(), out),
        () if is("/show") => show(boggle, word, out)?,
        () if is("/found") => list_found(boggle, out),
        () if !is("/left") && !is("/hint") => out.apologise(&Message::UnknownInRound(name)),
        () if boggle.words_left() == 0 => out.say(Message::NoWordsLeft),
        () if is("/left") => count_left(boggle, HAS_PLAY && game.daily().is_some(), out)?,
        () => hint(game, out)?,
    }
    Ok(())
}

/// Draws the last word that scores, and then gives every verdict.
fn play(game: &mut Wordhoard<'_>, line: &[u8], out: &mut Output<'_>) {
    let (alphabet, before) = (game.kit().alphabet, game.daily().filter(|_| HAS_PLAY));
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
                let (shown, found) = (alphabet.show(word), round.progress().words);
                let scored = Message::Scored(&shown, find.points, find.is_bonus);
                out.styled(Style::Good, scored);
                out.say(Message::FoundSoFar(found, round.total().words));
                if before.is_some() {
                    define(game, Word::trusted(word), out);
                }
            }
            (Err(why), _) => out.say_in(Style::Bad, Message::Refused(alphabet, word, why)),
            (_, None) => {}
        }
        out.tell_events(game);
    }
    if let Some((before, now)) = before.zip(game.daily())
        && now.rank() > before.rank()
    {
        out.say_in(Style::Good, Message::NewRank(now.rank()));
    }
}

fn show(
    boggle: &BoggleMatch<'_>,
    typed: Option<&[u8]>,
    out: &mut Output<'_>,
) -> Result<(), SolveError> {
    let word = typed.and_then(|typed| Word::new(typed).ok());
    let path = word.map(|word| boggle.round().board().trace(word));
    let refusal = |typed| Message::Refused(boggle.alphabet(), typed, Refusal::NotOnTheBoard);
    match (typed, path.transpose()?.flatten()) {
        (None, _) => out.apologise(&Message::ShowWhat),
        (Some(typed), None) => out.say_in(Style::Bad, refusal(typed)),
        (_, Some(path)) => draw(boggle, &path, out),
    }
    Ok(())
}

fn hint(game: &mut Wordhoard<'_>, out: &mut Output<'_>) -> Result<(), SolveError> {
    let alphabet = game.kit().alphabet;
    if let Some(hint) = game.word_hint()? {
        let start = alphabet.show(hint.start.as_bytes());
        out.say(Message::WordHint(hint.letters as u32, &start));
    }
    if game.is_plays()
        && let Some(word) = game.boggle().and_then(BoggleMatch::hinted_word)
        && let clue = game.kit().clue(word)
        && !clue.is_empty()
    {
        out.say(Message::ItMeans(&clue));
    }
    Ok(())
}

fn count_left(
    boggle: &BoggleMatch<'_>,
    is_daily: bool,
    out: &mut Output<'_>,
) -> Result<(), SolveError> {
    out.say(Message::WordsLeft(boggle.words_left()));
    boggle.for_each_length_left(&mut |letters, words| {
        out.say(Message::LeftOfLength(letters, words))
    })?;
    if is_daily {
        let (board, useful) = (boggle.round().board(), boggle.cells_left());
        let unused = || (0..board.size().cells()).filter(|cell| useful >> cell & 1 == 0);
        let shown =
            |cell| fmt::from_fn(move |f| boggle.alphabet().show(board.tile(cell).letters()).fmt(f));
        if unused().next().is_some() {
            out.say(Message::Unused(&joined(" ", || unused().map(shown))));
        }
    }
    Ok(())
}

fn list_found(boggle: &BoggleMatch<'_>, out: &mut Output<'_>) {
    let (round, mut columns) = (boggle.round(), Columns::default());
    (round.found()).for_each(|word| columns.add(boggle.alphabet(), word.as_word(), "", out));
    columns.finish(out);
    out.say(Message::SoFar(round.score()));
}

fn say_how_to_end(boggle: &BoggleMatch<'_>, game: &Wordhoard<'_>, out: &mut Output<'_>) {
    out.say(match (game.daily(), boggle.rival_level()) {
        (Some(_), _) => Message::EmptyLineLeaves,
        (_, None) if !game.is_plays() => Message::EmptyLineHandsOver,
        _ => Message::EmptyLineEnds,
    });
}

fn draw(boggle: &BoggleMatch<'_>, path: &Path, out: &mut Output<'_>) {
    picture::draw(boggle.alphabet(), boggle.round().board(), path, out);
}

fn prompt(boggle: &BoggleMatch<'_>, out: &mut Output<'_>) {
    let clock = clock_face(boggle, out.language);
    write!(out, "{clock}");
    out.prompt(Message::ScorePrompt(boggle.round().score().points));
}

/// The time left and the rival's points, in a timed round. The width stays the same all
/// round, so that it can be written over.
fn clock_face(boggle: &BoggleMatch<'_>, language: Language) -> impl Display {
    fmt::from_fn(move |f| {
        let (Some(seconds), Some(left)) = (boggle.seconds(), boggle.seconds_left()) else {
            return Ok(());
        };
        let width = match seconds / 60 {
            ..10 => 1,
            10..100 => 2,
            _ => 4,
        };
        write!(f, "[{:width$}:{:02}] ", left / 60, left % 60)?;
        (boggle.rival_points().into_iter())
            .try_for_each(|points| Message::RivalSoFar(points).in_language(language).fmt(f))
    })
}
