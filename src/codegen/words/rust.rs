//! Writes the catalogue as Rust: tables for `Message::write` to follow, and an item for each id.

use super::catalogue::{Catalogue, Element, Pattern, Spellings, arguments};
use super::particles::split_at_particle;
use intl_pluralrules::{PluralCategory, PluralRuleType, PluralRules};

/// The page's own messages are sent to browsers, and the server never writes them.
const PAGE_PREFIX: &str = "page-";

/// Lists the server's messages. A message's place in the list is its number in every language.
fn server_messages(catalogue: &Catalogue) -> impl Iterator<Item = (&String, &Pattern)> {
    catalogue.messages.iter().filter(|(id, _)| !id.starts_with(PAGE_PREFIX))
}

/// Writes a constant for each message without arguments. Each other message gets a struct with a
/// field for each argument, so that the compiler checks them by name.
pub fn ids(original: &Catalogue) -> String {
    let most = most_arguments(original);
    let items = server_messages(original).enumerate().map(|(number, (id, pattern))| {
        let names = arguments(pattern);
        if names.is_empty() {
            return format!("pub const {id}: Phrase = Phrase({number});\n");
        }
        let fields: String = names.iter().map(|name| format!("pub {name}: Arg<'a>,")).collect();
        let values: String = names.iter().map(|name| format!("it.{name},")).collect();
        let unused = "Arg::Unused,".repeat(most - names.len());
        format!(
            "pub struct {id}<'a> {{ {fields} }}
            impl<'a> From<{id}<'a>> for Message<'a> {{
                #[inline]
                fn from(it: {id}<'a>) -> Self {{
                    Message {{ number: {number}, arguments: [{values} {unused}] }}
                }}
            }}\n"
        )
    });
    items.collect()
}

/// Writes the enum `Language`, with the tag of each language.
pub fn languages(catalogues: &[Catalogue]) -> String {
    let variants: String = catalogues.iter().map(|it| format!("{},", it.name)).collect();
    let all: String = catalogues.iter().map(|it| format!("Language::{},", it.name)).collect();
    let tags: Vec<&str> = catalogues.iter().map(|it| it.tag).collect();
    let names: Vec<&str> = catalogues.iter().map(|it| it.name).collect();
    let (count, choices) = (catalogues.len(), tags.join("|"));
    format!(
        "#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        pub enum Language {{ #[default] {variants} }}
        impl Language {{
            pub const ALL: [Language; {count}] = [{all}];
            pub const TAGS: [&str; {count}] = {tags:?};
            pub const CHOICES: &str = {choices:?};
            const ENGLISH_NAMES: [&str; {count}] = {names:?};
        }}"
    )
}

/// Writes a `Table` for each language.
pub fn tables(catalogues: &[Catalogue]) -> Result<String, String> {
    let mut tables = String::new();
    for catalogue in catalogues {
        let table = table(catalogue).map_err(|error| format!("{}: {error}", catalogue.name))?;
        tables += &format!("{table},\n");
    }
    Ok(format!(
        "pub const MOST_ARGUMENTS: usize = {};
        pub static TABLES: [Table; {}] = [{tables}];",
        most_arguments(&catalogues[0]),
        catalogues.len(),
    ))
}

fn most_arguments(catalogue: &Catalogue) -> usize {
    server_messages(catalogue).map(|(_, pattern)| arguments(pattern).len()).max().unwrap_or(0)
}

fn table(catalogue: &Catalogue) -> Result<String, String> {
    let (mut text, mut steps, mut starts) = (String::new(), Vec::new(), vec![0]);
    for (id, pattern) in server_messages(catalogue) {
        if id.contains('-') {
            return Err(format!("{id}: the server's ids are Rust names, with _ between words"));
        }
        let names = Vec::from_iter(arguments(pattern));
        let compiled = compile(pattern, &names, &mut text);
        steps.extend(compiled.map_err(|error| format!("{id}: {error}"))?);
        starts.push(steps.len());
    }
    let Some([Element::Text(computer)]) =
        catalogue.messages.get("computer_name").map(Vec::as_slice)
    else {
        return Err("computer_name must be plain text".into());
    };
    Ok(format!(
        "Table {{ text: {text:?}, steps: &[{}], starts: &{starts:?}, plurals: &[{}],
            has_particles: {}, computer: {computer:?}, commands: {:?}, words: {:?} }}",
        steps.join(",\n"),
        plurals(catalogue.tag)?.join(","),
        steps.iter().any(|step| step.starts_with("Step::Particle")),
        lines(&catalogue.commands),
        lines(&catalogue.words),
    ))
}

fn lines(spellings: &Spellings) -> String {
    spellings.iter().map(|(own, english)| format!("{own}={english}\n")).collect()
}

/// Compiles a pattern into steps. Its words are added to `text`, unless they are there already.
fn compile(pattern: &Pattern, names: &[&str], text: &mut String) -> Result<Vec<String>, String> {
    let index = |name: &str| names.partition_point(|&other| other < name);
    let mut steps = Vec::new();
    for element in pattern {
        match element {
            Element::Text(lines) => {
                for (number, line) in lines.split('\n').enumerate() {
                    steps.extend((number > 0).then(|| "Step::LineEnd".into()));
                    compile_line(line, text, &mut steps);
                }
            }
            Element::Argument(name) => steps.push(format!("Step::Argument({})", index(name))),
            Element::Select { argument, variants } => {
                // Variants are compiled last first, as each must know how many steps follow it.
                let mut rest = Vec::new();
                for (place, (name, variant)) in variants.iter().rev().enumerate() {
                    let (key, mut own) = (key(name)?, compile(variant, names, text)?);
                    if place > 0 {
                        own.push(format!("Step::Skip({})", rest.len()));
                        let fields = format!("argument: {}, key: {key}", index(argument));
                        own.insert(0, format!("Step::Case {{ {fields}, steps: {} }}", own.len()));
                    }
                    rest.splice(..0, own);
                }
                steps.extend(rest);
            }
        }
    }
    Ok(steps)
}

fn compile_line(mut line: &str, text: &mut String, steps: &mut Vec<String>) {
    while !line.is_empty() {
        let (words, particle, rest) = split_at_particle(line);
        steps.extend((!words.is_empty()).then(|| text_step(words, text)));
        steps.extend(particle.map(|index| format!("Step::Particle({index})")));
        line = rest;
    }
}

fn text_step(words: &str, text: &mut String) -> String {
    let start = text.find(words).unwrap_or_else(|| {
        text.push_str(words);
        text.len() - words.len()
    });
    format!("Step::Text {{ start: {start}, length: {} }}", words.len())
}

fn key(name: &str) -> Result<String, String> {
    const NAMED: [&str; 10] =
        ["zero", "one", "two", "few", "many", "other", "yes", "no", "you", "computer"];
    match name.parse::<u8>() {
        Ok(number) => Ok(format!("Key::Exactly({number})")),
        Err(_) if NAMED.contains(&name) => {
            Ok(format!("Key::{}{}", name[..1].to_uppercase(), &name[1..]))
        }
        Err(_) => Err(format!("[{name}] is neither a number up to 255 nor one of {NAMED:?}")),
    }
}

/// Lists the plural form of each number below 200, by the rules of Unicode's CLDR.
fn plurals(tag: &str) -> Result<Vec<&'static str>, String> {
    let language = tag.split('-').next().unwrap_or(tag);
    let mut locales = PluralRules::get_locales(PluralRuleType::CARDINAL).into_iter();
    let locale = locales.find(|locale| *locale == language).ok_or("no plural rules are known")?;
    let rules = PluralRules::create(locale, PluralRuleType::CARDINAL)?;
    let forms = (0..200_u32).map(|number| {
        Ok(match rules.select(number)? {
            PluralCategory::ZERO => "Key::Zero",
            PluralCategory::ONE => "Key::One",
            PluralCategory::TWO => "Key::Two",
            PluralCategory::FEW => "Key::Few",
            PluralCategory::MANY => "Key::Many",
            PluralCategory::OTHER => "Key::Other",
        })
    });
    forms.collect()
}
