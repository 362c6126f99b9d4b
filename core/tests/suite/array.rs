//! The growable array against `Vec`, and the pool beneath it.

use proptest::{collection::vec, prelude::*};
use wordhoard_core::{
    array::{Array, ArrayError},
    pool::{Pool, PoolExhausted},
};

use crate::common::{seeded, with_pool};

#[derive(Clone, Debug)]
enum Operation {
    Push(u32),
    Insert(usize, u32),
    Remove(usize),
    Replace(usize, u32),
    RetainMultiplesOf(u32),
    SetCapacity(usize),
    BecomeClone,
}

fn operation() -> impl Strategy<Value = Operation> {
    prop_oneof![
        12 => (0..50_u32).prop_map(Operation::Push),
        4 => (0..20_usize, 0..50_u32).prop_map(|(index, item)| Operation::Insert(index, item)),
        8 => (0..10_usize).prop_map(Operation::Remove),
        2 => (0..20_usize, 0..50_u32).prop_map(|(index, item)| Operation::Replace(index, item)),
        1 => (1..9_u32).prop_map(Operation::RetainMultiplesOf),
        1 => (0..150_usize).prop_map(Operation::SetCapacity),
        1 => Just(Operation::BecomeClone),
    ]
}

#[derive(Clone)]
struct Model {
    items: Vec<u32>,
    capacity: usize,
}

impl Model {
    fn apply(&mut self, operation: &Operation) -> Result<Option<u32>, ArrayError> {
        let len = self.items.len();
        let mut taken = None;
        match *operation {
            Operation::Push(item) => self.items.push(item),
            Operation::Insert(index, item) if index <= len => self.items.insert(index, item),
            Operation::Remove(index) if index < len => {
                taken = Some(self.items.remove(index));
                self.halve();
            }
            Operation::Replace(index, item) if index < len => {
                taken = Some(std::mem::replace(&mut self.items[index], item));
            }
            Operation::Insert(index, _)
            | Operation::Remove(index)
            | Operation::Replace(index, _) => {
                return Err(ArrayError::BadIndex { index, len });
            }
            Operation::RetainMultiplesOf(step) => {
                self.items.retain(|item| item % step == 0);
                while self.items.len() < len && self.halve() {}
            }
            Operation::SetCapacity(capacity) if capacity < len.max(2) => {
                return Err(ArrayError::CapacityTooSmall {
                    capacity,
                    least: len.max(2),
                });
            }
            Operation::SetCapacity(capacity) => self.capacity = capacity,
            Operation::BecomeClone => {}
        }
        if self.items.len() > self.capacity {
            self.capacity *= 2;
        }
        Ok(taken)
    }

    fn halve(&mut self) -> bool {
        let before = self.capacity;
        if 4 * self.items.len() < self.capacity {
            self.capacity = (self.capacity / 2).max(2);
        }
        self.capacity < before
    }
}

fn apply(array: &mut Array<'_, u32>, operation: &Operation) -> Result<Option<u32>, ArrayError> {
    match *operation {
        Operation::Push(item) => array.push(item)?,
        Operation::Insert(index, item) => array.insert(index, item)?,
        Operation::Remove(index) => return array.remove(index).map(Some),
        Operation::Replace(index, item) => return array.replace(index, item).map(Some),
        Operation::RetainMultiplesOf(step) => array.retain(|item| item % step == 0),
        Operation::SetCapacity(capacity) => array.set_capacity(capacity)?,
        Operation::BecomeClone => *array = array.try_clone()?,
    }
    Ok(None)
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn arrays_sharing_a_pool_behave_as_vecs(slots in 6..400_usize, steps in vec((0..3_usize, operation()), 0..400)) {
        with_pool(slots, |pool| {
            let mut arrays = [(); 3].map(|()| Array::new(pool).unwrap());
            let mut models = [(); 3].map(|()| Model { items: Vec::new(), capacity: 2 });
            for (which, operation) in &steps {
                let mut next = models[*which].clone();
                let expected = next.apply(operation);
                match apply(&mut arrays[*which], operation) {
                    Err(ArrayError::PoolExhausted) => {
                        assert!(next.capacity > models[*which].capacity || matches!(operation, Operation::BecomeClone));
                    }
                    outcome => {
                        assert_eq!(outcome, expected);
                        models[*which] = next;
                    }
                }
                for (array, model) in arrays.iter().zip(&models) {
                    assert_eq!(array.iter().collect::<Vec<_>>(), model.items);
                    assert_eq!((array.len(), array.capacity()), (model.items.len(), model.capacity));
                    assert_eq!(array.get(3).ok(), model.items.get(3).copied());
                    assert_eq!(array.find(7), model.items.iter().position(|&item| item == 7));
                }
                let lent: usize = models.iter().map(|model| model.capacity.next_power_of_two()).sum();
                assert_eq!(pool.available(), pool.capacity() - lent);
            }
        });
    }
}

#[test]
fn a_lone_array_fills_its_pool() {
    with_pool(1024, |pool| {
        let mut array = Array::new(pool).unwrap();
        (0..1024).for_each(|item| array.push(item).unwrap());
        assert_eq!(array.push(0), Err(PoolExhausted));
        assert!(array.iter().eq(0..1024));
    });
}

#[test]
fn one_arrays_shrinking_lets_another_grow() {
    with_pool(96, |pool| {
        let mut hoarder = Array::with_capacity(pool, 64).unwrap();
        let mut other = Array::with_capacity(pool, 16).unwrap();
        let _rest = Array::with_capacity(pool, 16).unwrap();
        (0..64).for_each(|item| hoarder.push(item).unwrap());
        (0..16).for_each(|item| other.push(item).unwrap());
        assert_eq!(other.push(16), Err(PoolExhausted));

        hoarder.retain(|item| item < 15);
        assert_eq!(other.push(16), Ok(()));
        assert!(hoarder.iter().eq(0..15) && other.iter().eq(0..17));
    });
}

#[test]
fn absurd_capacities_and_short_ledgers_are_no_panic() {
    let (mut slots, mut ledger) = ([0_u8; 1000], [0]);
    let pool = Pool::new(&mut slots, &mut ledger);
    assert_eq!(pool.capacity(), 64);
    for capacity in [65, usize::MAX / 2, usize::MAX] {
        assert_eq!(
            Array::with_capacity(&pool, capacity).err(),
            Some(ArrayError::PoolExhausted)
        );
        assert_eq!(
            Array::new(&pool).unwrap().set_capacity(capacity),
            Err(ArrayError::PoolExhausted)
        );
    }
}
