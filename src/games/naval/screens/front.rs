//! Keelfire's part in the screens that all the games share.

use super::setup::PAGES;
use crate::far::{Text, text};
use crate::games::naval::art;
use crate::games::naval::sounds::TITLE_TUNE;
use crate::ui::Frontage;

pub const FRONTAGE: Frontage = Frontage {
    title_file: art::TITLE_FILE,
    sky_file: art::SKY_FILE,
    logo_file: art::LOGO_FILE,
    backdrop_file: r"NAVAL\BACKDROP.PCX",
    tune_file: TITLE_TUNE,
    menu_area: art::MENU,
    start_label: text!("New campaign"),
    own_screens: &[],
    setup_pages: &PAGES,
    instructions: &[(text!("Ship and guns"), GUNS), (text!("Damage"), DAMAGE)],
    mouse_help: text!("Left button fires guns, right a torpedo"),
    credits: text!("*Keelfire\nMind the magazine."),
};

const GUNS: Text = text!(
    "\
Ring for speed and put the helm over. A ship answers slowly, so think ahead. Pale water slows big \
ships, and land stops all of them.
Shells take time to fly: aim where the enemy will be. The lamps under the sight are your turrets, \
green when they can fire. Turn side on to bring them all to bear, or bow on to be a smaller mark.
Automatic aim leads your target for you, but a good eye does better.
A torpedo homes on your target. To escape one, run from it, put an island in its way, or shell it."
);

const DAMAGE: Text = text!(
    "\
The panel shows your target's compartments, and yours below them. A hit damages the one that it \
strikes, and shortens the bar. When the bar is gone, she sinks.
G and T: the guns and the torpedo tube load more slowly. E: the engines lose speed. R: the rudder \
turns her less. M: if a magazine is breached, she blows up at once.
The repair key sends your party to the worst compartment. Press it again at once to pick another. \
They cannot mend the bar.
When one side is battered, show the enemy the other."
);
