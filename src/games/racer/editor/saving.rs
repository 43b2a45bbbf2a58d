//! Saving, and the questions that guard unsaved work and other people's tracks.
//!
//! The top of the screen is used as scratch, so the view is drawn again afterwards.

use super::{Editor, Workshop};
use crate::far::{Text, bank, text};
use crate::games::racer::library::{self, NotSaved, TrackKey};
use crate::games::racer::screens::question::ask;
use crate::games::racer::view::name_of;
use crate::gfx::Typed;

impl Editor {
    /// Returns whether it was saved. It asks before it replaces anything but the very file that
    /// was opened or last saved.
    #[inline(never)]
    pub(super) fn save(&mut self, shop: &mut Workshop) -> bool {
        let Some((key, checksum)) = self.file else {
            return self.save_as_new(shop);
        };
        let mut expected = Some(checksum);
        loop {
            let (ui, track) = (&mut *shop.ui, &shop.world.track);
            let saved = bank::own_files(|| {
                library::save(ui.machine, ui.canvas.lend_pixels(), (key, expected), track)
            });
            if !matches!(saved, Err(NotSaved::Changed)) {
                return self.report(shop, saved.map(|checksum| (key, checksum)));
            }
            self.draw(shop);
            let warning = Typed::of(text!(
                "Somebody else has saved this track since you opened it."
            ));
            let answers = [text!("Keep both"), text!("Replace theirs")];
            match ask(shop.ui, (text!("Replace it?"), &warning), &answers, false) {
                Some(0) => return self.save_as_new(shop),
                Some(_) => expected = None,
                None => return false,
            }
        }
    }

    pub(super) fn save_as_new(&mut self, shop: &mut Workshop) -> bool {
        let (ui, track) = (&mut *shop.ui, &shop.world.track);
        let saved =
            bank::own_files(|| library::save_new(ui.machine, ui.canvas.lend_pixels(), track));
        self.report(shop, saved)
    }

    fn report(&mut self, shop: &mut Workshop, saved: Result<(TrackKey, u32), NotSaved>) -> bool {
        match &saved {
            Ok(file) => {
                (self.file, self.is_saved) = (Some(*file), true);
                let (name, path) = (name_of(&shop.world.track), file.0.typed_path());
                shop.ui
                    .notify(format_args!("Saved {} in {}", name.as_str(), path.as_str()));
            }
            Err(cause) => shop.ui.notify(format_args!("Not saved: {cause}")),
        }
        self.draw(shop);
        saved.is_ok()
    }

    /// Asks about unsaved work, under `heading`. The answer that saves it is called `save_label`.
    pub(super) fn may_leave(
        &mut self,
        shop: &mut Workshop,
        heading: Text,
        save_label: Text,
    ) -> bool {
        if self.is_saved {
            return true;
        }
        let warning = Typed::of(text!("This track has changes that are not saved."));
        match ask(
            shop.ui,
            (heading, &warning),
            &[save_label, text!("Throw changes away")],
            true,
        ) {
            Some(0) => self.save(shop),
            answer => answer.is_some(),
        }
    }
}
