//! FRONTS.COM: the launcher.

#![no_std]
#![no_main]

fronts::program!(resident: fronts::launcher::run_shell);
