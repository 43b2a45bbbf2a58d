//! Reads the keys of one action as people write them: `Space, Enter`, `Left Ctrl` or `;`.

use super::complaints::LineFault;
use super::key_names::key_named;
use super::text::{is_comment_mark, split_quoted};
use super::{Bindings, KeyPair};
use crate::far::{Text, text};
use crate::gfx::Typed;
use crate::hal::Key;

/// Stands for an action's empty slot.
pub const NO_KEY: &str = "none";

const SEMICOLON: Key = Key(0x27);

/// Other names for keys, without their spaces. Each is followed by the name that the games use.
const SYNONYMS: Text = text!(
    "; Semicolon , Comma Period . Slash / Backslash \\ Minus - Equals = \
    Apostrophe ' Control Ctrl AltGr Alt Return Enter Spacebar Space Escape Esc Insert Ins \
    Delete Del PageUp PgUp PageDown PgDn"
);

/// Returns the keys, and the comment that follows them.
pub fn parse(text: &[u8]) -> Result<(KeyPair, &[u8]), LineFault> {
    // The apostrophe is a key too, and can be in both slots.
    match split_quoted(text).filter(|_| !text.starts_with(b"', '")) {
        Some((inside, comment)) => match parse_unquoted(inside)? {
            (keys, []) => Ok((keys, comment)),
            _ => Err(LineFault::KeyList),
        },
        None => parse_unquoted(text),
    }
}

#[inline(never)]
fn parse_unquoted(mut text: &[u8]) -> Result<(KeyPair, &[u8]), LineFault> {
    let mut keys = [None; 2];
    let mut slots = keys.iter_mut();
    let mut add = |key| {
        *slots.next().ok_or(LineFault::KeyList)? = key;
        Ok(())
    };
    // Where a key is expected, a comma or a semicolon is that key, and not punctuation.
    while let [_, after_first @ ..] = text {
        let ends_item = |byte: &u8| *byte == b',' || is_comment_mark(byte);
        let length = after_first.iter().take_while(|byte| !ends_item(byte));
        let (item, rest) = text.split_at(1 + length.count());
        let item = item.trim_ascii();
        match (
            slot_named(item),
            item.iter().position(u8::is_ascii_whitespace),
        ) {
            (Err(LineFault::UnknownKeyName), Some(space)) => {
                let (first, second) = (slot_named(&item[..space])?, slot_named(&item[space..])?);
                // `Ctrl X` may mean the two together, and `; X` may be a comment.
                let needs_comma = |key| matches!(key, Some(Key::CTRL | Key::ALT | Key::SHIFT));
                if needs_comma(first) || needs_comma(second) || first == Some(SEMICOLON) {
                    return Err(LineFault::KeyList);
                }
                add(first)?;
                add(second)?;
            }
            (slot, _) => add(slot?)?,
        }
        match rest {
            [b',', next @ ..] => text = next.trim_ascii(),
            comment => return Ok((keys, comment)),
        }
    }
    Ok((keys, b""))
}

/// One key, or `None` for [`NO_KEY`]. Spaces within the name make no difference.
#[inline(never)]
fn slot_named(words: &[u8]) -> Result<Option<Key>, LineFault> {
    let mut joined = Typed::EMPTY;
    for byte in words.iter().filter(|byte| !byte.is_ascii_whitespace()) {
        joined.push(&[byte.to_ascii_lowercase()]);
    }
    let name = joined.as_bytes();
    if name == NO_KEY.as_bytes() {
        return Ok(None);
    }
    match key_called(name).or_else(|| qualified_key(name)) {
        Some(key) if Bindings::can_bind(key) => Ok(Some(key)),
        Some(Key::ESCAPE | Key::F1 | Key::F2 | Key::F9) => Err(LineFault::ReservedKey),
        _ => Err(LineFault::UnknownKeyName),
    }
}

/// By its own name or a synonym.
#[inline(never)]
fn key_called(name: &[u8]) -> Option<Key> {
    let mut buffer = [0; 256];
    let mut words = SYNONYMS.read(&mut buffer).split(|&byte| byte == b' ');
    while let (Some(synonym), Some(usual)) = (words.next(), words.next()) {
        if name.eq_ignore_ascii_case(synonym) {
            return key_named(usual);
        }
    }
    key_named(name)
}

/// For names such as `leftctrl`, `rshift` and `uparrow`. The left and the right key of a pair share
/// one binding.
fn qualified_key(name: &[u8]) -> Option<Key> {
    if let Some(direction) = name.strip_suffix(b"arrow") {
        let is_arrow = |key: &Key| matches!(*key, Key::UP | Key::DOWN | Key::LEFT | Key::RIGHT);
        return key_called(direction).filter(is_arrow);
    }
    let is_modifier = |key: &Key| matches!(*key, Key::CTRL | Key::ALT | Key::SHIFT);
    let sides: [&[u8]; 4] = [b"left", b"right", b"l", b"r"];
    let on_side = |side: &&[u8]| key_called(name.strip_prefix(*side)?).filter(is_modifier);
    sides.iter().find_map(on_side)
}
