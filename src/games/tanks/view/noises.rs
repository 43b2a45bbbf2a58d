//! What one station hears of a battle.

use super::Watched;
use super::cues::{self, Noise};
use crate::audio::{Cue, Speakers};
use crate::games::tanks::sim::{
    Aim, BlastSound, Cause, Course, Drive, Effect, Event, GunSound, Phase, Refusal, TankId, Weapon,
    World, offset_3d,
};
use crate::math::{Angle, Fixed, Vec2, Vec3};

/// Within this many cells of the camera, as its own tank is, a sound has its full volume.
const NEAR_CELLS: i32 = 12;
/// Anything quieter, out of 255, is not worth a voice.
const FAINTEST: u8 = 36;
/// How far the whistle, the roller and the flames carry.
const HELD_REACH_CELLS: u8 = 14;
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
            for &cue in ears.news_of(event) {
                speakers.play(cue);
            }
            if let Some((noise, arrival)) = ears.noise_of(event) {
                for &layer in noise.layers {
                    speakers.play(arrival.of(layer).pitch(94 + u16::from(self.variation)));
                }
            }
        }
        self.follow_the_gun(ears, speakers);
        ears.hold_the_loops(speakers, self.variation);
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
            Event::BattleBegan => &cues::CALL_TO_ARMS,
            Event::SuddenDeath => &cues::ALARM,
            Event::RoundOver { winner } if winner == Some(self.local) => &cues::VICTORY,
            Event::RoundOver { .. } => &cues::DEFEAT,
            _ => &[],
        }
    }

    /// What happens out on the field, if it is near enough to hear.
    fn noise_of(&self, event: &Event) -> Option<(&'static Noise, Arrival)> {
        let (noise, unit) = match *event {
            Event::Exploded { place, charge, .. } => {
                return self.heard(explosion(charge.warhead().sound), place);
            }
            Event::Split { place, .. } => return self.heard(&cues::SPLIT, place),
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
            Event::ParachuteOpened { unit } => (&cues::PARACHUTE, unit),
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
                } else if shell.flight.velocity.z < Fixed::ZERO && louder(&mut whistle, place) {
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
    match weapon.spec().gun {
        GunSound::Silent => None,
        GunSound::Light => Some(&cues::GUN),
        GunSound::Heavy => Some(&cues::HEAVY_GUN),
    }
}

fn explosion(sound: BlastSound) -> &'static Noise {
    match sound {
        BlastSound::Small => &cues::SMALL_BLAST,
        BlastSound::Medium => &cues::MEDIUM_BLAST,
        BlastSound::Large => &cues::LARGE_BLAST,
        BlastSound::Nuke => &cues::NUKE,
        BlastSound::Earth => &cues::EARTH,
        BlastSound::MuchEarth => &cues::MUCH_EARTH,
        BlastSound::Riot => &cues::RIOT,
        BlastSound::Discharge => &cues::DISCHARGE,
        BlastSound::Ignition => &cues::IGNITION,
        BlastSound::Puff => &cues::PUFF,
    }
}

/// A fall has its landing to be heard by.
fn wound(hull: u8, cause: Cause) -> Option<&'static Noise> {
    match cause {
        Cause::Fall => None,
        Cause::SuddenDeath => Some(&cues::SCORCH),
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
