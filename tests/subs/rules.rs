//! Homing, collisions, sonar and the score, a case at a time.

use fronts::games::subs::ai::Skill;
use fronts::games::subs::sim::{
    BoatId, Body, BodyId, BodySet, CEILING, Cause, Event, HARD_OVER, Kind, LOCK_HOLD_TICKS,
    OCEAN_SIDE, PING_TICKS, Phase, Throttle, WRECK_TICKS, Wish, seconds,
};
use fronts::math::{Angle, Fixed, Random};

use crate::rig::{OPEN_WATER, Trial, boat, hunt, place, torpedo, usual};

const FAR_AWAY: (i32, i32, i32) = (9000, 9000, 0);

#[test]
fn a_torpedo_homes_on_a_boat_off_its_line_and_below_it() {
    let mut trial = Trial::of(&[(2000, 5000, 90), (4400, 6000, 0)]);
    trial.world[boat(1)].place.z -= Fixed::from_int(300);
    trial.wish(0, Wish::Fire);
    trial.run(4);
    assert_eq!(trial.world[torpedo(0)].lock, Some(boat(1)));
    trial.run(6);
    assert_eq!(trial.world.boat(BoatId::new(1)).threat, Some(torpedo(0)));
    trial.run_out(torpedo(0));
    assert_eq!(
        (trial.hull(1), trial.world.boat(BoatId::new(0)).tally.hits),
        (55, 1)
    );
}

#[test]
fn the_cone_is_35_degrees_to_each_side_and_3000_long() {
    for (x, y, is_seen) in [
        (2000, 1350, true),
        (2000, -1350, true),
        (2000, 1450, false),
        (2990, 0, true),
        (3010, 0, false),
        (-500, 0, false),
    ] {
        let world = Trial::of(&[(3000, 5000, 90), (3000 + x, 5000 + y, 0)]).world;
        assert_eq!(
            world.nearest_in_cone(boat(0), &BodySet::ALL).is_some(),
            is_seen,
            "{x}, {y}"
        );
    }
}

#[test]
fn after_its_hold_the_lock_moves_to_whatever_comes_between_even_its_own_boat() {
    let decoy = BodyId::of(BoatId::new(1), Kind::Decoy);
    for between in [
        boat(2),
        boat(0),
        decoy,
        torpedo(2),
        BodyId::of(BoatId::new(2), Kind::Monster),
    ] {
        let mut trial = Trial::of(&[(2000, 5000, 90), (5000, 5000, 0), FAR_AWAY]);
        trial.wish(0, Wish::Fire);
        trial.run_until(|world| world[torpedo(0)].lock == Some(boat(1)));
        trial.world[between] = Body::new(place(3700, 5100, OPEN_WATER), Angle::ZERO, 100);
        let held = trial.run_until(|world| world[torpedo(0)].lock == Some(between));
        assert_eq!(held, u16::from(LOCK_HOLD_TICKS));
        let cues = trial
            .events
            .iter()
            .filter(|&&it| it == Event::Locked(torpedo(0)));
        assert_eq!(cues.count(), 2);
        trial.run_out(torpedo(0));
        assert_eq!(trial.hull(1), 100);
        assert!(trial.world[between].life <= 55);
    }
}

#[test]
fn a_torpedo_runs_20_seconds_and_no_other_is_fired_until_3_after() {
    let mut trial = Trial::of(&[(5000, 5000, 90), FAR_AWAY]);
    trial.wish(0, Wish::Fire);
    // At its own speed it would reach the cliffs first.
    trial.world[torpedo(0)].speed = Fixed::ONE;
    trial.wish(0, Wish::Fire);
    assert!(
        trial
            .events
            .contains(&Event::Refused(BoatId::new(0), Wish::Fire))
    );
    assert_eq!(2 + trial.run_out(torpedo(0)), 728);
    assert_eq!(
        trial.run_until(|world| world.can(BoatId::new(0), Wish::Fire)),
        109
    );
    assert_eq!(trial.world.boat(BoatId::new(0)).tally.shots, 1);
}

#[test]
fn a_boat_at_flank_speed_can_out_turn_a_torpedo_and_a_slow_one_cannot() {
    let escapes = |throttle, turn_at: i32| {
        let mut trial = Trial::of(&[(2000, 5000, 90), (4600, 5600, 0)]);
        trial.under_way(1, throttle);
        trial.wish(0, Wish::Fire);
        trial.run_until(|world| {
            world[torpedo(0)].distance_squared(world.hull(BoatId::new(1))) < turn_at.pow(2)
        });
        trial.orders[1].helm = -HARD_OVER;
        trial.run(seconds(3));
        trial.orders[1].helm = 0;
        trial.run_out(torpedo(0));
        trial.world.boat(BoatId::new(0)).tally.hits == 0
    };
    let ranges_that_work = |throttle| {
        let ranges = (400..2000).step_by(100);
        Vec::from_iter(ranges.filter(|&range| escapes(throttle, range)))
    };
    let at_flank = ranges_that_work(Throttle::Flank);
    println!("a hard turn escapes from {at_flank:?}");
    assert!(at_flank.len() >= 4, "{at_flank:?}");
    assert_eq!(ranges_that_work(Throttle::Slow), []);
}

#[test]
fn a_decoy_takes_a_torpedo_that_comes_from_astern() {
    let mut trial = Trial::of(&[(2000, 5000, 90), (3800, 5000, 90)]);
    trial.under_way(1, Throttle::Half);
    trial.wish(0, Wish::Fire);
    trial.run(30);
    trial.wish(1, Wish::Decoy);
    trial.run_out(torpedo(0));
    assert!(
        trial
            .events
            .contains(&Event::Burst(BodyId::of(BoatId::new(1), Kind::Decoy)))
    );
    assert_eq!(
        (trial.hull(1), trial.world.boat(BoatId::new(1)).decoys),
        (100, 2)
    );
}

#[test]
fn a_monster_hunts_for_15_seconds_or_bites_or_is_shot() {
    let monster = BodyId::of(BoatId::new(0), Kind::Monster);
    let raise = || {
        let mut trial = Trial::of(&[(5000, 5000, 90)]);
        trial.world.setup.monster_seconds = 5;
        trial.run_until(|world| world[monster].is_there());
        trial.world.setup.monster_seconds = 0;
        trial
    };

    let mut trial = raise();
    trial.run_out(monster);
    let cause = Cause::Struck(monster);
    assert!(trial.events.contains(&Event::Hurt {
        victim: BoatId::new(0),
        cause
    }));

    let mut trial = raise();
    trial.world[monster].speed = Fixed::ONE;
    assert_eq!((trial.run_out(monster), trial.hull(0)), (546, 100));

    let mut trial = raise();
    let (heading, pitch) = trial
        .world
        .hull(BoatId::new(0))
        .course_to(&trial.world[monster].place);
    trial.world[boat(0)].face(heading, pitch);
    trial.wish(0, Wish::Fire);
    trial.run_out(monster);
    assert_eq!(
        (trial.hull(0), trial.world.boat(BoatId::new(0)).tally.score),
        (100, 25)
    );
}

#[test]
fn spheres_collide_and_ramming_hurts_both_alike() {
    for (aside, hull) in [(0, 76), (270, 76), (290, 100)] {
        let mut trial = Trial::of(&[(4000, 5000, 90), (5000, 5000 + aside, 0)]);
        trial.under_way(0, Throttle::Flank);
        trial.run(100);
        assert!(trial.hull(0).abs_diff(hull) <= 1, "{}", trial.hull(0));
        assert_eq!(trial.hull(0), trial.hull(1));
    }
}

#[test]
fn only_a_slow_boat_is_mended() {
    for (throttle, hull) in [(Throttle::Slow, 55), (Throttle::Half, 40)] {
        let mut trial = Trial::of(&[(5000, 5000, 0)]);
        trial.world[boat(0)].life = 40;
        trial.under_way(0, throttle);
        trial.run(seconds(5));
        assert_eq!(trial.hull(0), hull);
    }
}

#[test]
fn turning_grows_with_speed() {
    let turns = Throttle::ALL.map(|throttle| {
        let mut trial = Trial::of(&[(5000, 5000, 0)]);
        trial.under_way(0, throttle);
        trial.orders[0].helm = HARD_OVER;
        trial.run(seconds(2));
        trial.world.hull(BoatId::new(0)).heading.steps()
    });
    assert!(
        turns[1] > 0 && turns[1..].is_sorted_by(|a, b| a < b),
        "{turns:?}"
    );
}

#[test]
fn a_slow_boat_is_harder_to_hear_and_a_ping_shows_both_boats() {
    for (throttle, is_heard) in [(Throttle::Slow, false), (Throttle::Full, true)] {
        let mut trial = Trial::of(&[(2000, 5000, 0), (5000, 5000, 0)]);
        trial.under_way(1, throttle);
        trial.run(6);
        assert_eq!(trial.hears(0, boat(1)), is_heard);
    }
    let mut trial = Trial::of(&[(2000, 5000, 0), (8000, 5000, 0)]);
    trial.wish(0, Wish::Ping);
    trial.run(6);
    assert!(trial.hears(0, boat(1)) && trial.hears(1, boat(0)));
    trial.run(PING_TICKS);
    assert!(!trial.hears(0, boat(1)) && !trial.hears(1, boat(0)));
}

#[test]
fn a_ridge_hides_a_boat_and_stops_a_torpedo() {
    let mut trial = Trial::of(&[FAR_AWAY, FAR_AWAY]);
    let height = |x, y| trial.world.seabed.height(x, y);
    let mut places = (20..80).flat_map(|x| (20..80).map(move |y| (x * 100, y * 100)));
    let is_crest = |&(x, y): &(i32, i32)| {
        height(x, y) > 1000 && height(x - 900, y).max(height(x + 900, y)) < 400
    };
    let (x, y) = places.find(is_crest).unwrap();
    for (seat, aside) in [(0, -900), (1, 900)] {
        trial.world[boat(seat)] = Body::new(place(x + aside, y, 600), Angle::QUARTER_TURN, 100);
    }
    trial.wish(0, Wish::Fire);
    trial.run(6);
    assert!(trial.world.noise(BoatId::new(0)) > 1800 && !trial.hears(1, boat(0)));
    trial.run_out(torpedo(0));
    assert_eq!(trial.hull(1), 100);
}

#[test]
fn three_hits_score_a_sinking_and_the_sunk_boat_comes_back() {
    let mut trial = Trial::of(&[(3000, 5000, 90), (5000, 5000, 0)]);
    for _ in 0..3 {
        trial.run_until(|world| world.can(BoatId::new(0), Wish::Fire));
        trial.wish(0, Wish::Fire);
        trial.run_out(torpedo(0));
    }
    assert_eq!(
        (trial.hull(1), trial.world.boat(BoatId::new(0)).tally.score),
        (0, 100)
    );
    assert_eq!(
        trial.run_until(|world| world.hull(BoatId::new(1)).life == 100),
        WRECK_TICKS
    );

    trial.wish(0, Wish::Abandon);
    assert_eq!(
        (trial.hull(0), trial.world.boat(BoatId::new(0)).tally.score),
        (0, 50)
    );
}

#[test]
fn a_hunt_ends_on_the_score_or_the_clock_and_timed_standings_close_themselves() {
    let mut trial = Trial::of(&[(3000, 5000, 90), FAR_AWAY]);
    trial.world.boats[1].tally.score = 500;
    trial.run(1);
    assert_eq!(
        (trial.world.phase, trial.world.ranking()[0]),
        (Phase::Ending, BoatId::new(1))
    );

    let mut trial = Trial::of(&[(3000, 5000, 90), FAR_AWAY]);
    (
        trial.world.setup.time_limit_ticks,
        trial.world.setup.timed_standings,
    ) = (100, true);
    trial.orders[0].is_reading = true;
    assert_eq!(trial.run_until(|world| world.phase == Phase::Ending), 100);
    trial.run_until(|world| world.phase == Phase::Standings);
    assert_eq!(
        trial.run_until(|world| world.phase == Phase::Over),
        seconds(60)
    );
}

#[test]
fn any_bytes_are_an_input_and_no_boat_leaves_the_water() {
    for seed in 0..headless::batch(60) {
        let (mut hunt, mut random) = (hunt(&usual(seed, 6), [Skill::Cadet; _]), Random::new(seed));
        let mut inputs = [Some([0; 8]); 6];
        for _ in 0..6000 {
            // Abandoning ship is left out, so that boats live to reach the cliffs.
            let byte = [0, 1, 2, 3, 4, 5, 7][random.below(7) as usize];
            inputs[random.below(6) as usize].as_mut().unwrap()[byte] = random.bits() as u8;
            hunt.step(&inputs);
            for seat in 0..6 {
                let place = hunt.world.hull(BoatId::new(seat)).place;
                let is_inside = |part: Fixed| (0..=OCEAN_SIDE).contains(&part.floor());
                assert!(is_inside(place.x) && is_inside(place.y), "seed {seed}");
                let water = hunt.world.seabed.under(&place)..=CEILING;
                assert!(water.contains(&place.z), "seed {seed}: {place:?}");
            }
        }
    }
}
