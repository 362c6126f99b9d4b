//! Folds UTF-8 to lower-case ASCII as word lists are folded, for the alphabets of Europe.

/// What stands for a character that is neither ASCII nor a Latin letter.
pub(crate) const OTHER: u8 = 0xff;

/// U+00C0 to U+017F. A capital starts a pair of letters, and a dash is no letter of ours.
const LATIN: &[u8; 192] = b"\
    aaaaaaAceeeeiiiidnooooo-ouuuuyTSaaaaaaAceeeeiiiidnooooo-ouuuuyTy\
    aaaaaaccccccccddddeeeeeeeeeegggggggghh--iiiiiiiiiiIIjjkk-llllll-\
    -llnnnnnn---ooooooOOrrrrrrsssssssstttt--uuuuuuuuuuuuwwyyyzzzzzzs";

/// `text` in lower case and without accents: `é` is `e`, and `ß` is `ss`.
/// Other ASCII passes through, and any other character is one [`OTHER`].
pub(crate) fn fold(mut text: &[u8]) -> impl Iterator<Item = u8> + Clone {
    let mut waiting = None;
    core::iter::from_fn(move || {
        waiting.take().or_else(|| {
            let (first, second) = take_folded(&mut text)?;
            waiting = second;
            Some(first)
        })
    })
}

/// Takes the next visible character off `text`, and folds it to one byte or two.
pub(crate) fn take_folded(text: &mut &[u8]) -> Option<(u8, Option<u8>)> {
    loop {
        let letter = match take_char(text)? {
            ascii @ ..'\u{80}' => return Some(((ascii as u8).to_ascii_lowercase(), None)),
            latin @ 'À'..='ſ' => LATIN[latin as usize - 'À' as usize],
            'Ș' | 'ș' => b's',
            'Ț' | 'ț' => b't',
            'ẞ' => b'S',
            // Combining accents, a soft hyphen, marks of no width, and a byte order mark.
            '\u{300}'..='\u{36f}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{feff}' => continue,
            _ => b'-',
        };
        let second = match letter {
            b'-' => return Some((OTHER, None)),
            b'A' | b'O' => Some(b'e'),
            b'I' => Some(b'j'),
            b'S' => Some(b's'),
            b'T' => Some(b'h'),
            _ => None,
        };
        return Some((letter.to_ascii_lowercase(), second));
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
        let folds = |text: &[u8], to: &[u8]| fold(text).eq(to.iter().copied());
        assert!(folds("NIÑO, Straße/Œuf".as_bytes(), b"nino, strasse/oeuf"));
        assert!(folds("nin\u{303}o".as_bytes(), b"nino"));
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
