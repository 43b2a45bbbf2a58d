//! A game's two sheets of portraits, from one file that describes its characters' faces.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use fronts::gfx::colours::FIRST_FREE;
use fronts::gfx::faces;
use fronts::hal::Area;
use glam::{Vec2, vec2};

use crate::DataFile;
use crate::colour::Colour;
use crate::face::{Face, Photograph};
use crate::palette::Palette;
use crate::picture::{Picture, places};
use crate::quantise::{Matcher, Wishes};
use crate::sources::Sources;

/// `source` has a table for each of `names`. `paths` are those of the big sheet and the small one.
pub fn build(
    sources: &Sources,
    shared: &Palette,
    source: &str,
    names: &[&str],
    paths: [&str; 2],
) -> Result<[DataFile; 2]> {
    let photographs = sources.toml(source, |cast: BTreeMap<String, Face>| {
        ensure!(
            names.len() <= faces::MOST,
            "a sheet holds only {} faces",
            faces::MOST
        );
        let photograph = |&name: &&str| {
            let face = cast
                .get(name)
                .with_context(|| format!("there is no [{name}]"))?;
            Ok(face.photograph())
        };
        names.iter().map(photograph).collect::<Result<Vec<_>>>()
    })?;
    let (big, palette) = big_sheet(&photographs, shared);
    Ok([
        DataFile::picture(paths[0], &big, &palette)?,
        DataFile::picture(paths[1], &small_sheet(&photographs, shared), shared)?,
    ])
}

/// Each pixel of `frame` on its sheet, with the colour that `view` gives for its place in the frame.
fn develop(frame: Area, view: impl Fn(Vec2, Vec2) -> Colour) -> Vec<(i32, i32, Colour)> {
    let size = vec2(frame.width as f32, frame.height as f32);
    let pixel = |(x, y)| {
        (
            x,
            y,
            view(size, vec2((x - frame.x) as f32, (y - frame.y) as f32)),
        )
    };
    places(frame).map(pixel).collect()
}

fn big_sheet(photographs: &[Photograph], shared: &Palette) -> (Picture, Palette) {
    let pixels: Vec<_> = (photographs.iter().enumerate())
        .flat_map(|(place, it)| develop(faces::big(place), |size, pixel| it.bust(size, pixel)))
        .collect();
    let mut wishes = Wishes::default();
    for &(_, _, colour) in &pixels {
        wishes.add(colour, 1.0);
    }
    let (mut palette, entries) = (shared.clone(), Vec::from_iter(0..=u8::MAX));
    let (fixed, free) = entries.split_at(FIRST_FREE.into());
    wishes.grant(&mut palette, fixed, free);

    let matcher = Matcher::new(&palette, &entries);
    let mut sheet = Picture::new(faces::BIG_SHEET.width, faces::BIG_SHEET.height);
    sheet.paint(Area::new(0, 0, 256, 1), |x, _| x as u8);
    for (x, y, colour) in pixels {
        sheet.set(x, y, matcher.dithered(colour, x, y));
    }
    (sheet, palette)
}

fn small_sheet(photographs: &[Photograph], shared: &Palette) -> Picture {
    let mut sheet = Picture::new(faces::SMALL_SHEET.width, faces::SMALL_SHEET.height);
    for (place, photograph) in photographs.iter().enumerate() {
        let pixels = develop(faces::small(place), |size, pixel| {
            photograph.close_up(size, pixel)
        });
        let colours: Vec<_> = pixels.iter().map(|pixel| pixel.2).collect();
        let matcher = Matcher::new(shared, &best_entries(&colours, shared));
        for (x, y, colour) in pixels {
            sheet.set(x, y, matcher.nearest(colour));
        }
    }
    sheet
}

/// The shared entries for a small portrait. Each in turn is the one that reduces the error most.
fn best_entries(colours: &[Colour], shared: &Palette) -> Vec<u8> {
    let errors_of = |entry: u8| {
        let look = shared.colour(entry).appearance();
        colours
            .iter()
            .map(move |colour| colour.appearance().distance_squared(look))
    };
    let (mut chosen, mut least) = (Vec::new(), vec![f32::INFINITY; colours.len()]);
    for _ in 0..faces::SMALL_COLOURS {
        let with = |entry| {
            errors_of(entry)
                .zip(&least)
                .map(|(error, &least)| error.min(least))
        };
        let totals = (0..FIRST_FREE).map(|entry| (entry, with(entry).sum::<f32>()));
        let (best, _) = totals
            .min_by(|a, b| a.1.total_cmp(&b.1))
            .expect("there are shared entries");
        least = with(best).collect();
        chosen.push(best);
    }
    chosen
}
