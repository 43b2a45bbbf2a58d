//! A place's picture: its materials, what lies on the road, and its scenery.

use anyhow::Result;
use fronts::games::racer::art::place::{self, ARROWS, CROWD, Material};
use fronts::gfx::colours::{BLACK, FIRST_FREE};
use fronts::hal::Area;
use glam::Vec3;
use serde::Deserialize;

use super::markings::{self, Path};
use super::materials::Look;
use super::props::{Prop, Shadow, Studio};
use crate::DataFile;
use crate::colour::{Colour, Gradient};
use crate::palette::Palette;
use crate::picture::{Picture, places};
use crate::quantise::{Matcher, Wishes};
use crate::sources::Sources;

/// A pixel whose palette entry may not have been chosen yet.
#[derive(Clone, Copy)]
pub enum Ink {
    Entry(u8),
    Colour(Colour),
}

impl Ink {
    pub const CLEAR: Self = Self::Entry(BLACK);
}

#[derive(Default)]
pub struct Draft(Vec<(i32, i32, Ink)>);

impl Draft {
    /// Asks `pixel` for each pixel of `area`, by its place within the area.
    pub fn paint(&mut self, area: Area, pixel: impl Fn(i32, i32) -> Ink) {
        (self.0).extend(places(area).map(|(x, y)| (x, y, pixel(x - area.x, y - area.y))));
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Plan {
    /// In the order of [`Material`].
    materials: [Look; Material::ALL.len()],
    path: Path,
    /// Whether snow lies on the scenery.
    #[serde(default)]
    snowy: bool,
    litter: [Prop; 4],
    barrier: [Prop; 2],
    parapet: Prop,
    trees: [Prop; 4],
    buildings: [Prop; 4],
    stand: Prop,
    signal: Option<Prop>,
    shelter: Option<Prop>,
    hazard: [Prop; 2],
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cycles {
    arrows: Gradient,
    crowd: Gradient,
}

impl Plan {
    pub fn build(
        &self,
        sources: &Sources,
        shared: &Palette,
        cycles: &Cycles,
        path: &str,
    ) -> Result<DataFile> {
        let (mut draft, mut palette) = (Draft::default(), shared.clone());
        for (material, look) in Material::ALL.into_iter().zip(&self.materials) {
            look.paint(&mut draft, &mut palette, material);
        }
        palette.set_ramp(ARROWS, &cycles.arrows);
        palette.set_ramp(CROWD, &cycles.crowd);
        markings::paint(&mut draft, self.path);
        self.paint_scenery(&mut draft, sources, shared)?;
        let picture = develop(&draft, &mut palette);
        DataFile::picture(path, &picture, &palette)
    }

    fn paint_scenery(&self, draft: &mut Draft, sources: &Sources, palette: &Palette) -> Result<()> {
        let studio = Studio {
            sources,
            palette,
            is_snowy: self.snowy,
        };
        let rows = [
            (place::LITTER, &self.litter[..], Shadow::Solid),
            (place::BARRIER, &self.barrier, Shadow::Stippled),
            (
                place::PARAPET,
                std::slice::from_ref(&self.parapet),
                Shadow::None,
            ),
            (place::TREE, &self.trees, Shadow::Solid),
            (place::BUILDING, &self.buildings, Shadow::Solid),
            (place::SIGNAL, self.signal.as_slice(), Shadow::Stippled),
            (place::SHELTER, self.shelter.as_slice(), Shadow::Stippled),
        ];
        for (first, props, shadow) in rows {
            for (number, prop) in (first..).zip(props) {
                studio.paint(draft, number, prop, 0.0, shadow)?;
            }
        }
        for (number, heading) in (place::STAND..).zip([0.0, 90.0, 180.0]) {
            studio.paint(draft, number, &self.stand, heading, Shadow::Solid)?;
        }
        for piece in 0..4 {
            let (prop, heading) = (&self.hazard[piece % 2], [90.0, 180.0][piece / 2]);
            studio.paint(
                draft,
                place::HAZARD + piece,
                prop,
                heading,
                Shadow::Stippled,
            )?;
        }
        Ok(())
    }
}

/// Gives the entries that are left to the draft's true colours.
fn develop(draft: &Draft, palette: &mut Palette) -> Picture {
    let mut wishes = Wishes::default();
    for (_, _, ink) in &draft.0 {
        if let Ink::Colour(colour) = ink {
            wishes.add(*colour, 1.0);
        }
    }
    let steady = Vec::from_iter(1..Material::Water.ramp().first);
    let free = Vec::from_iter(CROWD.lightest() + 1..=u8::MAX);
    wishes.grant(palette, &steady, &free);
    make_distinct(palette);

    let matcher = Matcher::new(palette, &[steady, free].concat());
    let mut picture = Picture::new(place::SIZE.width, place::SIZE.height);
    picture.paint(Area::new(0, 0, 256, 1), |x, _| x as u8);
    for &(x, y, ink) in &draft.0 {
        match ink {
            Ink::Entry(entry) => picture.set(x, y, entry),
            Ink::Colour(colour) => picture.set(x, y, matcher.nearest(colour)),
        }
    }
    picture
}

/// The game matches a picture to its swatch by colour, so no two entries may be alike.
fn make_distinct(palette: &mut Palette) {
    for entry in FIRST_FREE..=u8::MAX {
        let wanted = palette.colour(entry);
        let step = if wanted.0.z > 0.5 { -Vec3::Z } else { Vec3::Z } / 63.0;
        let mut nudged = (0..).map(|steps| Colour(wanted.0 + step * steps as f32));
        let is_new = |colour: &Colour| {
            (0..entry).all(|other| palette.colour(other).to_vga() != colour.to_vga())
        };
        let colour = nudged.find(is_new).unwrap_or(wanted);
        palette.set(entry, colour);
    }
}
