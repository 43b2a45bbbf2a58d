//! What people say, and what the relay says about them.

use super::Name;
use super::codec::Codec;
use super::name::text_in;
use super::stream::LONGEST_BODY;
use crate::math::list_variants;

pub const LONGEST_LINE: usize = 48;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum LineKind {
    #[default]
    Said,
    Joined,
    Left,
    FellSilent,
    FellBehind,
}

list_variants!(LineKind {
    Said,
    Joined,
    Left,
    FellSilent,
    FellBehind
});

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    pub kind: LineKind,
    pub colour: u8,
    pub name: Name,
    pub(super) said: [u8; LONGEST_LINE],
}

const _: () = assert!(
    size_of::<Line>() <= LONGEST_BODY,
    "a line has to fit one record"
);

impl Default for Line {
    fn default() -> Self {
        Self {
            kind: LineKind::Said,
            colour: 0,
            name: Name::default(),
            said: [0; LONGEST_LINE],
        }
    }
}

impl Line {
    pub(super) const BYTES: usize = 2 + Name::LONGEST + LONGEST_LINE;

    /// What follows the name: the words said, in printable ASCII, or the notice.
    pub fn text(&self) -> &str {
        match self.kind {
            LineKind::Said => text_in(&self.said),
            LineKind::Joined => "has joined",
            LineKind::Left => "has left",
            LineKind::FellSilent => "has fallen silent",
            LineKind::FellBehind => "fell too far behind",
        }
    }

    pub(super) fn carry(&mut self, codec: &mut Codec) {
        self.kind = LineKind::ALL[codec.code(self.kind as u8, LineKind::ALL.len())];
        self.colour = codec.code(self.colour, super::MOST_SEATS) as u8;
        self.name.carry(codec);
        codec.text(&mut self.said);
    }
}
