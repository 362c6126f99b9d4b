//! The words, memory and time that the game has in a tab. They last as long as it does.

use std::cell::OnceCell;

use wordhoard_core::{
    alphabet::Language,
    dictionary::{Glosses, Packed},
    goblin::Settings,
    play::{Kit, Languages, Sifted},
    pool::{Pool, ledger_len},
};

use crate::{
    browser::{ask, ask_text},
    glossary::Notes,
    patience::should_stop,
};

/// 16 MiB, for the goblin's words and what his search has proved.
const POOL_SLOTS: usize = 1 << 22;

/// On the list that `pack --into` gave the page, or else on the built-in ones.
pub(crate) fn kit() -> Kit<'static> {
    let (slots, ledger) = (vec![0; POOL_SLOTS], vec![0; ledger_len(POOL_SLOTS)]);
    let lists = &*keep(Lists {
        pool: keep(Pool::new(slots.leak(), ledger.leak())),
        glosses: ask("glosses", b"").leak(),
        built_in: Default::default(),
    });
    let mut kit = lists.open("words", "coarse-pack").unwrap_or_else(|| {
        let mut english = (lists.kit(Language::English)).expect("a page is built with words");
        english.languages = Some(lists);
        english
    });
    kit.effort = Settings::DESKTOP_EFFORT;
    let preferred = ask_text("locales", b"");
    kit.locale = (preferred.split(',').find_map(Language::of_locale)).unwrap_or_default();
    kit.should_stop = &should_stop;
    kit.calendar = &|| ask_text("today", b"").parse().ok();
    kit
}

/// The file's lists. Each stays in its slot until it is played.
struct Lists {
    pool: &'static Pool<'static, u32>,
    glosses: &'static [u8],
    built_in: [OnceCell<Option<Kit<'static>>>; Language::ALL.len()],
}

impl Lists {
    /// `None` if the slot is empty. `pack --into` has checked the version of any pack.
    fn open(&self, words_slot: &str, coarse_slot: &str) -> Option<Kit<'static>> {
        let words = &*keep(Packed::open(slot(words_slot)).ok()?);
        let mut kit = Kit::new(words, words, self.pool);
        kit.alphabet = keep(words.alphabet());
        kit.is_own_list = !words.is_graded();
        kit.glossary = Some(keep(Notes {
            alphabet: kit.alphabet,
            lines: str::from_utf8(slot("notes")).unwrap_or_default(),
            everyday: Glosses::new(self.glosses),
        }));
        if let Ok(coarse) = Packed::open(slot(coarse_slot)) {
            kit.coarse = Some(keep(coarse));
        }
        let sifted = &*keep(Sifted::of(&kit));
        (kit.words, kit.solver) = (sifted, sifted);
        Some(kit)
    }
}

impl Languages for Lists {
    fn kit(&self, language: Language) -> Option<Kit<'_>> {
        let code = language.code();
        let open = || self.open(&format!("words-{code}"), &format!("coarse-{code}"));
        *self.built_in[language as usize].get_or_init(open)
    }
}

pub(crate) fn keep<T>(value: T) -> &'static mut T {
    Box::leak(Box::new(value))
}

/// What the file holds under this name.
fn slot(name: &str) -> &'static [u8] {
    ask("slot", name.as_bytes()).leak()
}
