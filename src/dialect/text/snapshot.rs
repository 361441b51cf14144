//! What the words of a telnet connection depend on, in a reload's snapshot.

use super::parse::Doubt;
use super::verbs::{ENTRIES, Verb};
use super::{Asked, Port, Speaker, Stage};
use crate::dialect::Style;
use crate::snapshot::v2::net;
use crate::snapshot::{damaged, same_variants};
use std::io;

same_variants!(Style, net::Style: Classic, Color);
same_variants!(Stage, net::Stage: Ungreeted, AwaitingStart, Started, Returning);

impl Speaker {
    pub fn save(self) -> net::Text {
        let Speaker { port, style, web_port, stage, asked, warned_of_telnet } = self;
        let (port, style, stage) = (port.game().save(), style.into(), stage.into());
        net::Text { port, style, web_port, stage, asked: save_asked(asked), warned_of_telnet }
    }

    pub fn restore(saved: net::Text) -> io::Result<Speaker> {
        let net::Text { port, style, web_port, stage, asked, warned_of_telnet } = saved;
        let mut ports = [Port::ConnectFour, Port::TicTacToe].into_iter();
        let port = ports.find(|known| known.game().id() == port);
        let port = port.ok_or_else(|| damaged("it has a port that this binary lacks"))?;
        let (style, stage, asked) = (style.into(), stage.into(), restore_asked(asked)?);
        Ok(Speaker { port, style, web_port, stage, asked, warned_of_telnet })
    }
}

fn save_asked(asked: Asked) -> net::Asked {
    let as_typed = |verb: Verb| verb.entry().spellings[0].into();
    match asked {
        Asked::Other => net::Asked::Other,
        Asked::Invitation => net::Asked::Invitation,
        Asked::BareName(Doubt::Unknown { nearest }) => {
            net::Asked::NameOrUnknown { nearest_verb: as_typed(nearest) }
        }
        Asked::BareName(Doubt::BadArguments(verb)) => {
            net::Asked::NameOrBadArguments { verb: as_typed(verb) }
        }
        Asked::ReplayPage(page) => net::Asked::ReplayPage(page),
    }
}

fn restore_asked(saved: net::Asked) -> io::Result<Asked> {
    let verb_of = |typed: &str| {
        let entry = ENTRIES.iter().find(|entry| entry.spellings.contains(&typed));
        entry.map(|it| it.verb).ok_or_else(|| damaged("it has a command that this binary lacks"))
    };
    Ok(match saved {
        net::Asked::Other => Asked::Other,
        net::Asked::Invitation => Asked::Invitation,
        net::Asked::NameOrUnknown { nearest_verb } => {
            Asked::BareName(Doubt::Unknown { nearest: verb_of(&nearest_verb)? })
        }
        net::Asked::NameOrBadArguments { verb } => {
            Asked::BareName(Doubt::BadArguments(verb_of(&verb)?))
        }
        net::Asked::ReplayPage(page) => Asked::ReplayPage(page),
    })
}
