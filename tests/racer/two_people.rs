//! Two people at one PC, on a split screen.

use fronts::engine::Game;
use fronts::games::racer::Racer;
use fronts::games::racer::art::split_panel;
use fronts::hal::{Area, Duration, Key, Rgb};
use headless::{Act, Headless, Script};

use crate::rig::{RECORDS, edited, machine, skip_intro, small_circuit, taps, to_file};

const SETTINGS: &str = "FRONTS.CFG";

fn pixels_in(picture: &[Rgb], area: Area) -> Vec<Rgb> {
    let row = |y: i32| &picture[(y * 320 + area.x) as usize..][..area.width as usize];
    (area.y..area.bottom()).flat_map(row).copied().collect()
}

/// Whether each person's `well` reads otherwise after `drive` than it does if nobody drives.
fn changes(
    well: Area,
    options: &str,
    settings: &str,
    drive: impl FnOnce(&mut Script),
) -> [bool; 2] {
    let console_after = |script: Script| {
        let mut machine = machine(&format!(
            "/QUICK /NOSOUND /PEOPLE 2 /CARS 2 /SEED 1 /TICKS 220 {options}"
        ));
        machine.files.insert(SETTINGS.into(), settings.into());
        machine.script = script;
        machine.script.wait(0.5).act(Act::Capture);
        assert_eq!(machine.run::<Racer>(), 0, "{}", machine.output);
        let wells = [0, 1].map(|person| split_panel::well_of(person, well));
        wells.map(|well| pixels_in(&machine.captures[0], well))
    };
    let [mut idle, mut driven] = [(); 2].map(|()| Script::default());
    idle.plug_in_stick().wait(4.0);
    drive(driven.plug_in_stick().wait(4.0));
    let (idle, driven) = (console_after(idle), console_after(driven));
    [0, 1].map(|person| idle[person] != driven[person])
}

fn moves_with(keys: &[Key], settings: &str) -> [bool; 2] {
    changes(split_panel::SPEED, "", settings, |script| {
        for &key in keys {
            script.act(Act::Down(key));
        }
    })
}

#[test]
fn each_persons_keys_work_their_own_car_and_instruments() {
    assert_eq!(moves_with(&[Key::W], ""), [true, false]);
    assert_eq!(moves_with(&[Key::UP], ""), [false, true]);
    assert_eq!(moves_with(&[Key::W, Key::UP], ""), [true, true]);
    // These accelerate and reverse when one person plays.
    assert_eq!(moves_with(&[Key::A, Key::Z], ""), [false, false]);

    let nitros_after = |key| changes(split_panel::NITROS, "", "", |script| _ = script.tap(key));
    assert_eq!(nitros_after(Key::TAB), [true, false]);
    assert_eq!(nitros_after(Key::ENTER), [false, true]);
}

#[test]
fn either_persons_keys_can_be_chosen_in_the_settings_file() {
    let settings = "racer.key.accelerate_1 = Z\r\nracer.key.accelerate_2 = W\r\n";
    assert_eq!(moves_with(&[Key::Z], settings), [true, false]);
    assert_eq!(moves_with(&[Key::W], settings), [false, true]);
    assert_eq!(moves_with(&[Key::UP], settings), [false, false]);
}

#[test]
fn the_only_stick_drives_the_car_of_whoever_has_chosen_it() {
    for (options, movers) in [("/DEVICE_1", [true, false]), ("/DEVICE_2", [false, true])] {
        let options = format!("{options} \"Stick 1\"");
        let accelerate = |script: &mut Script| _ = script.act(Act::StickButton(1, true));
        assert_eq!(
            changes(split_panel::SPEED, &options, "", accelerate),
            movers
        );
    }
}

fn settings_after(keys: &[Key]) -> String {
    let mut machine = machine("/NOSOUND");
    taps(skip_intro(&mut machine.script), keys).leave();
    assert_eq!(machine.run::<Racer>(), 0, "{}", machine.output);
    String::from_utf8(machine.files.remove(SETTINGS).unwrap()).unwrap()
}

const TO_THE_NAMES: [Key; 9] = [
    Key::R,
    Key::DOWN,
    Key::DOWN,
    Key::DOWN,
    Key::DOWN,
    Key::DOWN,
    Key::RIGHT,
    Key::HOME,
    Key::ENTER,
];

#[test]
fn the_second_name_and_a_new_key_are_saved_and_the_keys_for_one_person_stay() {
    let name = [Key::DOWN, Key::DOWN, Key::DOWN, Key::B, Key::O];
    // The last action is the second person's horn. Space is a key of the lone driver's nitro.
    let to_keys = [Key::END, Key::UP, Key::ENTER];
    let horn = [Key::END, Key::UP, Key::UP, Key::ENTER, Key::SPACE];
    let saved = settings_after(&[&TO_THE_NAMES[..], &name, &to_keys, &horn].concat());
    for line in [
        "racer.people = 2",
        "name_2 = bo\r",
        "racer.key.horn_2 = Space\r",
        "racer.key.nitro = default\r",
    ] {
        assert!(saved.contains(line), "{line} is not in {saved}");
    }
    assert!(!saved.contains("name_3"), "{saved}");
}

/// One person holds the throttle on a small circuit, where being put back is enough to get round.
fn race_with(throttle: Key) -> Headless {
    let mut machine = machine("/NOSOUND /PEOPLE 2 /CARS 2 /EVENT \"Track 1\"");
    machine.frame_time = Duration::from_millis(80);
    machine.files.insert(edited(0), to_file(&small_circuit()));
    let names = "name = Ann\r\nname_2 = Bo\r\n";
    machine.files.insert(SETTINGS.into(), names.into());
    taps(skip_intro(&mut machine.script), &[Key::R, Key::S, Key::S]);
    machine.script.hold(throttle, 150.0).leave();
    assert_eq!(machine.run::<Racer>(), 0, "{}", machine.output);
    machine
}

#[test]
fn a_lap_record_has_the_name_of_whoever_drove_it() {
    assert_eq!(&race_with(Key::W).files[RECORDS][18..22], b"Ann\0");
    assert_eq!(&race_with(Key::UP).files[RECORDS][18..21], b"Bo\0");
}

/// Where a key lies in the matrix of IBM's 101-key keyboard, as its row and its column.
fn place_in_matrix(key: Key) -> (u8, u8) {
    match key {
        Key::UP => (0, 14),
        Key::TAB => (1, 2),
        Key::W => (4, 3),
        Key::R => (4, 5),
        Key::A => (5, 2),
        Key::S => (5, 3),
        Key::D => (5, 4),
        Key::ENTER => (6, 6),
        Key::M => (6, 7),
        Key::SPACE => (7, 6),
        Key::DOWN => (7, 11),
        Key::RIGHT => (7, 12),
        Key::LEFT => (7, 14),
        _ => panic!("the test does not know where {key:?} is wired"),
    }
}

/// A keyboard with no diodes cannot tell three corners of a rectangle from all four.
fn loses_a_key(keys: &[Key]) -> bool {
    let places: Vec<_> = keys.iter().map(|&key| place_in_matrix(key)).collect();
    places.iter().any(|corner| {
        let others = || places.iter().filter(move |&other| other != corner);
        others().any(|other| other.0 == corner.0) && others().any(|other| other.1 == corner.1)
    })
}

#[test]
fn no_default_key_is_lost_while_both_people_accelerate_steer_and_fire_a_nitro() {
    assert!(loses_a_key(&[Key::UP, Key::LEFT, Key::SPACE]));
    let actions = Racer::INFO.actions;
    let ways_to_drive = |person: u8| {
        let key = move |action: &str| {
            let name = format!("{action}_{person}");
            actions.iter().find(|it| it.key == name).unwrap().keys[0].unwrap()
        };
        ["left", "right"].into_iter().flat_map(move |way| {
            [
                vec![key(way), key("accelerate"), key("nitro"), key("horn")],
                vec![key(way), key("brake"), key("horn")],
            ]
        })
    };
    for left in ways_to_drive(1) {
        for right in ways_to_drive(2) {
            let keys = [&left[..], &right].concat();
            assert!(!loses_a_key(&keys), "{keys:?}");
        }
    }
}
