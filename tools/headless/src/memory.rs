//! The memory that the machine has for far blocks. The program itself takes none.

use fronts::far::{Arena, PARAGRAPHS_PER_KB};
use fronts::hal::MemoryShortage;

const FRAME_KB: u16 = 64;

pub struct Memory {
    pub free_conventional_kb: u16,
    pub free_upper_kb: u16,
    pub has_ems_frame: bool,
    /// In paragraphs.
    conventional_used: u32,
    upper_used: u32,
    frame_used: u32,
}

/// Plenty of conventional memory, and no other kind.
impl Default for Memory {
    fn default() -> Self {
        Self {
            free_conventional_kb: 640,
            free_upper_kb: 0,
            has_ems_frame: false,
            conventional_used: 0,
            upper_used: 0,
            frame_used: 0,
        }
    }
}

impl Memory {
    pub(crate) fn reserve(&mut self, paragraphs: u16) -> Result<Arena, MemoryShortage> {
        let used = self.conventional_used + u32::from(paragraphs);
        if kb(used) > self.free_conventional_kb {
            return Err(MemoryShortage {
                needed_kb: kb(used),
                free_kb: self.free_conventional_kb,
            });
        }
        self.conventional_used = used;
        Ok(Arena::on_host(paragraphs))
    }

    pub(crate) fn reserve_upper(&mut self, paragraphs: u16, may_use_frame: bool) -> Option<Arena> {
        let wanted = u32::from(paragraphs);
        if may_use_frame && self.has_ems_frame && self.frame_used == 0 && kb(wanted) <= FRAME_KB {
            self.frame_used = wanted;
        } else if kb(self.upper_used + wanted) <= self.free_upper_kb {
            self.upper_used += wanted;
        } else {
            return None;
        }
        Some(Arena::on_host(paragraphs))
    }

    pub(crate) fn conventional_kb(&self) -> u16 {
        kb(self.conventional_used)
    }

    pub(crate) fn upper_kb(&self) -> u16 {
        kb(self.upper_used + self.frame_used)
    }
}

fn kb(paragraphs: u32) -> u16 {
    paragraphs.div_ceil(PARAGRAPHS_PER_KB) as u16
}
