//! The whole program on the headless machine.

use fronts::games::subs::art::panel;
use fronts::games::subs::{Subs, sounds};
use fronts::hal::{Area, Duration, Key};
use fronts::math::Random;
use headless::{Act, Headless, Script};

const SCORES: &str = r"SUBS\SCORES.DAT";

fn play(options: &str, write: impl FnOnce(&mut Script)) -> Headless {
    let mut machine = Headless::for_game::<Subs>(options);
    machine.frame_time = Duration::from_millis(25);
    write(&mut machine.script);
    assert_eq!(machine.run::<Subs>(), 0, "{}", machine.output);
    machine
}

fn world_after(write: impl FnOnce(&mut Script)) -> String {
    let machine = play("/QUICK /SEED 2 /TICKS 150 /DETAIL LOW /NOSOUND", write);
    machine.summary("world").to_owned()
}

/// Takes as long as [`click`] does to act.
fn tap(script: &mut Script, key: Key) {
    script.wait(0.6).tap(key);
}

fn click(script: &mut Script, button: Area) {
    script
        .wait(0.5)
        .click_at(button.x as i16 + 3, button.y as i16 + 3);
}

#[test]
fn each_panel_button_does_what_its_key_does() {
    let idle = world_after(|_| {});
    for (button, key) in [
        (0, Key::S),
        (1, Key::W),
        (2, Key::E),
        (3, Key::Q),
        (8, Key::K),
    ] {
        let by_key = world_after(|script| (0..2).for_each(|_| tap(script, key)));
        let by_mouse =
            world_after(|script| (0..2).for_each(|_| click(script, panel::BUTTONS[button])));
        assert!(by_key == by_mouse && by_key != idle, "button {button}");
    }
    assert_eq!(world_after(|script| tap(script, Key::K)), idle);
}

#[test]
fn the_menu_button_leads_out_of_the_hunt() {
    let machine = play("/QUICK /TICKS 2000", |script| {
        click(script, panel::BUTTONS[7]);
        tap(script, Key::Q);
        tap(script, Key::Y);
    });
    assert!(machine.summary("ticks").parse::<u32>().unwrap() < 40);
}

#[test]
fn the_mouse_steers_and_fires() {
    let by_key =
        world_after(|script| _ = script.wait(0.6).act(Act::Down(Key::LEFT)).tap(Key::SPACE));
    let by_mouse = world_after(|script| {
        script.wait(0.5).point_at(10, 88);
        script
            .act(Act::LeftButton(true))
            .act(Act::RightButton(true));
    });
    assert_eq!(by_key, by_mouse);
}

/// A hunt of two minutes, by someone who goes round in circles and keeps firing.
fn circle_and_fire(scores: Option<Vec<u8>>) -> Headless {
    let mut machine = Headless::for_game::<Subs>("/SEED 1 /DETAIL LOW /NOSOUND");
    machine.frame_time = Duration::from_millis(100);
    let settings = "subs.waters = Arena\nsubs.boats = 6\nsubs.skill = Cadets\nsubs.minutes = 2\nsubs.monsters = Many\n";
    machine.files.insert("FRONTS.CFG".into(), settings.into());
    machine
        .files
        .extend(scores.map(|bytes| (SCORES.into(), bytes)));
    let script = &mut machine.script;
    for key in [Key::ENTER, Key::N, Key::ENTER] {
        script.wait(1.5).tap(key);
    }
    script.wait(3.0).act(Act::Down(Key::D));
    for _ in 0..134 {
        script.act(Act::RightButton(true)).wait(0.5);
        script.act(Act::RightButton(false)).wait(0.5);
    }
    script
        .tap(Key::SPACE)
        .wait(2.0)
        .tap(Key::B)
        .wait(2.0)
        .act(Act::Capture)
        .leave();
    assert_eq!(machine.run::<Subs>(), 0);
    machine
}

#[test]
fn best_scores_are_kept_and_a_damaged_file_is_left_alone() {
    let first = circle_and_fire(None);
    let saved = first.files[SCORES].clone();
    let second = circle_and_fire(Some(saved.clone()));
    // The same hunt again ties with the first, and so stands below it.
    let entries = Vec::from_iter(second.files[SCORES][12..].chunks(20));
    assert_eq!([entries[0], entries[1]], [&saved[12..32]; 2]);
    assert_ne!(first.captures, second.captures);

    let mut damaged = saved;
    damaged[20] ^= 1;
    assert_eq!(
        circle_and_fire(Some(damaged.clone())).files[SCORES],
        damaged
    );
}

#[test]
fn the_ocean_plays_throughout() {
    let mut machine = Headless::for_game::<Subs>("/QUICK /AUTO /DETAIL LOW /TICKS 650");
    for effect in sounds::TABLE.files {
        machine.files.get_mut(effect.name).unwrap()[44..].fill(0x80);
    }
    machine.frame_time = Duration::from_millis(100);
    assert_eq!(machine.run::<Subs>(), 0);
    // That is longer than the file, so it has gone round.
    let heard = Vec::from_iter(machine.card.heard.chunks_exact(11_000).skip(1));
    assert!(heard.len() > 15);
    for second in heard {
        assert!(second.iter().any(|frame| frame[0].unsigned_abs() > 8));
    }
}

#[test]
fn random_keys_and_clicks_never_panic_and_there_is_always_a_way_out() {
    for seed in 0..headless::batch(40) {
        let options =
            ["/MISSION GIANT", "/QUICK /PLAYERS 6", "", "/MISSION BASE"][seed as usize % 4];
        play(&format!("{options} /SEED {seed}"), |script| {
            script.flail(&mut Random::new(seed), 50.0).leave();
        });
    }
}

#[test]
fn a_new_boat_starts_at_the_usual_throttle_with_its_tube_ready() {
    let panel_after = |presses: &[Key]| {
        let mut machine = play("/QUICK /SEED 1 /PLAYERS 6 /DETAIL LOW /NOSOUND", |script| {
            script.wait(5.0);
            for &key in presses.iter().chain(&[Key::K, Key::K]) {
                script.tap(key).wait(0.2);
            }
            script.wait(7.0).act(Act::Capture).leave();
        });
        let capture = machine.captures.pop().unwrap();
        let rows = (panel::SPEED.y..panel::TUBE.bottom())
            .map(|y| (y * 320 + panel::SPEED.right() - 28) as usize);
        Vec::from_iter(rows.map(|start| capture[start..start + 28].to_vec()))
    };
    assert_eq!(panel_after(&[Key::W, Key::W, Key::SPACE]), panel_after(&[]));
}

#[test]
fn the_pilot_wins_a_mission_through_the_whole_program() {
    let mut machine =
        Headless::for_game::<Subs>("/MISSION CONVOY /AUTO /DETAIL LOW /NOSOUND /SEED 1");
    machine.frame_time = Duration::from_millis(200);
    assert_eq!(
        (machine.run::<Subs>(), machine.summary("result")),
        (0, "won")
    );
}
