//! The words of the mission that was read last. They stay out of the world.

use super::MissionName;
use crate::far::{Arena, FarBlock, paragraphs_for};
use crate::math::{Archive, Carry};
use crate::mission::Phrase;

pub const LONGEST_TITLE: usize = 30;
/// Of a unit or a zone. It is as long as a player's name.
pub const LONGEST_LABEL: usize = 10;
pub const LONGEST_OBJECTIVE: usize = 40;
pub const LONGEST_MESSAGE: usize = 160;
pub const LONGEST_BRIEFING: usize = 700;
/// What is said after a win or a defeat.
pub const LONGEST_DEBRIEFING: usize = 240;

/// Ends each phrase. The block starts with one, which is [`Phrase::EMPTY`].
const END: u8 = 0;

/// Every phrase is printable ASCII, with a line feed between its paragraphs.
pub struct MissionWords {
    pub name: MissionName,
    block: FarBlock,
    /// Where the next phrase will start.
    length: u16,
}

impl MissionWords {
    pub const BYTES: usize = 4000;
    pub const PARAGRAPHS: u16 = paragraphs_for(Self::BYTES);

    /// Inlined and with no branch, so that a game that has one is still built in its place.
    #[inline(always)]
    pub fn new(arena: &mut Arena) -> Self {
        const { assert!(END == 0, "a new block begins with the empty phrase") };
        Self {
            name: MissionName::default(),
            block: arena.take(Self::BYTES),
            length: 1,
        }
    }

    /// Copies as much of a phrase as fits into `buffer`, and returns that part of it.
    #[inline(never)]
    pub fn read<'a>(&self, phrase: Phrase, buffer: &'a mut [u8]) -> &'a [u8] {
        let start = phrase.0.min(self.length);
        let room = buffer.len().min(usize::from(self.length - start));
        let buffer = &mut buffer[..room];
        self.block.read(start, buffer);
        let length = buffer.iter().position(|&byte| byte == END);
        &buffer[..length.unwrap_or(room)]
    }

    pub(super) fn clear(&mut self) {
        self.block.set(0, END);
        self.length = 1;
    }

    /// `phrase` is the last one, or empty.
    pub(super) fn length_of_last(&self, phrase: Phrase) -> usize {
        match phrase {
            Phrase::EMPTY => 0,
            Phrase(start) => usize::from(self.length - 1 - start),
        }
    }

    /// Adds a character to the last phrase, or starts a new one if `phrase` is empty. Returns false
    /// if there is no room.
    #[inline(never)]
    pub(super) fn push(&mut self, phrase: &mut Phrase, character: u8) -> bool {
        let is_new = *phrase == Phrase::EMPTY;
        let place = if is_new { self.length } else { self.length - 1 };
        if usize::from(place) + 2 > Self::BYTES {
            return false;
        }
        if is_new {
            *phrase = Phrase(place);
        }
        self.block.write(place, &[character, END]);
        self.length = place + 2;
        true
    }
}

/// For the network, on which the leader sends them with the mission.
impl Carry for MissionWords {
    fn carry(&mut self, archive: &mut Archive) {
        self.name.carry(archive);
        self.length.carry(archive);
        self.length = self.length.clamp(1, Self::BYTES as u16);
        let mut buffer = [0; 64];
        for start in (0..self.length).step_by(buffer.len()) {
            let length = buffer.len().min(usize::from(self.length - start));
            let piece = &mut buffer[..length];
            self.block.read(start, piece);
            u8::carry_each(piece, archive);
            self.block.write(start, piece);
        }
    }
}
