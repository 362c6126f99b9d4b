//! Pupils by words.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
    fmt,
    io::Cursor,
};

use wordhoard_core::{
    history::{Entry, Fact, Record},
    play::{Lesson, Name},
};

use super::tries::{Standing, Tries, listed};

/// How many words count as the hardest.
const HARDEST: usize = 5;

/// The results of some pupils.
#[derive(Clone, Debug, Default)]
pub struct Class {
    /// The text of its lesson. With none, every word counts.
    lesson: Option<String>,
    pupils: Vec<Pupil>,
}

/// One pupil's results.
#[derive(Clone, Debug)]
pub struct Pupil {
    /// What the pupil is called here, which no other is.
    pub label: String,
    /// The name in the history, by which two files are the same pupil's.
    name: Option<Name>,
    words: BTreeMap<String, Tries>,
}

/// A word that some pupils slipped on.
#[derive(Debug, PartialEq, Eq)]
pub struct HardWord<'c> {
    /// As the list spells it.
    pub word: &'c str,
    /// The pupils who slipped.
    pub slipped: usize,
    /// The pupils who tried it.
    pub tried: usize,
    /// What they typed.
    pub typed: String,
}

impl Class {
    /// One that counts only a lesson's words. The default counts all.
    pub fn of(lesson: Lesson<'_>) -> Self {
        let entries = Vec::from_iter(lesson.entries());
        Self {
            lesson: Some(Lesson::write("", lesson.language, &entries).to_string()),
            pupils: Vec::new(),
        }
    }

    /// Adds the pupils of a history, and says whether it has any results. The player with no name
    /// is called `nameless`, and is never taken for another.
    pub fn add(&mut self, history: &[u8], nameless: &str) -> bool {
        let mut found = Vec::<Pupil>::new();
        for_each_try(history, self.lesson(), &mut |name, word, record| {
            let place = found.iter().position(|pupil| pupil.name.as_ref() == name);
            let place = place.unwrap_or_else(|| {
                found.push(Pupil {
                    label: name.map_or(nameless, Name::as_str).into(),
                    name: name.cloned(),
                    words: BTreeMap::new(),
                });
                found.len() - 1
            });
            let tries = found[place].words.entry(word.into()).or_default();
            tries.add(record);
        });
        let has_results = !found.is_empty();
        found.into_iter().for_each(|pupil| self.enrol(pupil));
        (self.pupils).sort_by_cached_key(|pupil| pupil.label.to_lowercase());
        has_results
    }

    fn lesson(&self) -> Option<Lesson<'_>> {
        Lesson::read(self.lesson.as_ref()?).ok()
    }

    fn enrol(&mut self, mut new: Pupil) {
        let is_same = |pupil: &&mut Pupil| new.name.is_some() && pupil.name == new.name;
        if let Some(pupil) = self.pupils.iter_mut().find(is_same) {
            for (word, tries) in new.words {
                pupil.words.entry(word).or_default().merge(tries);
            }
            return;
        }
        let plain = new.label.replace(char::is_control, " ");
        let numbered = (2..).map(|number| format!("{plain} ({number})"));
        let is_free = |label: &String| self.pupils.iter().all(|pupil| pupil.label != *label);
        let mut labels = std::iter::once(plain.clone()).chain(numbered);
        new.label = labels.find(is_free).unwrap_or_default();
        self.pupils.push(new);
    }

    /// In the order of the alphabet.
    pub fn pupils(&self) -> &[Pupil] {
        &self.pupils
    }

    /// The lesson's words in its order, or else all that were tried in the alphabet's.
    pub fn words(&self) -> Vec<&str> {
        if let Some(lesson) = self.lesson() {
            return lesson.entries().map(|(spelling, _)| spelling).collect();
        }
        let tried = self.pupils.iter().flat_map(|pupil| pupil.words.keys());
        let mut words = Vec::from_iter(BTreeSet::from_iter(tried.map(String::as_str)));
        words.sort_by_cached_key(|word| word.to_lowercase());
        words
    }

    /// The words that most pupils slipped on, hardest first.
    pub fn hardest(&self) -> Vec<HardWord<'_>> {
        let mut hard = Vec::from_iter(self.words().into_iter().map(|word| {
            let all = || self.pupils.iter().map(|pupil| pupil.tries(word));
            let standings = || all().filter_map(Tries::standing);
            HardWord {
                word,
                slipped: standings().filter(|&it| it != Standing::FirstTime).count(),
                tried: standings().count(),
                typed: listed(all().flat_map(Tries::slips)),
            }
        }));
        hard.retain(|word| word.slipped > 0);
        hard.sort_by_key(|word| (Reverse(word.slipped), word.tried));
        hard.truncate(HARDEST);
        hard
    }
}

impl Pupil {
    /// Their tries at `word`, which may be none.
    pub fn tries(&self, word: &str) -> &Tries {
        self.words.get(word).unwrap_or(Tries::NONE)
    }
}

/// The lines of `history` in which `player` tried a word of `lesson`, under the name `signed`.
pub fn hand_in(history: &[u8], player: Option<&Name>, lesson: Lesson<'_>, signed: &Name) -> String {
    let mut lines = String::new();
    for_each_try(history, Some(lesson), &mut |name, _, record| {
        if name == player {
            let (player, fact) = (Some(signed), Fact::Game(*record));
            lines += &fmt::from_fn(|out| Entry { player, fact }.write_json(out)).to_string();
        }
    });
    lines
}

/// Visits each try at a word of `lesson`, or at any, with whose it was.
fn for_each_try(
    history: &[u8],
    lesson: Option<Lesson<'_>>,
    visit: &mut dyn FnMut(Option<&Name>, &str, &Record<'_>),
) {
    let read = wordhoard_history::read(Cursor::new(history), &mut |entry| {
        if let Fact::Game(record) = &entry.fact
            && let Some(word) = record.word.filter(|_| record.typed.is_some())
            && lesson.is_none_or(|lesson| lesson.has_result(record))
        {
            visit(entry.player, word, record);
        }
    });
    read.expect("memory can always be read");
}
