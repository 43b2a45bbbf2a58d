//! A game's own missions, which are shipped as they are written.

use anyhow::Result;

use crate::DataFile;
use crate::sources::Sources;

/// Every file in `assets/PROGRAM/missions`, as `PROGRAM\MISSIONS\NAME.MIS`.
pub fn build(sources: &Sources, program: &str) -> Result<Vec<DataFile>> {
    let folder = format!("{}/missions", program.to_lowercase());
    let ship = |name: &String| {
        let path = format!(r"{program}\MISSIONS\{}", name.to_uppercase());
        sources.text(&format!("{folder}/{name}"), |text| {
            Ok(DataFile::text(&path, text))
        })
    };
    let names = sources.names_in(&folder)?;
    let missions = names.iter().filter(|name| name.ends_with(".mis"));
    missions.map(ship).collect()
}
