//! Whole programs on a simulated LAN, with people coming and going.

use fronts::games::subs::Subs;
use fronts::hal::{Duration, Key};
use headless::{Conditions, Headless, Lan};

/// The guests are slow PCs, which keeps the test quick. The host has to keep the relay's time.
fn machines<const N: usize>(roles: [&str; N], options: &str) -> [Headless; N] {
    roles.map(|role| {
        let mut machine =
            Headless::for_game::<Subs>(&format!("{role} /DETAIL LOW /NOSOUND {options}"));
        let millis = if role.starts_with("/HOST") { 25 } else { 150 };
        machine.frame_time = Duration::from_millis(millis);
        machine
    })
}

/// Each machine is switched on after its own number of seconds.
fn run<const N: usize>(conditions: Conditions, machines: &mut [Headless; N], delays: [f64; N]) {
    let exit_codes = Lan::new(3, conditions).run(machines, |place, machine| {
        machine.idle(delays[place]);
        machine.run::<Subs>()
    });
    for (exit_code, machine) in exit_codes.into_iter().zip(machines) {
        assert_eq!(exit_code, 0, "{}", machine.output);
    }
}

#[track_caller]
fn assert_same_world(machines: &[&Headless]) {
    for machine in machines {
        assert_eq!(machine.output.lines().count(), 1, "{}", machine.output);
        for field in ["ticks", "world"] {
            assert_eq!(machine.summary(field), machines[0].summary(field));
        }
    }
}

fn count(machine: &Headless, field: &str) -> u32 {
    machine.summary(field).parse().unwrap()
}

#[test]
fn late_joiners_play_and_end_with_the_same_world() {
    for conditions in [Conditions::CLEAN, Conditions::DREADFUL] {
        let roles = [
            "/HOST sea /HUMANS 2 /SEED 4",
            "/JOIN sea",
            "/JOIN sea",
            "/JOIN sea",
        ];
        let mut all = machines(roles, "/QUICK /AUTO /TICKS 2600");
        run(conditions, &mut all, [0.0, 0.0, 25.0, 25.1]);
        assert_same_world(&all.each_ref());
        let frames = all.each_ref().map(|machine| count(machine, "frames"));
        assert!(frames[2] < frames[1] * 4 / 5, "{frames:?}");
        assert!(all.iter().all(|machine| count(machine, "shots") > 0));
    }
}

#[test]
fn a_seat_that_one_person_leaves_is_taken_by_the_next() {
    let roles = [
        "/HOST sea /HUMANS 2 /PLAYERS 2 /AUTO",
        "/JOIN sea",
        "/JOIN sea",
    ];
    let mut all = machines(roles, "/QUICK /TICKS 1500");
    all[1].script.wait(12.0).tap(Key::SPACE).wait(3.0).leave();
    all[2].script.wait(32.0).hold(Key::LEFT, 1.0);
    run(Conditions::CLEAN, &mut all, [0.0, 0.0, 22.0]);
    assert_same_world(&[&all[0], &all[2]]);
    // The newcomer's counts start from zero, and that must not fire a torpedo.
    assert_eq!([1, 2].map(|place| count(&all[place], "shots")), [1, 0]);
}

#[test]
fn one_hunt_follows_another_and_the_second_can_be_joined() {
    let roles = [
        "/HOST sea /HUMANS 2 /PLAYERS 6 /SEED 1",
        "/JOIN sea",
        "/JOIN sea",
    ];
    // Longer than the time limit, so that the first hunt has ended.
    let mut all = machines(roles, "/AUTO /TICKS 15500");
    run(Conditions::CLEAN, &mut all, [0.0, 0.0, 380.0]);
    // The latecomer counts the first hunt's ticks too, and so stops with the others.
    assert_same_world(&all.each_ref());
    assert_eq!(count(&all[2], "ticks"), 15_500);
    assert!(count(&all[2], "frames") > 100, "{}", all[2].output);
}

#[test]
fn a_mission_with_a_dock_is_played_together_and_can_be_joined_late() {
    let roles = [
        "/HOST sea /HUMANS 2 /MISSION BASE",
        "/JOIN sea",
        "/JOIN sea",
    ];
    let mut all = machines(roles, "/AUTO /TICKS 1500");
    // Only the host has the file.
    all[1].files.retain(|name, _| !name.ends_with(".MIS"));
    run(Conditions::CLEAN, &mut all, [0.0, 0.0, 22.0]);
    assert_same_world(&all.each_ref());
    assert_eq!(count(&all[2], "ticks"), 1500);
}
