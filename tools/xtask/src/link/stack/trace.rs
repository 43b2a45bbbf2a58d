//! Follows every path through one function, to find its stack use at each call and which pointers
//! to code it hands on.

use std::collections::{BTreeMap, BTreeSet};

use iced_x86::{
    Code, Decoder, DecoderOptions, FlowControl, Instruction, InstructionInfoFactory, Mnemonic,
    OpAccess, OpKind, Register,
};

use super::pointers::{Slot, is_vtable, references};
use crate::link::input::{Field, Section, Target};
use crate::link::vtables::FIRST_METHOD_SLOT;

/// Followed by the register that holds the function to call.
const THUNK: &str = "__x86_indirect_thunk_";
const THUNK_REGISTERS: [(&str, Register); 4] = [
    ("eax", Register::EAX),
    ("ecx", Register::ECX),
    ("edx", Register::EDX),
    ("edi", Register::EDI),
];
/// Where a call's arguments are. None of these keeps its value through the call.
const ARGUMENTS: [Place; 4] = [
    Place::Register(Register::EAX),
    Place::Register(Register::EDX),
    Place::Register(Register::ECX),
    Place::Pushed,
];

#[derive(Default)]
pub struct Trace {
    /// The most that the function itself has on the stack.
    pub most_bytes: u32,
    pub calls: Vec<Call>,
    /// The sections whose addresses it takes.
    pub addresses: BTreeSet<usize>,
}

/// A call or a jump to another function.
pub struct Call {
    /// What the caller has on the stack, with the return address.
    pub bytes: u32,
    pub callee: Callee,
    /// The sections whose addresses are among the arguments.
    pub arguments: Vec<usize>,
}

#[derive(Clone, Copy)]
pub enum Callee {
    Direct(usize),
    Indirect(Slot),
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Place {
    Register(Register),
    /// At this distance from the frame pointer.
    Local(u32),
    /// Anywhere among the values pushed since the last call.
    Pushed,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Value {
    AddressOf(usize),
    /// Read from this far into something, as a method is from its vtable.
    ReadFrom(u32),
}

/// Every value that each place may hold. A place that is not listed holds something unknown.
type Facts = BTreeSet<(Place, Value)>;

/// `is_start` says that the function sets up the program's stack.
pub fn trace(sections: &[Section], index: usize, is_start: bool) -> Trace {
    let section = &sections[index];
    let has_pointers = has_pointers(sections, section);
    let mut trace = Trace::default();
    let mut factory = InstructionInfoFactory::new();
    let mut facts_at: BTreeMap<u64, Facts> = BTreeMap::new();
    let mut calls_at = BTreeMap::new();
    let mut to_visit = vec![(0_u64, 0_u32, Facts::new())];
    while let Some((ip, before, mut facts)) = to_visit.pop() {
        let Some(code @ [_, ..]) = section.bytes.get(ip as usize..) else {
            continue;
        };
        if let Some(known) = facts_at.get(&ip) {
            if facts.is_subset(known) {
                continue;
            }
            facts.extend(known);
        }
        facts_at.insert(ip, facts.clone());

        let instruction = Decoder::with_ip(16, code, ip, DecoderOptions::NONE).decode();
        let changes_stacks = instruction.code() == Code::Mov_r32_imm32
            && instruction.op0_register() == Register::ESP;
        if changes_stacks && !is_start {
            continue;
        }
        let after = before.saturating_add_signed(bytes_taken(&instruction));
        trace.most_bytes = trace.most_bytes.max(after);

        let (mut entered, mut address) = (None, None);
        match reference(section, &instruction) {
            Some((Field::Relative32 | Field::Relative16, target)) => entered = Some(target),
            Some((_, target)) => address = Some(target),
            None => {}
        }
        trace.addresses.extend(address);
        if let Some(entered) = entered {
            calls_at.insert(ip, calls(sections, entered, after, &facts));
        }
        if has_pointers {
            carry_out(&instruction, address, &mut facts, &mut factory);
        }

        let (next, branch) = (instruction.next_ip(), instruction.near_branch_target());
        match instruction.flow_control() {
            FlowControl::Return | FlowControl::IndirectBranch | FlowControl::Exception => {}
            FlowControl::UnconditionalBranch if entered.is_some() => {}
            FlowControl::UnconditionalBranch => to_visit.push((branch, after, facts)),
            FlowControl::ConditionalBranch if entered.is_none() => {
                to_visit.extend([(branch, after, facts.clone()), (next, after, facts)]);
            }
            FlowControl::Next => to_visit.push((next, after, facts)),
            _ => to_visit.push((next, before, facts)),
        }
    }
    trace.calls = calls_at.into_values().flatten().collect();
    trace
}

/// Following values is slow, and most functions neither make an indirect call nor take a vtable.
fn has_pointers(sections: &[Section], function: &Section) -> bool {
    let mut targets = references(function).map(|(_, target)| &sections[target]);
    targets.any(|target| target.name.starts_with(THUNK) || is_vtable(target))
}

/// The section that the instruction refers to, if any, and how.
fn reference(section: &Section, instruction: &Instruction) -> Option<(Field, usize)> {
    let span = instruction.ip()..instruction.next_ip();
    let relocations = section.relocations.iter();
    // An instruction that stores one address at another has the stored one last.
    let relocation =
        (relocations.filter(|it| span.contains(&it.offset.into()))).max_by_key(|it| it.offset)?;
    match relocation.target {
        Target::Section(index, _) => Some((relocation.field, index)),
        _ => None,
    }
}

/// One call for each thing that an instruction aimed at the section `entered` may lead to.
fn calls(sections: &[Section], entered: usize, bytes: u32, facts: &Facts) -> Vec<Call> {
    let mut callees = Vec::new();
    if let Some(suffix) = sections[entered].name.strip_prefix(THUNK) {
        let registers = THUNK_REGISTERS.iter().filter(|(name, _)| *name == suffix);
        for value in registers.flat_map(|&(_, it)| values(facts, Place::Register(it))) {
            callees.push(match value {
                Value::AddressOf(index) if sections[index].kind.is_code() => Callee::Direct(index),
                Value::AddressOf(_) => Callee::Indirect(Slot::Unknown),
                Value::ReadFrom(..FIRST_METHOD_SLOT) => Callee::Indirect(Slot::Plain),
                Value::ReadFrom(offset) => Callee::Indirect(Slot::Method(offset)),
            });
        }
        if callees.is_empty() {
            callees.push(Callee::Indirect(Slot::Unknown));
        }
    } else {
        callees.push(Callee::Direct(entered));
    }

    let mut arguments = Vec::new();
    for value in ARGUMENTS.iter().flat_map(|&place| values(facts, place)) {
        if let Value::AddressOf(index) = value {
            arguments.push(index);
        }
    }
    let call = |callee| Call {
        bytes,
        callee,
        arguments: arguments.clone(),
    };
    callees.into_iter().map(call).collect()
}

fn values(facts: &Facts, place: Place) -> impl Iterator<Item = Value> {
    let held = facts.iter().filter(move |fact| fact.0 == place);
    held.map(|&(_, value)| value)
}

/// Brings `facts` up to date. `address` is the section that the instruction refers to.
fn carry_out(
    instruction: &Instruction,
    address: Option<usize>,
    facts: &mut Facts,
    factory: &mut InstructionInfoFactory,
) {
    let (target, source) = match instruction.mnemonic() {
        Mnemonic::Call => return facts.retain(|(place, _)| !ARGUMENTS.contains(place)),
        Mnemonic::Mov => (place_of(instruction, 0), 1),
        Mnemonic::Push => (Some(Place::Pushed), 0),
        _ => (None, 0),
    };
    let moved: Vec<Value> = match (place_of(instruction, source), instruction.op_kind(source)) {
        _ if target.is_none() => Vec::new(),
        (Some(place), _) => values(facts, place).collect(),
        // A static holds plain pointers: the compiler itself reads a vtable whose address it knows.
        (_, OpKind::Memory) if address.is_some() => vec![Value::ReadFrom(0)],
        (_, OpKind::Memory) => vec![Value::ReadFrom(instruction.memory_displacement32())],
        _ => address.map(Value::AddressOf).into_iter().collect(),
    };

    let used = factory.info(instruction).used_registers().iter();
    for written in used.filter(|it| !matches!(it.access(), OpAccess::Read | OpAccess::CondRead)) {
        let register = Place::Register(written.register().full_register32());
        facts.retain(|&(place, _)| place != register);
    }
    if let Some(target) = target {
        facts.retain(|&(place, _)| place != target || place == Place::Pushed);
        facts.extend(moved.into_iter().map(|value| (target, value)));
    }
}

fn place_of(instruction: &Instruction, operand: u32) -> Option<Place> {
    let address = (instruction.memory_base(), instruction.memory_index());
    match instruction.op_kind(operand) {
        OpKind::Register => Some(Place::Register(instruction.op_register(operand)))
            .filter(|_| instruction.op_register(operand).is_gpr32()),
        OpKind::Memory if address == (Register::EBP, Register::None) => {
            Some(Place::Local(instruction.memory_displacement32()))
        }
        _ => None,
    }
}

/// Negative for an instruction that gives stack back.
fn bytes_taken(instruction: &Instruction) -> i32 {
    let is_on_esp = instruction.op0_register() == Register::ESP;
    let amount = || instruction.immediate(1) as i32;
    match instruction.code() {
        Code::Sub_rm32_imm8 | Code::Sub_rm32_imm32 if is_on_esp => amount(),
        Code::Add_rm32_imm8 | Code::Add_rm32_imm32 if is_on_esp => -amount(),
        _ => -instruction.stack_pointer_increment(),
    }
}

/// What a `SUB ESP` takes, or 0 for any other instruction.
pub fn bytes_reserved(instruction: &Instruction) -> u32 {
    match instruction.code() {
        // The compiler gives back 128 bytes by subtracting -128, which is shorter than adding.
        Code::Sub_rm32_imm8 | Code::Sub_rm32_imm32 => bytes_taken(instruction).max(0) as u32,
        _ => 0,
    }
}
