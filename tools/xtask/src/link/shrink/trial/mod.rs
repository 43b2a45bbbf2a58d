//! Runs seeded random functions in the emulator, linked with shrinking and without, and compares
//! the registers and the memory that each one leaves.

mod assembler;
mod generator;

use anyhow::Result;
use fronts::math::Random;
use iced_x86::{Decoder, DecoderOptions};

use crate::build::Package;
use crate::emulator::{Disk, Emulator};
use crate::link::input::{Kind, Section};
use crate::link::tests::section;
use crate::link::{Linked, Shrinking, link};
use assembler::{Assembler, EAX, EBP, EBX, ECX, EDX, REGISTERS, Width};

/// Enough for several code segments.
const FUNCTIONS: usize = 500;

/// The sections are the start, the memory that the functions work on, and then the functions.
const MEMORY: usize = 1;
const FIRST_FUNCTION: usize = 2;

/// The memory's layout. A record is what gets written to the file after each function.
const VARIABLES_BYTES: u32 = 0x48;
const RECORD_BYTES: u32 = VARIABLES_BYTES + 4 * REGISTERS.len() as u32;
const FILE_HANDLE: u32 = RECORD_BYTES;
const FILE_NAME: u32 = FILE_HANDLE + 4;
const RECORDS_FILE: &str = "RECORDS";

/// Calls each function with random registers, and writes a record after each.
fn start(random: &mut Random) -> Section {
    const CREATE_FILE: u32 = 0x3C00;
    const WRITE_FILE: u32 = 0x4000;
    const EXIT: u32 = 0x4C00;
    const POINT_DS_AND_ES_AT_THE_STACK: [u8; 4] = [0x16, 0x1F, 0x16, 0x07];
    let call_dos = |code: &mut Assembler, function, count, offset| {
        code.load_constant(EAX, function);
        code.load_constant(ECX, count);
        code.load_address(EDX, offset);
        code.put(&[0xCD, 0x21]);
    };

    let mut code = Assembler::default();
    code.put(&POINT_DS_AND_ES_AT_THE_STACK);
    call_dos(&mut code, CREATE_FILE, 0, FILE_NAME);
    code.store(EAX, FILE_HANDLE);
    for function in FIRST_FUNCTION..FIRST_FUNCTION + FUNCTIONS {
        for register in [EAX, EDX, ECX, EBP] {
            code.load_constant(register, random.bits());
        }
        code.call(function, EBP);
        for (number, register) in (0..).zip(REGISTERS) {
            code.store(register, VARIABLES_BYTES + 4 * number);
        }
        let handle = assembler::Operand::variable(FILE_HANDLE);
        code.instruction(Width::Long, &[assembler::LOAD], EBX, &handle);
        call_dos(&mut code, WRITE_FILE, RECORD_BYTES, 0);
    }
    call_dos(&mut code, EXIT, 0, 0);
    code.into_section("_start")
}

fn program(seed: u32) -> Vec<Section> {
    let mut random = Random::new(seed);
    let mut memory: Vec<u8> = (0..FILE_NAME).map(|_| random.bits() as u8).collect();
    memory.extend(RECORDS_FILE.bytes().chain([0]));
    let mut sections = vec![start(&mut random), section("memory", Kind::Data, &memory)];
    sections.extend((0..FUNCTIONS).map(|number| generator::function(number, &mut random)));
    sections
}

fn records(program: &Linked) -> Result<Vec<u8>> {
    let disk = Disk::with(&Package::default())?;
    disk.write("TRIAL.EXE", &program.file)?;
    Emulator::dosbox_x().run(&disk, "TRIAL")?;
    let records = disk.read(RECORDS_FILE)?;
    assert_eq!(records.len(), FUNCTIONS * RECORD_BYTES as usize);
    Ok(records)
}

fn listing(code: &[u8]) -> String {
    let instructions = Decoder::new(16, code, DecoderOptions::NONE).into_iter();
    instructions.map(|it| format!("    {it}\n")).collect()
}

#[test]
fn shrinking_changes_no_result() -> Result<()> {
    let seeds = if std::env::var_os("FRONTS_FULL").is_some() {
        40
    } else {
        4
    };
    for seed in 1..=seeds {
        let sections = program(seed);
        let plain = link(&sections, Some(4096), None, Shrinking::Off)?;
        let shrunk = link(&sections, Some(4096), None, Shrinking::On)?;
        assert!(plain.map.code_segments > 1);
        assert!(shrunk.map.code_bytes < plain.map.code_bytes * 9 / 10);

        let (expected, found) = (records(&plain)?, records(&shrunk)?);
        if let Some(place) = expected.iter().zip(&found).position(|(a, b)| a != b) {
            let function = &sections[FIRST_FUNCTION + place / RECORD_BYTES as usize];
            let symbol = shrunk
                .map
                .symbols
                .iter()
                .find(|it| it.name == function.name);
            panic!(
                "with seed {seed}, {} leaves another byte {} in its record. It was:\n{}\nand became:\n{}",
                function.name,
                place % RECORD_BYTES as usize,
                listing(&function.bytes),
                listing(shrunk.bytes_of(symbol.unwrap())),
            );
        }
    }
    Ok(())
}
