//! Tells titles and totals from pupils. What is sure is passed over, and what is likely is refused.

use super::headings::{is_among, words};
use super::names::without_numbering;

/// These words begin a title when a number follows them.
const CLASSES: &str = "class year grade form klasse jahrgang";
/// These endings mark a title, as no word of a name has them.
const LISTS: &str = "classlist klassenliste namensliste schülerliste teilnehmerliste 명단 명렬표";
/// These words are common in titles, and rare in names.
const HINTS: &str = "class year grade group club tournament roster register names students pupils \
    participants total klasse jahrgang gruppe kurs ag liste turnier namen summe gesamt 동아리 합계";
/// These words begin rows such as `Teacher,Ms Lee` and `Points,,10`.
const LABELS: &str = "teacher school date points average lehrer lehrerin lehrkraft schule schuljahr \
    datum punkte durchschnitt 담임 학교 날짜 점수 평균";
const TOTALS: &str = "total totals summe gesamt insgesamt anzahl 합계 총원 총";
const COUNTED: &str = "students pupils children players names schüler schülerinnen kinder 명";

fn is_number(word: &str) -> bool {
    word.starts_with(|it: char| it.is_ascii_digit())
}

fn without_number(word: &str) -> &str {
    word.trim_start_matches(|it: char| it.is_ascii_digit())
}

pub fn is_title(cell: &str) -> bool {
    let words = words(without_numbering(cell));
    let is_korean_class = |it: &String| is_number(it) && it.ends_with(['년', '반']);
    let is_class = matches!(&words[..], [first, second, ..]
        if is_among(CLASSES, first) && (is_number(second) || second == "list"));
    is_class
        || words.iter().any(|word| LISTS.split(' ').any(|it| word.ends_with(it)))
        || !words.is_empty() && words.iter().all(is_korean_class)
}

pub fn may_be_title(cell: &str) -> bool {
    let words = words(without_numbering(cell));
    // A class is a number and one letter, as in `7b`.
    let is_class = |it: &str| is_number(it) && without_number(it).chars().count() == 1;
    words.iter().any(|it| is_among(HINTS, it) || is_class(it))
        || matches!(&words[..], [first, _, ..] if without_number(first).is_empty())
}

pub fn is_label(cell: &str) -> bool {
    words(cell).first().is_some_and(|it| is_among(LABELS, it))
}

/// Recognizes `Total,2`, `Total: 2` and `2 students`, but not `Schüler 2`, who is a pupil.
pub fn is_total(cells: &[String]) -> bool {
    let words = words(&cells.join(" "));
    let Some(first) = words.first() else { return false };
    let text: Vec<&str> =
        words.iter().map(|it| without_number(it)).filter(|it| !it.is_empty()).collect();
    let is_count = is_number(first) && cells.iter().filter(|it| !it.is_empty()).count() == 1;
    let is_bare_word = cells.len() == 1 && words.len() == 1 && !is_count;
    (is_among(TOTALS, first) && !is_bare_word || is_count && !text.is_empty())
        && text.iter().all(|it| is_among(TOTALS, it) || is_among(COUNTED, it))
}

/// `Sum` is also a name, so that `Sum,3` may be a pupil of class 3.
pub fn may_be_total(cells: &[String]) -> bool {
    let mut filled = cells.iter().filter(|cell| !cell.is_empty());
    cells.len() > 1
        && filled.next().is_some_and(|first| words(first) == ["sum"])
        && filled.all(|cell| !cell.contains(char::is_alphabetic))
}
