//! What passes over the operator's socket, and the words that only the operator reads.

use super::metrics::{Metrics, lane_name};
use super::{Setup, admin};
use crate::games::GameKind;
use crate::hall::{AdminResult, Lane};
use crate::model::{Ban, ListFile, Listing};
use serde::{Deserialize, Serialize};
use std::time::Duration;

/// An admin command, as `parlor admin` sends it. The previous release must understand this form.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum AdminCommand {
    /// The words of the command line.
    Words(Vec<String>),
    /// The words, and the contents of the file that they name.
    WordsAndFile(Vec<String>, ListFile),
}

/// The lines to show, with no final line end. The error says why the command was not carried out.
pub type Answer = Result<String, String>;

/// The server's reply to an admin command. `Ok` and `Err` are encoded as in an [`Answer`].
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Report {
    Ok(String),
    Err(String),
    /// `notes` are lines to show beside the listing. If not `is_done`, they explain the failure.
    Listed {
        listing: Listing,
        notes: String,
        is_done: bool,
    },
    Setup(Setup),
    /// Another report follows.
    Progress {
        done: usize,
        total: usize,
    },
}

impl AdminCommand {
    pub fn new(words: &[&str]) -> AdminCommand {
        AdminCommand::Words(words.iter().map(|&word| word.into()).collect())
    }

    pub fn words(&self) -> &[String] {
        let (AdminCommand::Words(words) | AdminCommand::WordsAndFile(words, _)) = self;
        words
    }
}

impl From<AdminResult> for Report {
    fn from(result: AdminResult) -> Report {
        let lines: Vec<String> =
            admin::sentences(&result).iter().map(|it| it.to_string()).collect();
        let (notes, is_done) =
            (lines.join("\n"), !matches!(result, AdminResult::Imported { is_saved: false, .. }));
        match (&result, admin::listing(&result)) {
            (&AdminResult::Progress { done, total }, _) => Report::Progress { done, total },
            (_, Some(listing)) => Report::Listed { listing: listing.into_owned(), notes, is_done },
            _ if admin::error_code(&result).is_some() => Report::Err(notes),
            _ => Report::Ok(notes),
        }
    }
}

/// Returns the status for programs, with plain numbers wherever possible.
pub fn status_facts(metrics: &Metrics<'_>) -> Listing {
    let Metrics { hall, counters, connections, .. } = *metrics;
    let census = hall.census();
    Listing::default()
        .fact("version", env!("CARGO_PKG_VERSION"))
        .fact("uptime_seconds", counters.uptime(metrics.now.instant).as_secs())
        .fact("reloads", counters.reloads)
        .fact("connections", connections)
        .fact("players", census.online + census.waiting + census.playing)
        .fact("waiting", census.waiting)
        .fact("playing", census.playing)
        .fact("games", census.games.iter().sum::<usize>())
        .fact("moves", hall.counters().moves)
        .fact("accounts", census.accounts)
        .fact("store", store_health(metrics).unwrap_or_else(|fault| fault))
        .fact("queued_jobs", Lane::ALL.map(|lane| hall.jobs().len(lane)).iter().sum::<usize>())
        .fact("bans", hall.bans().count())
        .fact("backup_age_seconds", metrics.backup_age())
}

pub fn status(metrics: &Metrics<'_>) -> String {
    let Metrics { hall, counters, connections, .. } = *metrics;
    let census = hall.census();
    let uptime = counters.uptime(metrics.now.instant);
    let games =
        GameKind::ALL.iter().zip(census.games).map(|(game, n)| format!("{n} {}", game.id()));
    let queues = Lane::ALL.map(|lane| format!("{} {}", hall.jobs().len(lane), lane_name(lane)));
    let bans = hall.bans().map(|ban| ban.to_string());
    let rows = [
        ("version", env!("CARGO_PKG_VERSION").into()),
        ("uptime", humantime::format_duration(uptime).to_string()),
        ("reloads", counters.reloads.to_string()),
        ("connections", connections.to_string()),
        ("players", {
            let (waiting, playing) = (census.waiting, census.playing);
            format!("{} ({waiting} waiting, {playing} playing)", census.online + waiting + playing)
        }),
        ("games", list(games)),
        ("moves", hall.counters().moves.to_string()),
        ("accounts", census.accounts.to_string()),
        ("store", store_health(metrics).unwrap_or_else(|fault| fault).into()),
        (
            "last backup",
            metrics.backup_age().map_or("none".into(), |age| {
                format!("{} ago", humantime::format_duration(Duration::from_secs(age)))
            }),
        ),
        ("queued jobs", list(queues)),
        ("banned", list(bans)),
    ];
    rows.map(|(label, value)| format!("{label:<12} {value}")).join("\n")
}

pub fn store_health(metrics: &Metrics<'_>) -> Result<&'static str, &'static str> {
    let keeps_up = metrics.hall.jobs().is_store_keeping_up();
    if keeps_up { Ok("ok") } else { Err("the store is not taking writes; games go on") }
}

fn list(items: impl IntoIterator<Item = String>) -> String {
    let list = items.into_iter().collect::<Vec<_>>().join(", ");
    if list.is_empty() { "none".into() } else { list }
}

/// Returns the text that follows the answer to a ban. It says what was banned, because a mistyped
/// address is a valid name, and so is `Ann 10m`.
pub fn what_is_banned(ban: &Ban, is_known: bool) -> String {
    match ban {
        Ban::Name(_) if is_known => format!(" The name {ban} is banned."),
        Ban::Name(_) => format!(
            " The name {ban} is banned.\nWarning: nobody called \"{ban}\" is here or has an account. \
             If that was a slip, unban it. A time takes --for."
        ),
        Ban::Address(_) => format!(" The address {ban} is banned."),
        Ban::Range(_) => format!(" The addresses {ban} are banned."),
    }
}

pub fn still_banned(ban: &Ban) -> String {
    format!("\nWarning: {ban} is still banned, as part of a range. See 'parlor admin bans'.")
}

pub const NO_WEB_PORT: &str = "the web port is off";

pub fn is_set_up(address: &str) -> String {
    format!(
        "the server at {address} has an organizer already. 'parlor admin role' makes another, \
         and 'parlor admin reset-password' replaces a forgotten password"
    )
}
