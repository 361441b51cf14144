//! What the columns of a class list are called, in English, German and Korean.

/// Each heading is in lower case, with nothing but its letters and digits. An `s` may follow.
const HEADINGS: [(Column, &str); 7] = [
    (
        Column::Name,
        "name namen fullname studentname pupilname student pupil player participant child \
        schüler schülerin schülerinnen schülername vollständigername vorundnachname vornamenachname \
        namevorname nachnamevorname lastnamefirstname firstandlastname spieler teilnehmer \
        teilnehmerinnen teilnehmende 이름 성명 학생 학생명 학생이름 참가자",
    ),
    (
        Column::First,
        "firstname first forename givenname christianname preferredname vorname vornamen rufname",
    ),
    (Column::Last, "lastname last surname familyname nachname nachnamen familienname zuname 성"),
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
const OWNERS: &str = "student students pupil pupils child player participant s of the legal des der \
    schüler schülers schülerin in innen kindes teilnehmer teilnehmers 학생";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Column {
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

pub struct Header(Vec<Option<Column>>);

/// Splits text into words in lower case, without punctuation.
pub fn words(text: &str) -> Vec<String> {
    let words = text.split(|it: char| !it.is_alphanumeric());
    words.filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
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
    /// Reads a row as a header. Returns `None` unless some cell is a heading for names.
    pub fn read(cells: &[String]) -> Option<Header> {
        let header = Header(cells.iter().map(|cell| column(cell)).collect());
        [Column::Name, Column::First, Column::Last, Column::Login]
            .into_iter()
            .any(|column| header.has(column))
            .then_some(header)
    }

    pub fn name_alone() -> Header {
        Header(vec![Some(Column::Name)])
    }

    fn has(&self, column: Column) -> bool {
        self.0.contains(&Some(column))
    }

    pub fn has_last_name_alone(&self) -> bool {
        self.has(Column::Last) && !self.has(Column::First) && !self.has(Column::Name)
    }

    pub fn has_names_apart(&self) -> bool {
        [Column::Name, Column::First, Column::Last].iter().filter(|&&it| self.has(it)).count() > 1
    }

    /// Ranks the rows that could be the header. The one with the most weight is taken.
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

    pub fn has_text_in_other_columns(&self, cells: &[String]) -> bool {
        let is_known = |index| self.0.get(index).is_some_and(Option::is_some);
        let mut cells = cells.iter().enumerate();
        cells.any(|(index, cell)| !is_known(index) && cell.contains(char::is_alphabetic))
    }
}
