//! Lets constants share bytes in the data segment, where one holds another or ends as the next
//! begins.

use super::input::{Kind, Section};

/// Whether a section is never written, and has no address in it that is yet to be filled in. The
/// compiler gives a static its own name, so these are all anonymous.
pub fn is_plain(section: &Section) -> bool {
    section.kind == Kind::Data
        && section.name.starts_with(".rodata.")
        && section.relocations.is_empty()
}

/// Constants laid end to end, from an offset that suits any alignment.
#[derive(Default)]
pub struct Pool {
    bytes: Vec<u8>,
}

impl Pool {
    /// Returns its offset.
    pub fn add(&mut self, constant: &Section) -> u32 {
        let agrees_at = |start: &usize| {
            let mut pairs = self.bytes.iter().skip(*start).zip(&constant.bytes);
            pairs.all(|(old, new)| old == new)
        };
        let mut starts = (0..).step_by(constant.alignment as usize);
        let start = starts.find(agrees_at).expect("it fits past the end");
        let end = start + constant.bytes.len();
        self.bytes.resize(end.max(self.bytes.len()), 0);
        self.bytes[start..end].copy_from_slice(&constant.bytes);
        start as u32
    }

    pub fn size(&self) -> u32 {
        self.bytes.len() as u32
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::link::tests::section;

    #[test]
    fn a_constant_lies_inside_another_or_over_its_end_but_keeps_its_alignment() {
        let mut pool = Pool::default();
        let mut add = |bytes: &[u8], alignment| {
            pool.add(&Section {
                alignment,
                ..section(".rodata.x", Kind::Data, bytes)
            })
        };
        assert_eq!(add(b"Baby Missile", 1), 0);
        assert_eq!(add(b"Missile", 1), 5);
        assert_eq!(add(b"left", 1), 10);
        assert_eq!(add(b"Miss", 4), 16);
        assert_eq!(pool.size(), 20);
    }
}
