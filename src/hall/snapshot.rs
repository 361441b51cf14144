//! The hall in a reload's snapshot.

use super::arena::{Arena, Id};
use super::chance::Chance;
use super::desk::{Desk, Step, Task};
use super::errands::{Errand, Purpose};
use super::operator::ResetStep;
use super::pace::{Debt, Ledger};
use super::player::{Place, Player};
use super::queue::{Keenness, Ticket};
use super::records::{Change, Query, Write};
use super::rematch::Vote;
use super::table::{Audience, Table};
use super::talk::Message;
use super::{Chair, ClientId, End, Hall, Lane, Manner, Occupant, PasswordPrompt, PlayerId, Rules};
use super::{TableId, Token};
use crate::agenda::Millis;
use crate::games::{Game, GameKind, Outcome};
use crate::jobs::Job;
use crate::model::{Account, Address, Ban, Name, NameKey, Secret};
use crate::snapshot::v2::{self, RateLimit, accounts, chat, hall, jobs, lobby, roster, tables};
use crate::snapshot::{Reader, Writer, damaged, ensure, same_variants, slab_of};
use std::io;
use std::num::NonZeroU64;

impl Hall {
    pub fn save(&self, out: &mut Writer<'_>) {
        let tally = &self.tally;
        let counts = [
            ("moves".into(), tally.moves),
            ("games_started".into(), tally.games_started),
            ("games_ended".into(), tally.games_ended),
        ];
        out.add(hall::Counters { counts: counts.into(), refusals: tally.refusals.clone() });
        out.add(hall::Random { seed: self.chance.seed, drawn: self.chance.drawn });
        self.save_roster(out);
        self.save_places(out);
        self.save_tables(out);
        self.save_chat(out);
        self.save_limits(out);
        self.save_jobs(out);
        out.add_all(self.registered.iter().map(|key| accounts::RegisteredName(key.to_bits())));
        out.add_all(self.bans().map(Ban::save));
    }

    /// `is_open` says which connections can have a player.
    pub fn restore(
        input: &mut Reader,
        rules: Rules,
        is_open: impl Fn(ClientId) -> bool,
    ) -> io::Result<Hall> {
        let names =
            input.all().map(|it| it.map(|accounts::RegisteredName(key)| NameKey::from_bits(key)));
        let registered = names.collect::<io::Result<_>>()?;
        let bans: Vec<Ban> =
            input.all().map(|ban| Ban::restore(ban?)).collect::<io::Result<_>>()?;
        let hall::Random { seed, drawn } = input.one()?;
        let mut hall = Hall::new(rules, seed, registered, &bans);
        hall.chance = Chance { seed, drawn };

        let hall::Counters { counts, refusals } = input.one()?;
        let count = |name| counts.get(name).copied().unwrap_or(0);
        hall.tally.moves = count("moves");
        hall.tally.games_started = count("games_started");
        hall.tally.games_ended = count("games_ended");
        hall.tally.refusals = refusals;

        hall.restore_roster(input, is_open)?;
        hall.restore_tables(input)?;
        hall.restore_dialogues(input)?;
        hall.restore_lobby(input)?;
        hall.restore_chat(input)?;
        hall.restore_limits(input)?;
        hall.restore_jobs(input)?;
        let away =
            hall.players.iter().filter(|(_, it)| it.client.is_none() && it.table().is_none());
        for id in away.map(|(id, _)| id).collect::<Vec<_>>() {
            hall.put(id.save(), Place::Absent, None)?;
        }
        hall.restore_feed(input)?;
        Ok(hall)
    }

    fn present(&self, id: v2::PlayerId) -> io::Result<PlayerId> {
        let id = Id::restore(id);
        self.players.get(id).map(|_| id).ok_or_else(|| damaged("it names a player who is not here"))
    }

    /// Gives a player the one place that a player can have.
    fn put(&mut self, id: v2::PlayerId, place: Place, deadline: Option<Millis>) -> io::Result<()> {
        let id = self.present(id)?;
        let player = &self.players[id];
        let is_free = match place {
            Place::Desk(ref desk) if matches!(desk.task, Task::LogIn) => !player.is_named(),
            _ => matches!(player.place, Place::Idle),
        };
        ensure(is_free, "a player is in two places")?;
        let may_be_away = matches!(place, Place::Seated { .. } | Place::Absent);
        ensure(player.client.is_some() || may_be_away, "a player who is away does something")?;
        self.set_place(id, place);
        deadline.into_iter().for_each(|due| self.deadlines.set(id.slot(), due));
        Ok(())
    }

    fn save_roster(&self, out: &mut Writer<'_>) {
        let last_generation = self.players.generation;
        out.add(roster::Roster { last_generation, last_number: self.arrivals });
        for (id, player) in self.players.iter() {
            let has_own_deadline = player.client.is_none() || matches!(player.place, Place::Door);
            out.add(roster::Player {
                id: id.save(),
                client: player.client.map(|client| client.0),
                number: player.number,
                name: player.is_named().then(|| player.name.save()),
                address: player.address.to_bits(),
                account: player.account,
                score: player.score.into(),
                token: player.token().map(|token| token.0),
                policy: save_manner(player.manner),
                deadline: self.deadlines.get(id.slot()).filter(|_| has_own_deadline),
            });
        }
    }

    fn restore_roster(
        &mut self,
        input: &mut Reader,
        is_open: impl Fn(ClientId) -> bool,
    ) -> io::Result<()> {
        let roster::Roster { last_generation, last_number } = input.one()?;
        let (mut deadlines, mut clients) = (Vec::new(), Vec::new());
        let slots = slab_of(input.all().map(|saved| {
            let saved: roster::Player = saved?;
            let (client, is_named) = (saved.client.map(ClientId), saved.name.is_some());
            ensure(client.is_none_or(&is_open), "a player has no open connection")?;
            deadlines.extend(saved.deadline.map(|due| (saved.id.slot, due)));
            clients.extend(client.map(|client| (Id::restore(saved.id), client)));
            let mut player = Player {
                client,
                number: saved.number,
                name: saved.name.as_deref().map(Name::restore).transpose()?.unwrap_or_default(),
                manner: restore_manner(saved.policy)?,
                address: Address::from_bits(saved.address),
                place: if is_named { Place::Idle } else { Place::Door },
                account: saved.account,
                score: saved.score.into(),
                awaiting: false,
                extras: None,
            };
            saved.token.into_iter().for_each(|token| player.extras().token = Some(Token(token)));
            Ok((saved.id.slot, (saved.id.generation, player)))
        }))?;
        (self.players, self.arrivals) = (Arena { slots, generation: last_generation }, last_number);
        deadlines.into_iter().for_each(|(slot, due)| self.deadlines.set(slot as usize, due));
        for (id, client) in clients {
            ensure(self.player_of(client).is_none(), "two players share a connection")?;
            self.plug(id, client);
        }
        let named = || self.players.iter().filter(|(_, player)| player.is_named());
        self.names = named().map(|(id, player)| (player.name.key(), id.slot() as u32)).collect();
        ensure(self.names.len() == named().count(), "two players share a name")
    }

    fn save_places(&self, out: &mut Writer<'_>) {
        out.add(lobby::Lobby { last_seek_number: self.queue.issued });
        for (id, Player { place, .. }) in self.players.iter() {
            let (player, deadline) = (id.save(), self.deadlines.get(id.slot()));
            let seeker = |ticket: Ticket, is_suspended| lobby::Seeker {
                player,
                seek: save_ticket(ticket),
                is_suspended,
            };
            match *place {
                Place::Desk(ref desk) => {
                    let (task, prompt, name) =
                        (desk.task.into(), desk.asking.into(), desk.name.save());
                    let chosen = desk.chosen.clone().map(|secret| secret.0);
                    out.add(accounts::Dialogue { player, task, prompt, name, chosen, deadline });
                    out.add_all(desk.waited.map(|ticket| seeker(ticket, true)));
                }
                Place::Waiting(ticket) => out.add(seeker(ticket, false)),
                Place::Invited { host, ticket } => out.add(lobby::Challenge {
                    host: host.save(),
                    guest: player,
                    guest_seek: save_ticket(ticket),
                    expires: self.deadlines.get(host.slot()).unwrap_or(0),
                }),
                Place::AfterGame(vote) if vote.begins_next || vote.partner.player().is_none() => {
                    let mut seats = [Occupant::Player(id), vote.partner];
                    seats.rotate_left(usize::from(!vote.begins_next));
                    let offer = seats.iter().filter_map(|it| it.player()).find_map(|by| {
                        Some(lobby::Offer {
                            by: by.save(),
                            expires: self.deadlines.get(by.slot())?,
                        })
                    });
                    let seats = seats.map(save_occupant);
                    out.add(lobby::Rematch { game: vote.game.save(), seats, offer });
                }
                _ => {}
            }
        }
        for game in GameKind::ALL.into_iter().filter(|&it| self.gatherings.first(it).is_some()) {
            let members = self.gatherings.members(game).map(Id::save).collect();
            out.add(lobby::Gathering { game: game.save(), members });
        }
        let digests = &self.digests;
        let (is_stale, next_follower) = (digests.stale, digests.next_follower.map(Id::save));
        out.add(lobby::Feed { is_stale, next_follower, next_round: digests.next_round });
        out.add_all(digests.followers.iter().map(|id| lobby::Follower(id.save())));
    }

    fn restore_dialogues(&mut self, input: &mut Reader) -> io::Result<()> {
        input.each(|accounts::Dialogue { player, task, prompt, name, chosen, deadline }| {
            let (asking, task, chosen) = (prompt.into(), task.into(), chosen.map(Secret));
            let desk = Desk { asking, task, name: Name::restore(&name)?, chosen, waited: None };
            self.put(player, Place::Desk(Box::new(desk)), deadline)
        })
    }

    fn restore_lobby(&mut self, input: &mut Reader) -> io::Result<()> {
        self.queue.issued = input.one::<lobby::Lobby>()?.last_seek_number;
        input.each(|lobby::Seeker { player, seek, is_suspended }| {
            let (id, ticket) = (self.present(player)?, restore_ticket(seek)?);
            match &mut self.players[id].place {
                Place::Desk(desk) if is_suspended => desk.waited = Some(ticket),
                _ => self.put(player, Place::Waiting(ticket), None)?,
            }
            Ok(())
        })?;
        input.each(|lobby::Challenge { host, guest, guest_seek, expires }| {
            self.put(host, Place::Inviting { guest: Id::restore(guest) }, Some(expires))?;
            let ticket = restore_ticket(guest_seek)?;
            self.put(guest, Place::Invited { host: Id::restore(host), ticket }, None)
        })?;
        input.each(|lobby::Rematch { game, seats, offer }| {
            let game = GameKind::restore(&game)?;
            for (seat, occupant) in seats.into_iter().enumerate() {
                let v2::Occupant::Player(id) = occupant else { continue };
                let expires = offer.filter(|offer| offer.by == id).map(|offer| offer.expires);
                let partner = restore_occupant(seats[1 - seat]);
                ensure(partner != Occupant::Gone, "a rematch is with nobody")?;
                let vote =
                    Vote { game, partner, begins_next: seat == 0, said_yes: expires.is_some() };
                self.put(id, Place::AfterGame(vote), expires)?;
            }
            Ok(())
        })?;
        input.each(|lobby::Gathering { game, members }| {
            let game = GameKind::restore(&game)?;
            for member in members {
                self.put(member, Place::Gathering(game), None)?;
                self.gatherings.0.push((game, Id::restore(member)));
            }
            let count = self.gatherings.members(game).count();
            ensure((2..game.most_seats()).contains(&count), "too few or too many gather")
        })
    }

    fn restore_feed(&mut self, input: &mut Reader) -> io::Result<()> {
        let followers = input.all().map(|it| it.and_then(|lobby::Follower(id)| self.present(id)));
        self.digests.followers = followers.collect::<io::Result<_>>()?;
        let lobby::Feed { is_stale, next_follower, next_round } = input.one()?;
        (self.digests.stale, self.digests.next_round) = (is_stale, next_round);
        self.digests.next_follower = next_follower.map(Id::restore);
        Ok(())
    }

    fn save_tables(&self, out: &mut Writer<'_>) {
        out.add(tables::Tables {
            last_generation: self.tables.generation,
            joinable: self.races_with_room.iter().map(|id| id.save()).collect(),
            crowded: self.crowded.iter().map(|id| id.save()).collect(),
        });
        for (id, table) in self.tables.iter() {
            let audience = table.audience.as_deref();
            let deadline = |at: NonZeroU64| tables::Deadline {
                at: at.get(),
                is_warned: self.clocks.get(id.slot()) == Some(at.get()),
            };
            out.add(tables::Table {
                id: id.save(),
                game: table.game.save(table.last),
                participants: table.chairs.iter().map(save_chair).collect(),
                deadline: table.deadline.map(deadline),
                watchers: table.watchers().map(Id::save).collect(),
                watchers_behind: audience.map_or(0, |audience| audience.behind as u32),
                end: audience.and_then(|audience| audience.end).map(|end| tables::End {
                    outcome: end.outcome.map(Outcome::save),
                    forfeit: end.forfeit.map(|(seat, ending)| (seat, ending.into())),
                }),
            });
        }
    }

    fn restore_tables(&mut self, input: &mut Reader) -> io::Result<()> {
        let tables::Tables { last_generation, joinable, crowded } = input.one()?;
        self.crowded = crowded.into_iter().map(Id::restore).collect();
        let mut alarms = Vec::new();
        let slots = slab_of(input.all().map(|saved| {
            let saved: tables::Table = saved?;
            let v2::Id { slot, generation } = saved.id;
            alarms.extend(saved.deadline.map(|deadline| (slot, deadline)));
            Ok((slot, (generation, self.restore_table(saved)?)))
        }))?;
        self.tables = Arena { slots, generation: last_generation };
        for (slot, tables::Deadline { at, is_warned }) in alarms {
            let early = if is_warned { 0 } else { self.warning_millis() };
            self.clocks.set(slot as usize, at.saturating_sub(early));
        }
        self.races_with_room = joinable.into_iter().map(Id::restore).collect();
        let is_running = |&id: &TableId| self.tables.get(id).is_some_and(|table| !table.is_over);
        ensure(self.races_with_room.iter().all(is_running), "a game to join is not under way")
    }

    fn restore_table(&mut self, saved: tables::Table) -> io::Result<Table> {
        let id = Id::restore(saved.id);
        let chairs = saved.participants.into_iter().map(restore_chair);
        let chairs: smallvec::SmallVec<_> = chairs.collect::<io::Result<_>>()?;
        let (game, last) = Game::restore(saved.game, chairs.len())?;
        let mut table = Table { last, is_over: saved.end.is_some(), ..Table::new(game, chairs) };
        table.deadline = saved.deadline.and_then(|deadline| NonZeroU64::new(deadline.at));
        for (seat, player) in table.players().filter(|_| !table.is_over) {
            let game = table.game.kind();
            self.put(player.save(), Place::Seated { table: id, seat, game }, None)?;
        }
        saved.watchers.iter().try_for_each(|&it| self.put(it, Place::Watching(id), None))?;
        let (behind, queued) = (saved.watchers_behind as usize, self.crowded.contains(&id));
        ensure(behind <= saved.watchers.len(), "more watchers are behind than there are")?;
        if queued || table.is_over || !saved.watchers.is_empty() {
            let watchers = saved.watchers.into_iter().map(Id::restore).collect();
            let end = saved.end.map(|end| End {
                outcome: end.outcome.map(Outcome::restore),
                forfeit: end.forfeit.map(|(seat, ending)| (seat, ending.into())),
                rematch: false,
            });
            table.audience = Some(Box::new(Audience { watchers, behind, end, queued }));
        }
        Ok(table)
    }

    fn save_chat(&self, out: &mut Writer<'_>) {
        let (broadcasts, next_slot) =
            (self.broadcasts.in_round as u32, self.broadcasts.next_slot as u32);
        out.add(chat::Round { broadcasts, next_slot });
        for Message { from, table, text } in &self.broadcasts.messages {
            let from = from.map(|(speaker, name)| (speaker.save(), name.save()));
            out.add(chat::Broadcast { from, table: table.map(Id::save), text: text.clone() });
        }
        // Empty ones too: the check of the queue goes by who has never had one.
        for (id, extras) in
            self.players.iter().filter_map(|(id, it)| Some((id, it.extras.as_ref()?)))
        {
            let names = extras.ignored.iter().map(|key| key.to_bits()).collect();
            out.add(chat::IgnoreList { player: id.save(), names });
        }
    }

    fn restore_chat(&mut self, input: &mut Reader) -> io::Result<()> {
        input.each(|chat::Broadcast { from, table, text }| {
            let from =
                from.map(|(id, name)| Name::restore(&name).map(|name| (Id::restore(id), name)));
            let message = Message { from: from.transpose()?, table: table.map(Id::restore), text };
            self.broadcasts.messages.push_back(message);
            Ok(())
        })?;
        let chat::Round { broadcasts, next_slot } = input.one()?;
        (self.broadcasts.in_round, self.broadcasts.next_slot) =
            (broadcasts as usize, next_slot as usize);
        ensure(broadcasts as usize <= self.broadcasts.messages.len(), "a broadcast is missing")?;
        input.each(|chat::IgnoreList { player, names }| {
            let id = self.present(player)?;
            self.players[id].extras().ignored = names.into_iter().map(NameKey::from_bits).collect();
            Ok(())
        })
    }

    fn save_limits(&self, out: &mut Writer<'_>) {
        fn add<Of>(out: &mut Writer<'_>, debts: impl Iterator<Item = (Of, Debt)>)
        where
            RateLimit<Of>: v2::Record,
        {
            out.add_all(
                debts
                    .filter(|it| it.1.0 > 0)
                    .map(|(of, Debt(clear_at))| RateLimit { of, clear_at }),
            );
        }
        fn from<Of>(
            ledger: &Ledger<Address>,
            of: fn(u64) -> Of,
        ) -> impl Iterator<Item = (Of, Debt)> {
            ledger.0.iter().map(move |(address, &debt)| (of(address.to_bits()), debt))
        }
        let extras =
            || self.players.iter().filter_map(|(id, it)| Some((id.save(), it.extras.as_ref()?)));
        let guesses = self.guesses_by_name.0.iter();
        add(out, guesses.map(|(key, &debt)| (accounts::Limited::GuessesAt(key.to_bits()), debt)));
        add(out, from(&self.guesses_by_address, accounts::Limited::GuessesFrom));
        add(out, from(&self.new_passwords, accounts::Limited::NewPasswordsFrom));
        add(out, from(&self.talk_by_address, chat::Limited::TalkFrom));
        add(out, extras().map(|(id, it)| (chat::Limited::TalkBy(id), it.talk)));
        add(out, extras().map(|(id, it)| (lobby::Limited::InvitationsBy(id), it.invitations)));
        add(out, from(&self.stored_seats, tables::Limited::StoredSeatsFrom));
        add(
            out,
            extras()
                .map(|(id, it)| (tables::Limited::SearchesAbandonedBy(id), it.abandoned_searches)),
        );
    }

    fn restore_limits(&mut self, input: &mut Reader) -> io::Result<()> {
        fn owe(ledger: &mut Ledger<Address>, address: u64, clear_at: Millis) {
            ledger.0.insert(Address::from_bits(address), Debt(clear_at));
        }
        input.each(|RateLimit { of, clear_at }| {
            match of {
                accounts::Limited::GuessesAt(key) => {
                    self.guesses_by_name.0.insert(NameKey::from_bits(key), Debt(clear_at));
                }
                accounts::Limited::GuessesFrom(at) => {
                    owe(&mut self.guesses_by_address, at, clear_at)
                }
                accounts::Limited::NewPasswordsFrom(at) => {
                    owe(&mut self.new_passwords, at, clear_at)
                }
            }
            Ok(())
        })?;
        input.each(|RateLimit { of, clear_at }| {
            match of {
                chat::Limited::TalkFrom(at) => owe(&mut self.talk_by_address, at, clear_at),
                chat::Limited::TalkBy(id) => self.restored(id)?.extras().talk = Debt(clear_at),
            }
            Ok(())
        })?;
        input.each(|RateLimit { of: lobby::Limited::InvitationsBy(id), clear_at }| {
            self.restored(id).map(|player| player.extras().invitations = Debt(clear_at))
        })?;
        input.each(|RateLimit { of, clear_at }| {
            match of {
                tables::Limited::StoredSeatsFrom(at) => owe(&mut self.stored_seats, at, clear_at),
                tables::Limited::SearchesAbandonedBy(id) => {
                    self.restored(id)?.extras().abandoned_searches = Debt(clear_at);
                }
            }
            Ok(())
        })
    }

    fn restored(&mut self, id: v2::PlayerId) -> io::Result<&mut Player> {
        self.present(id).map(|id| &mut self.players[id])
    }

    fn save_jobs(&self, out: &mut Writer<'_>) {
        let errands = &self.errands;
        let (retry_at, is_store_failing) = (errands.paused_until, errands.failing);
        out.add(jobs::Jobs { last_id: errands.last_id, retry_at, is_store_failing });
        for line in &errands.lines {
            for (position, Errand { id, due, job, purpose }) in line.errands.iter().enumerate() {
                let (is_late, purpose) = (position < line.late, save_purpose(purpose));
                out.add_all(job.save().map(|request| jobs::Job {
                    id: *id,
                    due: *due,
                    is_late,
                    request,
                    purpose,
                }));
            }
        }
    }

    fn restore_jobs(&mut self, input: &mut Reader) -> io::Result<()> {
        let jobs::Jobs { last_id, retry_at, is_store_failing } = input.one()?;
        self.errands.last_id = last_id;
        (self.errands.paused_until, self.errands.failing) = (retry_at, is_store_failing);
        input.each(|jobs::Job { id, due, is_late, request, purpose }| {
            let (job, purpose) = (Job::restore(request)?, restore_purpose(purpose)?);
            if let Some(asker) = purpose.asker() {
                self.restored(asker.save())?.awaiting = true;
            }
            if let Purpose::ComputerMove(table) = purpose {
                ensure(self.tables.get(table).is_some(), "the computer thinks at no table")?;
            }
            let line = &mut self.errands.lines[Lane::of(&job) as usize];
            line.late += usize::from(is_late);
            line.errands.push_back(Errand { id, due, job, purpose });
            Ok(())
        })
    }
}

impl<const KIND: char> Id<KIND> {
    fn save(self) -> v2::Id {
        v2::Id { slot: self.0, generation: self.1 }
    }

    fn restore(saved: v2::Id) -> Self {
        Id(saved.slot, saved.generation)
    }
}

same_variants!(Task, accounts::Task: LogIn, Register, ChangePassword, Unregister);
same_variants!(PasswordPrompt, accounts::Prompt: Login, Current, ConfirmDeletion, New, Repeat);

fn save_manner(manner: Manner) -> roster::Policy {
    let open_game = GameKind::ALL.into_iter().find(|game| game.is_thrown());
    roster::Policy {
        gets_token: manner == Manner::Resumable,
        answers_prompts: manner != Manner::Racer,
        hears_talk: manner != Manner::Racer,
        when_free: match (manner, open_game) {
            (Manner::AlwaysWaiting(game), _) => roster::WhenFree::Wait(game.save()),
            (Manner::Racer, Some(game)) => roster::WhenFree::JoinOpenGame(game.save()),
            _ => roster::WhenFree::Idle,
        },
    }
}

fn restore_manner(policy: roster::Policy) -> io::Result<Manner> {
    Ok(match policy.when_free {
        roster::WhenFree::Idle if policy.gets_token => Manner::Resumable,
        roster::WhenFree::Idle => Manner::Plain,
        roster::WhenFree::Wait(game) => Manner::AlwaysWaiting(GameKind::restore(&game)?),
        roster::WhenFree::JoinOpenGame(_) => Manner::Racer,
    })
}

fn save_ticket(Ticket { game, keenness, number }: Ticket) -> v2::Seek {
    let mode = if keenness == Keenness::Eager { v2::SeekMode::Play } else { v2::SeekMode::Wait };
    v2::Seek { game: game.save(), mode, number }
}

fn restore_ticket(v2::Seek { game, mode, number }: v2::Seek) -> io::Result<Ticket> {
    let keenness = match mode {
        v2::SeekMode::Play => Keenness::Eager,
        v2::SeekMode::Wait => Keenness::Patient,
    };
    Ok(Ticket { game: GameKind::restore(&game)?, keenness, number })
}

fn save_chair(&Chair { name, account, occupant }: &Chair) -> v2::Participant {
    v2::Participant { name: name.save(), account, occupant: save_occupant(occupant) }
}

fn restore_chair(
    v2::Participant { name, account, occupant }: v2::Participant,
) -> io::Result<Chair> {
    Ok(Chair { name: Name::restore(&name)?, account, occupant: restore_occupant(occupant) })
}

fn save_occupant(occupant: Occupant) -> v2::Occupant {
    match occupant {
        Occupant::Player(id) => v2::Occupant::Player(id.save()),
        Occupant::Computer { level } => v2::Occupant::Computer { level },
        Occupant::Gone => v2::Occupant::Gone,
    }
}

fn restore_occupant(saved: v2::Occupant) -> Occupant {
    match saved {
        v2::Occupant::Player(id) => Occupant::Player(Id::restore(id)),
        v2::Occupant::Computer { level } => Occupant::Computer { level },
        v2::Occupant::Gone => Occupant::Gone,
    }
}

fn save_purpose(purpose: &Purpose) -> jobs::Purpose {
    use jobs::Purpose as Saved;
    match purpose {
        Purpose::Forgotten => Saved::Forgotten,
        Purpose::Desk(id, step) => Saved::Dialogue(
            id.save(),
            match step {
                Step::FetchAccount { guess } => {
                    jobs::DialogueStep::FetchAccount { guess: guess.0.clone() }
                }
                Step::Verify(account) => jobs::DialogueStep::Verify(account.save()),
                Step::Hash => jobs::DialogueStep::Hash,
            },
        ),
        Purpose::Show(id, query) => Saved::Query(
            id.save(),
            match *query {
                Query::Ladder(game) => jobs::Query::Ladder(game.save()),
                Query::History => jobs::Query::History,
                Query::Replay(number) => jobs::Query::Replay(number),
            },
        ),
        Purpose::Hint(id) => Saved::Hint(id.save()),
        Purpose::ComputerMove(table) => Saved::ComputerMove(table.save()),
        Purpose::Reset(order, step) => Saved::Reset(
            *order,
            match step {
                ResetStep::FetchAccount => jobs::ResetStep::FetchAccount,
                ResetStep::Hash { account, password } => {
                    jobs::ResetStep::Hash { account: *account, password: password.0.clone() }
                }
            },
        ),
        Purpose::Write(Write::Game(chairs)) => {
            Saved::SaveGame(chairs.iter().map(save_chair).collect())
        }
        &Purpose::Write(Write::Account { asker, awaited, name, change }) => {
            let change = match change {
                Change::Create => jobs::Change::Create,
                Change::Password => jobs::Change::Password,
                Change::Delete(account) => jobs::Change::Delete(account),
            };
            Saved::ChangeAccount {
                asker: asker.save(),
                is_awaited: awaited,
                name: name.save(),
                change,
            }
        }
        Purpose::Write(Write::Order { order, new_password }) => {
            Saved::SaveOrder { order: *order, new_password: new_password.clone().map(|it| it.0) }
        }
    }
}

fn restore_purpose(saved: jobs::Purpose) -> io::Result<Purpose> {
    use jobs::Purpose as Saved;
    Ok(match saved {
        Saved::Forgotten => Purpose::Forgotten,
        Saved::Dialogue(id, step) => Purpose::Desk(
            Id::restore(id),
            match step {
                jobs::DialogueStep::FetchAccount { guess } => {
                    Step::FetchAccount { guess: Secret(guess) }
                }
                jobs::DialogueStep::Verify(account) => Step::Verify(Account::restore(account)?),
                jobs::DialogueStep::Hash => Step::Hash,
            },
        ),
        Saved::Query(id, query) => Purpose::Show(
            Id::restore(id),
            match query {
                jobs::Query::Ladder(game) => Query::Ladder(GameKind::restore(&game)?),
                jobs::Query::History => Query::History,
                jobs::Query::Replay(number) => Query::Replay(number),
            },
        ),
        Saved::Hint(id) => Purpose::Hint(Id::restore(id)),
        Saved::ComputerMove(table) => Purpose::ComputerMove(Id::restore(table)),
        Saved::Reset(order, step) => Purpose::Reset(
            order,
            match step {
                jobs::ResetStep::FetchAccount => ResetStep::FetchAccount,
                jobs::ResetStep::Hash { account, password } => {
                    ResetStep::Hash { account, password: Secret(password) }
                }
            },
        ),
        Saved::SaveGame(participants) => {
            let chairs = participants.into_iter().map(restore_chair);
            Purpose::Write(Write::Game(chairs.collect::<io::Result<_>>()?))
        }
        Saved::ChangeAccount { asker, is_awaited, name, change } => {
            let change = match change {
                jobs::Change::Create => Change::Create,
                jobs::Change::Password => Change::Password,
                jobs::Change::Delete(account) => Change::Delete(account),
            };
            let (asker, name) = (Id::restore(asker), Name::restore(&name)?);
            Purpose::Write(Write::Account { asker, awaited: is_awaited, name, change })
        }
        Saved::SaveOrder { order, new_password } => {
            Purpose::Write(Write::Order { order, new_password: new_password.map(Secret) })
        }
    })
}
