//! The whole program: cups, tunes and the network.

use fronts::games::racer::Racer;
use fronts::games::racer::art::panel;
use fronts::games::racer::sim::{Ground, Spot};
use fronts::gfx::colours;
use fronts::hal::{Duration, Key};
use fronts::math::Random;
use headless::{Act, Conditions, Headless, Lan};

use crate::rig::{RECORDS, edited, lawn, machine, oblong, own, skip_intro, taps, to_file};

fn world_after(mut machine: Headless) -> String {
    assert_eq!(machine.run::<Racer>(), 0, "{}", machine.output);
    machine.summary("world").to_owned()
}

#[test]
fn a_championship_runs_to_its_end_and_into_the_next() {
    let mut machine = machine("/AUTO /NOSOUND /SEED 1 /TICKS 50000");
    machine.frame_time = Duration::from_millis(200);
    assert_eq!(machine.run::<Racer>(), 0);
    assert_eq!(machine.summary("ticks"), "50000");
    assert!(!machine.files.contains_key(RECORDS));
}

#[test]
fn an_edited_track_is_raced_but_not_in_a_benchmark() {
    for (options, is_used) in [
        ("/AUTO /SEED 1 /TICKS 50", true),
        ("/BENCH /TICKS 50", false),
    ] {
        let mut with_edit = machine(options);
        with_edit.files.insert(edited(0), to_file(&oblong()));
        assert_eq!(
            world_after(with_edit) != world_after(machine(options)),
            is_used
        );
    }
}

/// An empty track, an open one and a damaged one.
fn unraceable_files() -> [Vec<u8>; 3] {
    let (mut open, mut damaged) = (oblong(), to_file(&oblong()));
    open.paint(Spot::new(30, 40), 7, Ground::Grass);
    damaged[100] ^= 1;
    [to_file(&lawn()), to_file(&open), damaged]
}

#[test]
fn the_original_stands_in_for_a_track_that_cannot_be_raced_and_the_cause_is_shown() {
    let race_with = |file: Option<Vec<u8>>| {
        let mut machine = machine("/AUTO /SEED 1 /TICKS 200");
        machine.files.extend(file.map(|file| (edited(0), file)));
        machine
            .script
            .wait(2.0)
            .act(Act::Capture)
            .wait(20.0)
            .leave();
        assert_eq!(machine.run::<Racer>(), 0);
        machine
    };
    let mut seen = vec![race_with(None)];
    for file in unraceable_files() {
        let machine = race_with(Some(file));
        assert_eq!(machine.summary("world"), seen[0].summary("world"));
        let notice = |machine: &Headless| machine.captures[0][320 * 2..320 * 10].to_vec();
        assert!(seen.iter().all(|other| notice(other) != notice(&machine)));
        seen.push(machine);
    }
}

#[test]
fn a_track_is_chosen_by_its_name_or_its_file() {
    let world_on = |track: &str| {
        let mut machine = machine(&format!("/QUICK /AUTO /SEED 1 /TICKS 50 /TRACK {track}"));
        machine.files.insert(own(7), to_file(&oblong()));
        world_after(machine)
    };
    assert_eq!(world_on("Flyover"), world_on("track12"));
    assert_ne!(world_on("Flyover"), world_on("OWN007"));
    let mut lost = machine("/QUICK /TRACK Nowhere");
    assert_ne!(lost.run::<Racer>(), 0);
    assert!(lost.output.contains("/TRACK needs"), "{}", lost.output);
}

#[test]
fn a_name_that_two_tracks_share_is_refused() {
    let mut machine = machine("/QUICK /TRACK Twin");
    let mut track = oblong();
    track.name = *b"Twin\0\0\0\0\0\0\0\0\0\0";
    machine
        .files
        .extend([1, 2].map(|it| (own(it), to_file(&track))));
    assert_ne!(machine.run::<Racer>(), 0);
    assert!(
        machine.output.contains("more than one track"),
        "{}",
        machine.output
    );
}

#[test]
fn an_event_may_be_spelt_the_american_way() {
    let world_with = |grades: &str| {
        let mut machine = machine("/MISSION MINE /AUTO /SEED 1 /TICKS 300");
        let file = format!(
            "title = Mine\ngarage = no\n[unit]\nside = player\n{grades}\n\
             [objective]\nfinish = player\ntext = Finish\n"
        );
        machine
            .files
            .insert(r"RACER\MISSIONS\MINE.MIS".into(), file.into());
        world_after(machine)
    };
    let american = world_with("Tires = 2\narmor = 1");
    assert_eq!(american, world_with("tyres = 2\narmour = 1"));
    assert_ne!(american, world_with(""));
}

#[test]
fn a_server_runs_the_championship_of_a_leader_with_an_unfinished_track() {
    let player = "/JOIN gp /AUTO /NOSOUND /SEED 1 /TICKS 200";
    let mut machines = ["/HOST gp /HUMANS 2 /MATCHES 1", player, player].map(machine);
    for machine in &mut machines {
        machine.files.insert(edited(0), to_file(&lawn()));
    }
    let exit_codes =
        Lan::new(1, Conditions::CLEAN).run(&mut machines, |place, machine| match place {
            0 => machine.run_server(),
            _ => machine.run::<Racer>(),
        });
    assert_eq!(exit_codes, [0; 3], "{}", machines[1].output);
    assert_eq!(machines[1].summary("ticks"), "200");
    assert_eq!(machines[1].summary("world"), machines[2].summary("world"));
}

#[test]
fn a_damaged_original_is_named_with_its_cause() {
    let mut machine = machine(r#"/QUICK /EVENT "Track 7""#);
    machine.files.get_mut(r"RACER\TRACK07.TRK").unwrap()[100] ^= 1;
    assert_eq!(machine.run::<Racer>(), 1);
    assert!(
        machine.output.contains("TRACK07.TRK: it is damaged"),
        "{}",
        machine.output
    );
}

#[test]
fn a_digit_changes_the_tune_and_a_missing_tune_stops_nothing() {
    let notes_after = |key| {
        let mut machine = machine("/QUICK /SEED 1 /TICKS 200");
        machine.script.wait(1.0).tap(key);
        assert_eq!(machine.run::<Racer>(), 0, "{}", machine.output);
        assert_eq!(machine.summary("ticks"), "200");
        let writes = machine
            .music
            .log
            .fm
            .iter()
            .map(|&(_, register, value)| (register, value));
        writes.collect::<Vec<_>>()
    };
    assert_ne!(notes_after(Key::DIGIT_2), notes_after(Key::DIGIT_1));
    // Craterfall's files are not on this disk.
    assert!(notes_after(Key::DIGIT_3).len() > notes_after(Key::DIGIT_1).len() / 2);
}

#[test]
fn random_keys_and_clicks_never_break_it() {
    for seed in 0..headless::batch(40) {
        let mut machine = machine("/NOSOUND");
        machine.frame_time = Duration::from_millis(60);
        let script = skip_intro(&mut machine.script);
        taps(
            script,
            &[
                [Key::E, Key::P, Key::E, Key::R][seed as usize % 4],
                Key::ENTER,
            ],
        );
        script.flail(&mut Random::new(seed), 90.0);
        // Out of the editor, whatever it is asking, and then out of the program.
        for _ in 0..6 {
            taps(
                script,
                &[
                    Key::ESCAPE,
                    Key::ESCAPE,
                    Key::M,
                    Key::END,
                    Key::ENTER,
                    Key::T,
                    Key::ESCAPE,
                    Key::Q,
                ],
            );
            script.tap(Key::T);
        }
        script.leave();
        assert_eq!(machine.run::<Racer>(), 0, "seed {seed}: {}", machine.output);
    }
}

#[test]
fn three_pcs_race_on_tracks_that_only_the_host_has() {
    let mut worlds = Vec::new();
    for (host_has_it, ticks) in [(true, 7000), (true, 100), (false, 100)] {
        let mut machines = ["/HOST gp /HUMANS 3 /SEED 4", "/JOIN gp", "/JOIN gp"].map(|role| {
            let mut machine = machine(&format!("{role} /AUTO /NOSOUND /TICKS {ticks}"));
            machine.frame_time = Duration::from_millis(150);
            machine
        });
        if host_has_it {
            machines[0].files.insert(edited(0), to_file(&oblong()));
        }
        // A guest's own files do not matter.
        machines[1].files.insert(edited(3), b"rubbish".to_vec());
        let lan = Lan::new(2, Conditions::DREADFUL);
        assert_eq!(
            lan.run(&mut machines, |_, machine| machine.run::<Racer>()),
            [0; 3]
        );
        for machine in &machines {
            assert_eq!(machine.output.lines().count(), 1, "{}", machine.output);
            assert_eq!(machine.summary("world"), machines[0].summary("world"));
            assert_eq!(machine.summary("shots") != "0", ticks > 1000);
        }
        worlds.push(machines[0].summary("world").to_owned());
    }
    assert_ne!(worlds[1], worlds[2]);
}

#[test]
fn the_fixed_scene_shows_four_cars() {
    let mut machine = machine("/SCENE /TICKS 60");
    assert_eq!(machine.run::<Racer>(), 0, "{}", machine.output);
    let view = &machine.pixels[..(panel::VIEW.width * panel::VIEW.height) as usize];
    for car in 0..4 {
        let paint = colours::player(car);
        let shades = paint.first..paint.first + paint.shades;
        let painted = view.iter().filter(|&pixel| shades.contains(pixel)).count();
        assert!(painted > 20, "car {car} has {painted} pixels");
    }
}
