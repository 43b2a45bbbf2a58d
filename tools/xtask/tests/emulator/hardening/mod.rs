//! Every game, on the PCs and installations that emulators do not offer unless they are asked.

mod broken_files;
mod odd_pcs;
mod real_dos;

/// Gives each game a module with the same tests.
macro_rules! harden {
    ($($module:ident: $game:ident, $about:literal;)*) => {$(
        mod $module {
            use anyhow::Result;
            use fronts::games::$module::$game;

            use super::odd_pcs;

            #[test]
            #[ignore = "takes several minutes"]
            fn an_hour_of_the_same() -> Result<()> {
                odd_pcs::plays_on_a_bare_pc::<$game>(60)
            }

            #[test]
            fn the_fastest_pc_with_the_dma_buffer_at_a_page_edge() -> Result<()> {
                odd_pcs::plays_at_a_page_edge::<$game>()
            }

            /// Together they take about half a minute for each game.
            mod full_only {
                use super::*;
                use crate::hardening::broken_files;

                #[test]
                fn each_data_file_missing_empty_or_cut_short() -> Result<()> {
                    broken_files::each_is_named::<$game>()
                }

                #[test]
                fn two_minutes_on_a_slow_bare_pc_from_a_read_only_disk() -> Result<()> {
                    odd_pcs::plays_on_a_bare_pc::<$game>(2)
                }
            }
        }
    )*};
}

fronts::with_every_game!(harden);
