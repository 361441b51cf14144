//! Why an order about a tournament is refused: a code for programs, and a sentence.

use crate::dialect::reasons;
use crate::hall::Refusal;
use crate::limits::{LONGEST_TOURNAMENT_WAIT, PAIRING_GAMES, SWISS_ROUNDS, TOURNAMENT_GAMES};
use crate::limits::{TOURNAMENT_GAMES_IN_ALL, TOURNAMENT_OPENING_MOVES, TOURNAMENTS};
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
