//! Choosing the tracks of a meeting, and putting them on the world's shelf.

use core::ops::Range;

use super::sim::{Shelf, World};
use super::slots::{Packed, SLOTS, Source};
use crate::far::{FarBlock, text};
use crate::hal::{DataError, DataFault, Files};
use crate::ui::Ui;

const NO_ROOM: DataFault = DataFault::Content(text!("too much detail for ten races"));

/// Fills the shelf with the tracks of `slots`. Where an edited track cannot be raced, its original
/// is taken and the player is told why. The back buffer is used as scratch.
///
/// It fails only if an original cannot be read or does not fit.
pub fn shelve_meeting(
    ui: &mut Ui,
    world: &mut World,
    slots: Range<usize>,
    source: Source,
) -> Result<(), DataError> {
    let (files, scratch) = (&mut *ui.machine, ui.canvas.lend_pixels());
    // Room is kept for the original of every later slot, so each slot is sure of a track.
    let mut reserved = [0; SLOTS];
    if source == Source::Edited {
        for slot in slots.clone().skip(1).rev() {
            let original = Packed::read(files, scratch, slot, Source::Original)?;
            reserved[slot - 1] = reserved[slot] + usize::from(original.length);
        }
    }

    world.shelf.truncate(0);
    let (mut first_fault, mut faults) = (None, 0_u32);
    for slot in slots {
        if let Err(error) = shelve(files, scratch, world, slot, source, reserved[slot]) {
            first_fault.get_or_insert(error);
            faults += 1;
            shelve(files, scratch, world, slot, Source::Original, 0)?;
        }
    }
    match first_fault {
        Some(error) if faults == 1 => ui.notify(format_args!("{error}. Racing the original.")),
        Some(error) => ui.notify(format_args!("{error}. Racing {faults} originals.")),
        None => {}
    }
    Ok(())
}

/// Puts a slot's track alone on the shelf, or says why it cannot be raced.
pub fn shelve_practice(ui: &mut Ui, world: &mut World, slot: usize) -> Result<(), DataError> {
    world.shelf.truncate(0);
    let scratch = ui.canvas.lend_pixels();
    shelve(ui.machine, scratch, world, slot, Source::Edited, 0)
}

/// Adds a slot's track to the shelf, if it can be raced and leaves `reserved` bytes free there.
fn shelve(
    files: &mut dyn Files,
    scratch: &mut FarBlock,
    world: &mut World,
    slot: usize,
    source: Source,
    reserved: usize,
) -> Result<(), DataError> {
    let packed = Packed::read(files, scratch, slot, source)?;
    let file = packed.file;
    if packed.source == Source::Edited {
        world.track.unpack(scratch, 0);
        if let Err(flaw) = world.course.survey(&world.track) {
            let fault = DataFault::Content(flaw.words());
            return Err(DataError { file, fault });
        }
    }
    let needed = world.shelf.bytes_used() + usize::from(packed.length) + reserved;
    if needed > Shelf::BYTES || !world.shelf.append(scratch, packed.length) {
        return Err(DataError {
            file,
            fault: NO_ROOM,
        });
    }
    Ok(())
}
