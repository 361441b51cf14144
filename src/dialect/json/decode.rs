//! What a client sends: one object becomes one command.

use super::codec::Codec;
use super::encode::{error, near_miss, pong, refused};
use super::fields::{Expected, FieldError, Fields};
use super::lobby::{on_terms, secret};
use super::tournaments;
use super::writer::{List, Object, Worded};
use super::{help, qr_code, terms};
use crate::dialect::line::{Line, LineError};
use crate::games::GameKind;
use crate::hall::{Action, Command, Refusal, Situation, Typed, Viewer};
use crate::jobs::DEFAULT_LEVEL;
use crate::limits::JSON_MESSAGE_BYTES;
use crate::model::{First, Language, Terms, TermsError, Token};
use crate::words::msg;

/// Why a message is no request.
enum RequestError {
    Line(LineError),
    NotJson { column: usize },
    NotAnObject,
    UnknownType { nearest: Option<&'static str> },
    Field(FieldError),
    BadToken,
    BadLoginToken,
}

impl From<FieldError> for RequestError {
    fn from(cause: FieldError) -> RequestError {
        RequestError::Field(cause)
    }
}

/// What needs no hall is answered here, with one object in `out`. An empty line gives nothing.
pub fn decode<'a>(
    message: Line<'a>,
    viewer: Viewer,
    codec: &mut Codec,
    out: &mut Vec<u8>,
) -> Option<Command<'a>> {
    if let Some(at) = message.ok().and_then(plain_move) {
        return Some(Command::Move(at));
    }
    let decoded = match message {
        Ok(text) if text.trim().is_empty() => Ok(None),
        Ok(text) => parse(text).and_then(|mut fields| {
            let start = out.len();
            let command = request(&mut fields, viewer, codec, out)?;
            if let Some((typed, meant)) = fields.near_miss.filter(|_| out.len() == start) {
                near_miss(&typed, meant, codec.language, out);
            }
            Ok(command)
        }),
        Err(cause) => Err(RequestError::Line(cause)),
    };
    decoded.unwrap_or_else(|cause| {
        use FieldError::{Missing, Wrong};
        let is_move =
            matches!(cause, RequestError::Field(Missing("move") | Wrong { field: "move", .. }));
        report(cause, codec.language, out);
        let is_due = matches!(viewer.situation, Situation::Playing { my_turn: true, .. });
        (is_move && is_due).then_some(Command::UnreadableMove)
    })
}

/// Nearly every request is a move as JavaScript or Python spells it, and needs no parser.
fn plain_move(text: &str) -> Option<u8> {
    let [start @ .., digit @ b'0'..=b'9', b'}'] = text.as_bytes() else { return None };
    let is_move = start == br#"{"type":"move","move":"# || start == br#"{"type": "move", "move": "#;
    is_move.then(|| digit - b'0')
}

/// Serde's own message can quote the input, and so a password: only the column is kept.
fn parse(text: &str) -> Result<Fields<'_>, RequestError> {
    serde_json::from_str(text).map_err(|cause| match cause.is_data() {
        true => RequestError::NotAnObject,
        false => RequestError::NotJson { column: cause.column() },
    })
}

fn request<'a>(
    fields: &mut Fields<'a>,
    viewer: Viewer,
    codec: &mut Codec,
    out: &mut Vec<u8>,
) -> Result<Option<Command<'a>>, RequestError> {
    let kind: Typed = fields.required("type")?;
    match &*kind {
        "ping" => pong(out),
        "help" => help::requests(viewer, codec.language, out),
        "rules" => help::rules(fields.game()?, codec.language, out),
        "qr_code" => {
            qr_code::answer(&fields.required::<Typed>("text")?, viewer, codec.language, out)
        }
        "hello" => return hello(fields, viewer, codec).map(Some),
        "language" => return Ok(language(fields, viewer, codec, out)?),
        _ => return command(&kind, fields).map(Some),
    }
    Ok(None)
}

fn command<'a>(kind: &str, fields: &mut Fields<'a>) -> Result<Command<'a>, RequestError> {
    Ok(match kind {
        "move" => {
            let at: u32 = fields.required("move")?;
            at.try_into().map_or(Command::InvalidMove, Command::Move)
        }
        "roll" => Command::Roll,
        "resign" => Command::Resign,
        "offer_draw" => Command::OfferDraw,
        "takeback" => Command::Takeback,
        "abort" => Command::Abort,
        "clock" => Command::Clock,
        "board" => Command::Board,
        "hint" => Command::Hint,

        "bye" => Command::Leave,
        "players" => match fields.optional("search")? {
            Some(text) => Command::FindPlayers { text, page: fields.page()? },
            None => Command::ShowPlayers { page: fields.page()? },
        },
        "games" => match fields.optional("search")? {
            Some(text) => Command::FindGames { text, page: fields.page()? },
            None => Command::ShowGames { page: fields.page()? },
        },
        "partners" => Command::ShowPartners(fields.game()?),
        "follow_lobby" => Command::FollowLobby(true),
        "unfollow_lobby" => Command::FollowLobby(false),

        "wait" => on_terms(fields, Command::Wait)?,
        "play" => {
            let keeps_searching = fields.optional("keep_searching")? == Some(true);
            on_terms(fields, |terms| Command::Play { terms, keeps_searching })?
        }
        "play_computer" => play_computer(fields)?,
        "invite" => Command::Invite(fields.required("name")?),
        "challenge" => {
            let name = fields.required("name")?;
            on_terms(fields, |terms| Command::Challenge { name, terms })?
        }
        "accept" => Command::Respond { name: fields.optional("name")?, yes: true },
        "decline" => Command::Respond { name: fields.optional("name")?, yes: false },
        "create_link" => on_terms(fields, Command::CreateLink)?,
        "open_link" => Command::OpenLink(secret(fields.required("secret")?)),
        "cancel_link" => Command::CancelLink(fields.optional("secret")?.map(secret)),
        "rematch" => Command::Rematch,
        "cancel" => match fields.optional("name")? {
            Some(name) => Command::CancelChallenge(Some(name)),
            None => Command::Cancel,
        },
        "go" => Command::Go,
        "watch" => Command::Watch(fields.required("name")?),

        "say" => Command::Say(fields.required("text")?),
        "tell" => Command::Tell { to: fields.required("name")?, text: fields.required("text")? },
        "ignore" => match fields.optional("name")? {
            Some(name) => Command::Ignore { name, ignored: true },
            None => Command::ShowIgnored,
        },
        "unignore" => Command::Ignore { name: fields.required("name")?, ignored: false },

        "report" => Command::Report(fields.required("name")?),
        "admin" => super::orders::decode(fields)?,

        "register" => Command::Register { password: Some(fields.required("password")?) },
        "change_password" => Command::ChangePassword {
            current: Some(fields.required("password")?),
            new: Some(fields.required("new_password")?),
        },
        "unregister" => Command::Unregister { password: Some(fields.required("password")?) },
        "stay_logged_in" => Command::StayLoggedIn,
        "end_login_token" => Command::EndLoginToken(login_token(fields.required("login_token")?)?),
        "ladder" => Command::Ladder {
            game: fields.game()?,
            page: fields.page()?,
            group: fields.optional("group")?,
        },
        "history" => {
            Command::History { name: fields.optional("name")?, page: fields.page()?, unsplit: None }
        }
        "ratings" => Command::Ratings { name: fields.optional("name")?, game: fields.game()? },
        "replay" => Command::Replay(fields.required("number")?),
        "review" => Command::Review { number: fields.optional("number")?, played: None },
        "review_position" => Command::Review {
            number: fields.optional("number")?,
            played: Some(fields.required("played")?),
        },
        _ => {
            let unknown = || RequestError::UnknownType { nearest: help::nearest_type(kind) };
            tournaments::decode(kind, fields)?.ok_or_else(unknown)?
        }
    })
}

/// A refusal of this very request is in the language that it names.
fn hello<'a>(
    fields: &mut Fields<'a>,
    viewer: Viewer,
    codec: &mut Codec,
) -> Result<Command<'a>, RequestError> {
    // A second hello is refused, so it must not change the language.
    let codec = if viewer.may(Action::Enter) { codec } else { &mut codec.clone() };
    let language = take_language(fields, viewer, codec)?;
    let name = fields.required("name")?;
    if let Some(token) = fields.optional("login_token")? {
        return Ok(Command::EnterByLoginToken { name, token: login_token(token)?, language });
    }
    Ok(match fields.optional::<Typed>("token")? {
        Some(token) => Command::Resume {
            name,
            token: Token::parse(&token).ok_or(RequestError::BadToken)?,
            language,
        },
        None => Command::Enter { name, password: fields.optional("password")?, language },
    })
}

fn language(
    fields: &mut Fields,
    viewer: Viewer,
    codec: &mut Codec,
    out: &mut Vec<u8>,
) -> Result<Option<Command<'static>>, FieldError> {
    let chosen = take_language(fields, viewer, codec)?;
    let mut answer = Object::message(out, "language");
    answer.field("language", codec.language).field("languages", List(Language::ALL));
    Ok(chosen.map(|language| Command::Language { language, show_again: false }))
}

fn login_token(typed: Typed) -> Result<Token, RequestError> {
    Token::parse(&typed).ok_or(RequestError::BadLoginToken)
}

/// Gives the choice that an account would keep. A default counts only until the welcome.
fn take_language(
    fields: &mut Fields,
    viewer: Viewer,
    codec: &mut Codec,
) -> Result<Option<Language>, FieldError> {
    let chosen = fields.optional("language")?;
    let default = fields.optional("default_language")?.filter(|_| viewer.may(Action::Enter));
    codec.language = chosen.or(default).unwrap_or(codec.language);
    codec.has_own_default |= default.is_some();
    Ok(chosen)
}

fn play_computer(fields: &mut Fields) -> Result<Command<'static>, FieldError> {
    let (game, level) = (fields.game()?, fields.optional("level")?.unwrap_or(DEFAULT_LEVEL));
    let second = fields.optional("second")? == Some(true);
    Ok(match terms::read(fields, game)? {
        Ok(terms) if !second => Command::PlayComputer { terms, level },
        Ok(terms @ Terms { first: First::Any | First::You, .. }) => {
            Command::PlayComputer { terms: Terms { first: First::You, ..terms }, level }
        }
        Ok(_) => Command::InvalidTerms(TermsError::TwoBeginners),
        Err(error) => Command::InvalidTerms(error),
    })
}

fn report(cause: RequestError, language: Language, out: &mut Vec<u8>) {
    let (code, message) = match cause {
        RequestError::BadToken => return refused(Refusal::BadToken, language, out),
        RequestError::BadLoginToken => return refused(Refusal::BadLoginToken, language, out),
        RequestError::Field(cause) => return report_field(cause, language, out),
        RequestError::Line(LineError::TooLong) => {
            ("too_long", msg!(json_too_long, most = JSON_MESSAGE_BYTES))
        }
        RequestError::Line(LineError::NotUtf8 | LineError::Mangled) => {
            ("bad_utf8", msg!(json_not_utf8))
        }
        RequestError::NotJson { column } => ("bad_json", msg!(json_invalid, column)),
        RequestError::NotAnObject => ("bad_json", msg!(json_not_an_object)),
        RequestError::UnknownType { nearest: None } => ("unknown_type", msg!(json_unknown_type)),
        RequestError::UnknownType { nearest: Some(nearest) } => {
            ("unknown_type", msg!(json_unknown_type_nearest, nearest))
        }
    };
    error(out, code, Worded(message, language));
}

fn report_field(cause: FieldError, language: Language, out: &mut Vec<u8>) {
    let [others @ .., last] = GameKind::ALL.map(GameKind::id);
    let choices = &others.join(", ");
    let [tags @ .., last_tag] = Language::TAGS;
    let tags = &tags.join(", ");
    let (code, field, message) = match cause {
        FieldError::Missing(field) => ("missing_field", field, msg!(json_missing_field, field)),
        FieldError::Wrong { field, expected } => {
            let message = match expected {
                Expected::Text => msg!(json_not_a_string, field),
                Expected::Words => msg!(json_not_words, field),
                Expected::Flag => msg!(json_not_a_flag, field),
                Expected::Number => msg!(json_not_a_number, field),
                Expected::Clock => msg!(json_not_a_clock, field),
                Expected::Moves => msg!(json_not_moves, field),
                Expected::First => {
                    msg!(json_not_a_choice, field, choices = "me, you", last = "random")
                }
                Expected::Language => {
                    msg!(json_not_a_choice, field, choices = tags, last = last_tag)
                }
                Expected::Game => msg!(json_not_a_choice, field, choices, last),
            };
            ("bad_field", field, message)
        }
    };
    error(out, code, Worded(message, language)).field("field", field);
}
