//! Pictures as paint programs save them, and files that are no such thing.

mod depths;
mod support;

use std::prelude::rust_2024::*;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::{Colours, SHARED};
use crate::hal::{Area, Palette, Rgb};
use support::{Coding, Habits, screen_palette, shown};

const SMALL: Area = Area::new(0, 0, 16, 16);
const CODINGS: &[Coding] = &[
    Coding::RunsInRows,
    Coding::RunsAcrossRows,
    Coding::Wasteful,
    Coding::Uncompressed,
];
const WAYS_TO_SHOW: &[Colours] = &[
    Colours::Shared,
    Colours::Current,
    Colours::Own,
    Colours::Swatch(3),
];

fn every_entry() -> Vec<u8> {
    (0..=u8::MAX).collect()
}

fn colours_of(pixels: &[u8], palette: &Palette) -> Vec<Rgb> {
    pixels
        .iter()
        .map(|&pixel| palette[usize::from(pixel)])
        .collect()
}

/// The shared colours, and others that the screen does not have yet.
fn own_palette() -> Palette {
    let mut palette = screen_palette();
    for colour in &mut palette[SHARED..] {
        colour[2] -= 5;
    }
    palette
}

fn pictures() -> impl Strategy<Value = (Area, Vec<u8>)> {
    let runs = vec((any::<u8>(), prop_oneof![1..3_usize, 1..200_usize]), 1..300);
    (prop_oneof![1..9, 250..=320], 1..12, runs).prop_map(|(width, height, runs)| {
        let pixels = runs
            .iter()
            .flat_map(|&(pixel, length)| std::iter::repeat_n(pixel, length));
        let pixels = pixels.cycle().take((width * height) as usize);
        (Area::new(0, 0, width, height), pixels.collect())
    })
}

prop_compose! {
    fn habits()(
        coding in select(CODINGS),
        row_padding in prop_oneof![0..4_usize, Just(64)],
        origin in 0..1000_u16,
        reordering in prop_oneof![Just(0), any::<u8>()],
        low_bits in 0..4_u8,
        (before_palette, after_palette) in prop_oneof![
            (0..400_usize, Just(Vec::new())),
            (Just(0), vec(any::<u8>(), 0..900)),
        ],
    ) -> Habits {
        Habits { coding, row_padding, origin, reordering, low_bits, before_palette, after_palette }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(1993),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_picture_looks_the_same_however_it_is_saved((size, pixels) in pictures(), habits in habits()) {
        for (colours, palette) in [(Colours::Current, screen_palette()), (Colours::Own, own_palette())] {
            let file = habits.save(size, &pixels, &palette);
            prop_assert_eq!(shown(&file, size, colours), Ok(colours_of(&pixels, &palette)));
        }
    }

    /// `shown` checks that the reader comes to an end, and hands over whole rows in order.
    #[test]
    fn no_damage_makes_the_reader_panic_or_hang(
        (size, pixels) in pictures(),
        habits in habits(),
        colours in select(WAYS_TO_SHOW),
        depth in select(depths::ALL),
        header_changes in vec((0..68_usize, any::<u8>()), 0..3),
        changes in vec(any::<(Index, u8)>(), 0..12),
        cut in proptest::option::of(any::<Index>()),
    ) {
        let mut file = depths::save(&habits, depth, size, &pixels, &own_palette()).0;
        let length = file.len();
        let changes = changes.iter().map(|&(place, byte)| (place.index(length), byte));
        for (place, byte) in changes.chain(header_changes) {
            file[place] = byte;
        }
        file.truncate(cut.map_or(length, |cut| cut.index(length)));
        if let Err(error) = shown(&file, size, colours) {
            prop_assert!(error.to_string().starts_with("A.PCX: "));
        }
    }

    #[test]
    fn no_bytes_make_the_reader_panic_or_hang(
        true_header in prop_oneof![Just(128), 0..128_usize],
        rest in vec(prop_oneof![any::<u8>(), Just(12), Just(0xC0)], 0..1500),
        colours in select(WAYS_TO_SHOW),
    ) {
        let mut file = Habits::default().save(SMALL, &every_entry(), &screen_palette());
        file.splice(true_header.., rest);
        if let Err(error) = shown(&file, SMALL, colours) {
            prop_assert!(error.to_string().starts_with("A.PCX: "));
        }
    }
}

#[test]
fn a_file_from_another_encoder_loads() {
    let (mut file, size) = (Vec::new(), Area::new(0, 0, 15, 17));
    let pixels = &every_entry()[1..];
    let mut writer = pcx::WriterPaletted::new(&mut file, (15, 17), (300, 300)).unwrap();
    for row in pixels.chunks(15) {
        writer.write_row(row).unwrap();
    }
    let levels: Vec<u8> = own_palette()
        .as_flattened()
        .iter()
        .map(|level| level * 4)
        .collect();
    writer.write_palette(&levels).unwrap();
    assert_eq!(
        shown(&file, size, Colours::Own),
        Ok(colours_of(pixels, &own_palette()))
    );
}

#[test]
fn padding_does_not_make_a_colour_pass_for_the_palettes_mark() {
    let mut palette = screen_palette();
    // Saved as 12, and one Ctrl-Z puts it where the mark would be.
    palette[0][0] = 3;
    let habits = Habits {
        after_palette: std::vec![0x1A],
        ..Habits::default()
    };
    let file = habits.save(SMALL, &[77; 256], &palette);
    assert_eq!(file[file.len() - 769], 12);
    assert_eq!(
        shown(&file, SMALL, Colours::Shared),
        Ok(std::vec![palette[77]; 256])
    );
}

#[test]
fn a_colour_that_the_screen_lacks_becomes_the_nearest() {
    let file = Habits::default().save(SMALL, &[200; 256], &[[10, 17, 2]; 256]);
    assert_eq!(
        shown(&file, SMALL, Colours::Shared),
        Ok(std::vec![[9, 18, 0]; 256])
    );
}

#[test]
fn more_colours_than_there_is_room_for_are_all_shown_closely() {
    let palette = screen_palette().map(|colour| colour.map(|level| level / 3 + 30));
    let file = Habits::default().save(SMALL, &every_entry(), &palette);
    let shown = shown(&file, SMALL, Colours::Own).unwrap();
    let errors = shown.as_flattened().iter().zip(palette.as_flattened());
    assert!(errors.into_iter().all(|(a, b)| a.abs_diff(*b) <= 7));
    assert!(shown.iter().zip(&palette).filter(|(a, b)| a == b).count() >= 256 - SHARED);
}

#[test]
fn a_file_cut_anywhere_is_refused() {
    let file = Habits::default().save(SMALL, &every_entry(), &screen_palette());
    for length in 0..file.len() {
        assert!(
            shown(&file[..length], SMALL, Colours::Own).is_err(),
            "{length}"
        );
    }
}

#[test]
fn a_refusal_names_the_file_and_the_cause() {
    const ODD_DEPTH: &str = "the picture must have 1, 2, 4, 8, 24 or 32 bits";
    type Spoil = fn(&mut Vec<u8>);
    let cases: [(Spoil, &str); 14] = [
        (
            |file| *file = b"\x89PNG\r\n\x1a\n".into(),
            "not a PCX picture",
        ),
        (
            |file| *file = b"\nSome notes.".repeat(20),
            "not a PCX picture",
        ),
        (|file| file[3] = 3, ODD_DEPTH),
        (|file| file[65] = 0, ODD_DEPTH),
        (|file| file[65] = 5, ODD_DEPTH),
        (|file| file[8] += 1, "the picture must be 16x16"),
        (|file| file[10] -= 1, "the picture must be 16x16"),
        (|file| file[66] = 15, "the picture is damaged"),
        (|file| file.clear(), "the file is cut short"),
        (|file| drop(file.drain(200..210)), "the file is cut short"),
        (|file| file.truncate(200), "the file is cut short"),
        (
            |file| file.truncate(file.len() - 1),
            "the file is cut short",
        ),
        (
            |file| file.truncate(file.len() - 769),
            "the picture has no palette",
        ),
        (
            |file| file.resize(600 * 1024 + 1, 0),
            "the file is over 600 KB",
        ),
    ];
    for (spoil, cause) in cases {
        let mut file = Habits::default().save(SMALL, &every_entry(), &screen_palette());
        spoil(&mut file);
        let error = shown(&file, SMALL, Colours::Shared).unwrap_err();
        assert_eq!(error.to_string(), std::format!("A.PCX: {cause}"));
    }
}
