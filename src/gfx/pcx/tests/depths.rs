//! Pictures of fewer or more colours than 256.

use std::prelude::rust_2024::*;
use std::vec;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::support::{Depth, Habits, SIXTEEN_COLOURS, checked, screen_palette, shown};
use super::{Colours, SHARED, SMALL, colours_of, every_entry, habits, own_palette, pictures};
use crate::hal::{Area, Palette, Rgb};

pub const ALL: &[Depth] = &[
    (1, 1),
    (1, 2),
    (1, 3),
    (1, 4),
    (2, 1),
    (2, 2),
    (2, 4),
    (4, 1),
    (4, 2),
    (8, 1),
    (8, 3),
    (8, 4),
    (24, 1),
    (32, 1),
];
const BLACK: Rgb = [0; 3];
const WHITE: Rgb = [63; 3];
const OPAQUE: u8 = 255;

/// Returns the file and the colours of its pixels, which are cut down to what `depth` can hold.
pub fn save(
    habits: &Habits,
    depth: Depth,
    size: Area,
    pixels: &[u8],
    palette: &Palette,
) -> (Vec<u8>, Vec<Rgb>) {
    let bits = depth.0 * depth.1;
    let pixels: Vec<u8> = pixels.iter().map(|it| it >> (8 - bits.min(8))).collect();
    let colours = colours_of(&pixels, palette);
    let file = match bits {
        ..=8 => habits.save_indexed(depth, size, &pixels, palette),
        _ => habits.save_true_colour(depth, size, &opaque(&colours)),
    };
    (file, colours)
}

fn opaque(colours: &[Rgb]) -> Vec<(Rgb, u8)> {
    colours.iter().map(|&colour| (colour, OPAQUE)).collect()
}

/// One row that has each number once, under a header whose palette begins with `levels`.
fn row_of_numbers(depth: Depth, levels: &[u8]) -> (Vec<u8>, Area) {
    let size = Area::new(0, 0, 1 << (depth.0 * depth.1), 1);
    let pixels = &every_entry()[..size.width as usize];
    let mut file = Habits::default().save_indexed(depth, size, pixels, &[BLACK; 256]);
    file[SIXTEEN_COLOURS][..levels.len()].copy_from_slice(levels);
    (file, size)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 500,
        rng_seed: RngSeed::Fixed(1993),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_picture_looks_the_same_at_every_depth(
        (size, pixels) in pictures(),
        habits in habits(),
        depth in select(ALL),
    ) {
        let mut reversed = own_palette();
        reversed.reverse();
        for (way, palette) in [(Colours::Current, screen_palette()), (Colours::Own, reversed)] {
            let (file, colours) = save(&habits, depth, size, &pixels, &palette);
            prop_assert_eq!(checked(&file, size), Ok(()));
            prop_assert_eq!(shown(&file, size, way), Ok(colours));
        }
    }
}

#[test]
fn a_true_colour_file_from_another_encoder_loads() {
    let (mut file, size) = (Vec::new(), Area::new(0, 0, 15, 17));
    let colours = &own_palette()[1..];
    let mut writer = pcx::WriterRgb::new(&mut file, (15, 17), (300, 300)).unwrap();
    for row in colours.chunks(15) {
        let levels: Vec<u8> = row.as_flattened().iter().map(|level| level * 4).collect();
        writer.write_row(&levels).unwrap();
    }
    writer.finish().unwrap();
    assert_eq!(shown(&file, size, Colours::Own), Ok(colours.to_vec()));
}

#[test]
fn a_true_colour_top_row_sets_the_palette() {
    let (size, palette) = (Area::new(0, 0, 256, 1), own_palette());
    let file = Habits::default().save_true_colour((8, 3), size, &opaque(&palette));
    let way = Colours::Swatch(SHARED as u8);
    assert_eq!(shown(&file, size, way), Ok(palette.to_vec()));
}

#[test]
fn transparent_pixels_are_laid_over_black() {
    let size = Area::new(0, 0, 3, 1);
    let pixels = [OPAQUE, 127, 0].map(|alpha| ([60, 40, 20], alpha));
    let file = Habits::default().save_true_colour((8, 4), size, &pixels);
    let expected = vec![[60, 40, 20], [30, 20, 10], BLACK];
    assert_eq!(shown(&file, size, Colours::Own), Ok(expected));
}

#[test]
fn a_photograph_gets_a_palette_that_fits_it() {
    // A sunset's gradients, with several thousand colours.
    let sunset = |place: i32| {
        let (x, y) = (place % 320, place / 320);
        [63 - y / 8, 10 + x / 8, y / 4 + (x + y) % 3].map(|level| level as u8)
    };
    let colours: Vec<Rgb> = (0..64_000).map(sunset).collect();
    let file = Habits::default().save_true_colour((8, 3), Area::SCREEN, &opaque(&colours));
    let shown = shown(&file, Area::SCREEN, Colours::Own).unwrap();

    let pairs = shown.as_flattened().iter().zip(colours.as_flattened());
    let errors: Vec<u32> = pairs.map(|(a, b)| a.abs_diff(*b).into()).collect();
    let mean = f64::from(errors.iter().sum::<u32>()) / errors.len() as f64;
    assert!(mean < 1.1, "{mean} levels out on average");
    assert!(errors.iter().all(|&error| error <= 6));
}

#[test]
fn a_picture_of_one_colour_but_for_a_few_pixels_loads() {
    // Too many colours to list, though the sample finds few of them.
    let mut colours = vec![[7, 8, 9]; 64_000];
    colours[..256].copy_from_slice(&own_palette());
    let file = Habits::default().save_true_colour((8, 3), Area::SCREEN, &opaque(&colours));
    let shown = shown(&file, Area::SCREEN, Colours::Own).unwrap();
    assert_eq!(shown[256..], colours[256..]);
}

#[test]
fn one_bit_with_no_palette_is_black_and_white() {
    let (file, size) = row_of_numbers((1, 1), &[]);
    assert_eq!(shown(&file, size, Colours::Own), Ok(vec![BLACK, WHITE]));
}

#[test]
fn one_bit_from_imagemagick_has_a_black_corner_whichever_bit_that_is() {
    let size = Area::new(0, 0, 3, 1);
    for pixels in [[0, 1, 0], [1, 0, 1]] {
        let mut file = Habits::default().save_indexed((1, 1), size, &pixels, &own_palette());
        file.push(12);
        file.extend(own_palette().as_flattened());
        let expected = vec![BLACK, WHITE, BLACK];
        assert_eq!(shown(&file, size, Colours::Own), Ok(expected));
    }
}

#[test]
fn a_version_with_no_palette_has_the_egas_colours() {
    let (mut file, size) = row_of_numbers((1, 4), &[0x55; 48]);
    file[1] = 3;
    let colours = shown(&file, size, Colours::Own).unwrap();
    let (blue, brown, yellow) = ([0, 0, 42], [42, 21, 0], [63, 63, 21]);
    assert_eq!(
        [0, 1, 6, 14, 15].map(|number| colours[number]),
        [BLACK, blue, brown, yellow, WHITE]
    );
}

#[test]
fn a_cga_picture_has_the_colours_of_its_settings() {
    let (file, size) = row_of_numbers((2, 1), &[0x10, 0, 0, 0x60]);
    let blue_cyan_magenta_white = vec![[0, 0, 42], [21, 63, 63], [63, 21, 63], WHITE];
    assert_eq!(
        shown(&file, size, Colours::Own),
        Ok(blue_cyan_magenta_white)
    );

    let (file, size) = row_of_numbers((2, 1), &[]);
    let black_green_red_brown = vec![BLACK, [0, 42, 0], [42, 0, 0], [42, 21, 0]];
    assert_eq!(shown(&file, size, Colours::Own), Ok(black_green_red_brown));
}

#[test]
fn a_grey_picture_needs_no_palette() {
    let mut file = Habits::default().save(SMALL, &[130; 256], &screen_palette());
    file[68] = 2;
    file.truncate(file.len() - 769);
    assert_eq!(shown(&file, SMALL, Colours::Own), Ok(vec![[32; 3]; 256]));
}

#[test]
fn a_file_of_another_depth_that_is_cut_short_is_found_at_the_start() {
    for &depth in ALL.iter().filter(|&&depth| depth != (8, 1)) {
        let habits = Habits::default();
        let (file, _) = save(&habits, depth, SMALL, &every_entry(), &own_palette());
        for length in 0..file.len() {
            let cut = &file[..length];
            assert!(checked(cut, SMALL).is_err(), "{depth:?} at {length}");
            assert!(shown(cut, SMALL, Colours::Own).is_err());
        }
    }
}
