//! Intel's clock counts for the instructions that the programs use, in real mode. They assume
//! that the instruction has been fetched, and that memory has no wait states.

use std::iter::Sum;
use std::ops::{Add, Mul};

use iced_x86::{FlowControl, Instruction, Mnemonic, OpKind, Register};

/// After a jump a 386 takes a clock for each part of the next instruction, and this is typical.
const REFILL: f64 = 2.0;
/// The operand size, address size and segment prefixes. Each costs a 486 one clock.
const PREFIXES: [u8; 8] = [0x66, 0x67, 0x26, 0x2E, 0x36, 0x3E, 0x64, 0x65];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Clocks {
    pub i386: f64,
    pub i486: f64,
}

fn clocks(i386: impl Into<f64>, i486: impl Into<f64>) -> Clocks {
    Clocks {
        i386: i386.into(),
        i486: i486.into(),
    }
}

impl Add for Clocks {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        clocks(self.i386 + other.i386, self.i486 + other.i486)
    }
}

impl Mul<f64> for Clocks {
    type Output = Self;

    fn mul(self, times: f64) -> Self {
        clocks(self.i386 * times, self.i486 * times)
    }
}

impl Sum for Clocks {
    fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
        parts.fold(Self::default(), Add::add)
    }
}

pub fn is_repeated(instruction: &Instruction) -> bool {
    instruction.is_string_instruction()
        && (instruction.has_rep_prefix() || instruction.has_repne_prefix())
}

/// One execution of the instruction, whose encoding is `bytes`. That is without the jump for a
/// conditional jump, and without any repetition for a repeated string instruction.
pub fn of_instruction(instruction: &Instruction, bytes: &[u8]) -> Clocks {
    let prefixes = bytes
        .iter()
        .take_while(|byte| PREFIXES.contains(byte) || matches!(byte, 0xF2 | 0xF3))
        .filter(|byte| PREFIXES.contains(byte));
    let base = if is_repeated(instruction) {
        of_repeated_string(instruction).0
    } else {
        without_penalties(instruction)
    };
    let indexing = u8::from(instruction.memory_index() != Register::None);
    base + clocks(indexing, indexing) + clocks(0, prefixes.count() as u32)
}

/// What a conditional jump costs in addition when it is taken.
pub fn of_taken_jump(instruction: &Instruction) -> Clocks {
    match instruction.mnemonic() {
        Mnemonic::Loop | Mnemonic::Loope | Mnemonic::Loopne => clocks(REFILL, 1),
        Mnemonic::Jcxz | Mnemonic::Jecxz => clocks(4.0 + REFILL, 3),
        _ => clocks(4.0 + REFILL, 2),
    }
}

pub fn of_repetition(instruction: &Instruction) -> Clocks {
    of_repeated_string(instruction).1
}

/// The set-up, and each repetition.
fn of_repeated_string(instruction: &Instruction) -> (Clocks, Clocks) {
    use Mnemonic::*;
    match instruction.mnemonic() {
        Movsb | Movsw | Movsd => (clocks(5, 12), clocks(4, 3)),
        Stosb | Stosw | Stosd => (clocks(5, 7), clocks(5, 4)),
        Cmpsb | Cmpsw | Cmpsd => (clocks(5, 7), clocks(9, 7)),
        _ => (clocks(5, 7), clocks(8, 5)),
    }
}

fn without_penalties(instruction: &Instruction) -> Clocks {
    use Mnemonic::*;
    let is_first_in_memory = instruction.op0_kind() == OpKind::Memory;
    let uses_memory = instruction.op_kinds().any(|kind| kind == OpKind::Memory);
    let either = |in_registers, in_memory| if uses_memory { in_memory } else { in_registers };
    let is_segment = instruction.op0_register().is_segment_register();
    let is_far = instruction.is_call_far()
        || instruction.is_call_far_indirect()
        || instruction.is_jmp_far()
        || instruction.is_jmp_far_indirect();
    let jump = |i386: u8, i486: u8| clocks(f64::from(i386) + REFILL, i486);

    match instruction.mnemonic() {
        Mov if is_segment => either(clocks(2, 3), clocks(5, 3)),
        Mov if is_first_in_memory => clocks(2, 1),
        Mov => either(clocks(2, 1), clocks(4, 1)),
        Movzx | Movsx => either(clocks(3, 3), clocks(6, 3)),
        Lds | Les | Lfs | Lgs | Lss => clocks(7, 6),
        Lea => clocks(2, 1),
        Xchg => either(clocks(3, 3), clocks(5, 5)),
        Xlatb => clocks(5, 4),
        Add | Adc | Sub | Sbb | And | Or | Xor if is_first_in_memory => clocks(7, 3),
        Add | Adc | Sub | Sbb | And | Or | Xor => either(clocks(2, 1), clocks(6, 2)),
        Cmp if !is_first_in_memory => either(clocks(2, 1), clocks(6, 2)),
        Cmp | Test => either(clocks(2, 1), clocks(5, 2)),
        Inc | Dec | Neg | Not => either(clocks(2, 1), clocks(6, 3)),
        Shl | Sal | Shr | Sar | Rol | Ror if instruction.op1_register() == Register::CL => {
            either(clocks(3, 3), clocks(7, 4))
        }
        Shl | Sal | Shr | Sar | Rol | Ror => either(clocks(3, 2), clocks(7, 4)),
        Shld | Shrd => either(clocks(3, 2), clocks(7, 3)),
        Rcl | Rcr => either(clocks(9, 3), clocks(10, 4)),
        Bt => either(clocks(3, 3), clocks(12, 8)),
        Bts | Btr | Btc => either(clocks(6, 6), clocks(13, 13)),
        // For a bit in the middle of the word.
        Bsf | Bsr => clocks(58, 40),
        Mul | Imul => of_multiply(instruction) + either(clocks(0, 0), clocks(3, 0)),
        Div | Idiv => of_divide(instruction) + either(clocks(0, 0), clocks(3, 0)),
        Cbw | Cwde => clocks(3, 3),
        Cwd | Cdq => clocks(2, 3),
        Push if is_segment => clocks(2, 3),
        Push => either(clocks(2, 1), clocks(5, 4)),
        Pop if is_segment => clocks(7, 3),
        Pop => either(clocks(4, 1), clocks(5, 6)),
        Pusha | Pushad => clocks(18, 11),
        Popa | Popad => clocks(24, 9),
        Pushf | Pushfd => clocks(4, 4),
        Popf | Popfd => clocks(5, 9),
        Leave => clocks(4, 5),
        Lodsb | Lodsw | Lodsd => clocks(5, 5),
        Stosb | Stosw | Stosd => clocks(4, 5),
        Movsb | Movsw | Movsd => clocks(7, 7),
        Cmpsb | Cmpsw | Cmpsd => clocks(10, 8),
        Scasb | Scasw | Scasd => clocks(7, 6),
        In => clocks(13, 14),
        Out => clocks(11, 16),
        Jmp if is_far => jump(12, 17),
        Jmp if instruction.is_jmp_near_indirect() => either(jump(7, 5), jump(10, 5)),
        Jmp => jump(7, 3),
        Call if is_far => either(jump(17, 18), jump(22, 17)),
        Call if instruction.is_call_near_indirect() => either(jump(7, 5), jump(10, 5)),
        Call => jump(7, 3),
        Ret => jump(10, 5),
        Retf => jump(18, 13),
        Int => clocks(37, 30),
        Iret | Iretd => clocks(22, 15),
        Loop | Loope | Loopne => clocks(11, 6),
        Jcxz | Jecxz => clocks(5, 5),
        Cli | Sti => clocks(3, 5),
        Nop => clocks(3, 1),
        Seta | Setae | Setb | Setbe | Sete | Setne | Setg | Setge | Setl | Setle | Sets | Setns
        | Seto | Setno => either(clocks(4, 4), clocks(5, 4)),
        _ if instruction.flow_control() == FlowControl::ConditionalBranch => clocks(3, 1),
        // What is left sets or moves flags.
        _ => clocks(2, 2),
    }
}

fn operand_bits(instruction: &Instruction) -> u32 {
    let bytes = match instruction.op0_kind() {
        OpKind::Memory => instruction.memory_size().size(),
        _ => instruction.op0_register().size(),
    };
    8 * bytes as u32
}

/// Both processors stop at the multiplier's highest bit. One that is not a constant is taken to
/// fill half of its operand.
fn of_multiply(instruction: &Instruction) -> Clocks {
    let bits = match instruction.op_count() {
        3 => (instruction.immediate(2) as i32)
            .unsigned_abs()
            .next_power_of_two()
            .ilog2(),
        _ => operand_bits(instruction) / 2,
    };
    clocks(6 + bits.max(3), 10 + bits.max(3))
}

fn of_divide(instruction: &Instruction) -> Clocks {
    let bits = operand_bits(instruction);
    match instruction.mnemonic() {
        Mnemonic::Div => clocks(bits + 6, bits + 8),
        _ => clocks(bits + 11, bits + 11),
    }
}

#[cfg(test)]
mod tests {
    use iced_x86::{Decoder, DecoderOptions};

    use super::*;

    #[test]
    fn the_counts_follow_the_operands_and_the_prefixes() {
        let cases: [(&[u8], _, _); 8] = [
            (&[0x01, 0xD8], 2, 1),               // add ax, bx
            (&[0x66, 0x01, 0xD8], 2, 2),         // add eax, ebx
            (&[0x01, 0x07], 7, 3),               // add [bx], ax
            (&[0x64, 0x8A, 0x00], 5, 3),         // mov al, fs:[bx+si]
            (&[0xF7, 0xF3], 22, 24),             // div bx
            (&[0x66, 0xF7, 0xFB], 43, 44),       // idiv ebx
            (&[0x69, 0xC0, 0x40, 0x01], 15, 19), // imul ax, ax, 320
            (&[0xF3, 0x66, 0xA5], 5, 13),        // rep movsd, with nothing to move
        ];
        for (bytes, i386, i486) in cases {
            let instruction = Decoder::new(16, bytes, DecoderOptions::NONE).decode();
            let found = of_instruction(&instruction, bytes);
            assert_eq!(found, clocks(i386, i486), "{instruction}");
        }
    }
}
