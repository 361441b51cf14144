//! Removes comments and needless white space from JavaScript and CSS, so that formatting the
//! source costs nothing on the wire. Most top-level names become numbers.

use std::collections::{BTreeMap, BTreeSet};

/// A `/` after one of these words starts a regular expression. After any other word it divides.
const KEYWORDS_BEFORE_REGEX: [&str; 8] =
    ["return", "typeof", "case", "else", "in", "of", "await", "void"];

/// Minifies a module. Each top-level statement that starts with a word also starts a line.
pub fn script(source: &str) -> Result<String, String> {
    let mut code = String::new();
    let rest = copy_code(source, &mut code)?;
    if rest.is_empty() { Ok(code + "\n") } else { Err("a } closes nothing".into()) }
}

/// Copies tokens to `code` up to the end or an unmatched `}`, and returns what is left.
fn copy_code<'a>(mut rest: &'a str, code: &mut String) -> Result<&'a str, String> {
    let mut depth = 0;
    loop {
        let gap;
        (gap, rest) = split_gap(rest)?;
        let Some(next) = rest.chars().next().filter(|&next| next != '}' || depth > 0) else {
            return Ok(rest);
        };
        let is_trailing_comma = code.ends_with(',') && !code.ends_with(",,");
        if ")]}".contains(next) && is_trailing_comma && gap.contains('\n') {
            code.pop();
        }
        code.push_str(separator(code, gap, next));
        let length = match next {
            '`' => {
                rest = copy_template(rest, code)?;
                continue;
            }
            '"' | '\'' => literal_length(rest)?,
            '/' if starts_regex(code) => literal_length(rest)?,
            _ => next.len_utf8(),
        };
        depth += i32::from(next == '{') - i32::from(next == '}');
        code.push_str(&rest[..length]);
        rest = &rest[length..];
    }
}

/// Splits off the white space and comments at the start of `source`.
fn split_gap(source: &str) -> Result<(&str, &str), String> {
    let mut rest = source.trim_start();
    loop {
        rest = if let Some(comment) = rest.strip_prefix("/*") {
            comment.split_once("*/").ok_or("a comment is not closed")?.1.trim_start()
        } else if rest.starts_with("//") {
            rest.split_once('\n').unwrap_or_default().1.trim_start()
        } else {
            return Ok(source.split_at(source.len() - rest.len()));
        };
    }
}

/// Returns what must remain of the `gap` between `code` and the character `next`.
fn separator(code: &str, gap: &str, next: char) -> &'static str {
    let Some(last) = code.chars().next_back().filter(|_| !gap.is_empty()) else { return "" };
    let is_top_level = gap.ends_with('\n') && is_word(next);
    // A line break can stand for a semicolon, unless the statement clearly goes on or has ended.
    let may_end_statement = !"{([,;:?=&|".contains(last) && !"})].?:".contains(next);
    if is_top_level || (gap.contains('\n') && may_end_statement) {
        "\n"
    } else if (is_word(last) && is_word(next)) || (last == next && "+-/".contains(next)) {
        " "
    } else {
        ""
    }
}

fn is_word(character: char) -> bool {
    character.is_alphanumeric() || "_$".contains(character)
}

/// Tells whether a `/` after `code` starts a regular expression, by whether an operand precedes it.
fn starts_regex(code: &str) -> bool {
    let code = code.trim_end();
    match &code[code.trim_end_matches(is_word).len()..] {
        "" => !code.ends_with([')', ']', '"', '\'', '`']) && !code.ends_with("++"),
        word => KEYWORDS_BEFORE_REGEX.contains(&word),
    }
}

/// Measures the string or regular expression at the start of `source`, with its delimiters.
fn literal_length(source: &str) -> Result<usize, String> {
    let line = source.lines().next().unwrap_or_default();
    let (delimiter, mut is_in_class) = (line.as_bytes()[0], false);
    let mut bytes = line.bytes().enumerate().skip(1);
    while let Some((at, byte)) = bytes.next() {
        match byte {
            b'\\' => drop(bytes.next()),
            b'[' | b']' if delimiter == b'/' => is_in_class = byte == b'[',
            _ if byte == delimiter && !is_in_class => return Ok(at + 1),
            _ => {}
        }
    }
    Err(format!("this literal does not end on its line: {line}"))
}

/// Copies the template string at the start of `source`, minifying only the code in `${…}`.
fn copy_template<'a>(source: &'a str, code: &mut String) -> Result<&'a str, String> {
    code.push('`');
    let mut characters = source[1..].chars();
    while let Some(character) = characters.next() {
        code.push(character);
        match character {
            '`' => return Ok(characters.as_str()),
            '\\' => code.extend(characters.next()),
            '$' if characters.as_str().starts_with('{') => {
                code.extend(characters.next());
                characters = copy_code(characters.as_str(), code)?.chars();
            }
            _ => {}
        }
    }
    Err("a template string is not closed".into())
}

/// Gives short names to what `bundle` declares, in it and in the `others`, which may import that.
///
/// A name is replaced as a word. So it must have a capital, which no protocol or catalogue uses, and
/// must never follow a dot, as a name of the browser's own would.
pub fn shorten_names<'a>(bundle: &'a mut String, others: impl Iterator<Item = &'a mut String>) {
    let declared: Vec<String> = bundle.lines().filter_map(declared_name).map(Into::into).collect();
    let scripts: Vec<&mut String> = others.chain([bundle]).collect();
    let unspread: Vec<String> = scripts.iter().map(|code| code.replace("...", " ")).collect();
    let properties: BTreeSet<&str> = (unspread.iter().flat_map(|code| code.split('.').skip(1)))
        .filter_map(|rest| rest.split(|it| !is_word(it)).next())
        .collect();
    let is_free =
        |name: &&String| name.contains(char::is_uppercase) && !properties.contains(&name[..]);
    let numbers: BTreeMap<&str, usize> =
        declared.iter().filter(is_free).map(|it| &it[..]).zip(0..).collect();
    for code in scripts {
        let pieces = code.split_inclusive(|it| !is_word(it)).map(|piece| {
            let word = piece.trim_end_matches(|it| !is_word(it));
            numbers
                .get(word)
                .map_or(piece.into(), |number| format!("${number}{}", &piece[word.len()..]))
        });
        *code = pieces.collect();
    }
}

/// Returns the name that this line declares at the top level, if any.
pub fn declared_name(line: &str) -> Option<&str> {
    let line = line.trim_start_matches("export ").trim_start_matches("async ");
    let rest =
        ["const ", "let ", "function ", "class "].iter().find_map(|it| line.strip_prefix(it))?;
    rest.split(|it| !is_word(it)).next().filter(|name| !name.is_empty())
}

/// Minifies a style sheet. A space stays wherever it could be a combinator or part values.
pub fn styles(source: &str) -> Result<String, String> {
    let (mut css, mut rest, mut has_gap) = (String::new(), source, false);
    while let Some(next) = rest.chars().next() {
        if let Some(comment) = rest.strip_prefix("/*") {
            rest = comment.split_once("*/").ok_or("a comment is not closed")?.1;
            continue;
        }
        let length = if "\"'".contains(next) { literal_length(rest)? } else { next.len_utf8() };
        if !next.is_whitespace() {
            let follows_delimiter = css.is_empty() || css.ends_with(['{', '}', ';', ':', ',', '(']);
            if next == '}' && css.ends_with(';') {
                css.pop();
            } else if has_gap && !follows_delimiter && !"{};,)".contains(next) {
                css.push(' ');
            }
            css.push_str(&rest[..length]);
        }
        (rest, has_gap) = (&rest[length..], next.is_whitespace());
    }
    Ok(css)
}
