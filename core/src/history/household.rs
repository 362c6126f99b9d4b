//! The history as the game uses it.

use core::fmt;

use super::{
    career::Career,
    entry::{Entry, Fact, Fault, Journal},
    fold::Fold,
    kept::Kept,
    profile::Profile,
    record::{Game, Record, Winner, WordText},
};
use crate::{
    alphabet::{Alphabet, Language},
    boggle::Board,
    commands::{HAS_TRANSLATIONS, Preferences},
    date::Date,
    name::Name,
    pool::Pool,
    word::WordBuf,
};

/// Room for the largest board, with a block of three letters of any alphabet in every cell.
type BoardText = heapless::String<1440>;

/// The fold of a journal. It touches the journal only when it is asked something, and then reads
/// what is new. Only another player, a challenge, or a daily board of another date costs a whole replay.
///
/// With no journal, it reads as a new player's and keeps nothing.
pub(crate) struct History<'a> {
    pool: &'a Pool<'a, u32>,
    calendar: &'a dyn Fn() -> Option<Date>,
    told_date: Option<Date>,
    /// While a saved match is played again, no game is added.
    pub(crate) is_muted: bool,
    kept: [Option<Kept<'a>>; cfg!(feature = "play") as usize],
}

impl<'a> History<'a> {
    pub(crate) fn new(pool: &'a Pool<'a, u32>, calendar: &'a dyn Fn() -> Option<Date>) -> Self {
        Self {
            pool,
            calendar,
            told_date: None,
            is_muted: false,
            kept: [const { None }; _],
        }
    }

    /// A newcomer's words are in `language`.
    pub(crate) fn keep_in(&mut self, journal: &'a mut (dyn Journal + 'static), language: Language) {
        let (pool, today) = (self.pool, self.today());
        if let Some(kept) = self.kept.first_mut() {
            *kept = Some(Kept::new(
                journal,
                Fold::new(pool, None, today),
                self.calendar,
                language,
            ));
        }
    }

    pub(crate) fn is_kept(&self) -> bool {
        self.kept.iter().any(Option::is_some)
    }

    /// Whether what is added will last, as far as is known.
    pub(crate) fn is_sound(&self) -> bool {
        self.kept.iter().flatten().any(|kept| kept.fault.is_none())
    }

    /// The calendar's, or else the one that was set in this run.
    pub(crate) fn today(&self) -> Option<Date> {
        (self.calendar)().or(self.told_date)
    }

    pub(crate) fn set_today(&mut self, today: Date) {
        self.told_date = Some(today);
        if let Some(kept) = self.caught_up()
            && kept.fold.last_date != Some(today)
        {
            kept.append(None, Fact::Today(today));
        }
    }

    /// Today, or else the last date that was ever set.
    pub(crate) fn last_date(&mut self) -> Option<Date> {
        self.today().or_else(|| self.caught_up()?.fold.last_date)
    }

    /// The chosen player's, if there is a journal.
    pub(crate) fn career(&mut self) -> Option<&mut Career<'a>> {
        Some(&mut self.caught_up()?.fold.career)
    }

    /// Likewise, or else a new player's.
    pub(crate) fn profile(&mut self) -> Profile {
        let Some(kept) = self.caught_up() else {
            return Profile::default();
        };
        let mut profile = kept.fold.career.profile().clone();
        if HAS_TRANSLATIONS && !kept.fold.career.has_entries() {
            profile.preferences = kept.first_preferences();
        }
        profile
    }

    /// The chosen player's setting: as it is now if it `may_read` the journal, or else as last read.
    pub(crate) fn messages(&mut self, may_read: bool) -> Option<Language> {
        let kept = if may_read {
            self.caught_up()
        } else {
            self.kept()
        };
        kept?.fold.career.profile().preferences.messages
    }

    pub(crate) fn profile_of(&mut self, player: &Name) -> Profile {
        match self.caught_up() {
            Some(kept) if kept.fold.player() != Some(player) => {
                kept.career_of(player).profile().clone()
            }
            _ => self.profile(),
        }
    }

    /// The chosen player, as their name was first written.
    pub(crate) fn player(&mut self) -> Option<Name> {
        self.caught_up()?.fold.player().cloned()
    }

    /// Stores a newcomer. False if there is no room for one.
    pub(crate) fn add_player(&mut self, name: &Name) -> bool {
        self.kept().is_some_and(|kept| kept.add_player(name))
    }

    /// Makes all else be about this player, and [adds](Self::add_player) them. If there is no room,
    /// nothing changes.
    pub(crate) fn choose_player(&mut self, name: Option<&Name>) -> bool {
        let today = self.today();
        (self.kept()).map_or(name.is_none(), |kept| kept.choose_player(name, today))
    }

    /// Has the next game start with the chosen player.
    pub(crate) fn remember_player(&mut self) {
        self.caught_up().map(Kept::remember_player);
    }

    /// Whether a player other than the chosen one has this name.
    pub(crate) fn is_taken(&mut self, name: &Name) -> bool {
        (self.caught_up()).is_some_and(|kept| {
            kept.fold.player() != Some(name) && kept.first_written(name).is_some()
        })
    }

    /// Gives the chosen player a new name. With none, deletes them.
    pub(crate) fn hand_over(&mut self, to: Option<&Name>) -> Result<(), Fault> {
        self.caught_up().ok_or(Fault::Failed)?.hand_over(to)
    }

    /// Visits the named players, oldest first.
    pub(crate) fn for_each_player(&mut self, visit: &mut dyn FnMut(&Name)) {
        let Some(kept) = self.caught_up() else { return };
        kept.fold.for_each_name(visit);
    }

    pub(crate) fn set_preferences(&mut self, new: Preferences) {
        let (player, today) = (self.player(), self.today());
        if let Some(kept) = self.kept() {
            kept.append(player.as_ref(), Fact::Settings(new, today));
        }
    }

    /// Keeps a game for `player`, or else for the chosen one. The `record` has yet to be given its word
    /// and its board, as text.
    pub(crate) fn add_game(
        &mut self,
        player: Option<&Name>,
        record: Record<'_>,
        word: Option<WordBuf>,
        board: Option<&Board>,
        alphabet: &Alphabet,
    ) {
        let is_muted = self.is_muted;
        let Some(kept) = self.caught_up().filter(|_| !is_muted) else {
            return;
        };
        let player = match player {
            Some(name) => kept.first_written(name).or_else(|| Some(name.clone())),
            None => kept.fold.player().cloned(),
        };

        let word: Option<WordText> = word.map(|word| text(&alphabet.text(word)));
        let board: Option<BoardText> = board.map(|board| text(&board.shown_in(alphabet)));
        let letters: Option<WordText> = alphabet.language().is_none().then(|| text(alphabet));
        let mut record = Record {
            word: word.as_deref().or(record.word),
            board: board.as_deref(),
            language: alphabet.language().unwrap_or_default(),
            alphabet: letters.as_deref(),
            ..record
        };
        if let (Game::Daily, Some(date), Some(board)) = (record.game, record.date, record.board) {
            let is_later = &mut record.is_later_step;
            kept.for_each_step(player.as_ref(), date, board, &mut |_, _| *is_later = true);
        }
        kept.welcome(player.as_ref());
        kept.append(player.as_ref(), Fact::Game(record));
    }

    /// Visits the chosen player's words on a daily board, perhaps twice, and says how it ended.
    pub(crate) fn daily(
        &mut self,
        date: Date,
        board: &Board,
        alphabet: &Alphabet,
        visit: &mut dyn FnMut(&str),
    ) -> Option<Winner> {
        let (player, mut ending) = (self.player(), None);
        let board: BoardText = text(&board.shown_in(alphabet));
        (self.kept()?).for_each_step(player.as_ref(), date, &board, &mut |word, winner| {
            word.map(&mut *visit);
            // A board that was cleared in one vocabulary may be given up in another.
            if winner.is_some() && ending != Some(Winner::Opponent) {
                ending = winner;
            }
        });
        ending
    }

    /// A number that changes when the chosen player's progress on a daily board may have.
    pub(crate) fn daily_changes(&mut self) -> u32 {
        self.caught_up().map_or(0, |kept| kept.fold.daily_changes)
    }

    /// Whether the chosen player has ended a round on `board`, and so has seen its words.
    pub(crate) fn has_played(&mut self, board: &Board, alphabet: &Alphabet) -> bool {
        let (player, mut has_played) = (self.player(), false);
        let board: BoardText = text(&board.shown_in(alphabet));
        let Some(kept) = self.kept() else {
            return false;
        };
        kept.replay_all(&mut |entry| {
            has_played |= matches!(entry.fact, Fact::Game(it) if it.winner.is_some() && it.board == Some(&board))
                && entry.player == player.as_ref();
        });
        has_played
    }

    /// Prints every player's games and settings as JSON Lines.
    pub(crate) fn print(&mut self, out: &mut dyn fmt::Write) {
        let Some(kept) = self.kept() else { return };
        // The totals before the oldest game have the settings that it was played with.
        let mut is_start = true;
        kept.replay_all(&mut |&Entry { player, mut fact }| {
            is_start &= !matches!(fact, Fact::Game(_) | Fact::Settings(..));
            if let (Fact::Totals(totals), true) = (fact, is_start) {
                fact = Fact::Settings(totals.preferences, None);
            }
            let _ = Entry { player, fact }.write_json(out);
        });
    }

    /// Why the history is not being kept: only the first time that there is a reason.
    pub(crate) fn take_fault(&mut self) -> Option<Fault> {
        self.kept()?.take_fault()
    }

    fn kept(&mut self) -> Option<&mut Kept<'a>> {
        self.kept.first_mut()?.as_mut()
    }

    fn caught_up(&mut self) -> Option<&mut Kept<'a>> {
        let kept = self.kept()?;
        kept.catch_up();
        Some(kept)
    }
}

fn text<const ROOM: usize>(shown: &dyn fmt::Display) -> heapless::String<ROOM> {
    heapless::format!(ROOM; "{shown}").unwrap_or_default()
}
