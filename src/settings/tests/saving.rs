use std::format;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;

#[test]
fn a_new_file_lists_every_setting_and_chooses_none() {
    let file = Run::start("").save_over("");
    let lines: Vec<_> = file.lines().filter(|line| !line.starts_with(';')).collect();
    let expected = [
        "version = 2",
        "name = ",
        "sound = default                ; Off or On",
        "sound_volume = default         ; a whole number from 0 to 10",
        "music = default                ; Off, FM, MIDI or MIDPAK",
        "music_volume = default         ; a whole number from 0 to 10",
        "detail = default               ; Auto, Low or High",
        "mouse_speed = default          ; a whole number from 1 to 15",
        "slow_pc_notice = default       ; Off or On",
        "joystick = default             ; Off, One or Two",
        "joystick_dead_zone = default   ; a whole number from 0 to 50",
        "joystick_invert_1 = default    ; Off or On",
        "joystick_invert_2 = default    ; Off or On",
        "joystick_invert_3 = default    ; Off or On",
        "joystick_invert_4 = default    ; Off or On",
        "test.gravity = default         ; a whole number from 50 to 200",
        "test.key.fire = default",
        "test.key.jump = default",
    ];
    assert_eq!(lines, expected);
    assert!(Run::start(file).complaints.is_empty());
}

#[test]
fn two_pcs_on_one_folder_keep_each_others_changes() {
    let mut file = Run::start("").save_over("");
    let (mut first, mut second) = (Run::start(&file), Run::start(&file));
    first.settings.set(Common::SoundVolume, 3);
    file = first.save_over(&file);
    assert!(file.contains("sound_volume = 3               ; a whole"));
    assert_eq!(second.save_over(&file), file);

    second.settings.setup[0] = 70;
    file = second.save_over(&file);
    let next = Run::start(&file).settings;
    assert_eq!((next.get(Common::SoundVolume), next.setup[0]), (3, 70));

    // What a PC has saved once is no longer its change.
    second.settings.set(Common::SoundVolume, 9);
    file = second.save_over(&file);
    assert_eq!(first.save_over(&file), file);
}

#[test]
fn a_setting_that_is_put_back_is_a_default_again() {
    let file = "version = 2\ntest.gravity = 70\n";
    let mut run = Run::start(file);
    run.settings.setup[0] = 100;
    assert!(run.save_over(file).contains("test.gravity = default\r\n"));
}

#[test]
fn a_save_changes_only_the_lines_of_what_was_changed() {
    let long = "x".repeat(700);
    let kept = format!(
        "\u{FEFF}version = 2\r\n; {long}\r\nother.key.fire = Z\r\nfuture = 1\r\nwhat\r\n\
        NAME='José'\r\nsound = no\r\nmouse_speed = fast\r\n"
    );
    let old = format!("{kept}MUSIC_VOLUME\u{A0}= 2 ; à minuit; #2\nmusic = loud\n");
    let mut run = Run::start(&old);
    run.settings.set(Common::MusicVolume, 4);
    run.settings.set(Common::Music, 2);
    let new = run.save_over(&old);
    let changed = "music_volume = 4 ; à minuit; #2\r\n; music = loud\r\nmusic = MIDI ";
    assert!(new.starts_with(&(kept + changed)), "{new}");
}

#[test]
fn any_name_survives_a_save() {
    for name in [
        "\"Ace\"",
        "'Ace'",
        "Bob ; #2",
        "'a' ;b",
        "\"a\";'b';",
        "default",
        "=",
    ] {
        for old in ["", "name = 'Ann' ; me"] {
            let mut run = Run::start(old);
            run.settings.name = Name::new(name.as_bytes()).unwrap();
            let next = Run::start(run.save_over(old));
            assert_eq!(next.settings.name, run.settings.name, "{name}");
        }
    }
}

#[test]
fn a_newer_or_damaged_file_is_reported_and_left_alone() {
    let too_long = [b' '; 30_001];
    let cases: [(&[u8], _); 4] = [
        (b"\xFF\xFEn\0a\0", "it is not plain text; save it as UTF-8"),
        (&too_long, "the file is over 30,000 bytes long"),
        (
            b"version = 3",
            "a newer release wrote it, so it is left alone",
        ),
        (
            b"version = x",
            "its version is not 1 or 2, so it is left alone",
        ),
    ];
    for (file, cause) in cases {
        let message = format!("FRONTS.CFG: {cause}");
        let (mut run, mut disk) = (Run::start(file), disk(file));
        assert_eq!(run.complaints, [message.as_str()]);
        assert_eq!(run.save_to(&mut disk), Ok(()));
        run.settings.set(Common::Music, 0);
        assert_eq!(run.save_to(&mut disk), Err(message));
        assert_eq!(disk.file.as_deref(), Some(file));

        // The change waits for a save that works.
        assert!(run.save_over("").contains("music = Off"));
    }
    assert_eq!(
        Run::start("version = 3\ntest.gravity = 70").settings.setup[0],
        70
    );
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn no_bytes_panic_and_a_save_changes_no_other_value(
        edits in prop::collection::vec((any::<prop::sample::Index>(), 1..=255_u8, 1..250_usize), 0..8),
        junk in prop::collection::vec(any::<u8>(), 0..300),
        unicode in "(name|test[.]key[.]fire|music) = \\PC{0,90}",
    ) {
        Run::start(&junk);
        let mut text = CLEAN.as_bytes().to_vec();
        for (place, byte, count) in edits {
            let (at, count) = (place.index(text.len()), if count % 4 == 0 { count } else { 1 });
            text.splice(at..=at, std::vec![byte; count]);
        }
        text.extend(format!("\n{unicode}").bytes());
        let (mut run, mut disk) = (Run::start(&text), disk(&text));
        run.settings.set(Common::Music, 0);
        run.settings.setup[0] = 55;
        run.save_to(&mut disk).unwrap();
        prop_assert_eq!(Run::start(disk.file.unwrap()).values(), run.values());
    }
}
