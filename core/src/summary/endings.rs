//! How a daily board, a round of several players or a practice went.

use core::fmt::{self, Display};

use crate::{
    alphabet::Alphabet,
    options::Named,
    play::{BoggleMatch, DailyProgress, Practice, Together, Winner},
    text::{Counted, Listed},
};

/// One line about a daily board that gives none of it away.
pub(crate) struct ShareLine(pub(crate) DailyProgress);

impl Display for ShareLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let DailyProgress {
            daily,
            found,
            total,
            ..
        } = self.0;
        let done = (10 * found / total.max(1)) as usize;
        write!(f, "Wordhoard {} {} ", daily.date, self.0.rank().name())?;
        write!(
            f,
            "[{:#<done$}{:-<2$}] {found}/{total} words",
            "",
            "",
            10 - done
        )?;
        if let bonus @ 1.. = self.0.bonus {
            write!(f, ", {bonus} bonus")?;
        }
        match self.0.streak {
            streak @ 1.. if daily.is_todays => write!(f, ", streak {streak}"),
            _ => Ok(()),
        }
    }
}

/// Who won, and each player's words.
pub(crate) fn table_results<'t>(
    together: &'t Together<'_>,
    boggle: &'t BoggleMatch<'_>,
) -> impl Display + 't {
    fmt::from_fn(move |f| {
        let players = || together.names().enumerate();
        match players().find(|&(player, _)| together.result_of(player, boggle) == Winner::Player) {
            Some((_, name)) => writeln!(f, "{name} wins!")?,
            None => writeln!(f, "It's a draw.")?,
        }
        for (player, name) in players() {
            write!(f, "{name}: {}", together.score_of(player, boggle).spoken())?;
            match together.share_of(player, boggle) {
                Some((share, words)) => {
                    writeln!(f, ", {share}% of the {} words' points", words.name())?
                }
                None => writeln!(f)?,
            }
        }
        for (player, name) in players() {
            for (is_shared, heading) in [(false, "alone"), (true, "with another, for no points")] {
                let words = || {
                    together
                        .words_of(player)
                        .filter(move |word| word.1 == is_shared)
                };
                if words().next().is_some() {
                    let words = Listed(|| words().map(|(word, _)| boggle.alphabet().text(word)));
                    writeln!(f, "\n{name} found, {heading}:\n{words}")?;
                }
            }
        }
        Ok(())
    })
}

/// That all are known, and which were hard.
pub(crate) fn practice_results<'p>(
    alphabet: &'p Alphabet,
    practice: &'p Practice<'_>,
) -> impl Display + 'p {
    fmt::from_fn(move |f| {
        writeln!(
            f,
            "Well done: {} known.",
            Counted(practice.total() as u32, "word")
        )?;
        match practice.hard_words().next() {
            Some(_) => writeln!(
                f,
                "\nThese were hard:\n{}",
                Listed(|| practice.hard_words().map(|word| alphabet.text(word)))
            ),
            None => writeln!(f, "None of them was hard."),
        }
    })
}
