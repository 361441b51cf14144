//! The `tournament …` admin commands: their grammar, and the reasons for refusing one.

use super::arguments::{Words, duration};
use crate::dialect::reasons;
use crate::hall::{AdminCommand, AdminError, Refusal, TournamentAdminCommand};
use crate::limits::{LONGEST_TOURNAMENT_WAIT, PAIRING_GAMES, SWISS_ROUNDS, TOURNAMENTS};
use crate::limits::{TOURNAMENT_GAMES, TOURNAMENT_GAMES_IN_ALL, TOURNAMENT_OPENING_MOVES};
use crate::model::{Name, TermsError, parse_clock};
use crate::tournament::{EntryError, Format, OptionsDraft, TournamentError};
use crate::words::{Message, msg};
use std::time::Duration;

const NAME: &str = "the name of a tournament";

pub fn admin_command(words: &mut Words) -> Result<AdminCommand, AdminError> {
    let command = words.command("list")?;
    let (tournament, action) = match command.as_str() {
        "list" => return Ok(AdminCommand::Tournaments),
        "add" => (words.next(NAME)?, TournamentAdminCommand::Add(players(words)?)),
        "remove" => (words.next(NAME)?, TournamentAdminCommand::Remove(players(words)?)),
        "result" => (words.next(NAME)?, result(words)?),
        _ => {
            let action = without_arguments(&command, words)?;
            (words.text(NAME)?, action)
        }
    };
    Ok(AdminCommand::Tournament(Name::new(&tournament).or(Err(TournamentError::BadName))?, action))
}

/// Parses the commands that take only flags, so a tournament's name with a space needs no quotes.
fn without_arguments(
    command: &str,
    words: &mut Words,
) -> Result<TournamentAdminCommand, AdminError> {
    Ok(match command {
        "create" => create(words)?,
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

fn create(words: &mut Words) -> Result<TournamentAdminCommand, AdminError> {
    let formats = "--format round-robin, swiss, knockout or arena";
    let typed = words.flag("--format")?.ok_or_else(|| words.takes(formats))?;
    let format =
        Format::from_id(&typed.to_lowercase()).ok_or_else(|| words.takes_other(formats, &typed))?;
    let clock = words.flag("--clock")?.map(|typed| parse_clock(&typed));
    let clock =
        clock.map(|it| it.ok_or(Refusal::BadTerms(TermsError::UnreadableClock))).transpose()?;
    let draft = OptionsDraft {
        game: words.game()?,
        clock: clock.map(|(base, increment)| (millis(base), millis(increment))),
        move_time: words.duration("--move-time")?.map(millis),
        casual: words.switch("--casual"),
        rounds: number(words, "--rounds")?,
        length: words.duration("--length")?.map(millis),
        games: number(words, "--games")?,
        openings: number(words, "--openings")?,
        pause: wait(words, "--pause")?,
        no_show: wait(words, "--no-show")?,
        starts_in: wait(words, "--starts-in")?,
        group: words.group()?,
    };
    Ok(TournamentAdminCommand::Create(format, Box::new(draft)))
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

fn number(words: &mut Words, flag: &str) -> Result<Option<u32>, AdminError> {
    let Some(typed) = words.flag(flag)? else { return Ok(None) };
    typed.parse().map(Some).map_err(|_| words.takes_other(&format!("a number with {flag}"), &typed))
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

pub fn explain(error: &TournamentError) -> (&'static str, Message<'_>) {
    use TournamentError::*;
    let refusal = |refusal: Refusal| (refusal.code(), reasons::refusal(refusal));
    let range =
        |option: &'static str, most: u32| ("bad_option", msg!(order_option_range, option, most));
    let only_for = |option: &'static str, format: &'static str| {
        ("bad_option", msg!(order_option_format, option, format))
    };
    match *error {
        BadName => ("bad_name", msg!(order_bad_tournament_name)),
        NameTaken => ("name_taken", msg!(order_tournament_exists)),
        NoSuchTournament => (EntryError::NoSuchTournament.code(), msg!(order_no_such_tournament)),
        TooManyTournaments => {
            let (most, games) = (TOURNAMENTS, TOURNAMENT_GAMES_IN_ALL);
            ("too_many_tournaments", msg!(order_too_many_tournaments, most, games))
        }

        Terms(error) => refusal(Refusal::BadTerms(error)),
        NoSuchGroup => (Refusal::NoSuchGroup.code(), msg!(order_no_such_group)),
        RoundsNeedSwiss => only_for("--rounds", "swiss"),
        LengthNeedsArena => only_for("--length", "arena"),
        BadRounds => range("--rounds", SWISS_ROUNDS),
        BadGames => range("--games", PAIRING_GAMES),
        BadOpenings => range("--openings", TOURNAMENT_OPENING_MOVES),
        OpeningsNeedEvenGames => ("bad_option", msg!(order_openings_need_even_games)),
        BadDuration(option) => {
            let days = LONGEST_TOURNAMENT_WAIT.as_secs() / (24 * 3600);
            ("bad_option", msg!(order_option_duration, option, days))
        }

        UnknownPlayer(ref typed) => ("no_such_player", msg!(order_unknown_entrant, typed)),
        Banned(ref name) => ("banned", msg!(order_entrant_banned, name)),
        NotEntered(ref typed) => (EntryError::NotEntered.code(), msg!(order_not_entered, typed)),
        Entry(error) => refusal(Refusal::Tournament(error)),

        TooFewEntrants(entrants) => ("too_few_entrants", msg!(order_too_few_entrants, entrants)),
        TooManyRounds { rounds, opponents } => {
            ("too_many_rounds", msg!(order_too_many_rounds, rounds, opponents))
        }
        TooManyGames(games) => {
            ("too_many_games", msg!(order_too_many_games, games, most = TOURNAMENT_GAMES))
        }
        AlreadyStarted => ("wrong_state", msg!(order_already_started)),
        NotStarted => ("wrong_state", msg!(order_not_started)),
        NotPaused => ("wrong_state", msg!(order_not_paused)),
        Finished => ("wrong_state", msg!(order_tournament_finished)),
        StillRunning => ("wrong_state", msg!(order_still_running)),

        NoPairing { round, ref name } => ("no_pairing", msg!(order_no_pairing, name, round)),
        KnockoutDraw => ("bad_result", msg!(order_knockout_draw)),
        NextRoundBegun => ("bad_result", msg!(order_next_round_begun)),
    }
}
