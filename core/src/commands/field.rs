//! The kinds of value that an option can have.

use super::{
    mistake::{Mistake, StartError},
    names::{Label, Named, is_named},
    request::{HAS_PLAY, Players},
};
use crate::{
    alphabet::Alphabet,
    boggle::{Board, HAS_POINT_LISTS, Rules, Scoring, Size},
    date::Date,
    name::Name,
    text::{has, number},
    word::MAX_LETTERS,
};

/// Where an option's value goes.
#[expect(missing_docs, reason = "the types say it")]
pub enum Field<'a> {
    Flag(&'a mut bool),
    /// From the first number to the second.
    Number(&'a mut Option<u32>, u32, u32),
    Length(&'a mut Option<usize>),
    MinLength(&'a mut usize),
    Size(&'a mut Option<Size>),
    Board(&'a mut Option<Board>),
    Scoring(&'a mut Rules),
    Choice(&'a mut dyn Slot),
    Date(&'a mut Option<Date>),
    Players(&'a mut Players),
}

/// Holds one of a few [named](Named) values, or none.
pub trait Slot {
    /// The names that it takes.
    fn labels(&self) -> &'static [Label];
    /// The name of its value.
    fn get(&self) -> Option<&'static str>;
    /// Gives it the value with this place among the names.
    fn set(&mut self, place: usize);
}

impl<T: Named> Slot for Option<T> {
    fn labels(&self) -> &'static [Label] {
        T::LABELS
    }

    fn get(&self) -> Option<&'static str> {
        self.map(T::name)
    }

    fn set(&mut self, place: usize) {
        *self = T::ALL.get(place).copied();
    }
}

impl Field<'_> {
    /// Whether it has any value but its default.
    pub fn is_given(&self) -> bool {
        let usual = Rules::default();
        match self {
            Self::Flag(flag) => **flag,
            Self::Number(value, ..) => value.is_some(),
            Self::Length(value) => value.is_some(),
            Self::MinLength(value) => **value != usual.min_length,
            Self::Size(value) => value.is_some(),
            Self::Board(value) => value.is_some(),
            Self::Scoring(rules) => rules.scoring != usual.scoring || rules.point_list().is_some(),
            Self::Choice(slot) => slot.get().is_some(),
            Self::Date(value) => value.is_some(),
            Self::Players(players) => !players.is_empty(),
        }
    }

    /// What stands for its value in the help. A flag has none.
    pub fn placeholder(&self) -> Option<&'static str> {
        Some(match self {
            Self::Flag(_) => return None,
            Self::Number(..) | Self::Length(_) | Self::MinLength(_) => "N",
            Self::Size(_) => "RxC",
            Self::Board(_) => "BOARD",
            Self::Date(_) => "YYYY-MM-DD",
            Self::Scoring(_) | Self::Choice(_) | Self::Players(_) => "NAME",
        })
    }

    /// Sets the option called `name` from `text`, which a flag ignores.
    pub fn read(
        self,
        name: &'static str,
        alphabet: &Alphabet,
        text: &[u8],
    ) -> Result<(), Mistake<'static>> {
        let within = |least: u32, most: u32| {
            let value = number(text).filter(|value| (least..=most).contains(value));
            value.ok_or(Mistake::Number(name, least, most))
        };
        let among = |labels: &'static [Label]| {
            let place = labels.iter().position(|label| is_named(text, label.name));
            place.ok_or(Mistake::Choice(name, labels))
        };
        match self {
            Self::Flag(flag) => *flag = true,
            Self::Number(value, least, most) => *value = Some(within(least, most)?),
            Self::Length(value) => *value = Some(within(1, MAX_LETTERS as u32)? as usize),
            Self::MinLength(value) => *value = within(1, MAX_LETTERS as u32)? as usize,
            Self::Size(value) => *value = Some(Size::parse(text)?),
            Self::Board(value) => *value = Some(Board::parse_in(alphabet, text)?),
            Self::Scoring(rules)
                if HAS_POINT_LISTS && !text.iter().all(u8::is_ascii_alphabetic) =>
            {
                *rules = with_point_list(*rules, text).ok_or(Mistake::PointList)?;
            }
            Self::Scoring(rules) => {
                *rules = Rules::new(rules.min_length, Scoring::ALL[among(Scoring::LABELS)?]);
            }
            Self::Choice(slot) => slot.set(among(slot.labels())?),
            Self::Date(_) | Self::Players(_) if !HAS_PLAY => {}
            Self::Date(value) => *value = Some(Date::parse(text)?),
            Self::Players(players) => add_names(players, text)?,
        }
        Ok(())
    }
}

fn with_point_list(rules: Rules, text: &[u8]) -> Option<Rules> {
    let mut list = heapless::Vec::<u16, { Rules::LONGEST_LIST }>::new();
    for points in text.split(|&byte| byte == b',') {
        let points = number(points.trim_ascii())?;
        list.push(points.try_into().ok()?).ok()?;
    }
    rules.with_point_list(&list)
}

/// Names that have spaces stand between commas, or between tabs if they have those too.
fn add_names(players: &mut Players, text: &[u8]) -> Result<(), Mistake<'static>> {
    let gap = b"\t,".iter().find(|&&gap| has(text, gap)).unwrap_or(&b' ');
    let mut names = (text.split(|byte| byte == gap)).filter(|name| !name.trim_ascii().is_empty());
    names.try_for_each(|name| {
        let pushed = players.push(Name::from_utf8(name)?);
        pushed.map_err(|_| StartError::BadPlayers.into())
    })
}
