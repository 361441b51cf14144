//! What clients can ask at a table, and what they are told there.

use crate::games::GameKind;
use crate::hall::api::{End, TableView, Typed};
use crate::model::{GameNumber, Name, RatingChange, Reason, Verdict, with_ids};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq)]
pub enum TableCommand<'a> {
    /// A column, a cell, or the die of a client that throws its own.
    Move(u8),
    /// Input that stands where a move is due, and is no move in any game.
    InvalidMove,
    /// Like `InvalidMove`, but the dialect has answered it already.
    RefusedMove,
    Roll,
    Resign,
    /// Offers a draw, or agrees to the other player's offer.
    OfferDraw,
    /// Asks for a takeback, or agrees to the other player's request.
    Takeback,
    /// Says no to the other player's offer.
    Decline(Offer),
    Abort,
    Clock,
    Board,
    Hint,
    Watch(Typed<'a>),
    /// Watches the game of these players again, or shows how it has ended.
    ResumeWatching(Vec<String>),
}

#[derive(Debug)]
pub enum TableEvent<'a> {
    /// Sent to each player as a game begins, and to one who joins a game without turns.
    Started(TableView<'a>),
    /// Sent to players and watchers after a move; `last` says what happened. A watcher in a crowd
    /// may miss some.
    Moved(TableView<'a>),
    /// The reply to `Board` and `Watch`, and the game that one comes back to.
    Shown(TableView<'a>),
    /// Sent to players and watchers after a takeback. No offer is open any more.
    TakenBack(TableView<'a>),
    /// The reply to `Clock`.
    Clocks(TableView<'a>),
    /// The reply to one's own offer.
    OfferSent { offer: Offer, table: TableView<'a> },
    /// Notice: the opponent has made an offer.
    Offered { offer: Offer, by: Name, table: TableView<'a> },
    /// Notice to both players: a move or a no has closed the offer.
    OfferClosed { offer: Offer, mine: bool, table: TableView<'a> },
    /// It is still one's turn: after a refused move, and for `Command::Prompt`.
    AskMove(TableView<'a>),
    /// Sent to players and watchers, after the `Moved` of a last move. All are then in the lobby.
    Ended { table: TableView<'a>, end: End },
    /// The game that ended while one was away: after a welcome, or for `ResumeWatching`.
    UndeliveredResult { table: TableView<'a>, end: End },
    /// Notice: the game of an `UndeliveredResult` has been saved.
    UndeliveredSave { number: GameNumber, rating: Option<RatingChange> },
    /// Sent to the other players in a game without turns.
    PlayerJoined { name: Name, table: TableView<'a> },
    /// Notice: the time for one's move is running out.
    TimeWarning { seconds_left: u32 },
    /// Notice: another player has lost the connection, and may come back.
    PlayerAway { name: Name, seconds: u32 },
    /// Notice: a player who was away has come back.
    PlayerBack { name: Name },
    /// Notice, as the server stops: one's game is kept for its next start.
    Adjourning,
    /// Notice, after the `Shown` of an adjourned game: all are back.
    Continued,
    /// With a verdict the move is proven best.
    Hint { game: GameKind, at: u8, verdict: Option<Verdict>, reason: Option<&'a Reason> },
}

with_ids! {
    /// A proposal to which both players of a game must agree.
    #[derive(Serialize, Deserialize)]
    pub enum Offer {
        Draw = "draw",
        Takeback = "takeback",
    }
}
