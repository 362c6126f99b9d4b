//! The packed dictionary: a compressed word graph, searched where it lies.

mod code;
mod error;
mod fields;
pub mod format;
mod graph;
mod walk;

use core::{fmt, ops::ControlFlow};

pub use self::error::PackError;
use self::{
    fields::Fields,
    format::{
        ALPHABET_VERSION, CHECKED_FROM, HEADER_BYTES, MAGIC, MAX_TOTAL_LETTERS, NEWEST_VERSION,
        checksum,
    },
    graph::Graph,
    walk::walk,
};
use super::{
    traits::{Dictionary, PrefixDictionary, walks_to},
    vocabulary::Vocabulary,
};
use crate::{
    alphabet::Alphabet,
    word::{HAS_ALPHABETS, Letters, Word},
};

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
    /// The alphabet's letters, and bytes that start with its record. For English there are none.
    alphabet: [(Letters, &'a [u8]); HAS_ALPHABETS as usize],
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
        if !(bytes.starts_with(&MAGIC) || MAGIC.starts_with(bytes)) {
            return Err(PackError::NotAPack);
        }
        let mut header = Fields(bytes.get(MAGIC.len()..).unwrap_or_default());
        let mut field = || header.number().ok_or(PackError::Truncated);
        let version = match field()? {
            0 => return Err(PackError::Malformed),
            known @ 1..=NEWEST_VERSION => known,
            newer => return Err(PackError::NewerVersion(newer)),
        };
        let (expected, byte_len, words, letters) = (field()?, field()?, field()?, field()?);
        let pack = bytes.get(..byte_len as usize).ok_or(PackError::Truncated)?;
        let found = checksum(pack.get(CHECKED_FROM..).ok_or(PackError::Malformed)?);
        if found != expected {
            return Err(PackError::Checksum { expected, found });
        }
        let (mut alphabet, mut record) = (Letters::ALL, &[][..]);
        if version >= ALPHABET_VERSION {
            record = pack.get(HEADER_BYTES as usize..).unwrap_or_default();
            alphabet = Alphabet::read_record(record)
                .ok_or(PackError::Malformed)?
                .letters();
        }
        match Graph::read(version, pack) {
            Some(graph) if letters <= MAX_TOTAL_LETTERS => Ok(Self {
                alphabet: [(alphabet, record); _],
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
        let alphabet = self.among_its_own(Letters::ANY);
        let walked = walk(&self.graph, self.letters, alphabet, 0, |prefix, edge| {
            if edge.ends_word() {
                words += 1;
                letters = letters.saturating_add(prefix.len() as u32);
            }
            ControlFlow::Continue(alphabet)
        });
        let sound = walked.is_some() && (words, letters) == (self.words, self.letters);
        sound.then_some(()).ok_or(PackError::Malformed)
    }

    /// How its words are written.
    pub fn alphabet(&self) -> Alphabet {
        let record = self.alphabet.first().map(|&(_, record)| record);
        record.and_then(Alphabet::read_record).unwrap_or_default()
    }

    /// Keeps a pack that was written wrong from giving letters that its alphabet lacks.
    #[inline(always)]
    fn among_its_own(&self, letters: Letters) -> Letters {
        (self.alphabet.first()).map_or(letters, |(own, _)| Letters(letters.0 & own.0))
    }

    /// Whether its words have [grades](Vocabulary).
    pub fn is_graded(&self) -> bool {
        self.graph.is_graded()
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
    fn grade(&self, word: Word<'_>) -> Option<Vocabulary> {
        walks_to(self, word)
    }
}

impl PrefixDictionary for Packed<'_> {
    fn walk_graded(
        &self,
        first: Letters,
        shortest: usize,
        mut guide: impl FnMut(Word<'_>, Option<Vocabulary>) -> ControlFlow<(), Letters>,
    ) {
        let first = self.among_its_own(first);
        walk(
            &self.graph,
            self.letters,
            first,
            shortest,
            |prefix, edge| {
                let is_graded = prefix.len() >= shortest && edge.ends_word();
                guide(prefix, is_graded.then(|| self.graph.grade(edge)))
                    .map_continue(|next| self.among_its_own(next))
            },
        );
    }
}

impl fmt::Debug for Packed<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Packed");
        fields.field("words", &self.words).finish_non_exhaustive()
    }
}
