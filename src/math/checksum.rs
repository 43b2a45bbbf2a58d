//! A checksum that is the same on every machine.

/// Takes 32-bit words in order. `core::hash` would not do: it feeds lengths and enum tags as
/// `usize`, which differs between DOS and the host.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Checksum(u32);

impl Default for Checksum {
    fn default() -> Self {
        Self(0x811C_9DC5)
    }
}

impl Checksum {
    /// Each stage can be undone, so a change to any one word always changes the result.
    pub fn add(&mut self, word: u32) {
        self.0 = (self.0 ^ word).wrapping_mul(0x9E37_79B1).rotate_left(15);
    }

    #[inline(never)]
    pub fn add_bytes(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.add(byte.into());
        }
    }

    pub fn value(self) -> u32 {
        self.0
    }
}

#[cfg(test)]
mod tests {
    use super::Checksum;

    #[test]
    fn order_and_length_count() {
        let of = |bytes: &[u8]| {
            let mut checksum = Checksum::default();
            checksum.add_bytes(bytes);
            checksum.value()
        };
        assert_ne!(of(&[1, 2]), of(&[2, 1]));
        assert_ne!(of(&[0]), of(&[0, 0]));
    }
}
