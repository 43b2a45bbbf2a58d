//! The BLASTER variable, such as `A220 I7 D1 H5 P330 T6`.

/// Where a Sound Blaster is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wiring {
    pub base: u16,
    pub irq: u8,
    pub dma: u8,
}

impl Wiring {
    /// Takes only what a card can be set to, so that a slip cannot aim us at the disk's ports.
    pub fn parse(text: &[u8]) -> Option<Self> {
        let base = setting(text, b'A', 16)?;
        let irq = match setting(text, b'I', 10)? {
            // On an AT the slot's line 2 is wired to IRQ 9.
            2 => 9,
            // Creative's own cards stop at 10, but clones go further.
            irq @ (3 | 5 | 7 | 9..=12 | 15) => irq as u8,
            _ => return None,
        };
        let dma = setting(text, b'D', 10)?;
        let is_possible =
            matches!(base, 0x210..=0x280) && base % 16 == 0 && matches!(dma, 0 | 1 | 3);
        is_possible.then_some(Self {
            base,
            irq,
            dma: dma as u8,
        })
    }
}

/// The number after a capital `letter`, which the text may have in either case.
pub fn setting(mut text: &[u8], letter: u8, radix: u8) -> Option<u16> {
    // Three digits are a whole port, so the D of `A220D1` starts a setting.
    const MOST_DIGITS: usize = 3;

    let mut number = None;
    let mut digits = 0;
    let mut is_wanted = false;
    while let [byte, rest @ ..] = text {
        let byte = byte.to_ascii_uppercase();
        text = rest;
        if !is_wanted {
            is_wanted = byte == letter;
            continue;
        }
        let digit = match byte {
            b'0'..=b'9' => byte - b'0',
            b'A'..=b'F' if radix == 16 && digits < MOST_DIGITS => byte - b'A' + 10,
            b':' | b'=' if digits == 0 => continue,
            _ => break,
        };
        if digits == MOST_DIGITS {
            return None;
        }
        number = Some(number.unwrap_or(0) * u16::from(radix) + u16::from(digit));
        digits += 1;
    }
    number
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(text: &str) -> Option<(u16, u8, u8)> {
        Wiring::parse(text.as_bytes()).map(|wiring| (wiring.base, wiring.irq, wiring.dma))
    }

    #[test]
    fn order_case_spacing_and_unknown_letters_do_not_matter() {
        for text in [
            "A220 I7 D1 H5 P330 T6",
            "t6 d1 i7 a220",
            "  A220\tI07  D1 ",
            "A220I7D1T4",
            "A220D1I7",
            "A220h,I7,D1",
            "A:220 I:7 D:1",
            "E620 Q9 A220 I7 D1",
        ] {
            assert_eq!(parse(text), Some((0x220, 7, 1)), "{text}");
        }
        assert_eq!(parse("A240 I10 D3"), Some((0x240, 10, 3)));
        assert_eq!(parse("A280 I2 D0"), Some((0x280, 9, 0)));
        assert_eq!(setting(b"a220 p300", b'P', 16), Some(0x300));
    }

    #[test]
    fn the_high_irqs_of_clones_are_accepted() {
        assert_eq!(parse("A220 I11 D1"), Some((0x220, 11, 1)));
        assert_eq!(parse("A220 I12 D1"), Some((0x220, 12, 1)));
        assert_eq!(parse("A220 I15 D1"), Some((0x220, 15, 1)));
    }

    #[test]
    fn a_missing_or_impossible_setting_is_refused() {
        for text in [
            "",
            "I7 D1",
            "A220 D1",
            "A220 I7 H5",
            "A220 I D1",
            "A1F0 I7 D1",
            "A221 I7 D1",
            "A2200 I7 D1",
            "A220 I0 D1",
            "A220 I13 D1",
            "A220 I14 D1",
            "A220 I263 D1",
            "A220 I7 D2",
            "A220 I7 D5",
        ] {
            assert_eq!(parse(text), None, "{text}");
        }
    }
}
