//! The lobby in a reload's snapshot.

use super::Lobby;
use super::state::{Challenge, Rematch};
use crate::games::GameKind;
use crate::hall::context::Shared;
use crate::hall::roster::{PlayerState, Seek, SeekMode};
use crate::hall::timers::{Timer, Timers};
use crate::model::{Id, Instant, Occupant, PlayerId, Terms};
use crate::snapshot::v2::{self, lobby};
use crate::snapshot::{Reader, Writer, ensure};
use std::io;

impl Lobby {
    pub fn save(&self, out: &mut Writer<'_>, timers: &Timers) {
        out.add(lobby::Lobby { last_seek_number: self.seeks.issued });
        let seeker = |seek, id: PlayerId, is_suspended| lobby::Seeker {
            player: id.save(),
            seek: save_seek(seek),
            is_suspended,
        };
        let waiting = GameKind::ALL.into_iter().flat_map(|game| self.seeks.for_game(game));
        out.add_all(waiting.map(|(seek, id)| seeker(seek, id, false)));
        out.add_all(self.suspended.iter().map(|(&id, &seek)| seeker(seek, id, true)));

        let expiry = |timer| timers.get(timer).map_or(0, Instant::millis);
        out.add_all(self.challenges.iter().map(|(id, challenge)| lobby::Challenge {
            host: challenge.host.save(),
            guest: challenge.guest.save(),
            guest_seek: save_seek(challenge.seek),
            expires: expiry(Timer::Challenge(id)),
        }));
        out.add_all(self.rematches.iter().map(|(id, rematch)| {
            lobby::Rematch {
                terms: rematch.terms.save(),
                seats: rematch.seats.map(Occupant::save),
                offer: (rematch.first_yes)
                    .map(|by| lobby::Offer { by: by.save(), expires: expiry(Timer::Rematch(id)) }),
            }
        }));
        for game in GameKind::ALL {
            let members: Vec<_> = self.gatherings.members(game).map(Id::save).collect();
            if !members.is_empty() {
                out.add(lobby::Gathering { game: game.save(), members });
            }
        }
    }

    pub fn restore(input: &mut Reader, shared: &mut Shared) -> io::Result<Lobby> {
        let mut restored = Lobby::default();
        restored.seeks.issued = input.one::<lobby::Lobby>()?.last_seek_number;
        input.each(|saved| restored.restore_seeker(saved, shared))?;
        input.each(|saved| restored.restore_challenge(saved, shared))?;
        input.each(|saved| restored.restore_rematch(saved, shared))?;
        input.each(|saved| restored.restore_gathering(saved, shared))?;
        Ok(restored)
    }

    fn restore_seeker(&mut self, saved: lobby::Seeker, shared: &mut Shared) -> io::Result<()> {
        let (id, seek) = (shared.roster.find_saved(saved.player)?, restore_seek(saved.seek)?);
        if saved.is_suspended {
            self.suspended.insert(id, seek);
            return ensure(shared.roster[id].state == PlayerState::Password, "a seek is suspended");
        }
        self.seeks.insert(seek, id);
        shared.roster.restore_state(saved.player, PlayerState::Waiting(seek)).map(drop)
    }

    fn restore_challenge(
        &mut self,
        saved: lobby::Challenge,
        shared: &mut Shared,
    ) -> io::Result<()> {
        let (host, guest) = (Id::restore(saved.host), Id::restore(saved.guest));
        let seek = restore_seek(saved.guest_seek)?;
        let id = self.challenges.insert(Challenge {
            host,
            guest,
            terms: Terms::standard(seek.game),
            seek,
        });
        shared.timers.set(Timer::Challenge(id), Instant::from_millis(saved.expires));
        shared.roster.restore_state(saved.host, PlayerState::Inviting(id))?;
        shared.roster.restore_state(saved.guest, PlayerState::Invited(id, seek.game)).map(drop)
    }

    fn restore_rematch(&mut self, saved: lobby::Rematch, shared: &mut Shared) -> io::Result<()> {
        let terms = Terms::restore(saved.terms)?;
        let seats = saved.seats.map(Occupant::restore);
        let first_yes = saved.offer.map(|offer| Id::restore(offer.by));
        let has_voter = first_yes.is_none_or(|by| seats.contains(&Occupant::Player(by)));
        ensure(has_voter && !seats.contains(&Occupant::Gone), "a rematch is with nobody")?;
        let id = self.rematches.insert(Rematch { terms, seats, first_yes });
        if let Some(offer) = saved.offer {
            shared.timers.set(Timer::Rematch(id), Instant::from_millis(offer.expires));
        }
        for player in seats.into_iter().filter_map(Occupant::player) {
            shared.roster.restore_state(player.save(), PlayerState::AfterGame(id))?;
        }
        Ok(())
    }

    fn restore_gathering(
        &mut self,
        saved: lobby::Gathering,
        shared: &mut Shared,
    ) -> io::Result<()> {
        let game = GameKind::restore(&saved.game)?;
        for member in saved.members {
            let id = shared.roster.restore_state(member, PlayerState::Gathering(game))?;
            self.gatherings.add(game, id);
        }
        let count = self.gatherings.members(game).count();
        ensure((2..game.most_seats()).contains(&count), "too few or too many gather")
    }
}

fn save_seek(Seek { game, mode, number }: Seek) -> v2::Seek {
    let mode = match mode {
        SeekMode::Automatic => v2::SeekMode::Play,
        SeekMode::ByInvitation => v2::SeekMode::Wait,
    };
    v2::Seek { game: game.save(), mode, number }
}

fn restore_seek(v2::Seek { game, mode, number }: v2::Seek) -> io::Result<Seek> {
    let mode = match mode {
        v2::SeekMode::Play => SeekMode::Automatic,
        v2::SeekMode::Wait => SeekMode::ByInvitation,
    };
    Ok(Seek { game: GameKind::restore(&game)?, mode, number })
}
