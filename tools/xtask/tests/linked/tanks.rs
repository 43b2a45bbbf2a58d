//! Craterfall.

use anyhow::Result;
use xtask::build::{self, Flavour};
use xtask::emulator::{CYCLES_386, CYCLES_486, Emulator, Outcome};

use crate::party::{Party, finish_alike};

/// Long enough for every tank to aim and fire.
const PLAY: &str = "/QUICK /AUTO /SEED 2 /DETAIL LOW /TICKS 800";

/// A pilot is outside the world, so its shot can have got there only through the relay. The network
/// also takes the stack to its deepest.
fn assert_all_fired(outcomes: &[Outcome]) -> Result<()> {
    let stack_needed = build::program(Flavour::Shipped, "TANKS")?[0]
        .linked
        .map
        .stack_needed;
    for outcome in outcomes {
        assert!(outcome.field::<u32>("shots")? > 0, "{}", outcome.stdout);
        assert!(
            Some(outcome.summary()?.stack) <= stack_needed,
            "{}",
            outcome.stdout
        );
    }
    Ok(())
}

#[test]
fn four_pcs_of_two_speeds_end_with_the_same_world() -> Result<()> {
    let mut party = Party::with(&["TANKS"])?;
    let join = format!("TANKS /JOIN four {PLAY}");
    let stations = [
        party.start_at(CYCLES_386, &format!("TANKS /HOST four /HUMANS 4 {PLAY}"))?,
        party.start_at(CYCLES_486, &join)?,
        party.start_at(CYCLES_386, &join)?,
        party.start_at(CYCLES_486, &join)?,
    ];
    assert_all_fired(&finish_alike(stations)?)
}

/// A war, from its first shop on. Only the host knows the rules.
fn play_war(rules: &str) -> Result<()> {
    const WAR: &str = "/AUTO /SEED 2 /DETAIL LOW /TICKS 900";
    let mut party = Party::with(&["TANKS"])?;
    let host = format!("TANKS /HOST war /HUMANS 2 {rules} {WAR}");
    let stations = [
        party.start_at(CYCLES_386, &host)?,
        party.start_at(CYCLES_486, &format!("TANKS /JOIN war {WAR}"))?,
    ];
    assert_all_fired(&finish_alike(stations)?)
}

#[test]
fn two_on_a_dedicated_server_end_with_the_same_world() -> Result<()> {
    let mut party = Party::with(&["TANKS", "SERVER"])?;
    let server = party.start_at(CYCLES_386, "SERVER /HOST attic /HUMANS 2 /MATCHES 1")?;
    let join = format!("TANKS /JOIN attic {PLAY}");
    let stations = [
        party.start_at(CYCLES_386, &join)?,
        party.start_at(CYCLES_486, &join)?,
    ];
    assert_all_fired(&finish_alike(stations)?)?;

    let totals = server.finish()?;
    assert_eq!(
        (totals.field("matches")?, totals.field("mismatches")?),
        (1, 0)
    );
    Ok(())
}

#[test]
#[ignore = "ten emulators need more than a small machine has"]
fn ten_pcs_with_dosbox_074_among_them() -> Result<()> {
    let mut party = Party::with(&["TANKS"])?;
    let join = format!("TANKS /JOIN ten {PLAY}");
    let mut stations = vec![
        party.start_at(CYCLES_386, &format!("TANKS /HOST ten /HUMANS 10 {PLAY}"))?,
        party.start(Emulator::dosbox_074().cycles(CYCLES_386), &join)?,
    ];
    while stations.len() < 10 {
        stations.push(party.start_at(CYCLES_386, &join)?);
    }
    assert_all_fired(&finish_alike(stations)?)
}

#[test]
fn a_mission_that_only_the_host_has_ends_the_same_on_both_pcs() -> Result<()> {
    const MISSION: &str = "title = Two Guns\r\nreload = 2\r\nwind = 0\r\ntime limit = 0:25\r\n\
        [unit]\r\nkind = plain\r\nat = 128, 128\r\nradius = 90\r\n\
        [unit]\r\nside = player\r\nat = 110, 150\r\n\
        [unit first]\r\nkind = target\r\nside = enemy\r\nhealth = 5\r\nat = 128, 100\r\n\
        [unit second]\r\nkind = target\r\nside = enemy\r\nhealth = 5\r\nat = 150, 110\r\n\
        [objective]\r\ndestroy = enemy\r\ntext = Hit both\r\n\
        [event]\r\ntime = 3\r\nbring = second\r\nsay = Grubb: Another!\r\n";
    let mut party = Party::with(&["TANKS"])?;
    let host = "TANKS /HOST pair /HUMANS 2 /MISSION PAIR /AUTO /SEED 2 /DETAIL LOW";
    let file = (r"TANKS\MISSIONS\PAIR.MIS", MISSION.as_bytes());
    let stations = [
        party.start_with(Emulator::dosbox_x().cycles(CYCLES_486), host, &[file])?,
        party.start_at(CYCLES_386, "TANKS /JOIN pair /AUTO /DETAIL LOW")?,
    ];
    let outcomes = finish_alike(stations)?;
    assert_eq!(
        outcomes[0].field::<String>("result")?,
        outcomes[1].field::<String>("result")?
    );
    assert_all_fired(&outcomes)
}

/// Each takes over half a minute of real time.
mod full_only {
    use super::*;

    #[test]
    fn a_team_war_is_the_same_on_both_pcs() -> Result<()> {
        play_war("/TEAMS 2 /SIDES CO-OP /FRIENDLY_FIRE OFF")
    }

    #[test]
    fn a_war_in_turns_is_the_same_on_both_pcs() -> Result<()> {
        play_war("/MODE TURNS /CLOCK 10")
    }

    #[test]
    fn killing_one_does_not_stop_the_rest() -> Result<()> {
        /// Far more than finding a match and entering it takes.
        const WELL_INTO_PLAY: usize = 400;

        let mut party = Party::with(&["TANKS"])?;
        let join = format!("TANKS /JOIN three {PLAY}");
        let host = party.start_at(CYCLES_386, &format!("TANKS /HOST three /HUMANS 3 {PLAY}"))?;
        let survivor = party.start_at(CYCLES_386, &join)?;
        let mut victim = party.start_at(CYCLES_386, &join)?;
        victim.wait_until(|| party.lan.unicasts() > WELL_INTO_PLAY)?;
        assert!(!victim.has_ended()?);
        victim.kill();
        finish_alike([host, survivor])?;
        Ok(())
    }
}
