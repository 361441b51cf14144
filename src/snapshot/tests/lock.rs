//! Fails a test when a type that is part of a format changes.
//!
//! A lock file lists the present types with their names, so that a review sees every change.
//! `SCHEMA_RECORD=1 cargo test --lib schema` rewrites it. A layout file has only the bytes that a
//! release wrote. The present types must still read those, and that file is written only if it
//! is missing.

use super::sampler::samples;
use crate::snapshot::Record;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use serde_reflection::{ContainerFormat, Format, FormatHolder, Named, Registry, VariantFormat};
use serde_reflection::{Samples, Tracer, TracerConfig};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

/// The types at the top of a format, by name.
pub type Roots = BTreeMap<&'static str, fn(&mut Tracer) -> Format>;

thread_local! {
    static KINDS_READ: RefCell<Roots> = RefCell::default();
}

/// The reader calls this, so that no list of all kinds has to be kept.
pub fn note_kind<R: Record>() {
    KINDS_READ.with_borrow_mut(|kinds| kinds.insert(R::KIND, trace::<R>));
}

/// Every kind of record that this thread has asked a reader for.
pub fn kinds_read() -> Roots {
    KINDS_READ.take()
}

pub fn trace<T: Serialize + DeserializeOwned>(tracer: &mut Tracer) -> Format {
    let formats = samples::<T>().into_iter().map(|sample| {
        let traced = tracer.trace_value(&mut Samples::new(), &sample);
        traced.expect("types of one name need #[serde(rename)] to tell them apart").0
    });
    formats.reduce(|first, _| first).unwrap()
}

/// All paths start at the top of the project.
pub fn assert_locked(roots: Roots, lock: &str, released_layouts: &[&str]) {
    let top = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut tracer = Tracer::new(TracerConfig::default());
    let roots = roots.into_iter().map(|(name, trace)| (name, trace(&mut tracer))).collect();
    let schema = Schema { roots, types: tracer.registry().unwrap() };

    let is_recording = std::env::var_os("SCHEMA_RECORD").is_some();
    for path in released_layouts.iter().map(|it| top.join(it)) {
        if is_recording && !path.exists() {
            fs::write(&path, schema.layouts()).unwrap();
        }
        let released = fs::read_to_string(path).unwrap();
        for (name, old) in serde_json::from_str::<BTreeMap<String, Value>>(&released).unwrap() {
            let new = json!(schema.roots.get(&*name).map(|format| schema.layout(format)));
            assert!(
                reads(&new, &old),
                "{name} no longer reads what the release wrote:\n- {old}\n+ {new}"
            );
        }
    }

    let present = schema.describe();
    if is_recording {
        fs::write(top.join(lock), &present).unwrap();
    }
    let locked = fs::read_to_string(top.join(lock)).unwrap();
    let difference = only_in(&locked, &present, '-') + &only_in(&present, &locked, '+');
    assert!(locked == present, "{lock} differs; SCHEMA_RECORD=1 rewrites it:\n{difference}");
}

/// The paragraphs of `text` that `other` lacks, with `sign` before each line.
fn only_in(text: &str, other: &str, sign: char) -> String {
    let own = text.split("\n\n").filter(|&it| !other.split("\n\n").any(|theirs| theirs == it));
    own.flat_map(str::lines).map(|line| format!("{sign} {line}\n")).collect()
}

/// Whether all bytes of the layout `old` fit the layout `new`.
fn reads(new: &Value, old: &Value) -> bool {
    let all = |new: &[Value], old: &[Value]| new.iter().zip(old).all(|(new, old)| reads(new, old));
    match (new, old) {
        // The release had this variant, but never wrote it.
        (_, Value::Null) => true,
        (Value::Array(new), Value::Array(old)) => new.len() == old.len() && all(new, old),
        (Value::Object(_), _) => match (&new["enum"], &old["enum"]) {
            (Value::Array(new), Value::Array(old)) => new.len() >= old.len() && all(new, old),
            // An enum without fields can take the place of a byte that numbered its variants.
            (Value::Array(new), _) => old == "u8" && new.iter().all(|it| *it == json!([])),
            _ => ["option", "list"]
                .iter()
                .any(|key| old.get(key).is_some_and(|it| reads(&new[key], it))),
        },
        _ => {
            // These are all written as varints, so a number may grow wider.
            let width =
                |it: &Value| ["u16", "u32", "u64", "u128"].iter().position(|name| it == name);
            new == old || width(old).is_some() && width(new) > width(old)
        }
    }
}

struct Schema {
    roots: BTreeMap<&'static str, Format>,
    types: Registry,
}

impl Schema {
    /// The text of a layout file, with a line for each root.
    fn layouts(&self) -> String {
        let line = |(name, format)| format!("\"{name}\":{}", json!(self.layout(format)));
        format!("{{\n{}\n}}\n", self.roots.iter().map(line).collect::<Vec<_>>().join(",\n"))
    }

    /// What `postcard` writes for `format`, which knows no names and no nesting of structs.
    fn layout(&self, format: &Format) -> Vec<Value> {
        let flat = |fields: Vec<(&str, &Format)>| -> Vec<Value> {
            fields.into_iter().flat_map(|(_, format)| self.layout(format)).collect()
        };
        match format {
            Format::Unit => Vec::new(),
            Format::Bytes => vec![json!({"list": ["u8"]})],
            Format::Option(item) => vec![json!({"option": self.layout(item)})],
            Format::Seq(item) => vec![json!({"list": self.layout(item)})],
            Format::Map { key, value } => vec![json!({"list": flat(vec![("", key), ("", value)])})],
            Format::Tuple(items) => flat(unnamed(items)),
            Format::TupleArray { content, size } => flat(vec![("", content); *size]),
            Format::TypeName(name) => match &self.types[name] {
                ContainerFormat::Enum(variants) => {
                    let variants = variants.values().map(|it| flat(variant_fields(&it.value)));
                    vec![json!({"enum": variants.collect::<Vec<_>>()})]
                }
                other => flat(struct_fields(other)),
            },
            primitive => vec![json!(spell(primitive))],
        }
    }

    /// A paragraph for each root and each type, in the order in which they are first used.
    fn describe(&self) -> String {
        let (mut paragraphs, mut described) = (Vec::new(), Vec::new());
        for (name, format) in &self.roots {
            paragraphs.push(format!("\"{name}\" = {}", spell(format)));
            self.describe_types(format, &mut described, &mut paragraphs);
        }
        paragraphs.join("\n\n") + "\n"
    }

    fn describe_types<'a>(
        &'a self,
        user: &'a impl FormatHolder,
        described: &mut Vec<&'a String>,
        paragraphs: &mut Vec<String>,
    ) {
        let mut names = Vec::new();
        let mut note = |format: &'a Format| {
            if let Format::TypeName(name) = format {
                names.push(name);
            }
            Ok(())
        };
        user.visit(&mut note).unwrap();
        for name in names {
            if !described.contains(&name) {
                described.push(name);
                paragraphs.push(describe_type(name, &self.types[name]));
                self.describe_types(&self.types[name], described, paragraphs);
            }
        }
    }
}

fn describe_type(name: &str, format: &ContainerFormat) -> String {
    let ContainerFormat::Enum(variants) = format else {
        let fields = spell_fields(struct_fields(format));
        return format!("struct {name}\n    {}", fields.join("\n    "));
    };
    let variants = variants.iter().map(|(index, Named { name, value })| {
        let fields = spell_fields(variant_fields(value)).join(", ");
        format!("\n    {index} {name}({fields})").replace("()", "")
    });
    format!("enum {name}{}", variants.collect::<String>())
}

fn spell_fields(fields: Vec<(&str, &Format)>) -> Vec<String> {
    let field = |(name, format)| match name {
        "" => spell(format),
        name => format!("{name}: {}", spell(format)),
    };
    fields.into_iter().map(field).collect()
}

fn spell(format: &Format) -> String {
    match format {
        Format::TypeName(name) => name.clone(),
        Format::Option(item) => format!("Option<{}>", spell(item)),
        Format::Seq(item) => format!("Vec<{}>", spell(item)),
        Format::Map { key, value } => format!("Map<{}, {}>", spell(key), spell(value)),
        Format::Tuple(items) => format!("({})", spell_fields(unnamed(items)).join(", ")),
        Format::TupleArray { content, size } => format!("[{}; {size}]", spell(content)),
        primitive => format!("{primitive:?}").to_lowercase(),
    }
}

fn unnamed(items: &[Format]) -> Vec<(&str, &Format)> {
    items.iter().map(|item| ("", item)).collect()
}

fn named(fields: &[Named<Format>]) -> Vec<(&str, &Format)> {
    fields.iter().map(|field| (&*field.name, &field.value)).collect()
}

fn struct_fields(format: &ContainerFormat) -> Vec<(&str, &Format)> {
    match format {
        ContainerFormat::NewTypeStruct(item) => vec![("", item)],
        ContainerFormat::TupleStruct(items) => unnamed(items),
        ContainerFormat::Struct(fields) => named(fields),
        ContainerFormat::UnitStruct | ContainerFormat::Enum(_) => Vec::new(),
    }
}

fn variant_fields(format: &VariantFormat) -> Vec<(&str, &Format)> {
    match format {
        VariantFormat::NewType(item) => vec![("", item)],
        VariantFormat::Tuple(items) => unnamed(items),
        VariantFormat::Struct(fields) => named(fields),
        VariantFormat::Unit | VariantFormat::Variable(_) => Vec::new(),
    }
}

#[test]
fn a_layout_may_gain_variants_at_the_end_and_wider_numbers_and_nothing_else() {
    let old = json!(["u32", {"option": [{"enum": [[], ["str"]]}]}]);
    assert!(reads(&old, &old));
    assert!(reads(&json!(["u64", {"option": [{"enum": [[], ["str"], ["u8"]]}]}]), &old));
    for new in [
        json!(["u32", {"option": [{"enum": [["str"], []]}]}]),
        json!(["u32", {"option": [{"enum": [[]]}]}]),
        json!(["u32", {"list": [{"enum": [[], ["str"]]}]}]),
        json!(["u16", {"option": [{"enum": [[], ["str"]]}]}]),
        json!(["u32", {"option": [{"enum": [[], ["str"]]}]}, "bool"]),
        json!(null),
    ] {
        assert!(!reads(&new, &old), "{new}");
    }
}
