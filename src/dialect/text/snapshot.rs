//! A telnet connection's `Codec`, in a reload's snapshot.

use super::codec::{Codec, LastCommand, Stage};
use super::parse::ParseError;
use crate::dialect::port::TelnetPort;
use crate::hall::Request;
use crate::model::Language;
use crate::snapshot::v2::net;
use crate::snapshot::{damaged, same_variants};
use std::io;

same_variants!(Stage, net::Stage: Ungreeted, AwaitingStart, Started, Returning);

impl Codec {
    pub fn save(self) -> net::Text {
        let Codec { port, style, language, web_port, stage, last_command, warned_of_telnet } = self;
        let (port, style, stage) = (port.game().save(), style.into(), stage.into());
        net::Text {
            port,
            style,
            language: language.save(),
            web_port,
            stage,
            asked: save_command(last_command),
            warned_of_telnet,
        }
    }

    pub fn restore(saved: net::Text) -> io::Result<Codec> {
        let net::Text { port, style, language, web_port, stage, asked, warned_of_telnet } = saved;
        let mut ports = [TelnetPort::ConnectFour, TelnetPort::TicTacToe].into_iter();
        let port = ports.find(|known| known.game().id() == port);
        let port = port.ok_or_else(|| damaged("it has a port that this binary lacks"))?;
        let (style, stage, last_command) = (style.into(), stage.into(), restore_command(asked)?);
        let language = Language::restore(&language);
        Ok(Codec { port, style, language, web_port, stage, last_command, warned_of_telnet })
    }
}

fn save_command(command: LastCommand) -> net::Asked {
    let as_typed = |verb: Request| verb.spelling().into();
    match command {
        LastCommand::Other | LastCommand::NotAMove { .. } | LastCommand::ScreenSwitch => {
            net::Asked::Other
        }
        LastCommand::Invitation => net::Asked::Invitation,
        LastCommand::BareName(ParseError::Unknown { nearest }) => {
            net::Asked::NameOrUnknown { nearest_verb: nearest.map(as_typed) }
        }
        LastCommand::BareName(ParseError::BadArguments(verb)) => {
            net::Asked::NameOrBadArguments { verb: as_typed(verb) }
        }
        LastCommand::ReplayPage(page) => net::Asked::ReplayPage(page),
    }
}

fn restore_command(saved: net::Asked) -> io::Result<LastCommand> {
    let verb_of = |typed: &str| {
        Request::spelled(typed).ok_or_else(|| damaged("it has a command that this binary lacks"))
    };
    Ok(match saved {
        net::Asked::Other => LastCommand::Other,
        net::Asked::Invitation => LastCommand::Invitation,
        net::Asked::NameOrUnknown { nearest_verb } => LastCommand::BareName(ParseError::Unknown {
            nearest: nearest_verb.as_deref().map(verb_of).transpose()?,
        }),
        net::Asked::NameOrBadArguments { verb } => {
            LastCommand::BareName(ParseError::BadArguments(verb_of(&verb)?))
        }
        net::Asked::ReplayPage(page) => LastCommand::ReplayPage(page),
    })
}
