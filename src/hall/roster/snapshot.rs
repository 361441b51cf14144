//! The roster in a reload's snapshot. What each player is doing follows from the parts' records.

use super::player::{Draft, Extras, Ignored, KnownToken, Player, PlayerState};
use super::players::Roster;
use crate::hall::api::ClientPolicy;
use crate::hall::slots::Slots;
use crate::hall::timers::{Timer, Timers};
use crate::model::{
    AccountId, Address, Appearance, ClientId, Instant, Language, Name, NameKey, PlayerId, Score,
    Style, Token, TokenHash,
};
use crate::snapshot::{Reader, Writer, damaged, ensure, records};
use serde::{Deserialize, Serialize};
use std::io;

records!(
    SavedRoster = "roster",
    SavedPlayer = "roster.player",
    HashedToken = "roster.token-hash",
    Exposed = "roster.exposed",
    Companion = "roster.companion",
    SavedDraft = "chat.draft",
    ChosenScreen = "chat.screen",
    IgnoreList = "chat.ignore-list",
    ChosenStyle = "chat.style",
    ChosenLanguage = "chat.language",
    Organizer = "school.organizer",
    Member = "school.member",
    GroupOwners = "school.owners",
);

/// The generation and the number that were given out last.
#[derive(Serialize, Deserialize)]
struct SavedRoster {
    last_generation: u32,
    last_number: u32,
}

/// Players are saved in the order of their slots.
#[derive(Serialize, Deserialize)]
struct SavedPlayer {
    id: PlayerId,
    /// There is no client while the player may come back from a lost connection.
    client: Option<ClientId>,
    number: u32,
    /// There is no name until the player is let in.
    name: Option<Name>,
    address: Address,
    account: Option<AccountId>,
    score: Score,
    token: Option<Token>,
    policy: ClientPolicy,
    /// The deadline is for giving a name, or for coming back.
    deadline: Option<Instant>,
}

/// The token of a player who has not been back since a restart.
#[derive(Serialize, Deserialize)]
struct HashedToken {
    player: PlayerId,
    token: TokenHash,
}

/// The player's connection is not encrypted.
#[derive(Serialize, Deserialize)]
struct Exposed(PlayerId);

/// A companion is saved as a player without a name, and this record makes it a companion again.
#[derive(Serialize, Deserialize)]
struct Companion {
    first: PlayerId,
    player: PlayerId,
}

#[derive(Serialize, Deserialize)]
struct SavedDraft {
    player: PlayerId,
    draft: Draft,
}

/// The player has chosen the full screen.
#[derive(Serialize, Deserialize)]
struct ChosenScreen(PlayerId);

#[derive(Serialize, Deserialize)]
struct IgnoreList {
    player: PlayerId,
    /// An entry without its spelling is skipped.
    names: Vec<(NameKey, Option<Name>)>,
}

#[derive(Serialize, Deserialize)]
struct ChosenStyle {
    player: PlayerId,
    style: Style,
}

#[derive(Serialize, Deserialize)]
struct ChosenLanguage {
    player: PlayerId,
    language: Language,
}

#[derive(Serialize, Deserialize)]
struct Organizer {
    account: AccountId,
    name: NameKey,
}

/// An account that is in a group.
#[derive(Serialize, Deserialize)]
struct Member {
    name: NameKey,
    group: NameKey,
}

#[derive(Serialize, Deserialize)]
struct GroupOwners {
    group: NameKey,
    owners: Vec<AccountId>,
}

impl Roster {
    pub fn save(&self, out: &mut Writer<'_>, timers: &Timers) {
        let last_generation = self.players.last_generation();
        out.add(SavedRoster { last_generation, last_number: self.arrivals });
        out.add_all(self.iter().map(|(id, player)| SavedPlayer {
            id,
            client: player.client,
            number: player.number,
            name: (player.is_named() && !player.is_companion()).then(|| player.name.clone()),
            address: player.address,
            account: player.account,
            score: player.score,
            token: player.token(),
            policy: player.policy,
            deadline: timers.get(own_timer(id, player.client)),
        }));
        out.add_all(
            self.iter()
                .filter(|(_, it)| it.token().is_none())
                .filter_map(|(id, it)| Some(HashedToken { player: id, token: it.token_hash()? })),
        );
        out.add_all(self.iter().filter(|(_, it)| it.policy.is_exposed).map(|(id, _)| Exposed(id)));
        out.add_all(self.companions.iter().map(|&(first, player)| Companion { first, player }));
        let drafts = self.iter().map(|(player, it)| SavedDraft { player, draft: it.draft });
        out.add_all(drafts.filter(|it| it.draft != Draft::Current));
        for (id, player) in self.iter().filter(|(_, player)| player.extras.is_some()) {
            let saved = |it: &Ignored| (it.key, Some(it.name.clone()));
            let names = player.ignored().iter().map(saved).collect();
            out.add(IgnoreList { player: id, names });
            let Appearance { style, has_screen } = player.appearance();
            out.add_all(has_screen.then_some(ChosenScreen(id)));
            out.add_all(style.map(|style| ChosenStyle { player: id, style }));
            let language = player.language();
            out.add_all(language.map(|language| ChosenLanguage { player: id, language }));
        }
    }

    pub fn save_roles(&self, out: &mut Writer<'_>) {
        let organizers = self.organizers.iter();
        out.add_all(organizers.map(|(&account, &name)| Organizer { account, name }));
        let members = self.groups.of_member.iter();
        out.add_all(members.map(|(&name, &group)| Member { name, group }));
        let owned = self.groups.owners.iter();
        out.add_all(owned.map(|(&group, it)| GroupOwners { group, owners: it.clone() }));
    }

    pub fn restore_roles(&mut self, input: &mut Reader) -> io::Result<()> {
        input.each(|Organizer { account, name }| {
            self.set_role(account, name, true);
            Ok(())
        })?;
        input.each(|Member { name, group }| {
            self.groups.set(name, Some(group));
            Ok(())
        })?;
        input.each(|GroupOwners { group, owners }| {
            self.groups.set_owners(group, Some(owners));
            Ok(())
        })
    }

    pub fn restore(
        input: &mut Reader,
        timers: &mut Timers,
        is_open: impl Fn(ClientId) -> bool,
    ) -> io::Result<Roster> {
        let SavedRoster { last_generation, last_number } = input.one()?;
        let mut deadlines = Vec::new();
        let players = input.all().map(|saved| {
            let saved: SavedPlayer = saved?;
            let timer = own_timer(saved.id, saved.client);
            deadlines.extend(saved.deadline.map(|due| (timer, due)));
            Ok((saved.id, restore_player(saved)?))
        });
        let players = Slots::restore(players, last_generation)?;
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
        input.each(|HashedToken { player, token }| {
            roster.find_saved(player).map(|id| roster.set_token_hash(id, token))
        })?;
        input.each(|Exposed(player)| {
            roster.find_saved(player).map(|id| roster.players[id].policy.is_exposed = true)
        })?;
        input.each(|IgnoreList { player, names }| {
            let id = roster.find_saved(player)?;
            let ignored = roster.ignored_mut(id);
            for name in names.into_iter().filter_map(|(_, name)| name) {
                ignored.push(name.into());
            }
            Ok(())
        })?;
        input.each(|ChosenLanguage { player, language }| {
            roster.set_language(roster.find_saved(player)?, language);
            Ok(())
        })?;
        input.each(|ChosenStyle { player, style }| {
            let appearance = Appearance { style: Some(style), has_screen: false };
            roster.find_saved(player).map(|id| roster.set_appearance(id, appearance))
        })?;
        input.each(|ChosenScreen(player)| {
            let id = roster.find_saved(player)?;
            roster.set_appearance(id, Appearance { has_screen: true, ..roster[id].appearance() });
            Ok(())
        })?;
        input.each(|SavedDraft { player, draft }| {
            roster.find_saved(player).map(|id| roster.set_draft(id, draft))
        })?;
        Ok(roster)
    }

    /// Call it after the roles are restored, since a companion has its player's.
    pub fn restore_companions(&mut self, input: &mut Reader) -> io::Result<()> {
        input.each(|Companion { first, player }| {
            let (first, id) = (self.find_saved(first)?, self.find_saved(player)?);
            let fits = self[first].is_listed() && self[id].state == PlayerState::Naming;
            ensure(fits, "a companion is a player, or has none")?;
            self.make_companion(id, first);
            Ok(())
        })
    }

    /// Checks that an id from a snapshot is a player's.
    pub fn find_saved(&self, id: PlayerId) -> io::Result<PlayerId> {
        self.get(id).map(|_| id).ok_or_else(|| damaged("it names a player who is not here"))
    }

    /// Restores a player's state. It is an error if another record has already given the player
    /// one.
    pub fn restore_state(&mut self, id: PlayerId, state: PlayerState) -> io::Result<PlayerId> {
        self.find_saved(id)?;
        let is_free = match self.set_state(id, state) {
            PlayerState::Naming => state == PlayerState::Password,
            left => left == PlayerState::Idle,
        };
        ensure(is_free, "a player is in two places")?;
        let can_be_there = self[id].client.is_some() || self[id].seat().is_some();
        ensure(can_be_there, "a player who is away does something").map(|()| id)
    }

    /// Marks the players with neither connection nor seat as absent. Call it after all parts are
    /// restored.
    pub fn mark_absent(&mut self) {
        let absent = self.iter().filter(|(_, it)| it.client.is_none() && it.seat().is_none());
        for id in absent.map(|(id, _)| id).collect::<Vec<_>>() {
            self.set_state(id, PlayerState::Absent);
        }
    }
}

/// Returns the one timer of a player that belongs to no part of the hall.
fn own_timer(id: PlayerId, client: Option<ClientId>) -> Timer {
    if client.is_some() { Timer::Name(id) } else { Timer::ComeBack(id) }
}

fn restore_player(saved: SavedPlayer) -> io::Result<Player> {
    let extras =
        |token| Box::new(Extras { token: Some(KnownToken::Whole(token)), ..Extras::default() });
    ensure(saved.name.is_some() || saved.client.is_some(), "a player with no name is away")?;
    Ok(Player {
        client: saved.client,
        number: saved.number,
        name: saved.name.clone().unwrap_or_default(),
        policy: saved.policy,
        address: saved.address,
        state: if saved.name.is_some() { PlayerState::Idle } else { PlayerState::Naming },
        account: saved.account,
        score: saved.score,
        awaiting: false,
        draft: Draft::Current,
        extras: saved.token.map(extras),
    })
}
