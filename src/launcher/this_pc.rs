//! The page that shows what was detected.

use core::fmt;

use crate::audio::Jukebox;
use crate::engine::Speed;
use crate::far::{Text, text};
use crate::gfx::{Canvas, Typed};
use crate::hal::{Area, DataError, MusicDevice, NetworkSupport, NoSound, Processor, Survey};
use crate::settings::{Common, Detail};
use crate::ui::{BODY, HEADING, Ui, WARNING};

/// What the biggest game may need.
const ENOUGH_KB: u16 = 540;

pub fn show(ui: &mut Ui, survey: &Survey) -> Result<(), DataError> {
    ui.set_backdrop(text!("THIS PC"))?;
    let mut room = ui.draw_page(text!("What was found"), Text::EMPTY);
    let speed = Speed::measure(ui.machine);
    let is_silent = ui.silent;
    let has_mouse = ui.machine.poll_pointer().is_some();
    let stick_axes = ui.machine.read_game_port().idle_axes().count_ones();
    let has_midpak = !ui.silent && Jukebox::is_detected(ui.machine, MusicDevice::Midpak);
    let music = find_music_devices(ui, survey);
    let mut row = |label, is_good, text: fmt::Arguments| {
        room.y = draw_row(ui.canvas, room, label, is_good, text);
    };

    let processor = match survey.processor {
        Processor::I386 => "386",
        Processor::I486 => "486",
        Processor::Later => "486 or later",
    };
    row("Processor", true, format_args!("{processor}"));
    match survey.free_kb {
        free @ ENOUGH_KB.. => row(
            "Memory",
            true,
            format_args!("{free} KB free, enough for every game"),
        ),
        free => row(
            "Memory",
            false,
            format_args!(
                "{free} KB free. Craterfall needs up to {ENOUGH_KB} KB, and the others 480 KB."
            ),
        ),
    }
    let verdict = match speed.likely_detail() {
        _ if speed.is_too_slow() => "too slow. In DOSBox, Ctrl-F12 raises them.",
        Detail::Low => "low detail in 3D",
        Detail::High => "enough for high detail",
    };
    row(
        "Speed",
        !speed.is_too_slow(),
        format_args!("Like DOSBox at {} cycles: {verdict}", speed.0),
    );
    match ui.speakers.card() {
        Ok(card) => row("Sound", true, format_args!("{}", card.name())),
        Err(why) if ui.speakers.uses_pc_speaker() && why != NoSound::SwitchedOff => {
            row("Sound", false, format_args!("PC speaker: {}", why.reason()));
        }
        Err(why) => row("Sound", false, format_args!("None: {}", why.reason())),
    }
    let devices = match music {
        _ if has_midpak => "MIDPAK",
        [true, true] => "FM, and MIDI on an MPU-401",
        [true, false] => "FM",
        [false, true] => "MIDI on an MPU-401",
        [false, false] if is_silent => "None: Started with /NOSOUND",
        [false, false] => "None",
    };
    row(
        "Music",
        has_midpak || music != [false; 2],
        format_args!("{devices}"),
    );
    let mouse = if has_mouse {
        "Yes"
    } else {
        "No driver. The keyboard does everything."
    };
    row("Mouse", has_mouse, format_args!("{mouse}"));
    match stick_axes {
        0 => row("Joystick", false, format_args!("None")),
        axes => row("Joystick", true, format_args!("Yes, with {axes} axes")),
    }
    let network = match survey.network {
        NetworkSupport::Netbios => "NetBIOS is ready",
        NetworkSupport::IpxAlone => {
            "IPX, but NBIPX did not load. In DOSBox, run IPXNET before FRONTS."
        }
        NetworkSupport::NotAsked => "None: Started with /NONET",
        NetworkSupport::None => "None. The computer plays the other seats.",
    };
    row(
        "Network",
        survey.network == NetworkSupport::Netbios,
        format_args!("{network}"),
    );
    ui.wait_for_key();
    Ok(())
}

/// Whether there is an FM chip, and whether there is an MPU-401.
fn find_music_devices(ui: &mut Ui, survey: &Survey) -> [bool; 2] {
    // Looking for either would disturb MIDPAK, which may be playing on it.
    if ui.silent || Jukebox::is_detected(ui.machine, MusicDevice::Midpak) {
        return [false; 2];
    }
    // Looking for an MPU-401 means writing to its port, and SCSI controllers use the usual one too.
    let chosen = MusicDevice::of_setting(ui.settings.get(Common::Music));
    let expects_mpu = survey.has_mpu_setting || chosen == MusicDevice::Mpu401;
    [
        Jukebox::is_detected(ui.machine, MusicDevice::Fm),
        expects_mpu && Jukebox::is_detected(ui.machine, MusicDevice::Mpu401),
    ]
}

/// Returns the top of the next row.
fn draw_row(
    canvas: &mut Canvas,
    room: Area,
    label: &str,
    is_good: bool,
    text: fmt::Arguments,
) -> i32 {
    const LABEL_WIDTH: i32 = 62;

    canvas.text(HEADING, room.x, room.y, label.as_bytes());
    let rest = Area {
        x: room.x + LABEL_WIDTH,
        width: room.width - LABEL_WIDTH,
        ..room
    };
    let style = if is_good { BODY } else { WARNING };
    canvas.paragraph(style, rest, Typed::new(text).as_bytes()) + 3
}
