//! From the command line to the exit, alone and on a simulated LAN.

use fronts::games::space::Space;
use fronts::hal::{Duration, Key};
use fronts::math::Random;
use headless::{Act, Conditions, Headless, Lan, batch};

/// A slow one, which draws less and so tests sooner.
fn machine(options: &str) -> Headless {
    let mut machine = Headless::for_game::<Space>(options);
    machine.frame_time = Duration::from_millis(100);
    machine
}

fn run(mut machine: Headless) -> Headless {
    assert_eq!(machine.run::<Space>(), 0, "{}", machine.output);
    machine
}

fn run_linked(conditions: Conditions, machines: &mut [Headless]) {
    let exit_codes = Lan::new(1, conditions).run(machines, |_, machine| machine.run::<Space>());
    for (machine, exit_code) in machines.iter().zip(exit_codes) {
        assert_eq!(
            (exit_code, machine.output.lines().count()),
            (0, 1),
            "{}",
            machine.output
        );
    }
}

#[test]
fn every_control_reaches_the_world() {
    let world_after = |act: Option<Act>| {
        let mut machine = machine("/QUICK /SEED 1 /TICKS 80");
        machine.script.wait(1.0);
        if let Some(act) = act {
            machine.script.act(act);
        }
        run(machine).summary("world").to_owned()
    };
    let keys = "Up Down Left Right Q E W S A D R F Space X C V Tab 2 3 4 = -".split(' ');
    let keys = keys.map(|name| Some(Act::Down(fronts::key_named(name.as_bytes()).unwrap())));
    let mut worlds: Vec<_> = keys
        .chain([None, Some(Act::Move(20, 10))])
        .map(world_after)
        .collect();
    let count = worlds.len();
    worlds.sort();
    worlds.dedup();
    assert_eq!(worlds.len(), count);
}

#[test]
fn the_ship_chosen_in_the_hangar_is_saved_and_flown() {
    let mut first = machine("");
    let script = first
        .script
        .wait(0.5)
        .tap(Key::SPACE)
        .wait(1.0)
        .tap(Key::Y)
        .wait(1.0);
    for key in [
        Key::RIGHT,
        Key::DOWN,
        Key::LEFT,
        Key::DOWN,
        Key::RIGHT,
        Key::ESCAPE,
    ] {
        script.tap(key).wait(0.2);
    }
    script.leave();
    let saved = run(first).files["FRONTS.CFG"].clone();
    let text = String::from_utf8_lossy(&saved);
    assert!(
        ["= Anvil", "= Pink", "= Hunter"]
            .iter()
            .all(|word| text.contains(word)),
        "{text}"
    );

    let world = |settings: Option<Vec<u8>>| {
        let mut machine = machine("/SEED 1 /TICKS 20");
        machine
            .files
            .extend(settings.map(|bytes| ("FRONTS.CFG".to_owned(), bytes)));
        for key in [Key::SPACE, Key::ENTER, Key::ENTER] {
            machine.script.wait(1.0).tap(key);
        }
        run(machine).summary("world").to_owned()
    };
    assert_ne!(world(Some(saved)), world(None));
}

#[test]
fn random_keys_and_clicks_never_panic_and_there_is_a_way_out() {
    for seed in 0..batch(40) {
        let mut machine = machine(["", "/QUICK /PLAYERS 8"][seed as usize % 2]);
        machine.script.flail(&mut Random::new(seed), 150.0).leave();
        run(machine);
    }
}

#[test]
fn one_match_after_another_is_the_same_on_three_pcs_of_a_dreadful_network() {
    let mut machines = ["/HOST a /HUMANS 3 /PLAYERS 8 /SEED 2", "/JOIN a", "/JOIN a"]
        .map(|role| machine(&format!("{role} /AUTO /DETAIL LOW /NOSOUND /TICKS 9000")));
    run_linked(Conditions::DREADFUL, &mut machines);
    for machine in &machines {
        assert_eq!(machine.summary("world"), machines[0].summary("world"));
        assert_ne!(machine.summary("shots"), "0");
    }
}

#[test]
fn people_join_and_leave_a_battle_in_progress() {
    let roles = [
        "/HOST a /HUMANS 2 /AUTO /SEED 2",
        "/JOIN a",
        "/JOIN a /AUTO",
    ];
    let mut machines = roles.map(|role| machine(&format!("{role} /QUICK /DETAIL LOW /TICKS 1800")));
    machines[1]
        .script
        .wait(25.0)
        .tap(Key::ESCAPE)
        .wait(0.5)
        .tap(Key::Q)
        .tap(Key::Y);
    machines[2].idle(15.0);
    run_linked(Conditions::CLEAN, &mut machines);
    let [host, leaver, latecomer] = &machines;
    assert_eq!(latecomer.summary("world"), host.summary("world"));
    assert_ne!(latecomer.summary("shots"), "0");
    assert!(leaver.summary("ticks").parse::<u32>().unwrap() < 1000);
}
