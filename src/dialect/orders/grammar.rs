//! From words to an order.

use super::arguments::{Words, inert, name};
use super::layout::Format;
use crate::hall::{Order, OrderError};
use crate::model::{Address, Ban, Name, Setting};

/// The format is `None` unless the words name one.
pub fn parse(typed: &[String]) -> Result<(Order, Option<Format>), OrderError> {
    let mut words = Words::new(typed);
    let (format, order) = (format(&mut words)?, order(&mut words)?);
    words.finish().map(|()| (order, format))
}

fn format(words: &mut Words) -> Result<Option<Format>, OrderError> {
    let usage = |text: &str| Err(OrderError::Usage(text.into()));
    let separator = match words.flag("--separator")?.as_deref() {
        None => None,
        Some("tab" | "\\t") => Some(b'\t'),
        Some(one @ ("," | ";" | "\t" | "|")) => one.bytes().next(),
        Some(_) => return usage("--separator takes ',', ';', '|' or tab"),
    };
    match (words.switch("--json"), words.switch("--csv") || separator.is_some()) {
        (true, true) => usage("--json goes with neither --csv nor --separator"),
        (true, false) => Ok(Some(Format::Json)),
        (false, true) => Ok(Some(Format::Csv(separator.unwrap_or(b',')))),
        (false, false) => Ok(None),
    }
}

fn order(words: &mut Words) -> Result<Order, OrderError> {
    Ok(match words.command("status")?.as_str() {
        "status" => Order::Status,
        "players" => Order::Players { after: words.after()? },
        "games" => Order::Games { after: words.after()? },
        "announce" => Order::Announce(words.text("a text")?),

        "settings" => Order::Settings,
        "set" => set(words)?,
        "role" => role(words)?,

        "kick" => Order::Kick(name(words.text("a name")?)?),
        "ban" => Order::Ban(ban(words)?),
        "unban" => Order::Unban(ban(words)?),
        "reset-password" => Order::ResetPassword(name(words.text("a name")?)?),
        _ => return Err(words.unknown_command()),
    })
}

fn set(words: &mut Words) -> Result<Order, OrderError> {
    let what = format!("a setting and its value: {}", Setting::ALL.map(Setting::id).join(", "));
    let setting = Setting::from_id(&words.next(&what)?.to_lowercase());
    Ok(Order::Set(setting.ok_or_else(|| words.takes(&what))?, words.text(&what)?.to_lowercase()))
}

fn role(words: &mut Words) -> Result<Order, OrderError> {
    let what = "a name, and organizer or player";
    let is_organizer = match words.last(what)?.to_lowercase().as_str() {
        "organizer" | "organiser" => true,
        "player" => false,
        _ => return Err(words.takes(what)),
    };
    Ok(Order::Role { name: name(words.text(what)?)?, is_organizer })
}

/// What reads as an address is one, although `10.0.0.1` would also do as a name.
fn ban(words: &mut Words) -> Result<Ban, OrderError> {
    let typed = words.text("a name or an address")?;
    let address = Address::parse(&typed).map(Ban::Address);
    address
        .or_else(|| Name::new(&typed).ok().map(Ban::Name))
        .ok_or(OrderError::BadBan(inert(&typed)))
}
