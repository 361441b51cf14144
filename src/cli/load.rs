//! `parlor load`: the load test's flags.

use super::{Failure, flag_number, flag_value, other_argument, print};
use crate::clients::Endpoint;
use crate::clients::load::{self, Client, Plan};
use lexopt::Arg::{Long, Value};
use std::time::Duration;

const PORT: u16 = 9999;
const WEB_PORT: u16 = 8999;
const DAY_SECONDS: u64 = 24 * 60 * 60;

const HELP: &str = "\
Load-test a Parlor server of your own: many players play Connect Four and check every reply.

Usage: parlor load [HOST[:PORT]] [OPTIONS]

The server is localhost:9999, or :8999 for browsers, unless you name another.

Options:
  --players N   connections to open, two to a game [default: 200]
  --as CLIENT   telnet, bot (JSON lines) or browser (WebSocket) [default: telnet]
  --idle        stay in the lobby and play nothing
  --rate N      moves a second over all games [default: as fast as the server answers]
  --seconds N   how long to go on once all have joined [default: 10]
  --timeout N   seconds to wait for any one reply [default: 10]
  --json        print the result as one JSON object
  -h, --help    print this help

Latency runs from when a move is sent, or with --rate from when it was due, until the
opponent has the prompt. Progress goes to standard error. Any error makes the exit status 1.
Guests must be on. From another machine, mind the server's --max-per-address.
";

pub fn run(mut args: lexopt::Parser) -> Result<(), Failure> {
    let (mut server, mut rate, mut idle, mut json) = (None, None, false, false);
    let (mut players, mut seconds, mut timeout, mut client) = (200, 10, 10, Client::Telnet);
    while let Some(argument) = args.next()? {
        match argument {
            Long("players") => players = flag_number(&mut args, "--players", 1..=1_000_000)?,
            Long("as") => {
                client = flag_value(&mut args, "--as", "telnet, bot or browser", client_called)?
            }
            Long("idle") => idle = true,
            Long("rate") => rate = Some(flag_number(&mut args, "--rate", 1..=1_000_000)?),
            Long("seconds") => seconds = flag_number(&mut args, "--seconds", 1..=DAY_SECONDS)?,
            Long("timeout") => timeout = flag_number(&mut args, "--timeout", 1..=DAY_SECONDS)?,
            Long("json") => json = true,
            Value(text) if server.is_none() => server = Some(text),
            other => return other_argument(other, HELP),
        }
    }
    if idle && rate.is_some() {
        return Err(Failure::Usage("--idle players make no moves, so --rate cannot apply".into()));
    }
    if !idle && players % 2 == 1 {
        return Err(Failure::Usage(format!("--players must be even to play, not {players}")));
    }
    let port = if client == Client::Browser { WEB_PORT } else { PORT };
    let named = server.map(|text| Endpoint::parse(&text.to_string_lossy(), port));
    let server = named.unwrap_or(Ok(Endpoint::loopback(port))).map_err(Failure::Usage)?;
    let (duration, patience) = (Duration::from_secs(seconds), Duration::from_secs(timeout));
    test(&Plan { server, players, client, idle, rate, duration, patience }, json)
}

fn client_called(name: &str) -> Option<Client> {
    match name {
        "telnet" => Some(Client::Telnet),
        "bot" => Some(Client::Bot),
        "browser" => Some(Client::Browser),
        _ => None,
    }
}

fn test(plan: &Plan, json: bool) -> Result<(), Failure> {
    let report = load::run(plan).map_err(Failure::Run)?;
    print(&match json {
        true => serde_json::to_string(&report).expect("a report is plain data") + "\n",
        false => report.to_string(),
    })?;
    match report.errors {
        0 => Ok(()),
        1 => Err(Failure::Run("the load test met an error".into())),
        errors => Err(Failure::Run(format!("the load test met {errors} errors"))),
    }
}
