//! Which source file imports which, outside of tests.
//!
//! A file imports another when a private `use`, or a path in its code, leads to an item that the
//! other defines, through however many re-exports. `mod x;` and `pub use` import nothing.

use proc_macro2::{Spacing, TokenStream, TokenTree};
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use syn::visit::{self, Visit};
use syn::{Attribute, Item, UseTree, Visibility};

/// The segments of a path. A module's path is from the root, without `crate`.
type Path = Vec<String>;
/// Gives the text of a file, by its name within `src`.
pub type Read<'a> = &'a dyn Fn(&str) -> Option<String>;

/// For each file, the files that it imports.
pub struct Imports(pub BTreeMap<String, BTreeSet<String>>);

impl Imports {
    pub fn of(read: Read) -> Imports {
        let mut krate = Crate::default();
        krate.add_file(Path::new(), read);
        let mut imports = BTreeMap::<_, BTreeSet<_>>::new();
        for (from, module) in &krate.modules {
            let resolve = |path: &Path| krate.resolve(from, path, &mut Vec::new());
            let files = module.mentions.iter().flat_map(resolve).filter_map(|found| match found {
                Found::Item { file } if *file != module.file => Some(file.to_owned()),
                _ => None,
            });
            imports.entry(module.file.clone()).or_default().extend(files);
        }
        Imports(imports)
    }

    /// The shortest chain of imports from `start` to a file that `is_goal`.
    pub fn chain(&self, start: &str, is_goal: impl Fn(&str) -> bool) -> Option<String> {
        let (mut chains, mut seen) = (VecDeque::from([(start, start.to_owned())]), BTreeSet::new());
        while let Some((file, chain)) = chains.pop_front() {
            for next in self.0.get(file).into_iter().flatten().filter(|&next| seen.insert(next)) {
                let longer = format!("{chain} -> {next}");
                if is_goal(next) {
                    return Some(longer);
                }
                chains.push_back((next, longer));
            }
        }
        None
    }

    /// The shortest circle through each folder that lies on one. Only folders that stand side by
    /// side can form a circle: the files in a folder may import each other and their subfolders.
    pub fn circles(&self) -> Vec<String> {
        let mut folders = Imports(BTreeMap::new());
        for (file, imports) in &self.0 {
            for (from, to) in imports.iter().filter_map(|to| parting_folders(file, to)) {
                folders.0.entry(from).or_default().insert(to);
            }
        }
        folders.0.keys().filter_map(|start| folders.chain(start, |end| end == start)).collect()
    }
}

/// The two folders at which the paths of two files part.
fn parting_folders(from: &str, to: &str) -> Option<(String, String)> {
    let folders = |file: &str| {
        // A part's `api.rs` belongs to the vocabulary that all parts share.
        let file =
            if file.starts_with("hall/") && file.ends_with("/api.rs") { "hall/api/" } else { file };
        file.match_indices('/').map(|(end, _)| file[..end].to_owned()).collect::<Vec<_>>()
    };
    folders(from).into_iter().zip(folders(to)).find(|(from, to)| from != to)
}

/// A name in a module. The name `*` is a glob.
struct Binding {
    name: String,
    is_private: bool,
    meaning: Meaning,
}

enum Meaning {
    Item,
    Module,
    Use(Path),
}

#[derive(Default)]
struct Module {
    file: String,
    bindings: Vec<Binding>,
    mentions: BTreeSet<Path>,
}

enum Found<'a> {
    Module(Path),
    Item { file: &'a str },
}

#[derive(Default)]
struct Crate {
    modules: BTreeMap<Path, Module>,
}

impl Crate {
    fn add_file(&mut self, path: Path, read: Read) {
        let stem = if path.is_empty() { "lib".to_owned() } else { path.join("/") };
        let names = [format!("{stem}.rs"), format!("{stem}/mod.rs")];
        let found = names.into_iter().find_map(|name| Some((read(&name)?, name)));
        let (text, file) = found.unwrap_or_else(|| panic!("no file holds {stem}"));
        let parsed = syn::parse_file(&text).unwrap_or_else(|error| panic!("{file}: {error}"));
        self.add_module(path, file, &parsed.items, read);
    }

    fn add_module(&mut self, path: Path, file: String, items: &[Item], read: Read) {
        let mut module = Module { file, ..Module::default() };
        for item in items.iter().filter(|item| !is_test_item(item)) {
            let meaning = if let Item::Mod(child) = item {
                let path = [&path[..], &[child.ident.to_string()]].concat();
                match &child.content {
                    Some((_, items)) => self.add_module(path, module.file.clone(), items, read),
                    None => self.add_file(path, read),
                }
                Meaning::Module
            } else {
                module.visit_item(item);
                Meaning::Item
            };
            if let Some((name, visibility)) = name_of(item) {
                let is_private = matches!(visibility, Visibility::Inherited);
                module.bindings.push(Binding { name: name.to_string(), is_private, meaning });
            }
        }
        self.modules.insert(path, module);
    }

    /// What `path` means in the module `from`: nothing if it leads out of the crate. `asking`
    /// holds the look-ups under way, since globs may lead back to where they began.
    fn resolve(&self, from: &Path, path: &[String], asking: &mut Vec<Path>) -> Vec<Found<'_>> {
        let mut found = vec![Found::Module(from.clone())];
        for (index, name) in path.iter().enumerate() {
            // A name can be both a module and a function; only the module has more to follow.
            let module = found.iter().find_map(|found| match found {
                Found::Module(module) => Some(module.clone()),
                Found::Item { .. } => None,
            });
            let Some(module) = module else { break };
            found = match name.as_str() {
                "crate" => vec![Found::Module(Path::new())],
                "super" => vec![Found::Module(module[..module.len() - 1].to_vec())],
                "self" => vec![Found::Module(module)],
                _ => self.look_up(&module, name, from, asking).unwrap_or_else(|| {
                    // What a module is asked for by name and does not show, a macro defines there.
                    let file = &self.modules[&module].file;
                    Vec::from_iter((index > 0).then_some(Found::Item { file }))
                }),
            };
        }
        found
    }

    /// `None` if `module` shows no such name to `asker`.
    fn look_up(
        &self,
        module: &Path,
        name: &str,
        asker: &Path,
        asking: &mut Vec<Path>,
    ) -> Option<Vec<Found<'_>>> {
        let full_name = [&module[..], &[name.to_owned()]].concat();
        let is_repeated = asking.contains(&full_name);
        let Module { file, bindings, .. } = &self.modules[module];
        let shown = || bindings.iter().filter(|it| !it.is_private || asker.starts_with(module));
        asking.push(full_name.clone());
        let mut found: Option<Vec<_>> = None;
        for binding in shown().filter(|binding| binding.name == name) {
            found.get_or_insert_default().extend(match &binding.meaning {
                Meaning::Item => vec![Found::Item { file }],
                Meaning::Module => vec![Found::Module(full_name.clone())],
                Meaning::Use(_) if is_repeated => Vec::new(),
                Meaning::Use(path) => self.resolve(module, path, asking),
            });
        }
        for glob in shown().filter(|binding| binding.name == "*" && !is_repeated) {
            let (Meaning::Use(path), None) = (&glob.meaning, &found) else { continue };
            found = self.resolve(module, path, asking).iter().find_map(|source| match source {
                Found::Module(source) => self.look_up(source, name, module, asking),
                Found::Item { .. } => None,
            });
        }
        asking.pop();
        found
    }
}

impl Module {
    fn add_use(&mut self, mut path: Path, tree: &UseTree, is_private: bool) {
        let (last, name) = match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.add_use(path, &step.tree, is_private);
            }
            UseTree::Group(group) => {
                let add = |tree| self.add_use(path.clone(), tree, is_private);
                return group.items.iter().for_each(add);
            }
            UseTree::Name(leaf) => (Some(&leaf.ident), None),
            UseTree::Rename(leaf) => (Some(&leaf.ident), Some(leaf.rename.to_string())),
            UseTree::Glob(_) => (None, Some("*".to_owned())),
        };
        path.extend(last.filter(|&last| last != "self").map(ToString::to_string));
        let name = name.unwrap_or_else(|| path[path.len() - 1].clone());
        self.mentions.extend(is_private.then(|| path.clone()));
        self.bindings.push(Binding { name, is_private, meaning: Meaning::Use(path) });
    }

    /// A macro's arguments have no grammar, so every run of `a::b` in them counts as a path.
    fn add_tokens(&mut self, tokens: TokenStream) {
        let (mut path, mut colons, mut is_member) = (Path::new(), 0, false);
        for token in tokens {
            match &token {
                TokenTree::Punct(mark) if mark.as_char() == ':' => colons += 1,
                TokenTree::Ident(name) if !is_member => {
                    if std::mem::take(&mut colons) != 2 {
                        path.clear();
                    }
                    path.push(name.to_string());
                    self.mentions.insert(path.clone());
                }
                TokenTree::Group(group) => self.add_tokens(group.stream()),
                _ => path.clear(),
            }
            is_member = matches!(&token, TokenTree::Punct(mark)
                if mark.as_char() == '.' && mark.spacing() == Spacing::Alone);
        }
    }
}

impl Visit<'_> for Module {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.add_use(Path::new(), &item.tree, matches!(item.vis, Visibility::Inherited));
    }

    fn visit_impl_item_fn(&mut self, method: &syn::ImplItemFn) {
        if !is_for_tests(&method.attrs) {
            visit::visit_impl_item_fn(self, method);
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.mentions.insert(path.segments.iter().map(|step| step.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.visit_path(&call.path);
        self.add_tokens(call.tokens.clone());
    }
}

fn name_of(item: &Item) -> Option<(&syn::Ident, &Visibility)> {
    Some(match item {
        Item::Const(item) => (&item.ident, &item.vis),
        Item::Enum(item) => (&item.ident, &item.vis),
        Item::Fn(item) => (&item.sig.ident, &item.vis),
        Item::Macro(item) => (item.ident.as_ref()?, &Visibility::Inherited),
        Item::Mod(item) => (&item.ident, &item.vis),
        Item::Static(item) => (&item.ident, &item.vis),
        Item::Struct(item) => (&item.ident, &item.vis),
        Item::Trait(item) => (&item.ident, &item.vis),
        Item::Type(item) => (&item.ident, &item.vis),
        _ => return None,
    })
}

pub fn is_test_item(item: &Item) -> bool {
    is_for_tests(match item {
        Item::Const(item) => &item.attrs,
        Item::Fn(item) => &item.attrs,
        Item::Impl(item) => &item.attrs,
        Item::Mod(item) => &item.attrs,
        Item::Struct(item) => &item.attrs,
        Item::Use(item) => &item.attrs,
        _ => return false,
    })
}

fn is_for_tests(attributes: &[Attribute]) -> bool {
    let lists = attributes.iter().filter_map(|attribute| attribute.meta.require_list().ok());
    let mut conditions = lists.filter(|list| list.path.is_ident("cfg"));
    conditions.any(|list| {
        ["test", "any(test,fuzzing)"].contains(&list.tokens.to_string().replace(' ', "").as_str())
    })
}
