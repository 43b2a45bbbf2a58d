//! Boats, the water that they move in, and the score.

use fronts::games::subs::ai::Skill;
use fronts::games::subs::sim::{
    Cause, Class, Event, GRACE_TICKS, HARD_OVER, Input, OCEAN_SIDE, Obstacle, Phase, SURFACE, Sea,
    Setup, Team, Throttle, WRECK_TICKS, Weapon, Wish, seconds,
};
use fronts::math::{Fixed, MENU_TICKS, Random};
use headless::batch;

use crate::rig::{Trial, boat, hunt, torpedo, unit, usual};

fn was_hurt_by(trial: &Trial, wanted: Cause) -> bool {
    trial
        .events
        .iter()
        .any(|event| matches!(*event, Event::Hurt { cause, .. } if cause == wanted))
}

#[test]
fn flank_speed_takes_over_a_minute_to_cross_the_ocean() {
    assert!(OCEAN_SIDE / Throttle::Flank.speed().floor() > seconds(60).into());
}

#[test]
fn spheres_collide_and_ramming_hurts_both_alike() {
    let mut trial = Trial::of(&[(15_000, 15_000, 90), (16_000, 15_000, 270)]);
    trial.under_way(0, Throttle::Flank);
    trial.run_until(|world| world[boat(0)].life < 100);
    assert_eq!((trial.hull(0), trial.hull(1)), (76, 76));
}

#[test]
fn only_a_slow_boat_is_mended() {
    let mut trial = Trial::of(&[(5000, 20_000, 0), (20_000, 20_000, 0)]);
    (trial.world[boat(0)].life, trial.world[boat(1)].life) = (50, 50);
    trial.under_way(0, Throttle::Slow);
    trial.under_way(1, Throttle::Half);
    trial.run(seconds(10));
    assert_eq!((trial.hull(0), trial.hull(1)), (65, 50));
}

#[test]
fn turning_grows_with_speed_and_differs_by_class() {
    let turned = |class: Class, throttle: Throttle| {
        let mut trial = Trial::with(&[(15_000, 15_000, 0), (2000, 2000, 0)], |setup| {
            setup.crews[0].class = class
        });
        trial.under_way(0, throttle);
        trial.orders[0].helm = HARD_OVER;
        trial.run(seconds(2));
        trial.world[boat(0)].heading.steps()
    };
    assert!(
        [Throttle::Stop, Throttle::Half, Throttle::Flank]
            .map(|it| turned(Class::Marlin, it))
            .is_sorted_by(|a, b| a < b)
    );
    assert!(
        [Class::Walrus, Class::Lamprey, Class::Marlin]
            .map(|it| turned(it, Throttle::Flank))
            .is_sorted_by(|a, b| a < b)
    );
}

#[test]
fn the_deep_crushes_a_marlin_and_not_a_walrus() {
    let mut trial = Trial::with(&[(5000, 5000, 0), (20_000, 20_000, 0)], |setup| {
        setup.crews[1].class = Class::Walrus
    });
    for seat in 0..2 {
        trial.world[boat(seat)].place.z = Fixed::from_int(SURFACE - 2100);
    }
    trial.run(seconds(5));
    assert!(trial.hull(0) < 80 && was_hurt_by(&trial, Cause::Pressure));
    assert_eq!(trial.hull(1), 150);
}

#[test]
fn the_edge_brings_a_boat_about_and_says_so() {
    let mut trial = Trial::of(&[(29_000, 15_000, 90), (2000, 2000, 0)]);
    trial.under_way(0, Throttle::Flank);
    trial.run_until(|world| world.boat(unit(0)).obstacle == Obstacle::Edge);
    trial.run(seconds(9));
    assert!(trial.world[boat(0)].place.x.floor() < OCEAN_SIDE - 800);
    assert_eq!(trial.world[boat(0)].speed, Throttle::Flank.speed());
}

#[test]
fn the_alarm_sounds_before_a_cliff_and_a_boat_that_strikes_it_is_aground() {
    let mut trial = Trial::of(&[(15_000, 19_000, 0), (2000, 2000, 0)]);
    trial.build_ridge(15_000);
    trial.under_way(0, Throttle::Flank);
    trial.run_until(|world| world.is_heading_for_rocks(unit(0)));
    let warning = trial.run_until(|world| world.boat(unit(0)).obstacle == Obstacle::Ground);
    assert!(warning > seconds(2), "{warning}");
    assert!(was_hurt_by(&trial, Cause::Rocks));
}

#[test]
fn three_hits_score_a_sinking_and_the_sunk_boat_comes_back() {
    let mut trial = Trial::with(&[(5000, 6500, 0), (5000, 5000, 180)], |setup| {
        setup.is_arena = true
    });
    for _ in 0..3 {
        trial.run_until(|world| world.can(unit(0), Wish::Fire));
        trial.fire(0, Weapon::Homing);
        trial.run_out(torpedo(0));
    }
    assert_eq!(
        (trial.hull(1), trial.world.boat(unit(0)).tally.score),
        (0, 100)
    );
    assert_eq!(
        trial.run_until(|world| world[boat(1)].is_there()),
        WRECK_TICKS
    );
}

#[test]
fn a_new_boat_has_a_loaded_tube_and_room_and_is_not_shot_at_in_its_first_seconds() {
    for seed in 0..batch(60) {
        let mut hunt = hunt(&usual(seed, 6), [Skill::SeaWolf; _]);
        let mut input = Input::default();
        let (mut age, mut boats) = (0, 1);
        while boats < 3 && hunt.world.phase == Phase::Hunt {
            hunt.step(&[Some(input.to_bytes())]);
            age += 1;
            let world = &hunt.world;
            if world.events.as_slice().contains(&Event::Appeared(boat(0))) {
                (age, boats) = (0, boats + 1);
                assert!(world.can(unit(0), Wish::Fire), "seed {seed}");
                let is_near = |seat| {
                    world[boat(seat)].is_there()
                        && world[boat(0)].is_within(1500, &world[boat(seat)].place)
                };
                assert!(!(1..6).any(is_near), "seed {seed}");
            }
            if age < GRACE_TICKS {
                assert!(
                    world
                        .afloat()
                        .iter()
                        .all(|&id| world[id].lock != Some(boat(0))),
                    "seed {seed}"
                );
            } else if age == GRACE_TICKS {
                input.wish(Wish::Fire);
            } else if age == GRACE_TICKS + 5 {
                input.wish(Wish::Abandon);
            }
        }
    }
}

#[test]
fn friends_share_a_score_and_no_torpedo_locks_on_to_one() {
    let boats = [
        (15_000, 17_500, 0),
        (15_500, 16_300, 0),
        (15_000, 15_000, 0),
    ];
    let mut trial = Trial::with(&boats, |setup| {
        (setup.crews[1].team, setup.has_teams, setup.winning_score) = (Team(1), true, 200);
    });
    trial.world.boats[1].tally.score = 100;
    trial.world[boat(2)].life = 10;
    trial.fire(0, Weapon::Homing);
    trial.run_out(torpedo(0));
    assert_eq!(
        (
            trial.hull(1),
            trial.world.team_score(unit(1)),
            trial.world.phase
        ),
        (100, 200, Phase::Ending)
    );
    assert_eq!(
        [0, 1, 2].map(|seat| trial.world.place_of(unit(seat))),
        [0, 0, 1]
    );
}

#[test]
fn a_hunt_ends_on_the_clock_and_timed_standings_close_themselves() {
    for has_timed_menus in [false, true] {
        let mut trial = Trial::with(&[(5000, 5000, 0), (9000, 9000, 0)], |setup| {
            (setup.time_limit_ticks, setup.has_timed_menus) = (100, has_timed_menus);
        });
        trial.orders[0].is_reading = true;
        assert_eq!(trial.run_until(|world| world.phase == Phase::Ending), 100);
        trial.run(MENU_TICKS + seconds(4));
        assert_eq!(trial.world.phase == Phase::Over, has_timed_menus);
    }
}

#[test]
fn each_sea_has_canyons_under_its_layer_and_landmarks_and_only_the_trench_is_bottomless() {
    for (seed, sea) in (0..).zip(Sea::ALL) {
        let world = hunt(
            &Setup {
                sea,
                is_arena: false,
                ..usual(seed, 2)
            },
            [Skill::Cadet; _],
        )
        .world;
        let places =
            || (0..15 * 15).map(|square| (square % 15 * 2048 + 900, square / 15 * 2048 + 900));
        let depths = Vec::from_iter(places().map(|(x, y)| SURFACE - world.seabed.height(x, y)));
        let in_canyons = depths.iter().filter(|&&depth| depth > 1750).count();
        assert!((25..150).contains(&in_canyons), "{sea:?}: {in_canyons}");
        assert_eq!(depths.iter().any(|&depth| depth > 2300), sea == Sea::Trench);
        assert!(
            places()
                .filter(|&(x, y)| world.seabed.landmark_near(x, y).is_some())
                .count()
                > 20,
            "{sea:?}"
        );
    }
}

#[test]
fn any_bytes_are_an_input_and_no_boat_leaves_the_water() {
    for seed in 0..batch(80) {
        let setup = Setup {
            is_arena: seed % 3 == 0,
            unseated: 3 * u8::from(seed % 3 != 0),
            ..usual(seed, 6)
        };
        let (mut hunt, mut random) = (hunt(&setup, [Skill::Cadet; _]), Random::new(seed));
        let mut inputs = [Some([0; 8]); 6];
        for tick in 0..4000 {
            if tick % 300 == 0 {
                inputs = inputs.map(|_| Some([0; 8].map(|_| random.bits() as u8)));
            }
            hunt.step(&inputs);
            for body in hunt.world.units().map(|unit| hunt.world.hull(unit)) {
                let (x, y, z) = (
                    body.place.x.floor(),
                    body.place.y.floor(),
                    body.place.z.floor(),
                );
                assert!(
                    x.min(y) >= 0
                        && x.max(y) <= hunt.world.seabed.side
                        && (0..SURFACE).contains(&z)
                );
            }
        }
    }
}
