//! The standings after each race, and the verdict after the last.

use crate::games::racer::art::verdict::{CUP_FILE, RAIN_FILE};
use crate::games::racer::sim::{CarId, Input, Phase, Verdict, World};
use crate::games::racer::view::{LapTime, PLACES, name_of};
use crate::gfx::{Colours, Recolour, Typed, colours};
use crate::hal::{Area, DataError};
use crate::ui::{BANNER, HEADING, Names, Standings, Ui};

const COLUMNS: [&str; 5] = ["Place", "Time", "Best lap", "Won", "Points"];
const CENTRE: i32 = Area::SCREEN.width / 2;
const FINISH_BUTTON: Area = Area::new(CENTRE - 65, 183, 130, 14);

pub struct Results<'a> {
    pub world: &'a World,
    pub names: &'a Names,
    pub local: CarId,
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
        let (race, races) = (world.race() + 1, world.shelf.count());
        let name = name_of(&world.track);
        let caption = format_args!("{}: race {race} of {races}", name.as_str());
        let count = world.cars().len();
        let mut table = Standings::begin(ui, caption, &COLUMNS, count)?;
        for &unit in &world.ranking()[..count] {
            let progress = &world.car(unit).progress;
            table.row(
                ui,
                unit.colour(),
                self.names.of(unit).as_bytes(),
                unit == self.local,
            );
            table.cell(ui, format_args!("{}", PLACES[world.place_of(unit)]));
            for ticks in [progress.finish.unwrap_or(0), progress.best_lap.into()] {
                table.cell(ui, format_args!("{}", LapTime(ticks)));
            }
            table.cell(ui, format_args!("+{}", world.prize(unit)));
            table.cell(ui, format_args!("{}", world.points(unit)));
        }
        Ok(())
    }

    fn draw_verdict(&self, ui: &mut Ui) -> Result<(), DataError> {
        let world = self.world;
        let (best, own) = (world.points(world.ranking()[0]), world.points(self.local));
        let (file, greeting) = match world.verdict(self.local) {
            Verdict::Won => (CUP_FILE, "YOU WIN THE CUP"),
            Verdict::Shared => (CUP_FILE, "A DEAD HEAT"),
            Verdict::Lost => (RAIN_FILE, "NOT YOUR DAY"),
        };
        if !ui.set_scene(file, Colours::Own)? {
            return Ok(());
        }
        let (canvas, mut recolour) = (&mut *ui.canvas, Recolour::default());
        canvas.repaint(recolour.swapping(colours::player(0), colours::player(self.local.colour())));
        canvas.text(BANNER, CENTRE, 6, greeting.as_bytes());
        let mut winners = Typed::EMPTY;
        for unit in world.ids().filter(|&unit| world.points(unit) == best) {
            if !winners.as_bytes().is_empty() {
                winners.push(b" and ");
            }
            winners.push(self.names.of(unit).as_bytes());
        }
        let line = format_args!("{}: {best} points", winners.as_str());
        canvas.print(HEADING.centred(), CENTRE, 25, line);
        if own < best {
            canvas.print(HEADING.centred(), CENTRE, 35, format_args!("You: {own}"));
        }
        Ok(())
    }

    fn ready_button(&mut self, ui: &mut Ui, area: Area, label: &str) {
        let world = self.world;
        let is_ready = self.input.menu_read == world.menu_number();
        let ticks_open = world
            .setup()
            .timed_menus
            .then_some(world.phase_ticks() as u16);
        if ui.ready_button(area, label, is_ready, ticks_open) {
            self.input.menu_read = world.menu_number();
        }
    }
}
