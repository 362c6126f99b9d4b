//! The party and its pages, which every link shares.

use std::{collections::HashMap, time::Instant};

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use wordhoard_core::{
    alphabet::Language,
    pages::{BigScreenPage, PhonePage},
    play::{Party, Stage, Token},
};
use wordhoard_wire::{Frame, Input};

use crate::rooms::Room;

/// Beyond so many, the phones that have no seat lose what they have typed of a name.
const MOST_PHONES: usize = 4 * Party::MOST_GUESTS;

/// Who a link is for.
#[derive(Clone, Copy)]
pub(crate) struct Caller {
    /// None for the screen.
    pub(crate) token: Option<Token>,
    /// Each tab numbers its own inputs.
    pub(crate) tab: u32,
    pub(crate) language: Language,
    pub(crate) can_type: bool,
}

/// An input, which the script sends again after a break until it hears that it was taken.
#[derive(Deserialize)]
pub(crate) struct Numbered {
    number: u32,
    /// The round that was showing. A word that is late for one must not be played in the next.
    round: u32,
    pub(crate) input: Input,
}

/// What the script needs to know beside a frame.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Status {
    round: u32,
    stage: String,
    is_screen: bool,
    /// The number of the tab's last input.
    taken: u32,
}

/// What everybody's page depends on, cheaply.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Outline {
    stage: Stage,
    guests: usize,
}

pub(crate) struct Hub<'a> {
    pub(crate) party: Party<'a>,
    screen: BigScreenPage<'a>,
    phones: HashMap<Token, PhonePage>,
    /// For each phone and the screen, the tab that spoke last and the number of its input.
    taken: HashMap<Option<Token>, (u32, u32)>,
    started: Instant,
}

impl<'a> Hub<'a> {
    pub(crate) fn new(party: Party<'a>, join_address: &'a str) -> Self {
        Self {
            party,
            screen: BigScreenPage::new(join_address),
            phones: HashMap::new(),
            taken: HashMap::new(),
            started: Instant::now(),
        }
    }

    /// It wraps, as the core allows.
    pub(crate) fn now(&self) -> u32 {
        self.started.elapsed().as_millis() as u32
    }

    pub(crate) fn outline(&self) -> Outline {
        Outline {
            stage: self.party.stage(),
            guests: self.party.guests().len(),
        }
    }

    pub(crate) fn room_of(&self, caller: Caller) -> Room {
        match caller.token {
            None => Room::Screen,
            Some(token) if self.party.guest(token).is_some() => Room::Seat(token),
            Some(_) => Room::Lobby,
        }
    }

    /// Acts on an input to the page that `shown` is of, unless it has been taken before.
    pub(crate) fn take(&mut self, caller: Caller, mut numbered: Numbered, shown: &Frame) {
        if numbered.number <= self.last_taken(caller) {
            return;
        }
        self.taken
            .insert(caller.token, (caller.tab, numbered.number));
        if numbered.round != self.party.rounds() {
            return;
        }
        if let Input::Fill(name) = &mut numbered.input {
            *name = name.nfc().collect();
        }
        let now = self.now();
        for action in numbered.input.actions(shown) {
            match caller.token {
                Some(token) => page_of(&mut self.phones, token).act(&mut self.party, action, now),
                None => self.screen.act(&mut self.party, action),
            }
        }
    }

    /// The caller's page, and the milliseconds for which it will stay so by itself.
    pub(crate) fn describe(&mut self, caller: Caller) -> (Frame, Option<u32>) {
        let (now, party) = (self.now(), &self.party);
        let Some(token) = caller.token else {
            let mut frame = Frame::new(0, caller.language, party.kit());
            self.screen.describe(party, &mut |node| frame.add(node));
            return (frame, None);
        };
        if self.phones.len() > MOST_PHONES {
            self.phones.retain(|&token, _| party.guest(token).is_some());
            (self.taken).retain(|token, _| token.is_none_or(|token| party.guest(token).is_some()));
        }
        let page = page_of(&mut self.phones, token);
        page.can_type = caller.can_type;
        let mut frame = Frame::new(page.answers(), caller.language, party.kit());
        page.describe(party, now, &mut |node| frame.add(node));
        (frame, page.next_change_in(now))
    }

    pub(crate) fn status(&self, caller: Caller) -> Status {
        Status {
            round: self.party.rounds(),
            stage: format!("{:?}", self.party.stage()),
            is_screen: caller.token.is_none(),
            taken: self.last_taken(caller),
        }
    }

    fn last_taken(&self, caller: Caller) -> u32 {
        let last = self
            .taken
            .get(&caller.token)
            .filter(|&&(tab, _)| tab == caller.tab);
        last.map_or(0, |&(_, number)| number)
    }
}

fn page_of(phones: &mut HashMap<Token, PhonePage>, token: Token) -> &mut PhonePage {
    phones.entry(token).or_insert_with(|| PhonePage::new(token))
}
