//! What the player hears.

use super::Scene;
use super::radar::SWEEP_TICKS;
use super::scene::Danger;
use crate::audio::{Cue, Speakers, cues};
use crate::games::subs::sim::{Blow, Body, Cause, Class, Contact, Event, Kind, Throttle, Weapon};
use crate::games::subs::sounds::{ALARM, BLAST, CREAK, FIZZ, HULL, LAUNCH, PING, ROAR, SCREW};

/// Beyond this, nothing but a ping is heard.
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
const GROWL: [Cue; 2] = [
    Cue::new(ROAR).pitch(44).priority(170),
    Cue::new(CREAK).pitch(55).after(200),
];
const SHRIEK: [Cue; 2] = [
    Cue::new(ROAR).pitch(120).priority(170),
    Cue::new(ROAR).pitch(61).volume(190).after(90),
];
const BELLOW: [Cue; 3] = [
    Cue::new(ROAR).pitch(22).priority(190),
    Cue::new(ROAR).pitch(33).after(250).priority(180),
    Cue::new(CREAK).pitch(25).after(500),
];
const GROAN: [Cue; 2] = [
    Cue::new(CREAK).pitch(48).priority(170),
    Cue::new(HULL).pitch(130).volume(120).after(260),
];
const CLANG: [Cue; 1] = [Cue::new(HULL).pitch(140).priority(180)];
const HEARTBEAT: [Cue; 2] = [
    Cue::new(BLAST).pitch(190).volume(90).priority(140),
    Cue::new(HULL).pitch(30).volume(170).priority(140),
];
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
    let distance = scene.hull.range_to(&body.place);
    let aside = (scene.hull.course_to(&body.place).0 - scene.hull.heading).sin();
    let pan = ((aside * 127).floor() * distance / (distance + 300)) as i8;
    let volume = 255 - distance.min(EARSHOT) * 215 / EARSHOT;
    // Only the first layer of a distant sound would be heard, and each costs time to mix.
    for cue in layers.iter().take(if distance > EARSHOT / 3 {
        1
    } else {
        layers.len()
    }) {
        speakers.play(cue.volume(volume as u8).pan(pan));
    }
}

fn cry(kind: Kind) -> &'static [Cue] {
    if kind == Kind::Angler {
        &GROWL
    } else {
        &SHRIEK
    }
}

#[inline(never)]
pub fn report(scene: &Scene, event: &Event, speakers: &mut Speakers) {
    let (world, local) = (scene.world, scene.local);
    let is_giant = |unit| world.boat(unit).class == Class::Giant;
    let (body, layers): (&Body, &[Cue]) = match *event {
        Event::Appeared(id) => match world[id].kind {
            Kind::Boat if id.as_boat().is_some_and(is_giant) => (scene.hull, &BELLOW),
            Kind::Angler | Kind::Kraken if world[id].life != Body::LASTING => {
                (&world[id], cry(world[id].kind))
            }
            Kind::Homing | Kind::Runner | Kind::Wire => (&world[id], &LAUNCHING),
            Kind::Decoy | Kind::Mine | Kind::Charge if world[id].owner.is_some() => {
                (&world[id], &DECOY)
            }
            _ => return,
        },
        Event::Burst(id) | Event::Locked(id) if world[id].kind.is_monster() => {
            (&world[id], cry(world[id].kind))
        }
        Event::Burst(id) => (&world[id], &BURST),
        Event::Locked(id) if world[id].owner == Some(local) => (scene.hull, &[NEW_LOCK]),
        Event::Pinged(unit) if unit == local => (scene.hull, &OWN_PING),
        Event::Pinged(unit) => (world.hull(unit), &OTHERS_PING),
        Event::Refused(unit, _) if unit == local => (scene.hull, &[cues::REFUSE]),
        Event::Hurt {
            victim,
            blow: Blow::OnArmour,
            ..
        } => (world.hull(victim), &CLANG),
        Event::Hurt { victim, .. } if is_giant(victim) => (world.hull(victim), &BELLOW),
        Event::Hurt { victim, cause, .. } => match cause {
            Cause::Struck(kind, by) => {
                if kind.is_monster() || kind == Kind::Boat && by.is_some_and(is_giant) {
                    play_from(scene, world.hull(victim), &GROWL, speakers);
                }
                (world.hull(victim), &STRUCK)
            }
            Cause::Pressure => (world.hull(victim), &GROAN),
            Cause::Vent => (world.hull(victim), &DECOY[1..]),
            _ => (world.hull(victim), &SCRAPE),
        },
        Event::Sunk { victim, credit, .. } => {
            if credit == Some(local) {
                play_from(scene, scene.hull, &FANFARE, speakers);
            }
            (world.hull(victim), &SINKING)
        }
        Event::Slew { unit, .. } | Event::Collected(unit) | Event::Fooled(unit, _)
            if unit == local =>
        {
            (scene.hull, &FANFARE[1..])
        }
        _ => return,
    };
    if matches!(event, Event::Pinged(_)) || scene.hull.is_within(EARSHOT, &body.place) {
        play_from(scene, body, layers, speakers);
    }
}

/// The sounds that follow the state of the boat.
#[derive(Default)]
pub struct Noises {
    throttle: Throttle,
    weapon: Weapon,
    had_sights: bool,
    /// The sum of what the sonar knows of every boat. A rise is worth a note.
    knowledge: u8,
    alarm_ticks: u8,
}

impl Noises {
    #[inline(never)]
    pub fn step(&mut self, scene: &Scene, danger: Danger, speakers: &mut Speakers) {
        let speed = (scene.hull.speed.abs() * 8).floor();
        let volume = if scene.hull.is_there() { 30 + speed } else { 0 };
        let screw = Cue::new(SCREW).priority(230);
        speakers.hold(screw.pitch(50 + speed as u16).volume(volume as u8));

        let input = &scene.bridge.input;
        if core::mem::replace(&mut self.throttle, input.throttle) != input.throttle {
            speakers.play(TELEGRAPH.pitch(60 + input.throttle as u16 * 12));
        }
        let has_new_weapon = core::mem::replace(&mut self.weapon, input.weapon) != input.weapon;
        if scene.boat.reload_ticks == 1 || has_new_weapon {
            speakers.play(LOADED);
        }
        if scene.clock().is_multiple_of(SWEEP_TICKS) {
            speakers.play(SWEEP);
        }
        let has_sights = scene.boat.in_sights.is_some();
        if !core::mem::replace(&mut self.had_sights, has_sights) && has_sights {
            speakers.play(IN_SIGHTS);
        }
        if scene.clock().is_multiple_of(16) {
            self.listen(scene, speakers);
        }
        self.alarm_ticks = self.alarm_ticks.saturating_sub(1);
        if self.alarm_ticks == 0 {
            self.sound_alarm(scene, danger, speakers);
        }
    }

    #[inline(never)]
    fn listen(&mut self, scene: &Scene, speakers: &mut Speakers) {
        let mut knowledge = 0;
        for unit in scene.world.units() {
            let contact = scene.boat.contact(unit);
            knowledge += contact as u8;
            let is_giant = scene.world.boat(unit).class == Class::Giant;
            if is_giant && contact > Contact::None && scene.clock().is_multiple_of(400) {
                play_from(scene, scene.world.hull(unit), &BELLOW, speakers);
            }
        }
        if core::mem::replace(&mut self.knowledge, knowledge) < knowledge {
            speakers.play(Cue::new(PING).pitch(170).volume(70).priority(90));
        }
    }

    /// It quickens as a threat closes.
    #[inline(never)]
    fn sound_alarm(&mut self, scene: &Scene, danger: Danger, speakers: &mut Speakers) {
        let alarm = Cue::new(ALARM).volume(130).priority(140);
        if let Some(threat) = scene.threat().map(|id| &scene.world[id]) {
            self.alarm_ticks = (5 + scene.hull.range_to(&threat.place) / 120) as u8;
            if threat.kind.is_monster() {
                self.alarm_ticks += 8;
                play_from(scene, scene.hull, &HEARTBEAT, speakers);
            } else {
                speakers.play(alarm);
            }
        } else if danger != Danger::None {
            self.alarm_ticks = 22;
            speakers.play(if danger == Danger::Depth {
                GROAN[0]
            } else {
                alarm.pitch(62)
            });
        }
    }
}
