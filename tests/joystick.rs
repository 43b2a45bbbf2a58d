//! The whole suite, worked with a joystick and nothing else.

use fronts::engine::Game;
use fronts::games::naval::Naval;
use fronts::games::racer::Racer;
use fronts::games::space::Space;
use fronts::games::subs::Subs;
use fronts::games::tanks::Tanks;
use fronts::hal::{Duration, NetworkSupport, Processor, Survey};
use fronts::launcher::run_menu;
use headless::{Act, Headless, Script};

const ACROSS: usize = 0;
const DOWN: usize = 1;
/// Continue and Campaign, at the top of the main menu.
const CAMPAIGN_ROWS: i32 = 2;

/// The smallest match of each game.
const SHORT_MATCHES: &str = "version = 2\ntanks.tanks = 2\ntanks.rounds = 1\nsubs.boats = 2\n\
    subs.minutes = 1\nracer.event = Track 1\nspace.ships = 2\nspace.minutes = 1\nnaval.ships = 2\n\
    naval.battles = 1\n";

/// A slow PC, which draws few frames.
fn with_stick<G: Game>(options: &str, settings: &str) -> Headless {
    let mut machine = Headless::for_game::<G>(&format!("/NOSOUND /SEED 3 {options}"));
    machine.files.insert("FRONTS.CFG".into(), settings.into());
    machine.frame_time = Duration::from_millis(70);
    machine.clock_reading_time = Duration(100);
    machine.script.plug_in_stick().wait(1.0);
    machine
}

fn step_down(script: &mut Script, rows: i32) -> &mut Script {
    for _ in 0..rows.abs() {
        script.push_stick(DOWN, rows.signum().into(), 0.2);
    }
    script
}

/// From the intro to the end of the program. The pause menu is never steered, so the only way out
/// is through the match, its results and the main menu.
fn play_to_the_results<G: Game>() {
    let mut machine = with_stick::<G>("/TICKS 100000", SHORT_MATCHES);
    let script = &mut machine.script;
    script.tap_button(1).wait(1.0);
    if G::MISSIONS.is_some() {
        step_down(script, CAMPAIGN_ROWS);
    }
    for _title_and_set_up in 0..2 {
        script.tap_button(1).wait(1.0);
    }
    for turn in [0.6, -1.0].repeat(50) {
        script.wait(1.0).act(Act::StickButton(1, true));
        script.push_stick(ACROSS, turn, 1.0).wait(3.0);
        script.act(Act::StickButton(1, false)).wait(2.0);
        // Button 3 leaves a briefing, a shop or the results. The other two then quit from the main
        // menu, and anywhere else they fire, or pause and resume.
        script.tap_button(3).wait(1.0).tap_button(2).tap_button(1);
    }
    assert_eq!(machine.run::<G>(), 0, "{}", machine.output);
    let ticks: u32 = machine.summary("ticks").parse().unwrap();
    assert!((500..30_000).contains(&ticks), "{ticks} ticks");
    let career = String::from_utf8_lossy(&machine.files["CAREER1.DAT"]);
    assert!(career.contains("\ntotal.matches="), "{career}");
}

/// The world after a few seconds in which `work` has used the stick.
fn world_after<G: Game>(settings: &str, work: impl Fn(&mut Script) -> &mut Script) -> String {
    let mut machine = with_stick::<G>("/QUICK /PLAYERS 2 /TICKS 300", settings);
    work(machine.script.wait(4.0));
    assert_eq!(machine.run::<G>(), 0, "{}", machine.output);
    machine.summary("world").to_owned()
}

fn steering_is_analogue<G: Game>() {
    let worlds = [0.0, 0.1, 0.6, 1.0].map(|push| {
        world_after::<G>("", |script| {
            let script = script.act(Act::StickButton(1, true));
            script.push_stick(ACROSS, push, 20.0)
        })
    });
    let [rest, in_dead_zone, part, full] = &worlds;
    assert_eq!(rest, in_dead_zone);
    assert!(part != rest && part != full && full != rest, "{worlds:?}");
}

macro_rules! test_games {
    ($($module:ident: $game:ident, $about:literal;)*) => {$(
        mod $module {
            #[test]
            fn plays_from_its_menu_to_its_results() {
                super::play_to_the_results::<super::$game>();
            }

            #[test]
            fn steering_is_analogue() {
                super::steering_is_analogue::<super::$game>();
            }
        }
    )*};
}
fronts::with_every_game!(test_games);

#[test]
fn the_launcher_starts_each_game_and_quits() {
    let survey = Survey {
        processor: Processor::I386,
        free_kb: 600,
        network: NetworkSupport::None,
        has_mpu_setting: false,
    };
    let mut files = Headless::new("").files;
    files.extend(Headless::for_game::<Subs>("").files);
    files.extend(Headless::for_game::<Racer>("").files);
    files.extend(Headless::for_game::<Space>("").files);
    files.extend(Headless::for_game::<Naval>("").files);
    let exit_code = |steps| {
        let mut machine = Headless::with_files("/G0 /NOSOUND", files.clone());
        step_down(machine.script.plug_in_stick(), steps).tap_button(1);
        run_menu(&mut machine, &survey)
    };
    let first = exit_code(0);
    assert!(first > 1);
    assert_eq!(
        [1, 2, 3, 4].map(exit_code),
        [1, 2, 3, 4].map(|it| first + it)
    );
    assert_eq!(exit_code(-1), 0);
}

#[test]
fn buttons_4_and_3_pause_and_the_pause_menu_leads_to_dos() {
    let mut machine = with_stick::<Racer>("/QUICK /TICKS 2000", "");
    let script = machine.script.wait(2.0).act(Act::StickButton(4, true));
    script
        .wait(0.2)
        .tap_button(3)
        .act(Act::StickButton(4, false));
    step_down(script.wait(0.5), -1).tap_button(1);
    step_down(script.wait(0.5), 1).tap_button(1);
    assert_eq!(machine.run::<Racer>(), 0);
    assert!(machine.summary("ticks").parse::<u32>().unwrap() < 200);
}

#[test]
fn inversion_and_rebinding_in_the_file_take_effect() {
    let turning = |settings, push| {
        world_after::<Subs>(settings, |script| script.push_stick(ACROSS, push, 20.0))
    };
    let left = turning("", -1.0);
    assert_eq!(turning("joystick_invert_1 = On", 1.0), left);
    assert_eq!(turning("subs.stick.turn_left = Right", 1.0), left);
    assert_ne!(turning("joystick = Off", -1.0), left);
}

#[test]
fn the_stick_calibrates_itself_rebinds_a_button_and_spells_a_name() {
    let mut machine = with_stick::<Tanks>("", "version = 2\nname = Al\n");
    let script = machine.script.tap_button(1).wait(1.0);
    step_down(script, CAMPAIGN_ROWS).tap_button(1).wait(1.0);
    // The name is the second row of the set-up.
    step_down(script, 1).push_stick(ACROSS, 1.0, 0.2);
    script.tap_button(3).tap_button(3).tap_button(4);
    script.tap_button(2).wait(1.0);

    // Options is the last row but two, and Joystick the last but one.
    step_down(script, -3 - CAMPAIGN_ROWS)
        .tap_button(1)
        .wait(1.0);
    step_down(script, -2).tap_button(1).wait(0.5);
    step_down(script, 1).tap_button(1).tap_button(1);
    script
        .push_stick(ACROSS, -0.5, 0.3)
        .push_stick(ACROSS, 1.0, 0.3);
    script.tap_button(1).wait(1.0);
    step_down(script, 1).tap_button(1).wait(0.5).tap_button(1);
    script.push_stick(2, -1.0, 0.2);
    for _ in 0..4 {
        script.tap_button(2).wait(0.5);
    }
    script.tap_button(1);
    assert_eq!(machine.run::<Tanks>(), 0);

    let file = String::from_utf8_lossy(&machine.files["FRONTS.CFG"]);
    for line in [
        "name = Alb",
        "joystick_axis_1 = 422, 816, 1603",
        "tanks.stick.turn_left = Axis3-",
    ] {
        assert!(file.lines().any(|it| it == line), "no {line} in {file}");
    }
    assert!(!file.contains("joystick_axis_2"));
}

#[test]
fn the_mouse_pointer_shows_only_while_the_mouse_is_in_use() {
    let mut machine = with_stick::<Tanks>("", "");
    let script = machine.script.tap_button(1).wait(3.0).act(Act::Capture);
    script.point_at(5, 5).wait(1.0).act(Act::Capture);
    script.wait(1.5).act(Act::Capture);
    script.tap_button(2).tap_button(1);
    assert_eq!(machine.run::<Tanks>(), 0);
    let [before, moved, still] = &machine.captures[..] else {
        panic!("a capture is missing");
    };
    assert!(before != moved && before == still);
}
