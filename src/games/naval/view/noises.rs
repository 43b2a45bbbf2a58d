//! What the world's events sound like from the watched ship.

use super::Scene;
use crate::audio::{Cue, Speakers, cues};
use crate::games::naval::sim::{Cause, Event, Phase, Ship};
use crate::games::naval::sounds::{
    BELL, BLAST, ENGINE, GROAN, GUN, KLAXON, LAUNCH, PLATE, SIREN, SPLASH,
};
use crate::math::Vec2;

/// By class: the bigger she is, the deeper her voice.
const PITCHES: [u16; 3] = [145, 105, 74];
/// Nothing is heard from further off.
const EARSHOT: i32 = 520;

struct Ears<'a> {
    place: Vec2,
    speakers: &'a mut Speakers,
}

impl Ears<'_> {
    #[inline(never)]
    fn hear(&mut self, cue: Cue, from: Vec2) {
        let way = from - self.place;
        let nearness = EARSHOT - way.length().floor();
        if nearness > 0 {
            let pan = (way.x.floor() / 2).clamp(-110, 110) as i8;
            let volume = (nearness * 255 / EARSHOT) as u8;
            self.speakers.play(cue.volume(volume).pan(pan));
        }
    }
}

pub fn stop_engines(speakers: &mut Speakers) {
    speakers.release(ENGINE);
}

#[inline(never)]
pub fn step(scene: &Scene, own: &Ship, speakers: &mut Speakers) {
    if own.is_afloat() && scene.world.phase == Phase::Battle {
        let effort = (own.speed * 100).to_bits() / own.design().top_speed.to_bits();
        let beat = Cue::new(ENGINE).pitch(PITCHES[own.class as usize] / 2 + effort as u16 * 2 / 3);
        speakers.hold(beat.volume(40 + effort as u8 / 2).priority(200));
    } else {
        stop_engines(speakers);
    }
    if scene
        .commander
        .is_some_and(|person| person.refusal.is_some())
    {
        speakers.play(cues::REFUSE);
    }
    let place = own.position;
    let mut ears = Ears { place, speakers };
    for event in scene.events {
        sound(event, scene, own, &mut ears);
    }
}

#[inline(never)]
fn sound(event: &Event, scene: &Scene, own: &Ship, ears: &mut Ears) {
    let world = scene.world;
    let is_commanded = |unit| unit == own.id && scene.commander_of(own).is_some();
    // No two in a row are quite alike.
    let varied = 94 + world.phase_ticks * 5 % 13;
    let siren = Cue::new(SIREN).volume(190).priority(210);
    match *event {
        Event::BattleBegan => ears.speakers.play(siren),
        Event::Rang { unit } if is_commanded(unit) => {
            let bell = Cue::new(BELL).pitch(88 + own.orders.telegraph as u16 * 8);
            ears.speakers.play(bell.volume(170).priority(180));
            ears.speakers.play(bell.volume(130).after(140));
        }
        Event::Fired { unit, .. } => {
            let ship = world.ship(unit);
            let gun = Cue::new(GUN)
                .pitch(PITCHES[ship.class as usize])
                .pitch(varied);
            let priority = if unit == own.id { 150 } else { 110 };
            ears.hear(gun.volume(200).priority(priority), ship.position);
        }
        Event::Missed { place, .. } => {
            let effect = if world.sea.is_land(place) {
                BLAST
            } else {
                SPLASH
            };
            ears.hear(
                Cue::new(effect).pitch(varied + 20).volume(110).priority(60),
                place,
            );
        }
        Event::Launched { unit, target } => {
            ears.hear(Cue::new(LAUNCH).priority(160), world.ship(unit).position);
            if is_commanded(target) {
                let klaxon = Cue::new(KLAXON).volume(170).priority(190);
                ears.speakers.play(klaxon);
                ears.speakers.play(klaxon.after(380));
            }
        }
        Event::TorpedoLost { place, has_burst } if has_burst => {
            ears.hear(Cue::new(SPLASH).pitch(55), place);
        }
        Event::Hit {
            victim,
            cause,
            place,
            ..
        } => {
            let (effect, pitch) = match cause {
                Cause::Shell if victim == own.id => (PLATE, varied),
                Cause::Shell => (BLAST, varied + 50),
                Cause::Torpedo => (BLAST, 65),
                Cause::Ramming | Cause::Rocks => (GROAN, 160),
            };
            ears.hear(Cue::new(effect).pitch(pitch).priority(155), place);
        }
        Event::Mended { unit, .. } if is_commanded(unit) => {
            ears.speakers.play(Cue::new(BELL).pitch(170).volume(120));
        }
        Event::Sunk {
            victim,
            has_blown_up,
            ..
        } => {
            let place = world.ship(victim).position;
            let blast = Cue::new(BLAST).pitch(if has_blown_up { 36 } else { 55 });
            ears.hear(blast.priority(205), place);
            ears.hear(Cue::new(GROAN).pitch(50).after(1100).priority(195), place);
            ears.hear(Cue::new(SPLASH).pitch(28).after(2500).priority(170), place);
        }
        Event::Decided => {
            let answer = if world.has_won(scene.local) { 150 } else { 75 };
            ears.speakers.play(siren.after(900));
            ears.speakers.play(siren.pitch(answer).after(1500));
        }
        _ => {}
    }
}
