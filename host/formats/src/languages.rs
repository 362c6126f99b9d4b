//! The built-in lists of languages other than English. Each stays compressed until it is wanted.

use std::io::Read;

use flate2::bufread::GzDecoder;
use wordhoard_core::alphabet::Language;

/// Lines of a word and its grade, as `host/words/languages.py` writes them. English has none here.
pub(crate) fn lines_of(language: Language) -> Vec<u8> {
    let compressed: &[u8] = match language {
        Language::Spanish => include_bytes!("../../words/es/words.txt.gz"),
        Language::French => include_bytes!("../../words/fr/words.txt.gz"),
        Language::German => include_bytes!("../../words/de/words.txt.gz"),
        _ => return Vec::new(),
    };
    let mut lines = Vec::new();
    let read = GzDecoder::new(compressed).read_to_end(&mut lines);
    read.expect("the tests read each list");
    lines
}

/// Its dice, which suit its everyday words. They are fixed, or a corrected word could move every
/// daily board. English has the real ones.
pub(crate) fn dice_of(language: Language) -> &'static str {
    match language {
        Language::Spanish => {
            "aaaaaa aaaaaa aaaeee aaeeee eeoooo eooooo orrrii rrrrii \
             iisssn issssn nncctt nccttd dllump dlumpb gfjñyk vhzqxw"
        }
        Language::French => {
            "eeeeee eeeeee eeeeer eeeerr rrraaa rraaaa assssi ssssii \
             iitttn iitttn nnooou nnoouu ulccpm llcpmd gbhqyk vfxzjw"
        }
        Language::German => {
            "eeeeee eeeeee eeeeee eeeeet ttttnn ttttnn nnssss nnsssr \
             rrraaa rrraaa aiillu iilluu hhgobk hgobkm mcpwjy fdzvxq"
        }
        _ => "",
    }
}

/// The file of its words of sex and drugs.
pub(crate) fn mature_words_of(language: Language) -> &'static str {
    match language {
        Language::Spanish => include_str!("../../words/es/mature.txt"),
        Language::French => include_str!("../../words/fr/mature.txt"),
        Language::German => include_str!("../../words/de/mature.txt"),
        _ => include_str!("../../words/mature.txt"),
    }
}
