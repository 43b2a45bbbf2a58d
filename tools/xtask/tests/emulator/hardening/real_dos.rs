//! All the programs on FreeDOS, in Bochs and QEMU, with and without JEMM.
//!
//! These need a boot floppy, so only `cargo xtask test --real-dos IMAGE` runs them.

use std::sync::LazyLock;

use anyhow::{Context, Result};
use fronts::hal::Key;
use headless::Headless;
use xtask::build::Package;
use xtask::emulator::{Disk, Outcome, Summary};
use xtask::real_dos::{FreeDos, KEYB, Keys, RealPc, Simulator, lone_netbios};

use crate::support::{add_state_probe, probe_disk};
use crate::ways_out::{assert_machine_restored, function_blamed};

/// Makes a test of each function for each kind of PC, such as `bochs_jemm::a_restart`.
macro_rules! on_every_pc {
    ($tests:tt) => {
        on_every_pc!(bochs_plain, Bochs, false, $tests);
        on_every_pc!(bochs_jemm, Bochs, true, $tests);
        on_every_pc!(qemu_plain, Qemu, false, $tests);
        on_every_pc!(qemu_jemm, Qemu, true, $tests);
    };
    ($module:ident, $simulator:ident, $has_jemm:literal, [$($test:ident,)*]) => {
        mod $module {
            use super::{RealPc, Result, Simulator};
            $(
                #[test]
                #[ignore = "needs a FreeDOS floppy"]
                fn $test() -> Result<()> {
                    super::$test(RealPc::new(Simulator::$simulator, $has_jemm))
                }
            )*
        }
    };
}

on_every_pc!([
    each_game_gives_the_hosts_world_and_screen,
    each_games_menus_lead_to_the_hosts_world,
    a_game_hosts_a_match,
    the_launcher_runs_a_game_and_leaves_the_machine_as_it_was,
    the_server_hosts_until_it_is_stopped,
    nbipx_says_that_there_is_no_ipx,
    faults_leave_by_the_usual_way,
    ctrl_alt_del_restarts_the_pc,
    typed_text_follows_keyb,
]);

fn suite_disk() -> Result<Disk> {
    static SUITE: LazyLock<Package> = LazyLock::new(|| Package::whole().unwrap());
    Disk::with(&SUITE)
}

/// Runs each game on the PC and on the host, checks that they end with the same world and that the
/// PC's memory was used as it should be, and then gives both to `check`.
fn compare_each_game(
    pc: RealPc,
    options: &str,
    keys: &Keys,
    check: impl Fn(&Summary, &Headless),
) -> Result<()> {
    let pc = pc.typing(keys.clone());
    for program in fronts::games::ALL.iter().map(|game| game.info.program) {
        let outcome = pc.run(&suite_disk()?, &format!("{program} {options}"))?;
        // Without JEMM the floppy leaves 496 KB free, which is enough for all but Craterfall.
        if program == "TANKS" && !pc.has_jemm {
            assert_eq!(outcome.exit_code, 1);
            assert!(
                outcome.stdout.contains("not enough memory"),
                "{}",
                outcome.stdout
            );
            continue;
        }
        let host = Headless::run_program(program, options, keys.for_host()).context(program)?;
        // Shown if a check fails, or with --nocapture.
        print!("{program}: {}", outcome.stdout);
        let summary = outcome.summary().context(program)?;
        assert_eq!(format!("{:08x}", summary.world), host.summary("world"));
        if pc.has_jemm {
            assert!(summary.upper_kb >= 48);
        } else {
            assert_eq!(summary.upper_kb, 0);
        }
        check(&summary, &host);
    }
    Ok(())
}

fn each_game_gives_the_hosts_world_and_screen(pc: RealPc) -> Result<()> {
    compare_each_game(
        pc,
        "/BENCH /TICKS 150",
        &Keys::default(),
        |summary, host| {
            assert_eq!(format!("{:08x}", summary.screen), host.summary("screen"));
        },
    )
}

/// The match starts, and so the program ends, only if every screen on the way has taken its key.
fn each_games_menus_lead_to_the_hosts_world(pc: RealPc) -> Result<()> {
    let (how_to_play, options, network) = (Key::H, Key::O, Key::J);
    // Esc skips the intro and any notice, and then only moves the focus to the last button.
    let keys = (Keys::default().wait(1.0).tap(&[Key::ESCAPE; 3]))
        .tap(&[how_to_play, Key::SPACE, Key::ESCAPE])
        .tap(&[options, Key::DOWN, Key::DOWN, Key::ESCAPE])
        .tap(&[network, Key::SPACE])
        // The first button leads to a briefing or the set-up, and that to the match.
        .tap(&[Key::ESCAPE, Key::DOWN, Key::ENTER, Key::ENTER])
        // A game with no shop or briefing to leave has ended by now.
        .wait(8.0)
        .tap(&[Key::SPACE]);
    compare_each_game(pc, "/SEED 1 /TICKS 20", &keys, |summary, _| {
        assert_eq!(summary.ticks, 20);
    })
}

fn with_netbios(pc: RealPc, disk: &Disk) -> Result<RealPc> {
    disk.write("NETBIOS.COM", lone_netbios())?;
    Ok(pc.before("NETBIOS"))
}

fn a_game_hosts_a_match(pc: RealPc) -> Result<()> {
    let disk = suite_disk()?;
    let command_line = "NAVAL /HOST attic /HUMANS 1 /QUICK /AUTO /TICKS 100";
    let summary = with_netbios(pc, &disk)?
        .run(&disk, command_line)?
        .summary()?;
    assert_eq!(summary.ticks, 100);
    Ok(())
}

fn watching(pc: RealPc) -> RealPc {
    (pc.before("TIME 12:00:00").before("STATE > BEFORE.TXT")).after("STATE > AFTER.TXT")
}

fn the_launcher_runs_a_game_and_leaves_the_machine_as_it_was(pc: RealPc) -> Result<()> {
    let disk = suite_disk()?;
    add_state_probe(&disk);
    // A benchmark ignores Q, and the menu quits at the first that it gets afterwards.
    let keys = (Keys::default().wait(1.0))
        .tap(&[Key::F1, Key::SPACE, Key::DIGIT_2])
        .tap(&[Key::Q; 40]);
    let outcome = run_watched(pc.typing(keys), &disk, "FRONTS /BENCH /TICKS 20")?;
    assert_eq!(outcome.summary()?.ticks, 20);
    Ok(())
}

fn run_watched(pc: RealPc, disk: &Disk, command_line: &str) -> Result<Outcome> {
    let outcome = watching(pc).run(disk, command_line)?;
    assert_machine_restored(disk)?;
    Ok(outcome)
}

fn the_server_hosts_until_it_is_stopped(pc: RealPc) -> Result<()> {
    let disk = suite_disk()?;
    add_state_probe(&disk);
    let keys = (Keys::default().tap(&[Key::A, Key::ENTER, Key::DIGIT_2, Key::ENTER]))
        .wait(2.0)
        .tap(&[Key::ESCAPE]);
    let outcome = run_watched(with_netbios(pc, &disk)?.typing(keys), &disk, "SERVER")?;
    assert_eq!(outcome.stdout, "matches=0 ticks=0 mismatches=0\n");
    Ok(())
}

fn nbipx_says_that_there_is_no_ipx(pc: RealPc) -> Result<()> {
    let outcome = pc.run(&suite_disk()?, "NBIPX")?;
    assert_eq!(outcome.exit_code, 4, "{}", outcome.stdout);
    Ok(())
}

fn faults_leave_by_the_usual_way(pc: RealPc) -> Result<()> {
    let mut faults = vec![("OPCODE", "run_an_invalid_opcode")];
    if pc.simulator == Simulator::Bochs {
        // QEMU lets these pass. They also show that a violation would fail the other tests.
        faults.extend([("DATA-LIMIT", "read_past"), ("STACK-LIMIT", "read_past")]);
        let error = pc.run(&probe_disk(), "DEVICES DATA-LIMIT").unwrap_err();
        assert!(
            format!("{error:#}").contains("limit was violated"),
            "{error:#}"
        );
    }
    for (fault, culprit) in faults {
        let pc = pc.clone().allowing_limit_violations();
        let outcome = run_watched(pc, &probe_disk(), &format!("DEVICES {fault}"))?;
        let function = function_blamed("devices", &outcome, "Stopped by an internal error")?;
        assert!(function.contains(culprit), "{fault}: {function}");
    }
    Ok(())
}

fn ctrl_alt_del_restarts_the_pc(pc: RealPc) -> Result<()> {
    let disk = suite_disk()?;
    disk.write(
        "ONCE.BAT",
        "@ECHO first > FIRST.TXT\r\nIF NOT EXIST AGAIN.TXT RACER\r\n",
    )?;
    let keys = (Keys::default().wait(2.0)).chord(&[Key::CTRL, Key::ALT, Key::DELETE]);
    let pc = pc.before("IF EXIST FIRST.TXT ECHO again > AGAIN.TXT");
    pc.typing(keys).run(&disk, "CALL ONCE")?;
    assert!(disk.path("AGAIN.TXT").exists());
    Ok(())
}

fn typed_text_follows_keyb(pc: RealPc) -> Result<()> {
    let (dos, disk) = (FreeDos::from_environment()?, probe_disk());
    for name in KEYB {
        disk.write(name, dos.file(name)?)?;
    }
    let keys = (Keys::default().tap(&[Key::Q, Key::W, Key(0x27), Key::A, Key::DIGIT_2]))
        .chord(&[Key::SHIFT, Key::DIGIT_2])
        .chord(&[Key::CTRL, Key::ALT, Key::DIGIT_0])
        .tap(&[
            Key::LEFT_BRACKET,
            Key::O,
            Key::LEFT_BRACKET,
            Key::SPACE,
            Key::ESCAPE,
        ]);
    let pc = pc.before("KEYB FR,437,KEYBOARD.SYS").typing(keys);
    let outcome = pc.run(&disk, "DEVICES TYPING")?;
    assert_eq!(outcome.field::<String>("typed")?, "azmqe2@o^");
    Ok(())
}
