//! What real PCs do and the emulators do not: drivers that want stack, tight upper memory, odd
//! text modes, and junk in unused vectors.

use std::time::Duration;

use anyhow::Result;
use xtask::build::{self, Flavour, Package};
use xtask::emulator::{CYCLES_386, Emulator, Lan};

use crate::support::{network_disk, only_complaint, probe_disk};
use crate::ways_out::{assert_machine_restored, function_blamed, watching};

#[test]
fn every_text_mode_comes_back() -> Result<()> {
    let disk = probe_disk();
    Package::of_programs(&build::program(Flavour::Shipped, "server")?).write_to(disk.root())?;
    for size in ["80X28", "80X43", "80X50", "132X25"] {
        for program in ["DEVICES MOUSE", "SERVER"] {
            watching(Emulator::dosbox_x(), size).run(&disk, program)?;
            let after = String::from_utf8(disk.read("AFTER.TXT")?)?;
            assert!(after.contains(&format!("text={size}")), "{program} {size}");
            assert_machine_restored(&disk)?;
        }
    }
    Ok(())
}

#[test]
fn a_handler_leaves_a_driver_its_stack_and_notices_one_that_takes_more() -> Result<()> {
    let disk = probe_disk();
    let emulator = watching(Emulator::dosbox_x().cycles(CYCLES_386), "");
    assert_eq!(emulator.run(&disk, "DEVICES NEEDY-DRIVER")?.exit_code, 0);

    let outcome = emulator.run(&disk, "DEVICES GREEDY-DRIVER")?;
    let stack = function_blamed("devices", &outcome, "Stopped by a stack overflow")?;
    assert_eq!(stack, "fronts::pc::hazards::WAITING::STACK");
    assert_machine_restored(&disk).map(drop)
}

#[test]
fn nbipx_leaves_a_driver_its_stack_and_stops_serving_after_an_overflow() -> Result<()> {
    for (driver, serves_afterwards) in [("NEEDY", true), ("GREEDY", false)] {
        let lan = Lan::new()?;
        let pc = lan.station(Emulator::dosbox_x()).turbo(true);
        let pc = pc.before(&format!("NCBS {driver}-DRIVER"));
        let outcome = pc.run(&network_disk(), "NCBS STATUS")?;
        assert_eq!(outcome.exit_code == 0, serves_afterwards, "{driver}");
    }
    Ok(())
}

#[test]
fn a_real_irq_4_is_not_taken_for_a_fault() -> Result<()> {
    let outcome = Emulator::dosbox_x().run(&probe_disk(), "DEVICES SERIAL")?;
    assert_eq!(outcome.stdout, "arrived=true\n");
    Ok(())
}

#[test]
fn a_com_in_a_tight_block_says_so_and_leaves_its_neighbour_alone() -> Result<()> {
    for program in ["fronts", "nbipx"] {
        let disk = probe_disk();
        disk.write(
            "TIGHT.COM",
            &build::program(Flavour::Shipped, program)?[0].linked.file,
        )?;
        let emulator = Emulator::dosbox_x().set("dos", "umb", false);
        let outcome = emulator.run(&disk, "STATE SQUEEZE")?;
        assert_eq!(outcome.exit_code, 0, "{}", outcome.stdout);
        assert!(outcome.stdout.starts_with("Not enough memory."));
    }
    Ok(())
}

#[test]
fn a_netbios_vector_into_the_bios_is_not_called() -> Result<()> {
    let emulator = Emulator::dosbox_x().before("DEVICES JUNK-NETBIOS");
    let emulator = emulator.time_limit(Duration::from_secs(60));
    let outcome = emulator.run(&probe_disk(), "PEER QUIT")?;
    assert_eq!(only_complaint(&outcome), "no NetBIOS");
    Ok(())
}
