//! The timer, screen, keyboard, mouse and game port drivers, and the gates beneath them.

use anyhow::Result;
use fronts::hal::{Area, Duration};
use xtask::emulator::{CYCLES_386, CYCLES_486, Emulator, MouseButton};

use crate::support::probe_disk;

#[test]
fn the_clock_is_smooth_and_keeps_time_with_the_screen() -> Result<()> {
    for emulator in [Emulator::dosbox_x(), Emulator::dosbox_074()] {
        let outcome = emulator
            .cycles(CYCLES_386)
            .run(&probe_disk(), "DEVICES CLOCK")?;
        let longest_step = Duration(outcome.field("longest_step")?);
        assert!(
            longest_step.0 < Duration::from_millis(1).0 / 4,
            "{}",
            outcome.stdout
        );
        // Mode 13h has 70.09 retraces a second.
        assert!(
            (997..=1001).contains(&outcome.field::<u32>("retraces_ms")?),
            "{}",
            outcome.stdout
        );
    }
    Ok(())
}

#[test]
fn a_centred_stick_reads_the_same_at_any_speed() -> Result<()> {
    /// The emulators' centre is 684 microseconds. This much either way is half of the dead zone.
    const CENTRE: std::ops::Range<u32> = 816 - 60..816 + 60;

    let emulators = [3000, CYCLES_486, 100_000].map(|cycles| Emulator::dosbox_x().cycles(cycles));
    for emulator in emulators
        .into_iter()
        .chain([Emulator::dosbox_074().cycles(3000)])
    {
        let emulator = emulator.set("joystick", "joysticktype", "4axis");
        let outcome = emulator.run(&probe_disk(), "DEVICES STICK")?;
        let field = |name| outcome.field::<u32>(name);
        let is_centred = CENTRE.contains(&field("least")?) && CENTRE.contains(&field("most")?);
        // An interrupt may hide a few of the 200 pulses.
        assert!(is_centred && field("timed")? > 150, "{}", outcome.stdout);
    }
    let without = Emulator::dosbox_x().set("joystick", "joysticktype", "none");
    let outcome = without.run(&probe_disk(), "DEVICES STICK")?;
    assert_eq!(outcome.field::<u8>("axes")?, 0);
    Ok(())
}

#[test]
fn the_benchmarks_isa_card_takes_two_to_three_megabytes_a_second() -> Result<()> {
    for cycles in [CYCLES_386, CYCLES_486] {
        let emulator = Emulator::dosbox_x().cycles(cycles).isa_video();
        let outcome = emulator.run(&probe_disk(), "DEVICES COPY")?;
        let rate: u32 = outcome.field("bytes_a_millisecond")?;
        assert!((2000..=3000).contains(&rate), "{rate} at {cycles} cycles");
        assert!(outcome.field::<bool>("slow")?);
    }
    Ok(())
}

#[test]
fn a_quick_card_is_not_slow_on_a_slow_processor() -> Result<()> {
    let emulator = Emulator::dosbox_x().cycles(1000);
    assert!(
        !emulator
            .run(&probe_disk(), "DEVICES COPY")?
            .field::<bool>("slow")?
    );
    Ok(())
}

#[test]
fn a_gate_passes_registers_and_is_not_entered_twice() -> Result<()> {
    let outcome = Emulator::dosbox_x().run(&probe_disk(), "DEVICES GATE")?;
    assert_eq!(outcome.stdout, "entries=1 answer=42\n");
    Ok(())
}

#[test]
fn a_mouse_is_found_only_if_there_is_a_driver() -> Result<()> {
    for has_driver in [true, false] {
        let emulator = Emulator::dosbox_x().set("dos", "int33", has_driver);
        let outcome = emulator.run(&probe_disk(), "DEVICES MOUSE")?;
        assert_eq!(outcome.field::<bool>("mouse")?, has_driver);
    }
    Ok(())
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Xvfb")]
fn only_the_areas_shown_reach_the_screen() -> Result<()> {
    check_test_card("DEVICES WINDOW")
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Xvfb")]
fn a_mirror_lets_every_difference_through() -> Result<()> {
    check_test_card("DEVICES MIRROR")
}

fn check_test_card(command_line: &str) -> Result<()> {
    let shown = [
        Area::new(0, 0, 320, 3),
        Area::new(8, 10, 180, 50),
        Area::new(204, 70, 8, 9),
        Area::new(316, 199, 4, 1),
    ];
    let disk = probe_disk();
    let mut window = Emulator::dosbox_x().open(&disk, command_line)?;
    // The probe sets its palette last.
    let last_pixel = [63_999 % 251 % 64, 63_999 % 251 / 64, 0].map(|level: u32| level as u8);
    let picture = window
        .wait_until(|picture| picture.pixel(319, 199).map(|level| level >> 2) == last_pixel)?;

    for (x, y) in (0..200).flat_map(|y| (0..320).map(move |x| (x, y))) {
        let is_shown = shown.iter().any(|area| area.contains(x, y));
        let index = if is_shown {
            ((y * 320 + x) % 251) as u8
        } else {
            0
        };
        let six_bits = picture
            .pixel(x as usize, y as usize)
            .map(|level| level >> 2);
        assert_eq!(six_bits, [index % 64, index / 64, 0], "at {x},{y}");
    }
    Ok(())
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Xvfb")]
fn real_keys_and_clicks_arrive() -> Result<()> {
    let disk = probe_disk();
    let mut window = Emulator::dosbox_x().open(&disk, "DEVICES WINDOW")?;
    window.point_at(40, 150)?;
    window.click(MouseButton::Left)?;
    window.point_at(300, 20)?;
    window.click(MouseButton::Right)?;
    window.press("Left")?;
    window.tap("space")?;
    window.release("Left")?;
    window.tap("shift+a")?;
    window.tap("Escape")?;

    assert_eq!(
        window.finish()?.stdout,
        "left click at 40,150\n\
         right click at 300,20\n\
         key 4b shifted=false left_down=true\n\
         key 39 shifted=false left_down=true\n\
         key 2a shifted=true left_down=false\n\
         key 1e shifted=true left_down=false\n"
    );
    Ok(())
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Xvfb")]
fn typing_and_key_caps_follow_the_layout_that_dos_has_loaded() -> Result<()> {
    // The keys are named by their places on a US keyboard.
    let keys = "q w semicolon a y 2 shift+2 Alt_R+0 Alt_R+q bracketleft o Escape";
    for (layout, wanted) in [
        ("US", "caps=Q,Y,2,[,Semicolon, typed=qw;ay2@0q[o"),
        ("FR", "caps=A,Y,2,^,M, typed=azmqye2@ao"),
        ("GR", "caps=Q,Z,2,Ue,Oe, typed=qwoaz2\"}@uo"),
    ] {
        let disk = probe_disk();
        let emulator = Emulator::dosbox_x().before(&format!("KEYB {layout}"));
        let mut window = emulator.open(&disk, "DEVICES TYPING")?;
        for key in keys.split(' ') {
            window.tap(key)?;
        }
        assert_eq!(window.finish()?.stdout, wanted);
    }
    Ok(())
}
