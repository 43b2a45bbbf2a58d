//! Running other programs, and what they would find.

use super::System;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotRun {
    NotFound,
    NoMemory,
    /// A disk error, or a damaged file.
    Unreadable,
}

/// Only for use while the program does not hold the machine.
pub trait Programs: System {
    /// Runs a program from this one's folder to its end, and returns its exit code. `options` has
    /// at most 126 bytes.
    fn run_program(&mut self, file: &str, options: &[u8]) -> Result<u8, NotRun>;

    /// Ignores keys that were typed earlier.
    fn wait_for_key(&mut self);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Processor {
    I386,
    I486,
    /// It has the CPUID instruction, as late 486s and all their successors do.
    Later,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NetworkSupport {
    /// Because of `/NONET`.
    NotAsked,
    None,
    IpxAlone,
    Netbios,
}

/// What can be learnt of a PC before taking it over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Survey {
    pub processor: Processor,
    /// For a program that is run in place of this one.
    pub free_kb: u16,
    pub network: NetworkSupport,
    /// Whether BLASTER gives the port of an MPU-401.
    pub has_mpu_setting: bool,
}
