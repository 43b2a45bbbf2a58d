//! The list of tracks before the editor: New, Edit, Copy, Rename, Delete and Move.

use super::{DEFAULT_NAME, Editor};
use crate::far::{Text, text};
use crate::games::racer::library::{self, NotSaved, TrackKey};
use crate::games::racer::screens::picker::{Desk, Picker, Purpose};
use crate::games::racer::screens::question::{ask, ask_for_name};
use crate::games::racer::sim::{NAME_BYTES, Place, Spot, Track, Way};
use crate::games::racer::track_list::name_of;
use crate::gfx::Typed;
use crate::hal::DataError;
use crate::settings::unpadded;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Deed {
    Edit,
    Copy,
    Rename,
    Delete,
    /// Makes a stand-in a track like any other, which brings its original back.
    Move,
}

/// An original has the first two, and only a stand-in has the last.
const DEEDS: [Deed; 5] = [
    Deed::Edit,
    Deed::Copy,
    Deed::Rename,
    Deed::Delete,
    Deed::Move,
];
const LABELS: [Text; 5] = [
    text!("Edit"),
    text!("Copy"),
    text!("Rename"),
    text!("Delete"),
    text!("Move to your own"),
];

/// Returns an editor for the track that the world then holds, unless the player backs out.
#[inline(never)]
pub fn choose_track(picker: &mut Picker, desk: &mut Desk) -> Result<Option<Editor>, DataError> {
    while let Some(key) = picker.choose(desk, text!("EDIT TRACKS"), Purpose::Edit)? {
        if key == TrackKey::default() {
            make_bare(&mut desk.world.track);
            let mut editor = Editor::new(desk.ui, desk.world, None);
            editor.is_zoomed_out = true;
            return Ok(Some(editor));
        }
        let Some(deed) = ask_what_to_do(desk, key) else {
            continue;
        };
        match carry_out(desk, picker, key, deed) {
            Ok(None) => {}
            Ok(editor) => return Ok(editor),
            Err(cause) => desk.ui.notify(format_args!("{cause}")),
        }
    }
    Ok(None)
}

fn make_bare(track: &mut Track) {
    track.clear();
    track.name = DEFAULT_NAME;
    (track.start, track.direction, track.place) = (Spot::new(40, 50), Way::EAST, Place::Country);
}

fn ask_what_to_do(desk: &mut Desk, key: TrackKey) -> Option<Deed> {
    let mut words = Typed::EMPTY;
    words.push(unpadded(&name_of(desk.ui.machine, key)));
    let count = if key.slot().is_some() {
        words.push(
            Typed::of(text!(
                " is an original, so changes are saved as a new track."
            ))
            .as_bytes(),
        );
        2
    } else if let Some(slot) = key.slot_stood_in_for() {
        words.push(Typed::of(text!(" stands in for ")).as_bytes());
        words.push(unpadded(&name_of(
            desk.ui.machine,
            TrackKey::original(slot),
        )));
        words.push(Typed::of(text!(" until you move it.")).as_bytes());
        5
    } else {
        words.push(b" is in ");
        words.push(key.typed_path().as_bytes());
        4
    };
    ask(desk.ui, (text!("Track"), &words), &LABELS[..count], false).map(|answer| DEEDS[answer])
}

#[inline(never)]
fn carry_out(
    desk: &mut Desk,
    picker: &mut Picker,
    key: TrackKey,
    deed: Deed,
) -> Result<Option<Editor>, NotSaved> {
    let (ui, track) = (&mut *desk.ui, &mut desk.world.track);
    // A file that cannot be read can still be deleted.
    if deed == Deed::Delete {
        let mut warning = Typed::EMPTY;
        warning.push(unpadded(&name_of(ui.machine, key)));
        warning.push(Typed::of(text!(" will be gone for good.")).as_bytes());
        redraw_backdrop(ui);
        if ask(
            ui,
            (text!("Delete it?"), &warning),
            &[text!("Yes, delete it")],
            true,
        )
        .is_some()
        {
            library::delete(ui.machine, key).map_err(NotSaved::Failed)?;
        }
        return Ok(None);
    }
    let checksum = library::load(ui.machine, desk.block, key, track).map_err(NotSaved::Failed)?;
    if deed == Deed::Copy || key.slot().is_some() {
        mark_as_copy(&mut track.name);
    }
    match deed {
        Deed::Edit => {
            let file = key.slot().is_none().then_some((key, checksum));
            return Ok(Some(Editor::new(ui, desk.world, file)));
        }
        Deed::Rename => {
            redraw_backdrop(ui);
            if ask_for_name(ui, text!("Rename"), &mut track.name) {
                library::save(ui.machine, desk.block, (key, Some(checksum)), track)?;
            }
        }
        _ => {
            let (copy, _) = library::save_new(ui.machine, desk.block, track)?;
            picker.point_at(Some(copy));
            if deed == Deed::Move {
                library::delete(ui.machine, key).map_err(NotSaved::Failed)?;
            }
        }
    }
    Ok(None)
}

/// A smaller question would not cover the last. If the picture cannot be read, the list will say so.
fn redraw_backdrop(ui: &mut crate::ui::Ui) {
    ui.spoil_scene();
    let _ = ui.set_backdrop(text!("EDIT TRACKS"));
}

/// Adds " 2" to a name, or raises the digit that it ends in.
fn mark_as_copy(name: &mut [u8; NAME_BYTES]) {
    let length = unpadded(name).len();
    match &mut name[..length] {
        [.., b' ', digit @ b'1'..=b'8'] => *digit += 1,
        _ => name[length.min(NAME_BYTES - 2)..][..2].copy_from_slice(b" 2"),
    }
}
