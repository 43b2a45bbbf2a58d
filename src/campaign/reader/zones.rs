//! The `[zone]` sections.

use super::line::Assignment;
use super::sections::keys;
use super::{Reader, Refused};
use crate::campaign::LONGEST_LABEL;
use crate::far::text;

keys!("at, radius, label, exit for"; At, Radius, Label, ExitFor);

impl Reader<'_> {
    #[inline(never)]
    pub(super) fn assign_to_zone(&mut self, line: &Assignment) -> Result<(), Refused> {
        let Some(key) = Key::named(line.key) else {
            return Err(self.refuse_key(line, text!("is not"), KEYS));
        };
        self.claim(key as usize, line)?;
        match key {
            Key::At => {
                let centre = self.place(line.value())?;
                self.keep(centre, |it| &mut it.draft.zone.centre);
                self.draft.has_subject |= self.applies;
            }
            Key::Radius => {
                let radius = self.number(line.value(), 1, self.vocabulary.far_corner.x)?;
                self.keep(radius, |it| &mut it.draft.zone.radius);
            }
            Key::Label => {
                let label = self.phrase(line.rest, LONGEST_LABEL)?;
                self.keep(label, |it| &mut it.draft.zone.label);
            }
            Key::ExitFor => {
                let units = self.units_named(line.value())?;
                self.keep(units, |it| &mut it.draft.zone.exit_for);
            }
        }
        Ok(())
    }

    pub(super) fn finish_zone(&mut self) -> Result<(), Refused> {
        if !self.draft.has_subject {
            return Err(self.refuse(
                b"",
                text!("this zone has no place; add a line such as at = 100, 100"),
            ));
        }
        let mut zone = self.draft.zone;
        if zone.radius == 0 {
            zone.radius = self.vocabulary.default_radius;
        }
        self.mission.zones.push(zone);
        Ok(())
    }
}
