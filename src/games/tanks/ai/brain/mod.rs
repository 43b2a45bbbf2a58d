//! One computer player: its memory, and its round of planning, aiming, firing and watching.

mod mission;

use super::armoury::{self, Ranging, Shot, Situation};
use super::duty::Purpose;
use super::errands::{self, Errand};
use super::gunnery::{self, ARCS};
use super::rivals::{Habits, Rival, Stance};
use super::shopping;
use super::tactics::{self, Hunters, chance};
use super::talent::Talent;
use crate::far::{overlaid, swap};
use crate::games::tanks::sim::{
    Aim, Chassis, Command, Delivery, Drive, Orders, Phase, Skill, Tank, TankId, World, offset,
    seconds,
};
use crate::math::{Angle, Fixed, Random, Vec2, Vec3, carry_enum, carry_struct};

/// A player makes decisions once in this many ticks. They take turns, which spreads the work.
const THINKING_TICKS: u8 = 10;
/// The first shots of a battle are spread between these times.
const FIRST_SHOT_TICKS: (u16, u16) = (seconds(4), seconds(12));
/// It starts on a shot this long before it may fire.
const PLANNING_TICKS: u16 = seconds(3);
const DRIVING_TICKS: u16 = seconds(3);
/// A turn has only a few looks round, so each is this many times as likely to notice harm.
const CARE_GAIN_IN_TURNS: u8 = 8;
/// A player that is dug in is this many times as likely to notice harm.
const CARE_GAIN_DUG_IN: u8 = 3;
/// Others are waiting, so the gun swings this many times as fast.
const SWING_GAIN_IN_TURNS: u16 = 3;
/// It passes a turn in which it has found no shot by now.
const LONGEST_TURN_TICKS: u16 = seconds(10);
/// A miss by more than this many cells came of something in the way, and teaches no correction.
const WILD_MISS: Fixed = Fixed::from_int(45);
/// What smoke round a target adds to the error of each shot, in cells each way.
const BLINDNESS: Fixed = Fixed::from_int(14);
/// A target that has moved this far is as good as a new one. It is more than one drive.
const FLED: Fixed = Fixed::from_int(20);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Task {
    Waiting,
    /// Trying one arc at a time.
    Planning,
    Aiming,
    /// Its shell is in the air.
    Watching,
    Driving,
}

carry_enum!(Task {
    Waiting,
    Planning,
    Aiming,
    Watching,
    Driving
});

pub(super) struct Brain {
    id: TankId,
    skill: Skill,
    rival: Option<Rival>,
    random: Random,
    task: Task,
    /// Until it next makes decisions.
    thinking_ticks: u8,
    /// Until it is willing to fire, or has driven far enough.
    patience_ticks: u16,
    target: Option<TankId>,
    /// Where the target was when the shot was planned.
    mark: Vec3,
    /// How far beside the mark it aims. This is all that it knows of the wind.
    allowance: Vec2,
    /// The error in this one shot.
    slip: Vec2,
    shots_seen: u8,
    last_miss: Fixed,
    /// An index into `ARCS`.
    arc: u8,
    aim: Aim,
    shot: Shot,
    /// Health and shield after its last shot, to tell whether it has been hit since.
    strength: u16,
    /// The way that it drives.
    gear: Drive,
    /// It goes for one crate at most between shots, so one that it cannot reach costs it little.
    has_fetched: bool,
    /// In a mission it may shoot at a structure instead of a `target`, or only move earth.
    building: Option<u8>,
    purpose: Purpose,
    /// How many zones of its route it has been to.
    stops_made: u8,
    /// Until it next asks what the mission wants of it.
    idle_looks: u8,
}

carry_struct!(Brain {
    id,
    skill,
    rival,
    random,
    task,
    thinking_ticks,
    patience_ticks,
    target,
    mark,
    allowance,
    slip,
    shots_seen,
    last_miss,
    arc,
    aim,
    shot,
    strength,
    gear,
    has_fetched,
    building,
    purpose,
    stops_made,
    idle_looks,
});

impl Brain {
    pub fn new(unit: TankId, skill: Skill, rival: Option<Rival>, seed: u32) -> Self {
        let mut random = Random::new(seed ^ (u32::from(unit.number()) + 1) << 24);
        let (earliest, latest) = FIRST_SHOT_TICKS;
        Self {
            id: unit,
            skill,
            rival,
            task: Task::Waiting,
            thinking_ticks: unit.number() % THINKING_TICKS,
            patience_ticks: random.between(earliest.into(), latest.into()) as u16,
            random,
            target: None,
            mark: Vec3::ZERO,
            allowance: Vec2::ZERO,
            slip: Vec2::ZERO,
            shots_seen: 0,
            last_miss: Fixed::ZERO,
            arc: 0,
            aim: Aim::default(),
            shot: Shot::default(),
            strength: 0,
            gear: Drive::Forward,
            has_fetched: false,
            building: None,
            purpose: Purpose::Destroy,
            stops_made: 0,
            idle_looks: 0,
        }
    }

    /// Forgets the last battle. What lasts is in its tank's record.
    pub fn begin_round(&mut self) {
        swap::decisions(|| *self = Self::new(self.id, self.skill, self.rival, self.random.bits()));
    }

    pub fn target(&self) -> Option<TankId> {
        self.target
    }

    fn habits(&self) -> &'static Habits {
        Habits::of(self.rival)
    }

    pub fn think(&mut self, world: &World, hunters: &Hunters) -> Orders {
        let me = world.tank(self.id);
        let mut orders = Orders::default();
        if world.phase().is_menu()
            && let Some(seat) = world.seat_of(self.id)
            && !world.is_ready(seat)
        {
            let purchase = overlaid(|| shopping::next_purchase(world, me, self.habits()))
                .filter(|_| world.phase() == Phase::Shop);
            orders.command = Some(purchase.map_or(Command::Ready, Command::Buy));
        }
        if world.phase() != Phase::Battle || !me.is_alive() || me.chassis == Chassis::Target {
            self.target = None;
            return orders;
        }
        let talent = Talent::of(self.skill);
        let mut swing = talent.turn;
        if world.has_turns() {
            let steps = swing.steps() * SWING_GAIN_IN_TURNS;
            swing = Angle::from_steps(steps.min(Aim::MAX_TURN.steps()));
            if self.task != Task::Driving {
                self.patience_ticks = 0;
            }
        }
        if self.thinking_ticks == 0 {
            self.thinking_ticks = THINKING_TICKS;
            if world.may_act(self.id) {
                orders.command = self.decide(world, me, hunters);
            }
        }
        self.thinking_ticks -= 1;
        if self.task != Task::Driving || me.aim == self.aim {
            self.patience_ticks = self.patience_ticks.saturating_sub(1);
        }
        match self.task {
            Task::Aiming | Task::Driving if me.aim != self.aim => {
                orders.aim = Some(me.aim.turned_toward(self.aim, swing));
            }
            Task::Driving if errands::is_at_the_brink(world.terrain(), me, self.gear) => {
                self.patience_ticks = 0;
            }
            Task::Driving => orders.drive = self.gear,
            Task::Watching
                if talent.bursts_shells && gunnery::is_passing(world, self.id, self.target) =>
            {
                orders.command = Some(Command::Fire(self.shot.weapon));
            }
            Task::Watching if self.shot.weapon.spec().delivery == Delivery::Glider => {
                orders.aim =
                    gunnery::steer(world, me, self.mark + self.slip.at_height(Fixed::ZERO));
            }
            _ => {}
        }
        orders
    }

    fn decide(&mut self, world: &World, me: &Tank, hunters: &Hunters) -> Option<Command> {
        let mut care_percent = Talent::of(self.skill).care_percent;
        if self.habits().stance == Stance::DugIn {
            care_percent *= CARE_GAIN_DUG_IN;
        }
        if let Some(ticks) = world.turn_ticks() {
            if ticks > LONGEST_TURN_TICKS && matches!(self.task, Task::Waiting | Task::Planning) {
                return Some(Command::Ready);
            }
            care_percent *= CARE_GAIN_IN_TURNS;
        }
        if chance(&mut self.random, care_percent)
            && let Some(command) = tactics::upkeep(me).or_else(|| armoury::escape(world, me))
        {
            return Some(command);
        }
        if self.task != Task::Driving {
            self.look_for_errand(world, me);
        }
        if self.task != Task::Driving
            && me.fuel_left() > 0
            && world.fires().iter().any(|fire| fire.reaches(me))
            && chance(&mut self.random, Talent::of(self.skill).dodge_percent / 2)
        {
            self.drive(world, me, me.aim.heading);
        }
        let gun_is_free = world.shell_of(self.id).is_none();
        let delay = me.reload_ticks.max(self.patience_ticks);
        let may_fire = gun_is_free && delay == 0;
        if may_fire && let Some(weapon) = armoury::point_blank_weapon(world, me) {
            self.task = Task::Waiting;
            return Some(Command::Fire(weapon));
        }
        let has_arrived = self.task == Task::Driving && self.patience_ticks == 0;
        if world.is_mission() && (self.task == Task::Waiting || has_arrived) {
            return self.attend_to_mission(world, me, hunters);
        }
        let has_target = match self.building {
            Some(index) => !world.terrain().structures()[usize::from(index)].is_ruined(),
            None => self.target.is_some_and(|unit| world.tank(unit).is_alive()),
        };
        match (self.task, has_target) {
            (Task::Waiting, _) if delay < PLANNING_TICKS => {
                swap::decisions(|| self.take_target(world, me, hunters))
            }
            (Task::Planning, true) => swap::decisions(|| self.plan(world, me)),
            (Task::Planning | Task::Aiming, false) => self.task = Task::Waiting,
            (Task::Aiming, _) if me.aids != self.shot.aids => return self.shot.arming(me),
            (Task::Aiming, _) if may_fire && me.aim == self.aim && !me.is_falling() => {
                if me.buried && me.fuel_left() > 0 {
                    self.drive(world, me, me.aim.heading);
                } else {
                    self.task = Task::Watching;
                    return Some(Command::Fire(self.shot.weapon));
                }
            }
            (Task::Watching, _) if gun_is_free => swap::decisions(|| self.review(world, me)),
            _ if has_arrived => self.task = Task::Waiting,
            _ => {}
        }
        None
    }

    fn take_target(&mut self, world: &World, me: &Tank, hunters: &Hunters) {
        let target = tactics::choose_target(world, me, self.target, hunters, self.habits().prey);
        if target != self.target || target.is_some_and(|unit| self.has_fled(world, unit)) {
            self.target = target;
            self.begin_ranging();
        }
        self.task = Task::Planning;
    }

    /// A target that has jumped or teleported has to be ranged afresh.
    fn has_fled(&self, world: &World, unit: TankId) -> bool {
        !world.tank(unit).is_over(self.mark.flat(), FLED)
    }

    fn begin_ranging(&mut self) {
        self.allowance = self.scatter(Talent::of(self.skill).misjudgement);
        self.shots_seen = 0;
        self.last_miss = Fixed::ZERO;
        self.arc = self.random.below(2) as u8;
    }

    fn plan(&mut self, world: &World, me: &Tank) {
        let stand_in;
        let target = match (self.building, self.target) {
            (Some(index), _) => {
                stand_in = Tank::stand_in(world.terrain().structures()[usize::from(index)].foot());
                &stand_in
            }
            (None, Some(unit)) => world.tank(unit),
            (None, None) => return,
        };
        let talent = Talent::of(self.skill);
        self.mark = target.position + self.lead_for(world, me, target).at_height(Fixed::ZERO);
        let situation = Situation {
            world,
            me,
            target,
            ranging: Ranging {
                shots_seen: self.shots_seen,
                last_miss: self.last_miss,
            },
            talent,
            tastes: &self.habits().tastes(),
        };
        self.shot = (self.shot_for_mission(world, me))
            .unwrap_or_else(|| situation.choose_shot(&mut self.random));
        let blindness = if world.is_hidden(target) {
            BLINDNESS
        } else {
            Fixed::ZERO
        };
        self.slip = self.scatter(talent.tremor + blindness);
        let beside = self.shot.beside(me, target, self.allowance) + self.slip;
        let point = self.mark + beside.at_height(Fixed::ZERO);
        let arc = if self.habits().lobs {
            ARCS.iter().nth_back(self.arc.into())
        } else {
            ARCS.get(usize::from(self.arc))
        };
        let charges = armoury::would_charge(world, me, target, self.shots_seen);
        let Some(&elevation) = arc.filter(|_| !charges) else {
            // No arc will do, or it has a weapon for close quarters. It closes in, and starts
            // afresh from there.
            self.arc = 0;
            self.allowance = self.allowance * Fixed::HALF;
            let toward = offset(me.position.flat(), self.mark.flat()).bearing();
            return self.drive(world, me, toward);
        };
        // A buried gun has no clear shot, but one from the surface will serve once it is out.
        let mut pivot = me.pivot();
        pivot.z = pivot
            .z
            .max(world.terrain().height_at(pivot.flat()) + Tank::PIVOT_HEIGHT);
        match gunnery::solve(world, pivot, point, elevation) {
            Some(aim) => {
                self.aim = aim;
                self.task = Task::Aiming;
            }
            None => self.arc += 1,
        }
    }

    /// Learns from the shot that has just come down, and perhaps moves.
    fn review(&mut self, world: &World, me: &Tank) {
        let talent = Talent::of(self.skill);
        self.shots_seen = self.shots_seen.saturating_add(1);
        if let Some(impact) = me.last_impact.filter(|_| self.shot.teaches_range()) {
            let overshoot = self.shot.overshoot(self.aim.heading);
            let meant = self.mark + overshoot.at_height(Fixed::ZERO);
            let miss = gunnery::miss(self.aim, impact, meant);
            self.last_miss = offset(impact.flat(), meant.flat()).length();
            if self.last_miss < WILD_MISS {
                self.allowance = self.allowance - miss * talent.correction;
            } else {
                self.arc += 1;
            }
        }
        let hesitation = self.random.below(talent.hesitation_ticks.into()) as u16;
        self.patience_ticks = me.reload_ticks + hesitation;
        self.task = Task::Waiting;
        self.has_fetched = false;

        let strength = u16::from(me.health) + u16::from(me.shield);
        let moves = match self.habits().stance {
            Stance::Usual => {
                strength < self.strength && chance(&mut self.random, talent.dodge_percent)
            }
            Stance::Restless => true,
            Stance::DugIn => false,
        };
        if moves {
            let aside = Angle::from_degrees(if chance(&mut self.random, 50) {
                60
            } else {
                -60
            });
            self.drive(world, me, me.aim.heading + aside);
        }
        self.strength = strength;
    }

    fn drive(&mut self, world: &World, me: &Tank, wanted: Angle) {
        self.task = Task::Waiting;
        if me.fuel_left() > 0 {
            let heading =
                swap::decisions(|| tactics::choose_route(world, me, wanted, &mut self.random));
            let errand = Errand {
                heading,
                gear: Drive::Forward,
                ticks: DRIVING_TICKS,
            };
            self.set_out(me, &errand);
        }
    }

    /// Getting out of a pool comes before all else, and a crate before the next shot.
    #[inline(never)]
    fn look_for_errand(&mut self, world: &World, me: &Tank) {
        let terrain = world.terrain();
        if terrain.footing(me.position.flat()).is_harmful() {
            if let Some(errand) = errands::escape(terrain, me, &mut self.random) {
                self.set_out(me, &errand);
            }
        } else if self.task != Task::Watching
            && !self.has_fetched
            && me.takes_crates()
            && let Some(way) = errands::way_to_crate(world, me)
        {
            self.has_fetched = true;
            if let Some(errand) = errands::fetch(terrain, me, way) {
                self.set_out(me, &errand);
            }
        }
    }

    fn set_out(&mut self, me: &Tank, errand: &Errand) {
        self.aim = Aim {
            heading: errand.heading,
            ..me.aim
        };
        (self.gear, self.patience_ticks) = (errand.gear, errand.ticks);
        self.task = Task::Driving;
    }

    fn scatter(&mut self, size: Fixed) -> Vec2 {
        Vec2::new(self.random.spread(size), self.random.spread(size))
    }
}
