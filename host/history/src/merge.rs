//! Brings the lines of another history into this one.

use std::collections::BTreeMap;

use serde_json::Value;
use wordhoard_core::{
    history::{Career, Entry},
    pool::{Pool, ledger_len},
};

use crate::{POOL_SLOTS, parse::parse};

/// What an imported history adds.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Merged {
    /// The lines to append, in their order.
    pub lines: Vec<u8>,
    /// The games that are new. A daily board is one, however many lines it has.
    pub games: u32,
}

/// The lines of `imported` that `own` lacks, or `None` if it is no history.
///
/// Equal lines are counted, so a file adds nothing the second time, but its two equal games are two.
/// Lines of a later release are kept, for when that release reads them.
pub fn merge(own: &[u8], imported: &[u8]) -> Option<Merged> {
    lines_of(imported).find_map(|(line, _)| parse(line, |_| ()))?;
    let (mut held, mut merged) = (BTreeMap::<String, usize>::new(), Merged::default());
    let (mut slots, mut ledger) = (vec![0; POOL_SLOTS], vec![0; ledger_len(POOL_SLOTS)]);
    let pool = Pool::new(&mut slots, &mut ledger);
    let mut careers = Vec::<Career<'_>>::new();
    let mut add = |entry: &Entry<'_>| {
        if !careers.iter().any(|career| career.player() == entry.player) {
            careers.push(Career::new(&pool, entry.player.cloned(), None));
        }
        careers.iter_mut().any(|career| career.add(entry))
    };
    let mut is_new_game = |line| parse(line, &mut add) == Some(true);
    for (line, meaning) in lines_of(own) {
        *held.entry(meaning).or_default() += 1;
        is_new_game(line);
    }
    for (line, meaning) in lines_of(imported) {
        match held.get_mut(&meaning) {
            Some(count @ 1..) => *count -= 1,
            _ => {
                merged.lines.extend([line, b"\n"].concat());
                merged.games += u32::from(is_new_game(line));
            }
        }
    }
    Some(merged)
}

/// Each line that has a version, with a form of it that ignores spacing and the order of fields.
fn lines_of(text: &[u8]) -> impl Iterator<Item = (&[u8], String)> {
    text.split(|&byte| byte == b'\n').filter_map(|line| {
        let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line);
        let mut fields: Value = serde_json::from_slice(line).ok()?;
        fields.get("version")?;
        fields.sort_all_objects();
        Some((line.trim_ascii(), fields.to_string()))
    })
}
