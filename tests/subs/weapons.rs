//! What each weapon does, and how it is escaped.

use fronts::games::subs::sim::{
    Blow, Body, BodyId, Event, HARD_OVER, Kind, MONSTER_TICKS, Miss, Throttle, Weapon, Wish,
    seconds,
};
use fronts::math::{Angle, Fixed, Vec3};

use crate::rig::{OPEN_WATER, Trial, boat, torpedo, unit};

/// The first boat is to the south, facing north, and each has a fix on the other.
fn face_off(range: i32, heading: i32) -> Trial {
    let mut trial = Trial::of(&[(15_000, 15_000 + range, 0), (15_000, 15_000, heading)]);
    trial.wish(0, Wish::Ping);
    trial.run(seconds(2));
    trial
}

fn lock_of(trial: &Trial) -> Option<BodyId> {
    trial.world[torpedo(0)].lock
}

#[test]
fn a_torpedo_homes_on_a_boat_off_its_line_and_below_it() {
    let mut trial = face_off(2400, 180);
    trial.world[boat(1)].place += Vec3::from_ints(900, 0, -300);
    trial.fire(0, Weapon::Homing);
    trial.run_out(torpedo(0));
    assert_eq!(trial.hull(1), 55);
}

#[test]
fn the_cone_is_35_degrees_to_each_side_and_3000_long() {
    let is_in_sights = |range: i32, degrees: i32| {
        let mut trial = face_off(range, 180);
        trial.world[boat(0)].face(Angle::from_degrees(degrees), Angle::ZERO);
        trial.run(8);
        trial.world.boat(unit(0)).in_sights.is_some()
    };
    assert!(is_in_sights(2950, 0) && is_in_sights(2000, 33) && is_in_sights(2000, -33));
    assert!(!is_in_sights(3050, 0) && !is_in_sights(2000, 37) && !is_in_sights(2000, -37));
}

#[test]
fn after_its_hold_the_lock_moves_to_whatever_comes_between_even_its_own_boat() {
    let mut trial = face_off(2900, 180);
    trial.fire(0, Weapon::Homing);
    trial.world[boat(0)].place = trial.world[torpedo(0)].ahead(1500);
    trial.run(20);
    assert_eq!(lock_of(&trial), Some(boat(1)));
    trial.run(12);
    assert_eq!(lock_of(&trial), Some(boat(0)));
}

#[test]
fn a_miss_runs_20_seconds_unless_it_is_aborted_and_either_is_reported() {
    let after_a_miss = |aborts: bool| {
        let mut trial = Trial::of(&[(15_000, 25_000, 0), (2000, 2000, 0)]);
        trial.fire(0, Weapon::Homing);
        trial.run(seconds(2));
        trial.wish(0, if aborts { Wish::Abort } else { Wish::Fire });
        let ticks = trial.run_until(|world| world.can(unit(0), Wish::Fire));
        let miss = if aborts { Miss::Aborted } else { Miss::RanOut };
        assert!(trial.events.contains(&Event::Missed(unit(0), miss)));
        (ticks + seconds(1) / 2) / seconds(1)
    };
    assert_eq!((after_a_miss(false), after_a_miss(true)), (21, 2));
}

#[test]
fn a_ridge_stops_a_torpedo_and_that_is_reported() {
    let mut trial = face_off(2400, 180);
    trial.build_ridge(16_200);
    trial.fire(0, Weapon::Homing);
    trial.run_out(torpedo(0));
    assert!(trial.events.contains(&Event::Missed(unit(0), Miss::Rock)));
    assert_eq!(trial.hull(1), 100);
}

#[test]
fn a_boat_at_flank_speed_can_out_turn_a_torpedo_and_a_slow_one_cannot() {
    let escapes = |throttle: Throttle, range: i32| {
        let mut trial = face_off(2600, 90);
        trial.under_way(1, throttle);
        trial.fire(0, Weapon::Homing);
        trial.run_until(|world| world[torpedo(0)].is_within(range, &world[boat(1)].place));
        trial.orders[1].helm = HARD_OVER;
        trial.run(seconds(2));
        trial.orders[1].helm = 0;
        trial.run(seconds(3));
        trial.hull(1) == 100
    };
    assert!(
        [800, 1000, 1200]
            .iter()
            .any(|&range| escapes(Throttle::Flank, range))
    );
    assert!(
        ![800, 1000, 1200]
            .iter()
            .any(|&range| escapes(Throttle::Slow, range))
    );
}

#[test]
fn a_decoy_takes_a_torpedo_that_comes_from_astern_and_both_captains_are_told() {
    let mut trial = face_off(2600, 0);
    trial.under_way(1, Throttle::Half);
    trial.fire(0, Weapon::Homing);
    trial.run_until(|world| world.boat(unit(1)).threat.is_some());
    trial.wish(1, Wish::Decoy);
    trial.run_out(torpedo(0));
    assert_eq!(trial.hull(1), 100);
    assert!(trial.events.contains(&Event::Fooled(unit(1), Kind::Homing)));
    assert!(trial.events.contains(&Event::Missed(
        unit(0),
        Miss::Met(Kind::Decoy, Some(unit(1)))
    )));
}

#[test]
fn a_runner_hits_a_far_boat_that_holds_its_course_and_misses_one_that_turns() {
    let hull_after = |helm: i8| {
        let mut trial = face_off(4200, 90);
        trial.under_way(1, Throttle::Full);
        trial.fire(0, Weapon::Runner);
        trial.orders[1].helm = helm;
        trial.run_out(torpedo(0));
        trial.hull(1)
    };
    assert_eq!((hull_after(0), hull_after(HARD_OVER)), (45, 100));
}

#[test]
fn the_helm_steers_a_wire_guided_torpedo_and_not_its_boat() {
    let mut trial = face_off(3000, 180);
    trial.fire(0, Weapon::Wire);
    (trial.orders[0].helm, trial.orders[0].planes) = (HARD_OVER, HARD_OVER);
    trial.run(seconds(1));
    let (shot, own) = (trial.world[torpedo(0)], trial.world[boat(0)]);
    assert!(
        shot.heading.signed_steps() > 10_000 && shot.place.z > own.place.z + Fixed::from_int(100)
    );
    assert_eq!((own.heading, own.pitch), (Angle::ZERO, Angle::ZERO));
    trial.wish(0, Wish::Abort);
    trial.run(seconds(1));
    assert_ne!(trial.world[boat(0)].heading, Angle::ZERO);
}

#[test]
fn a_mine_goes_off_from_farther_away_the_faster_an_enemy_passes_and_never_for_its_owner() {
    let hull_after = |throttle: Throttle| {
        let mut trial = Trial::of(&[(15_000, 14_750, 0), (13_500, 15_480, 90)]);
        trial.fire(0, Weapon::Mine);
        trial.under_way(1, throttle);
        trial.run_until(|world| world[boat(1)].place.x.floor() > 16_000);
        assert_eq!(trial.hull(0), 100);
        trial.hull(1)
    };
    assert_eq!(
        (hull_after(Throttle::Slow), hull_after(Throttle::Flank)),
        (100, 45)
    );
}

#[test]
fn a_stern_shot_hits_a_boat_behind_and_uses_up_the_stock() {
    let mut trial = Trial::of(&[(15_000, 15_000, 0), (15_000, 17_000, 0)]);
    let stock = trial.world.boat(unit(0)).stock(Weapon::Stern);
    trial.fire(0, Weapon::Stern);
    trial.run_out(torpedo(0));
    assert!(trial.hull(1) < 100);
    assert_eq!(trial.world.boat(unit(0)).stock(Weapon::Stern), stock - 1);
}

#[test]
fn a_hit_on_a_boat_that_had_no_fix_on_its_attacker_counts_double() {
    let mut trial = Trial::of(&[(15_000, 17_000, 0), (15_000, 15_000, 0)]);
    trial.fire(0, Weapon::Homing);
    trial.run_out(torpedo(0));
    assert!(trial.events.iter().any(|event| matches!(
        event,
        Event::Hurt {
            damage: 90,
            blow: Blow::Ambush,
            ..
        }
    )));
}

#[test]
fn a_monster_hunts_for_15_seconds_or_bites_once_or_is_shot() {
    let meet = |south: i32, fires: bool| {
        let mut trial = Trial::of(&[(15_000, south, 0), (2000, 2000, 0)]);
        let place = Vec3::from_ints(15_000, 15_000, OPEN_WATER);
        let monster = trial.world.add_body(&Body::new(
            Kind::Angler,
            &place,
            Angle::HALF_TURN,
            MONSTER_TICKS,
        ));
        trial.world.call_the_roll();
        trial.under_way(0, Throttle::Reverse);
        if fires {
            trial.fire(0, Weapon::Homing);
        }
        let ticks = trial.run_out(monster);
        (
            ticks == MONSTER_TICKS,
            trial.hull(0),
            trial.world.boat(unit(0)).tally.score,
        )
    };
    assert_eq!(meet(25_000, false), (true, 100, 0));
    assert_eq!(meet(16_000, false), (false, 65, 0));
    assert_eq!(meet(17_000, true), (false, 100, 25));
}
