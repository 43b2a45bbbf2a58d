//! Restarting one race of a cup, and a rematch on one PC and on a network.

use fronts::games::racer::Racer;
use fronts::games::racer::ai;
use fronts::games::racer::sim::{Round, World};
use fronts::hal::{Duration, Key};
use headless::{Conditions, Headless, Lan};

use crate::rig::{
    edited, machine, oblong, race_on, run_race, skip_intro, small_circuit, taps, to_file,
};

#[test]
fn a_restarted_race_has_the_same_grid_and_keeps_the_points_of_earlier_races() {
    let mut world = race_on(&oblong(), 4, 1);
    world.round = Round::first_of(3);
    run_race(&mut world, |_| {});
    world.go_to_next_round();
    world.start(&{ *world.setup() });
    let grid_and_points = |world: &World| -> Vec<_> {
        let of = |unit| (world.round.race, world.car(unit).place, world.points(unit));
        world.ids().map(of).collect()
    };
    let before = grid_and_points(&world);
    (0..700).for_each(|_| ai::step(&mut world, &[None; _]));
    world.form_grid();
    assert_eq!(grid_and_points(&world), before);
    assert_eq!(world.ids().map(|unit| world.points(unit)).sum::<u16>(), 20);
}

/// By then a person who stays on the grid has been flagged off the first track.
const RACE_SECONDS: f64 = 130.0;

fn slow_machine(options: &str) -> Headless {
    let mut machine = machine(&format!("/NOSOUND /CARS 3 /EVENT \"Track 1\" {options}"));
    machine.frame_time = Duration::from_millis(100);
    machine
}

/// Sits out one race, presses `keys` at the verdict, and plays on until `ticks` have run or there
/// is no match. Returns the ticks that ran, and the world.
fn after_a_race(options: &str, keys: &[Key], ticks: u32) -> (u32, String) {
    let mut machine = slow_machine(&format!("{options} /TICKS {ticks}"));
    let script = taps(skip_intro(&mut machine.script), &[Key::R, Key::S]);
    script.wait(RACE_SECONDS).tap(Key::ENTER).wait(1.0);
    taps(script, keys).wait(15.0).leave();
    assert_eq!(machine.run::<Racer>(), 0, "{}", machine.output);
    (
        machine.summary("ticks").parse().unwrap(),
        machine.summary("world").into(),
    )
}

#[test]
fn a_rematch_has_the_same_set_up_and_the_next_seed() {
    let (one_race, _) = after_a_race("/SEED 1", &[Key::ENTER], 99_999);
    let (_, fresh_world) = after_a_race("/SEED 2", &[], 300);
    for keys in [&[Key::R][..], &[Key::RIGHT, Key::ENTER]] {
        let rematch = after_a_race("/SEED 1", keys, one_race + 300);
        assert_eq!(rematch, (one_race + 300, fresh_world.clone()));
    }
}

#[test]
fn a_network_rematch_starts_by_itself_only_if_everybody_asks_for_it() {
    const SHORT_RACE_SECONDS: f64 = 90.0;

    let ticks_with = |keys: [Key; 2]| {
        let mut machines = ["/HOST gp /SEED 1", "/JOIN gp"].map(|role| {
            let mut machine = slow_machine(&format!("{role} /TICKS 99999"));
            // The headless relay runs only between frames, so long ones would slow the race.
            machine.frame_time = Duration::from_millis(18);
            machine
        });
        machines[0]
            .files
            .insert(edited(0), to_file(&small_circuit()));
        // The guest says that they are ready, and then the host starts.
        for ((machine, key), delay) in machines.iter_mut().zip(keys).zip([1.0, 0.0]) {
            let script = machine.script.wait(12.0 + delay).tap(Key::ENTER);
            script.wait(SHORT_RACE_SECONDS - delay).tap(Key::ENTER);
            script.wait(2.0).tap(key).wait(8.0).tap(Key::BREAK).leave();
        }
        let lan = Lan::new(1, Conditions::CLEAN);
        let exit_codes = lan.run(&mut machines, |_, machine| machine.run::<Racer>());
        assert_eq!(exit_codes, [0; 2], "{}", machines[0].output);
        machines[0].summary("ticks").parse::<u32>().unwrap()
    };
    let one_race = ticks_with([Key::R, Key::ENTER]);
    let with_rematch = ticks_with([Key::R; 2]);
    assert!(
        with_rematch > one_race + 150,
        "{with_rematch} against {one_race}"
    );
}
