//! The screens before a campaign and between its battles.

mod briefing;
pub mod front;
pub mod setup;

use super::art::VICTORY_FILE;
use super::sim::{Input, Phase, ShipId, World};
use super::sounds::TITLE_TUNE;
use super::view::Figures;
use crate::gfx::Colours;
use crate::hal::{Area, DataError};
use crate::ui::{BANNER, HEADING, Names, Standings, Ui};

/// The campaign as these screens see it.
pub struct Campaign<'a> {
    pub world: &'a World,
    pub names: &'a Names,
    pub local: ShipId,
    /// `None` when the computer plays the local seat.
    pub orders: Option<&'a mut Input>,
}

impl Campaign<'_> {
    fn is_done(&self) -> bool {
        self.world.ship(self.local).orders.done_with == self.world.screen_number()
    }

    /// The button that ends the local player's stay.
    #[inline(never)]
    fn done_button(&mut self, ui: &mut Ui, label: &str) {
        let world = self.world;
        let ticks_open = world.setup.has_timed_menus.then_some(world.phase_ticks);
        if ui.ready_button(Standings::BUTTON, label, self.is_done(), ticks_open)
            && let Some(orders) = &mut self.orders
        {
            orders.done_with = world.screen_number();
        }
    }
}

/// One frame of whichever screen the campaign is at.
pub fn show(ui: &mut Ui, campaign: &mut Campaign, figures: &mut Figures) -> Result<(), DataError> {
    ui.play_tune(TITLE_TUNE);
    match campaign.world.phase {
        Phase::Briefing => briefing::show(ui, campaign, figures),
        Phase::Standings => show_standings(ui, campaign),
        _ => show_homecoming(ui, campaign),
    }
}

#[inline(never)]
fn show_standings(ui: &mut Ui, campaign: &mut Campaign) -> Result<(), DataError> {
    const COLUMNS: [&str; 5] = ["Wins", "Sunk", "Damage", "Shells", "Hits"];
    let (world, names) = (campaign.world, campaign.names);
    let (ranking, count) = world.ranking();
    let (battle, battles) = (world.battle, world.setup.battles);
    let caption = format_args!("After battle {battle} of {battles}");
    let mut table = Standings::begin(ui, caption, &COLUMNS, count)?;
    for &unit in &ranking[..count] {
        let record = &world.records[unit.index()];
        table.row(
            ui,
            unit.colour(),
            names.of(unit).as_bytes(),
            unit == campaign.local,
        );
        for figure in [
            record.wins,
            record.kills,
            record.damage,
            record.shells,
            record.hits,
        ] {
            table.cell(ui, format_args!("{figure}"));
        }
    }
    campaign.done_button(ui, "Continue");
    Ok(())
}

#[inline(never)]
fn show_homecoming(ui: &mut Ui, campaign: &mut Campaign) -> Result<(), DataError> {
    if ui.set_scene(VICTORY_FILE, Colours::Own)? {
        let ([winner, ..], _) = campaign.world.ranking();
        let winner = campaign.names.who(winner, Some(campaign.local));
        let (rules, centre) = (winner.verb("rule", "rules"), Area::SCREEN.width / 2);
        ui.canvas
            .text(BANNER, centre, 8, winner.subject().as_bytes());
        let words = format_args!("{rules} the waves");
        ui.canvas.print(HEADING.centred(), centre, 26, words);
    }
    campaign.done_button(ui, "Go ashore");
    Ok(())
}
