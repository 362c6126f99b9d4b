//! Which page is showing, and what it is given.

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
    keys::Keys,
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
    action::{Action, Button},
    alphabet::Language,
    commands::{Command, DailyOptions, Mistake, Request, Topic, Verb},
    late_keys::LateKeys,
    messages::Message,
    play::{Challenge, Match, Wordhoard},
    text::{Phrase, phrase},
};

/// How often a page that shows the day looks at the calendar.
const CALENDAR_MS: u32 = 30_000;

/// A tag of its own keeps closed pages all zeros.
#[repr(u8)]
#[allow(clippy::large_enum_variant, reason = "there is one, and no heap")]
enum Page {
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
    page: Page,
    /// Whether the text to share covers the page.
    is_sharing: bool,
    /// The item or the choice that the arrow keys are on.
    pub(crate) chosen: usize,
    /// The match that the page is about.
    serial: Option<u32>,
    /// The line that opened that match, if one did.
    link: Phrase,
    /// Today's place in the calendar, when it last looked.
    day: u32,
    /// Whether it may look different from when this was last cleared.
    pub(crate) has_changed: bool,
    /// Likewise, whether it is another page.
    pub(crate) has_turned: bool,
    /// Whether it had one when it was last described. That makes another page of it.
    has_dialog: bool,
    late_keys: LateKeys,
    /// An error or an errand, until the player does something else.
    notice: (Ink, Phrase),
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

    /// Opens at a line of `play`'s menu, such as `""` for home, `"daily"` or `"goblin 6 3"`.
    /// A bad line gets home, and a message. The [location](Self::location) of a saved match comes
    /// back to that, or to its results.
    pub fn open(&mut self, game: &mut Wordhoard<'_>, line: &str) {
        game.leave();
        self.show(game, Topic::Home);
        self.follow(game);
        let (line, kind) = match Verb::split(line.as_bytes()) {
            Ok((verb, rest)) => (line.trim(), verb.filter(|_| rest.trim_ascii().is_empty())),
            Err(_) => (line, None),
        };
        match game.read(line.as_bytes(), true) {
            Err(mistake) => self.apologise(mistake),
            // Anybody can send a link.
            Ok(Command::Rename(_)) => self.apologise(Mistake::NotShownHere),
            Ok(Command::Delete) => self.show(game, Topic::Deletion),
            // The history has its words, and the day may have changed.
            Ok(command @ Command::Start(Request::Daily(_))) => self.run(game, &command),
            Ok(Command::Start(_) | Command::Show(Topic::Company))
                if game.come_back_to(line.as_bytes(), kind) =>
            {
                self.show(game, Topic::Match)
            }
            Ok(command) => {
                self.run(game, &command);
                if let Command::Start(_) = command {
                    game.set_origin(line.as_bytes());
                }
            }
        }
        if game.daily().is_none() && game.current.is_some() && kind.is_none() {
            self.link = line.try_into().unwrap_or_default();
        }
    }

    /// False until they are opened, and once the player has quit.
    pub fn is_open(&self) -> bool {
        !matches!(self.page, Page::Closed)
    }

    /// The line that [opens](Self::open) this page, or comes back to its match.
    pub fn location(&self, game: &Wordhoard<'_>) -> impl Display + use<> {
        let verb = match &self.page {
            Page::Closed | Page::Home(_) => return Phrase::new(),
            Page::Settings => Verb::Settings,
            Page::Statistics => Verb::Stats,
            Page::Rules => Verb::Rules,
            #[cfg(feature = "desk")]
            Page::Challenge(_) => Verb::Challenge,
            #[cfg(feature = "desk")]
            Page::Table(_) => Verb::Table,
            // The word alone would come back to the last such round.
            Page::Players(page) if page.is_company => return phrase("play together"),
            Page::Players(_) => Verb::Player,
            _ if !self.link.is_empty() => return self.link.clone(),
            _ => game.kind().unwrap_or(Verb::Daily),
        };
        match game
            .daily()
            .filter(|it| !it.daily.is_todays && !it.is_overtaken)
        {
            Some(other) => phrase(format_args!("{} {}", verb.name(), other.daily.date)),
            None => phrase(verb.name()),
        }
    }

    /// What [`Button::Copy`] is for.
    pub fn text_to_copy(&self, game: &Wordhoard<'_>) -> Option<impl Display + use<>> {
        share::text(game, self.challenge.as_ref(), self.address, self.language)
    }

    /// Tells the player how something went that the front end did.
    pub fn report(&mut self, errand: Errand<'_>) {
        (self.notice, self.has_changed) = (errand.notice(self.language), true);
    }

    /// Lets time pass up to `now`, and then takes an action.
    pub fn act(&mut self, game: &mut Wordhoard<'_>, action: Action, now: u32) {
        self.pass_time(game, now);
        let mut keys = Keys::new(action);
        if !matches!(
            action,
            Action::Touch(_) | Action::Slide(_) | Action::Release
        ) {
            self.describe(game, &mut |node| keys.read(node));
        }
        // Only a word is finished by letting go, and other pages may be slow to show again.
        self.has_changed |= action != Action::Release || matches!(self.page, Page::Round(_));
        let is_tap = matches!(action, Action::Button(_) | Action::Touch(_));
        let action = match (keys.meaning, keys.moved_from(self.chosen), action) {
            (None, ..) if self.has_dialog => return,
            (None, Some(place), _) => return self.chosen = place,
            (None, _, Action::Button(_) | Action::Choose(..) | Action::Finish) => return,
            (None, _, Action::Enter | Action::Type(' ')) if keys.has_menu => {
                Action::Pick(self.chosen)
            }
            (meaning, ..) => meaning.unwrap_or(action),
        };
        let cells = game
            .boggle()
            .map_or(0, |it| it.round().board().size().cells());
        match action {
            Action::Pick(place) | Action::Choose(place, _) if place < keys.stops => {
                self.chosen = place;
                self.notice.1.clear();
            }
            Action::Pick(_) => return,
            Action::Touch(Some(cell)) | Action::Slide(cell) if cell >= cells => return,
            Action::Slide(_) | Action::Release => {}
            // Only typing makes the wait longer, so that steady tapping gets through.
            _ if self.late_keys.are_dropped() && is_tap => return,
            _ if self.late_keys.are_dropped() => return self.late_keys = LateKeys::LastAt(now),
            _ => self.notice.1.clear(),
        }
        let was_over = game.winner().is_some();
        let command = match (&mut self.page, action) {
            (Page::Closed, _) => None,
            (_, Action::Button(Button::Share | Button::ShareSoFar)) => {
                return (self.is_sharing, self.has_turned) = (true, true);
            }
            _ if self.is_sharing => {
                self.is_sharing = !matches!(action, Action::Button(Button::Back) | Action::Enter);
                return self.has_turned |= !self.is_sharing;
            }
            (_, Action::Button(Button::Again)) => Some(Command::Again),
            (_, Action::Button(Button::NewBoard)) => {
                Some(Command::Start(Request::Daily(DailyOptions::default())))
            }
            (_, Action::Button(Button::Quit)) => Some(Command::Show(Topic::Quit)),
            (Page::Goblin(page), _) if !was_over => page.act(game, action, now),
            (_, Action::Button(Button::Home | Button::Leave)) => Some(Command::Show(Topic::Home)),
            (Page::Round(page), _) => page.act(game, action, now),
            (Page::Practice(page), _) => {
                self.has_turned |= page.act(game, action);
                None
            }
            (Page::Home(page), _) => page.act(game, action, self.abilities),
            (Page::Results(page), Action::Button(Button::Meaning | Button::Back)) => {
                page.is_explaining ^= true;
                return self.has_turned = true;
            }
            _ if keys.meaning.is_none()
                && keys.is_way_out()
                && !matches!(action, Action::Pick(_)) =>
            {
                Some(Command::Show(Topic::Home))
            }
            #[cfg(feature = "desk")]
            (Page::Challenge(page), _) => {
                let Some(code) = page.act(action) else { return };
                return self.run(game, &Command::Challenge(code.as_bytes()));
            }
            #[cfg(feature = "desk")]
            (Page::Table(page), _) => return page.act(game.kit(), action, &mut self.chosen),
            (Page::Date(page), _) => page.act(action),
            (Page::Players(page), _) => page.act(game, action).unwrap_or_else(|mistake| {
                self.apologise(mistake);
                None
            }),
            (Page::Settings, Action::Choose(row, option)) => {
                settings::change(game.kit(), row, option)
            }
            _ => None,
        };
        match command {
            Some(command) => self.run(game, &command),
            // No key can be late for a round that a button has ended.
            None if is_tap && matches!(action, Action::Button(Button::End | Button::GiveUp)) => {
                self.follow(game)
            }
            None => self.follow_move(was_over, game),
        }
    }

    /// Lets time pass up to `now`. Call it only while no action is waiting.
    pub fn tick(&mut self, game: &mut Wordhoard<'_>, now: u32) {
        self.pass_time(game, now);
        if let (Page::Goblin(page), false) = (&mut self.page, self.late_keys.are_dropped()) {
            self.has_changed |= page.tick(game, now);
        }
    }

    /// How long from `now` until they want a [tick](Self::tick). Others are harmless.
    pub fn next_tick_in(&self, game: &Wordhoard<'_>, now: u32) -> Option<u32> {
        let own = match &self.page {
            Page::Round(page) => page.input.next_tick_in(now),
            Page::Goblin(page) if !self.late_keys.are_dropped() => page.next_tick_in(game, now),
            _ => None,
        };
        let shows_day = game.daily().is_some() || matches!(self.page, Page::Home(_));
        let midnight = (game.kit().calendar)()
            .filter(|_| shows_day)
            .map(|_| CALENDAR_MS);
        let others = [
            game.next_tick_in(now).filter(|_| !self.is_waiting()),
            self.late_keys.next_tick_in(now),
            midnight,
        ];
        others.into_iter().flatten().chain(own).min()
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

    /// Moves the arrow keys' place by so many, or as far as it goes.
    pub(crate) fn step(&mut self, game: &mut Wordhoard<'_>, places: isize) {
        let mut keys = Keys::new(Action::Last);
        self.describe(game, &mut |node| keys.read(node));
        let last = keys.moved_from(self.chosen).unwrap_or(0);
        self.chosen = self.chosen.saturating_add_signed(places).min(last);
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

    fn run(&mut self, game: &mut Wordhoard<'_>, command: &Command<'_>) {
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

    fn pass_time(&mut self, game: &mut Wordhoard<'_>, now: u32) {
        self.follow(game);
        self.late_keys.tick(now);
        let seconds_left = |game: &Wordhoard<'_>| game.boggle()?.seconds_left();
        let (before, was_over) = (seconds_left(game), game.winner().is_some());
        if !self.is_waiting() {
            game.tick(now);
        }
        let day = game.today().map_or(0, |today| today.ordinal());
        self.has_changed |= mem::replace(&mut self.day, day) != day;
        if let Page::Round(page) = &mut self.page {
            self.has_changed |= page.input.tick(now) || seconds_left(game) != before;
        }
        self.follow_move(was_over, game);
    }

    fn is_waiting(&self) -> bool {
        matches!(&self.page, Page::Round(page) if page.is_waiting)
    }

    fn follow_move(&mut self, was_over: bool, game: &mut Wordhoard<'_>) {
        if game.winner().is_some() && !was_over || self.serial != game.serial() {
            self.late_keys = LateKeys::Expected;
        }
        self.follow(game);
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

    fn apologise(&mut self, mistake: Mistake<'_>) {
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
