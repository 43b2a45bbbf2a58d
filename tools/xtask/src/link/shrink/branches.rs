//! Aims a long branch at a nearer instruction that leads to the same place.
//!
//! A branch of up to 127 bytes takes two bytes, and a longer one three or four. Most long ones go
//! to the function's panic, which is one byte and can simply be repeated within their reach.

use super::function::{Function, Step, offsets};

pub fn shorten(function: &mut Function) {
    while repeat_a_panic(function) {}

    let (hurried, reach) = (function.hurried(), Reach::of(function));
    for index in reach.long_branches(function) {
        let branch = &function.steps[index];
        let target = branch.branch.expect("it is a branch");
        // A stepping stone is always nearer to the target, so a chain of them cannot be a loop.
        let between = index.min(target) + 1..index.max(target);
        let leads_there = |&stone: &usize| {
            is_same_jump(branch, &function.steps[stone]) && reach.is_short(index, stone)
        };
        if !hurried[index]
            && let Some(stone) = between.into_iter().find(leads_there)
        {
            function.steps[index].branch = Some(stone);
        }
    }
}

/// Whether `other` is sure to go to the same place as `branch`, if `branch` jumps to it. A jump
/// leaves the flags alone, so the same condition still holds.
fn is_same_jump(branch: &Step, other: &Step) -> bool {
    let has_same_condition = other.instruction.is_jcc_short_or_near()
        && other.instruction.mnemonic() == branch.instruction.mnemonic();
    other.branch == branch.branch
        && (other.instruction.is_jmp_short_or_near() || has_same_condition)
}

/// Gives one or more long branches to a panic a copy within their reach, if there is a place for
/// one. Returns whether there was.
fn repeat_a_panic(function: &mut Function) -> bool {
    let reach = Reach::of(function);
    let panic_of = |index: usize| {
        let target = function.steps.get(function.steps[index].branch?)?;
        target.is_panic().then_some(target)
    };
    let mut branches = reach.long_branches(function);
    branches.retain(|&index| panic_of(index).is_some());

    // Nothing runs on into the place after a jump, a return or another panic.
    let is_gap = |&place: &usize| {
        let before = &function.steps[place - 1];
        !before.falls_through() && !before.hand_written
    };
    let served_at = |place: usize| -> Vec<usize> {
        let is_served = |&&index: &&usize| reach.is_short(index, place);
        branches.iter().filter(is_served).copied().collect()
    };
    let gaps = (1..function.steps.len()).filter(is_gap);
    let Some((place, served)) = gaps
        .map(|place| (place, served_at(place)))
        .max_by_key(|(_, served)| served.len())
    else {
        return false;
    };
    let Some(panic) = served.first().and_then(|&index| panic_of(index)).cloned() else {
        return false;
    };
    function.insert(place, panic);
    for index in served {
        function.steps[index + usize::from(index >= place)].branch = Some(place);
    }
    true
}

/// Where a function's steps lie at present.
struct Reach {
    offsets: Vec<i32>,
}

impl Reach {
    /// A little less than a short branch can reach, because panics may yet be added on its way.
    const BYTES: i32 = 120;

    fn of(function: &Function) -> Self {
        Self {
            offsets: offsets(&function.encodings()),
        }
    }

    fn is_short(&self, from: usize, to: usize) -> bool {
        (self.offsets[to] - self.offsets[from + 1]).abs() <= Self::BYTES
    }

    fn long_branches(&self, function: &Function) -> Vec<usize> {
        const SHORT_BRANCH_BYTES: i32 = 2;

        let is_long = |&index: &usize| {
            let step = &function.steps[index];
            let is_jump =
                step.instruction.is_jcc_short_or_near() || step.instruction.is_jmp_short_or_near();
            let bytes = self.offsets[index + 1] - self.offsets[index];
            step.branch.is_some() && !step.hand_written && is_jump && bytes > SHORT_BRANCH_BYTES
        };
        (0..function.steps.len()).filter(is_long).collect()
    }
}
