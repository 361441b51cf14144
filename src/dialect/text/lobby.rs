//! The lobby: who is here, waiting, invitations, rematches and talk.

use super::writer::{PAGE_MARK, Writer};
use super::{games, terms};
use crate::dialect::TelnetPort;
use crate::games::GameKind;
use crate::hall::Status;
use crate::hall::{Activity, Channel, CloseReason, GameRow, Paged, PlayerRow, Proposal, Request};
use crate::model::{Name, Page, Score, Terms};
use crate::words::{Arg, ids, msg, shown_name};

pub fn players(out: &mut Writer<'_>, page: &Paged<'_, PlayerRow>) {
    player_rows(out, page.rows);
    next_page(out, Request::ShowPlayers.spelling_in(out.language), page.page);
}

pub fn found_players(out: &mut Writer<'_>, page: &Paged<'_, PlayerRow>) {
    player_rows(out, page.rows);
    out.line(if page.rows.is_empty() { msg!(nobody_found) } else { msg!(how_to_challenge) });
    more_found(out, page.page.last);
}

fn player_rows(out: &mut Writer<'_>, rows: &[PlayerRow]) {
    for &PlayerRow { number, ref name, status, score, .. } in rows {
        let Score { wins, losses, .. } = score;
        let status = match status {
            Status::Online => ids::status_online,
            Status::Waiting(_) => ids::status_waiting,
            Status::Playing(_) => ids::status_playing,
        };
        out.line(match out.corrects_spelling() {
            true => msg!(player_and_score, name, status, wins, losses),
            false => msg!(player_row, number, name, status, wins, losses),
        });
    }
    rows.iter().filter_map(|row| Some((&row.name, row.terms?))).for_each(|it| seek_terms(out, it));
}

fn seek_terms(out: &mut Writer<'_>, (name, terms): (&Name, Terms)) {
    let described = terms::describe(terms, out.language);
    out.notice(msg!(waits_on_terms, name, game = terms.game, terms = Arg::Display(&described)));
}

fn more_found(out: &mut Writer<'_>, pages: u32) {
    if pages > 1 {
        out.line(msg!(more_found));
    }
}

pub fn found_games(out: &mut Writer<'_>, page: &Paged<'_, GameRow>) {
    if page.rows.is_empty() {
        return out.line(msg!(no_game_found));
    }
    games(out, &Paged { page: Page { last: 1, ..page.page }, ..*page });
    more_found(out, page.page.last);
}

pub fn games(out: &mut Writer<'_>, page: &Paged<'_, GameRow>) {
    if page.rows.is_empty() {
        return out.line(msg!(no_games));
    }
    for &GameRow { game, ref names, moves, watchers } in page.rows {
        let names = names.iter().map(|name| shown_name(name, out.language));
        let names = &names.collect::<Vec<_>>().join(", ");
        out.line(msg!(running_game, game, names, moves, watchers));
    }
    out.line(msg!(how_to_watch));
    next_page(out, Request::ShowGames.spelling_in(out.language), page.page);
}

/// Tells how to get the next page: by `command`, followed by the page's number. The full screen
/// turns pages by itself, so it gets a `PAGE_MARK` line with the command.
pub fn next_page(out: &mut Writer<'_>, command: &str, Page { number: page, last: pages }: Page) {
    if out.is_for_screen {
        if page < pages {
            out.line(msg!(screen_next_page, page, pages));
        }
        if pages > 1 {
            write!(out, "{PAGE_MARK}{page} {pages} {command}");
            out.end_line();
        }
    } else if page < pages {
        out.line(msg!(next_page, page, pages, command, next = page + 1));
    }
}

pub fn partners(
    out: &mut Writer<'_>,
    game: GameKind,
    names: &[Name],
    on_terms: &[(Name, Terms)],
    more: usize,
) {
    if names.is_empty() {
        let (usual, typed) = (game == out.port.game(), games::info(game).typed);
        out.line(msg!(nobody_free, game));
        return out.line(msg!(wait_or_play_computer, usual, typed));
    }
    let more = (more > 0).then(|| out.worded(msg!(more_names, count = more)).to_string());
    out.list(msg!(free_players, game), names.iter().map(Name::as_str).chain(more.as_deref()));
    on_terms.iter().for_each(|(name, terms)| seek_terms(out, (name, *terms)));
    out.line(out.by_port(msg!(invite_by_command), msg!(invite_by_name)));
}

pub fn waiting(out: &mut Writer<'_>, terms: Terms, other: Option<&Name>, terms_differ: bool) {
    let game = terms.game;
    out.line(if out.has_inherited_lobby() { msg!(inherited_waiting) } else { msg!(waiting, game) });
    terms::state(out, terms);
    let (usual, typed) = (game == out.port.game(), games::info(game).typed);
    out.notice(match other {
        Some(name) => msg!(other_waiting, name),
        None if terms_differ => msg!(others_wait_on_other_terms, typed),
        None => msg!(nobody_waiting, usual, typed),
    });
    if other.is_none() && !terms_differ {
        out.notice(msg!(learn_meanwhile));
    }
}

pub fn cancelled(out: &mut Writer<'_>, activity: Activity) {
    out.line(match activity {
        Activity::Waiting => msg!(cancelled_waiting),
        Activity::Inviting => msg!(cancelled_inviting),
        Activity::Gathering => msg!(cancelled_gathering),
        Activity::Watching => msg!(cancelled_watching),
        Activity::Puzzle => msg!(cancelled_puzzle),
        Activity::Rematch => msg!(cancelled_rematch),
    });
}

/// Confirms an invitation. Unless it was sent `by_name`, the player must also be told whom the hall
/// has invited.
pub fn invitation_sent(out: &mut Writer<'_>, proposal: &Proposal, by_name: bool) {
    let (name, game, seconds) = (&proposal.other, proposal.terms.game, proposal.seconds);
    if !out.has_inherited_lobby() {
        out.line(msg!(invitation_sent, name, game, seconds));
        return terms::state_proposed(out, proposal);
    }
    if !by_name {
        out.notice(msg!(invitation_sent_for_you, name, game));
    }
    terms::state_proposed(out, proposal);
    out.line(msg!(inherited_invitation_sent));
}

pub fn invited(out: &mut Writer<'_>, proposal: &Proposal, again: bool) {
    let (name, game, seconds) = (&proposal.other, proposal.terms.game, proposal.seconds);
    if !again || out.port == TelnetPort::TicTacToe {
        out.line(msg!(invited, name, game, seconds));
        terms::state_proposed(out, proposal);
    }
    out.line(if out.has_inherited_lobby() {
        msg!(inherited_ask_to_play)
    } else {
        msg!(ask_to_play)
    });
}

pub fn invitation_closed(out: &mut Writer<'_>, name: &Name, mine: bool, why: CloseReason) {
    let is_inherited = out.has_inherited_lobby();
    match (why, mine) {
        (CloseReason::Withdrawn, true) => return cancelled(out, Activity::Inviting),
        (CloseReason::Declined, true) if is_inherited => {}
        (CloseReason::Declined, true) => out.line(msg!(invitation_refused, name)),
        (CloseReason::Expired, true) => out.notice(msg!(invitation_unanswered, name)),
        (CloseReason::Left, _) => out.notice(msg!(invitation_player_left, name)),
        (CloseReason::Declined, false) => out.notice(msg!(invitation_you_refused, name)),
        (CloseReason::Expired, false) => out.notice(msg!(invitation_expired, name)),
        (CloseReason::Withdrawn, false) | (CloseReason::Busy | CloseReason::Used, _) => {
            out.notice(msg!(invitation_withdrawn, name))
        }
    }
    // A client of the original server knows no other end to an invitation than this line.
    if mine && is_inherited {
        out.line(msg!(inherited_refused));
    }
}

pub fn rematch_requested(out: &mut Writer<'_>, name: &Name) {
    out.notice(out.by_port(msg!(rematch_requested, name), msg!(rematch_requested_yes_or_no, name)));
}

pub fn rematch_closed(out: &mut Writer<'_>, name: &Name, why: CloseReason, awaited: bool) {
    // The Connect Four port asks no question after a game, so there is none to take back.
    if out.port == TelnetPort::ConnectFour && !awaited {
        return;
    }
    out.notice(match why {
        CloseReason::Left => msg!(rematch_player_left, name),
        CloseReason::Expired => msg!(rematch_expired, name),
        CloseReason::Declined | CloseReason::Withdrawn | CloseReason::Busy | CloseReason::Used => {
            msg!(rematch_refused, name)
        }
    });
}

pub fn gathering(out: &mut Writer<'_>, terms: Terms, names: &[Name]) {
    let game = terms.game;
    out.list(msg!(gathered_players, typed = games::info(game).typed), names.iter());
    terms::state(out, terms);
    out.line(msg!(how_to_start_table, seats = game.most_seats()));
}

pub fn talk(out: &mut Writer<'_>, name: &Name, is_organizer: bool, channel: &Channel, text: &str) {
    let name = &msg!(speaker, name, is_organizer);
    out.quoting_notice(match channel {
        Channel::Lobby => msg!(talk_lobby, name, text),
        Channel::Table => msg!(talk_game, name, text),
        Channel::Watchers => msg!(talk_watchers, name, text),
        Channel::Private { to, .. } => msg!(talk_private, to, name, text),
    });
}
