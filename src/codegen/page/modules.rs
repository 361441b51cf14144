//! Joins `main.js` and all that it imports into one module. Served one by one they would cost a
//! request each, compress poorly, and have a browser open as many connections as it may.
//!
//! Joining is mere concatenation, so a module must keep three rules, which are checked here: each
//! import is one line of plain names, imports form no circle, and no two modules declare the same
//! name at the top level.

use std::collections::BTreeMap;

pub const MAIN: &str = "main.js";

type Read<'a> = &'a dyn Fn(&str) -> Result<String, String>;

/// The joined module, and each of `rare/` with its imports pointed at that, by file name.
pub fn link(read: Read, rare: &[String]) -> Result<BTreeMap<String, String>, String> {
    let mut joined = Joined::default();
    joined.add(read, MAIN)?;
    let mut scripts = BTreeMap::from([(MAIN.to_owned(), joined.code)]);
    for name in rare {
        let path = format!("rare/{name}");
        let mut code = String::new();
        for line in without_comments(&read(&path)?).lines() {
            code += &match import(&path, line)? {
                Some((_, target)) if target.starts_with("rare/") => format!("{line}\n"),
                Some((names, target)) if joined.is_done.contains_key(&target) => {
                    format!("import {{{names}}} from \"./{MAIN}\";\n")
                }
                Some((_, target)) => {
                    return Err(format!("only {path} needs {target}: move it there"));
                }
                None => format!("{line}\n"),
            };
        }
        scripts.insert(name.clone(), code);
    }
    Ok(scripts)
}

#[derive(Default)]
struct Joined {
    code: String,
    /// By path; false while the module's own imports are being added.
    is_done: BTreeMap<String, bool>,
    /// The module that declares each top-level name.
    owners: BTreeMap<String, String>,
}

impl Joined {
    /// After its imports, which is the order in which a browser would run them.
    fn add(&mut self, read: Read, path: &str) -> Result<(), String> {
        match self.is_done.get(path) {
            Some(true) => return Ok(()),
            Some(false) => return Err(format!("{path} imports itself, by way of other modules")),
            None => self.is_done.insert(path.into(), false),
        };
        let source = read(path)?;
        for name in source.lines().filter_map(declared_name) {
            if let Some(other) = self.owners.insert(name.into(), path.into()) {
                return Err(format!("{path} and {other} both declare {name}: rename one"));
            }
        }
        for line in without_comments(&source).lines() {
            match import(path, line)? {
                Some((_, target)) => self.add(read, &target)?,
                None => self.code += &format!("{line}\n"),
            }
        }
        self.is_done.insert(path.into(), true);
        Ok(())
    }
}

/// The names that this line of the module at `path` imports, and the path of their module.
fn import<'a>(path: &str, line: &'a str) -> Result<Option<(&'a str, String)>, String> {
    let Some(rest) = line.strip_prefix("import ") else { return Ok(None) };
    let parts =
        rest.strip_prefix('{').and_then(|rest| rest.strip_suffix("\";")?.split_once("} from \""));
    let (names, relative) = parts
        .filter(|(names, _)| !names.contains(" as "))
        .ok_or(format!("{path}: write each import as one line of plain names, unlike: {line}"))?;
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

fn declared_name(line: &str) -> Option<&str> {
    let line = line.trim_start_matches("export ").trim_start_matches("async ");
    let rest =
        ["const ", "let ", "function ", "class "].iter().find_map(|it| line.strip_prefix(it))?;
    rest.split([' ', '(', ';']).next()
}

/// Drops indentation, and the comments that begin a line. Those cannot be part of a string, as
/// long as no template spans lines.
pub fn without_comments(source: &str) -> String {
    let (mut code, mut is_in_comment) = (String::new(), false);
    for mut line in source.lines().map(str::trim) {
        if is_in_comment || line.starts_with("/*") {
            let after = line.split_once("*/").map(|(_, after)| after.trim_start());
            (is_in_comment, line) = (after.is_none(), after.unwrap_or(""));
        }
        if !line.is_empty() && !line.starts_with("//") {
            code.extend([line, "\n"]);
        }
    }
    code
}
