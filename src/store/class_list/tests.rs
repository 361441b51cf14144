use super::*;
use crate::model::{NameError, Pupil, RowVerdict};

fn pupils(bytes: impl AsRef<[u8]>, encoding: Option<&str>) -> Vec<String> {
    let shown = |it: &Pupil| format!("{}/{}", it.name, it.group.as_ref().map_or("", Group::as_str));
    read(bytes.as_ref(), encoding, None).unwrap().iter().map(shown).collect()
}

fn faults(text: &str) -> Vec<ListFault> {
    read(text.as_bytes(), None, None).unwrap_err()
}

#[test]
fn a_spreadsheet_reads_the_same_however_it_was_saved() {
    for text in [
        "\u{feff}Class 7b,,\r\n,,\r\nFirst name,Last name,Class\r\nAnn,Lund,7b\r\nJörg ,Weiß,7b\r\n,,\r\n",
        "sep=;\nNr.;Name;Vorname;Klasse\n1;Lund;Ann;7b\n\n2;Weiß;Jo\u{308}rg;7b\n3;;;7b\n",
        "Name:\tMs Lee\nName\tBorn\tGroup\nAnn\u{a0}Lund\t2014\t7b\nJörg  Weiß\t2013\t7b\nTotal\t2\t",
        "\"Name\",\"Class\"\r\"Lund, Ann\",\"7b\"\rName,Class\r\"Weiß, Jörg\", \"7b\"",
        "name|group\nAnn Lund|7b|\nJörg Weiß|=\"7b\"|\n",
    ] {
        assert_eq!(pupils(text, None), ["Ann Lund/7b", "Jörg Weiß/7b"], "{text}");
    }
}

#[test]
fn a_numbered_class_is_the_same_with_a_fraction_of_nothing() {
    assert_eq!(pupils("Name,Class\nAnn,3.0\nBo,3.1", None), ["Ann/3", "Bo/3.1"]);
}

#[test]
fn bare_names_may_be_numbered_and_have_a_title() {
    for text in [
        "Ann Lund\n\nBo\n",
        "Klasse 7b\n1. Ann Lund\n2) Bo",
        "Ann Lund;;\nBo;;",
        "Name\nLund, Ann\nBo",
    ] {
        assert_eq!(pupils(text, None), ["Ann Lund/", "Bo/"], "{text}");
    }
}

#[test]
fn an_old_encoding_must_be_named_and_a_byte_order_mark_names_itself() {
    assert_eq!(pupils(b"J\xf6rg", Some("windows-1252")), ["Jörg/"]);
    assert_eq!(pupils(b"\xff\xfeJ\0\xf6\0", None), ["Jö/"]);
    assert_eq!(read(b"J\xf6rg", None, None), Err(vec![ListFault::NotInEncoding("UTF-8".into())]));
    assert_eq!(read(b"", Some("x"), None), Err(vec![ListFault::UnknownEncoding("x".into())]));
}

#[test]
fn korean_names_are_joined_and_two_of_one_name_are_told_apart() {
    let text = "학년,반,성,이름\n2,3,이,서연\n2,3,이,서연\n";
    assert_eq!(pupils(text, None), ["이서연/2-3", "이서연 2/2-3"]);
    assert_eq!(pupils("Bo\nbo\nBo 2", None), ["Bo/", "bo 3/", "Bo 2/"]);
}

#[test]
fn a_group_that_is_given_holds_for_all() {
    let read = read(b"Name;Class\nAnn;7b\nBo", None, Group::new("Club").as_ref()).unwrap();
    assert!(read.iter().all(|it| it.group == Group::new("Club")) && read.len() == 2);
}

#[test]
fn each_bad_row_is_named_by_its_line() {
    let bad_name = |line, text: &str, cause| ListFault::BadName { line, text: text.into(), cause };
    assert_eq!(
        faults(
            "Name,Class,Note\r\n\r\n\r\nAnn!,7b\r\nBo,7b,\"two\r\nlines\"\r\nhelp,7b\r\n,,ill\r\nCy\r\nDi,<7>\r\nLund, Ed,7b,x"
        ),
        [
            bad_name(4, "Ann!", NameError::BadCharacter('!')),
            bad_name(7, "help", NameError::Reserved),
            ListFault::NoName { line: 8 },
            ListFault::OddRow { line: 9 },
            ListFault::BadGroup { line: 10, text: "<7>".into() },
            ListFault::OddRow { line: 11 },
        ]
    );
    assert_eq!(faults("Ann\nLund, Bo"), [ListFault::NoHeader { line: 2 }]);
    assert_eq!(faults("Name\n\n"), [ListFault::Empty]);
}

#[test]
fn first_names_are_found_or_asked_for() {
    for header in [
        "Given names,Family name",
        "Forenames,Surname",
        "Student first name,Surname",
        "Student First Name,Student Last Name",
        "Pupil's forename(s),Legal surname",
        "Vorname des Kindes,Name des Schülers",
    ] {
        let text = format!("{header},Parent first name,Nickname\nEmma,Lund,Bo,Em\nOle,Lund,Bo,O");
        assert_eq!(pupils(text, None), ["Emma Lund/", "Ole Lund/"], "{header}");
    }
    assert_eq!(
        faults("Called,Surname\nEmma,Lund\nOle,Lund"),
        [ListFault::NoFirstNames { line: 1 }]
    );
    assert_eq!(pupils("Surname,Class,Born\nLund,7b,2014", None), ["Lund/7b"]);
}

#[test]
fn titles_headings_and_totals_make_no_accounts() {
    let joined = "Vorname;Name;Klasse\nBa;One;7b\nKlasse 7c;;\nVorname;Name;Klasse\nBa;Two;7c";
    assert_eq!(pupils(joined, None), ["Ba One/7b", "Ba Two/7c"]);
    for top in [
        "Name des Schülers",
        "Teilnehmer",
        "Nickname",
        "3학년 2반 명렬표",
        "3학년 2반",
        "Year 7 Chess Club",
        "Chess Club\nName",
    ] {
        assert_eq!(pupils(format!("{top}\nAnn\nBo"), None), ["Ann/", "Bo/"], "{top}");
    }
    for total in ["2 students,", "Total: 2,", "Total,", "Anzahl Schüler: 2", "총 2명,"] {
        let text = format!("Autumn\nTeacher,Ms Lee\nName,Class\nAnn,7b\nBo,7b\n{total}");
        assert_eq!(pupils(text, None), ["Ann/7b", "Bo/7b"], "{total}");
    }
    assert_eq!(pupils("Ann\nTotal: 1,", None), ["Ann/"]);
}

#[test]
fn a_line_that_may_be_a_pupil_or_not_is_refused() {
    for (text, line, cell) in [
        ("Chess Club\nAnn", 1, "Chess Club"),
        ("Ann\n7c\nBo", 2, "7c"),
        ("Ann\nTotal", 2, "Total"),
        ("Name\nAnn\nPlayer\nBo", 3, "Player"),
        ("Name,Class\nAnn,3\nSum,3", 3, "Sum"),
        ("Name,Class\nAnn,7b\nBeginners,\nName,Class\nBo,7c", 3, "Beginners"),
        ("Vorname;Name\nAnn;Lund\nName;Vorname\nKaya;Bo", 3, "Name"),
        ("Vorname;Name\nAnn;Lund\nErstellt von Frau Lee;", 3, "Erstellt von Frau Lee"),
    ] {
        assert_eq!(faults(text), [ListFault::MayBeTitle { line, text: cell.into() }], "{text}");
    }
    for text in ["Bm One\nPlayer\nBm Two", "Ann,7b\nName,Class\nOle,7b"] {
        assert_eq!(faults(text), [ListFault::AboveHeader { line: 1, header: 2 }], "{text}");
    }
}

#[test]
fn names_that_resemble_titles_are_pupils() {
    for name in ["Sum", "Anna List", "Pupil 7", "Schüler 2", "007", "Chess Queen", "2fast"] {
        assert_eq!(pupils(format!("{name}\nBo"), None)[0], format!("{name}/"));
    }
    assert_eq!(pupils("Name,Class\nSum,7b\nAnn Lund,", None), ["Sum/7b", "Ann Lund/"]);
}

#[test]
fn only_new_accounts_must_not_look_alike() {
    let mut pupils = read(b"Oskar\nElia\nElla\n0skar", None, None).unwrap();
    let name = pupils[3].name.clone();
    assert_eq!(look_alikes(&pupils), [ListFault::LookAlike { line: 4, name, other: 1 }]);
    pupils.iter_mut().for_each(|it| it.exists = true);
    assert_eq!(look_alikes(&pupils), []);
}

/// Reads a list with these flags of `accounts import`.
fn reading(text: &str, flags: &[(&str, &str)]) -> ListReading {
    let all = |flag| {
        flags.iter().filter(|it| it.0 == flag).map(|it| it.1.into()).collect::<Vec<String>>()
    };
    let choices = ListChoices {
        sheet: None,
        name_columns: all("name"),
        group_column: all("group").pop(),
        skipped: all("skip"),
        kept: all("keep"),
    };
    read_text(text, None, &choices)
}

#[track_caller]
fn chosen(text: &str, flags: &[(&str, &str)]) -> Vec<String> {
    let ListReading { pupils, faults, .. } = reading(text, flags);
    assert_eq!(faults, [], "{text}");
    let shown = |it: &Pupil| format!("{}/{}", it.name, it.group.as_ref().map_or("", Group::as_str));
    pupils.iter().map(shown).collect()
}

#[test]
fn the_cells_bear_out_which_columns_are_meant() {
    for text in [
        "Surname,Preferred forename,Year group,Tutor class\nLund,Ann,Year 7,7b\nKaya,Bo,Year 7,7b",
        "name,longName,foreName,klasse.name\nLundAnn,Lund,Ann,7b\nKayaBo,Kaya,Bo,7b",
        "Student,Student name,Class,Group\n12,Ann Lund,7b,7b\n13,Bo Kaya,7b,",
        "Name,First name,Ethnic group,Class rank,Class code\nAnn Lund,Ann,x,1,7b\nBo Kaya,Bo,y,2,7b",
        "Nr;Name;Klasse;;Nr;Name;Klasse\n1;Ann Lund;7b;;2;Bo Kaya;7b\n;;;;3;;",
    ] {
        assert_eq!(pupils(text, None), ["Ann Lund/7b", "Bo Kaya/7b"], "{text}");
    }
}

#[test]
fn columns_in_doubt_are_asked_for() {
    for text in [
        "Name,Achternaam,First name\nLundAnn,Lund,Ann\nKayaBo,Kaya,Bo",
        "Name,Prénom\nLund,Ann\nKaya,Bo",
        "Login,Nom\nal,Lund\nbk,Kaya",
        "Name,Class,Name,Phone\nAnn,7b,Eva,1\nBo,7b,Ole,2",
    ] {
        assert!(matches!(faults(text)[..], [ListFault::UnsureNames { .. }]), "{text}");
    }
    let text = "Name,Class,Group\nAnn,7b,Red";
    let columns = "1 'Name', 2 'Class', 3 'Group'".into();
    assert_eq!(faults(text), [ListFault::UnsureGroup { columns }]);
    assert_eq!(chosen(text, &[("group", "GROUP")]), ["Ann/Red"]);
    assert_eq!(chosen(text, &[("group", "")]), ["Ann/"]);
    for heading in ["Set", "4", "0"] {
        let faults = reading(text, &[("group", heading)]).faults;
        assert!(matches!(faults[..], [ListFault::NoSuchColumn { .. }]), "{heading}");
    }
}

#[test]
fn chosen_columns_are_joined_in_their_order() {
    let text = "Collège Curie\nNom;Prénom;Classe\nLund;Ann;5e\n이;서연;5e";
    let flags = [("name", "nom"), ("name", "Prénom"), ("group", "3")];
    assert_eq!(chosen(text, &flags), ["Lund Ann/5e", "이서연/5e"]);

    let (text, columns) = ("Lund,Ann\nKaya,Bo", [("name", "2"), ("name", "1")]);
    assert_eq!(reading(text, &columns).rows[0].verdict, RowVerdict::Unsure);
    assert_eq!(chosen(text, &[columns[0], columns[1], ("keep", "1")]), ["Ann Lund/", "Bo Kaya/"]);
}

#[test]
fn a_row_that_is_no_pupil_is_left_out_or_asked_about() {
    use RowVerdict::*;
    let text = "Surname,Forename,Kind,Status\nPoints,,,\nLund,Ann,student,active\n\
        Lee,Eva,teacher,active\nKaya,Bo,student,inactive\nBerg,Cy,visitor,active\nMedian,,,1\n\
        O!,Di,student,active";
    let verdicts: Vec<_> = reading(text, &[]).rows.iter().map(|it| it.verdict).collect();
    assert_eq!(verdicts, [LeftOut, Pupil, LeftOut, LeftOut, Unsure, Unsure, Bad]);
    let flags = [("keep", "4"), ("keep", "6"), ("skip", "7"), ("skip", "8")];
    assert_eq!(chosen(text, &flags), ["Ann Lund/", "Eva Lee/", "Cy Berg/"]);
    assert_eq!(reading("Ann", &[("skip", "2")]).faults, [ListFault::NoSuchRow("2".into())]);
}

#[test]
fn a_row_of_lists_side_by_side_is_skipped_whole_or_in_part() {
    let text = "No,Name,No,Name\n1,Ann,3,Cy\n2,Bo,4,Di";
    assert_eq!(chosen(text, &[("skip", "2.2")]), ["Ann/", "Bo/", "Di/"]);
    assert_eq!(chosen(text, &[("skip", "2")]), ["Bo/", "Di/"]);
}

#[test]
fn a_list_of_too_many_rows_is_refused_and_not_cut() {
    let text = format!("No,Name\n{}2,Ann", "1,\n".repeat(2 * CLASS_LIST_ROWS));
    assert_eq!(faults(&text), [ListFault::TooManyNames { most: CLASS_LIST_NAMES }]);
}
