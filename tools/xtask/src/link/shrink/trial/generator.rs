//! Random functions that keep to the compiler's rules, which the rewrites count on.
//!
//! No result depends on an undefined flag, on where the stack is, or on where code is.

use fronts::math::Random;

use super::FIRST_FUNCTION;
use super::assembler::{
    ADD, AND, Assembler, EAX, EBP, EBX, ECX, EDI, EDX, ESI, ESP, LOAD, OR, Operand, REGISTERS,
    STORE, SUB, WIDE_ADDRESS, WIDE_OPERAND, Width,
};
use crate::link::input::Section;

/// One module of each pace.
const MODULES: [&str; 3] = ["fronts::gfx", "fronts::games", "fronts::ui"];
/// The first functions call nothing, and the others call only them.
const LEAVES: usize = 150;
/// Statements made from these few seeds recur, and so can be shared.
const RECURRING_SEEDS: u32 = 40;

const SAVED_REGISTERS: [u8; 3] = [EBX, EDI, ESI];
const LOCALS_BYTES: u8 = 0x28;
/// From the frame pointer. Nine 32-bit variables follow the loop's counter.
const COUNTER: i8 = -0x34;
const FIRST_LOCAL: i8 = COUNTER + 4;
const STACK_ARGUMENT: i8 = 8;

/// ADD, OR, AND, SUB, XOR and CMP, by their numbers in the opcode. All set the flags that are read.
const ARITHMETIC: [u8; 6] = [0, 1, 4, 5, 6, 7];
const LEA: u8 = 0x8D;

struct Generator {
    code: Assembler,
    random: Random,
    has_locals: bool,
    makes_calls: bool,
}

pub fn function(number: usize, random: &mut Random) -> Section {
    let mut generator = Generator {
        code: Assembler::default(),
        random: Random::new(random.bits()),
        has_locals: random.below(3) > 0,
        makes_calls: number >= LEAVES,
    };
    generator.prologue();
    for _ in 0..=random.below(24) {
        match random.below(12) {
            0 => generator.skipped_statements(),
            1 if generator.has_locals => generator.repeated_statements(),
            2..=5 => generator.recurring_statements(),
            _ => generator.statement(),
        }
    }
    generator.epilogue();
    let module = MODULES[number % MODULES.len()];
    generator.code.into_section(&format!("{module}::f{number}"))
}

impl Generator {
    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.random.below(choices.len() as u32) as usize]
    }

    /// Any but the two on parity, which compiled code never tests. DOSBox-X's parity flag can depend
    /// on the moment at which an instruction runs.
    fn condition(&mut self) -> u8 {
        const PARITY: u8 = 0x0A;
        match self.below(14) {
            condition if condition < PARITY => condition,
            condition => condition + 2,
        }
    }

    fn below(&mut self, limit: u8) -> u8 {
        self.random.below(limit.into()) as u8
    }

    /// Often one that fits a byte or a word, as in real code.
    fn constant(&mut self) -> u32 {
        let shift = self.pick(&[0, 15, 16, 24]);
        (self.random.bits() as i32 >> shift) as u32
    }

    fn leaf(&mut self) -> usize {
        FIRST_FUNCTION + self.random.below(LEAVES as u32) as usize
    }

    fn prologue(&mut self) {
        self.code.push(EBP);
        self.code.copy(EBP, ESP);
        for register in SAVED_REGISTERS {
            self.code.push(register);
        }
        if self.has_locals {
            self.code.adjust(SUB, ESP, LOCALS_BYTES);
        }
        for (register, argument) in SAVED_REGISTERS.into_iter().zip([EAX, EDX, ECX]) {
            self.code.copy(register, argument);
        }
        if self.has_locals {
            let argument = Operand::field(EBP, STACK_ARGUMENT);
            self.code.instruction(Width::Long, &[LOAD], EDX, &argument);
            for local in 0..9 {
                let local = Operand::field(EBP, FIRST_LOCAL + 4 * local);
                self.code.instruction(Width::Long, &[STORE], EDX, &local);
            }
        }
    }

    fn epilogue(&mut self) {
        if self.has_locals {
            self.code.adjust(ADD, ESP, LOCALS_BYTES);
        }
        for register in SAVED_REGISTERS.into_iter().rev().chain([EBP]) {
            self.code.pop(register);
        }
        if self.makes_calls && self.below(4) == 0 {
            let leaf = self.leaf();
            self.code.jump_to(leaf);
        } else {
            self.code.put(&[WIDE_OPERAND, 0xC3]);
        }
    }

    fn statements(&mut self) {
        for _ in 0..=self.below(5) {
            self.statement();
        }
    }

    fn recurring_statements(&mut self) {
        let recurring = Random::new(self.random.below(RECURRING_SEEDS) + 1);
        let usual = std::mem::replace(&mut self.random, recurring);
        self.statements();
        self.random = usual;
    }

    fn skipped_statements(&mut self) {
        self.set_flags();
        let condition = self.condition();
        let branch = self.code.branch_if(condition);
        self.statements();
        self.code.aim(branch, self.code.here());
    }

    fn repeated_statements(&mut self) {
        const SET: u8 = 0xC7;
        const COUNT_DOWN: (u8, u8) = (0xFF, 1);
        const NOT_ZERO: u8 = 5;
        let counter = Operand::field(EBP, COUNTER);
        self.code.instruction(Width::Byte, &[SET], 0, &counter);
        self.code.immediate(Width::Byte, 3);
        let top = self.code.here();
        self.statements();
        let (opcode, operation) = COUNT_DOWN;
        self.code
            .instruction(Width::Byte, &[opcode], operation, &counter);
        let branch = self.code.branch_if(NOT_ZERO);
        self.code.aim(branch, top);
    }

    fn statement(&mut self) {
        let (register, other) = (self.pick(&REGISTERS), self.pick(&REGISTERS));
        match self.below(16) {
            0..=2 => self.arithmetic(),
            3..=5 => {
                let opcode = self.pick(&[STORE, STORE, LOAD]);
                self.with_any_operand(&[opcode]);
            }
            6 => self.code.copy(register, other),
            7 => {
                let constant = self.constant();
                self.code.load_constant(register, constant);
            }
            8 => {
                // IMUL, and MOVZX and MOVSX from a byte and from a word.
                let opcode = [0x0F, self.pick(&[0xAF, 0xB6, 0xB7, 0xBE, 0xBF])];
                self.with_operand(Width::Long, register, |code, operand| {
                    code.instruction(Width::Long, &opcode, register, operand);
                });
            }
            9 => {
                let (index, shift) = (self.pick(&REGISTERS), self.pick(&[0, 0, 1, 3]));
                let sum = Operand::indexed(other, index, shift, self.constant() as i8);
                self.code.instruction(Width::Long, &[LEA], register, &sum);
            }
            10 => self.shift(register),
            11 => self.read_flags(register, other),
            12 if self.makes_calls => {
                let leaf = self.leaf();
                self.code.call(leaf, register);
            }
            13 => self.multiply_or_divide(),
            14 => {
                const XOR: u8 = 0x31;
                let itself = Operand::register(register);
                self.code
                    .instruction(Width::Long, &[XOR], register, &itself);
            }
            _ => self.rare_statement(register),
        }
    }

    fn arithmetic(&mut self) {
        let operation = self.pick(&ARITHMETIC);
        if self.below(2) == 0 {
            let direction = self.pick(&[1, 3]);
            self.with_any_operand(&[operation << 3 | direction]);
        } else {
            let width = self.pick(&[Width::Byte, Width::Word, Width::Long, Width::Long]);
            let constant = self.constant();
            self.with_operand(width, ESP, |code, operand| {
                code.instruction(width, &[0x81], operation, operand);
                code.immediate(width, constant);
            });
        }
    }

    /// Sometimes with a move afterwards, which has to leave the flags as they are.
    fn set_flags(&mut self) {
        self.arithmetic();
        if self.below(3) == 0 {
            let (register, constant) = (self.pick(&REGISTERS), self.constant());
            self.code.load_constant(register, constant);
        }
    }

    fn read_flags(&mut self, register: u8, other: u8) {
        const ADC_AND_SBB: [u8; 2] = [0x11, 0x19];
        self.set_flags();
        if self.below(2) == 0 {
            let set_if = [0x0F, 0x90 | self.condition()];
            let byte = Operand::register(register);
            self.code.instruction(Width::Word, &set_if, 0, &byte);
        } else {
            let opcode = self.pick(&ADC_AND_SBB);
            let operand = Operand::register(other);
            self.code
                .instruction(Width::Long, &[opcode], register, &operand);
        }
    }

    fn shift(&mut self, register: u8) {
        const BY_CL: u8 = 0xD3;
        const BY_CONSTANT: u8 = 0xC1;
        // ROL, SHL, SHR and SAR.
        let operation = self.pick(&[0, 4, 4, 5, 7]);
        let operand = Operand::register(register);
        match self.below(40) {
            count @ 1..32 => {
                self.code
                    .instruction(Width::Long, &[BY_CONSTANT], operation, &operand);
                self.code.put(&[count]);
            }
            _ => self
                .code
                .instruction(Width::Long, &[BY_CL], operation, &operand),
        }
    }

    fn multiply_or_divide(&mut self) {
        const MUL: u8 = 4;
        const DIV: u8 = 6;
        let (register, operation) = (self.pick(&SAVED_REGISTERS), self.pick(&[MUL, DIV]));
        if operation == DIV {
            self.code.load_constant(EDX, 0);
            self.code.adjust(OR, register, 1);
        }
        let operand = Operand::register(register);
        self.code
            .instruction(Width::Long, &[0xF7], operation, &operand);
    }

    fn rare_statement(&mut self, register: u8) {
        const REP: u8 = 0xF3;
        const MOVS: u8 = 0xA5;
        const INC_AND_DEC: [u8; 2] = [0x40, 0x48];
        const CDQ: u8 = 0x99;
        const NOT_AND_NEG: [u8; 2] = [2, 3];
        match self.below(4) {
            0 => {
                self.code.load_constant(ECX, 3);
                self.code.load_address(ESI, 0x20);
                self.code.load_address(EDI, 4);
                self.code.put(&[REP, WIDE_ADDRESS, WIDE_OPERAND, MOVS]);
            }
            1 => {
                let opcode = self.pick(&INC_AND_DEC) | register;
                self.code.put(&[WIDE_OPERAND, opcode]);
            }
            2 => self.code.put(&[WIDE_OPERAND, CDQ]),
            _ => {
                let (operation, operand) = (self.pick(&NOT_AND_NEG), Operand::register(register));
                self.code
                    .instruction(Width::Long, &[0xF7], operation, &operand);
            }
        }
    }

    /// An instruction of any width, on a register and any other operand.
    fn with_any_operand(&mut self, opcode: &[u8]) {
        let width = self.pick(&[Width::Byte, Width::Word, Width::Long, Width::Long]);
        let register = self.pick(&REGISTERS);
        self.with_operand(width, register, |code, operand| {
            code.instruction(width, opcode, register, operand);
        });
    }

    /// Prepares an operand of any kind for `use_it`, whose other operand is `register`.
    fn with_operand(
        &mut self,
        width: Width,
        register: u8,
        use_it: impl FnOnce(&mut Assembler, &Operand),
    ) {
        // As bytes, the numbers of ESI and EDI stand for DH and BH.
        let whole_register = if width == Width::Byte {
            register & 3
        } else {
            register
        };
        let others: Vec<_> = REGISTERS
            .into_iter()
            .filter(|&it| it != whole_register)
            .collect();
        let (pointer, index) = (self.pick(&others), self.pick(&REGISTERS));
        let offset = self.below(0x20) as i8;
        let kind = self.below(if self.has_locals { 12 } else { 9 });
        let operand = match kind {
            0..=2 => Operand::register(index),
            3 | 4 => Operand::variable(self.below(0x44).into()),
            5 => {
                self.code.adjust(AND, index, 0x3F);
                Operand::array(index)
            }
            6 => {
                self.code.adjust(AND, index, 0x0F);
                Operand::array_of_longs(index)
            }
            7 if pointer != index => {
                self.code.load_address(pointer, 0);
                self.code.adjust(AND, index, 0x1F);
                Operand::indexed(pointer, index, 0, offset)
            }
            7 | 8 => {
                self.code.adjust(AND, pointer, 0x1F);
                self.code.add_address(pointer);
                Operand::field(pointer, offset)
            }
            9 => Operand::field(EBP, FIRST_LOCAL + offset),
            10 => {
                self.code.adjust(AND, index, 0x1F);
                Operand::indexed(EBP, index, 0, FIRST_LOCAL)
            }
            _ => {
                let locals = Operand::field(EBP, FIRST_LOCAL);
                self.code.instruction(Width::Long, &[LEA], pointer, &locals);
                use_it(&mut self.code, &Operand::field(pointer, offset));
                // Shrinking may move the stack, so a local's address must not reach a result.
                return self.code.load_constant(pointer, 1);
            }
        };
        use_it(&mut self.code, &operand);
    }
}
