//! The fixtures that the release wrote have every variant that it could write.

use super::{FIRST_LINE, Snapshot, read};
use serde_reflection::{ContainerFormat, FormatHolder, Registry, Samples, Tracer, TracerConfig};
use std::collections::BTreeSet;
use std::fmt::Display;
use std::fs;

/// The release left these stages again within the pass that entered them.
const NEVER_WRITTEN: [&str; 2] = ["stage::returning", "stage::ungreeted"];

fn fixtures() -> Vec<Snapshot> {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures");
    let scenes =
        fs::read_dir(format!("{folder}/snapshots-v1")).unwrap().map(|it| it.unwrap().path());
    let paths = scenes.chain([format!("{folder}/snapshot-v1.txt").into()]);
    let files = paths.filter(|path| path.extension().unwrap() == "txt").map(fs::read);
    files.map(|file| read(file.unwrap().strip_prefix(FIRST_LINE).unwrap()).unwrap()).collect()
}

/// `Enum::Variant` in lower case, without the dashes that a game's id has.
fn label(name: impl Display, variant: impl Display) -> String {
    format!("{name}::{variant}").replace('-', "").to_lowercase()
}

fn declared_variants() -> BTreeSet<String> {
    let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src/snapshot/v1")).unwrap();
    let items = files.flat_map(|file| {
        syn::parse_file(&fs::read_to_string(file.unwrap().path()).unwrap()).unwrap().items
    });
    let frozen = items.flat_map(|item| match item {
        syn::Item::Macro(it) if it.mac.path.is_ident("frozen") => {
            it.mac.parse_body::<syn::File>().unwrap().items
        }
        _ => Vec::new(),
    });
    let mut found = BTreeSet::new();
    for item in frozen {
        if let syn::Item::Enum(it) = item {
            found.extend(it.variants.iter().map(|variant| label(&it.ident, &variant.ident)));
        }
    }
    found
}

fn variants(registry: &Registry) -> BTreeSet<String> {
    let mut found = BTreeSet::new();
    for (name, format) in registry {
        if let ContainerFormat::Enum(variants) = format {
            found.extend(variants.values().map(|variant| label(name, &variant.name)));
        }
    }
    found
}

#[test]
fn the_fixtures_have_every_variant_and_fill_every_option_and_list() {
    let (mut seen, mut samples) = (Tracer::new(TracerConfig::default()), Samples::new());
    for snapshot in fixtures() {
        seen.trace_value(&mut samples, &snapshot).unwrap();
    }
    let mut seen = seen.registry_unchecked();
    let unfilled = seen.iter_mut().filter_map(|(name, it)| it.normalize().is_err().then_some(name));
    assert_eq!(unfilled.collect::<Vec<_>>(), [""; 0], "an option or a list is always empty");
    let (declared, seen) = (declared_variants(), variants(&seen));
    assert!(declared.is_superset(&seen));
    assert_eq!(declared.difference(&seen).collect::<Vec<_>>(), NEVER_WRITTEN);
}
