//! A player, and the one place in the hall where that player is.

use super::desk::Desk;
use super::pace::Debt;
use super::queue::Ticket;
use super::rematch::Vote;
use super::{ClientId, Manner, PlayerId, PlayerRow, Status, TableId, Token};
use crate::games::{GameKind, Seat};
use crate::model::{AccountId, Address, Name, NameKey, Score};

#[derive(Debug)]
pub struct Player {
    /// `None` while the player may come back from a lost connection.
    pub client: Option<ClientId>,
    pub number: u32,
    /// Empty until the player is let in.
    pub name: Name,
    pub manner: Manner,
    pub address: Address,
    /// Changes only through `Hall::set_place`.
    pub place: Place,
    pub account: Option<AccountId>,
    pub score: Score,
    /// A worker owes the reply to this player's last command, so the next one must wait.
    pub awaiting: bool,
    pub extras: Option<Box<Extras>>,
}

/// What most players never need.
#[derive(Debug, Default)]
pub struct Extras {
    pub token: Option<Token>,
    pub ignored: Vec<NameKey>,
    pub talk: Debt,
    pub invitations: Debt,
    pub abandoned_searches: Debt,
}

/// The place also says what the player's one deadline is for, unless the player is away.
#[derive(Debug)]
pub enum Place {
    /// Has until the deadline to give a name.
    Door,
    /// Has until the deadline to give a password.
    Desk(Box<Desk>),
    Idle,
    /// A browser that has lost its connection outside a game. Nobody sees it.
    Absent,
    Waiting(Ticket),
    /// The invitation lapses at the deadline.
    Inviting {
        guest: PlayerId,
    },
    /// The ticket restores the player's place in the queue if the invitation is withdrawn.
    Invited {
        host: PlayerId,
        ticket: Ticket,
    },
    /// A yes lapses at the deadline.
    AfterGame(Vote),
    Gathering(GameKind),
    Seated {
        table: TableId,
        seat: Seat,
        game: GameKind,
    },
    Watching(TableId),
}

impl Player {
    pub fn new(client: ClientId, number: u32, manner: Manner, address: Address) -> Player {
        Player {
            client: Some(client),
            number,
            name: Name::default(),
            manner,
            address,
            place: Place::Door,
            account: None,
            score: Score::default(),
            awaiting: false,
            extras: None,
        }
    }

    pub fn is_named(&self) -> bool {
        !self.name.as_str().is_empty()
    }

    /// Whether others can see this player.
    pub fn is_listed(&self) -> bool {
        self.is_named() && !matches!(self.place, Place::Absent)
    }

    pub fn extras(&mut self) -> &mut Extras {
        self.extras.get_or_insert_default()
    }

    pub fn token(&self) -> Option<Token> {
        self.extras.as_ref()?.token
    }

    pub fn ignores(&self, name: &Name) -> bool {
        let ignored = self.extras.as_ref().map_or(&[][..], |extras| &extras.ignored);
        !ignored.is_empty() && ignored.contains(&name.key())
    }

    /// The table at which this player sits or watches.
    pub fn table(&self) -> Option<TableId> {
        match self.place {
            Place::Seated { table, .. } | Place::Watching(table) => Some(table),
            _ => None,
        }
    }

    pub fn status(&self) -> Status {
        match self.place {
            Place::Waiting(ticket) | Place::Invited { ticket, .. } => Status::Waiting(ticket.game),
            Place::Gathering(game) => Status::Waiting(game),
            Place::Seated { game, .. } => Status::Playing(game),
            _ => Status::Online,
        }
    }

    pub fn row(&self) -> PlayerRow {
        PlayerRow {
            number: self.number,
            name: self.name,
            status: self.status(),
            score: self.score,
            registered: self.account.is_some(),
        }
    }
}
