use std::boxed::Box;
use std::format;

use super::*;
use crate::far::Text;
use crate::math::Random;

#[test]
fn keys_are_read_as_people_write_them() {
    for (typed, meant) in [
        (";", "Semicolon -"),
        (",", "Comma -"),
        (", ; the comma", "Comma -"),
        ("; # the semicolon", "Semicolon -"),
        ("A, ;", "A Semicolon"),
        (";, ,", "Semicolon Comma"),
        (", .", "Comma ."),
        ("';'", "Semicolon -"),
        ("\",\" ; quoted", "Comma -"),
        ("', '", "' '"),
        ("=", "= -"),
        ("A ; or B", "A -"),
        ("A,", "A -"),
        ("A D", "A D"),
        ("Left Ctrl", "Ctrl -"),
        ("right shift, LAlt", "Shift Alt"),
        ("Left, Ctrl", "Left Ctrl"),
        ("Page Up, Caps Lock", "PgUp CapsLock"),
        ("Left Arrow, Pad 5", "Left Pad5"),
        ("Return, Space Bar", "Enter Space"),
        ("none, X", "- X"),
        ("", "- -"),
    ] {
        let run = Run::start(format!("test.key.fire = {typed}"));
        assert_eq!(run.keys(FIRE), meant, "{typed}");
        assert!(run.complaints.is_empty(), "{typed}");
    }
}

#[test]
fn keys_whose_meaning_is_unclear_are_reported() {
    const UNKNOWN: &str = "it needs key names, such as Space, PgUp, Comma or none";
    const LIST: &str = "it needs one key, or two with a comma between them";
    for (typed, cause) in [
        ("; no key yet", UNKNOWN),
        ("#", UNKNOWN),
        ("Ctrl+X", UNKNOWN),
        ("Left Foot", UNKNOWN),
        ("é", UNKNOWN),
        ("e\u{301}", UNKNOWN),
        ("; Space", LIST),
        ("Ctrl X", LIST),
        ("A, B, C", LIST),
        ("A, Escape", "Esc, F1, F2 and F9 cannot be bound"),
    ] {
        let run = Run::start(format!("test.key.fire = {typed}"));
        assert_eq!(run.keys(FIRE), "Space Enter", "{typed}");
        let expected = format!("FRONTS.CFG line 1: {cause}");
        assert_eq!(run.complaints, [expected], "{typed}");
    }
}

#[test]
fn every_key_that_can_be_bound_survives_a_save_in_either_slot() {
    for key in (0..0x80).map(Key).filter(|&key| Bindings::can_bind(key)) {
        for slot in 0..2 {
            let mut run = Run::start("");
            run.settings.bindings.bind(JUMP, slot, Some(key));
            assert_eq!(Run::start(run.save_over("")).values(), run.values());
        }
    }
}

#[test]
fn binding_a_key_that_is_in_use_swaps_or_clears_the_other() {
    let after = |action, slot, key| {
        let mut run = Run::start("");
        let other = run.settings.bindings.bind(action, slot, Some(key));
        (other, format!("{} / {}", run.keys(FIRE), run.keys(JUMP)))
    };
    assert_eq!(
        after(JUMP, 0, Key::ENTER),
        (Some(FIRE), "Space J / Enter -".into())
    );
    assert_eq!(
        after(JUMP, 1, Key::SPACE),
        (Some(FIRE), "Enter - / J Space".into())
    );
    assert_eq!(
        after(FIRE, 0, Key::ENTER),
        (None, "Enter Space / J -".into())
    );
    assert_eq!(
        after(FIRE, 0, Key::SPACE),
        (None, "Space Enter / J -".into())
    );
}

#[test]
fn a_chosen_key_is_taken_from_an_action_that_has_it_by_default() {
    let file = "test.key.jump = Space\n";
    let mut run = Run::start(file);
    assert_eq!([run.keys(FIRE), run.keys(JUMP)], ["Enter -", "Space -"]);
    assert!(run.complaints.is_empty());
    assert!(run.save_over(file).contains("test.key.fire = default\r\n"));

    let run = Run::start("test.key.fire = J");
    assert_eq!([run.keys(FIRE), run.keys(JUMP)], ["J -", "- -"]);
    let cause = "FRONTS.CFG line 1: that leaves no key for Jump";
    assert_eq!(run.complaints, [cause]);
}

#[test]
fn two_lines_with_one_key_are_reported_until_the_player_chooses() {
    let file = "test.key.jump = J, C\ntest.key.fire = Ctrl, J\n";
    let mut run = Run::start(file);
    assert_eq!([run.keys(FIRE), run.keys(JUMP)], ["Ctrl J", "J C"]);
    let cause = "FRONTS.CFG line 2: that key is also bound to Jump";
    assert_eq!(run.complaints, [cause]);
    let clash = |action, key| Some(run.settings.bindings.clash(action, key)?.label);
    assert_eq!(
        [clash(FIRE, Key::J), clash(FIRE, Key::CTRL)],
        [Some("Jump"), None]
    );

    run.settings.bindings.bind(FIRE, 1, Some(Key::J));
    let next = Run::start(run.save_over(file));
    assert!(next.complaints.is_empty());
    assert_eq!(next.values(), run.values());
}

#[test]
fn two_pcs_that_rebind_at_random_never_save_one_key_twice() {
    let mut random = Random::new(1);
    for _ in 0..200 {
        let mut file = String::new();
        let mut pcs = [Run::start(&file), Run::start(&file)];
        for _ in 0..8 {
            let pc = &mut pcs[random.below(2) as usize];
            let key = [Key::SPACE, Key::ENTER, Key::J, Key::A][random.below(4) as usize];
            let (action, slot) = (random.below(2) as usize, random.below(2) as usize);
            pc.settings.bindings.bind(action, slot, Some(key));
            assert!(!pc.settings.bindings.share_a_key(FIRE, JUMP));
            file = pc.save_over(&file);
            let next = Run::start(&file);
            assert!(!next.settings.bindings.share_a_key(FIRE, JUMP), "{file}");
        }
    }
}

#[test]
fn the_fullest_tables_are_held_and_saved_whole() {
    let name = |row| &*format!("row_{row}").leak();
    let mut free_keys = (0..0x80).map(Key).filter(|&key| Bindings::can_bind(key));
    let action = |row| Action::new(name(row), "", free_keys.next().unwrap(), None);
    let actions = Box::leak((0..MOST_ACTIONS).map(action).collect());
    let setting = |row| Setting {
        key: name(row),
        label: Text::EMPTY,
        hint: Text::EMPTY,
        range: SWITCH,
        usual: 0,
    };
    let setup = Box::leak((0..MOST_CHOICES).map(setting).collect());
    let defaults = Settings::usual("BIG", actions, setup);

    let mut run = Run::of_game(defaults.clone(), "");
    run.settings.setup = [1; _];
    let (last, key) = (MOST_ACTIONS - 1, free_keys.next().unwrap());
    run.settings.bindings.bind(last, 1, Some(key));
    let next = Run::of_game(defaults, run.save_over(""));
    assert_eq!(next.values(), run.values());
    let pressed = next.settings.bindings.bound_to(key);
    let pressed: Vec<_> = (0..MOST_ACTIONS)
        .filter(|&row| pressed.contains(row))
        .collect();
    assert_eq!(pressed, [last]);
}
