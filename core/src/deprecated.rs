//! Released names that newer ones have replaced.

#![expect(deprecated)]

use crate::{
    boggle::{SolveError, Solver},
    console::{Connection, Console, FullScreen},
    dictionary::Vocabulary,
    goblin::{GoblinError, LetterHint, Settings, WordSource},
    play::{BoggleOptions, GoblinOptions, Journal, Kit, Request, StartError, WordHint, Wordhoard},
    pool::Pool,
};

/// What a hint gives away about a word.
#[deprecated = "it is now `WordHint`"]
pub type Clue<'a> = WordHint<'a>;

/// A letter worth guessing.
#[deprecated = "it is now `LetterHint`"]
pub type Hint = LetterHint;

/// A [`Kit`], a seed and a [`Connection`], which describe the fields.
#[deprecated = "use `Console::new`"]
#[derive(Clone, Copy)]
#[expect(missing_docs)]
#[non_exhaustive]
pub struct Setup<'a> {
    pub words: &'a dyn WordSource,
    pub solver: &'a dyn Solver,
    pub dealer: &'a dyn Solver,
    pub pool: &'a Pool<'a, u32>,
    pub seed: u32,
    pub effort: u32,
    pub vocabulary: Option<Vocabulary>,
    pub is_own_list: bool,
    pub should_stop: &'a dyn Fn() -> bool,
    pub echo: bool,
    pub colour: bool,
    pub can_quit: bool,
}

impl<'a> Setup<'a> {
    /// The set-up for firmware on a serial line.
    pub fn new(
        words: &'a dyn WordSource,
        solver: &'a dyn Solver,
        pool: &'a Pool<'a, u32>,
        seed: u32,
    ) -> Self {
        Self {
            words,
            solver,
            dealer: solver,
            pool,
            seed,
            effort: Settings::MICROCONTROLLER_EFFORT,
            vocabulary: None,
            is_own_list: false,
            should_stop: &|| false,
            echo: true,
            colour: true,
            can_quit: false,
        }
    }
}

/// A [`Journal`] and a [`FullScreen`].
#[deprecated = "use `Console::add_play` and `Console::add_full_screen`"]
pub struct Arcade<J> {
    journal: J,
    screen: FullScreen,
    is_in_lines: bool,
}

impl<J: Journal + 'static> Arcade<J> {
    /// It is `const`, so that firmware can keep it in a static.
    pub const fn new(journal: J) -> Self {
        Self {
            journal,
            screen: FullScreen::new(),
            is_in_lines: false,
        }
    }

    /// Leaves the full screen unused.
    pub fn keep_to_lines(&mut self) {
        self.is_in_lines = true;
    }
}

impl<'a> Console<'a> {
    /// The menu.
    #[deprecated = "use `Console::new`"]
    pub fn menu(setup: Setup<'a>) -> Self {
        let kit = Kit {
            dealer: setup.dealer,
            effort: setup.effort,
            vocabulary: setup.vocabulary,
            is_own_list: setup.is_own_list,
            should_stop: setup.should_stop,
            ..Kit::new(setup.words, setup.solver, setup.pool)
        };
        let connection = Connection {
            echo: setup.echo,
            colour: setup.colour,
            can_quit: setup.can_quit,
        };
        Self::new(Wordhoard::new(kit, setup.seed), connection)
    }

    /// One game of Goblin.
    #[deprecated = "use `Console::start_match`"]
    pub fn goblin(setup: Setup<'a>, options: GoblinOptions) -> Result<Self, GoblinError> {
        let mut console = Self::menu(setup);
        match console.start_match(Request::Goblin(options), "") {
            Err(StartError::Goblin(error)) => Err(error),
            _ => Ok(console),
        }
    }

    /// One round of Boggle.
    #[deprecated = "use `Console::start_match`"]
    pub fn boggle(
        setup: Setup<'a>,
        options: BoggleOptions,
        command: &'a str,
    ) -> Result<Self, SolveError> {
        let mut console = Self::menu(setup);
        match console.start_match(Request::Boggle(options), command) {
            Err(StartError::Boggle(error)) => Err(error),
            _ => Ok(console),
        }
    }

    /// `play`, at its home or straight into a match.
    #[deprecated = "use `Console::start_play`"]
    pub fn play<J: Journal + 'static>(
        setup: Setup<'a>,
        arcade: &'a mut Arcade<J>,
        request: Option<Request>,
        command: &'a str,
    ) -> Result<Self, StartError> {
        let mut console = Self::menu(setup);
        console.attach(arcade);
        console.start_play(request, command).map(|()| console)
    }

    /// Gives the menu its `play` command.
    #[deprecated = "use `Console::add_play` and `Console::add_full_screen`"]
    pub fn attach<J: Journal + 'static>(&mut self, arcade: &'a mut Arcade<J>) {
        self.add_play(&mut arcade.journal);
        if !arcade.is_in_lines {
            self.add_full_screen(&mut arcade.screen);
        }
    }
}
