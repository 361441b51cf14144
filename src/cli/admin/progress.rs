//! Progress on standard error, for `tournament start --wait` and for an import.

use crate::cli::arguments::Failure;
use crate::dialect::operator::Report;
use crate::limits::{PROGRESS_PATIENCE, PROGRESS_PAUSE};
use crate::model::{Cell, Listing};
use std::io::{self, IsTerminal, Write, stderr};
use std::time::Instant;

/// Follows a tournament to its end, calling `ask` for the standings. Progress goes to standard
/// error, so that the table can be piped.
pub fn follow(mut ask: impl FnMut() -> Result<Report, String>) -> Result<(), Failure> {
    let (is_terminal, mut shown, mut heard) =
        (io::stderr().is_terminal(), String::new(), Instant::now());
    // A closed standard error must not end the wait.
    let show = |text: &str| drop(io::stderr().write_all(text.as_bytes()));
    loop {
        match ask() {
            Ok(Report::Listed { listing, .. }) => {
                let (line, is_over) = describe(&listing);
                if line != shown {
                    show(&if is_terminal {
                        format!("\r{line}\x1b[K")
                    } else {
                        format!("{line}\n")
                    });
                }
                if is_over {
                    show(if is_terminal { "\n" } else { "" });
                    return Ok(());
                }
                if listing.facts.iter().any(|(key, _)| key == "pairing_failed") {
                    return Err(Failure::Run(
                        "the round could not be paired; resume tries again".into(),
                    ));
                }
                (shown, heard) = (line, Instant::now());
            }
            // The tournament outlives a reload or a restart, and so does the wait.
            Err(_) if heard.elapsed() < PROGRESS_PATIENCE => {}
            Ok(Report::Progress { .. } | Report::Setup(_)) => {}
            Ok(Report::Ok(cause) | Report::Err(cause)) | Err(cause) => {
                return Err(Failure::Run(cause));
            }
        }
        std::thread::sleep(PROGRESS_PAUSE);
    }
}

/// Returns a line of progress, and whether the tournament is over.
fn describe(standings: &Listing) -> (String, bool) {
    let fact = |name: &str| match standings.facts.iter().find(|(key, _)| key == name) {
        Some((_, Cell::Text(text))) => Some(text.clone()),
        Some((_, Cell::Whole(number))) => Some(number.to_string()),
        _ => None,
    };
    let [state, round, games, playing] =
        ["state", "round", "games", "playing"].map(|it| fact(it).unwrap_or_default());
    let stage = match ["games_in_all", "rounds", "seconds_left"].map(fact) {
        [Some(all), ..] => format!("{games} of {all}"),
        [_, Some(rounds), _] if round != "0" => format!("round {round} of {rounds}, {games}"),
        [.., Some(seconds)] => format!("{seconds} s left, {games}"),
        _ => games,
    };
    (format!("{state}: {stage} games over, {playing} under way"), state == "finished")
}

#[derive(Default)]
pub struct Progress {
    /// The tenth that was shown last. Only a terminal is shown every step, in place.
    tenth: Option<usize>,
}

impl Progress {
    pub fn show(&mut self, done: usize, total: usize) {
        let tenth = 10 * done / total.max(1);
        let is_new = self.tenth.replace(tenth) != Some(tenth);
        if stderr().is_terminal() {
            eprint!("\rMaking passwords: {done} of {total}");
        } else if is_new {
            eprintln!("Making passwords: {done} of {total}");
        }
    }

    pub fn end(&mut self) {
        if self.tenth.take().is_some() && stderr().is_terminal() {
            eprint!("\r\x1b[K");
        }
    }
}
