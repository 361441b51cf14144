//! Parses challenges, and words the events of challenges and links.

use super::normalize::{COLONS, without_full_stop};
use super::writer::Writer;
use super::{parse, terms};
use crate::games::GameKind;
use crate::hall::{CloseReason, Command, LobbyCommand, Proposal};
use crate::limits::NAME_CHARACTERS;
use crate::model::{Name, Terms, Token};
use crate::words::{Arg, msg};

/// Parses `NAME [GAME] [TERMS]`, where the name is of a player who is present. A name may end in
/// `dice` or `second`, so the longest matching name wins.
pub fn parse<'a>(
    text: &'a str,
    usual: GameKind,
    is_present: &dyn Fn(&Name) -> bool,
) -> Option<Command<'a>> {
    let ends = text.match_indices(can_end_name).map(|(end, _)| end).take(NAME_CHARACTERS);
    let ends: Vec<usize> = ends.chain([without_full_stop(text).len(), text.len()]).collect();
    ends.into_iter().rev().find_map(|end| {
        let name = parse::name(&text[..end])?;
        Name::new(&name).ok().filter(is_present)?;
        let terms = terms::parse(without_full_stop(&text[end..]), usual)?;
        let challenge = |terms| LobbyCommand::Challenge { name, terms };
        Some(terms.map_or_else(LobbyCommand::InvalidTerms, challenge).into())
    })
}

/// Whether the first word of `text` names somebody who is here, so that the fault is in the rest.
pub fn starts_with_player(text: &str, is_present: &dyn Fn(&Name) -> bool) -> bool {
    let first = text.split(can_end_name).next().unwrap_or_default();
    Name::new(first).is_ok_and(|name| is_present(&name))
}

fn can_end_name(character: char) -> bool {
    character.is_whitespace() || character == ',' || COLONS.contains(&character)
}

pub fn sent(out: &mut Writer<'_>, proposal: &Proposal) {
    out.line(msg!(challenge_sent, name = &proposal.other, game = proposal.terms.game));
    terms::state_proposed(out, proposal);
}

pub fn received(out: &mut Writer<'_>, proposal: &Proposal, is_playing: bool) {
    let name = &proposal.other;
    out.notice(msg!(challenged, name, game = proposal.terms.game));
    terms::state_proposed(out, proposal);
    out.notice(if is_playing { msg!(challenge_waits) } else { msg!(how_to_accept, name) });
}

/// Tells that a challenge has closed: as a reply if the player closed it, and else as a notice.
pub fn closed(out: &mut Writer<'_>, name: &Name, mine: bool, why: CloseReason) {
    match (why, mine) {
        (CloseReason::Withdrawn, true) => out.line(msg!(challenge_cancelled, name)),
        (CloseReason::Declined, false) => out.line(msg!(invitation_you_refused, name)),
        (CloseReason::Withdrawn, false) => out.notice(msg!(challenge_withdrawn, name)),
        (CloseReason::Declined, true) => out.notice(msg!(challenge_declined, name)),
        (CloseReason::Expired, true) => out.notice(msg!(invitation_unanswered, name)),
        (CloseReason::Expired, false) => out.notice(msg!(challenge_expired, name)),
        (CloseReason::Left, _) => out.notice(msg!(challenge_player_left, name)),
        (CloseReason::Busy | CloseReason::Used, _) => out.notice(msg!(challenge_player_busy, name)),
    }
}

pub fn link(out: &mut Writer<'_>, secret: Token, terms: Terms, seconds: u32, has_page: bool) {
    let (secret, minutes) = (Arg::Display(&secret), seconds.div_ceil(60));
    out.line(msg!(link_made, game = terms.game, minutes));
    terms::state(out, terms);
    out.line(msg!(link_by_telnet, secret));
    if has_page {
        out.line(msg!(link_by_browser, secret));
    }
    out.line(msg!(how_to_cancel_link));
}

pub fn awaiting_host(out: &mut Writer<'_>, name: &Name, terms: Terms, is_away: bool) {
    out.line(msg!(awaiting_host, name, game = terms.game, is_away));
    terms::state(out, terms);
}

pub fn link_closed(out: &mut Writer<'_>, name: &Name, mine: bool, why: CloseReason) {
    match (why, mine) {
        (CloseReason::Used, _) => {}
        (CloseReason::Withdrawn, true) => out.line(msg!(link_cancelled)),
        (_, true) => out.notice(msg!(link_expired)),
        (_, false) => out.notice(msg!(link_gone, name)),
    }
}
