//! The lobby in a reload's snapshot.

use super::Lobby;
use super::challenges::Challenge;
use super::gatherings::Gathering;
use super::invitations::Invitation;
use super::links::Link;
use super::queue::QueueEntry;
use super::rematches::Rematch;
use crate::games::GameKind;
use crate::hall::context::Shared;
use crate::hall::roster::{PlayerState, Seek, SeekMode};
use crate::hall::timers::{Timer, Timers};
use crate::model::{AccountId, Instant, Name, Occupant, PlayerId, Terms, Token};
use crate::snapshot::{Reader, Writer, ensure, records};
use serde::{Deserialize, Serialize};
use std::io;

records!(
    SavedLobby = "lobby",
    SavedSeeker = "lobby.seeker",
    SavedSearch = "lobby.search",
    SavedInvitation = "lobby.invitation",
    SavedChallenge = "lobby.challenge",
    SavedLink = "lobby.link",
    SavedRematch = "lobby.rematch",
    SavedGathering = "lobby.gathering",
);

#[derive(Serialize, Deserialize)]
struct SavedLobby {
    last_seek_number: u32,
}

#[derive(Serialize, Deserialize)]
struct SavedSeek {
    terms: Terms,
    mode: SeekMode,
    number: u32,
    knows_of_newcomer: bool,
}

#[derive(Serialize, Deserialize)]
struct SavedSeeker {
    player: PlayerId,
    seek: SavedSeek,
    /// The player is in a password dialogue, and seeks again after it.
    is_suspended: bool,
}

/// A search for a game that goes on after a refusal.
#[derive(Serialize, Deserialize)]
struct SavedSearch {
    player: PlayerId,
    /// The players who were asked may have left since.
    asked: Vec<PlayerId>,
}

#[derive(Serialize, Deserialize)]
struct SavedInvitation {
    host: PlayerId,
    guest: PlayerId,
    terms: Terms,
    host_seek: Option<SavedSeek>,
    guest_seek: SavedSeek,
    expires: Instant,
}

#[derive(Serialize, Deserialize)]
struct SavedChallenge {
    host: PlayerId,
    guest: PlayerId,
    terms: Terms,
    expires: Instant,
}

#[derive(Serialize, Deserialize)]
struct SavedLink {
    secret: Token,
    terms: Terms,
    host: Option<PlayerId>,
    host_name: Name,
    account: Option<AccountId>,
    token: Option<Token>,
    guests: Vec<PlayerId>,
    expires: Instant,
}

#[derive(Serialize, Deserialize)]
struct SavedRematch {
    terms: Terms,
    seats: [Occupant; 2],
    offer: Option<SavedOffer>,
    /// These watchers would be taken along to the next game.
    watchers: Vec<PlayerId>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct SavedOffer {
    by: PlayerId,
    expires: Instant,
}

#[derive(Serialize, Deserialize)]
struct SavedGathering {
    terms: Terms,
    members: Vec<PlayerId>,
    /// A link goes by its secret, as its id does not outlast a reload.
    link: Option<Token>,
}

impl Lobby {
    pub fn save(&self, out: &mut Writer<'_>, timers: &Timers) {
        out.add(SavedLobby { last_seek_number: self.queue.issued });
        let seeker = |id: PlayerId, entry, is_suspended| SavedSeeker {
            player: id,
            seek: SavedSeek::from(entry),
            is_suspended,
        };
        let waiting = GameKind::ALL.into_iter().flat_map(|game| self.queue.for_game(game));
        out.add_all(waiting.map(|(id, entry)| seeker(id, entry, false)));
        out.add_all(self.suspended.iter().map(|(&id, &entry)| seeker(id, entry, true)));
        let searches = self.searching.iter();
        out.add_all(searches.map(|(&id, asked)| SavedSearch { player: id, asked: asked.clone() }));

        let expiry = |timer| timers.get(timer).unwrap_or_default();
        out.add_all(self.invitations.iter().map(|(id, invitation)| SavedInvitation {
            host: invitation.host,
            guest: invitation.guest,
            terms: invitation.terms,
            host_seek: invitation.host_entry.map(SavedSeek::from),
            guest_seek: SavedSeek::from(invitation.guest_entry),
            expires: expiry(Timer::Invitation(id)),
        }));
        out.add_all(self.challenges.all.iter().map(|(id, challenge)| SavedChallenge {
            host: challenge.host,
            guest: challenge.guest,
            terms: challenge.terms,
            expires: expiry(Timer::Challenge(id)),
        }));
        out.add_all(
            self.rematches.all.iter().map(|(id, rematch)| SavedRematch {
                terms: rematch.terms,
                seats: rematch.seats,
                offer: (rematch.first_yes)
                    .map(|by| SavedOffer { by, expires: expiry(Timer::Rematch(id)) }),
                watchers: self.rematches.audiences.of(id),
            }),
        );
        out.add_all(self.links.all.iter().map(|(id, link)| SavedLink {
            secret: link.secret,
            terms: link.terms,
            host: link.host,
            host_name: link.host_name.clone(),
            account: link.account,
            token: link.token,
            guests: link.guests.clone(),
            expires: expiry(Timer::Link(id)),
        }));
        out.add_all(self.gatherings.iter().map(|(_, table)| SavedGathering {
            terms: table.terms,
            members: table.members.clone(),
            link: table.link.map(|link| self.links.all[link].secret),
        }));
    }

    pub fn restore(input: &mut Reader, shared: &mut Shared) -> io::Result<Lobby> {
        let mut restored = Lobby::default();
        restored.queue.issued = input.one::<SavedLobby>()?.last_seek_number;
        input.each(|saved| restored.restore_seeker(saved, shared))?;
        input.each(|SavedSearch { player, asked }| {
            restored.searching.insert(shared.roster.find_saved(player)?, asked);
            Ok(())
        })?;
        input.each(|saved| restored.restore_invitation(saved, shared))?;
        input.each(|saved| restored.restore_challenge(saved, shared))?;
        input.each(|saved| restored.restore_rematch(saved, shared))?;
        input.each(|saved| restored.restore_link(saved, shared))?;
        input.each(|saved| restored.restore_gathering(saved, shared))?;
        Ok(restored)
    }

    fn restore_seeker(&mut self, saved: SavedSeeker, shared: &mut Shared) -> io::Result<()> {
        let (id, entry) = (shared.roster.find_saved(saved.player)?, QueueEntry::from(saved.seek));
        if saved.is_suspended {
            self.suspended.insert(id, entry);
            return ensure(shared.roster[id].state == PlayerState::Password, "a seek is suspended");
        }
        self.queue.insert(id, entry);
        shared.roster.restore_state(saved.player, PlayerState::Waiting(entry.seek)).map(drop)
    }

    fn restore_invitation(
        &mut self,
        saved: SavedInvitation,
        shared: &mut Shared,
    ) -> io::Result<()> {
        let terms = saved.terms;
        let id = self.insert_invitation(Invitation {
            host: saved.host,
            guest: saved.guest,
            terms,
            host_entry: saved.host_seek.map(QueueEntry::from),
            guest_entry: QueueEntry::from(saved.guest_seek),
        });
        shared.timers.set(Timer::Invitation(id), saved.expires);
        shared.roster.restore_state(saved.host, PlayerState::Inviting(id))?;
        shared.roster.restore_state(saved.guest, PlayerState::Invited(id, terms.game)).map(drop)
    }

    fn restore_challenge(&mut self, saved: SavedChallenge, shared: &mut Shared) -> io::Result<()> {
        let roster = &shared.roster;
        let (host, guest) = (roster.find_saved(saved.host)?, roster.find_saved(saved.guest)?);
        ensure(host != guest, "a challenge is to its own host")?;
        let id = self.challenges.insert(Challenge::new(roster, host, guest, saved.terms));
        shared.timers.set(Timer::Challenge(id), saved.expires);
        Ok(())
    }

    fn restore_rematch(&mut self, saved: SavedRematch, shared: &mut Shared) -> io::Result<()> {
        let SavedRematch { terms, seats, .. } = saved;
        let first_yes = saved.offer.map(|offer| offer.by);
        let has_voter = first_yes.is_none_or(|by| seats.contains(&Occupant::Player(by)));
        ensure(has_voter && !seats.contains(&Occupant::Gone), "a rematch is with nobody")?;
        let id = self.rematches.all.insert(Rematch { terms, seats, first_yes });
        if let Some(offer) = saved.offer {
            shared.timers.set(Timer::Rematch(id), offer.expires);
        }
        for voter in seats.into_iter().filter_map(Occupant::player) {
            let player = &shared.roster[shared.roster.find_saved(voter)?];
            if player.client.is_none() || player.state == PlayerState::Password {
                self.rematches.paused.insert(voter, (id, player.name.clone()));
            } else {
                shared.roster.restore_state(voter, PlayerState::AfterGame(id))?;
            }
        }
        for watcher in saved.watchers {
            self.rematches.add_watcher(id, shared.roster.find_saved(watcher)?);
        }
        Ok(())
    }

    fn restore_link(&mut self, saved: SavedLink, shared: &mut Shared) -> io::Result<()> {
        let (secret, terms) = (saved.secret, saved.terms);
        ensure(self.links.find(secret).is_err(), "two links share a secret")?;
        ensure(saved.guests.len() < terms.game.most_seats(), "a link has too many guests")?;
        let id = self.links.insert(Link {
            secret,
            terms,
            host: saved.host.map(|host| shared.roster.find_saved(host)).transpose()?,
            host_name: saved.host_name,
            account: saved.account,
            token: saved.token,
            guests: saved.guests.clone(),
            table: None,
        });
        shared.timers.set(Timer::Link(id), saved.expires);
        let state = PlayerState::AwaitingHost(id, terms.game);
        saved.guests.into_iter().try_for_each(|it| shared.roster.restore_state(it, state).map(drop))
    }

    fn restore_gathering(&mut self, saved: SavedGathering, shared: &mut Shared) -> io::Result<()> {
        let (terms, members) = (saved.terms, saved.members);
        let has_room = (2..terms.game.most_seats()).contains(&members.len());
        ensure(has_room, "too few or too many gather")?;
        let link = saved.link.and_then(|secret| self.links.find(secret).ok());
        ensure(link.is_some() == saved.link.is_some(), "a table has lost its link")?;
        let table = self.gatherings.insert(Gathering { terms, members: members.clone(), link });
        if let Some(link) = link {
            self.links.all[link].table = Some(table);
        }
        let state = PlayerState::Gathering(table, terms.game);
        members.into_iter().try_for_each(|it| shared.roster.restore_state(it, state).map(drop))
    }
}

impl From<QueueEntry> for SavedSeek {
    fn from(QueueEntry { seek, terms }: QueueEntry) -> SavedSeek {
        let Seek { mode, number, knows_of_newcomer, .. } = seek;
        SavedSeek { terms, mode, number, knows_of_newcomer }
    }
}

impl From<SavedSeek> for QueueEntry {
    fn from(SavedSeek { terms, mode, number, knows_of_newcomer }: SavedSeek) -> QueueEntry {
        QueueEntry { seek: Seek { game: terms.game, mode, number, knows_of_newcomer }, terms }
    }
}
