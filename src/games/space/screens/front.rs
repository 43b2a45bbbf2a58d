//! Voidrage's part in the screens that all the games share.

use super::setup::PAGES;
use crate::far::{Text, text};
use crate::games::space::art::{LOGO_FILE, SKY_FILE, TITLE_FILE};
use crate::games::space::sounds::TITLE_TUNE;
use crate::hal::Area;
use crate::ui::Frontage;

pub const FRONTAGE: Frontage = Frontage {
    title_file: TITLE_FILE,
    sky_file: SKY_FILE,
    logo_file: LOGO_FILE,
    backdrop_file: r"SPACE\BACKDROP.PCX",
    tune_file: TITLE_TUNE,
    menu_area: Area::new(212, 84, 102, 110),
    start_label: text!("New battle"),
    own_screens: &[text!("Your ship")],
    setup_pages: &PAGES,
    instructions: &[
        (text!("The battle"), BATTLE),
        (text!("Weapons and power"), WEAPONS),
    ],
    mouse_help: text!("Mouse steers; left button laser, right ion charge"),
    credits: text!("*Voidrage\nThere is no up."),
};

const BATTLE: Text = text!(
    "\
All are enemies. A kill scores a point, and a crash costs one.
Follow the arrow until your target is in its bracket, and fire when the sights turn red. The left \
radar shows what is in front of you, and the right one what is behind.
Flight assist stops the ship when you let go. Switch it off, and you drift and spin until you push \
the other way: you can fly past an enemy backward, firing. The green cross shows where you are \
really going.
You have a shield at each end. Turn the stronger one to the enemy."
);

const WEAPONS: Text = text!("\
Lasers hit at once, and hardest from close by.
An ion charge drains shields and systems. It homes slowly, so aim it at the blue diamond.
A flare draws ion charges off, and dazzles whoever is on your tail. A mine waits behind you for the next ship to come near.
Engines, shields and weapons share one reactor, and each share is split in two. Four presets cover \
most needs. Lock a share, and neither they nor the other shares will touch it.");
