//! The shop's goods.

use anyhow::Result;
use fronts::games::tanks::art::shop;
use fronts::games::tanks::sim::Item;
use fronts::hal::Area;

use crate::model::Model;
use crate::picture::Picture;
use crate::sources::Sources;

/// A frame's width in the units of an item's model.
const FRAME_UNITS: f32 = 4.0;

pub fn page(sources: &Sources, page: usize) -> Result<Picture> {
    let mut sheet = Picture::new(shop::SIZE.width, shop::SIZE.height);
    for item in Item::ALL
        .into_iter()
        .filter(|&item| shop::page(item) == page)
    {
        sources.toml(&source(item), |model: Model| {
            let (frame, camera) = (shop::picture(item), model.camera("icon")?);
            (model.assembly()?).render(&mut sheet, frame, camera, FRAME_UNITS, 0.5);
            Ok(())
        })?;
    }
    Ok(sheet)
}

/// Leaves out the model's `details`, which would only be speckle.
pub fn paint_icon(sources: &Sources, sheet: &mut Picture, item: Item, frame: Area) -> Result<()> {
    sources.toml(&source(item), |model: Model| {
        let icon = model.without(&["details"])?;
        icon.render(sheet, frame, model.camera("icon")?, FRAME_UNITS, 0.5);
        Ok(())
    })
}

/// An item's model has its name, so the Baby Nuke's is `tanks/weapons/baby-nuke.toml`.
fn source(item: Item) -> String {
    let folder = match item {
        Item::Weapon(_) => "weapons",
        _ => "stores",
    };
    let name = item.name().to_lowercase().replace(' ', "-");
    format!("tanks/{folder}/{name}.toml")
}
