//! Whole programs on a simulated LAN, from the command line or the menus to the summary.

use fronts::engine::Forgetful;
use fronts::games::tanks::Tanks;
use fronts::hal::{Duration, Key};
use headless::{Act, Conditions, Headless, Lan, Script};

fn run_on(lan: &Lan, machines: &mut [Headless]) -> Vec<u8> {
    lan.run(machines, |_, machine| machine.run::<Tanks>())
}

fn clean_lan() -> Lan {
    Lan::new(1, Conditions::CLEAN)
}

#[track_caller]
fn assert_same_world(machines: &[Headless]) {
    for machine in machines {
        for field in ["ticks", "world"] {
            assert_eq!(machine.summary(field), machines[0].summary(field));
        }
    }
}

fn taps<'a>(script: &'a mut Script, keys: &[Key]) -> &'a mut Script {
    keys.iter().fold(script, |script, &key| script.tap(key))
}

/// Slow PCs, which also keeps the test quick, under the computer's control.
fn automatic<const N: usize>(roles: [&str; N], options: &str) -> [Headless; N] {
    roles.map(|role| {
        let mut machine = Headless::new(&format!("{role} /AUTO /DETAIL LOW /NOSOUND {options}"));
        machine.frame_time = Duration::from_millis(150);
        machine
    })
}

#[test]
fn shops_rounds_and_one_match_after_another_are_the_same_everywhere() {
    for options in ["/TICKS 12000", "/TICKS 12000 /QUICK"] {
        let roles = ["/HOST war /HUMANS 3 /SEED 4", "/JOIN war", "/join WAR"];
        let mut machines = automatic(roles, options);
        let lan = Lan::new(2, Conditions::DREADFUL);
        assert_eq!(run_on(&lan, &mut machines), [0; 3]);
        assert_same_world(&machines);
        for machine in &machines {
            assert_eq!(machine.output.lines().count(), 1, "{}", machine.output);
        }
    }
}

#[test]
fn so_are_wars_of_teams_turns_and_volleys_which_the_leader_alone_chose() {
    let mut worlds = Vec::new();
    for rules in ["/TEAMS 2", "/MODE TURNS", "/MODE VOLLEYS /TEAMS 2"] {
        let host = format!("/HOST war /HUMANS 2 /SEED 4 /ROUNDS 2 {rules}");
        let mut machines = automatic([&host, "/JOIN war"], "/TICKS 8000");
        let lan = Lan::new(2, Conditions::DREADFUL);
        assert_eq!(run_on(&lan, &mut machines), [0; 2]);
        assert_same_world(&machines);
        for machine in &machines {
            assert!(machine.summary("shots").parse::<u32>().unwrap() >= 3);
        }
        let world = machines[0].summary("world").to_owned();
        assert!(!worlds.contains(&world));
        worlds.push(world);
    }
}

#[test]
fn a_world_that_goes_astray_is_reported_everywhere_with_its_tick() {
    let mut machines = automatic(
        ["/HOST a /HUMANS 3", "/JOIN a", "/JOIN a"],
        "/QUICK /TICKS 900",
    );
    let exit_codes = clean_lan().run(&mut machines, |place, machine| match place {
        1 => machine.run::<Forgetful<Tanks, 300>>(),
        _ => machine.run::<Tanks>(),
    });
    assert_eq!(exit_codes, [1; 3]);
    for machine in &machines {
        assert_eq!(
            machine.output,
            "TANKS: the PCs' worlds differed at tick 320\r\n"
        );
    }
}

/// Two people meet through the menus, talk, shop and fight. The guest may buy one thing more.
fn meet(buys: bool) -> [Headless; 2] {
    let mut machines = ["/NAME Ann", "/NAME Bo"]
        .map(|name| Headless::new(&format!("{name} /SEED 3 /DETAIL LOW /TICKS 600")));
    let [host, guest] = machines.each_mut().map(|machine| &mut machine.script);
    for script in [&mut *host, &mut *guest] {
        script
            .wait(0.5)
            .tap(Key::SPACE)
            .wait(0.5)
            .tap(Key::J)
            .wait(0.3);
    }
    taps(host, &[Key::DOWN, Key::DOWN, Key::ENTER])
        .wait(0.5)
        .act(Act::Capture);
    // Too early: the guest is not ready.
    host.wait(5.7).tap(Key::ENTER).wait(2.9).act(Act::Capture);
    host.tap(Key::ENTER)
        .wait(2.0)
        .tap(Key::SPACE)
        .wait(9.0)
        .act(Act::Capture);

    guest
        .wait(4.0)
        .tap(Key::END)
        .act(Act::Capture)
        .tap(Key::ENTER)
        .wait(3.0);
    taps(
        guest,
        &[
            Key::H,
            Key::I,
            Key::ENTER,
            Key::ENTER,
            Key::DOWN,
            Key::RIGHT,
        ],
    );
    guest.wait(0.2).act(Act::Capture).wait(3.0);
    if buys {
        guest.tap(Key::ENTER);
    }
    guest.act(Act::Capture).tap(Key::SPACE).wait(7.0);
    taps(guest, &[Key::F2, Key::G, Key::O])
        .act(Act::Capture)
        .tap(Key::ENTER);
    assert_eq!(run_on(&clean_lan(), &mut machines), [0; 2]);
    machines
}

#[test]
fn people_meet_through_the_menus_and_a_purchase_reaches_both_worlds() {
    let (thrifty, buying) = (meet(false), meet(true));
    assert_same_world(&thrifty);
    assert_same_world(&buying);
    assert_ne!(thrifty[0].summary("world"), buying[0].summary("world"));
}

#[test]
fn the_others_play_on_without_a_station_that_falls_silent() {
    let mut machines = automatic(
        ["/HOST a /HUMANS 3", "/JOIN a", "/JOIN a"],
        "/QUICK /TICKS 900",
    );
    let lan = clean_lan();
    lan.cut(2, 10.0..1000.0);
    assert_eq!(run_on(&lan, &mut machines), [0; 3]);
    assert_same_world(&machines[..2]);
    assert!(machines[2].output.starts_with("The host has vanished\r\n"));
    assert_eq!(machines[2].summary("ticks"), "900");
}

#[test]
fn a_person_whose_host_vanishes_is_asked_and_may_play_on() {
    let mut machines = ["/HOST a /HUMANS 2 /AUTO", "/JOIN a"]
        .map(|role| Headless::new(&format!("{role} /QUICK /DETAIL LOW /TICKS 600")));
    // The fire key does not answer the question, and the world waits for what does.
    let script = machines[1].script.wait(20.0).tap(Key::SPACE).wait(40.0);
    script.act(Act::Capture).tap(Key::ENTER);
    let lan = clean_lan();
    lan.cut(0, 10.0..1000.0);
    assert_eq!(run_on(&lan, &mut machines), [0; 2]);
    assert_eq!(machines[1].captures.len(), 1);
    assert_eq!(machines[1].summary("ticks"), "600");
}

#[test]
fn a_key_press_reaches_the_world_within_three_ticks() {
    let mut machines = ["/HOST a /HUMANS 2", "/JOIN a"]
        .map(|role| Headless::new(&format!("{role} /QUICK /DETAIL LOW /TICKS 800")));
    machines[1].script.wait(10.0);
    for _ in 0..30 {
        machines[1].script.tap(Key::LEFT).wait(0.213);
    }
    assert_eq!(run_on(&clean_lan(), &mut machines), [0; 2]);
    let worst: u32 = machines[1].summary("worst_delay_ms").parse().unwrap();
    assert!(worst <= 82, "{}", machines[1].output);
}

#[test]
fn a_batch_file_learns_why_it_could_not_join() {
    let mut machines = [Headless::new("/JOIN nowhere /AUTO")];
    assert_eq!(run_on(&clean_lan(), &mut machines), [1]);
    assert_eq!(
        machines[0].output,
        "TANKS: No match of that name answers\r\n"
    );

    let mut unplugged = Headless::new("/HOST a");
    assert_eq!(unplugged.run::<Tanks>(), 1);
    assert!(unplugged.output.contains("NBIPX"), "{}", unplugged.output);
}

#[test]
fn random_keys_and_clicks_in_the_lobby_never_panic_and_there_is_a_way_out() {
    for seed in 0..headless::batch(10) {
        let mut random = fronts::math::Random::new(seed);
        let mut machines = ["/HOST a /PLAYERS 10", "/JOIN a", "/JOIN a"]
            .map(|role| Headless::new(&format!("{role} /DETAIL LOW")));
        for machine in &mut machines {
            machine.script.wait(4.0).flail(&mut random, 40.0).leave();
        }
        let exit_codes = run_on(&Lan::new(seed, Conditions::CLEAN), &mut machines);
        assert_eq!(exit_codes[0], 0, "{}", machines[0].output);
    }
}

#[test]
fn a_name_from_the_command_line_is_shown_and_is_saved_only_once_it_is_changed() {
    for screen in [&[Key::N, Key::DOWN][..], &[Key::J]] {
        let visit = |options: &str, saved_name: &str, typed: &[Key]| {
            let mut machines = [Headless::new(options)];
            let settings = format!("name = {saved_name}\n");
            machines[0]
                .files
                .insert("FRONTS.CFG".into(), settings.into());
            let script = machines[0].script.wait(0.5).tap(Key::SPACE);
            // The caret blinks, so the picture is taken while the focus is elsewhere.
            taps(taps(script, screen), typed).tap(Key::END);
            script.wait(1.0).act(Act::Capture).leave();
            assert_eq!(run_on(&clean_lan(), &mut machines), [0]);
            let [mut machine] = machines;
            let saved = String::from_utf8_lossy(&machine.files["FRONTS.CFG"]).into_owned();
            (machine.captures.remove(0), saved)
        };
        let (picture, saved) = visit("/NAME Ann", "Bo", &[]);
        assert!(picture == visit("", "Ann", &[]).0);
        assert!(saved.contains("name = Bo"), "{saved}");
        let (_, saved) = visit("/NAME Ann", "Bo", &[Key::E]);
        assert!(saved.contains("name = Anne"), "{saved}");
    }
}

#[test]
fn a_server_waits_for_the_leader_to_finish_the_set_up() {
    let player = "/JOIN a /QUICK /DETAIL LOW /TICKS 50";
    let mut machines = ["/HOST a /HUMANS 2 /MATCHES 1", player, player].map(Headless::new);
    machines[0].script.wait(20.0).act(Act::Capture);
    let leader = machines[1].script.wait(8.0);
    // Set-up is the lobby's fourth row, and the number of tanks comes after its Done button.
    taps(leader, &[Key::DOWN, Key::DOWN, Key::DOWN, Key::ENTER]).wait(13.0);
    taps(leader, &[Key::DOWN, Key::RIGHT, Key::ESCAPE]);
    let exit_codes = clean_lan().run(&mut machines, |place, machine| match place {
        0 => machine.run_server(),
        _ => {
            machine.idle(if place == 2 { 10.0 } else { 0.0 });
            machine.run::<Tanks>()
        }
    });
    assert_eq!(exit_codes, [0; 3]);
    let waiting = &machines[0].text_captures[0];
    assert!(
        waiting.contains("Player 2") && waiting.contains("Setting up"),
        "{waiting}"
    );
    assert!(
        machines[0].text().contains("2 in 5 seats"),
        "{}",
        machines[0].text()
    );
    assert_same_world(&machines[1..]);
}
