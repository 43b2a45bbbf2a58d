//! The standings after each race, and the verdict after the last.

use crate::far::text;
use crate::games::racer::art::verdict::{CUP_FILE, RAIN_FILE};
use crate::games::racer::sim::{CarId, Input, Mode, Phase, Verdict, World};
use crate::games::racer::view::{LapTime, PLACES, name_of};
use crate::gfx::faces::SmallFaces;
use crate::gfx::{Colours, Recolour, Typed, colours};
use crate::hal::{Area, DataError};
use crate::ui::{BANNER, HEADING, Names, Standings, Ui, counted};

const COLUMNS: [&str; 5] = ["Place", "Time", "Best lap", "Won", "Points"];
const EVENT_COLUMNS: [&str; 3] = ["Time", "Best lap", "Prize"];
const CENTRE: i32 = Area::SCREEN.width / 2;
const FINISH_BUTTON: Area = Area::new(CENTRE - 65, 183, 130, 14);

pub struct Results<'a> {
    pub world: &'a World,
    pub names: &'a Names,
    pub faces: &'a SmallFaces,
    pub local: CarId,
    /// The other person at this PC. One press of a button serves for both.
    pub partner: Option<CarId>,
    pub input: &'a mut Input,
}

impl Results<'_> {
    pub fn show(&mut self, ui: &mut Ui) -> Result<(), DataError> {
        if self.world.phase() == Phase::Standings {
            self.draw_standings(ui)?;
            self.ready_button(ui, Standings::BUTTON, "Continue");
        } else {
            self.draw_verdict(ui)?;
            self.ready_button(ui, FINISH_BUTTON, "Finish");
        }
        Ok(())
    }

    fn draw_standings(&self, ui: &mut Ui) -> Result<(), DataError> {
        let world = self.world;
        let (race, races) = (world.round.race + 1, world.round.races);
        let (name, count) = (name_of(&world.track), world.cars().len());
        let is_event = world.setup().mode == Mode::Event;
        let caption = match is_event {
            true => name,
            false => Typed::new(format_args!("{}: race {race} of {races}", name.as_str())),
        };
        let columns: &[&str] = if is_event { &EVENT_COLUMNS } else { &COLUMNS };
        let mut table = Standings::begin(ui, format_args!("{}", caption.as_str()), columns, count)?;
        let order = if is_event {
            world.order()
        } else {
            &world.ranking()[..count]
        };
        for &unit in order {
            let (progress, entrant) = (&world.car(unit).progress, world.entrant(unit));
            let (name, is_local) = (self.names.of(unit).as_bytes(), self.is_local(unit));
            match entrant.character {
                Some(character) => {
                    let portrait = (self.faces, character.into());
                    table.character_row(ui, entrant.colour, name, is_local, portrait);
                }
                None => table.row(ui, entrant.colour, name, is_local),
            }
            if !is_event {
                table.cell(ui, format_args!("{}", PLACES[world.place_of(unit)]));
            }
            match (progress.knocked_out, progress.finish) {
                (Some(_), _) => table.cell(ui, format_args!("Out")),
                (_, Some(ticks)) => table.cell(ui, format_args!("{}", LapTime(ticks))),
                // It was still on this lap when the race closed.
                (None, None) => table.cell(ui, format_args!("Lap {}", progress.lap.max(1))),
            }
            table.cell(ui, format_args!("{}", LapTime(progress.best_lap.into())));
            if !is_event {
                table.cell(ui, format_args!("+{}", world.prize(unit)));
                table.cell(ui, format_args!("{}", world.points(unit)));
            } else if unit.number() == 0 {
                table.cell(ui, format_args!("${}", world.winnings()));
            } else {
                table.cell(ui, format_args!("${}", world.prize_money(unit)));
            }
        }
        Ok(())
    }

    /// Of two people, it is for the one who did better.
    fn draw_verdict(&self, ui: &mut Ui) -> Result<(), DataError> {
        let (world, ranking) = (self.world, self.world.ranking());
        let mut people = ranking.into_iter().filter(|&unit| self.is_local(unit));
        let leader = people.next().unwrap_or(self.local);
        let file = match world.verdict(leader) {
            Verdict::Won | Verdict::Shared => CUP_FILE,
            Verdict::Lost => RAIN_FILE,
        };
        if !ui.set_scene(file, Colours::Own)? {
            return Ok(());
        }
        let (canvas, mut recolour) = (&mut *ui.canvas, Recolour::default());
        canvas.repaint(recolour.swapping(
            colours::player(0),
            colours::player(world.entrant(leader).colour),
        ));

        let reader = self.partner.is_none().then_some(self.local);
        let name = |unit| self.names.who(unit, reader);
        let greeting = match world.verdict(leader) {
            Verdict::Won => Typed::new(format_args!("{} the cup", name(leader).does("win"))),
            Verdict::Shared => Typed::of(text!("A dead heat")),
            Verdict::Lost => Typed::of(text!("Not your day")),
        };
        canvas.text(BANNER, CENTRE, 6, greeting.as_bytes());

        let (best, mut y) = (world.points(ranking[0]), 25);
        for &unit in &ranking[..world.cars().len()] {
            if world.points(unit) == best || self.is_local(unit) {
                let points = counted(world.points(unit), "points");
                let line = format_args!("{}: {points}", name(unit).subject());
                canvas.print(HEADING.centred(), CENTRE, y, line);
                y += 10;
            }
        }
        Ok(())
    }

    fn is_local(&self, unit: CarId) -> bool {
        unit == self.local || Some(unit) == self.partner
    }

    fn ready_button(&mut self, ui: &mut Ui, area: Area, label: &str) {
        let world = self.world;
        let is_ready = self.input.menu_read == world.menu_number();
        let ticks_open = world
            .setup()
            .is_networked
            .then_some(world.phase_ticks() as u16);
        if ui.ready_button(area, label, is_ready, ticks_open) {
            self.input.menu_read = world.menu_number();
        }
    }
}
