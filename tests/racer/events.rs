//! The career's events, played without a screen.

use fronts::campaign::{MissionName, MissionWords, read_mission};
use fronts::far::Arena;
use fronts::games::racer::ai::{self, PILOT_PACE};
use fronts::games::racer::missions::MISSIONS;
use fronts::games::racer::sim::{
    CarId, EventSetting, Garage, Input, Model, Part, Phase, Seat, World,
};
use fronts::mission::Difficulty::{self, Easy, Hard, Normal};
use fronts::mission::Outcome;
use headless::{Headless, assert_only_the_pilot_wins, batch, median_time, mission_names};

use crate::rig::{TICKS_A_SECOND, empty_world, original, shipped};

const ME: CarId = CarId::new(0);

fn start(name: &str, difficulty: Difficulty, seed: u32) -> World {
    let path = format!(r"RACER\MISSIONS\{name}.MIS");
    let mut machine = Headless::with_files("", [(path.clone(), shipped(&path))].into());
    let mut world = empty_world();
    read_mission(
        &mut machine,
        ("RACER", &MISSIONS.vocabulary),
        (MissionName::new(name.as_bytes()).unwrap(), difficulty),
        &mut world.tracker.mission,
        &mut MissionWords::new(&mut Arena::on_host(MissionWords::PARAGRAPHS)),
    )
    .unwrap_or_else(|mistake| panic!("{name}: {mistake}"));
    world.tracker.start(&|seat| seat == Seat(0));
    world.track = original(world.event_setting(EventSetting::Track) as usize);
    world.start_event(seed, false);
    world
}

/// How long a win took, in seconds. With no `pace`, the player touches nothing.
fn play(world: &mut World, pace: Option<u8>) -> Option<u16> {
    let mut input = Input::default();
    while world.tracker.outcome().is_none() {
        assert!(
            matches!(world.phase(), Phase::Countdown | Phase::Racing),
            "it ended undecided"
        );
        input = pace.map_or(input, |pace| ai::pilot(world, ME, pace, input));
        ai::step(world, &[Some(input), None, None, None]);
    }
    (world.tracker.outcome() == Some(Outcome::Won))
        .then(|| (world.phase_ticks() as f32 / TICKS_A_SECOND) as u16)
}

fn wins(name: &str, difficulty: Difficulty, pace: Option<u8>, seeds: u32) -> Vec<u16> {
    let mut times = Vec::from_iter(
        (0..seeds).filter_map(|seed| play(&mut start(name, difficulty, seed), pace)),
    );
    times.sort();
    times
}

#[test]
fn the_pilot_wins_every_event_and_an_idle_player_none() {
    assert_only_the_pilot_wins::<World, _>(PILOT_PACE, |name, pace, seeds| {
        wins(name, Normal, pace, seeds)
    });
}

#[test]
fn a_middling_driver_wins_more_often_the_easier_the_difficulty() {
    let (seeds, mut totals) = (batch(20), [0; 3]);
    println!("| Event | A middling driver's wins of {seeds} on easy | On normal | On hard |");
    for name in mission_names::<World>() {
        let results = [Easy, Normal, Hard].map(|it| wins(&name, it, Some(80), seeds));
        print!("| {name} |");
        for (total, times) in totals.iter_mut().zip(&results) {
            *total += times.len();
            print!(" {} in {} |", times.len(), median_time(times));
        }
        println!();
    }
    assert!(
        totals.is_sorted_by(|easier, harder| easier > harder),
        "{totals:?}"
    );
}

#[test]
fn every_event_has_two_bonus_objectives_and_its_pick_ups_on_the_road() {
    for (name, difficulty) in mission_names::<World>()
        .iter()
        .flat_map(|name| Difficulty::ALL.map(|it| (name, it)))
    {
        let world = start(name, difficulty, 0);
        assert_eq!(
            world
                .tracker
                .objectives()
                .filter(|(it, _)| it.is_bonus)
                .count(),
            2,
            "{name}"
        );
        for pickup in world.pickups() {
            let spot = fronts::games::racer::sim::Spot::nearest(pickup.place);
            assert!(world.course.is_on_circuit(spot), "{name}: {spot:?}");
        }
    }
}

/// Takes the first of these cars that the cash allows, and spends the rest evenly on upgrades.
fn go_shopping(garage: &mut Garage, wanted: &[Model]) {
    garage.repair();
    for part in Part::ALL {
        while garage.sell_upgrade(part) {}
    }
    wanted
        .iter()
        .any(|&model| garage.build.model == model || garage.change_car(model));
    while garage.upgrade(Part::Engine) | garage.upgrade(Part::Tyres) {}
}

#[test]
fn prize_money_alone_pays_for_a_car_that_wins_the_whole_career() {
    let mut garage = Garage::NEW;
    for name in mission_names::<World>() {
        go_shopping(&mut garage, &[Model::Needle, Model::Bobtail]);
        let tries = (1..=8).find(|&seed| {
            let mut world = start(&name, Normal, seed);
            world.bring_garage(garage);
            if world.phase() == Phase::Garage {
                world.leave_garage();
            }
            let is_won = play(&mut world, Some(PILOT_PACE)).is_some();
            garage = world.garage.filter(|_| is_won).unwrap_or(garage);
            is_won
        });
        println!("{name}: {tries:?} tries, {garage:?}");
        assert!(tries.is_some(), "{name}");
    }
    assert_eq!(garage.build.model, Model::Needle);
}

#[test]
fn the_garage_refunds_what_it_charged_and_gives_no_credit() {
    let mut garage = Garage {
        cash: 5000,
        ..Garage::NEW
    };
    assert!(garage.change_car(Model::Mudlark) && garage.upgrade(Part::Engine));
    assert!(!garage.upgrade(Part::Engine) && !garage.change_car(Model::Needle));
    assert!(garage.sell_upgrade(Part::Engine) && !garage.sell_upgrade(Part::Engine));
    assert!(garage.change_car(Model::Comet));
    assert_eq!(garage.cash, 5000);
}
