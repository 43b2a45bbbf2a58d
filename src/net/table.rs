//! Who is in a match and what they are to play. The relay keeps the table, and puts a copy in the
//! stream whenever it changes.

use super::codec::Codec;
use super::stream::LONGEST_BODY;
use super::{MOST_SEATS, NOBODY, Name};
use crate::math::list_variants;

/// Stations can play together only if these agree.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GameId {
    pub title: Name,
    /// Change it whenever the same inputs would give another world.
    pub version: u8,
    pub most_seats: u8,
    /// The game can write and read snapshots.
    pub late_joins: bool,
}

impl GameId {
    /// A dedicated server plays no game of its own.
    pub(super) fn is_none(&self) -> bool {
        self.most_seats == 0
    }

    pub(super) fn carry(&mut self, codec: &mut Codec) {
        self.title.carry(codec);
        codec.byte(&mut self.version);
        codec.byte(&mut self.most_seats);
        codec.flag(&mut self.late_joins);
    }
}

/// The room for a game's own rules. The whole [`Table`] has to fit one record of the stream.
pub const RULES_BYTES: usize = 48;

/// What the leader chooses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    /// It goes up by one after each match, unless the leader sets another.
    pub seed: u32,
    /// The relay raises it to hold everybody who is in or awaited.
    pub seats: u8,
    /// The leader is still choosing, so the match does not start by itself.
    pub is_held: bool,
    /// Only the game knows what these mean, and it must accept any bytes.
    pub rules: [u8; RULES_BYTES],
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            seed: 0,
            seats: 0,
            is_held: false,
            rules: [0; _],
        }
    }
}

impl Settings {
    pub(super) fn carry(&mut self, codec: &mut Codec) {
        codec.long(&mut self.seed);
        self.seats = codec.code(self.seats, MOST_SEATS + 1) as u8;
        codec.flag(&mut self.is_held);
        codec.bytes(&mut self.rules);
    }
}

/// A member's own setting, such as a ship. Only the game knows what the bytes mean.
pub type Outfit = [u8; 4];

/// A person who was there when a match began.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Starter {
    pub name: Name,
    pub outfit: Outfit,
}

/// How far a member has got.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stage {
    #[default]
    Absent,
    /// In the lobby, and has not played yet.
    Arrived,
    /// In the lobby, after a match.
    Returned,
    /// Joined late, and waits for a snapshot to be asked for.
    Queued,
    /// Set-up data or a snapshot is on its way.
    Receiving,
    Playing,
}

list_variants!(Stage {
    Absent,
    Arrived,
    Returned,
    Queued,
    Receiving,
    Playing
});

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Member {
    pub name: Name,
    /// Also the seat: unique, and below the number of seats.
    pub colour: u8,
    pub ready: bool,
    pub outfit: Outfit,
    pub stage: Stage,
}

impl Member {
    pub(super) fn is_present(&self) -> bool {
        self.stage != Stage::Absent
    }

    pub(super) fn carry(&mut self, codec: &mut Codec) {
        self.name.carry(codec);
        codec.byte(&mut self.colour);
        codec.flag(&mut self.ready);
        codec.bytes(&mut self.outfit);
        self.stage = Stage::ALL[codec.code(self.stage as u8, Stage::ALL.len())];
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Phase {
    #[default]
    Lobby,
    /// The leader is sending the set-up data.
    Starting,
    Playing,
}

list_variants!(Phase {
    Lobby,
    Starting,
    Playing
});

impl Phase {
    pub(super) fn carry(&mut self, codec: &mut Codec) {
        *self = Self::ALL[codec.code(*self as u8, Self::ALL.len())];
    }
}

/// Set-up data or a snapshot, on its way from one member to those who are receiving.
#[derive(Clone, Copy, Default)]
pub struct Transfer {
    /// Counts from 1, and skips 0 when it wraps.
    pub serial: u8,
    pub donor: u8,
    /// How many ticks the world in it has run.
    pub tick: u32,
    /// Known once it is complete.
    pub bytes: u16,
}

/// A member keeps one slot for the whole visit, whatever happens to its colour.
#[derive(Default)]
pub struct Table {
    pub phase: Phase,
    pub leader: u8,
    /// The first tick after which two worlds were seen to differ, or 0.
    pub mismatch: u32,
    /// The ticks of the matches before this one, since the table was last empty.
    pub earlier_ticks: u32,
    pub transfer: Transfer,
    pub settings: Settings,
    pub members: [Member; MOST_SEATS],
}

// No field is longer on the wire than in memory.
const _: () = assert!(
    size_of::<Table>() <= LONGEST_BODY,
    "the table has to fit one record"
);

impl Table {
    pub fn carry(&mut self, codec: &mut Codec) {
        self.phase.carry(codec);
        codec.byte(&mut self.leader);
        codec.long(&mut self.mismatch);
        codec.long(&mut self.earlier_ticks);
        codec.byte(&mut self.transfer.serial);
        codec.byte(&mut self.transfer.donor);
        codec.long(&mut self.transfer.tick);
        codec.word(&mut self.transfer.bytes);
        self.settings.carry(codec);
        for member in &mut self.members {
            member.carry(codec);
        }
    }

    #[inline(never)]
    pub fn count(&self, stage: Stage) -> u8 {
        let mut count = 0;
        for member in &self.members {
            count += u8::from(member.stage == stage);
        }
        count
    }

    pub fn people(&self) -> u8 {
        MOST_SEATS as u8 - self.count(Stage::Absent)
    }

    /// Or [`NOBODY`].
    #[inline(never)]
    pub fn slot_of(&self, colour: u8) -> u8 {
        let has_it = |member: &Member| member.is_present() && member.colour == colour;
        let slot = self.members.iter().position(has_it);
        slot.map_or(NOBODY, |slot| slot as u8)
    }

    /// `wanted`, or if a member has that in any letter case, the same with a number after it.
    #[inline(never)]
    pub fn unused_name(&self, wanted: &Name) -> Name {
        let (mut name, mut number) = (*wanted, 1);
        let has = |member: &Member, name| member.is_present() && member.name.is_like(name);
        while self.members.iter().any(|member| has(member, name)) {
            number += 1;
            name = wanted.numbered(number);
        }
        name
    }

    pub fn member(&self, slot: u8) -> Option<&Member> {
        self.members.get(usize::from(slot))
    }

    #[inline(never)]
    pub fn move_all(&mut self, from: Stage, to: Stage) {
        for member in &mut self.members {
            if member.stage == from {
                member.stage = to;
            }
        }
    }
}
