//! A world's time, which passes in ticks: 36.4 to the second.

/// On a network, a screen between rounds closes after this long, so that nobody holds the rest up.
pub const MENU_TICKS: u16 = seconds(60);

/// The whole ticks in up to half an hour.
pub const fn seconds(count: u16) -> u16 {
    tenths(count * 10)
}

/// The whole ticks in so many tenths of a second.
pub const fn tenths(count: u16) -> u16 {
    (count as u32 * 364 / 100) as u16
}

/// The way back. A part of a second counts as one, so a countdown shows 0 only when it has run out.
pub const fn whole_seconds(ticks: u16) -> u32 {
    (ticks as u32 * 10).div_ceil(364)
}

/// Rounded down. It stops rising after more than a month.
pub const fn ticks_to_millis(ticks: u32) -> u32 {
    (ticks / 91)
        .saturating_mul(2500)
        .saturating_add(ticks % 91 * 2500 / 91)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn seconds_survive_the_way_there_and_back() {
        for count in 0..=1800 {
            assert_eq!(whole_seconds(seconds(count)), count.into());
        }
        assert_eq!((seconds(5), tenths(5), whole_seconds(1)), (182, 18, 1));
    }
}
