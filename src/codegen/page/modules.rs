//! Joins `main.js` and all that it imports into one module. Served one by one they would cost a
//! request each, compress poorly, and have a browser open as many connections as it may.
//!
//! Joining is mere concatenation, so the modules must keep three rules, which are checked here:
//! imports list plain names, imports form no circle, and no two modules declare the same name at
//! the top level.
//!
//! A lazy module is one that the page loads when it is first shown. Each is served by its file
//! name alone, so that `loader.js` needs no table of folders.

use super::minify;
use std::collections::BTreeMap;

pub const MAIN: &str = "main.js";

type Read<'a> = &'a dyn Fn(&str) -> Result<String, String>;

/// Returns the minified scripts by file name: the joined module, and the modules at `lazy_paths`
/// with their imports pointed at the served files.
pub fn link(read: Read, lazy_paths: &[String]) -> Result<BTreeMap<String, String>, String> {
    let mut bundle = Bundle::default();
    bundle.add(read, MAIN)?;
    let mut scripts = BTreeMap::new();
    for path in lazy_paths {
        if bundle.is_done.contains_key(path) {
            return Err(format!("{path} must load lazily, but the first game imports it"));
        }
        let mut code = String::new();
        for line in minified(path, &read(path)?)?.lines() {
            code += &match parse_import(path, line)? {
                Some((names, target)) if lazy_paths.contains(&target) => {
                    format!("import{{{names}}}from\"./{}\";\n", file_name(&target))
                }
                Some((names, target)) if bundle.is_done.contains_key(&target) => {
                    format!("import{{{names}}}from\"./{MAIN}\";\n")
                }
                Some((_, target)) => {
                    return Err(format!("only {path} needs {target}: move it there"));
                }
                None => format!("{line}\n"),
            };
        }
        if scripts.insert(file_name(path).into(), code).is_some() || file_name(path) == MAIN {
            return Err(format!("another lazy module has the file name of {path}: rename one"));
        }
    }
    minify::shorten_names(&mut bundle.code, scripts.values_mut());
    scripts.insert(MAIN.into(), bundle.code);
    Ok(scripts)
}

#[derive(Default)]
struct Bundle {
    code: String,
    /// The paths of the modules seen so far. The value is false while a module's imports are added.
    is_done: BTreeMap<String, bool>,
    /// The module that declares each top-level name.
    owners: BTreeMap<String, String>,
}

impl Bundle {
    /// Adds a module after its imports, which is the order in which a browser would run them.
    fn add(&mut self, read: Read, path: &str) -> Result<(), String> {
        match self.is_done.get(path) {
            Some(true) => return Ok(()),
            Some(false) => return Err(format!("{path} imports itself, by way of other modules")),
            None => self.is_done.insert(path.into(), false),
        };
        let source = read(path)?;
        for name in source.lines().filter_map(minify::declared_name) {
            if let Some(other) = self.owners.insert(name.into(), path.into()) {
                return Err(format!("{path} and {other} both declare {name}: rename one"));
            }
        }
        for line in minified(path, &source)?.lines() {
            match parse_import(path, line)? {
                Some((_, target)) => self.add(read, &target)?,
                None => self.code += &format!("{line}\n"),
            }
        }
        self.is_done.insert(path.into(), true);
        Ok(())
    }
}

fn minified(path: &str, source: &str) -> Result<String, String> {
    minify::script(source).map_err(|error| format!("{path}: {error}"))
}

fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

/// If this minified line of the module at `path` is an import, returns the imported names and the
/// path of their module.
fn parse_import<'a>(path: &str, line: &'a str) -> Result<Option<(&'a str, String)>, String> {
    let rest = line.strip_prefix("import").filter(|rest| rest.starts_with(['{', ' ', '*', '"']));
    let Some(rest) = rest else { return Ok(None) };
    let parts =
        rest.strip_prefix('{').and_then(|rest| rest.strip_suffix("\";")?.split_once("}from\""));
    let (names, relative) = parts
        .filter(|(names, _)| !names.contains(" as "))
        .ok_or(format!("{path}: an import must list plain names, unlike: {line}"))?;
    let mut target: Vec<&str> = path.split('/').collect();
    target.pop();
    for step in relative.split('/') {
        match step {
            "." => {}
            ".." => drop(target.pop()),
            name => target.push(name),
        }
    }
    Ok(Some((names, target.join("/"))))
}
