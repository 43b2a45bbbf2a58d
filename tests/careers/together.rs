//! A mission's screens on the network.

use fronts::games::tanks::Tanks;
use fronts::games::tanks::campaign_art::WON_FILE;
use fronts::hal::Key;
use headless::{Conditions, Lan};

use crate::rig::*;

#[test]
fn nobody_who_sits_at_the_briefing_or_the_debriefing_holds_up_the_others_for_long() {
    let mut machines = [
        pc("/HOST den /HUMANS 2 /MISSION RANGE /NAME Ann"),
        pc("/JOIN den /NAME Bob"),
    ];
    // The host reads the briefing, and the guest touches nothing.
    machines[1].script.wait(11.0);
    machines[0].script.wait(10.0).press(&[Key::ENTER]);
    for machine in &mut machines {
        machine.script.wait(80.0).capture().wait(35.0).capture();
        machine.script.leave();
    }
    let lan = Lan::new(1, Conditions::CLEAN);
    let exit_codes = lan.run(&mut machines, |_, machine| machine.run::<Tanks>());
    for (machine, name) in machines.iter().zip(["Ann", "Bob"]) {
        assert!(
            shows_picture(machine, 0, WON_FILE),
            "{name}: {exit_codes:?}"
        );
        assert!(!shows_picture(machine, 1, WON_FILE), "{name}");
        let saved = Saved::first(machine);
        assert_eq!(saved.0["name"], name);
        let keys = ["total.missions_won", "total.on_network", "revision"];
        assert_eq!(keys.map(|key| saved.number(key)), [1, 1, 0]);
        assert_eq!(saved.medal("normal", 0), 0);
    }
}
