//! `FRONTS.COM`: the menu, a game, the menu again.

use super::shelf::PROGRAMS;
use super::{FIRST_GAME_CODE, MENU_OPTION, may_use_network};
use crate::hal::{NotRun, Programs};

const MENU: &str = "MENU.EXE";
const NBIPX: &str = "NBIPX.COM";

/// Where the user's options start in the menu's command line.
const OPTIONS_START: usize = MENU_OPTION.len() + 1;

const USAGE: &[u8] = b"Five Fronts: a menu of the games.\r\n\r\n\
    FRONTS [options]\r\n  Any options go to each game. TANKS /? lists them.\r\n";

/// The whole program. Returns the exit code.
pub fn run_shell(machine: &mut impl Programs) -> u8 {
    let mut buffer = [b'0'; OPTIONS_START + 127];
    let typed = machine.command_line();
    let menu_line = &mut buffer[..OPTIONS_START + typed.len()];
    let (start, options) = menu_line.split_at_mut(OPTIONS_START);
    start[..MENU_OPTION.len()].copy_from_slice(MENU_OPTION);
    options.copy_from_slice(typed);
    if matches!(options.trim_ascii(), b"/?" | b"-?") {
        machine.print(USAGE);
        return 0;
    }

    // It loads only where there is IPX and no NetBIOS, and says so by its exit code.
    let has_loaded_nbipx = may_use_network(menu_line) && machine.run_program(NBIPX, b"/Q") == Ok(0);
    let exit_code = offer_games(machine, menu_line);
    if has_loaded_nbipx {
        // If it cannot go, it does no harm by staying.
        let _ = machine.run_program(NBIPX, b"/U /Q");
    }
    exit_code
}

fn offer_games(machine: &mut impl Programs, menu_line: &mut [u8]) -> u8 {
    loop {
        let exit_code = run(machine, MENU, menu_line);
        let game = exit_code.wrapping_sub(FIRST_GAME_CODE);
        let Some(program) = PROGRAMS.get(usize::from(game)) else {
            return exit_code;
        };
        menu_line[MENU_OPTION.len()] = b'0' + game;
        // A game that fails has printed why, and the menu would wipe that away.
        if run(machine, program, &menu_line[OPTIONS_START..]) != 0 {
            machine.print(b"Press a key to go back to the menu.\r\n");
            machine.wait_for_key();
        }
    }
}

/// Returns the exit code, which is 1 if the program could not be run.
#[inline(never)]
fn run(machine: &mut impl Programs, program: &str, options: &[u8]) -> u8 {
    machine
        .run_program(program, options)
        .unwrap_or_else(|cause| {
            machine.print(b"FRONTS: ");
            machine.print(program.as_bytes());
            machine.print(match cause {
                NotRun::NotFound => b": file not found\r\n",
                NotRun::NoMemory => b": not enough memory to load it\r\n",
                NotRun::Unreadable => b": the file is damaged or cannot be read\r\n",
            });
            1
        })
}
