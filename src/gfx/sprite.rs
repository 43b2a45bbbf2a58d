//! Scaled sprites.

use super::Canvas;
use super::canvas::patch;
use super::colours::{FIRST_FREE, Ramp, STEEL};
use crate::far::pixels::{self, SHEET_STRIDE, Stretch};
use crate::far::{FarBlock, FarSlice};
use crate::hal::{Area, SCREEN_BYTES};
use crate::math::Fixed;

/// A sprite bigger than this on the screen is left out; it is all but touching the eye.
const LARGEST_PIXELS: i32 = 2000;

/// Part of a sheet, and the point in it by which it is placed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sprite {
    x: u8,
    y: u8,
    width: u8,
    height: u8,
    /// From the top left corner.
    anchor_x: i8,
    anchor_y: i8,
}

impl Sprite {
    /// All of `frame`. The anchor is counted from its top left corner.
    pub const fn whole(frame: Area, anchor_x: i32, anchor_y: i32) -> Self {
        Self {
            x: frame.x as u8,
            y: frame.y as u8,
            width: frame.width as u8,
            height: frame.height as u8,
            anchor_x: anchor_x as i8,
            anchor_y: anchor_y as i8,
        }
    }

    /// Takes `frame` from the sheet, less its see-through margins, which would cost time to draw.
    /// The anchor is in the middle of the frame's row `anchor_row`.
    pub fn cut(sheet: &FarBlock, frame: Area, anchor_row: i32) -> Self {
        let (mut left, mut top) = (frame.right() - 1, frame.bottom() - 1);
        let (mut right, mut bottom) = (frame.x, frame.y);
        let pixels = &mut [0; SHEET_STRIDE][..frame.width as usize];
        for y in frame.y..frame.bottom() {
            sheet.read((y * SHEET_STRIDE as i32 + frame.x) as u16, pixels);
            let is_solid = |&pixel: &u8| pixel != 0;
            if let Some(first) = pixels.iter().position(is_solid) {
                let last = pixels.iter().rposition(is_solid).unwrap_or(first);
                left = left.min(frame.x + first as i32);
                right = right.max(frame.x + last as i32);
                (top, bottom) = (top.min(y), y);
            }
        }
        Self {
            x: left as u8,
            y: top as u8,
            width: (right + 1 - left).max(1) as u8,
            height: (bottom + 1 - top).max(1) as u8,
            anchor_x: (frame.x + frame.width / 2 - left) as i8,
            anchor_y: (frame.y + anchor_row - top) as i8,
        }
    }

    /// Where it lies in its sheet.
    #[inline(always)]
    pub(super) fn source(self) -> Area {
        Area::new(
            self.x.into(),
            self.y.into(),
            self.width.into(),
            self.height.into(),
        )
    }

    /// What it covers of the screen, before any lean. `None` if it is too big to draw.
    #[inline(always)]
    pub(super) fn placed(self, place: &Placement) -> Option<Area> {
        if place.scale > Fixed::from_int(LARGEST_PIXELS / 64) {
            return None;
        }
        let scaled = |pixels: i32| (place.scale * pixels).round();
        let (width, anchor_x) = (i32::from(self.width), i32::from(self.anchor_x));
        let before_anchor = if place.mirrored {
            width - anchor_x
        } else {
            anchor_x
        };
        Some(Area::new(
            place.x - scaled(before_anchor),
            place.y - scaled(self.anchor_y.into()),
            scaled(width).max(1),
            scaled(self.height.into()).max(1),
        ))
    }
}

/// Where a sprite's anchor goes on the screen, and how the sprite is drawn round it.
#[derive(Clone, Copy, Debug)]
pub struct Placement {
    pub x: i32,
    pub y: i32,
    /// Screen pixels to one of the sheet's.
    pub scale: Fixed,
    pub mirrored: bool,
    /// Rows dropped for each column to the right: a cheap stand-in for a small rotation.
    pub lean: Fixed,
}

impl Placement {
    pub const fn upright(x: i32, y: i32, scale: Fixed) -> Self {
        Self {
            x,
            y,
            scale,
            mirrored: false,
            lean: Fixed::ZERO,
        }
    }
}

/// Which part of a sprite to draw, and how finely.
pub struct SpritePart {
    /// On the screen. Only an upright sprite can be cut at the top or the bottom, and a coarse one
    /// only an even number of pixels into the clip area.
    pub area: Area,
    /// It is drawn in blocks of two pixels each way, in a third of the time.
    pub is_coarse: bool,
}

impl SpritePart {
    pub const fn whole(is_coarse: bool) -> Self {
        let area = Area::new(0, -LARGEST_PIXELS, Area::SCREEN.width, 3 * LARGEST_PIXELS);
        Self { area, is_coarse }
    }
}

/// What each of a sheet's colours is drawn as: itself, but for one ramp.
pub struct Recolour {
    pub(super) colours: [u8; 256],
    from: Ramp,
    to: Ramp,
}

impl Default for Recolour {
    fn default() -> Self {
        Self {
            colours: core::array::from_fn(|colour| colour as u8),
            from: STEEL,
            to: STEEL,
        }
    }
}

impl Recolour {
    /// Draws the shades of `from` as those of `to`, and every other colour as it is.
    pub fn swapping(&mut self, from: Ramp, to: Ramp) -> &Self {
        if (from, to) != (self.from, self.to) {
            if from != self.from {
                self.map(self.from, self.from);
            }
            self.map(from, to);
            (self.from, self.to) = (from, to);
        }
        self
    }

    /// Draws the shades of `from` as the run of pixels at `offset` in a sheet, and every other
    /// colour as it is.
    pub fn copying(&mut self, from: Ramp, sheet: &FarBlock, offset: u16) -> &Self {
        if from != self.from {
            self.map(self.from, self.from);
        }
        let shades = usize::from(from.first)..usize::from(from.first + from.shades);
        sheet.read(offset, &mut self.colours[shades]);
        // No ramp is empty, so the next swap will not think that its work is already done.
        (self.from, self.to) = (from, from.next(0));
        self
    }

    /// Draws each colour as its entry in the row of pixels at `offset` in a sheet. A row that
    /// changes nothing has to be loaded before the next swap.
    pub fn load(&mut self, sheet: &FarBlock, offset: u16) {
        sheet.read(offset, &mut self.colours);
        (self.from, self.to) = (STEEL, STEEL);
    }

    /// Draws the shades of `from` as those of `to`, which has as many, and then every shared colour
    /// as its entry in the table at `offset`. Do not mix it with [`swapping`](Self::swapping).
    pub fn through(&mut self, tables: &FarBlock, offset: u16, from: Ramp, to: Ramp) -> &Self {
        tables.read(offset, &mut self.colours[..FIRST_FREE.into()]);
        for shade in 0..from.shades {
            self.colours[usize::from(from.first + shade)] =
                self.colours[usize::from(to.first + shade)];
        }
        self.colours[0] = 0;
        self
    }

    pub fn colours(&self) -> &[u8; 256] {
        &self.colours
    }

    fn map(&mut self, from: Ramp, to: Ramp) {
        let step = (u32::from(to.shades) << 8) / u32::from(from.shades);
        let mut colour = u32::from(to.first) << 8;
        for entry in &mut self.colours[from.first.into()..=from.lightest().into()] {
            *entry = (colour >> 8) as u8;
            colour += step;
        }
        // Black has to stay see-through.
        self.colours[0] = 0;
    }
}

/// The first row of the clip area that is hidden, in each of its columns.
#[derive(Clone, Copy)]
pub struct Floors<'a> {
    pub(super) rows: FarSlice<'a>,
    /// A column's entry is at `column & mask`.
    pub(super) mask: u16,
}

impl Floors<'_> {
    pub const NONE: Floors<'static> = Floors::level(&[u8::MAX]);

    /// The same row in every column.
    pub const fn level(row: &[u8; 1]) -> Floors<'_> {
        Floors {
            rows: FarSlice::near(row),
            mask: 0,
        }
    }

    pub fn at(&self, column: i32) -> i32 {
        self.rows
            .get(column as usize & usize::from(self.mask))
            .into()
    }
}

impl Canvas {
    /// Changes the colours of all that is on the screen.
    pub(crate) fn repaint(&mut self, recolour: &Recolour) {
        self.begin(Area::SCREEN);
        for offset in 0..SCREEN_BYTES as u16 {
            self.pixels.set(
                offset,
                recolour.colours[usize::from(self.pixels.get(offset))],
            );
        }
    }

    #[inline(always)]
    pub(crate) fn sprite(
        &mut self,
        sheet: &FarBlock,
        sprite: Sprite,
        place: &Placement,
        recolour: &Recolour,
        floors: Floors,
    ) {
        self.part_of_sprite(
            sheet,
            sprite,
            place,
            recolour,
            floors,
            SpritePart::whole(false),
        );
    }

    #[inline(never)]
    pub(crate) fn part_of_sprite(
        &mut self,
        sheet: &FarBlock,
        sprite: Sprite,
        place: &Placement,
        recolour: &Recolour,
        floors: Floors,
        part: SpritePart,
    ) {
        let is_coarse = part.is_coarse;
        let Some(shown) = sprite.placed(place) else {
            return;
        };
        let (width, height) = (i32::from(sprite.width), i32::from(sprite.height));
        let (columns, rows) = (shown.width, shown.height);
        // Blocks start in even columns and rows, so that two parts of one sprite fit together.
        let left = (shown.x - self.clip.x) & !i32::from(is_coarse);
        let top = (shown.y - self.clip.y) & !i32::from(is_coarse);
        let column = left.max(part.area.x - self.clip.x).max(0);
        let end_column = (left + columns)
            .min(part.area.right() - self.clip.x)
            .min(self.clip.width);
        if column >= end_column || top.abs() > LARGEST_PIXELS {
            return;
        }

        // Sampling from the middle of each step keeps every sample inside the sprite.
        let (u_step, v_step) = ((width << 8) / columns, (height << 8) / rows);
        let into_sprite = (column - left) * u_step + u_step / 2;
        let (u, u_step) = if place.mirrored {
            ((width << 8) - 1 - into_sprite, -u_step)
        } else {
            (into_sprite, u_step)
        };
        let skipped = (part.area.y - self.clip.y - top).max(0);
        let rows = rows.min(part.area.bottom() - self.clip.y - top) - skipped;
        let top = top + skipped;
        if rows <= 0 {
            return;
        }
        let leaning = place.lean * (column + self.clip.x - place.x);
        let mut stretch = Stretch {
            colours: &recolour.colours,
            column: column as u16,
            end_column: end_column as u16,
            top: (Fixed::from_int(top) + Fixed::HALF + leaning).to_bits(),
            lean: place.lean.to_bits(),
            rows,
            u: ((i32::from(sprite.x) << 8) + u) as u16,
            u_step: u_step as i16,
            v: ((i32::from(sprite.y) << 8) + v_step / 2 + skipped * v_step) as u16,
            v_step: v_step as u16,
            floor_mask: floors.mask,
            is_coarse,
        };
        pixels::stretch(
            &mut self.pixels,
            patch(self.clip),
            sheet,
            &mut stretch,
            &floors.rows,
        );
    }
}
