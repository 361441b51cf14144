//! Reads Fluent files into the little that Parlor uses of them: text, arguments and selections.

use fluent_syntax::ast::{self, Entry, Expression, InlineExpression, PatternElement, VariantKey};
use fluent_syntax::unicode::unescape_unicode_to_string;
use std::collections::{BTreeMap, BTreeSet};

/// A catalogue holds every message of one language.
pub struct Catalogue {
    /// The language's tag, as in `Accept-Language`.
    pub tag: &'static str,
    pub name: &'static str,
    pub messages: Messages,
    /// The translated commands, which players may type at the start of a line.
    pub commands: Spellings,
    /// The translated words that players may type after a command.
    pub words: Spellings,
}

/// Pairs of the language's own words and the English ones that they stand for, in lower case.
pub type Spellings = Vec<(String, String)>;

/// The patterns of a language's messages, by id.
pub type Messages = BTreeMap<String, Pattern>;

pub type Pattern = Vec<Element>;

#[derive(Clone, Debug, PartialEq)]
pub enum Element {
    /// Literal text, with referenced terms and messages filled in. Two are never adjacent.
    Text(String),
    Argument(String),
    /// Selects the first variant whose key fits the argument, or else the last, the default.
    Select {
        argument: String,
        variants: Vec<(String, Pattern)>,
    },
}

/// Returns the names of a message's arguments.
pub fn arguments(pattern: &Pattern) -> BTreeSet<&str> {
    let mut names = BTreeSet::new();
    for element in pattern {
        match element {
            Element::Text(_) => {}
            Element::Argument(name) => names.extend([name.as_str()]),
            Element::Select { argument, variants } => {
                names.insert(argument);
                names.extend(variants.iter().flat_map(|(_, variant)| arguments(variant)));
            }
        }
    }
    names
}

/// Adds the messages of one file. A message can refer only to what stands above it.
pub fn parse(source: &str, messages: &mut Messages) -> Result<(), String> {
    // Editors on Windows add a byte order mark, which the parser would take for part of an id.
    let source = source.trim_start_matches('\u{feff}');
    let resource = fluent_syntax::parser::parse(source).map_err(|(_, errors)| {
        let before = source.bytes().take(errors[0].pos.start);
        format!("line {}: {}", 1 + before.filter(|&byte| byte == b'\n').count(), errors[0])
    })?;
    for entry in resource.body {
        let (id, value, attributes) = match entry {
            Entry::Message(it) => (it.id.name.to_owned(), it.value, it.attributes),
            Entry::Term(it) => (format!("-{}", it.id.name), Some(it.value), it.attributes),
            _ => continue,
        };
        let value = value.filter(|_| attributes.is_empty());
        let value = value.ok_or_else(|| format!("{id}: attributes are not supported"))?;
        let pattern = resolve(&value, messages).map_err(|error| format!("{id}: {error}"))?;
        if messages.insert(id.clone(), pattern).is_some() {
            return Err(format!("{id} is defined twice"));
        }
    }
    messages.retain(|id, _| !id.starts_with('-'));
    Ok(())
}

/// Takes out entries such as `command-show-games = partien, laufende partien`.
pub fn take_spellings(messages: &mut Messages, prefix: &str) -> Result<Spellings, String> {
    let mut spellings = Spellings::new();
    for (id, pattern) in messages.iter() {
        let Some(english) = id.strip_prefix(prefix) else { continue };
        let [Element::Text(list)] = &pattern[..] else {
            return Err(format!("{id} must be plain words, with commas between"));
        };
        let own = list.split(',').map(|words| words.trim().to_lowercase());
        spellings.extend(own.map(|own| (own, english.replace('-', " "))));
    }
    messages.retain(|id, _| !id.starts_with(prefix));
    Ok(spellings)
}

/// Lists where a translation's message ids, or their arguments, differ from the original's.
pub fn translation_faults(translation: &Messages, original: &Messages) -> Vec<String> {
    let strays = translation.keys().filter(|&id| !original.contains_key(id));
    let mut faults: Vec<String> = strays.map(|id| format!("{id} is not in the original")).collect();
    for (id, pattern) in original {
        let expected = arguments(pattern);
        match translation.get(id).map(arguments) {
            None => faults.push(format!("{id} is missing")),
            Some(found) if found != expected => {
                faults.push(format!("{id} has the arguments {found:?}, and needs {expected:?}"));
            }
            Some(_) => {}
        }
    }
    faults
}

fn resolve(pattern: &ast::Pattern<&str>, known: &Messages) -> Result<Pattern, String> {
    let mut resolved = Pattern::new();
    for element in &pattern.elements {
        let elements = match element {
            PatternElement::TextElement { value } => vec![Element::Text((*value).into())],
            PatternElement::Placeable { expression } => resolve_expression(expression, known)?,
        };
        for element in elements {
            match (resolved.last_mut(), element) {
                (Some(Element::Text(before)), Element::Text(text)) => before.push_str(&text),
                (_, element) => resolved.push(element),
            }
        }
    }
    Ok(resolved)
}

fn resolve_expression(expression: &Expression<&str>, known: &Messages) -> Result<Pattern, String> {
    let refer = |id: &str| known.get(id).cloned().ok_or(format!("{id} is not defined above"));
    let element = match expression {
        Expression::Inline(InlineExpression::StringLiteral { value }) => {
            Element::Text(unescape_unicode_to_string(value).into())
        }
        Expression::Inline(InlineExpression::VariableReference { id }) => {
            Element::Argument(id.name.into())
        }
        Expression::Inline(InlineExpression::MessageReference { id, attribute: None }) => {
            return refer(id.name);
        }
        Expression::Inline(InlineExpression::TermReference {
            id,
            attribute: None,
            arguments: None,
        }) => return refer(&format!("-{}", id.name)),
        Expression::Select { selector: InlineExpression::VariableReference { id }, variants } => {
            let mut sorted: Vec<_> = variants.iter().collect();
            sorted.sort_by_key(|variant| variant.default);
            let variants = sorted.into_iter().map(|variant| {
                let (VariantKey::Identifier { name: key }
                | VariantKey::NumberLiteral { value: key }) = variant.key;
                Ok((key.to_owned(), resolve(&variant.value, known)?))
            });
            let variants = variants.collect::<Result<_, String>>()?;
            Element::Select { argument: id.name.into(), variants }
        }
        _ => return Err("only strings, arguments, references and selections work in { }".into()),
    };
    Ok(vec![element])
}
