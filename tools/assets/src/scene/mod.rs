//! Full-screen scenes, painted in true colour a layer at a time, from the back to the front.
//!
//! Places on the picture are in pixels. Rows above the screen have negative numbers.

mod cosmos;
mod fire;
mod ground;
mod heavens;
mod mushroom;
mod ocean;
mod prop;
mod stage;
mod water;

use anyhow::Result;
use fronts::gfx::colours::FIRST_FREE;
use fronts::hal::Area;
use serde::Deserialize;

use crate::DataFile;
use crate::country::Country;
use crate::emboss::Embossing;
use crate::font::Fonts;
use crate::painting::Painting;
use crate::palette::Palette;
use crate::quantise::Matcher;
use crate::sources::Sources;
pub use cosmos::Surface;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scene {
    layers: Vec<Layer>,
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Layer {
    Sky(heavens::Sky),
    Stars(heavens::Stars),
    Moon(heavens::Moon),
    Clouds(heavens::Clouds),
    Ocean(ocean::Ocean),
    Glow(fire::Glow),
    Trail(fire::Trail),
    Burst(fire::Burst),
    Mushroom(mushroom::Mushroom),
    Sea(water::Sea),
    Shafts(water::Shafts),
    Bubbles(water::Bubbles),
    Planet(cosmos::Planet),
    Nebula(cosmos::Nebula),
    Beam(cosmos::Beam),
    Ship(crate::space::Ship),
    Stage(stage::Stage),
    Embossing(Embossing),
    Country(Country),
}

impl Scene {
    pub fn paint(&self, area: Area, sources: &Sources, shared: &Palette) -> Result<Painting> {
        let mut painting = Painting::new(area);
        for layer in &self.layers {
            match layer {
                Layer::Sky(sky) => sky.paint(&mut painting),
                Layer::Stars(stars) => stars.paint(&mut painting),
                Layer::Moon(moon) => moon.paint(&mut painting),
                Layer::Clouds(clouds) => clouds.paint(&mut painting),
                Layer::Ocean(ocean) => ocean.paint(&mut painting, sources, shared)?,
                Layer::Glow(glow) => glow.paint(&mut painting),
                Layer::Trail(trail) => trail.paint(&mut painting),
                Layer::Burst(burst) => burst.paint(&mut painting),
                Layer::Mushroom(mushroom) => mushroom.paint(&mut painting),
                Layer::Sea(sea) => sea.paint(&mut painting),
                Layer::Shafts(shafts) => shafts.paint(&mut painting),
                Layer::Bubbles(bubbles) => bubbles.paint(&mut painting),
                Layer::Planet(planet) => planet.paint(&mut painting),
                Layer::Nebula(nebula) => nebula.paint(&mut painting),
                Layer::Beam(beam) => beam.paint(&mut painting),
                Layer::Ship(ship) => ship.paint(&mut painting, shared),
                Layer::Stage(stage) => stage.paint(&mut painting, sources, shared)?,
                Layer::Embossing(shapes) => shapes.paint(&mut painting, &Fonts::load(sources)?)?,
                Layer::Country(country) => country.paint(&mut painting, sources, shared)?,
            }
        }
        Ok(painting)
    }
}

/// Makes the scene in `source` into a screenful with colours of its own.
pub fn build(sources: &Sources, shared: &Palette, source: &str, path: &str) -> Result<DataFile> {
    let painting = sources.toml(source, |scene: Scene| {
        scene.paint(Area::SCREEN, sources, shared)
    })?;
    let palette = painting.choose_palette(shared, &Vec::from_iter(0..FIRST_FREE));
    let matcher = Matcher::new(&palette, &Vec::from_iter(0..=u8::MAX));
    DataFile::picture(path, &painting.picture(Area::SCREEN, &matcher), &palette)
}

/// How far `value` is from the first of `ends` to the second.
fn share_of(ends: [f32; 2], value: f32) -> f32 {
    (value - ends[0]) / (ends[1] - ends[0])
}
