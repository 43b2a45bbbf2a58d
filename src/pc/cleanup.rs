//! The list of what has to be put back.
//!
//! A panic runs no destructors, so drivers do not rely on `Drop`. Each registers a function here
//! as it takes a device, and every way out of the program runs them, newest first.

use super::cpu::Shared;

/// Must work from statics alone: after a fault the stack has been started afresh.
pub type Undo = unsafe fn();

const CAPACITY: usize = 14;

static STEPS: Shared<[Option<Undo>; CAPACITY]> = Shared::new([None; CAPACITY]);
static COUNT: Shared<usize> = Shared::new(0);

/// A point in the list to unwind to.
#[derive(Clone, Copy)]
pub struct Mark(usize);

impl Mark {
    pub const START: Self = Self(0);
}

pub fn mark() -> Mark {
    Mark(COUNT.get())
}

/// # Safety
/// It is sound to call `undo` once, at any time after the steps registered later have run.
pub unsafe fn register(undo: Undo) {
    let count = COUNT.get();
    // SAFETY: the closure only stores.
    unsafe { STEPS.with(|steps| steps[count] = Some(undo)) };
    COUNT.set(count + 1);
}

/// Runs the steps registered since `mark`.
pub fn unwind_to(mark: Mark) {
    while COUNT.get() > mark.0 {
        // A step leaves the list before it runs, so one that faults is not tried again.
        let newest = COUNT.get() - 1;
        COUNT.set(newest);
        // SAFETY: the closure only loads.
        if let Some(undo) = unsafe { STEPS.with(|steps| steps[newest]) } {
            // SAFETY: as promised to `register`.
            unsafe { undo() };
        }
    }
}
