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
    instructions: &[
        (text!("The race"), RACE),
        (text!("The road"), ROAD),
        (text!("The career"), CAREER),
    ],
    mouse_help: text!("The keys 0 to 9 choose the tune"),
    credits: text!(
        "*Skidlap\nBrake late.\n\n*The drivers\nDash, Pip, Otto, Blaze,\nVera, Basil, Knuckles and Sable\n\n*The spanners\nGran"
    ),
};

const RACE: Text = text!(
    "\
A race pays 10, 6, 3 or 1 points, and the most points win the cup.
Left and Right turn the car, not the screen. Lift off before a tight bend, or the tail will slide.
Your nitros have to last the race: spend them on the straights. The arrows on the road boost you for free.
Drive over a rocket or an oil can to pick it up. Either spins a rival round, and no more.
Two can race at one PC: set People to 2."
);

const ROAD: Text = text!(
    "\
Oil spins you. Grass, sand and puddles drag, and rails scrape.
Each place has a surface of its own: mud, dirt, cobbles, wet planks or ice. Take a ramp fast and straight.
At a crossing, go straight over. When the lights flash, something is coming.
Short cuts do not count. If you take one, sink or get stuck, you are warned and then towed back. Hold the horn to ask for a tow."
);

const CAREER: Text = text!(
    "\
Continue starts the campaign's next event, of eighteen in three leagues.
From the second on, the garage opens after the briefing. Prizes and medals pay for upgrades, repairs and other cars. Everything sells for what you paid, so try the car that suits the track.
A damaged car is slower, and stays damaged until you have it mended.
Every rival has a bad habit. Gran knows them all, so listen to her."
);
