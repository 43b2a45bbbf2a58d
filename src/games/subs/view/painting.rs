//! Paints one figure, as far as the seabed lets it be seen.

use super::figures::{Look, Stage};
use super::models::{Pose, Shape, length_of};
use crate::games::subs::art::panel::VIEW;
use crate::games::subs::art::sea::WATER;
use crate::gfx::solid::Spot;
use crate::gfx::{Canvas, Placement, Recolour, SpritePart, polygon};
use crate::math::{Fixed, Vec3};
use crate::settings::Detail;

impl Stage<'_> {
    #[inline(never)]
    pub fn draw_sprite(&self, canvas: &mut Canvas, spot: &Spot, look: &Look, colours: &Recolour) {
        let Look::Sprite {
            sprite,
            beast,
            is_mirrored,
            is_soft,
            scale,
            lean,
        } = *look
        else {
            return;
        };
        let place = Placement {
            x: spot.x,
            y: spot.y,
            scale,
            mirrored: is_mirrored,
            lean,
        };
        let coarse_from = match (self.frame.detail, is_soft) {
            (Detail::Low, true) => Fixed::HALF,
            (Detail::High, false) => Fixed::MAX,
            _ => const { Fixed::ratio(5, 4) },
        };
        let (sheet, part) = (
            self.sheets.sheet_of(beast.into()),
            SpritePart::whole(scale >= coarse_from),
        );
        canvas.part_of_sprite(
            sheet,
            sprite,
            &place,
            colours,
            self.floors(spot.depth),
            part,
        );
    }

    /// Polygons can be cut off only at a level row. So a model that a ridge partly hides is drawn in
    /// a few upright slices, each down to the ridge.
    #[inline(never)]
    pub fn draw_model(
        &self,
        stage: &mut polygon::Stage,
        (spot, look): (&Spot, &Look),
        colours: &Recolour,
        shape: &mut Shape,
    ) {
        let Look::Model {
            model,
            place: [x, y, z],
            heading,
            pitch,
        } = *look
        else {
            return;
        };
        let (file, is_low) = (self.sheets.sprites(), self.frame.detail == Detail::Low);
        let length = length_of(file, model);
        let reach = (spot.scale * length).floor().min(300) / 2 + 1;
        let (left, right) = (
            (spot.x - reach).max(VIEW.x),
            (spot.x + reach).min(VIEW.right()),
        );
        if left >= right {
            return;
        } else if reach < if is_low { 7 } else { 4 } {
            // A torpedo or a mine that is far off is only a glint.
            return self.draw_speck(stage.canvas, spot, reach / 3 + 1, WATER.shades - 12);
        }
        // The ground that it stands on must not hide it.
        let floors = self.floors(spot.depth - Fixed::from_int(length / 3).min(spot.depth));
        let floor_at = |x: i32| VIEW.y + floors.at(x - VIEW.x).min(VIEW.height);
        let samples = [
            floor_at(left),
            floor_at((left + right) / 2),
            floor_at(right - 1),
        ];
        let (highest, lowest) = (
            samples[0].min(samples[1]).min(samples[2]),
            samples[0].max(samples[1]).max(samples[2]),
        );
        if lowest <= spot.y - reach * 3 / 4 {
            return;
        }

        let pose = Pose {
            place: Vec3::from_ints(x.into(), y.into(), z.into()),
            heading,
            pitch,
        };
        shape.place(
            file,
            (model, reach < if is_low { 60 } else { 36 }),
            &pose,
            &self.eye.lens,
        );
        let is_clear = highest > spot.y + reach / 4;
        let slices = if is_clear {
            1
        } else {
            ((lowest - highest) / 8 + 1).min(if is_low { 1 } else { 2 })
        };
        for slice in 0..slices {
            let edge = |slice: i32| left + (right - left) * slice / slices;
            let from = if slice == 0 { VIEW.x } else { edge(slice) };
            let to = if slice + 1 == slices {
                VIEW.right()
            } else {
                edge(slice + 1)
            };
            let floor = if is_clear {
                lowest
            } else {
                floor_at((edge(slice) + edge(slice + 1)) / 2)
            };
            stage.confine(from..to, VIEW.y..floor);
            shape.draw(stage, colours.colours());
        }
    }
}
