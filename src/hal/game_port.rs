//! The game port, which has four axes and four buttons: one joystick, or two with half each.
//!
//! An axis is a resistor. A write to the port starts a pulse on each axis, and the further right or
//! down the stick is, the longer the pulse lasts. With nothing plugged in it never ends.

use super::Duration;

pub const STICK_AXES: usize = 4;

/// The byte that the port gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PortLines(pub u8);

impl PortLines {
    /// What a PC gives that has no stick, or no port.
    pub const NO_STICK: Self = Self(0xFF);

    /// A bit for each axis whose pulse has ended. Between readings, those are the ones plugged in.
    pub const fn idle_axes(self) -> u8 {
        !self.0 & 0x0F
    }

    /// A bit for each button that is down.
    pub const fn buttons(self) -> u8 {
        !self.0 >> 4
    }
}

/// What became of one axis's pulse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pulse {
    /// In counts of the timer chip.
    Lasted(u16),
    /// An interrupt hid the moment at which it ended.
    Missed,
    /// The axis is not plugged in.
    Endless,
}

impl Pulse {
    /// A standard stick's longest pulse is 1.1 ms, and this leaves room for twice its resistance.
    pub const LONGEST: u16 = Duration::from_millis(3).0 as u16;
}

pub type Pulses = [Pulse; STICK_AXES];

pub trait GamePort {
    /// Takes a microsecond.
    fn read_game_port(&mut self) -> PortLines;

    /// Starts the pulses, and waits for those of the axes that have a bit in `axes`. That takes
    /// about a millisecond, with interrupts on. The other axes are given as [`Pulse::Endless`].
    fn time_axes(&mut self, axes: u8) -> Pulses;
}

/// The hardware that [`time_pulses`] works, so that the host can test it against a model.
pub trait PulseTimer {
    fn start_pulses(&mut self);

    fn lines(&mut self) -> PortLines;

    /// The timer chip's count, which runs down and is reloaded at each timer interrupt.
    fn count(&mut self) -> u16;
}

/// The end of a pulse has to be known to within this many counts, which is 80 microseconds. The
/// middle of that time is taken, so the error is at most 6% of the way from the centre to one end.
const WIDEST_DOUBT: u16 = 96;

/// Times the pulses by the timer chip, so that the processor's speed makes no difference.
///
/// Interrupts stay on. One that hides the end of a pulse shows as a gap between two counts.
#[inline(always)]
pub fn time_pulses(timer: &mut impl PulseTimer, axes: u8) -> Pulses {
    let mut pulses = [Pulse::Endless; STICK_AXES];
    let mut waiting = axes;
    let before_start = timer.count();
    timer.start_pulses();
    let start = timer.count();
    let mut is_spoilt = before_start.wrapping_sub(start) > WIDEST_DOUBT;

    // The counts before the last reading of the port, and before the next.
    let (mut earlier, mut latest) = (start, start);
    let mut elapsed = 0;
    // The count is not trusted to move, since every wait has to have a limit. A reading takes at
    // least a microsecond, which is more than one count.
    for _ in 0..Pulse::LONGEST * 4 {
        let ended = timer.lines().idle_axes() & waiting;
        let now = timer.count();
        match latest.checked_sub(now) {
            Some(step) => elapsed = step.saturating_add(elapsed),
            // The count was reloaded, and there is no telling how long the interrupt took.
            None => is_spoilt = true,
        }
        if ended != 0 {
            let doubt = earlier.wrapping_sub(now);
            let pulse = if is_spoilt || doubt > WIDEST_DOUBT {
                Pulse::Missed
            } else {
                Pulse::Lasted(elapsed - doubt / 2)
            };
            set_each(&mut pulses, ended, pulse);
            waiting &= !ended;
        }
        // The port was read before this count, so a long interrupt in between proves nothing.
        let is_overdue = elapsed > Pulse::LONGEST && latest.wrapping_sub(now) <= WIDEST_DOUBT;
        if waiting == 0 || is_overdue {
            break;
        }
        (earlier, latest) = (latest, now);
    }
    pulses
}

#[inline(never)]
fn set_each(pulses: &mut Pulses, axes: u8, value: Pulse) {
    for (axis, pulse) in pulses.iter_mut().enumerate() {
        if axes & 1 << axis != 0 {
            *pulse = value;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::Random;

    const PERIOD: u32 = Duration::INTERRUPT.0;

    /// A port and a timer chip. All its times are in counts.
    struct Model {
        now: u32,
        /// What each access takes, with the instructions round it.
        access_time: u32,
        /// `None` for an axis that is not plugged in.
        lengths: [Option<u32>; STICK_AXES],
        started: u32,
        /// When a sound card's interrupt comes, and how long it takes.
        interrupt: Option<(u32, u32)>,
    }

    impl Model {
        fn new(access_time: u32, lengths: [Option<u32>; STICK_AXES]) -> Self {
            Self {
                now: 100,
                access_time,
                lengths,
                started: 0,
                interrupt: None,
            }
        }

        fn access(&mut self) {
            self.now += self.access_time;
            if let Some((_, length)) = self.interrupt.take_if(|(time, _)| *time <= self.now) {
                self.now += length;
            }
        }
    }

    impl PulseTimer for Model {
        fn start_pulses(&mut self) {
            self.access();
            self.started = self.now;
        }

        fn lines(&mut self) -> PortLines {
            self.access();
            let mut lines = 0xFF;
            for (axis, length) in self.lengths.iter().enumerate() {
                if length.is_some_and(|length| self.now >= self.started + length) {
                    lines &= !(1 << axis);
                }
            }
            PortLines(lines)
        }

        fn count(&mut self) -> u16 {
            self.access();
            (PERIOD - self.now % PERIOD) as u16
        }
    }

    #[test]
    fn a_pulse_has_the_same_length_at_any_processor_speed() {
        let lengths = [29, 400, 816, 1604];
        for access_time in [1, 3, 10, 20] {
            let pulses = time_pulses(&mut Model::new(access_time, lengths.map(Some)), 0x0F);
            for (pulse, length) in pulses.into_iter().zip(lengths) {
                let is_close = |counts: u16| length.abs_diff(counts.into()) <= 2 * access_time;
                assert!(
                    matches!(pulse, Pulse::Lasted(counts) if is_close(counts)),
                    "{pulse:?} for {length} at {access_time}"
                );
            }
        }
    }

    #[test]
    fn an_interrupt_may_hide_a_pulse_but_never_gives_a_wrong_one() {
        let mut random = Random::new(15);
        let mut timed = 0;
        for _ in 0..3000 {
            let length = 29 + random.below(1600);
            let mut model = Model::new(1 + random.below(15), [Some(length), None, None, None]);
            model.now = random.below(PERIOD);
            model.interrupt = Some((model.now + random.below(6000), random.below(5000)));
            match time_pulses(&mut model, 1)[0] {
                Pulse::Lasted(counts) => {
                    assert!(length.abs_diff(counts.into()) <= WIDEST_DOUBT.into());
                    timed += 1;
                }
                pulse => assert_eq!(pulse, Pulse::Missed),
            }
        }
        assert!(timed > 2000, "only {timed} were timed");
    }

    #[test]
    fn it_waits_only_for_the_axes_asked_for_and_not_for_ever() {
        let lengths = [Some(800), Some(800), None, None];
        let mut model = Model::new(2, lengths);
        time_pulses(&mut model, 0b0011);
        assert!(model.now < 1000);

        let mut model = Model::new(2, lengths);
        assert_eq!(time_pulses(&mut model, 0b0111)[2], Pulse::Endless);
        assert!(model.now < u32::from(Pulse::LONGEST) + 200);

        let mut stopped_clock = Model::new(0, lengths);
        assert_eq!(time_pulses(&mut stopped_clock, 1)[0], Pulse::Endless);
    }
}
