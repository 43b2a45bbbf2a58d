//! The computer's drivers on the ten tracks, and on circuits that they have never seen.

use std::f32::consts::TAU;

use fronts::games::racer::ai::{self, Skill};
use fronts::games::racer::sim::{
    CarId, Course, Input, MOST_CARS, MOST_SEATS, Phase, Setup, Spot, Track, Verdict,
};
use fronts::games::racer::slots::SLOTS;
use fronts::math::Random;

use crate::rig::{circuit, meeting_on, oblong, original, race_on};
use fronts::far::Arena;

const TICKS_A_SECOND: f32 = 36.41;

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
    let (mut world, mut tally) = (race_on(track, 4, seed), Tally::default());
    while world.phase() == Phase::Racing {
        assert!(world.phase_ticks() < 9000, "seed {seed}");
        ai::step(&mut world, &[None; 4], skill);
        for car in world.cars() {
            tally.rescues += u32::from(car.events.put_back);
            tally.spins += u32::from(car.spin == 1);
            tally.ticks_off_road += u32::from(!car.ground.is_paved());
        }
    }
    for car in world.cars() {
        assert!(car.progress.finish.is_some(), "seed {seed}, {skill:?}");
        tally.lap_seconds += f32::from(car.progress.best_lap) / TICKS_A_SECOND / 4.0;
    }
    tally
}

#[test]
fn every_skill_finishes_every_track_and_more_skill_is_quicker() {
    let tallies = Vec::from_iter((0..SLOTS).map(|slot| {
        let tallies = Skill::ALL.map(|skill| race(&original(slot), skill, 1));
        println!("track {}: {tallies:.1?}", slot + 1);
        tallies
    }));
    for [rookie, pro, champion] in tallies {
        assert!(rookie.lap_seconds > pro.lap_seconds && pro.lap_seconds > champion.lap_seconds);
        assert!(rookie.rescues + pro.rescues + champion.rescues <= 3);
    }
}

#[test]
fn equal_points_share_the_cup() {
    use Verdict::{Lost, Shared, Won};

    let mut seen = Vec::new();
    for seed in 0..12 {
        let mut world = meeting_on(&[oblong(), original(0)], 2, seed);
        while world.phase() != Phase::Verdict {
            ai::step(&mut world, &[None; 4], Skill::Rookie);
        }
        let expected = match [0, 1].map(|seat| world.points(CarId::new(seat))) {
            [20, 12] => [Won, Lost],
            [16, 16] => [Shared, Shared],
            [12, 20] => [Lost, Won],
            points => panic!("{points:?}"),
        };
        assert_eq!([0, 1].map(|seat| world.verdict(CarId::new(seat))), expected);
        seen.extend(expected);
    }
    assert!(seen.contains(&Shared) && seen.contains(&Won), "{seen:?}");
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
        rescues += race(&scribble(seed), Skill::ALL[seed as usize % 3], seed).rescues;
    }
    println!("{rescues} cars were put back in 1200 laps");
    assert!(rescues < 25);
}

#[test]
fn a_full_field_starts_on_the_road_and_finishes_whatever_is_sent_for_the_unseated_cars() {
    // The line is as soon after a corner as it may be, which leaves a grid of only four places.
    let mut course = Course::new(&mut Arena::on_host(Course::PARAGRAPHS));
    let cramped = (11..20)
        .map(|x| circuit(&[(x, 10), (70, 10), (70, 40), (10, 40), (10, 10)], 5))
        .find(|track| course.survey(track).is_ok())
        .unwrap();
    let tracks = (0..SLOTS).map(original).chain([cramped]);
    for (track, seats) in tracks.zip([4, 1].into_iter().cycle()) {
        let mut world = meeting_on([&track], seats, 1);
        world.start(Setup {
            unseated: MOST_CARS as u8 - seats,
            ..*world.setup()
        });
        // A car that obeyed one of these would never leave the grid.
        let mut inputs = [Some(Input::default()); MOST_SEATS];
        inputs[..seats.into()].fill(None);
        ai::step(&mut world, &inputs, Skill::Pro);
        assert_eq!(world.cars().len(), MOST_CARS);
        for car in world.cars() {
            assert!(world.course.to_go(Spot::nearest(car.place)).is_some());
        }
        while world.phase() != Phase::Standings {
            assert!(world.phase_ticks() < 9000);
            ai::step(&mut world, &inputs, Skill::Pro);
        }
        assert!(world.cars().iter().all(|car| car.progress.finish.is_some()));
        assert_eq!(world.ids().map(|car| world.points(car)).sum::<u8>(), 20);
    }
}
