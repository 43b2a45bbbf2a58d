//! Who is winning a battle, and when it is over.

use super::{
    Event, Events, MOST_SEATS, Phase, STRAIT_RADIUS, Scenario, Sea, Ship, ShipId, World,
    are_within, seconds,
};
use crate::math::rank;

/// Then whoever is ahead has won.
pub const BATTLE_TICKS: u16 = seconds(360);
/// What a ship gains in a tick when she has the strait to herself. In company she gains one.
const LONE_GAIN: u16 = 3;
pub const FULL_HOLD: u16 = seconds(50) * LONE_GAIN;

const _: () = assert!(
    MOST_SEATS <= u8::BITS as usize,
    "the sides that are afloat are a bit each"
);

impl Ship {
    pub fn is_in_strait(&self) -> bool {
        self.is_afloat() && are_within(self.position, Sea::MIDDLE, STRAIT_RADIUS)
    }
}

impl World {
    #[inline(never)]
    pub(super) fn judge(&mut self, events: &mut Events) {
        let is_decided = if self.scenario == Scenario::HoldTheStrait {
            self.count_holds();
            self.holds[..self.ships().len()].contains(&FULL_HOLD)
        } else {
            let afloat = self.ships().iter().filter(|ship| ship.is_afloat());
            let sides = afloat.fold(0_u8, |sides, ship| sides | 1 << self.side(ship.id));
            sides == 0 || sides.is_power_of_two()
        };
        if is_decided || self.phase_ticks >= BATTLE_TICKS {
            self.winning_side = self.leading_side();
            for unit in self.ids() {
                self.records[unit.index()].wins += u32::from(self.has_won(unit));
            }
            self.enter(Phase::Aftermath);
            events.push(Event::Decided);
        }
    }

    fn count_holds(&mut self) {
        let inside = self.ships().iter().filter(|ship| ship.is_in_strait());
        let gain = if inside.count() == 1 { LONE_GAIN } else { 1 };
        for (hold, ship) in self.holds.iter_mut().zip(&self.ships) {
            if ship.id.number() < self.fleet && ship.is_in_strait() {
                *hold = (*hold + gain).min(FULL_HOLD);
            }
        }
    }

    /// By the hold on the strait, and then by what is left of the hulls. `None` in a dead heat.
    fn leading_side(&self) -> Option<u8> {
        let mut scores = [0; MOST_SEATS];
        for (ship, &hold) in self.ships().iter().zip(&self.holds) {
            scores[usize::from(self.side(ship.id))] += i32::from(hold) * 256 + ship.hull_percent();
        }
        let best = scores.into_iter().max()?;
        let mut leaders = (0..).zip(scores).filter(|&(_, score)| score == best);
        let (side, _) = leaders.next()?;
        leaders.next().is_none().then_some(side)
    }

    /// In the battle that was last decided.
    pub fn has_won(&self, unit: ShipId) -> bool {
        self.winning_side == Some(self.side(unit))
    }

    /// The ships of the seats that have sailed, and how many they are. They rank by battles won,
    /// then by sinkings, and then by damage.
    pub fn ranking(&self) -> ([ShipId; MOST_SEATS], usize) {
        let merit = |unit: ShipId| {
            let record = &self.records[unit.index()];
            (record.wins, record.kills, record.damage)
        };
        let mut ranking = core::array::from_fn(|index| ShipId::new(index as u8));
        let count = self.most_seats.into();
        rank(&mut ranking[..count], &merit);
        (ranking, count)
    }
}
