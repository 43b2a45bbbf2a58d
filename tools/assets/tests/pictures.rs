//! The built pictures keep the promises that the games rely on.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use assets::DataFile;
use fronts::games::tanks::art::{self, logo, panel, shop, sprites, title, victory};
use fronts::games::tanks::campaign_art::{MAP_FILE, PLACES};
use fronts::games::tanks::sim::Item;
use fronts::gfx::colours::{self, FIRST_FREE, Ramp};
use fronts::gfx::ground::{self, Ground, MATERIALS, material_ramp};
use fronts::gfx::{backdrop, font_sheet, medals};
use fronts::hal::Area;

static FILES: LazyLock<Vec<DataFile>> = LazyLock::new(|| assets::build().unwrap());

struct Picture {
    rows: Vec<Vec<u8>>,
    palette: Vec<u8>,
}

impl Picture {
    fn load(path: &str) -> Self {
        let file = FILES.iter().find(|file| file.path == path).unwrap();
        let mut reader = pcx::Reader::from_mem(&file.bytes).unwrap();
        let mut rows = vec![vec![0; reader.width().into()]; reader.height().into()];
        for row in &mut rows {
            reader.next_row_paletted(row).unwrap();
        }
        let mut palette = vec![0; 3 * 256];
        reader.read_palette(&mut palette).unwrap();
        Self { rows, palette }
    }

    fn pixels(&self, area: Area) -> Vec<u8> {
        let rows = &self.rows[area.y as usize..area.bottom() as usize];
        let columns = area.x as usize..area.right() as usize;
        rows.iter()
            .flat_map(|row| row[columns.clone()].to_vec())
            .collect()
    }

    fn colour(&self, entry: u8) -> &[u8] {
        &self.palette[3 * usize::from(entry)..][..3]
    }

    fn colours(&self, area: Area) -> BTreeSet<u8> {
        self.pixels(area).into_iter().collect()
    }
}

fn row(area: Area, y: i32) -> Area {
    Area::new(area.x, area.y + y, area.width, 1)
}

fn is_in(ramp: Ramp, index: u8) -> bool {
    (ramp.first..=ramp.lightest()).contains(&index)
}

#[test]
fn every_palette_has_the_shared_entries_and_only_vga_colours() {
    let shared = ..3 * usize::from(FIRST_FREE);
    let fonts = Picture::load(font_sheet::FILE);
    for file in FILES.iter().filter(|file| file.path.ends_with(".PCX")) {
        let palette = Picture::load(&file.path).palette;
        assert_eq!(palette[shared], fonts.palette[shared], "{}", file.path);
        assert!(palette.iter().all(|&level| level & 3 == level >> 6));
    }
}

#[test]
fn all_but_scenes_and_landscapes_use_only_shared_colours() {
    for (path, size) in [
        (sprites::FILE, sprites::SIZE),
        (art::mission::FILE, art::mission::SIZE),
        (shop::PAGES[0], shop::SIZE),
        (logo::FILE, logo::SIZE),
        (panel::FILE, Area::SCREEN),
        (backdrop::FILE, Area::SCREEN),
        (medals::FILE, medals::SHEET),
    ] {
        assert!(
            Picture::load(path).colours(size).last() < Some(&FIRST_FREE),
            "{path}"
        );
    }
}

#[test]
fn each_program_has_its_own_backdrop_with_a_dark_place_for_the_heading() {
    const HEADING: Area = Area::new(16, 5, 288, 14);
    let is_backdrop = |file: &&DataFile| file.path.ends_with("BACKDROP.PCX");
    let mut different = BTreeSet::new();
    for file in FILES.iter().filter(is_backdrop) {
        let picture = Picture::load(&file.path);
        assert!(picture.colours(Area::SCREEN).last() < Some(&FIRST_FREE));
        let is_dark = |entry| picture.colour(entry).iter().all(|&level| level < 96);
        let heading = picture.colours(HEADING);
        assert!(heading.into_iter().all(is_dark), "{}", file.path);
        different.insert(picture.rows);
    }
    assert_eq!(different.len(), fronts::games::ALL.len() + 1);
}

#[test]
fn every_medal_and_mark_fills_its_own_frame_and_no_more() {
    let sheet = Picture::load(medals::FILE);
    let ink = |area| {
        let pixels = sheet.pixels(area).into_iter();
        pixels.filter(|&entry| entry != colours::BLACK).count()
    };
    let big = (0..medals::BIG_COUNT).map(medals::big);
    let frames = Vec::from_iter(big.chain((0..medals::SMALL_COUNT).map(medals::small)));
    for &frame in &frames {
        assert!(ink(frame) * 3 > sheet.pixels(frame).len(), "{frame:?}");
    }
    assert_eq!(
        frames.into_iter().map(ink).sum::<usize>(),
        ink(medals::SHEET)
    );
}

#[test]
fn every_mission_lies_on_the_maps_land() {
    let map = Picture::load(MAP_FILE);
    let is_ashore = |(x, y): (i16, i16)| {
        let is_water = |&entry: &u8| matches!(*map.colour(entry), [red, _, blue] if blue / 2 > red);
        let pixels = map.pixels(Area::new(i32::from(x) - 2, i32::from(y) - 2, 5, 5));
        pixels.iter().filter(|entry| is_water(entry)).count() * 2 < pixels.len()
    };
    for place in PLACES {
        assert!(is_ashore(place), "{place:?}");
    }
    assert!(!is_ashore((160, 180)));
}

#[test]
fn the_title_bears_the_logo_pixel_for_pixel() {
    let letters = Picture::load(logo::FILE).pixels(logo::SIZE);
    let scene = Picture::load(title::FILE).pixels(title::LOGO);
    let ink = || {
        letters
            .iter()
            .zip(&scene)
            .filter(|pair| *pair.0 != colours::BLACK)
    };
    assert!(ink().count() * 2 > letters.len());
    assert!(ink().all(|(letter, scene)| letter == scene));
}

#[test]
fn the_titles_sky_needs_no_colour_that_the_title_lacks() {
    let [scene, sky] = [title::FILE, title::SKY_FILE].map(Picture::load);
    assert_eq!(scene.palette, sky.palette);
    let mut kept = scene.colours(Area::SCREEN);
    kept.extend(0..FIRST_FREE);
    assert!(sky.colours(Area::SCREEN).is_subset(&kept));
}

#[test]
fn only_the_winners_tank_and_flag_are_in_the_first_players_colour() {
    const TANK_AND_FLAG: Area = Area::new(50, 70, 200, 100);
    let (picture, owner) = (Picture::load(victory::FILE), colours::player(0));
    let colour = |entry| picture.colour(entry);
    // By colour, as the game reads it.
    let is_owned =
        |&entry: &u8| (0..owner.shades).any(|shade| colour(owner.shade(shade)) == colour(entry));
    let owned = |area| picture.pixels(area).into_iter().filter(is_owned).count();
    assert!(owned(TANK_AND_FLAG) > 2000);
    assert_eq!(owned(TANK_AND_FLAG), owned(Area::SCREEN));
}

#[test]
fn no_two_goods_look_alike_even_as_icons() {
    let sheet = Picture::load(sprites::FILE);
    for (first, second) in (0..Item::COUNT).flat_map(|a| (0..a).map(move |b| (a, b))) {
        let [a, b] = [first, second].map(|item| sheet.pixels(sprites::icon(Item::ALL[item])));
        let unlike = a.iter().zip(&b).filter(|(a, b)| a != b).count();
        assert!(unlike > a.len() / 5, "items {first} and {second}");
    }
}

#[test]
fn tanks_are_mostly_in_their_owners_colour() {
    let sheet = Picture::load(sprites::FILE);
    let views = (0..sprites::TANK_VIEWS).map(sprites::tank);
    for view in views.chain([0, 1].map(sprites::close_tank)) {
        let mut lit = sheet.pixels(view);
        lit.retain(|&index| index > colours::STEEL.shade(1));
        let owned = lit
            .iter()
            .filter(|&&index| is_in(colours::player(0), index));
        assert!(owned.count() * 2 > lit.len(), "{view:?}");
    }
    let [still, rolling] = [0, 1].map(|tracks| sheet.pixels(sprites::close_tank(tracks)));
    assert_ne!(still, rolling);
}

#[test]
fn every_cloud_starts_whole_and_frays_to_almost_nothing() {
    let sheet = Picture::load(sprites::FILE);
    let mut cloud = sheet.pixels(sprites::CLOUD);
    cloud.retain(|&index| index != colours::BLACK);
    assert!(cloud.iter().all(|&index| is_in(colours::FIRE, index)));
    for stuff in 0..sprites::Stuff::COUNT {
        let strip = sheet.pixels(sprites::strip(stuff));
        let shown = |slide: usize| {
            let colour = |&index: &u8| strip[slide + usize::from(index - colours::FIRE.first)];
            cloud
                .iter()
                .map(colour)
                .filter(|&colour| colour != colours::BLACK)
                .count()
        };
        assert_eq!(shown(22), cloud.len());
        assert!((1..22).all(|slide| shown(slide) <= shown(slide + 1)));
        assert!(shown(1) * 4 < cloud.len(), "strip {stuff}");
    }
}

#[test]
fn a_well_is_black_exactly_to_its_edge() {
    let picture = Picture::load(panel::FILE);
    for well in [panel::VIEW, panel::MAP, panel::STORES, panel::BARS] {
        let framed = Area::new(well.x - 1, well.y - 1, well.width + 2, well.height + 2);
        let black = picture
            .pixels(framed)
            .into_iter()
            .filter(|&index| index == 0);
        assert_eq!(black.count() as i32, well.width * well.height);
        assert_eq!(picture.colours(well), [colours::BLACK].into());
    }
}

#[test]
fn grain_uses_its_levels_evenly() {
    for path in art::LANDSCAPE_FILES {
        let grain = Picture::load(path).pixels(ground::GRAIN);
        for level in 0..16 {
            let count = grain.iter().filter(|&&texel| texel == level).count();
            assert_eq!(count, grain.len() / 16);
        }
    }
}

#[test]
fn the_sky_ends_in_flat_colours() {
    for path in art::LANDSCAPE_FILES {
        for y in [0, ground::SKY.height - 1] {
            assert_eq!(Picture::load(path).colours(row(ground::SKY, y)).len(), 1);
        }
    }
}

#[test]
fn clear_air_shows_the_materials_own_ramps() {
    for path in art::LANDSCAPE_FILES {
        let clear = Picture::load(path).pixels(row(ground::HAZE, 0));
        for material in 0..MATERIALS {
            for (light, shade) in [(0, 2), (8, 8), (15, 13)] {
                let Ground(byte) = Ground::new(material * 3, light);
                assert_eq!(
                    clear[usize::from(byte)],
                    material_ramp(material).shade(shade)
                );
            }
        }
    }
}

#[test]
fn the_digits_of_a_font_are_of_one_width() {
    let sheet = Picture::load(font_sheet::FILE);
    for cells in [font_sheet::TINY, font_sheet::TEXT, font_sheet::DISPLAY] {
        let width = |digit: u8| {
            let cell = usize::from(digit - b' ');
            let left = cell % cells.across() * cells.width;
            let top = cells.top + cell / cells.across() * cells.height;
            let rows = &sheet.rows[top..top + cells.height];
            (0..cells.width).rfind(|x| rows.iter().any(|row| row[left + x] != 0))
        };
        assert!(width(b'0').is_some());
        assert!((b'1'..=b'9').all(|digit| width(digit) == width(b'0')));
    }
}
