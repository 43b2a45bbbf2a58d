//! What the relay does on each beat, and the course of a match.

use super::{ROOM_FOR_A_BEAT, ROOM_FOR_LAGGARDS, Relay};
use crate::net::codec::Codec;
use crate::net::frame::Frame;
use crate::net::stream::{LONGEST_BODY, Stream, record};
use crate::net::{HISTORY_TICKS, LineKind, MOST_SEATS, Phase, SILENCE_BEATS, Stage, beats};

/// A donor may have [`HISTORY_TICKS`] to run before it can begin.
const TRANSFER_PATIENCE: u16 = beats(30);

impl Relay {
    pub fn beat(&mut self, stream: &mut Stream) {
        self.drop_stragglers(stream);
        // The host's own world cannot be dropped, so if it is that far behind the clock waits.
        let host_lags = self.is_host(0) && self.ticks_behind(&self.links[0]) >= HISTORY_TICKS;
        if self.room(stream) < ROOM_FOR_A_BEAT {
            return;
        }
        match self.table.phase {
            Phase::Lobby if self.has_everybody() => self.start(),
            // The end of one transfer must be published before the next begins.
            Phase::Playing if self.transfer_beats == 0 && !self.has_new_table => {
                self.ask_for_snapshot();
            }
            _ => {}
        }
        if core::mem::take(&mut self.has_new_table) {
            let mut body = [0; LONGEST_BODY];
            let mut codec = Codec::writing(&mut body);
            self.table.carry(&mut codec);
            stream.push(record::TABLE, codec.done());
        }
        if self.tick >= self.ticks_left {
            self.linger();
        } else if self.table.phase == Phase::Playing && !host_lags {
            self.make_tick(stream);
        }
    }

    fn drop_stragglers(&mut self, stream: &mut Stream) {
        if self.transfer_beats > 0 {
            self.transfer_beats = self.transfer_beats.saturating_add(1);
        }
        for slot in 0..MOST_SEATS {
            if !self.table.members[slot].is_present() || self.is_host(slot) {
                continue;
            }
            self.links[slot].silent_beats += 1;
            let link = &self.links[slot];
            if link.silent_beats > SILENCE_BEATS {
                self.remove(slot, LineKind::FellSilent, stream);
            } else if self.ticks_behind(link) > HISTORY_TICKS
                || stream.room_after(link.received) < ROOM_FOR_LAGGARDS
                || (self.is_donor(slot) && self.transfer_beats > TRANSFER_PATIENCE)
            {
                self.remove(slot, LineKind::FellBehind, stream);
            }
        }
    }

    /// Those who have just played are not sent straight into another match.
    fn has_everybody(&self) -> bool {
        if self.table.settings.is_held {
            return false;
        }
        let mut keen = 0;
        for member in &self.table.members {
            match member.stage {
                Stage::Absent => {}
                Stage::Returned if !member.ready => return false,
                _ => keen += 1,
            }
        }
        self.humans > 0 && keen > 0 && keen >= self.humans.min(self.table.settings.seats)
    }

    pub(super) fn start(&mut self) {
        self.table.phase = Phase::Starting;
        self.table.mismatch = 0;
        self.checks = Default::default();
        self.table.move_all(Stage::Arrived, Stage::Queued);
        self.table.move_all(Stage::Returned, Stage::Queued);
        self.begin_transfer(self.table.leader);
    }

    fn ask_for_snapshot(&mut self) {
        if self.tick == 0 || self.table.count(Stage::Queued) == 0 {
            return;
        }
        if let Some(donor) = self.links.iter().position(|link| link.is_seated) {
            self.begin_transfer(donor as u8);
        }
    }

    #[inline(never)]
    fn begin_transfer(&mut self, donor: u8) {
        let transfer = &mut self.table.transfer;
        transfer.serial = transfer.serial % u8::MAX + 1;
        transfer.donor = donor;
        transfer.tick = self.tick;
        self.table.move_all(Stage::Queued, Stage::Receiving);
        self.transfer_beats = 1;
        self.has_new_table = true;
    }

    pub(super) fn is_donor(&self, slot: usize) -> bool {
        self.transfer_beats > 0 && usize::from(self.table.transfer.donor) == slot
    }

    pub(super) fn complete_transfer(&mut self) {
        for (link, member) in self.links.iter_mut().zip(&mut self.table.members) {
            if member.stage == Stage::Receiving {
                member.stage = Stage::Playing;
                member.ready = false;
                link.world = self.table.transfer.serial;
                link.taken = self.table.transfer.tick;
                link.input = [0; 8];
                link.is_seated = self.table.phase == Phase::Starting;
            }
        }
        self.table.phase = Phase::Playing;
        self.transfer_beats = 0;
        self.has_new_table = true;
    }

    /// Gives a member's seat to the computer. The match ends when nobody is left playing it.
    #[inline(never)]
    pub(super) fn unseat(&mut self, slot: usize, stage: Stage) {
        self.links[slot].is_seated = false;
        self.table.members[slot].stage = stage;
        self.has_new_table = true;
        if self.is_donor(slot) {
            self.transfer_beats = 0;
            self.table.move_all(Stage::Receiving, Stage::Queued);
        }
        if self.transfer_beats == 0 && self.table.count(Stage::Playing) == 0 {
            self.table.move_all(Stage::Queued, Stage::Arrived);
            self.table.phase = Phase::Lobby;
            let seed = &mut self.table.settings.seed;
            *seed = seed.wrapping_add((self.tick > 0).into());
            // Ticks made after the worlds had ended do not count.
            self.ticks_left -= self.furthest;
            self.table.earlier_ticks += self.furthest;
            (self.tick, self.furthest, self.lingered_beats) = (0, 0, 0);
        }
    }

    fn make_tick(&mut self, stream: &mut Stream) {
        let before = self.frame.clone();
        self.frame.vacate();
        for (link, member) in self.links.iter().zip(&self.table.members) {
            if link.is_seated {
                self.frame.seat(member.colour.into(), &link.input);
            }
        }
        // Those whose worlds begin here have seen no tick before.
        let is_first = self.tick == self.table.transfer.tick;
        let mut code = [0; Frame::LONGEST_CODE];
        let length = self.frame.encode((!is_first).then_some(&before), &mut code);
        stream.push(record::TICK, &code[..length]);
        self.tick += 1;
    }

    fn linger(&mut self) {
        self.lingered_beats = self.lingered_beats.saturating_add(1);
        let mut all_have_all = true;
        for (link, member) in self.links.iter().zip(&self.table.members) {
            all_have_all &= !member.is_present() || link.taken >= self.ticks_left;
        }
        self.is_done |= all_have_all || self.lingered_beats > SILENCE_BEATS;
    }
}
