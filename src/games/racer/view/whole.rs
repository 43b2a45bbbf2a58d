//! A picture of a whole track, on the host.

use super::Scenery;
use crate::far::Arena;
use crate::games::racer::art::place::{TILE_HEIGHT, TILE_WIDTH};
use crate::games::racer::sim::{COLUMNS, ROWS, World};
use crate::gfx::Canvas;
use crate::hal::Area;

/// The whole of a world's track as the game paints it, row by row, for previews and tests. `sheet`
/// is the place's picture.
pub fn picture_of_track(world: &World, sheet: &[u8]) -> std::vec::Vec<u8> {
    let mut arena = Arena::on_host(Scenery::PARAGRAPHS + Canvas::PARAGRAPHS);
    let (mut scenery, mut canvas) = (Scenery::new(&mut arena), Canvas::new(&mut arena));
    scenery.lend_block().write(0, sheet);
    scenery
        .take_pictures("")
        .expect("the scenery should fit its store");
    scenery.survey(&world.track, 0..ROWS);
    let (width, patch) = ((COLUMNS * TILE_WIDTH) as usize, 10);
    let mut pixels = std::vec![0; width * (ROWS * TILE_HEIGHT) as usize];
    for (x, y) in
        (0..ROWS / patch).flat_map(|y| (0..COLUMNS / patch).map(move |x| (x * patch, y * patch)))
    {
        scenery.paint_patch(&mut canvas, world, Area::new(x, y, patch, patch));
        for row in 0..patch * TILE_HEIGHT {
            let start = (y * TILE_HEIGHT + row) as usize * width + (x * TILE_WIDTH) as usize;
            let run = &mut pixels[start..][..(patch * TILE_WIDTH) as usize];
            canvas
                .lend_pixels()
                .read((row * Area::SCREEN.width) as u16, run);
        }
    }
    pixels
}
