//! What the menu says.

use super::{
    columns::{Columns, LINE_WIDTH},
    document::document,
    output::{Line, Output, Style},
};
use crate::{
    commands::{
        BoggleOptions, Changes, Command, DailyOptions, GoblinOptions, HAS_PLAY, Mistake, Options,
        StartError, Topic, Verb, written,
    },
    messages::Message,
    pages::{name_of, rules, statistics},
    play::Wordhoard,
    text::bare,
};

/// The column at which the help says what a command does.
const ABOUT: usize = 29;

pub(crate) fn welcome(out: &mut Output<'_>) {
    out.styled(Style::Strong, Message::Text(&bare("Wordhoard")));
    out.say(Message::Welcome);
}

/// Gives the game a line. At a menu that `is_home`, every command is `play`'s.
#[inline(never)] // Keeps the command off a small stack during the goblin's search.
pub(crate) fn obey<'l>(
    game: &mut Wordhoard<'_>,
    line: Line<'l>,
    is_home: bool,
    out: &mut Output<'_>,
) -> Result<Topic, Mistake<'l>> {
    let command = &game.read(line?, is_home)?;
    if let Command::Solve(options) = command {
        let (alphabet, mut columns) = (game.kit().alphabet, Columns::default());
        let solved = game.solve(options, &mut |word| columns.add(alphabet, word, "", out));
        columns.finish(out);
        out.say(Message::Score(solved?));
    }
    game.run(command)
}

/// Says what there is to say of a topic, unless that is a match.
pub(crate) fn show(game: &mut Wordhoard<'_>, topic: Topic, is_home: bool, out: &mut Output<'_>) {
    match topic {
        Topic::Help => return help(is_home, out),
        Topic::Match | Topic::Solution => return,
        _ if !HAS_PLAY => return out.say(Message::HowToStart),
        Topic::Statistics => statistics(game, &mut document(out)),
        Topic::Rules => rules(&mut document(out)),
        Topic::History => game.history.print(out),
        Topic::Settings => {
            let all = Changes::from(game.profile().preferences);
            let all = written(&all, game.kit().alphabet, false);
            out.say(Message::AllSettings(&all));
        }
        Topic::Players => {
            (game.player().iter()).for_each(|name| out.say(Message::PlayingAs(name)));
            out.say(Message::HowToSwitch);
            (game.history).for_each_player(&mut |name| writeln!(out, "  {name}"));
        }
        Topic::Deletion => {
            out.say(Message::AskDelete(&name_of(game.player().as_ref())));
            out.say(Message::HowToDelete);
        }
        Topic::Company => out.apologise(&StartError::BadPlayers),
        Topic::Table => out.apologise(&Mistake::NotShownHere),
        Topic::Date => out.apologise(&StartError::NoDate),
        _ if is_home => home(game, out),
        _ => return out.say(Message::HowToStart),
    }
    out.tell_fault(game);
}

/// Follows a match, or a visit to the full screen. Back `at_menu`, there is the sitting's tally too.
pub(crate) fn part(game: &mut Wordhoard<'_>, at_menu: bool, out: &mut Output<'_>) {
    out.tell_fault(game);
    if HAS_PLAY && let Some(progress) = game.last_daily.take() {
        out.say(Message::ShareLine(progress));
    }
    if let (Some((won, played)), true) = (game.tally.goblins(), at_menu) {
        out.say_in(Style::Faint, Message::GoblinTally(won, played));
    }
    if let (Some(share), true) = (game.tally.share(), at_menu) {
        out.say_in(Style::Faint, Message::BoggleTally(share));
    }
}

fn home(game: &mut Wordhoard<'_>, out: &mut Output<'_>) {
    (game.player().iter()).for_each(|name| out.say(Message::PlayingAs(name)));
    if let Some(progress) = game.todays_progress() {
        out.say(Message::TodaysBoard(progress.found, progress.total));
    }
    (game.unfinished().into_iter()).for_each(|verb| out.say(Message::HowToContinue(verb)));
    out.say(Message::HowToStartAtHome);
}

/// Each command, with its options under it.
fn help(is_home: bool, out: &mut Output<'_>) {
    for (verb, _, usage) in Verb::TABLE {
        if verb.is_plays() && is_home == (verb == Verb::Play) || verb == Verb::Table {
            continue;
        }
        write!(out, "{} {}", bare(verb.name()), bare(usage));
        out.repeat(" ", ABOUT - verb.name().len() - usage.len() - 1);
        out.say(Message::About(verb));
        match verb {
            Verb::Goblin => list_options(&mut GoblinOptions::default(), out),
            Verb::Boggle => list_options(&mut BoggleOptions::default(), out),
            Verb::Daily if HAS_PLAY => list_options(&mut DailyOptions::default(), out),
            Verb::Settings if HAS_PLAY => list_options(&mut Changes::default(), out),
            _ => {}
        }
    }
    out.say(Message::AboutOptions);
}

fn list_options(options: &mut dyn Options, out: &mut Output<'_>) {
    let (mut column, mut gap) = (0, "    ");
    options.fields(&mut |label, field| {
        let value = field.placeholder();
        let width = label.name.len() + value.map_or(0, |value| 1 + value.len());
        if column + gap.len() + width >= LINE_WIDTH {
            (column, gap) = (0, ",\n    ");
        }
        write!(out, "{}{}", bare(gap), bare(label.name));
        value.inspect(|value| write!(out, " {}", bare(value)));
        (column, gap) = (column + gap.len() + width, ", ");
    });
    out.put("\n");
}
