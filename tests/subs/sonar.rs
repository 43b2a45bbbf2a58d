//! Who hears whom.

use fronts::games::subs::sim::{Class, Contact, Sea, Throttle, Wish, seconds};
use fronts::math::Fixed;

use crate::rig::{Trial, boat, unit};

/// What a still boat that faces north makes of another after some seconds. That one is held in its place.
fn heard(other: (i32, i32), throttle: Throttle, change: impl FnOnce(&mut Trial)) -> Contact {
    let mut trial = Trial::of(&[
        (15_000, 15_000, 0),
        (15_000 + other.0, 15_000 + other.1, 90),
    ]);
    trial.under_way(1, throttle);
    change(&mut trial);
    let place = trial.world[boat(1)].place;
    for _ in 0..seconds(3) {
        trial.run(1);
        trial.world[boat(1)].place = place;
    }
    trial.contact(0, 1)
}

#[test]
fn a_contact_firms_up_from_a_bearing_to_a_name_and_fades_in_silence() {
    let mut trial = Trial::of(&[(15_000, 20_000, 0), (15_000, 13_000, 180)]);
    trial.under_way(1, Throttle::Full);
    let mut stages = vec![Contact::None];
    while stages.len() < 4 {
        let last = *stages.last().unwrap();
        trial.run_until(|world| world.boat(unit(0)).contact(unit(1)) != last);
        stages.push(trial.contact(0, 1));
    }
    assert_eq!(
        stages,
        [
            Contact::None,
            Contact::Bearing,
            Contact::Fix,
            Contact::Named
        ]
    );
    trial.under_way(1, Throttle::Stop);
    trial.run(seconds(3));
    assert_eq!(trial.contact(0, 1), Contact::Bearing);
    trial.run(seconds(4));
    assert_eq!(trial.contact(0, 1), Contact::None);
}

#[test]
fn slowness_the_baffles_the_layer_and_a_ridge_each_hide_a_boat() {
    let ahead = (0, -2400);
    assert!(heard(ahead, Throttle::Full, |_| {}) >= Contact::Fix);
    assert_eq!(heard(ahead, Throttle::Slow, |_| {}), Contact::None);
    assert_eq!(heard((0, 2400), Throttle::Full, |_| {}), Contact::None);
    let above_layer = |trial: &mut Trial| trial.world[boat(1)].place.z = Fixed::from_int(1800);
    assert_eq!(heard(ahead, Throttle::Full, above_layer), Contact::None);
    assert_eq!(
        heard(ahead, Throttle::Full, |trial| trial.build_ridge(13_800)),
        Contact::None
    );
}

#[test]
fn a_ping_finds_a_silent_boat_and_gives_the_pinger_away() {
    let mut trial = Trial::of(&[(15_000, 20_000, 0), (15_000, 15_000, 180)]);
    trial.run(seconds(2));
    assert_eq!(
        [trial.contact(0, 1), trial.contact(1, 0)],
        [Contact::None; 2]
    );
    trial.wish(0, Wish::Ping);
    trial.run(seconds(2));
    assert!(trial.contact(0, 1) >= Contact::Fix && trial.contact(1, 0) >= Contact::Fix);
}

#[test]
fn the_classes_and_the_seas_differ_in_how_far_a_boat_is_heard() {
    let noise = |class, sea| {
        let mut trial = Trial::with(&[(5000, 5000, 90), (20_000, 20_000, 0)], |setup| {
            (setup.crews[0].class, setup.sea) = (class, sea);
        });
        trial.orders[0].throttle = Throttle::Half;
        trial.run(seconds(3));
        trial.world.boat(unit(0)).noise
    };
    assert!(
        [Class::Lamprey, Class::Marlin, Class::Walrus]
            .map(|class| noise(class, Sea::Trench))
            .is_sorted_by(|a, b| a < b)
    );
    assert!(
        [Sea::Reef, Sea::Trench, Sea::Ice]
            .map(|sea| noise(Class::Marlin, sea))
            .is_sorted_by(|a, b| a < b)
    );
}

#[test]
fn no_lock_lights_through_rock() {
    let mut trial = Trial::of(&[(15_000, 16_000, 0), (15_000, 14_000, 180)]);
    trial.wish(1, Wish::Ping);
    trial.run(seconds(2));
    assert_eq!(trial.world.boat(unit(0)).in_sights, Some(boat(1)));
    trial.build_ridge(15_000);
    trial.run(10);
    let own = trial.world.boat(unit(0));
    assert!(own.contacts.contains(boat(1)));
    assert_eq!((own.in_sights, own.is_shot_blocked), (None, true));
}
