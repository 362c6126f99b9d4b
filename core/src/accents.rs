//! Which of the letters a to z a character stands for, in lists, on boards and as a key.
//!
//! `letters_of` knows the alphabets of Europe. A caller with room for Unicode's tables takes
//! its text apart first, and so folds any accent with the same rules.

use core::slice;

/// What stands for a character that is neither ASCII nor a Latin letter.
pub(crate) const OTHER: u8 = 0xff;

/// U+00C0 to U+017F. A capital starts a pair of letters, and a dash is no letter of ours.
const LATIN: &[u8; 192] = b"\
    aaaaaaAceeeeiiiidnooooo-ouuuuyTSaaaaaaAceeeeiiiidnooooo-ouuuuyTy\
    aaaaaaccccccccddddeeeeeeeeeegggggggghh--iiiiiiiiiiIIjjkk-llllll-\
    -llnnnnnn---ooooooOOrrrrrrsssssssstttt--uuuuuuuuuuuuwwyyyzzzzzzs";

/// The letters that `c` folds to, in lower case: `É` is `e`, and `ß` is `ss`. An accent or an
/// invisible mark folds to none, and any other character is `None`.
pub(crate) fn letters_of(c: char) -> Option<&'static [u8]> {
    let letter = match c {
        'a'..='z' | 'A'..='Z' => &b"abcdefghijklmnopqrstuvwxyz"[c as usize % 32 - 1],
        'À'..='ſ' => &LATIN[c as usize - 'À' as usize],
        'Ș' | 'ș' => &b's',
        'Ț' | 'ț' => &b't',
        'ẞ' => &b'S',
        // Combining accents.
        '\u{300}'..='\u{36f}' => return Some(b""),
        _ => return is_invisible(c).then_some(b""),
    };
    Some(match letter {
        b'-' => return None,
        b'A' => b"ae",
        b'I' => b"ij",
        b'O' => b"oe",
        b'S' => b"ss",
        b'T' => b"th",
        _ => slice::from_ref(letter),
    })
}

/// Whether `c` is a soft hyphen, a mark of no width, or the end-of-file mark of DOS.
pub fn is_invisible(c: char) -> bool {
    matches!(
        c,
        '\u{1a}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}'
    )
}

/// `byte` if a terminal shows it as itself, and else a question mark.
pub(crate) fn visible(byte: u8) -> u8 {
    if matches!(byte, b' '..=b'~') {
        byte
    } else {
        b'?'
    }
}

/// Takes a character off `text`, or the bytes of a broken one as U+FFFD.
/// The standard library's decoder takes several times the flash.
pub(crate) fn take_char(text: &mut &[u8]) -> Option<char> {
    let lead = *text.split_off_first()?;
    if lead.is_ascii() {
        return Some(lead.into());
    }
    let (mut missing, mut code, least) = match lead {
        0xc0..0xe0 => (1, u32::from(lead & 0x1f), 0x80),
        0xe0..0xf0 => (2, u32::from(lead & 0x0f), 0x800),
        0xf0..0xf8 => (3, u32::from(lead & 0x07), 0x1_0000),
        _ => return Some(char::REPLACEMENT_CHARACTER),
    };
    while let (1.., [next @ 0x80..0xc0, rest @ ..]) = (missing, *text) {
        (missing, code, *text) = (missing - 1, code << 6 | u32::from(next & 0x3f), rest);
    }
    let decoded = char::from_u32(code).filter(|_| missing == 0 && code >= least);
    Some(decoded.unwrap_or(char::REPLACEMENT_CHARACTER))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn letters_are_folded_and_anything_else_is_one_byte() {
        let folds = |text: &[u8], to: &[u8]| {
            crate::alphabet::Alphabet::ENGLISH
                .spell(text)
                .eq(to.iter().copied())
        };
        assert!(folds("NIÑO, Straße/Œuf".as_bytes(), b"nino, strasse/oeuf"));
        assert!(folds("nin\u{303}o".as_bytes(), b"nino"));
        assert!(folds("\u{feff}so\u{ad}f\u{2060}t".as_bytes(), b"soft"));
        assert!(folds("a×я€🎲b".as_bytes(), b"a\xff\xff\xff\xffb"));
        assert!(folds(b"\xe9t\xc1\x81\x80\xe2\x82", b"\xfft\xff\xff\xff"));
    }

    #[test]
    fn every_character_is_decoded() {
        for c in char::MIN..=char::MAX {
            let mut bytes = [0; 4];
            let mut text = c.encode_utf8(&mut bytes).as_bytes();
            assert_eq!((take_char(&mut text), text.len()), (Some(c), 0));
        }
    }
}
