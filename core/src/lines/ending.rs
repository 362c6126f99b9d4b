//! The end of a round of Boggle.

use super::{
    columns::{Columns, LINE_WIDTH},
    output::{Output, Style},
};
use crate::{
    boggle::SolveError,
    options::Replay,
    play::{BoggleMatch, Winner, percent},
};

pub(super) fn conclude(game: &BoggleMatch<'_>, command: Option<&str>, out: &mut Output<'_>) {
    if let Err(error) = review(game, out) {
        out.apologise(&error);
    }
    writeln!(
        out,
        "Replay this board: {}",
        Replay {
            command,
            boggle: game
        }
    );
    out.set_style(Some(Style::Strong));
    writeln!(out, "You: {}", game.round().score().spoken());
    match (game.rival_score(), game.winner()) {
        (None, _) => write!(out, "Computer: {}", game.round().total().spoken()),
        (Some(score), winner) => {
            writeln!(out, "Rival: {}", score.spoken());
            out.put(match winner {
                Some(Winner::Player) => "You win!",
                Some(Winner::Opponent) => "The rival wins.",
                _ => "It's a draw.",
            });
        }
    }
    out.set_style(None);
    out.put("\n");
}

/// Lists every word, then says how much the player found and what they missed.
fn review(game: &BoggleMatch<'_>, out: &mut Output<'_>) -> Result<(), SolveError> {
    let mut longest = 0;
    game.review(&mut |listing| longest = listing.word.len().max(longest))?;
    if longest == 0 {
        out.put("This board has no words.\n");
        return Ok(());
    }

    let has_rival = game.rival_level().is_some();
    out.put("Every word on the board, with * after yours");
    out.put(if has_rival {
        " and + after the rival's:\n"
    } else {
        ":\n"
    });
    // After each word come its marks, and a gap.
    let mut columns = Columns::new(longest + 2 + usize::from(has_rival));
    game.review(&mut |listing| {
        let marks = match (listing.is_players, listing.is_rivals) {
            (true, true) => "*+",
            (true, false) => "*",
            (false, true) => "+",
            (false, false) => "",
        };
        columns.add(game.alphabet(), listing.word, marks, out);
    })?;
    columns.finish(out);

    let (found, total) = (game.round().progress(), game.round().total());
    let (words, points) = (
        percent(found.words, total.words),
        percent(found.points, total.points),
    );
    write!(
        out,
        "\nYou found {words}% of the words and {points}% of the points."
    );
    list_best_missed(game, out)?;
    out.put("\n");
    Ok(())
}

/// As many as fit on one line.
fn list_best_missed(game: &BoggleMatch<'_>, out: &mut Output<'_>) -> Result<(), SolveError> {
    let mut separator = "\nBest missed:";
    let (mut room, mut is_full) = (LINE_WIDTH - separator.len(), false);
    game.for_each_best_missed(&mut |word| {
        if !is_full {
            let points = game.round().rules().points(word.len());
            out.put(separator);
            write!(out, " {} ({points})", game.alphabet().show(word.as_bytes()));
            let width = word.len() + ", (11) ".len();
            room = room.saturating_sub(width);
            (separator, is_full) = (",", room < width);
        }
    })
}
