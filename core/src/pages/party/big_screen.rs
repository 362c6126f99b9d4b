//! What the whole room sees, and the host's controls.

use super::common::{best_missed, interlude};
use crate::{
    action::{Action, Button},
    boggle::Verdict,
    commands::StartError,
    messages::Message,
    pages::{
        keys::Keys,
        node::{Choice, Ink, Item, ListKind, Node, Nodes, offer},
        reading::{announce, words},
        scoreboard, settings,
    },
    play::{Party, Stage},
    text::{joined, phrase},
    word::WordBuf,
};

/// What must be answered before anything else.
#[derive(Clone, Copy, Debug)]
enum Question {
    End,
    /// The guest with this number.
    Remove(usize),
}

#[derive(Clone, Copy, Debug)]
enum Trouble {
    Nobody,
    NotDealt(StartError),
}

/// The page for a television. Only it starts and ends rounds, changes settings and removes guests.
/// It shows no word until the round is judged, and never a coarse one.
#[derive(Debug)]
pub struct BigScreenPage<'a> {
    address: &'a str,
    /// Whether the results have made way for the code, the guests and the settings.
    shows_settings: bool,
    question: Option<Question>,
    trouble: Option<Trouble>,
}

impl<'a> BigScreenPage<'a> {
    /// The page of a party that phones join at `address`.
    pub fn new(address: &'a str) -> Self {
        Self {
            address,
            shows_settings: false,
            question: None,
            trouble: None,
        }
    }

    /// Takes an action. One that the page does not offer does nothing.
    pub fn act(&mut self, party: &mut Party<'_>, action: Action) {
        let mut keys = Keys::new(action);
        self.describe(party, &mut |node| keys.read(node));
        let (question, action) = match (self.question, keys.meaning, action) {
            (question, Some(meant), _) => (question, meant),
            (None, None, Action::Pick(_)) => (None, action),
            _ => return,
        };
        (self.question, self.trouble) = (None, None);
        match (question, action) {
            (Some(Question::End), Action::Button(Button::End)) => party.end(),
            (Some(Question::Remove(number)), Action::Button(Button::Remove)) => {
                party.remove(number)
            }
            (Some(_), _) => {}
            (_, Action::Pick(number)) => self.question = Some(Question::Remove(number)),
            (_, Action::Button(Button::End)) => self.question = Some(Question::End),
            (_, Action::Button(Button::Settings | Button::Back)) => self.shows_settings ^= true,
            (_, Action::Button(Button::Start)) if party.guests().is_empty() => {
                self.trouble = Some(Trouble::Nobody)
            }
            (_, Action::Button(Button::Start)) => {
                self.shows_settings = false;
                self.trouble = party.start().err().map(Trouble::NotDealt);
            }
            (_, Action::Choose(row, option)) => {
                match settings::changes_at(settings::of_a_party(party), row, option) {
                    Some(changes) => party.change(changes),
                    None => party.keeps_shared = option == 1,
                }
            }
            _ => {}
        }
    }

    /// Gives `nodes` all that is on the page.
    pub fn describe(&mut self, party: &Party<'_>, nodes: &mut Nodes<'_>) {
        let guest = |number| party.guests().iter().find(|guest| guest.number() == number);
        let dialog = match self.question {
            Some(Question::End) if party.stage() == Stage::Playing => {
                Some(Node::Dialog(Message::AskEnd, [Button::End, Button::Resume]))
            }
            Some(Question::Remove(number)) => guest(number).map(|guest| {
                Node::Dialog(
                    Message::AskRemove(guest.name()),
                    [Button::Remove, Button::Cancel],
                )
            }),
            _ => None,
        };
        self.question.take_if(|_| dialog.is_none());
        self.trouble
            .take_if(|it| matches!(it, Trouble::Nobody) && !party.guests().is_empty());
        if interlude(party, nodes) {
            return;
        }
        let is_gathering = party.stage() == Stage::Gathering || self.shows_settings;
        // Nobody need type the scheme.
        let address = self.address.trim_start_matches("http://");
        nodes(match is_gathering {
            true => Node::Title(Message::Party, Message::Nothing),
            false => Node::Title(
                Message::RoundNumber(party.rounds()),
                Message::JoinAt(&address),
            ),
        });
        let has_dialog = dialog.map(&mut *nodes).is_some();
        let buttons: &[Button] = match (is_gathering, party.stage()) {
            (true, stage) => {
                self.gathering(party, nodes);
                &[Button::Back, Button::Start][usize::from(stage == Stage::Gathering)..]
            }
            (_, Stage::Judged) => {
                results(party, nodes);
                &[Button::Settings, Button::Start]
            }
            _ => {
                scoreboard::board(&party.game, (0, u128::MAX), (&[], Ink::Lit), nodes);
                nodes(Node::Aside);
                (party.boggle().into_iter()).for_each(|it| nodes(scoreboard::clock(it, None)));
                guests(party, nodes);
                &[Button::End]
            }
        };
        if !has_dialog {
            offer(buttons, nodes);
        }
    }

    fn gathering(&self, party: &Party<'_>, nodes: &mut Nodes<'_>) {
        nodes(Node::Qr(self.address));
        nodes(Node::Code(Message::Text(&self.address)));
        nodes(Node::Paragraph(Ink::Plain, Message::HowToJoin));
        nodes(Node::Aside);
        let offered = || settings::of_a_party(party);
        settings::choices(offered(), party.preferences(), None, nodes);
        let (ways, way) = (
            [false, true].map(Message::Shared),
            usize::from(party.keeps_shared),
        );
        nodes(Node::Choice(Choice::new(
            offered().count(),
            Message::SharedSetting,
            &ways,
            way,
        )));
        nodes(Node::Heading(Message::Guests(party.guests().len() as u32)));
        match &self.trouble {
            Some(Trouble::Nobody) => nodes(Node::Notice(Ink::Bad, Message::NobodyYet)),
            Some(Trouble::NotDealt(error)) => nodes(Node::Notice(Ink::Bad, Message::Sorry(error))),
            None => {}
        }
        guests(party, nodes);
    }
}

/// Each to be pressed, for removing. During a round each has a count of their words.
fn guests(party: &Party<'_>, nodes: &mut Nodes<'_>) {
    nodes(Node::list(
        ListKind::Shortcuts,
        party.guests().len(),
        &|items| {
            for (place, guest) in party.guests().iter().enumerate() {
                let sheet = guest
                    .sheet
                    .as_ref()
                    .filter(|_| party.stage() == Stage::Playing);
                let count = sheet.map_or(Message::Nothing, |it| Message::Number(it.score().words));
                let (ink, mark) = match guest.is_present {
                    true => (Ink::Strong, ""),
                    false => (Ink::Faint, "zzz"),
                };
                let item = Item::new(ink, Message::Text(guest.name())).noted(count, mark);
                items(place, item.doing(Action::Pick(guest.number())));
            }
        },
    ));
}

fn results(party: &Party<'_>, nodes: &mut Nodes<'_>) {
    let alphabet = party.kit().alphabet;
    let is_shown = |word: &WordBuf| party.may_show(word.as_word());
    best_missed(party, 0, nodes);
    let cancelled = || (party.cancelled().filter(is_shown)).map(|word| phrase(alphabet.text(word)));
    words(Message::Cancelled, cancelled, nodes);

    nodes(Node::Aside);
    let most = party.guests().iter().map(|guest| guest.points).max();
    let leaders = || {
        party
            .guests()
            .iter()
            .filter(|guest| Some(guest.points) == most)
    };
    match most {
        None | Some(0) => nodes(Node::Notice(Ink::Lit, Message::NobodyScored)),
        _ => announce(Ink::LitGood, || leaders().map(|guest| guest.name()), nodes),
    }
    for guest in party.standings() {
        let scored = || {
            party
                .verdicts(guest)
                .filter(|&(_, verdict)| verdict != Verdict::Shared)
        };
        let own = joined(" ", || {
            (scored().map(|(word, _)| word).filter(is_shown)).map(|word| alphabet.text(word))
        });
        let gain = format_args!("+{}", guest.points);
        let figure = |ink, figure| Item::new(ink, Message::Nothing).noted(figure, "");
        nodes(Node::Row(&[
            figure(Ink::Faint, Message::Number(party.place_of(guest))),
            Item::new(Ink::Strong, Message::Text(guest.name())),
            figure(Ink::Good, Message::Text(&gain)),
            figure(Ink::Strong, Message::Points(guest.total())),
            figure(Ink::Plain, Message::Text(&own)),
        ]));
    }
}
