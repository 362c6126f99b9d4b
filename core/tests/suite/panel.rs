//! A console that shares its game with a panel.

use wordhoard_core::{
    console::Input,
    dictionary::Sorted,
    play::{Kit, MemoryJournal},
    screen::{Action, Point, Screen, Surface, Widget},
};

use crate::common::{
    MINI,
    player::{MENU, Player, console},
    with_pool, words,
};

const MOVED: &str = "The game is on the panel";

struct Handheld<'a> {
    terminal: Player<'a>,
    page: Vec<(String, Point)>,
}

impl Handheld<'_> {
    fn find(&mut self, text: &str) -> Option<Point> {
        let mut page = Vec::new();
        let paint = &mut |widget: Widget<'_>| {
            page.push((widget.text.to_owned(), widget.area.middle()));
        };
        if self.terminal.console.draw_panel(self.terminal.now, paint) {
            self.page = page;
        }
        let found = self.page.iter().find(|widget| widget.0 == text);
        found.map(|widget| widget.1)
    }

    fn shows(&mut self, text: &str) -> bool {
        self.find(text).is_some()
    }

    fn tap(&mut self, text: &str) {
        for action in [Action::Press(self.find(text).unwrap()), Action::Release] {
            (self.terminal.console).act_on_panel(action, self.terminal.now);
        }
    }
}

fn with_handheld(test: impl FnOnce(&mut Handheld<'_>)) {
    let (goblin_words, mut boggle_words) = (words(&MINI), words(&["quiet", "quit", "tie"]));
    let (goblin_words, boggle_words) = (goblin_words.as_slice(), Sorted::build(&mut boggle_words));
    with_pool(512, |pool| {
        let (mut journal, mut panel) = (MemoryJournal::new(), Screen::new());
        let mut console = console(Kit::new(&goblin_words, &boggle_words, pool), true, false);
        console.add_play(&mut journal);
        console.add_panel(&mut panel, Surface::new(40, 20, (8, 12)));
        let (terminal, page) = (Player::new(console), Vec::new());
        test(&mut Handheld { terminal, page });
    });
}

#[test]
fn play_opens_on_the_panel_and_takes_the_keys_until_ctrl_c() {
    with_handheld(|handheld| {
        assert!(handheld.terminal.greet().ends_with(MENU) && handheld.shows("Settings"));
        assert!(
            handheld
                .terminal
                .keys("play boggle qi/te\r")
                .contains(MOVED)
        );
        assert_eq!(handheld.terminal.keys("tie\r"), "");
        assert!(handheld.shows("tie +1") && !handheld.terminal.console.is_full_screen());
        assert!(handheld.terminal.greet().contains(MOVED));
        assert!(handheld.terminal.keys("\x03").ends_with(MENU) && handheld.shows("Settings"));
    });
}

#[test]
fn the_menu_leaves_alone_a_match_that_was_started_by_touch() {
    with_handheld(|handheld| {
        handheld.tap("Boggle");
        assert!(handheld.terminal.greet().ends_with(MENU));
        assert!(handheld.terminal.keys("solve qi/te\r").contains("quiet"));
        assert!(handheld.terminal.keys("\x03").ends_with(MENU) && handheld.shows("Pause"));
        handheld.terminal.now = handheld.terminal.now.wrapping_add(1_000_000);
        assert_eq!(handheld.terminal.input([Input::Tick]), "");
    });
}

#[test]
fn a_match_in_lines_shows_on_the_panel_and_a_touch_moves_it_there() {
    with_handheld(|handheld| {
        handheld.terminal.keys("boggle qi/te time 9\r");
        handheld.terminal.wait(2000);
        assert!(handheld.shows("0:07"));
        assert!(handheld.terminal.wait(8000).ends_with(MENU) && handheld.shows("Settings"));

        handheld.terminal.keys("boggle qi/te\rtie\rqui");
        assert!(handheld.shows("tie"));
        handheld.tap("T");
        assert!(handheld.terminal.input([Input::Tick]).contains(MOVED));
        assert!(handheld.terminal.keys("\x03stats\r").ends_with(MENU));
    });
}
