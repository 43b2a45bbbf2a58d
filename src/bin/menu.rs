//! MENU.EXE: the launcher's menu.

#![no_std]
#![no_main]

use fronts::hal::System;
use fronts::launcher;
use fronts::pc::Pc;

fronts::program!(main);

fn main(pc: &mut Pc) -> u8 {
    let survey = pc.survey(launcher::may_use_network(pc.command_line()));
    launcher::run_menu(pc, &survey)
}
