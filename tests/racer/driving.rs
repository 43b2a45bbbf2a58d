//! One car on each kind of ground, and against each kind of obstacle.

use fronts::games::racer::sim::{Car, Ground, Input, NITROS, Spot, TOP_SPEED, Track, Way};
use fronts::math::{Angle, Fixed, Random, Vec2};

use crate::rig::{FLAT_OUT, lawn};

fn all_of(ground: Ground) -> Track {
    let mut track = lawn();
    Spot::each(&mut |spot| track.set(spot, ground));
    track
}

/// Heading east along row 30.
fn car_at(x: i32, speed: Fixed) -> Car {
    let mut car = Car::new(Spot::new(x, 30).place(), Way::EAST.bearing());
    (car.velocity, car.speed) = (Vec2::new(speed, Fixed::ZERO), speed);
    car
}

fn drive(car: &mut Car, track: &Track, input: Input, ticks: u32) {
    for _ in 0..ticks {
        car.drive(input, track);
        car.meet_walls(track);
    }
}

fn percent_of_top(car: &Car) -> i32 {
    (car.speed / TOP_SPEED * 100).round()
}

#[test]
fn speed_ramps_up_to_what_each_ground_allows() {
    for (ground, percent) in [
        (Ground::Road, 100),
        (Ground::Kerb, 88),
        (Ground::Grass, 48),
        (Ground::Puddle, 40),
        (Ground::Sand, 30),
        (Ground::Water, 5),
    ] {
        let track = all_of(ground);
        let (mut slow, mut fast) = (car_at(2, Fixed::ZERO), car_at(2, TOP_SPEED));
        drive(&mut slow, &track, FLAT_OUT, 10);
        assert!(
            (1..=percent / 3).contains(&percent_of_top(&slow)),
            "{ground:?}"
        );
        drive(&mut slow, &track, FLAT_OUT, 190);
        drive(&mut fast, &track, FLAT_OUT, 200);
        assert_eq!(
            [&slow, &fast].map(percent_of_top),
            [percent; 2],
            "{ground:?}"
        );
    }
}

#[test]
fn the_brake_stops_the_car_and_then_reverses_it() {
    let (track, mut car) = (all_of(Ground::Road), car_at(40, TOP_SPEED));
    let brake = Input {
        pedal: -Input::FULL,
        ..FLAT_OUT
    };
    drive(&mut car, &track, brake, 32);
    assert!(percent_of_top(&car).abs() < 5);
    drive(&mut car, &track, brake, 80);
    assert_eq!(percent_of_top(&car), -34);
}

#[test]
fn part_of_the_pedal_holds_part_of_the_speed_from_above_or_below() {
    let track = all_of(Ground::Road);
    let gentle = Input {
        pedal: Input::FULL / 2,
        ..FLAT_OUT
    };
    for start in [Fixed::ZERO, TOP_SPEED] {
        let mut car = car_at(5, start);
        drive(&mut car, &track, gentle, 200);
        assert!((49..=51).contains(&percent_of_top(&car)), "{car:?}");
    }
}

#[test]
fn part_of_the_wheel_gives_that_part_of_the_turn() {
    let track = all_of(Ground::Road);
    let [quarter, half, full] = [4, 2, 1].map(|share| {
        let mut car = car_at(20, TOP_SPEED);
        let (steer, before) = (Input::FULL / share, car.heading);
        drive(&mut car, &track, Input { steer, ..FLAT_OUT }, 8);
        (car.heading - before).signed_steps()
    });
    // The keys' turn is what the lap records were set with: 21 notches of 1.4 degrees.
    assert_eq!(full, 21 * (Angle::from_degrees(7).signed_steps() / 5));
    assert!((full - 2 * half).abs() < 40 && (full - 4 * quarter).abs() < 40);
}

#[test]
fn a_fast_turn_slides_until_the_tyres_catch_and_a_slow_one_does_not() {
    let track = all_of(Ground::Road);
    let turning = Input {
        steer: Input::FULL,
        ..FLAT_OUT
    };
    let (mut fast, mut slow) = (car_at(20, TOP_SPEED), car_at(20, TOP_SPEED / 3));
    drive(&mut fast, &track, turning, 18);
    drive(&mut slow, &track, turning, 18);
    assert!(fast.is_sliding && fast.slip < -Fixed::HALF, "{fast:?}");
    assert_eq!((slow.is_sliding, slow.slip), (false, Fixed::ZERO));
    drive(&mut fast, &track, FLAT_OUT, 12);
    assert_eq!((fast.is_sliding, fast.slip), (false, Fixed::ZERO));
}

#[test]
fn oil_spins_a_fast_car_right_round_and_lets_a_slow_one_by() {
    let mut track = all_of(Ground::Road);
    track.paint(Spot::new(21, 30), 1, Ground::Oil);
    let (mut fast, mut slow) = (car_at(20, TOP_SPEED), car_at(20, TOP_SPEED / 4));
    drive(&mut fast, &track, FLAT_OUT, 14);
    assert!((fast.heading - Way::EAST.bearing()).signed_steps().abs() > 0x7000);
    drive(&mut fast, &track, FLAT_OUT, 13);
    assert!(fast.spin == 0 && percent_of_top(&fast) < 50);
    assert!((fast.heading - Way::EAST.bearing()).signed_steps().abs() < 100);
    drive(&mut slow, &track, FLAT_OUT, 14);
    assert_eq!(slow.heading, Way::EAST.bearing());
}

#[test]
fn a_strip_boosts_for_nothing_and_there_are_nine_nitros() {
    let mut track = all_of(Ground::Road);
    track.paint(Spot::new(21, 30), 2, Ground::Turbo);
    let mut car = car_at(20, TOP_SPEED);
    drive(&mut car, &track, FLAT_OUT, 25);
    assert!(percent_of_top(&car) > 130 && car.nitros == NITROS);

    for press in 1..=NITROS + 2 {
        let input = Input {
            nitro_serial: press,
            ..FLAT_OUT
        };
        car.place = Spot::new(2, 10).place();
        drive(&mut car, &track, input, 40);
        assert_eq!(percent_of_top(&car) > 130, press <= NITROS, "{press}");
        drive(&mut car, &track, input, 90);
        assert_eq!(car.nitros, NITROS.saturating_sub(press));
    }
}

#[test]
fn a_rail_scrapes_and_slows_a_car_and_turns_it_along() {
    let mut track = all_of(Ground::Road);
    (0..80).for_each(|x| track.set(Spot::new(x, 31), Ground::Rail));
    let mut car = car_at(5, TOP_SPEED);
    car.heading = Angle::from_degrees(105);
    drive(
        &mut car,
        &track,
        Input {
            steer: Input::FULL,
            ..FLAT_OUT
        },
        4,
    );
    drive(&mut car, &track, FLAT_OUT, 12);
    assert!((30..80).contains(&percent_of_top(&car)), "{car:?}");
    drive(&mut car, &track, FLAT_OUT, 44);
    assert!((car.heading - Way::EAST.bearing()).tenths_of_degree() > 3500);
    assert!(car.place.x > Fixed::from_int(200) && car.place.y < Fixed::from_int(31 * 16 - 10));
}

#[test]
fn nothing_gets_through_a_thin_ring_of_rails_or_trees() {
    let mut random = Random::new(5);
    for ground in [Ground::Rail, Ground::Tree] {
        let from_middle = |spot: Spot| {
            let (x, y) = ((spot.x - 40).abs(), (spot.y - 30).abs());
            (x + y - 4).max(x).max(y)
        };
        let mut track = all_of(Ground::Road);
        Spot::each(&mut |spot| {
            if from_middle(spot) == 9 {
                track.set(spot, ground);
            }
        });
        let (mut car, mut hits) = (car_at(40, Fixed::ZERO), 0);
        for _ in 0..4000 {
            let steer = (random.between(-2, 2) / 2) as i8 * Input::FULL;
            car.boost = 20;
            for _ in 0..12 {
                drive(&mut car, &track, Input { steer, ..FLAT_OUT }, 1);
                hits += u32::from(car.events.impact.is_some());
                assert!(from_middle(Spot::nearest(car.place)) <= 9, "{car:?}");
            }
        }
        assert!(hits > 1000);
    }
}

#[test]
fn a_shove_passes_speed_on_and_makes_none() {
    let (mut behind, mut ahead) = (car_at(20, TOP_SPEED), car_at(20, Fixed::ONE));
    ahead.place.x += Fixed::from_int(13);
    behind.meet(&mut ahead);
    assert!(ahead.velocity.x > behind.velocity.x && behind.velocity.x > Fixed::ONE);
    let gained = ahead.velocity.x + behind.velocity.x - TOP_SPEED - Fixed::ONE;
    assert!(gained.abs() < Fixed::ratio(1, 100));
    assert!(ahead.events.impact.is_some() && behind.events.impact.is_some());
}
