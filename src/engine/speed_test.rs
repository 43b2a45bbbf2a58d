//! How quick this PC is, and the notice on one that is too slow.

use core::hint::black_box;

use crate::far::{Text, text};
use crate::gfx::Typed;
use crate::hal::{Clock, DataError, Duration};
use crate::settings::{Common, Detail};
use crate::ui::{BODY, NOTE, Ui, WARNING};

const ROUNDS: u32 = 2500;
/// What [`busy_work`] costs in DOSBox. An emulator test fails if the compiler changes it.
const INSTRUCTIONS: u32 = 6 * ROUNDS;
/// The quickest of these counts, since an interrupt can only slow one down.
const TRIES: u32 = 6;

/// The speed of the processor, as the number of cycles at which DOSBox would match it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Speed(pub u32);

impl Speed {
    /// Below this Craterfall draws fewer than 12 frames a second even at low detail.
    const PLAYABLE: Self = Self(4500);
    /// From here Craterfall holds 25 frames a second at high detail.
    const ENOUGH_FOR_HIGH: Self = Self(12_000);

    /// Takes about 30 ms on the slowest PC. The game has to hold the machine.
    #[inline(never)]
    pub fn measure(clock: &mut dyn Clock) -> Self {
        let mut quickest = Duration::SECOND;
        for _ in 0..TRIES {
            let start = clock.now();
            busy_work();
            quickest = quickest.min(clock.now() - start);
        }
        // A cycle is one instruction a millisecond. The last two digits would mean nothing.
        let cycles = INSTRUCTIONS * Duration::from_millis(1).0 / quickest.0.max(1);
        Self((cycles + 50) / 100 * 100)
    }

    pub fn is_too_slow(self) -> bool {
        self < Self::PLAYABLE
    }

    /// Where Auto detail starts, before there is a frame rate to follow.
    pub fn likely_detail(self) -> Detail {
        if self >= Self::ENOUGH_FOR_HIGH {
            Detail::High
        } else {
            Detail::Low
        }
    }
}

#[inline(never)]
fn busy_work() {
    let mut sum = 0_u32;
    for round in 0..ROUNDS {
        sum = black_box(sum ^ round);
    }
}

/// Says that the PC is too slow, if it is and the player has never been told. This waits for a key,
/// so it is only for a run that goes to the menus anyway.
#[inline(never)]
pub fn warn_once_if_slow(ui: &mut Ui) -> Result<(), DataError> {
    const ADVICE: Text = text!(
        "In DOSBox, press Ctrl-F12 until its title bar shows 24000 cycles. \
        In DOSBox-X, raise them in the CPU menu. To have that speed every time, start \
        either in the games' folder with -conf DOSBOX.CNF.\n\
        On a real PC, check the Turbo switch. Skidlap and Keelfire suit a slow PC best."
    );

    let speed = Speed::measure(ui.machine);
    if !speed.is_too_slow() || ui.settings.get(Common::SlowPcNotice) == 0 {
        return Ok(());
    }
    ui.set_backdrop(text!("SPEED"))?;
    let mut room = ui.draw_page(text!("This PC is slow"), Text::EMPTY);
    let finding = Typed::new(format_args!(
        "It runs like DOSBox at {} cycles, so play will be jerky.",
        speed.0
    ));
    room.y = ui.canvas.paragraph(WARNING, room, finding.as_bytes());
    room.y = ui.canvas.passage(BODY, room, ADVICE);
    ui.canvas
        .passage(NOTE, room, text!("This is shown only once."));
    ui.wait_for_key();
    ui.settings.set(Common::SlowPcNotice, 0);
    ui.save_settings();
    Ok(())
}
