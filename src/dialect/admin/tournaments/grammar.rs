//! The words of the `tournament …` admin commands.

use crate::dialect::admin::arguments::{Words, duration, group};
use crate::hall::{AdminCommand, AdminError, Refusal, TournamentAdminCommand};
use crate::model::{Name, TermsError, parse_clock};
use crate::tournament::{Format, OptionsDraft, TournamentError};
use std::time::Duration;

const NAME: &str = "the name of a tournament";
const FORMATS: &str = "--format round-robin, swiss, knockout or arena";

pub fn admin_command(words: &mut Words) -> Result<AdminCommand, AdminError> {
    let command = words.command("list")?;
    let (tournament, action) = match command.as_str() {
        "list" => return Ok(AdminCommand::Tournaments),
        "add" => (words.next(NAME)?, TournamentAdminCommand::Add(players(words)?)),
        "remove" => (words.next(NAME)?, TournamentAdminCommand::Remove(players(words)?)),
        "result" => (words.next(NAME)?, result(words)?),
        "forfeit" => (words.next(NAME)?, TournamentAdminCommand::Forfeit(words.text("a player")?)),
        _ => {
            let action = without_arguments(&command, words)?;
            (words.text(NAME)?, action)
        }
    };
    Ok(AdminCommand::Tournament(
        Name::title(&tournament).map_err(TournamentError::BadName)?,
        action,
    ))
}

/// Parses the commands that take only flags, so a tournament's name with a space needs no quotes.
fn without_arguments(
    command: &str,
    words: &mut Words,
) -> Result<TournamentAdminCommand, AdminError> {
    Ok(match command {
        "create" => {
            let (format, draft) = (format(words)?, options(words)?);
            let format = format.or(draft.league.then_some(Format::RoundRobin));
            TournamentAdminCommand::Create(format.ok_or_else(|| words.takes(FORMATS))?, draft)
        }
        "edit" => {
            let (format, mut draft) = (format(words)?, options(words)?);
            draft.unset = unset(words)?;
            if format.is_none() && draft == Box::default() {
                return Err(words.takes("an option to change"));
            }
            TournamentAdminCommand::Edit(format, draft)
        }
        "adjourn" => TournamentAdminCommand::Adjourn,
        "start" => TournamentAdminCommand::Start { wait: words.switch("--wait") },
        "pause" => TournamentAdminCommand::Pause,
        "resume" => TournamentAdminCommand::Resume,
        "stop" => TournamentAdminCommand::Stop,
        "delete" => TournamentAdminCommand::Delete,
        "standings" => TournamentAdminCommand::Standings { after: words.after()? },
        "games" => TournamentAdminCommand::Games { after: words.after()? },
        _ => return Err(words.unknown_command()),
    })
}

fn format(words: &mut Words) -> Result<Option<Format>, AdminError> {
    let Some(typed) = words.flag("--format")? else { return Ok(None) };
    Format::from_id(&typed.to_lowercase())
        .map(Some)
        .ok_or_else(|| words.takes_other(FORMATS, &typed))
}

fn options(words: &mut Words) -> Result<Box<OptionsDraft>, AdminError> {
    let clock = words.flag("--clock")?.map(|typed| parse_clock(&typed));
    let clock =
        clock.map(|it| it.ok_or(Refusal::BadTerms(TermsError::UnreadableClock))).transpose()?;
    let draft = OptionsDraft {
        game: words.game()?,
        clock: clock.map(|(base, increment)| (millis(base), millis(increment))),
        move_time: words.duration("--move-time")?.map(millis),
        casual: words.switch("--casual"),
        rounds: words.number("--rounds")?,
        length: words.duration("--length")?.map(millis),
        games: words.number("--games")?,
        openings: words.number("--openings")?,
        pause: wait(words, "--pause")?,
        no_show: wait(words, "--no-show")?,
        starts_in: wait(words, "--starts-in")?,
        start_with: words.number("--start-with")?,
        groups: words.all("--group")?.into_iter().map(group).collect::<Result<_, _>>()?,
        league: words.switch("--league"),
        unset: Vec::new(),
    };
    Ok(Box::new(draft))
}

fn unset(words: &mut Words) -> Result<Vec<&'static str>, AdminError> {
    let (typed, known) = (words.all("--unset")?, OptionsDraft::UNSETTABLE);
    let find = |typed: &String| {
        let found = known.into_iter().find(|it| it == typed);
        found.ok_or_else(|| words.takes_other(&format!("--unset {}", known.join(", ")), typed))
    };
    typed.iter().map(find).collect()
}

fn millis(time: Duration) -> u64 {
    time.as_millis().try_into().unwrap_or(u64::MAX)
}

/// Takes a waiting time in milliseconds. Unlike other durations, it may be zero.
fn wait(words: &mut Words, flag: &str) -> Result<Option<u64>, AdminError> {
    let read = |typed: String| {
        if matches!(&*typed, "0" | "0ms" | "0s" | "0m") {
            Ok(0)
        } else {
            duration(typed).map(millis)
        }
    };
    words.flag(flag)?.map(read).transpose()
}

/// Takes the players' names. Commas separate names too, and `computer 3` needs no quotes.
fn players(words: &mut Words) -> Result<Vec<String>, AdminError> {
    let what = "the name of a tournament, and those of players";
    let mut players: Vec<String> = Vec::new();
    while let Ok(word) = words.next(what) {
        for typed in word.split(',').map(str::trim).filter(|it| !it.is_empty()) {
            match players.last_mut().filter(|last| last.eq_ignore_ascii_case("computer")) {
                Some(computer) => *computer = format!("{computer}:{typed}"),
                None => players.push(typed.into()),
            }
        }
    }
    if players.is_empty() { Err(words.takes(what)) } else { Ok(players) }
}

fn result(words: &mut Words) -> Result<TournamentAdminCommand, AdminError> {
    let what = "a tournament, a round, a player, and win, draw or loss";
    let (round, result, player) = (words.next(what)?, words.last(what)?, words.text(what)?);
    let round = round.parse().map_err(|_| words.takes_other("the number of a round", &round))?;
    let halves = ["loss", "draw", "win"].iter().position(|it| it.eq_ignore_ascii_case(&result));
    let halves = halves.ok_or_else(|| words.takes_other("win, draw or loss", &result))?;
    Ok(TournamentAdminCommand::Correct { round, player, halves: halves as u8 })
}
