//! Tiny `.COM` programs that stand in for a person, a network and the power switch.
//!
//! They are machine code and not probes, because they stay in memory under a game that is being
//! tested for the memory that it needs. Each takes under 1 KB. DOS loads them at 100h.

use fronts::hal::Key;
use headless::{Act, Script};

/// The BIOS's timer ticks this often in a second, and the typist sends one byte on each tick.
const TICKS_PER_SECOND: f64 = 18.2;
const NO_BYTE: u8 = 0x00;
const END_OF_KEYS: u8 = 0xFF;
const RELEASED: u8 = 0x80;

/// Writes `Shutdown` to port 8900h, which ends both simulators.
pub(super) const POWER_SWITCH: &[&[u8]] = &[
    &[0xBE, 0x0D, 0x01, 0xB9, 0x08, 0x00], // The 8 bytes at 10Dh
    &[0xBA, 0x00, 0x89, 0xF3, 0x6E],       // go to the port.
    &[0xEB, 0xFE],                         // Wait.
    b"Shutdown",
];

/// Has the keyboard controller send the bytes that follow this code, so that they arrive by a real
/// IRQ. It waits whenever no program holds the keyboard, so the time that loading takes is no matter.
const TYPIST: &[&[u8]] = &[
    &[0xB8, 0x09, 0x35, 0xCD, 0x21],                   // Get INT 9,
    &[0x8C, 0x06, 0x1F, 0x01],                         // and store its segment at 11Fh.
    &[0xBA, 0x19, 0x01, 0xB8, 0x1C, 0x25, 0xCD, 0x21], // Point INT 1Ch at 119h.
    &[0xBA, 0x40, 0x00, 0xB8, 0x00, 0x31, 0xCD, 0x21], // Stay resident, with 400h bytes.
    &[0x60, 0x1E, 0x6A, 0x00, 0x1F],                   // 119h: save the registers.
    &[0xB8, 0, 0, 0x3B, 0x06, 0x26, 0x00, 0x74, 0x19], // Leave if INT 9 has that segment.
    &[0x2E, 0xA0, 0x43, 0x01],                         // Load the next byte, at first from 143h.
    &[0x3C, END_OF_KEYS, 0x74, 0x11],                  // Leave at the end.
    &[0x2E, 0xFF, 0x06, 0x29, 0x01],                   // Advance that load's address.
    &[0x84, 0xC0, 0x74, 0x08],                         // Leave on a zero.
    &[0x50, 0xB0, 0xD2, 0xE6, 0x64, 0x58, 0xE6, 0x60], // Command D2h sends it as a key's.
    &[0x1F, 0x61, 0xCF],                               // Restore the registers, and return.
];
/// The typist's PSP, code and keys have to fit what it keeps.
const TYPIST_BYTES: usize = 0x400 - 0x100;

/// A NetBIOS with nobody else on its network: every name is free, and nothing ever arrives.
pub fn lone_netbios() -> Vec<u8> {
    const CODE: &[&[u8]] = &[
        &[0xBA, 0x10, 0x01, 0xB8, 0x5C, 0x25, 0xCD, 0x21], // Point INT 5Ch at 110h.
        &[0xBA, 0x20, 0x00, 0xB8, 0x00, 0x31, 0xCD, 0x21], // Stay resident.
        &[0xB0, 0x03, 0x26, 0x80, 0x3F, 0x7F, 0x74, 0x0A], // Command 7Fh gives 03h.
        &[0xB0, 0x09, 0x26, 0x80, 0x3F, 0xA1, 0x74, 0x02], // A receive gives 09h: try later.
        &[0xB0, 0x00],                                     // The rest give 0.
        &[0x26, 0x88, 0x47, 0x01],                         // Store that as the return code
        &[0x26, 0x88, 0x47, 0x31, 0xCF],                   // and the completion, and return.
    ];
    CODE.concat()
}

/// What is typed at a PC: one byte from the keyboard, or none, for each of the BIOS's ticks.
#[derive(Clone, Default)]
pub struct Keys(Vec<u8>);

impl Keys {
    pub fn wait(mut self, seconds: f64) -> Self {
        let ticks = (seconds * TICKS_PER_SECOND).ceil() as usize;
        self.0.resize(self.0.len() + ticks, NO_BYTE);
        self
    }

    /// Taps each key, with time after it for a new screen to come up.
    pub fn tap(self, keys: &[Key]) -> Self {
        keys.iter().fold(self, |all, &key| all.chord(&[key]))
    }

    /// Presses the keys in turn, and then releases them.
    pub fn chord(mut self, keys: &[Key]) -> Self {
        self.0.extend(keys.iter().map(|key| key.0));
        self.0.extend(keys.iter().rev().map(|key| key.0 | RELEASED));
        self.wait(0.5)
    }

    /// The same keys at the same times, for the headless machine.
    pub fn for_host(&self) -> Script {
        let mut script = Script::default();
        for &byte in &self.0 {
            match byte {
                NO_BYTE => &mut script,
                1..RELEASED => script.act(Act::Down(Key(byte))),
                _ => script.act(Act::Up(Key(byte & !RELEASED))),
            }
            .wait(1.0 / TICKS_PER_SECOND);
        }
        script
    }

    pub(super) fn typist(&self) -> Vec<u8> {
        let program = [&TYPIST.concat()[..], &self.0, &[END_OF_KEYS]].concat();
        assert!(program.len() <= TYPIST_BYTES, "the keys take too long");
        program
    }
}
