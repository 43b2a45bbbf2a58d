//! What a function would cost a real 386 and 486.
//!
//! DOSBox-X charges one cycle for each instruction and for each repetition of a string
//! instruction, so the samples on an instruction show how often it ran. Intel's timings then say
//! what that would cost. `docs/building.md` lists the limits of this.

use std::collections::BTreeSet;

use iced_x86::{Decoder, DecoderOptions, FlowControl, Instruction, Mnemonic};

use super::Samples;
use super::timings::{self, Clocks, is_repeated};

/// The clocks of the code at `address`, for one execution to each sample.
pub fn clocks_of(code: &[u8], address: u32, samples: &Samples) -> Clocks {
    // The code is decoded from 0, because the target of a 16-bit jump wraps round at 64 KB.
    let instructions: Vec<_> = Decoder::new(16, code, DecoderOptions::NONE)
        .into_iter()
        .collect();
    let samples_on = |instruction: &Instruction| {
        let count = samples.get(&(address + instruction.ip32()));
        f64::from(count.copied().unwrap_or(0))
    };
    let targets: BTreeSet<_> = (instructions.iter())
        .filter(|instruction| is_jump(instruction))
        .map(Instruction::near_branch_target)
        .collect();
    // Every instruction of such a block runs equally often, so their samples can be pooled.
    let blocks: Vec<_> = instructions
        .chunk_by(|first, second| !ends_block(first) && !targets.contains(&second.ip()))
        .map(|block| (block, runs_of(block, samples_on)))
        .collect();

    let mut total = Clocks::default();
    for (index, &(block, runs)) in blocks.iter().enumerate() {
        for instruction in block {
            let bytes = &code[instruction.ip() as usize..][..instruction.len()];
            total = total + timings::of_instruction(instruction, bytes) * runs;
            if is_repeated(instruction) {
                total = total + timings::of_repetition(instruction) * samples_on(instruction);
            } else if instruction.flow_control() == FlowControl::ConditionalBranch {
                let taken = match blocks.get(index + 1) {
                    // The next block is reached only by not jumping.
                    Some((next, next_runs)) if !targets.contains(&next[0].ip()) => {
                        (runs - next_runs).max(0.0)
                    }
                    // It is reached in other ways too, but no more often than that from here.
                    Some((_, next_runs)) => runs - runs.min(*next_runs) / 2.0,
                    None => runs,
                };
                total = total + timings::of_taken_jump(instruction) * taken;
            }
        }
    }
    total
}

fn is_jump(instruction: &Instruction) -> bool {
    matches!(
        instruction.flow_control(),
        FlowControl::ConditionalBranch | FlowControl::UnconditionalBranch
    )
}

fn ends_block(instruction: &Instruction) -> bool {
    !matches!(
        instruction.flow_control(),
        FlowControl::Next | FlowControl::Call | FlowControl::IndirectCall
    )
}

/// The mean of the samples on those instructions that are charged exactly one cycle.
fn runs_of(block: &[Instruction], samples_on: impl Fn(&Instruction) -> f64) -> f64 {
    // A port's delay, and time with interrupts off, is charged to the next instruction.
    let delays_next = |instruction: &Instruction| {
        use Mnemonic::*;
        matches!(instruction.mnemonic(), In | Out | Int | Sti | Popf | Popfd)
    };
    let counts: Vec<_> = (block.iter().enumerate())
        .filter(|&(index, instruction)| {
            !is_repeated(instruction) && !block[..index].last().is_some_and(delays_next)
        })
        .map(|(_, instruction)| samples_on(instruction))
        .collect();
    counts.iter().sum::<f64>() / counts.len().max(1) as f64
}

#[cfg(test)]
mod tests {
    use super::*;

    const ADDRESS: u32 = 0x1_FFFC;

    fn estimate(code: &[u8], counts: &[(u32, u32)]) -> (f64, f64) {
        let samples = counts.iter().map(|&(at, count)| (ADDRESS + at, count));
        let Clocks { i386, i486 } = clocks_of(code, ADDRESS, &samples.collect());
        (i386, i486)
    }

    #[test]
    fn a_loop_pays_for_its_divide_and_for_each_jump_back() {
        // Ten turns of `div bx; dec cx; jnz`, and then `nop`. The samples fall unevenly.
        let code = [0xF7, 0xF3, 0x49, 0x75, 0xFB, 0x90];
        let found = estimate(&code, &[(0, 7), (2, 12), (3, 11), (5, 1)]);
        let i386 = 10 * (22 + 2) + 9 * 9 + 3 + 3;
        let i486 = 10 * (24 + 1) + 9 * 3 + 1 + 1;
        assert_eq!(found, (i386.into(), i486.into()));
    }

    #[test]
    fn a_string_instruction_is_set_up_as_often_as_its_neighbours_run() {
        // `mov cx, bx; rep movsw`, twice, with 100 words in all.
        let found = estimate(&[0x89, 0xD9, 0xF3, 0xA5], &[(0, 2), (2, 100)]);
        assert_eq!(
            found,
            (2.0 * (2.0 + 5.0) + 400.0, 2.0 * (1.0 + 12.0) + 300.0)
        );
    }
}
