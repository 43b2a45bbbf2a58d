//! What kind of PC this is.

use core::arch::asm;

use super::{Pc, ipx, memory, music, netbios};
use crate::hal::{NetworkSupport, Processor, Survey};
use crate::net::provider::ncb::Ncb;

impl Pc {
    /// Call it before reserving any memory.
    pub fn survey(&mut self, may_use_network: bool) -> Survey {
        const ALIGNMENT_CHECK: u32 = 1 << 18;
        const HAS_CPUID: u32 = 1 << 21;

        let processor = if !can_change_flag(ALIGNMENT_CHECK) {
            Processor::I386
        } else if !can_change_flag(HAS_CPUID) {
            Processor::I486
        } else {
            Processor::Later
        };
        let network = if !may_use_network {
            NetworkSupport::NotAsked
        } else if netbios::refuses(&mut Ncb::new(0)) {
            NetworkSupport::Netbios
        } else if ipx::find() {
            NetworkSupport::IpxAlone
        } else {
            NetworkSupport::None
        };
        Survey {
            processor,
            // No PC has this much, so the refusal says how much it does have.
            free_kb: memory::reserve(u16::MAX)
                .err()
                .map_or(0, |shortage| shortage.free_kb),
            network,
            has_mpu_setting: music::stated_mpu_port().is_some(),
        }
    }
}

fn can_change_flag(flag: u32) -> bool {
    let changed: u32;
    // SAFETY: the flags are put back, and no interrupt meets them while they are changed. The stack
    // is aligned, as it has to be should alignment checks come on under a memory manager.
    unsafe {
        asm!(
            // A 16-bit push and its pop keep the link step from re-encoding what lies between.
            "push bx",
            "mov edx, esp",
            "and sp, -4",
            "pushfd",
            "cli",
            "pushfd",
            "xor [esp], ecx",
            "popfd",
            "pushfd",
            "pop eax",
            "xor eax, [esp]",
            "popfd",
            "mov esp, edx",
            "pop bx",
            in("ecx") flag,
            out("eax") changed,
            out("edx") _,
        );
    }
    changed & flag != 0
}
