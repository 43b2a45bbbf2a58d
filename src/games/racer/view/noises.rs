//! What a race sounds like from one car.

use super::Scene;
use super::traces::is_skidding;
use crate::audio::{Cue, Speakers, cues};
use crate::games::racer::sim::{COUNTDOWN_TICKS, Car, Ground, LIGHT_TICKS, Phase};
use crate::games::racer::sounds::{
    CRASH, ENGINE, GRAVEL, HORN, NITRO, RIVAL, SCREECH, SPLASH, TONE,
};
use crate::math::Fixed;

/// In units.
const EARSHOT: i32 = 255;
/// Where each gear begins, in tenths of a unit a tick. The note drops a little at each.
const GEARS: [i32; 3] = [17, 30, 40];

pub fn step(scene: &Scene, speakers: &mut Speakers) {
    let (world, own) = (scene.world, scene.own_car());
    let ticks = world.phase_ticks();
    match world.phase() {
        Phase::Countdown if ticks.is_multiple_of(LIGHT_TICKS) && ticks > 0 => {
            speakers.play(Cue::new(TONE).pitch(60).volume(190));
        }
        Phase::Racing if ticks == 0 => {
            speakers.play(Cue::new(TONE).pitch(120));
            speakers.play(Cue::new(TONE).pitch(120).after(110));
        }
        Phase::Countdown | Phase::Racing => {}
        _ => {
            for effect in [ENGINE, RIVAL, SCREECH, GRAVEL] {
                speakers.release(effect);
            }
            return;
        }
    }

    let mut pitch = engine_pitch(own);
    if world.phase() == Phase::Countdown && own.input.pedal > 0 {
        pitch += (30 + ticks * 70 / COUNTDOWN_TICKS + ticks % 8 * 2) as u16;
    }
    let load = if own.input.pedal > 0 { 120 } else { 85 };
    speakers.hold(Cue::new(ENGINE).pitch(pitch).volume(load).priority(210));
    hold_tyres(own, speakers);

    let mut rival = (0, Cue::new(RIVAL).volume(0));
    for (unit, car) in world.ids().zip(world.cars()) {
        let apart = car.place - own.place;
        let nearness = (EARSHOT - (apart.x.abs() + apart.y.abs()).floor()).max(0) as u8;
        let pan = apart.x.floor().clamp(-127, 127) as i8;
        let mut play = |cue: Cue| speakers.play(cue.volume(nearness).pan(pan));
        if nearness > 0 {
            sound_events(car, ticks, &mut play);
        }
        if unit != scene.local && nearness > rival.0 {
            let cue = Cue::new(RIVAL).pitch(engine_pitch(car)).pan(pan);
            rival = (nearness, cue.volume(nearness / 4));
        }
    }
    speakers.hold(rival.1);

    if own.events.lapped && own.progress.finish == Some(ticks) {
        fanfare(speakers);
    } else if own.events.lapped && own.progress.lap > 1 {
        speakers.play(Cue::new(cues::CHIME).volume(170));
    } else if own.events.put_back {
        speakers.play(cues::REFUSE);
    }
}

/// In percent.
fn engine_pitch(car: &Car) -> u16 {
    let tenths = (car.speed.abs() * 10).floor();
    let gear = GEARS.iter().filter(|&&start| tenths >= start).count() as i32;
    (60 + tenths * 4 - gear * 22) as u16
}

fn hold_tyres(car: &Car, speakers: &mut Speakers) {
    let speed = (car.speed.abs() * 10).floor().min(40) as u8;
    let is_rough = matches!(car.ground, Ground::Grass | Ground::Sand | Ground::Kerb);
    let squeal = match is_skidding(car) && !is_rough {
        true => (70 + (car.slip.abs() * 50).floor()).min(150) as u8,
        false => 0,
    };
    let pitch = 80 + u16::from(speed);
    speakers.hold(Cue::new(SCREECH).pitch(pitch).volume(squeal));
    let rumble = if is_rough { speed * 4 } else { 0 };
    speakers.hold(Cue::new(GRAVEL).pitch(pitch).volume(rumble));
}

fn sound_events(car: &Car, ticks: u32, play: &mut dyn FnMut(Cue)) {
    match car.events.impact {
        Some((speed, _)) if speed > Fixed::ONE => {
            let force = (speed * 35).floor().min(135);
            let crash = Cue::new(CRASH).pitch(135 - force as u16 / 2);
            play(crash.volume(120 + force as u8).priority(160));
        }
        // A scrape is the same sound, small and often.
        Some(_) if ticks.is_multiple_of(4) && car.speed.abs() > Fixed::HALF => {
            play(Cue::new(CRASH).pitch(230).volume(100).priority(60));
        }
        _ => {}
    }
    if car.events.splashed {
        let is_deep = car.ground == Ground::Water;
        play(Cue::new(SPLASH).pitch(if is_deep { 65 } else { 115 }));
    }
    if car.events.boosted {
        play(Cue::new(NITRO).pitch(70).volume(210));
    }
    if car.events.honked {
        play(Cue::new(HORN).pitch(80).volume(200).priority(170));
    }
}

pub fn fanfare(speakers: &mut Speakers) {
    for (pitch, delay) in [(100, 0), (126, 120), (150, 240)] {
        speakers.play(Cue::new(TONE).pitch(pitch).after(delay).priority(200));
    }
}
