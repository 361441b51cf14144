//! One player. Other parts read it, and only the roster changes it.

use crate::games::{GameKind, Seat};
use crate::hall::api::{ClientPolicy, PlayerRow, Status, WhenFree};
use crate::model::{AccountId, Address, ClientId, GatheringId, InvitationId, Language, LinkId};
use crate::model::{Appearance, TokenHash};
use crate::model::{Name, NameKey, PlayerId, Preferences, RematchId, Score, TableId, Token};
use serde::{Deserialize, Serialize};

#[derive(Debug)]
pub struct Player {
    /// The connection, or `None` while the player may come back from a lost one.
    pub client: Option<ClientId>,
    /// The connection's number, counted from the server's start.
    pub number: u32,
    /// The name is empty until the player is let in.
    pub name: Name,
    pub policy: ClientPolicy,
    pub address: Address,
    pub state: PlayerState,
    pub account: Option<AccountId>,
    pub score: Score,
    /// A worker owes the reply to this player's last command, so the next one must wait.
    pub awaiting: bool,
    pub draft: Draft,
    pub(super) extras: Option<Box<Extras>>,
}

/// The fields that most players never need, boxed to keep `Player` small.
#[derive(Debug, Default)]
pub(super) struct Extras {
    pub token: Option<KnownToken>,
    pub is_organizer: bool,
    pub ignored: Vec<Ignored>,
    pub appearance: Appearance,
    pub language: Option<Language>,
}

#[derive(Clone, Debug)]
pub struct Ignored {
    pub key: NameKey,
    pub name: Name,
}

impl From<Name> for Ignored {
    fn from(name: Name) -> Ignored {
        Ignored { key: name.key(), name }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) enum KnownToken {
    Whole(Token),
    /// Only the hash is known after a restart, until the player is back.
    Hashed(TokenHash),
}

/// What a player is doing. The details are with the part of the hall that put the player there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayerState {
    Naming,
    /// The player is asked for a password, or waits for the result.
    Password,
    Idle,
    /// The player's browser has lost its connection outside a game. Nobody sees the player.
    Absent,
    Waiting(Seek),
    Inviting(InvitationId),
    Invited(InvitationId, GameKind),
    /// The player has opened a link whose host is not free.
    AwaitingHost(LinkId, GameKind),
    AfterGame(RematchId),
    Gathering(GatheringId, GameKind),
    Seated {
        table: TableId,
        seat: Seat,
        game: GameKind,
    },
    Watching(TableId),
    /// The entry is a further tab of this player's browser. Nobody sees it.
    Companion(PlayerId),
}

impl PlayerState {
    /// Whether there is a table to talk to. It lasts while a rematch is possible.
    #[inline]
    pub fn has_table_talk(self) -> bool {
        use PlayerState::{AfterGame, Seated, Watching};
        matches!(self, Seated { .. } | Watching(_) | AfterGame(_))
    }
}

/// Whom the line that a player may be typing was begun for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Draft {
    /// The line is for whoever hears the player now.
    Current,
    /// The player has left a table since the line may have been begun.
    ForFormerTable,
    ForLobby,
}

/// A place among those who wait for a game. The order of the fields is the order of the queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Seek {
    pub game: GameKind,
    pub mode: SeekMode,
    pub number: u32,
    /// The player has been told of somebody who came to wait later.
    pub knows_of_newcomer: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum SeekMode {
    /// The player has said `play`, and so agreed to a game with anybody.
    Automatic,
    /// The player wants to be invited.
    ByInvitation,
    /// The player has let an invitation lapse, and so is invited last.
    Unresponsive,
}

impl Player {
    pub fn is_named(&self) -> bool {
        !self.name.as_str().is_empty()
    }

    /// Whether others can see this player.
    pub fn is_listed(&self) -> bool {
        self.is_named() && self.state != PlayerState::Absent && !self.is_companion()
    }

    pub fn is_companion(&self) -> bool {
        matches!(self.state, PlayerState::Companion(_))
    }

    pub fn is_organizer(&self) -> bool {
        self.extras.as_ref().is_some_and(|extras| extras.is_organizer)
    }

    /// Whether the player does only what the client does by itself when it is free.
    pub fn is_unoccupied(&self) -> bool {
        match self.state {
            PlayerState::Waiting(Seek { game, mode, .. }) => {
                mode != SeekMode::Automatic && self.policy.when_free == WhenFree::Wait(game)
            }
            state => state == PlayerState::Idle,
        }
    }

    pub fn token(&self) -> Option<Token> {
        match self.extras.as_ref()?.token? {
            KnownToken::Whole(token) => Some(token),
            KnownToken::Hashed(_) => None,
        }
    }

    pub fn token_hash(&self) -> Option<TokenHash> {
        Some(match self.extras.as_ref()?.token? {
            KnownToken::Whole(token) => token.hash(),
            KnownToken::Hashed(hash) => hash,
        })
    }

    pub fn has_token(&self, token: Token) -> bool {
        match self.extras.as_ref().and_then(|extras| extras.token) {
            Some(KnownToken::Whole(own)) => own == token,
            Some(KnownToken::Hashed(own)) => own == token.hash(),
            None => false,
        }
    }

    /// Whether some token brings this player back.
    pub fn can_resume(&self) -> bool {
        self.extras.as_ref().is_some_and(|extras| extras.token.is_some())
    }

    pub fn ignored(&self) -> &[Ignored] {
        self.extras.as_ref().map_or(&[], |extras| &extras.ignored)
    }

    /// Organizers are heard even if ignored, so that a pupil cannot shut out the teacher.
    pub fn listens_to(&self, speaker: &Name, is_organizer: bool) -> bool {
        is_organizer || !self.ignores(speaker)
    }

    pub fn ignores(&self, name: &Name) -> bool {
        // Most players ignore nobody, and a key costs a hash.
        let key = (!self.ignored().is_empty()).then(|| name.key());
        self.ignored().iter().any(|ignored| Some(ignored.key) == key)
    }

    pub fn appearance(&self) -> Appearance {
        self.extras.as_ref().map(|extras| extras.appearance).unwrap_or_default()
    }

    pub fn language(&self) -> Option<Language> {
        self.extras.as_ref()?.language
    }

    pub fn preferences(&self) -> Preferences {
        let ignored = self.ignored().iter().map(|ignored| ignored.name.clone()).collect();
        Preferences { appearance: self.appearance(), language: self.language(), ignored }
    }

    pub fn seat(&self) -> Option<(TableId, Seat)> {
        match self.state {
            PlayerState::Seated { table, seat, .. } => Some((table, seat)),
            _ => None,
        }
    }

    /// The table at which this player sits or watches.
    pub fn table(&self) -> Option<TableId> {
        match self.state {
            PlayerState::Seated { table, .. } | PlayerState::Watching(table) => Some(table),
            _ => None,
        }
    }

    pub fn status(&self) -> Status {
        match self.state {
            PlayerState::Waiting(Seek { game, .. })
            | PlayerState::Invited(_, game)
            | PlayerState::Gathering(_, game) => Status::Waiting(game),
            PlayerState::Seated { game, .. } => Status::Playing(game),
            _ => Status::Online,
        }
    }

    pub fn row(&self) -> PlayerRow {
        PlayerRow {
            number: self.number,
            name: self.name.clone(),
            status: self.status(),
            terms: None,
            score: self.score,
            registered: self.account.is_some(),
            is_organizer: self.is_organizer(),
        }
    }
}

#[cfg(test)]
impl Player {
    pub fn has_extras(&self) -> bool {
        self.extras.is_some()
    }
}
