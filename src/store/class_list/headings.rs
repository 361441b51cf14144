//! What the columns of a class list are called, in English, German and Korean.

/// Each in lower case, with nothing but its letters and digits.
const HEADINGS: [(Column, &str); 7] = [
    (
        Column::Name,
        "name names namen fullname studentname pupilname student students pupil pupils player \
        schüler schülerin schülerinnen schülername vollständigername vorundnachname vornamenachname \
        namevorname nachnamevorname lastnamefirstname spieler 이름 성명 학생 학생명 학생이름",
    ),
    (
        Column::First,
        "firstname firstnames first forename givenname preferredname vorname vornamen rufname",
    ),
    (Column::Last, "lastname last surname familyname nachname familienname zuname 성"),
    (
        Column::Group,
        "group class form homeroom tutorgroup classname klasse gruppe kurs lerngruppe 반 학급 그룹",
    ),
    (Column::Year, "학년"),
    (Column::Number, "no nr number nummer lfdnr id 번호 순번 연번 학번"),
    (Column::Login, "username login benutzername"),
];
const TOTALS: [&str; 7] = ["total", "totals", "sum", "summe", "gesamt", "합계", "총원"];
const TITLES: [&str; 5] = ["class", "klasse", "klassenliste", "namensliste", "schülerliste"];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Column {
    Name,
    First,
    Last,
    Group,
    /// Korean classes are numbered within their year.
    Year,
    Number,
    /// It is the name only where no other column is.
    Login,
}

pub struct Header(Vec<Option<Column>>);

fn letters(cell: &str) -> String {
    // A remark, as in `Name (required)`, is no part of it.
    let cell = cell.split('(').next().unwrap_or(cell);
    cell.chars().filter(|it| it.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

fn column(cell: &str) -> Option<Column> {
    let heading = letters(cell);
    HEADINGS.iter().find(|(_, all)| all.split(' ').any(|it| it == heading)).map(|it| it.0)
}

impl Header {
    /// `None` unless a cell is the heading of names.
    pub fn read(cells: &[String]) -> Option<Header> {
        let header = Header(cells.iter().map(|cell| column(cell)).collect());
        let has = |column| header.0.contains(&Some(column));
        [Column::Name, Column::First, Column::Last, Column::Login]
            .into_iter()
            .any(has)
            .then_some(header)
    }

    pub fn name_alone() -> Header {
        Header(vec![Some(Column::Name)])
    }

    /// Of all rows that could be the header, the one with the most is.
    pub fn weight(&self) -> (usize, usize) {
        (self.0.iter().flatten().count(), self.0.len())
    }

    fn cell<'a>(&self, cells: &'a [String], column: Column) -> Option<&'a str> {
        let index = self.0.iter().position(|&it| it == Some(column))?;
        Some(cells.get(index).map_or("", String::as_str))
    }

    /// The given name comes first, except in Korean.
    pub fn name(&self, cells: &[String]) -> String {
        let [whole, first, last] =
            [Column::Name, Column::First, Column::Last].map(|it| self.cell(cells, it));
        let (first, last) = match (whole, first, last) {
            (_, Some(first), Some(last)) => (first, last),
            // Beside `Vorname`, `Name` is the last name, and beside `성`, `이름` is the first.
            (Some(last), Some(first), None) | (Some(first), None, Some(last)) => (first, last),
            _ => {
                let whole =
                    whole.or(first).or(last).or(self.cell(cells, Column::Login)).unwrap_or("");
                whole
                    .split_once(',')
                    .map_or((whole, ""), |(last, first)| (first.trim(), last.trim()))
            }
        };
        let is_korean = first.chars().chain(last.chars()).all(|it| ('가'..='힣').contains(&it));
        if is_korean { format!("{last}{first}") } else { format!("{first} {last}").trim().into() }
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
        !self.0.iter().skip(cells.len()).flatten().any(is_needed)
            && cells.iter().skip(self.0.len()).all(String::is_empty)
    }

    pub fn has_only_number_and_group(&self, cells: &[String]) -> bool {
        let is_known = |index| self.0.get(index).is_some_and(Option::is_some);
        let is_filler = |(index, cell): (usize, &String)| {
            is_known(index) || !cell.contains(char::is_alphabetic)
        };
        cells.iter().enumerate().all(is_filler)
    }

    /// As at the top of each page, or where two lists have been joined.
    pub fn is_repeated_in(&self, cells: &[String]) -> bool {
        Header::read(cells).is_some_and(|other| other.0 == self.0)
    }
}

pub fn is_total(cells: &[String]) -> bool {
    let mut filled = cells.iter().filter(|cell| !cell.is_empty());
    filled.next().is_some_and(|first| TOTALS.contains(&letters(first).as_str()))
        && filled.all(|cell| !cell.contains(char::is_alphabetic))
}

/// Above a list of bare names.
pub fn is_title(line: &str) -> bool {
    let first = letters(line.split(' ').next().unwrap_or(line));
    let is_korean_class = line.ends_with('반') && line.starts_with(|it: char| it.is_ascii_digit());
    TITLES.contains(&first.as_str()) || line.ends_with("명단") || is_korean_class
}
