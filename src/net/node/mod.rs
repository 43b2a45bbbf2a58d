//! One PC's part in the network: all that a program calls.

mod pump;

use super::listings::Listings;
use super::relay::Relay;
use super::station::{Station, Step};
use super::stream::record;
use super::{
    CHECK_TICKS, GameId, Input, Inputs, LONGEST_LINE, Line, Listing, MOST_SEATS, Member, Name,
    Outfit, Phase, Quality, Reason, Settings, Stage, Starter,
};
use crate::far::{Arena, FarBlock, optional, paragraphs_for};
use crate::hal::{Duration, Instant};
use crate::math::Checksum;
use pump::Names;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// In no match.
    Browsing,
    /// Claiming a name, which takes seconds, or asking to be let in, for up to 30 s.
    Joining,
    /// Others may still be finishing the last match: see [`Node::phase`].
    Lobby,
    /// Set-up data or a snapshot is on its way.
    Starting,
    /// On first seeing this, make the world. It lasts until [`Node::finish`] or [`Node::leave`],
    /// or until the match is lost and every tick that did arrive has been taken.
    Playing,
    /// Saying goodbye, for a seventh of a second. Keep pumping.
    Leaving,
    /// Lasts until the next [`Node::host`], [`Node::join`] or [`Node::leave`].
    Out(Reason),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Hosting {
    pub name: Name,
    /// Starts once this many people are in, the host included; 0 leaves it to the leader. Those
    /// who have just played a match must also be ready.
    pub humans: u8,
    /// The relay stops after this many ticks. A match that ends sooner counts for as many ticks as
    /// its players took before they called [`Node::finish`].
    pub ticks: Option<u32>,
}

/// A station, and a relay when it hosts. Its methods only change its state: datagrams come and go
/// in [`Pump::pump`](crate::hal::Pump::pump), which should run about every 7 ms.
///
/// ```text
/// node.set_player(&name, colour);
/// node.set_settings(&settings);
/// node.join(&match_name);     // or host(); then the lobby, until status() is Playing
///
/// // Make the world from settings(), starters() and data(); the local seat is me().colour.
/// // Then, for as long as status() is Playing:
/// node.set_input(&input);
/// while node.next_tick(&mut inputs) {
///     world.step(&inputs);
///     if node.is_checksum_due() { node.report_checksum(world.checksum()); }
///     if node.is_snapshot_due() { /* only with GameId::late_joins */ }
/// }
/// if let Some(tick) = node.mismatch() { /* tell the player */ }
///
/// node.finish();              // the world has ended: back to the lobby
/// node.leave();               // and pump until status() is Browsing
/// ```
///
/// If the status turns to [`Status::Out`] during play, the world is whole up to its last tick, and
/// can go on with the computer in the other seats.
pub struct Node {
    station: Station,
    /// Means something only while the station's relay is local.
    relay: Relay,
    listings: Listings,
    names: Names,
    /// Stirred with the clock for each name and session.
    entropy: Checksum,
    last_beat: Instant,
    beat_length: Duration,
    beats: u16,
}

/// Finding, entering and leaving a match.
impl Node {
    /// The far memory that [`new`](Self::new) takes, which is 16 KB more for a game with late joins.
    pub const fn paragraphs(has_late_joins: bool) -> u16 {
        Station::paragraphs(has_late_joins) + paragraphs_for(Listings::BYTES)
    }

    /// It makes do with so few, by keeping less of the relay's stream.
    pub const fn least_paragraphs(has_late_joins: bool) -> u16 {
        Station::least_paragraphs(has_late_joins) + paragraphs_for(Listings::BYTES)
    }

    /// `data` is for set-up data and snapshots, in a game that has either. `seed` should differ
    /// from PC to PC.
    #[inline(never)]
    pub fn new(arena: &mut Arena, game: &GameId, data: Option<FarBlock>, seed: u32) -> Self {
        let mut entropy = Checksum::default();
        entropy.add(seed);
        Self {
            listings: Listings::new(arena),
            station: Station::new(arena, game, data),
            relay: Relay::default(),
            names: Names::default(),
            entropy,
            last_beat: Instant::default(),
            beat_length: Duration::TICK,
            beats: 0,
        }
    }

    /// A node that hosts any game and plays none. It takes `paragraphs(true)`.
    pub fn dedicated(arena: &mut Arena, seed: u32) -> Self {
        Self::new(arena, &GameId::default(), None, seed)
    }

    #[inline(never)]
    pub fn status(&self) -> Status {
        let visit = &self.station.visit;
        match visit.step {
            Step::Idle => Status::Browsing,
            Step::Seeking | Step::Knocking | Step::Entering => Status::Joining,
            Step::Leaving => Status::Leaving,
            Step::Out(reason) if self.ticks_waiting() == 0 => Status::Out(reason),
            _ if self.station.has_world() => Status::Playing,
            _ => match self.me().map(|me| me.stage) {
                Some(Stage::Queued | Stage::Receiving) => Status::Starting,
                _ => Status::Lobby,
            },
        }
    }

    /// The match in one of the [`MOST_LISTINGS`](super::MOST_LISTINGS) places of the list. A match
    /// keeps its place, so there may be gaps. The list is kept up only outside a match.
    pub fn listing(&self, place: usize) -> Option<Listing> {
        self.listings.get(place)
    }

    /// For the next `host` or `join`. The relay gives another colour if that one is not free, and
    /// adds a number to a name that is taken.
    pub fn set_player(&mut self, name: &Name, colour: u8) {
        let member = &mut self.station.hello.member;
        (member.name, member.colour) = (*name, colour);
        self.entropy.add_bytes(name.as_str().as_bytes());
    }

    pub fn host(&mut self, hosting: &Hosting) {
        self.join(&hosting.name);
        self.station.visit.is_local = true;
        self.relay = Relay::default();
        self.relay.name = hosting.name;
        self.relay.humans = hosting.humans;
        self.relay.ticks_left = hosting.ticks.unwrap_or(u32::MAX);
        self.relay.is_dedicated = self.station.hello.game.is_none();
    }

    /// By a listing's name or a typed one, in any letter case.
    #[inline(never)]
    pub fn join(&mut self, name: &Name) {
        self.names.retry();
        self.station.begin_visit(&name.match_address());
    }

    /// From any status. A host takes the match with it.
    pub fn leave(&mut self) {
        let visit = &mut self.station.visit;
        visit.step = match visit.step {
            Step::Idle | Step::Seeking | Step::Out(_) => Step::Idle,
            _ => Step::Leaving,
        };
        visit.waited_beats = 0;
        visit.is_urgent = true;
    }
}

/// The lobby. A change shows once the relay has agreed to it.
impl Node {
    pub fn member(&self, colour: u8) -> Option<&Member> {
        let table = &self.station.visit.table;
        table.member(table.slot_of(colour))
    }

    /// Its colour is the local seat.
    pub fn me(&self) -> Option<&Member> {
        self.station.visit.table.member(self.station.visit.slot)
    }

    pub fn leader(&self) -> Option<&Member> {
        let table = &self.station.visit.table;
        table.member(table.leader).filter(|one| one.is_present())
    }

    pub fn is_leader(&self) -> bool {
        self.station.is_leader()
    }

    pub fn phase(&self) -> Phase {
        self.station.visit.table.phase
    }

    /// The match's, which do not change during play. The seats may be more than the leader asked.
    pub fn settings(&self) -> &Settings {
        &self.station.visit.table.settings
    }

    /// They count whenever this station leads, so set them before `host` or `join` too.
    pub fn set_settings(&mut self, settings: &Settings) {
        self.station.hello.settings = *settings;
        self.station.visit.wishes.settings = true;
    }

    /// Sets [`Settings::is_held`] alone. It costs nothing unless it changes.
    pub fn hold_start(&mut self, is_held: bool) {
        let was_held = core::mem::replace(&mut self.station.hello.settings.is_held, is_held);
        self.station.visit.wishes.settings |= was_held != is_held;
    }

    /// Nothing happens if the colour is taken, or not below the number of seats.
    pub fn set_colour(&mut self, colour: u8) {
        self.station.hello.member.colour = colour;
        self.station.visit.wishes.member = true;
    }

    /// The mark is cleared when a match begins. After [`finish`](Self::finish), it asks a match
    /// that starts by itself for another.
    pub fn set_ready(&mut self, ready: bool) {
        self.station.hello.member.ready = ready;
        self.station.visit.wishes.member = true;
    }

    pub fn set_outfit(&mut self, outfit: Outfit) {
        self.station.hello.member.outfit = outfit;
        self.station.visit.wishes.member = true;
    }

    /// For the leader, while the phase is `Lobby`. It does not look at the ready marks.
    pub fn start(&mut self) {
        self.station.visit.wishes.start = true;
    }

    /// Also during play. Returns false, and sends nothing, if the line is longer than
    /// [`LONGEST_LINE`] or too many are still on their way.
    pub fn say(&mut self, text: &[u8]) -> bool {
        text.len() <= LONGEST_LINE && self.station.request(record::LINE, text)
    }

    /// Chat, one's own included, and notices, in the same order everywhere. At least 32 can wait.
    pub fn next_line(&mut self) -> Option<Line> {
        self.station.next_line()
    }

    /// The data block. A leader puts the set-up data here before each match. When the status turns
    /// to `Playing` it holds that data, or a snapshot if [`joined_late`](Self::joined_late); read
    /// it before taking a tick.
    pub fn data(&mut self) -> Option<&mut FarBlock> {
        self.station.data.as_mut()
    }

    pub fn data_bytes(&self) -> u16 {
        self.station.data_bytes
    }

    /// Says how much of the data block is set-up data.
    pub fn set_data_bytes(&mut self, bytes: u16) {
        self.station.set_data_bytes(bytes);
    }

    /// For a node that has no data block: says whether the match that it offers has set-up data,
    /// which it will pass through [`lend_block`](Self::lend_block).
    pub fn promise_data(&mut self, has_data: bool) {
        self.station.is_data_promised = has_data;
        self.station.data_bytes = 0;
    }

    /// Whether the others are waiting for this station's set-up data.
    pub fn is_giving(&self) -> bool {
        self.station.visit.uploaded.is_some()
    }

    /// Sends set-up data from `block`, and takes into it what has arrived. A node that has no data
    /// block stays [`Status::Starting`] until this has been called often enough, between pumps.
    pub fn lend_block(&mut self, block: &mut FarBlock) {
        optional::network(|| {
            self.station.queue_requests(Some(block));
            self.station.scan_new_records(Some(block));
        });
    }
}

/// Play.
impl Node {
    /// By seat, the people who began the match. Unlike the members, this is the
    /// same on every station that began it, whenever it is read. A world learns of a late joiner
    /// only from the inputs, so whatever it needs of their outfit must travel there.
    pub fn starters(&self) -> &[Option<Starter>; MOST_SEATS] {
        &self.station.visit.starters
    }

    /// The relay repeats it until it changes, and may skip one that is soon replaced. Until the
    /// first, the seat has eight zeros or, after a late join, the computer. Each change costs a
    /// datagram, so call it about once a tick.
    pub fn set_input(&mut self, input: &Input) {
        self.station.set_input(input);
    }

    pub fn ticks_waiting(&self) -> u32 {
        self.station.ticks_waiting()
    }

    /// Returns false if the next tick has not arrived, or a snapshot is due first.
    pub fn next_tick(&mut self, inputs: &mut Inputs) -> bool {
        self.station.next_tick(inputs)
    }

    /// The ticks that the world has run in this match.
    pub fn ticks_taken(&self) -> u32 {
        self.station.visit.report.taken
    }

    /// The same with those of the earlier matches, whether this station played them or not. A
    /// server starts again from 0 whenever everybody has left.
    pub fn ticks_in_all(&self) -> u32 {
        let earlier = self.station.visit.table.earlier_ticks;
        earlier.saturating_add(self.ticks_taken())
    }

    /// Ask after each tick.
    pub fn is_checksum_due(&self) -> bool {
        self.ticks_taken().is_multiple_of(CHECK_TICKS)
    }

    /// Of the world after the last tick taken.
    pub fn report_checksum(&mut self, checksum: u32) {
        let body = [self.ticks_taken().to_le_bytes(), checksum.to_le_bytes()];
        self.station.request(record::CHECKSUM, body.as_flattened());
    }

    /// The tick after which two worlds were found to differ. The relay carries on.
    pub fn mismatch(&self) -> Option<u32> {
        Some(self.station.visit.table.mismatch).filter(|&tick| tick != 0)
    }

    /// Somebody is joining. Write the world, with whatever it needs of the set-up data, into the
    /// data block, and call [`give_snapshot`](Self::give_snapshot).
    pub fn is_snapshot_due(&self) -> bool {
        self.station.is_snapshot_due()
    }

    pub fn give_snapshot(&mut self, bytes: u16) {
        self.station.set_data_bytes(bytes);
        self.station.visit.snapshot_at = None;
        self.station.visit.uploaded = Some(0);
    }

    pub fn joined_late(&self) -> bool {
        self.station.visit.first_tick > 0
    }

    /// Goes back to the lobby, and leaves the seat to the computer. The match ends when everybody
    /// has done so.
    pub fn finish(&mut self) {
        self.station.visit.wishes.finish |= self.station.has_world();
        self.station.drop_world();
    }
}

/// What only a host knows.
impl Node {
    /// The relay has made the last of [`Hosting::ticks`], and every station has taken them or 5 s
    /// have passed.
    pub fn is_relay_done(&self) -> bool {
        self.relay.is_done
    }

    /// The ticks made in this match.
    pub fn relay_ticks(&self) -> u32 {
        self.relay.tick
    }

    /// The first player's, on a dedicated server.
    pub fn hosted_game(&self) -> &GameId {
        &self.relay.game
    }

    pub fn quality(&self, colour: u8) -> Option<Quality> {
        self.relay.quality(self.station.visit.table.slot_of(colour))
    }
}
