//! What a race sounds like from one car, or from the two on a split screen.

use super::Scene;
use super::traces::is_skidding;
use crate::audio::{Cue, Effect, Speakers, cues};
use crate::games::racer::sim::{
    COUNTDOWN_TICKS, Car, Goods, Ground, LIGHT_TICKS, Phase, Trouble, Weapon, World, are_within,
    seconds,
};
use crate::games::racer::sounds::{
    BELL, CHEER, CRASH, ENGINE, GRAVEL, HORN, NITRO, RIVAL, ROCKET, SCREECH, SPLASH, TONE,
};
use crate::math::{Fixed, Vec2};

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
        Phase::Gathering | Phase::Countdown | Phase::Racing => {}
        _ => {
            for effect in [ENGINE, RIVAL, SCREECH, GRAVEL, CHEER] {
                speakers.release(effect);
            }
            return;
        }
    }

    match scene.partner {
        Some(partner) => sound_two_cars(world, [own, world.car(partner)], speakers),
        None => sound_one_car(scene, speakers),
    }
    if world.phase() == Phase::Racing {
        scene.for_each_person(|_, scene| sound_own_news(scene, speakers));
        sound_surroundings(world, own, speakers);
    }
}

/// What a driver hears about their own race.
fn sound_own_news(scene: &Scene, speakers: &mut Speakers) {
    let (car, ticks) = (scene.own_car(), scene.world.phase_ticks());
    let (events, progress) = (&car.events, &car.progress);
    let is_new_second = |ticks_left: u32| ticks_left % u32::from(seconds(1)) == 1;
    if events.lapped && progress.finish == Some(ticks) {
        fanfare(speakers);
    } else if events.lapped && progress.lap > 1 {
        speakers.play(Cue::new(cues::CHIME).volume(170));
    } else if events.put_back || progress.knocked_out == Some(ticks) {
        speakers.play(cues::REFUSE);
    } else if let Some(goods) = events.picked_up {
        speakers.play(match goods {
            Goods::Cash => cues::CASH,
            _ => Cue::new(cues::CHIME)
                .pitch(150 + 20 * goods as u16)
                .volume(190),
        });
    } else if let Some((trouble, ticks_left)) = progress.trouble() {
        if trouble != Trouble::Sinking && is_new_second(ticks_left.into()) {
            speakers.play(Cue::new(TONE).pitch(45).volume(170));
        }
    } else if (scene.world.ticks_to_finish()).is_some_and(|left| left < 370 && is_new_second(left))
        && progress.ended_at().is_none()
    {
        speakers.play(Cue::new(TONE).pitch(90).volume(150));
    }
}

/// The crowd at the line, a hazard's bell, and a rocket's burst.
#[inline(never)]
fn sound_surroundings(world: &World, own: &Car, speakers: &mut Speakers) {
    let (ticks, style) = (world.phase_ticks(), world.track.place.hazard());
    let cheer = nearness(world.track.start.place(), own) / 2;
    speakers.hold(Cue::new(CHEER).volume(cheer).priority(40));
    if let Some(place) = world.weapons.burst {
        speakers.play(
            Cue::new(CRASH)
                .pitch(55)
                .volume(nearness(place, own))
                .priority(180),
        );
    }
    if !ticks.is_multiple_of(10) {
        return;
    }
    for hazard in world.course.hazards() {
        if are_within(hazard.centre, own.place, EARSHOT) && hazard.is_signalling(style, ticks) {
            let volume = nearness(hazard.centre, own) / 2 + 80;
            speakers.play(
                Cue::new(BELL)
                    .pitch(100 - (ticks % 20) as u16)
                    .volume(volume),
            );
        }
    }
}

fn sound_one_car(scene: &Scene, speakers: &mut Speakers) {
    let (world, own) = (scene.world, scene.own_car());
    speakers.hold(own_engine(world, own, ENGINE));
    hold_tyres(own, 0, speakers);

    let mut rival = (0, Cue::new(RIVAL).volume(0));
    for (unit, car) in world.ids().zip(world.cars()) {
        let nearness = nearness(car.place, own);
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
        let (nearness, pan) =
            (nearness(car.place, left), -SIDE).max((nearness(car.place, right), SIDE));
        if nearness > 0 {
            let mut play = |cue: Cue| speakers.play(cue.volume(nearness).pan(pan));
            sound_events(car, world.phase_ticks(), &mut play);
        }
    }
}

/// From 255 beside the listener to 0 out of earshot.
fn nearness(place: Vec2, listener: &Car) -> u8 {
    let apart = place - listener.place;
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
    // With the wheels off the ground it races. A heavy car has a deeper note.
    let note = 60 + tenths * 4 - gear * 22 + if car.flight > 0 { 50 } else { 0 };
    (note * 600 / (500 + i32::from(car.handling.weight))) as u16
}

/// In tenths of a unit a tick, as far as it makes a difference to the tyres' sound.
fn tyre_speed(car: &Car) -> u8 {
    (car.speed.abs() * 10).floor().min(40) as u8
}

/// Of their squeal on the road, and of their rumble off it.
fn tyre_volumes(car: &Car) -> [u8; 2] {
    match car.ground {
        _ if car.flight > 0 => [0, 0],
        Ground::Grass | Ground::Sand | Ground::Kerb => [0, tyre_speed(car) * 4],
        Ground::Surface if !is_skidding(car) => [0, tyre_speed(car) * 2],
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
        let is_deep = car.ground.is_deep_water();
        play(Cue::new(SPLASH).pitch(if is_deep { 65 } else { 115 }));
    }
    if car.events.boosted {
        play(Cue::new(NITRO).pitch(70).volume(210));
    }
    if car.events.landed {
        play(Cue::new(CRASH).pitch(75).volume(130));
    }
    match car.events.fired {
        Some(Weapon::Rocket) => play(Cue::new(ROCKET).pitch(75).priority(170)),
        Some(Weapon::Oil) => play(Cue::new(SPLASH).pitch(180)),
        None => {}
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
