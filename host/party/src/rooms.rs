//! The open connections, and how many of each kind there may be.
//!
//! A full room turns out its oldest, which is most likely dead or idle. Refusing the newest would
//! let a few idle connections lock everybody out.

use std::{
    cell::{Cell, RefCell},
    cmp::Reverse,
    net::IpAddr,
    rc::{Rc, Weak},
};

use tokio::sync::Notify;
use wordhoard_core::play::Token;

/// Who is at the other end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Room {
    /// Anybody, until they have given a key and said hello.
    Porch,
    Screen,
    /// A phone that has no seat.
    Lobby,
    Seat(Token),
}

impl Room {
    fn capacity(self) -> usize {
        match self {
            Self::Porch => 128,
            Self::Lobby => 96,
            Self::Screen | Self::Seat(_) => 4,
        }
    }
}

/// One connection. It is forgotten when it is dropped.
pub(crate) struct Visitor {
    pub(crate) from: IpAddr,
    room: Cell<Option<Room>>,
    /// Told when its page may look different.
    pub(crate) news: Notify,
    pub(crate) turned_out: Notify,
}

impl Visitor {
    pub(crate) fn room(&self) -> Option<Room> {
        self.room.get()
    }
}

/// The oldest first.
#[derive(Default)]
pub(crate) struct Rooms(RefCell<Vec<Weak<Visitor>>>);

impl Rooms {
    pub(crate) fn admit(&self, from: IpAddr) -> Rc<Visitor> {
        let visitor = Rc::new(Visitor {
            from,
            room: Cell::new(None),
            news: Notify::new(),
            turned_out: Notify::new(),
        });
        self.0.borrow_mut().retain(|known| known.strong_count() > 0);
        self.0.borrow_mut().push(Rc::downgrade(&visitor));
        self.enter(&visitor, Room::Porch);
        visitor
    }

    pub(crate) fn enter(&self, visitor: &Visitor, room: Room) {
        if visitor.room() == Some(room) {
            return;
        }
        let inside = self.inside(|other| other == room);
        if inside.len() >= room.capacity() {
            // One machine that crowds a room turns out only its own.
            let crowd = |one: &&Rc<Visitor>| inside.iter().filter(|it| it.from == one.from).count();
            if let Some(oldest) = inside.iter().min_by_key(|one| Reverse(crowd(one))) {
                oldest.room.set(None);
                oldest.turned_out.notify_one();
            }
        }
        visitor.room.set(Some(room));
    }

    pub(crate) fn inside(&self, is_wanted: impl Fn(Room) -> bool) -> Vec<Rc<Visitor>> {
        let visitors = self.0.borrow();
        let open = visitors.iter().filter_map(Weak::upgrade);
        open.filter(|visitor| visitor.room().is_some_and(&is_wanted))
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crowd_turns_out_its_own_oldest() {
        let rooms = Rooms::default();
        let [pupil, idler] = [[10, 0, 0, 2], [10, 0, 0, 3]].map(IpAddr::from);
        let (first, seated) = (rooms.admit(pupil), rooms.admit(idler));
        rooms.enter(&seated, Room::Seat(Token(1)));
        let crowd = Vec::from_iter((0..200).map(|_| rooms.admit(idler)));
        assert_eq!(first.room(), Some(Room::Porch));
        assert_eq!(seated.room(), Some(Room::Seat(Token(1))));
        assert_eq!(crowd.iter().position(|it| it.room().is_some()), Some(73));
        drop(crowd);
        assert_eq!(rooms.inside(|_| true).len(), 2);
    }
}
