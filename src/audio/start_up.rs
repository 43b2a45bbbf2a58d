//! What a program reads before it takes the machine over.

use super::{EffectSet, Faults, Jukebox, Speakers};
use crate::hal::{DataError, Machine};

impl Speakers {
    /// Reads every effect.
    pub fn load(&mut self, machine: &mut dyn Machine) -> Result<(), DataError> {
        let mut faults = Faults::default();
        self.load_effects(machine, &EffectSet::ALL, &mut faults);
        faults.next_to_show().map_or(Ok(()), Err)
    }
}

impl Jukebox {
    /// Tunes are read when they are played.
    pub fn load(&mut self, machine: &mut dyn Machine, _: &[&str]) -> Result<(), DataError> {
        self.load_patches(machine)
    }
}
