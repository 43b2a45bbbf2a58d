//! The datagrams.

use super::codec::Codec;
use super::{GameId, Input, MOST_SEATS, Member, Reason, Settings};
use crate::hal::{Datagrams, LONGEST_DATAGRAM, NetName};
use crate::math::{Checksum, list_variants};

/// The envelope and the advert stay the same in every version, so that any two can tell that they
/// differ.
pub const PROTOCOL: u8 = 2;
const MAGIC: u16 = u16::from_le_bytes(*b"5F");
const SEAL_BYTES: usize = 4;

pub type Buffer = [u8; LONGEST_DATAGRAM];

pub mod kind {
    /// From a relay to the group: a [`Listing`](crate::net::Listing).
    pub const ADVERT: u8 = 0;
    /// From a station to its relay.
    pub const REPORT: u8 = 1;
    /// From a relay to a station that asks to join, or is no longer a member.
    pub const ANSWER: u8 = 2;
    /// From a relay to the group, or to a station that has missed some.
    pub const NEWS: u8 = 3;
    /// From a relay to the group, as it closes.
    pub const FAREWELL: u8 = 4;
}

#[derive(Clone, Copy, Default)]
pub struct Envelope {
    pub protocol: u8,
    pub kind: u8,
    /// Drawn anew each time that a relay opens.
    pub session: u32,
    /// The relay's clock, or a station's reckoning of it.
    pub stamp: u32,
}

impl Envelope {
    pub const BYTES: usize = 12;
    /// Where a datagram has its kind.
    pub const KIND_AT: usize = 3;

    /// Returns what is inside, if the datagram is ours and whole.
    pub fn open<'a>(&mut self, datagram: &'a mut [u8]) -> Option<Codec<'a>> {
        let (sealed, seal) = datagram.split_last_chunk_mut()?;
        if *seal != seal_of(sealed) {
            return None;
        }
        let mut codec = Codec::reading(sealed);
        (self.carry(&mut codec) && codec.is_whole()).then_some(codec)
    }

    #[inline(never)]
    pub fn begin<'a>(&mut self, kind: u8, buffer: &'a mut Buffer) -> Codec<'a> {
        (self.protocol, self.kind) = (PROTOCOL, kind);
        let mut codec = Codec::writing(&mut buffer[..LONGEST_DATAGRAM - SEAL_BYTES]);
        self.carry(&mut codec);
        codec
    }

    fn carry(&mut self, codec: &mut Codec) -> bool {
        let mut magic = MAGIC;
        codec.word(&mut magic);
        codec.byte(&mut self.protocol);
        codec.byte(&mut self.kind);
        codec.long(&mut self.session);
        codec.long(&mut self.stamp);
        magic == MAGIC
    }
}

/// Seals and sends the first `length` bytes. A datagram that the driver cannot take is as good as
/// lost, which the protocol allows for.
#[inline(never)]
pub fn post(wire: &mut dyn Datagrams, to: &NetName, buffer: &mut Buffer, length: usize) {
    let datagram = &mut buffer[..length + SEAL_BYTES];
    reseal(datagram);
    wire.send(to, datagram);
}

/// Makes the last bytes of a datagram vouch for the others.
pub fn reseal(datagram: &mut [u8]) {
    if let Some((sealed, seal)) = datagram.split_last_chunk_mut() {
        *seal = seal_of(sealed);
    }
}

#[inline(never)]
fn seal_of(bytes: &[u8]) -> [u8; SEAL_BYTES] {
    let mut checksum = Checksum::default();
    checksum.add(bytes.len() as u32);
    let (words, odd_bytes) = bytes.as_chunks();
    for &word in words {
        checksum.add(u32::from_le_bytes(word));
    }
    checksum.add_bytes(odd_bytes);
    checksum.value().to_le_bytes()
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Purpose {
    /// A [`Hello`] follows.
    #[default]
    Join,
    /// Records follow.
    Stay,
    Leave,
}

list_variants!(Purpose { Join, Stay, Leave });

/// All that the relay needs to know of a station, so that only the newest report matters.
#[derive(Default)]
pub struct Report {
    pub sequence: u32,
    pub purpose: Purpose,
    /// The station has the relay's stream up to here.
    pub received: u32,
    /// It knows that there is more.
    pub has_gap: bool,
    /// The transfer from which its world began, or 0 if it has none.
    pub world: u8,
    /// The ticks that this world has run.
    pub taken: u32,
    pub has_input: bool,
    pub input: Input,
    /// Of the first record that follows, in the station's own stream.
    pub position: u16,
}

impl Report {
    pub fn carry(&mut self, codec: &mut Codec) {
        codec.long(&mut self.sequence);
        self.purpose = Purpose::ALL[codec.code(self.purpose as u8, Purpose::ALL.len())];
        codec.long(&mut self.received);
        codec.flag(&mut self.has_gap);
        codec.byte(&mut self.world);
        codec.long(&mut self.taken);
        codec.flag(&mut self.has_input);
        codec.bytes(&mut self.input);
        codec.word(&mut self.position);
    }
}

/// Who a station is, and what it would play if it led.
#[derive(Default)]
pub struct Hello {
    pub game: GameId,
    pub member: Member,
    pub settings: Settings,
}

impl Hello {
    pub fn carry(&mut self, codec: &mut Codec) {
        self.game.carry(codec);
        self.member.carry(codec);
        self.settings.carry(codec);
    }
}

#[derive(Default)]
pub struct Answer {
    /// Of the report that this answers.
    pub sequence: u32,
    pub refusal: Option<Reason>,
    pub slot: u8,
    /// Where the relay's stream begins for this station.
    pub position: u32,
}

impl Answer {
    pub fn carry(&mut self, codec: &mut Codec) {
        codec.long(&mut self.sequence);
        Reason::carry(&mut self.refusal, codec);
        self.slot = codec.code(self.slot, MOST_SEATS) as u8;
        codec.long(&mut self.position);
    }
}

/// Records of the relay's stream follow.
#[derive(Default)]
pub struct News {
    /// By slot: how much of that station's own stream the relay has.
    pub heard: [[u8; 2]; MOST_SEATS],
    /// Of the whole stream so far.
    pub end: u32,
    /// Of the first record that follows.
    pub position: u32,
}

const _: () = assert!(
    News::ROOM > u8::MAX as u32,
    "a datagram of news has to hold the longest record"
);

impl News {
    /// What a datagram of news has left for records.
    pub const ROOM: u32 =
        (LONGEST_DATAGRAM - Envelope::BYTES - 2 * MOST_SEATS - 8 - SEAL_BYTES) as u32;

    pub fn carry(&mut self, codec: &mut Codec) {
        codec.bytes(self.heard.as_flattened_mut());
        codec.long(&mut self.end);
        codec.long(&mut self.position);
    }
}
