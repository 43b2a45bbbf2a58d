//! Reports from stations, and who comes and goes.

use super::{Link, ROOM_FOR_EXTRAS, Relay};
use crate::hal::{Duration, NetName};
use crate::net::codec::Codec;
use crate::net::message::{Answer, Hello, Purpose, Report};
use crate::net::stream::{Stream, record};
use crate::net::{LONGEST_LINE, Line, LineKind, MOST_SEATS, NOBODY, Phase, Reason, Stage};

/// A report that took longer than this is a replay.
const STALE: u32 = 5 * Duration::SECOND.0;

/// The computer keeps a late joiner's seat until its world is this near the relay's clock.
const CAUGHT_UP_TICKS: u32 = 64;

impl Relay {
    /// `stamp` is from the report's envelope.
    pub fn hear(
        &mut self,
        from: &NetName,
        stamp: u32,
        codec: &mut Codec,
        stream: &mut Stream,
    ) -> Option<Answer> {
        let mut report = Report::default();
        report.carry(codec);
        let delay = self.envelope.stamp.wrapping_sub(stamp) as i32;
        if !codec.is_whole() || delay.unsigned_abs() > STALE {
            return None;
        }
        let mut answer = Answer {
            sequence: report.sequence,
            refusal: Some(Reason::Silent),
            ..Answer::default()
        };

        let known = self.links.iter().position(|link| link.address == *from);
        if let Some(slot) = known {
            let link = &mut self.links[slot];
            if report.sequence <= link.sequence {
                return None;
            }
            link.measure(report.sequence, delay.max(0) as u32);
            answer.refusal = link.dropped_for.or(answer.refusal);
            if self.table.members[slot].is_present() {
                if report.purpose != Purpose::Join {
                    self.follow(slot, &report, codec.rest(), stream);
                    return None;
                }
                if !link.is_settled {
                    return Some(self.welcome(slot, answer));
                }
                // Its goodbye was lost, and it is back already.
                self.remove(slot, LineKind::Left, stream);
            }
        }
        if report.purpose != Purpose::Join {
            return Some(answer);
        }

        let mut hello = Hello::default();
        hello.carry(codec);
        let is_sound = codec.is_whole() && !hello.game.is_none();
        let must_wait = self.table.phase == Phase::Starting || self.room(stream) < ROOM_FOR_EXTRAS;
        if !is_sound || must_wait {
            return None;
        }
        answer.refusal = self.refusal(&hello);
        if answer.refusal.is_some() {
            return Some(answer);
        }
        let slot = known.or_else(|| self.free_slot())?;
        self.links[slot] = Link {
            address: *from,
            sequence: report.sequence,
            received: stream.end,
            ..Link::default()
        };
        self.admit(slot, &hello, stream);
        Some(self.welcome(slot, answer))
    }

    /// Slots are used in turn, so that those who have left are remembered for as long as can be.
    fn free_slot(&mut self) -> Option<usize> {
        for _ in 0..MOST_SEATS {
            let slot = self.next_slot;
            self.next_slot = (slot + 1) % MOST_SEATS;
            if !self.table.members[slot].is_present() {
                return Some(slot);
            }
        }
        None
    }

    fn refusal(&self, hello: &Hello) -> Option<Reason> {
        let people = self.table.people();
        if people == 0 {
            None
        } else if hello.game.title != self.game.title {
            Some(Reason::OtherGame)
        } else if hello.game.version != self.game.version {
            Some(Reason::OtherVersion)
        } else if self.table.phase == Phase::Playing && !self.game.late_joins {
            Some(Reason::Begun)
        } else if people >= self.table.settings.seats {
            Some(Reason::Full)
        } else {
            None
        }
    }

    fn admit(&mut self, slot: usize, hello: &Hello, stream: &mut Stream) {
        if self.table.people() == 0 {
            self.game = hello.game;
            self.table.leader = slot as u8;
            self.table.settings = hello.settings;
        }
        let name = self.table.unused_name(&hello.member.name);
        let member = &mut self.table.members[slot];
        *member = hello.member;
        member.name = name;
        member.colour = NOBODY;
        member.stage = match self.table.phase {
            Phase::Playing => Stage::Queued,
            _ => Stage::Arrived,
        };
        self.fit_seats(slot, hello.member.colour);
        self.announce(slot, LineKind::Joined, &[], stream);
    }

    fn welcome(&self, slot: usize, answer: Answer) -> Answer {
        Answer {
            refusal: None,
            slot: slot as u8,
            position: self.links[slot].received,
            ..answer
        }
    }

    /// Makes the seats enough for everybody, gives the member in `slot` the colour `wanted` if
    /// that is free, and gives a colour to whoever has none below the number of seats.
    #[inline(never)]
    pub(super) fn fit_seats(&mut self, slot: usize, wanted: u8) {
        let table = &mut self.table;
        let most = self.game.most_seats.min(MOST_SEATS as u8);
        let seats = table.settings.seats.max(self.humans).min(most);
        let seats = seats.max(table.people());
        table.settings.seats = seats;
        if wanted < seats && table.slot_of(wanted) == NOBODY {
            table.members[slot].colour = wanted;
        }
        let mut free = 0;
        for slot in 0..MOST_SEATS {
            if table.members[slot].is_present() && table.members[slot].colour >= seats {
                while table.slot_of(free) != NOBODY {
                    free += 1;
                }
                table.members[slot].colour = free;
            }
        }
        self.has_new_table = true;
    }

    fn follow(&mut self, slot: usize, report: &Report, records: &mut [u8], stream: &mut Stream) {
        let link = &mut self.links[slot];
        link.is_settled = true;
        link.silent_beats = 0;
        let missing = stream.end.wrapping_sub(report.received);
        if missing <= stream.end.wrapping_sub(link.received) {
            link.received = report.received;
            link.has_gap = report.has_gap && missing > 0;
        }
        if report.world == link.world && self.table.members[slot].stage == Stage::Playing {
            link.taken = report.taken.min(self.tick);
            self.furthest = self.furthest.max(link.taken);
            if report.has_input {
                link.input = report.input;
                link.is_seated |= self.tick - link.taken < CAUGHT_UP_TICKS;
            }
        }
        self.take_requests(slot, report.position, records, stream);
        if report.purpose == Purpose::Leave {
            self.remove(slot, LineKind::Left, stream);
        }
    }

    #[inline(never)]
    pub(super) fn remove(&mut self, slot: usize, why: LineKind, stream: &mut Stream) {
        self.announce(slot, why, &[], stream);
        let link = &mut self.links[slot];
        link.has_gap = false;
        link.dropped_for = (why == LineKind::FellBehind).then_some(Reason::Behind);
        self.unseat(slot, Stage::Absent);
        if usize::from(self.table.leader) == slot {
            match self
                .table
                .members
                .iter()
                .position(|member| member.is_present())
            {
                Some(heir) => self.table.leader = heir as u8,
                None => {
                    self.game = Default::default();
                    self.table.settings.seats = 0;
                    self.table.earlier_ticks = 0;
                }
            }
        }
    }

    #[inline(never)]
    pub(super) fn announce(&self, slot: usize, kind: LineKind, said: &[u8], stream: &mut Stream) {
        let member = &self.table.members[slot];
        let mut line = Line {
            kind,
            colour: member.colour,
            name: member.name,
            ..Line::default()
        };
        let said = &said[..said.len().min(LONGEST_LINE)];
        line.said[..said.len()].copy_from_slice(said);
        let mut body = [0; Line::BYTES];
        line.carry(&mut Codec::writing(&mut body));
        stream.push(
            record::LINE,
            &body[..Line::BYTES - LONGEST_LINE + said.len()],
        );
    }
}

impl Link {
    /// Both figures are running averages.
    fn measure(&mut self, sequence: u32, delay: u32) {
        const LOST: u16 = 100 * 256 / 64;
        for _ in 1..(sequence - self.sequence).min(64) {
            self.loss = self.loss - self.loss / 64 + LOST;
        }
        self.loss -= self.loss / 64;
        self.sequence = sequence;
        self.delay.0 = self.delay.0 - self.delay.0 / 8 + delay / 8;
    }
}
