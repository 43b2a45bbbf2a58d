//! What the launcher does with the options that it obeys itself, and with Ctrl-Break.

use fronts::games::tanks::Tanks;
use fronts::hal::{Key, MusicDevice, NetworkSupport, Processor, Survey, System};
use fronts::launcher::{may_use_network, run_menu};
use headless::{Conditions, Headless, Lan};

const SURVEY: Survey = Survey {
    processor: Processor::I386,
    free_kb: 600,
    network: NetworkSupport::None,
    has_mpu_setting: false,
};

/// Shows the menu and the page "This PC", and leaves by `last_key`.
fn visit(options: &str, settings: &str, survey: Survey, last_key: Key) -> Headless {
    let mut files = Headless::new("").files;
    files.insert("FRONTS.CFG".into(), settings.into());
    let mut machine = Headless::with_files(&format!("/G0{options}"), files);
    let script = machine.script.wait(1.0).tap(Key::F1).wait(1.0);
    script.tap(Key::SPACE).wait(0.5).tap(last_key);
    assert_eq!(run_menu(&mut machine, &survey), 0, "{}", machine.output);
    machine
}

#[test]
fn nosound_reaches_the_menu() {
    assert!(!visit("", "", SURVEY, Key::Q).music.log.fm.is_empty());
    for options in [" /NOSOUND", " /QUICK/nosound", " -NoSound /SEED 1"] {
        let music = visit(options, "", SURVEY, Key::Q).music;
        assert!(music.log.fm.is_empty() && music.probed.is_empty());
    }
}

#[test]
fn an_mpu_401_is_looked_for_only_where_the_user_expects_one() {
    let is_probed = |settings, has_mpu_setting| {
        let survey = Survey {
            has_mpu_setting,
            ..SURVEY
        };
        let probed = visit("", settings, survey, Key::Q).music.probed;
        probed.contains(&MusicDevice::Mpu401)
    };
    assert!(!is_probed("", false));
    assert!(is_probed("", true));
    assert!(is_probed("music = MIDI", false));
}

#[test]
fn ctrl_break_leaves_the_menu() {
    assert_eq!(visit("", "", SURVEY, Key::BREAK).output, "");
}

#[test]
fn nonet_is_found_however_it_is_written() {
    for line in ["/G0 /NONET", "/G0/nonet", "/G0 /QUICK\t-NoNet /SEED 1"] {
        assert!(!may_use_network(line.as_bytes()), "{line}");
    }
    for line in ["/G0", "/G0 /NAME nonet", "/G0 /HOST a-nonet"] {
        assert!(may_use_network(line.as_bytes()), "{line}");
    }
}

#[test]
fn with_nonet_a_game_does_not_go_on_the_network_that_it_has() {
    let memory_used_kb = |options| {
        let mut machines = [Headless::new(options)];
        let script = machines[0].script.wait(0.5).tap(Key::SPACE).wait(0.5);
        script.tap(Key::J).wait(3.0).leave();
        Lan::new(1, Conditions::CLEAN).run(&mut machines, |_, machine| machine.run::<Tanks>());
        machines[0].memory_used_kb()
    };
    // The network's buffers are reserved as soon as NetBIOS has answered.
    assert!(memory_used_kb("/NOSOUND /NONET") < memory_used_kb("/NOSOUND"));
}
