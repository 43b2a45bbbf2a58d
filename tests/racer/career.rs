//! The career through the whole program, on one PC and on two.

use fronts::games::racer::Racer;
use fronts::hal::Duration;
use headless::{Conditions, Lan};

use crate::rig::{figure_of_eight, machine, own, to_file};

const OWN_MISSION: &str = r"RACER\MISSIONS\EIGHT.MIS";
const ON_AN_OWN_TRACK: &str = "title = Eight\nown track = 3\nlaps = 1\n[unit me]\nside = player\n\
    [unit pip]\nside = enemy\npace = 50\n[objective main]\nbeat = pip\ntext = Beat him\n";

#[test]
fn two_stations_play_an_event_to_its_end_in_one_world() {
    for name in ["SCRAP", "EIGHT"] {
        let roles = [
            format!("/HOST gp /HUMANS 2 /SEED 2 /MISSION {name}"),
            "/JOIN gp".into(),
        ];
        let mut machines = roles.map(|role| {
            let mut machine = machine(&format!("{role} /AUTO /NOSOUND"));
            machine.frame_time = Duration::from_millis(100);
            machine
        });
        // The guest has neither the file nor the track.
        machines[0]
            .files
            .insert(OWN_MISSION.into(), ON_AN_OWN_TRACK.into());
        machines[0]
            .files
            .insert(own(3), to_file(&figure_of_eight()));
        let lan = Lan::new(1, Conditions::CLEAN);
        assert_eq!(
            lan.run(&mut machines, |_, machine| machine.run::<Racer>()),
            [0; 2],
            "{}",
            machines[0].output
        );
        assert_eq!(machines[0].summary("world"), machines[1].summary("world"));
        assert!(machines[1].summary("ticks").parse::<u32>().unwrap() > 600);
    }
}
