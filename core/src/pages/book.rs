//! Which page is showing, and what is on it.

use core::{
    fmt::{self, Display},
    mem,
};

#[cfg(feature = "desk")]
use super::{challenge::ChallengePage, table::TablePage};
use super::{
    date::DatePage,
    errand::{Abilities, Errand},
    goblin::GoblinPage,
    home::HomePage,
    node::{Ink, Node, Nodes},
    players::PlayersPage,
    practice::PracticePage,
    reading::{rules, summary},
    results::ResultsPage,
    round::RoundPage,
    settings, share,
    statistics::statistics,
};
use crate::{
    action::Button,
    alphabet::Language,
    commands::{Command, Mistake, Topic},
    late_keys::LateKeys,
    messages::Message,
    play::{Challenge, Match, Wordhoard},
    text::{Phrase, phrase},
};

/// A tag of its own keeps closed pages all zeros.
#[repr(u8)]
#[allow(clippy::large_enum_variant, reason = "there is one, and no heap")]
pub(super) enum Page {
    Closed,
    Home(HomePage),
    Settings,
    Statistics,
    Rules,
    Players(PlayersPage),
    Date(DatePage),
    #[cfg(feature = "desk")]
    Challenge(ChallengePage),
    #[cfg(feature = "desk")]
    Table(TablePage),
    Round(RoundPage),
    Results(ResultsPage),
    Goblin(GoblinPage),
    Practice(PracticePage),
    /// Of a round of several players, or of a practice.
    Summary,
}

/// Every page of the game. The [module](super) has an example.
///
/// Times are milliseconds from any start, and may wrap.
pub struct Pages {
    /// What the front end can do. At first, nothing.
    pub abilities: Abilities,
    /// The languages in which it can say [speech](Node::Speech), with no network.
    pub voices: heapless::Vec<Language, { Language::ALL.len() }>,
    /// Where a friend can open the game, so that a challenge can be a link.
    pub address: Option<&'static str>,
    pub(super) page: Page,
    /// Whether the text to share covers the page.
    pub(super) is_sharing: bool,
    /// The item or the choice that the arrow keys are on.
    pub(crate) chosen: usize,
    /// The match that the page is about.
    pub(super) serial: Option<u32>,
    /// The line that opened that match, if one did.
    pub(super) link: Phrase,
    /// Today's place in the calendar, when it last looked.
    pub(super) day: u32,
    /// Whether it may look different from when this was last cleared.
    pub(crate) has_changed: bool,
    /// Likewise, whether it is another page.
    pub(crate) has_turned: bool,
    /// Whether it had one when it was last described. That makes another page of it.
    pub(super) has_dialog: bool,
    pub(super) late_keys: LateKeys,
    /// An error or an errand, until the player does something else.
    pub(super) notice: (Ink, Phrase),
    /// That of the messages, when the game was last followed.
    pub(crate) language: Language,
    /// That of the last round.
    pub(crate) challenge: Option<Challenge>,
}

impl Pages {
    /// They are closed until they are [opened](Self::open).
    #[expect(clippy::new_without_default, reason = "it must be `const`")]
    pub const fn new() -> Self {
        Self {
            abilities: Abilities {
                can_quit: false,
                can_type: false,
                has_files: false,
            },
            voices: heapless::Vec::new(),
            address: None,
            page: Page::Closed,
            is_sharing: false,
            chosen: 0,
            serial: None,
            link: Phrase::new(),
            day: 0,
            has_changed: false,
            has_turned: false,
            has_dialog: false,
            late_keys: LateKeys::None,
            notice: (Ink::Plain, Phrase::new()),
            language: Language::English,
            challenge: None,
        }
    }

    /// False until they are opened, and once the player has quit.
    pub fn is_open(&self) -> bool {
        !matches!(self.page, Page::Closed)
    }

    /// What [`Button::Copy`] is for.
    pub fn text_to_copy(&self, game: &Wordhoard<'_>) -> Option<impl Display + use<>> {
        share::text(game, self.challenge.as_ref(), self.address, self.language)
    }

    /// Tells the player how something went that the front end did.
    pub fn report(&mut self, errand: Errand<'_>) {
        (self.notice, self.has_changed) = (errand.notice(self.language), true);
    }

    /// Gives `nodes` all that is on the page.
    pub fn describe(&mut self, game: &mut Wordhoard<'_>, nodes: &mut Nodes<'_>) {
        self.follow(game);
        if let Some(fault) = game.history.take_fault() {
            self.notice = (Ink::Bad, self.say(Message::Sorry(&fault)));
        }
        let (abilities, chosen, (ink, notice)) = (self.abilities, self.chosen, &self.notice);
        // It goes under a board, so as not to move that.
        let has_board = match &self.page {
            _ if self.is_sharing => false,
            Page::Results(page) => !page.is_explaining,
            page => matches!(page, Page::Round(_)),
        };
        let is_solo = game.current.is_some() && game.is_plays() && game.together().is_none();
        let (player, language) = (is_solo.then(|| game.player()).flatten(), self.language);
        let mut is_overtaken = game.daily().is_some_and(|daily| daily.is_overtaken);
        let mut has_dialog = false;
        let nodes = &mut |node: Node<'_>| {
            has_dialog |= matches!(node, Node::Dialog(..));
            let is_next = match node {
                Node::Button(_) if has_dialog => return,
                Node::Title(..) | Node::Logo => !has_board,
                Node::Button(Button::Quit) if !abilities.can_quit => return,
                Node::Button(button) if button.key().is_none() && !abilities.has_files => return,
                _ => matches!(node, Node::Board(_)),
            };
            if matches!(node, Node::Button(_)) && mem::take(&mut is_overtaken) {
                nodes(Node::Button(Button::NewBoard));
            }
            match (node, &player) {
                (Node::Title(title, Message::Nothing), Some(name)) => {
                    nodes(Node::Title(title, Message::Text(name)))
                }
                (Node::Title(title, detail), Some(name)) => nodes(Node::Title(
                    title,
                    Message::Text(&format_args!("{name} · {}", detail.in_language(language))),
                )),
                (node, _) => nodes(node),
            }
            if is_next && !notice.is_empty() {
                nodes(Node::Notice(*ink, Message::Text(notice)));
            } else if is_next && is_overtaken && !has_dialog {
                nodes(Node::Notice(Ink::Accent, Message::NewDay));
            }
        };
        let code = self.challenge.as_ref();
        match &mut self.page {
            Page::Closed => {}
            _ if self.is_sharing => {
                share::describe(game, code, self.address, self.language, abilities, nodes)
            }
            #[cfg(feature = "desk")]
            Page::Challenge(page) => page.describe(nodes),
            #[cfg(feature = "desk")]
            Page::Table(page) => page.describe(game.kit(), chosen, nodes),
            Page::Home(page) => page.describe(game, chosen, abilities, nodes),
            Page::Settings => settings::describe(game, chosen, nodes),
            Page::Statistics => statistics(game, nodes),
            Page::Rules => rules(nodes),
            Page::Players(page) => page.describe(game, chosen, nodes),
            Page::Date(page) => page.describe(nodes),
            Page::Round(page) => page.describe(game, abilities, nodes),
            Page::Results(page) => page.describe(game, chosen, code, abilities, nodes),
            Page::Goblin(page) => page.describe(game, nodes),
            Page::Practice(page) => page.describe(game, &self.voices, abilities.can_type, nodes),
            Page::Summary => summary(game, nodes),
        }
        self.has_turned |= mem::replace(&mut self.has_dialog, has_dialog) != has_dialog;
    }

    /// Turns to `topic`. Any page but a match's own puts the match away.
    pub(crate) fn show(&mut self, game: &mut Wordhoard<'_>, topic: Topic) {
        if topic != Topic::Match {
            game.leave();
        }
        if !self.is_open() {
            self.late_keys.end();
        }
        self.serial = game.serial();
        self.link.clear();
        let page = match (topic, &game.current) {
            (_, Some(Match::Goblin(_))) => Page::Goblin(GoblinPage::new(game)),
            (_, Some(Match::Boggle(_))) => Page::Round(RoundPage::new(game)),
            (_, Some(Match::Practice(_))) => Page::Practice(PracticePage::default()),
            (Topic::Settings, _) if matches!(self.page, Page::Settings) => return,
            (Topic::Settings, _) => Page::Settings,
            (Topic::Statistics, _) => Page::Statistics,
            (Topic::Rules | Topic::Help, _) => Page::Rules,
            (Topic::Players | Topic::Company | Topic::Deletion, _) => {
                Page::Players(PlayersPage::new(topic))
            }
            #[cfg(feature = "desk")]
            (Topic::Table, _) if game.kit().has_form() => Page::Table(TablePage::new(game)),
            (Topic::Date, _) => Page::Date(DatePage::new(game.history.last_date())),
            (Topic::Quit, _) if self.abilities.can_quit => Page::Closed,
            _ => Page::Home(HomePage::new(game)),
        };
        self.turn_to(page);
        let is_home = matches!(self.page, Page::Home(_));
        if is_home && matches!(topic, Topic::Solution | Topic::History | Topic::Table) {
            self.apologise(Mistake::NotShownHere);
        }
    }

    pub(super) fn run(&mut self, game: &mut Wordhoard<'_>, command: &Command<'_>) {
        #[cfg(feature = "desk")]
        if let Command::Challenge([]) = command {
            return self.turn_to(Page::Challenge(ChallengePage::default()));
        }
        match game.run(command) {
            Ok(topic) => self.show(game, topic),
            Err(mistake) => {
                self.follow(game);
                self.apologise(mistake);
            }
        }
    }

    /// Turns to wherever the game is, whoever moved it.
    pub(crate) fn follow(&mut self, game: &mut Wordhoard<'_>) {
        self.language = game.messages();
        if self.is_open() && self.serial != game.serial() {
            self.show(game, Topic::Match);
        }
        match (&self.page, game.winner().and(game.boggle())) {
            (Page::Round(_), Some(_)) if game.together().is_some() => self.turn_to(Page::Summary),
            (Page::Practice(_), _) if game.winner().is_some() => self.turn_to(Page::Summary),
            (Page::Round(page), Some(boggle)) => {
                self.turn_to(Page::Results(ResultsPage::new(boggle, page.turns)));
                self.challenge = game.challenge();
            }
            _ => {}
        }
    }

    fn turn_to(&mut self, page: Page) {
        (self.page, self.chosen, self.is_sharing) = (page, 0, false);
        (self.has_changed, self.has_turned) = (true, true);
        self.notice.1.clear();
    }

    pub(super) fn apologise(&mut self, mistake: Mistake<'_>) {
        let message = match mistake {
            // A page has no help to try.
            Mistake::Unknown(word) => Message::NotKnownHere(word),
            _ => Message::Sorry(&mistake),
        };
        self.notice = (Ink::Bad, self.say(message));
    }

    fn say(&self, message: Message<'_>) -> Phrase {
        phrase(message.in_language(self.language))
    }
}

impl fmt::Debug for Pages {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Pages").finish_non_exhaustive()
    }
}
