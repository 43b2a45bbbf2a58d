//! The programs under test, built once for all the tests.

use std::collections::BTreeMap;
use std::sync::{LazyLock, Mutex};

use anyhow::Result;
use xtask::build::{self, Built, Flavour, Package};
use xtask::emulator::{Disk, Emulator, Outcome};
use xtask::link::Map;

static PROBES: LazyLock<Vec<Built>> = LazyLock::new(|| build::programs(Flavour::Probes).unwrap());

/// A fresh disk with the programs of `tools/probes`.
pub fn probe_disk() -> Disk {
    Disk::with(&Package::of_programs(&PROBES)).unwrap()
}

/// The same with NBIPX.COM.
pub fn network_disk() -> Disk {
    static NBIPX: LazyLock<Vec<Built>> =
        LazyLock::new(|| build::program(Flavour::Shipped, "nbipx").unwrap());
    let disk = probe_disk();
    Package::of_programs(&NBIPX).write_to(disk.root()).unwrap();
    disk
}

/// A probe disk with the sounds that every game has.
pub fn sound_disk() -> Disk {
    static SOUNDS: LazyLock<Vec<assets::DataFile>> =
        LazyLock::new(|| assets::build_common_sounds().unwrap());
    let disk = probe_disk();
    for file in SOUNDS.iter() {
        disk.write(&file.path, &file.bytes).unwrap();
    }
    disk
}

/// Copies STATE.COM onto another disk.
pub fn add_state_probe(disk: &Disk) {
    disk.write("STATE.COM", probe_disk().read("STATE.COM").unwrap())
        .unwrap();
}

/// A fresh disk with Craterfall, for tests of what all the games share.
pub fn game_disk() -> Disk {
    disk_of("TANKS")
}

/// A fresh disk with one program and its data.
pub fn disk_of(program: &'static str) -> Disk {
    static BUILT: Mutex<BTreeMap<&str, Package>> = Mutex::new(BTreeMap::new());
    let mut built = BUILT.lock().unwrap();
    let package = built
        .entry(program)
        .or_insert_with(|| Package::of_one(program).unwrap());
    Disk::with(package).unwrap()
}

/// Leaves `kb` of conventional memory, or up to 1 KB less, for whatever is run.
pub fn with_free_memory(emulator: Emulator, kb: u32) -> Result<Emulator> {
    const PSP_BYTES: u32 = 256;
    let beside_probe: u32 = (emulator.run(&probe_disk(), "STATE")?).field("free_paragraphs")?;
    let probe = map_of_probe("state");
    let probe_bytes = PSP_BYTES + probe.code_bytes + probe.static_bytes + probe.stack_bytes;
    let free_kb = (beside_probe * 16 + probe_bytes).div_ceil(1024);
    Ok(emulator.before(&format!("LOADFIX -{}", free_kb - kb)))
}

pub fn map_of(program: &str) -> &'static Map {
    static SHIPPED: LazyLock<Vec<Built>> =
        LazyLock::new(|| build::programs(Flavour::Shipped).unwrap());
    let is_it = |built: &&Built| built.program.name.eq_ignore_ascii_case(program);
    &SHIPPED.iter().find(is_it).unwrap().linked.map
}

pub fn map_of_probe(name: &str) -> &'static Map {
    let built = PROBES.iter().find(|built| built.program.name == name);
    &built.unwrap().linked.map
}

/// Checks that a program gave up with exit code 1 and a single line, and returns the line.
#[track_caller]
pub fn only_complaint(outcome: &Outcome) -> &str {
    assert_eq!(
        (outcome.exit_code, outcome.stdout.lines().count()),
        (1, 1),
        "{}",
        outcome.stdout
    );
    outcome.stdout.trim_end()
}
