//! The page after a round of Boggle: who won, and every word.

use core::fmt::{self, Display};

use super::{
    draft::Cells,
    errand::Abilities,
    node::{Ink, Item, Items, ListKind, Node, Nodes, offer},
    reading::explain,
    scoreboard,
};
use crate::{
    action::{Action, Button},
    commands::Verb,
    messages::Message,
    play::{BoggleMatch, Challenge, Listing, Winner, Wordhoard},
    text::{Phrase, phrase},
    word::{MAX_LETTERS, WordBuf},
};

/// The English one has the words of every language.
const DICTIONARY: &str = "wiktionary.org/wiki/";

/// The words run from the longest to the shortest.
pub(super) struct ResultsPage {
    turns: u8,
    /// For each length, the place in the list of the first word that has it.
    starts: [u32; MAX_LETTERS + 1],
    longest: usize,
    /// As it was last looked up.
    chosen: Option<Chosen>,
    /// Whether the caption has the whole page.
    pub(super) is_sharing: bool,
}

struct Chosen {
    place: usize,
    word: WordBuf,
    path: Cells,
    /// Whether the player found it, and the rival.
    finders: (bool, bool),
}

impl ResultsPage {
    /// With the place of the player's best word.
    pub(super) fn new(boggle: &BoggleMatch<'_>, turns: u8) -> (Self, usize) {
        let (mut starts, mut longest) = ([0; MAX_LETTERS + 1], 0);
        // The length of that word, and how many of that length come before it.
        let mut best = None;
        // The board was solved once to start the round, so it can be again.
        let _ = boggle.review(&mut |listing| {
            let letters = listing.word.len();
            if listing.is_players && best.is_none_or(|(most, _)| letters > most) {
                best = Some((letters, starts[letters - 1] - starts[letters]));
            }
            starts[..letters].iter_mut().for_each(|start| *start += 1);
            longest = letters.max(longest);
        });
        let page = Self {
            turns,
            starts,
            longest,
            chosen: None,
            is_sharing: false,
        };
        let place = best.map_or(0, |(letters, before)| starts[letters] + before);
        (page, place as usize)
    }

    /// Whether `action` leads to the page of the caption, or back.
    pub(super) fn is_turned_by(&self, action: Action) -> bool {
        matches!(action, Action::Button(Button::Share | Button::Back))
            || self.is_sharing && matches!(action, Action::Enter | Action::Type('s'))
    }

    pub(super) fn describe(
        &mut self,
        game: &Wordhoard<'_>,
        place: usize,
        code: Option<&Challenge>,
        abilities: Abilities,
        nodes: &mut Nodes<'_>,
    ) {
        let (Some(boggle), daily) = (game.boggle(), game.daily()) else {
            return;
        };
        if self.chosen.as_ref().map(|chosen| chosen.place) != Some(place) {
            self.chosen = self.look_up(boggle, place);
        }
        scoreboard::title(game, boggle, nodes);
        if !self.is_sharing {
            let path = self.chosen.as_ref().map_or(&[][..], |chosen| &chosen.path);
            scoreboard::board(game, (self.turns, u128::MAX), (path, Ink::Lit), nodes);
        }
        (self.chosen.iter()).for_each(|chosen| chosen.describe(game, boggle, abilities, nodes));
        match (daily, code) {
            (Some(progress), _) => nodes(Node::Code(Message::ShareLine(progress))),
            (_, Some(code)) if abilities.has_files => {
                nodes(Node::Link(Message::ChallengeLink, &link_to(code)))
            }
            _ => {}
        }
        if let Some(code) = code.filter(|_| self.is_sharing || !abilities.has_files) {
            nodes(Node::Code(Message::ChallengeCode(code)));
        }
        if daily.is_none() && !abilities.has_files {
            nodes(Node::Code(Message::Replay(&game.replay_line(boggle))));
        }
        if self.is_sharing {
            return offer(&[Button::Copy, Button::Back], nodes);
        }

        nodes(Node::Aside);
        nodes(match (boggle.winner(), daily) {
            (Some(Winner::Player), Some(_)) => Node::Notice(Ink::LitGood, Message::BoardCleared),
            (_, Some(_)) => Node::Notice(Ink::Lit, Message::YouGaveUp),
            (Some(Winner::Player), _) => Node::Notice(Ink::LitGood, Message::YouWin),
            (Some(Winner::Nobody), _) => Node::Notice(Ink::Lit, Message::Draw),
            _ if boggle.challenger().is_some() => Node::Notice(Ink::LitBad, Message::TheyWin),
            _ => Node::Notice(Ink::LitBad, Message::RivalWon),
        });
        scoreboard::scores(boggle, daily, nodes);
        let (kind, len) = (ListKind::Findings(self.longest), self.starts[0] as usize);
        nodes(Node::menu(kind, len, Some(place), &|items| {
            self.list(boggle, items)
        }));
        // There is only one board a day.
        let first = daily.map_or(Button::Again, |_| Button::Copy);
        offer(&[first, Button::Share, Button::Home, Button::Quit], nodes);
    }

    /// Visits each word with its place in the list.
    fn review(&self, boggle: &BoggleMatch<'_>, visit: &mut dyn FnMut(usize, Listing<'_>)) {
        let mut places = self.starts;
        let _ = boggle.review(&mut |listing| {
            visit(places[listing.word.len()] as usize, listing);
            places[listing.word.len()] += 1;
        });
    }

    fn look_up(&self, boggle: &BoggleMatch<'_>, wanted: usize) -> Option<Chosen> {
        let mut chosen = None;
        self.review(boggle, &mut |place, listing| {
            if place == wanted {
                chosen = Some(Chosen {
                    place,
                    word: listing.word.into(),
                    path: listing.path.cells().map(|cell| cell as u8).collect(),
                    finders: (listing.is_players, listing.is_rivals),
                });
            }
        });
        chosen
    }

    fn list(&self, boggle: &BoggleMatch<'_>, items: &mut Items<'_>) {
        self.review(boggle, &mut |place, listing| {
            let finders = (listing.is_players, listing.is_rivals);
            let ink = match finders {
                (true, _) => Ink::Good,
                (_, true) => Ink::Rival,
                _ => Ink::Plain,
            };
            let points = boggle.round().rules().points(listing.word.len());
            let word = boggle.alphabet().text(listing.word);
            let note = Message::Finding(points, finders, listing.is_bonus);
            let item = Item::new(ink, Message::Text(&word)).noted(note, listing.marks());
            items(place, item.doing(Action::Pick(place)));
        });
    }
}

impl Chosen {
    fn describe(
        &self,
        game: &Wordhoard<'_>,
        boggle: &BoggleMatch<'_>,
        abilities: Abilities,
        nodes: &mut Nodes<'_>,
    ) {
        let (alphabet, word) = (boggle.alphabet(), self.word.as_word());
        let capitals = alphabet.show_capitals(word.as_bytes());
        let points = boggle.round().rules().points(word.len());
        let worth = Message::Worth(&capitals, points, self.finders);
        nodes(Node::Paragraph(Ink::Strong, worth));
        explain(game.kit(), word, Ink::Plain, nodes);
        if abilities.can_type || abilities.has_files {
            let site = alphabet.language().unwrap_or_default().code();
            let page = phrase(format_args!("{site}.{DICTIONARY}{}", alphabet.text(word)));
            let address = phrase(format_args!("https://{}", escaped(&page)));
            nodes(Node::Link(Message::Text(&page), &address));
        }
    }
}

/// An address as a terminal takes it: in ASCII.
fn escaped(address: &str) -> impl Display {
    fmt::from_fn(move |f| {
        address.bytes().try_for_each(|byte| match byte.is_ascii() {
            true => write!(f, "{}", char::from(byte)),
            false => write!(f, "%{byte:02X}"),
        })
    })
}

/// The line that plays a challenge, as a link.
pub(super) fn link_to(code: &Challenge) -> Phrase {
    phrase(format_args!("#{}%20{code}", Verb::Challenge.name()))
}
