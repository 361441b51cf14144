//! The operator's orders, and the words of their answers.

use super::metrics::{Metrics, lane_name};
use crate::games::GameKind;
use crate::hall::{Lane, OrderResult, PlayerRow, Status};
use crate::model::{Address, Ban, Instant, Name, Secret};
use serde::{Deserialize, Serialize};

/// Names and addresses are as the operator typed them.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Order {
    Status,
    Players,
    Announce(String),
    Kick(String),
    Ban(String),
    Unban(String),
    ResetPassword(String),
}

/// Lines to show, with no last line end; as an error, why the order was not carried out.
pub type Answer = Result<String, String>;

/// What reads as an address is one, although `10.0.0.1` would also do as a name.
pub fn parse_ban(typed: &str) -> Result<Ban, String> {
    let address = Address::parse(typed.trim()).map(Ban::Address);
    let ban = address.or_else(|| Name::new(typed).ok().map(Ban::Name));
    ban.ok_or_else(|| format!("{typed:?} is neither a name nor an IP address"))
}

pub fn status(metrics: &Metrics<'_>, now: Instant) -> String {
    let Metrics { hall, counters, connections, .. } = *metrics;
    let census = hall.census();
    let uptime = counters.uptime(now);
    let games =
        GameKind::ALL.iter().zip(census.games).map(|(game, n)| format!("{n} {}", game.id()));
    let queues = Lane::ALL.map(|lane| format!("{} {}", hall.jobs().len(lane), lane_name(lane)));
    let bans = hall.bans().map(|ban| match ban {
        Ban::Name(name) => name.to_string(),
        Ban::Address(address) => address.to_string(),
    });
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

/// The name comes last, since its width on a screen is not its length.
pub fn players(rows: impl Iterator<Item = (PlayerRow, Option<Address>)>) -> String {
    let line = |[number, address, status, kind, name]: [&str; 5]| {
        format!("{number:>8}  {address:<24}  {status:<20}  {kind:<7}  {name}")
    };
    let mut lines = vec![line(["NUMBER", "ADDRESS", "STATUS", "KIND", "NAME"])];
    lines.extend(rows.map(|(row, address)| {
        let address = address.map_or_else(|| "(connection lost)".into(), |it| it.to_string());
        let status = match row.status {
            Status::Online => "online".into(),
            Status::Waiting(game) => format!("waiting {}", game.id()),
            Status::Playing(game) => format!("playing {}", game.id()),
        };
        let kind = if row.registered { "account" } else { "guest" };
        line([&row.number.to_string(), &address, &status, kind, row.name.as_str()])
    }));
    lines.join("\n")
}

pub fn order_result(result: OrderResult) -> Answer {
    const LATE: &str = "the store has not taken this yet, and is tried until it does";
    match result {
        OrderResult::Saved { new_password: None } => Ok("Done, and saved.".into()),
        OrderResult::Saved { new_password: Some(Secret(new)) } => {
            Ok(format!("New password: {new}"))
        }
        OrderResult::Queued { new_password: None } => Err(format!("in force, but {LATE}")),
        OrderResult::Queued { new_password: Some(Secret(new)) } => {
            Err(format!("{LATE}; the password will then be {new}"))
        }
        OrderResult::NoSuchAccount => Err("no account has that name".into()),
        OrderResult::Failed => Err("it was not saved: the server's log says why".into()),
    }
}
