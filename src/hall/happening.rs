//! What one part of the hall has to tell the others. It is queued, and the hall passes it on when
//! that part has returned, so no part is ever entered twice.

use super::api::{End, Farewell};
use crate::model::{Ending, Name, NameKey, Occupant, PlayerId, TableId, Terms, TournamentGame};
use crate::tournament::Position;
use smallvec::SmallVec;

#[derive(Clone, Debug, PartialEq)]
pub enum Happening {
    /// A newcomer has been welcomed.
    PlayerEntered(PlayerId),
    /// A player has a new connection, and is yet to be welcomed on it.
    PlayerReturned {
        player: PlayerId,
        was_away: bool,
    },
    /// A player has nothing to do any more.
    PlayerFree(PlayerId),
    /// The player was a guest, and now has a new account.
    Registered(PlayerId),
    /// The player ignores one more name.
    StartedIgnoring(PlayerId),
    /// The guest has finished a game that began before guests were turned off.
    GuestMustLeave(PlayerId),
    /// A player goes for good, but is still in a game or in the lobby's lists.
    PlayerLeft {
        player: PlayerId,
        ending: Ending,
    },
    /// A further tab of a player has been welcomed.
    CompanionJoined(PlayerId),
    /// The companions of this player must go. The player may be gone already.
    CompanionsEnd {
        first: PlayerId,
        farewell: Farewell,
    },
    /// Somebody has been taken out of the roster.
    PlayerGone(Name),
    /// The name is banned, or its account has been deleted.
    NameLost(NameKey),
    /// A player who is here has been moved into a group, or out of one.
    GroupChanged(PlayerId),
    /// The group with this key has lost its last account.
    GroupEnded(NameKey),
    /// Whatever was due to the player's connection alone has ended with it.
    ConnectionEnded(PlayerId),
    StoppedWatching {
        player: PlayerId,
        table: TableId,
    },
    /// The terms are those of the first of `seats`, who begins unless they say otherwise.
    StartGame {
        terms: Terms,
        seats: SmallVec<[Occupant; 2]>,
    },
    /// Idle players, who have watched the last game of `player`, go on to its rematch.
    WatchersFollow {
        player: PlayerId,
        watchers: Vec<PlayerId>,
    },
    /// The first of `seats` begins. Neither is in a game.
    StartTournamentGame {
        terms: Terms,
        seats: [Occupant; 2],
        game: Box<TournamentGame>,
        /// The game was adjourned, and goes on from here.
        position: Option<Box<Position>>,
    },
    /// A tournament game is due for the player, who must not wait for any other.
    GameDue(PlayerId),
    /// A tournament has no game due for that name any more.
    ReservationEnded(NameKey),
    /// A tournament has no use for this game any more.
    CallOffGame(TableId),
    /// A tournament has noted how this game stands, and goes on with it later.
    SetGameAside(TableId),
    /// The password of a player in a game has been reset, and they have been told goodbye.
    LoginReset(PlayerId),
    /// The players have been told. The table stays until the other parts have seen it.
    GameFinished {
        table: TableId,
        end: End,
    },
}
