//! SERVER.EXE, from its command line to its exit code.

use fronts::hal::Key;
use headless::{Act, Conditions, Headless, Lan};

use crate::machines;

fn alone(machine: Headless) -> (u8, Headless) {
    let mut machines = [machine];
    let lan = Lan::new(1, Conditions::CLEAN);
    let exit_codes = lan.run(&mut machines, |_, machine| machine.run_server());
    let [machine] = machines;
    (exit_codes[0], machine)
}

#[track_caller]
fn assert_shows(screen: &str, wanted: &str) {
    let words = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(words(screen).contains(wanted), "no {wanted:?} in\n{screen}");
}

#[test]
fn it_serves_one_match_after_another_and_shows_them() {
    let mut machines = ["/host=ridge -humans 2/MATCHES 2", "", "", "", ""].map(Headless::new);
    machines[0].script.wait(5.0).act(Act::Capture);
    let lan = Lan::new(1, Conditions::CLEAN);
    let ends = lan.run(&mut machines, |place, machine| match place {
        0 => (machine.run_server().into(), 0),
        1 | 2 => machines::play(machine, place - 1, false),
        _ => {
            machine.idle(10.0);
            machines::play(machine, place - 3, false)
        }
    });
    assert_eq!((ends[0].0, ends[1].0, ends[3].0), (0, ends[2].0, ends[4].0));

    let server = &machines[0];
    assert_eq!(server.summary("matches"), "2");
    assert_eq!(server.summary("mismatches"), "0");
    for wanted in [
        "ridge",
        "Sums",
        "1 Ann Playing",
        "2 Bob Playing",
        "0%",
        " ms",
    ] {
        assert_shows(&server.text_captures[0], wanted);
    }
    for wanted in [
        "Bob has joined",
        "Match 1 begins",
        "Ann has left",
        "Match 2 is over",
    ] {
        assert_shows(&server.text(), wanted);
    }
}

#[test]
fn it_asks_for_what_the_command_line_leaves_out() {
    let mut machine = Headless::new("");
    let script = machine.script.wait(0.5);
    for key in [Key::ENTER, Key::D, Key::E, Key::X, Key::BACKSPACE, Key::N] {
        script.tap(key);
    }
    for key in [Key::ENTER, Key::DIGIT_1, Key::DIGIT_1, Key::ENTER] {
        script.tap(key);
    }
    script.act(Act::Capture).wait(0.1);
    script.tap(Key::BACKSPACE).tap(Key::DIGIT_0).tap(Key::ENTER);
    script.wait(3.0).tap(Key::ESCAPE);
    let (exit_code, machine) = alone(machine);
    assert_eq!((exit_code, machine.summary("matches")), (0, "0"));
    assert_shows(&machine.text_captures[0], "a number from 1 to 10");
    assert_shows(&machine.text(), "Hosting den");
    assert_shows(&machine.text(), "0 of 10");
}

#[test]
fn it_asks_before_it_leaves_players_without_a_host() {
    for key in [Key::ESCAPE, Key::BREAK] {
        assert_asks_before_stopping_at(key);
    }
}

fn assert_asks_before_stopping_at(key: Key) {
    let mut machines = ["/HOST Ridge /HUMANS 2", "", ""].map(Headless::new);
    let script = machines[0].script.wait(4.0).tap(key);
    script.act(Act::Capture).wait(0.1).tap(Key::N);
    script.wait(6.0).tap(key);
    let lan = Lan::new(1, Conditions::CLEAN);
    lan.run(&mut machines, |place, machine| match place {
        0 => _ = machine.run_server(),
        _ => _ = machines::play(machine, place - 1, false),
    });
    assert_shows(&machines[0].text_captures[0], "Stop anyway?");
    assert_eq!(machines[0].summary("matches"), "1");
}

#[test]
fn a_second_server_of_the_same_name_gives_up() {
    let mut machines = [r#"/HOST "a b" /HUMANS 2"#, r#"/HUMANS 2 /HOST:"A B""#].map(Headless::new);
    machines[0].script.wait(4.0).tap(Key::ESCAPE);
    let lan = Lan::new(1, Conditions::CLEAN);
    let exit_codes = lan.run(&mut machines, |place, machine| {
        machine.idle(place as f64);
        machine.run_server()
    });
    assert_eq!(exit_codes, [0, 1]);
    assert_eq!(machines[1].output, "SERVER: That name is in use\r\n");
}

#[test]
fn what_stops_it_from_starting_is_named_in_one_line() {
    for (line, complaint) in [
        ("/fast", "/fast is not an option"),
        ("/HUMANS 11", "/HUMANS needs a number from 1 to 10"),
        ("/MATCHES 0", "/MATCHES needs a number"),
        ("/HOST /HUMANS 2", "/HOST needs a name"),
        ("/HOST elevenchars", "/HOST needs a name"),
        ("/HOST \"no end", "/HOST needs a name"),
        ("/HOST caf\u{e9}", "/HOST needs a name"),
        ("/HOST a /HUMANS 2", "NBIPX"),
    ] {
        let mut machine = Headless::new(line);
        assert_eq!(machine.run_server(), 1);
        assert_eq!(machine.output.lines().count(), 1);
        assert_shows(&machine.output, complaint);
    }
    let mut machine = Headless::new("/?");
    assert_eq!(machine.run_server(), 0);
    assert_shows(&machine.output, "/MATCHES n");
}
