//! Shorter forms of single instructions.

use iced_x86::{Code, Instruction, Mnemonic, Register};

use super::encoding::{Encoding, Number};
use super::frame;
use super::function::{Function, Step};
use super::liveness::Parts;
use crate::link::input::{Field, Section, Target};
use crate::link::patch::{FAR_CALL, FAR_RETURN, FAR_RETURN_AND_POP};
use crate::link::vet::{PANIC_TRAP, meets_popad_fault};

pub const NEAR_CALL: u8 = 0xE8;
pub const PUSH_CS: u8 = 0x0E;
const XCHG_ACCUMULATOR: u8 = 0x90;
const MOV_IMMEDIATE: u8 = 0xB8;
pub const LEA: u8 = 0x8D;

/// The ModR/M byte's field for the operand that is not the address.
const REGISTER_FIELD: u8 = 0b00_111_000;
const BYTE_DISPLACEMENT: u8 = 0b01_000_000;
const WORD_DISPLACEMENT: u8 = 0b10_000_000;
/// With no displacement field this means a bare offset, so `[bp]` has to be `[bp+0]`.
const BP_OR_ABSOLUTE: u8 = 0b110;

pub fn shorten(function: &mut Function, sections: &[Section]) {
    let frame_depth = frame::depth(function);
    for step in &mut function.steps {
        let shorter = match step.hand_written {
            true => far_transfer(step),
            false => far_transfer(step)
                .or_else(|| biased_address(step, sections))
                .or_else(|| short_address(step, frame_depth, sections)),
        };
        if let Some(encoding) = shorter {
            step.replace(encoding);
        }
    }
}

/// Makes only the changes that are needed for the function to be right, and returns whether there
/// were any.
pub fn mend(function: &mut Function, sections: &[Section]) -> bool {
    let size = |function: &Function| -> usize {
        let steps = function.steps.iter();
        steps.map(|step| step.encoding.size()).sum()
    };
    let size_before = size(function);
    for step in function.steps.iter_mut().filter(|step| !step.hand_written) {
        if let Some(encoding) = biased_address(step, sections) {
            step.replace(encoding);
        }
    }
    pad_popads(function);
    size(function) > size_before
}

/// What `patch` would do in place, but with no padding.
fn far_transfer(step: &Step) -> Option<Encoding> {
    let immediate = step.encoding.immediate;
    Some(match step.instruction.code() {
        Code::Retnd => Encoding::new(&[FAR_RETURN], immediate),
        Code::Retnd_imm16 => Encoding::new(&[FAR_RETURN_AND_POP], immediate),
        Code::Ud2 => Encoding::new(&PANIC_TRAP[..1], immediate),
        Code::Call_rel32_32 => {
            let (_, callee) = immediate.link?;
            let pointer = Number::linked(Field::Absolute32, callee, immediate.value + 4);
            Encoding::new(&[FAR_CALL], pointer)
        }
        _ => return None,
    })
}

/// `lea ebx, [table-40]` becomes `mov ebx, table-40`, which is longer but right.
///
/// LLVM gives that LEA a 16-bit address. For a table in the segment's first bytes it then wraps to
/// nearly 64 K, and adding the 40 back leads outside the segment.
fn biased_address(step: &Step, sections: &[Section]) -> Option<Encoding> {
    let Number { value, link, .. } = step.encoding.displacement;
    let (Field::Absolute16, target @ Target::Section(index, offset)) = link? else {
        return None;
    };
    let is_bare_lea = step.instruction.code() == Code::Lea_r32_m
        && address_field(&step.instruction) == Some(None);
    // In an object of over 32 K, a far offset only looks negative.
    let is_inside = offset + u32::from(value as u16) <= sections[index].size();
    let register = step.instruction.op0_register().number() as u8;
    (is_bare_lea && value < 0 && !is_inside).then(|| Encoding {
        wide_operand: true,
        ..Encoding::new(
            &[MOV_IMMEDIATE | register],
            Number::linked(Field::Absolute32, target, value),
        )
    })
}

/// `[ebx+esi+8]` becomes `[bx+si+8]`.
///
/// An address that is used lies below 64 K, or a 386 would fault. So it equals its own lower
/// half, and that depends only on the lower halves of its terms, negative ones included.
fn short_address(step: &Step, frame_depth: i32, sections: &[Section]) -> Option<Encoding> {
    let instruction = &step.instruction;
    // LEA is also plain arithmetic, whose result may be anything. A local's address is not.
    let is_local = instruction.memory_base() == Register::EBP
        && instruction.memory_index() == Register::None
        && (-frame_depth..=0).contains(&step.encoding.displacement.value);
    if instruction.mnemonic() == Mnemonic::Lea && !is_local {
        return None;
    }
    with_16_bit_address(&step.encoding, instruction, sections)
}

/// `None` if there is no such form: only BX or BP, and SI or DI, can be in a 16-bit address.
pub fn with_16_bit_address(
    encoding: &Encoding,
    instruction: &Instruction,
    sections: &[Section],
) -> Option<Encoding> {
    if !encoding.wide_address || instruction.is_jcx_short() || is_loop(instruction) {
        return None;
    }
    let mut short = Encoding {
        wide_address: false,
        displacement: encoding.displacement.lower_half(sections)?,
        ..encoding.clone()
    };
    // String instructions, and moves between the accumulator and a bare offset, have no ModR/M.
    if let Some(&mode) = encoding.mode.first() {
        let Number { value, link, .. } = short.displacement;
        let (address, bytes) = match address_field(instruction)? {
            None => (BP_OR_ABSOLUTE, 2),
            Some(field) if link.is_some() => (WORD_DISPLACEMENT | field, 2),
            Some(field) if value == 0 && field != BP_OR_ABSOLUTE => (field, 0),
            Some(field) if i8::try_from(value).is_ok() => (BYTE_DISPLACEMENT | field, 1),
            Some(field) => (WORD_DISPLACEMENT | field, 2),
        };
        short.mode = vec![mode & REGISTER_FIELD | address];
        short.displacement.bytes = bytes;
    }
    Some(short)
}

fn is_loop(instruction: &Instruction) -> bool {
    instruction.is_loop() || instruction.is_loopcc()
}

/// The 16-bit R/M field for the same registers, or `Some(None)` if there are no registers.
/// BP makes SS the default segment, which is no change while SS = DS.
fn address_field(instruction: &Instruction) -> Option<Option<u8>> {
    use Register::{EBP, EBX, EDI, ESI};

    if instruction.memory_index_scale() != 1 {
        return None;
    }
    let mut registers = [instruction.memory_base(), instruction.memory_index()];
    registers.sort();
    Some(Some(match registers {
        [Register::None, Register::None] => return Some(None),
        [EBX, ESI] => 0,
        [EBX, EDI] => 1,
        [EBP, ESI] => 2,
        [EBP, EDI] => 3,
        [Register::None, ESI] => 4,
        [Register::None, EDI] => 5,
        [Register::None, EBP] => BP_OR_ABSOLUTE,
        [Register::None, EBX] => 7,
        _ => return None,
    }))
}

/// `mov eax, 300` becomes `lea eax, [300]`, which widens a 16-bit number for nothing.
pub fn shorten_constants(function: &mut Function, sections: &[Section]) {
    for step in function.steps.iter_mut().filter(|step| !step.hand_written) {
        let constant = step.encoding.immediate;
        if step.instruction.code() == Code::Mov_r32_imm32
            && constant.fits_a_word(sections)
            && let Some(displacement) = constant.lower_half(sections)
        {
            let register = step.instruction.op0_register().number() as u8;
            step.replace(Encoding {
                wide_operand: true,
                opcode: vec![LEA],
                mode: vec![register << 3 | BP_OR_ABSOLUTE],
                displacement,
                ..Encoding::default()
            });
        }
    }
}

/// A move to or from the accumulator whose source is finished with becomes the one-byte `XCHG`.
/// That takes a real CPU a clock or two longer, so not where time counts.
pub fn exchange_for_moves(function: &mut Function) {
    let hurried = function.hurried();
    for (step, is_hurried) in function.steps.iter_mut().zip(hurried) {
        let (to, from) = (
            step.instruction.op0_register(),
            step.instruction.op1_register(),
        );
        let is_move = matches!(
            step.instruction.code(),
            Code::Mov_rm16_r16 | Code::Mov_rm32_r32
        );
        if is_move
            && to.is_gpr()
            && !(step.hand_written || is_hurried)
            && !step.live_after.meets(Parts::of(from))
            && !Parts::of(from).meets(Parts::of(Register::SP) | Parts::of(Register::BP))
            && let (0, other) | (other, 0) = (to.number(), from.number())
        {
            step.replace(Encoding {
                wide_operand: step.encoding.wide_operand,
                opcode: vec![XCHG_ACCUMULATOR | other as u8],
                ..Encoding::default()
            });
        }
    }
}

/// Inline assembly that ends in `POPAD` cannot know what the compiler puts next. Where a 386 would
/// fail on that, this adds a `NOP`, as part of the same step.
pub fn pad_popads(function: &mut Function) {
    const NOP: u8 = 0x90;

    for next in 1..function.steps.len() {
        let [first, second] = [next - 1, next].map(|index| function.steps[index].instruction);
        if meets_popad_fault(&first, &second) {
            function.steps[next - 1].encoding.opcode.push(NOP);
        }
    }
}

/// A far call within the segment becomes `push cs` and a near call, which DOS need not relocate.
/// The pair is kept as one step, so this comes last.
pub fn shorten_calls(function: &mut Function, segment: &[usize]) {
    let hurried = function.hurried();
    for (step, is_hurried) in function.steps.iter_mut().zip(hurried) {
        if step.instruction.code() == Code::Call_ptr1616
            && !is_hurried
            && step.callee().is_some_and(|it| segment.contains(&it))
            && let Some((_, callee)) = step.encoding.immediate.link
        {
            let distance = Number::linked(Field::Relative16, callee, -2);
            step.replace(Encoding::new(&[PUSH_CS, NEAR_CALL], distance));
        }
    }
}
