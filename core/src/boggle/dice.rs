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
    /// Whether the real dice, which are English, can be chosen for words in `alphabet`.
    pub fn suit(alphabet: &Alphabet) -> bool {
        alphabet.is_english()
    }

    /// Draws a different die for each cell, opening another set when one runs out.
    pub fn roll(self, size: Size, random: &mut Random) -> Board {
        Tray::new(&Alphabet::ENGLISH, Some(self), Some(size.into())).roll(random)
    }
}

/// Some dice, and the shape that they are shaken into.
#[derive(Clone, Copy, Debug)]
pub struct Tray<'a> {
    pub(super) alphabet: &'a Alphabet,
    dice: Dice,
    pub(crate) shape: Shape,
}

impl<'a> Tray<'a> {
    /// The dice and the shape each suit the other unless they are chosen: a set fills its square,
    /// and the new dice serve up to 20 tiles and the Big ones above. An alphabet that the dice do
    /// not [suit](Dice::suit) has one set, which stands in for all.
    pub fn new(alphabet: &'a Alphabet, dice: Option<Dice>, shape: Option<Shape>) -> Self {
        let side = match dice {
            None | Some(Dice::New | Dice::Classic) => 4,
            Some(Dice::Big) => 5,
            Some(Dice::Super) => 6,
        };
        let shape = shape.unwrap_or(Size::square(side).into());
        let usual = [Dice::New, Dice::Big][usize::from(shape.tiles() > 20)];
        Self {
            alphabet,
            dice: dice.unwrap_or(usual),
            shape,
        }
    }

    /// [Rolls](Dice::roll) a die for each cell that is not a hole.
    pub fn roll(&self, random: &mut Random) -> Board {
        let real = match self.dice {
            Dice::New => NEW,
            Dice::Classic => CLASSIC,
            Dice::Big => BIG,
            Dice::Super => SUPER,
        };
        let (faces, qu) = (self.alphabet.faces_or(real), self.alphabet.qu());
        let set: &[Die] = faces.as_chunks().0;
        let mut bag = heapless::Vec::<&Die, MOST_DICE>::new();
        self.shape.filled(qu, |_| {
            if bag.is_empty() {
                bag.extend(set);
            }
            let die = bag.swap_remove(random.index(bag.len()));
            match die[random.index(die.len())] {
                // A board needs a letter.
                b'.' if self.shape.tiles() == 1 => Tile::plain(die[0], qu),
                b'.' => Tile::HOLE,
                digit @ b'0'..=b'9' => {
                    let [first, second] = PAIRS[usize::from(digit - b'0')];
                    Tile::pair(first, second)
                }
                letter => Tile::plain(letter, qu),
            }
        })
    }
}

/// One throw of one of the Big dice, or of the alphabet's own.
pub(super) fn any_face(alphabet: &Alphabet, random: &mut Random) -> u8 {
    let faces = alphabet.faces_or(BIG);
    faces[random.index(faces.len())]
}
