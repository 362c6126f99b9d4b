//! The menu's commands, and what it says.

use crate::{
    boggle::{Solver, Within},
    dictionary::Vocabulary,
    lines::Columns,
    options::{Arguments, Mistake},
    play::{BoggleOptions, Event, GoblinOptions, Request, Session, Tally},
    terminal::{Output, Style},
    text::digits,
};

pub(super) const PROMPT: &str = "wordhoard> ";
pub(super) const HOW_TO_START: &str =
    "Type goblin or boggle to play here, play for the full screen, or help for more.\n";
const HELP: &str = "\
play                         the full screen, with a daily board and statistics
goblin [LETTERS [GUESSES]]   hangman, against a cheat
    perfect, fair [seed N], repeats, debug
boggle [SEED or BOARD]       find words, then see the computer's
    size 5x5, time SECONDS, rival 1 to 10, dice super, min-words N
solve BOARD                  list a board's words, as in: solve pers/late/sind
    min-length N, scoring linear (both for boggle too)
again, help, quit
Options follow their command, as in: boggle size 5x5 time 180
Each takes a vocabulary: basic, everyday, clean or full.
In a game, /help lists its commands and Ctrl-C comes back here.
";

/// Runs any command but `quit`. One that starts a match leaves it in the session.
#[inline(never)]
pub(super) fn run<'l>(
    name: &'l [u8],
    arguments: Arguments<'l>,
    session: &mut Session<'_>,
    out: &mut Output<'_>,
) -> Result<(), Mistake<'l>> {
    let mut request = match name {
        b"goblin" => Request::Goblin(GoblinOptions::default()),
        b"boggle" | b"solve" => Request::Boggle(BoggleOptions::default()),
        b"again" if arguments.0.is_empty() => session
            .again
            .take()
            .ok_or(Mistake::Other("no game has been played yet"))?,
        b"again" => return Err(Mistake::Unknown(arguments.0.trim_ascii())),
        b"help" | b"?" => {
            out.put(HELP);
            return Ok(());
        }
        b"play" => {
            return Err(Mistake::Other(
                "this firmware has no room for the full screen",
            ));
        }
        _ => return Err(Mistake::Unknown(name)),
    };
    match &mut request {
        Request::Goblin(options) => {
            arguments.read(options)?;
            session
                .start_goblin(*options)
                .unwrap_or_else(|error| out.apologise(&error));
        }
        Request::Boggle(options) => {
            arguments.read(options)?;
            if name == b"solve" {
                return solve(options, session, out);
            }
            session
                .start_boggle(options)
                .unwrap_or_else(|error| out.apologise(&error));
        }
        // Only `play` starts one, and it takes `again` too.
        Request::Daily(_) => return Err(Mistake::Unknown(name)),
    }
    Ok(())
}

#[inline(never)]
fn solve(
    options: &BoggleOptions,
    session: &Session<'_>,
    out: &mut Output<'_>,
) -> Result<(), Mistake<'static>> {
    let (Some(board), None, None) = (&options.board, options.seconds, options.rival) else {
        return Err(Mistake::Other(
            "solve takes a board, as in: solve pers/late/sind",
        ));
    };
    let vocabulary = options
        .vocabulary
        .or(session.vocabulary)
        .unwrap_or(Vocabulary::Full);
    let (words, mut columns) = (
        Within {
            solver: session.kit.solver,
            vocabulary,
        },
        Columns::default(),
    );
    let solved = words.solve(board, options.rules, &mut |word, _| {
        columns.add(word, "", out)
    });
    columns.finish(out);
    match solved {
        Ok(score) => {
            writeln!(out, "{score}");
            out.tell(Event::Solved(score));
        }
        Err(error) => out.apologise(&error),
    }
    Ok(())
}

pub(super) fn welcome(out: &mut Output<'_>) {
    out.styled(Style::Strong, format_args!("Wordhoard"));
    out.put(": two word games.\n");
}

pub(super) fn show_tally(tally: &Tally, out: &mut Output<'_>) {
    if let Some((won, played)) = tally.goblins() {
        out.styled(
            Style::Faint,
            format_args!(
                "Tally: won {} of {} against the goblin.\n",
                digits(won),
                digits(played)
            ),
        );
    }
    if let Some(share) = tally.share() {
        out.styled(
            Style::Faint,
            format_args!("Tally: found {}% of the Boggle points.\n", digits(share)),
        );
    }
}
