//! What a client is sent: one event becomes one object.

use super::ids::{OpenRequest, add_id};
use super::writer::{List, Object, Text, Worded};
use super::{Codec, lessons, position, records, terms};
use crate::dialect::reasons;
use crate::hall::{AccountEvent, AdminEvent, Channel, ChatEvent, CloseReason, Event, GameRow};
use crate::hall::{ListEvent, LobbyEvent, Offer, PlayerRow, RecordEvent, Refusal, ReviewEvent};
use crate::hall::{Status, TableEvent};
use crate::model::{Name, Verdict};
use crate::words::{Language, hint_reason, msg};

/// The protocol version in `welcome`. New types and fields do not raise it, since clients ignore
/// what they do not know.
const VERSION: u32 = 1;

/// Writes exactly one object with no line end, or nothing for an event that only prompts a person.
/// If the object is the reply to the `open` request, it gets that id and closes the request.
pub fn encode(event: Event, codec: &mut Codec, open: &mut Option<OpenRequest>, out: &mut Vec<u8>) {
    if open.is_none() && matches!(event, Event::Review(ReviewEvent::Begun(_))) {
        return;
    }
    let start = out.len();
    any_event(event, codec, out);
    if let Some(request) = open.take_if(|request| request.is_answered_by(event, &out[start..])) {
        add_id(out, request.id);
    }
}

fn any_event(event: Event, codec: &mut Codec, out: &mut Vec<u8>) {
    match event {
        Event::Account(event) => account_event(event, codec, out),
        Event::Admin(event) => admin_event(event, codec, out),
        Event::Chat(event) => chat_event(event, out),
        Event::Class(event) => super::classes::encode(event, out),
        Event::List(event) => list_event(event, out),
        Event::Lobby(event) => lobby_event(event, out),
        Event::Puzzle(event) => super::puzzles::encode(event, codec.language, out),
        Event::Record(event) => record_event(event, out),
        Event::Review(event) => review_event(event, codec, out),
        Event::Table(event) => table_event(event, codec.language, out),
        Event::Tournament(event) => super::tournaments::encode(event, out),
        Event::AskName => {}
        Event::DefaultLanguage(_) if codec.has_own_default => {}
        Event::DefaultLanguage(language) => codec.language = language,
        Event::Refused(refusal) => refused(refusal, codec.language, out),
        Event::Goodbye(why) => {
            let mut message = Object::message(out, "goodbye");
            message
                .field("reason", why.id())
                .field("message", Worded(reasons::farewell(why), codec.language));
        }
        Event::NotSaved { what, queued } => {
            Object::message(out, "not_saved").field("what", what.id()).field("queued", queued);
        }
    }
}

fn account_event(event: &AccountEvent, codec: &mut Codec, out: &mut Vec<u8>) {
    match *event {
        // Every request but `hello` carries its passwords, so this is a login without one.
        AccountEvent::AskPassword(_) => {
            error(
                out,
                Refusal::PasswordNeeded.code(),
                Worded(msg!(account_needs_password), codec.language),
            );
        }
        AccountEvent::Queued { ahead, seconds } => {
            Object::message(out, "queued").field("ahead", ahead).optional("seconds", seconds);
        }
        AccountEvent::Welcome { ref you, token, language, move_limit, is_companion, .. } => {
            codec.language = language.unwrap_or(codec.language);
            let mut message = Object::message(out, "welcome");
            player(message.field("version", VERSION), you);
            message.optional("token", token.as_ref().map(|token| Text(token)));
            message.optional("companion", is_companion.then_some(true));
            message.optional("language", language);
            message.optional("move_seconds", move_limit.map(|limit| limit.as_secs()));
        }
        AccountEvent::AskLogin => refused(Refusal::GuestsOff, codec.language, out),
        AccountEvent::MadePassword(password) => {
            Object::message(out, "made_password").field("password", password.0.as_str());
        }
        AccountEvent::Registered => drop(Object::message(out, "registered")),
        AccountEvent::PasswordChanged => drop(Object::message(out, "password_changed")),
        AccountEvent::Unregistered => drop(Object::message(out, "unregistered")),
        AccountEvent::LoginToken { name, token } => {
            Object::message(out, "login_token").field("name", name).field("token", Text(&token));
        }
        AccountEvent::LoginTokenEnded => drop(Object::message(out, "login_token_ended")),
    }
}

fn admin_event(event: &AdminEvent, codec: &mut Codec, out: &mut Vec<u8>) {
    match *event {
        AdminEvent::Answered { request, csv, result } => {
            super::admin::answer(request, csv, result, codec.language, out)
        }
        AdminEvent::Settings { settings, .. } => {
            super::admin::settings(settings, codec.language, out)
        }
        AdminEvent::RoleChanged { is_organizer } => {
            Object::message(out, "role").field("organizer", is_organizer);
        }
    }
}

fn chat_event(event: &ChatEvent, out: &mut Vec<u8>) {
    match *event {
        ChatEvent::Talk { ref from, is_organizer, ref channel, text } => {
            let (id, private) = match channel {
                Channel::Lobby => ("lobby", None),
                Channel::Table | Channel::Watchers => ("game", None),
                Channel::Private { to, person } => ("private", Some((to, *person))),
            };
            let (to, person) = private.unzip();
            let mut message = Object::message(out, "talk");
            message.field("channel", id).field("from", from).optional("to", to);
            message.field("text", text).optional("organizer", is_organizer.then_some(true));
            message.optional("person", person);
        }
        ChatEvent::Announcement(text) => {
            Object::message(out, "announcement").field("text", text);
        }
        ChatEvent::Ignored(names) => {
            Object::message(out, "ignored").field("names", List(names));
        }
        ChatEvent::Ignoring { ref name, ignored } => {
            Object::message(out, "ignoring").field("name", name).field("ignored", ignored);
        }
        ChatEvent::OpenReports { count, .. } => {
            _ = Object::message(out, "reports").field("open", count)
        }
        ChatEvent::Muted { seconds } => {
            Object::message(out, "muted").field("seconds", seconds);
        }
        ChatEvent::Reported { name } => {
            Object::message(out, "reported").field("name", name);
        }
        ChatEvent::Report { by, about, lines } => {
            let lines = List(lines.iter().map(String::as_str));
            Object::message(out, "report")
                .field("by", by)
                .field("name", about)
                .field("lines", lines);
        }
    }
}

fn list_event(event: &ListEvent, out: &mut Vec<u8>) {
    match *event {
        ListEvent::Players(ref list) | ListEvent::FoundPlayers(ref list) => {
            let mut message = Object::message(out, "players");
            message.page(list.page);
            message.objects("players", list.rows, player);
        }
        ListEvent::Games(ref list) | ListEvent::FoundGames(ref list) => {
            let mut message = Object::message(out, "games");
            message.page(list.page);
            message.objects("games", list.rows, running_game);
        }
        ListEvent::Who { players, games } => {
            let mut message = Object::message(out, "who");
            message.objects("players", players, player).objects("games", games, running_game);
        }
        ListEvent::Summary(lobby) => {
            let mut message = Object::message(out, "lobby");
            message
                .field("players_online", lobby.players_online)
                .field("games_running", lobby.games_running)
                .objects("players", &lobby.players, player)
                .objects("games", &lobby.games, running_game);
            if let Some((name, state)) = &lobby.tournament {
                message.object("tournament").field("name", name).field("state", state.id());
            }
        }
    }
}

fn lobby_event(event: &LobbyEvent, out: &mut Vec<u8>) {
    match *event {
        LobbyEvent::Partners { game, names, on_terms, more } => {
            let mut message = Object::message(out, "partners");
            message.field("game", game).field("names", List(names)).field("more", more);
            if !on_terms.is_empty() {
                message.objects("on_terms", on_terms, |seek, (name, terms)| {
                    terms::write(seek.field("name", name), terms);
                });
            }
        }
        LobbyEvent::Waiting { terms, ref other, .. } => {
            terms::message(out, "waiting", terms).optional("other", other.as_ref());
        }
        LobbyEvent::StillWaiting { terms } => drop(terms::message(out, "waiting", terms)),
        LobbyEvent::OtherWaiting { ref name, game } => {
            Object::message(out, "other_waiting").field("name", name).field("game", game);
        }
        LobbyEvent::Cancelled(what) => {
            Object::message(out, "cancelled").field("what", what.id());
        }
        LobbyEvent::InvitationSent(ref proposal) => terms::proposal(out, "inviting", proposal),
        LobbyEvent::Invited { ref proposal, .. } => terms::proposal(out, "invited", proposal),
        LobbyEvent::ChallengeSent(ref proposal) => terms::proposal(out, "challenging", proposal),
        LobbyEvent::Challenged { ref proposal, .. } => terms::proposal(out, "challenged", proposal),
        LobbyEvent::InvitationClosed { ref other, mine, why } => {
            drop(closed(out, "invitation_closed", other, mine, why));
        }
        LobbyEvent::ChallengeClosed { ref other, mine, why } => {
            drop(closed(out, "challenge_closed", other, mine, why));
        }
        LobbyEvent::Link { ref secret, terms, seconds } => {
            terms::message(out, "link", terms)
                .field("secret", Text(secret))
                .field("seconds", seconds);
        }
        LobbyEvent::LinkOpened { ref by } => {
            Object::message(out, "link_opened").field("name", by);
        }
        LobbyEvent::LinkGuests { ref secret, names } => {
            let mut message = Object::message(out, "link_guests");
            message.field("secret", Text(secret)).field("names", List(names));
        }
        LobbyEvent::AwaitingHost { ref host, terms, is_away } => {
            let mut message = terms::message(out, "awaiting_host", terms);
            message.field("name", host).field("reason", if is_away { "away" } else { "busy" });
        }
        LobbyEvent::LinkClosed { ref secret, ref host, mine, why } => {
            closed(out, "link_closed", host, mine, why).field("secret", Text(secret));
        }
        LobbyEvent::RematchOpen => drop(Object::message(out, "rematch_open")),
        LobbyEvent::RematchOffered { ref to } => {
            Object::message(out, "rematch_offered").field("name", to);
        }
        LobbyEvent::RematchRequested { ref by } => {
            Object::message(out, "rematch_requested").field("name", by);
        }
        LobbyEvent::RematchClosed { ref other, why, .. } => {
            let mut message = Object::message(out, "rematch_closed");
            message.field("name", other).field("reason", why.id());
        }
        LobbyEvent::Gathering { terms, names } => {
            terms::message(out, "gathering", terms).field("names", List(names));
        }
    }
}

fn record_event(event: &RecordEvent, out: &mut Vec<u8>) {
    match *event {
        RecordEvent::Saved { number, rating } => records::saved(number, rating, out),
        RecordEvent::Ladder(ladder) => records::ladder(ladder, out),
        RecordEvent::Ratings(history) => records::ratings(history, out),
        RecordEvent::History(history, _) => records::history(history, out),
        RecordEvent::Replay { number, record, start, .. } => {
            records::replay(number, record, start, out)
        }
    }
}

fn review_event(event: &ReviewEvent, codec: &mut Codec, out: &mut Vec<u8>) {
    match *event {
        ReviewEvent::Game(ref view) => lessons::review(view, out),
        ReviewEvent::Position { game, number, moves, lessons } => {
            lessons::review_position(game, number, moves, lessons, out)
        }
        ReviewEvent::Begun(event) => review_event(event, codec, out),
        ReviewEvent::Stopped(refusal) => refused(refusal, codec.language, out),
    }
}

fn table_event(event: &TableEvent, language: Language, out: &mut Vec<u8>) {
    match *event {
        TableEvent::Moved(ref table) => position::turn("move", table, out),
        TableEvent::Started(ref table) => position::turn("start", table, out),
        TableEvent::Shown(ref table) | TableEvent::PlayerJoined { ref table, .. } => {
            position::turn("show", table, out);
        }
        TableEvent::TakenBack(ref table) => position::turn("takeback", table, out),
        TableEvent::Clocks(ref table) => position::clock(table, out),
        TableEvent::AskMove(ref table) => position::turn("retry", table, out),
        TableEvent::Ended { ref table, ref end } => drop(position::ended(table, end, out)),
        TableEvent::UndeliveredResult { ref table, ref end } => {
            position::ended(table, end, out).field("missed", true);
        }
        TableEvent::UndeliveredSave { number, rating } => records::saved(number, rating, out),
        TableEvent::Adjourning => {}
        TableEvent::OfferSent { offer, ref table } => {
            position::possible(Object::message(out, "offer_sent").field("what", offer.id()), table);
        }
        TableEvent::Offered { offer, ref by, ref table } => {
            let kind = match offer {
                Offer::Draw => "draw_offered",
                Offer::Takeback => "takeback_requested",
            };
            position::possible(Object::message(out, kind).field("name", by), table);
        }
        TableEvent::OfferClosed { offer, mine, ref table } => {
            let mut message = Object::message(out, "offer_closed");
            position::possible(message.field("what", offer.id()).field("yours", mine), table);
        }
        TableEvent::TimeWarning { seconds_left } => {
            Object::message(out, "time_warning").field("seconds", seconds_left);
        }
        TableEvent::PlayerAway { ref name, seconds } => {
            Object::message(out, "player_away").field("name", name).field("seconds", seconds);
        }
        TableEvent::PlayerBack { ref name } => {
            Object::message(out, "player_back").field("name", name);
        }
        TableEvent::Continued => drop(Object::message(out, "continued")),
        TableEvent::Hint { game, at, verdict, reason } => {
            let mut message = Object::message(out, "hint");
            message.field("game", game).field("move", at).field("proven", verdict.map(Verdict::id));
            message.field("theme", reason.map(|it| it.win.theme.id()));
            message.field("reason", reason.map(|it| Worded(hint_reason(it), language)));
        }
    }
}

pub fn pong(out: &mut Vec<u8>) {
    Object::message(out, "pong");
}

pub fn near_miss(typed: &str, meant: &str, language: Language, out: &mut Vec<u8>) {
    let mut notice = Object::message(out, "notice");
    notice.field("code", "near_miss").field("field", typed).field("meant", meant);
    notice.field("message", Worded(msg!(json_near_miss, typed, meant), language));
}

pub fn error<'a>(out: &'a mut Vec<u8>, code: &str, message: Worded<'_>) -> Object<'a> {
    let mut error = Object::message(out, "error");
    error.field("code", code).field("message", message);
    error
}

pub fn refused(refusal: Refusal, language: Language, out: &mut Vec<u8>) {
    error(out, refusal.code(), Worded(reasons::refusal(refusal), language))
        .optional("seconds", refusal.seconds());
}

fn player(object: &mut Object, row: &PlayerRow) {
    let (status, game) = match row.status {
        Status::Online => ("online", None),
        Status::Waiting(game) => ("waiting", Some(game)),
        Status::Playing(game) => ("playing", Some(game)),
    };
    object.field("name", &row.name).field("registered", row.registered);
    object.optional("organizer", row.is_organizer.then_some(true));
    records::score(object.field("status", status).optional("game", game), row.score);
    row.terms.iter().for_each(|terms| terms::write(object, terms));
}

fn closed<'a>(
    out: &'a mut Vec<u8>,
    kind: &'static str,
    name: &Name,
    yours: bool,
    why: CloseReason,
) -> Object<'a> {
    let mut message = Object::message(out, kind);
    message.field("name", name).field("yours", yours).field("reason", why.id());
    message
}

fn running_game(object: &mut Object, row: &GameRow) {
    object.field("game", row.game).field("names", List(&row.names));
    object.field("moves_made", row.moves).field("watchers", row.watchers);
}
