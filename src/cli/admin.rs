//! `parlor admin`: the operator's commands.

use super::serve::{default_data_folder, folder_value};
use super::{Failure, other_argument};
use crate::dialect::operator::{Answer, Order, parse_ban};
use crate::model::Ban;
use crate::server::{DataFolder, admin};
use crate::store;
use lexopt::Arg::{Long, Value};
use std::ffi::OsString;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

const HELP: &str = "\
Inspect and manage a Parlor server on this machine.

Usage: parlor admin [--data DIR] COMMAND

Commands:
  status                how the server is doing, and who is banned
  players               who is connected, and from where
  announce TEXT         show a notice to every player
  kick NAME             disconnect a player
  ban NAME|ADDRESS      disconnect and shut out, across restarts too
  unban NAME|ADDRESS    lift a ban
  reset-password NAME   give an account a random password, and print it
  reload                switch to the binary now on disk, keeping every player
  backup FILE           copy accounts, games and bans, also while serving
  restore FILE          bring a backup back; stop the server first

Options:
  --data DIR   the server's data folder [under sudo, the packaged service's;
               else the one that 'parlor' uses for you]
  -h, --help   print this help
";

/// The `StateDirectory` of `parlor.service`.
const SERVICE_FOLDER: &str = "/var/lib/parlor";

enum Task {
    Order(Order),
    /// With the folder that the server's own flags name, which may follow.
    Reload(Option<PathBuf>),
    /// These two do their own reading and writing, so the service's sandbox is no obstacle.
    Backup(PathBuf),
    Restore(PathBuf),
}

pub fn run(mut args: lexopt::Parser) -> Result<(), Failure> {
    let (mut named_folder, mut words) = (None, Vec::new());
    while let Some(argument) = args.next()? {
        match argument {
            Long("data") => named_folder = Some(folder_value(&mut args, "--data")?),
            Value(word) => words.push(word),
            other => return other_argument(other, HELP),
        }
    }
    let task = parse_task(&words).map_err(Failure::Usage)?;
    if let Task::Reload(Some(folder)) = &task {
        named_folder = Some(folder.clone());
    }
    let has_service = Path::new(SERVICE_FOLDER).is_symlink() || Path::new(SERVICE_FOLDER).is_dir();
    let (folder, hint) = match named_folder {
        Some(folder) => (folder, ""),
        None if std::env::var_os("STATE_DIRECTORY").is_some() => (default_data_folder()?, ""),
        None if has_service && rustix::process::geteuid().is_root() => (SERVICE_FOLDER.into(), ""),
        None if has_service => (default_data_folder()?, "\nFor the packaged service, use sudo."),
        None => (default_data_folder()?, ""),
    };
    let done = match task {
        Task::Order(order) => explain(admin::order(&folder, &order), &folder, hint)
            .map(|done| done + &what_ban(&order)),
        Task::Reload(_) => explain(admin::reload(&folder), &folder, hint),
        Task::Backup(file) => backup(&folder, &file).map_err(|error| error + hint),
        Task::Restore(file) => restore(&folder, &file),
    };
    match writeln!(io::stdout(), "{}", done.map_err(Failure::Run)?) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Failure::Run(format!("done, but the answer cannot be printed: {error}")))
        }
        _ => Ok(()),
    }
}

fn parse_task(words: &[OsString]) -> Result<Task, String> {
    let (command, rest) = words.split_first().ok_or("admin needs a command, such as status")?;
    let command = command.to_string_lossy().to_lowercase();
    let alone = |order| match rest {
        [] => Ok(Task::Order(order)),
        [extra, ..] => Err(format!("{command} takes nothing more, not '{}'", extra.display())),
    };
    // So a notice, or a name with a space in it, needs no quotes.
    let with_text = |what: &str, order: fn(String) -> Order| {
        let joined = rest.join(" ".as_ref()).into_string();
        match joined.map_err(|_| format!("{command} takes {what} in UTF-8"))?.trim() {
            "" => Err(format!("{command} takes {what}")),
            text => Ok(Task::Order(order(text.into()))),
        }
    };
    let with_file = |task: fn(PathBuf) -> Task| match rest {
        [file] if !file.is_empty() && file != "-" => Ok(task(file.into())),
        _ => Err(format!("{command} takes the name of one file")),
    };
    match command.as_str() {
        "status" => alone(Order::Status),
        "players" => alone(Order::Players),
        "announce" => with_text("a text", Order::Announce),
        "kick" => with_text("a name", Order::Kick),
        "ban" => with_text("a name or an address", Order::Ban),
        "unban" => with_text("a name or an address", Order::Unban),
        "reset-password" => with_text("a name", Order::ResetPassword),
        "reload" => data_folder_in(rest).map(Task::Reload),
        "backup" => with_file(Task::Backup),
        "restore" => with_file(Task::Restore),
        _ => Err(format!("unknown admin command '{command}'")),
    }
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

fn explain(answer: io::Result<Answer>, folder: &Path, hint: &str) -> Result<String, String> {
    let folder = folder.display();
    answer.map_err(|error| match error.kind() {
        ErrorKind::NotFound | ErrorKind::ConnectionRefused => {
            format!("no server is running on {folder}; name its folder with --data{hint}")
        }
        ErrorKind::PermissionDenied => format!("{folder} is another user's; use sudo"),
        ErrorKind::WouldBlock | ErrorKind::TimedOut => {
            format!("the server on {folder} does not answer; it may still carry this out")
        }
        ErrorKind::UnexpectedEof | ErrorKind::ConnectionReset | ErrorKind::BrokenPipe => {
            "the server stopped or reloaded before it answered; try again".into()
        }
        _ => format!("cannot reach the server on {folder}: {error}"),
    })?
}

/// A mistyped address is a valid name, so the operator is told which it was taken for.
fn what_ban(order: &Order) -> String {
    let Order::Ban(typed) = order else { return String::new() };
    match parse_ban(typed) {
        Ok(Ban::Name(name)) => format!(" The name {name} is banned."),
        Ok(Ban::Address(address)) => format!(" The address {address} is banned."),
        Err(_) => String::new(),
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
