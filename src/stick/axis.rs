//! One axis: from the length of its pulse to a position.

use crate::hal::Pulse;

/// The position at either end of an axis. The centre is 0.
pub const FULL: i32 = 256;

/// The pulse of a stick that has no resistance: 24 microseconds.
const SHORTEST_PULSE: i32 = 29;
/// A standard stick rests at 685 counts, and DOSBox's at 816. Real ones vary a good deal.
const PLAUSIBLE_CENTRES: core::ops::RangeInclusive<i32> = 440..=1150;
/// Two pulses that differ by no more than this are the same, but for jitter.
const JITTER: u16 = 48;
/// How many readings in a row have to agree before the stick counts as resting.
const RESTING_READINGS: u8 = 4;

/// The pulses at the two ends of an axis and at its centre, in counts of the timer chip.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Calibration {
    pub low: u16,
    pub centre: u16,
    pub high: u16,
}

impl Calibration {
    /// An end that is nearer to the centre than this was never reached, and that side is unused.
    /// A pedal or a trigger has one such side.
    const LEAST_TRAVEL: u16 = 100;

    /// The start of calibrating, which [`include`](Self::include) then widens.
    pub fn at_centre(centre: u16) -> Self {
        Self {
            low: centre,
            centre,
            high: centre,
        }
    }

    pub fn include(&mut self, pulse: u16) {
        (self.low, self.high) = (self.low.min(pulse), self.high.max(pulse));
    }

    /// Whether the three are in order, and at least one side has been reached.
    pub fn is_usable(&self) -> bool {
        (self.low..=self.high).contains(&self.centre)
            && (self.centre - self.low).max(self.high - self.centre) >= Self::LEAST_TRAVEL
    }

    /// A pulse is in proportion to the resistance, so the centre tells where the ends should be.
    fn guessed(centre: u16) -> Self {
        let travel = (i32::from(centre) - SHORTEST_PULSE) as u16;
        Self {
            low: centre - travel,
            centre,
            high: centre + travel,
        }
    }

    /// From `-FULL` to `FULL`. The `dead_zone` is a percentage of each side's travel.
    #[inline(never)]
    fn position(&self, pulse: u16, dead_zone: i32) -> i32 {
        let offset = i32::from(pulse) - i32::from(self.centre);
        let end = if offset < 0 { self.low } else { self.high };
        let travel = (i32::from(end) - i32::from(self.centre)) * offset.signum();
        if travel < Self::LEAST_TRAVEL.into() {
            return 0;
        }
        // The last tenth counts as the end, which a worn stick would otherwise never reach.
        let (first, last) = (travel * dead_zone / 100, travel * 9 / 10);
        ((offset.abs() - first) * FULL / (last - first)).clamp(0, FULL) * offset.signum()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum State {
    /// It moves nothing until it has been seen at rest.
    #[default]
    Waiting,
    /// It rests far from the centre, and stays unused until it is calibrated.
    Parked,
    Live(Calibration),
}

/// Follows one axis, and trusts it only once it has rested near its centre. So a stick that is
/// absent, unplugged or stuck moves nothing.
#[derive(Clone, Copy, Debug, Default)]
pub struct AxisReader {
    state: State,
    /// The last one that was timed, or `None` if the axis is not plugged in.
    pub pulse: Option<u16>,
    /// The pulse when the axis last moved, and how many readings since then have agreed with it.
    anchor: u16,
    steady_readings: u8,
}

impl AxisReader {
    /// Takes a reading, and returns whether the axis has moved.
    ///
    /// `may_be_lever` is for a third or fourth axis. That is often a throttle or a trigger, which
    /// only passes through its centre and has to be calibrated to be of use.
    #[inline(never)]
    pub fn follow(
        &mut self,
        pulse: Pulse,
        calibration: &Option<Calibration>,
        may_be_lever: bool,
    ) -> bool {
        let pulse = match pulse {
            Pulse::Lasted(counts) => counts,
            Pulse::Missed => return false,
            Pulse::Endless => {
                *self = Self::default();
                return false;
            }
        };
        self.pulse = Some(pulse);
        if pulse.abs_diff(self.anchor) > JITTER {
            (self.anchor, self.steady_readings) = (pulse, 0);
            return true;
        }
        self.steady_readings = self.steady_readings.saturating_add(1);
        if self.state == State::Waiting && self.steady_readings >= RESTING_READINGS {
            // The centre drifts as a stick warms up, so it is always taken afresh.
            self.state = match *calibration {
                Some(saved) if pulse.abs_diff(saved.centre) <= (saved.high - saved.low) / 8 => {
                    State::Live(Calibration {
                        centre: pulse,
                        ..saved
                    })
                }
                Some(_) => State::Waiting,
                None if PLAUSIBLE_CENTRES.contains(&pulse.into()) => {
                    State::Live(Calibration::guessed(pulse))
                }
                None if may_be_lever => State::Parked,
                None => State::Waiting,
            };
        }
        false
    }

    /// Stops trusting the axis until it has rested near its centre again.
    pub fn distrust(&mut self) {
        if self.is_live() {
            self.state = State::Waiting;
        }
    }

    pub fn is_live(&self) -> bool {
        matches!(self.state, State::Live(_))
    }

    pub fn position(&self, dead_zone: i32) -> i32 {
        match (&self.state, self.pulse) {
            (State::Live(calibration), Some(pulse)) => calibration.position(pulse, dead_zone),
            _ => 0,
        }
    }
}
