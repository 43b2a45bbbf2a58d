//! Text, shortcuts and the names of keys follow the keyboard's layout. Controls stay by position.

use fronts::games::tanks::Tanks;
use fronts::hal::{Key, Level};
use headless::{Act, Headless};

const SEMICOLON: Key = Key(0x27);

/// Craterfall, on a keyboard whose letters lie as they do in France.
fn french_pc(options: &str) -> Headless {
    let mut machine = Headless::new(options);
    for (key, plain) in [
        (Key::Q, b'a'),
        (Key::W, b'z'),
        (Key::A, b'q'),
        (Key::Z, b'w'),
        (SEMICOLON, b'm'),
        (Key::M, b','),
    ] {
        let layout = &mut machine.script.layout;
        layout.set(key, Level::Plain, plain, false);
        layout.set(key, Level::Shift, plain.to_ascii_uppercase(), false);
    }
    machine
}

fn tap_all(machine: &mut Headless, keys: &[Key]) {
    for &key in keys {
        machine.script.wait(0.3).tap(key);
    }
}

#[test]
fn a_name_and_a_shortcut_go_by_the_caps() {
    let mut machine = french_pc("/NOSOUND");
    tap_all(&mut machine, &[Key::SPACE, Key::N, Key::DOWN]);
    tap_all(&mut machine, &[Key::BACKSPACE; 10]);
    tap_all(&mut machine, &[Key::Q, Key::W, SEMICOLON, Key::A]);
    // The key marked Q quits.
    tap_all(&mut machine, &[Key::ESCAPE, Key::A, Key::SPACE]);
    assert_eq!(machine.run::<Tanks>(), 0);
    let saved = String::from_utf8_lossy(&machine.files["FRONTS.CFG"]);
    assert!(saved.contains("name = azmq"), "{saved}");
}

#[test]
fn a_key_is_shown_by_its_cap_and_saved_by_its_position() {
    // Binds a key to the first action, and returns the Keys page and the settings file.
    let bind = |mut machine: Headless, key| {
        tap_all(&mut machine, &[Key::SPACE, Key::O, Key::K, Key::ENTER, key]);
        machine.script.wait(0.5).act(Act::Capture);
        tap_all(&mut machine, &[Key::BREAK, Key::SPACE]);
        assert_eq!(machine.run::<Tanks>(), 0);
        let saved = String::from_utf8_lossy(&machine.files["FRONTS.CFG"]).into_owned();
        (machine.captures.remove(0), saved)
    };
    let us_pc = || Headless::new("/NOSOUND");
    // Only this key differs, and it has the cap of one that Craterfall does not use.
    let mut odd_pc = us_pc();
    (odd_pc.script.layout).set(SEMICOLON, Level::Plain, b'\'', false);

    let (odd_page, odd_file) = bind(odd_pc, SEMICOLON);
    let (semicolon_page, semicolon_file) = bind(us_pc(), SEMICOLON);
    let (quote_page, _) = bind(us_pc(), Key(0x28));
    assert!(odd_page == quote_page && odd_page != semicolon_page);
    assert_eq!(odd_file, semicolon_file);
}

#[test]
fn controls_stay_by_position() {
    let world = |mut machine: Headless, keys: &[Key]| {
        let text = "tanks.key.fire = W";
        machine.files.insert("FRONTS.CFG".into(), text.into());
        machine.script.wait(5.0);
        tap_all(&mut machine, keys);
        assert_eq!(machine.run::<Tanks>(), 0);
        machine.summary("world").to_owned()
    };
    let options = "/QUICK /SEED 1 /TICKS 250 /DETAIL LOW /NOSOUND";
    let fired = world(french_pc(options), &[Key::W]);
    assert_eq!(fired, world(Headless::new(options), &[Key::W]));
    assert_ne!(fired, world(french_pc(options), &[]));
}
