//! Which page is showing, and what it is given.

use core::{
    fmt::{self, Display},
    mem,
};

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
    results::{ResultsPage, link_to},
    round::RoundPage,
    settings,
    statistics::statistics,
};
use crate::{
    action::{Action, Button},
    alphabet::Language,
    commands::{Command, Mistake, Topic, Verb},
    late_keys::LateKeys,
    messages::Message,
    play::{Challenge, Match, Wordhoard},
    text::{Phrase, phrase},
};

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
    page: Page,
    /// The item or the choice that the arrow keys are on.
    pub(crate) chosen: usize,
    /// The match that the page is about.
    serial: Option<u32>,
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
            page: Page::Closed,
            chosen: 0,
            serial: None,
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
    /// A bad line gets home, and a message.
    pub fn open(&mut self, game: &mut Wordhoard<'_>, line: &str) {
        game.leave();
        self.show(game, Topic::Home);
        self.follow(game);
        match game.read(line.as_bytes(), true) {
            Ok(command) => self.run(game, &command),
            Err(mistake) => self.apologise(mistake),
        }
    }

    /// False until they are opened, and once the player has quit.
    pub fn is_open(&self) -> bool {
        !matches!(self.page, Page::Closed)
    }

    /// The line that [opens](Self::open) this page, or another match like its own.
    pub fn location(&self, game: &Wordhoard<'_>) -> impl Display + use<> {
        let verb = match &self.page {
            Page::Closed | Page::Home(_) => return Phrase::new(),
            Page::Settings => Verb::Settings,
            Page::Statistics => Verb::Stats,
            Page::Rules => Verb::Rules,
            Page::Players(page) if page.is_company => Verb::Together,
            Page::Players(_) => Verb::Player,
            _ if game.practice().is_some() => Verb::Practice,
            _ if game.together().is_some() => Verb::Together,
            Page::Goblin(_) => Verb::Goblin,
            _ if game.boggle().is_some() && game.daily().is_none() => Verb::Boggle,
            _ => Verb::Daily,
        };
        match game.daily().filter(|progress| !progress.daily.is_todays) {
            Some(other) => phrase(format_args!("{} {}", verb.name(), other.daily.date)),
            None => phrase(verb.name()),
        }
    }

    /// What [`Button::Copy`] is for. After a `#`, it is a line to link to.
    pub fn text_to_copy(&self, game: &Wordhoard<'_>) -> Option<impl Display + use<>> {
        let daily = game
            .daily()
            .map(|daily| self.say(Message::ShareLine(daily)));
        daily.or_else(|| self.challenge.as_ref().map(link_to))
    }

    /// Tells the player how something went that the front end did.
    pub fn report(&mut self, errand: Errand) {
        let (ink, message) = errand.notice();
        (self.notice, self.has_changed) = ((ink, self.say(message)), true);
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
                self.chosen = place
            }
            Action::Pick(_) => return,
            Action::Touch(Some(cell)) | Action::Slide(cell) if cell >= cells => return,
            Action::Slide(_) | Action::Release => {}
            _ if self.late_keys.are_dropped() => return self.late_keys = LateKeys::LastAt(now),
            _ => self.notice.1.clear(),
        }
        let was_over = game.winner().is_some();
        let command = match (&mut self.page, action) {
            (Page::Closed, _) => None,
            (_, Action::Button(Button::Again)) => Some(Command::Again),
            (_, Action::Button(Button::Quit)) => Some(Command::Show(Topic::Quit)),
            (Page::Goblin(page), _) if !was_over => page.act(game, action, now),
            (_, Action::Button(Button::Home | Button::Leave)) => Some(Command::Show(Topic::Home)),
            (Page::Round(page), _) => page.act(game, action, now),
            (Page::Practice(page), _) => {
                self.has_turned |= page.act(game, action);
                None
            }
            (Page::Home(page), _) => page.act(game, action, self.abilities),
            (Page::Results(page), _) if page.is_turned_by(action) => {
                page.is_sharing ^= true;
                return self.has_turned = true;
            }
            _ if keys.meaning.is_none()
                && keys.is_way_out()
                && !matches!(action, Action::Pick(_)) =>
            {
                Some(Command::Show(Topic::Home))
            }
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
            Page::Round(page) => page.next_tick_in(now),
            Page::Goblin(page) if !self.late_keys.are_dropped() => page.next_tick_in(game, now),
            _ => None,
        };
        let others = [game.next_tick_in(now), self.late_keys.next_tick_in(now)];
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
            Page::Results(page) => !page.is_sharing,
            page => matches!(page, Page::Round(_)),
        };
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
            nodes(node);
            if is_next && !notice.is_empty() {
                nodes(Node::Notice(*ink, Message::Text(notice)));
            }
        };
        let code = self.challenge.as_ref();
        match &mut self.page {
            Page::Closed => {}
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
        let page = match (topic, &game.current) {
            (_, Some(Match::Goblin(_))) => Page::Goblin(GoblinPage::new(game)),
            (_, Some(Match::Boggle(_))) => Page::Round(RoundPage::new(game)),
            (_, Some(Match::Practice(_))) => Page::Practice(PracticePage::default()),
            (Topic::Settings, _) if matches!(self.page, Page::Settings) => return,
            (Topic::Settings, _) => Page::Settings,
            (Topic::Statistics, _) => Page::Statistics,
            (Topic::Rules | Topic::Help, _) => Page::Rules,
            (Topic::Players, _) => Page::Players(PlayersPage::new(false)),
            (Topic::Company, _) => Page::Players(PlayersPage::new(true)),
            (Topic::Date, _) => Page::Date(DatePage::new(game.history.last_date())),
            (Topic::Quit, _) if self.abilities.can_quit => Page::Closed,
            _ => Page::Home(HomePage::new(game)),
        };
        self.turn_to(page);
        if matches!(topic, Topic::Solution | Topic::History) {
            self.apologise(Mistake::OnlyAtTheMenu);
        }
    }

    fn run(&mut self, game: &mut Wordhoard<'_>, command: &Command<'_>) {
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
        game.tick(now);
        if let Page::Round(page) = &mut self.page {
            self.has_changed |= page.tick(now) || seconds_left(game) != before;
        }
        self.follow_move(was_over, game);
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
                let (results, best) = ResultsPage::new(boggle, page.turns);
                self.turn_to(Page::Results(results));
                (self.chosen, self.challenge) = (best, game.challenge());
            }
            _ => {}
        }
    }

    fn turn_to(&mut self, page: Page) {
        (self.page, self.chosen) = (page, 0);
        (self.has_changed, self.has_turned) = (true, true);
        self.notice.1.clear();
    }

    fn apologise(&mut self, mistake: Mistake<'_>) {
        self.notice = (Ink::Bad, self.say(Message::Sorry(&mistake)));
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
