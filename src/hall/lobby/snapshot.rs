//! The lobby in a reload's snapshot.

use super::Lobby;
use super::state::{Challenge, Entry, Gathering, Invitation, Link, Rematch};
use crate::games::GameKind;
use crate::hall::context::Shared;
use crate::hall::roster::{PlayerState, Seek, SeekMode};
use crate::hall::timers::{Timer, Timers};
use crate::model::{Id, Instant, Name, Occupant, PlayerId, Terms, Token};
use crate::snapshot::v2::{self, lobby};
use crate::snapshot::{Reader, Writer, ensure};
use std::io;

impl Lobby {
    pub fn save(&self, out: &mut Writer<'_>, timers: &Timers) {
        out.add(lobby::Lobby { last_seek_number: self.queue.issued });
        let seeker = |id: PlayerId, entry, is_suspended| lobby::Seeker {
            player: id.save(),
            seek: save_entry(entry),
            is_suspended,
        };
        let waiting = GameKind::ALL.into_iter().flat_map(|game| self.queue.for_game(game));
        out.add_all(waiting.map(|(id, entry)| seeker(id, entry, false)));
        out.add_all(self.suspended.iter().map(|(&id, &entry)| seeker(id, entry, true)));
        let searches = self.searching.iter();
        out.add_all(
            searches.map(|(id, asked)| lobby::Search { player: id.save(), asked: save_ids(asked) }),
        );

        let expiry = |timer| timers.get(timer).map_or(0, Instant::millis);
        out.add_all(self.invitations.iter().map(|(id, invitation)| lobby::Invitation {
            host: invitation.host.save(),
            guest: invitation.guest.save(),
            terms: invitation.terms.save(),
            host_seek: invitation.host_entry.map(save_entry),
            guest_seek: save_entry(invitation.guest_entry),
            expires: expiry(Timer::Invitation(id)),
        }));
        out.add_all(self.challenges.all.iter().map(|(id, challenge)| lobby::Challenge {
            host: challenge.host.save(),
            guest: challenge.guest.save(),
            terms: challenge.terms.save(),
            expires: expiry(Timer::Challenge(id)),
        }));
        out.add_all(self.rematches.all.iter().map(|(id, rematch)| {
            lobby::Rematch {
                terms: rematch.terms.save(),
                seats: rematch.seats.map(Occupant::save),
                offer: (rematch.first_yes)
                    .map(|by| lobby::Offer { by: by.save(), expires: expiry(Timer::Rematch(id)) }),
                watchers: save_ids(&self.rematches.audiences.of(id)),
            }
        }));
        out.add_all(self.links.all.iter().map(|(id, link)| lobby::Link {
            secret: link.secret.0,
            terms: link.terms.save(),
            host: link.host.map(Id::save),
            host_name: link.host_name.save(),
            account: link.account,
            token: link.token.map(|token| token.0),
            guests: save_ids(&link.guests),
            expires: expiry(Timer::Link(id)),
        }));
        out.add_all(self.gatherings.iter().map(|(_, table)| lobby::Gathering {
            terms: table.terms.save(),
            members: save_ids(&table.members),
            link: table.link.map(|link| self.links.all[link].secret.0),
        }));
    }

    pub fn restore(input: &mut Reader, shared: &mut Shared) -> io::Result<Lobby> {
        let mut restored = Lobby::default();
        restored.queue.issued = input.one::<lobby::Lobby>()?.last_seek_number;
        input.each(|saved| restored.restore_seeker(saved, shared))?;
        input.each(|lobby::Search { player, asked }| {
            restored.searching.insert(shared.roster.find_saved(player)?, restore_ids(&asked));
            Ok(())
        })?;
        input.each(|saved| restored.restore_invitation(saved, shared))?;
        input.each(|saved| restored.restore_challenge(saved, shared))?;
        input.each(|saved| restored.restore_rematch(saved, shared))?;
        input.each(|saved| restored.restore_link(saved, shared))?;
        input.each(|saved| restored.restore_gathering(saved, shared))?;
        Ok(restored)
    }

    fn restore_seeker(&mut self, saved: lobby::Seeker, shared: &mut Shared) -> io::Result<()> {
        let (id, entry) = (shared.roster.find_saved(saved.player)?, restore_entry(saved.seek)?);
        if saved.is_suspended {
            self.suspended.insert(id, entry);
            return ensure(shared.roster[id].state == PlayerState::Password, "a seek is suspended");
        }
        self.queue.insert(id, entry);
        shared.roster.restore_state(saved.player, PlayerState::Waiting(entry.seek)).map(drop)
    }

    fn restore_invitation(
        &mut self,
        saved: lobby::Invitation,
        shared: &mut Shared,
    ) -> io::Result<()> {
        let terms = Terms::restore(saved.terms)?;
        let id = self.insert_invitation(Invitation {
            host: Id::restore(saved.host),
            guest: Id::restore(saved.guest),
            terms,
            host_entry: saved.host_seek.map(restore_entry).transpose()?,
            guest_entry: restore_entry(saved.guest_seek)?,
        });
        shared.timers.set(Timer::Invitation(id), Instant::from_millis(saved.expires));
        shared.roster.restore_state(saved.host, PlayerState::Inviting(id))?;
        shared.roster.restore_state(saved.guest, PlayerState::Invited(id, terms.game)).map(drop)
    }

    fn restore_challenge(
        &mut self,
        saved: lobby::Challenge,
        shared: &mut Shared,
    ) -> io::Result<()> {
        let roster = &shared.roster;
        let (host, guest) = (roster.find_saved(saved.host)?, roster.find_saved(saved.guest)?);
        ensure(host != guest, "a challenge is to its own host")?;
        let terms = Terms::restore(saved.terms)?;
        let id = self.challenges.insert(Challenge::new(roster, host, guest, terms));
        shared.timers.set(Timer::Challenge(id), Instant::from_millis(saved.expires));
        Ok(())
    }

    fn restore_rematch(&mut self, saved: lobby::Rematch, shared: &mut Shared) -> io::Result<()> {
        let terms = Terms::restore(saved.terms)?;
        let seats = saved.seats.map(Occupant::restore);
        let first_yes = saved.offer.map(|offer| Id::restore(offer.by));
        let has_voter = first_yes.is_none_or(|by| seats.contains(&Occupant::Player(by)));
        ensure(has_voter && !seats.contains(&Occupant::Gone), "a rematch is with nobody")?;
        let id = self.rematches.all.insert(Rematch { terms, seats, first_yes });
        if let Some(offer) = saved.offer {
            shared.timers.set(Timer::Rematch(id), Instant::from_millis(offer.expires));
        }
        for voter in seats.into_iter().filter_map(Occupant::player) {
            let player = &shared.roster[shared.roster.find_saved(voter.save())?];
            if player.client.is_none() || player.state == PlayerState::Password {
                self.rematches.paused.insert(voter, (id, player.name.clone()));
            } else {
                shared.roster.restore_state(voter.save(), PlayerState::AfterGame(id))?;
            }
        }
        for watcher in saved.watchers {
            self.rematches.add_watcher(id, shared.roster.find_saved(watcher)?);
        }
        Ok(())
    }

    fn restore_link(&mut self, saved: lobby::Link, shared: &mut Shared) -> io::Result<()> {
        let (secret, terms) = (Token(saved.secret), Terms::restore(saved.terms)?);
        ensure(self.links.find(secret).is_err(), "two links share a secret")?;
        ensure(saved.guests.len() < terms.game.most_seats(), "a link has too many guests")?;
        let id = self.links.insert(Link {
            secret,
            terms,
            host: saved.host.map(|host| shared.roster.find_saved(host)).transpose()?,
            host_name: Name::restore(&saved.host_name)?,
            account: saved.account,
            token: saved.token.map(Token),
            guests: restore_ids(&saved.guests),
            table: None,
        });
        shared.timers.set(Timer::Link(id), Instant::from_millis(saved.expires));
        let state = PlayerState::AwaitingHost(id, terms.game);
        saved.guests.into_iter().try_for_each(|it| shared.roster.restore_state(it, state).map(drop))
    }

    fn restore_gathering(
        &mut self,
        saved: lobby::Gathering,
        shared: &mut Shared,
    ) -> io::Result<()> {
        let (terms, members) = (Terms::restore(saved.terms)?, restore_ids(&saved.members));
        ensure(
            (2..terms.game.most_seats()).contains(&members.len()),
            "too few or too many gather",
        )?;
        let link = saved.link.and_then(|secret| self.links.find(Token(secret)).ok());
        ensure(link.is_some() == saved.link.is_some(), "a table has lost its link")?;
        let table = self.gatherings.insert(Gathering { terms, members, link });
        if let Some(link) = link {
            self.links.all[link].table = Some(table);
        }
        let state = PlayerState::Gathering(table, terms.game);
        saved
            .members
            .into_iter()
            .try_for_each(|it| shared.roster.restore_state(it, state).map(drop))
    }
}

fn save_ids(ids: &[PlayerId]) -> Vec<v2::PlayerId> {
    ids.iter().copied().map(Id::save).collect()
}

fn restore_ids(saved: &[v2::PlayerId]) -> Vec<PlayerId> {
    saved.iter().copied().map(Id::restore).collect()
}

fn save_entry(Entry { seek, terms }: Entry) -> v2::Seek {
    let Seek { mode, number, knows_of_newcomer, .. } = seek;
    let mode = match mode {
        SeekMode::Automatic => v2::SeekMode::Play,
        SeekMode::ByInvitation => v2::SeekMode::Wait,
        SeekMode::Unresponsive => v2::SeekMode::Unresponsive,
    };
    v2::Seek { terms: terms.save(), mode, number, knows_of_newcomer }
}

fn restore_entry(saved: v2::Seek) -> io::Result<Entry> {
    let v2::Seek { terms, mode, number, knows_of_newcomer } = saved;
    let mode = match mode {
        v2::SeekMode::Play => SeekMode::Automatic,
        v2::SeekMode::Wait => SeekMode::ByInvitation,
        v2::SeekMode::Unresponsive => SeekMode::Unresponsive,
    };
    let terms = Terms::restore(terms)?;
    Ok(Entry { seek: Seek { game: terms.game, mode, number, knows_of_newcomer }, terms })
}
