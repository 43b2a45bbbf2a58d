//! Small numbers packed side by side in a word.

/// Where one number lies in a 32-bit word.
///
/// Define a word's fields as constants, each following the last, from the number of values that each
/// has to hold. A field then widens when its table grows, and a word that overflows is a compile
/// error.
///
/// ```
/// # use fronts::math::BitField;
/// const GEAR: BitField = BitField::first(5);
/// const HORN: BitField = GEAR.then(2).within(8);
/// let word = GEAR.put(4) | HORN.put(1);
/// assert_eq!((word, GEAR.get(word), HORN.is_set(word)), (0b1100, 4, true));
/// ```
///
/// ```compile_fail,E0080
/// # use fronts::math::BitField;
/// const VERB: BitField = BitField::first(8);
/// const ITEM: BitField = VERB.then(33).within(8);
/// ```
#[derive(Clone, Copy)]
pub struct BitField {
    shift: u8,
    bits: u8,
}

impl BitField {
    /// The lowest field of a word, wide enough for the numbers below `values`.
    pub const fn first(values: usize) -> Self {
        Self { shift: 0, bits: 0 }.then(values)
    }

    /// The field just above this one, wide enough for the numbers below `values`.
    pub const fn then(self, values: usize) -> Self {
        let next = Self {
            shift: self.end() as u8,
            bits: values.next_power_of_two().ilog2() as u8,
        };
        next.within(u32::BITS)
    }

    /// `N` fields of one width, just above this one.
    pub const fn then_each<const N: usize>(self, values: usize) -> [Self; N] {
        let mut fields = [self.then(values); N];
        let mut index = 1;
        while index < N {
            fields[index] = fields[index - 1].then(values);
            index += 1;
        }
        fields
    }

    /// Checks that this field, and so those below it, fit a word of only `bits` bits.
    pub const fn within(self, bits: u32) -> Self {
        assert!(self.end() <= bits, "the packed fields overflow their word");
        self
    }

    /// How many bits this field and those below it take.
    pub const fn end(self) -> u32 {
        self.shift as u32 + self.bits as u32
    }

    /// `value` in its place, to be joined to the other fields with `|`.
    #[inline(always)]
    pub const fn put(self, value: u32) -> u32 {
        debug_assert!(value >> self.bits == 0, "the value overflows its field");
        value << self.shift
    }

    /// The bits may spell a number beyond the field's last value, which the caller allows for.
    #[inline(always)]
    pub const fn get(self, word: u32) -> u32 {
        word >> self.shift & ((1 << self.bits) - 1)
    }

    #[inline(always)]
    pub const fn is_set(self, word: u32) -> bool {
        self.get(word) != 0
    }

    /// Packs a number that may be negative, in two's complement.
    #[inline(always)]
    pub const fn put_signed(self, value: i32) -> u32 {
        self.put(value as u32 & ((1 << self.bits) - 1))
    }

    /// The reverse of [`put_signed`](Self::put_signed).
    #[inline(always)]
    pub const fn signed(self, word: u32) -> i32 {
        (word << (u32::BITS - self.end())) as i32 >> (u32::BITS - self.bits as u32)
    }
}

/// An input's eight bytes as two words, lowest byte first.
#[inline(always)]
pub fn split_words(bytes: &[u8; 8]) -> [u32; 2] {
    let both = u64::from_le_bytes(*bytes);
    [both as u32, (both >> 32) as u32]
}

/// The reverse of [`split_words`].
#[inline(always)]
pub fn join_words([low, high]: [u32; 2]) -> [u8; 8] {
    (u64::from(low) | u64::from(high) << 32).to_le_bytes()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_field_is_just_wide_enough_for_its_values() {
        let widths = [2, 3, 4, 5, 32, 33, 1001].map(|values| BitField::first(values).end());
        assert_eq!(widths, [1, 2, 2, 3, 5, 6, 10]);
    }

    #[test]
    fn neighbouring_fields_keep_their_own_values() {
        const POWER: BitField = BitField::first(1001);
        const HELM: BitField = POWER.then(4);
        const REST: BitField = HELM.then(1 << 20);
        for sign in [-2, -1, 0, 1] {
            let word = POWER.put(1000) | HELM.put_signed(sign) | REST.put(0xF_FFFF);
            let [_, word] = split_words(&join_words([0, word]));
            let read = (POWER.get(word), HELM.signed(word), REST.get(word));
            assert_eq!(read, (1000, sign, 0xF_FFFF));
        }
    }
}
