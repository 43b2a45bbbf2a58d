//! What people, matches and games are called, and the NetBIOS names that follow from it.

use core::fmt;

use super::codec::Codec;
use crate::far::ascii_text;
use crate::hal::NetName;

/// Every node holds this name. One group serves all matches, because claiming a name takes
/// seconds and joining should not.
pub const GROUP: NetName = NetName(*b"FIVE FRONTS     ");

const MATCH_PREFIX: usize = 6;

/// Up to ten characters of printable ASCII.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Name([u8; Self::LONGEST]);

impl Name {
    pub const LONGEST: usize = 10;

    /// Cuts `text` to length, and puts `?` for what is not printable ASCII.
    pub const fn new(text: &[u8]) -> Self {
        let mut name = [0; Self::LONGEST];
        let mut index = 0;
        while index < text.len() && index < Self::LONGEST {
            name[index] = plain(text[index]);
            index += 1;
        }
        Self(name)
    }

    pub fn as_str(&self) -> &str {
        text_in(&self.0)
    }

    pub fn as_bytes(&self) -> &[u8] {
        self.as_str().as_bytes()
    }

    pub fn is_empty(&self) -> bool {
        self.0[0] == 0
    }

    pub(super) fn is_like(&self, other: Self) -> bool {
        self.0.eq_ignore_ascii_case(&other.0)
    }

    /// The name with a space and a number below 100 after it, cut short if they need the room.
    pub(super) fn numbered(&self, number: u8) -> Self {
        let (tens, units) = (b'0' + number / 10, b'0' + number % 10);
        let suffix: &[u8] = match number {
            ..10 => &[b' ', units],
            _ => &[b' ', tens, units],
        };
        let length = self.0.iter().take_while(|&&byte| byte != 0).count();
        let start = length.min(Self::LONGEST - suffix.len());
        let mut name = *self;
        name.0[start..][..suffix.len()].copy_from_slice(suffix);
        name
    }

    pub(super) fn carry(&mut self, codec: &mut Codec) {
        codec.text(&mut self.0);
    }

    /// The unique name of whoever hosts the match with this name, in any letter case.
    #[inline(never)]
    pub(super) fn match_address(&self) -> NetName {
        let mut address = *b"5F at           ";
        for (place, letter) in address[MATCH_PREFIX..].iter_mut().zip(&self.0) {
            *place = letter.to_ascii_uppercase().max(b' ');
        }
        NetName(address)
    }
}

impl fmt::Display for Name {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.as_str())
    }
}

/// The unique name of a node that hosts nothing.
pub fn station_address(mut number: u32) -> NetName {
    let mut address = *b"5F station      ";
    for place in &mut address[10..] {
        *place = b'0' + (number % 40) as u8;
        number /= 40;
    }
    NetName(address)
}

pub const fn plain(byte: u8) -> u8 {
    match byte {
        b' '..=b'~' => byte,
        _ => b'?',
    }
}

/// Up to the first zero.
#[inline(never)]
pub fn text_in(padded: &[u8]) -> &str {
    let length = padded.iter().take_while(|&&byte| byte != 0).count();
    ascii_text(&padded[..length]).unwrap_or_default()
}
