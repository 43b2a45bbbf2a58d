//! The computer's drivers on the original tracks, and on circuits that they have never seen.

use std::f32::consts::TAU;

use fronts::far::Arena;
use fronts::games::racer::ai::{self, RIVALS, Skill};
use fronts::games::racer::library::ORIGINALS;
use fronts::games::racer::sim::{
    CarId, Course, Input, MOST_CARS, Model, Phase, Round, Spot, Track, Verdict,
};
use fronts::math::Random;

use crate::rig::{TICKS_A_SECOND, circuit, field, oblong, original, race_with, run_race};

#[derive(Debug, Default)]
struct Tally {
    /// The mean of the four cars' best laps.
    lap_seconds: f32,
    rescues: u32,
    spins: u32,
    ticks_off_road: u32,
}

/// Fails unless all four cars finish.
fn race(track: &Track, skill: Skill, seed: u32) -> Tally {
    let (mut world, mut tally) = (race_with(track, &field(4, skill, seed)), Tally::default());
    run_race(&mut world, |world| {
        for car in world.cars() {
            tally.rescues += u32::from(car.events.put_back);
            tally.spins += u32::from(car.spin == 1);
            tally.ticks_off_road += u32::from(!car.ground.is_paved());
        }
    });
    for car in world.cars() {
        assert!(car.progress.finish.is_some(), "seed {seed}, {skill:?}");
        tally.lap_seconds += f32::from(car.progress.best_lap) / TICKS_A_SECOND / 4.0;
    }
    tally
}

#[test]
fn every_skill_finishes_every_track_and_more_skill_is_quicker() {
    let tallies = Vec::from_iter((0..ORIGINALS).map(|slot| {
        let tallies = Skill::ALL.map(|skill| race(&original(slot), skill, 1));
        println!("track {}: {tallies:.1?}", slot + 1);
        tallies
    }));
    for (slot, tallies) in tallies.iter().enumerate() {
        assert!(
            tallies.is_sorted_by(|a, b| a.lap_seconds > b.lap_seconds),
            "track {}",
            slot + 1
        );
        assert!(
            tallies.iter().map(|it| it.rescues).sum::<u32>() <= 6,
            "track {}",
            slot + 1
        );
    }
}

#[test]
fn every_rival_finishes_every_track_in_every_model_with_pick_ups() {
    for slot in 0..ORIGINALS {
        let mut setup = field(MOST_CARS as u8, Skill::Pro, slot as u32);
        (setup.has_pickups, setup.has_damage) = (true, true);
        for (number, entrant) in setup.entrants.iter_mut().enumerate() {
            entrant.character = Some((number % RIVALS) as u8);
            entrant.build.model = Model::ALL[(number + slot) % Model::ALL.len()];
        }
        let mut world = race_with(&original(slot), &setup);
        run_race(&mut world, |_| {});
        assert!(
            world.cars().iter().all(|car| car.progress.lap >= 3),
            "track {}",
            slot + 1
        );
    }
}

#[test]
fn different_tracks_suit_different_models() {
    let lap = |slot, model| {
        let mut setup = field(1, Skill::Champion, 0);
        (setup.entrants[0].build.model, setup.nitros) = (model, 0);
        let mut world = race_with(&original(slot), &setup);
        run_race(&mut world, |_| {});
        world.cars()[0].progress.best_lap
    };
    let (old_town, mirage, muddy_bottom) = (8, 18, 20);
    assert!(lap(mirage, Model::Brute) < lap(mirage, Model::Bobtail));
    assert!(lap(old_town, Model::Bobtail) < lap(old_town, Model::Brute));
    assert!(lap(muddy_bottom, Model::Mudlark) < lap(muddy_bottom, Model::Bobtail));
}

/// The wheel is turned in taps, a fifth of a second late, and the brake is never used.
#[test]
fn a_newcomer_on_the_keys_is_among_the_novices_on_the_first_track() {
    const LATE_TICKS: usize = 7;

    let (seeds, mut lasts) = (headless::batch(20), 0);
    for seed in 0..seeds {
        let mut setup = field(4, Skill::Novice, seed);
        for (number, entrant) in (0..).zip(&mut setup.entrants).skip(1) {
            entrant.character = Some((number + seed as u8) % RIVALS as u8);
        }
        let (mut world, me) = (race_with(&original(0), &setup), CarId::new(0));
        let mut inputs = vec![Input::default(); LATE_TICKS];
        while world.car(me).progress.finish.is_none() && world.phase() == Phase::Racing {
            let wish = ai::pilot(&world, me, 70, Input::default());
            inputs.push(Input {
                steer: if world.phase_ticks() % 4 < u32::from(wish.steer.unsigned_abs()) / 5 {
                    wish.steer.signum() * Input::FULL
                } else {
                    0
                },
                pedal: if wish.pedal > 0 { Input::FULL } else { 0 },
                ..Input::default()
            });
            ai::step(&mut world, &[Some(inputs.remove(0)), None, None, None]);
        }
        println!(
            "seed {seed}: place {}, best lap {}",
            world.place_of(me) + 1,
            world.car(me).progress.best_lap
        );
        lasts += u32::from(world.place_of(me) == 3);
    }
    assert!(lasts * 2 <= seeds, "last in {lasts} of {seeds}");
}

#[test]
fn equal_points_share_the_cup() {
    use Verdict::{Lost, Shared, Won};

    let mut world = race_with(&oblong(), &field(2, Skill::Rookie, 0));
    run_race(&mut world, |_| {});
    let [winner, second] = [0, 1].map(|place| world.order()[place]);
    for (head_start, expected) in [(0, [Won, Lost]), (4, [Shared, Shared]), (5, [Lost, Won])] {
        world.round = Round::first_of(1);
        world.round.points[second.index()] = head_start;
        assert_eq!([winner, second].map(|car| world.verdict(car)), expected);
    }
}

/// A lopsided star with a straight for the start, drawn at any angle as a hand would.
fn scribble(seed: u32) -> Track {
    let mut random = Random::new(seed);
    let mut corners = vec![(40, 6), (48, 6)];
    let count = random.between(5, 11);
    for corner in 0..count {
        let (sin, cos) = (TAU * (0.12 + 0.76 * corner as f32 / (count - 1) as f32)).sin_cos();
        let reach = random.between(40, 100) as f32 / 100.0;
        corners.push((
            40 + (35.0 * reach * sin) as i32,
            30 - (25.0 * reach * cos) as i32,
        ));
    }
    corners.push((32, 6));
    circuit(&corners, random.between(3, 7))
}

#[test]
fn they_finish_a_hundred_circuits_drawn_with_the_road_brush() {
    let mut rescues = 0;
    for seed in 0..100 {
        rescues += race(&scribble(seed), Skill::ALL[seed as usize % 4], seed).rescues;
    }
    println!("{rescues} cars were put back in 1200 laps");
    assert!(rescues < 25);
}

#[test]
fn a_full_field_starts_on_the_road_and_finishes() {
    // The line is as soon after a corner as it may be, which leaves a grid of only four places.
    let mut course = Course::new(&mut Arena::on_host(Course::PARAGRAPHS));
    let cramped = (11..20)
        .map(|x| circuit(&[(x, 10), (70, 10), (70, 40), (10, 40), (10, 10)], 5))
        .find(|track| course.survey(track).is_ok())
        .unwrap();
    for track in (0..ORIGINALS).map(original).chain([cramped]) {
        let mut world = race_with(&track, &field(MOST_CARS as u8, Skill::Pro, 1));
        for car in world.cars() {
            assert!(world.course.is_on_circuit(Spot::nearest(car.place)));
        }
        run_race(&mut world, |_| {});
        assert!(world.cars().iter().all(|car| car.progress.finish.is_some()));
        assert_eq!(world.ids().map(|car| world.points(car)).sum::<u16>(), 20);
    }
}
