//! F9.

use super::Ui;
use crate::audio::cues;
use crate::gfx::{Canvas, Typed};
use crate::hal::{FileError, FilePath, Files, while_locked};

const MOST_SHOTS: u32 = 999;

impl Ui<'_> {
    /// Saves the frame beside the program, under the first name that is free.
    #[inline(never)]
    pub(super) fn save_screenshot(&mut self) {
        // Another PC that shares the folder must not find the same name free meanwhile.
        let saved = while_locked(self.machine, "SHOT.PCX", |files| {
            save_under_free_name(self.canvas, files)
        });
        self.sound(cues::CHOOSE);
        match saved {
            Some((name, Ok(()))) => self.notify(format_args!("Saved {}", name.as_str())),
            Some((name, Err(error))) => {
                self.notify(format_args!("Not saved: {}: {error}", name.as_str()));
            }
            None => self.notify(format_args!(
                "Not saved: SHOT001 to SHOT{MOST_SHOTS} are all taken"
            )),
        }
    }
}

/// Returns the name and how the save went, or `None` if every name is taken.
fn save_under_free_name(
    canvas: &Canvas,
    files: &mut dyn Files,
) -> Option<(Typed, Result<(), FileError>)> {
    (1..=MOST_SHOTS).find_map(|number| {
        let name = Typed::new(format_args!("SHOT{number:03}.PCX"));
        let path = FilePath::Bundled(name.as_str());
        let saved = match files.open(path) {
            Ok(taken) => {
                files.close(taken);
                return None;
            }
            Err(FileError::NotFound) => canvas.save(files, path),
            Err(error) => Err(error),
        };
        Some((name, saved))
    })
}
