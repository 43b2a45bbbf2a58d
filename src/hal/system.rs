//! The program's dealings with the operating system.

use crate::far::Arena;

/// Both figures count all the program's conventional memory, not just its far blocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MemoryShortage {
    pub needed_kb: u16,
    pub free_kb: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoVga;

pub trait System {
    /// What followed the program's name, in the PC's code page: at most 127 bytes.
    fn command_line(&self) -> &[u8];

    /// Writes to standard output. Only for use while the game does not hold the machine.
    fn print(&mut self, text: &[u8]);

    /// Reserves conventional memory until the program ends.
    fn reserve(&mut self, paragraphs: u16) -> Result<Arena, MemoryShortage>;

    /// The same above 640 KB, if there is room: in the EMS page frame where that is allowed, and
    /// otherwise in DOS's upper memory. The frame can be had only before the machine is taken over.
    fn reserve_upper(&mut self, paragraphs: u16, may_use_frame: bool) -> Option<Arena>;

    /// Takes the screen, timer, keyboard and mouse. The screen starts black.
    fn take_over(&mut self) -> Result<(), NoVga>;

    /// Puts the machine back as [`take_over`](Self::take_over) found it.
    fn hand_back(&mut self);

    /// The deepest that the stack has been.
    fn stack_used_bytes(&self) -> u16;

    /// The conventional memory that the program holds.
    fn memory_used_kb(&self) -> u16;

    /// The conventional memory that it could still reserve.
    fn spare_kb(&mut self) -> u16 {
        // No PC has a megabyte free, so the refusal tells how much it has.
        let total_kb = (self.reserve(u16::MAX).err()).map_or(0, |shortage| shortage.free_kb);
        total_kb.saturating_sub(self.memory_used_kb())
    }

    /// What it holds in the EMS page frame and in upper memory.
    fn upper_used_kb(&self) -> u16;
}
