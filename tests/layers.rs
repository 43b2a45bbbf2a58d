//! Holds the imports in `src` to the two tables in `docs/architecture.md`: the layers, and the parts
//! of a game. Tests may import anything.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// The names from the crate's root down to a module or an item.
type ItemPath = Vec<String>;

struct Rules {
    /// From the top down.
    layers: Vec<String>,
    /// From the bottom up.
    parts: Vec<PartRow>,
}

struct PartRow {
    names: Vec<String>,
    /// Whether it is also the row of any part that the table does not name.
    takes_the_rest: bool,
    layers: Vec<String>,
}

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// The cells of each row of the first table under a heading.
fn table<'a>(page: &'a str, heading: &str) -> Vec<Vec<&'a str>> {
    let lines = page.lines().skip_while(|&line| line != heading);
    let lines = lines.skip_while(|line| !line.starts_with('|'));
    let rows = lines.take_while(|line| line.starts_with('|')).skip(2);
    rows.map(|row| row.split('|').skip(1).collect()).collect()
}

/// The module names that a cell has in backquotes.
fn modules_in(cell: &str) -> Vec<String> {
    let quoted = cell.split('`').skip(1).step_by(2);
    let name = |path: &str| Path::new(path).file_stem().unwrap().display().to_string();
    quoted.map(name).collect()
}

impl Rules {
    fn read() -> Self {
        let page = fs::read_to_string(root().join("docs/architecture.md")).unwrap();
        let layer_rows = table(&page, "## Layers");
        let layers: Vec<_> = layer_rows
            .iter()
            .flat_map(|row| modules_in(row[0]))
            .collect();
        let part_row = |row: Vec<&str>| {
            let mut allowed = modules_in(row[2]);
            if row[2].contains("and below") {
                let below = layers.iter().skip_while(|&layer| *layer != allowed[0]);
                allowed = below.cloned().collect();
            }
            PartRow {
                names: modules_in(row[0]),
                takes_the_rest: row[0].contains("any other"),
                layers: allowed,
            }
        };
        let parts = table(&page, "## A game")
            .into_iter()
            .map(part_row)
            .collect();
        Self { layers, parts }
    }

    fn layer_number(&self, name: &str) -> Option<usize> {
        self.layers.iter().position(|layer| layer == name)
    }

    /// A name in capitals is an item that the game's `mod.rs` exports, which is above every part.
    fn part_number(&self, name: &str) -> usize {
        let mut rows = self.parts.iter();
        let named = rows.position(|row| row.names.iter().any(|it| it == name));
        let unnamed = match name.starts_with(char::is_uppercase) {
            true => Some(self.parts.len() - 1),
            false => self.parts.iter().position(|row| row.takes_the_rest),
        };
        named.or(unnamed).unwrap()
    }

    fn allows(&self, importer: &[String], imported: &[String]) -> bool {
        match (importer, imported) {
            ([games, game, rest @ ..], [also_games, other_game, other_rest @ ..])
                if games == "games" && also_games == "games" =>
            {
                let is_in_order = match (rest.first(), other_rest.first()) {
                    (Some(part), Some(other)) => self.part_number(other) <= self.part_number(part),
                    _ => true,
                };
                game == other_game && is_in_order
            }
            // What is at the root and is no layer is an exported macro.
            (_, [layer, ..]) if self.layer_number(layer).is_none() => true,
            ([games, _, part, ..], [layer, ..]) if games == "games" => {
                self.parts[self.part_number(part)].layers.contains(layer)
            }
            ([own, ..], [layer, ..]) => self.layer_number(own) <= self.layer_number(layer),
            _ => true,
        }
    }

    /// Each import in the source of `module` that breaks a rule.
    fn breaches(&self, module: &[String], source: &str) -> BTreeSet<String> {
        let mut imports = Vec::new();
        find_imports(source.parse().unwrap(), module, &mut imports);
        let broken = imports.iter().filter(|it| !self.allows(module, it));
        let describe = |it: &ItemPath| format!("{} imports {}", module.join("::"), it.join("::"));
        broken.map(describe).collect()
    }
}

/// Finds every path that starts with `crate` or `super`, whether in a `use` or not.
fn find_imports(code: TokenStream, module: &[String], imports: &mut Vec<ItemPath>) {
    let tokens: Vec<_> = code.into_iter().collect();
    let is_word = |index: usize, word: &str| matches!(tokens.get(index), Some(TokenTree::Ident(ident)) if ident == word);
    for (index, token) in tokens.iter().enumerate() {
        match token {
            TokenTree::Group(_) if index >= 2 && is_word(index - 1, "tests") => {}
            TokenTree::Group(group) if index >= 2 && is_word(index - 2, "mod") => {
                let inner = [module, &[tokens[index - 1].to_string()]].concat();
                find_imports(group.stream(), &inner, imports);
            }
            TokenTree::Group(group) => find_imports(group.stream(), module, imports),
            _ if is_word(index, "crate") || is_word(index, "super") => {
                let continues_a_path = index >= 3 && is_word(index - 3, "super");
                if is_separator(&tokens[index + 1..])
                    && !(continues_a_path && is_separator(&tokens[index - 2..]))
                {
                    follow_path(&tokens[index..], module.to_vec(), imports);
                }
            }
            _ => {}
        }
    }
}

fn is_separator(tokens: &[TokenTree]) -> bool {
    let is_colon = |token: &TokenTree| matches!(token, TokenTree::Punct(it) if it.as_char() == ':');
    matches!(tokens, [first, second, ..] if is_colon(first) && is_colon(second))
}

/// Adds the path that `tokens` begin with to `path`. Braces make several of it.
fn follow_path(tokens: &[TokenTree], mut path: ItemPath, imports: &mut Vec<ItemPath>) {
    match tokens.first() {
        Some(TokenTree::Group(group)) if group.delimiter() == Delimiter::Brace => {
            let inside: Vec<_> = group.stream().into_iter().collect();
            let branches = inside.split(|token| token.to_string() == ",");
            for branch in branches.filter(|branch| !branch.is_empty()) {
                follow_path(branch, path.clone(), imports);
            }
            return;
        }
        Some(TokenTree::Ident(name)) if name == "crate" => path.clear(),
        Some(TokenTree::Ident(name)) if name == "super" => _ = path.pop(),
        Some(TokenTree::Ident(name)) if name != "self" => path.push(name.to_string()),
        _ => return imports.push(path),
    }
    match is_separator(&tokens[1..]) {
        true => follow_path(&tokens[3..], path, imports),
        false => imports.push(path),
    }
}

fn sources_in(folder: &Path) -> Vec<PathBuf> {
    let paths = folder.read_dir().unwrap().map(|it| it.unwrap().path());
    let expand = |path: PathBuf| match path.is_dir() {
        true => sources_in(&path),
        false => vec![path],
    };
    let is_rust = |path: &PathBuf| path.extension().is_some_and(|it| it == "rs");
    paths.flat_map(expand).filter(is_rust).collect()
}

fn module_of(file: &Path) -> ItemPath {
    let path = file.strip_prefix(root().join("src")).unwrap();
    let path = path.with_extension("");
    let names = path.iter().map(|name| name.display().to_string());
    names.filter(|name| name != "mod").collect()
}

#[test]
fn every_import_keeps_to_the_architecture() {
    let rules = Rules::read();
    let mut breaches = BTreeSet::new();
    for file in sources_in(&root().join("src")) {
        let module = module_of(&file);
        if !module.iter().any(|name| name == "tests") {
            breaches.extend(rules.breaches(&module, &fs::read_to_string(&file).unwrap()));
        }
    }
    assert!(breaches.is_empty(), "{breaches:#?}");
}

#[test]
fn the_table_of_layers_has_every_folder() {
    let paths = root().join("src").read_dir().unwrap();
    let folders = paths.map(|it| it.unwrap().path()).filter(|it| it.is_dir());
    let folders: BTreeSet<_> = folders.flat_map(|folder| module_of(&folder)).collect();
    assert_eq!(folders, Rules::read().layers.into_iter().collect());
}

#[test]
fn each_kind_of_breach_is_found() {
    let rules = Rules::read();
    let breaches_in = |module: &str, source| {
        let module: Vec<_> = module.split("::").map(String::from).collect();
        rules.breaches(&module, source).len()
    };
    let cases = [
        (
            "gfx::text",
            "use crate::{far::FarBlock, ui::{Form, Ui}};",
            2,
        ),
        ("gfx::text", "fn f() { super::super::ui::draw(); }", 1),
        (
            "gfx::text",
            "// crate::ui\nmod tests { use crate::ui::Ui; }",
            0,
        ),
        (
            "games::subs::game",
            "use crate::games::tanks::sim::World;",
            1,
        ),
        ("games::subs::game", "use crate::server::Options;", 1),
        ("games::subs::sim::boat", "use crate::gfx::Canvas;", 1),
        ("games::subs::sim::boat", "use super::super::view::View;", 1),
        ("games::subs::sim", "mod inner { use super::super::ai; }", 1),
        ("games::subs::view", "use super::Subs;", 1),
        ("games::subs::view", "use super::{ai, sim::World};", 0),
    ];
    for (module, source, count) in cases {
        assert_eq!(breaches_in(module, source), count, "{module}: {source}");
    }
}
