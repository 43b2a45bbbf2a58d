//! Turns UTF-8 text into the ASCII that the fonts can draw and the parser can read.

/// Stands for a character that has no ASCII counterpart, or for bytes that are not UTF-8.
pub const UNKNOWN: u8 = 0xFF;

/// Set in each byte that stands in for an accented letter. That is good enough for a name, but the
/// key marked `é` is not the key marked `e`, so anywhere else such a byte must match nothing.
const APPROXIMATE: u8 = 0x80;

const FIRST_ACCENTED: char = '\u{C0}';
const LAST_ACCENTED: char = '\u{17F}';

/// The plain letter for each character from [`FIRST_ACCENTED`] to [`LAST_ACCENTED`], which covers
/// the Latin alphabets of Europe. A space marks one that is not a single letter.
const PLAIN_LETTERS: &[u8; 192] = b"\
    AAAAAA CEEEEIIIIDNOOOOO OUUUUY  aaaaaa ceeeeiiiidnooooo ouuuuy y\
    AaAaAaCcCcCcCcDdDdEeEeEeEeEeGgGgGgGgHhHhIiIiIiIiIi  JjKkkLlLlLlL\
    lLlNnNnNnnNnOoOoOo  RrRrRrSsSsSsSsTtTtTtUuUuUuUuUuUuWwYyYZzZzZzs";

/// Writes the ASCII form of `text` to `out`, which must be at least as long, and returns its length.
#[inline(never)]
pub fn transliterate(text: &[u8], out: &mut [u8]) -> usize {
    if text.is_ascii() {
        out[..text.len()].copy_from_slice(text);
        return text.len();
    }
    let mut length = 0;
    let mut push = |byte| {
        out[length] = byte;
        length += 1;
    };
    for chunk in text.utf8_chunks() {
        for character in chunk.valid().chars() {
            match equivalent(character) {
                Some(bytes) => bytes.iter().for_each(|&byte| push(byte)),
                None if character.is_ascii() => push(character as u8),
                None => letters_for(character)
                    .iter()
                    .for_each(|byte| push(byte | APPROXIMATE)),
            }
        }
        if !chunk.invalid().is_empty() {
            push(UNKNOWN);
        }
    }
    length
}

/// Accepts the approximate letters in transliterated text. [`UNKNOWN`] stays as it is.
pub fn accept_approximations(text: &[u8]) -> impl Iterator<Item = u8> {
    let plain = |&byte| {
        if byte == UNKNOWN {
            byte
        } else {
            byte & !APPROXIMATE
        }
    };
    text.iter().map(plain).filter(|&byte| byte != 0)
}

/// For what word processors and web pages put in place of ASCII's spaces and punctuation.
fn equivalent(character: char) -> Option<&'static [u8]> {
    Some(match character {
        // These have no width.
        '\u{AD}' | '\u{200B}'..='\u{200D}' | '\u{FEFF}' => b"",
        '\u{A0}' | '\u{2000}'..='\u{200A}' | '\u{202F}' => b" ",
        '\u{2010}'..='\u{2015}' | '\u{2212}' => b"-",
        '\u{2018}'..='\u{201B}' => b"'",
        '\u{201C}'..='\u{201F}' => b"\"",
        '\u{2026}' => b"...",
        _ => return None,
    })
}

/// The result is never longer than the character's UTF-8.
fn letters_for(character: char) -> &'static [u8] {
    match character {
        // An accent that follows its letter, as macOS stores them, adds no letter of its own.
        '\u{300}'..='\u{36F}' => b"\0",
        'Æ' => b"AE",
        'æ' => b"ae",
        'Œ' => b"OE",
        'œ' => b"oe",
        'Þ' => b"Th",
        'þ' => b"th",
        'ß' => b"ss",
        FIRST_ACCENTED..=LAST_ACCENTED => {
            let place = character as usize - FIRST_ACCENTED as usize;
            match &PLAIN_LETTERS[place..=place] {
                b" " => &[UNKNOWN],
                letter => letter,
            }
        }
        _ => &[UNKNOWN],
    }
}
