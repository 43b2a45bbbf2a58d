//! The deepest chain of calls from a function, through pointers too.
//!
//! If every indirect call could lead to every function whose address is taken, the result would be
//! many times too big. But with no heap, a `dyn` reference is used only while the function that
//! made it is running. So each function reports the deepest indirect calls beneath it, and whoever
//! took an address continues those chains with the functions behind it:
//!
//! | Address | Is called from |
//! |---|---|
//! | A vtable that is an argument of a call | Beneath that call |
//! | A method of the machine | Anywhere |
//! | Any other | Beneath the function that took it |
//!
//! An address that nothing there can call must have been stored or returned, so it is handed back
//! to the caller.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::pointers::{self, Pointer, Slot};
use super::trace::{Call, Callee, trace};
use crate::link::input::Section;

/// Functions that call one another in turn, each with its bytes of stack.
#[derive(Clone, Default)]
pub struct Chain {
    pub frames: Vec<(usize, u32)>,
    pub bytes: u32,
}

impl Chain {
    fn of(function: usize, bytes: u32) -> Self {
        Self {
            frames: vec![(function, bytes)],
            bytes,
        }
    }

    /// Becomes `upper` followed by `lower`, if that is deeper.
    fn deepen(&mut self, upper: &Self, lower: &Self) {
        let is_first = self.frames.is_empty();
        if is_first || upper.bytes + lower.bytes > self.bytes {
            self.frames = [&upper.frames[..], &lower.frames].concat();
            self.bytes = upper.bytes + lower.bytes;
        }
    }
}

/// What can happen beneath one function, or beneath one of its calls.
#[derive(Clone, Default)]
struct Summary {
    deepest: Chain,
    /// For each slot, the deepest chain that ends in a call through it.
    indirect_calls: BTreeMap<Slot, Chain>,
    /// Pointers that were taken here, and that nothing here can call.
    handed_back: BTreeSet<Pointer>,
}

impl Summary {
    /// Adds all that `lower` does when it is called at the end of `upper`.
    fn include(&mut self, upper: &Chain, lower: &Self) {
        self.deepest.deepen(upper, &lower.deepest);
        for (&slot, chain) in &lower.indirect_calls {
            let deepest = self.indirect_calls.entry(slot).or_default();
            deepest.deepen(upper, chain);
        }
        self.handed_back.extend(&lower.handed_back);
    }

    fn deepest_call_to(&self, pointer: Pointer) -> Option<&Chain> {
        let calls = self.indirect_calls.iter();
        let possible = calls.filter(|(slot, _)| slot.may_be(pointer.slot));
        possible.map(|(_, chain)| chain).max_by_key(|it| it.bytes)
    }
}

pub struct Depths<'a> {
    sections: &'a [Section],
    /// What an indirect call may lead to from anywhere.
    everywhere: Vec<Pointer>,
    known: Vec<Option<Rc<Summary>>>,
}

impl<'a> Depths<'a> {
    pub fn new(sections: &'a [Section], everywhere: Vec<Pointer>) -> Self {
        Self {
            sections,
            everywhere,
            known: vec![None; sections.len()],
        }
    }

    pub fn deepest_from(mut self, function: usize) -> Chain {
        self.summary(function).deepest.clone()
    }

    fn summary(&mut self, function: usize) -> Rc<Summary> {
        if let Some(known) = &self.known[function] {
            return known.clone();
        }
        // A recursive call finds this, and so adds nothing.
        self.known[function] = Some(Rc::default());

        let trace = trace(self.sections, function, function == 0);
        let mut summary = Summary {
            deepest: Chain::of(function, trace.most_bytes),
            ..Summary::default()
        };
        let mut other_addresses = trace.addresses;
        for call in &trace.calls {
            let mut beneath = self.beneath(function, call);
            let mut passed = BTreeSet::new();
            for &argument in &call.arguments {
                if pointers::is_vtable(&self.sections[argument]) {
                    other_addresses.remove(&argument);
                    passed.extend(pointers::behind(self.sections, argument));
                }
            }
            self.follow(passed, &mut beneath);
            summary.include(&Chain::default(), &beneath);
        }

        let mut others = std::mem::take(&mut summary.handed_back);
        for address in other_addresses {
            others.extend(pointers::behind(self.sections, address));
        }
        self.follow(others, &mut summary);
        self.known[function].insert(Rc::new(summary)).clone()
    }

    fn beneath(&mut self, caller: usize, call: &Call) -> Summary {
        let (mut summary, frame) = (Summary::default(), Chain::of(caller, call.bytes));
        let callees = match call.callee {
            Callee::Direct(callee) => vec![callee],
            Callee::Indirect(slot) => {
                let name = |function: usize| self.sections[function].name.as_str();
                if !pointers::calls_only_files(name(caller)) {
                    summary.indirect_calls.insert(slot, frame.clone());
                }
                let possible = self.everywhere.iter().filter(|it| {
                    slot.may_be(it.slot) && pointers::may_call(name(caller), name(it.function))
                });
                possible.map(|pointer| pointer.function).collect()
            }
        };
        for callee in callees {
            summary.include(&frame, &self.summary(callee));
        }
        if matches!(call.callee, Callee::Indirect(Slot::Method(_))) {
            // The machine is handed closures, but never plain pointers.
            summary.indirect_calls.remove(&Slot::Plain);
        }
        summary
    }

    /// Continues the indirect calls of `summary` with each of `pointers`.
    fn follow(&mut self, pointers: BTreeSet<Pointer>, summary: &mut Summary) {
        let mut continued = Summary::default();
        for pointer in pointers {
            match summary.deepest_call_to(pointer) {
                Some(chain) => continued.include(chain, &self.summary(pointer.function)),
                None => _ = continued.handed_back.insert(pointer),
            }
        }
        summary.include(&Chain::default(), &continued);
    }
}
