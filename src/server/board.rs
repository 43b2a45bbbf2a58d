//! The screen of a running server: the match, its stations and the log.

use super::log::{LOG_ROWS, Seconds};
use super::pen::{BOTTOM, Colours, INSIDE, MARGIN, Pen, RULE};
use super::service::Service;
use crate::hal::{TEXT_ROWS, TextRow};
use crate::net::{MOST_SEATS, Member, Phase, Quality, Stage, Status};

const FIRST_SEAT: usize = 12;
const AFTER_SEATS: usize = FIRST_SEAT + MOST_SEATS;
const LOG_HEADING: usize = AFTER_SEATS + 1;
const FIRST_ENTRY: usize = LOG_HEADING + 2;
const AFTER_LOG: usize = FIRST_ENTRY + LOG_ROWS;
const _: () = assert!(AFTER_LOG + 2 == TEXT_ROWS);

const LEFT_VALUE: usize = MARGIN + 7;
const RIGHT_LABEL: usize = 50;
const RIGHT_VALUE: usize = RIGHT_LABEL + 9;

const STATION_HEADINGS: &str = "Seat  Player      State           Delay   Loss  Behind   Link";
const PLAYER: usize = MARGIN + 6;
const STATE: usize = MARGIN + 18;
const FIGURES: usize = MARGIN + 32;
const LINK: usize = MARGIN + 57;
const LINK_CELLS: u32 = 16;

impl Service<'_> {
    pub fn row(&self, y: usize) -> TextRow {
        let mut pen = match y {
            0 => Pen::title_bar(),
            1 => Pen::heading("Match"),
            8 => Pen::heading("Stations"),
            11 => Pen::panel(RULE),
            LOG_HEADING => Pen::heading("Log"),
            FIRST_ENTRY..AFTER_LOG => return *self.log.row(y - FIRST_ENTRY),
            7 | AFTER_SEATS | AFTER_LOG => Pen::panel(BOTTOM),
            _ if y > AFTER_LOG => Pen::bar(),
            _ => Pen::panel(INSIDE),
        };
        match y {
            0 => {
                _ = pen
                    .at(67)
                    .print(Colours::BAR, format_args!("Up {}", self.log.time))
            }
            3 => self.name_and_players(&mut pen),
            4 => self.game_and_seats(&mut pen),
            5 => self.state_and_matches(&mut pen),
            10 => _ = pen.put(Colours::LABEL, STATION_HEADINGS),
            FIRST_SEAT..AFTER_SEATS => self.seat(&mut pen, (y - FIRST_SEAT) as u8),
            _ if y > AFTER_LOG => self.keys(&mut pen),
            _ => {}
        }
        pen.row
    }

    fn name_and_players(&self, pen: &mut Pen) {
        label(pen, "Name", "Players");
        pen.put(Colours::BRIGHT, self.options.name.as_str());
        let (people, humans) = (self.people(), self.options.humans);
        pen.at(RIGHT_VALUE);
        pen.print(Colours::BRIGHT, format_args!("{people} of {humans}"));
    }

    fn game_and_seats(&self, pen: &mut Pen) {
        label(pen, "Game", "Seats");
        let title = &self.node.hosted_game().title;
        if title.is_empty() {
            pen.put(Colours::PLAIN, "The first player to join picks it");
        } else {
            pen.put(Colours::BRIGHT, title.as_str()).at(RIGHT_VALUE);
            pen.print(
                Colours::BRIGHT,
                format_args!("{}", self.node.settings().seats),
            );
        }
    }

    fn state_and_matches(&self, pen: &mut Pen) {
        label(pen, "State", "Played");
        let ticks = self.node.relay_ticks();
        match (self.node.status(), self.node.phase(), self.node.mismatch()) {
            (Status::Joining, ..) => pen.put(Colours::NOTABLE, "Claiming the name"),
            (Status::Leaving | Status::Browsing, ..) => pen.put(Colours::NOTABLE, "Closing"),
            (_, Phase::Lobby, _) => pen.put(Colours::NOTABLE, "Waiting for players"),
            (_, Phase::Starting, _) => pen.put(Colours::NOTABLE, "Sending the set-up"),
            (.., Some(tick)) => pen.print(
                Colours::BAD,
                format_args!("Worlds differ after tick {tick}"),
            ),
            _ => {
                let time = Seconds(ticks * 5 / 182);
                pen.print(Colours::GOOD, format_args!("Playing, {time}, tick {ticks}"))
            }
        };
        pen.at(RIGHT_VALUE);
        pen.print(Colours::BRIGHT, format_args!("{}", self.totals.matches));
        if let Some(matches) = self.options.matches {
            pen.print(Colours::BRIGHT, format_args!(" of {matches}"));
        }
    }

    fn seat(&self, pen: &mut Pen, seat: u8) {
        let exists = seat < self.node.settings().seats;
        let colours = if exists {
            Colours::PLAIN
        } else {
            Colours::FAINT
        };
        pen.print(colours, format_args!("{:4}", seat + 1))
            .at(PLAYER);
        match (self.node.member(seat), self.node.quality(seat)) {
            (Some(member), Some(quality)) => {
                pen.put(Colours::BRIGHT, member.name.as_str()).at(STATE);
                pen.put(Colours::PLAIN, self.state_of(member));
                show_quality(pen, &quality);
            }
            _ if !exists => {}
            _ if self.node.phase() == Phase::Lobby => _ = pen.put(Colours::FRAME, "Open"),
            _ => _ = pen.put(Colours::FRAME, "Computer"),
        }
    }

    fn state_of(&self, member: &Member) -> &'static str {
        let is_leader = self.node.leader() == Some(member);
        match member.stage {
            Stage::Playing => "Playing",
            Stage::Queued | Stage::Receiving => "Loading",
            _ if is_leader && self.node.settings().is_held => "Setting up",
            _ if member.ready => "Ready",
            Stage::Returned => "Finished",
            _ if is_leader => "Leader",
            _ => "In the lobby",
        }
    }

    fn keys(&self, pen: &mut Pen) {
        if self.is_asking_to_stop {
            pen.put(
                Colours::BAR,
                "The players will lose their host. Stop anyway?   ",
            );
            pen.key("Y", "Stop").key("N", "Go on");
        } else {
            pen.key("Esc", "Stop the server");
        }
    }
}

/// Leaves the pen at the first value.
fn label(pen: &mut Pen, left: &str, right: &str) {
    pen.put(Colours::LABEL, left).at(RIGHT_LABEL);
    pen.put(Colours::LABEL, right).at(LEFT_VALUE);
}

/// The bar loses a cell for each 40 ms of delay and each 4% of loss.
fn show_quality(pen: &mut Pen, quality: &Quality) {
    const SQUARE: [u8; 1] = [0xFE];
    const DOT: [u8; 1] = [0xFA];

    let (delay, loss) = (quality.delay.millis(), u32::from(quality.loss_percent));
    let behind = quality.ticks_behind;
    let figures = format_args!("{delay:4} ms{loss:6}%{behind:8}");
    pen.at(FIGURES).print(Colours::BRIGHT, figures).at(LINK);
    let lit = LINK_CELLS.saturating_sub(delay / 40 + loss / 4).max(1);
    let colours = match lit {
        12.. => Colours::GOOD,
        6.. => Colours::NOTABLE,
        _ => Colours::BAD,
    };
    for cell in 0..LINK_CELLS {
        match cell < lit {
            true => pen.put_bytes(colours, &SQUARE),
            false => pen.put_bytes(Colours::FAINT, &DOT),
        };
    }
}
