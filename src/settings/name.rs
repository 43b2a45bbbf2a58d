//! A player's name.

/// Up to ten bytes, padded with zeros. They are only ever drawn, never interpreted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Name(pub [u8; Name::LONGEST]);

impl Name {
    pub const LONGEST: usize = 10;
    pub(crate) const USUAL: Self = Self(*b"Player\0\0\0\0");

    /// `None` if it is empty or too long.
    pub(crate) fn new(text: &[u8]) -> Option<Self> {
        let mut name = Self::default();
        name.0.get_mut(..text.len())?.copy_from_slice(text);
        (!text.is_empty()).then_some(name)
    }

    pub(crate) fn as_bytes(&self) -> &[u8] {
        unpadded(&self.0)
    }

    /// Letter case does not tell two players apart.
    pub(crate) fn is_same_as(&self, other: &Self) -> bool {
        self.as_bytes().eq_ignore_ascii_case(other.as_bytes())
    }
}

/// The text in a buffer that is padded with zeros.
#[inline(never)]
pub fn unpadded(buffer: &[u8]) -> &[u8] {
    &buffer[..buffer.iter().take_while(|&&byte| byte != 0).count()]
}
