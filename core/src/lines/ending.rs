//! The end of a round of Boggle.

use super::{
    columns::{Columns, LINE_WIDTH},
    document::define,
    output::{Output, Style},
};
use crate::{
    boggle::SolveError,
    messages::Message,
    play::{BoggleMatch, Winner, Wordhoard, percent},
    text::{bare, width_of},
};

pub(super) fn conclude(boggle: &BoggleMatch<'_>, game: &Wordhoard<'_>, out: &mut Output<'_>) {
    review(boggle, out).unwrap_or_else(|error| out.apologise(&error));
    out.say(Message::ReplayThis(&game.replay_line(boggle)));
    out.say_in(Style::Strong, Message::YourScore(boggle.round().score()));
    if let Some(score) = boggle.rival_score() {
        out.say_in(Style::Strong, Message::RivalsScore(score));
    }
    let verdict = match (boggle.rival_score(), boggle.winner()) {
        (None, _) => Message::ComputersScore(boggle.round().total()),
        (_, Some(Winner::Player)) => Message::YouWin,
        (_, Some(Winner::Opponent)) => Message::RivalWins,
        _ => Message::Draw,
    };
    out.say_in(Style::Strong, verdict);
    if game.is_plays() {
        // The board was solved once to start the round, so it can be again.
        let _ = boggle.for_each_best_missed(&mut |word| define(game, word, out));
        match (game.challenge(), game.daily()) {
            (Some(code), _) => out.say(Message::ChallengeCode(&code)),
            (None, None) => out.say(Message::TooLargeForACode),
            (None, Some(_)) => {}
        }
    }
}

/// Lists every word, then says how much the player found and what they missed.
fn review(game: &BoggleMatch<'_>, out: &mut Output<'_>) -> Result<(), SolveError> {
    let (mut longest, has_rival) = (0, game.rival_level().is_some());
    game.review(&mut |listing| longest = listing.word.len().max(longest))?;
    if longest == 0 {
        out.say(Message::NoWords);
        return Ok(());
    }
    out.say(Message::EveryWord(has_rival));
    // After each word come its marks, and a gap.
    let mut columns = Columns::new(longest + 2 + usize::from(has_rival));
    game.review(&mut |listing| columns.add(game.alphabet(), listing.word, listing.marks(), out))?;
    columns.finish(out);

    let (found, total) = (game.round().progress(), game.round().total());
    out.put("\n");
    let words = percent(found.words, total.words);
    let points = percent(found.points, total.points);
    out.say(Message::YourShare(words, points));
    if game.words_left() > 0 {
        list_best_missed(game, out)?;
    }
    Ok(())
}

/// As many as fit on one line.
fn list_best_missed(game: &BoggleMatch<'_>, out: &mut Output<'_>) -> Result<(), SolveError> {
    let taken = width_of(Message::BestMissed.in_language(out.language));
    let (mut room, mut separator) = (Some(LINE_WIDTH - taken), "");
    out.prompt(Message::BestMissed);
    game.for_each_best_missed(&mut |word| {
        let text = game.alphabet().show(word.as_bytes());
        let points = game.round().rules().points(word.len());
        let entry = format_args!("{} {text} ({points})", bare(separator));
        room = room.and_then(|room| room.checked_sub(width_of(entry)));
        if room.is_some() || separator.is_empty() {
            out.write_fmt(entry);
        }
        separator = ",";
    })?;
    out.put("\n");
    Ok(())
}
