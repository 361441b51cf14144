//! Parses words into an `AdminCommand`.

use super::arguments::{Words, duration, escaped, group, name};
use super::layout::Format;
use crate::games::GameKind;
use crate::hall::HomeworkCommand;
use crate::hall::{AdminCommand, AdminError, ClassAdminCommand, Preview, Sharing};
use crate::jobs::Whom;
use crate::limits::HOMEWORK_PUZZLES;
use crate::model::Theme;
use crate::model::{Ban, ClassList, Date, ListChoices, ListFile, Name, Rows, Selection, Setting};

/// The format is `None` unless the words name one.
pub fn parse(typed: &[String]) -> Result<(AdminCommand, Option<Format>), AdminError> {
    let mut words = Words::new(typed);
    let (format, command) = (format(&mut words)?, admin_command(&mut words)?);
    words.finish().map(|()| (command, format))
}

fn format(words: &mut Words) -> Result<Option<Format>, AdminError> {
    let separator = match words.flag("--separator")?.as_deref() {
        None => None,
        Some("tab" | "\\t") => Some(b'\t'),
        Some(one @ ("," | ";" | "\t" | "|")) => one.bytes().next(),
        Some(_) => {
            return Err(AdminError::BadChoice("--separator takes ',', ';', '|' or tab".into()));
        }
    };
    match (words.switch("--json"), words.switch("--csv") || separator.is_some()) {
        (true, true) => {
            Err(AdminError::Usage("--json goes with neither --csv nor --separator".into()))
        }
        (true, false) => Ok(Some(Format::Json)),
        (false, true) => Ok(Some(Format::Csv(separator.unwrap_or(b',')))),
        (false, false) => Ok(None),
    }
}

fn admin_command(words: &mut Words) -> Result<AdminCommand, AdminError> {
    Ok(match words.command("status")?.as_str() {
        "status" => AdminCommand::Status,
        "setup" => AdminCommand::Setup,
        "certificate" => AdminCommand::Certificate,
        "players" => AdminCommand::Players { after: words.after()? },
        "games" => AdminCommand::Games { after: words.after()? },
        "stop" => AdminCommand::Stop { after_games: words.switch("--after-games") },
        "announce" => AdminCommand::Announce(words.text("a text")?),

        "tournament" => super::tournaments::admin_command(words)?,
        "tournaments" => AdminCommand::Tournaments,

        "settings" => AdminCommand::Settings,
        "set" => set(words)?,
        "role" => role(words)?,

        "accounts" => accounts(words)?,
        "groups" => AdminCommand::List(selection(words, Rows::Groups)?),
        "group" => sharing(words)?,
        "notice" => notice(words)?,
        "question" => question(words)?,
        "progress" => {
            let group = Some(words.group()?.ok_or_else(|| words.takes("--group"))?);
            let since = date(words, "--since")?;
            AdminCommand::Progress(Selection { group, since, ..selection(words, Rows::Accounts)? })
        }
        "homework" => homework(words)?,
        "export" => export(words)?,
        "upload" => upload(words)?,

        "kick" => AdminCommand::Kick(name(words.text("a name")?)?),
        "ban" => AdminCommand::Ban(ban(words)?, words.duration("--for")?),
        "bans" => AdminCommand::Bans { after: words.after()? },
        "mute" => {
            let what = "a name and a duration, such as 10m";
            let (length, typed) = (words.last(what)?, words.text(what)?);
            AdminCommand::Mute(name(typed)?, Some(duration(length)?))
        }
        "unmute" => AdminCommand::Mute(name(words.text("a name")?)?, None),
        "reports" => AdminCommand::Reports { after: words.after()? },
        "close-report" => {
            let typed = words.text("the number of a report, or all")?;
            let wrong = || {
                AdminError::BadChoice("close-report takes the number of a report, or all".into())
            };
            let number =
                (!typed.eq_ignore_ascii_case("all")).then(|| typed.parse().map_err(|_| wrong()));
            AdminCommand::CloseReports(number.transpose()?)
        }
        "talk" => {
            let (name, since) =
                (words.text("").ok().map(name).transpose()?, date(words, "--since")?);
            AdminCommand::List(Selection { name, since, ..selection(words, Rows::Talk)? })
        }
        "unban" => AdminCommand::Unban(ban(words)?),
        "reset-password" => AdminCommand::ResetPassword(name(words.text("a name")?)?),
        _ => return Err(words.unknown_command()),
    })
}

fn set(words: &mut Words) -> Result<AdminCommand, AdminError> {
    let what = format!("a setting and its value: {}", Setting::IDS.join(", "));
    let (typed, value) = (words.next(&what)?, words.text(&what)?);
    let setting = Setting::from_id(&typed.to_lowercase());
    Ok(AdminCommand::Set(
        setting.ok_or_else(|| words.takes_other(&what, &typed))?,
        value.to_lowercase(),
    ))
}

fn role(words: &mut Words) -> Result<AdminCommand, AdminError> {
    let what = "a name, and organizer or player";
    let (role, typed) = (words.last(what)?, words.text(what)?);
    let is_organizer = match role.to_lowercase().as_str() {
        "organizer" | "organiser" => true,
        "player" => false,
        _ => return Err(words.takes_other(what, &role)),
    };
    Ok(AdminCommand::Role { name: name(typed)?, is_organizer })
}

fn accounts(words: &mut Words) -> Result<AdminCommand, AdminError> {
    Ok(match words.command("list")?.as_str() {
        "list" => AdminCommand::List(Selection {
            group: words.group()?,
            ..selection(words, Rows::Accounts)?
        }),
        "add" => AdminCommand::AddAccount(name(words.text("a name")?)?, words.group()?),
        "import" => {
            let list = ClassList {
                file: ListFile::default(),
                group: words.group()?,
                encoding: words.flag("--encoding")?,
            };
            let (choices, preview) = (Box::new(list_choices(words)?), preview(words)?);
            let shows_cards = words.switch("--cards");
            AdminCommand::Import {
                path: words.next("the name of one file")?,
                list,
                choices,
                preview,
                shows_cards,
            }
        }
        "move" => {
            let (name, to) = (name(words.text("a name")?)?, words.flag("--group")?);
            let to = to.ok_or_else(|| words.takes("--group, with '' for none"))?;
            AdminCommand::SetGroup(
                name,
                Some(to).filter(|it| !it.trim().is_empty()).map(group).transpose()?,
            )
        }
        "rename" => {
            let what = "the old name and the new one, each in quotes if it has a space";
            let (from, to) = (words.next(what)?, words.next(what)?);
            words.next(what).err().ok_or_else(|| words.takes(what))?;
            AdminCommand::Rename { from: name(from)?, to: name(to)? }
        }
        "delete" => {
            let whom = match words.group()? {
                Some(group) => Whom::Group(group),
                None => Whom::Account(name(words.text("a name, or --group")?)?),
            };
            AdminCommand::Delete { whom, forget: words.switch("--forget") }
        }
        _ => return Err(words.unknown_command()),
    })
}

fn sharing(words: &mut Words) -> Result<AdminCommand, AdminError> {
    let how = match words.command("share")?.as_str() {
        "organizers" => return Ok(AdminCommand::Owners(group(words.text("a group")?)?)),
        "share" if words.switch("--only") => Sharing::HandOver,
        "share" => Sharing::Share,
        "unshare" => Sharing::Unshare,
        _ => return Err(words.unknown_command()),
    };
    let what = "a group and an organizer";
    let (shared, organizer) = (words.next(what)?, words.text(what)?);
    Ok(AdminCommand::Share(group(shared)?, name(organizer)?, how))
}

fn notice(words: &mut Words) -> Result<AdminCommand, AdminError> {
    let group = group(words.next("a group, and a text or '' for none")?)?;
    let command = match words.next("") {
        Ok(first) => {
            ClassAdminCommand::SetNotice(first + " " + &words.text("").unwrap_or_default())
        }
        Err(_) => ClassAdminCommand::ShowNotice,
    };
    Ok(AdminCommand::Class(group, command))
}

fn question(words: &mut Words) -> Result<AdminCommand, AdminError> {
    let (verb, typed) = (words.command("ask")?, words.next("a group"));
    let command = match verb.as_str() {
        "ask" => match (words.number("--puzzle")?, words.number("--replay")?) {
            (Some(puzzle), None) => ClassAdminCommand::AskPuzzle(puzzle),
            (None, Some(game)) => {
                let played = words.number("--played")?;
                let played = played.ok_or_else(|| words.takes("--played with --replay"))?;
                ClassAdminCommand::AskGame(game.into(), played as usize)
            }
            (None, None) => {
                let game = words.game()?.unwrap_or(GameKind::ALL[0]);
                ClassAdminCommand::Ask(game, moves(&words.text("").unwrap_or_default())?)
            }
            _ => return Err(words.takes("--puzzle or --replay, not both")),
        },
        "play" => ClassAdminCommand::PlayOn(moves(&words.text("a group and a move")?)?),
        "show" => ClassAdminCommand::Show,
        "reveal" => ClassAdminCommand::Reveal,
        "close" => ClassAdminCommand::Close,
        _ => return Err(words.unknown_command()),
    };
    Ok(AdminCommand::Class(group(typed?)?, command))
}

/// Reads a digit for each move, as in `4453` or `4, 4, 5, 3`.
fn moves(typed: &str) -> Result<Vec<u8>, AdminError> {
    let digits = typed.chars().filter(|it| !matches!(it, ' ' | ','));
    digits
        .map(|it| Some(it.to_digit(10)? as u8))
        .collect::<Option<_>>()
        .ok_or(AdminError::BadPosition)
}

fn homework(words: &mut Words) -> Result<AdminCommand, AdminError> {
    let (command, what) = (words.command("list")?, "a group and a name");
    let typed = match command.as_str() {
        "list" => words.text("a group")?,
        "set" | "results" | "delete" => words.next(what)?,
        _ => return Err(words.unknown_command()),
    };
    let command = match command.as_str() {
        "list" => HomeworkCommand::List,
        "results" => HomeworkCommand::Results { name: words.text(what)?, after: words.after()? },
        "delete" => HomeworkCommand::Delete { name: words.text(what)? },
        _ => {
            let (name, theme, count) =
                (words.text(what)?, words.flag("--theme")?, words.flag("--count")?);
            let (theme, count) =
                theme.zip(count).ok_or_else(|| words.takes("--theme and --count"))?;
            let counts = format!("a --count from 1 to {HOMEWORK_PUZZLES}");
            HomeworkCommand::Set {
                name,
                theme: Theme::from_id(&theme.to_lowercase().replace(' ', "-"))
                    .ok_or_else(|| AdminError::BadTheme(escaped(&theme)))?,
                count: (count.parse().ok().filter(|it| (1..=HOMEWORK_PUZZLES).contains(it)))
                    .ok_or_else(|| words.takes_other(&counts, &count))?,
                due: date(words, "--due")?,
            }
        }
    };
    Ok(AdminCommand::Homework(group(typed)?, command))
}

fn list_choices(words: &mut Words) -> Result<ListChoices, AdminError> {
    let rows = |typed: Vec<String>| {
        typed.iter().flat_map(|it| it.split(',')).map(|it| it.trim().to_string()).collect()
    };
    Ok(ListChoices {
        sheet: words.flag("--sheet")?,
        name_columns: words.all("--name-column")?,
        group_column: words.flag("--group-column")?,
        skipped: rows(words.all("--skip-row")?),
        kept: rows(words.all("--keep-row")?),
    })
}

fn preview(words: &mut Words) -> Result<Option<Preview>, AdminError> {
    match (words.switch("--dry-run"), words.switch("--rows")) {
        (false, true) => Err(words.takes("--rows only with --dry-run")),
        (true, true) => Ok(Some(Preview::Rows)),
        (is_dry, false) => Ok(is_dry.then_some(Preview::Accounts)),
    }
}

fn export(words: &mut Words) -> Result<AdminCommand, AdminError> {
    let rows = match words.command("standings or games")?.as_str() {
        "standings" => Rows::Standings,
        "games" => Rows::Games,
        _ => return Err(words.unknown_command()),
    };
    let (group, game, since) = (words.group()?, words.game()?, date(words, "--since")?);
    Ok(AdminCommand::List(Selection { group, game, since, ..selection(words, rows)? }))
}

fn date(words: &mut Words, flag: &str) -> Result<Option<Date>, AdminError> {
    let read =
        |typed: String| Date::parse(&typed).ok_or_else(|| AdminError::BadDate(escaped(&typed)));
    words.flag(flag)?.map(read).transpose()
}

fn selection(words: &mut Words, rows: Rows) -> Result<Selection, AdminError> {
    Ok(Selection { rows, group: None, game: None, since: None, name: None, after: words.after()? })
}

fn upload(words: &mut Words) -> Result<AdminCommand, AdminError> {
    let what = "first or more, and a piece of a file in Base64";
    let is_first = words.next(what)? == "first";
    Ok(AdminCommand::Upload { is_first, piece: ListFile(words.next(what)?) })
}

/// Text that parses as an address bans the address, although `10.0.0.1` is also a valid name.
fn ban(words: &mut Words) -> Result<Ban, AdminError> {
    let typed = words.text("a name or an address")?;
    let address = Ban::of_addresses(&typed);
    address
        .or_else(|| Name::new(&typed).ok().map(Ban::Name))
        .ok_or(AdminError::BadBan(escaped(&typed)))
}
