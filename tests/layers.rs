//! Imports point one way, the inner layers do no I/O, and `unsafe` stays in its module.

#[path = "layers/examples.rs"]
mod examples;
#[path = "layers/imports.rs"]
mod imports;
#[path = "layers/wildcards.rs"]
mod wildcards;

use imports::Imports;
use std::fs;
use std::path::{Path, PathBuf};

/// Each may use only those after it.
const LAYERS: &str = "cli server clients net workers store solver dialect web wire hall words \
    jobs tournament model games sys snapshot limits";
const WITHOUT_IO: [&str; 8] =
    ["tournament", "snapshot", "net", "model", "dialect", "wire", "hall", "games"];
const IO: [&str; 9] = [
    "mio::",
    "rustix::",
    "std::fs",
    "std::process",
    "std::thread",
    "std::env",
    "TcpStream",
    "::now(",
    "sys::",
];
/// The folders in `hall` that own their state. Every other file there is shared, or routes.
const PARTS: [&str; 10] = [
    "accounts",
    "chat",
    "classes",
    "feed",
    "lobby",
    "puzzles",
    "records",
    "reviews",
    "tables",
    "tournaments",
];

fn source_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

fn own_imports() -> Imports {
    let imports = Imports::of(&|name| fs::read_to_string(source_folder().join(name)).ok());
    assert!(imports.0["net/mod.rs"].contains("hall/mod.rs"));
    imports
}

/// The chains of imports that lead from a part of the hall to another, or to the routing.
fn trespasses(imports: &Imports) -> Vec<String> {
    // A part's `api.rs` belongs to the vocabulary that all share.
    let part_of = |file: &str| {
        let is_in = |part: &&&str| file.starts_with(&format!("hall/{part}/"));
        PARTS.iter().find(is_in).filter(|_| !file.ends_with("/api.rs"))
    };
    let from = |file: &String| {
        let own = part_of(file)?;
        imports.chain(file, |to| to == "hall/mod.rs" || part_of(to).is_some_and(|to| to != own))
    };
    imports.0.keys().filter_map(from).collect()
}

/// Every source file but the tests, with its layer and its code.
fn sources() -> Vec<(String, PathBuf, String)> {
    let root = source_folder();
    let (mut paths, mut found) = (vec![root.clone()], Vec::new());
    while let Some(path) = paths.pop() {
        let stem = path.file_stem().unwrap();
        if ["tests", "simulation", "lib", "main", "codegen"].iter().any(|skipped| stem == *skipped)
        {
            continue;
        } else if path.is_dir() {
            paths.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let layer = path.strip_prefix(&root).unwrap().iter().next().unwrap().to_str().unwrap();
            let text = fs::read_to_string(&path).unwrap();
            let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
            let code: Vec<&str> =
                code.filter(|line| !line.trim_start().starts_with("//")).collect();
            found.push((layer.trim_end_matches(".rs").into(), path.clone(), code.join("\n")));
        }
    }
    assert!(found.len() > 50);
    found
}

/// The modules that `crate::a` and `crate::{a, b::C}` name.
fn layers_named(code: &str) -> impl Iterator<Item = &str> {
    let paths = code.split("crate::").skip(1).flat_map(|rest| match rest.strip_prefix('{') {
        Some(group) => group.split(';').next().unwrap().split(',').collect(),
        None => vec![rest],
    });
    paths.filter_map(|path| {
        path.trim_start().split(|c: char| !c.is_alphanumeric() && c != '_').next()
    })
}

#[test]
fn imports_point_one_way() {
    let depth = |layer: &str| LAYERS.split_whitespace().position(|known| known == layer);
    for (layer, path, code) in sources() {
        let own = depth(&layer).unwrap_or_else(|| panic!("{layer} has no place among the layers"));
        for import in layers_named(&code) {
            assert!(depth(import).is_none_or(|other| other >= own), "{path:?} uses {import}");
        }
    }
}

#[test]
fn no_folders_import_each_other_in_a_circle() {
    let circles = own_imports().circles();
    assert!(circles.is_empty(), "\n{}", circles.join("\n"));
}

#[test]
fn no_part_of_the_hall_imports_a_sibling_or_the_routing() {
    let chains = trespasses(&own_imports());
    assert!(chains.is_empty(), "\n{}", chains.join("\n"));
}

#[test]
fn no_wildcard_stands_for_a_game() {
    for (_, path, _) in sources() {
        let functions = wildcards::functions_with_wildcards(&fs::read_to_string(&path).unwrap());
        assert!(functions.is_empty(), "{path:?} must name every game in {functions:?}");
    }
}

#[test]
fn the_inner_layers_have_no_io_and_no_clock() {
    for (_, path, code) in sources().iter().filter(|it| WITHOUT_IO.contains(&it.0.as_str())) {
        assert_eq!(IO.iter().find(|&&word| code.contains(word)), None, "{path:?}");
    }
}

#[test]
fn the_hall_and_the_loop_name_no_game() {
    for (_, path, code) in
        sources().iter().filter(|it| ["hall", "net", "server"].contains(&it.0.as_str()))
    {
        for game in ["ConnectFour", "TicTacToe", "Dice"] {
            assert!(!code.contains(game), "{path:?} names {game}");
        }
    }
}

#[test]
fn only_sys_may_be_unsafe() {
    for (layer, path, code) in sources() {
        assert!(layer == "sys" || !code.contains("unsafe"), "{path:?}");
    }
}
