//! Sends an admin command to the running server, and prints the result.

use super::progress;
use crate::cli::{Failure, print};
use crate::dialect::admin::{self, Format};
use crate::dialect::operator::{self, Report};
use crate::hall::{self, AdminError, TournamentAdminCommand};
use crate::limits::CLASS_LIST_BYTES;
use crate::model::{ListFault, ListFile, Listing, Rows};
use base64ct::{Base64, Encoding};
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, IsTerminal, Read};

pub struct Invocation {
    words: Vec<String>,
    command: hall::AdminCommand,
    pub format: Format,
}

impl Invocation {
    /// The server parses the words again. Parsing here reports a mistake without a server.
    pub fn parse(typed: &[OsString]) -> Result<Invocation, Failure> {
        let words = typed.iter().map(|word| word.clone().into_string());
        let words = words.collect::<Result<Vec<_>, _>>();
        let words = words
            .map_err(|word| Failure::Usage(format!("'{}' is not in UTF-8", word.display())))?;
        match admin::parse(&words) {
            Ok((command, format)) => {
                Ok(Invocation { words, format: format.unwrap_or(usual_format(&command)), command })
            }
            Err(AdminError::Usage(cause)) => Err(Failure::Usage(cause)),
            Err(AdminError::BadChoice(cause)) => Err(Failure::Run(cause)),
            Err(error) => Err(failure(error)),
        }
    }

    pub fn makes_accounts(&self) -> bool {
        matches!(self.command, hall::AdminCommand::Import { .. })
    }

    pub fn send(
        &self,
        mut ask: impl FnMut(&operator::AdminCommand) -> Result<Report, String>,
    ) -> Result<(), Failure> {
        let hall::AdminCommand::Tournament(name, TournamentAdminCommand::Start { wait: true }) =
            &self.command
        else {
            return self.send_once(ask);
        };
        let start = operator::AdminCommand::Words(self.words.clone());
        if let Report::Err(cause) = ask(&start).map_err(Failure::Run)? {
            return Err(Failure::Run(cause));
        }
        let standings =
            operator::AdminCommand::new(&["tournament", "standings", "--", name.as_str()]);
        progress::follow(|| ask(&standings))?;
        let command = hall::AdminCommand::Tournament(
            name.clone(),
            TournamentAdminCommand::Standings { after: 0 },
        );
        Invocation { words: standings.words().to_vec(), command, format: self.format }
            .send_once(ask)
    }

    /// Prints and returns the notes of a dry run, but for the first, which says that it is one.
    fn tell_how_list_reads(
        &self,
        file: &ListFile,
        ask: &mut impl FnMut(&operator::AdminCommand) -> Result<Report, String>,
    ) -> Result<Vec<String>, Failure> {
        let words = ["--dry-run".into()].into_iter().chain(self.words.clone()).collect();
        match ask(&operator::AdminCommand::WordsAndFile(words, file.clone())) {
            Ok(Report::Listed { notes, .. }) => {
                let notes = notes.lines().skip(1).inspect(|note| eprintln!("{note}"));
                Ok(notes.map(String::from).collect())
            }
            Ok(Report::Err(cause)) | Err(cause) => Err(Failure::Run(cause)),
            Ok(_) => Ok(Vec::new()),
        }
    }

    /// Every made password comes with a login card, in the last column.
    fn without_unwanted_cards(&self, mut report: Report) -> Report {
        let is_wanted =
            matches!(self.command, hall::AdminCommand::Import { shows_cards: true, .. });
        if let Report::Listed { listing, .. } = &mut report
            && listing.columns.pop_if(|column| column == "card" && !is_wanted).is_some()
        {
            listing.rows.iter_mut().for_each(|row| drop(row.pop()));
        }
        report
    }

    /// A long list comes in parts, each for a call of `ask`. Only text waits for all, to align it.
    fn send_once(
        &self,
        mut ask: impl FnMut(&operator::AdminCommand) -> Result<Report, String>,
    ) -> Result<(), Failure> {
        let mut said = Vec::new();
        let mut command = match &self.command {
            hall::AdminCommand::Import { path, preview, .. } => {
                let file = read_list(path)?;
                if preview.is_none() {
                    said = self.tell_how_list_reads(&file, &mut ask)?;
                }
                operator::AdminCommand::WordsAndFile(self.words.clone(), file)
            }
            _ => operator::AdminCommand::Words(self.words.clone()),
        };
        let (mut earlier, mut has_rows) = (None::<Listing>, false);
        loop {
            let mut listing =
                match self.without_unwanted_cards(ask(&command).map_err(Failure::Run)?) {
                    Report::Ok(done) => {
                        return print(&(done + "\n")).map(drop);
                    }
                    Report::Err(cause) => return Err(Failure::Run(cause)),
                    Report::Progress { .. } => return Ok(()),
                    Report::Setup(setup) if self.format == Format::Text => {
                        return print(&setup.instructions(io::stdout().is_terminal())).map(drop);
                    }
                    Report::Setup(setup) => setup.facts(),
                    Report::Listed { listing, notes, is_done: false } => {
                        print(&self.format.lay_out(&listing, false))?;
                        return Err(Failure::Run(notes));
                    }
                    Report::Listed { listing, notes, .. } => {
                        let new = notes.lines().filter(|note| !said.iter().any(|it| it == note));
                        new.for_each(|note| eprintln!("{note}"));
                        listing
                    }
                };
            let next = listing.next;
            if let Some(mut whole) = earlier.take() {
                whole.rows.append(&mut listing.rows);
                listing = whole;
            }
            if self.format == Format::Text && next.is_some() {
                earlier = Some(listing);
            } else if print(&self.format.lay_out(&listing, has_rows))? {
                has_rows |= !listing.rows.is_empty();
            } else {
                return Ok(());
            }
            let Some(next) = next else { return Ok(()) };
            let words = [format!("--after={next}")].into_iter().chain(self.words.clone());
            command = operator::AdminCommand::Words(words.collect());
        }
    }
}

fn usual_format(command: &hall::AdminCommand) -> Format {
    match command {
        hall::AdminCommand::List(it) if matches!(it.rows, Rows::Standings | Rows::Games) => {
            Format::Csv(b',')
        }
        hall::AdminCommand::Import { .. } | hall::AdminCommand::AddAccount(..) => Format::Csv(b','),
        _ => Format::Text,
    }
}

fn failure(error: AdminError) -> Failure {
    let result = error.into();
    let lines: Vec<String> = admin::sentences(&result).iter().map(|it| it.to_string()).collect();
    Failure::Run(lines.join("\n"))
}

/// Reads a class list. The path `-` stands for standard input.
fn read_list(path: &str) -> Result<ListFile, Failure> {
    let (mut bytes, most) = (Vec::new(), CLASS_LIST_BYTES as u64 + 1);
    let read = match path {
        "-" => io::stdin().take(most).read_to_end(&mut bytes),
        _ => File::open(path).and_then(|file| file.take(most).read_to_end(&mut bytes)),
    };
    if read.map_err(|error| Failure::Run(format!("cannot read {path}: {error}")))?
        > CLASS_LIST_BYTES
    {
        return Err(failure(AdminError::BadList(vec![ListFault::TooLarge])));
    }
    let mut encoded = vec![0; Base64::encoded_len(&bytes)];
    Ok(ListFile(Base64::encode(&bytes, &mut encoded).unwrap_or_default().into()))
}
