//! Everything that a change has to pass.

use std::path::Path;
use std::{env, panic, thread};

use anyhow::Result;

use crate::bench;
use crate::build::{self, Flavour, cargo_for_dos};
use crate::real_dos::{self, FreeDos};
use crate::setup;
use crate::workspace::{cargo, output_folder, run};

const DENY_WARNINGS: [&str; 2] = ["--", "-Dwarnings"];

/// Many tests spend their time waiting on an emulator that keeps real time.
const TESTS_FOR_EACH_CORE: usize = 2;

/// The name of the modules that hold tests too slow to run for every change.
const SLOW_TESTS: &str = "full_only::";

/// The quickest checks come first. With `full`, the slow tests run too, long seeded batches run
/// whole, and the frame rates are checked.
pub fn run_all(full: bool) -> Result<()> {
    eprintln!("== rustfmt");
    run(cargo().args(["fmt", "--all", "--check"]))?;

    // Each side has long stretches in which it can use only one core.
    eprintln!("== set-up, clippy and builds, for the host and for DOS");
    setup::rust_source()?;
    let data = output_folder("test-data")?;
    thread::scope(|scope| {
        let dos = scope.spawn(prepare_for_dos);
        let tools = scope.spawn(|| setup::for_tests().and_then(|()| assets::prebuild(&data)));
        prepare_for_host()?;
        [dos, tools].into_iter().try_for_each(|side| {
            side.join()
                .unwrap_or_else(|cause| panic::resume_unwind(cause))
        })
    })?;

    eprintln!("== host and emulator tests");
    let threads = thread::available_parallelism()?.get() * TESTS_FOR_EACH_CORE;
    let mut tests = cargo();
    tests.env(assets::PREBUILT_VARIABLE, &data);
    tests.env("RUST_TEST_THREADS", threads.to_string());
    tests.args(["test", "--workspace", "--no-fail-fast"]);
    if full {
        tests.env("FRONTS_FULL", "1");
    } else {
        tests.args(["--", "--skip", SLOW_TESTS]);
    }
    run(&mut tests)?;

    if full {
        eprintln!("== frame rates");
        bench::check(None, &bench::DEFAULT_SEEDS)?;
    }
    Ok(())
}

/// The tests that boot FreeDOS. Those that need a part of it that is missing are left out.
pub fn run_on_real_dos(image: &Path) -> Result<()> {
    setup::for_real_dos()?;
    let dos = FreeDos::open(image)?;
    let mut tests = cargo();
    tests.env(real_dos::IMAGE_VARIABLE, dos.image());
    if env::var_os(assets::PREBUILT_VARIABLE).is_none() {
        let data = output_folder("test-data")?;
        assets::prebuild(&data)?;
        tests.env(assets::PREBUILT_VARIABLE, data);
    }
    tests.args(["test", "--workspace", "--test", "emulator"]);
    tests.args(["--", "--ignored", "real_dos::"]);

    let mut omissions = Vec::new();
    for (part, files) in [("jemm", real_dos::JEMM), ("keyb", real_dos::KEYB)] {
        if let Err(cause) = files.iter().try_for_each(|name| dos.file(name).map(drop)) {
            tests.args(["--skip", &format!("_{part}")]);
            let part = part.to_uppercase();
            omissions.push(format!("the tests with {part} were NOT run: {cause}"));
        }
    }
    let outcome = run(&mut tests);
    for omission in omissions {
        eprintln!("warning: {omission}");
    }
    outcome
}

fn prepare_for_host() -> Result<()> {
    run(cargo()
        .args(["clippy", "--quiet", "--workspace", "--all-targets"])
        .args(DENY_WARNINGS))?;
    run(cargo().args(["test", "--quiet", "--workspace", "--no-run"]))
}

fn prepare_for_dos() -> Result<()> {
    let everything = ["--quiet", "--lib", "--bins", "--examples", "--all-features"];
    run(cargo_for_dos("clippy")?
        .args(everything)
        .args(DENY_WARNINGS))?;
    build::programs(Flavour::Shipped)?;
    build::programs(Flavour::Probes).map(drop)
}
