//! What one station hears of a battle.

use super::Watched;
use super::cues::{self, Noise};
use super::{field_effects, styles};
use crate::audio::{Cue, Speakers};
use crate::far::swap;
use crate::games::tanks::sim::{
    Aim, Cause, Course, Delivery, Drive, Effect, Event, Item, Phase, Refusal, Shell, Supply,
    TankId, Weapon, World, offset_3d,
};
use crate::math::{Angle, Fixed, Vec2, Vec3};

/// Within this many cells of the camera, as its own tank is, a sound has its full volume.
const NEAR_CELLS: i32 = 12;
/// Anything quieter, out of 255, is not worth a voice.
const FAINTEST: u8 = 36;
/// How far the whistle, the roller and the flames carry.
const HELD_REACH_CELLS: u8 = 14;
/// How far beams, drills and jets carry.
const MACHINE_REACH_CELLS: u8 = 40;
/// A turret that moves by fits and starts hums through gaps of this many ticks.
const SERVO_RUN_ON_TICKS: u8 = 3;
const HARD_DROP: Fixed = Fixed::from_int(3);

/// What the watched tank was doing on the last tick.
#[derive(Default)]
pub struct Noises {
    unit: TankId,
    aim: Aim,
    weapon: Weapon,
    was_reloading: bool,
    servo_ticks: u8,
    /// Steps through a few pitches, so that no two shots running sound the same.
    variation: u8,
    /// The beam, drill or jet that is held, as its constant has it.
    machine: Option<Cue>,
}

/// Where the sounds are heard from.
pub(super) struct Listener {
    pub eye: Vec3,
    pub heading: Angle,
}

/// What there is to hear.
pub(super) struct Ears<'a> {
    pub world: &'a World,
    pub listener: Listener,
    pub watched: &'a Watched<'a>,
    pub local: TankId,
    /// Whether a person plays the local seat.
    pub is_person: bool,
}

/// How a sound reaches the ears.
#[derive(Clone, Copy, Default)]
struct Arrival {
    volume: u8,
    pan: i8,
}

impl Arrival {
    const DIRECT: Self = Self {
        volume: u8::MAX,
        pan: 0,
    };

    #[inline(never)]
    fn of(self, cue: Cue) -> Cue {
        cue.volume(self.volume).pan(self.pan)
    }
}

impl Listener {
    #[inline(never)]
    fn arrival(&self, place: Vec3, reach_cells: u8) -> Arrival {
        let way = offset_3d(self.eye, place);
        let [east, south, up] = [way.x, way.y, way.z].map(|part| part.abs().floor());
        // Within a fifth of the true length, which is as well as ears can judge.
        let longest = east.max(south).max(up);
        let cells = (longest + (east + south + up - longest) / 3).max(NEAR_CELLS);
        let reach = i32::from(reach_cells);
        let volume = (255 * reach / (reach + cells - NEAR_CELLS)) as u8;
        if volume < FAINTEST {
            return Arrival::default();
        }
        let right = Vec2::from_bearing(self.heading).right();
        let pan = way.flat().dot(right).floor() * 127 / cells;
        Arrival {
            volume,
            pan: pan.clamp(-127, 127) as i8,
        }
    }
}

impl Noises {
    pub(super) fn step(&mut self, ears: &Ears, events: &[Event], speakers: &mut Speakers) {
        self.variation = (self.variation + 5) % 13;
        for event in events {
            // These come on many ticks running, and are silent.
            if !matches!(event, Event::GroundChanged(_) | Event::PoolsRose { .. }) {
                swap::reactions(|| self.play(event, ears, speakers));
            }
        }
        self.follow_the_gun(ears, speakers);
        ears.hold_the_loops(speakers, self.variation);
        self.hold_the_machine(ears, speakers);
    }

    fn play(&self, event: &Event, ears: &Ears, speakers: &mut Speakers) {
        let pitch = pitch_of(event);
        for &cue in ears.news_of(event) {
            speakers.play(cue.pitch(pitch));
        }
        if let Some((noise, arrival)) = ears.noise_of(event) {
            for &layer in noise.layers {
                let varied = layer.pitch(94 + u16::from(self.variation));
                speakers.play(arrival.of(varied).pitch(pitch));
            }
        }
    }

    fn hold_the_machine(&mut self, ears: &Ears, speakers: &mut Speakers) {
        let (mut loudest, mut arrival, mut pitch) = (None, Arrival::default(), 0);
        let mut hear = |(cue, its_pitch), place| {
            let heard = ears.listener.arrival(place, MACHINE_REACH_CELLS);
            if heard.volume > arrival.volume {
                (loudest, arrival, pitch) = (Some(cue), heard, its_pitch);
            }
        };
        if ears.is_in_battle() {
            for shell in ears.world.shells() {
                if let Some(machine) = machine_in(shell) {
                    hear(machine, shell.flight.position);
                }
            }
            let tank = ears.watched.tank;
            if tank.is_jumping() {
                hear((cues::JETTING, 70), tank.position);
            }
        }
        if let Some(ended) = self.machine.filter(|&held| Some(held) != loudest) {
            speakers.hold(ended.volume(0));
        }
        if let Some(cue) = loudest {
            speakers.hold(arrival.of(cue).pitch(pitch));
        }
        self.machine = loudest;
    }

    fn follow_the_gun(&mut self, ears: &Ears, speakers: &mut Speakers) {
        let &Watched {
            tank, aim, weapon, ..
        } = ears.watched;
        let is_reloading = tank.reload_ticks > 0;
        self.servo_ticks = self.servo_ticks.saturating_sub(1);
        if ears.is_in_battle() && tank.is_alive() && tank.id == self.unit {
            if self.was_reloading && !is_reloading {
                speakers.play(cues::RELOADED);
            }
            if weapon != self.weapon && ears.watched.commander.is_some() {
                speakers.play(cues::WEAPON_CHOSEN);
            }
            if (aim.heading, aim.elevation) != (self.aim.heading, self.aim.elevation) {
                self.servo_ticks = SERVO_RUN_ON_TICKS;
            }
        }
        // It winds down as it runs on, and at no volume it is released.
        let servo = cues::TRAVERSING.pitch(70 + 10 * u16::from(self.servo_ticks));
        speakers.hold(servo.volume(self.servo_ticks * (u8::MAX / SERVO_RUN_ON_TICKS)));
        (self.unit, self.aim, self.weapon) = (tank.id, aim, weapon);
        self.was_reloading = is_reloading;
    }
}

impl Ears<'_> {
    fn is_in_battle(&self) -> bool {
        self.world.phase() == Phase::Battle && self.world.phase_ticks() > 1
    }

    /// What the player is told, wherever the camera is.
    fn news_of(&self, event: &Event) -> &'static [Cue] {
        let is_person = |unit| unit == self.local && self.is_person;
        match *event {
            Event::Bought { unit, .. } if is_person(unit) => &cues::PURCHASE,
            Event::Sold { unit, .. } if is_person(unit) => &cues::SALE,
            Event::Refused { unit, why } if is_person(unit) && why == Refusal::Reloading => {
                &cues::DRY_FIRE
            }
            Event::Refused { unit, .. } if is_person(unit) => &cues::REFUSAL,
            Event::Armed { unit, .. } if is_person(unit) => &cues::ARMED,
            Event::BattleBegan => &cues::CALL_TO_ARMS,
            Event::SuddenDeath => &cues::ALARM,
            Event::CrateDropped { .. } => &cues::SUPPLY_DROP,
            Event::Arrived { unit } if self.world.are_enemies(unit, self.local) => &cues::NEW_ENEMY,
            Event::Arrived { .. } => &cues::SUPPLY_DROP,
            Event::RoundOver { winner: Some(_) }
                if self.world.setup().hot_seat || self.world.has_won_round(self.local) =>
            {
                &cues::VICTORY
            }
            Event::RoundOver { .. } => &cues::DEFEAT,
            _ => &[],
        }
    }

    /// What happens out on the field, if it is near enough to hear.
    fn noise_of(&self, event: &Event) -> Option<(&'static Noise, Arrival)> {
        let (noise, unit) = match *event {
            Event::Exploded { place, charge, .. }
                if field_effects::is_smothered(self.world, place, charge.warhead()) =>
            {
                return self.heard(&cues::SPLASH, place);
            }
            Event::StructureFell { index } => {
                let structure = &self.world.terrain().structures()[usize::from(index)];
                let noise = if structure.kind.is_building() {
                    &cues::MASONRY
                } else {
                    &cues::TIMBER
                };
                return self.heard(noise, structure.centre());
            }
            Event::CrateLost { place } => return self.heard(&cues::TIMBER, place),
            Event::CrateTaken { unit, .. } => (&cues::UNPACKING, unit),
            Event::Exploded { place, charge, .. } => {
                return self.heard(styles::of(charge).noise, place);
            }
            Event::Split { place, .. } => return self.heard(&cues::SPLIT, place),
            Event::Marked { place, .. } => return self.heard(&cues::FLARE_LIT, place),
            Event::MineLaid { place, .. } => return self.heard(&cues::MINE_LAID, place),
            Event::Tremor { place } => return self.heard(&cues::TREMOR, place),
            Event::Deflected { unit, .. } => (&cues::DEFLECTION, unit),
            Event::Intercepted { unit, .. } => (&cues::FLAK, unit),
            Event::Triggered {
                unit,
                item: Item::Supply(Supply::Watchdog),
            } => (&cues::WATCHDOG, unit),
            Event::Triggered { unit, .. } => (&cues::ARMOUR_FITTED, unit),
            Event::Jumped { unit } => (&cues::JUMP, unit),
            Event::Teleported { unit, .. } => (&cues::TELEPORT, unit),
            Event::Fired { unit, weapon } => (report(weapon)?, unit),
            Event::Hurt {
                victim,
                hull,
                cause,
                ..
            } => (wound(hull, cause)?, victim),
            Event::ShieldRaised { unit, .. } => (&cues::SHIELD_UP, unit),
            Event::ShieldCollapsed { unit } => (&cues::SHIELD_DOWN, unit),
            Event::BatteryUsed { unit } => (&cues::BATTERY, unit),
            Event::Buried { unit } => (&cues::BURIAL, unit),
            Event::ParachuteOpened { unit } | Event::Arrived { unit } => (&cues::PARACHUTE, unit),
            Event::Landed { unit, drop } if drop < HARD_DROP => (&cues::SOFT_LANDING, unit),
            Event::Landed { unit, .. } => (&cues::HARD_LANDING, unit),
            Event::Destroyed { victim, .. } => (&cues::DESTRUCTION, victim),
            _ => return None,
        };
        // What befalls the watched tank is heard even while the camera rides its shell.
        if unit == self.watched.tank.id {
            return Some((noise, Arrival::DIRECT));
        }
        self.heard(noise, self.world.tank(unit).position)
    }

    fn heard(&self, noise: &'static Noise, place: Vec3) -> Option<(&'static Noise, Arrival)> {
        let arrival = self.listener.arrival(place, noise.reach_cells);
        (arrival.volume > 0).then_some((noise, arrival))
    }

    /// Each loop has one voice, which goes to its loudest source. With none, it is released.
    fn hold_the_loops(&self, speakers: &mut Speakers, variation: u8) {
        let [mut whistle, mut roller, mut flames] = [Arrival::default(); 3];
        let mut climb = Fixed::ZERO;
        let louder = |loudest: &mut Arrival, place: Vec3| {
            let arrival = self.listener.arrival(place, HELD_REACH_CELLS);
            let is_louder = arrival.volume > loudest.volume;
            if is_louder {
                *loudest = arrival;
            }
            is_louder
        };
        let terrain = self.world.terrain();
        let mut drive = Drive::Stop;
        if self.is_in_battle() {
            drive = self.watched.tank.moving;
            for shell in self.world.shells() {
                let place = shell.flight.position;
                if shell.course == Course::Rolling {
                    louder(&mut roller, place);
                } else if shell.course.is_airborne()
                    && shell.flight.velocity.z < Fixed::ZERO
                    && louder(&mut whistle, place)
                {
                    climb = shell.flight.velocity.z;
                }
            }
            for flame in self.world.fires().iter().filter_map(|fire| fire.newest()) {
                let place = flame.place();
                louder(&mut flames, place.at_height(terrain.height_at(place)));
            }
        }

        // It swells from nothing at the edge of earshot, and drops as the shell gathers speed.
        whistle.volume = whistle.volume.saturating_sub(FAINTEST);
        let pitch = (140 + (climb * 80).floor()).max(50) as u16;
        speakers.hold(whistle.of(cues::INCOMING).pitch(pitch));
        // A short loop would throb at a steady pitch.
        let flicker = 70 + 5 * u16::from(variation);
        speakers.hold(flames.of(cues::BURNING).pitch(flicker));
        speakers.hold(match drive {
            Drive::Forward => cues::DRIVING,
            Drive::Back => cues::REVERSING,
            Drive::Stop => roller.of(cues::ROLLING),
        });
    }
}

fn report(weapon: Weapon) -> Option<&'static Noise> {
    match weapon.spec().delivery {
        Delivery::AroundTank => None,
        Delivery::Beam => Some(&cues::LASER_FIRING),
        _ => Some(&cues::GUN),
    }
}

/// In percent. It tells apart the items that share a noise.
fn pitch_of(event: &Event) -> u16 {
    match *event {
        Event::Exploded { charge, piece, .. } => styles::pitch(charge, piece).into(),
        Event::Fired { weapon, .. } => {
            let spec = weapon.spec();
            let weight = u16::from(spec.warhead.radius_cells) + u16::from(spec.delivery.blasts());
            112 - 2 * weight.min(21)
        }
        Event::ShieldRaised { shield, .. } => [120, 100, 80, 150, 190][shield as usize],
        Event::Armed {
            is_armed: false, ..
        } => 67,
        Event::Armed { aid, .. } => 120 + 20 * aid as u16,
        _ => 100,
    }
}

/// The loop that a shell makes at its work, and its pitch.
fn machine_in(shell: &Shell) -> Option<(Cue, u16)> {
    Some(match shell.course {
        Course::Beam => (cues::BEAMING, 100 + 20 * u16::from(shell.piece)),
        Course::Tunnelling => (cues::DRILLING, 100),
        Course::Burrowing => (cues::DRILLING, 140 + 20 * u16::from(shell.piece)),
        Course::Quaking => (cues::DRILLING, 40),
        // The aircraft draws near, and its pitch drops as it goes by.
        Course::Marking => (
            cues::JETTING,
            150 - shell.ticks.saturating_sub(36).min(27) * 2,
        ),
        Course::Lobbed if shell.weapon.spec().delivery == Delivery::Glider => (cues::JETTING, 180),
        _ => return None,
    })
}

/// A fall has its landing to be heard by.
fn wound(hull: u8, cause: Cause) -> Option<&'static Noise> {
    match cause {
        Cause::Fall => None,
        Cause::SuddenDeath | Cause::Lava => Some(&cues::SCORCH),
        Cause::Flood => Some(&cues::FLOODING),
        Cause::Blast(charge) if charge.warhead().effect == Effect::Fire => Some(&cues::SCORCH),
        _ if hull > 0 => Some(&cues::HULL_HIT),
        _ => Some(&cues::SHIELD_HIT),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn distance_sets_the_volume_and_bearing_the_side() {
        let place = |x, y| Vec2::new(Fixed::from_int(x), Fixed::from_int(y)).at_height(Fixed::ZERO);
        let hear = |degrees, x, y| {
            let (eye, heading) = (place(5, 100), Angle::from_degrees(degrees));
            let arrival = Listener { eye, heading }.arrival(place(x, y), 30);
            (arrival.volume, arrival.pan)
        };
        assert_eq!(hear(0, 5, 90), (255, 0));
        assert_eq!(hear(0, 47, 100), (127, 127));
        assert_eq!(hear(180, 47, 100), (127, -127));
        // The map wraps, so this is as far to the west.
        assert_eq!(hear(0, 219, 100), (127, -127));
    }
}
