//! Makes compiled code smaller.
//!
//! LLVM chooses instructions as if for a 32-bit segment, and its assembler then adds a prefix to
//! each one that uses 32-bit data (66h) or a 32-bit address (67h). This module takes functions
//! apart, says the same thing in real mode's own shorter forms, and puts them together again.
//!
//! | Step | Does |
//! |---|---|
//! | [`function`] | Splits a section into instructions, and joins them with the shortest branches |
//! | [`tables`] | Moves the tables that need no pointer out of the data segment |
//! | [`frame`] | Drops a frame pointer that is never used |
//! | [`forms`] | Picks shorter forms that do exactly the same, such as 16-bit addresses |
//! | [`narrow`] | Works in 16 bits where [`liveness`] shows that the upper half is never read |
//! | [`zeroes`] | Works in 16 bits where the upper half is zero before and after |
//! | [`share`] | Keeps one copy in each segment of instructions that recur, as [`pace`] allows |
//! | [`branches`] | Aims a long branch at a nearer instruction that leads to the same place |
//!
//! The rewrites count on what compiled code always keeps to: DS = SS, every address is below 64 K,
//! nothing is kept below the stack pointer, and a call changes only EAX, ECX, EDX and the flags.
//! So only a function with the compiler's prologue is touched. Inline assembly in it stays as
//! written from the push that borrows a register to the pop that gives it back.

mod branches;
mod encoding;
mod forms;
mod frame;
mod function;
mod liveness;
mod narrow;
mod pace;
mod share;
mod tables;
mod zeroes;

#[cfg(test)]
mod tests;
#[cfg(test)]
mod trial;

use super::input::{Kind, Section};
use super::layout::{self, Segment};
use function::Function;
pub use pace::check_modules;
pub use tables::read_by as tables_read_by;

/// Takes the place of [`shrink`] when that is switched off. It changes only what would make a 386
/// fail, and moves the tables that the data segment may have no room for.
pub fn leave_as_compiled(sections: &mut Vec<Section>, overlay: &[Segment]) -> Vec<Segment> {
    for mut function in take_apart(sections).into_iter().flatten() {
        let section = &sections[function.section];
        let reads_tables = !tables::read_by(section, sections).is_empty();
        if forms::mend(&mut function, sections) || reads_tables {
            function.write_to(&mut sections[function.section]);
        }
    }
    let mut segments = layout::pack_code(sections, overlay);
    tables::deal(sections, &mut segments);
    segments
}

/// For each section, its instructions if it is a function that may be rewritten.
fn take_apart(sections: &mut [Section]) -> Vec<Option<Function>> {
    let mut functions: Vec<_> = (0..sections.len())
        .map(|index| Function::parse(sections, index))
        .collect();
    tables::choose(sections, &mut functions);
    functions
}

/// Whether the section is left as quick as it can be, and so shares no instructions.
pub fn is_hurried(section: &Section) -> bool {
    section.kind == Kind::Kernel || pace::Pace::of(&section.name) == pace::Pace::Fast
}

/// Rewrites the compiled functions, and deals all the code into segments. Shared instructions
/// are added as new sections, so every section keeps its index.
pub fn shrink(sections: &mut Vec<Section>, overlay: &[Segment]) -> Vec<Segment> {
    let mut functions = take_apart(sections);
    for function in functions.iter_mut().flatten() {
        frame::drop_if_unused(function);
        forms::shorten(function, sections);
    }
    narrow::narrow_all(&mut functions, sections);
    let is_compiled: Vec<_> = functions.iter().map(Option::is_some).collect();
    for function in functions.iter_mut().flatten() {
        frame::merge_adjustments(function);
        forms::exchange_for_moves(function);
        zeroes::narrow(function, sections, &is_compiled);
        forms::shorten_constants(function, sections);
        forms::pad_popads(function);
        function.write_to(&mut sections[function.section]);
    }

    // What follows needs to know which functions are neighbours. It never makes a segment bigger.
    let mut segments = layout::pack_code(sections, overlay);
    for segment in &mut segments {
        let mut members: Vec<_> = segment
            .iter()
            .filter_map(|&index| functions[index].take())
            .collect();
        let shared = share::extract(&mut members, segment, sections.len());
        for function in &mut members {
            forms::shorten_calls(function, segment);
            branches::shorten(function);
            function.write_to(&mut sections[function.section]);
        }
        if !shared.bytes.is_empty() {
            segment.push(sections.len());
            sections.push(shared);
        }
    }
    tables::deal(sections, &mut segments);
    segments
}
