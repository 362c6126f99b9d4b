//! The journal, on a ring of entries.

use core::fmt;

use embedded_storage::nor_flash::NorFlash;

use super::{
    entry::{DEVICE, GAME, SETTINGS, TOTALS},
    fields::{Fields, Writer},
    ring::{Fault, Ring},
    totals::{CALIBRATION_LEN, Totals},
};
use crate::{
    alphabet::Alphabet,
    boggle::Board,
    history_line::{write_game, write_settings},
    play::{Date, Game, Journal, Name, Preferences, Profile, Record, Winner},
    word::{Word, WordBuf},
};

/// Of the words that were missed in practice, the latest are offered again.
const HARD_WORDS: usize = 24;

/// A [`Journal`] in flash, for six named players and the one with no name. It takes under 5 KB
/// of memory, and as much of the stack.
pub struct FlashJournal<F> {
    ring: Ring<F>,
    totals: Totals,
    player: Option<Name>,
    alphabet: Alphabet,
    /// From then on the flash is left alone, and only the totals move.
    fault: Option<Fault>,
}

impl<F: NorFlash> FlashJournal<F> {
    /// Reads the history in `flash`, all of which it may use. It writes nothing yet.
    pub fn open(flash: F) -> Self {
        let (mut ring, mut totals) = (Ring::new(flash), Totals::default());
        let fault = ring
            .open(&mut |kind, fields| totals.add(kind, fields))
            .err();
        Self {
            ring,
            totals,
            player: None,
            alphabet: Alphabet::ENGLISH,
            fault,
        }
    }

    /// What was last [kept](Self::write_calibration), if it has this length.
    pub fn calibration<const LEN: usize>(&self) -> Option<[u8; LEN]> {
        self.totals.calibration[..].try_into().ok()
    }

    /// Keeps from 1 to 32 bytes for the firmware itself, such as a touch screen's calibration.
    pub fn write_calibration<const LEN: usize>(&mut self, bytes: [u8; LEN]) {
        const { assert!(0 < LEN && LEN <= CALIBRATION_LEN) };
        let date = self.totals.date;
        self.keep(&Writer::entry(DEVICE, None, &|fields| {
            fields.device(date, &bytes)
        }));
    }

    fn keep(&mut self, entry: &Writer) {
        if self.fault.is_none() {
            self.fault = self.store(entry).err();
        }
        let (kind, fields) = entry.read();
        self.totals.add(kind, fields);
    }

    fn store(&mut self, entry: &Writer) -> Result<(), Fault> {
        if self.ring.append(entry)? {
            return Ok(());
        }
        self.ring.turn(|ring| {
            let mut keep = |entry: &Writer| ring.append(entry) == Ok(true);
            self.totals.restate(&mut keep) && keep(entry)
        })
    }

    /// Visits the chosen player's games that are `wanted`, oldest first.
    fn for_each_game(
        &mut self,
        wanted: &dyn Fn(Fields<'_>) -> bool,
        visit: &mut dyn FnMut(Record),
    ) {
        let read = self.ring.for_each(&mut |kind, fields| {
            if kind == GAME && wanted(fields) && fields.player() == self.player {
                fields.game().map(&mut *visit);
            }
        });
        self.fault = self.fault.or(read.err());
    }
}

impl<F: NorFlash> Journal for FlashJournal<F> {
    fn profile(&mut self) -> Profile {
        let player = self.totals.player(self.player.as_ref());
        player.map(|player| player.1.clone()).unwrap_or_default()
    }

    fn write(&mut self, record: &Record, board: Option<&Board>) {
        let is_later_step = match (record.game, record.date, board) {
            // Its earlier steps cannot be looked up, so the board is counted as it ends.
            (Game::Daily, ..) if self.fault.is_some() => record.winner.is_none(),
            (Game::Daily, Some(date), Some(board)) => {
                self.daily(date, board, &mut |_| {}).is_some()
            }
            _ => false,
        };
        let player = self.player();
        self.keep(&Writer::entry(GAME, player.as_ref(), &|fields| {
            fields.game(&self.alphabet, record, board, is_later_step)
        }));
    }

    fn write_preferences(&mut self, preferences: Preferences) {
        let player = self.player();
        self.keep(&Writer::entry(SETTINGS, player.as_ref(), &|fields| {
            fields.settings(preferences)
        }));
    }

    fn daily(
        &mut self,
        date: Date,
        board: &Board,
        visit: &mut dyn FnMut(Word<'_>),
    ) -> Option<Record> {
        let (mut sought, mut all) = (Writer::default(), None);
        let mut first = Record::new(Game::Daily);
        first.date = Some(date);
        sought.game(&self.alphabet, &first, Some(board), false);
        self.for_each_game(
            &|fields| fields.is_same_game(Fields(&sought.0)),
            &mut |step| {
                step.word.as_ref().map(WordBuf::as_word).map(&mut *visit);
                all.get_or_insert(step).absorb(&step);
            },
        );
        all
    }

    fn use_alphabet(&mut self, alphabet: &Alphabet) {
        self.alphabet.clone_from(alphabet);
    }

    fn last_date(&mut self) -> Option<Date> {
        self.totals.date
    }

    fn write_date(&mut self, today: Date) {
        if self.totals.date != Some(today) {
            let calibration = self.totals.calibration.clone();
            self.keep(&Writer::entry(DEVICE, None, &|fields| {
                fields.device(Some(today), &calibration)
            }));
        }
    }

    fn has_players(&self) -> bool {
        true
    }

    fn choose_player(&mut self, name: Option<&Name>) -> bool {
        let has_room = self.totals.has_room_for(name);
        if has_room {
            self.player = name.cloned();
        }
        has_room
    }

    fn player(&mut self) -> Option<Name> {
        let known = self.totals.player(self.player.as_ref());
        known.map_or(&self.player, |player| &player.0).clone()
    }

    fn for_each_player(&mut self, visit: &mut dyn FnMut(&Name)) {
        self.totals.names().for_each(visit);
    }

    fn for_each_hard_word(&mut self, visit: &mut dyn FnMut(Word<'_>)) {
        // Each with whether it has been known since it was missed.
        let mut hard = heapless::Vec::<(WordBuf, bool), HARD_WORDS>::new();
        let mut own = Writer::default();
        own.game(&self.alphabet, &Record::new(Game::Practice), None, false);
        self.for_each_game(
            &|fields| fields.is_same_alphabet(Fields(&own.0)),
            &mut |record| {
                let (Game::Practice, Some(word)) = (record.game, record.word) else {
                    return;
                };
                let place = hard.iter().position(|entry| entry.0 == word);
                let was_known = place.map(|place| hard.remove(place).1);
                let is_known = record.winner == Some(Winner::Player);
                if !is_known || was_known == Some(false) {
                    while hard.push((word, is_known)).is_err() {
                        hard.remove(0);
                    }
                }
            },
        );
        hard.iter().for_each(|entry| visit(entry.0.as_word()));
    }

    fn print(&mut self, out: &mut dyn fmt::Write) -> bool {
        // The totals before the oldest game have the settings that it was played with.
        let mut is_start = true;
        let read = self.ring.for_each(&mut |kind, fields| {
            is_start &= matches!(kind, DEVICE | TOTALS);
            let player = fields.player();
            let _ = match (kind, fields.game()) {
                (GAME, Some(record)) => fields.alphabet().map_or(Ok(()), |alphabet| {
                    write_game(out, player.as_ref(), &alphabet, &record, fields.board())
                }),
                (SETTINGS, _) => write_settings(out, player.as_ref(), fields.settings()),
                (TOTALS, _) if is_start => write_settings(out, player.as_ref(), fields.settings()),
                _ => Ok(()),
            };
        });
        self.fault = self.fault.or(read.err());
        true
    }

    fn fault(&self) -> Option<&dyn fmt::Display> {
        Some(self.fault.as_ref()?)
    }
}

impl<F> fmt::Debug for FlashJournal<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("FlashJournal").finish_non_exhaustive()
    }
}
