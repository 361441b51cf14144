//! The small parsers: names, addresses, tokens, talk, a server's name, and `parlor solve`'s lines.

use super::{however_split, output::assert_inert};
use crate::cli::positions;
use crate::clients::Endpoint;
use crate::dialect::admin;
use crate::hall::{
    AccountCommand, AdminResult, Audience, ChatCommand, ChatEvent, ClientPolicy, Event, Hall,
};
use crate::hall::{Outbox, Rules};
use crate::limits::LINE_BYTES;
use crate::model::{Address, AdminCommandId, ClientId, Moment, Name, NameKey, Token};
use std::io::{self, BufRead, Read};
use unicode_normalization::char::is_combining_mark;
use unicode_width::UnicodeWidthChar;

pub fn words(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    check_name(&text);
    check_talk(&text);
    check_positions(bytes);
    if let Some(address) = Address::parse(&text) {
        assert_eq!(Address::parse(&address.to_string()), Some(address));
    }
    if let Some(token) = Token::parse(&text) {
        assert_eq!(token.to_string(), text.to_ascii_lowercase());
    }
    if let Ok(endpoint) = Endpoint::parse(&text, 1) {
        assert_eq!(Endpoint::parse(&endpoint.to_string(), 2), Ok(endpoint));
    }
    if let Err(complaint) = admin::parse(&["ban".into(), "--".into(), text.to_string()]) {
        assert_inert(&admin::sentences(&complaint.into())[0].to_string());
    }
    let _ = admin::parse(&text.split(' ').map(String::from).collect::<Vec<_>>());
}

fn check_name(typed: &str) {
    let Ok(name) = Name::new(typed) else { return };
    let shown = name.as_str();
    assert_inert(shown);
    assert!(!shown.contains(['!', ':', '*', '<', '>', '&', '"']) && !shown.contains("  "));
    assert_eq!(Name::new(shown), Ok(name.clone()), "a name cannot be typed as it is shown");
    assert_eq!(NameKey::of(typed), name.key(), "a name is not found as it was typed");
    assert_ne!(name.key(), Name::computer().key());
    assert_eq!(name.find(|key| key == name.key()).map(|it| it.looks()), Some(name.looks()));
}

fn check_talk(typed: &str) {
    let Some(shown) = said(typed) else { return };
    assert_inert(&shown);
    assert!((1..=LINE_BYTES).contains(&shown.len()) && !shown.contains("  "), "{shown:?}");
    let piles = shown.split(|it: char| !is_combining_mark(it) && it.width() != Some(0));
    assert!(piles.map(|pile| pile.matches(is_combining_mark).count()).all(|marks| marks <= 4));
    assert_eq!(said(&shown), Some(shown));
}

/// What the hall makes of a player's talk.
fn said(typed: &str) -> Option<String> {
    struct Ear(Option<String>);
    impl Outbox for Ear {
        fn tell(&mut self, _: ClientId, event: Event<'_>) {
            if let Event::Chat(&ChatEvent::Talk { text, .. }) = event {
                self.0 = Some(text.into());
            }
        }

        fn answer(&mut self, _: AdminCommandId, _: AdminResult) {}
    }
    let (mut hall, mut ear) = (Hall::new(Rules::default(), [0; 16], Vec::new(), &[]), Ear(None));
    let (now, client, address) = (Moment::default(), ClientId(0), Address::parse("::1")?);
    hall.call(now, &mut ear, |hall| hall.arrive(client, ClientPolicy::PLAIN, address));
    for command in [
        AccountCommand::Enter { name: "A".into(), password: None, language: None }.into(),
        ChatCommand::Say { text: typed.into(), to: Audience::Unstated }.into(),
    ] {
        hall.call(now, &mut ear, |hall| hall.command(client, command));
    }
    ear.0
}

/// Each line's list of moves is solved or refused. None is passed over, and no other is solved.
fn check_positions(bytes: &[u8]) {
    let found = however_split(bytes, |reads| {
        let nothing: Box<dyn BufRead> = Box::new(io::empty());
        let input = reads
            .chunks(reads.len() / 8 + 1)
            .fold(nothing, |input, reads| Box::new(input.chain(io::Cursor::new(reads.concat()))));
        let mut found = Vec::new();
        let read = positions::read_positions(input, |number, moves| {
            found.push((number, positions::parse(moves).inspect_err(|why| assert_inert(why)).ok()));
            Ok(())
        });
        read.map(|()| found).unwrap()
    });
    let text = encoding_rs::UTF_8.decode(bytes).0.replace("\r\n", "\n").replace('\r', "\n");
    let words =
        (1..).zip(text.split('\n').map(positions::moves_in)).filter(|(_, it)| !it.is_empty());
    let expected: Vec<_> =
        words.map(|(number, word)| (number, positions::parse(&word).ok())).collect();
    assert_eq!(found, expected);
}
