//! Holds the compiler's linker to the one complaint that it is expected to make.
//!
//! rustc marks the metadata in a library as for a 386, and LLVM marks the code as for an Intel MCU.
//! The linker takes that for an error, so it is told to go on. It would go on after any other
//! error too, and leave a broken program.

use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

/// How rustc starts each warning in which it passes on the linker's output.
const HEADINGS: [&str; 2] = ["warning: linker stderr:", "warning: linker stdout:"];

/// Runs a `cargo build` for DOS, and prints all its messages but the linker's expected one.
pub fn run_build(cargo: &mut Command) -> Result<()> {
    let cargo = cargo.arg("--color=never").stdout(Stdio::inherit());
    let output = cargo.output().context("cannot run cargo")?;
    let messages = String::from_utf8_lossy(&output.stderr);
    let (from_linker, others) = separate(&messages);
    for line in others {
        eprintln!("{line}");
    }
    ensure!(output.status.success(), "cargo failed ({})", output.status);
    check(&from_linker)
}

/// Returns the linker's lines, and all the others.
fn separate(messages: &str) -> (Vec<&str>, Vec<&str>) {
    let (mut from_linker, mut others) = (Vec::new(), Vec::new());
    let mut is_linkers = false;
    for line in messages.lines() {
        let text = HEADINGS.iter().find_map(|it| line.strip_prefix(it));
        // The rest of a message is indented.
        if line.starts_with(|first: char| !first.is_whitespace()) {
            is_linkers = text.is_some();
        }
        let text = text.unwrap_or(line).trim();
        let is_rustcs_footnote = text.is_empty() || text == "|" || text.starts_with("= note:");
        if !is_linkers {
            others.push(line);
        } else if !is_rustcs_footnote {
            from_linker.push(text);
        }
    }
    (from_linker, others)
}

fn check(from_linker: &[&str]) -> Result<()> {
    let is_expected = |line: &&str| line.contains(".rlib(lib.rmeta) is incompatible with ");
    let (expected, unexpected): (Vec<_>, Vec<_>) =
        from_linker.iter().copied().partition(is_expected);
    ensure!(
        unexpected.is_empty(),
        "the linker complained:\n{}",
        unexpected.join("\n")
    );
    // If the wording changed, silence would otherwise pass for success.
    ensure!(
        !expected.is_empty(),
        "the linker's usual complaint is missing, so either its messages are not being read, or \
         `--noinhibit-exec` is no longer needed"
    );
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    const USUAL: &str = "warning: linker stderr: rust-lld: libcompiler_builtins.rlib(lib.rmeta) is \
                         incompatible with menu.o";
    const FOOTNOTE: &str = "  |\n  = note: requested on the command line with `-W linker-messages`";

    fn verdict(messages: &str) -> Result<(), String> {
        check(&separate(messages).0).map_err(|error| error.to_string())
    }

    #[test]
    fn the_usual_complaint_is_hidden_and_other_warnings_are_kept() {
        let messages = format!("{USUAL}\n    \n{FOOTNOTE}\n\nwarning: unused\n  --> src/lib.rs");
        assert_eq!(verdict(&messages), Ok(()));
        assert_eq!(
            separate(&messages).1,
            ["warning: unused", "  --> src/lib.rs"]
        );
    }

    #[test]
    fn any_other_complaint_fails_the_build() {
        let other = "rust-lld: duplicate symbol: memcpy";
        let expected = Err(format!("the linker complained:\n{other}"));
        assert_eq!(
            verdict(&format!("{USUAL}\n    {other}\n{FOOTNOTE}")),
            expected
        );
        assert_eq!(
            verdict(&format!("{USUAL}\nwarning: linker stdout: {other}")),
            expected
        );
    }

    #[test]
    fn silence_fails_the_build() {
        assert!(verdict("").unwrap_err().contains("is missing"));
    }
}
