//! Quicksort and binary search.

use core::cmp::Ordering;

use crate::random::Random;

/// Sorts in expected O(n log n) time and O(log n) stack, whatever the order.
pub(super) fn sort<T: Ord + Copy>(items: &mut [T]) {
    if !items.is_sorted() {
        quicksort(items, &mut Random::new(0));
    }
}

fn quicksort<T: Ord + Copy>(mut items: &mut [T], random: &mut Random) {
    while items.len() > 1 {
        let pivot = items[random.index(items.len())];
        let (mut shorter, mut longer) = partition(items, pivot);
        if shorter.len() > longer.len() {
            (shorter, longer) = (longer, shorter);
        }
        // Only the shorter side recurses, which bounds the depth by log₂ n.
        quicksort(shorter, random);
        items = longer;
    }
}

/// The items below and above `pivot`. Those equal to it end up between, and are done.
fn partition<T: Ord>(items: &mut [T], pivot: T) -> (&mut [T], &mut [T]) {
    let (mut below, mut next, mut above) = (0, 0, items.len());
    while next < above {
        match items[next].cmp(&pivot) {
            Ordering::Less => {
                items.swap(below, next);
                below += 1;
                next += 1;
            }
            Ordering::Equal => next += 1,
            Ordering::Greater => {
                above -= 1;
                items.swap(next, above);
            }
        }
    }
    let (lower, upper) = items.split_at_mut(above);
    (&mut lower[..below], upper)
}

/// The number of leading items that `is_before` accepts, given that it accepts no later one.
pub(crate) fn binary_search<T>(items: &[T], is_before: impl Fn(&T) -> bool) -> usize {
    let (mut low, mut high) = (0, items.len());
    while low < high {
        let middle = low.midpoint(high);
        if is_before(&items[middle]) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    low
}

#[cfg(test)]
mod tests {
    extern crate std;

    use core::cell::Cell;
    use std::{thread, vec::Vec};

    use super::*;

    #[derive(Clone, Copy, PartialEq, Eq)]
    struct Counted<'a>(u32, &'a Cell<u32>);

    impl Ord for Counted<'_> {
        fn cmp(&self, other: &Self) -> Ordering {
            self.1.update(|comparisons| comparisons + 1);
            self.0.cmp(&other.0)
        }
    }

    impl PartialOrd for Counted<'_> {
        fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
            Some(self.cmp(other))
        }
    }

    #[test]
    fn awkward_orders_take_few_comparisons_and_little_stack() {
        const N: u32 = 1 << 16;
        let orders: [fn(u32) -> u32; 5] = [|i| i, |i| N - i, |_| 7, |i| i.min(N - i), |i| i % 2];
        for order in orders {
            let sort = move || {
                let comparisons = Cell::new(0);
                let mut items: Vec<_> = (0..N).map(|i| Counted(order(i), &comparisons)).collect();
                quicksort(&mut items, &mut Random::new(0));
                assert!(comparisons.get() < 2 * N * N.ilog2());
                assert!(items.is_sorted());
            };
            let small_stack = thread::Builder::new().stack_size(32 << 10);
            small_stack.spawn(sort).unwrap().join().unwrap();
        }
    }
}
