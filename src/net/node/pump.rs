//! A node's dealings with the wire: its names, its beat, and who gets which datagram.

use super::Node;
use crate::far::optional;
use crate::hal::{
    Datagrams, Duration, Instant, LONGEST_DATAGRAM, NameSlot, NameState, NetName, Pump,
};
use crate::net::codec::Codec;
use crate::net::message::{Buffer, Envelope, PROTOCOL, kind, post};
use crate::net::name::{GROUP, station_address};
use crate::net::station::Step;
use crate::net::{Listing, Reason, beats};

/// Keeps a pump short in a flood.
const MOST_RECEIVED: usize = 12;
/// After a longer pause the beats that were missed are given up.
const MOST_OWED: Duration = Duration(8 * Duration::TICK.0);
const ADVERT_BEATS: u16 = 16;
/// Some drivers take over 10 s.
const CLAIMING_BEATS: u16 = beats(30);

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Claim {
    #[default]
    Due,
    Pending,
    Held,
    Failed,
}

#[derive(Default)]
pub struct Names {
    own: NetName,
    /// `own` is a match's name.
    is_host: bool,
    claim: Claim,
    waited_beats: u16,
}

impl Names {
    /// A new visit tries again after a failure, and never inherits a match's name.
    pub fn retry(&mut self) {
        if self.claim == Claim::Failed || self.is_host {
            self.claim = Claim::Due;
        }
    }
}

impl Pump for Node {
    fn pump(&mut self, now: Instant, wire: &mut dyn Datagrams) {
        optional::network(|| self.exchange_datagrams(now, wire));
    }
}

impl Node {
    fn exchange_datagrams(&mut self, now: Instant, wire: &mut dyn Datagrams) {
        let on_beat = self.keep_time(now);
        let has_names = self.mind_names(now, on_beat, wire);
        self.relay.envelope.stamp = now.0;

        let buffer = &mut [0; LONGEST_DATAGRAM];
        for _ in 0..MOST_RECEIVED {
            let Some((from, length)) = wire.receive(buffer) else {
                break;
            };
            if from != self.names.own {
                self.hear(now, &from, buffer, length, wire);
            }
        }
        if on_beat {
            self.listings.age();
        }
        if !has_names {
            return;
        }

        if on_beat {
            self.station.beat(self.beats);
        }
        if self.is_hosting() {
            self.run_relay(now, on_beat, wire, buffer);
        } else if let Some(length) = self.station.report(now, buffer) {
            post(wire, &self.station.visit.relay, buffer, length);
        }
        self.station.scan();
    }
}

impl Node {
    /// Returns whether a beat has come.
    fn keep_time(&mut self, now: Instant) -> bool {
        let owed = now - self.last_beat;
        if owed < self.beat_length {
            return false;
        }
        self.last_beat = match owed > MOST_OWED {
            true => now,
            false => self.last_beat + self.beat_length,
        };
        // Stations that beat together would overflow the host's few buffers every time.
        self.beat_length = Duration::TICK;
        if !self.is_hosting() {
            self.entropy.add(now.0);
            self.beat_length.0 += self.entropy.value() % (2 * Duration::INTERRUPT.0);
            self.beat_length.0 -= Duration::INTERRUPT.0;
        }
        self.beats = self.beats.wrapping_add(1);
        true
    }

    pub fn is_hosting(&self) -> bool {
        let visit = &self.station.visit;
        visit.is_local && !matches!(visit.step, Step::Idle | Step::Out(_))
    }

    /// Returns whether both names are held.
    #[inline(never)]
    fn mind_names(&mut self, now: Instant, on_beat: bool, wire: &mut dyn Datagrams) -> bool {
        let is_host = self.is_hosting();
        let (names, visit) = (&mut self.names, &mut self.station.visit);
        if names.claim == Claim::Due || names.is_host != is_host {
            self.entropy.add(now.0);
            *names = Names {
                own: match is_host {
                    true => visit.relay,
                    false => station_address(self.entropy.value()),
                },
                is_host,
                claim: Claim::Pending,
                waited_beats: 0,
            };
            wire.claim(NameSlot::Own, Some(&names.own));
            let group = wire.name_state(NameSlot::Group);
            if !matches!(group, NameState::Claiming | NameState::Held) {
                wire.claim(NameSlot::Group, Some(&GROUP));
            }
        }
        if names.claim == Claim::Pending {
            names.waited_beats += u16::from(on_beat);
            use NameState::{Claiming, Held, Taken};
            match (
                wire.name_state(NameSlot::Own),
                wire.name_state(NameSlot::Group),
            ) {
                (Held, Held) => names.claim = Claim::Held,
                (Taken, _) if is_host => visit.step = Step::Out(Reason::NameTaken),
                (Taken, _) => names.claim = Claim::Due,
                (Claiming | Held, Claiming | Held) if names.waited_beats < CLAIMING_BEATS => {}
                _ => {
                    names.claim = Claim::Failed;
                    visit.step = Step::Out(Reason::NoNetwork);
                }
            }
        }
        if names.claim != Claim::Held && visit.step == Step::Leaving {
            visit.step = Step::Idle;
        }
        names.claim == Claim::Held
    }

    #[inline(never)]
    fn hear(
        &mut self,
        now: Instant,
        from: &NetName,
        buffer: &mut Buffer,
        length: usize,
        wire: &mut dyn Datagrams,
    ) {
        let visit = &self.station.visit;
        let is_from_relay = *from == visit.relay && !visit.is_local;
        let is_inside = visit.step == Step::Inside;
        let is_relay_open = is_inside && visit.is_local;
        // Other matches share the group, so theirs are dropped before the cost of opening them.
        let is_wanted = match buffer[Envelope::KIND_AT] {
            kind::ADVERT => !is_inside,
            kind::REPORT => is_relay_open,
            _ => is_from_relay,
        };
        let mut envelope = Envelope::default();
        let datagram = buffer.get_mut(..length).filter(|_| is_wanted);
        let Some(mut codec) = datagram.and_then(|datagram| envelope.open(datagram)) else {
            return;
        };

        if envelope.kind == kind::ADVERT {
            let mut listing = Listing::default();
            listing.carry(&mut codec);
            if !codec.is_whole() || listing.name.match_address() != *from {
                return;
            }
            self.listings.note(&mut listing);
        }
        let relay = &mut self.relay;
        if is_from_relay {
            self.station.hear(now, &envelope, &mut codec);
        } else if envelope.kind == kind::REPORT
            && (envelope.protocol, envelope.session) == (PROTOCOL, relay.envelope.session)
            && let Some(mut answer) =
                relay.hear(from, envelope.stamp, &mut codec, &mut self.station.history)
        {
            let mut codec = relay.envelope.begin(kind::ANSWER, buffer);
            answer.carry(&mut codec);
            let length = codec.done().len();
            post(wire, from, buffer, length);
        }
    }

    /// The host's own station reports as any other does, but not over the wire.
    #[inline(never)]
    fn run_relay(
        &mut self,
        now: Instant,
        on_beat: bool,
        wire: &mut dyn Datagrams,
        buffer: &mut Buffer,
    ) {
        let (station, relay) = (&mut self.station, &mut self.relay);
        match station.visit.step {
            Step::Seeking => {
                self.entropy.add(now.0);
                relay.envelope.session = self.entropy.value();
                station.visit.step = match relay.is_dedicated {
                    true => Step::Inside,
                    false => Step::Knocking,
                };
            }
            Step::Leaving => {
                if on_beat {
                    let length = relay.envelope.begin(kind::FAREWELL, buffer).done().len();
                    post(wire, &GROUP, buffer, length);
                }
                return;
            }
            _ => {}
        }
        if let Some(length) = station.report(now, buffer) {
            let codec = &mut Codec::reading(&mut buffer[Envelope::BYTES..length]);
            if let Some(answer) = relay.hear(&self.names.own, now.0, codec, &mut station.history) {
                station.take_answer(&answer);
            }
            station.acknowledge(relay.heard(station.visit.slot));
        }
        if on_beat {
            relay.beat(&mut station.history);
        }
        relay.send(on_beat, &station.history, wire, buffer);
        if on_beat && self.beats.is_multiple_of(ADVERT_BEATS) {
            relay.advertise(wire, buffer);
        }
    }
}
