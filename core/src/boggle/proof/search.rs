//! Branches on each place in turn, and drops a branch whose bound is too low.

use core::{cmp::Ordering, ops::ControlFlow};

use heapless::Vec;

use super::{
    bound::Worth,
    class::Class,
    groups::Groups,
    key::{CODES, Code, Key, MOST_PLACES, code_at, from, gather, put},
    layout::Layout,
    tour::Tour,
    tree::{Crowded, Node, Tree},
};
use crate::boggle::cells::members;

/// A sample follows one branch until so few places are left. Branches share much of their work, so
/// a narrower one would overstate it.
const SAMPLED_PLACES: usize = 13;

/// Why a search did not get to its end.
pub(super) enum Halt {
    Crowded,
    /// The visitor has had enough.
    Stopped,
}

impl From<Crowded> for Halt {
    fn from(_: Crowded) -> Self {
        Self::Crowded
    }
}

/// Takes the code at each place.
pub(super) type Visit<'v> = dyn FnMut(Key) -> ControlFlow<()> + 'v;

/// A search of one class, in the order of its boards' keys.
pub(super) struct Search<'a> {
    layout: &'a Layout,
    codes: [Vec<Code, CODES>; MOST_PLACES],
    /// A bit for each mirror that maps the class onto itself.
    mirrors: u8,
    least: Worth,
    /// The boards before this one are done, so another tree can take up where one ran out of room.
    pub(super) next: Key,
}

impl<'a> Search<'a> {
    pub(super) fn new(
        class: Class,
        layout: &'a Layout,
        groups: &Groups,
        least: Worth,
        next: Key,
    ) -> Self {
        let mut codes = [const { Vec::new() }; _];
        for (place, codes) in codes[..layout.places()].iter_mut().enumerate() {
            codes.extend(class.codes(place, groups).map(|(code, _)| code));
        }
        let is_kept =
            |&mirror: &usize| gather(class.groups, &layout.mirrors[mirror]) == class.groups;
        let mirrors = (0..layout.mirrors.len())
            .filter(is_kept)
            .map(|mirror| 1 << mirror)
            .sum();
        Self {
            layout,
            codes,
            mirrors,
            least,
            next,
        }
    }

    pub(super) fn run(
        &mut self,
        (mut tree, root): (Tree<'_>, Node),
        tour: &mut Tour<'_>,
        visit: &mut Visit<'_>,
    ) -> Result<(), Halt> {
        let start = Branch {
            node: root,
            place: 0,
            chosen: 0,
            mirrors: self.mirrors,
        };
        self.go_on(start, &mut tree, tour, visit)
    }

    /// Visits the one board of a class that has no other, unless it is done or a mirror image.
    pub(super) fn only_board(&self, visit: &mut Visit<'_>) -> Result<(), Halt> {
        let board = (0..)
            .zip(self.codes.iter().flatten())
            .map(|(place, &code)| put(code, place))
            .sum();
        let is_new = board >= self.next
            && self
                .tied(self.mirrors, board, self.layout.places())
                .is_some();
        if is_new { offer(board, visit) } else { Ok(()) }
    }

    fn go_on(
        &mut self,
        Branch {
            node,
            place,
            chosen,
            mirrors,
        }: Branch,
        tree: &mut Tree<'_>,
        tour: &mut Tour<'_>,
        visit: &mut Visit<'_>,
    ) -> Result<(), Halt> {
        let (rest, row) = (tree.bound(node, place + 1), tree.row(node, place));
        let mut worthy = Vec::<_, CODES>::new();
        for &code in &self.codes[place] {
            let (chosen, most) = (chosen | put(code, place), rest.saturating_add(row[code]));
            if most >= self.least
                && chosen | from(place + 1, Key::MAX) >= self.next
                && let Some(mirrors) = self.tied(mirrors, chosen, place + 1)
            {
                let lead = (most - self.least) as u64 + 1;
                worthy.extend([((code, mirrors), lead.pow(2))]);
            }
        }
        let later = self.layout.places() - place - 1;
        tour.take(&worthy, later >= SAMPLED_PLACES, |tour, (code, mirrors)| {
            let chosen = chosen | put(code, place);
            self.next = self.next.max(chosen);
            if later == 0 {
                return offer(chosen, visit);
            }
            let (node, place) = (tree.choose(node, place, code)?, place + 1);
            self.go_on(
                Branch {
                    node,
                    place,
                    chosen,
                    mirrors,
                },
                tree,
                tour,
                visit,
            )
        })
    }

    /// Those of `mirrors` that may yet leave the board as it is, with so many places `settled`.
    /// `None` if one gives an earlier board, which stands for this one.
    fn tied(&self, mirrors: u8, chosen: Key, settled: usize) -> Option<u8> {
        members(mirrors.into()).try_fold(0, |tied, mirror| {
            let origins = self.layout.mirrors[usize::from(mirror)][..settled].iter();
            let origins = origins
                .map(|&origin| usize::from(origin))
                .take_while(|&it| it < settled);
            let own = (0..origins.clone().count()).map(|place| code_at(chosen, place));
            match origins.map(|origin| code_at(chosen, origin)).cmp(own) {
                Ordering::Less => None,
                Ordering::Equal => Some(tied | 1 << mirror),
                Ordering::Greater => Some(tied),
            }
        })
    }
}

/// The boards that have the `chosen` codes before `place`.
struct Branch {
    node: Node,
    place: usize,
    chosen: Key,
    mirrors: u8,
}

fn offer(board: Key, visit: &mut Visit<'_>) -> Result<(), Halt> {
    visit(board).continue_value().ok_or(Halt::Stopped)
}
