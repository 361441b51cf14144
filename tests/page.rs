//! The build script minifies and joins the page's sources without changing what they mean.

#[path = "../src/codegen/page/minify.rs"]
mod minify;
#[path = "../src/codegen/page/modules.rs"]
mod modules;

use std::collections::BTreeMap;

#[test]
fn a_script_loses_only_comments_and_layout() {
    for (source, expected) in [
        ("f(\n  a, // one\n  /** two */ b,\n);", "f(a,b);"),
        ("const a = 1;\nconst b = a - -a + +a;", "const a=1;\nconst b=a- -a+ +a;"),
        ("x = \"// a \\\" /* b */\" + 'c  d';", "x=\"// a \\\" /* b */\"+'c  d';"),
        ("x = (a) / 2 / b[0] / c;", "x=(a)/2/b[0]/c;"),
        ("f(/[/\"] \\/ +/g, () => /a b/);", "f(/[/\"] \\/ +/g,()=>/a b/);"),
        ("return /a b/.test(c);", "return/a b/.test(c);"),
        ("x = `a\n  // b ${f({ c: `d ${e} ` })} \\` `;", "x=`a\n  // b ${f({c:`d ${e} `})} \\` `;"),
        ("x = `${\n  a ? b : c\n}`;", "x=`${a?b:c}`;"),
        ("{\n  a = b\n  c()\n}", "{a=b\nc()}"),
        ("[, a, ,] = b;", "[,a,,]=b;"),
    ] {
        assert_eq!(minify::script(source).unwrap().trim_end(), expected);
    }
    for broken in ["/* a", "\"a\nb\"", "`a ${b", "}"] {
        assert!(minify::script(broken).is_err(), "{broken}");
    }
}

#[test]
fn a_style_sheet_keeps_the_spaces_that_count() {
    let source = "/* a */\na :is(b, c),\nd {\n  top: calc(1px + 2em);\n  content: \" ; \";\n}\n";
    assert_eq!(
        minify::styles(source).unwrap(),
        "a :is(b,c),d{top:calc(1px + 2em);content:\" ; \"}"
    );
}

/// Links `files`, of which those in a folder are lazy.
fn link(files: &[(&str, &str)]) -> Result<BTreeMap<String, String>, String> {
    let read = |path: &str| Ok(files.iter().find(|file| file.0 == path).unwrap().1.to_owned());
    let lazy = files.iter().map(|file| file.0.to_owned()).filter(|path| path.contains('/'));
    modules::link(&read, &lazy.collect::<Vec<_>>())
}

#[test]
fn imports_of_several_lines_are_joined_or_pointed_at_the_served_files() {
    let scripts = link(&[
        ("main.js", "import {\n  a,\n} from \"./a.js\";\n\na();\n"),
        ("a.js", "export function a() {}\n"),
        ("x/b.js", "import { a } from \"../a.js\";\nimport {\n  c,\n} from \"../y/c.js\";\n"),
        ("y/c.js", "export const c = 1;\n"),
    ])
    .unwrap();
    assert_eq!(scripts["main.js"], "export function a(){}\na();\n");
    assert_eq!(scripts["b.js"], "import{a}from\"./main.js\";\nimport{c}from\"./c.js\";\n");
}

#[test]
fn modules_that_cannot_be_joined_do_not_build() {
    let imports_a = "import { a } from \"./a.js\";\n";
    let refused = |files: &[(&str, &str)], why| assert!(link(files).unwrap_err().contains(why));
    refused(&[("main.js", "import { a as b } from \"./a.js\";")], "plain names");
    refused(&[("main.js", imports_a), ("a.js", imports_a)], "imports itself");
    refused(&[("main.js", &format!("{imports_a}let b;")), ("a.js", "let b;")], "both declare");
    refused(&[("main.js", ""), ("x/a.js", ""), ("y/a.js", "")], "file name");
    refused(&[("main.js", "import { a } from \"./x/a.js\";"), ("x/a.js", "")], "lazily");
}

#[test]
fn a_constant_has_the_same_short_name_wherever_it_is_imported() {
    let scripts = link(&[
        ("main.js", "export const MAX_LINES = 1;\nf(MAX_LINES, MAX_LINES_TOO);\n"),
        ("x/b.js", "import { MAX_LINES } from \"../main.js\";\n"),
    ])
    .unwrap();
    assert_eq!(scripts["main.js"], "export const $0=1;\nf($0,MAX_LINES_TOO);\n");
    assert_eq!(scripts["b.js"], "import{$0}from\"./main.js\";\n");
}
