//! The `[unit]` sections, and the guests that are added to them.

use super::line::{Assignment, items};
use super::sections::keys;
use super::{Reader, Refused};
use crate::campaign::spelling::is_text;
use crate::campaign::{LONGEST_LABEL, Placing, Vocabulary};
use crate::far::text;
use crate::mission::{
    MOST_STOPS, MOST_SUPPLIES, MOST_UNITS, Mission, Phrase, Point, Route, Side, Supply, Unit,
    UnitNumber, UnitSet,
};

keys!(
    "kind, side, at, group, character, label, route, carries";
    Kind, Side, At, Group, Character, Label, Route, Carries
);

/// Guests make a mission's seats up to this many, if there is room for them.
const SEATS_WITH_GUESTS: u8 = 4;

impl Vocabulary {
    /// How many more units of this kind the mission could have, or by how many it has too many.
    #[inline(never)]
    pub(in crate::campaign) fn room_for(&self, kind: u8, mission: &Mission) -> i32 {
        let class_of = |kind: u8| self.kinds[usize::from(kind)].class;
        let class = class_of(kind);
        let taken = mission.units_where(&|unit| class_of(unit.kind) == class);
        i32::from(self.classes[usize::from(class)].most) - i32::from(taken.size())
    }
}

impl Reader<'_> {
    pub(super) fn begin_units(&mut self) {
        let unit = &mut self.draft.unit;
        for (value, term) in unit.settings.iter_mut().zip(self.vocabulary.unit_settings) {
            *value = term.default as u16;
        }
    }

    #[inline(never)]
    pub(super) fn assign_to_unit(&mut self, line: &Assignment) -> Result<(), Refused> {
        let Some(key) = Key::named(line.key) else {
            let (place, value) = self.term(line, self.vocabulary.unit_settings, KEYS)?;
            self.keep(value as u16, |it| &mut it.draft.unit.settings[place]);
            return Ok(());
        };
        if !matches!(key, Key::At | Key::Group | Key::Carries) {
            self.claim(key as usize, line)?;
        }
        let value = line.value();
        match key {
            Key::Kind => {
                let kind = self.kind(value)?;
                self.keep(kind, |it| &mut it.draft.unit.kind);
            }
            Key::Side => {
                let side = self.side(value)?;
                self.keep(side, |it| &mut it.draft.unit.side);
            }
            Key::Character => {
                let character = self.word(value, self.vocabulary.characters)?;
                self.keep(Some(character), |it| &mut it.draft.unit.character);
            }
            Key::Label => {
                let label = self.phrase(line.rest, LONGEST_LABEL)?;
                self.keep(label, |it| &mut it.draft.unit.label);
            }
            Key::At => self.place_unit(value)?,
            Key::Group => items(value).try_for_each(|name| self.name_units(name))?,
            Key::Carries => items(value).try_for_each(|item| self.add_supply(item))?,
            // The zones are not known until the second pass.
            Key::Route => {}
        }
        Ok(())
    }

    fn kind(&mut self, typed: &[u8]) -> Result<u8, Refused> {
        let mut kinds = self.vocabulary.kinds.iter();
        match kinds.position(|kind| is_text(typed, kind.word)) {
            Some(place) => Ok(place as u8),
            None => Err(self.refuse_kind(typed)),
        }
    }

    /// The rest of what the unit is may be said after its place, so it is filled in at the end.
    fn place_unit(&mut self, typed: &[u8]) -> Result<(), Refused> {
        let place = self.place(typed)?;
        self.draft.names_subject = true;
        if self.applies {
            let number = self.push_unit(Unit {
                place,
                ..Unit::default()
            })?;
            self.draft.units.insert(number);
        }
        Ok(())
    }

    #[inline(never)]
    fn push_unit(&mut self, unit: Unit) -> Result<UnitNumber, Refused> {
        if self.mission.units.room() == 0 {
            return Err(self.refuse_limit(text!("units"), MOST_UNITS));
        }
        let number = UnitNumber::new(self.mission.units.as_slice().len() as u8);
        self.mission.units.push(unit);
        Ok(number)
    }

    /// Its units are filled in at the end of the section too.
    fn add_supply(&mut self, typed: &[u8]) -> Result<(), Refused> {
        let (item, count) = self.counted(typed, self.vocabulary.items, u8::MAX.into())?;
        if self.applies {
            if self.mission.supplies.room() == 0 {
                return Err(self.refuse_limit(text!("items in the carries lines"), MOST_SUPPLIES));
            }
            self.mission.supplies.push(Supply {
                units: UnitSet::NONE,
                item,
                count: count as u8,
            });
        }
        Ok(())
    }

    #[inline(never)]
    pub(super) fn finish_units(&mut self) -> Result<(), Refused> {
        if !self.draft.names_subject && matches!(self.vocabulary.placing, Placing::ByGame) {
            self.place_unit(b"0, 0")?;
        }
        let (unit, units) = (self.draft.unit, self.draft.units);
        if !self.draft.names_subject {
            return Err(self.refuse(
                b"",
                text!("this unit has no place; add a line such as at = 100, 100"),
            ));
        }
        self.check_against_sides(unit.side)?;
        self.names.close(units);
        for number in units {
            let placed = &mut self.mission.units.as_mut_slice()[number.index()];
            *placed = Unit {
                place: placed.place,
                ..unit
            };
        }
        let supplies = &mut self.mission.supplies;
        for place in (0..supplies.as_slice().len()).rev() {
            match &mut supplies.as_mut_slice()[place].units {
                owners if !owners.is_empty() => break,
                // The section has no units at this difficulty.
                _ if units.is_empty() => supplies.remove(place),
                owners => *owners = units,
            }
        }

        let vocabulary = self.vocabulary;
        let kind = &vocabulary.kinds[usize::from(unit.kind)];
        if unit.side == Side::Player && !kind.is_playable {
            return Err(self.refuse(
                b"",
                text!("a player cannot drive this kind of unit; make its side ally"),
            ));
        }
        if self.mission.seats().size() > vocabulary.most_seats {
            return Err(self.refuse_limit(text!("players"), vocabulary.most_seats.into()));
        }
        if vocabulary.room_for(unit.kind, self.mission) < 0 {
            let class = &vocabulary.classes[usize::from(kind.class)];
            return Err(self.refuse_limit(class.plural, class.most.into()));
        }
        Ok(())
    }

    /// In the second pass, which finds each section's units again by counting their places.
    pub(super) fn assign_to_route(&mut self, line: &Assignment) -> Result<(), Refused> {
        match Key::named(line.key) {
            Some(Key::At) if self.applies => {
                self.draft.units.insert(UnitNumber::new(self.units_found));
                // The file may have changed since the first pass.
                self.units_found = (self.units_found + 1).min(MOST_UNITS as u8 - 1);
            }
            Some(Key::Route) => {
                self.claim(Key::Route as usize, line)?;
                let mut route = Route::default();
                for typed in items(line.value()) {
                    if !route.add(self.zone_named(typed)?) {
                        return Err(self.refuse_limit(text!("zones in a route"), MOST_STOPS));
                    }
                }
                self.keep(route, |it| &mut it.draft.unit.route);
            }
            _ => {}
        }
        Ok(())
    }

    pub(super) fn finish_routes(&mut self) {
        for number in self.draft.units & self.mission.all_units() {
            self.mission.units.as_mut_slice()[number.index()].route = self.draft.unit.route;
        }
    }

    /// So that any mission can be played together. Each is like the first player's unit.
    #[inline(never)]
    pub(super) fn add_guests(&mut self) -> Result<(), Refused> {
        let Some(first) = self.mission.seats().next() else {
            return Err(self.refuse(b"", text!("no unit has side = player")));
        };
        let (vocabulary, host) = (self.vocabulary, *self.mission.unit(first));
        while self.mission.seats().size() < SEATS_WITH_GUESTS.min(vocabulary.most_seats)
            && vocabulary.room_for(host.kind, self.mission) > 0
            && self.mission.units.room() > 0
        {
            let guest = self.push_unit(Unit {
                place: guest_place(vocabulary, host.place, self.mission.guests.size()),
                character: None,
                label: Phrase::EMPTY,
                ..host
            })?;
            self.mission.guests.insert(guest);
        }
        if self.mission.seats().size() < 2 {
            let cause = text!("there is no room for a second player; take one unit away");
            return Err(self.refuse(b"", cause));
        }
        let guests = self.mission.guests;
        for supply in self.mission.supplies.as_mut_slice() {
            if supply.units.contains(first) {
                supply.units |= guests;
            }
        }
        Ok(())
    }
}

/// The guests stand at the other corners of a square, on the side towards the middle of the field.
fn guest_place(vocabulary: &Vocabulary, host: Point, guest: u8) -> Point {
    let Placing::ByFile { guest_spacing } = vocabulary.placing else {
        return host;
    };
    let step = |from: u16, most: u16| match from < most / 2 {
        true => from.saturating_add(guest_spacing).min(most),
        false => from.saturating_sub(guest_spacing),
    };
    let corner = vocabulary.far_corner;
    let (x, y) = (step(host.x, corner.x), step(host.y, corner.y));
    match guest {
        0 => Point { x, ..host },
        1 => Point { y, ..host },
        _ => Point { x, y, ..host },
    }
}
