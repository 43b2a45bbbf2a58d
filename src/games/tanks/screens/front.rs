//! Craterfall's part in the screens that all the games share.

use super::setup::PAGES;
use crate::far::{Text, text};
use crate::games::tanks::art::{logo, title};
use crate::games::tanks::sounds::TITLE_TUNE;
use crate::ui::Frontage;

pub const FRONTAGE: Frontage = Frontage {
    title_file: title::FILE,
    sky_file: title::SKY_FILE,
    logo_file: logo::FILE,
    backdrop_file: r"TANKS\BACKDROP.PCX",
    tune_file: TITLE_TUNE,
    menu_area: title::MENU,
    start_label: text!("New war"),
    own_screens: &[text!("Resume war")],
    setup_pages: &PAGES,
    instructions: &[
        (text!("The battle"), BATTLE),
        (text!("Inventory and warnings"), AWARENESS),
        (text!("The war"), WAR),
        (text!("Turns and teams"), TURNS),
    ],
    mouse_help: text!("1 to 0: inventory. Mouse: aim, fire\nRight: drag for power, click for more"),
    credits: text!("*Craterfall\nNo hill is for ever."),
};

const BATTLE: Text = text!(
    "\
Be the last tank left. In real time, fire whenever your gun is loaded.
Turn toward a marker, which gives an enemy's range. Raise the gun to clear the hills, and set the \
power. The profile on the right shows the ground along your line of fire.
The line under the profile says how your last shot missed. Correct by that, and mind the wind. \
Fire again while a shell is in the air to burst it there.
Raise a shield early, and drive off when their shots creep close. If you are buried, fire a riot \
bomb or hold a drive key."
);

const AWARENESS: Text = text!("\
The inventory shows all that you carry. Move with the aiming controls, and fire to choose. The battle \
goes on meanwhile.
The number keys reach its ten columns at once. Press one again for the next item in its column.
A flashing ! marks an enemy whose last shot was at you. INCOMING counts down to a shell that will land \
near enough to hurt.
Zoom in to watch your shots fall, or look round without moving the gun.");

const WAR: Text = text!("\
A war is several rounds, each on new ground. Whoever wins the most rounds wins the war; kills and \
then damage settle a tie.
You are paid for damage, kills and wins, and the cash that you keep earns interest. Spend it in the \
shop before each round. What you do not use, you keep.
Find the range with Baby Missiles, which are free, and then send something heavier.
Each rival has a habit that you can use against them. Meet them under Rivals, in set-up.");

const TURNS: Text = text!("\
Set-up can replace real time with Turns, in which tanks fire one at a time, or Volleys, in which all \
aim and then all fire together.
In your turn you may drive and use equipment as you like. Firing ends it, and so does the clock. One \
Smoke Tracer in each turn is free.
Up to ten people can take turns at one PC, each with their own cash and shop.
A team shares a colour, and wins a round if any of its tanks is left.
A war at one PC is saved after every round. Choose Resume war to carry on.");
