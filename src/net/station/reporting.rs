//! What a station tells the relay, and when.

use super::{Station, Step};
use crate::far::FarBlock;
use crate::hal::Instant;
use crate::net::codec::Codec;
use crate::net::message::{Buffer, Envelope, Purpose, kind};
use crate::net::stream::{LONGEST_BODY, record};
use crate::net::{Input, NOBODY, Reason, SILENCE_BEATS, beats};
use core::mem::take;

/// Long enough for a host that was started later to claim its name.
const JOINING_BEATS: u16 = beats(30);
/// A goodbye is said on each of these.
const LEAVING_BEATS: u16 = 4;
/// A station with nothing to say reports on every so many beats.
const QUIET_BEATS: u16 = 4;

/// A changed input is sent at once and, unless it changes again, this many more times.
const INPUT_REPEATS: u8 = 2;

/// Two pieces fill a report.
const PIECE_BYTES: u16 = 228;
/// Chat and data leave this much of the station's stream for checksums and wishes.
const ROOM_KEPT: usize = 512;

impl Station {
    pub fn beat(&mut self, count: u16) {
        let visit = &mut self.visit;
        visit.waited_beats = visit.waited_beats.saturating_add(1);
        let (limit, then) = match visit.step {
            Step::Seeking | Step::Knocking => (JOINING_BEATS, Step::Out(Reason::NotFound)),
            Step::Entering | Step::Inside if !visit.is_local => {
                (SILENCE_BEATS, Step::Out(Reason::HostLost))
            }
            Step::Leaving => (LEAVING_BEATS, Step::Idle),
            step => (u16::MAX, step),
        };
        if visit.waited_beats > limit {
            visit.step = then;
        }
        visit.is_urgent |= (1..=INPUT_REPEATS).contains(&visit.repeats)
            || visit.report.has_gap
            || visit.step == Step::Leaving
            || !self.requests.is_empty()
            || count.is_multiple_of(QUIET_BEATS);
        visit.repeats = visit.repeats.saturating_sub(1);
    }

    pub fn set_input(&mut self, input: &Input) {
        let visit = &mut self.visit;
        if !visit.report.has_input || visit.report.input != *input {
            (visit.report.has_input, visit.report.input) = (true, *input);
            (visit.is_urgent, visit.repeats) = (true, INPUT_REPEATS + 1);
        }
    }

    /// The relay has the station's stream up to a position that ends in `heard`.
    #[inline(never)]
    pub fn acknowledge(&mut self, heard: u16) {
        let requests = &mut self.requests;
        let gained = u32::from(heard.wrapping_sub(requests.tail as u16));
        if gained <= requests.end - requests.tail {
            requests.tail += gained;
        }
    }

    /// Returns false if too much is already waiting to be heard.
    #[inline(never)]
    pub fn request(&mut self, kind: u8, body: &[u8]) -> bool {
        let kept = if kind == record::LINE {
            ROOM_KEPT / 2
        } else {
            2
        };
        let fits = self.visit.step == Step::Inside && self.requests.room() > body.len() + kept;
        if fits {
            self.requests.push(kind, body);
            self.visit.is_urgent = true;
        }
        fits
    }

    /// Queues as many requests and pieces of data as there is room for.
    pub fn queue_requests(&mut self, lent: Option<&FarBlock>) {
        while self.visit.step == Step::Inside
            && self.requests.room() > ROOM_KEPT
            && self.queue_request(lent)
        {}
    }

    /// Puts the next wish or piece of data in the station's stream. Returns false if it had none.
    #[inline(never)]
    fn queue_request(&mut self, lent: Option<&FarBlock>) -> bool {
        let mut body = [0; LONGEST_BODY];
        let mut codec = Codec::writing(&mut body);
        let visit = &mut self.visit;
        let kind = if take(&mut visit.wishes.finish) {
            codec.long(&mut visit.report.taken);
            record::FINISH
        } else if take(&mut visit.wishes.settings) {
            self.hello.settings.carry(&mut codec);
            record::SETTINGS
        } else if take(&mut visit.wishes.member) {
            self.hello.member.carry(&mut codec);
            // A colour that is refused now must not be granted with some later wish.
            self.hello.member.colour = NOBODY;
            record::MEMBER
        } else if take(&mut visit.wishes.start) {
            record::START
        } else if self.is_data_promised && lent.is_none() {
            return false;
        } else if let Some(mut offset) = visit.uploaded.take() {
            codec.word(&mut offset);
            let length = self.data_bytes.saturating_sub(offset).min(PIECE_BYTES);
            match self.data.as_ref().or(lent) {
                Some(data) if length > 0 => {
                    data.read(offset, &mut codec.rest()[..length.into()]);
                    codec.skip(length.into());
                    visit.uploaded = Some(offset + length);
                    record::DATA
                }
                _ => record::DATA_END,
            }
        } else {
            return false;
        };
        self.request(kind, codec.done())
    }

    /// Writes a report if one is due, and returns its length.
    pub fn report(&mut self, now: Instant, buffer: &mut Buffer) -> Option<usize> {
        if !self.visit.is_urgent || self.hello.game.is_none() {
            return None;
        }
        self.visit.report.purpose = match self.visit.step {
            Step::Knocking => Purpose::Join,
            Step::Entering | Step::Inside => Purpose::Stay,
            Step::Leaving => Purpose::Leave,
            _ => return None,
        };
        self.queue_requests(None);

        let visit = &mut self.visit;
        visit.is_urgent = false;
        self.sequence += 1;
        visit.report.sequence = self.sequence;
        visit.report.received = self.history.end;
        visit.report.position = self.requests.tail as u16;
        let mut envelope = Envelope {
            stamp: now.0.wrapping_add(visit.clock_offset),
            ..visit.envelope
        };
        let mut codec = envelope.begin(kind::REPORT, buffer);
        visit.report.carry(&mut codec);
        if visit.step == Step::Knocking {
            self.hello.carry(&mut codec);
        }
        let copied = self.requests.copy_records(self.requests.tail, codec.rest());
        Some(codec.done().len() + copied)
    }
}
