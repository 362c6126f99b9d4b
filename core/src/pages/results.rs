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
    messages::Message,
    play::{BoggleMatch, Challenge, Listing, Winner, Wordhoard},
    text::phrase,
    word::{MAX_LETTERS, WordBuf},
};

/// The English one has the words of every language.
const DICTIONARY: &str = "wiktionary.org/wiki/";

/// The player's words come first, and then the rest. Each run from the longest to the shortest.
pub(super) struct ResultsPage {
    turns: u8,
    /// For each [rank](rank_of), the place in the list of the first word that has it.
    starts: [u32; 2 * MAX_LETTERS + 1],
    longest: usize,
    /// As it was last looked up.
    chosen: Option<Chosen>,
    /// Whether the chosen word has the whole page.
    pub(super) is_explaining: bool,
}

struct Chosen {
    place: usize,
    word: WordBuf,
    path: Cells,
    /// Whether the player found it, and the rival.
    finders: (bool, bool),
}

impl ResultsPage {
    pub(super) fn new(boggle: &BoggleMatch<'_>, turns: u8) -> Self {
        let (mut starts, mut longest) = ([0; 2 * MAX_LETTERS + 1], 0);
        // The board was solved once to start the round, so it can be again.
        let _ = boggle.review(&mut |listing| {
            starts[..rank_of(&listing)]
                .iter_mut()
                .for_each(|start| *start += 1);
            longest = listing.word.len().max(longest);
        });
        Self {
            turns,
            starts,
            longest,
            chosen: None,
            is_explaining: false,
        }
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
        if !self.is_explaining {
            let path = self.chosen.as_ref().map_or(&[][..], |chosen| &chosen.path);
            scoreboard::board(game, (self.turns, u128::MAX), (path, Ink::Lit), nodes);
        }
        (self.chosen.iter()).for_each(|chosen| chosen.describe(game, boggle, abilities, nodes));
        if self.is_explaining {
            return nodes(Node::Button(Button::Back));
        } else if let Some(progress) = daily {
            nodes(Node::Code(Message::ShareLine(progress)));
        } else if !abilities.has_files {
            code.into_iter()
                .for_each(|code| nodes(Node::Code(Message::ChallengeCode(code))));
            nodes(Node::Code(Message::Replay(&game.replay_line(boggle))));
        }

        nodes(Node::Aside);
        let is_challenge = boggle.challenger().is_some();
        nodes(match (boggle.winner(), daily) {
            (Some(Winner::Player), Some(_)) => Node::Notice(Ink::LitGood, Message::BoardCleared),
            (_, Some(_)) => Node::Notice(Ink::Lit, Message::YouGaveUp),
            (Some(Winner::Player), _) => Node::Notice(Ink::LitGood, Message::YouWin),
            (Some(Winner::Nobody), _) => Node::Notice(Ink::Lit, Message::DrawWith(is_challenge)),
            _ if is_challenge => Node::Notice(Ink::LitBad, Message::TheyWin),
            _ => Node::Notice(Ink::LitBad, Message::RivalWon),
        });
        scoreboard::scores(boggle, daily, nodes);
        scoreboard::celebrate(boggle, nodes);
        let (kind, len) = (ListKind::Findings(self.longest), self.starts[0] as usize);
        nodes(Node::menu(kind, len, Some(place), &|items| {
            self.list(boggle, items)
        }));
        // There is only one board a day.
        if daily.is_none() {
            nodes(Node::Button(Button::Again));
        }
        // A caption of cells cannot scroll.
        let is_explained =
            |chosen: &Chosen| !game.kit().definition(chosen.word.as_word()).is_empty();
        if !abilities.has_files && self.chosen.as_ref().is_some_and(is_explained) {
            nodes(Node::Button(Button::Meaning));
        }
        offer(&[Button::Share, Button::Home, Button::Quit], nodes);
    }

    /// Visits each word with its place in the list.
    fn review(&self, boggle: &BoggleMatch<'_>, visit: &mut dyn FnMut(usize, Listing<'_>)) {
        let mut places = self.starts;
        let _ = boggle.review(&mut |listing| {
            visit(places[rank_of(&listing)] as usize, listing);
            places[rank_of(&listing)] += 1;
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

/// The higher, the earlier in the list.
fn rank_of(listing: &Listing<'_>) -> usize {
    listing.word.len() + usize::from(listing.is_players) * MAX_LETTERS
}
