//! Pingdeep's part in the screens that all the games share.

use super::setup::PAGES;
use crate::far::{Text, text};
use crate::games::subs::art::title;
use crate::games::subs::sounds::TITLE_TUNE;
use crate::ui::Frontage;

pub const FRONTAGE: Frontage = Frontage {
    title_file: title::FILE,
    sky_file: title::SKY_FILE,
    logo_file: title::LOGO_FILE,
    backdrop_file: r"SUBS\BACKDROP.PCX",
    tune_file: TITLE_TUNE,
    menu_area: title::MENU,
    start_label: text!("New hunt"),
    own_screens: &[text!("Best scores"), text!("Credits")],
    setup_pages: &PAGES,
    instructions: &[
        (text!("Finding them"), FINDING),
        (text!("Sinking them"), SINKING),
    ],
    mouse_help: text!("Hold the left button in the view\nto steer. The right button fires."),
    credits: text!("*Pingdeep\nSomething down there heard you."),
};

const FINDING: Text = text!("\
You are in the middle of the radar, facing up. A boat shows in its own colour: as a square if it is \
level with you, and as an arrow if it is above or below. Torpedoes are white and monsters pink.
The radar only listens. The faster a boat goes, the farther it is heard, and a ridge hides it \
altogether. The ring round you is as far as your own noise carries.
A ping shows nearly the whole ocean for five seconds. It also shows you to everybody.
The strip beside the radar is the seabed ahead. Running into it at speed hurts, and so does ramming. Hide, go slow, and your crew will mend the hull.");

const SINKING: Text = text!("\
Fire when LOCK lights. Three hits sink a boat, for 100 points. You have one torpedo in the water at a \
time, and it runs for 20 seconds.
It homes on the nearest thing in front of it: a boat, a monster, a decoy, another torpedo, or you.
When INCOMING lights, shoot the torpedo down, or put a ridge in its way, or run and drop a decoy. Or \
cross its path at flank speed and turn in toward it: it cannot turn as tightly as you.
Monsters hunt for 15 seconds, and are worth 25. Losing your boat with nobody to blame costs 50.");
