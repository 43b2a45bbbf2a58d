//! The battlefield's part of a tick: its pools, its structures and its crates.

use super::{Event, Events, TankId, World};
use crate::far::swap;

/// Each fire has one tick in this many to burn what stands in it.
const BURNING_TICKS: u32 = 16;
const BURNING_POINTS: u8 = 20;

impl World {
    /// This comes after the tick's explosions, and learns of them from its events.
    pub(super) fn tend_field(&mut self, events: &mut Events) {
        let mut has_exploded = false;
        for event in events.as_slice() {
            match *event {
                Event::GroundChanged(patch) => {
                    let size = [patch.columns - 1, patch.rows - 1];
                    self.undermine_structures([patch.west, patch.north], size);
                }
                Event::Exploded { .. } => has_exploded = true,
                _ => {}
            }
        }
        if has_exploded || !self.terrain.structures.is_at_rest() {
            swap::rules(|| self.wreck_field(has_exploded, events));
        }
        self.burn_structures();
        self.raise_pools(events);
        self.harm_waders(events);
        self.tend_crates(events);
    }

    fn wreck_field(&mut self, has_exploded: bool, events: &mut Events) {
        self.suffer_blasts(events, 0);
        let seen = events.as_slice().len();
        self.fell_next_structure(!has_exploded && !self.craters.is_full(), events);
        self.suffer_blasts(events, seen);
    }

    /// Does the harm of the explosions among the events from `first` on.
    #[inline(never)]
    fn suffer_blasts(&mut self, events: &mut Events, first: usize) {
        for index in first..events.as_slice().len() {
            if let Event::Exploded {
                place,
                charge,
                owner,
                ..
            } = events.as_slice()[index]
            {
                let warhead = charge.warhead();
                let structures = &mut self.terrain.structures;
                structures.blast(place, warhead.radius_cells, warhead.damage, owner);
                if warhead.damage > 0 {
                    self.blast_crates(place, warhead.radius(), events);
                }
            }
        }
    }

    fn burn_structures(&mut self) {
        let owner = TankId::new((self.phase_ticks % BURNING_TICKS) as u8);
        for flame in self.fires[owner.index()].flames() {
            let structures = &mut self.terrain.structures;
            structures.scorch(flame.place(), BURNING_POINTS, owner);
        }
    }
}
