//! A word list as tiles, with the anagrams together.

use core::cmp::Reverse;

use super::rack::{Kind, Rack};
use crate::{
    alphabet::{Alphabet, Qu},
    boggle::{Rules, Tile},
    dictionary::StorageFull,
    word::{LETTER_KINDS, Word, letter_at, rank},
};

/// Storage for one word of [`Spellings`].
#[derive(Clone, Copy, Debug, Default)]
pub struct Spelling {
    /// The same tiles, sorted.
    pub(super) rack: Rack,
    pub(super) tiles: Rack,
    pub(super) points: u32,
}

/// The words that can score on a small board, prepared for a [`Proof`](super::Proof).
#[derive(Clone, Copy, Debug)]
pub struct Spellings<'a> {
    /// In the order of their racks.
    pub(super) all: &'a [Spelling],
    /// The letter of each kind.
    letters: [u8; LETTER_KINDS],
    /// How many kinds the alphabet has.
    pub(super) kinds: usize,
    pub(super) qu: Qu,
}

impl<'a> Spellings<'a> {
    /// Spells `words` in `storage`, which needs a place for each.
    pub fn new<'w>(
        alphabet: &Alphabet,
        words: impl IntoIterator<Item = Word<'w>, IntoIter: Clone>,
        rules: Rules,
        storage: &'a mut [Spelling],
    ) -> Result<Self, StorageFull> {
        let (words, qu, capacity) = (words.into_iter(), alphabet.qu(), storage.len());
        let mut uses = [0_u64; LETTER_KINDS];
        (words.clone().flat_map(Word::as_bytes)).for_each(|&letter| uses[rank(letter)] += 1);
        let is_foreign = |letter: u8| !alphabet.letters().contains(letter);
        let mut letters: [u8; LETTER_KINDS] = core::array::from_fn(letter_at);
        letters.sort_unstable_by_key(|&l| (is_foreign(l), Reverse(uses[rank(l)]), l));
        let kinds = alphabet.letters().iter().count();

        let spell = |word: Word<'_>| {
            let tiles = Tile::spell(word, qu).try_fold(Rack::EMPTY, |tiles, tile| {
                let letter = tile.as_plain(qu)?;
                tiles.with(letters[..kinds].iter().position(|&l| l == letter)? as Kind)
            })?;
            let (rack, points) = (tiles.sorted(), rules.points(word.len()));
            (points > 0).then_some(Spelling {
                rack,
                tiles,
                points,
            })
        };
        let mut len = 0;
        for spelling in words.filter_map(spell) {
            *storage.get_mut(len).ok_or(StorageFull { capacity })? = spelling;
            len += 1;
        }
        let all = &mut storage[..len];
        all.sort_unstable_by_key(|spelling| spelling.rack);
        Ok(Self {
            all,
            letters,
            kinds,
            qu,
        })
    }

    /// A number of nodes that is enough for a proof on these words.
    pub fn nodes_needed(&self) -> usize {
        let mut previous = Rack::EMPTY;
        let new_tiles = self.all.iter().map(|&Spelling { rack, .. }| {
            let before = core::mem::replace(&mut previous, rack);
            rack.len()
                - (rack.iter().zip(&*before))
                    .take_while(|(a, b)| a == b)
                    .count()
        });
        1 + new_tiles.sum::<usize>()
    }

    pub(super) fn len(&self) -> usize {
        self.all.len()
    }

    pub(super) fn tile(&self, kind: Kind) -> Tile {
        Tile::plain(self.letters[usize::from(kind)], self.qu)
    }
}
