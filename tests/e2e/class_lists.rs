//! Dry runs of an import, and workbooks, which a process of their own reads.

use crate::admin::{admin, assert_fails};
use crate::common::{BINARY, Server};
use std::io::Write;
use std::process::Command;
use zip::{ZipWriter, write::SimpleFileOptions};

/// Returns the lines of CSV, and what is said beside them.
#[track_caller]
fn import(server: &Server, words: &[&str]) -> (Vec<String>, String) {
    let mut command = Command::new(BINARY);
    command.args(["admin", "--data"]).arg(&server.data).args(["accounts", "import"]);
    let output = command.args(words).output().unwrap();
    let [csv, said] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    assert!(output.status.success(), "{said}");
    (csv.trim_start_matches('\u{feff}').lines().map(String::from).collect(), said)
}

fn path(server: &Server) -> String {
    server.data.with_file_name("list").to_str().unwrap().into()
}

fn archive(server: &Server, parts: &[(String, String)]) -> String {
    let mut zip = ZipWriter::new(std::fs::File::create(path(server)).unwrap());
    for (name, text) in parts {
        zip.start_file(name, SimpleFileOptions::default().compression_level(Some(3))).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap();
    path(server)
}

/// Each sheet is a name, and cells with their addresses.
fn xlsx(server: &Server, sheets: &[(&str, &[(&str, &str)])]) -> String {
    let (mut parts, mut list, mut links) = (Vec::new(), String::new(), String::new());
    let link = |id: &str, kind: &str, target: &str| {
        let kinds = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
        format!(r#"<Relationship Id="{id}" Type="{kinds}/{kind}" Target="{target}"/>"#)
    };
    for (name, cells) in sheets {
        list += &format!(r#"<sheet name="{name}" r:id="{name}"/>"#);
        links += &link(name, "worksheet", &format!("worksheets/{name}.xml"));
        let cell = |(at, text): &(&str, &str)| {
            format!(r#"<row><c r="{at}" t="inlineStr"><is><t>{text}</t></is></c></row>"#)
        };
        let cells: String = cells.iter().map(cell).collect();
        let sheet = format!("<worksheet><sheetData>{cells}</sheetData></worksheet>");
        parts.push((format!("xl/worksheets/{name}.xml"), sheet));
    }
    let links_of = |links| format!("<Relationships>{links}</Relationships>");
    parts.extend([
        ("_rels/.rels".into(), links_of(link("1", "officeDocument", "xl/workbook.xml"))),
        ("xl/_rels/workbook.xml.rels".into(), links_of(links)),
        ("xl/workbook.xml".into(), format!("<workbook><sheets>{list}</sheets></workbook>")),
    ]);
    archive(server, &parts)
}

/// The sheet has one cell, which is repeated down and across.
fn ods(server: &Server, rows: u32, columns: u32) -> String {
    let content = format!(
        r#"<office:document-content><table:table table:name="7b">
        <table:table-row table:number-rows-repeated="{rows}"><table:table-cell
        table:number-columns-repeated="{columns}" office:value-type="string"><text:p>Ann</text:p>
        </table:table-cell></table:table-row></table:table></office:document-content>"#
    );
    let parts = [
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest:manifest/>"),
        ("content.xml", &content),
    ];
    archive(server, &parts.map(|(name, text)| (name.into(), text.into())))
}

#[test]
fn a_dry_run_makes_nothing_and_an_import_says_how_it_has_read_the_list() {
    let server = Server::start(&[]);
    let file = path(&server);
    std::fs::write(&file, "Name,Role,Set\nAnn,student,A\nMs Lee,teacher,\nBo,student,B").unwrap();
    let (rows, _) = import(&server, &[&file, "--dry-run", "--group-column", "set"]);
    assert_eq!(rows, ["name,group", "Ann,A", "Bo,B"]);
    let (json, _) = import(&server, &["--dry-run", &file, "--json", "--skip-row", "4"]);
    assert_eq!(json, [r#"{"accounts":[{"name":"Ann","group":null}]}"#]);
    assert!(!admin(&server.data, &["accounts", "list"]).contains("Ann"));

    let (rows, said) = import(&server, &[&file]);
    assert_eq!(rows.len(), 3);
    for note in ["No group was found for 2", "Row 3 is left out", "column 'Name'", "Made 2"] {
        assert_eq!(said.matches(note).count(), 1, "{said}");
    }
    let (rows, said) = import(&server, &[&file, "--dry-run"]);
    assert!(rows == ["name,group"] && said.contains("Ann has an account already"), "{said}");
}

#[test]
fn workbooks_are_read_and_one_of_several_sheets_is_chosen() {
    let server = Server::start(&[]);
    let xls = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/class-list.xls");
    assert_eq!(import(&server, &[xls, "--dry-run"]).0[1..], ["Jörg Weiß,7", "Ann Lund,7"]);
    assert_eq!(import(&server, &[&ods(&server, 2, 1), "--dry-run"]).0[1..], ["Ann,", "Ann 2,"]);

    let good: &[_] = &[("B2", "Name"), ("C2", "Class"), ("B3", "Lund, Ann"), ("C3", "7b")];
    let file = xlsx(&server, &[("7b", good), ("7c", &[("A5", "Bo!")]), ("empty", &[])]);
    assert_fails(&server.data, &["accounts", "import", &file], "(--sheet): 7b, 7c\n");
    assert_fails(&server.data, &["accounts", "import", &file, "--sheet", "7c"], "Line 5");
    assert_eq!(import(&server, &[&file, "--dry-run", "--sheet", "7B"]).0[1..], ["Ann Lund,7b"]);
}

#[test]
fn a_vast_or_damaged_workbook_is_refused_and_the_store_serves_on() {
    let server = Server::start(&[]);
    let refuses =
        |file: String, cause| assert_fails(&server.data, &["accounts", "import", &file], cause);
    refuses(archive(&server, &[("xl/workbook.xml".into(), " ".repeat(17 << 20))]), "too large");
    refuses(xlsx(&server, &[("7b", &[("A1", "Ann"), ("XFD1048576", "Bo")])]), "too large");
    refuses(xlsx(&server, &[("7b", &[("A1", "Ann"), ("CA1000000", "Bo")])]), "too large");
    refuses(ods(&server, 1_000_000, 90), "too large");
    refuses(archive(&server, &[("word/document.xml".into(), "Ann".into())]), "as a workbook");
    assert_eq!(import(&server, &[&ods(&server, 1, 1)]).0.len(), 2);
}
