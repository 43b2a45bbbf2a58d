//! Whole hunts between computer captains. `--nocapture` prints the manual's figures.

use fronts::engine::Game;
use fronts::far::Arena;
use fronts::games::subs::Subs;
use fronts::games::subs::ai::Character;
use fronts::games::subs::ai::Skill::{self, Cadet, SeaWolf, Skipper};
use fronts::games::subs::sim::{
    Cause, Class, Contact, Event, Input, Kind, Loadout, MAX_BOATS, Phase, Setup, Throttle, seconds,
};
use fronts::math::{Angle, Archive, Vec3};
use headless::batch;

use crate::rig::{appoint, boat, hunt, unit, usual};

const MIXED: [Skill; 6] = [SeaWolf, Cadet, Skipper, SeaWolf, Cadet, Skipper];
const TICKS_A_SECOND: f64 = 36.4;

#[test]
fn every_hunt_in_the_arena_has_contact_within_30_seconds_and_ends_with_sinkings() {
    play_hunts(true, 30);
}

#[test]
fn every_hunt_in_the_ocean_has_contact_within_two_minutes_and_ends_with_sinkings() {
    play_hunts(false, 120);
}

fn play_hunts(is_arena: bool, contact_seconds: u16) {
    let hunts = batch(200);
    let (mut latest_contact, mut ticks, mut by_score) = (0, 0, 0);
    let (mut shots, mut hits, mut sinkings, mut losses, mut groundings) = (0, 0, 0, 0, 0);
    for seed in 0..hunts {
        let seats = 2 + (seed % 5) as u8;
        let mut setup = Setup {
            is_arena,
            ..usual(seed, seats)
        };
        for seat in 0..seats.into() {
            appoint(
                &mut setup,
                seat,
                Character::ALL[(seed as usize + seat * 2) % Character::ALL.len()],
            );
        }
        let mut hunt = hunt(&setup, MIXED);
        let mut alone = Vec::from_iter(0..seats);
        while hunt.world.phase != Phase::Over {
            hunt.step(&[]);
            let world = &hunt.world;
            if !alone.is_empty() {
                latest_contact = latest_contact.max(world.hunt_ticks);
                alone.retain(|&seat| {
                    world
                        .units()
                        .all(|other| world.boat(unit(seat)).contact(other) == Contact::None)
                });
            }
            let is_grounding = |event: &&Event| {
                matches!(
                    event,
                    Event::Hurt {
                        cause: Cause::Rocks,
                        ..
                    }
                )
            };
            groundings += world.events.as_slice().iter().filter(is_grounding).count() as u32;
        }
        let tallies = hunt.world.boats.map(|boat| boat.tally);
        assert!(
            tallies.iter().any(|tally| tally.sinkings > 0),
            "seed {seed}"
        );
        for tally in tallies {
            shots += u32::from(tally.shots);
            hits += u32::from(tally.hits);
            sinkings += u32::from(tally.sinkings);
            losses += u32::from(tally.losses);
        }
        ticks += u32::from(hunt.world.hunt_ticks);
        by_score += u32::from(hunt.world.ticks_left() > 0);
    }
    println!(
        "{hunts} hunts (arena: {is_arena}): latest first contact {:.1} s, mean length {:.0} s, {by_score} won on score, \
         {shots} shots, {hits} hits, {sinkings} sinkings, {losses} losses, {groundings} groundings",
        f64::from(latest_contact) / TICKS_A_SECOND,
        f64::from(ticks / hunts) / TICKS_A_SECOND,
    );
    assert!(latest_contact <= seconds(contact_seconds));
    assert!(
        groundings < sinkings,
        "the captains do not avoid the seabed"
    );
}

/// The share of duels in which `better` ends with the higher score. They change seats each time.
fn percent_won(better: Skill, worse: Skill) -> u32 {
    let duels = batch(200);
    let is_won = |&seed: &u32| {
        let seat = seed as usize % 2;
        let mut skills = [worse; _];
        skills[seat] = better;
        let mut hunt = hunt(&usual(seed, 2), skills);
        while hunt.world.phase == Phase::Hunt {
            hunt.step(&[]);
        }
        hunt.world.boats[seat].tally.score > hunt.world.boats[1 - seat].tally.score
    };
    let won = (0..duels).filter(is_won).count() as u32;
    println!("{better:?} beats {worse:?} in {won} of {duels}");
    won * 100 / duels
}

#[test]
fn each_skill_beats_those_below_it() {
    let shares = [(SeaWolf, Cadet), (Skipper, Cadet), (SeaWolf, Skipper)]
        .map(|(better, worse)| percent_won(better, worse));
    assert!(
        shares[0] >= 80 && shares[1] > 55 && shares[2] > 55,
        "{shares:?}"
    );
}

/// Both have the same skill, boat and weapons, and only their habits differ. A draw counts against stealth.
#[test]
fn a_stealthy_captain_beats_a_charging_one() {
    let duels = batch(200).max(40);
    let mut won = [0; 3];
    for seed in 0..duels {
        let (seat, skill) = (seed as usize / 4 % 2, seed as usize % 3);
        let mut setup = Setup {
            is_arena: false,
            monster_seconds: 0,
            winning_score: 300,
            ..usual(seed, 2)
        };
        appoint(&mut setup, seat, Character::Sable);
        appoint(&mut setup, 1 - seat, Character::Bragg);
        for crew in &mut setup.crews {
            (crew.class, crew.loadout) = (Class::Marlin, Loadout::Mixed);
        }
        let mut hunt = hunt(&setup, [Skill::ALL[skill]; _]);
        while hunt.world.phase == Phase::Hunt {
            hunt.step(&[]);
        }
        won[skill] +=
            u32::from(hunt.world.boats[seat].tally.score > hunt.world.boats[1 - seat].tally.score);
    }
    let total: u32 = won.iter().sum();
    println!("Stealth beats the charge in {total} of {duels}. By skill: {won:?}");
    assert!(total * 100 >= duels * 65);
}

#[test]
fn a_captain_acts_the_same_wherever_a_boat_that_it_cannot_hear_is() {
    let course = |x: i32, y: i32| {
        let setup = Setup {
            monster_seconds: 0,
            ..usual(3, 2)
        };
        let mut hunt = hunt(&setup, [SeaWolf; _]);
        for (seat, x, y) in [(0, 5000, 6500), (1, x, y)] {
            hunt.world[boat(seat)].place = Vec3::from_ints(x, y, 2000);
            hunt.world[boat(seat)].face(Angle::ZERO, Angle::ZERO);
            hunt.world.boats[usize::from(seat)].grace_ticks = 0;
        }
        let stopped = Input {
            throttle: Throttle::Stop,
            ..Input::default()
        }
        .to_bytes();
        for _ in 0..seconds(4) {
            hunt.step(&[None, Some(stopped)]);
        }
        *hunt.world.hull(unit(0))
    };
    assert_eq!(course(1000, 6000), course(9000, 4000));
    assert_ne!(course(1000, 6000), course(5600, 6000));
}

#[test]
fn a_snapshot_from_any_tick_goes_on_as_the_world_does() {
    let mut block = Arena::on_host(1024).take(Subs::SHARED_BYTES);
    for seed in 0..batch(40) {
        let [mut first, mut late] = [(); 2].map(|()| {
            hunt(
                &Setup {
                    is_arena: seed % 2 == 0,
                    unseated: 6,
                    ..usual(seed, 6)
                },
                MIXED,
            )
        });
        for _ in 0..500 + seed * 97 {
            first.step(&[]);
        }
        let length = Archive::write(&mut first, &mut block);
        assert_eq!(Archive::read(&mut late, &block), length);
        for _ in 0..1500 {
            first.step(&[]);
            late.step(&[]);
            assert_eq!(first.world.events.as_slice(), late.world.events.as_slice());
        }
        assert_eq!(Archive::checksum(&mut first), Archive::checksum(&mut late));
    }
}

#[test]
fn ships_are_hunted_and_a_destroyer_fights_back_but_they_take_no_input_and_cannot_win() {
    for (seats, unseated) in [(4, 3), (6, 6)] {
        let setup = Setup {
            unseated,
            is_arena: false,
            winning_score: 2000,
            time_limit_ticks: seconds(600),
            ..usual(3, seats)
        };
        let (mut plain, mut pestered) = (hunt(&setup, MIXED), hunt(&setup, MIXED));
        let mut inputs = [Some([1; 8]); MAX_BOATS];
        inputs[..seats.into()].fill(None);
        let mut has_dropped_charge = false;
        while plain.world.phase == Phase::Hunt {
            plain.step(&[]);
            has_dropped_charge |= plain
                .world
                .afloat()
                .iter()
                .any(|&id| plain.world[id].kind == Kind::Charge);
            pestered.step(&inputs);
        }
        assert_eq!(
            Archive::checksum(&mut plain),
            Archive::checksum(&mut pestered)
        );

        let world = &plain.world;
        let unseated = &world.boats[seats.into()..setup.boats().into()];
        assert!(has_dropped_charge);
        assert!(unseated.iter().any(|boat| boat.tally.losses > 0));
        let winner = world.ranking()[0];
        assert!(winner.seat(seats).is_some());
        assert!(world.boat(winner).tally.score >= 2000 || world.ticks_left() == 0);

        let mut block = Arena::on_host(1024).take(Subs::SHARED_BYTES);
        let length = Archive::write(&mut plain, &mut block);
        assert_eq!(Archive::read(&mut pestered, &block), length);
    }
}
