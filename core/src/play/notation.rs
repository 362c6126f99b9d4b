//! A match as text: its request, its moves and its clock. `docs/history.md` specifies it, under
//! "Saved matches".
//!
//! To restore one is to play it again.

use core::fmt::{self, Formatter};

use super::{
    boggle::BoggleMatch,
    current::{Match, Series},
    game::Wordhoard,
    goblin::GoblinMatch,
    lesson::Lesson,
    practice::Practice,
};
use crate::{
    alphabet::Language,
    boggle::Score,
    commands::{Command, DailyOptions, Players, Request, written},
    text::joined,
};

impl Wordhoard<'_> {
    pub(super) fn write_notation(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if self.kit.is_lesson() {
            f.write_str("lesson\n")?;
        } else if let Some(language) = self.kit.alphabet.language() {
            writeln!(f, "language {}", language.code())?;
        }
        match &self.current {
            Some(Match::Boggle(boggle)) => self.save_round(boggle, f)?,
            Some(Match::Goblin(goblin)) => self.save_goblin(goblin, f)?,
            Some(Match::Practice(practice)) => save_practice(practice, f)?,
            None => {}
        }
        writeln!(f, "check {}", self.check())
    }

    fn save_round(&self, boggle: &BoggleMatch<'_>, f: &mut Formatter<'_>) -> fmt::Result {
        let (mut options, alphabet) = (boggle.replay(), self.kit.alphabet);
        options.untimed = options.seconds.is_none();
        match &self.series {
            Series::Daily(progress) => {
                let (date, vocabulary) = (Some(progress.daily.date), options.vocabulary);
                let options = DailyOptions { date, vocabulary };
                return writeln!(f, "start daily{}", written(&options, alphabet, false));
            }
            Series::Together(together) => {
                (together.players().iter()).try_for_each(|name| writeln!(f, "player {name}"))?;
                let handicap = together.vocabularies.map_or("", |_| " handicap");
                options.vocabulary.take_if(|_| !handicap.is_empty());
                let options = written(&options, alphabet, false);
                writeln!(f, "start together{handicap}{options}")?;
                // The last turn is still the match in hand when it is over.
                for player in 0..together.turns_played().min(together.players().len() - 1) {
                    let words = || together.sheet(player).map(|word| alphabet.text(word));
                    writeln!(f, "words {}\nend", joined(" ", words))?;
                }
            }
            _ => writeln!(f, "start boggle{}", written(&options, alphabet, false))?,
        }
        (boggle.seed.iter()).try_for_each(|seed| writeln!(f, "seed {seed}"))?;
        if let Some(Score { words, points }) = boggle.challenger {
            writeln!(f, "against {words} {points}")?;
        }
        let words = || boggle.round().found().map(|word| alphabet.text(word));
        writeln!(f, "words {}", joined(" ", words))?;
        (boggle.clock.iter()).try_for_each(|clock| writeln!(f, "clock {}", clock.millis_left))?;
        f.write_str(boggle.winner().map_or("", |_| "end\n"))
    }

    fn save_goblin(&self, game: &GoblinMatch<'_>, f: &mut Formatter<'_>) -> fmt::Result {
        let (goblin, options, alphabet) = (game.goblin(), game.options(), self.kit.alphabet);
        writeln!(f, "start goblin{}", written(&options, alphabet, false))?;
        let guesses = joined("", || goblin.guessed().map(|letter| alphabet.small(letter)));
        let pattern = alphabet.show(goblin.clues().pattern());
        writeln!(f, "guesses {pattern} {guesses}\nhints {}", game.hints)
    }

    /// A number that another list would hardly give, for this match as it stands.
    fn check(&self) -> u32 {
        match &self.current {
            Some(Match::Goblin(game)) => game.goblin().held().last().unwrap_or(0),
            Some(Match::Boggle(boggle)) => boggle.round().total().points,
            Some(Match::Practice(practice)) => practice.check(),
            None => 0,
        }
    }

    /// `None` if a line makes no sense, or the last is missing.
    pub(super) fn play_again(&mut self, saved: &str) -> Option<()> {
        let mut players = Players::new();
        for line in saved.lines() {
            let (name, value) = line.split_once(' ').unwrap_or((line, ""));
            let mut numbers = value.split(' ').map_while(|number| number.parse().ok());
            match (name, &mut self.current, &mut self.series) {
                ("language", None, _) => self.speak(Language::from_code(value.as_bytes())?).ok()?,
                ("lesson", None, _) => self.enter_lesson(true).then_some(())?,
                ("player", None, _) => players.push(value.parse().ok()?).ok()?,
                ("start", None, _) => self.start_again(value, &players)?,
                ("seed", Some(Match::Boggle(boggle)), _) => boggle.seed = numbers.next(),
                ("against", Some(Match::Boggle(boggle)), _) => {
                    let (words, points) = numbers.next().zip(numbers.next())?;
                    boggle.challenger = Some(Score { words, points });
                }
                ("words", Some(Match::Boggle(boggle)), _) => {
                    for word in value.split_ascii_whitespace() {
                        boggle.play(&self.kit.spell(word)).ok()?;
                    }
                }
                ("end", Some(Match::Boggle(_)), _) => self.end(),
                ("clock", Some(Match::Boggle(boggle)), _) => {
                    let clock = boggle.clock.as_mut()?;
                    clock.millis_left = numbers.next()?.min(clock.millis_left);
                }
                ("order", Some(Match::Practice(_)), _) => {
                    self.current = None;
                    let practice = Practice::new(&self.kit, self.lesson(), numbers.next()?);
                    self.current = Some(Match::Practice(practice.ok()?));
                }
                ("due" | "due-any-case", Some(Match::Practice(all)), _) if all.played == 0 => {
                    Lesson::can_hold(value).then(|| all.add_due(value, name != "due"))?
                }
                ("answers", Some(Match::Practice(all)), _) => {
                    value.bytes().for_each(|sign| all.mark(sign == b'+'));
                    self.settle();
                }
                ("guesses", Some(Match::Goblin(game)), _) => {
                    game.repeat(&self.kit, value)?;
                    self.settle();
                }
                ("hints", Some(Match::Goblin(game)), _) => game.hints = numbers.next()?,
                ("check", Some(_), _) => return (numbers.next()? == self.check()).then_some(()),
                _ => return None,
            }
        }
        None
    }

    fn start_again(&mut self, line: &str, players: &Players) -> Option<()> {
        let command = Command::parse(self.kit.alphabet, line.as_bytes(), true);
        let Ok(Command::Start(mut request)) = command else {
            return None;
        };
        if let Request::Together(options) = &mut request {
            options.players.clone_from(players);
        }
        self.set_up(&request).ok()?;
        self.begin_first(&request, false);
        self.open();
        Some(())
    }
}

fn save_practice(practice: &Practice<'_>, f: &mut Formatter<'_>) -> fmt::Result {
    writeln!(f, "start practice\norder {}", practice.seed)?;
    for word in practice.due_words() {
        let case = if word.ignores_case { "-any-case" } else { "" };
        writeln!(f, "due{case} {}", word.text)?;
    }
    let sign = |place| if practice.was_slip(place) { '-' } else { '+' };
    writeln!(
        f,
        "answers {}",
        joined("", || (0..practice.played).map(sign))
    )
}
