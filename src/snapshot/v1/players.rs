//! Players. Each had one place and one deadline, whose meaning depended on that place.

use super::values::{Deadlines, GameKind, Id, Occupant, Score, frozen};
use crate::snapshot::blocks::Writer;
use crate::snapshot::damage::damaged;
use crate::snapshot::v2::hall::{Cost, Limited, RateLimit};
use crate::snapshot::v2::{self, accounts, chat, lobby, roster};
use crate::snapshot::variants::same_variants;
use std::collections::BTreeMap;
use std::io;

frozen! {
    /// By slot, each with its generation.
    pub struct Players { slots: BTreeMap<u32, (u32, Player)>, generation: u32 }

    struct Player {
        client: Option<u32>,
        number: u32,
        name: String,
        #[serde(default)]
        manner: Manner,
        address: u64,
        place: Place,
        account: Option<v2::AccountId>,
        #[serde(default)]
        score: Score,
        extras: Option<Extras>,
    }

    #[derive(Clone, Copy, Default, PartialEq)]
    enum Manner { #[default] Plain, Resumable, AlwaysWaiting(GameKind), Racer }

    struct Extras {
        token: Option<[u64; 2]>,
        ignored: Vec<u64>,
        talk: u64,
        invitations: u64,
        abandoned_searches: u64,
    }

    #[allow(dead_code, reason = "some repeat what a table, a gathering or a guest says")]
    enum Place {
        Door,
        Desk(Desk),
        Idle,
        Absent,
        Waiting(Ticket),
        Inviting { guest: Id },
        Invited { host: Id, ticket: Ticket },
        AfterGame(Vote),
        Gathering(GameKind),
        Seated { table: Id, seat: u8, game: GameKind },
        Watching(Id),
    }

    struct Desk {
        asking: PasswordPrompt,
        task: Task,
        name: String,
        chosen: Option<String>,
        waited: Option<Ticket>,
    }

    enum PasswordPrompt { Login, Current, ConfirmDeletion, New, Repeat }

    enum Task { LogIn, Register, ChangePassword, Unregister }

    struct Ticket { game: GameKind, keenness: Keenness, number: u32 }

    enum Keenness { Eager, Patient }

    struct Vote { game: GameKind, partner: Occupant, begins_next: bool }
}

impl Players {
    pub fn convert(
        self,
        arrivals: u32,
        deadlines: &Deadlines,
        out: &mut Writer<'_>,
    ) -> io::Result<()> {
        out.add(roster::Roster { last_generation: self.generation, last_number: arrivals });
        let (mut places, mut extras) = (Vec::new(), Vec::new());
        for (slot, (generation, player)) in self.slots {
            let id = v2::Id { slot, generation };
            let has_own_deadline = player.client.is_none() || matches!(player.place, Place::Door);
            out.add(roster::Player {
                id,
                client: player.client,
                number: player.number,
                name: Some(player.name).filter(|name| !name.is_empty()),
                address: player.address.into(),
                account: player.account,
                score: player.score.into(),
                token: player.extras.as_ref().and_then(|extras| extras.token),
                policy: player.manner.into(),
                deadline: deadlines.get(&slot).copied().filter(|_| has_own_deadline),
            });
            places.push((id, player.place));
            extras.extend(player.extras.map(|extras| (id, extras)));
        }
        convert_extras(extras, out);
        places.into_iter().try_for_each(|(id, place)| place.convert(id, deadlines, out))
    }
}

fn convert_extras(extras: Vec<(v2::Id, Extras)>, out: &mut Writer<'_>) {
    for (id, extras) in &extras {
        let costs = [
            (Cost::Talk, extras.talk),
            (Cost::FailedInvitation, extras.invitations),
            (Cost::AbandonedSearch, extras.abandoned_searches),
        ];
        for (cost, paid_off) in costs.into_iter().filter(|&(_, paid_off)| paid_off > 0) {
            out.add(RateLimit { of: Limited::OfPlayer(*id, cost), paid_off, passed_on: 0 });
        }
    }
    for (player, Extras { ignored, .. }) in extras {
        let names = ignored.into_iter().map(|key| (key, None)).collect();
        out.add(chat::IgnoreList { player, names });
    }
}

impl Place {
    /// What two players share is converted with one of them.
    fn convert(
        self,
        player: v2::Id,
        deadlines: &Deadlines,
        out: &mut Writer<'_>,
    ) -> io::Result<()> {
        let deadline_of = |id: v2::Id| deadlines.get(&id.slot).copied();
        match self {
            Place::Desk(Desk { asking, task, name, chosen, waited }) => {
                let (task, prompt, deadline) = (task.into(), asking.into(), deadline_of(player));
                out.add(accounts::Dialogue {
                    has_waited: false,
                    waiting: None,
                    player,
                    task,
                    prompt,
                    name,
                    chosen,
                    deadline,
                });
                let suspended = |seek| lobby::Seeker { player, seek, is_suspended: true };
                out.add_all(waited.map(Into::into).map(suspended));
            }
            Place::Waiting(ticket) => {
                out.add(lobby::Seeker { player, seek: ticket.into(), is_suspended: false });
            }
            Place::Invited { host, ticket } => {
                let (host, guest_seek) = (host.into(), v2::Seek::from(ticket));
                let expires =
                    deadline_of(host).ok_or_else(|| damaged("an invitation never ends"))?;
                let (guest, terms) = (player, v2::Terms::standard(guest_seek.terms.game.clone()));
                out.add(lobby::Invitation {
                    host,
                    guest,
                    terms,
                    host_seek: None,
                    guest_seek,
                    expires,
                });
            }
            Place::AfterGame(Vote { game, partner, begins_next }) => {
                let partner = v2::Occupant::from(partner);
                let mut seats = [v2::Occupant::Player(player), partner];
                let other = match partner {
                    v2::Occupant::Player(_) if !begins_next => return Ok(()),
                    v2::Occupant::Player(other) => Some(other),
                    v2::Occupant::Computer { .. } | v2::Occupant::Gone => None,
                };
                seats.rotate_left(usize::from(!begins_next));
                // Of the two, only one who has said yes has a deadline.
                let offer_by = |by| Some(lobby::Offer { by, expires: deadline_of(by)? });
                let offer = offer_by(player).or_else(|| offer_by(other?));
                let terms = v2::Terms::standard(game.into());
                out.add(lobby::Rematch { terms, seats, offer, watchers: Vec::new() });
            }
            // These follow from the player's own record, the guest's, a gathering or a table.
            Place::Door | Place::Idle | Place::Absent | Place::Inviting { .. } => {}
            Place::Gathering(_) | Place::Seated { .. } | Place::Watching(_) => {}
        }
        Ok(())
    }
}

impl From<Manner> for roster::Policy {
    fn from(manner: Manner) -> roster::Policy {
        roster::Policy {
            gets_token: manner == Manner::Resumable,
            answers_prompts: manner != Manner::Racer,
            hears_talk: manner != Manner::Racer,
            stays_at_table: manner == Manner::Resumable,
            when_free: match manner {
                Manner::Plain | Manner::Resumable => roster::WhenFree::Idle,
                Manner::AlwaysWaiting(game) => roster::WhenFree::Wait(game.into()),
                Manner::Racer => roster::WhenFree::JoinOpenGame(GameKind::Dice.into()),
            },
        }
    }
}

impl From<Ticket> for v2::Seek {
    fn from(Ticket { game, keenness, number }: Ticket) -> v2::Seek {
        let mode = match keenness {
            Keenness::Eager => v2::SeekMode::Play,
            Keenness::Patient => v2::SeekMode::Wait,
        };
        v2::Seek { terms: v2::Terms::standard(game.into()), mode, number, knows_of_newcomer: false }
    }
}

same_variants!(Task => accounts::Task: LogIn, Register, ChangePassword, Unregister);
same_variants!(PasswordPrompt => accounts::Prompt: Login, Current, ConfirmDeletion, New, Repeat);
