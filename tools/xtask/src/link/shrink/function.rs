//! A compiled function as a list of instructions, which can change size because branches refer
//! to places in the list.

use iced_x86::{Code, Decoder, DecoderOptions, FlowControl, Instruction, Mnemonic};

use super::encoding::{Encoding, Number};
use super::frame;
use super::liveness::Parts;
use super::pace::Pace;
use crate::link::input::{Field, Kind, Section, Target};

pub const NEAR_JUMP: u8 = 0xE9;
const SHORT_JUMP: u8 = 0xEB;
const SHORT_CONDITIONAL_JUMP: u8 = 0x70;
const NEAR_CONDITIONAL_JUMP: [u8; 2] = [0x0F, 0x80];
/// A longer loop does so much each time round that a few more instructions are not noticed.
const SHORT_LOOP_STEPS: usize = 150;

pub struct Function {
    /// The index of its section.
    pub section: usize,
    pub pace: Pace,
    pub steps: Vec<Step>,
}

#[derive(Clone)]
pub struct Step {
    pub encoding: Encoding,
    /// Always the meaning of `encoding`.
    pub instruction: Instruction,
    /// The step that it branches to, if it branches within the function.
    pub branch: Option<usize>,
    /// Part of a loop or a system call in inline assembly, which stays as it was written.
    pub hand_written: bool,
    /// What later steps may read. That is everything until `narrow` has worked it out.
    pub live_after: Parts,
}

impl Step {
    pub fn replace(&mut self, encoding: Encoding) {
        self.instruction = encoding.decode();
        self.encoding = encoding;
    }

    /// The section at whose start this call or jump arrives.
    pub fn callee(&self) -> Option<usize> {
        let Number { value, link, .. } = self.encoding.immediate;
        match (link?, value) {
            ((Field::Relative16, Target::Section(index, 0)), -2) => Some(index),
            ((Field::Absolute32, Target::Section(index, 0)), 0) if self.is_call() => Some(index),
            _ => None,
        }
    }

    pub fn is_call(&self) -> bool {
        self.instruction.mnemonic() == Mnemonic::Call
    }

    /// Whether the next step can follow this one. Nothing comes back from a panic.
    pub fn falls_through(&self) -> bool {
        use FlowControl::{Exception, Return, UnconditionalBranch};
        let flow = self.instruction.flow_control();
        !matches!(flow, Exception | Return | UnconditionalBranch) && !self.is_panic()
    }

    pub fn is_panic(&self) -> bool {
        self.instruction.code() == Code::Int3 && !self.hand_written
    }
}

impl Function {
    /// `None` for a section that has to stay as it is.
    pub fn parse(sections: &[Section], index: usize) -> Option<Self> {
        let section = &sections[index];
        if section.kind != Kind::Code || !section.labels.is_empty() {
            return None;
        }
        let mut decoder = Decoder::new(16, &section.bytes, DecoderOptions::NONE);
        let mut steps = Vec::new();
        while decoder.can_decode() {
            let instruction = decoder.decode();
            let offsets = decoder.get_constant_offsets(&instruction);
            steps.push(Step {
                encoding: Encoding::read(section, &instruction, &offsets),
                instruction,
                branch: None,
                hand_written: false,
                live_after: !Parts::NONE,
            });
        }
        let mut function = Self {
            section: index,
            pace: Pace::of(&section.name),
            steps,
        };
        if !function.accounts_for(section) {
            return None;
        }
        function.mark_hand_written()?;
        function.resolve_branches()?;
        let is_movable = frame::is_the_compilers(&function) && !is_entered_midway(sections, index);
        is_movable.then_some(function)
    }

    /// Whether the steps, put together again, give the same instructions and relocations.
    fn accounts_for(&self, section: &Section) -> bool {
        let (mut bytes, mut relocations) = (Vec::new(), Vec::new());
        for step in &self.steps {
            step.encoding.append_to(&mut bytes, &mut relocations);
        }
        let decoded = Decoder::new(16, &bytes, DecoderOptions::NONE).into_iter();
        decoded.eq(self.steps.iter().map(|step| step.instruction))
            && relocations.len() == section.relocations.len()
            && relocations
                .iter()
                .all(|it| section.relocations.contains(it))
    }

    /// The compiler pushes only 32-bit values, one at a time. Any other push is assembly saving
    /// something that it is about to borrow, and the loan lasts until the matching pop.
    fn mark_hand_written(&mut self) -> Option<()> {
        let mut borrowed_bytes = 0;
        for step in &mut self.steps {
            let pushed = -step.instruction.stack_pointer_increment();
            let is_saving = match step.instruction.mnemonic() {
                Mnemonic::Push | Mnemonic::Pop => pushed.abs() != 4,
                Mnemonic::Call | Mnemonic::Ret => false,
                _ => pushed != 0,
            };
            step.hand_written = is_saving || borrowed_bytes != 0;
            if is_saving {
                borrowed_bytes += pushed;
            }
        }
        (borrowed_bytes == 0).then_some(())
    }

    fn resolve_branches(&mut self) -> Option<()> {
        let starts: Vec<_> = self.steps.iter().map(|it| it.instruction.ip()).collect();
        for step in &mut self.steps {
            let instruction = step.instruction;
            let is_local = step.encoding.immediate.link.is_none();
            match instruction.flow_control() {
                FlowControl::ConditionalBranch | FlowControl::UnconditionalBranch if is_local => {
                    let target = instruction.near_branch_target();
                    // A jump to the very end stands for a case that cannot happen.
                    step.branch = Some(match starts.binary_search(&target) {
                        Ok(index) => index,
                        Err(index) if index == starts.len() => index,
                        Err(_) => return None,
                    });
                }
                FlowControl::Call if instruction.code() != Code::Call_rel32_32 => return None,
                // The assembler has already aimed a recursive call.
                FlowControl::Call if is_local => {
                    if instruction.near_branch32() != 0 {
                        return None;
                    }
                    let start = Target::Section(self.section, 0);
                    step.encoding.immediate = Number::linked(Field::Relative32, start, -4);
                }
                _ => {}
            }
        }
        Some(())
    }

    /// The steps that can follow step `index`.
    pub fn successors(&self, index: usize) -> impl Iterator<Item = usize> + use<> {
        let (step, count) = (&self.steps[index], self.steps.len());
        let next = step.falls_through().then_some(index + 1);
        let both = next.into_iter().chain(step.branch);
        both.filter(move |&successor| successor < count)
    }

    /// For each step, whether a little time there counts many times over.
    pub fn hurried(&self) -> Vec<bool> {
        match self.pace {
            Pace::Fast => vec![true; self.steps.len()],
            Pace::Steady => self.in_short_loop(),
            Pace::Leisurely => vec![false; self.steps.len()],
        }
    }

    fn in_short_loop(&self) -> Vec<bool> {
        let mut inside = vec![false; self.steps.len()];
        let loops = (self.steps.iter().enumerate())
            .filter_map(|(index, step)| Some(step.branch.filter(|&to| to <= index)?..=index));
        for steps in loops {
            if steps.end() - steps.start() < SHORT_LOOP_STEPS {
                inside[steps].fill(true);
            }
        }
        inside
    }

    /// For each step, whether a branch arrives there.
    pub fn branched_to(&self) -> Vec<bool> {
        let mut targets = vec![false; self.steps.len() + 1];
        for target in self.steps.iter().filter_map(|step| step.branch) {
            targets[target] = true;
        }
        targets
    }

    /// Puts a step before the one at `index`. Every branch still goes where it did.
    pub fn insert(&mut self, index: usize, step: Step) {
        for target in self.steps.iter_mut().filter_map(|it| it.branch.as_mut()) {
            *target += usize::from(*target >= index);
        }
        self.steps.insert(index, step);
    }

    /// Drops the steps marked `true`. A branch to one of them goes to the next that is kept.
    pub fn remove(&mut self, doomed: &[bool]) {
        let mut new_index = vec![0];
        for (index, &is_doomed) in doomed.iter().enumerate() {
            new_index.push(new_index[index] + usize::from(!is_doomed));
        }
        let mut doomed = doomed.iter();
        self.steps.retain(|_| doomed.next() == Some(&false));
        for step in &mut self.steps {
            step.branch = step.branch.map(|target| new_index[target]);
        }
    }

    pub fn write_to(&self, section: &mut Section) {
        section.bytes.clear();
        section.relocations.clear();
        for encoding in self.encodings() {
            encoding.append_to(&mut section.bytes, &mut section.relocations);
        }
    }

    /// Each step as it will be written. Every branch starts short, and grows if it cannot reach.
    /// That may put others out of reach, so this repeats until none grows.
    pub fn encodings(&self) -> Vec<Encoding> {
        let mut encodings: Vec<_> = self.steps.iter().map(|it| jump(it, false)).collect();
        let mut grew = true;
        while std::mem::take(&mut grew) {
            let starts = offsets(&encodings);
            for (index, (step, encoding)) in self.steps.iter().zip(&mut encodings).enumerate() {
                let Some(target) = step.branch else { continue };
                let distance = starts[target] - starts[index + 1];
                if encoding.immediate.bytes == 1 && i8::try_from(distance).is_err() {
                    *encoding = jump(step, true);
                    assert_eq!(encoding.immediate.bytes, 2, "a LOOP only ever gets shorter");
                    grew = true;
                }
                encoding.immediate.value = distance;
            }
        }
        encodings
    }
}

/// Where each instruction starts, and then where the last one ends.
pub fn offsets(encodings: &[Encoding]) -> Vec<i32> {
    let mut starts = vec![0];
    for (index, encoding) in encodings.iter().enumerate() {
        starts.push(starts[index] + encoding.size() as i32);
    }
    starts
}

/// The step's encoding, in the short or the near form if it is a branch that has both.
fn jump(step: &Step, near: bool) -> Encoding {
    let instruction = &step.instruction;
    let distance = Number::plain(if near { 2 } else { 1 }, 0);
    if step.branch.is_some() && instruction.is_jmp_short_or_near() {
        Encoding::new(&[if near { NEAR_JUMP } else { SHORT_JUMP }], distance)
    } else if step.branch.is_some() && instruction.is_jcc_short_or_near() {
        let condition = step.encoding.opcode[step.encoding.opcode.len() - 1] & 0x0F;
        let [escape, near_opcode] = NEAR_CONDITIONAL_JUMP;
        match near {
            true => Encoding::new(&[escape, near_opcode | condition], distance),
            false => Encoding::new(&[SHORT_CONDITIONAL_JUMP | condition], distance),
        }
    } else {
        step.encoding.clone()
    }
}

/// Whether anything holds the address of an instruction other than the section's first.
fn is_entered_midway(sections: &[Section], index: usize) -> bool {
    sections.iter().any(|section| {
        section.relocations.iter().any(|relocation| {
            matches!(relocation.target, Target::Section(target, offset)
                if target == index && offset.wrapping_add(section.addend(relocation)) != 0)
        })
    })
}
