//! The parts of a vtable that a program with no heap never reads.
//!
//! A vtable begins with its type's destructor, size and alignment. Only a `Box` needs any of
//! those, so the layout lets that much of each vtable lie over whatever comes before it. A closure's
//! first method takes the closure by value, which also needs a `Box`, so that method is dropped.

use super::input::{Kind, Section};

pub const FIRST_METHOD_SLOT: u32 = 12;
const SLOT_BYTES: u32 = 4;

/// Empties the first slot of each closure's vtable.
pub fn drop_methods_by_value(sections: &mut [Section]) {
    for index in 0..sections.len() {
        let vtable = &sections[index];
        let names: Vec<_> = vtable.targets().map(|it| &sections[it].name).collect();
        let is_closures = match names[..] {
            [by_value, by_reference] | [by_value, _, by_reference] => {
                by_value.contains("FnOnce<") && by_reference.ends_with('}')
            }
            _ => false,
        };
        if is_closures && unread_bytes(vtable, sections) > 0 {
            let relocations = &mut sections[index].relocations;
            relocations.retain(|it| it.offset != FIRST_METHOD_SLOT);
        }
    }
}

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
    let first_address = section.relocations.iter().map(|it| it.offset).min();
    match first_address.filter(|_| is_vtable) {
        Some(FIRST_METHOD_SLOT) => FIRST_METHOD_SLOT,
        Some(_) => FIRST_METHOD_SLOT + SLOT_BYTES,
        None => 0,
    }
}
