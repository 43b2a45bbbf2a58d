//! What the player hears.

use super::Scene;
use super::radar::SWEEP_TICKS;
use crate::audio::{Cue, Speakers, cues};
use crate::games::subs::sim::{Body, Cause, Event, Kind, Species, Throttle};
use crate::games::subs::sounds::{ALARM, BLAST, FIZZ, HULL, LAUNCH, PING, ROAR, SCREW};
use crate::math::Vec2;

/// Beyond this, nothing is any quieter.
const EARSHOT: i32 = 6000;

const OWN_PING: [Cue; 3] = [
    Cue::new(PING).pitch(80).priority(170),
    Cue::new(PING).pitch(79).volume(110).after(520),
    Cue::new(PING).pitch(78).volume(45).after(1040),
];
const OTHERS_PING: [Cue; 1] = [Cue::new(PING).pitch(58)];
const SWEEP: Cue = Cue::new(PING).pitch(120).volume(45).priority(40);
const LAUNCHING: [Cue; 2] = [
    Cue::new(LAUNCH).pitch(80).priority(160),
    Cue::new(FIZZ).volume(130).after(250).priority(70),
];
const DECOY: [Cue; 2] = [
    Cue::new(LAUNCH).pitch(150).volume(170),
    Cue::new(FIZZ).pitch(70),
];
const BURST: [Cue; 2] = [
    Cue::new(BLAST).pitch(70).priority(150),
    Cue::new(FIZZ).pitch(55).volume(120).after(350).priority(60),
];
const SINKING: [Cue; 3] = [
    Cue::new(BLAST).pitch(42).priority(200).after(120),
    Cue::new(HULL).pitch(34).volume(220).after(500),
    Cue::new(ROAR).pitch(35).volume(120).after(1100),
];
const STRUCK: [Cue; 1] = [Cue::new(HULL).pitch(75).priority(190)];
const SCRAPE: [Cue; 2] = [
    Cue::new(HULL).pitch(50),
    Cue::new(BLAST).pitch(130).volume(130),
];
const GROWL: [Cue; 1] = [Cue::new(ROAR).pitch(58).priority(150)];
const SHRIEK: [Cue; 1] = [Cue::new(ROAR).pitch(105).priority(150)];
const NEW_LOCK: Cue = Cue::new(cues::BLIP).pitch(160).volume(120);
const IN_SIGHTS: Cue = Cue::new(cues::BLIP).pitch(120).volume(80).priority(80);
const LOADED: Cue = Cue::new(HULL).pitch(190).volume(110);
const TELEGRAPH: Cue = Cue::new(cues::CHIME).volume(110);
const FANFARE: [Cue; 3] = [
    Cue::new(cues::CHIME).pitch(75).priority(210).after(500),
    Cue::new(cues::CHIME).pitch(100).priority(210).after(650),
    Cue::new(cues::CHIME).pitch(150).priority(210).after(800),
];

/// Plays `layers` as they would sound from where `body` is.
#[inline(never)]
fn play_from(scene: &Scene, body: &Body, layers: &[Cue], speakers: &mut Speakers) {
    let offset = (body.place - scene.hull.place).flat();
    let distance = offset.length().floor();
    let aside = offset.dot(Vec2::from_bearing(scene.hull.heading).right());
    let pan = (aside.floor() * 127 / (distance + 300)) as i8;
    let volume = 255 - distance.min(EARSHOT) * 215 / EARSHOT;
    for cue in layers {
        speakers.play(cue.volume(volume as u8).pan(pan));
    }
}

#[inline(never)]
pub fn report(scene: &Scene, event: &Event, speakers: &mut Speakers) {
    let (world, local) = (scene.world, scene.local);
    let cry = |body: &Body| match body.species {
        Species::Angler => &GROWL,
        Species::Kraken => &SHRIEK,
    };
    let (body, layers): (&Body, &[Cue]) = match *event {
        Event::Appeared(id) => match id.kind() {
            Kind::Boat => return,
            Kind::Torpedo => (&world[id], &LAUNCHING),
            Kind::Monster => (&world[id], cry(&world[id])),
            Kind::Decoy => (&world[id], &DECOY),
        },
        Event::Burst(id) if id.kind() == Kind::Monster => (&world[id], cry(&world[id])),
        Event::Burst(id) => (&world[id], &BURST),
        Event::Locked(id) if id.owner() == local && id.kind() == Kind::Torpedo => {
            (scene.hull, &[NEW_LOCK])
        }
        Event::Pinged(unit) if unit == local => (scene.hull, &OWN_PING),
        Event::Pinged(unit) => (world.hull(unit), &OTHERS_PING),
        Event::Refused(unit, _) if unit == local => (scene.hull, &[cues::REFUSE]),
        Event::Hurt { victim, cause } => match cause {
            Cause::Struck(id) => {
                if id.kind() == Kind::Monster {
                    play_from(scene, &world[id], cry(&world[id]), speakers);
                }
                (world.hull(victim), &STRUCK)
            }
            _ => (world.hull(victim), &SCRAPE),
        },
        Event::Sunk { victim, credit, .. } => {
            if credit == Some(local) {
                play_from(scene, scene.hull, &FANFARE, speakers);
            }
            (world.hull(victim), &SINKING)
        }
        Event::Slew { unit, .. } if unit == local => (scene.hull, &FANFARE[1..]),
        _ => return,
    };
    play_from(scene, body, layers, speakers);
}

/// The sounds that follow the state of the boat.
#[derive(Default)]
pub struct Noises {
    throttle: Throttle,
    had_sights: bool,
    alarm_ticks: u8,
}

impl Noises {
    #[inline(never)]
    pub fn step(&mut self, scene: &Scene, speakers: &mut Speakers) {
        let speed = (scene.hull.speed.abs() * 8).floor();
        let volume = if scene.hull.is_there() { 40 + speed } else { 0 };
        let screw = Cue::new(SCREW).priority(230);
        speakers.hold(screw.pitch(50 + speed as u16).volume(volume as u8));

        let throttle = scene.bridge.input.throttle;
        if core::mem::replace(&mut self.throttle, throttle) != throttle {
            speakers.play(TELEGRAPH.pitch(60 + throttle as u16 * 12));
        }
        if scene.clock().is_multiple_of(SWEEP_TICKS) {
            speakers.play(SWEEP);
        }
        if scene.boat.reload_ticks == 1 {
            speakers.play(LOADED);
        }
        let has_sights = scene.boat.in_sights.is_some();
        if !core::mem::replace(&mut self.had_sights, has_sights) && has_sights {
            speakers.play(IN_SIGHTS);
        }

        // The alarm quickens as the threat closes.
        self.alarm_ticks = self.alarm_ticks.saturating_sub(1);
        if let Some(threat) = scene.threat().filter(|_| self.alarm_ticks == 0) {
            let distance = (scene.world[threat].place - scene.hull.place).length();
            self.alarm_ticks = (5 + distance.floor() / 120) as u8;
            let pitch = if threat.kind() == Kind::Monster {
                62
            } else {
                100
            };
            speakers.play(Cue::new(ALARM).pitch(pitch).volume(130).priority(140));
        }
    }
}
