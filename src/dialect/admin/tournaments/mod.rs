//! The reasons for refusing a `tournament …` admin command.

mod grammar;

pub use grammar::admin_command;

use crate::dialect::reasons;
use crate::hall::Refusal;
use crate::limits::{
    ENTRANTS, LONGEST_TOURNAMENT_WAIT, NAME_CHARACTERS, PAIRING_GAMES, SWISS_ROUNDS,
};
use crate::limits::{TEAMS, TOURNAMENTS};
use crate::limits::{TOURNAMENT_GAMES, TOURNAMENT_GAMES_IN_ALL, TOURNAMENT_OPENING_MOVES};
use crate::model::NameError;
use crate::tournament::{EntryError, TournamentError};
use crate::words::{Message, msg};

pub fn explain(error: &TournamentError) -> (&'static str, Message<'_>) {
    use TournamentError::*;
    let refusal = |refusal: Refusal| (refusal.code(), reasons::refusal(refusal));
    let range =
        |option: &'static str, most: u32| ("bad_option", msg!(order_option_range, option, most));
    let only_for = |option: &'static str, format: &'static str| {
        ("bad_option", msg!(order_option_format, option, format))
    };
    match *error {
        BadName(NameError::BadCharacter(character)) => {
            ("bad_name", msg!(order_tournament_name_character, character))
        }
        BadName(_) => ("bad_name", msg!(order_bad_tournament_name, most = NAME_CHARACTERS)),
        NameTaken => ("name_taken", msg!(order_tournament_exists)),
        NoSuchTournament => (EntryError::NoSuchTournament.code(), msg!(order_no_such_tournament)),
        TooManyTournaments => {
            let (most, games) = (TOURNAMENTS, TOURNAMENT_GAMES_IN_ALL);
            ("too_many_tournaments", msg!(order_too_many_tournaments, most, games))
        }

        Terms(error) => refusal(Refusal::BadTerms(error)),
        NoSuchGroup => (Refusal::NoSuchGroup.code(), msg!(order_no_such_group)),
        RepeatedGroup(ref group) => {
            ("bad_option", msg!(order_repeated_group, group = group.as_str()))
        }
        TooManyGroups => ("bad_option", msg!(order_too_many_groups, most = TEAMS)),
        LeagueNeedsRoundRobin => only_for("--league", "round-robin"),
        BadStartWith => ("bad_option", msg!(order_bad_start_with, most = ENTRANTS)),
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
        TooFewRounds(round) => ("bad_option", msg!(order_too_few_rounds, round)),
        FixedOptions => ("wrong_state", msg!(order_fixed_options)),
        AlreadyStarted => ("wrong_state", msg!(order_already_started)),
        NotStarted => ("wrong_state", msg!(order_not_started)),
        NotPaused => ("wrong_state", msg!(order_not_paused)),
        Finished => ("wrong_state", msg!(order_tournament_finished)),
        StillRunning => ("wrong_state", msg!(order_still_running)),

        NoPairing { round, ref name } => ("no_pairing", msg!(order_no_pairing, name, round)),
        NotAwaited(ref name) => ("no_pairing", msg!(order_not_awaited, name)),
        KnockoutDraw => ("bad_result", msg!(order_knockout_draw)),
        NextRoundBegun => ("bad_result", msg!(order_next_round_begun)),
    }
}
