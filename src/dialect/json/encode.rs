//! What a client is sent: one event becomes one object.

use super::codec::Codec;
use super::writer::{List, Object, Text, Worded};
use super::{lobby, position, review, stored, terms};
use crate::dialect::reasons;
use crate::hall::{
    Activity, Channel, CloseReason, Event, Farewell, GameRow, Offer, PlayerRow, Refusal, Status,
    Unsaved,
};
use crate::model::{Name, Verdict};
use crate::words::{Language, msg};

/// Sent in `welcome`. New types and fields leave it as it is, since clients ignore those.
const VERSION: u32 = 1;

/// Writes exactly one object with no line end, or nothing for an event that only prompts a person.
pub fn encode(event: &Event, codec: &mut Codec, out: &mut Vec<u8>) {
    match *event {
        Event::Moved(ref table) => position::turn("move", table, out),
        Event::Started(ref table) => position::turn("start", table, out),
        Event::Shown(ref table) | Event::PlayerJoined { ref table, .. } => {
            position::turn("show", table, out);
        }
        Event::TakenBack(ref table) => position::turn("takeback", table, out),
        Event::Clocks(ref table) => position::clock(table, out),
        Event::AskMove(ref table) => position::turn("retry", table, out),
        Event::Ended { ref table, ref end } => drop(position::ended(table, end, out)),
        Event::Missed { ref table, ref end } => {
            position::ended(table, end, out).field("missed", true);
        }
        Event::Saved { number, rating } | Event::MissedSave { number, rating } => {
            stored::saved(number, rating, out);
        }
        Event::Ladder(ladder) => stored::ladder(ladder, out),
        Event::Ratings(history) => stored::ratings(history, out),
        Event::History(history) => stored::history(history, out),
        Event::Tournament(event) => super::tournaments::encode(event, out),
        Event::Review(ref view) => review::review(view, out),
        Event::PositionReview { game, number, moves } => review::position(game, number, moves, out),
        Event::Replay { number, record, start } => stored::replay(number, record, start, out),

        Event::AskName | Event::Adjourning => {}
        // Every request but `hello` carries its passwords, so this is a login without one.
        Event::AskPassword(_) => {
            error(
                out,
                Refusal::PasswordNeeded.code(),
                Worded(msg!(account_needs_password), codec.language),
            );
        }
        Event::Queued { ahead, seconds } => {
            Object::message(out, "queued").field("ahead", ahead).optional("seconds", seconds);
        }
        Event::DefaultLanguage(_) if codec.has_own_default => {}
        Event::DefaultLanguage(language) => codec.language = language,
        Event::Refused(refusal) => refused(refusal, codec.language, out),
        Event::Welcome { ref you, token, language, .. } => {
            codec.language = language.unwrap_or(codec.language);
            let mut message = Object::message(out, "welcome");
            player(message.field("version", VERSION), you);
            message.optional("token", token.as_ref().map(|token| Text(token)));
            message.optional("language", language);
        }
        Event::Goodbye(why) => {
            let mut message = Object::message(out, "goodbye");
            message
                .field("reason", farewell(why))
                .field("message", Worded(reasons::farewell(why), codec.language));
        }

        Event::Players(ref list) | Event::FoundPlayers(ref list) => {
            let mut message = Object::message(out, "players");
            message.field("page", list.page).field("pages", list.pages);
            message.objects("players", list.rows, player);
        }
        Event::Games(ref list) | Event::FoundGames(ref list) => {
            let mut message = Object::message(out, "games");
            message.field("page", list.page).field("pages", list.pages);
            message.objects("games", list.rows, running_game);
        }
        Event::Partners { game, names, on_terms, more } => {
            let mut message = Object::message(out, "partners");
            message.field("game", game).field("names", List(names)).field("more", more);
            if !on_terms.is_empty() {
                message.objects("on_terms", on_terms, |seek, (name, terms)| {
                    terms::write(seek.field("name", name), terms);
                });
            }
        }
        Event::Lobby(lobby) => {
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

        Event::Waiting { terms, ref other, .. } => {
            lobby::message(out, "waiting", terms).optional("other", other.as_ref());
        }
        Event::StillWaiting { terms } => drop(lobby::message(out, "waiting", terms)),
        Event::OtherWaiting { ref name, game } => {
            Object::message(out, "other_waiting").field("name", name).field("game", game);
        }
        Event::Cancelled(what) => {
            Object::message(out, "cancelled").field("what", activity(what));
        }
        Event::InvitationSent(ref proposal) => lobby::proposal(out, "inviting", proposal),
        Event::Invited { ref proposal, .. } => lobby::proposal(out, "invited", proposal),
        Event::ChallengeSent(ref proposal) => lobby::proposal(out, "challenging", proposal),
        Event::Challenged { ref proposal, .. } => lobby::proposal(out, "challenged", proposal),
        Event::InvitationClosed { ref other, mine, why } => {
            drop(closed(out, "invitation_closed", other, mine, why));
        }
        Event::ChallengeClosed { ref other, mine, why } => {
            drop(closed(out, "challenge_closed", other, mine, why));
        }
        Event::Link { ref secret, terms, seconds } => {
            lobby::message(out, "link", terms)
                .field("secret", Text(secret))
                .field("seconds", seconds);
        }
        Event::LinkOpened { ref by } => {
            Object::message(out, "link_opened").field("name", by);
        }
        Event::AwaitingHost { ref host, terms, is_away } => {
            let mut message = lobby::message(out, "awaiting_host", terms);
            message.field("name", host).field("reason", if is_away { "away" } else { "busy" });
        }
        Event::LinkClosed { ref secret, ref host, mine, why } => {
            closed(out, "link_closed", host, mine, why).field("secret", Text(secret));
        }
        Event::RematchOpen => drop(Object::message(out, "rematch_open")),
        Event::RematchOffered { ref to } => {
            Object::message(out, "rematch_offered").field("name", to);
        }
        Event::RematchRequested { ref by } => {
            Object::message(out, "rematch_requested").field("name", by);
        }
        Event::RematchClosed { ref other, why, .. } => {
            let mut message = Object::message(out, "rematch_closed");
            message.field("name", other).field("reason", closure(why));
        }
        Event::Gathering { terms, names } => {
            lobby::message(out, "gathering", terms).field("names", List(names));
        }

        Event::OfferSent(what) => {
            Object::message(out, "offer_sent").field("what", offer(what));
        }
        Event::Offered { offer: Offer::Draw, ref by } => {
            Object::message(out, "draw_offered").field("name", by);
        }
        Event::Offered { offer: Offer::Takeback, ref by } => {
            Object::message(out, "takeback_requested").field("name", by);
        }
        Event::OfferClosed { offer: what, mine } => {
            Object::message(out, "offer_closed").field("what", offer(what)).field("yours", mine);
        }
        Event::TimeWarning { seconds_left } => {
            Object::message(out, "time_warning").field("seconds", seconds_left);
        }
        Event::PlayerAway { ref name, seconds } => {
            Object::message(out, "player_away").field("name", name).field("seconds", seconds);
        }
        Event::PlayerBack { ref name } => {
            Object::message(out, "player_back").field("name", name);
        }
        Event::Continued => drop(Object::message(out, "continued")),
        Event::Hint { game, at, verdict } => {
            let mut message = Object::message(out, "hint");
            message.field("game", game).field("move", at).field("proven", verdict.map(Verdict::id));
        }

        Event::Talk { ref from, is_organizer, ref channel, text } => {
            let (channel, to) = match channel {
                Channel::Lobby => ("lobby", None),
                Channel::Table => ("game", None),
                Channel::Private { to } => ("private", Some(to)),
            };
            let mut message = Object::message(out, "talk");
            message.field("channel", channel).field("from", from).optional("to", to);
            message.field("text", text).optional("organizer", is_organizer.then_some(true));
        }
        Event::Announcement(text) => {
            Object::message(out, "announcement").field("text", text);
        }
        Event::Ignored(names) => {
            Object::message(out, "ignored").field("names", List(names));
        }
        Event::Ignoring { ref name, ignored } => {
            Object::message(out, "ignoring").field("name", name).field("ignored", ignored);
        }

        Event::OrderAnswered { request, csv, result } => {
            super::orders::answer(request, csv, result, codec.language, out)
        }
        Event::AskLogin => refused(Refusal::GuestsOff, codec.language, out),
        Event::Settings { settings, .. } => super::orders::settings(settings, codec.language, out),
        Event::Muted { seconds } => {
            Object::message(out, "muted").field("seconds", seconds);
        }
        Event::Reported { name } => {
            Object::message(out, "reported").field("name", name);
        }
        Event::Report { by, about, lines } => {
            let lines = List(lines.iter().map(String::as_str));
            Object::message(out, "report")
                .field("by", by)
                .field("name", about)
                .field("lines", lines);
        }
        Event::RoleChanged { is_organizer } => {
            Object::message(out, "role").field("organizer", is_organizer);
        }

        Event::Registered => drop(Object::message(out, "registered")),
        Event::PasswordChanged => drop(Object::message(out, "password_changed")),
        Event::Unregistered => drop(Object::message(out, "unregistered")),
        Event::LoginToken { name, token } => {
            Object::message(out, "login_token").field("name", name).field("token", Text(&token));
        }
        Event::LoginTokenEnded => drop(Object::message(out, "login_token_ended")),
        Event::NotSaved { what, queued } => {
            Object::message(out, "not_saved").field("what", unsaved(what)).field("queued", queued);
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
    let seconds = match refusal {
        Refusal::TooManyGuesses { seconds }
        | Refusal::TooManyNewPasswords { seconds }
        | Refusal::TooManyGames { seconds }
        | Refusal::TooManyInvitations { seconds }
        | Refusal::Muted { seconds }
        | Refusal::TalkTooFast { seconds } => Some(seconds),
        _ => None,
    };
    error(out, refusal.code(), Worded(reasons::refusal(refusal), language))
        .optional("seconds", seconds);
}

fn player(object: &mut Object, row: &PlayerRow) {
    let (status, game) = match row.status {
        Status::Online => ("online", None),
        Status::Waiting(game) => ("waiting", Some(game)),
        Status::Playing(game) => ("playing", Some(game)),
    };
    object.field("name", &row.name).field("registered", row.registered);
    object.optional("organizer", row.is_organizer.then_some(true));
    stored::score(object.field("status", status).optional("game", game), row.score);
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
    message.field("name", name).field("yours", yours).field("reason", closure(why));
    message
}

fn running_game(object: &mut Object, row: &GameRow) {
    object.field("game", row.game).field("names", List(&row.names));
    object.field("moves_made", row.moves).field("watchers", row.watchers);
}

fn farewell(farewell: Farewell) -> &'static str {
    match farewell {
        Farewell::Asked | Farewell::VisitOver => "bye",
        Farewell::NoName => "no_name",
        Farewell::TakenOver => "taken_over",
        Farewell::Kicked => "kicked",
        Farewell::PasswordReset => "password_reset",
        Farewell::AccountDeleted => "account_deleted",
        Farewell::GuestsOff => "guests_off",
        Farewell::Renamed => "renamed",
        Farewell::NameGiven => "name_given",
        Farewell::Banned => "banned",
        Farewell::Shutdown => "shutdown",
        Farewell::ServerFull => "server_full",
        Farewell::AddressFull => "address_full",
        Farewell::EndlessLine => "endless_line",
    }
}

fn activity(activity: Activity) -> &'static str {
    match activity {
        Activity::Waiting => "waiting",
        Activity::Inviting => "inviting",
        Activity::Gathering => "gathering",
        Activity::Watching => "watching",
        Activity::Rematch => "rematch",
    }
}

fn offer(offer: Offer) -> &'static str {
    match offer {
        Offer::Draw => "draw",
        Offer::Takeback => "takeback",
    }
}

fn closure(closure: CloseReason) -> &'static str {
    match closure {
        CloseReason::Declined => "declined",
        CloseReason::Expired => "expired",
        CloseReason::Withdrawn => "withdrawn",
        CloseReason::Left => "left",
        CloseReason::Busy => "busy",
        CloseReason::Used => "used",
    }
}

fn unsaved(unsaved: Unsaved) -> &'static str {
    match unsaved {
        Unsaved::Game => "game",
        Unsaved::Registration => "registration",
        Unsaved::Password => "password",
        Unsaved::Deletion => "deletion",
        Unsaved::Preferences => "preferences",
    }
}
