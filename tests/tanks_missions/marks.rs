//! What the view is told to mark in a mission, and what it shows of one.

use fronts::games::tanks::Tanks;
use fronts::games::tanks::sim::{Duty, Phase, TankId, World};
use fronts::hal::{Rgb, SCREEN_WIDTH};
use fronts::mission::Difficulty;
use headless::{Act, Headless};

use crate::field::Field;

/// The player faces north, over level ground, towards the corner of the map.
const LEVEL_FIELD: &str = "title = Test|scenery = none|wind = 0|[unit me]|side = player|at = 0, 30
    [unit]|kind = plain|at = 0, 30|radius = 100|height = 10";

/// Bars stand for line breaks.
fn file(sections: &str) -> String {
    format!("{LEVEL_FIELD}|{sections}").replace('|', "\n")
}

fn battle(file: &str) -> Field {
    let mut field = Field::read(file, Difficulty::Normal, 0).unwrap();
    while field.world().phase() != Phase::Battle {
        field.step();
    }
    field
}

/// The duty of each task, whether it is a bonus, and how far east it is.
fn tasks(field: &Field) -> Vec<(Duty, bool, i32)> {
    let tasks = field.world().tasks();
    tasks
        .map(|task| (task.duty, task.is_bonus, task.place.x.round()))
        .collect()
}

/// The screen after each of these waits, in seconds.
fn screens(sections: &str, waits: &[f64]) -> Vec<Vec<Rgb>> {
    let mut machine = Headless::for_game::<Tanks>("/MISSION TEST /QUICK /SEED 1");
    let path = r"TANKS\MISSIONS\TEST.MIS".to_owned();
    machine.files.insert(path, file(sections).into());
    for &wait in waits {
        machine.script.wait(wait).act(Act::Capture);
    }
    machine.script.leave();
    machine.run::<Tanks>();
    assert_eq!(machine.captures.len(), waits.len(), "{}", machine.output);
    machine.captures
}

const EVERY_DUTY: &str = "
    [unit box]|kind = crate|at = 10, 60
    [unit tanks]|kind = fuel tank|at = 20, 60|at = 30, 60
    [unit bus]|kind = truck|side = ally|at = 40, 60
    [unit late]|kind = target|side = enemy|at = 50, 60
    [unit gun]|kind = gun|side = enemy|at = 90, 60
    [zone ferry]|at = 60, 10|[zone home]|at = 70, 10|[zone well]|at = 80, 10|label = Well
    [objective box]|collect = box|bonus = yes|text = A
    [objective quick]|destroy = tanks|within = 60|bonus = yes|text = B
    [objective tanks]|destroy = tanks, late|text = C
    [objective ferry]|reach = ferry|who = bus|text = D
    [objective home]|reach = home|text = E
    [event]|time = 60|bring = late";

#[test]
fn each_unit_and_zone_is_a_task_once_and_the_main_ones_come_first() {
    assert_eq!(
        tasks(&battle(&file(EVERY_DUTY))),
        [
            (Duty::Destroy, false, 20),
            (Duty::Destroy, false, 30),
            (Duty::Escort, false, 60),
            (Duty::Protect, false, 40),
            (Duty::Reach, false, 70),
            (Duty::Collect, true, 10),
            (Duty::Landmark, false, 80),
        ]
    );
}

#[test]
fn the_gun_can_be_turned_to_enemies_and_to_what_has_to_be_shot_or_reached() {
    let field = battle(&file(EVERY_DUTY));
    let places = field.world().places_to_aim_at(TankId::new(0));
    let eastings: Vec<_> = places.map(|place| place.x.round()).collect();
    assert_eq!(eastings, [90, 20, 30, 70, 10]);
}

#[test]
fn a_zone_shows_whether_it_is_being_held() {
    let duty = |zone_east: u8, enemy_east: u8| {
        let sections = format!(
            "[unit]|kind = target|side = enemy|at = {enemy_east}, 30
            [zone hill]|at = {zone_east}, 30|radius = 12
            [objective]|hold = hill|for = 60|text = Hold"
        );
        tasks(&battle(&file(&sections)))[0].0
    };
    assert_eq!(
        [duty(40, 80), duty(5, 80), duty(5, 12)],
        [Duty::Hold, Duty::Held, Duty::Contested]
    );
}

#[test]
fn the_chart_surveys_the_ground_that_is_fought_on() {
    let file = include_str!("../../assets/tanks/missions/town.mis");
    let ground = |world: &World| {
        let mut heights = vec![[0; 256]; 256];
        for (y, row) in (0..=u8::MAX).zip(&mut heights) {
            world.terrain().heights().read_row(y, row);
        }
        (heights, world.terrain().structures().to_vec())
    };
    let mut surveyed = Field::read(file, Difficulty::Normal, 5).unwrap();
    surveyed.contest.world_mut().survey_mission();
    assert!(ground(surveyed.world()) == ground(battle(file).world()));
}

#[test]
fn a_vehicle_is_not_shown_until_it_arrives() {
    const WAIT: &str = "[objective]|survive = 60|text = Wait";
    const LATE: &str = "[unit late]|kind = truck|at = 0, 5|[event]|time = 4|bring = late";
    let without = screens(WAIT, &[4.0, 5.0]);
    let with = screens(&format!("{WAIT}|{LATE}"), &[4.0, 5.0]);
    assert!(with[0] == without[0]);
    assert!(with[1] != without[1]);
}

#[test]
fn the_end_of_a_mission_is_a_green_band_or_a_red_one() {
    let band = |action: &str| {
        let sections = format!("[objective]|survive = 60|text = Wait|[event]|time = 1|{action}");
        screens(&sections, &[4.0])[0][55 * SCREEN_WIDTH + 6]
    };
    let ([red, green, blue], lost) = (band("end = won"), band("end = lost"));
    assert!(green > 2 * red && green > 2 * blue);
    assert!(lost[0] > 2 * lost[1] && lost[0] > 2 * lost[2]);
}
