//! What a station makes of the relay's datagrams and of its stream.

use super::{Station, Step};
use crate::far::FarBlock;
use crate::hal::Instant;
use crate::net::codec::Codec;
use crate::net::message::{Answer, Envelope, News, PROTOCOL, kind};
use crate::net::stream::{LONGEST_BODY, record};
use crate::net::{Inputs, Line, MOST_DATA_BYTES, Phase, Reason, Stage, Starter};

impl Station {
    /// A datagram from the relay's address.
    pub fn hear(&mut self, now: Instant, envelope: &Envelope, codec: &mut Codec) {
        let visit = &mut self.visit;
        if envelope.kind == kind::ADVERT && matches!(visit.step, Step::Seeking | Step::Knocking) {
            visit.envelope = *envelope;
            visit.clock_offset = envelope.stamp.wrapping_sub(now.0);
            visit.is_urgent |= visit.step == Step::Seeking;
            visit.step = match envelope.protocol {
                PROTOCOL => Step::Knocking,
                _ => Step::Out(Reason::OtherProtocol),
            };
        }
        let is_inside = matches!(visit.step, Step::Entering | Step::Inside);
        if envelope.session != visit.envelope.session || envelope.protocol != PROTOCOL {
            return;
        }
        let is_newest = envelope.stamp.wrapping_sub(visit.envelope.stamp) as i32 > 0;
        match envelope.kind {
            kind::ANSWER => {
                let mut answer = Answer::default();
                answer.carry(codec);
                if codec.is_whole() && self.take_answer(&answer) {
                    // Older news may speak of the slot's last holder.
                    self.visit.envelope.stamp = envelope.stamp;
                }
            }
            kind::NEWS if is_inside => {
                let mut news = News::default();
                news.carry(codec);
                if !codec.is_whole() {
                    return;
                }
                self.history.place(news.position, codec.rest());
                if is_newest {
                    visit.envelope.stamp = envelope.stamp;
                    visit.clock_offset = envelope.stamp.wrapping_sub(now.0);
                    visit.waited_beats = 0;
                    visit.report.has_gap = news.end != self.history.end;
                    let heard = news.heard[usize::from(visit.slot)];
                    self.acknowledge(u16::from_le_bytes(heard));
                }
            }
            kind::FAREWELL if is_inside => visit.step = Step::Out(Reason::HostLeft),
            _ => {}
        }
    }

    /// Returns whether it let the station in.
    #[inline(never)]
    pub fn take_answer(&mut self, answer: &Answer) -> bool {
        let visit = &mut self.visit;
        if answer.sequence <= visit.last_answered {
            return false;
        }
        match (visit.step, answer.refusal) {
            (Step::Knocking | Step::Entering | Step::Inside, Some(reason)) => {
                visit.step = Step::Out(reason);
            }
            (Step::Knocking, None) => {
                visit.step = Step::Entering;
                visit.slot = answer.slot;
                visit.last_answered = self.sequence;
                visit.waited_beats = 0;
                if !visit.is_local {
                    visit.scanned = answer.position;
                    self.history.restart(answer.position);
                }
                return true;
            }
            _ => {}
        }
        false
    }

    /// Acts on the records that have arrived. Ticks stay in the history until they are taken.
    pub fn scan(&mut self) {
        if self.visit.scanned != self.history.end {
            self.scan_new_records(None);
        }
        self.release();
    }

    /// A station that has no data block stops at data, until the program has `lent` it one.
    #[inline(never)]
    pub fn scan_new_records(&mut self, mut lent: Option<&mut FarBlock>) {
        let mut buffer = [0; LONGEST_BODY];
        while self.visit.scanned != self.history.end {
            let mut next = self.visit.scanned;
            let (kind, body) = self.history.read(&mut next, &mut buffer);
            let is_wanted = kind == record::DATA && self.visit.keeps_ticks && !self.has_world();
            if is_wanted {
                match self.data.as_mut().or(lent.as_deref_mut()) {
                    Some(data) => place_data(data, body),
                    None => return,
                }
            }
            self.visit.scanned = next;
            match kind {
                record::TICK => self.visit.arrived = self.visit.arrived.wrapping_add(1),
                record::TABLE => self.take_table(body),
                record::LINE => {
                    while self.chat.room() <= body.len() + 2 {
                        self.chat.pop(false);
                    }
                    self.chat.push(kind, body);
                }
                _ => {}
            }
        }
    }

    /// Lets go of the history up to the first tick that is still wanted.
    #[inline(never)]
    fn release(&mut self) {
        let history = &mut self.history;
        while history.tail != self.visit.scanned
            && !(self.visit.keeps_ticks && history.kind_at(history.tail) == record::TICK)
        {
            history.pop(!self.visit.is_local);
        }
    }

    fn take_table(&mut self, body: &mut [u8]) {
        let led = self.is_leader() && self.visit.table.phase == Phase::Lobby;
        let visit = &mut self.visit;
        let old_serial = visit.table.transfer.serial;
        let is_first = visit.step == Step::Entering;
        visit.table.carry(&mut Codec::reading(body));
        if is_first {
            visit.step = Step::Inside;
        }
        let transfer = visit.table.transfer;
        let is_new_transfer = is_first || transfer.serial != old_serial;
        let gives = is_new_transfer && transfer.donor == visit.slot;

        match visit.table.member(visit.slot).map(|member| member.stage) {
            Some(Stage::Receiving) if is_new_transfer => {
                self.drop_world();
                self.release();
                self.visit.keeps_ticks = true;
                self.visit.arrived = transfer.tick;
                self.visit.uploaded = gives.then_some(0);
            }
            Some(Stage::Receiving) => {}
            Some(Stage::Playing) => {
                if self.visit.keeps_ticks && !self.has_world() {
                    self.begin_world();
                } else if gives && self.has_world() {
                    self.visit.snapshot_at = Some(transfer.tick);
                }
            }
            _ => self.drop_world(),
        }
        // The relay takes settings only from a leader in the lobby.
        let leads = self.is_leader() && self.visit.table.phase == Phase::Lobby;
        self.visit.wishes.settings |= leads && !led;
    }

    fn begin_world(&mut self) {
        let visit = &mut self.visit;
        let transfer = visit.table.transfer;
        visit.report.world = transfer.serial;
        visit.report.taken = transfer.tick;
        visit.report.has_input = false;
        visit.first_tick = transfer.tick;
        visit.starters = Default::default();
        for member in &visit.table.members {
            let place = visit.starters.get_mut(usize::from(member.colour));
            if let (Some(place), Stage::Playing) = (place, member.stage) {
                let (name, outfit) = (member.name, member.outfit);
                *place = Some(Starter { name, outfit });
            }
        }
        self.hello.member.ready = false;
        self.hello.settings.seed = self.hello.settings.seed.wrapping_add(1);
        self.set_data_bytes(transfer.bytes);
    }

    #[inline(never)]
    pub fn set_data_bytes(&mut self, bytes: u16) {
        let size = self.data.as_ref().map_or(MOST_DATA_BYTES, FarBlock::size);
        self.data_bytes = bytes.min(size.min(MOST_DATA_BYTES) as u16);
    }

    pub fn next_tick(&mut self, inputs: &mut Inputs) -> bool {
        self.release();
        if self.ticks_waiting() == 0 || self.history.is_empty() || self.is_snapshot_due() {
            return false;
        }
        let mut buffer = [0; LONGEST_BODY];
        let (_, code) = self.history.read(&mut { self.history.tail }, &mut buffer);
        self.history.pop(!self.visit.is_local);
        let visit = &mut self.visit;
        visit.frame.apply(&mut Codec::reading(code));
        visit.frame.spread(inputs);
        visit.report.taken = visit.report.taken.wrapping_add(1);
        true
    }

    pub fn is_snapshot_due(&self) -> bool {
        self.visit.snapshot_at == Some(self.visit.report.taken)
    }

    pub fn next_line(&mut self) -> Option<Line> {
        if self.chat.is_empty() {
            return None;
        }
        let mut buffer = [0; LONGEST_BODY];
        self.chat.read(&mut { self.chat.tail }, &mut buffer);
        self.chat.pop(false);
        // The rest of the buffer pads the words.
        let mut line = Line::default();
        line.carry(&mut Codec::reading(&mut buffer));
        Some(line)
    }
}

/// `body` is an offset, and the bytes that belong there.
fn place_data(data: &mut FarBlock, body: &[u8]) {
    if let [low, high, bytes @ ..] = body {
        let offset = u16::from_le_bytes([*low, *high]);
        if usize::from(offset) + bytes.len() <= data.size() {
            data.write(offset, bytes);
        }
    }
}
