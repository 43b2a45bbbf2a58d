//! Sprites of fire and smoke, which are drawn in blocks of several pixels when they are big.

use super::canvas::patch;
use super::{Canvas, Floors, Placement, Recolour, Sprite};
use crate::far::FarBlock;
use crate::far::pixels::{self, Blocks, Grain};

/// Where a sprite meets the grid of blocks, along one side.
struct Span {
    /// In blocks, from the edge of the clip area.
    first: i32,
    count: i32,
    /// How far into the sprite the middle of the first block is, and the step to the next, in
    /// 256ths of the sheet's pixels.
    start: i32,
    step: i32,
}

/// One side of a sprite: `texels` pixels of the sheet, stretched over `pixels` from `near` on.
struct Side {
    near: i32,
    pixels: i32,
    texels: i32,
}

impl Side {
    /// The blocks whose middles lie on the sprite, of those that fit wholly within `room` pixels.
    #[inline(never)]
    fn span(&self, room: i32, size: i32) -> Option<Span> {
        let blocks_before = |pixel: i32| (pixel + (size - 1) / 2).max(0) / size;
        let first = blocks_before(self.near);
        let count = blocks_before(self.near + self.pixels).min(room / size) - first;
        let per_pixel = (self.texels << 8) / self.pixels;
        (count > 0).then_some(Span {
            first,
            count,
            start: (first * size + size / 2 - self.near) * per_pixel,
            step: per_pixel * size,
        })
    }
}

impl Canvas {
    /// As [`sprite`](Self::sprite), but it cannot lean. The blocks lie on a grid that is fixed to
    /// the clip area, whose sides should be whole numbers of them.
    pub(crate) fn sprite_in_blocks(
        &mut self,
        sheet: &FarBlock,
        sprite: Sprite,
        place: &Placement,
        recolour: &Recolour,
        floors: Floors,
        grain: Grain,
    ) {
        let Some(shown) = sprite.placed(place) else {
            return;
        };
        let (source, clip, size) = (sprite.source(), self.clip, i32::from(grain.size()));
        let across = Side {
            near: shown.x - clip.x,
            pixels: shown.width,
            texels: source.width,
        };
        let down = Side {
            near: shown.y - clip.y,
            pixels: shown.height,
            texels: source.height,
        };
        let (Some(across), Some(down)) =
            (across.span(clip.width, size), down.span(clip.height, size))
        else {
            return;
        };
        let (u, u_step) = if place.mirrored {
            ((source.width << 8) - 1 - across.start, -across.step)
        } else {
            (across.start, across.step)
        };
        let mut blocks = Blocks {
            colours: &recolour.colours,
            grain,
            size: size as u16,
            column: (across.first * size) as u16,
            end_column: ((across.first + across.count) * size) as u16,
            top: (down.first * size) as u16,
            rows: down.count as u16,
            u: ((source.x << 8) + u) as u16,
            u_step: u_step as i16,
            v: ((source.y << 8) + down.start) as u16,
            v_step: down.step as u16,
            floor_mask: floors.mask,
        };
        pixels::blocks(
            &mut self.pixels,
            patch(clip),
            sheet,
            &mut blocks,
            &floors.rows,
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::far::Arena;
    use crate::gfx::canvas::offset;
    use crate::gfx::{Sheet, sheet_bytes};
    use crate::hal::Area;
    use crate::math::{Fixed, Random};

    #[test]
    fn blocks_keep_to_their_own_picture_and_to_the_clip_area() {
        const INK: u8 = 7;
        let (frame, clip) = (Area::new(20, 2, 24, 18), Area::new(40, 30, 60, 48));
        let mut arena = Arena::on_host(Canvas::PARAGRAPHS + 400);
        let mut sheet = arena.take(sheet_bytes(22));
        sheet.fill(0, sheet_bytes(22), INK + 1);
        (frame.y..frame.bottom()).for_each(|y| sheet.write_pixels(frame.x, y, &[INK; 24]));

        let mut canvas = Canvas::new(&mut arena);
        canvas.begin(clip);
        let (sprite, recolour) = (Sprite::whole(frame, 12, 9), Recolour::default());
        let mut random = Random::new(1);
        let grains = [
            Grain::Ones,
            Grain::Twos,
            Grain::Threes,
            Grain::StippledTwos,
            Grain::StippledFours,
        ];
        for grain in grains.into_iter().cycle().take(2000) {
            let mut below = |limit| random.below(limit) as i32;
            let place = Placement {
                mirrored: below(2) == 0,
                ..Placement::upright(below(140), below(110), Fixed::ratio(below(400), 100))
            };
            canvas.sprite_in_blocks(&sheet, sprite, &place, &recolour, Floors::NONE, grain);
        }
        for (x, y) in (0..200).flat_map(|y| (0..320).map(move |x| (x, y))) {
            let expected = INK * u8::from(clip.contains(x, y));
            assert_eq!(canvas.pixels.get(offset(x, y)), expected, "{x}, {y}");
        }
    }
}
