//! The missions that come with the game.

use std::fs;

use fronts::games::subs::ai::{Hunt, Skill};
use fronts::games::subs::sim::seconds;
use fronts::mission::Difficulty::{self, Easy, Hard, Normal};
use fronts::mission::Outcome;
use headless::{assert_only_the_pilot_wins, batch, mission_names};

use crate::rig::Voyage;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/subs/missions");

pub fn file(name: &str) -> String {
    fs::read_to_string(format!("{FOLDER}/{}.mis", name.to_lowercase())).unwrap()
}

/// How long each of the wins took, in seconds. With no `pilot`, the player touches nothing.
fn wins(file: &str, difficulty: Difficulty, pilot: Option<Skill>, seeds: u32) -> Vec<u16> {
    let play = |seed| {
        let mut voyage = Voyage::read(file, difficulty, seed).unwrap();
        if let Some(skill) = pilot {
            voyage = voyage.with_pilot(skill);
        }
        let is_won = voyage.outcome() == Outcome::Won;
        is_won.then(|| voyage.hunt.world.tracker.ticks() / seconds(1))
    };
    let mut times: Vec<_> = (0..seeds).filter_map(play).collect();
    times.sort();
    times
}

#[test]
fn the_pilot_wins_every_mission_and_an_idle_player_none() {
    assert_only_the_pilot_wins::<Hunt, _>(Skill::SeaWolf, |name, pilot, seeds| {
        wins(&file(name), Normal, pilot, seeds)
    });
}

/// A Cadet is about as slow to fire and to dodge as a newcomer.
#[test]
fn a_slow_captain_wins_more_often_the_easier_the_difficulty() {
    let seeds = batch(20);
    println!("| Mission | A Cadet's wins of {seeds} on easy | On normal | On hard |");
    let mut totals = [0; 3];
    for name in mission_names::<Hunt>() {
        let results =
            [Easy, Normal, Hard].map(|it| wins(&file(&name), it, Some(Skill::Cadet), seeds).len());
        println!(
            "| {name} | {} | {} | {} |",
            results[0], results[1], results[2]
        );
        totals = std::array::from_fn(|difficulty| totals[difficulty] + results[difficulty]);
    }
    let [easy, normal, hard] = totals;
    assert!(easy >= normal && normal > hard, "{totals:?}");
}

#[test]
fn every_file_is_in_the_campaign_with_two_bonus_objectives_and_four_seats() {
    assert_eq!(
        fs::read_dir(FOLDER).unwrap().count(),
        mission_names::<Hunt>().len()
    );
    for name in mission_names::<Hunt>() {
        for difficulty in Difficulty::ALL {
            let voyage = Voyage::read(&file(&name), difficulty, 0)
                .unwrap_or_else(|mistake| panic!("{name}: {mistake}"));
            let tracker = &voyage.hunt.world.tracker;
            let bonuses = tracker.objectives().filter(|(it, _)| it.is_bonus).count();
            assert_eq!((bonuses, tracker.mission.seats().size()), (2, 4), "{name}");
        }
    }
}
