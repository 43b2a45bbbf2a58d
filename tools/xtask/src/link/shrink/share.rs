//! Keeps one copy of each run of instructions that recurs in a segment.
//!
//! A run becomes a 3-byte near call, which can reach the caller's locals because they are found
//! through BP. A run that ends in a return, such as an epilogue, becomes a jump. One that ends in
//! a call jumps to the callee, which then returns to where the run was. Each takes a little time,
//! so hurried code is left alone.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use iced_x86::{Code, FlowControl, Mnemonic, Register};

use super::encoding::{Encoding, Number};
use super::forms::{NEAR_CALL, PUSH_CS};
use super::function::{Function, NEAR_JUMP, Step};
use super::liveness::{Effect, Parts};
use super::pace::Pace;
use crate::link::input::{Field, Kind, Section, Target};
use crate::link::patch::FAR_JUMP;

const NEAR_RETURN: [u8; 1] = [0xC3];
const POP_AX: [u8; 1] = [0x58];
const JUMP_TO_AX: [u8; 2] = [0xFF, 0xE0];
const LONGEST_RUN: usize = 24;

/// Where a run starts: a function's place in the list, and a step.
type Place = (usize, usize);

/// How the program gets back from a shared run.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Exit {
    /// It does not: the run ends by returning from the function, and so is jumped to.
    Never,
    Return,
    /// The run uses the stack, as a prologue does, so the return address waits in AX.
    ThroughAx,
    /// The run ends in a far call. Its place pushes the same return address as that call did, and
    /// the copy jumps to the callee, which finds the stack as it expects.
    ThroughCallee,
}

impl Exit {
    /// What goes before and after the run.
    fn wrapping(self) -> [&'static [u8]; 2] {
        match self {
            Self::Never | Self::ThroughCallee => [&[], &[]],
            Self::Return => [&[], &NEAR_RETURN],
            Self::ThroughAx => [&POP_AX, &JUMP_TO_AX],
        }
    }

    /// What takes the run's place, up to the 16-bit distance to its copy.
    fn opcodes(self) -> &'static [u8] {
        match self {
            Self::Never => &[NEAR_JUMP],
            Self::Return | Self::ThroughAx => &[NEAR_CALL],
            Self::ThroughCallee => &[PUSH_CS, NEAR_CALL],
        }
    }

    fn reference_bytes(self) -> usize {
        self.opcodes().len() + size_of::<u16>()
    }
}

struct Run {
    steps: usize,
    bytes: usize,
    exit: Exit,
    uses: Parts,
    places: Vec<Place>,
}

impl Run {
    fn saving(&self) -> usize {
        let copy = self.bytes + self.exit.wrapping().concat().len();
        let each = self.bytes.saturating_sub(self.exit.reference_bytes());
        (self.places.len() * each).saturating_sub(copy)
    }

    /// Forgets the places that overlap a run already shared, or each other.
    fn keep_free_places(&mut self, taken: &[Vec<bool>]) {
        let mut free_from = (0, 0);
        self.places.retain(|&(function, start)| {
            let end = start + self.steps;
            let is_free =
                (function, start) >= free_from && !taken[function][start..end].contains(&true);
            if is_free {
                free_from = (function, end);
            }
            is_free
        });
    }
}

/// The copies of one segment's runs.
struct Pool<'a> {
    section: Section,
    /// The index that the section will have.
    index: usize,
    segment: &'a [usize],
    /// The calls and jumps to copies that may be part of a longer run, with what each copy uses.
    references: HashMap<Encoding, Parts>,
}

/// Moves runs out of `functions`, which lie in `segment`, into a section. That has to be given the
/// index `index`.
pub fn extract(functions: &mut [Function], segment: &[usize], index: usize) -> Section {
    let mut pool = Pool {
        section: Section {
            name: "(shared instructions)".into(),
            kind: Kind::Kernel,
            alignment: 1,
            bytes: Vec::new(),
            relocations: Vec::new(),
            labels: Vec::new(),
        },
        index,
        segment,
        references: HashMap::new(),
    };
    // Short runs are the commonest, so the first pass breaks up longer ones. The second shares
    // what recurs of those.
    for _ in 0..2 {
        pool.share(functions);
    }
    pool.section
}

impl Pool<'_> {
    fn share(&mut self, functions: &mut [Function]) {
        let unmarked = |function: &Function| vec![false; function.steps.len()];
        let mut taken: Vec<_> = functions.iter().map(unmarked).collect();
        let mut doomed = taken.clone();

        // The best saving goes first. One that has lost places since it was queued queues again.
        let mut runs = self.recurring_runs(functions);
        let mut queue: BinaryHeap<_> = runs
            .iter()
            .map(Run::saving)
            .zip((0..).map(Reverse))
            .collect();
        while let Some((promised @ 1.., Reverse(number))) = queue.pop() {
            let run: &mut Run = &mut runs[number];
            run.keep_free_places(&taken);
            if run.saving() < promised {
                queue.push((run.saving(), Reverse(number)));
                continue;
            }
            let (function, start) = run.places[0];
            let reference = self.add_copy(run, &functions[function].steps[start..][..run.steps]);
            for &(function, start) in &run.places {
                let steps = &mut functions[function].steps[start..][..run.steps];
                steps[0].live_after = steps[run.steps - 1].live_after;
                steps[0].replace(reference.clone());
                taken[function][start..][..run.steps].fill(true);
                doomed[function][start..][1..run.steps].fill(true);
            }
        }
        for (function, doomed) in functions.iter_mut().zip(&doomed) {
            function.remove(doomed);
        }
    }

    /// Returns what is to take the run's place.
    fn add_copy(&mut self, run: &Run, steps: &[Step]) -> Encoding {
        let copy = Target::Section(self.index, self.section.size());
        let [before, after] = run.exit.wrapping();
        self.section.bytes.extend(before);
        for step in steps {
            let encoding = self.jump_for_call(step);
            let Section {
                bytes, relocations, ..
            } = &mut self.section;
            (encoding.as_ref().unwrap_or(&step.encoding)).append_to(bytes, relocations);
        }
        self.section.bytes.extend(after);

        let distance = Number::linked(Field::Relative16, copy, -2);
        let reference = Encoding::new(run.exit.opcodes(), distance);
        if matches!(run.exit, Exit::Never | Exit::Return) {
            self.references.insert(reference.clone(), run.uses);
        }
        reference
    }

    /// For a far call, the jump to the same place.
    fn jump_for_call(&self, step: &Step) -> Option<Encoding> {
        let (_, callee) = is_far_call(step).then_some(step.encoding.immediate.link)??;
        Some(match self.is_near(step) {
            true => Encoding::new(&[NEAR_JUMP], Number::linked(Field::Relative16, callee, -2)),
            false => Encoding::new(&[FAR_JUMP], step.encoding.immediate),
        })
    }

    fn is_near(&self, call: &Step) -> bool {
        call.callee().is_some_and(|it| self.segment.contains(&it))
    }

    /// The size of a step that is left where it is. A call within the segment is shortened later.
    fn bytes_in_place(&self, step: &Step) -> usize {
        if is_far_call(step) && self.is_near(step) {
            Exit::ThroughCallee.reference_bytes()
        } else {
            step.encoding.size()
        }
    }

    /// In order of first appearance, so that a build repeats exactly.
    fn recurring_runs(&self, functions: &[Function]) -> Vec<Run> {
        let mut runs: Vec<Run> = Vec::new();
        // A run is known by the run that is one step shorter, and its last step.
        let mut numbers: HashMap<(Option<usize>, &Encoding), usize> = HashMap::new();
        for (place, function) in functions.iter().enumerate() {
            let roles = self.roles(function);
            for start in 0..function.steps.len() {
                let (mut number, mut bytes, mut uses) = (None, 0, Parts::NONE);
                let rest = function.steps.iter().zip(&roles).skip(start);
                for (before, (step, role)) in rest.take(LONGEST_RUN).enumerate() {
                    if role.stays || (role.is_branched_to && before > 0) {
                        break;
                    }
                    bytes += role.bytes;
                    uses = uses | role.uses;
                    let exit = match (is_far_call(step), uses.meets(Parts::of(Register::SP))) {
                        (true, true) => break,
                        (true, false) => Exit::ThroughCallee,
                        _ if !step.falls_through() => Exit::Never,
                        (false, true) => Exit::ThroughAx,
                        (false, false) => Exit::Return,
                    };
                    let key = (number, &step.encoding);
                    let run = *numbers.entry(key).or_insert(runs.len());
                    if run == runs.len() {
                        runs.push(Run {
                            steps: before + 1,
                            bytes,
                            exit,
                            uses,
                            places: Vec::new(),
                        });
                    }
                    number = Some(run);
                    let is_ax_free = !(uses | step.live_after).meets(Parts::of(Register::AX));
                    if is_worth_the_time(bytes, exit, function.pace)
                        && (exit != Exit::ThroughAx || is_ax_free)
                    {
                        runs[run].places.push((place, start));
                    }
                    if matches!(exit, Exit::Never | Exit::ThroughCallee) {
                        break;
                    }
                }
            }
        }
        runs.retain(|run| run.places.len() > 1);
        runs
    }

    fn roles(&self, function: &Function) -> Vec<Role> {
        let role = |((step, is_hurried), is_branched_to): ((&Step, bool), bool)| {
            let uses = self.uses_if_movable(step);
            Role {
                stays: step.hand_written || is_hurried || uses.is_none(),
                is_branched_to,
                uses: uses.unwrap_or_default(),
                bytes: self.bytes_in_place(step),
            }
        };
        let steps = function.steps.iter();
        let steps = steps.zip(function.hurried()).zip(function.branched_to());
        steps.map(role).collect()
    }

    /// The registers that a step reads or changes, if it can be moved to a copy.
    fn uses_if_movable(&self, step: &Step) -> Option<Parts> {
        if is_far_call(step) {
            // It ends its run, so what it uses does not matter.
            return Some(Parts::NONE);
        }
        if let Some((_, Target::Section(index, _))) = step.encoding.immediate.link
            && index == self.index
        {
            return self.references.get(&step.encoding).copied();
        }
        let is_straight = matches!(
            step.instruction.flow_control(),
            FlowControl::Next | FlowControl::Return
        );
        // A divide fault is reported by address, which has to be in the function at fault.
        let may_fault = matches!(step.instruction.mnemonic(), Mnemonic::Div | Mnemonic::Idiv);
        let effect = Effect::alone(step);
        (is_straight && !may_fault).then_some(effect.reads | effect.changes)
    }
}

fn is_far_call(step: &Step) -> bool {
    step.instruction.code() == Code::Call_ptr1616 && step.callee().is_some()
}

/// Whether a run of so many bytes saves enough to pay for the time that the detour takes.
fn is_worth_the_time(bytes: usize, exit: Exit, pace: Pace) -> bool {
    const FEWEST_BYTES_FOR_A_CALL: usize = 7;

    // A run that ends in a call costs only one jump more.
    if pace == Pace::Leisurely || exit == Exit::ThroughCallee {
        bytes > exit.reference_bytes()
    } else {
        bytes >= FEWEST_BYTES_FOR_A_CALL
    }
}

/// What limits a step's part in a run.
struct Role {
    stays: bool,
    is_branched_to: bool,
    uses: Parts,
    bytes: usize,
}
