//! A match whose ticks come from the network.

use super::{Ending, Play};
use crate::engine::briefing_wait::forget_readiness;
use crate::engine::game;
use crate::engine::link::Link;
use crate::engine::pacer::MOST_TICKS_A_FRAME;
use crate::engine::shared_data::append_mission;
use crate::engine::{Game, Sharing, Stage};
use crate::far::swap;
use crate::hal::{Duration, Instant};
use crate::net::{Input, Inputs, MOST_SEATS, Node, Status};
use crate::ui::{Chat, Pause, Ui};

/// Where frames are longer than ticks, the one after a key press waits this long for the relay to
/// send the key back. Otherwise it would take a whole frame more to show.
const ECHO_WAIT: Duration = Duration(Duration::TICK.0 * 3 / 2);

#[derive(Default)]
pub struct Relayed {
    pub chat: Chat,
    pub is_host: bool,
    /// The next tick's input has been made already.
    is_ahead: bool,
    /// The local seat's last input, and the last that came back.
    sent: Input,
    heard: Input,
    /// The earliest that the key now on its way can have gone down.
    pressed_at: Option<Instant>,
    last_read: Instant,
    /// The player has been told that the worlds differ.
    is_out_of_step: bool,
}

impl<G: Game> Play<'_, G> {
    #[inline(never)]
    pub(super) fn run_relayed_ticks(&mut self, ui: &mut Ui, link: &mut Link) {
        let may_wait = !self.plan.autopilot && self.send_input(ui, link.node());
        link.pump(ui.machine);

        let mut inputs: Inputs = [None; _];
        let mut ticks = 0;
        while ticks < MOST_TICKS_A_FRAME && self.can_step() {
            if link.node().is_snapshot_due() {
                self.share(link.node());
            }
            if !link.node().next_tick(&mut inputs) {
                if may_wait && self.is_key_on_its_way() && ui.machine.now() - ui.now < ECHO_WAIT {
                    link.pump(ui.machine);
                    continue;
                }
                break;
            }
            if self.is_mission() {
                forget_readiness(&mut inputs);
            }
            self.hear_own_input(ui, &inputs);
            link.during(|| game::step(self.game, &inputs, ui.speakers));
            // A pilot keeps to the world's ticks, however this PC's clock runs.
            if self.plan.autopilot {
                let input = link.during(|| self.local_input(ui));
                link.node().set_input(&input);
            }
            if link.node().is_checksum_due() {
                let checksum = link.during(|| swap::archive(|| self.game.state().checksum()));
                link.node().report_checksum(checksum);
                self.name_newcomers(link.node());
            }
            self.count_ticks(1);
            ticks += 1;
        }
        self.pacer.follow_relay(ticks, ui.now);
        self.watch_for_trouble(ui, link.node());
    }

    /// A key press does not wait for the next tick, which would add up to a tick to its delay.
    /// Returns whether a press has just been sent, after a frame that was longer than a tick.
    #[inline(never)]
    fn send_input(&mut self, ui: &mut Ui, node: &mut Node) -> bool {
        let Some(relayed) = &mut self.relayed else {
            return false;
        };
        let mut due = self.pacer.take_input_ticks(ui.now);
        if due > 0 && core::mem::take(&mut relayed.is_ahead) {
            due -= 1;
        }
        let has_press = self.gatherer.has_press();
        if due == 0 && has_press && !relayed.is_ahead {
            (due, relayed.is_ahead) = (1, true);
        }
        let last_read = core::mem::replace(&mut relayed.last_read, ui.now);

        let mut input = relayed.sent;
        for _ in 0..due {
            input = self.local_input(ui);
            node.set_input(&input);
        }
        let mut is_timed = false;
        if let Some(relayed) = &mut self.relayed {
            // Only while nothing is on its way can the next change be put down to this key.
            if relayed.heard == relayed.sent {
                is_timed = has_press && input != relayed.sent && self.game.stage() == Stage::Action;
                relayed.pressed_at = is_timed.then_some(last_read);
            }
            relayed.sent = input;
        }
        is_timed && ui.now - last_read > Duration::TICK
    }

    fn is_key_on_its_way(&self) -> bool {
        matches!(&self.relayed, Some(relayed) if relayed.pressed_at.is_some())
    }

    #[inline(never)]
    fn hear_own_input(&mut self, ui: &mut Ui, inputs: &Inputs) {
        if let Some(relayed) = &mut self.relayed
            && let Some(input) = inputs[usize::from(self.plan.local_seat)]
            && input != relayed.heard
        {
            relayed.heard = input;
            if let Some(pressed_at) = relayed.pressed_at.take() {
                self.meter.count_delay(ui.machine.now() - pressed_at);
            }
        }
    }

    fn share(&mut self, node: &mut Node) {
        if G::INFO.sharing == Sharing::Snapshots {
            let length = node.data().map_or(0, |data| {
                swap::archive(|| {
                    let length = self.game.write_shared(data);
                    append_mission(self.game, self.plan.kind, data, length)
                })
            });
            node.give_snapshot(length);
        }
    }

    fn name_newcomers(&mut self, node: &Node) {
        if G::INFO.sharing == Sharing::Snapshots {
            for seat in 0..MOST_SEATS as u8 {
                let name = node.member(seat).map(|member| member.name);
                self.game
                    .state()
                    .names
                    .set(seat, name.unwrap_or_default().as_bytes());
            }
        }
    }

    /// Either kind of trouble leaves a whole world, in which the computer can take the other seats.
    #[inline(never)]
    fn watch_for_trouble(&mut self, ui: &mut Ui, node: &mut Node) {
        let can_step = self.can_step();
        let Some(relayed) = self.relayed.as_mut().filter(|_| can_step) else {
            return;
        };
        if relayed.is_out_of_step {
            // The node stays until the player has answered, so that a host tells everybody.
            if self.pause.is_none() {
                node.leave();
                self.relayed = None;
            }
        } else if let Some(tick) = node.mismatch() {
            relayed.is_out_of_step = true;
            self.meter.mismatch = Some(tick);
            self.pause = Some(Pause::alert(format_args!(
                "The PCs' worlds differed at tick {tick}"
            )));
            if self.plan.autopilot {
                self.ending = Some(Ending::Quit);
            }
        } else if let Status::Out(reason) = node.status() {
            node.leave();
            self.relayed = None;
            self.meter.parting = Some(reason);
            let text = format_args!("{}", reason.text());
            if self.plan.autopilot {
                ui.notify(text);
            } else {
                self.pause = Some(Pause::alert(text));
            }
        }
    }
}
