//! What a race sounds like from one car, or from the two on a split screen.

use super::Scene;
use super::traces::is_skidding;
use crate::audio::{Cue, Effect, Speakers, cues};
use crate::games::racer::sim::{COUNTDOWN_TICKS, Car, Ground, LIGHT_TICKS, Phase, World};
use crate::games::racer::sounds::{
    CRASH, ENGINE, GRAVEL, HORN, NITRO, RIVAL, SCREECH, SPLASH, TONE,
};
use crate::math::Fixed;

/// In units.
const EARSHOT: i32 = 255;
/// Where each gear begins, in tenths of a unit a tick. The note drops a little at each.
const GEARS: [i32; 3] = [17, 30, 40];
/// On a split screen, each person's sounds come from this far toward their own side.
const SIDE: i8 = 90;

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

    match scene.partner {
        Some(partner) => sound_two_cars(world, [own, world.car(partner)], speakers),
        None => sound_one_car(scene, speakers),
    }
    scene.for_each_person(|_, scene| {
        let Car {
            events, progress, ..
        } = scene.own_car();
        if events.lapped && progress.finish == Some(ticks) {
            fanfare(speakers);
        } else if events.lapped && progress.lap > 1 {
            speakers.play(Cue::new(cues::CHIME).volume(170));
        } else if events.put_back {
            speakers.play(cues::REFUSE);
        }
    });
}

fn sound_one_car(scene: &Scene, speakers: &mut Speakers) {
    let (world, own) = (scene.world, scene.own_car());
    speakers.hold(own_engine(world, own, ENGINE));
    hold_tyres(own, 0, speakers);

    let mut rival = (0, Cue::new(RIVAL).volume(0));
    for (unit, car) in world.ids().zip(world.cars()) {
        let nearness = nearness(car, own);
        let pan = (car.place.x - own.place.x).floor().clamp(-127, 127) as i8;
        let mut play = |cue: Cue| speakers.play(cue.volume(nearness).pan(pan));
        if nearness > 0 {
            sound_events(car, world.phase_ticks(), &mut play);
        }
        if unit != scene.local && nearness > rival.0 {
            let cue = Cue::new(RIVAL).pitch(engine_pitch(car)).pan(pan);
            rival = (nearness, cue.volume(nearness / 4));
        }
    }
    speakers.hold(rival.1);
}

/// The second person's engine is the one that a rival usually has, so the two can be told apart.
#[inline(never)]
fn sound_two_cars(world: &World, [left, right]: [&Car; 2], speakers: &mut Speakers) {
    speakers.hold(own_engine(world, left, ENGINE).pan(-SIDE));
    speakers.hold(own_engine(world, right, RIVAL).pan(SIDE));
    // There is one sound of tyres, which goes to whoever is making more noise with theirs.
    let noise = |car| tyre_volumes(car).into_iter().max();
    if noise(left) >= noise(right) {
        hold_tyres(left, -SIDE, speakers);
    } else {
        hold_tyres(right, SIDE, speakers);
    }
    for car in world.cars() {
        let (nearness, pan) = (nearness(car, left), -SIDE).max((nearness(car, right), SIDE));
        if nearness > 0 {
            let mut play = |cue: Cue| speakers.play(cue.volume(nearness).pan(pan));
            sound_events(car, world.phase_ticks(), &mut play);
        }
    }
}

/// From 255 beside the listener to 0 out of earshot.
fn nearness(car: &Car, listener: &Car) -> u8 {
    let apart = car.place - listener.place;
    (EARSHOT - (apart.x.abs() + apart.y.abs()).floor()).max(0) as u8
}

fn own_engine(world: &World, car: &Car, effect: Effect) -> Cue {
    let (mut pitch, ticks) = (engine_pitch(car), world.phase_ticks());
    if world.phase() == Phase::Countdown && car.input.pedal > 0 {
        pitch += (30 + ticks * 70 / COUNTDOWN_TICKS + ticks % 8 * 2) as u16;
    }
    let load = if car.input.pedal > 0 { 120 } else { 85 };
    Cue::new(effect).pitch(pitch).volume(load).priority(210)
}

/// In percent.
fn engine_pitch(car: &Car) -> u16 {
    let tenths = (car.speed.abs() * 10).floor();
    let gear = GEARS.iter().filter(|&&start| tenths >= start).count() as i32;
    (60 + tenths * 4 - gear * 22) as u16
}

/// In tenths of a unit a tick, as far as it makes a difference to the tyres' sound.
fn tyre_speed(car: &Car) -> u8 {
    (car.speed.abs() * 10).floor().min(40) as u8
}

/// Of their squeal on the road, and of their rumble off it.
fn tyre_volumes(car: &Car) -> [u8; 2] {
    match car.ground {
        Ground::Grass | Ground::Sand | Ground::Kerb => [0, tyre_speed(car) * 4],
        _ if is_skidding(car) => [(70 + (car.slip.abs() * 50).floor()).min(150) as u8, 0],
        _ => [0, 0],
    }
}

fn hold_tyres(car: &Car, pan: i8, speakers: &mut Speakers) {
    let ([squeal, rumble], pitch) = (tyre_volumes(car), 80 + u16::from(tyre_speed(car)));
    speakers.hold(Cue::new(SCREECH).pitch(pitch).volume(squeal).pan(pan));
    speakers.hold(Cue::new(GRAVEL).pitch(pitch).volume(rumble).pan(pan));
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
