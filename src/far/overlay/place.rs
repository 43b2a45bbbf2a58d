//! What the link step tells the program about each part of its overlay.

/// Where the kit or a bank is. The link step writes these fields, in this order, into the program.
///
/// In the file, the code is followed by its relocations. Each is the 32-bit offset of a word to
/// which the program's load segment has to be added.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Place {
    pub file_offset: u32,
    /// A multiple of 16, and zero in a program that has no overlay.
    pub code_bytes: u32,
    pub relocation_bytes: u32,
    /// From the start of the overlay to the segment that the code runs in.
    pub first_paragraph: u32,
    /// Where the map file lists it. The banks share their real addresses.
    pub map_address: u32,
    /// Of the code and the relocations, by [`add_to_sum`].
    pub sum: u32,
}

impl Place {
    /// In place of a segment that is to be relocated, this stands for the code's own. Only an
    /// optional bank has it, because the others know where they will run.
    pub const OWN_SEGMENT: u16 = 0xFFFF;

    pub(super) const EMPTY: Self = Self {
        file_offset: 0,
        code_bytes: 0,
        relocation_bytes: 0,
        first_paragraph: 0,
        map_address: 0,
        sum: 0,
    };
}

/// Adds a word to a checksum that started at zero.
pub fn add_to_sum(sum: u32, word: u32) -> u32 {
    sum.rotate_left(5).wrapping_add(word)
}
