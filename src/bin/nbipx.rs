//! NBIPX.COM: NetBIOS for a PC that has only IPX.

#![no_std]
#![no_main]

fronts::program!(resident: fronts::pc::nbipx::main);
