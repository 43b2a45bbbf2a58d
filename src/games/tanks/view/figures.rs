//! The things in view that are drawn as sprites, in order of depth.

use super::cloud_figure::Cloud;
use crate::games::tanks::sim::TankId;
use crate::gfx::terrain::Spot;
use crate::math::Fixed;

const MOST_FIGURES: usize = 56;
const INDEX_MASK: i32 = 0xFF;

#[derive(Clone, Copy)]
pub enum Subject {
    Tank(TankId),
    /// By its index.
    Crate(u8),
    Cloud(Cloud),
    /// With its quirk.
    Flame(Cloud, u8),
    /// A cloud for which the frame has no time.
    LeftOut,
}

/// Its spot is kept small, because the list is on the stack.
#[derive(Clone, Copy)]
struct Figure {
    x: i16,
    y: i16,
    scale: Fixed,
    subject: Subject,
}

pub struct Figures {
    /// In the order that they were added.
    list: [Figure; MOST_FIGURES],
    /// Nearest first. Each is the bits of a depth, with an index into `list` in its lowest byte,
    /// so that sorting moves one number and not a whole figure.
    order: [i32; MOST_FIGURES],
    count: usize,
}

impl Figures {
    #[inline(always)]
    pub fn new() -> Self {
        let blank = Figure {
            x: 0,
            y: 0,
            scale: Fixed::ZERO,
            subject: Subject::LeftOut,
        };
        Self {
            list: [blank; _],
            order: [0; _],
            count: 0,
        }
    }

    pub fn count(&self) -> usize {
        self.count
    }

    pub fn is_full(&self) -> bool {
        self.count >= MOST_FIGURES
    }

    #[inline(never)]
    pub fn insert(&mut self, spot: Spot, subject: Subject) {
        if self.is_full() {
            return;
        }
        self.list[self.count] = Figure {
            x: spot.x as i16,
            y: spot.y as i16,
            scale: spot.scale,
            subject,
        };
        let key = spot.depth.to_bits() & !INDEX_MASK | self.count as i32;
        let mut place = self.count;
        while place > 0 && self.order[place - 1] > key {
            self.order[place] = self.order[place - 1];
            place -= 1;
        }
        self.order[place] = key;
        self.count += 1;
    }

    /// Rank 0 is the nearest.
    #[inline(always)]
    pub fn at(&mut self, rank: usize) -> (Spot, &mut Subject) {
        let key = self.order[rank];
        let figure = &mut self.list[(key & INDEX_MASK) as usize];
        let spot = Spot {
            x: figure.x.into(),
            y: figure.y.into(),
            depth: Fixed::from_bits(key & !INDEX_MASK),
            scale: figure.scale,
        };
        (spot, &mut figure.subject)
    }
}
