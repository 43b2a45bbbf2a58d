//! The name of a mission, which is the name of its file.

use core::fmt;

use crate::gfx::Typed;
use crate::math::carry_struct;

pub(super) const EXTENSION: &str = ".MIS";
const LONGEST_NAME: usize = 8;

/// In capitals and without the extension. Names sort as they do in a dictionary.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MissionName([u8; LONGEST_NAME]);

carry_struct!(MissionName(_));

impl Ord for MissionName {
    /// Byte by byte, because comparing the arrays would compile to `BSWAP`, which a 386 lacks.
    fn cmp(&self, other: &Self) -> core::cmp::Ordering {
        self.0.iter().cmp(&other.0)
    }
}

impl PartialOrd for MissionName {
    fn partial_cmp(&self, other: &Self) -> Option<core::cmp::Ordering> {
        Some(self.cmp(other))
    }
}

impl MissionName {
    /// Takes a name with or without `.MIS`. Returns `None` unless it has one to eight characters
    /// that DOS allows in a name.
    #[inline(never)]
    pub fn new(typed: &[u8]) -> Option<Self> {
        let (stem, ending) = typed.split_at(typed.len().saturating_sub(EXTENSION.len()));
        let has_extension = ending.eq_ignore_ascii_case(EXTENSION.as_bytes());
        let stem = if has_extension { stem } else { typed };
        let is_allowed = |byte: &u8| *byte > b' ' && !b"\"*+,./:;<=>?[\\]|".contains(byte);
        if stem.is_empty() || !stem.iter().all(is_allowed) {
            return None;
        }
        let mut name = Self::default();
        name.0.get_mut(..stem.len())?.copy_from_slice(stem);
        name.0.make_ascii_uppercase();
        Some(name)
    }

    /// In the PC's code page.
    pub fn as_bytes(&self) -> &[u8] {
        let length = self.0.iter().position(|&byte| byte == 0);
        &self.0[..length.unwrap_or(LONGEST_NAME)]
    }

    /// Of its file, from the program's folder.
    #[inline(never)]
    pub(super) fn path(&self, program: &str) -> Typed {
        let mut path = folder_of(program);
        path.push(self.as_bytes());
        path.push(EXTENSION.as_bytes());
        path
    }
}

/// With its closing backslash.
pub(super) fn folder_of(program: &str) -> Typed {
    Typed::new(format_args!(r"{program}\MISSIONS\"))
}

/// A character that is not ASCII shows as a question mark, since the fonts have no others.
impl fmt::Display for MissionName {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        super::spelling::write_plain(out, self.as_bytes())
    }
}
