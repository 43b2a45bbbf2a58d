//! The missions that come with the game.

use std::collections::BTreeSet;
use std::fs;

use fronts::games::tanks::ai::{Contest, Rival};
use fronts::games::tanks::sim::{Skill, seconds};
use fronts::mission::Difficulty::{self, Easy, Hard, Normal};
use fronts::mission::{Goal, Outcome, Side};
use headless::{assert_only_the_pilot_wins, batch, median_time, mission_names};

use crate::field::Field;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/tanks/missions");

fn file(name: &str) -> String {
    fs::read_to_string(format!("{FOLDER}/{}.mis", name.to_lowercase())).unwrap()
}

/// Each mission's name and its file, in the campaign's order.
fn campaign() -> Vec<(String, String)> {
    let names = mission_names::<Contest>().into_iter();
    names.map(|name| (name.clone(), file(&name))).collect()
}

/// How long each of the wins took, in seconds. With no `pilot`, the player touches nothing.
fn wins(file: &str, difficulty: Difficulty, pilot: Option<Skill>, seeds: u32) -> Vec<u16> {
    let play = |seed| {
        let mut field = Field::read(file, difficulty, seed).unwrap();
        if let Some(skill) = pilot {
            field = field.with_pilot(skill);
        }
        let is_won = field.outcome() == Outcome::Won;
        is_won.then(|| field.world().tracker().ticks() / seconds(1))
    };
    let mut times: Vec<_> = (0..seeds).filter_map(play).collect();
    times.sort();
    times
}

#[test]
fn the_pilot_wins_every_mission_and_an_idle_player_none() {
    assert_only_the_pilot_wins::<Contest, _>(Skill::Ace, |name, pilot, seeds| {
        wins(&file(name), Normal, pilot, seeds)
    });
}

/// A Recruit aims about as badly as a newcomer, where the usual pilot would win nearly everything.
#[test]
fn a_poor_shot_wins_more_often_the_easier_the_difficulty() {
    let seeds = batch(20);
    println!("| Mission | A Recruit's wins of {seeds} on easy | On normal | On hard |");
    let mut totals = [0; 3];
    for (name, file) in campaign() {
        let results = [Easy, Normal, Hard].map(|it| wins(&file, it, Some(Skill::Recruit), seeds));
        print!("| {name} |");
        for (total, times) in totals.iter_mut().zip(&results) {
            *total += times.len();
            print!(" {} in {} |", times.len(), median_time(times));
        }
        println!();
    }
    let [easy, normal, hard] = totals;
    assert!(easy >= normal && normal > hard, "{totals:?}");
    let played = campaign().len() * seeds as usize;
    assert!(easy * 100 >= played * 85, "{easy} of {played}");
}

#[test]
fn every_file_is_in_the_campaign_with_two_bonus_objectives_and_four_seats() {
    assert_eq!(fs::read_dir(FOLDER).unwrap().count(), campaign().len());
    for (name, file) in campaign() {
        for difficulty in Difficulty::ALL {
            let field = Field::read(&file, difficulty, 0).unwrap();
            let tracker = field.world().tracker();
            let bonuses = tracker.objectives().filter(|(it, _)| it.is_bonus).count();
            assert_eq!((bonuses, tracker.mission.seats().size()), (2, 4), "{name}");
        }
    }
}

#[test]
fn every_rival_has_to_be_beaten_somewhere() {
    let mut beaten = BTreeSet::new();
    for (_, file) in campaign() {
        let field = Field::read(&file, Normal, 0).unwrap();
        let tracker = field.world().tracker();
        for (objective, _) in tracker.objectives() {
            if objective.goal == Goal::Destroy && !objective.is_bonus {
                let units = objective.units.map(|number| tracker.mission.unit(number));
                let enemies = units.filter(|unit| unit.side == Side::Enemy);
                beaten.extend(enemies.filter_map(|unit| unit.character));
            }
        }
    }
    assert_eq!(beaten.len(), Rival::COUNT);
}

/// The pilot does what the main objectives say, so editing those makes it take or ignore the advice.
#[test]
fn using_a_rivals_habit_against_them_wins_more_often() {
    let seeds = batch(20).max(8);
    let (glow, hill, dawn) = (file("glow"), file("hill"), file("dawn"));
    let climb_first = "[objective]\nreach = knoll\ntext = Climb\n[objective brass]";
    let tactics = [
        (
            "Closing in on Kelvin",
            glow.clone(),
            glow.replace("[objective close]", "[objective close]\nbonus = yes"),
        ),
        (
            "Going under Tortuga's shields",
            hill.clone(),
            hill.replace("4 Sapper, 3 Auger, ", ""),
        ),
        (
            "Climbing out of Brass's hollow",
            dawn.replace("[objective brass]", climb_first),
            dawn,
        ),
    ];
    println!("| Tactic | A Recruit's wins of {seeds} with it | Without |");
    for (tactic, with, without) in tactics {
        let [with, without] =
            [with, without].map(|file| wins(&file, Normal, Some(Skill::Recruit), seeds).len());
        println!("| {tactic} | {with} | {without} |");
        assert!(with > without, "{tactic}");
    }
}
