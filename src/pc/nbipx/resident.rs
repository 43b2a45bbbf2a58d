//! What stays in memory: the handlers of INT 5Ch and of IPX's events.
//!
//! They run with interrupts off, except while a command waits. The provider is lent to one of them
//! at a time, and never while a command waits or a POST routine runs, so both may be interrupted
//! by further commands.

use core::arch::{asm, global_asm};

use super::link::{Link, relinquish_control};
use crate::hal::NetName;
use crate::net::provider::ncb::{Address, Ncb, code, command};
use crate::net::provider::{Node, Post, Provider, Station};
use crate::pc::cpu::{FarPointer, Shared, data_segment, without_interrupts};
use crate::pc::gate::{INTERRUPT_STACK_BYTES, STACK_GUARD};
use crate::pc::netbios::VECTOR;

/// A second copy of NBIPX talks to this one through the invalid command, with one of these as the
/// local name. The answer is a [`Reply`] as the name number, and our segment as the length.
pub const IDENTIFY: NetName = NetName(*b"NBIPX: identify ");
pub const UNLOAD: NetName = NetName(*b"NBIPX: unload   ");

/// Another NetBIOS leaves the field at zero.
#[repr(u8)]
pub enum Reply {
    Present = 1,
    Unhooked,
    CommandsPending,
    VectorTaken,
}

/// Enough for a waiting command, an event that interrupts it, and a command from a POST routine.
const STACK_COUNT: usize = 3;
/// Our frames take about 700 bytes at the deepest, and about 450 where IPX, a POST routine or an
/// interrupt can come on top.
const STACK_BYTES: usize = 480 + INTERRUPT_STACK_BYTES;

static mut STACKS: [u32; STACK_COUNT * STACK_BYTES / 4] = [0; _];
static STACK_BYTES_TAKEN: Shared<u16> = Shared::new(0);

static mut PROVIDER: Provider = Provider::new();
static PROVIDER_IS_LENT: Shared<bool> = Shared::new(false);
/// IPX has finished with a block since the link was last served.
static HAS_NEWS: Shared<bool> = Shared::new(false);
static IS_POSTING: Shared<bool> = Shared::new(false);
static PREVIOUS_HANDLER: Shared<FarPointer> = Shared::new(FarPointer::NULL);

global_asm!(
    include_str!("entry.s"),
    stacks = sym STACKS,
    stack_bytes = const STACK_BYTES,
    all_stack_bytes = const STACK_COUNT * STACK_BYTES,
    stack_bytes_taken = sym STACK_BYTES_TAKEN,
    has_news = sym HAS_NEWS,
    on_command = sym on_command,
    on_event = sym on_event,
    guard_value = const STACK_GUARD,
    busy = const code::BUSY,
    broken = const code::NETWORK_FAULT,
    return_code = const Ncb::RETURN_CODE,
    completion = const Ncb::COMPLETION,
);

unsafe extern "C" {
    fn fronts_nbipx_command();
    fn fronts_nbipx_event();
}

fn command_handler() -> FarPointer {
    FarPointer::new(data_segment(), fronts_nbipx_command as *const () as u16)
}

/// Gives `None` if this call has interrupted another's use of the provider, which can happen
/// because IPX may turn interrupts on.
fn with_provider<T>(work: impl FnOnce(&mut Provider, &mut Link) -> T) -> Option<T> {
    if PROVIDER_IS_LENT.replace(true) {
        return None;
    }
    let provider = &raw mut PROVIDER;
    // SAFETY: the flag was clear, so there is no other reference.
    let result = work(unsafe { &mut *provider }, &mut Link);
    PROVIDER_IS_LENT.set(false);
    Some(result)
}

/// Tries the link, and if it works starts to serve. Otherwise closes it and returns false.
///
/// # Safety
/// The link is open, and if this succeeds the program stays in memory.
pub unsafe fn start(node: Node) -> bool {
    let started = with_provider(|provider, link| {
        provider.start(link, node);
        if !link.first_send_succeeded() {
            link.close();
            return false;
        }
        PREVIOUS_HANDLER.set(VECTOR.handler());
        // SAFETY: these are the routines for the two jobs.
        unsafe {
            link.listen(fronts_nbipx_event as *const () as u16);
            VECTOR.set_handler(command_handler());
        }
        true
    });
    without_interrupts(catch_up);
    started == Some(true)
}

extern "C" fn on_command(packed: u32) -> u8 {
    let at = Address::new((packed >> 16) as u16, packed as u16);
    let ncb = FarPointer::new(at.segment, at.offset);
    let completion = ncb.plus(Ncb::COMPLETION as u16);

    let answer = with_provider(|provider, link| {
        if ncb.byte() == command::INVALID {
            answer_another_copy(provider, link, at);
        }
        provider.submit(link, at)
    });
    let Some(mut result) = answer else {
        // SAFETY: the program lent the NCB.
        unsafe {
            ncb.plus(Ncb::RETURN_CODE as u16).set_byte(code::BUSY);
            completion.set_byte(code::BUSY);
        }
        return code::BUSY;
    };
    catch_up();

    while result == code::PENDING {
        // SAFETY: nothing is borrowed, and this stack has room for a handler.
        unsafe { asm!("sti") };
        relinquish_control();
        // SAFETY: back to how the rest expects it.
        unsafe { asm!("cli") };
        catch_up();
        result = completion.byte();
    }
    result
}

extern "C" fn on_event() {
    catch_up();
}

/// Serves the link and calls POST routines, until neither has more to do. Whatever cannot be done
/// now is left to the call that this one has interrupted.
fn catch_up() {
    let next_post = |provider: &mut Provider, link: &mut Link| {
        while HAS_NEWS.replace(false) {
            link.serve(provider);
        }
        // One at a time, or a routine that gives a command could nest without end.
        if IS_POSTING.get() {
            None
        } else {
            provider.take_post(link)
        }
    };
    while let Some(Some(post)) = with_provider(next_post) {
        IS_POSTING.set(true);
        call_post_routine(&post);
        IS_POSTING.set(false);
    }
}

fn call_post_routine(post: &Post) {
    let routine = FarPointer::new(post.routine.segment, post.routine.offset);
    // SAFETY: the program asked for the call, and every register is put back.
    unsafe {
        asm!(
            "pushf",
            "pushad",
            "mov es, dx",
            // As an interrupt would enter ECX.
            "pushf",
            "push cs",
            // PUSH WORD, which the assembler would widen for an address.
            ".byte 0x68",
            ".word 2f",
            "push ecx",
            ".byte 0xCB",
            "2:",
            "mov ax, ss",
            "mov ds, ax",
            "mov es, ax",
            "movzx esp, sp",
            "popad",
            "popf",
            in("ax") u16::from(post.result),
            in("bx") post.ncb.offset,
            in("ecx") routine.packed(),
            in("dx") post.ncb.segment,
        );
    }
}

fn answer_another_copy(provider: &Provider, link: &mut Link, at: Address) {
    let mut request = NetName::default();
    link.read(at.plus(Ncb::LOCAL_NAME), &mut request.0);
    let reply = match request {
        IDENTIFY => Reply::Present,
        UNLOAD if VECTOR.handler() != command_handler() => Reply::VectorTaken,
        UNLOAD if !provider.is_idle() => Reply::CommandsPending,
        UNLOAD => {
            link.close();
            // SAFETY: that handler came from this vector.
            unsafe { VECTOR.set_handler(PREVIOUS_HANDLER.get()) };
            Reply::Unhooked
        }
        _ => return,
    };
    link.write(at.plus(Ncb::NAME_NUMBER), &[reply as u8]);
    link.write(at.plus(Ncb::LENGTH), &data_segment().to_le_bytes());
}
