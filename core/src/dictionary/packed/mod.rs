//! The packed dictionary: a compressed word graph, searched where it lies.

pub mod format;
mod graph;

use core::{fmt, ops::ControlFlow};

use self::{
    format::{CHECKED_FROM, MAGIC, MAX_TOTAL_LETTERS, VERSION, checksum},
    graph::Graph,
};
use super::{Dictionary, PrefixDictionary, walks_to};
use crate::word::{Letters, Word};

/// A read-only dictionary in the format that `wordhoard pack` writes.
///
/// It needs no RAM that grows with the list, and no bytes make it panic or run for ever.
///
/// ```
/// use wordhoard_core::dictionary::{Dictionary, Packed};
/// use wordhoard_core::word::Word;
///
/// # let bytes = include_bytes!("../../../tests/golden/v1.pack");
/// let packed = Packed::open(bytes)?;
/// assert!(packed.contains(Word::new("goblin")?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Packed<'a> {
    byte_len: u32,
    words: u32,
    /// In all the words together. No walk of a sound pack reads more edges than this.
    letters: u32,
    graph: Graph<'a>,
}

impl<'a> Packed<'a> {
    /// Checks the magic number, version, length and checksum, in one pass over the bytes.
    pub fn open(bytes: &'a [u8]) -> Result<Self, PackError> {
        let packed = Self::open_prefix(bytes)?;
        let is_whole = packed.byte_len() == bytes.len();
        is_whole.then_some(packed).ok_or(PackError::Malformed)
    }

    /// As [`open`](Self::open), for a pack at the start of `bytes`, such as the rest of flash.
    ///
    /// ```
    /// # use wordhoard_core::dictionary::Packed;
    /// # let pack = include_bytes!("../../../tests/golden/v1.pack");
    /// let flash = [pack.as_slice(), &[0xff; 100]].concat();
    /// assert_eq!(Packed::open_prefix(&flash)?.byte_len(), pack.len());
    /// # Ok::<(), wordhoard_core::dictionary::PackError>(())
    /// ```
    #[inline(never)] // Its temporaries would otherwise sit in the frame of a `main` that never returns.
    pub fn open_prefix(bytes: &'a [u8]) -> Result<Self, PackError> {
        if !bytes
            .iter()
            .zip(&MAGIC)
            .all(|(found, magic)| found == magic)
        {
            return Err(PackError::NotAPack);
        }
        let mut header = Fields(bytes.get(MAGIC.len()..).unwrap_or_default());
        let mut field = || header.number().ok_or(PackError::Truncated);
        match field()? {
            VERSION => {}
            0 => return Err(PackError::Malformed),
            found => return Err(PackError::NewerVersion(found)),
        }
        let (expected, byte_len, words, letters) = (field()?, field()?, field()?, field()?);
        let pack = bytes.get(..byte_len as usize).ok_or(PackError::Truncated)?;
        let rest = pack.get(bytes.len() - header.0.len()..);
        let rest = rest.ok_or(PackError::Malformed)?;
        let found = checksum(&pack[CHECKED_FROM..]);
        if found != expected {
            return Err(PackError::Checksum { expected, found });
        }
        match Graph::read(Fields(rest)) {
            Some(graph) if letters <= MAX_TOTAL_LETTERS => Ok(Self {
                byte_len,
                words,
                letters,
                graph,
            }),
            _ => Err(PackError::Malformed),
        }
    }

    /// Walks the whole graph, and checks that it holds what its header says.
    ///
    /// [`open`](Self::open) catches damage; this also catches a pack that was written wrong,
    /// which would otherwise just seem to lack words.
    pub fn verify(&self) -> Result<(), PackError> {
        let (mut words, mut letters) = (0_u32, 0_u32);
        let walked = self
            .graph
            .walk(self.letters, (Letters::ALL, 0), |prefix, is_word| {
                if is_word {
                    words += 1;
                    letters = letters.saturating_add(prefix.len() as u32);
                }
                ControlFlow::Continue(Letters::ALL)
            });
        let sound = walked.is_some() && (words, letters) == (self.words, self.letters);
        sound.then_some(()).ok_or(PackError::Malformed)
    }

    /// Whether its words have [grades](super::Vocabulary).
    pub fn is_graded(&self) -> bool {
        false
    }

    /// The length of the pack in bytes.
    pub fn byte_len(&self) -> usize {
        self.byte_len as usize
    }

    /// The number of words.
    pub fn word_count(&self) -> usize {
        self.words as usize
    }
}

impl Dictionary for Packed<'_> {
    fn contains(&self, word: Word<'_>) -> bool {
        walks_to(self, word).is_some()
    }
}

impl PrefixDictionary for Packed<'_> {
    fn walk(
        &self,
        first: Letters,
        shortest: usize,
        guide: impl FnMut(Word<'_>, bool) -> ControlFlow<(), Letters>,
    ) {
        self.graph.walk(self.letters, (first, shortest), guide);
    }
}

impl fmt::Debug for Packed<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Packed");
        fields.field("words", &self.words).finish_non_exhaustive()
    }
}

/// The bytes of a pack that have not been read yet.
struct Fields<'a>(&'a [u8]);

impl<'a> Fields<'a> {
    fn take(&mut self, len: u32) -> Option<&'a [u8]> {
        self.0.split_off(..len as usize)
    }

    fn number(&mut self) -> Option<u32> {
        self.take(4)?.try_into().ok().map(u32::from_le_bytes)
    }
}

/// Why some bytes do not open as a [`Packed`] dictionary.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum PackError {
    /// They do not start with the magic number.
    NotAPack,
    /// They are in this version of the format, which a later release wrote.
    NewerVersion(u32),
    /// They end too soon.
    Truncated,
    /// They have changed since they were written.
    Checksum {
        /// The checksum in the header.
        expected: u32,
        /// The checksum of the bytes.
        found: u32,
    },
    /// They do not follow the format.
    Malformed,
}

impl fmt::Display for PackError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotAPack => f.write_str("this is not a packed dictionary"),
            Self::NewerVersion(found) => write!(
                f,
                "the pack is in format version {found}, and this release reads up to version {VERSION}"
            ),
            Self::Truncated => f.write_str("the pack is truncated"),
            Self::Checksum { expected, found } => write!(
                f,
                "the pack is damaged: its checksum is {found:08x}, not {expected:08x}"
            ),
            Self::Malformed => f.write_str("the pack is damaged: it does not follow the format"),
        }
    }
}

impl core::error::Error for PackError {}
