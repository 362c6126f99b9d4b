//! What depends on the order of a player's lines, which an import upsets: their settings, their
//! levels and their recent rounds.

use serde_json::json;
use wordhoard_core::{
    commands::{Named, Preferences},
    history::{Entry, Fact, Game, Profile, Record, Winner},
    play::{Date, Name},
};

use crate::events::line_of;

/// `None` is never, which comes before a day that is not known.
type When = Option<Option<Date>>;

/// When some lines last changed each thing.
#[derive(Default)]
struct Changed {
    settings: When,
    rival: When,
    goblin: When,
}

/// One player's lines in one history.
#[derive(Default)]
struct Side {
    profile: Profile,
    latest: Option<Date>,
    changed: Changed,
}

#[derive(Default)]
pub(crate) struct Levels {
    own: Side,
    /// Only its new lines count as changes.
    imported: Side,
    /// What the new lines would make of the player's own profile.
    appended: Option<Profile>,
    rounds: Vec<(Option<Date>, u32, Option<Winner>)>,
    /// The player's own lines that the file lacks.
    unshared: usize,
    /// Whether their own last settings have no date, and so may be as new as any of their lines.
    has_undated_settings: bool,
    is_out_of_order: bool,
}

impl Levels {
    /// All of these come first.
    pub(crate) fn add_own(&mut self, fact: &Fact<'_>) {
        self.own.add(fact, true);
        self.add_round(fact, self.own.latest);
        self.unshared += usize::from(!matches!(fact, Fact::Merged(_)));
        if let Fact::Settings(_, date) = fact {
            self.has_undated_settings = date.is_none() && self.own.changed.settings.is_some();
        }
    }

    pub(crate) fn add_imported(&mut self, fact: &Fact<'_>, is_new: bool) {
        self.imported.add(fact, is_new);
        match fact {
            Fact::Merged(_) => self.is_out_of_order = true,
            _ if !is_new => self.unshared = self.unshared.saturating_sub(1),
            _ => {
                add_to(
                    self.appended
                        .get_or_insert_with(|| self.own.profile.clone()),
                    fact,
                );
                self.add_round(fact, self.imported.latest);
                self.is_out_of_order |=
                    matches!(fact, Fact::Game(game) if game.date < self.own.latest);
            }
        }
    }

    /// The line that puts things right after the new ones, if that takes one. Each thing is as
    /// the history has it that changed it last.
    pub(crate) fn line(mut self, player: Option<&Name>) -> Option<String> {
        let (appended, mut merged) = (self.appended?, Profile::default());
        let (own, imported) = (&mut self.own, &self.imported);
        if self.has_undated_settings {
            own.changed.settings = Some(own.latest);
        }
        // Within one day, a file is known to be the later only if it has all that is here.
        let newer = |when: fn(&Changed) -> When| {
            let (ours, theirs) = (when(&own.changed), when(&imported.changed));
            match theirs > ours || theirs == ours && self.unshared == 0 {
                true => &imported.profile,
                false => &own.profile,
            }
        };
        merged.preferences = newer(|changed| changed.settings).preferences;
        merged.preferences.rival = newer(|changed| changed.rival).preferences.rival;
        merged.spare_guesses = newer(|changed| changed.goblin).spare_guesses;
        self.rounds.sort_by_key(|round| round.0);
        for (_, points, winner) in self.rounds {
            let mut round = Record::new(Game::Boggle);
            (round.points, round.winner) = (points, winner);
            merged.add(&round);
        }
        let line = line_for(player, &merged);
        (self.is_out_of_order || line != line_for(player, &appended)).then_some(line)
    }

    fn add_round(&mut self, fact: &Fact<'_>, latest: Option<Date>) {
        if let Fact::Game(
            round @ Record {
                game: Game::Boggle, ..
            },
        ) = fact
        {
            self.rounds
                .push((round.date.or(latest), round.points, round.winner));
        }
    }
}

impl Side {
    /// A line with no date is as old as the newest before it.
    fn add(&mut self, fact: &Fact<'_>, is_change: bool) {
        let Changed {
            settings,
            rival,
            goblin,
        } = &mut self.changed;
        let (date, changes) = match fact {
            // A new player's first line has chosen nothing.
            Fact::Settings(new, None) if settings.is_none() && is_first(*new) => {
                (None, [None, None])
            }
            Fact::Settings(_, date) => (*date, [Some(settings), Some(rival)]),
            Fact::Game(game) => match (game.game, game.level) {
                (Game::Boggle, Some(_)) => (game.date, [Some(rival), None]),
                (Game::Goblin, Some(_)) => (game.date, [Some(goblin), None]),
                _ => (game.date, [None, None]),
            },
            _ => (None, [None, None]),
        };
        self.latest = self.latest.max(date);
        for when in changes.into_iter().flatten().filter(|_| is_change) {
            *when = Some(date.or(self.latest)).max(*when);
        }
        add_to(&mut self.profile, fact);
    }
}

/// Whether these are a newcomer's settings, in whatever language.
fn is_first(settings: Preferences) -> bool {
    let mut first = Profile::default().preferences;
    first.language = settings.language;
    settings == first
}

fn add_to(profile: &mut Profile, fact: &Fact<'_>) {
    match fact {
        Fact::Game(game) if game.game != Game::Daily => profile.add(game),
        Fact::Settings(new, _) => profile.preferences = *new,
        Fact::Merged(merged) => profile.clone_from(merged),
        _ => {}
    }
}

/// A line of settings, so that an older release has those right too.
fn line_for(player: Option<&Name>, profile: &Profile) -> String {
    let fact = Fact::Settings(profile.preferences, None);
    let settings = line_of(&Entry { player, fact });
    let rounds = profile.recent_rounds();
    let recent =
        Vec::from_iter(rounds.map(|(points, winner)| (points, winner.map_or("", Named::name))));
    format!(
        "{},\"event\":\"merged\",\"guesses\":{},\"recent\":{}}}\n",
        settings.strip_suffix("}\n").unwrap_or_default(),
        profile.spare_guesses,
        json!(recent)
    )
}
