//! `parlor admin`: the operator's commands.

mod backups;
mod commands;
mod help;
mod progress;

use super::serve::{default_data_folder, folder_value};
use super::{Failure, other_argument, print};
use crate::dialect::admin::Format;
use crate::server::{DataFolder, admin};
use crate::store;
use commands::Invocation;
use help::HELP;
use lexopt::Arg::{Long, Value};
use std::ffi::OsString;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

/// The `StateDirectory` of `parlor.service`.
const SERVICE_FOLDER: &str = "/var/lib/parlor";

enum Task {
    Send(Invocation),
    /// A reload carries the folder that the server's own flags name, if they follow the command.
    Reload(Option<PathBuf>),
    /// Backup and restore run in this process, so the service's sandbox is no obstacle.
    Backup(PathBuf),
    Restore(PathBuf),
    ListBackups(Format),
}

pub fn run(mut args: lexopt::Parser) -> Result<(), Failure> {
    let (mut named_folder, mut words) = (None, Vec::new());
    loop {
        // `-3` is a name, and the grammar too must see where the flags end.
        let is_word = |word: &std::ffi::OsStr| {
            word == "--" || matches!(word.as_encoded_bytes(), [b'-', b'0'..=b'9', ..])
        };
        match args.raw_args()?.next_if(is_word) {
            Some(word) if word == "--" => words.extend([word].into_iter().chain(args.raw_args()?)),
            Some(word) => {
                words.push(word);
                continue;
            }
            None => {}
        }
        let Some(argument) = args.next()? else { break };
        match argument {
            Long("data") => named_folder = Some(folder_value(&mut args, "--data")?),
            Value(word) => words.push(word),
            // The grammar of admin commands parses all other flags.
            Long(flag) if !matches!(flag, "help" | "version") => {
                words.push(format!("--{flag}").into());
                words.extend(args.optional_value());
            }
            other => return other_argument(other, HELP),
        }
    }
    let task = parse_task(&words)?;
    if let Task::Reload(Some(folder)) = &task {
        named_folder = Some(folder.clone());
    }
    let (folder, hint) = named_folder.map_or_else(usual_folder, |folder| Ok((folder, "")))?;
    let done = match task {
        Task::Send(command) => {
            let mut progress = progress::Progress::default();
            let shows_progress = command.makes_accounts();
            return command.send(|command| {
                let report = admin::command(&folder, command, &mut |done, total| {
                    if shows_progress {
                        progress.show(done, total)
                    }
                });
                progress.end();
                report.map_err(|error| explain(error, &folder, hint))
            });
        }
        Task::ListBackups(format) => {
            let listing = backups::list(&folder).map_err(|error| Failure::Run(error + hint))?;
            return print(&format.lay_out(&listing, false)).map(drop);
        }
        Task::Reload(_) => {
            admin::reload(&folder).unwrap_or_else(|it| Err(explain(it, &folder, hint)))
        }
        Task::Backup(file) => {
            let hint = if folder.join(store::DATABASE_NAME).exists() { "" } else { hint };
            backup(&folder, &file).map_err(|error| error + hint)
        }
        Task::Restore(file) => restore(&folder, &file),
    };
    print(&(done.map_err(Failure::Run)? + "\n")).map(drop)
}

/// Returns the folder that is meant without `--data`, and what to try if it is the wrong one.
fn usual_folder() -> Result<(PathBuf, &'static str), Failure> {
    const NAME_IT: &str = "\nFor another server, name its folder with --data.";
    let service = Path::new(SERVICE_FOLDER);
    let has_service = service.is_symlink() || service.is_dir();
    Ok(if !has_service || std::env::var_os("STATE_DIRECTORY").is_some() {
        (default_data_folder()?, NAME_IT)
    } else if rustix::process::geteuid().is_root() {
        (service.into(), NAME_IT)
    } else {
        (default_data_folder()?, "\nFor the packaged service, use sudo.")
    })
}

fn parse_task(words: &[OsString]) -> Result<Task, Failure> {
    let plain: Vec<OsString> = words.iter().filter(|&word| word != "--").cloned().collect();
    let flags = plain.iter().take_while(|word| is_flag(word, words)).count();
    if plain.get(flags).is_some_and(|word| word.eq_ignore_ascii_case("backups")) {
        let others = [&plain[..flags], &plain[flags + 1..]].concat();
        return backups::parse_format(&others).map(Task::ListBackups);
    }
    let Some((command, rest)) = plain.split_first() else {
        return Invocation::parse(words).map(Task::Send);
    };
    let command = command.to_string_lossy().to_lowercase();
    let with_file = |task: fn(PathBuf) -> Task| match rest {
        [file] if !file.is_empty() && file != "-" && !is_flag(file, words) => Ok(task(file.into())),
        _ => Err(Failure::Usage(format!("{command} takes the name of one file"))),
    };
    match command.as_str() {
        "reload" => data_folder_in(rest).map(Task::Reload).map_err(Failure::Usage),
        "backup" => with_file(Task::Backup),
        "restore" => with_file(Task::Restore),
        _ => Invocation::parse(words).map(Task::Send),
    }
}

fn is_flag(word: &OsString, words: &[OsString]) -> bool {
    word.as_encoded_bytes().starts_with(b"--") && !words.contains(&"--".into())
}

/// The service's unit passes on all of the server's flags, as it cannot pick one out.
fn data_folder_in(server_flags: &[OsString]) -> Result<Option<PathBuf>, String> {
    let (mut flags, mut folder) = (lexopt::Parser::from_args(server_flags), None);
    while let Some(flag) = flags.next().map_err(|error| error.to_string())? {
        match flag {
            Long("data") => folder = flags.value().ok().map(PathBuf::from),
            Value(word) => {
                return Err(format!("reload takes nothing more, not '{}'", word.display()));
            }
            _ => drop(flags.value()),
        }
    }
    Ok(folder)
}

fn explain(error: io::Error, folder: &Path, hint: &str) -> String {
    let folder = folder.display();
    match error.kind() {
        ErrorKind::NotFound | ErrorKind::ConnectionRefused => {
            format!("no server is running on {folder}{hint}")
        }
        ErrorKind::PermissionDenied => format!("{folder} is another user's; use sudo"),
        ErrorKind::WouldBlock | ErrorKind::TimedOut => {
            format!("the server on {folder} does not answer; it may still carry this out")
        }
        ErrorKind::UnexpectedEof | ErrorKind::ConnectionReset | ErrorKind::BrokenPipe => {
            "the server stopped or reloaded before it answered; try again".into()
        }
        _ => format!("cannot reach the server on {folder}: {error}"),
    }
}

fn backup(folder: &Path, file: &Path) -> Result<String, String> {
    let strays =
        store::backup(folder, file).map_err(|cause| format!("no backup was made: {cause}"))?;
    let mut done = format!("Backed up {} to {}.", folder.display(), file.display());
    for stray in strays {
        done += &format!("\nAn old journal that lay beside it is now {}.", stray.display());
    }
    Ok(done)
}

fn restore(folder: &Path, file: &Path) -> Result<String, String> {
    let _lock = DataFolder::lock(folder).map_err(|error| match error.kind() {
        ErrorKind::ResourceBusy => {
            format!("a server is running on {}; stop it first", folder.display())
        }
        _ => error.to_string(),
    })?;
    let restored =
        store::restore(file, folder).map_err(|cause| format!("not restored: {cause}"))?;
    let mut done = format!("Restored {} to {}.", file.display(), folder.display());
    if let Some(log) = restored.log {
        done += &format!("\nThat includes the writes in its log, {}.", log.display());
    }
    if let Some(old) = restored.replaced {
        done += &format!("\nThe database that it replaces is now {}.", old.display());
    }
    Ok(done)
}
