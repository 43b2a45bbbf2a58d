use std::format;

use super::*;

const ACCELERATE: usize = 0;
static RACER_ACTIONS: [Action; 2] = [
    Action::new("accelerate", "Accelerate", Key::UP, Some(Key::A)),
    Action::new("horn", "Horn", Key::H, None),
];

fn racer(file: &str) -> Run {
    Run::of_game(Settings::usual("RACER", &RACER_ACTIONS, &[]), file)
}

#[test]
fn only_a_line_that_equals_the_old_default_moves() {
    for (version, saved, keys) in [
        ("version = 1", "Up, Ctrl", "Up A"),
        ("", "up,ctrl ; as it came", "Up A"),
        ("version = 1", "Ctrl, Up", "Ctrl Up"),
        ("version = 1", "W, Ctrl", "W Ctrl"),
        ("version = 2", "Up, Ctrl", "Up Ctrl"),
    ] {
        let file = format!("{version}\nracer.key.accelerate = {saved}\n");
        assert_eq!(racer(&file).keys(ACCELERATE), keys, "{file}");
        for mut first_to_run in [racer(&file), Run::start(&file)] {
            let upgraded = first_to_run.save_over(&file);
            assert_eq!(racer(&upgraded).keys(ACCELERATE), keys, "{upgraded}");
        }
    }
}

#[test]
fn the_old_key_can_be_chosen_again_and_then_stays() {
    let old = "version = 1\nracer.key.accelerate = Up, Ctrl\n";
    let upgraded = Run::start(old).save_over(old);
    for file in [old, &upgraded] {
        let mut run = racer(file);
        run.settings.bindings.bind(ACCELERATE, 1, Some(Key::CTRL));
        let chosen = run.save_over(file);
        let after_another_game = Run::start(&chosen).save_over(&chosen);
        assert_eq!(racer(&after_another_game).keys(ACCELERATE), "Up Ctrl");
    }
}

#[test]
fn a_new_default_gives_way_to_a_key_that_the_player_chose() {
    let run = racer("version = 1\nracer.key.accelerate = Up, Ctrl\nracer.key.horn = A\n");
    assert_eq!([run.keys(ACCELERATE), run.keys(1)], ["Up -", "A -"]);
    assert!(run.complaints.is_empty());
}

#[test]
fn a_detail_that_the_speed_test_wrote_becomes_auto_and_one_that_the_player_chose_stays() {
    for (line, detail) in [
        ("detail = Low                   ; High or Low", None),
        ("DETAIL = High                  ; High or Low", None),
        (
            "detail = Low                  ; High or Low",
            Some(Detail::Low),
        ),
        (
            "detail = High                   ; High or Low",
            Some(Detail::High),
        ),
        ("detail = Low", Some(Detail::Low)),
    ] {
        let file = format!("version = 1\r\n{line}\r\n");
        let mut run = Run::start(&file);
        assert_eq!(run.settings.detail(), detail, "{line}");
        assert_eq!(Run::start(run.save_over(&file)).settings.detail(), detail);
    }
}

#[test]
fn an_upgrade_keeps_every_comment_and_every_other_line() {
    let old = "; mine\r\nversion = 1 ; old\r\nsound_volume = 7\r\n\
        space.key.laser = Space, Alt ; zap\r\nracer.key.nitro = Space, Alt\r\n";
    let new = "; mine\r\nversion = 2 ; old\r\nsound_volume = 7\r\n\
        space.key.laser = default    ; zap\r\nracer.key.nitro = default\r\n";
    let mut run = Run::start(old);
    assert!(run.settings.is_file_outdated);
    let upgraded = run.save_over(old);
    assert!(upgraded.starts_with(new), "{upgraded}");
    assert!(!Run::start(upgraded).settings.is_file_outdated);
}
