//! What the goblin says. His lines are an interface: scripts rely on them byte for byte.

use super::{
    Event, Setup,
    editor::{Line, Spoiled},
    screen::Screen,
};
use crate::{
    goblin::{Ending, Goblin, GoblinError, Reply, Settings, Strategy},
    text::Ascii,
};

const PROMPT: &str = "Goblin says \"Guess a letter\": ";
const ONE_LETTER: &str = "Goblin says \"One letter! Guess a single letter\": ";
const HELP: &str = "\
Type one letter at a time. Only a new, wrong one costs a guess.
/hint  suggest a letter
/quit  leave this game
";
const DEBUG_RULE: usize = 50;

/// The player's choices for a game of Goblin. The default leaves them all to the console.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct GoblinOptions {
    /// The length of the word.
    pub letters: Option<usize>,
    /// The number of wrong guesses that loses the game.
    pub guesses: Option<u32>,
    /// Show the candidates after each guess.
    pub debug: bool,
    /// Allow words with a repeated letter.
    pub repeats: bool,
    /// Cheat perfectly.
    pub perfect: bool,
    /// Never cheat, even if `perfect` is set.
    pub fair: bool,
    /// Decides a fair goblin's word.
    pub seed: Option<u32>,
}

impl GoblinOptions {
    /// The chosen numbers, or else the fewest guesses with which a careful player wins most
    /// games on the built-in list. `docs/goblin.md` has the measurement.
    pub fn letters_and_guesses(&self) -> (usize, u32) {
        let letters = self.letters.unwrap_or(6);
        let guesses = match letters {
            ..=2 => 13,
            3 => 18,
            4 => 15,
            5 => 12,
            6 => 10,
            7 => 9,
            8 => 7,
            9 => 5,
            10 => 3,
            _ => 2,
        };
        (letters, self.guesses.unwrap_or(guesses))
    }
}

pub(super) struct GoblinGame<'a> {
    goblin: Goblin<'a>,
    debug: bool,
    /// Whether the player left a number to the console, and must be told it.
    announces: bool,
}

impl<'a> GoblinGame<'a> {
    pub(super) fn new(
        setup: &Setup<'a>,
        options: GoblinOptions,
        seed: u32,
    ) -> Result<Self, GoblinError> {
        let (letters, guesses) = options.letters_and_guesses();
        let settings = Settings {
            repeats: options.repeats,
            strategy: match (options.fair, options.perfect) {
                (true, _) => Strategy::Fair(seed),
                (false, true) => Strategy::Perfect,
                (false, false) => Strategy::Largest,
            },
            effort: setup.effort,
            ..Settings::new(letters, guesses)
        };
        Ok(Self {
            goblin: Goblin::new(setup.words, setup.pool, settings)?,
            debug: options.debug,
            announces: options.letters.is_none() || options.guesses.is_none(),
        })
    }

    pub(super) fn greet(&self, screen: &mut Screen<'_>) -> Event {
        if self.announces {
            screen
                .put("The goblin has your stuff. Find his word to win it back (/help for more).\n");
            self.show_position(screen);
        }
        self.list_candidates(screen);
        screen.put(PROMPT);
        Event::GoblinStarted(self.goblin.candidate_count())
    }

    #[inline(never)]
    pub(super) fn enter(&mut self, line: Line<'_>, screen: &mut Screen<'_>) -> Option<Event> {
        let mut event = None;
        match line {
            Ok(b"/quit") => return Some(Event::Left),
            Ok(b"/help") => {
                screen.put(HELP);
                self.show_position(screen);
            }
            Ok(b"/hint") => {
                if let Some(hint) = self.goblin.hint() {
                    writeln!(screen, "Hint: try '{}'", Ascii(&[hint.letter]));
                }
                event = Some(Event::Hinted);
            }
            Ok(&[guess]) => match self.goblin.guess(guess) {
                Ok(reply) => return Some(self.reply(reply, screen)),
                Err(error) => screen.apologise(&error),
            },
            Err(cause @ Spoiled::KeysLost) => screen.apologise(&cause),
            _ => return Some(self.reply(Reply::Invalid, screen)),
        }
        screen.put(PROMPT);
        event
    }

    fn reply(&self, reply: Reply, screen: &mut Screen<'_>) -> Event {
        let (clues, left) = (self.goblin.clues(), self.goblin.guesses_left());
        match reply {
            Reply::Invalid => screen.put(ONE_LETTER),
            Reply::Repeated => {
                screen.put("Goblin says \"You already guessed");
                for (index, guess) in self.goblin.guessed().enumerate() {
                    screen.put_bytes(&[if index == 0 { b':' } else { b',' }, b' ', guess]);
                }
                screen.put("\nGuess a new letter\": ");
            }
            Reply::Right => writeln!(
                screen,
                "Goblin says \"Yeah, yeah, it's like this: {clues}\""
            ),
            Reply::Wrong => writeln!(
                screen,
                "Goblin says \"No dice! {left} wrong guesses left...\""
            ),
        }
        if matches!(reply, Reply::Right | Reply::Wrong) {
            self.list_candidates(screen);
            match self.goblin.ending() {
                Some(ending) => return finish(&ending, screen),
                None => screen.put(PROMPT),
            }
        }
        Event::GoblinReplied(reply)
    }

    fn show_position(&self, screen: &mut Screen<'_>) {
        let (clues, left) = (self.goblin.clues(), self.goblin.guesses_left());
        let letters = clues.letters();
        writeln!(
            screen,
            "{clues} has {letters} letters, and you have {left} wrong guesses."
        );
    }

    fn list_candidates(&self, screen: &mut Screen<'_>) {
        if self.debug {
            screen.repeat("-", DEBUG_RULE);
            let mut separator = "\n";
            self.goblin.for_each_candidate(|word| {
                screen.put(separator);
                screen.put_bytes(word.as_bytes());
                separator = ", ";
            });
            screen.put("\n");
            screen.repeat("-", DEBUG_RULE);
            screen.put("\n");
        }
    }
}

fn finish(ending: &Ending, screen: &mut Screen<'_>) -> Event {
    match ending {
        Ending::PlayerWins => {
            screen
                .put("Goblin says \"You win... here's your stuff. But I'll get you next time!\"\n");
            Event::GoblinLost
        }
        Ending::GoblinWins(word) => {
            let word = Ascii(word.as_word().as_bytes());
            writeln!(
                screen,
                "Goblin says \"I win! I was thinking of the word '{word}'"
            );
            screen.put("Your stuff is all mine... I'll come back for more soon!\"\n");
            Event::GoblinWon
        }
    }
}
