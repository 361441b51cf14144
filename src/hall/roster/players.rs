//! All players, found by id, by connection and by name. The roster also holds the accounts' roles
//! and groups, and the names that tournaments have reserved.

use super::groups::Groups;
use super::player::{Draft, Ignored, KnownToken, Player, PlayerState};
use crate::hall::api::{ClientPolicy, Fate, Refusal};
use crate::hall::slots::Slots;
use crate::model::{
    AccountId, Address, Appearance, ClientId, Group, Language, Name, NameKey, Participant,
    PlayerId, Score, Slot, Token, TokenHash, TournamentId,
};
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Index;

/// Marks a client that has no player in `Roster::clients`.
const NOBODY: u32 = u32::MAX;

#[derive(Debug, Default)]
pub struct Roster {
    pub(super) players: Slots<Player, 'p'>,
    /// The slot of each client's player, indexed by the client's slot.
    pub(super) clients: Vec<u32>,
    /// The slot of everybody who has been let in.
    pub(super) names: BTreeMap<NameKey, u32>,
    /// Each pair is a player, and one of that player's companions.
    pub(super) companions: BTreeSet<(PlayerId, PlayerId)>,
    /// The organizers' names, and the groups. Both include accounts that are not here.
    pub(super) organizers: BTreeMap<AccountId, NameKey>,
    pub groups: Groups,
    /// The names for which a tournament game is due, whether their players are here or not. No
    /// other game starts for them.
    pub(super) reservations: BTreeSet<(NameKey, TournamentId)>,
    pub(super) connected: usize,
    pub(super) absent: usize,
    pub(super) arrivals: u32,
    /// What others can see of the players has changed since the lobby feed last looked.
    pub(super) changed: bool,
}

impl Index<PlayerId> for Roster {
    type Output = Player;

    fn index(&self, id: PlayerId) -> &Player {
        &self.players[id]
    }
}

impl Roster {
    pub fn get(&self, id: PlayerId) -> Option<&Player> {
        self.players.get(id)
    }

    pub fn of_client(&self, client: ClientId) -> Option<PlayerId> {
        self.players.id_at(*self.clients.get(client.slot())? as usize)
    }

    pub fn named(&self, key: NameKey) -> Option<PlayerId> {
        self.players.id_at(*self.names.get(&key)? as usize)
    }

    /// The listed player, other than `asker`, whose name was typed.
    pub fn find_other(&self, asker: PlayerId, typed: &str) -> Result<PlayerId, Refusal> {
        let respelled = || Name::new(typed).ok()?.find(|key| self.names.contains_key(&key));
        match self.named(NameKey::of(typed)).or_else(|| self.named(respelled()?.key())) {
            Some(found) if found == asker => Err(Refusal::Yourself),
            Some(found) if self[found].is_listed() => Ok(found),
            _ => Err(Refusal::NoSuchPlayer),
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = (PlayerId, &Player)> {
        self.players.iter()
    }

    pub fn listed(&self) -> impl Iterator<Item = &Player> {
        self.iter().map(|(_, player)| player).filter(|player| player.is_listed())
    }

    /// With `slot_limit`, this lets a walk over all players go on in a later pass.
    pub fn id_at(&self, slot: usize) -> Option<PlayerId> {
        self.players.id_at(slot)
    }

    /// The generation of the newest player's id.
    pub fn last_generation(&self) -> u32 {
        self.players.last_generation()
    }

    pub fn slot_limit(&self) -> usize {
        self.players.slot_limit()
    }

    pub fn len(&self) -> usize {
        self.players.len()
    }

    pub fn listed_count(&self) -> usize {
        self.names.len() - self.absent
    }

    /// The number of players who have lost their connection, and may come back.
    pub fn away_count(&self) -> usize {
        self.len() - self.connected
    }

    pub fn has_organizers(&self) -> bool {
        !self.organizers.is_empty()
    }

    pub fn has_changed(&self) -> bool {
        self.changed
    }

    pub fn set_changed(&mut self, changed: bool) {
        self.changed = changed;
    }

    pub fn add(&mut self, client: ClientId, policy: ClientPolicy, address: Address) -> PlayerId {
        let id = self.insert(policy, address);
        self.attach(id, client);
        id
    }

    /// Adds a player from before a restart, whose name must be free. The policy is a placeholder
    /// until the player connects.
    pub fn add_away(
        &mut self,
        who: &Participant,
        score: Score,
        token: Option<TokenHash>,
    ) -> PlayerId {
        let id = self.insert(ClientPolicy::PLAIN, Address::from_bits(0));
        self.set_name(id, who.name.clone());
        self.set_account(id, who.account);
        self.set_score(id, score);
        token.into_iter().for_each(|hash| self.set_token_hash(id, hash));
        id
    }

    pub(super) fn set_token_hash(&mut self, id: PlayerId, hash: TokenHash) {
        self.players[id].extras.get_or_insert_default().token = Some(KnownToken::Hashed(hash));
    }

    fn insert(&mut self, policy: ClientPolicy, address: Address) -> PlayerId {
        self.arrivals = self.arrivals.wrapping_add(1);
        self.players.insert(Player {
            client: None,
            number: self.arrivals,
            name: Name::default(),
            policy,
            address,
            state: PlayerState::Naming,
            account: None,
            score: Score::default(),
            awaiting: false,
            draft: Draft::Current,
            extras: None,
        })
    }

    /// The player has no connection, and no part of the hall holds its id as current.
    pub fn remove(&mut self, id: PlayerId) {
        match (self.set_state(id, PlayerState::Idle), self.players.remove(id)) {
            (PlayerState::Companion(first), _) => _ = self.companions.remove(&(first, id)),
            (_, Some(player)) if player.is_named() => _ = self.names.remove(&player.name.key()),
            _ => {}
        }
    }

    pub(super) fn attach(&mut self, id: PlayerId, client: ClientId) {
        if self.clients.len() <= client.slot() {
            self.clients.resize(client.slot() + 1, NOBODY);
        }
        self.clients[client.slot()] = id.slot;
        self.players[id].client = Some(client);
        self.connected += 1;
    }

    pub fn detach(&mut self, id: PlayerId) -> Option<ClientId> {
        let client = self.players[id].client.take()?;
        self.clients[client.slot()] = NOBODY;
        self.connected -= 1;
        Some(client)
    }

    /// Gives the connection of `from` to `to`, who has none.
    pub fn move_connection(&mut self, from: PlayerId, to: PlayerId) {
        let Player { number, policy, address, .. } = self[from];
        let player = &mut self.players[to];
        (player.number, player.policy, player.address) = (number, policy, address);
        player.draft = Draft::Current;
        if let Some(client) = self.detach(from) {
            self.attach(to, client);
        }
    }

    /// Returns the previous state.
    pub fn set_state(&mut self, id: PlayerId, state: PlayerState) -> PlayerState {
        let player = &mut self.players[id];
        let left = std::mem::replace(&mut player.state, state);
        self.absent += usize::from(state == PlayerState::Absent);
        self.absent -= usize::from(left == PlayerState::Absent);
        self.changed |= player.is_named();
        if left.has_table_talk() && player.draft == Draft::Current {
            player.draft = Draft::ForFormerTable;
        }
        left
    }

    /// Does nothing if the player has gone.
    #[inline]
    pub fn set_draft(&mut self, id: PlayerId, draft: Draft) {
        if let Some(player) = self.players.get_mut(id) {
            player.draft = draft;
        }
    }

    /// Notes that the player goes on to a rematch, where a line for the last game still belongs.
    pub fn return_to_table(&mut self, id: PlayerId) {
        if self[id].draft == Draft::ForFormerTable {
            self.set_draft(id, Draft::Current);
        }
    }

    /// The caller has checked that the name is free.
    pub fn set_name(&mut self, id: PlayerId, name: Name) {
        self.players[id].name = name.clone();
        self.names.insert(name.key(), id.slot);
    }

    pub fn set_account(&mut self, id: PlayerId, account: Option<AccountId>) {
        self.players[id].account = account;
        self.refresh_role(id);
        self.changed = true;
    }

    fn refresh_role(&mut self, id: PlayerId) {
        let player = &mut self.players[id];
        let is_organizer = player.account.is_some_and(|it| self.organizers.contains_key(&it));
        if is_organizer != player.is_organizer() {
            player.extras.get_or_insert_default().is_organizer = is_organizer;
        }
    }

    pub fn set_score(&mut self, id: PlayerId, score: Score) {
        self.players[id].score = score;
    }

    pub fn count_result(&mut self, id: PlayerId, fate: Fate) {
        let score = &mut self.players[id].score;
        let count = match fate {
            Fate::Won => &mut score.wins,
            Fate::Lost => &mut score.losses,
            Fate::Drawn => &mut score.draws,
            Fate::Void => return,
        };
        *count = count.saturating_add(1);
    }

    /// Returns the previous value.
    pub fn set_awaiting(&mut self, id: PlayerId, awaiting: bool) -> bool {
        std::mem::replace(&mut self.players[id].awaiting, awaiting)
    }

    pub fn set_token(&mut self, id: PlayerId, token: Option<Token>) {
        let extras = &mut self.players[id].extras;
        if token.is_some() || extras.is_some() {
            extras.get_or_insert_default().token = token.map(KnownToken::Whole);
        }
    }

    pub fn ignored_mut(&mut self, id: PlayerId) -> &mut Vec<Ignored> {
        &mut self.players[id].extras.get_or_insert_default().ignored
    }

    /// Replaces a name in everybody's ignore list, or removes it if there is no new name.
    pub fn replace_ignored(&mut self, old: NameKey, new: Option<&Name>) -> Vec<PlayerId> {
        let ignoring = self.iter().filter(|(_, it)| it.ignored().iter().any(|it| it.key == old));
        let ignoring: Vec<_> = ignoring.map(|(id, _)| id).collect();
        for &id in &ignoring {
            let list = self.ignored_mut(id);
            list.retain(|it| it.key != old && Some(it.key) != new.map(Name::key));
            list.extend(new.cloned().map(Into::into));
        }
        ignoring
    }

    pub fn set_language(&mut self, id: PlayerId, language: Language) {
        self.players[id].extras.get_or_insert_default().language = Some(language);
    }

    pub fn set_appearance(&mut self, id: PlayerId, appearance: Appearance) {
        if self[id].appearance() != appearance {
            self.players[id].extras.get_or_insert_default().appearance = appearance;
        }
    }

    /// Loads the organizers and the groups. Call it before any player is added.
    pub fn load_roles(
        &mut self,
        organizers: Vec<(AccountId, NameKey)>,
        members: Vec<(NameKey, NameKey)>,
    ) {
        self.organizers = organizers.into_iter().collect();
        members.into_iter().for_each(|(name, group)| _ = self.groups.set(name, Some(group)));
    }

    /// The account of that name, if it is an organizer's.
    pub fn organizer_named(&self, name: NameKey) -> Option<AccountId> {
        self.organizers.iter().find(|(_, key)| **key == name).map(|(account, _)| *account)
    }

    pub fn has_a_group(&self, name: NameKey) -> bool {
        self.groups.of(name).is_some()
    }

    pub fn organizers(&self) -> impl Iterator<Item = AccountId> {
        self.organizers.keys().copied()
    }

    /// The group's members who are connected.
    pub fn members_here(&self, group: NameKey) -> Vec<PlayerId> {
        let named = self.groups.members(group).filter_map(|name| self.named(name));
        named.filter(|&id| self[id].client.is_some()).collect()
    }

    /// Every tab of the organizers who are here.
    pub fn organizers_here(&self) -> Vec<PlayerId> {
        let named = self.organizers.values().filter_map(|&name| self.named(name));
        named
            .filter(|&id| self[id].is_organizer())
            .flat_map(|id| self.with_companions(id))
            .collect()
    }

    /// Returns the player whose role has changed by this, if there is one.
    pub fn set_role(
        &mut self,
        account: AccountId,
        name: NameKey,
        is_organizer: bool,
    ) -> Option<PlayerId> {
        let before = match is_organizer {
            true => self.organizers.insert(account, name),
            false => self.organizers.remove(&account),
        };
        // Any organizer can take over a player's account, so its groups must not come back with
        // the role.
        for owners in self.groups.owners.values_mut().filter(|_| !is_organizer) {
            owners.retain(|&it| it != account);
        }
        let id = self.named(name).filter(|&id| self[id].account == Some(account))?;
        self.refresh_role(id);
        self.changed = true;
        (before.is_some() != is_organizer).then_some(id)
    }

    pub fn is_in_group(&self, name: NameKey, group: &Group) -> bool {
        self.groups.of(name) == Some(group.key())
    }

    pub fn has_group(&self, group: &Group) -> bool {
        self.groups.exists(group.key())
    }

    /// Moves an account's role and group to its new name. The account's owner must not be here.
    pub fn rename_account(&mut self, account: AccountId, from: NameKey, to: NameKey) {
        self.organizers.entry(account).and_modify(|name| *name = to);
        if from != to {
            self.groups.set(to, self.groups.of(from));
            self.groups.set(from, None);
        }
    }

    pub fn hold(&mut self, name: NameKey, by: TournamentId) {
        self.reservations.insert((name, by));
    }

    /// Returns whether there was such a reservation.
    pub fn end_reservation(&mut self, name: NameKey, by: TournamentId) -> bool {
        self.reservations.remove(&(name, by))
    }

    /// Ends all of a tournament's reservations, and returns their names.
    pub fn end_reservations(&mut self, by: TournamentId) -> Vec<NameKey> {
        let reserved = self.reservations.iter().filter(|&&(_, tournament)| tournament == by);
        let names = reserved.map(|&(name, _)| name).collect();
        self.reservations.retain(|&(_, tournament)| tournament != by);
        names
    }

    pub fn holds(&self) -> impl Iterator<Item = (NameKey, TournamentId)> {
        self.reservations.iter().copied()
    }

    #[inline]
    pub fn is_reserved(&self, id: PlayerId) -> bool {
        // Usually nobody is reserved, and a key costs a hash.
        !self.reservations.is_empty() && {
            let name = self[id].name.key();
            self.reservations.range((name, 0)..=(name, TournamentId::MAX)).next().is_some()
        }
    }
}

#[cfg(test)]
impl Roster {
    /// Every index and count agrees with the players.
    pub fn check(&self) {
        let count = |test: fn(&Player) -> bool| self.iter().filter(|(_, it)| test(it)).count();
        assert_eq!(self.names.len() + self.companions.len(), count(Player::is_named));
        assert_eq!(self.companions.len(), count(Player::is_companion));
        for &(first, id) in &self.companions {
            let identity = |it: &Player| (it.name.clone(), it.account, it.is_organizer());
            assert_eq!((self.first_tab(id), identity(&self[id])), (first, identity(&self[first])));
            assert!(self[first].can_resume() && self[id].client.is_some());
        }
        assert_eq!(self.absent, count(|player| player.state == PlayerState::Absent));
        assert_eq!(self.connected, count(|player| player.client.is_some()));
        assert_eq!(self.connected, self.clients.iter().filter(|&&slot| slot != NOBODY).count());
        for (id, player) in self.iter() {
            assert!(player.client.is_none_or(|client| self.of_client(client) == Some(id)));
        }
    }
}
