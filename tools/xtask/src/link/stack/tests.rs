//! Calls through pointers, on functions assembled by hand.

use fronts::hal::PUMP_STACK_BYTES;

use super::check;
use crate::link::input::{Field, Kind, Section};
use crate::link::tests::{referring, section};

/// In each program, the thunk is the section after the start.
const THUNK: usize = 1;
const CALL_MUT: u8 = 16;

#[derive(Clone, Copy)]
enum Step {
    Call(usize),
    /// `mov ecx, [edx+slot]`, and a call through ECX.
    CallThrough(u8),
    /// The same, with the method kept in a local across another call.
    CallThroughLocal(u8, usize),
    /// `mov edx, section`
    Pass(usize),
    /// `mov [ebp-8], section`
    Keep(usize),
}
use Step::{Call, CallThrough, CallThroughLocal, Keep, Pass};

fn function(name: &str, local_bytes: u32, steps: &[Step]) -> Section {
    let reserve = [&[0x66, 0x81, 0xEC], &local_bytes.to_le_bytes()[..]].concat();
    let start = section(name, Kind::Code, &reserve);
    steps.iter().copied().fold(start, with_step)
}

fn with_step(mut function: Section, step: Step) -> Section {
    let (code, field, target): (&[u8], _, _) = match step {
        Call(callee) => (&[0x66, 0xE8], Field::Relative32, callee),
        Pass(address) => (&[0x66, 0xBA], Field::Absolute32, address),
        Keep(address) => (&[0x67, 0x66, 0xC7, 0x45, 0xF8], Field::Absolute32, address),
        CallThrough(slot) => {
            function.bytes.extend([0x67, 0x66, 0x8B, 0x4A, slot]);
            return with_step(function, Call(THUNK));
        }
        CallThroughLocal(slot, other) => {
            function.bytes.extend([0x67, 0x66, 0x8B, 0x42, slot]);
            function.bytes.extend([0x67, 0x66, 0x89, 0x45, 0xF0]);
            function = with_step(function, Call(other));
            function.bytes.extend([0x67, 0x66, 0x8B, 0x4D, 0xF0]);
            return with_step(function, Call(THUNK));
        }
    };
    function.bytes.extend(code);
    let offset = function.size();
    function.bytes.extend([0; 4]);
    referring(function, offset, field, target)
}

fn vtable(slot: u8, method: usize) -> Section {
    let table = section("vtable", Kind::Data, &vec![0; usize::from(slot) + 4]);
    referring(table, slot.into(), Field::Absolute32, method)
}

/// The stack that a program needs, with its return addresses left out. `others` start at number 2.
fn hundreds_needed(start: &[Step], others: &[Section]) -> u32 {
    let thunk = section("__x86_indirect_thunk_ecx", Kind::Code, &[]);
    let sections = [&[function("_start", 0, start), thunk], others].concat();
    check(&sections, 60_000).unwrap().bytes / 100
}

#[test]
fn a_closure_is_counted_beneath_the_function_that_calls_it() {
    let others = [
        function("each_frame", 1000, &[CallThrough(CALL_MUT)]),
        vtable(CALL_MUT, 4),
        function("draw::{closure#0}", 5000, &[]),
    ];
    assert_eq!(hundreds_needed(&[Pass(3), Call(2)], &others), 60);
}

#[test]
fn a_closure_is_not_counted_beneath_a_call_that_was_not_given_it() {
    let others = [
        function("shallow", 100, &[CallThrough(CALL_MUT)]),
        function("deep", 4000, &[CallThrough(CALL_MUT)]),
        vtable(CALL_MUT, 5),
        function("big::{closure#0}", 5000, &[]),
    ];
    assert_eq!(hundreds_needed(&[Pass(4), Call(2), Call(3)], &others), 51);
    assert_eq!(hundreds_needed(&[Keep(4), Call(2), Call(3)], &others), 90);
}

#[test]
fn closures_nest_through_the_same_function() {
    let others = [
        function("each_row", 100, &[CallThrough(CALL_MUT)]),
        vtable(CALL_MUT, 4),
        function("outer::{closure#0}", 1000, &[Pass(5), Call(2)]),
        vtable(CALL_MUT, 6),
        function("inner::{closure#0}", 3000, &[]),
    ];
    assert_eq!(hundreds_needed(&[Pass(3), Call(2)], &others), 42);
}

#[test]
fn only_the_method_in_the_slot_is_counted_even_after_a_stay_in_a_local() {
    let needed = |slot| {
        let others = [
            function("user", 100, &[CallThroughLocal(slot, 3)]),
            function("helper", 0, &[]),
            referring(vtable(24, 5), 20, Field::Absolute32, 6),
            function("<Tune as Streaming>::play", 2000, &[]),
            function("<Tune as Streaming>::stop", 300, &[]),
        ];
        hundreds_needed(&[Pass(4), Call(2)], &others)
    };
    assert_eq!((needed(24), needed(20)), (21, 4));
}

#[test]
fn a_vtable_that_a_function_returns_is_followed_from_its_caller() {
    let others = [
        function("open", 0, &[Pass(4)]),
        function("user", 500, &[CallThrough(12)]),
        vtable(12, 5),
        function("<Tune as Streaming>::play", 2000, &[]),
    ];
    assert_eq!(hundreds_needed(&[Call(2), Call(3)], &others), 25);
}

#[test]
fn a_table_of_functions_is_followed() {
    let table = section("GAUGES", Kind::Data, &[0; 4]);
    let others = [
        function("draw_gauges", 100, &[Pass(3), CallThrough(0)]),
        referring(table, 0, Field::Absolute32, 4),
        function("draw_speed", 700, &[]),
    ];
    assert_eq!(hundreds_needed(&[Call(2)], &others), 8);
}

#[test]
fn a_frame_is_followed_through_the_machine_and_the_pumps_stack_is_counted_once() {
    const PUMP_DURING: u8 = 28;
    let lender = "<fronts::pc::network::Connection as fronts::hal::Wire>::pump_during";
    let others = [
        function("play", 0, &[Pass(5), CallThrough(PUMP_DURING)]),
        vtable(PUMP_DURING, 4),
        function(lender, PUMP_STACK_BYTES as u32, &[CallThrough(CALL_MUT)]),
        vtable(CALL_MUT, 6),
        // It calls a method of another trait that happens to have the same slot.
        function(
            "fronts::frame::{closure#0}",
            5000,
            &[CallThrough(PUMP_DURING)],
        ),
    ];
    let expected = (5020 + PUMP_STACK_BYTES as u32) / 100;
    assert_eq!(hundreds_needed(&[Call(2)], &others), expected);
}
