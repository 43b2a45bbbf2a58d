//! What the line says when it has no news.

use super::{GREETING_TICKS, Log, Scene};
use crate::far::{Text, text};
use crate::games::subs::art::panel::MESSAGE;
use crate::games::subs::controls::Control;
use crate::games::subs::sim::{Contact, Kind, Wish, seconds};
use crate::gfx::colours::CYAN;
use crate::gfx::{Canvas, Font, TextStyle};
use crate::settings::Bindings;
use crate::ui::COLOUR_NAMES;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Hint {
    #[default]
    Blank,
    Greeting,
    Colour,
    Watching,
    Confirm,
    Evade,
    Dodge,
    Charges,
    Wire,
    Abort,
    Blocked,
    Fire,
    Close,
    Listen,
    Search,
}

impl Hint {
    /// The control that a beginner's hint teaches. The hint stops once that has been used.
    fn lesson(self) -> Option<Control> {
        match self {
            Self::Greeting | Self::Fire | Self::Close | Self::Listen => Some(Control::Fire),
            Self::Evade => Some(Control::Decoy),
            Self::Search => Some(Control::Ping),
            Self::Abort => Some(Control::Abort),
            _ => None,
        }
    }
}

impl Log {
    #[inline(never)]
    pub(super) fn choose_hint(&self, scene: &Scene) -> Hint {
        let is_learned = |control: Control| self.lessons.is_learned(control as usize);
        match self.hint_for_beginner(scene) {
            hint if !hint.lesson().is_some_and(is_learned) => hint,
            Hint::Greeting => Hint::Colour,
            _ => Hint::Blank,
        }
    }

    fn hint_for_beginner(&self, scene: &Scene) -> Hint {
        let (world, torpedo) = (scene.world, scene.torpedo);
        let has_missed =
            torpedo.kind == Kind::Homing && torpedo.lock.is_none() && torpedo.life < seconds(18);
        match scene.threat().map(|id| world[id].kind) {
            _ if !scene.is_hunting() => Hint::Blank,
            _ if scene.is_watching => Hint::Watching,
            _ if scene.bridge.awaits_second_press() => Hint::Confirm,
            _ if self.age < GREETING_TICKS && !world.setup.is_mission => Hint::Greeting,
            Some(Kind::Runner | Kind::Wire) => Hint::Dodge,
            Some(Kind::Charge) => Hint::Charges,
            Some(_) => Hint::Evade,
            _ if world.is_on_wire(scene.local) => Hint::Wire,
            _ if torpedo.is_there() && has_missed => Hint::Abort,
            _ if scene.boat.is_shot_blocked && !torpedo.is_there() => Hint::Blocked,
            // A mission has its own words for the rest, and firing is not always what it wants.
            _ if !world.can(scene.local, Wish::Fire) || world.setup.is_mission => Hint::Blank,
            _ if scene.target().is_some() => Hint::Fire,
            _ => match world
                .units()
                .filter(|&unit| world.are_enemies(unit, scene.local))
                .map(|unit| scene.boat.contact(unit))
                .max()
            {
                Some(Contact::Fix | Contact::Named) => Hint::Close,
                Some(Contact::Bearing) => Hint::Listen,
                _ => Hint::Search,
            },
        }
    }

    /// Writes the message, or else the hint.
    #[inline(never)]
    pub(super) fn write(&self, canvas: &mut Canvas, scene: &Scene, bindings: &Bindings) {
        let style = TextStyle::new(Font::Text, CYAN.shade(2));
        let (x, y) = (MESSAGE.x + 2, MESSAGE.y + 1);
        if let Some(message) = self.line.shown().filter(|_| self.hint != Hint::Confirm) {
            return canvas.text(
                style.coloured(message.style.colour),
                x,
                y,
                message.content.as_bytes(),
            );
        }
        let key = |control: Control| control.key_name(bindings);
        let colour = COLOUR_NAMES[usize::from(scene.hull.team.colour())];
        let plain = |words: Text| (words, "", Text::EMPTY);
        let (before, word, after) = match self.hint {
            Hint::Blank => return,
            Hint::Greeting if bindings.is_for_stick() => {
                (text!("Your boat is "), colour, text!(". Sink the others."))
            }
            Hint::Greeting => (
                text!("Your boat is "),
                colour,
                text!(". Sink the others. F1 shows the keys."),
            ),
            Hint::Colour => (text!("Your boat is "), colour, text!(".")),
            Hint::Watching => plain(text!("You have no boat, so you are watching a friend's.")),
            Hint::Confirm => plain(text!("Press it again to abandon ship.")),
            Hint::Evade => (
                text!("Shoot it, turn across it, or run and drop a decoy with "),
                key(Control::Decoy),
                Text::EMPTY,
            ),
            Hint::Dodge => plain(text!("No decoy will fool this one. Turn hard, at speed!")),
            Hint::Charges => plain(text!(
                "Depth charges! Get out from under the ship, at speed."
            )),
            Hint::Wire => (
                text!("You are steering the torpedo. "),
                key(Control::Abort),
                text!(" cuts the wire."),
            ),
            Hint::Abort => (
                text!("It has no lock. "),
                key(Control::Abort),
                text!(" aborts it, and frees the tube."),
            ),
            Hint::Blocked => plain(text!(
                "Rock is in the way. Climb, or go round, for a clear shot."
            )),
            Hint::Fire => (
                text!("Target in the sights: "),
                key(Control::Fire),
                text!(" fires"),
            ),
            Hint::Close => plain(text!("Contact! Turn toward it, and close in for a lock")),
            Hint::Listen => plain(text!(
                "Only a bearing. Creep toward it, and it will firm up."
            )),
            Hint::Search => (
                text!("No contact. "),
                key(Control::Ping),
                text!(" pings, but everybody will hear it."),
            ),
        };
        canvas.print(style, x, y, format_args!("{before}{word}{after}"));
    }
}
