//! What weapons leave on the field: mines and clouds of smoke. Neither keeps a round from ending.

use super::shell::Fuse;
use super::{Charge, Course, Event, Events, Shell, Tank, TankId, Weapon, World, seconds, within};
use crate::far::swap;
use crate::math::{Fixed, List, Vec2, Vec3, carry_struct};

/// A mine or a cloud that finds no room takes the place of the oldest.
const MOST_MINES: usize = 20;
const MOST_CLOUDS: usize = 6;
/// A mine goes off when an enemy is this near.
const MINE_TRIGGER: Fixed = Fixed::from_int(5);

/// It lies on the ground, at the middle of a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mine {
    x: u8,
    y: u8,
    pub owner: TankId,
    pub weapon: Weapon,
}

carry_struct!(Mine {
    x,
    y,
    owner,
    weapon
});

impl Mine {
    pub fn place(self) -> Vec2 {
        middle_of(self.x, self.y)
    }
}

/// It stands on the ground, and the wind does not move it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cloud {
    x: u8,
    y: u8,
    pub ticks_left: u16,
}

carry_struct!(Cloud { x, y, ticks_left });

impl Cloud {
    pub const TICKS: u16 = seconds(30);
    /// When there are turns, it lasts for the rest of one cycle and all of the next two.
    pub(super) const TICKS_A_CYCLE: u16 = Self::TICKS.div_ceil(3);
    pub const RADIUS: Fixed =
        Fixed::from_int(Weapon::SmokeScreen.spec().warhead.radius_cells as i32);

    pub fn place(self) -> Vec2 {
        middle_of(self.x, self.y)
    }
}

fn middle_of(x: u8, y: u8) -> Vec2 {
    Vec2::new(Fixed::from_int(x.into()), Fixed::from_int(y.into()))
}

/// Each list has the oldest first.
#[derive(Default)]
pub(super) struct Leavings {
    mines: List<Mine, MOST_MINES>,
    clouds: List<Cloud, MOST_CLOUDS>,
}

carry_struct!(Leavings { mines, clouds });

impl Leavings {
    pub fn clear(&mut self) {
        self.mines.clear();
        self.clouds.clear();
    }
}

impl World {
    pub fn mines(&self) -> &[Mine] {
        self.leavings.mines.as_slice()
    }

    pub fn clouds(&self) -> &[Cloud] {
        self.leavings.clouds.as_slice()
    }

    /// Whether smoke hides the tank from its enemies.
    #[inline(never)]
    pub fn is_hidden(&self, tank: &Tank) -> bool {
        let covers = |cloud: &Cloud| tank.is_over(cloud.place(), Cloud::RADIUS);
        self.clouds().iter().any(covers)
    }

    pub(super) fn raise_cloud(&mut self, place: Vec3) {
        let clouds = &mut self.leavings.clouds;
        if clouds.room() == 0 {
            clouds.remove(0);
        }
        clouds.push(Cloud {
            x: place.x.round() as u8,
            y: place.y.round() as u8,
            ticks_left: Cloud::TICKS,
        });
    }

    /// Turns a shell that has landed into a mine. Returns false if an enemy is near enough to
    /// set it off at once.
    pub(super) fn lay_mine(&mut self, index: usize, events: &mut Events) -> bool {
        let shell = &self.shells()[index];
        let place = shell.flight.position;
        let mine = Mine {
            x: place.x.round() as u8,
            y: place.y.round() as u8,
            owner: shell.owner,
            weapon: shell.weapon,
        };
        if self.is_tripped(mine) {
            return false;
        }
        self.shells.remove(index);
        let mines = &mut self.leavings.mines;
        if mines.room() == 0 {
            mines.remove(0);
        }
        mines.push(mine);
        let owner = mine.owner;
        events.push(Event::MineLaid { place, owner });
        true
    }

    pub(super) fn age_clouds(&mut self, ticks: u16) {
        let clouds = &mut self.leavings.clouds;
        for index in (0..clouds.as_slice().len()).rev() {
            let left = &mut clouds.as_mut_slice()[index].ticks_left;
            *left = left.saturating_sub(ticks);
            if *left == 0 {
                clouds.remove(index);
            }
        }
    }

    /// One tick. The mines take turns to feel for tanks, which spreads the work.
    pub(super) fn tend_leavings(&mut self) {
        if !self.has_turns() {
            self.age_clouds(1);
        }
        let turn = self.phase_ticks as usize % MOST_MINES;
        if self
            .mines()
            .get(turn)
            .is_some_and(|&mine| self.is_tripped(mine))
        {
            swap::rules(|| self.set_off_mine(turn));
        }
    }

    /// A blast sets off the mines within its radius, but one mine does not set off another.
    pub(super) fn set_off_mines(&mut self, place: Vec3, charge: Charge) {
        for index in (0..self.mines().len()).rev() {
            let mine = self.mines()[index];
            let is_reached = within(place, self.mine_position(mine), charge.warhead().radius());
            if is_reached.is_some() && charge != Charge::Weapon(mine.weapon) {
                self.set_off_mine(index);
            }
        }
    }

    fn mine_position(&self, mine: Mine) -> Vec3 {
        mine.place().at_height(self.terrain.height_at(mine.place()))
    }

    fn is_tripped(&self, mine: Mine) -> bool {
        let place = self.mine_position(mine);
        let is_near = |enemy: &Tank| within(place, enemy.position, MINE_TRIGGER).is_some();
        self.enemies_of(mine.owner).any(is_near)
    }

    /// The mine joins the shells that are due to explode, if the pool has room.
    fn set_off_mine(&mut self, index: usize) {
        if !self.has_room_for_pieces(1) {
            return;
        }
        let mine = self.mines()[index];
        let mut shell = Shell {
            owner: mine.owner,
            weapon: mine.weapon,
            course: Course::Split,
            fuse: Fuse::Struck,
            ..Shell::default()
        };
        shell.flight.position = self.mine_position(mine);
        self.shells.push(shell);
        self.leavings.mines.remove(index);
    }
}
