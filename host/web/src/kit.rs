//! The words, memory and time that the game has in a tab. They last as long as it does.

use wordhoard_core::{
    alphabet::Language,
    dictionary::{Glosses, Packed},
    goblin::Settings,
    play::{Kit, Sifted},
    pool::{Pool, ledger_len},
};

use crate::{
    browser::{ask, ask_text},
    glossary::Notes,
    patience::should_stop,
};

/// 16 MiB, for the goblin's words and what his search has proved.
const POOL_SLOTS: usize = 1 << 22;

pub(crate) fn kit() -> Kit<'static> {
    let words = Packed::open(slot("words")).expect("`pack --into` checks the pack's version");
    let words = &*keep(words);
    let (slots, ledger) = (vec![0; POOL_SLOTS], vec![0; ledger_len(POOL_SLOTS)]);
    let mut kit = Kit::new(words, words, keep(Pool::new(slots.leak(), ledger.leak())));
    kit.alphabet = keep(words.alphabet());
    kit.effort = Settings::DESKTOP_EFFORT;
    kit.is_own_list = !words.is_graded();
    kit.glossary = Some(keep(Notes {
        alphabet: kit.alphabet,
        lines: str::from_utf8(slot("notes")).unwrap_or_default(),
        everyday: Glosses::new(slot("glosses")),
    }));
    if let Ok(coarse) = Packed::open(slot("coarse-pack")) {
        kit.coarse = Some(keep(coarse));
    }
    let sifted = &*keep(Sifted::of(&kit));
    (kit.words, kit.solver) = (sifted, sifted);
    let preferred = ask_text("locales", b"");
    kit.locale = (preferred.split(',').find_map(Language::of_locale)).unwrap_or_default();
    kit.should_stop = &should_stop;
    kit.calendar = &|| ask_text("today", b"").parse().ok();
    kit
}

pub(crate) fn keep<T>(value: T) -> &'static mut T {
    Box::leak(Box::new(value))
}

/// What the file holds under this name.
fn slot(name: &str) -> &'static [u8] {
    ask("slot", name.as_bytes()).leak()
}
