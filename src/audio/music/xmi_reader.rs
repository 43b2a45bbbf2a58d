//! Reads the events of an XMI sequence, which differ from a MIDI track's in four ways:
//!
//! - time is counted at a fixed 120 ticks a second, and a wait is a sum of bytes below 80h;
//! - every message has its status byte;
//! - a note gives its length, and there is no message to end it;
//! - two controllers mark the start and end of a loop.

use super::channel::status;
use super::track_reader::{Event, LARGEST_DATA_BYTE, TrackReader};
use crate::far::FarBlock;

pub const TICKS_A_SECOND: u16 = 120;

/// The notes that are sounding are kept in the tracks' block, after the one track's buffer.
const RELEASES_AT: u16 = 1024;
const RELEASE_BYTES: u16 = 4;
const MOST_RELEASES: u16 = 128;
const _: () = assert!(RELEASES_AT + MOST_RELEASES * RELEASE_BYTES <= super::tracks::BYTES);

/// A release is its tick, above four bits of channel and seven of key.
const TICK_SHIFT: u32 = 11;
const CHANNEL_SHIFT: u32 = 7;
const LAST_TICK: u32 = u32::MAX >> TICK_SHIFT;

/// Its value is how many times to play the loop, or zero for ever.
const LOOP_START: u8 = 116;
/// With a value below 64, it is ignored.
const LOOP_END: u8 = 117;
const DEEPEST_NESTING: usize = 4;

/// A longer wait is read in parts, so that no file can hold a frame up.
const MOST_WAIT_BYTES: u8 = 32;

/// Whether a controller is an order to an XMI driver, and so means nothing to a synthesiser.
pub fn is_driver_controller(number: u8) -> bool {
    matches!(number, 32..=63 | 110..=120)
}

#[derive(Clone, Copy, Default)]
struct Loop {
    /// Where in the file it starts, and at which tick it last did.
    position: u32,
    tick: u32,
    times_left: u8,
}

#[derive(Default)]
pub struct XmiReader {
    /// Set it to go once through the whole sequence.
    pub ignores_loops: bool,
    loops: [Loop; DEEPEST_NESTING],
    depth: u8,
    /// They are in order, with the soonest last.
    release_count: u16,
}

impl XmiReader {
    pub fn rewind(&mut self) {
        (self.depth, self.release_count) = (0, 0);
    }

    /// Takes the end of a note, with its tick, if one is due no later than `tick`.
    pub fn take_release(&mut self, block: &FarBlock, tick: u32) -> Option<(u32, Event)> {
        let last = self.release_count.checked_sub(1)?;
        let release = block.get_u32(release_offset(last));
        if release >> TICK_SHIFT > tick {
            return None;
        }
        self.release_count = last;
        let first = status::NOTE_OFF | (release >> CHANNEL_SHIFT) as u8 & 0x0F;
        let message = [first, release as u8 & LARGEST_DATA_BYTE, 0];
        Some((release >> TICK_SHIFT, Event::Message(message)))
    }

    /// Reads the event at tick `now`, and the ticks before the next one, if there is one.
    #[inline(never)]
    pub fn read(&mut self, reader: &mut TrackReader, now: u32) -> (Event, Option<u32>) {
        let event = self.read_event(reader, now);
        if reader.is_at_end() {
            return (event, None);
        }
        let mut wait = 0;
        for _ in 0..MOST_WAIT_BYTES {
            if reader.peek() > LARGEST_DATA_BYTE {
                break;
            }
            wait += u32::from(reader.byte());
        }
        (event, Some(wait))
    }

    fn read_event(&mut self, reader: &mut TrackReader, now: u32) -> Event {
        let first = reader.peek();
        if first <= LARGEST_DATA_BYTE {
            return Event::Other;
        }
        let event = reader.read_bare_event();
        let is_heard = match (first & 0xF0, &event) {
            (status::NOTE_ON, &Event::Message([_, key, _])) => {
                let end = now.saturating_add(reader.number().max(1)).min(LAST_TICK);
                let note = u32::from(first & 0x0F) << CHANNEL_SHIFT | u32::from(key);
                self.add_release(reader.block, end << TICK_SHIFT | note)
            }
            (status::NOTE_ON, _) => {
                reader.number();
                false
            }
            (status::CONTROL, &Event::Message([_, number, value])) => {
                self.follow_loop(reader, [number, value], now);
                !is_driver_controller(number)
            }
            // A change of tempo has been worked into the waits already.
            _ => matches!(event, Event::Message(_)),
        };
        if is_heard { event } else { Event::Other }
    }

    /// Returns whether there was room for it.
    fn add_release(&mut self, block: &mut FarBlock, release: u32) -> bool {
        let mut index = self.release_count;
        if index == MOST_RELEASES {
            return false;
        }
        self.release_count += 1;
        while index > 0 {
            let sooner = block.get_u32(release_offset(index - 1));
            if sooner >= release {
                break;
            }
            block.set_u32(release_offset(index), sooner);
            index -= 1;
        }
        block.set_u32(release_offset(index), release);
        true
    }

    fn follow_loop(&mut self, reader: &mut TrackReader, [number, value]: [u8; 2], now: u32) {
        let depth = usize::from(self.depth);
        if number == LOOP_START && depth < DEEPEST_NESTING && !self.ignores_loops {
            self.loops[depth] = Loop {
                position: reader.place.position,
                tick: now,
                times_left: value,
            };
            self.depth += 1;
        } else if number == LOOP_END
            && value >= 64
            && let Some(innermost) = self.loops.get_mut(depth.wrapping_sub(1))
        {
            // A loop that takes no time would never let the tune move on.
            if innermost.times_left == 1 || innermost.tick == now {
                self.depth -= 1;
            } else {
                innermost.times_left = innermost.times_left.saturating_sub(1);
                reader.place.position = innermost.position;
            }
        }
    }
}

fn release_offset(index: u16) -> u16 {
    RELEASES_AT + index * RELEASE_BYTES
}
