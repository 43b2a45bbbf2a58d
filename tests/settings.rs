//! Settings as a player meets them: default keys, shared folders, Auto detail and a slow PC.

use fronts::engine::Game;
use fronts::games::racer::Racer;
use fronts::games::space::Space;
use fronts::games::tanks::Tanks;
use fronts::hal::{Duration, Key};
use headless::{Headless, Script};

const SETTINGS: &str = "FRONTS.CFG";

/// The speed test then finds about 3000 cycles.
const SLOW_CLOCK_READING: Duration = Duration::from_millis(5);

fn machine<G: Game>(options: &str, settings: &str) -> Headless {
    let mut machine = Headless::for_game::<G>(&format!("/NOSOUND {options}"));
    machine.files.insert(SETTINGS.into(), settings.into());
    machine
}

fn run<G: Game>(mut machine: Headless) -> Headless {
    assert_eq!(machine.run::<G>(), 0, "{}", machine.output);
    machine
}

/// Skips the intro, taps `keys`, and quits from the main menu.
fn visit<G: Game>(mut machine: Headless, keys: &[Key]) -> Headless {
    let script: &mut Script = machine.script.wait(0.5).tap(Key::SPACE).wait(0.5);
    for &key in keys {
        script.tap(key).wait(0.3);
    }
    script.wait(0.5).tap(Key::Q).wait(0.5).tap(Key::SPACE);
    run::<G>(machine)
}

fn saved(machine: &Headless) -> &str {
    str::from_utf8(&machine.files[SETTINGS]).unwrap()
}

#[test]
fn no_default_key_is_ctrl_or_alt_or_does_two_things() {
    for game in fronts::games::ALL.iter().map(|game| game.info) {
        // The keys for one person and those for two never work at the same time.
        let mut key_sets = [(); 2].map(|()| vec![Key::CTRL, Key::ALT]);
        for action in game.actions {
            let taken = &mut key_sets[usize::from(action.is_for_two)];
            for key in action.keys.into_iter().flatten() {
                assert!(!taken.contains(&key), "{}: {}", game.title, action.label);
                taken.push(key);
            }
        }
    }
}

/// The world after `key` has been held, if there is one.
fn world<G: Game>(settings: &str, key: Option<Key>) -> String {
    let mut machine = machine::<G>("/QUICK /SEED 1 /TICKS 300", settings);
    machine.frame_time = Duration::from_millis(100);
    if let Some(key) = key {
        machine.script.wait(6.0).hold(key, 1.0);
    }
    run::<G>(machine).summary("world").to_owned()
}

#[test]
fn old_default_keys_move_to_the_new_ones() {
    fn check<G: Game>(action: &str, first: &str, old: (&str, Key), new: Key) {
        let line = format!("{action} = {first}, {}", old.0);
        let (released, chosen) = (
            format!("version = 1\n{line}"),
            format!("version = 2\n{line}"),
        );
        let untouched = world::<G>(&released, None);
        let worked = world::<G>(&released, Some(new));
        assert_ne!(worked, untouched, "{action}");
        assert_eq!(world::<G>(&released, Some(old.1)), untouched, "{action}");
        assert_eq!(world::<G>(&chosen, Some(old.1)), worked, "{action}");
    }
    check::<Racer>("racer.key.accelerate", "Up", ("Ctrl", Key::CTRL), Key::A);
    check::<Racer>("racer.key.nitro", "Space", ("Alt", Key::ALT), Key::SHIFT);
    check::<Space>("space.key.laser", "Space", ("Alt", Key::ALT), Key::G);
}

#[test]
fn the_keys_page_swaps_a_key_that_is_in_use() {
    let keys = [
        Key::O,
        Key::K,
        Key::ENTER,
        Key::DOWN,
        Key::ESCAPE,
        Key::ESCAPE,
    ];
    let machine = visit::<Racer>(machine::<Racer>("", ""), &keys);
    for line in ["racer.key.accelerate = Down, A", "racer.key.brake = Up, Z"] {
        assert!(saved(&machine).contains(line), "{}", saved(&machine));
    }
}

#[test]
fn the_seats_on_the_command_line_are_not_saved() {
    let machine = visit::<Racer>(machine::<Racer>("/PLAYERS 2", ""), &[Key::O, Key::ESCAPE]);
    assert!(saved(&machine).contains("racer.cars = default"));
}

/// What Craterfall shows after some seconds on a PC whose frames take `frame_millis`.
fn screen(options: &str, settings: &str, frame_millis: u32) -> String {
    let options = format!("/QUICK /AUTO /SEED 1 /TICKS 150 {options}");
    let mut machine = machine::<Tanks>(&options, settings);
    machine.frame_time = Duration::from_millis(frame_millis);
    run::<Tanks>(machine).summary("screen").to_owned()
}

#[test]
fn auto_detail_follows_the_frame_rate_and_a_chosen_detail_does_not() {
    let [low, high] = ["/DETAIL LOW", "/DETAIL HIGH"].map(|option| screen(option, "", 100));
    assert_ne!(low, high);
    assert_eq!(screen("", "", 100), low);
    assert_eq!(screen("", "detail = High", 100), high);
    assert_eq!(screen("", "", 30), screen("/DETAIL HIGH", "", 30));
}

#[test]
fn a_slow_pc_is_told_once_and_never_in_a_batch_run() {
    let slow = |options, settings: &str| {
        let mut machine = machine::<Racer>(options, settings);
        machine.clock_reading_time = SLOW_CLOCK_READING;
        machine
    };
    let is_told = |machine: &Headless| saved(machine).contains("slow_pc_notice = Off");
    for options in ["/QUICK /TICKS 5", "/AUTO /TICKS 5"] {
        assert!(!is_told(&run::<Racer>(slow(options, ""))));
    }
    assert!(!is_told(&visit::<Racer>(slow("/TICKS 5", ""), &[])));
    assert!(!is_told(&visit::<Racer>(machine::<Racer>("", ""), &[])));

    // The first key dismisses the notice. Without a notice, the same keys turn the sound down.
    let keys = [Key::O, Key::DOWN, Key::LEFT, Key::ESCAPE];
    let first = visit::<Racer>(slow("", ""), &keys);
    assert!(is_told(&first) && saved(&first).contains("sound_volume = default"));
    assert!(saved(&first).contains("detail = default"));
    let second = visit::<Racer>(slow("", saved(&first)), &keys);
    assert!(saved(&second).contains("sound_volume = 6"));
}
