//! A round and its result as a short code. `docs/history.md` specifies it.

use core::fmt;

use super::{boggle::BoggleMatch, fingerprint::fingerprint};
use crate::{
    alphabet::{Alphabet, Language},
    boggle::{Board, Rules, Score, Scoring, Size, Tile},
    commands::{BoggleOptions, StartError},
    dictionary::Vocabulary,
    random::scatter,
    word::{letter_at, rank},
};

const VERSION: u8 = 1;
/// Of a code that is not English. Its language comes next.
const VERSION_WITH_LANGUAGE: u8 = 2;
/// `None` is a list's own alphabet.
const LANGUAGES: [Option<Language>; 4] = {
    use Language::*;
    [None, Some(Spanish), Some(French), Some(German)]
};
const LONGEST: usize = 120;
/// One for each five bits. None is easily taken for another.
const DIGITS: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
const CHECK_DIGITS: usize = 5;
/// The largest prime that they hold, so that no one slip goes unseen.
const CHECK_MODULUS: u32 = 33_554_393;
const SCORINGS: [Scoring; 3] = [Scoring::Standard, Scoring::Linear, Scoring::Super];
/// In place of one of those: a list of points follows the board.
const LISTED: u32 = SCORINGS.len() as u32;
const VOCABULARIES: [Option<Vocabulary>; 5] = {
    use Vocabulary::*;
    [None, Some(Basic), Some(Everyday), Some(Clean), Some(Full)]
};

/// A code with which somebody else can [play](crate::commands::Command::Challenge) a round, against
/// its result. It is safe in a URL, and gives no word away.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge(heapless::Vec<u8, LONGEST>);

/// What a code says.
pub(super) struct Terms {
    pub(super) options: BoggleOptions,
    pub(super) score: Score,
    pub(super) fingerprint: u32,
}

impl Challenge {
    /// `None` if the board and any list of points are too large for a code.
    pub(super) fn of(boggle: &BoggleMatch<'_>) -> Option<Self> {
        let (round, options) = (boggle.round(), boggle.replay());
        let (board, score, mut code) = (round.board(), round.score(), Self(heapless::Vec::new()));
        let language = boggle.alphabet().language();
        match place_of(language, &LANGUAGES) {
            Some(place) => code.0.extend([VERSION_WITH_LANGUAGE, place as u8]),
            None => code.0.extend([VERSION]),
        }
        let list = options.rules.point_list();
        let scoring = place_of(options.rules.scoring, &SCORINGS)?;
        let numbers = [
            fingerprint(round).ok()?,
            options.rules.min_length as u32,
            list.map_or(scoring, |_| LISTED),
            options.seconds.unwrap_or(0),
            place_of(options.vocabulary, &VOCABULARIES)?,
            score.words,
            score.points,
            board.size().rows() as u32,
            board.size().columns() as u32,
            board.is_plain().into(),
        ];
        for number in numbers {
            code.push_number(number)?;
        }
        for (tile, plain) in board.tiles().zip(board.letters()) {
            if board.is_plain() {
                code.push(rank(*plain))?;
            } else {
                code.push(tile.letters().len())?;
                (tile.letters().iter()).try_for_each(|&letter| code.push(rank(letter)))?;
            }
        }
        (list.into_iter().flatten()).try_for_each(|&points| code.push_number(points.into()))?;
        code.0.extend_from_slice(&check_digits(&code.0)).ok()?;
        Some(code)
    }

    /// Checks a code as it was typed, and says what language it is in.
    pub(super) fn read(code: &[u8]) -> Result<(Self, Option<Language>), StartError> {
        let mut values = heapless::Vec::<u8, LONGEST>::new();
        for (place, typed) in (0..).zip(code.trim_ascii()) {
            let digit = place_of(typed.to_ascii_lowercase(), DIGITS);
            let pushed = digit.and_then(|digit| values.push(digit as u8 ^ mask(place)).ok());
            pushed.ok_or(StartError::BadCode)?;
        }
        match values.split_last_chunk() {
            Some((body, check)) if *check != check_digits(body) => Err(StartError::BadCode),
            Some(([VERSION, ..], _)) => Ok((Self(values), Some(Language::English))),
            Some(([VERSION_WITH_LANGUAGE, language, ..], _)) => {
                let language = LANGUAGES.get(usize::from(*language));
                Ok((Self(values), *language.ok_or(StartError::NewerCode)?))
            }
            Some(([version, ..], _)) if *version > VERSION_WITH_LANGUAGE => {
                Err(StartError::NewerCode)
            }
            _ => Err(StartError::BadCode),
        }
    }

    /// Four bits to a digit, lowest first. The fifth says that more follow.
    fn push_number(&mut self, mut number: u32) -> Option<()> {
        while number >= 16 {
            self.push(16 + number as usize % 16)?;
            number /= 16;
        }
        self.push(number as usize)
    }

    fn push(&mut self, value: usize) -> Option<()> {
        self.0.push(value as u8).ok()
    }
}

impl fmt::Display for Challenge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut digits = (0..).zip(&self.0).map(|(place, value)| value ^ mask(place));
        digits.try_for_each(|digit| fmt::Write::write_char(f, DIGITS[usize::from(digit)].into()))
    }
}

impl Terms {
    pub(super) fn of(code: &Challenge, alphabet: &Alphabet) -> Option<Self> {
        let start = if alphabet.is_english() { 1 } else { 2 };
        let mut body = code.0.get(start..code.0.len().checked_sub(CHECK_DIGITS)?)?;
        let mut number = || take_number(&mut body);
        let (fingerprint, min_length) = (number()?, number()? as usize);
        let scoring = number()?;
        let seconds = Some(number()?).filter(|&seconds| seconds > 0);
        let vocabulary = *VOCABULARIES.get(number()? as usize)?;
        let (words, points) = (number()?, number()?);
        let size = Size::new(number()? as usize, number()? as usize).ok()?;
        let is_plain = number()? == 1;
        let take = |_| take_tile(&mut body, is_plain, alphabet);
        let board = Board::from_tiles(size, alphabet.qu(), take);
        let rules = match scoring {
            LISTED => {
                Rules::new(min_length, Scoring::Standard).with_point_list(&take_list(&mut body)?)?
            }
            _ => Rules::new(min_length, *SCORINGS.get(scoring as usize)?),
        };
        let options = BoggleOptions {
            board: Some(board?),
            seconds,
            untimed: seconds.is_none(),
            rules,
            vocabulary,
            ..BoggleOptions::default()
        };
        let score = Score { words, points };
        body.is_empty().then_some(Self {
            options,
            score,
            fingerprint,
        })
    }
}

fn place_of<T: PartialEq>(value: T, all: &[T]) -> Option<u32> {
    Some(all.iter().position(|other| *other == value)? as u32)
}

/// A plain board's is one letter. Any other's starts with how many it has.
fn take_tile(body: &mut &[u8], is_plain: bool, alphabet: &Alphabet) -> Option<Tile> {
    let len = if is_plain {
        &1
    } else {
        body.split_off_first()?
    };
    let values = body.split_off(..usize::from(*len))?;
    let mut letters = values.iter().map(|&value| letter_at(value.into()));
    match is_plain {
        _ if !letters.clone().all(|it| alphabet.letters().contains(it)) => None,
        true => Some(Tile::plain(letters.next()?, alphabet.qu())),
        false => Tile::from_letters(letters),
    }
}

fn take_list(body: &mut &[u8]) -> Option<heapless::Vec<u16, { Rules::LONGEST_LIST }>> {
    let mut list = heapless::Vec::new();
    while !body.is_empty() {
        list.push(take_number(body)?.try_into().ok()?).ok()?;
    }
    Some(list)
}

fn take_number(body: &mut &[u8]) -> Option<u32> {
    let value = u32::from(*body.split_off_first()?);
    let more = if value >= 16 { take_number(body)? } else { 0 };
    more.checked_mul(16).map(|more| more + value % 16)
}

fn check_digits(values: &[u8]) -> [u8; CHECK_DIGITS] {
    let step = |sum: u32, &value: &u8| (sum * 33 + u32::from(value)) % CHECK_MODULUS;
    let sum = values.iter().fold(1, step);
    core::array::from_fn(|place| (sum >> (5 * place)) as u8 % 32)
}

/// Keeps the board from being read off the code. The version, which is first, is left alone.
fn mask(place: u32) -> u8 {
    scatter(place) as u8 % 32
}
