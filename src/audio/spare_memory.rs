//! Memory for a player's own long effects and tunes, on a PC that has some to spare.

use crate::far::{FarBlock, paragraphs_for};
use crate::hal::Machine;

/// Blocks grow in steps, because an outgrown one cannot be given back.
const STEP_KB: u32 = 21;
const MOST_KB: u32 = 3 * STEP_KB;
/// Network play reserves its memory only when it starts, and must not find it gone.
const KB_LEFT_FOR_THE_NETWORK: u16 = 56;

/// Takes as much of `wanted_bytes` as the PC can spare, provided that is more than `old_bytes`.
pub fn take(machine: &mut dyn Machine, old_bytes: u32, wanted_bytes: u32) -> Option<FarBlock> {
    let spare_kb = machine.spare_kb().saturating_sub(KB_LEFT_FOR_THE_NETWORK);
    let wanted_kb = wanted_bytes.div_ceil(1024).next_multiple_of(STEP_KB);
    let bytes = wanted_kb.min(MOST_KB).min(spare_kb.into()) as usize * 1024;
    if bytes <= old_bytes as usize {
        return None;
    }
    Some(machine.reserve(paragraphs_for(bytes)).ok()?.take(bytes))
}
