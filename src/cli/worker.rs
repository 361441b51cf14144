//! `parlor worker`: how the server starts its child processes. It is in no help text, and is no
//! promise to anyone else.

use super::{Failure, other_argument};
use crate::jobs::Channel;
use crate::limits::WORKBOOK_MEMORY_BYTES;
use crate::store::class_list::workbook;
use crate::{sys, workers};
use std::io::ErrorKind::{BrokenPipe, ConnectionReset, UnexpectedEof};
use std::path::Path;

const HELP: &str = "The server starts its workers itself. See `parlor --help`.\n";

pub fn run(mut args: lexopt::Parser) -> Result<(), Failure> {
    let kind = match args.next()? {
        Some(lexopt::Arg::Value(kind)) => kind.to_string_lossy().into_owned(),
        Some(other) => return other_argument(other, HELP),
        None => return Err(Failure::Usage("the server starts its workers itself".into())),
    };
    super::logging::init();
    sys::process::name_worker(&kind);
    sys::process::keep_heap_small();
    // This worker ends by itself, once it has passed on the server's last words.
    if kind == "tls" {
        return workers::tls::run()
            .map_err(|it| Failure::Run(format!("the tls worker stops: {it}")));
    }
    sys::process::end_with_parent();
    if kind == "workbook" {
        let served = sys::process::confine(WORKBOOK_MEMORY_BYTES).and_then(|()| workbook::serve());
        return served.map_err(|error| Failure::Run(error.to_string()));
    }
    let channel = Channel::from_stdin();
    let ended = match kind.as_str() {
        "store" => {
            let data_dir = args.value()?;
            channel.and_then(|channel| workers::store::run(channel, Path::new(&data_dir)))
        }
        "password" => channel.and_then(workers::password::run),
        "search" => channel.and_then(workers::search::run),
        _ => return Err(Failure::Usage(format!("unknown worker '{kind}'"))),
    };
    match ended {
        Err(error) if !matches!(error.kind(), UnexpectedEof | BrokenPipe | ConnectionReset) => {
            Err(Failure::Run(format!("the {kind} worker stops: {error}")))
        }
        _ => Ok(()),
    }
}
