//! Skidlap's part in the screens that all the games share.

use super::setup::PAGES;
use crate::far::{Text, text};
use crate::games::racer::art::title;
use crate::games::racer::sounds::TITLE_TUNE;
use crate::ui::Frontage;

/// Its place among [`Frontage::own_screens`].
pub const EDITOR_SCREEN: usize = 1;

pub const FRONTAGE: Frontage = Frontage {
    title_file: title::FILE,
    sky_file: title::SKY_FILE,
    logo_file: title::LOGO_FILE,
    backdrop_file: r"RACER\BACKDROP.PCX",
    tune_file: TITLE_TUNE,
    menu_area: title::MENU,
    start_label: text!("Race"),
    own_screens: &[text!("Practice"), text!("Edit tracks")],
    setup_pages: &PAGES,
    instructions: &[(text!("The race"), RACE)],
    mouse_help: text!("The keys 0 to 9 choose the tune"),
    credits: text!("*Skidlap\nBrake late."),
};

const RACE: Text = text!(
    "\
Three laps, for 10, 6, 3 or 1 points. The most points after ten tracks win the cup.
Left and Right turn the car, not the screen. Lift off before a tight bend, or the tail will slide.
You have nine nitros a race: spend them on the straights. The arrows on the road boost you for free.
Oil spins you. Grass, sand and puddles drag, and rails scrape.
Short cuts do not count. If you take one, sink or get stuck, you are put back on the road.
Two can race at one PC: set People to 2."
);
