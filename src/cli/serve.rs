//! `parlor` with no subcommand: the server's flags.

use super::{Failure, flag_number, flag_value, other_argument};
use crate::dialect::Port;
use crate::games::dice_race::{CatchRule, TRACK_LENGTHS};
use crate::model::{Address, Style, TimeZone};
use crate::net::Settings;
use crate::server::{self, Config, IdentityFiles};
use crate::sys::calendar;
use lexopt::Arg::{Long, Value};
use std::env;
use std::path::PathBuf;
use std::time::Duration;

const HELP: &str = "\
Parlor: Connect Four, Tic Tac Toe and a dice race, for telnet, browsers and bots.

Usage: parlor [FLAGS]        run the server
       parlor dice           play the dice race in a terminal
       parlor solve          solve Connect Four positions
       parlor review         find the mistakes in a game
       parlor puzzles        print the built-in puzzles
       parlor load           load-test your own server
       parlor admin          inspect and manage a running server
Each subcommand has its own --help.

Ports (0 picks a free one, 'off' turns one off):
  --port PORT              Connect Four over telnet, and JSON lines [9999]
  --ttt-port PORT          Tic Tac Toe over telnet [4444]
  --dice-port PORT         the dice race [3005]
  --web-port PORT          page, WebSocket, /metrics; HTTP and HTTPS [8999]
  --bind ADDR              listen on this IP address [all, IPv4 and IPv6]

Server:
  --data DIR               accounts, games, control socket
                           [$STATE_DIRECTORY, else ~/.local/share/parlor]
  --max-connections N      [what the descriptor limit allows]
  --max-per-address N      loopback is exempt; an IPv6 /64 is one [1024]
  --trusted-proxy ADDR     believe X-Forwarded-For from here; may be repeated
  --host-name NAME         a public name by which browsers reach this server,
                           such as games.school.example; may be repeated
  --tls-cert FILE --tls-key FILE
                           a certificate that browsers trust, and its key, in
                           PEM; a reload reads them again [the server's own]

Games:
  --move-seconds N         time for a move, 0 for no limit [300 between people,
                           none against the computer]
  --style STYLE            a telnet player's first: classic, color, plain [classic]
  --dice-squares N         10 to 200 [25]
  --dice-layout random|fixed                  [random]
  --dice-catch ignore-square|apply-square     [ignore-square]

  -h, --help   -V, --version

RUST_LOG sets the log level [info]. SIGHUP reloads. SIGTERM, Ctrl-C and
closing the terminal stop the server.
";

const DEFAULT_PORTS: [(Port, u16, &str); 4] = [
    (Port::ConnectFour, 9999, "--port"),
    (Port::TicTacToe, 4444, "--ttt-port"),
    (Port::Dice, 3005, "--dice-port"),
    (Port::Web, 8999, "--web-port"),
];

pub fn run(mut args: lexopt::Parser) -> Result<(), Failure> {
    let mut ports = DEFAULT_PORTS.map(|(_, port, _)| Some(port));
    let (mut bind, mut data_folder, mut settings) = (None, None, Settings::default());
    let (mut chain, mut key) = (None, None);
    settings.rules.time_zone = TimeZone(calendar::utc_offset);
    while let Some(argument) = args.next()? {
        let name = match argument {
            Long(name) => name,
            Value(word) => {
                let message = format!("unexpected argument {word:?}; a subcommand comes first");
                return Err(Failure::Usage(message));
            }
            other => return other_argument(other, HELP),
        };
        let (flag, args) = (&format!("--{name}"), &mut args);
        if let Some(listener) = DEFAULT_PORTS.iter().position(|&(_, _, moves_it)| moves_it == flag)
        {
            ports[listener] = flag_value(args, flag, "a port from 0 to 65535, or off", parse_port)?;
            continue;
        }
        let race = &mut settings.rules.games.race;
        match &flag[2..] {
            "bind" => {
                let parse = |text: &str| text.trim_matches(['[', ']']).parse().ok();
                bind = Some(flag_value(args, flag, "an IP address", parse)?);
            }
            "data" => data_folder = Some(folder_value(args, flag)?),
            "tls-cert" => chain = Some(args.value()?.into()),
            "tls-key" => key = Some(args.value()?.into()),
            "max-connections" => {
                settings.max_connections = flag_number(args, flag, 1..=u32::MAX as usize - 1)?
            }
            "max-per-address" => settings.max_per_address = flag_number(args, flag, 1..=u32::MAX)?,
            "trusted-proxy" => {
                settings.trusted_proxies.push(flag_value(
                    args,
                    flag,
                    "an IP address",
                    Address::parse,
                )?);
            }
            "host-name" => {
                let is_name = |text: &str| !text.is_empty() && !text.contains([':', '/', ' ']);
                let parse = |text: &str| is_name(text).then(|| text.trim_end_matches('.').into());
                settings.host_names.push(flag_value(
                    args,
                    flag,
                    "a name with no scheme, port or path",
                    parse,
                )?);
            }
            "move-seconds" => {
                let seconds = flag_number(args, flag, 0..=u32::MAX)?;
                settings.rules.is_move_limit_chosen = true;
                settings.rules.move_limit =
                    (seconds > 0).then_some(Duration::from_secs(seconds.into()));
            }
            "style" => {
                settings.style = choice(args, flag, Style::ALL.map(|style| (style.id(), style)))?;
            }
            "dice-squares" => race.squares = flag_number(args, flag, TRACK_LENGTHS)?,
            "dice-layout" => {
                race.shuffled = choice(args, flag, [("random", true), ("fixed", false)])?
            }
            "dice-catch" => {
                let rules = [
                    ("ignore-square", CatchRule::IgnoreSquare),
                    ("apply-square", CatchRule::ApplySquare),
                ];
                race.catch = choice(args, flag, rules)?;
            }
            other => return other_argument(Long(other), HELP),
        }
    }
    let listeners = DEFAULT_PORTS.into_iter().zip(ports);
    let ports = listeners.filter_map(|((kind, _, flag), port)| Some((kind, port?, flag))).collect();
    let data_folder = data_folder.map_or_else(default_data_folder, Ok)?;
    if chain.is_some() != key.is_some() {
        return Err(Failure::Usage("--tls-cert and --tls-key go together".into()));
    }
    let identity_files = chain.zip(key).map(|(chain, key)| IdentityFiles { chain, key });
    super::logging::init();
    server::serve(Config { bind, ports, data_folder, identity_files, settings })
        .map_err(|error| Failure::Run(error.to_string()))
}

fn parse_port(text: &str) -> Option<Option<u16>> {
    if text.eq_ignore_ascii_case("off") { Some(None) } else { text.parse().ok().map(Some) }
}

fn choice<T: Copy, const N: usize>(
    args: &mut lexopt::Parser,
    flag: &str,
    choices: [(&str, T); N],
) -> Result<T, Failure> {
    let expected = choices.map(|(word, _)| word).join(" or ");
    let find = |text: &str| {
        choices.iter().find(|(word, _)| word.eq_ignore_ascii_case(text)).map(|it| it.1)
    };
    flag_value(args, flag, &expected, find)
}

pub(super) fn folder_value(args: &mut lexopt::Parser, flag: &str) -> Result<PathBuf, Failure> {
    let path = Some(args.value()?).filter(|path| !path.is_empty());
    path.map(PathBuf::from).ok_or_else(|| Failure::Usage(format!("{flag} takes a folder, not ''")))
}

/// Returns the data folder that is used without `--data`.
pub(super) fn default_data_folder() -> Result<PathBuf, Failure> {
    // systemd may list several, and the XDG rules say to pass over a relative path.
    let named =
        |variable| env::split_paths(&env::var_os(variable)?).next().filter(|it| it.is_absolute());
    let in_home = || env::home_dir().map(|home| home.join(".local/share"));
    let shared = || named("XDG_DATA_HOME").or_else(in_home).map(|folder| folder.join("parlor"));
    let folder = named("STATE_DIRECTORY").or_else(shared);
    folder.ok_or_else(|| {
        Failure::Usage("there is no home folder for the data: give --data DIR".into())
    })
}
