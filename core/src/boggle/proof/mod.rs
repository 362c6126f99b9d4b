//! Finds every board that is worth at least some points, by branch and bound.
//!
//! A *rack* is a board's tiles without their places. No board has more than the words that its rack
//! spells, which rules out nearly every rack. Each of the rest is laid out a letter at a time,
//! dropping the words whose letters can no longer meet, until too little is left. A board that
//! survives is scored.

mod layout;
mod placing;
mod rack;
mod rack_trie;
mod racking;
mod spelling;
mod tour;

use core::ops::ControlFlow;

use fearless_simd::Level;

use self::{
    layout::Layout,
    placing::Placing,
    rack::{MOST_TILES, Rack},
    rack_trie::RackTrie,
    racking::Racking,
    tour::Tour,
};
pub use self::{
    rack_trie::RackNode,
    spelling::{Spelling, Spellings},
    tour::Sample,
};
use super::{Board, Shape};
use crate::{dictionary::StorageFull, random::Random};

/// A class fixes this many of a rack's tiles. On 3×3 that makes thousands, so they share out evenly.
const CLASS_TILES: usize = 5;

/// The boards whose commonest letters are the same. No two classes have a board in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Class(Rack);

/// A search that misses no board. Threads can share one, and take a [`Class`] at a time.
///
/// ```
/// use core::ops::ControlFlow;
/// use wordhoard_core::boggle::{Level, Proof, RackNode, Rules, Size, Spelling, Spellings};
/// use wordhoard_core::{alphabet::Alphabet, word::Word};
///
/// let (words, shape) = ([Word::new("tea")?, Word::new("eat")?], Size::new(2, 2)?.into());
/// let mut room = [Spelling::default(); 2];
/// let words = Spellings::new(&Alphabet::ENGLISH, words, Rules::default(), &mut room)?;
/// let mut nodes = vec![RackNode::default(); words.nodes_needed()];
/// let proof = Proof::new(words, shape, 2, &mut nodes, Level::baseline()).expect("it is small");
///
/// let (mut scratch, mut classes, mut boards) = (vec![0; proof.scratch_len()], vec![], vec![]);
/// proof.classes(&mut scratch, &mut |class| classes.push(class))?;
/// for class in classes {
///     let _ = proof.search(class, &mut scratch, &mut |board| {
///         boards.push(proof.shape().canonical(board).to_string());
///         ControlFlow::Continue(())
///     })?;
/// }
/// assert!(boards.contains(&"aetz".into()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Proof<'a> {
    trie: RackTrie<'a>,
    layout: Layout,
    least: u32,
    level: Level,
}

impl<'a> Proof<'a> {
    /// The most cells that a proof's boards may have, apart from holes.
    pub const MOST_TILES: usize = MOST_TILES;

    /// A proof for boards of `shape` that are worth at least `least` points. `None` if the shape
    /// has [too many cells](Self::MOST_TILES), or `nodes` are [too few](Spellings::nodes_needed).
    pub fn new(
        words: Spellings<'a>,
        shape: Shape,
        least: u32,
        nodes: &'a mut [RackNode],
        level: Level,
    ) -> Option<Self> {
        Some(Self {
            layout: Layout::of(shape)?,
            trie: RackTrie::build(words, shape.tiles(), nodes)?,
            least,
            level,
        })
    }

    /// The shape of its boards.
    pub fn shape(&self) -> Shape {
        self.layout.shape
    }

    /// The length of the scratch memory that each thread needs.
    pub fn scratch_len(&self) -> usize {
        Racking::SCRATCH_LEN + Placing::scratch_len(self.trie.words.len())
    }

    /// Gives `visit` each class that may have such a board, always in the same order.
    pub fn classes(
        &self,
        scratch: &mut [u64],
        visit: &mut dyn FnMut(Class),
    ) -> Result<(), StorageFull> {
        let (mut racking, _) = self.split(scratch)?;
        let len = CLASS_TILES.min(self.layout.tiles);
        let _ = racking.each(Rack::EMPTY, len, &mut Tour::whole(), &mut |rack, _, _| {
            visit(Class(rack));
            ControlFlow::Continue(())
        });
        Ok(())
    }

    /// Gives `visit` the boards of `class` that may be worth enough, for it to score, until it
    /// breaks off. Of a board's rotations and mirror images it gives one.
    pub fn search(
        &self,
        class: Class,
        scratch: &mut [u64],
        visit: &mut dyn FnMut(&Board) -> ControlFlow<()>,
    ) -> Result<ControlFlow<()>, StorageFull> {
        self.walk(class.0, &mut Tour::whole(), scratch, visit)
    }

    /// Searches a random part of every class, to tell how much work the whole proof is. A greater
    /// `breadth` takes longer in proportion, and tells it better.
    pub fn sample(
        &self,
        breadth: u32,
        random: Random,
        scratch: &mut [u64],
        visit: &mut dyn FnMut(&Board) -> ControlFlow<()>,
    ) -> Result<Sample, StorageFull> {
        let mut tour = Tour::sampling(breadth, random);
        let _ = self.walk(Rack::EMPTY, &mut tour, scratch, visit)?;
        Ok(tour.sample)
    }

    fn walk(
        &self,
        start: Rack,
        tour: &mut Tour,
        scratch: &mut [u64],
        visit: &mut dyn FnMut(&Board) -> ControlFlow<()>,
    ) -> Result<ControlFlow<()>, StorageFull> {
        let (mut racking, scratch) = self.split(scratch)?;
        let (layout, words) = (&self.layout, &self.trie.words);
        let mut lay_out = |rack: Rack, reached: &[u32], tour: &mut Tour| {
            let spelled = self.trie.words_at(reached);
            let mut placing = Placing::new(rack, spelled, layout, self.level, scratch, tour);
            placing.each(self.least, tour, &mut |kinds| {
                visit(&layout.board(words.qu, |place| words.tile(kinds[place])))
            })
        };
        Ok(racking.each(start, layout.tiles, tour, &mut lay_out))
    }

    fn split<'s>(
        &'s self,
        scratch: &'s mut [u64],
    ) -> Result<(Racking<'s>, &'s mut [u64]), StorageFull> {
        let capacity = scratch.len();
        let scratch = scratch.get_mut(..self.scratch_len());
        let scratch = scratch.ok_or(StorageFull { capacity })?;
        let (own, rest) = scratch.split_at_mut(Racking::SCRATCH_LEN);
        let racking = Racking::new(&self.trie, self.layout.tiles, self.least, own);
        Ok((racking, rest))
    }
}
