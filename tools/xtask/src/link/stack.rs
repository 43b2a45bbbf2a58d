//! Refuses a program whose stacks are plainly too small. Nothing guards a stack at run time, where
//! an overflow would write over the statics.
//!
//! On the main stack only direct calls are counted, so the true depth is somewhat more. An
//! interrupt handler is also followed through its pointers.

use std::fmt::Write;

use anyhow::{Result, bail};
use fronts::hal::PUMP_STACK_BYTES;
use iced_x86::{Code, Decoder, DecoderOptions, FlowControl, Instruction, Register};

use super::input::{Field, Kind, Section, Target};

const THUNK: &str = "__x86_indirect_thunk_";
/// What `gate.s` pushes, the return address of a shared run of instructions, and the guard word.
const GATE_BYTES: u32 = 56;
/// Left for the BIOS and for drivers, by a handler that turns interrupts on.
const INTERRUPT_BYTES: u32 = 1024;

/// Its gate is lent a stack whenever there is a pump to run.
const PUMP_HANDLER: &str = "fronts::pc::network::pump::on_timer";
/// The handlers that call through pointers, and the traits whose methods those lead to.
const TRAITS_CALLED: [(&str, &[&str]); 2] = [
    (PUMP_HANDLER, &["::Pump>::", "::Datagrams>::"]),
    ("fronts::pc::music::on_notes_due", &["::MusicPorts>::"]),
];

/// The first section is where the program starts.
pub fn check(sections: &[Section], stack_bytes: u32) -> Result<()> {
    Calls::new(sections, &[]).check(0, stack_bytes)?;
    for (handler, own_bytes) in sections.iter().filter_map(|it| as_gate(sections, it)) {
        let Section { name, bytes, .. } = &sections[handler];
        let mut code = Decoder::new(16, bytes, DecoderOptions::NONE).into_iter();
        let room = if name == PUMP_HANDLER {
            PUMP_STACK_BYTES as u32
        } else if code.any(|instruction| instruction.code() == Code::Sti) {
            own_bytes.saturating_sub(INTERRUPT_BYTES)
        } else {
            own_bytes
        };
        let listed = TRAITS_CALLED.iter().find(|(listed, _)| listed == name);
        let traits = listed.map_or(&[][..], |(_, traits)| traits);
        Calls::new(sections, traits).check(handler, room.saturating_sub(GATE_BYTES))?;
    }
    Ok(())
}

/// If the section is a static that `gate!` declared: its handler, and the size of its stack.
fn as_gate(sections: &[Section], section: &Section) -> Option<(usize, u32)> {
    let find = |wanted: fn(&Section) -> bool| {
        section.relocations.iter().find_map(|it| match it.target {
            Target::Section(index, _) => wanted(&sections[index]).then_some(index),
            _ => None,
        })
    };
    let stack = find(|it| it.name.ends_with("::STACK"))?;
    let handler = find(|it| it.kind.is_code() && !it.name.ends_with("::entry"))?;
    (section.kind == Kind::Data).then(|| (handler, sections[stack].size()))
}

/// The deepest run of calls from one function.
#[derive(Clone, Copy, Default)]
struct Descent {
    bytes: u32,
    /// The function's own share of them.
    own_bytes: u32,
    callee: Option<usize>,
}

struct Calls<'a> {
    sections: &'a [Section],
    /// Where a call through a pointer may lead.
    pointed_at: Vec<usize>,
    known: Vec<Option<Descent>>,
}

impl<'a> Calls<'a> {
    fn new(sections: &'a [Section], traits: &[&str]) -> Self {
        let is_method = |&index: &usize| {
            let Section { name, kind, .. } = &sections[index];
            kind.is_code() && traits.iter().any(|part| name.contains(part))
        };
        Self {
            sections,
            pointed_at: (0..sections.len()).filter(is_method).collect(),
            known: vec![None; sections.len()],
        }
    }

    fn check(mut self, first: usize, stack_bytes: u32) -> Result<()> {
        let needed = self.descend(first);
        if needed <= stack_bytes {
            return Ok(());
        }
        let mut report = format!("these calls need {needed} bytes of a stack of {stack_bytes}:");
        let mut next = Some(first);
        while let Some(index) = next
            && let Some(descent) = self.known[index].take()
        {
            let name = &self.sections[index].name;
            write!(report, "\n{:>7}  {name}", descent.own_bytes)?;
            next = descent.callee;
        }
        bail!(report)
    }

    fn descend(&mut self, index: usize) -> u32 {
        if let Some(descent) = self.known[index] {
            return descent.bytes;
        }
        // A recursive call finds this, and so adds nothing.
        self.known[index] = Some(Descent::default());

        let mut deepest = Descent::default();
        for (own_bytes, target) in depths(&self.sections[index], index == 0) {
            let mut callees = vec![target];
            if target.is_some_and(|target| self.sections[target].name.starts_with(THUNK)) {
                callees.extend(self.pointed_at.iter().copied().map(Some));
            }
            for callee in callees {
                let bytes = own_bytes + callee.map_or(0, |callee| self.descend(callee));
                if bytes > deepest.bytes {
                    deepest = Descent {
                        bytes,
                        own_bytes,
                        callee,
                    };
                }
            }
        }
        self.known[index] = Some(deepest);
        deepest.bytes
    }
}

/// For each instruction that can be reached: how much the function has on the stack after it, and
/// the section that it calls or jumps to, if any.
fn depths(section: &Section, is_start: bool) -> Vec<(u32, Option<usize>)> {
    let mut depths = Vec::new();
    let mut is_seen = vec![false; section.bytes.len()];
    let mut to_visit = vec![(0_u64, 0_u32)];
    while let Some((ip, before)) = to_visit.pop() {
        match is_seen.get_mut(ip as usize) {
            Some(is_seen @ false) => *is_seen = true,
            _ => continue,
        }
        let code = &section.bytes[ip as usize..];
        let instruction = Decoder::with_ip(16, code, ip, DecoderOptions::NONE).decode();
        let changes_stacks = instruction.code() == Code::Mov_r32_imm32
            && instruction.op0_register() == Register::ESP;
        if changes_stacks && !is_start {
            continue;
        }
        let after = before.saturating_add_signed(bytes_taken(&instruction));
        let target = section_entered(section, &instruction);
        depths.push((after, target));

        let (next, branch) = (instruction.next_ip(), instruction.near_branch_target());
        match instruction.flow_control() {
            FlowControl::Return | FlowControl::IndirectBranch | FlowControl::Exception => {}
            FlowControl::UnconditionalBranch if target.is_some() => {}
            FlowControl::UnconditionalBranch => to_visit.push((branch, after)),
            FlowControl::ConditionalBranch if target.is_none() => {
                to_visit.extend([(branch, after), (next, after)]);
            }
            FlowControl::Next => to_visit.push((next, after)),
            _ => to_visit.push((next, before)),
        }
    }
    depths
}

fn section_entered(section: &Section, instruction: &Instruction) -> Option<usize> {
    let span = instruction.ip()..instruction.next_ip();
    let mut relocations = section.relocations.iter();
    let relocation = relocations.find(|it| span.contains(&it.offset.into()))?;
    match (relocation.field, relocation.target) {
        (Field::Relative32 | Field::Relative16, Target::Section(index, _)) => Some(index),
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
