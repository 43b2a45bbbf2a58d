//! Pingdeep's part in the screens that all the games share.

use super::setup::{FIRST_CAPTAIN_ROW, PAGES};
use crate::far::{Text, text};
use crate::games::subs::ai::Character;
use crate::games::subs::art::{faces, title};
use crate::games::subs::sounds::TITLE_TUNE;
use crate::ui::{Cast, Frontage};

pub const FRONTAGE: Frontage = Frontage {
    title_file: title::FILE,
    sky_file: title::SKY_FILE,
    logo_file: title::LOGO_FILE,
    backdrop_file: r"SUBS\BACKDROP.PCX",
    tune_file: TITLE_TUNE,
    menu_area: title::MENU,
    start_label: text!("New hunt"),
    own_screens: &[text!("Best scores")],
    setup_pages: &PAGES,
    instructions: &[
        (text!("Finding them"), FINDING),
        (text!("Hiding from them"), HIDING),
        (text!("Sinking them"), SINKING),
        (text!("Staying afloat"), SURVIVING),
    ],
    mouse_help: text!("1 to 5 pick a weapon. Mouse: hold\nleft to steer, right to fire."),
    credits: text!("*Pingdeep\nSomething down there heard you."),
};

pub const CAST: Cast = Cast {
    file: faces::BIG_FILE,
    names: &Character::NAMES,
    habits: &HABITS,
    first_row: FIRST_CAPTAIN_ROW,
};

const HABITS: [Text; Character::ALL.len()] = [
    text!("Goes by the book. She pings when she is lost, and slows down to shoot."),
    text!("Loves his boat. Hurt it, and he slinks off to mend. Follow him."),
    text!("Flank speed, pinging all the way. Go quiet, and let him pass."),
    text!("Silent, and behind you. Turn now and then, to hear astern."),
    text!("Lies still in cover and waits. Give wrecks and coral a wide berth."),
    text!("Drops mines in her wake. Never follow her in a straight line."),
    text!("Snipes with runners from above the layer. Keep weaving."),
    text!("Runs away, and stings with his stern tube. Cut him off."),
    text!("Lurks deep, and steers by wire. Fire at him, and he must let go."),
];

const FINDING: Text = text!("\
You are in the middle of the scope, facing up, and it only listens. A faint boat is a grey line: a \
bearing. Keep it ahead and go slowly, and it firms up into a white blip that you can shoot at, and then \
gets its name and colour. A blip is an arrow if the boat is above or below you.
Your own speed deafens you, and you hear little from astern.
A ping finds all that is in plain view within 6,000, but it is heard twice as far.
In the ocean, the yellow marker is the square where shore stations last heard an enemy. The chart shows it too.");

const HIDING: Text = text!("\
The dotted ring on the scope is as far as your noise carries. Flank speed carries five times as far as Slow.
Sound hardly crosses the thermal layer, the bright line on the strip beside the scope. Rock stops it \
too, so creep along the canyons. Go slowly beside coral, an ice keel, a vent or a wreck, and even a ping \
will miss you.
No boat hears well astern. Come from there, and watch the target's panel: while it says UNAWARE or \
SUSPICIOUS, your torpedo does double damage.");

const SINKING: Text = text!("\
Fire when LOCK lights. You have one torpedo in the water at a time, so abort a miss.
HOMING goes for the nearest thing in front of it: a boat, a monster, a decoy, another torpedo, or you.
RUNNER is twice as fast and hits harder. It goes straight to where its target will be, unless that turns.
WIRE is steered by you, from its nose, round rocks and past decoys.
MINE lies in your wake. STERN homes, from the tube at the back.
A submarine is worth 100, a ship 50 and a monster 25.");

const SURVIVING: Text = text!("\
When INCOMING lights, shoot the torpedo down, or put rock or the layer in its way, or run and drop a \
decoy. Or cross its path at flank speed and turn in toward it: it cannot turn as tightly as you.
Monsters fall for decoys too. Mines go off from farther away the faster you pass.
The red on the strip beside the scope is below your crush depth, where the sea breaks your hull.
Hide and go slow, and your crew will mend it. Losing your boat with nobody to blame costs 50.");
