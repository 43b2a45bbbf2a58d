//! Bytes as text, for resident code.

/// `None` unless every byte is ASCII. `str::from_utf8` would add 700 bytes to every program.
#[inline(never)]
pub fn ascii_text(bytes: &[u8]) -> Option<&str> {
    let is_ascii = bytes.iter().all(u8::is_ascii);
    // SAFETY: ASCII is valid UTF-8.
    is_ascii.then(|| unsafe { str::from_utf8_unchecked(bytes) })
}
