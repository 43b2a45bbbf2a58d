//! The start of a vtable, which a program with no heap never reads.
//!
//! A vtable begins with its type's destructor, size and alignment. Only a `Box` needs any of
//! those, so the layout lets that much of each vtable lie over whatever comes before it.

use super::input::{Kind, Section};

pub const FIRST_METHOD_SLOT: u32 = 12;

/// How many bytes at the start of a section are never read. It is 0 for all but a vtable.
pub fn unread_bytes(section: &Section, sections: &[Section]) -> u32 {
    let Some((&[destructor, size, alignment], _)) = section.bytes.as_chunks().0.split_first_chunk()
    else {
        return 0;
    };
    let [destructor, size, alignment] = [destructor, size, alignment].map(u32::from_le_bytes);
    let has_header = destructor == 0 && matches!(alignment, 1 | 2 | 4) && size % alignment == 0;

    // A static has a name, and a constant table of functions has no such header.
    let is_anonymous = section.kind == Kind::Data && section.name.contains(".Lanon.");
    let has_methods = section.targets().any(|it| sections[it].kind.is_code());
    let mut addresses = section.relocations.iter().map(|it| it.offset);
    let is_vtable = is_anonymous
        && has_header
        && has_methods
        && addresses.all(|offset| offset >= FIRST_METHOD_SLOT);
    if is_vtable { FIRST_METHOD_SLOT } else { 0 }
}
