//! What a client sends: one object becomes one command.

use super::encode::{error, near_miss, pong, refused};
use super::fields::{Expected, FieldError, Fields, Names};
use super::ids::{OpenRequest, add_id};
use super::terms::{on_terms, secret};
use super::writer::{List, Object, Worded};
use super::{Codec, help, qr_code, terms};
use crate::dialect::{Line, LineError};
use crate::games::GameKind;
use crate::hall::PuzzleCommand;
use crate::hall::{AccountCommand, ChatCommand, Command, ListCommand, LobbyCommand, Permission};
use crate::hall::{Audience, ClassCommand, Partner, Resumption, TournamentCommand, Typed, Viewer};
use crate::hall::{
    RecordCommand, Refusal, Request, ReviewCommand, Rounds, Situation, TableCommand,
};
use crate::jobs::DEFAULT_LEVEL;
use crate::limits::{JSON_MESSAGE_BYTES, NAMES_ASKED};
use crate::model::{First, Language, NameKey, Terms, TermsError, Token};
use crate::words::msg;

/// Why a message is not a valid request.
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

/// Decodes one message. A request that does not need the hall is answered here, with one object in
/// `out`, and an empty line is ignored. If the request has an id and still awaits its reply, the
/// command comes with an `OpenRequest`.
pub fn decode<'a>(
    message: Line<'a>,
    viewer: Viewer,
    codec: &mut Codec,
    out: &mut Vec<u8>,
) -> Option<(Command<'a>, Option<OpenRequest>)> {
    if let Some(at) = message.ok().and_then(plain_move) {
        return Some((TableCommand::Move(at).into(), None));
    }
    let (start, mut id, mut misspelling) = (out.len(), None, None);
    let decoded = match message {
        Ok(text) if text.trim().is_empty() => return None,
        Ok(text) => parse(text).and_then(|mut fields| {
            id = fields.id()?;
            let request = find_request(&fields.required::<Typed>("type")?)?;
            let command = carry_out(request, id, &mut fields, viewer, codec, out)?;
            misspelling = fields.near_miss;
            Ok(command.map(|command| (command, id.map(|id| OpenRequest { request, id }))))
        }),
        Err(cause) => Err(RequestError::Line(cause)),
    };
    let command = decoded.unwrap_or_else(|cause| {
        use FieldError::{Missing, Wrong};
        let is_move =
            matches!(cause, RequestError::Field(Missing("move") | Wrong { field: "move", .. }));
        report(cause, codec.language, out);
        let is_due = matches!(viewer.situation, Situation::Playing { my_turn: true, .. });
        (is_move && is_due).then_some((TableCommand::RefusedMove.into(), None))
    });
    if out.len() == start {
        if let Some((typed, meant)) = misspelling {
            near_miss(&typed, meant, codec.language, out);
        }
        return command;
    }
    if let Some(id) = id {
        add_id(out, id);
    }
    command.map(|(command, _)| (command, None))
}

/// Recognizes a move as JavaScript or Python spells it. Nearly every request is one, and so skips
/// the parser.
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

fn find_request(name: &str) -> Result<Request, RequestError> {
    let found = Request::in_json().find(|(_, form)| form.name == name).map(|(request, _)| request);
    found.ok_or_else(|| RequestError::UnknownType { nearest: help::nearest_type(name) })
}

/// Answers the request, or returns the command that the hall is to carry out, or both.
fn carry_out<'a>(
    request: Request,
    id: Option<u64>,
    fields: &mut Fields<'a>,
    viewer: Viewer,
    codec: &mut Codec,
    out: &mut Vec<u8>,
) -> Result<Option<Command<'a>>, RequestError> {
    match request {
        Request::Ping => pong(out),
        Request::Help => help::requests(viewer, codec.language, out),
        Request::Rules => help::rules(fields.game()?, codec.language, out),
        Request::QrCode => {
            qr_code::answer(&fields.required::<Typed>("text")?, viewer, codec.language, out)
        }
        Request::Hello => return hello(fields, viewer, codec).map(Some),
        Request::Setup => return Ok(Some(setup(fields, viewer, codec)?)),
        Request::Language => return Ok(language(fields, viewer, codec, out)?),
        Request::Admin => return Ok(Some(super::admin::decode(fields, id)?)),
        _ => return command(request, fields).map(Some),
    }
    Ok(None)
}

fn command<'a>(request: Request, fields: &mut Fields<'a>) -> Result<Command<'a>, RequestError> {
    use {AccountCommand as Account, LobbyCommand as Lobby, TournamentCommand as Tournament};
    Ok(match request {
        Request::Move => {
            let at: u32 = fields.required("move")?;
            at.try_into().map_or(TableCommand::InvalidMove, TableCommand::Move).into()
        }
        Request::Question => ClassCommand::Show(fields.optional("group")?).into(),
        Request::Vote => {
            let at = fields.required::<u32>("move")?.try_into().unwrap_or(u8::MAX);
            ClassCommand::Vote { at, number: fields.optional("number")? }.into()
        }
        Request::Watch => TableCommand::Watch(fields.required("name")?).into(),
        Request::ResumeWatching => {
            TableCommand::ResumeWatching(fields.required::<Names>("names")?.0).into()
        }
        Request::Who => ListCommand::Who(fields.required::<Names>("names")?.0).into(),
        Request::ShowPlayers => {
            ListCommand::Players { search: fields.optional("search")?, page: fields.page()? }.into()
        }
        Request::ShowGames => {
            ListCommand::Games { search: fields.optional("search")?, page: fields.page()? }.into()
        }

        Request::List => Lobby::ShowPartners(fields.game()?).into(),
        Request::Wait => on_terms(fields, Lobby::Wait)?,
        Request::Play => {
            let keeps_searching = fields.optional("keep_searching")? == Some(true);
            on_terms(fields, |terms| Lobby::Play { terms, keeps_searching })?
        }
        Request::PlayComputer => play_computer(fields)?.into(),
        Request::Invite => Lobby::Invite(fields.required("name")?).into(),
        Request::Challenge => {
            let name = fields.required("name")?;
            on_terms(fields, |terms| Lobby::Challenge { name, terms })?
        }
        Request::Accept => Lobby::Respond { name: fields.optional("name")?, yes: true }.into(),
        Request::Decline => Lobby::Respond { name: fields.optional("name")?, yes: false }.into(),
        Request::Link => on_terms(fields, Lobby::CreateLink)?,
        Request::OpenLink => Lobby::OpenLink(secret(fields.required("secret")?)).into(),
        Request::CancelLink => Lobby::CancelLink(fields.optional("secret")?.map(secret)).into(),
        Request::Cancel => match fields.optional("name")? {
            None => Lobby::Cancel.into(),
            name => Lobby::CancelChallenge(name).into(),
        },

        Request::Say => Command::Chat(ChatCommand::Say {
            text: fields.required("text")?,
            to: match (fields.optional("channel")?, fields.optional("players")?) {
                (Some(Audience::Lobby), _) => Audience::Lobby,
                (None, None) => Audience::Unstated,
                (_, players) => Audience::Table { players },
            },
        }),
        Request::Tell => Command::Chat(ChatCommand::Tell {
            to: fields.required("name")?,
            text: fields.required("text")?,
            partner: fields.optional("person")?.map_or(Partner::Anybody, Partner::Person),
        }),
        Request::Ignore => {
            fields.optional("name")?.map_or(ChatCommand::ShowIgnored, ChatCommand::Ignore).into()
        }
        Request::Unignore => ChatCommand::Unignore(fields.required("name")?).into(),
        Request::Report => ChatCommand::Report(fields.required("name")?).into(),

        Request::Register => {
            Account::Register { password: Some(fields.required("password")?) }.into()
        }
        Request::Password => Command::Account(Account::ChangePassword {
            current: Some(fields.required("password")?),
            new: Some(fields.required("new_password")?),
        }),
        Request::Unregister => {
            Account::Unregister { password: Some(fields.required("password")?) }.into()
        }
        Request::EndLoginToken => {
            Account::EndLoginToken(login_token(fields.required("login_token")?)?).into()
        }

        Request::Top => Command::Record(RecordCommand::Ladder {
            game: fields.game()?,
            page: fields.page()?,
            group: fields.optional("group")?,
        }),
        Request::History => {
            let (name, page) = (fields.optional("name")?, fields.page()?);
            RecordCommand::History { name, page, unsplit: None }.into()
        }
        Request::Ratings => {
            RecordCommand::Ratings { name: fields.optional("name")?, game: fields.game()? }.into()
        }
        Request::Replay => RecordCommand::Replay(fields.required("number")?).into(),
        Request::Review => {
            Command::Review(ReviewCommand { number: fields.optional("number")?, played: None })
        }
        Request::ReviewPosition => Command::Review(ReviewCommand {
            number: fields.optional("number")?,
            played: Some(fields.required("played")?),
        }),

        Request::Puzzle => Command::Puzzle(super::puzzles::decode(fields)?),
        Request::Learn => Command::Puzzle(PuzzleCommand::Learn {
            is_brief: fields.optional("brief")? == Some(true),
        }),

        Request::Tournaments => Tournament::List { page: fields.page()? }.into(),
        Request::Join => Tournament::Join(fields.optional("tournament")?).into(),
        Request::Withdraw => Tournament::Withdraw(fields.optional("tournament")?).into(),
        Request::Standings => {
            Tournament::Standings { name: fields.optional("tournament")?, page: fields.page()? }
                .into()
        }
        Request::Pairings => Command::Tournament(Tournament::Pairings {
            name: fields.optional("tournament")?,
            rounds: match (fields.optional("round")?, fields.optional("current")?) {
                (Some(round), _) => Rounds::One(round),
                (None, Some(true)) => Rounds::Current,
                (None, _) => Rounds::All,
            },
            page: fields.page()?,
        }),
        Request::FollowTournament => Command::Tournament(Tournament::Follow {
            name: fields.optional("tournament")?,
            boards: fields.optional("boards")?.unwrap_or(false),
        }),
        Request::Boards => Tournament::Boards(fields.optional("tournament")?).into(),

        _ => request.bare_command().ok_or(RequestError::UnknownType { nearest: None })?,
    })
}

/// Decodes `hello`. The language that it names applies at once, even to its own refusal.
fn hello<'a>(
    fields: &mut Fields<'a>,
    viewer: Viewer,
    codec: &mut Codec,
) -> Result<Command<'a>, RequestError> {
    let language = take_entry_language(fields, viewer, codec)?;
    if let Some(card) = fields.optional("card")? {
        return Ok(AccountCommand::EnterByCard { card: secret(card), language }.into());
    }
    let name: Typed = fields.required("name")?;
    let as_companion = fields.optional("companion")? == Some(true);
    if let Some(token) = fields.optional("login_token")? {
        return Ok(AccountCommand::EnterByLoginToken {
            name,
            token: login_token(token)?,
            language,
        }
        .into());
    }
    Ok(match fields.optional::<Typed>("token")? {
        Some(token) => Command::Resume {
            resumption: Resumption {
                name: NameKey::of(&name),
                token: Token::parse(&token).ok_or(RequestError::BadToken)?,
                as_companion,
            },
            language,
        },
        None => {
            AccountCommand::Enter { name, password: fields.optional("password")?, language }.into()
        }
    })
}

fn setup<'a>(
    fields: &mut Fields<'a>,
    viewer: Viewer,
    codec: &mut Codec,
) -> Result<Command<'a>, FieldError> {
    take_entry_language(fields, viewer, codec)?;
    Ok(Command::Account(AccountCommand::Setup {
        secret: secret(fields.required("secret")?),
        name: fields.required("name")?,
        password: fields.required("password")?,
    }))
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

/// A second attempt to enter is refused, so it must not change the language.
fn take_entry_language(
    fields: &mut Fields,
    viewer: Viewer,
    codec: &mut Codec,
) -> Result<Option<Language>, FieldError> {
    let codec = if viewer.may(Permission::Enter) { codec } else { &mut codec.clone() };
    take_language(fields, viewer, codec)
}

/// Applies the language fields, and returns the explicit choice, which an account would store.
/// `default_language` counts only until the welcome.
fn take_language(
    fields: &mut Fields,
    viewer: Viewer,
    codec: &mut Codec,
) -> Result<Option<Language>, FieldError> {
    let chosen = fields.optional("language")?;
    let default = fields.optional("default_language")?.filter(|_| viewer.may(Permission::Enter));
    codec.language = chosen.or(default).unwrap_or(codec.language);
    codec.has_own_default |= default.is_some();
    Ok(chosen)
}

fn play_computer(fields: &mut Fields) -> Result<LobbyCommand<'static>, FieldError> {
    let (game, level) = (fields.game()?, fields.optional("level")?.unwrap_or(DEFAULT_LEVEL));
    let second = fields.optional("second")? == Some(true);
    let practice = fields.optional("practice")? == Some(true);
    Ok(match terms::read(fields, game)? {
        Ok(terms @ Terms { first: First::Any, .. }) if practice && !second => {
            LobbyCommand::PlayComputer { terms: Terms { first: First::Practice, ..terms }, level }
        }
        Ok(_) if practice => LobbyCommand::InvalidTerms(TermsError::TwoBeginners),
        Ok(terms) if !second => LobbyCommand::PlayComputer { terms, level },
        Ok(terms @ Terms { first: First::Any | First::You, .. }) => {
            LobbyCommand::PlayComputer { terms: Terms { first: First::You, ..terms }, level }
        }
        Ok(_) => LobbyCommand::InvalidTerms(TermsError::TwoBeginners),
        Err(error) => LobbyCommand::InvalidTerms(error),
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
                Expected::Names => msg!(json_not_names, field, most = NAMES_ASKED),
                Expected::Flag => msg!(json_not_a_flag, field),
                Expected::Number => msg!(json_not_a_number, field),
                Expected::Clock => msg!(json_not_a_clock, field),
                Expected::Moves => msg!(json_not_moves, field),
                Expected::First => {
                    msg!(json_not_a_choice, field, choices = "me, you", last = "random")
                }
                Expected::Channel => {
                    msg!(json_not_a_choice, field, choices = "lobby", last = "game")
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
