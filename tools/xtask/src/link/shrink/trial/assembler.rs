//! Encodes instructions as LLVM does for a 16-bit segment, with a prefix on all that is 32-bit.

use super::MEMORY;
use crate::link::input::{Field, Kind, Section};
use crate::link::tests::{referring, section};

pub const EAX: u8 = 0;
pub const ECX: u8 = 1;
pub const EDX: u8 = 2;
pub const EBX: u8 = 3;
pub const ESP: u8 = 4;
pub const EBP: u8 = 5;
pub const ESI: u8 = 6;
pub const EDI: u8 = 7;
/// Those that compiled code keeps values in.
pub const REGISTERS: [u8; 6] = [EAX, ECX, EDX, EBX, ESI, EDI];

pub const STORE: u8 = 0x89;
pub const LOAD: u8 = 0x8B;
pub const WIDE_OPERAND: u8 = 0x66;
pub const WIDE_ADDRESS: u8 = 0x67;
/// Arithmetic with a sign-extended byte. The operation goes in the register field.
pub const WITH_BYTE: u8 = 0x83;
pub const ADD: u8 = 0;
pub const OR: u8 = 1;
pub const AND: u8 = 4;
pub const SUB: u8 = 5;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Width {
    Byte,
    Word,
    Long,
}

/// What the ModR/M byte's address fields stand for.
pub struct Operand {
    /// That byte, with its register field empty, and then any SIB byte and displacement.
    bytes: Vec<u8>,
    is_wide_address: bool,
    /// Set if the displacement is an offset in the section [`MEMORY`].
    relocation: Option<Field>,
}

impl Operand {
    pub fn register(register: u8) -> Self {
        Self {
            bytes: vec![0xC0 | register],
            is_wide_address: false,
            relocation: None,
        }
    }

    /// `[memory+offset]`
    pub fn variable(offset: u32) -> Self {
        Self {
            bytes: [&[0x06], &offset.to_le_bytes()[..2]].concat(),
            is_wide_address: false,
            relocation: Some(Field::Absolute16),
        }
    }

    /// `[memory+index]`
    pub fn array(index: u8) -> Self {
        Self::wide(vec![0x80 | index, 0, 0, 0, 0], Some(Field::Absolute32))
    }

    /// `[memory+index*4]`
    pub fn array_of_longs(index: u8) -> Self {
        let bytes = vec![0x04, 0x85 | index << 3, 0, 0, 0, 0];
        Self::wide(bytes, Some(Field::Absolute32))
    }

    /// `[base+offset]`
    pub fn field(base: u8, offset: i8) -> Self {
        Self::wide(vec![0x40 | base, offset as u8], None)
    }

    /// `[base+(index<<shift)+offset]`
    pub fn indexed(base: u8, index: u8, shift: u8, offset: i8) -> Self {
        let bytes = vec![0x44, shift << 6 | index << 3 | base, offset as u8];
        Self::wide(bytes, None)
    }

    fn wide(bytes: Vec<u8>, relocation: Option<Field>) -> Self {
        Self {
            bytes,
            is_wide_address: true,
            relocation,
        }
    }
}

#[derive(Default)]
pub struct Assembler {
    bytes: Vec<u8>,
    /// The offset and the field of each, and the section that it refers to.
    references: Vec<(usize, Field, usize)>,
}

impl Assembler {
    pub fn into_section(self, name: &str) -> Section {
        let code = section(name, Kind::Code, &self.bytes);
        let add = |code, (offset, field, target)| referring(code, offset as u32, field, target);
        self.references.into_iter().fold(code, add)
    }

    pub fn put(&mut self, bytes: &[u8]) {
        self.bytes.extend(bytes);
    }

    /// Makes the last bytes that were put refer to the section `target`.
    fn refer(&mut self, field: Field, target: usize) {
        let bytes = match field {
            Field::Absolute16 | Field::Relative16 => 2,
            Field::Absolute32 | Field::Relative32 => 4,
        };
        self.references.push((self.here() - bytes, field, target));
    }

    /// For a byte, the last of `opcode` loses its lowest bit, as is usual on the x86.
    pub fn instruction(&mut self, width: Width, opcode: &[u8], register: u8, operand: &Operand) {
        if operand.is_wide_address {
            self.put(&[WIDE_ADDRESS]);
        }
        if width == Width::Long {
            self.put(&[WIDE_OPERAND]);
        }
        self.put(opcode);
        if width == Width::Byte {
            *self.bytes.last_mut().unwrap() &= !1;
        }
        self.put(&[operand.bytes[0] | register << 3]);
        self.put(&operand.bytes[1..]);
        if let Some(field) = operand.relocation {
            self.refer(field, MEMORY);
        }
    }

    pub fn immediate(&mut self, width: Width, value: u32) {
        let bytes = match width {
            Width::Byte => 1,
            Width::Word => 2,
            Width::Long => 4,
        };
        self.put(&value.to_le_bytes()[..bytes]);
    }

    /// Such as `add esp, 4`.
    pub fn adjust(&mut self, operation: u8, register: u8, value: u8) {
        let operand = Operand::register(register);
        self.instruction(Width::Long, &[WITH_BYTE], operation, &operand);
        self.put(&[value]);
    }

    pub fn copy(&mut self, to: u8, from: u8) {
        self.instruction(Width::Long, &[STORE], from, &Operand::register(to));
    }

    pub fn store(&mut self, register: u8, offset: u32) {
        self.instruction(Width::Long, &[STORE], register, &Operand::variable(offset));
    }

    pub fn load_constant(&mut self, register: u8, value: u32) {
        self.put(&[WIDE_OPERAND, 0xB8 | register]);
        self.immediate(Width::Long, value);
    }

    pub fn load_address(&mut self, register: u8, offset: u32) {
        self.load_constant(register, offset);
        self.refer(Field::Absolute32, MEMORY);
    }

    pub fn add_address(&mut self, register: u8) {
        self.instruction(Width::Long, &[0x81], ADD, &Operand::register(register));
        self.immediate(Width::Long, 0);
        self.refer(Field::Absolute32, MEMORY);
    }

    pub fn push(&mut self, register: u8) {
        self.put(&[WIDE_OPERAND, 0x50 | register]);
    }

    pub fn pop(&mut self, register: u8) {
        self.put(&[WIDE_OPERAND, 0x58 | register]);
    }

    /// Every function takes one argument on the stack, beside the three in registers.
    pub fn call(&mut self, function: usize, stack_argument: u8) {
        self.push(stack_argument);
        self.put(&[WIDE_OPERAND, 0xE8]);
        self.put(&(-4_i32).to_le_bytes());
        self.refer(Field::Relative32, function);
        self.adjust(ADD, ESP, 4);
    }

    pub fn jump_to(&mut self, function: usize) {
        self.put(&[0xE9]);
        self.put(&(-2_i16).to_le_bytes());
        self.refer(Field::Relative16, function);
    }

    pub fn here(&self) -> usize {
        self.bytes.len()
    }

    /// Returns the place after the branch, for [`aim`](Self::aim).
    pub fn branch_if(&mut self, condition: u8) -> usize {
        self.put(&[0x0F, 0x80 | condition, 0, 0]);
        self.here()
    }

    pub fn aim(&mut self, branch: usize, target: usize) {
        let distance = target.wrapping_sub(branch) as u16;
        self.bytes[branch - 2..branch].copy_from_slice(&distance.to_le_bytes());
    }
}
