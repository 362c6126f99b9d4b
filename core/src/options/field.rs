//! The kinds of value that an option can have.

use super::mistake::Mistake;
use crate::{
    boggle::{Board, Dice, HAS_POINT_LISTS, Rules, Size},
    commands::Named,
    dictionary::Vocabulary,
    play::Date,
    text::number,
    word::MAX_LETTERS,
};

/// Where an option's value goes.
#[derive(Debug)]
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
    Dice(&'a mut Option<Dice>),
    Vocabulary(&'a mut Option<Vocabulary>),
    Date(&'a mut Option<Date>),
}

impl Field<'_> {
    /// Whether it has been given a value, as far as its type can tell.
    pub fn is_given(&self) -> bool {
        match self {
            Self::Flag(_) | Self::MinLength(_) | Self::Scoring(_) => false,
            Self::Number(value, ..) => value.is_some(),
            Self::Length(value) => value.is_some(),
            Self::Size(value) => value.is_some(),
            Self::Board(value) => value.is_some(),
            Self::Dice(value) => value.is_some(),
            Self::Vocabulary(value) => value.is_some(),
            Self::Date(value) => value.is_some(),
        }
    }

    /// Sets the option called `name` from `text`, which a flag ignores.
    pub fn read(self, name: &'static str, text: &[u8]) -> Result<(), Mistake<'static>> {
        let within = |least: u32, most: u32| {
            let value = number(text).filter(|value| (least..=most).contains(value));
            value.ok_or(Mistake::Number(name, least, most))
        };
        match self {
            Self::Flag(flag) => *flag = true,
            Self::Number(value, least, most) => *value = Some(within(least, most)?),
            Self::Length(value) => *value = Some(within(1, MAX_LETTERS as u32)? as usize),
            Self::MinLength(value) => *value = within(1, MAX_LETTERS as u32)? as usize,
            Self::Size(value) => *value = Some(Size::parse(text).map_err(Mistake::Board)?),
            Self::Board(value) => *value = Some(Board::parse(text).map_err(Mistake::Board)?),
            Self::Scoring(rules)
                if HAS_POINT_LISTS && !text.iter().all(u8::is_ascii_alphabetic) =>
            {
                *rules = with_point_list(*rules, text).ok_or(Mistake::Other(
                    "scoring takes up to 32 numbers from 0 to 65535, as in 100,400,800",
                ))?;
            }
            // A name puts an end to any list.
            Self::Scoring(rules) if HAS_POINT_LISTS => {
                *rules = Rules::new(rules.min_length, choice(name, text)?);
            }
            Self::Scoring(rules) => rules.scoring = choice(name, text)?,
            Self::Dice(value) => *value = Some(choice(name, text)?),
            Self::Vocabulary(value) => *value = Some(choice(name, text)?),
            Self::Date(value) => *value = Some(Date::parse(text).map_err(Mistake::Date)?),
        }
        Ok(())
    }
}

fn with_point_list(rules: Rules, text: &[u8]) -> Option<Rules> {
    let mut list = heapless::Vec::<u16, { Rules::LONGEST_LIST }>::new();
    for points in text.split(|&byte| byte == b',') {
        list.push(number(points.trim_ascii())?.try_into().ok()?)
            .ok()?;
    }
    rules.with_point_list(&list)
}

fn choice<T: Named>(option: &'static str, text: &[u8]) -> Result<T, Mistake<'static>> {
    T::named(text).ok_or(Mistake::Choice(option, T::LABELS))
}
