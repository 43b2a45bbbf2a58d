//! Moves tables out of the data segment, to lie beside the code that reads them.
//!
//! A table qualifies if it is only ever named in the address of an instruction that reads it. No
//! pointer to it can then exist, so those instructions are all that have to look in CS instead. A
//! table that only a bank reads takes no memory while that bank is on the disk.

use std::collections::{BTreeSet, HashMap};

use iced_x86::{InstructionInfoFactory, OpAccess, OpKind, Register};

use super::function::{Function, Step};
use crate::link::input::{Field, Kind, Section, Target};
use crate::link::layout::Segment;

const CS_PREFIX: u8 = 0x2E;
/// The link step fills in statics of this name later, and would miss their copies.
const FILLED_IN_LATER: &str = "::PLACE";

/// Turns each section that qualifies into a [`Kind::Table`], and has its readers look in CS.
pub fn choose(sections: &mut [Section], functions: &mut [Option<Function>]) {
    let may_move = |it: &Section| it.kind == Kind::Data && !it.name.ends_with(FILLED_IN_LATER);
    let mut qualifies: Vec<_> = sections.iter().map(may_move).collect();
    let mut is_read = vec![false; sections.len()];
    for (section, function) in sections.iter().zip(&*functions) {
        let Some(function) = function else {
            section.targets().for_each(|index| qualifies[index] = false);
            continue;
        };
        for step in &function.steps {
            if let Some(index) = section_of(step.encoding.immediate.link) {
                qualifies[index] = false;
            }
            if let Some(index) = section_of(step.encoding.displacement.link) {
                qualifies[index] &= only_reads(step);
                is_read[index] = true;
            }
        }
    }

    for (index, section) in sections.iter_mut().enumerate() {
        if qualifies[index] && is_read[index] {
            section.kind = Kind::Table;
        }
    }
    for step in functions.iter_mut().flatten().flat_map(|it| &mut it.steps) {
        let source = section_of(step.encoding.displacement.link);
        if source.is_some_and(|index| sections[index].kind == Kind::Table) {
            let mut encoding = step.encoding.clone();
            encoding.other_prefixes.push(CS_PREFIX);
            step.replace(encoding);
        }
    }
}

/// The tables that a function reads.
pub fn read_by(function: &Section, sections: &[Section]) -> BTreeSet<usize> {
    let targets = function.targets();
    targets
        .filter(|&index| sections[index].kind == Kind::Table)
        .collect()
}

/// Adds to each segment the tables that its code reads. Where another segment has one already,
/// it gets a copy.
pub fn deal(sections: &mut Vec<Section>, segments: &mut [Segment]) {
    let mut taken = BTreeSet::new();
    for segment in segments {
        let members = segment.iter().map(|&member| &sections[member]);
        let tables: BTreeSet<_> = members.flat_map(|it| read_by(it, sections)).collect();
        let mut copies = HashMap::new();
        for table in tables {
            if taken.insert(table) {
                segment.push(table);
            } else {
                copies.insert(table, sections.len());
                segment.push(sections.len());
                sections.push(sections[table].clone());
            }
        }
        for &member in &*segment {
            sections[member].aim_at_copies(&copies);
        }
    }
}

fn section_of(link: Option<(Field, Target)>) -> Option<usize> {
    match link? {
        (_, Target::Section(index, _)) => Some(index),
        _ => None,
    }
}

/// Whether compiled code reads its memory operand, through DS or SS, and does no more with it.
fn only_reads(step: &Step) -> bool {
    let instruction = &step.instruction;
    let operand = instruction.op_kinds().position(|it| it == OpKind::Memory);
    let mut factory = InstructionInfoFactory::new();
    let access = operand.map(|operand| factory.info(instruction).op_access(operand as u32));
    access == Some(OpAccess::Read)
        && instruction.segment_prefix() == Register::None
        && !step.hand_written
}
