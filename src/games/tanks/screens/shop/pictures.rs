//! The shop's pictures, in one borrowed block: a page of big ones, and every icon below them.

use crate::far::FarBlock;
use crate::games::tanks::art::{shop, sprites};
use crate::games::tanks::sim::Item;
use crate::gfx::Sheet;
use crate::hal::{Area, DataError};
use crate::ui::Ui;

const ICONS_PER_ROW: usize = 16;
const _: () = assert!(
    shop::SIZE.height as usize + Item::COUNT.div_ceil(ICONS_PER_ROW) * 16 <= 256,
    "the icons have to fit one segment with a page, so give a page fewer rows"
);

/// Where an item's icon lies in the block.
pub fn icon(item: Item) -> Area {
    let (column, row) = (item.index() % ICONS_PER_ROW, item.index() / ICONS_PER_ROW);
    Area::new(
        column as i32 * 16,
        shop::SIZE.height + row as i32 * 16,
        16,
        16,
    )
}

#[derive(Default)]
pub struct Pictures {
    page: Option<usize>,
}

impl Pictures {
    /// Comes first on each visit, because others use the block between visits.
    pub fn load_icons(&mut self, ui: &mut Ui, block: &mut FarBlock) -> Result<(), DataError> {
        self.page = None;
        // The battle's sheet goes where the page will, and the icons are copied out of it.
        const _: () = assert!(sprites::SIZE.height <= shop::SIZE.height);
        block.load_picture(ui.machine, ui.canvas, sprites::FILE, sprites::SIZE.height)?;
        for item in Item::ALL {
            let (from, to) = (sprites::icon(item), icon(item));
            for row in 0..from.height {
                let mut pixels = [0; 16];
                block.read_pixels(from.x, from.y + row, &mut pixels);
                block.write_pixels(to.x, to.y + row, &pixels);
            }
        }
        Ok(())
    }

    /// Reads the page that has the item's big picture, unless it is there already.
    pub fn load_page_of(
        &mut self,
        item: Item,
        ui: &mut Ui,
        block: &mut FarBlock,
    ) -> Result<(), DataError> {
        let page = shop::page(item);
        if self.page.replace(page) == Some(page) {
            return Ok(());
        }
        block.load_picture(ui.machine, ui.canvas, shop::PAGES[page], shop::SIZE.height)
    }
}
