//! Counting laps, refusing short cuts, and rescuing cars.

use fronts::games::racer::library::ORIGINALS;
use fronts::games::racer::sim::{Car, CarId, Ground, Input, Progress, Spot, Trouble, Way, World};
use fronts::math::{Fixed, Random};

use crate::rig::{FLAT_OUT, oblong, race_on, run_race};

/// Carries a car through `corners` at four units a tick. Returns whether it was put back, which
/// ends the trip.
fn carry(car: &mut Car, world: &World, corners: &[(i32, i32)]) -> bool {
    for &(x, y) in corners {
        let goal = Spot::new(x, y).place();
        while car.place != goal {
            car.speed = Fixed::from_int(4);
            car.place.x += (goal.x - car.place.x).clamp(-car.speed, car.speed);
            car.place.y += (goal.y - car.place.y).clamp(-car.speed, car.speed);
            car.events = Default::default();
            car.keep_count(&world.track, &world.course);
            if car.events.put_back {
                return true;
            }
        }
    }
    false
}

fn on_the_grid() -> (World, Car) {
    let world = race_on(&oblong(), 1, 0);
    let car = *world.car(CarId::new(0));
    (world, car)
}

const LAP: [(i32, i32); 5] = [(70, 10), (70, 40), (10, 40), (10, 10), (43, 10)];

#[test]
fn each_honest_lap_counts_once_and_is_timed() {
    let (world, mut car) = on_the_grid();
    for lap in 2..5 {
        assert!(!carry(&mut car, &world, &LAP));
        assert_eq!(car.progress.lap, lap);
    }
    assert_eq!(car.progress.last_lap, 2 * (60 + 30) * 16 / 4);
}

#[test]
fn going_to_and_fro_over_the_line_counts_for_nothing() {
    let (world, mut car) = on_the_grid();
    assert!(!carry(&mut car, &world, &[(44, 10), (36, 10)].repeat(5)));
    assert_eq!((car.progress.lap, car.progress.last_lap), (1, 0));
}

#[test]
fn a_short_cut_brings_a_warning_and_then_a_tow_back_to_where_it_began() {
    let (world, mut car) = on_the_grid();
    assert!(!carry(&mut car, &world, &[(45, 10), (45, 40), (38, 40)]));
    assert!(matches!(car.progress.trouble(), Some((Trouble::Astray, _))));
    assert!(carry(&mut car, &world, &[(10, 40), (10, 10), (43, 10)]));
    let back = Spot::nearest(car.place);
    assert!(
        (43..=50).contains(&back.x) && back.y <= 12 && car.progress.lap == 1,
        "{back:?}"
    );
}

#[test]
fn a_lap_the_wrong_way_gains_nothing() {
    let (world, mut car) = on_the_grid();
    carry(
        &mut car,
        &world,
        &[
            (45, 10),
            (10, 10),
            (10, 40),
            (70, 40),
            (70, 10),
            (30, 10),
            (45, 10),
        ],
    );
    assert_eq!((car.progress.lap, car.progress.last_lap), (1, 0));
}

#[test]
fn a_whole_lap_along_the_verge_counts() {
    let (world, mut car) = on_the_grid();
    let verge = [
        (44, 10),
        (44, 6),
        (74, 6),
        (74, 44),
        (6, 44),
        (6, 6),
        (30, 6),
        (34, 10),
        (43, 10),
    ];
    assert!(!carry(&mut car, &world, &verge));
    assert_eq!(car.progress.lap, 2);
}

#[test]
fn running_wide_along_the_grass_is_forgiven() {
    let (world, mut car) = on_the_grid();
    let wide = [(44, 10), (44, 5), (62, 5), (66, 10)];
    assert!(!carry(&mut car, &world, &[&wide[..], &LAP].concat()));
    assert_eq!(car.progress.lap, 2);
}

#[test]
fn only_a_car_that_faces_backward_is_going_the_wrong_way() {
    let (world, mut car) = on_the_grid();
    car.progress = Progress::at(car.place, &world.course);
    for (way, is_wrong) in [(2, false), (3, false), (6, true)] {
        car.heading = Way::new(way).bearing();
        assert_eq!(car.faces_wrong_way(&world.course), is_wrong);
    }
}

#[test]
fn a_car_that_sinks_or_is_boxed_in_is_put_back() {
    for (ground, most_ticks) in [(Ground::Water, 260), (Ground::Tree, 400)] {
        let mut track = oblong();
        track.paint(Spot::new(77, 10), 7, ground);
        let mut world = race_on(&track, 1, 0);
        let is_rescued = (0..most_ticks).any(|_| {
            world.step(&[FLAT_OUT; _], [true; _]);
            world.car(CarId::new(0)).events.put_back
        });
        assert!(is_rescued, "{ground:?}");
        assert!(
            track
                .ground(Spot::nearest(world.car(CarId::new(0)).place))
                .is_paved()
        );
    }
}

#[test]
fn a_tow_that_has_been_announced_comes_with_no_pedal_down() {
    let mut track = oblong();
    track.paint(Spot::new(77, 10), 7, Ground::Tree);
    let mut world = race_on(&track, 1, 0);
    let is_warned = (0..400).any(|_| {
        world.step(&[FLAT_OUT; _], [true; _]);
        matches!(
            world.cars()[0].progress.trouble(),
            Some((Trouble::Stuck, _))
        )
    });
    let is_towed = (0..120).any(|_| {
        world.step(&[Input::default(); _], [true; _]);
        world.cars()[0].events.put_back
    });
    assert!(is_warned && is_towed);
}

#[test]
fn wherever_random_driving_leaves_a_car_the_race_can_be_finished() {
    for seed in 0..headless::batch(100) {
        let track = crate::rig::original(seed as usize % ORIGINALS);
        let (mut world, mut random) = (race_on(&track, 4, seed), Random::new(seed));
        for _ in 0..60 {
            let inputs = [(); _].map(|()| {
                let bytes = [-1, 0, 1, 1].map(|least| random.between(least - 1, 1) as u8);
                Input::from_bytes(&[bytes[1], bytes[2] | 1, 0, random.bits() as u8, 0, 0, 0, 0])
            });
            (0..15).for_each(|_| world.step(&inputs, [true; _]));
        }
        run_race(&mut world, |_| {});
        let mut points = [0, 1, 2, 3].map(|seat| world.points(CarId::new(seat)));
        points.sort();
        assert_eq!(points, [1, 3, 6, 10]);
    }
}

#[test]
fn holding_the_horn_calls_a_tow() {
    let mut world = race_on(&oblong(), 1, 0);
    let hooting = Input {
        horn: true,
        ..Input::default()
    };
    let ticks = (1..200).find(|_| {
        world.step(&[hooting; _], [true; _]);
        world.cars()[0].events.put_back
    });
    assert!(matches!(ticks, Some(60..90)), "{ticks:?}");
}
