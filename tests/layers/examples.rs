//! The checks themselves, on crates small enough to read.

use super::imports::Imports;
use super::wildcards::functions_with_wildcards;

fn imports_of(files: &[(&str, &str)]) -> Imports {
    Imports::of(&|name| files.iter().find(|file| file.0 == name).map(|file| file.1.to_owned()))
}

/// A facade with two subfolders, of which `b` imports `a`.
fn circles(facade: &str, a: &str) -> Vec<String> {
    let facade = format!("mod a; mod b; {facade}");
    let a = format!("pub struct A; {a}");
    let b = "use super::a::A; pub struct B; pub fn b() {} fn private() {}";
    let files =
        [("lib.rs", "mod m;"), ("m/mod.rs", &facade), ("m/a/mod.rs", &a), ("m/b/mod.rs", b)];
    imports_of(&files).circles()
}

#[test]
fn a_circle_is_found_however_the_import_is_written() {
    for (facade, a) in [
        ("", "use crate::m::b::B;"),
        ("", "use super::{b::{self, B as _}};"),
        ("", "fn f() { super::b::b() }"),
        ("", "use super::b as other; fn f(_: Vec<other::B>) {}"),
        ("", "fn f() { use super::b::B; }"),
        ("", "fn f() { assert!(g([super::b::B::new()])) }"),
        ("", "mod inner { use super::super::b::MadeByMacro; }"),
        ("pub use b::B as C;", "use super::C;"),
        ("pub use b::b;", "use crate::m::b;"),
        ("pub use a::*; pub use b::*;", "use super::*; impl B {}"),
    ] {
        let expected = ["m/a -> m/b -> m/a", "m/b -> m/a -> m/b"];
        assert_eq!(circles(facade, a), expected, "{facade} {a}");
    }
}

#[test]
fn the_files_of_one_folder_may_import_each_other() {
    let (a, b) = ("use super::b::B; pub struct A;", "use super::a::A; pub struct B;");
    let files = [("lib.rs", "mod m;"), ("m/mod.rs", "mod a; mod b;"), ("m/a.rs", a), ("m/b.rs", b)];
    assert_eq!(imports_of(&files).circles(), [""; 0]);
}

#[test]
fn declarations_re_exports_and_tests_are_no_imports() {
    for (facade, a) in [
        ("pub use a::A; pub(crate) use b::B; pub struct Shared;", "use super::Shared;"),
        ("pub use b::*;", "use super::*; fn f(private: u8) -> u8 { private }"),
        ("pub use b::*;", "use super::*; struct B; fn f(_: B) { assert!(x.b()) }"),
        ("", "#[cfg(test)] mod tests { use crate::m::b::B; }"),
        ("", "impl A { #[cfg(test)] fn f(_: super::b::B) {} }"),
        ("", "use std::fmt::{self, Write}; /** [`super::b::B`] */ fn f() {}"),
    ] {
        assert_eq!(circles(facade, a), [""; 0], "{facade} {a}");
    }
}

#[test]
fn a_part_that_reaches_a_sibling_or_the_routing_is_found() {
    let trespasses = |chat, roster| {
        super::trespasses(&imports_of(&[
            ("lib.rs", "mod hall;"),
            ("hall/mod.rs", "mod chat; mod lobby; mod roster; pub use lobby::Seek; struct Hall;"),
            ("hall/chat/mod.rs", chat),
            ("hall/lobby/mod.rs", "pub struct Seek;"),
            ("hall/roster.rs", roster),
        ]))
    };
    let (roster, chat) = ("use super::roster::Roster;", "hall/chat/mod.rs");
    assert_eq!(trespasses(roster, "pub struct Roster;"), [""; 0]);
    assert_eq!(trespasses("use super::Seek;", ""), [format!("{chat} -> hall/lobby/mod.rs")]);
    assert_eq!(trespasses("use super::Hall;", ""), [format!("{chat} -> hall/mod.rs")]);
    let by_way_of_the_roster = format!("{chat} -> hall/roster.rs -> hall/lobby/mod.rs");
    assert_eq!(trespasses(roster, "pub struct Roster(super::Seek);"), [by_way_of_the_roster]);
}

#[test]
fn a_wildcard_over_games_is_found() {
    for (body, count) in [
        ("match kind { GameKind::Dice => 1, _ => 2 }", 1),
        ("match game { Game::A(_) | Game::Dice(_) => 1, board => 2 }", 1),
        ("match why { Bad(GameKind::Dice) => 1, Bad(_) => 2 }", 1),
        ("kind != GameKind::Dice", 1),
        ("match kind { _ if over => 0, GameKind::Dice => 1, GameKind::Chess => 2 }", 0),
        ("match why { Bad(GameKind::Dice) => 1, Late(_) => 2, _ => 3 }", 0),
        ("kind == other", 0),
    ] {
        assert_eq!(
            functions_with_wildcards(&format!("fn f() {{ {body} }}")).len(),
            count,
            "{body}"
        );
    }
}
