//! The protocol's description of itself, for somebody who tries it by hand.

use super::writer::{List, Object, Worded};
use crate::dialect::typo;
use crate::games::GameKind;
use crate::hall::{Action, Viewer};
use crate::words::{self, Language, Phrase, ids};

/// Every request: its type, its fields (`?` marks an optional one), and what it does.
pub const REQUESTS: [(&str, &str, Action, Phrase); 57] = [
    (
        "hello",
        "name password? token? login_token? language? default_language?",
        Action::Enter,
        ids::request_hello,
    ),
    (
        "play",
        "game? keep_searching? clock? move_millis? rated? first? opening?",
        Action::FindGame,
        ids::request_play,
    ),
    (
        "play_computer",
        "game? level? second? clock? move_millis? rated? first? opening?",
        Action::FindGame,
        ids::request_play_computer,
    ),
    (
        "wait",
        "game? clock? move_millis? rated? first? opening?",
        Action::FindGame,
        ids::request_wait,
    ),
    ("invite", "name", Action::FindGame, ids::request_invite),
    (
        "challenge",
        "name game? clock? move_millis? rated? first? opening?",
        Action::Challenge,
        ids::request_challenge,
    ),
    ("accept", "name?", Action::Respond, ids::request_accept),
    ("decline", "name?", Action::Respond, ids::request_decline),
    (
        "create_link",
        "game? clock? move_millis? rated? first? opening?",
        Action::Challenge,
        ids::request_create_link,
    ),
    ("open_link", "secret", Action::Challenge, ids::help_open_link),
    ("cancel_link", "secret?", Action::Respond, ids::help_cancel_link),
    ("rematch", "", Action::Rematch, ids::request_rematch),
    ("cancel", "name?", Action::Cancel, ids::help_cancel),
    ("go", "", Action::Go, ids::request_go),
    ("move", "move", Action::Move, ids::request_move),
    ("roll", "", Action::Roll, ids::request_roll),
    ("hint", "", Action::Hint, ids::request_hint),
    ("resign", "", Action::Resign, ids::request_resign),
    ("offer_draw", "", Action::OfferDraw, ids::help_draw),
    ("takeback", "", Action::Takeback, ids::help_takeback),
    ("abort", "", Action::Abort, ids::help_abort),
    ("clock", "", Action::Board, ids::help_clock),
    ("board", "", Action::Board, ids::request_board),
    ("players", "page? search?", Action::Browse, ids::request_players),
    ("partners", "game?", Action::Browse, ids::request_partners),
    ("games", "page? search?", Action::Socialize, ids::request_games),
    ("watch", "name", Action::FindGame, ids::request_watch),
    ("follow_lobby", "", Action::Socialize, ids::request_follow_lobby),
    ("unfollow_lobby", "", Action::Socialize, ids::request_unfollow_lobby),
    ("tournaments", "page?", Action::Socialize, ids::help_tournaments),
    ("join", "tournament?", Action::Socialize, ids::help_join),
    ("withdraw", "tournament?", Action::Socialize, ids::help_withdraw),
    ("standings", "tournament? page?", Action::Socialize, ids::help_standings),
    ("pairings", "tournament? round? current? page?", Action::Socialize, ids::help_pairings),
    ("boards", "tournament?", Action::Socialize, ids::request_boards),
    ("qr_code", "text", Action::Socialize, ids::request_qr_code),
    ("say", "text", Action::Socialize, ids::request_say),
    ("tell", "name text", Action::Socialize, ids::help_tell),
    ("ignore", "name?", Action::Socialize, ids::request_ignore),
    ("unignore", "name", Action::Socialize, ids::request_unignore),
    ("report", "name", Action::Socialize, ids::help_report),
    ("admin", "words id?", Action::Socialize, ids::request_admin),
    ("register", "password", Action::Register, ids::request_register),
    ("change_password", "password new_password", Action::ChangeAccount, ids::help_password),
    ("unregister", "password", Action::ChangeAccount, ids::help_unregister),
    ("stay_logged_in", "", Action::StayLoggedIn, ids::request_stay_logged_in),
    ("end_login_token", "login_token", Action::StayLoggedIn, ids::request_end_login_token),
    ("ladder", "game? page? group?", Action::LookUp, ids::request_ladder),
    ("history", "name? page?", Action::LookUp, ids::request_history),
    ("ratings", "name? game?", Action::LookUp, ids::request_ratings),
    ("replay", "number", Action::LookUp, ids::request_replay),
    ("review", "number?", Action::Browse, ids::request_review),
    ("review_position", "played number?", Action::Browse, ids::request_review_position),
    ("language", "language? default_language?", Action::Anytime, ids::request_language),
    ("rules", "game?", Action::Anytime, ids::request_rules),
    ("ping", "", Action::Anytime, ids::request_ping),
    ("bye", "", Action::Anytime, ids::request_bye),
];

pub fn requests(viewer: Viewer, language: Language, out: &mut Vec<u8>) {
    let offered = REQUESTS.iter().filter(|(_, _, action, _)| viewer.may(*action));
    Object::message(out, "help").objects("requests", offered, |entry, &(kind, fields, _, text)| {
        entry.field("type", kind);
        entry
            .field("fields", List(fields.split_whitespace()))
            .field("text", Worded(text.into(), language));
    });
}

pub fn nearest_type(unknown: &str) -> Option<&'static str> {
    let known = REQUESTS.iter().map(|&(kind, ..)| kind).chain(["help"]);
    typo::meant(unknown, known.map(|kind| (kind, kind)))
}

pub fn rules(game: GameKind, language: Language, out: &mut Vec<u8>) {
    let text = Worded(words::rules(game).into(), language);
    Object::message(out, "rules").field("game", game).field("text", text);
}
