//! The real dice.

use super::{Board, Size};
use crate::random::Random;

type Die = [u8; 6];

const NEW: &[u8] = b"aaeegnabbjooachopsaffkpsaoottwcimotudeilrxdelrvy\
                     disttyeeghnweeinsuehrtvweiosstelrttyhimnquhlnnrz";
const CLASSIC: &[u8] = b"aaciotabiltyabjmoqacdempacelrsadenvzahmorsbiforx\
                         denoswdknotueefhiyegintvegkluyehinpselpstugilruw";
const BIG: &[u8] = b"aaafrsaaeeeeaafirsadennnaeeeemaeegmuaegmnnafirsybjkqxz\
                     ccenstceiiltceilptceipstddhnotdhhlordhlnordhlnoreiiitt\
                     emotttensssufiprsygorrvwiprrrynootuwooottu";
const MOST_DICE: usize = 25;

/// A set of dice.
///
/// ```
/// use wordhoard_core::{boggle::{Dice, Size}, random::Random};
///
/// let board = Dice::New.roll(Size::default(), &mut Random::new(1));
/// assert_eq!(board.letters().len(), 16);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Dice {
    /// The 16 dice sold today.
    New,
    /// The 16 earlier dice.
    Classic,
    /// The 25 dice of the 5×5 game.
    Big,
}

impl Dice {
    /// The set whose number of dice is nearest to the number of cells.
    pub const fn for_size(size: Size) -> Self {
        if size.cells() <= 20 {
            Self::New
        } else {
            Self::Big
        }
    }

    /// Draws a different die for each cell, opening another set when one runs out.
    pub fn roll(self, size: Size, random: &mut Random) -> Board {
        let faces = match self {
            Self::New => NEW,
            Self::Classic => CLASSIC,
            Self::Big => BIG,
        };
        let set: &[Die] = faces.as_chunks().0;
        let mut bag = heapless::Vec::<&Die, MOST_DICE>::new();
        let mut board = Board::blank(size);
        for letter in board.letters_mut() {
            if bag.is_empty() {
                bag.extend(set);
            }
            let die = bag.swap_remove(random.index(bag.len()));
            *letter = die[random.index(die.len())];
        }
        board
    }
}

/// One throw of one of the Big dice.
pub(super) fn any_face(random: &mut Random) -> u8 {
    BIG[random.index(BIG.len())]
}
