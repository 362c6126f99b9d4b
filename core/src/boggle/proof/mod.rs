//! Finds every board that is worth at least some points, by branch and bound over classes of boards.
//! The method is Dan Vanderkam's, from *A Computational Proof of the Highest-Scoring Boggle Board*.
//!
//! Every way to spell a word on a class's boards is a key: a tile for some of the
//! places. Sorted, the keys are an *orderly tree* of sums and choices, which bounds the class.
//! Choosing a place's tile merges two of its subtrees, and so lowers the bound. A board that is
//! still worth enough when every place has its tile is scored.

mod bound;
mod class;
mod groups;
mod key;
mod layout;
mod paths;
mod search;
mod spelling;
mod tour;
mod tree;

use core::ops::ControlFlow;

use self::{
    bound::{Worth, Worths},
    groups::Groups,
    key::{Key, MOST_PLACES, code_at, put},
    layout::Layout,
    paths::keys_of,
    search::{Halt, Search, Visit},
    tour::Tour,
    tree::Tree,
};
pub use self::{class::Class, spelling::Spelling};
use super::{Board, Rules, Shape, Tile};
use crate::{
    alphabet::{Alphabet, Qu},
    random::Random,
    word::Word,
};

/// The keys get one part in so many of the scratch memory, and their trees the rest.
const KEYS_SHARE: usize = 5;

/// A search that misses no board. Threads can share one, and take a [`Class`] at a time.
///
/// ```
/// use core::ops::ControlFlow;
/// use wordhoard_core::boggle::{Proof, Rules, Size, Spelling};
/// use wordhoard_core::{alphabet::Alphabet, word::Word};
///
/// let (words, shape) = ([Word::new("tea")?, Word::new("eat")?], Size::new(2, 2)?.into());
/// let mut storage = [Spelling::default(); 2];
/// let proof = Proof::new(&Alphabet::ENGLISH, words, Rules::default(), shape, 2, &mut storage);
/// let proof = proof.expect("it is small");
///
/// let (mut scratch, mut boards) = (vec![0; 1 << 16], vec![]);
/// for class in proof.classes() {
///     let _ = proof.search(class, &mut scratch, &mut |board| {
///         boards.push(proof.shape().canonical(board).to_string());
///         ControlFlow::Continue(())
///     });
/// }
/// assert!(boards.contains(&"aetz".into()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Proof<'a> {
    /// Sorted.
    words: &'a [Spelling],
    groups: Groups,
    qu: Qu,
    layout: Layout,
    by_letters: [Worth; 2 * MOST_PLACES + 1],
    least: Worth,
}

impl<'a> Proof<'a> {
    /// The most cells that a proof's boards may have, apart from holes.
    pub const MOST_TILES: usize = MOST_PLACES;
    /// A length of scratch memory that suits any proof: 512 MiB, of which a small one touches
    /// little. With less, classes are split into more pieces, and take longer.
    pub const SCRATCH_LEN: usize = 1 << 26;

    /// A proof for boards of `shape` that are worth at least `least` points. `None` if the shape
    /// has [too many cells](Self::MOST_TILES), or `storage` has no place for a word.
    pub fn new<'w>(
        alphabet: &Alphabet,
        words: impl IntoIterator<Item = Word<'w>, IntoIter: Clone>,
        rules: Rules,
        shape: Shape,
        least: u32,
        storage: &'a mut [Spelling],
    ) -> Option<Self> {
        let words = words
            .into_iter()
            .filter(|word| rules.points(word.len()) > 0);
        let (layout, qu) = (Layout::of(shape)?, alphabet.qu());
        let groups = Groups::of(alphabet.letters(), words.clone());
        let mut len = 0;
        for spelling in words.filter_map(|word| Spelling::of(word, qu, &groups, layout.places())) {
            *storage.get_mut(len)? = spelling;
            len += 1;
        }
        storage[..len].sort_unstable();
        // Rounding each word up can only raise a bound.
        let unit = least.div_ceil(Worth::MAX as u32).max(1);
        let scaled = |points: u32| points.div_ceil(unit).try_into().unwrap_or(Worth::MAX);
        Some(Self {
            words: &storage[..len],
            groups,
            qu,
            layout,
            by_letters: core::array::from_fn(|letters| scaled(rules.points(letters))),
            least: scaled(least),
        })
    }

    /// The shape of its boards.
    pub fn shape(&self) -> Shape {
        self.layout.shape
    }

    /// Every class, always in the same order.
    pub fn classes(&self) -> impl Iterator<Item = Class> {
        Class::all(&self.layout, self.groups.count())
    }

    /// A number that tends to rise with the time that `class` takes.
    pub fn difficulty(&self, class: Class) -> usize {
        class.variety(&self.layout)
    }

    /// Gives `visit` the boards of `class` that may be worth enough, for it to score, until it
    /// breaks off. Of a board's rotations and mirror images it gives one.
    pub fn search(
        &self,
        class: Class,
        scratch: &mut [u64],
        visit: &mut dyn FnMut(&Board) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let visit = &mut |codes| visit(&self.board(class, codes));
        match self.walk(class, 0, 0, scratch, &mut { Tour::WHOLE }, visit) {
            Ok(()) => ControlFlow::Continue(()),
            Err(_) => ControlFlow::Break(()),
        }
    }

    /// Searches a random part of `class`, for a few seconds at most by the `clock`. Gives a guess
    /// at the seconds for all of it, which is right only on average.
    pub fn sample(
        &self,
        class: Class,
        scratch: &mut [u64],
        random: &mut Random,
        clock: &dyn Fn() -> f64,
        visit: &mut dyn FnMut(&Board),
    ) -> f64 {
        let mut tour = Tour::sampling(random, clock);
        let _ = self.walk(class, 0, 0, scratch, &mut tour, &mut |codes| {
            visit(&self.board(class, codes));
            ControlFlow::Continue(())
        });
        tour.whole_time()
    }

    /// Searches from the board `next` on, and in halves if the memory is too small for the whole.
    /// A half has about three fifths of the keys, which saves trying many that would not fit.
    fn walk(
        &self,
        class: Class,
        next: Key,
        mut likely_keys: usize,
        scratch: &mut [u64],
        tour: &mut Tour<'_>,
        visit: &mut Visit<'_>,
    ) -> Result<(), Halt> {
        let mut search = Search::new(class, &self.layout, &self.groups, self.least, next);
        let (room, memory) = scratch.split_at_mut(scratch.len() / KEYS_SHARE);
        let keys = match likely_keys > room.len() {
            true => None,
            false => keys_of(class, &self.layout, self.words, room)
                .map_err(|len| likely_keys = len)
                .ok(),
        };
        if let Some(keys) = keys {
            // A tree grows as it is searched. A new one has room again.
            loop {
                let before = search.next;
                let tree = Tree::new(keys, self.worths(class), self.layout.places(), memory);
                match tree
                    .map_err(Halt::from)
                    .and_then(|tree| search.run(tree, tour, visit))
                {
                    Err(Halt::Crowded) if search.next == before => break,
                    Err(Halt::Crowded) => {}
                    outcome => return outcome,
                }
            }
        }
        let Some(halves) = class.halves(&self.layout, &self.groups) else {
            return search.only_board(visit);
        };
        tour.take(&halves, true, |tour, half| {
            self.walk(half, search.next, likely_keys / 5 * 3, scratch, tour, visit)
        })
    }

    fn worths(&self, class: Class) -> Worths {
        let qu_at = |place| {
            let group = code_at(class.groups, place);
            let mut codes = self.groups.codes(group).map(|(code, _)| code);
            let is_qu = |&code: &_| self.tile(group, code).letters().len() > 1;
            put(codes.find(is_qu).unwrap_or(0), place)
        };
        Worths {
            by_letters: self.by_letters,
            qu: (0..self.layout.places()).map(qu_at).sum(),
        }
    }

    fn board(&self, class: Class, codes: Key) -> Board {
        let tile_at = |place| self.tile(code_at(class.groups, place), code_at(codes, place));
        self.layout.board(self.qu, tile_at)
    }

    fn tile(&self, group: usize, code: usize) -> Tile {
        Tile::plain(self.groups.letter(group, code), self.qu)
    }
}
