//! The one table of requests: who may send each, what it is called in JSON and over telnet, and
//! what help says about it. `docs/architecture.md` has the recipe for adding a row.

use super::api::Permission::{self, *};
use super::api::{AccountCommand as Account, ChatCommand as Chat, ListCommand as List};
use super::api::{
    Audience, ClassCommand as Class, Offer, PuzzleCommand as Puzzle, ReviewCommand,
    TournamentCommand as Tournament,
};
use super::api::{Command, LobbyCommand as Lobby, RecordCommand as Record, TableCommand as Table};
use crate::words::{Phrase, ids::*};

/// What the table says about one request.
pub struct Row {
    pub permission: Permission,
    pub json: Option<JsonForm>,
    pub typed: Option<TypedForm>,
}

/// A request as a bot or the page sends it.
#[derive(Clone, Copy)]
pub struct JsonForm {
    /// The value of `type`.
    pub name: &'static str,
    fields: &'static str,
    /// The types of message that can be its direct reply, besides `error`.
    pub replies: &'static [&'static str],
    pub help: Phrase,
}

/// A request as a player types it.
#[derive(Clone, Copy)]
pub struct TypedForm {
    /// The English spellings in lower case, the usual one first. The catalogue has the others.
    pub spellings: &'static [&'static str],
    pub usage: Phrase,
    pub help: Phrase,
}

/// Declares [`Request`]. A row has one of three forms:
///
/// - `Name is [COMMAND] => ROW;` takes no arguments, so the dialects need no code for it.
/// - `Name for PATTERN => ROW;` is parsed by the dialects into a command that fits the pattern.
/// - `Name => ROW;` is answered by the dialects, and never reaches the hall.
macro_rules! requests {
    ($($name:ident $(is [$($bare:tt)+])? $(for $pattern:pat)? => $row:expr;)+) => {
        /// A kind of request, without its arguments.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Request {
            $($name),+
        }

        impl Request {
            /// Every request, in the order of help.
            pub const ALL: &[Request] = &[$(Request::$name),+];

            #[inline]
            pub fn row(self) -> &'static Row {
                static ROWS: &[Row] = &[$($row),+];
                &ROWS[self as usize]
            }

            /// The command for a request that takes no arguments.
            pub fn bare_command(self) -> Option<Command<'static>> {
                match self {
                    $($(Request::$name => Some($($bare)+),)?)+
                    _ => None,
                }
            }
        }

        impl Command<'_> {
            #[inline]
            pub fn request(&self) -> Request {
                match self {
                    $($($($bare)+ => Request::$name,)? $($pattern => Request::$name,)?)+
                }
            }
        }
    };
}

requests! {
    // Entering.
    Hello for Command::Account(Account::Enter { .. } | Account::EnterByLoginToken { .. })
        | Command::Account(Account::EnterByCard { .. })
        | Command::Resume { .. } => row(Enter)
        .json("hello",
            "name? password? token? companion? login_token? card? language? default_language?",
            &["welcome"], request_hello);
    Setup for Command::Account(Account::Setup { .. }) => row(Enter)
        .json("setup", "secret name password default_language?", &["welcome", "not_saved"], request_setup);
    GivePassword for Command::Account(Account::Password(_)) => row(GivePassword);
    Prompt is [Command::Prompt] => row(Anytime);

    // Answering a question.
    Yes is [Command::Lobby(Lobby::Answer(true))] => row(Answer)
        .typed(&["yes", "y", "ja", "j"], usage_yes, help_yes);
    No is [Command::Lobby(Lobby::Answer(false))] => row(Answer)
        .typed(&["no", "n", "nein"], usage_no, help_no);
    Start => row(Enter).typed(&["start"], usage_start, help_start);
    Go is [Command::Lobby(Lobby::Go)] => row(Go)
        .json("go", "", &["turn"], request_go)
        .typed(&["go"], usage_go, help_go);

    // Playing.
    Move for Command::Table(Table::Move(_) | Table::InvalidMove) => row(Move)
        .json("move", "move", &["turn", "puzzle"], request_move);
    RefusedMove is [Command::Table(Table::RefusedMove)] => row(Anytime);
    Roll is [Command::Table(Table::Roll)] => row(Roll)
        .json("roll", "", &["turn"], request_roll)
        .typed(&["roll"], usage_roll, help_roll);
    Board is [Command::Table(Table::Board)] => row(Board)
        .json("board", "", &["turn", "puzzle"], request_board)
        .typed(&["board"], usage_board, help_board);
    Hint is [Command::Table(Table::Hint)] => row(Hint)
        .json("hint", "", &["hint"], request_hint)
        .typed(&["hint"], usage_hint, help_hint);
    Clock is [Command::Table(Table::Clock)] => row(AtTable)
        .json("clock", "", &["clock"], help_clock)
        .typed(&["clock"], usage_clock, help_clock);
    Draw is [Command::Table(Table::OfferDraw)] => row(OfferDraw)
        .json("offer_draw", "", &["offer_sent", "ended"], help_draw)
        .typed(&["draw", "offer draw"], usage_draw, help_draw);
    Takeback is [Command::Table(Table::Takeback)] => row(Takeback)
        .json("takeback", "", &["offer_sent", "turn"], help_takeback)
        .typed(&["takeback", "take back", "undo"], usage_takeback, help_takeback);
    DeclineDraw is [Command::Table(Table::Decline(Offer::Draw))] => row(OfferDraw)
        .json("decline_draw", "", &["offer_closed"], help_refuse_draw)
        .typed(&["refuse draw"], usage_refuse_draw, help_refuse_draw);
    DeclineTakeback is [Command::Table(Table::Decline(Offer::Takeback))] => row(Takeback)
        .json("decline_takeback", "", &["offer_closed"], help_refuse_takeback)
        .typed(&["refuse takeback"], usage_refuse_takeback, help_refuse_takeback);
    Abort is [Command::Table(Table::Abort)] => row(Seated)
        .json("abort", "", &["ended"], help_abort)
        .typed(&["abort"], usage_abort, help_abort);
    Resign is [Command::Table(Table::Resign)] => row(Seated)
        .json("resign", "", &["ended"], request_resign)
        .typed(&["resign"], usage_resign, help_resign);

    // Finding an opponent.
    Rematch is [Command::Lobby(Lobby::Rematch)] => row(Rematch)
        .json("rematch", "", &["rematch_offered", "turn"], request_rematch)
        .typed(&["rematch", "play again"], usage_rematch, help_rematch);
    Cancel for Command::Lobby(Lobby::Cancel) => row(Cancel)
        .json("cancel", "name?", &["cancelled", "challenge_closed"], help_cancel)
        .typed(&["cancel"], usage_cancel, help_cancel);
    CancelChallenge for Command::Lobby(Lobby::CancelChallenge(_)) => row(Named);
    Play for Command::Lobby(Lobby::Play { .. } | Lobby::InvalidTerms(_)) => row(FindGame)
        .json("play", "game? keep_searching? TERMS", &["turn", "inviting", "waiting", "gathering"],
            request_play)
        .typed(&["play"], usage_play, help_play);
    PlayComputer for Command::Lobby(Lobby::PlayComputer { .. }) => row(FindGame)
        .json("play_computer", "game? level? second? practice? TERMS", &["turn"], request_play_computer)
        .typed(&["play computer", "challenge computer"], usage_play_computer, help_play_computer);
    Wait for Command::Lobby(Lobby::Wait(_)) => row(FindGame)
        .json("wait", "game? TERMS", &["waiting", "gathering"], request_wait)
        .typed(&["wait for game"], usage_wait, help_wait);
    Invite for Command::Lobby(Lobby::Invite(_)) => row(FindGame)
        .json("invite", "name", &["inviting", "gathering", "turn"], request_invite)
        .typed(&["start game", "invite", "match"], usage_invite, help_invite);
    Challenge for Command::Lobby(Lobby::Challenge { .. }) => row(NotPlaying)
        .json("challenge", "name game? TERMS", &["challenging", "inviting", "gathering", "turn"],
            request_challenge)
        .typed(&["challenge"], usage_challenge, help_challenge);
    Accept for Command::Lobby(Lobby::Respond { yes: true, .. }) => row(Named)
        .json("accept", "name?", &["turn", "gathering", "rematch_offered"], request_accept)
        .typed(&["accept"], usage_accept, help_accept);
    Decline for Command::Lobby(Lobby::Respond { yes: false, .. }) => row(Named)
        .json("decline", "name?", &["invitation_closed", "challenge_closed", "cancelled"],
            request_decline)
        .typed(&["decline"], usage_decline, help_decline);
    Link for Command::Lobby(Lobby::CreateLink(_)) => row(NotPlaying)
        .json("create_link", "game? TERMS", &["link"], request_create_link)
        .typed(&["link"], usage_link, help_link);
    OpenLink for Command::Lobby(Lobby::OpenLink(_)) => row(NotPlaying)
        .json("open_link", "secret", &["turn", "gathering", "awaiting_host", "link"],
            help_open_link)
        .typed(&["open", "open link"], usage_open_link, help_open_link);
    CancelLink for Command::Lobby(Lobby::CancelLink(_)) => row(Named)
        .json("cancel_link", "secret?", &["link_closed"], help_cancel_link)
        .typed(&["cancel link"], usage_cancel_link, help_cancel_link);

    // Seeing who is here.
    List for Command::Lobby(Lobby::ShowPartners(_)) => row(NotPlaying)
        .json("partners", "game?", &["partners"], request_partners)
        .typed(&["list"], usage_list, help_list);
    ShowPlayers for Command::List(List::Players { .. }) => row(NotPlaying)
        .json("players", "page? search?", &["players"], request_players)
        .typed(&["show players", "players", "who"], usage_show_players, help_show_players);
    ShowGames for Command::List(List::Games { .. }) => row(AnyTab)
        .json("games", "page? search?", &["games"], request_games)
        .typed(&["show games", "games"], usage_show_games, help_show_games);
    Who for Command::List(List::Who(_)) => row(AnyTab).json("who", "names", &["who"], request_who);
    FollowLobby is [Command::List(List::Follow)] => row(AnyTab)
        .json("follow_lobby", "", &["lobby"], request_follow_lobby);
    UnfollowLobby is [Command::List(List::Unfollow)] => row(AnyTab)
        .json("unfollow_lobby", "", &[], request_unfollow_lobby);
    Watch for Command::Table(Table::Watch(_)) => row(FindGame)
        .json("watch", "name", &["turn"], request_watch)
        .typed(&["watch", "observe"], usage_watch, help_watch);
    ResumeWatching for Command::Table(Table::ResumeWatching(_)) => row(FindGame)
        .json("resume_watching", "names", &["turn", "ended"], request_resume_watching);

    // Talking.
    Shout for Command::Chat(Chat::Say { to: Audience::Lobby, .. }) => row(Named)
        .typed(&["shout"], usage_shout, help_shout);
    Say for Command::Chat(Chat::Say { .. }) => row(Named)
        .json("say", "text channel? players?", &["talk"], request_say)
        .typed(&["say"], usage_say, help_say);
    Tell for Command::Chat(Chat::Tell { .. } | Chat::TellLine(_)) => row(Named)
        .json("tell", "name text person?", &["talk"], help_tell)
        .typed(&["tell"], usage_tell, help_tell);
    Ignore for Command::Chat(Chat::Ignore(_) | Chat::ShowIgnored) => row(Named)
        .json("ignore", "name?", &["ignoring", "ignored"], request_ignore)
        .typed(&["ignore"], usage_ignore, help_ignore);
    Unignore for Command::Chat(Chat::Unignore(_)) => row(Named)
        .json("unignore", "name", &["ignoring"], request_unignore)
        .typed(&["unignore"], usage_unignore, help_unignore);
    Report for Command::Chat(Chat::Report(_)) => row(Named)
        .json("report", "name", &["reported"], help_report)
        .typed(&["report"], usage_report, help_report);

    // Accounts.
    Register for Command::Account(Account::Register { .. }) => row(Register)
        .json("register", "password", &["registered", "not_saved"], request_register)
        .typed(&["register"], usage_register, help_register);
    Password for Command::Account(Account::ChangePassword { .. }) => row(ChangeAccount)
        .json("change_password", "password new_password", &["password_changed", "not_saved"],
            help_password)
        .typed(&["password"], usage_password, help_password);
    Unregister for Command::Account(Account::Unregister { .. }) => row(ChangeAccount)
        .json("unregister", "password", &["unregistered", "not_saved"], help_unregister)
        .typed(&["unregister"], usage_unregister, help_unregister);
    MakePassword is [Command::Account(Account::MakePassword)] => row(Named)
        .json("make_password", "", &["made_password"], request_make_password);
    StayLoggedIn is [Command::Account(Account::StayLoggedIn)] => row(Registered)
        .json("stay_logged_in", "", &["login_token"], request_stay_logged_in);
    EndLoginToken for Command::Account(Account::EndLoginToken(_)) => row(NotAsked)
        .json("end_login_token", "login_token", &["login_token_ended"], request_end_login_token);

    // Stored results.
    Top for Command::Record(Record::Ladder { .. }) => row(LookUp)
        .json("ladder", "game? page? group?", &["ladder"], request_ladder)
        .typed(&["top"], usage_top, help_top);
    History for Command::Record(Record::History { .. }) => row(LookUp)
        .json("history", "name? page?", &["history"], request_history)
        .typed(&["history"], usage_history, help_history);
    Ratings for Command::Record(Record::Ratings { .. }) => row(LookUp)
        .json("ratings", "name? game?", &["ratings"], request_ratings);
    Replay for Command::Record(Record::Replay(_)) => row(LookUp)
        .json("replay", "number", &["replay"], request_replay)
        .typed(&["replay"], usage_replay, help_replay);
    Review for Command::Review(ReviewCommand { played: None, .. }) => row(Analysis)
        .json("review", "number?", &["review"], request_review)
        .typed(&["review"], usage_review, help_review);
    ReviewPosition for Command::Review(ReviewCommand { played: Some(_), .. }) => row(Analysis)
        .json("review_position", "played number?", &["review_position"], request_review_position);

    // Learning.
    Learn for Command::Puzzle(Puzzle::Learn { .. }) => row(NotPlaying)
        .json("learn", "brief?", &["learn"], request_learn)
        .typed(&["learn"], usage_learn, help_learn);
    Puzzle for Command::Puzzle(Puzzle::Set(_) | Puzzle::UnknownTheme) => row(NotPlaying)
        .json("puzzle", "number? theme? game? daily? mine? homework? step?", &["puzzle"],
            request_puzzle)
        .typed(&["puzzle", "puzzles"], usage_puzzle, help_puzzle);
    Homework is [Command::Puzzle(Puzzle::Homework)] => row(NotPlaying)
        .json("homework", "", &["homework"], help_homework)
        .typed(&["homework"], usage_homework, help_homework);

    // Tournaments.
    Tournaments for Command::Tournament(Tournament::List { .. }) => row(AnyTab)
        .json("tournaments", "page?", &["tournaments"], help_tournaments)
        .typed(&["tournaments", "tournament"], usage_tournaments, help_tournaments);
    Join for Command::Tournament(Tournament::Join(_)) => row(Named)
        .json("join", "tournament?", &["joined"], help_join)
        .typed(&["join"], usage_join, help_join);
    Withdraw for Command::Tournament(Tournament::Withdraw(_)) => row(Named)
        .json("withdraw", "tournament?", &["withdrawn"], help_withdraw)
        .typed(&["withdraw"], usage_withdraw, help_withdraw);
    Standings for Command::Tournament(Tournament::Standings { .. }) => row(AnyTab)
        .json("standings", "tournament? page?", &["standings"], help_standings)
        .typed(&["standings"], usage_standings, help_standings);
    Pairings for Command::Tournament(Tournament::Pairings { .. }) => row(AnyTab)
        .json("pairings", "tournament? round? current? page?", &["pairings"], help_pairings)
        .typed(&["pairings"], usage_pairings, help_pairings);
    Boards for Command::Tournament(Tournament::Boards(_)) => row(AnyTab)
        .json("boards", "tournament?", &["boards"], request_boards);
    FollowTournament for Command::Tournament(Tournament::Follow { .. }) => row(AnyTab)
        .json("follow_tournament", "tournament? boards?", &["scoreboard", "ok"], request_follow_tournament);
    UnfollowTournament is [Command::Tournament(Tournament::Unfollow)] => row(AnyTab)
        .json("unfollow_tournament", "", &[], request_unfollow_tournament);

    // The question of one's group.
    Question for Command::Class(Class::Show(_)) => row(Analysis)
        .json("question", "group?", &["question"], help_question)
        .typed(&["question"], usage_question, help_question);
    Vote for Command::Class(Class::Vote { .. }) => row(NotPlaying)
        .json("vote", "move number?", &["question"], help_vote)
        .typed(&["vote"], usage_vote, help_vote);

    // Organizing. The answer to `admin` repeats the id by itself, since it can be overtaken.
    Admin for Command::Admin { .. } => row(AnyTab).json("admin", "words", &["admin"], request_admin);
    QrCode => row(AnyTab).json("qr_code", "text", &["qr_code"], request_qr_code);

    // The connection itself.
    Screen => row(Anytime).typed(&["screen"], usage_screen, help_screen);
    Style for Command::Style(_) => row(Anytime).typed(&["style"], usage_style, help_style);
    Language for Command::Language { .. } => row(Anytime)
        .json("language", "language? default_language?", &["language"], request_language)
        .typed(&["language"], usage_language, help_language);
    Rules => row(Anytime)
        .json("rules", "game?", &["rules"], request_rules)
        .typed(&["rules", "anleitung"], usage_rules, help_rules);
    Help => row(Anytime)
        .json("help", "", &["help"], request_help)
        .typed(&["help", "hilfe", "?"], usage_help, help_help);
    Ping => row(Anytime).json("ping", "", &["pong"], request_ping);
    Exit is [Command::Leave] => row(Anytime)
        .json("bye", "", &["goodbye"], request_bye)
        .typed(&["exit", "quit", "bye"], usage_exit, help_exit);
}

const fn row(permission: Permission) -> Row {
    Row { permission, json: None, typed: None }
}

impl Row {
    /// In `fields`, `?` marks an optional one, and `TERMS` stands for those of a game's terms.
    const fn json(
        self,
        name: &'static str,
        fields: &'static str,
        replies: &'static [&'static str],
        help: Phrase,
    ) -> Row {
        Row { json: Some(JsonForm { name, fields, replies, help }), ..self }
    }

    const fn typed(self, spellings: &'static [&'static str], usage: Phrase, help: Phrase) -> Row {
        Row { typed: Some(TypedForm { spellings, usage, help }), ..self }
    }
}

impl JsonForm {
    /// The names of the request's fields. An optional one ends in `?`.
    pub fn fields(&self) -> impl Iterator<Item = &'static str> + use<> {
        const TERMS: &str = "clock? move_millis? rated? first? opening?";
        let expanded =
            self.fields.split_whitespace().map(|it| if it == "TERMS" { TERMS } else { it });
        expanded.flat_map(str::split_whitespace)
    }
}

impl Request {
    /// The requests that can be sent in JSON.
    pub fn in_json() -> impl Iterator<Item = (Request, &'static JsonForm)> + Clone {
        Request::ALL.iter().filter_map(|&it| Some((it, it.row().json.as_ref()?)))
    }

    /// The requests that can be typed.
    pub fn typable() -> impl Iterator<Item = (Request, &'static TypedForm)> + Clone {
        Request::ALL.iter().filter_map(|&it| Some((it, it.row().typed.as_ref()?)))
    }
}
