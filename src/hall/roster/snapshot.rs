//! The roster in a reload's snapshot. What each player is doing follows from the parts' records.

use super::player::{Extras, Ignored, KnownToken, Player, PlayerState};
use super::players::Roster;
use crate::games::GameKind;
use crate::hall::api::{ClientPolicy, WhenFree};
use crate::hall::arena::Arena;
use crate::hall::timers::{Timer, Timers};
use crate::model::{
    Address, ClientId, Id, Instant, Language, Name, NameKey, PlayerId, Token, TokenHash,
};
use crate::snapshot::v2::school::{Member, Organizer};
use crate::snapshot::v2::{self, chat, roster};
use crate::snapshot::{Reader, Writer, damaged, ensure};
use std::io;

impl Roster {
    pub fn save(&self, out: &mut Writer<'_>, timers: &Timers) {
        let last_generation = self.players.last_generation();
        out.add(roster::Roster { last_generation, last_number: self.arrivals });
        out.add_all(self.iter().map(|(id, player)| roster::Player {
            id: id.save(),
            client: player.client.map(|client| client.0),
            number: player.number,
            name: player.is_named().then(|| player.name.save()),
            address: player.address.to_bits(),
            account: player.account,
            score: player.score.into(),
            token: player.token().map(|token| token.0),
            policy: save_policy(player.policy),
            deadline: timers.get(own_timer(id, player.client)).map(Instant::millis),
        }));
        out.add_all(self.iter().filter(|(_, it)| it.token().is_none()).filter_map(|(id, it)| {
            Some(roster::Hashed { player: id.save(), token: it.token_hash()?.0 })
        }));
        for (id, player) in self.iter().filter(|(_, player)| player.extras.is_some()) {
            let saved = |it: &Ignored| (it.key.to_bits(), Some(it.name.save()));
            let names = player.ignored().iter().map(saved).collect();
            out.add(chat::IgnoreList { player: id.save(), names });
            let style = player.style().map(Into::into);
            out.add_all(style.map(|style| chat::ChosenStyle { player: id.save(), style }));
            let language = player.language().map(Language::save);
            out.add_all(
                language.map(|language| chat::ChosenLanguage { player: id.save(), language }),
            );
        }
    }

    pub fn save_roles(&self, out: &mut Writer<'_>) {
        let organizers = self.organizers.iter();
        out.add_all(organizers.map(|(&account, name)| Organizer { account, name: name.to_bits() }));
        let members = self.groups.iter();
        out.add_all(
            members.map(|(name, group)| Member { name: name.to_bits(), group: group.to_bits() }),
        );
    }

    pub fn restore_roles(&mut self, input: &mut Reader) -> io::Result<()> {
        input.each(|Organizer { account, name }| {
            self.set_role(account, NameKey::from_bits(name), true);
            Ok(())
        })?;
        input.each(|Member { name, group }| {
            self.groups.insert(NameKey::from_bits(name), NameKey::from_bits(group));
            Ok(())
        })
    }

    pub fn restore(
        input: &mut Reader,
        timers: &mut Timers,
        is_open: impl Fn(ClientId) -> bool,
    ) -> io::Result<Roster> {
        let roster::Roster { last_generation, last_number } = input.one()?;
        let mut deadlines = Vec::new();
        let players = input.all().map(|saved| {
            let saved: roster::Player = saved?;
            let timer = own_timer(Id::restore(saved.id), saved.client.map(ClientId));
            deadlines.extend(saved.deadline.map(|due| (timer, Instant::from_millis(due))));
            Ok((saved.id, restore_player(saved)?))
        });
        let players = Arena::restore(players, last_generation)?;
        deadlines.into_iter().for_each(|(timer, due)| timers.set(timer, due));

        let named = || players.iter().filter(|(_, player)| player.is_named());
        let names = named().map(|(id, player)| (player.name.key(), id.slot)).collect();
        let mut roster = Roster { names, arrivals: last_number, ..Roster::default() };
        ensure(roster.names.len() == named().count(), "two players share a name")?;
        let clients: Vec<_> =
            players.iter().filter_map(|(id, it)| Some((id, it.client?))).collect();
        roster.players = players;
        for (id, client) in clients {
            ensure(is_open(client), "a player has no open connection")?;
            ensure(roster.of_client(client).is_none(), "two players share a connection")?;
            roster.attach(id, client);
        }
        input.each(|roster::Hashed { player, token }| {
            roster.find_saved(player).map(|id| roster.set_token_hash(id, TokenHash(token)))
        })?;
        input.each(|chat::IgnoreList { player, names }| {
            let id = roster.find_saved(player)?;
            let ignored = roster.ignored_mut(id);
            for name in names.into_iter().filter_map(|(_, name)| name) {
                ignored.push(Name::restore(&name)?.into());
            }
            Ok(())
        })?;
        input.each(|chat::ChosenLanguage { player, language }| {
            roster.set_language(roster.find_saved(player)?, Language::restore(&language));
            Ok(())
        })?;
        input.each(|chat::ChosenStyle { player, style }| {
            roster.set_style(roster.find_saved(player)?, style.into());
            Ok(())
        })?;
        Ok(roster)
    }

    pub fn find_saved(&self, saved: v2::PlayerId) -> io::Result<PlayerId> {
        let id = Id::restore(saved);
        self.get(id).map(|_| id).ok_or_else(|| damaged("it names a player who is not here"))
    }

    /// Gives a player the one state that a player can have.
    pub fn restore_state(
        &mut self,
        saved: v2::PlayerId,
        state: PlayerState,
    ) -> io::Result<PlayerId> {
        let id = self.find_saved(saved)?;
        let is_free = match self.set_state(id, state) {
            PlayerState::Naming => state == PlayerState::Password,
            left => left == PlayerState::Idle,
        };
        ensure(is_free, "a player is in two places")?;
        let can_be_there = self[id].client.is_some() || self[id].seat().is_some();
        ensure(can_be_there, "a player who is away does something").map(|()| id)
    }

    /// Due when all parts are restored.
    pub fn mark_absent(&mut self) {
        let absent = self.iter().filter(|(_, it)| it.client.is_none() && it.seat().is_none());
        for id in absent.map(|(id, _)| id).collect::<Vec<_>>() {
            self.set_state(id, PlayerState::Absent);
        }
    }
}

/// The only timer of a player's that is no part's.
fn own_timer(id: PlayerId, client: Option<ClientId>) -> Timer {
    if client.is_some() { Timer::Name(id) } else { Timer::ComeBack(id) }
}

fn restore_player(saved: roster::Player) -> io::Result<Player> {
    let extras = |token| {
        Box::new(Extras { token: Some(KnownToken::Whole(Token(token))), ..Extras::default() })
    };
    ensure(saved.name.is_some() || saved.client.is_some(), "a player with no name is away")?;
    Ok(Player {
        client: saved.client.map(ClientId),
        number: saved.number,
        name: saved.name.as_deref().map(Name::restore).transpose()?.unwrap_or_default(),
        policy: restore_policy(saved.policy)?,
        address: Address::from_bits(saved.address),
        state: if saved.name.is_some() { PlayerState::Idle } else { PlayerState::Naming },
        account: saved.account,
        score: saved.score.into(),
        awaiting: false,
        extras: saved.token.map(extras),
    })
}

fn save_policy(policy: ClientPolicy) -> roster::Policy {
    let ClientPolicy { gets_token, answers_prompts, hears_talk, stays_at_table, when_free } =
        policy;
    let when_free = match when_free {
        WhenFree::Idle => roster::WhenFree::Idle,
        WhenFree::Wait(game) => roster::WhenFree::Wait(game.save()),
        WhenFree::JoinOpenGame(game) => roster::WhenFree::JoinOpenGame(game.save()),
    };
    roster::Policy { gets_token, answers_prompts, hears_talk, stays_at_table, when_free }
}

fn restore_policy(saved: roster::Policy) -> io::Result<ClientPolicy> {
    let roster::Policy { gets_token, answers_prompts, hears_talk, stays_at_table, when_free } =
        saved;
    let when_free = match when_free {
        roster::WhenFree::Idle => WhenFree::Idle,
        roster::WhenFree::Wait(game) => WhenFree::Wait(GameKind::restore(&game)?),
        roster::WhenFree::JoinOpenGame(game) => WhenFree::JoinOpenGame(GameKind::restore(&game)?),
    };
    Ok(ClientPolicy { gets_token, answers_prompts, hears_talk, stays_at_table, when_free })
}
