//! A party's rules and pages. Common words stand in for the coarse ones.

use std::collections::{BTreeMap, BTreeSet};

use proptest::{collection::vec, prelude::*, sample::select};
use wordhoard_core::{
    alphabet::Language,
    boggle::{Refusal, Rules},
    dictionary::Sorted,
    pages::{Action, BigScreenPage, Button, Node, Nodes, PhonePage},
    play::{BoggleOptions, JoinError, Kit, Party, Stage, Token, Wordhoard},
};

use crate::{
    coarse::with_kit,
    common::{page::text_in, seeded, with_pool, words},
};

const BOARD: &str = "snrt/oiel/eqtt/rsat";
const ON_THE_BOARD: [&str; 6] = ["quest", "sitter", "tire", "squire", "ten", "rein"];
const ANN: Token = Token(1);
const BO: Token = Token(2);

fn with_party(seconds: u32, test: impl FnOnce(&mut Party<'_>)) {
    with_kit(&[], |kit| {
        let mut options = BoggleOptions::default();
        (options.board, options.seconds) = (BOARD.parse().ok(), Some(seconds));
        test(&mut Party::new(Wordhoard::new(kit, 1), options));
    });
}

/// Ticks whenever the party asks, from `now` until it reaches `stage`.
fn run_to(party: &mut Party<'_>, stage: Stage, now: &mut u32) {
    while party.stage() != stage {
        *now = now.wrapping_add(party.next_tick_in(*now).unwrap());
        party.tick(*now);
    }
}

fn text(describe: impl FnOnce(&mut Nodes<'_>)) -> String {
    text_in(Language::English, describe)
}

#[derive(Clone, Debug)]
enum Deed {
    Join(u8),
    Remove(u8),
    Play(u8, &'static str),
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn a_word_scores_for_the_only_guest_who_has_it_at_the_end(
        deeds in vec(prop_oneof![
            2 => (0..5_u8).prop_map(Deed::Join),
            1 => (0..5_u8).prop_map(Deed::Remove),
            9 => (0..5_u8, select(&ON_THE_BOARD[..])).prop_map(|(who, word)| Deed::Play(who, word)),
        ], 0..60),
        keeps_shared: bool,
        mut now: u32,
    ) {
        with_party(60, |party| {
            let mut sheets = BTreeMap::<u8, BTreeSet<&str>>::new();
            party.keeps_shared = keeps_shared;
            party.start().unwrap();
            run_to(party, Stage::Playing, &mut now);
            for deed in deeds {
                match deed {
                    Deed::Join(who) => {
                        party.join(Token(who.into()), &format!("Guest {who}")).unwrap();
                        sheets.entry(who).or_default();
                    }
                    Deed::Remove(who) => {
                        party.remove(party.guest(Token(who.into())).map_or(999, |it| it.number()));
                        sheets.remove(&who);
                    }
                    Deed::Play(who, word) => assert_eq!(
                        party.play(Token(who.into()), word.as_bytes()).is_ok(),
                        sheets.get_mut(&who).is_some_and(|sheet| sheet.insert(word))
                    ),
                }
            }
            run_to(party, Stage::Judged, &mut now);
            assert_eq!(party.guests().len(), sheets.len());
            for (&who, sheet) in &sheets {
                let finders = |word| sheets.values().filter(|it| it.contains(word)).count();
                let own = sheet.iter().filter(|&word| keeps_shared || finders(word) == 1);
                let points: u32 = own.map(|word| Rules::default().points(word.len())).sum();
                assert_eq!(party.guest(Token(who.into())).unwrap().total(), points);
            }
        });
    }
}

#[test]
fn a_word_in_flight_counts_and_the_standings_add_up() {
    with_party(10, |party| {
        let mut now = 0;
        party.join(ANN, "Ann").unwrap();
        party.start().unwrap();
        assert_eq!(party.play(ANN, b"quest"), Err(Refusal::RoundOver));
        run_to(party, Stage::Closing, &mut now);
        assert_eq!(now, 13_000);
        party.tick(13_699);
        assert!(party.play(ANN, b"quest").is_ok());
        party.tick(13_700);
        assert_eq!(party.play(ANN, b"sitter"), Err(Refusal::RoundOver));

        party.start().unwrap();
        party.start().unwrap();
        assert_eq!(party.rounds(), 2);
        let (round, mut word) = (party.boggle().unwrap().round(), String::new());
        assert_ne!(*round.board(), BOARD.parse().unwrap());
        round
            .for_each_word(&mut |it, _| word = it.to_string())
            .unwrap();
        now = 14_000;
        run_to(party, Stage::Playing, &mut now);
        let points = party.play(ANN, word.as_bytes()).unwrap().points;
        party.end();
        run_to(party, Stage::Judged, &mut now);
        assert_eq!(party.guest(ANN).unwrap().total(), 2 + points);
    });
}

#[test]
fn a_name_must_be_readable_new_and_fit_for_the_screen() {
    let (mut real, mut coarse) = (words(&["face", "hydrate", "you"]), words(&["drat", "wang"]));
    let (real, coarse) = (Sorted::build(&mut real), Sorted::build(&mut coarse));
    with_pool(512, |pool| {
        let mut kit = Kit::new(&real, &real, pool);
        kit.coarse = Some(&coarse);
        let mut party = Party::new(Wordhoard::new(kit, 1), BoggleOptions::default());
        let mut tokens = (0..).map(Token);
        let mut answers = |names: &str, answer| {
            for name in names.split('|') {
                assert_eq!(party.join(tokens.next().unwrap(), name), answer, "{name}");
            }
        };
        answers("Zoë|Hydrate|Dratson|Li Wang|<b>|李|🦊|Ann 2", Ok(()));
        answers(" ZOË|Z oë|Zo\u{200b}ë|ann2", Err(JoinError::Taken));
        answers(
            "| |\u{200b}|a\u{202e}b|abcdefghijklmnopqrstuvwxy",
            Err(JoinError::NoName),
        );
        let rude = "DRAT|Mr Drat|BigDrat|d r a t|dr4t|drat99|Dràt|dratface|dratyou|dr\u{200b}at";
        answers(rude, Err(JoinError::Coarse));
        (9..=Party::MOST_GUESTS).for_each(|number| answers(&number.to_string(), Ok(())));
        answers("Late", Err(JoinError::Full));
    });
}

#[test]
fn words_are_secret_until_the_end_and_a_coarse_one_is_never_on_the_screen() {
    with_party(10, |party| {
        let (mut screen, mut now) = (BigScreenPage::new("http://10.0.0.2/key"), 0);
        let (mut ann, mut bo) = (PhonePage::new(ANN), PhonePage::new(BO));
        let keys = |page: &mut PhonePage, party: &mut Party<'_>, keys: &str| {
            keys.chars()
                .for_each(|key| page.act(party, Action::Type(key), 0));
            page.act(party, Action::Enter, 0);
        };
        screen.act(party, Action::Button(Button::Start));
        assert!(text(|nodes| screen.describe(party, nodes)).contains("Nobody has joined"));
        keys(&mut ann, party, "Ann");
        keys(&mut bo, party, "ann");
        assert!(text(|nodes| bo.describe(party, 0, nodes)).contains("taken"));
        keys(&mut bo, party, "e");
        ann.act(party, Action::Button(Button::Start), 0);
        assert_eq!((party.guests().len(), party.stage()), (2, Stage::Gathering));

        screen.act(party, Action::Button(Button::Start));
        ann.describe(party, 0, &mut |node| {
            assert!(!matches!(node, Node::Board(_)))
        });
        run_to(party, Stage::Playing, &mut now);
        keys(&mut ann, party, "quest ten sit squire");
        keys(&mut bo, party, "sit squire");
        let (room, own) = (
            text(|nodes| screen.describe(party, nodes)),
            text(|nodes| bo.describe(party, 0, nodes)),
        );
        assert!(
            !room.contains("quest") && !room.contains("squire"),
            "{room}"
        );
        assert!(!own.contains("quest") && own.contains("squire"), "{own}");

        run_to(party, Stage::Judged, &mut now);
        let room = text(|nodes| screen.describe(party, nodes));
        for shown in ["Ann wins!", "quest", "squire", "3 points", "Nobody found"] {
            assert!(room.contains(shown), "{shown}: {room}");
        }
        assert!(
            !room
                .split(|c: char| !c.is_alphabetic())
                .any(|word| ["ten", "sit"].contains(&word))
        );
        let own = text(|nodes| bo.describe(party, 0, nodes));
        assert!(
            own.contains("Your place: 2 of 2") && own.contains("squire"),
            "{own}"
        );
    });
}

#[test]
fn the_screen_changes_the_next_round_and_asks_before_it_removes_or_ends() {
    with_party(10, |party| {
        let (mut screen, mut bo) = (BigScreenPage::new(""), PhonePage::new(BO));
        party.join(ANN, "Ann").unwrap();
        party.join(BO, "Bo").unwrap();
        bo.describe(party, 0, &mut |_| {});
        let mut act = |party: &mut Party<'_>, actions: &[Action]| {
            actions.iter().for_each(|&action| screen.act(party, action));
        };
        let [start, end, remove] = [Button::Start, Button::End, Button::Remove].map(Action::Button);
        act(
            party,
            &[remove, Action::Pick(0), start, Action::Escape, remove],
        );
        assert_eq!((party.guests().len(), party.stage()), (2, Stage::Gathering));
        act(party, &[Action::Pick(1), remove]);
        assert!(party.guest(BO).is_none() && party.guest(ANN).is_some());
        assert!(text(|nodes| bo.describe(party, 0, nodes)).contains("off the list"));

        let choices = [(0, 2), (1, 5), (3, 1), (9, 0), (0, 9)];
        act(
            party,
            &choices.map(|(row, option)| Action::Choose(row, option)),
        );
        act(party, &[start]);
        let boggle = party.boggle().unwrap();
        assert_eq!(
            (boggle.round().board().size().cells(), boggle.seconds_left()),
            (25, None)
        );
        run_to(party, Stage::Playing, &mut 0);
        act(party, &[Action::Choose(3, 0), end]);
        assert_eq!((party.stage(), party.keeps_shared), (Stage::Playing, true));
        act(party, &[end]);
        assert_eq!(party.stage(), Stage::Closing);
    });
}
