//! One of a party's players, and the names that they may take.

use super::kit::Kit;
use crate::{
    alphabet::Language,
    boggle::{Round, is_coarse},
    name::{JoinError, Name},
    word::{MAX_LETTERS, Word, WordBuf},
};

/// A compound has a part of three letters and one of four, at least. Shorter ones are in many names.
const SHORTEST_PART: usize = 3;
/// Coarse words that are too many people's names to refuse.
const REAL_NAMES: [&[u8]; 4] = [b"cumming", b"dong", b"fanny", b"wang"];

/// What a phone is known by. It makes one up, and keeps it from everybody else.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Token(pub u128);

/// One of a [`Party`](super::Party)'s players.
#[derive(Debug)]
pub struct Guest<'a> {
    pub(super) token: Token,
    number: usize,
    name: Name,
    pub(crate) is_present: bool,
    /// Their words, unless they came after the round.
    pub(crate) sheet: Option<Round<'a>>,
    pub(crate) points: u32,
    pub(super) total: u32,
}

impl Guest<'_> {
    pub(super) fn new(token: Token, number: usize, name: Name) -> Self {
        Self {
            token,
            number,
            name,
            is_present: true,
            sheet: None,
            points: 0,
            total: 0,
        }
    }

    /// How many joined before them. It stays the same when others leave.
    pub fn number(&self) -> usize {
        self.number
    }

    /// What they are called.
    pub fn name(&self) -> &Name {
        &self.name
    }

    /// Their points in all the rounds that have been judged.
    pub fn total(&self) -> u32 {
        self.total
    }

    pub(super) fn words(&self) -> impl Iterator<Item = WordBuf> {
        self.sheet.iter().flat_map(Round::found)
    }
}

/// The name that was `typed`, if it can go on the screen beside those of the `others`.
pub(super) fn check_name(
    typed: &str,
    others: &[Guest<'_>],
    kit: &Kit<'_>,
) -> Result<Name, JoinError> {
    let name: Name = typed.parse().or(Err(JoinError::NoName))?;
    // Children swear in English, whatever they play in.
    let english = kit.languages.and_then(|all| all.kit(Language::English));
    if name.is_blank() {
        Err(JoinError::NoName)
    } else if others.iter().any(|other| other.name.looks_like(&name)) {
        Err(JoinError::Taken)
    } else if spells_coarse(typed, kit) || english.is_some_and(|kit| spells_coarse(typed, &kit)) {
        Err(JoinError::Coarse)
    } else {
        Ok(name)
    }
}

/// Whether any run of the name's parts is coarse, as in `BigDrat`, `d r a t` or `dr4t`.
fn spells_coarse(name: &str, kit: &Kit<'_>) -> bool {
    let (mut letters, mut last) = (heapless::Vec::<u8, MAX_LETTERS>::new(), ' ');
    // A bit for each place among the letters at which a part may start or end.
    let mut edges = 1_u128;
    for glyph in name.chars() {
        if !glyph.is_alphabetic()
            || !last.is_alphabetic()
            || glyph.is_uppercase() && last.is_lowercase()
        {
            edges |= 1 << letters.len();
        }
        let mut bytes = [0; 4];
        let spelled = (kit.alphabet).spell(undisguised(glyph).encode_utf8(&mut bytes).as_bytes());
        for letter in spelled.filter(|&letter| kit.alphabet.letters().contains(letter)) {
            let _ = letters.push(letter);
        }
        last = glyph;
    }
    edges |= 1 << letters.len();
    let places = || (0..=letters.len()).filter(|place| edges >> place & 1 == 1);
    places().any(|start| {
        let mut ends = places().filter(|&end| end > start);
        ends.any(|end| is_coarse_run(&letters[start..end], kit))
    })
}

/// Whether they are a coarse word, or a compound of one and a real word that is none itself.
fn is_coarse_run(letters: &[u8], kit: &Kit<'_>) -> bool {
    let word = |letters| {
        Word::new(letters)
            .ok()
            .filter(|_| !REAL_NAMES.contains(&letters))
    };
    let is_real = |letters| word(letters).is_some_and(|it| kit.solver.grade_of(it).is_some());
    let is_rude =
        |letters| (kit.coarse.zip(word(letters))).is_some_and(|(all, it)| is_coarse(all, it));
    let mut halves = (SHORTEST_PART..=letters.len().saturating_sub(SHORTEST_PART))
        .filter(|_| letters.len() > 2 * SHORTEST_PART)
        .map(|middle| letters.split_at(middle))
        .flat_map(|(first, second)| [(first, second), (second, first)]);
    is_rude(letters)
        || !is_real(letters)
            && halves.any(|(one, other)| is_rude(one) && (is_real(other) || is_rude(other)))
}

/// The letter that a digit or a sign may stand for.
fn undisguised(glyph: char) -> char {
    match glyph {
        '4' | '@' => 'a',
        '3' => 'e',
        '1' | '!' => 'i',
        '0' => 'o',
        '5' | '$' => 's',
        _ => glyph,
    }
}
