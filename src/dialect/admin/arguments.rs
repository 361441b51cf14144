//! The words of an admin command, taken one by one. Flags may stand anywhere before a `--`.

use crate::games::GameKind;
use crate::hall::AdminError;
use crate::model::{Group, Name, parse_duration};
use std::collections::VecDeque;
use std::time::Duration;

/// The flags that take no value.
const SWITCHES: &[&str] = &[
    "--after-games",
    "--casual",
    "--csv",
    "--cards",
    "--dry-run",
    "--forget",
    "--json",
    "--league",
    "--only",
    "--rows",
    "--wait",
];

pub struct Words {
    /// The command's name as far as it has been read. Usage errors quote it.
    command: String,
    plain: VecDeque<String>,
    flags: Vec<(String, Option<String>)>,
}

impl Words {
    pub fn new(typed: &[String]) -> Words {
        let (mut typed, mut plain, mut flags) =
            (typed.iter().cloned(), VecDeque::new(), Vec::new());
        while let Some(word) = typed.next() {
            match word.split_once('=') {
                _ if word == "--" => plain.extend(typed.by_ref()),
                _ if !word.starts_with("--") => plain.push_back(word),
                Some((flag, value)) => flags.push((flag.into(), Some(value.into()))),
                None if SWITCHES.contains(&word.as_str()) => flags.push((word, None)),
                None => flags.push((word, typed.next())),
            }
        }
        Words { command: "admin".into(), plain, flags }
    }

    /// Takes the next word of the command's name, in lower case.
    pub fn command(&mut self, example: &str) -> Result<String, AdminError> {
        let missing =
            || AdminError::Usage(format!("{} needs a command, such as {example}", self.command));
        let word = self.plain.pop_front().ok_or_else(missing)?.to_lowercase();
        let shown = escaped(&word);
        self.command =
            if self.command == "admin" { shown } else { format!("{} {shown}", self.command) };
        Ok(word)
    }

    pub fn unknown_command(&self) -> AdminError {
        AdminError::Usage(format!("unknown admin command '{}'", self.command))
    }

    /// Returns the usage error which says that the command takes `what`.
    pub fn takes(&self, what: &str) -> AdminError {
        AdminError::Usage(format!("{} takes {what}", self.command))
    }

    /// Returns the error which says that the command takes `what`, not the value `typed`.
    pub fn takes_other(&self, what: &str, typed: &str) -> AdminError {
        AdminError::BadChoice(format!("{} takes {what}, not '{}'", self.command, escaped(typed)))
    }

    pub fn next(&mut self, what: &str) -> Result<String, AdminError> {
        self.plain.pop_front().ok_or_else(|| self.takes(what))
    }

    pub fn last(&mut self, what: &str) -> Result<String, AdminError> {
        self.plain.pop_back().ok_or_else(|| self.takes(what))
    }

    /// Takes all remaining words, so that a notice or a name with a space needs no quotes.
    pub fn text(&mut self, what: &str) -> Result<String, AdminError> {
        match Vec::from(std::mem::take(&mut self.plain)).join(" ").trim() {
            "" => Err(self.takes(what)),
            text => Ok(text.into()),
        }
    }

    pub fn switch(&mut self, flag: &str) -> bool {
        self.flags.extract_if(.., |it| it.0 == flag && it.1.is_none()).count() > 0
    }

    /// Takes the value of `flag`, which must not be repeated.
    pub fn flag(&mut self, flag: &str) -> Result<Option<String>, AdminError> {
        match self.all(flag)? {
            values if values.len() > 1 => Err(self.takes(&format!("{flag} only once"))),
            mut values => Ok(values.pop()),
        }
    }

    /// Takes the value of each occurrence of `flag`.
    pub fn all(&mut self, flag: &str) -> Result<Vec<String>, AdminError> {
        let values: Option<_> =
            self.flags.extract_if(.., |it| it.0 == flag).map(|it| it.1).collect();
        values.ok_or_else(|| AdminError::Usage(format!("{flag} takes a value")))
    }

    pub fn duration(&mut self, flag: &str) -> Result<Option<Duration>, AdminError> {
        self.flag(flag)?.map(duration).transpose()
    }

    pub fn number(&mut self, flag: &str) -> Result<Option<u32>, AdminError> {
        let Some(typed) = self.flag(flag)? else { return Ok(None) };
        typed
            .parse()
            .map(Some)
            .map_err(|_| self.takes_other(&format!("a number with {flag}"), &typed))
    }

    pub fn group(&mut self) -> Result<Option<Group>, AdminError> {
        self.flag("--group")?.map(group).transpose()
    }

    pub fn game(&mut self) -> Result<Option<GameKind>, AdminError> {
        let read = |typed: String| {
            GameKind::from_id(&typed.to_lowercase().replace(' ', "-"))
                .ok_or_else(|| AdminError::BadGame(escaped(&typed)))
        };
        self.flag("--game")?.map(read).transpose()
    }

    /// Takes `--after`, the position at which a long list continues.
    pub fn after(&mut self) -> Result<u64, AdminError> {
        let after = self.flag("--after")?.map_or(Ok(0), |typed| typed.parse());
        after.map_err(|_| self.takes("a number with --after"))
    }

    /// Fails if any word or flag is left over.
    pub fn finish(self) -> Result<(), AdminError> {
        match (self.plain.front(), self.flags.first()) {
            (Some(word), _) => Err(self.takes(&format!("nothing more, not '{}'", escaped(word)))),
            (_, Some((flag, _))) => Err(self.takes(&format!("no option '{}'", escaped(flag)))),
            (None, None) => Ok(()),
        }
    }
}

pub fn name(typed: String) -> Result<Name, AdminError> {
    Name::new(&typed).or(Err(AdminError::BadName(escaped(&typed))))
}

pub fn group(typed: String) -> Result<Group, AdminError> {
    Group::new(&typed).ok_or(AdminError::BadGroup(escaped(&typed)))
}

pub fn duration(typed: String) -> Result<Duration, AdminError> {
    parse_duration(&typed).ok_or(AdminError::BadDuration(escaped(&typed)))
}

/// Escapes control characters and quotes, so that an error message can quote `typed`.
pub fn escaped(typed: &str) -> String {
    typed.escape_debug().to_string()
}

/// Joins a command's words into one line for the log, quoting only the words that need it.
pub fn command_line(words: &[String]) -> Box<str> {
    let quoted = words.iter().map(|word| match escaped(word) {
        plain if plain == *word && !plain.is_empty() && !plain.contains(' ') => plain,
        _ => format!("{word:?}"),
    });
    quoted.collect::<Vec<_>>().join(" ").into()
}
