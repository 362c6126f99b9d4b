//! The few lines that are about players, which must be known before the others are read.

use std::{
    fmt,
    io::{self, Read, Seek, SeekFrom},
    slice,
};

use memchr::memmem::Finder;
use serde_json::json;
use wordhoard_core::{
    history::{Entry, Fact, Handover, LATER_VERSION},
    play::Name,
};

use crate::{
    lines::{Reading, for_each_line},
    parse::parse,
};

#[derive(Default)]
pub(crate) struct Events {
    /// The bytes that have been searched.
    scanned: u64,
    handovers: Vec<Handover>,
    /// Where each of those starts.
    places: Vec<u64>,
    /// Who was last chosen, by the name that they have now.
    pub(crate) chosen: Option<Name>,
}

impl Events {
    /// Searches what is new, which is far quicker than reading it. Returns the length of it all.
    pub(crate) fn scan(&mut self, stored: &mut (impl Read + Seek)) -> io::Result<u64> {
        let len = stored.seek(SeekFrom::End(0))?;
        if len < self.scanned {
            *self = Self::default();
        }
        let (start, mark) = (self.scanned, Finder::new(r#""event""#));
        stored.seek(SeekFrom::Start(start))?;
        let reading = for_each_line(stored.take(len - start), &mut |line, place| {
            mark.find(line).is_some()
                && parse(line, |entry| self.add(entry, start + place)).is_some()
        })?;
        self.scanned += reading.settled;
        Ok(len)
    }

    pub(crate) fn handovers_from(&self, place: u64) -> &[Handover] {
        &self.handovers[self.places.partition_point(|&own| own < place)..]
    }

    /// The entry at `place` as it now stands, unless its player is deleted or it is one of these.
    pub(crate) fn follow<'e>(
        &'e self,
        &Entry { player, fact }: &Entry<'e>,
        place: u64,
    ) -> Option<Entry<'e>> {
        let player = Handover::follow(self.handovers_from(place), player)?;
        (!matches!(fact, Fact::Chosen | Fact::Handover(_))).then_some(Entry { player, fact })
    }

    /// Visits those entries, in the lines that go on from `start`.
    pub(crate) fn read(
        &self,
        lines: impl Read,
        start: u64,
        visit: &mut dyn FnMut(&Entry<'_>),
    ) -> io::Result<Reading> {
        for_each_line(lines, &mut |line, place| {
            parse(line, |entry| {
                self.follow(entry, start + place)
                    .iter()
                    .for_each(&mut *visit)
            })
            .is_some()
        })
    }

    fn add(&mut self, entry: &Entry<'_>, place: u64) {
        match entry.fact {
            Fact::Chosen => self.chosen = entry.player.cloned(),
            Fact::Handover(to) => {
                let (from, to) = (entry.player.cloned(), to.cloned());
                let new = Handover { from, to };
                self.chosen = Handover::follow(slice::from_ref(&new), self.chosen.as_ref())
                    .flatten()
                    .cloned();
                self.handovers.push(new);
                self.places.push(place);
            }
            _ => {}
        }
    }
}

/// An entry's line, with the end of that. Some have none.
pub(crate) fn line_of(entry: &Entry<'_>) -> String {
    let (event, to) = match entry.fact {
        Fact::Chosen => ("chosen", None),
        Fact::Handover(None) => ("deleted", None),
        Fact::Handover(to) => ("renamed", to),
        _ => return fmt::from_fn(|out| entry.write_json(out)).to_string(),
    };
    let [player, to] = [("player", entry.player), ("to", to)].map(|(key, name)| {
        name.map_or(String::new(), |name| {
            format!(r#","{key}":{}"#, json!(name.as_str()))
        })
    });
    format!("{{\"version\":{LATER_VERSION}{player},\"event\":\"{event}\"{to}}}\n")
}
