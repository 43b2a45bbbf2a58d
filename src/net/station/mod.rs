//! A player's side: it reports to the relay, and reads the relay's stream.

mod reading;
mod reporting;

use super::frame::Frame;
use super::message::{Envelope, Hello, Report};
use super::stream::Stream;
use super::table::Table;
use super::{GameId, MOST_SEATS, NOBODY, Reason, Starter};
use crate::far::{Arena, FarBlock, paragraphs_for};
use crate::hal::NetName;

const HISTORY_BYTES: usize = 16 * 1024;
/// For a PC that is short of memory. If it hosts, it has less patience with a station that lags.
const LEAST_HISTORY_BYTES: usize = 4 * 1024;
const REQUEST_BYTES: usize = 1024;
/// Lines wait here only until the next frame, and sixteen of the longest fit.
const CHAT_BYTES: usize = 1024;

/// How far a visit to a match has got.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Step {
    #[default]
    Idle,
    /// Waiting for the relay's advert.
    Seeking,
    Knocking,
    /// Let in, and waiting for the table.
    Entering,
    Inside,
    Leaving,
    Out(Reason),
}

/// Requests that have yet to be put in the station's stream. Only the newest of each matters.
#[derive(Default)]
pub struct Wishes {
    pub finish: bool,
    pub settings: bool,
    pub member: bool,
    pub start: bool,
}

/// All that is forgotten between one visit and the next.
#[derive(Default)]
pub struct Visit {
    pub step: Step,
    pub relay: NetName,
    /// The relay is in this node, and writes straight into the history.
    pub is_local: bool,
    /// With the newest stamp that the relay has sent.
    pub envelope: Envelope,
    /// The relay's clock less ours.
    clock_offset: u32,
    /// Since the relay was last heard, or this step began.
    pub waited_beats: u16,
    /// Answers to this report and earlier ones are out of date.
    last_answered: u32,
    pub slot: u8,
    pub table: Table,
    /// How much of the history has been looked through.
    scanned: u32,
    pub report: Report,
    pub wishes: Wishes,
    /// A report is due at the next pump.
    pub is_urgent: bool,
    /// The beats until the input has been repeated enough.
    repeats: u8,
    /// Ticks are being kept for a world.
    keeps_ticks: bool,
    /// The number of the first tick that has yet to arrive.
    pub arrived: u32,
    frame: Frame,
    pub starters: [Option<Starter>; MOST_SEATS],
    /// The tick from which the world began.
    pub first_tick: u32,
    /// The tick at which the relay wants a snapshot.
    pub snapshot_at: Option<u32>,
    /// How much of the data block has been sent, while it is being sent.
    pub uploaded: Option<u16>,
}

pub struct Station {
    pub hello: Hello,
    /// The relay's stream.
    pub history: Stream,
    /// The station's own stream, from the first record that the relay lacks.
    pub requests: Stream,
    /// Lines that the program has yet to take.
    pub chat: Stream,
    pub data: Option<FarBlock>,
    pub data_bytes: u16,
    /// The program has no data block, but will lend one if this station has to give.
    pub is_data_promised: bool,
    /// Of the last report. It goes on counting from visit to visit.
    sequence: u32,
    pub visit: Visit,
}

impl Station {
    pub const fn paragraphs(has_late_joins: bool) -> u16 {
        paragraphs_for(history_bytes(has_late_joins) + REQUEST_BYTES + CHAT_BYTES)
    }

    pub const fn least_paragraphs(has_late_joins: bool) -> u16 {
        match has_late_joins {
            true => Self::paragraphs(true),
            false => paragraphs_for(LEAST_HISTORY_BYTES + REQUEST_BYTES + CHAT_BYTES),
        }
    }

    /// The history makes do with what is left of `arena`.
    #[inline(always)]
    pub fn new(arena: &mut Arena, game: &GameId, data: Option<FarBlock>) -> Self {
        let wanted_bytes = history_bytes(game.late_joins || game.is_none());
        let room = arena.bytes_left() - REQUEST_BYTES - CHAT_BYTES;
        Self {
            hello: Hello {
                game: *game,
                ..Hello::default()
            },
            history: Stream::new(arena, wanted_bytes.min(1 << room.ilog2())),
            requests: Stream::new(arena, REQUEST_BYTES),
            chat: Stream::new(arena, CHAT_BYTES),
            data,
            data_bytes: 0,
            is_data_promised: false,
            sequence: 0,
            visit: Visit::default(),
        }
    }

    #[inline(never)]
    pub fn begin_visit(&mut self, relay: &NetName) {
        self.visit = Visit {
            step: Step::Seeking,
            relay: *relay,
            last_answered: self.sequence,
            slot: NOBODY,
            ..Visit::default()
        };
        self.hello.member.ready = false;
        self.history.restart(0);
        self.requests.restart(0);
        self.chat.restart(0);
    }

    pub fn is_leader(&self) -> bool {
        self.visit.step == Step::Inside && self.visit.table.leader == self.visit.slot
    }

    pub fn has_world(&self) -> bool {
        self.visit.report.world != 0
    }

    #[inline(never)]
    pub fn ticks_waiting(&self) -> u32 {
        match self.has_world() {
            true => self.visit.arrived.wrapping_sub(self.visit.report.taken),
            false => 0,
        }
    }

    pub fn drop_world(&mut self) {
        let visit = &mut self.visit;
        visit.report.world = 0;
        visit.keeps_ticks = false;
        visit.snapshot_at = None;
        visit.uploaded = None;
    }
}

/// A late joiner keeps every tick while a whole snapshot passes through.
const fn history_bytes(has_late_joins: bool) -> usize {
    match has_late_joins {
        true => 2 * HISTORY_BYTES,
        false => HISTORY_BYTES,
    }
}
