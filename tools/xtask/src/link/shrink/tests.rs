//! Each rewrite, on functions assembled by hand. The results are compared as assembly.

use iced_x86::{Decoder, DecoderOptions};

use super::shrink;
use crate::link::input::{Field, Kind, Section};
use crate::link::tests::{referring, section};

const PROLOGUE: &str = "6655 6689E5";
const EPILOGUE: &str = "665D 66C3";
const CALL: &str = "66E8FCFFFFFF";

fn bytes(hex: &str) -> Vec<u8> {
    let digits: String = hex.split_whitespace().collect();
    let byte = |at| u8::from_str_radix(&digits[at..at + 2], 16).unwrap();
    (0..digits.len()).step_by(2).map(byte).collect()
}

fn function(body: &str) -> Section {
    let code = bytes(&format!("{PROLOGUE} {body} {EPILOGUE}"));
    section("function", Kind::Code, &code)
}

fn listing(section: &Section) -> String {
    let instructions = Decoder::new(16, &section.bytes, DecoderOptions::NONE).into_iter();
    let lines: Vec<_> = instructions.map(|it| it.to_string()).collect();
    lines.join("; ")
}

fn pointer_to(function: usize) -> Section {
    let pointer = section("pointer", Kind::Data, &[0; 4]);
    referring(pointer, 0, Field::Absolute32, function)
}

/// The listing of each code section. The first one's address is taken, so its results are read.
fn shrunk_together(mut sections: Vec<Section>) -> Vec<String> {
    sections.push(pointer_to(0));
    shrink(&mut sections, &[]);
    let code = sections.iter().filter(|section| section.kind.is_code());
    code.map(listing).collect()
}

/// What becomes of a function's body. Every register is live at its end.
fn shrunk(body: &str) -> String {
    let whole = shrunk_together(vec![function(body)]).remove(0);
    let body = whole.trim_start_matches("push ebp; mov bp,sp; ");
    let body = body
        .trim_end_matches("; retf")
        .trim_end_matches("; pop ebp");
    body.into()
}

#[test]
fn addresses_become_16_bit_where_the_registers_allow() {
    assert_eq!(shrunk("67668B45F0"), "mov eax,[bp-10h]");
    assert_eq!(shrunk("67668B8500F0FFFF"), "mov eax,[bp-1000h]");
    assert_eq!(shrunk("67668B4500"), "mov eax,[bp]");
    assert_eq!(shrunk("67668B441E08"), "mov eax,[bx+si+8h]");
    assert_eq!(shrunk("67668B0D34120000"), "mov ecx,[1234h]");
    assert_eq!(shrunk("F36766A5"), "rep movsd [di],[si]");

    assert_eq!(shrunk("67668B01"), "mov eax,[ecx]");
    assert_eq!(shrunk("67668B04B3"), "mov eax,[ebx+esi*4]");
    assert_eq!(shrunk("67668B043E"), "mov eax,[esi+edi]");
}

#[test]
fn only_an_address_is_kept_apart_from_popad() {
    assert!(shrunk("6660 6661 67668B01").ends_with("popad; nop; mov eax,[ecx]"));
    assert!(!shrunk("6660 6661 6640").contains("nop"));
}

#[test]
fn lea_keeps_32_bits_unless_it_gives_a_locals_address() {
    assert_eq!(shrunk("67668D4308"), "lea eax,[ebx+8h]");
    assert_eq!(
        shrunk("6683EC20 67668D45E0"),
        "sub sp,20h; lea eax,[bp-20h]"
    );
    assert!(shrunk("6683EC20 67668D8500F0FFFF").ends_with("lea eax,[ebp-1000h]"));
}

#[test]
fn an_address_from_before_its_object_keeps_its_sign() {
    let loading = |bias| {
        let code = referring(function(&format!("668D1E {bias}")), 8, Field::Absolute16, 1);
        shrunk_together(vec![code, section("table", Kind::Data, &[0; 8])]).remove(0)
    };
    assert!(loading("D8FF").contains("mov ebx,0FFFFFFD8h"));
    assert!(loading("0400").contains("lea ebx,[4h]"));
}

#[test]
fn a_result_whose_upper_half_is_never_read_is_worked_out_in_16_bits() {
    let point_esi = "6689CE 6683C604";
    assert_eq!(
        shrunk(&format!("{point_esi} 67668B36")),
        "mov si,cx; add si,4h; mov esi,[si]"
    );
    // A right shift brings the upper half down.
    assert_eq!(
        shrunk(&format!("{point_esi} 66C1EE02 67668B36")),
        "mov esi,ecx; add esi,4h; shr esi,2h; mov esi,[si]"
    );
}

#[test]
fn flags_that_are_read_keep_an_instruction_wide() {
    assert_eq!(
        shrunk("6683C604 0F92C0 67668B36"),
        "add esi,4h; setb al; mov esi,[si]"
    );
    // A shift by a CL of zero lets the flags through.
    assert!(shrunk("6683C604 D2E2 0F92C0 67668B36").starts_with("add esi,4h"));
}

#[test]
fn an_upper_half_read_on_either_path_is_kept() {
    assert!(shrunk("6689CE 7403 6689F0 67668B36").starts_with("mov esi,ecx"));
}

#[test]
fn an_argument_is_as_wide_as_the_callee_reads() {
    let caller_of = |callee| {
        let caller = function(&format!("6689F1 {CALL}"));
        let caller = referring(caller, 10, Field::Relative32, 1);
        shrunk_together(vec![caller, function(callee)]).remove(0)
    };
    assert!(caller_of("89CB 668B0F").starts_with("mov cx,si; push cs; call"));
    assert!(caller_of("66890F").starts_with("mov ecx,esi; push cs; call"));
}

#[test]
fn a_result_is_as_wide_as_its_callers_read_unless_its_address_is_taken() {
    let callee_of = |use_of_eax, has_pointer| {
        let caller = function(&format!("{CALL} {use_of_eax} 6631C0"));
        let caller = referring(caller, 7, Field::Relative32, 1);
        let mut sections = vec![caller, function("668B07")];
        if has_pointer {
            sections.push(pointer_to(1));
        }
        shrunk_together(sections).remove(1)
    };
    assert_eq!(callee_of("8904", false), "mov ax,[bx]; retf");
    assert_eq!(callee_of("668904", false), "mov eax,[bx]; retf");
    assert_eq!(callee_of("8904", true), "mov eax,[bx]; retf");
}

#[test]
fn an_upper_half_that_is_zero_already_is_not_cleared_again() {
    assert_eq!(
        shrunk("6631C0 668907 66B805000000"),
        "xor eax,eax; mov [bx],eax; mov ax,5h"
    );
    // Here it may be skipped, so the constant is widened by a LEA.
    assert!(shrunk("7406 6631C0 668907 66B805000000").ends_with("lea eax,[5h]"));
    assert_eq!(shrunk("66B8FFFFFFFF"), "mov eax,0FFFFFFFFh");
}

#[test]
fn the_address_of_code_stays_whole() {
    let loading = |kind| {
        let loader = referring(function("66B800000000"), 7, Field::Absolute32, 1);
        shrunk_together(vec![loader, section("target", kind, &[0x90])]).remove(0)
    };
    assert_eq!(loading(Kind::Code), "mov eax,0h; retf");
    assert_eq!(loading(Kind::Data), "lea eax,[0h]; retf");
}

#[test]
fn a_branch_becomes_short_once_it_can_reach() {
    let skipping = |stores: u8| {
        let body: String = (0..stores).map(|it| format!("67668945{it:02X}")).collect();
        let mut sections = vec![function(&format!("0F84{:02X}00 {body}", 5 * stores))];
        shrink(&mut sections, &[]);
        sections[0].bytes[4..8].to_vec()
    };
    assert_eq!(skipping(31)[..2], [0x74, 124]);
    assert_eq!(skipping(32), [0x0F, 0x84, 128, 0]);
}

#[test]
fn a_frame_that_is_never_used_is_dropped() {
    assert_eq!(shrunk_together(vec![function("90")]), ["nop; retf"]);
}

#[test]
fn a_frame_stays_if_anything_is_found_through_esp() {
    let after = shrunk_together(vec![function("67668B442408")]);
    assert_eq!(
        after,
        ["push ebp; mov bp,sp; mov eax,[esp+8h]; pop ebp; retf"]
    );
}

#[test]
fn stack_is_given_back_late_but_never_taken_late() {
    let (add_16, sub_4) = ("6683C410", "6683EC04");
    assert_eq!(shrunk(&format!("{add_16} 90 {sub_4}")), "nop; add sp,0Ch");
    assert_eq!(
        shrunk(&format!("{sub_4} 90 {add_16}")),
        "sub sp,4h; nop; add sp,10h"
    );
    assert_eq!(
        shrunk(&format!("{add_16} 6650 {sub_4}")),
        "add sp,10h; push eax; sub sp,4h"
    );
    assert!(shrunk(&format!("7404 {add_16} {sub_4}")).ends_with("add sp,10h; sub sp,4h"));
}

#[test]
fn a_move_becomes_an_exchange_only_if_its_source_is_finished_with() {
    assert_eq!(shrunk("6689F0 665E"), "xchg esi,eax; pop esi");
    assert_eq!(
        shrunk("6689F0 8A0C 665E"),
        "mov eax,esi; mov cl,[si]; pop esi"
    );
}

#[test]
fn assembly_stays_as_written() {
    let load = "67668B03";
    assert_eq!(
        shrunk(&format!("6660 {load} 6661 {load}")),
        "push ebp; mov ebp,esp; pushad; mov eax,[ebx]; popad; nop; mov eax,[bx]"
    );

    let kernel = Section {
        kind: Kind::Kernel,
        ..function(load)
    };
    let no_prologue = section("memcpy", Kind::Code, &bytes(load));
    let borrows_ebp = function(&format!("6689C5 {load}"));
    for untouchable in [kernel, no_prologue, borrows_ebp] {
        let before = listing(&untouchable);
        assert_eq!(shrunk_together(vec![untouchable]), [before]);
    }
}

/// `mov [bx],eax`, `mov [si],ecx` and `mov [di],edx`.
const STORES: &str = "668907 66890C 668915";
/// The same three places, pushed.
const PUSHES: &str = "66FF37 66FF34 66FF35";

#[test]
fn a_recurring_run_is_shared() {
    let after = shrunk_together(vec![function(&format!("{STORES} 90 {STORES} F8"))]);
    assert_eq!(after[0].matches("call").count(), 2);
    assert_eq!(after[1], "mov [bx],eax; mov [si],ecx; mov [di],edx; ret");
}

#[test]
fn a_recurring_ending_is_jumped_to() {
    let ending = "665E 665F 665B";
    let after = shrunk_together(vec![function(ending), function(ending)]);
    assert!(after[0].starts_with("jmp") && after[1].starts_with("jmp"));
    assert_eq!(after[2], "pop esi; pop edi; pop ebx; retf");
}

#[test]
fn a_run_that_uses_the_stack_returns_through_ax_if_that_is_free() {
    let after = shrunk_together(vec![function(&format!(
        "{PUSHES} 90 {PUSHES} {PUSHES} 6631C0"
    ))]);
    assert_eq!(
        after[1],
        "pop ax; push dword ptr [bx]; push dword ptr [si]; push dword ptr [di]; jmp ax"
    );
    let keeps_ax = function(&format!("{PUSHES} 90 {PUSHES} {PUSHES}"));
    assert_eq!(shrunk_together(vec![keeps_ax]).len(), 1);
}

#[test]
fn a_functions_module_decides_what_may_be_shared() {
    let is_shared = |name: &str, ending| {
        let mut section = function(&format!("{STORES} 90 {STORES} {ending}"));
        section.name = name.into();
        shrunk_together(vec![section]).len() > 1
    };
    let (straight_on, looping) = ("F8", "75EB");
    assert!(!is_shared("<fronts::gfx::Canvas>::fill", straight_on));
    assert!(is_shared(
        "fronts::engine::run::<fronts::gfx::Canvas>",
        straight_on
    ));
    assert!(is_shared("<fronts::ui::form::Form>::begin", looping));
}

#[test]
fn loops_and_runs_that_are_branched_into_are_not_shared() {
    for body in [
        format!("{STORES} 90 {STORES} 75EB"),
        format!("7403 {STORES} 7406 {STORES} F8"),
    ] {
        assert_eq!(shrunk_together(vec![function(&body)]).len(), 1, "{body}");
    }
}

#[test]
fn a_recurring_run_that_ends_in_a_call_jumps_to_the_callee() {
    let calling = |caller| referring(caller, 5 + 9 + 2, Field::Relative32, 2);
    let callers =
        ["F8", "F9"].map(|ending| calling(function(&format!("{STORES} {CALL} {ending}"))));
    let after = shrunk_together([&callers[..], &[function("90")]].concat());
    assert!(after[0].starts_with("push cs; call"), "{}", after[0]);
    assert!(after[3].starts_with("mov [bx],eax; mov [si],ecx; mov [di],edx; jmp"));
}

#[test]
fn a_long_branch_goes_to_a_nearer_panic_or_a_nearer_branch() {
    // No two of its instructions are alike, so none of it can be shared.
    let filler: String = (0..100).map(|value| format!("B0{value:02X}")).collect();
    let listing_of = |body: &str| shrunk_together(vec![function(body)]).remove(0);

    // The panic is repeated after the jump, where nothing runs into it.
    let to_a_panic = listing_of(&format!("0F84CC00 EB00 {filler} EB02 0F0B"));
    assert!(
        to_a_panic.starts_with("je 4h; jmp 5h; int3"),
        "{to_a_panic}"
    );

    let same = listing_of(&format!("0F84CD00 F9 0F84C800 {filler}"));
    assert!(same.starts_with("je 3h; stc; je 0CFh"), "{same}");
    let opposite = listing_of(&format!("0F84CD00 F9 0F85C800 {filler}"));
    assert!(opposite.starts_with("je 0D1h"), "{opposite}");
}
