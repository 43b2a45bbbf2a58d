//! What becomes of a source file that has been edited.

use std::fs;
use std::path::Path;

use anyhow::Result;
use assets::DataFile;

/// Builds a copy of the sources, in which the text of each file has been through `edit`.
fn build_edited(edit: &dyn Fn(&Path, String) -> String) -> Result<Vec<DataFile>> {
    let copy = tempfile::tempdir()?;
    let sources = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../assets");
    copy_folder(&sources, copy.path(), edit)?;
    assets::build_from(copy.path())
}

fn copy_folder(from: &Path, to: &Path, edit: &dyn Fn(&Path, String) -> String) -> Result<()> {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        let (path, copy) = (entry.path(), to.join(entry.file_name()));
        if path.is_dir() {
            copy_folder(&path, &copy, edit)?;
        } else {
            fs::write(copy, edit(&path, fs::read_to_string(&path)?))?;
        }
    }
    Ok(())
}

#[test]
fn a_mistake_names_its_file_and_its_cause() {
    let mistakes = [
        ("common/palette.toml", "#000000", "#00000", "not a colour"),
        ("common/tiny.font", "###", "#x#", "'x' is neither ink"),
        ("common/text.font", ": !", ": A", "'A' is drawn twice"),
        (
            "tanks/tank.toml",
            "\"canvas\"",
            "\"silk\"",
            "no paint is called \"silk\"",
        ),
        ("tanks/tank.toml", "[1.4, 0.22]", "[1.4, 0.6]", "not convex"),
        (
            "tanks/tank.toml",
            "\"owner\"",
            "\"ownr\"",
            "no ramp is called \"ownr\"",
        ),
        (
            "tanks/logo.toml",
            "CRATERFALL",
            "CRATER?",
            "alphabet has no '?'",
        ),
        ("tanks/panel.toml", "FUEL", "Fuel", "the font has no 'u'"),
        (
            "tanks/panel.toml",
            "vents = [",
            "vents = [[0, 0, 321, 1], ",
            "not lie on the plate",
        ),
        (
            "tanks/alpine.toml",
            "cover",
            "cuver",
            "unknown field `cuver`",
        ),
    ];
    for (file, right, wrong, cause) in mistakes {
        let outcome = build_edited(&|path, text| {
            if path.ends_with(file) {
                text.replacen(right, wrong, 1)
            } else {
                text
            }
        });
        let message = format!("{:#}", outcome.map(drop).expect_err(cause));
        assert!(
            message.contains(file) && message.contains(cause),
            "{message}"
        );
    }
}

/// It builds every data file.
mod full_only {
    use super::*;

    /// This also shows that building again gives the same bytes.
    #[test]
    fn files_saved_on_windows_give_the_same_pictures() {
        let edited = build_edited(&|_, text| {
            let lines: Vec<&str> = text.lines().collect();
            format!("\u{feff}{}", lines.join("\r\n"))
        });
        assert!(edited.unwrap() == assets::build().unwrap());
    }
}
