//! What the columns of a class list are called, in English, German and Korean.

use unicode_normalization::UnicodeNormalization;

/// Each heading is in lower case, with nothing but its letters and digits. An `s` may follow.
const HEADINGS: [(Column, &str); 7] = [
    (
        Column::Name,
        "name namen fullname studentname pupilname student pupil player participant child \
        schüler schülerin schülerinnen schülername vollständigername vorundnachname vornamenachname \
        namevorname nachnamevorname lastnamefirstname lastfirst firstlast firstandlastname \
        spieler teilnehmer teilnehmerinnen teilnehmende 이름 성명 학생 학생명 학생이름 참가자",
    ),
    (
        Column::First,
        "firstname first forename givenname christianname preferredname vorname vornamen rufname",
    ),
    (
        Column::Last,
        "lastname last surname familyname longname nachname nachnamen familienname zuname langname 성",
    ),
    (
        Column::Group,
        "group class form homeroom tutorgroup classname klasse gruppe kurs lerngruppe 반 학급 그룹",
    ),
    (Column::Year, "학년"),
    (Column::Number, "no nr number nummer lfdnr id 번호 순번 연번 학번"),
    (Column::Login, "username login nickname benutzername spitzname 별명 닉네임"),
];
/// Words that say whose name it is. With any other, as in `Parent first name`, it is not the
/// pupil's.
const OWNERS: &str = "student students pupil pupils child player participant s of the legal \
    preferred des der schüler schülers schülerin in innen kindes teilnehmer teilnehmers 학생";
/// A heading with one of these words may be that of the groups, unless it has one of the others.
const GROUPS: &str = "group class form homeroom section klasse stammklasse gruppe kurs 반 학급";
const NO_GROUPS: &str =
    "year grade level age teacher id previous last next old jahrgang stufe alte";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Column {
    Name,
    First,
    Last,
    Group,
    /// Korean classes are numbered within their year.
    Year,
    Number,
    /// A login serves as the name only where no other column has one.
    Login,
}

pub struct Header {
    columns: Vec<Option<Column>>,
    /// The columns that were chosen to make up the name, in their order.
    chosen: Vec<usize>,
}

/// Splits text into words in lower case, without punctuation.
pub fn words(text: &str) -> Vec<String> {
    let words = text.split(|it: char| !it.is_alphanumeric());
    words.filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
}

/// Reduces text to its letters and digits, in lower case.
pub fn key(text: &str) -> String {
    words(&text.nfc().collect::<String>()).concat()
}

pub fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|it| it.is_ascii_digit())
}

pub fn may_head_groups(heading: &str) -> bool {
    let has = |all| words(heading).iter().any(|it| is_among(all, it));
    has(GROUPS) && !has(NO_GROUPS)
}

fn is_korean(text: &str) -> bool {
    text.chars().all(|it| ('가'..='힣').contains(&it))
}

pub fn is_among(all: &str, word: &str) -> bool {
    all.split(' ').any(|it| it == word)
}

fn column(cell: &str) -> Option<Column> {
    let find = |heading: &str| HEADINGS.iter().find(|it| is_among(it.1, heading)).map(|it| it.0);
    // A remark, as in `Name (required)`, is no part of the heading.
    let mut words = words(cell.split('(').next().unwrap_or(cell));
    let whole = words.concat();
    words.retain(|word| !is_among(OWNERS, word));
    [whole, words.concat()].iter().find_map(|it| find(it).or_else(|| find(it.strip_suffix('s')?)))
}

impl Header {
    pub fn of(cells: &[String]) -> Header {
        Header { columns: cells.iter().map(|cell| column(cell)).collect(), chosen: Vec::new() }
    }

    /// Reads a row as a header. Returns `None` unless some cell is a heading for names.
    pub fn read(cells: &[String]) -> Option<Header> {
        Some(Header::of(cells)).filter(Header::has_names)
    }

    pub fn unknown(width: usize) -> Header {
        Header { columns: vec![None; width], chosen: Vec::new() }
    }

    pub fn name_alone() -> Header {
        Header { columns: vec![Some(Column::Name)], chosen: Vec::new() }
    }

    pub fn all(&self, column: Column) -> Vec<usize> {
        (0..self.columns.len()).filter(|&it| self.columns[it] == Some(column)).collect()
    }

    pub fn is_known(&self, index: usize) -> bool {
        self.columns.get(index).is_some_and(Option::is_some)
    }

    fn forget(&mut self, column: Column) {
        self.columns.iter_mut().filter(|it| **it == Some(column)).for_each(|it| *it = None);
    }

    pub fn keep_only(&mut self, column: Column, index: usize) {
        self.forget(column);
        self.columns[index] = Some(column);
    }

    pub fn choose_names(&mut self, chosen: Vec<usize>) {
        [Column::Name, Column::First, Column::Last].into_iter().for_each(|it| self.forget(it));
        chosen.iter().for_each(|&it| self.columns[it] = Some(Column::Name));
        self.chosen = chosen;
    }

    pub fn choose_group(&mut self, index: Option<usize>) {
        [Column::Year, Column::Group].into_iter().for_each(|it| self.forget(it));
        index.into_iter().for_each(|it| self.columns[it] = Some(Column::Group));
    }

    pub fn has_names(&self) -> bool {
        !self.parts().is_empty()
    }

    pub fn has_names_apart(&self) -> bool {
        self.parts().len() > 1
    }

    fn position(&self, column: Column) -> Option<usize> {
        self.columns.iter().position(|&it| it == Some(column))
    }

    /// The columns of the name. Unless they were chosen, the given name comes first.
    fn parts(&self) -> Vec<usize> {
        match [Column::Name, Column::First, Column::Last].map(|it| self.position(it)) {
            _ if !self.chosen.is_empty() => self.chosen.clone(),
            // Beside `Vorname`, `Name` is the last name, and beside `성`, `이름` is the first.
            [_, Some(first), Some(last)]
            | [Some(last), Some(first), None]
            | [Some(first), None, Some(last)] => vec![first, last],
            [whole, first, last] => {
                Vec::from_iter(whole.or(first).or(last).or(self.position(Column::Login)))
            }
        }
    }

    /// The columns that one would choose to get the same names.
    pub fn name_columns(&self, headings: &[String]) -> Vec<usize> {
        let mut parts = self.parts();
        if self.chosen.is_empty() && parts.iter().all(|&it| is_korean(&headings[it])) {
            parts.reverse();
        }
        parts
    }

    pub fn group_columns(&self) -> Vec<usize> {
        let Some(group) = self.position(Column::Group) else { return Vec::new() };
        self.position(Column::Year).into_iter().chain([group]).collect()
    }

    /// Counts the parts of the name that a row has.
    pub fn name_parts(&self, cells: &[String]) -> usize {
        self.parts().iter().filter_map(|&it| cells.get(it)).filter(|it| !it.is_empty()).count()
    }

    /// Ranks the rows that could be the header. The one with the most weight is taken.
    pub fn weight(&self) -> (usize, usize) {
        (self.columns.iter().flatten().count(), self.columns.len())
    }

    fn cell<'a>(&self, cells: &'a [String], column: Column) -> Option<&'a str> {
        Some(cells.get(self.position(column)?).map_or("", String::as_str))
    }

    /// A Korean name has no space, and its family name comes first.
    pub fn name(&self, cells: &[String]) -> String {
        let cell = |index: usize| cells.get(index).map_or("", String::as_str);
        let mut parts: Vec<&str> = self.parts().into_iter().map(cell).collect();
        let mut is_in_order = !self.chosen.is_empty();
        if let [whole] = parts[..]
            && let Some((last, first)) = whole.split_once(',')
        {
            (parts, is_in_order) = (vec![first.trim(), last.trim()], false);
        }
        parts.retain(|it| !it.is_empty());
        if !parts.iter().all(|it| is_korean(it)) {
            return parts.join(" ");
        } else if !is_in_order {
            parts.reverse();
        }
        parts.concat()
    }

    pub fn group<'a>(&self, cells: &'a [String]) -> String {
        // Some programs write every number with a fraction.
        let whole = |cell: &'a str| {
            cell.strip_suffix(".0").filter(|it| it.parse::<u32>().is_ok()).unwrap_or(cell)
        };
        match [Column::Year, Column::Group].map(|it| whole(self.cell(cells, it).unwrap_or(""))) {
            ["", group] | [_, group @ ""] => group.into(),
            [year, group] => format!("{year}-{group}"),
        }
    }

    /// Whether a row has the cells that are needed, and none that has no heading.
    pub fn fits(&self, cells: &[String], needs_group: bool) -> bool {
        let is_needed = |column: &Column| match column {
            Column::Name | Column::First | Column::Last => true,
            Column::Group | Column::Year => needs_group,
            Column::Number | Column::Login => false,
        };
        !self.columns.iter().skip(cells.len()).flatten().any(is_needed)
            && cells.iter().skip(self.columns.len()).all(String::is_empty)
    }

    pub fn has_text_in_other_columns(&self, cells: &[String]) -> bool {
        let mut cells = cells.iter().enumerate();
        cells.any(|(index, cell)| !self.is_known(index) && cell.contains(char::is_alphabetic))
    }
}
