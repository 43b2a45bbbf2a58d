//! The ways in which a WAV file can hold one sample.

const FULL_LEVEL: u32 = i16::MAX as u32;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Encoding {
    #[default]
    UnsignedByte,
    /// Of 16, 24 or 32 bits.
    Signed,
    Float32,
    Float64,
    /// The two telephone codes of G.711, which Windows' Sound Recorder offers.
    ALaw,
    MuLaw,
}

impl Encoding {
    /// `format` is the code in the file's header.
    pub fn of(format: u16, sample_bytes: u16) -> Option<Self> {
        const PCM: u16 = 1;
        const FLOAT: u16 = 3;
        const A_LAW: u16 = 6;
        const MU_LAW: u16 = 7;

        match (format, sample_bytes) {
            (PCM, 1) => Some(Self::UnsignedByte),
            (PCM, 2..=4) => Some(Self::Signed),
            (FLOAT, 4) => Some(Self::Float32),
            (FLOAT, 8) => Some(Self::Float64),
            (A_LAW, 1) => Some(Self::ALaw),
            (MU_LAW, 1) => Some(Self::MuLaw),
            _ => None,
        }
    }

    /// A sample's level, in 16 bits. The mixer keeps only 8, so low bytes do not matter.
    pub fn level(self, sample: &[u8]) -> i32 {
        match (self, sample) {
            (Self::UnsignedByte, &[byte]) => (i32::from(byte) - 0x80) << 8,
            (Self::Signed, &[.., low, high]) => i16::from_le_bytes([low, high]).into(),
            (Self::Float32 | Self::Float64, &[.., a, b, c, d]) => {
                let exponent_bits = if self == Self::Float32 { 8 } else { 11 };
                float_level(u32::from_le_bytes([a, b, c, d]), exponent_bits)
            }
            (Self::ALaw, &[byte]) => a_law_level(byte),
            (Self::MuLaw, &[byte]) => mu_law_level(byte),
            _ => 0,
        }
    }
}

/// Takes the top 32 bits of an IEEE 754 number apart by hand, because a 386 may have no FPU. Full
/// level is 1.0, and anything beyond it is clipped.
fn float_level(bits: u32, exponent_bits: u32) -> i32 {
    let exponent = bits << 1 >> (32 - exponent_bits);
    let exponent_of_one = (1 << (exponent_bits - 1)) - 1;
    // In 16 bits with its leading one, the significand is the level of a number from 1 to 2.
    let significand = (bits << exponent_bits | 1 << 31) >> 16;
    let size = match u32::saturating_sub(exponent_of_one, exponent) {
        0 => FULL_LEVEL,
        halvings => significand >> halvings.min(16),
    };
    with_sign(bits >> 31 != 0, size)
}

/// A sign, three bits of exponent and four of significand, with every other bit inverted.
fn a_law_level(byte: u8) -> i32 {
    let code = u32::from(byte ^ 0x55);
    let fraction = (code & 0x0F) << 4 | 8;
    let size = match code >> 4 & 7 {
        0 => fraction,
        exponent => (fraction | 0x100) << (exponent - 1),
    };
    with_sign(code & 0x80 == 0, size)
}

/// The same fields, all inverted, for a level to which a bias was added.
fn mu_law_level(byte: u8) -> i32 {
    const BIAS: u32 = 0x84;

    let code = u32::from(!byte);
    let size = ((((code & 0x0F) << 3) + BIAS) << (code >> 4 & 7)) - BIAS;
    with_sign(code & 0x80 != 0, size)
}

fn with_sign(is_negative: bool, size: u32) -> i32 {
    if is_negative {
        -(size as i32)
    } else {
        size as i32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn floats_of_both_sizes_have_their_levels_and_are_clipped() {
        let ordinary = (-3000..=3000).map(|step| f64::from(step) / 2000.0);
        for value in ordinary.chain([1e-30, -0.0, 1e30, f64::NEG_INFINITY]) {
            let expected = (value * 32_768.0).clamp(-32_767.0, 32_767.0) as i32;
            let single = Encoding::Float32.level(&(value as f32).to_le_bytes());
            let double = Encoding::Float64.level(&value.to_le_bytes());
            assert_eq!([single, double], [expected; 2], "{value}");
        }
    }

    #[test]
    fn the_telephone_codes_have_the_levels_of_the_standard() {
        let levels = |encoding: Encoding, codes: [u8; 4]| codes.map(|code| encoding.level(&[code]));
        let a_law = levels(Encoding::ALaw, [0xD5, 0x55, 0xAA, 0x2A]);
        assert_eq!(a_law, [8, -8, 32_256, -32_256]);
        let mu_law = levels(Encoding::MuLaw, [0xFF, 0x7E, 0x80, 0x00]);
        assert_eq!(mu_law, [0, -8, 32_124, -32_124]);
    }
}
