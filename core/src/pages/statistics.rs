//! A player's history in figures.

use super::node::{Ink, Item, Items, ListKind, Node, Nodes, offer};
use crate::{
    action::Button,
    commands::Verb,
    history::Career,
    messages::Message,
    play::{Date, Game, Profile, Winner, Wordhoard, percent},
};

const WEEKS: u32 = 5;

pub(crate) fn statistics(game: &mut Wordhoard<'_>, nodes: &mut Nodes<'_>) {
    let (today, mut newcomer) = (game.today(), Career::new(game.kit().pool, None, None));
    career(game.history.career().unwrap_or(&mut newcomer), today, nodes);
}

pub(crate) fn career(career: &mut Career<'_>, today: Option<Date>, nodes: &mut Nodes<'_>) {
    let (profile, mut hard) = (career.profile().clone(), 0);
    let player = career.player();
    let whose = player.map_or(Message::Nothing, |name| Message::Text(name));
    nodes(Node::Title(Message::Name(Verb::Stats), whose));
    totals(&profile, today, nodes);
    if let words @ (_, 1..) = career.schedule.secure_and_tested() {
        nodes(Node::Fact(
            Message::Name(Verb::Practice),
            Message::Practised(words),
        ));
    }
    career.for_each_hard_word(&mut |_| hard += 1);
    if hard > 0 {
        nodes(Node::Heading(Message::HardWords));
        nodes(Node::list(ListKind::Tags, hard, &|items| {
            let mut places = 0..;
            career.for_each_hard_word(&mut |word| {
                let item = Item::new(Ink::Strong, Message::Text(&word));
                items(places.next().unwrap_or(0), item);
            });
        }));
    }
    if let Some(today) = today {
        calendar(&profile, today, nodes);
    }
    chart(&profile, nodes);
    offer(&[Button::Export, Button::Import, Button::Leave], nodes);
}

fn totals(profile: &Profile, today: Option<Date>, nodes: &mut Nodes<'_>) {
    let mut fact = |name: Message<'_>, value: Message<'_>| nodes(Node::Fact(name, value));
    let won = |game| profile.won_and_played(game);
    let (streak, rival) = (profile.streak(today), profile.preferences.rival);
    fact(Message::Name(Verb::Boggle), Message::Won(won(Game::Boggle)));
    fact(Message::Name(Verb::Goblin), Message::Won(won(Game::Goblin)));
    fact(Message::DailyBoards, Message::Cleared(won(Game::Daily)));
    let days = Message::Days(streak, profile.best_streak());
    fact(Message::Streak, days);
    fact(Message::BestRound, Message::Points(profile.best_round()));
    match profile.longest_word() {
        Some(word) => fact(Message::LongestWord, Message::Text(&word)),
        None => fact(Message::LongestWord, Message::NoneYet),
    }
    fact(Message::NextRival, Message::Level(rival));
}

/// The days from a Monday some weeks ago. Those of a streak are lit.
fn calendar(profile: &Profile, today: Date, nodes: &mut Nodes<'_>) {
    let monday = 1 + ((today.ordinal() - 1) / 7).saturating_sub(WEEKS - 1) * 7;
    let days = monday..=today.ordinal();
    let len = 7 + days.clone().count();
    nodes(Node::list(ListKind::Calendar, len, &|items| {
        (0..7).for_each(|day| items(day, Item::new(Ink::Faint, Message::Weekday(day))));
        for (place, date) in (7..).zip(days.clone().filter_map(Date::from_ordinal)) {
            let day = |ink| Item::new(ink, Message::Number(date.day()));
            match profile.has_kept_streak_on(date) {
                true => items(place, day(Ink::LitGood).noted(Message::Streak, "*")),
                false => items(place, day(Ink::Plain)),
            }
        }
    }));
}

fn chart(profile: &Profile, nodes: &mut Nodes<'_>) {
    let Some(most) = profile.recent_rounds().map(|(points, _)| points).max() else {
        return;
    };
    let items = |items: &mut Items<'_>| {
        for (place, (points, winner)) in profile.recent_rounds().enumerate() {
            let (ink, result, mark) = match winner {
                Some(Winner::Player) => (Ink::Good, Message::RoundWon, "+"),
                Some(Winner::Nobody) => (Ink::Plain, Message::RoundDrawn, "="),
                _ => (Ink::Rival, Message::RoundLost, "-"),
            };
            let mut item = Item::new(ink, Message::Number(points)).noted(result, mark);
            item.height = percent(points, most);
            items(place, item);
        }
    };
    nodes(Node::Heading(Message::RecentRounds));
    let len = profile.recent_rounds().count();
    nodes(Node::list(ListKind::Chart, len, &items));
}
