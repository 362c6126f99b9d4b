//! The real dice.

use super::{Board, Shape, Size, Tile};
use crate::{alphabet::Alphabet, random::Random};

type Die = [u8; 6];

const NEW: &[u8] = b"aaeegnabbjooachopsaffkpsaoottwcimotudeilrxdelrvy\
                     disttyeeghnweeinsuehrtvweiosstelrttyhimnquhlnnrz";
const CLASSIC: &[u8] = b"aaciotabiltyabjmoqacdempacelrsadenvzahmorsbiforx\
                         denoswdknotueefhiyegintvegkluyehinpselpstugilruw";
const BIG: &[u8] = b"aaafrsaaeeeeaafirsadennnaeeeemaeegmuaegmnnafirsybjkqxz\
                     ccenstceiiltceilptceipstddhnotdhhlordhlnordhlnoreiiitt\
                     emotttensssufiprsygorrvwiprrrynootuwooottu";
/// A dot is a blank face, and a digit is one of the [`PAIRS`].
const SUPER: &[u8] = b"aaafrsaaeeeeaaeeooaafirsabdeioadennnaeeeemaeegmuaegmnn\
                       aeilmnaeinouafirsy0123q4bbjkxzccenstcddlnnceiittceipst\
                       cfgnuyddhnotdhhlordhhnowdhlnorehilrseiilsteilpsteio...\
                       emtttoensssugorrvwhirstvhoprstiprsyyjkqwxznootuwooottu";
const PAIRS: [[u8; 2]; 5] = [*b"an", *b"er", *b"he", *b"in", *b"th"];
const MOST_DICE: usize = 36;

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
    /// The 36 dice of the 6×6 game. One has two letters on each face, and one has blanks.
    Super,
}

impl Dice {
    /// The usual set: the new dice up to 20 cells, and the Big ones above.
    pub const fn for_size(size: Size) -> Self {
        if size.cells() <= 20 {
            Self::New
        } else {
            Self::Big
        }
    }

    /// The usual set for as many cells as a shape has tiles.
    pub fn for_shape(shape: Shape) -> Self {
        Self::for_size(shape.unrolled())
    }

    /// The board that one set fills.
    pub const fn size(self) -> Size {
        Size::square(match self {
            Self::New | Self::Classic => 4,
            Self::Big => 5,
            Self::Super => 6,
        })
    }

    /// Draws a different die for each cell, opening another set when one runs out.
    pub fn roll(self, size: Size, random: &mut Random) -> Board {
        self.roll_in(&Alphabet::ENGLISH, size, random)
    }

    /// As [`roll_in`](Self::roll_in), with a die for each cell that is not a hole.
    pub fn roll_shape(self, alphabet: &Alphabet, shape: Shape, random: &mut Random) -> Board {
        if !shape.has_holes() {
            return self.roll_in(alphabet, shape.size(), random);
        }
        let row = self.roll_in(alphabet, shape.unrolled(), random);
        shape.filled(alphabet.qu(), row.tiles())
    }

    /// As [`roll`](Self::roll). An alphabet other than English has one set, which stands in for all.
    pub fn roll_in(self, alphabet: &Alphabet, size: Size, random: &mut Random) -> Board {
        let real = match self {
            Self::New => NEW,
            Self::Classic => CLASSIC,
            Self::Big => BIG,
            Self::Super => SUPER,
        };
        let (faces, qu) = (faces_or(real, alphabet), alphabet.qu());
        let set: &[Die] = faces.as_chunks().0;
        let mut bag = heapless::Vec::<&Die, MOST_DICE>::new();
        let mut board = Board::blank(size, qu);
        for cell in 0..size.cells() {
            if bag.is_empty() {
                bag.extend(set);
            }
            let die = bag.swap_remove(random.index(bag.len()));
            let tile = match die[random.index(die.len())] {
                // A board needs a letter.
                b'.' if size.cells() == 1 => Tile::plain(die[0], qu),
                b'.' => Tile::HOLE,
                digit @ b'0'..=b'9' => {
                    let [first, second] = PAIRS[usize::from(digit - b'0')];
                    Tile::pair(first, second)
                }
                letter => Tile::plain(letter, qu),
            };
            // Any board has room for the six special faces.
            let _ = board.set(cell, tile);
        }
        board
    }
}

/// One throw of one of the Big dice, or of the alphabet's own.
pub(super) fn any_face(alphabet: &Alphabet, random: &mut Random) -> u8 {
    let faces = faces_or(BIG, alphabet);
    faces[random.index(faces.len())]
}

fn faces_or<'a>(real: &'a [u8], alphabet: &'a Alphabet) -> &'a [u8] {
    alphabet.faces().map_or(real, |faces| &faces.0)
}
