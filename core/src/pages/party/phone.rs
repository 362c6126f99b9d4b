//! What one guest sees.

use super::common::{best_missed, interlude};
use crate::{
    action::{Action, Button},
    boggle::{Round, Verdict},
    history::Game,
    messages::Message,
    name::Name,
    pages::{
        node::{Ink, Node, Nodes, offer},
        reading::words,
        scoreboard,
        word_input::{Remark, WordInput, list_found},
    },
    play::{BoggleMatch, Guest, JoinError, Party, Stage, Token},
    text::{is_active, phrase},
};

/// A phone's page. It can join and play, and tells of nobody else's words until they are judged.
pub struct PhonePage {
    /// Whether the phone has a keyboard.
    pub can_type: bool,
    token: Token,
    name: heapless::String<{ 4 * Name::MAX_CHARACTERS }>,
    refusal: Option<JoinError>,
    /// So that it can tell a guest who has been removed.
    had_seat: bool,
    /// The round that the input is for.
    round: u32,
    input: WordInput,
    turns: u8,
    answers: u32,
}

impl PhonePage {
    /// The page of whoever has `token`, whether or not they have joined.
    pub fn new(token: Token) -> Self {
        Self {
            can_type: false,
            token,
            name: heapless::String::new(),
            refusal: None,
            had_seat: false,
            round: 0,
            input: WordInput::default(),
            turns: 0,
            answers: 0,
        }
    }

    /// Takes an action at `now`, up to which the party has been [ticked](Party::tick).
    pub fn act(&mut self, party: &mut Party<'_>, action: Action, now: u32) {
        self.follow(party, now);
        if party.guest(self.token).is_none() {
            return self.ask_name(party, action);
        }
        let is_open = matches!(party.stage(), Stage::Playing | Stage::Closing);
        let Some(boggle) = party.boggle().filter(|_| is_open) else {
            return;
        };
        let cells = boggle.round().board().size().cells();
        match action {
            Action::Touch(Some(cell)) | Action::Slide(cell) if cell >= cells => {}
            Action::Button(Button::Rotate) | Action::Type('/') => self.turns = (self.turns + 1) % 4,
            _ => {
                if let Some(word) = self.input.act(action, boggle, now) {
                    self.input.remark = Remark::on(word, party.play(self.token, word.as_ref()));
                    self.answers = self.answers.wrapping_add(1);
                }
            }
        }
    }

    /// How long from `now` until it looks different, if the party stays as it is.
    pub fn next_change_in(&self, now: u32) -> Option<u32> {
        self.input.next_tick_in(now)
    }

    /// Counts what it has been told, since a notice may say the same twice.
    pub fn answers(&self) -> u32 {
        self.answers
    }

    /// Gives `nodes` all that is on the page at `now`.
    pub fn describe(&mut self, party: &Party<'_>, now: u32, nodes: &mut Nodes<'_>) {
        self.follow(party, now);
        let guest = party.guest(self.token);
        if (guest.is_some() || party.stage() == Stage::Over) && interlude(party, nodes) {
            return;
        }
        let Some(guest) = guest else {
            return self.door(nodes);
        };
        let title = Node::Title(
            Message::RoundNumber(party.rounds()),
            Message::Text(guest.name()),
        );
        match (party.stage(), party.boggle().zip(guest.sheet.as_ref())) {
            (Stage::Playing, Some((boggle, sheet))) => {
                nodes(title);
                self.round(party, boggle, sheet, nodes);
            }
            (Stage::Judged, Some(_)) => {
                nodes(title);
                best_missed(party, self.turns, nodes);
                results(party, guest, nodes);
            }
            _ => {
                nodes(Node::Logo);
                nodes(Node::Notice(Ink::Good, Message::Hello(guest.name())));
                nodes(Node::Paragraph(Ink::Strong, Message::WaitForStart));
                nodes(Node::Paragraph(Ink::Plain, Message::Rules(Game::Boggle)));
                nodes(Node::Paragraph(
                    Ink::Plain,
                    Message::SharedRule(party.keeps_shared),
                ));
            }
        }
    }

    fn follow(&mut self, party: &Party<'_>, now: u32) {
        let has_seat = party.guest(self.token).is_some();
        if self.round != party.rounds() || !has_seat {
            (self.round, self.input, self.turns) = (party.rounds(), WordInput::default(), 0);
        }
        self.had_seat |= has_seat;
        self.input.tick(now);
    }

    fn ask_name(&mut self, party: &mut Party<'_>, action: Action) {
        let has_room = self.name.chars().count() < Name::MAX_CHARACTERS;
        match action {
            Action::Type(glyph) | Action::Paste(glyph) if has_room && !is_active(glyph) => {
                _ = self.name.push(glyph)
            }
            Action::Backspace => _ = self.name.pop(),
            Action::EraseAll => self.name.clear(),
            Action::Enter | Action::Button(Button::Join) => {
                self.refusal = party.join(self.token, &self.name).err();
                self.answers = self.answers.wrapping_add(1);
                if self.refusal.is_none() {
                    self.name.clear();
                }
            }
            _ => {}
        }
    }

    fn door(&self, nodes: &mut Nodes<'_>) {
        nodes(Node::Logo);
        nodes(Node::Field(Message::PupilsName, &self.name));
        match self.refusal {
            Some(refusal) => nodes(Node::Notice(Ink::Bad, Message::NotSeated(refusal))),
            None if self.had_seat => nodes(Node::Notice(Ink::Accent, Message::Removed)),
            None => {}
        }
        nodes(Node::Button(Button::Join));
    }

    fn round(
        &self,
        party: &Party<'_>,
        boggle: &BoggleMatch<'_>,
        sheet: &Round<'_>,
        nodes: &mut Nodes<'_>,
    ) {
        scoreboard::board(
            &party.game,
            (self.turns, u128::MAX),
            self.input.path(),
            nodes,
        );
        self.input.describe(boggle, self.can_type, nodes);
        nodes(Node::Aside);
        nodes(scoreboard::clock(boggle, None));
        let (points, total) = (sheet.score().points, sheet.total());
        let (share, way) = (
            (points, total.points),
            (sheet.progress().words, total.words),
        );
        nodes(Node::Meter(
            Ink::Good,
            Message::You,
            Message::Number(points),
            share,
        ));
        nodes(Node::Meter(
            Ink::Accent,
            Message::WordsFound,
            Message::OutOf(way),
            way,
        ));
        list_found(sheet, boggle.alphabet(), nodes);
        if self.input.draft.is_tapped {
            offer(&[Button::Clear, Button::Submit], nodes);
        }
        nodes(Node::Button(Button::Rotate));
    }
}

fn results<'a>(party: &Party<'a>, guest: &Guest<'a>, nodes: &mut Nodes<'_>) {
    let (place, guests) = (party.place_of(guest), party.guests());
    let ink = if place == 1 { Ink::LitGood } else { Ink::Lit };
    nodes(Node::Aside);
    nodes(Node::Notice(
        ink,
        Message::YourPlace(place, guests.len() as u32),
    ));
    let mut meter = |ink, name, points: fn(&Guest<'a>) -> u32| {
        let (own, most) = (points(guest), guests.iter().map(points).max());
        nodes(Node::Meter(
            ink,
            name,
            Message::Number(own),
            (own, most.unwrap_or(0)),
        ));
    };
    meter(Ink::Good, Message::ThisRound, |guest| guest.points);
    meter(Ink::Accent, Message::AllRounds, Guest::total);

    let alphabet = party.kit().alphabet;
    let found = |is_shared| {
        let verdicts = party.verdicts(guest);
        verdicts.filter(move |&(_, verdict)| (verdict == Verdict::Shared) == is_shared)
    };
    let scored = |(word, verdict): (_, Verdict)| {
        phrase(format_args!(
            "{} +{}",
            alphabet.text(word),
            verdict.points()
        ))
    };
    let shared = |(word, _)| phrase(alphabet.text(word));
    words(Message::WordsThatScored, || found(false).map(scored), nodes);
    words(Message::Cancelled, || found(true).map(shared), nodes);
}

impl core::fmt::Debug for PhonePage {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("PhonePage").finish_non_exhaustive()
    }
}
