//! A lesson, from the teacher's list to the class's table.

use wordhoard_core::pages::{Action, Button::*};
use wordhoard_school::lessons::{Device, Task};

use crate::{
    class::tries,
    front_end::{ADDRESS, Memory, Tab},
};

const LIST: &str =
    "Word\tClue\nisland\tLand with sea all round.\ndon't\tShort for <b>do not</b>.\n";
const LESSON: &str = "wordhoard lesson 1\ntitle Week/2\nlanguage en\n\n\
    island\tLand with sea all round.\ndon't\tShort for <b>do not</b>.\n";

/// On the page of a lesson that has just been saved.
fn with_a_lesson(memory: &Memory) -> Tab {
    let mut tab = Tab::new(memory, "", "lessons");
    tab.fill("words", LIST);
    tab.fill("title", "Week/2");
    tab.press(&[Save]);
    tab
}

fn lesson_of(tab: &Tab) -> Option<String> {
    let lesson = tab.game.lesson()?;
    let entries = Vec::from_iter(lesson.entries());
    Some(wordhoard_core::play::Lesson::write(lesson.title, lesson.language, &entries).to_string())
}

#[test]
fn what_will_be_asked_shows_at_once() {
    let mut tab = Tab::new(&Memory::default(), "", "lessons");
    tab.press(&[Save]);
    tab.shows("no words to save");
    tab.fill("words", "ice cream\nR2D2x\nco-operate\nice cream\n");
    tab.shows("Left out|R2D2x|it has digits or symbols|ice cream|repeated|");
    tab.shows("2 words to spell|ice cream|co-operate|Save");
    tab.fill(
        "words",
        "island - Land with sea all round.\nship - It sails.",
    );
    tab.shows("to spell|island|Land with sea all round.|ship|It sails.|");
    tab.fill("words", &"a long list ".repeat(9000));
    tab.press(&[Save]);
    tab.shows("too long");
}

#[test]
fn lessons_are_kept_edited_and_deleted() {
    let memory = Memory::default();
    with_a_lesson(&memory).press(&[Practise]);
    assert_eq!(memory.stored(), include_str!("../golden/v1.lessons").trim());

    let mut tab = Tab::new(&memory, "", "lessons");
    assert_eq!(lesson_of(&tab).unwrap(), LESSON);
    tab.shows("Week/2|In use");
    tab.act(Action::Pick(1));
    tab.press(&[Edit]);
    tab.shows(LIST);
    tab.fill("words", "ship");
    tab.press(&[Cancel, Edit]);
    tab.shows(LIST);
    tab.fill("words", "ship");
    tab.press(&[Save]);
    assert!(lesson_of(&tab).unwrap().ends_with("\n\nship\t\n"));
    tab.press(&[Delete, Cancel, Delete, Delete]);
    assert!(!tab.text().contains("Week") && lesson_of(&tab).is_none());
    assert!(lesson_of(&Tab::new(&memory, "", "")).is_none());
}

#[test]
fn two_tabs_keep_each_others_lessons() {
    let memory = Memory::default();
    let mut first = Tab::new(&memory, "", "lessons");
    first.fill("words", "ship");
    with_a_lesson(&memory);
    first.press(&[Save, Back]);
    first.shows("Lesson 2|1 word to spell|Week/2|2 words to spell");
}

#[test]
fn a_later_releases_lessons_are_left_alone() {
    let (memory, later) = (Memory::default(), r#"{"version":2}"#);
    memory.store(later);
    with_a_lesson(&memory).shows("need a later release");
    assert!(lesson_of(&Tab::new(&memory, LESSON, "")).is_some());
    assert_eq!(memory.stored(), later);
}

#[test]
fn a_link_opens_its_lesson_whole_or_not_at_all() {
    let Some(Task::Copy(link)) = with_a_lesson(&Memory::default()).press(&[Share, Copy]) else {
        panic!("nothing was copied");
    };
    let line = &link.strip_prefix(ADDRESS).unwrap()[1..];
    assert!(!line.contains("island"));
    let pupil = Memory::default();
    for line in [
        line,
        include_str!("../golden/v1.link").trim(),
        &format!("{line}."),
    ] {
        assert_eq!(lesson_of(&Tab::new(&pupil, "", line)).unwrap(), LESSON);
    }
    assert_eq!(pupil.stored().matches("Week/2").count(), 1);
    for cut in "lesson=".len()..line.len() {
        let mut tab = Tab::new(&Memory::default(), "", &line[..cut]);
        tab.shows("damaged or cut short");
        assert!(lesson_of(&tab).is_none());
    }
}

#[test]
fn a_file_is_shared_as_a_page() {
    let memory = Memory {
        is_a_file: true,
        ..Memory::default()
    };
    let mut tab = with_a_lesson(&memory);
    let Some(Task::SavePage(file)) = tab.press(&[Share, SavePage]) else {
        panic!("no page was saved");
    };
    tab.shows("no address");
    assert_eq!([&*file.name, &file.text], ["Week-2.html", LESSON]);
    // Other files share its storage, and keep their own games.
    assert_eq!(lesson_of(&Tab::new(&memory, LESSON, "")).unwrap(), LESSON);
    assert!(lesson_of(&Tab::new(&memory, "", "")).is_none());
}

#[test]
fn sheets_are_printed_as_chosen() {
    let mut tab = with_a_lesson(&Memory::default());
    tab.press(&[Print]);
    for (choice, option) in [(0, 2), (1, 1), (2, 2), (2, 3), (3, 0)] {
        tab.act(Action::Choose(choice, option));
    }
    let Some(Task::Print(html)) = tab.press(&[Print]) else {
        panic!("nothing was printed");
    };
    assert_eq!(html.matches("<section").count(), 3);
    assert_eq!(html.matches("&lt;b&gt;do not").count(), 3);
}

#[test]
fn work_is_handed_in_and_marked() {
    let pupil = Memory {
        history: tries("", 1, &[("island", "iland"), ("island", "island")]),
        ..Memory::default()
    };
    let mut tab = Tab::new(&pupil, LESSON, "");
    assert_eq!(tab.press(&[HandIn, HandIn]), None);
    tab.shows("What is your name?");
    tab.fill("pupil", "../Zoë");
    let Some(Task::Give(work)) = tab.act(Action::Enter) else {
        panic!("nothing was handed in");
    };
    assert_eq!(work.name, "Zoë-Week-2.txt");

    let mut tab = with_a_lesson(&Memory {
        history: tries("Bo", 1, &[("don't", "dont")]),
        ..Memory::default()
    });
    assert_eq!(tab.press(&[Class, AddFiles]), Some(Task::ChooseFiles));
    let files = vec![(work.name, work.text), ("cat.png".into(), "PNG".into())];
    tab.desk.take_files(&mut tab.game, files);
    tab.shows("found in: cat.png");
    let Some(Task::SaveCsv(table)) = tab.press(&[Back, Class, SaveCsv]) else {
        panic!("no table was saved");
    };
    tab.shows("Pupils|island|don't|../Zoë|Right later|iland|Bo|Not yet|dont|");
    assert!(
        table
            .text
            .ends_with("\nBo,island,0,,\nBo,don't,1,wrong,dont\n")
    );
}
