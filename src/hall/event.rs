//! What comes out of the hall. Events carry facts; the words are the dialects' business.

use super::{Chair, Refusal, Token};
use crate::games::{Game, GameKind, Outcome, Played, Seat};
use crate::jobs::Verdict;
use crate::model::{Ending, GameNumber, GameRecord, History, Name, RatingChange, Score, Standing};

/// Something that one client is told. "Notice" marks what can come between any two replies.
#[derive(Debug)]
pub enum Event<'a> {
    /// On arrival, after a refusal at the door, and for `Command::Prompt`.
    AskName,
    AskPassword(PasswordPrompt),
    /// If a game goes on, `Shown` follows.
    Welcome {
        you: PlayerRow,
        token: Option<Token>,
    },
    /// A refused name or move is followed by its prompt.
    Refused(Refusal),
    /// The last event: the connection closes once it is sent.
    Goodbye(Farewell),

    Players(Page<'a, PlayerRow>),
    Games(Page<'a, GameRow>),
    /// Who else waits for `game`. `Manner::AlwaysWaiting` gets it on every return to the lobby.
    Partners {
        game: GameKind,
        names: &'a [Name],
        more: usize,
    },
    /// Notice, for `Command::FollowLobby`.
    Lobby(&'a LobbyDigest),

    /// The reply to `Wait` and `Play`. `other` waits for the same game, and can be invited.
    Waiting {
        game: GameKind,
        other: Option<Name>,
    },
    /// Notice: waiting again without having asked, as after a withdrawn invitation.
    StillWaiting {
        game: GameKind,
    },
    /// The reply to `Cancel`, and to one's own no to a rematch.
    Cancelled(Activity),
    /// A reply; or a notice, for one who said `Play` and now has somebody to invite.
    InvitationSent {
        to: Name,
        game: GameKind,
        seconds: u32,
    },
    /// `again` is set for `Command::Prompt`.
    Invited {
        by: Name,
        game: GameKind,
        seconds: u32,
        again: bool,
    },
    /// Both sides get it; `mine` is set for the one who had invited.
    InvitationClosed {
        other: Name,
        mine: bool,
        why: Closure,
    },
    /// One's own yes is noted, and the partner has not answered.
    RematchOffered {
        to: Name,
    },
    /// Notice: the partner has said yes.
    RematchRequested {
        by: Name,
    },
    /// The vote is off through no act of one's own. `awaited`: one of the two had said yes.
    RematchClosed {
        other: Name,
        why: Closure,
        awaited: bool,
    },
    /// To all at a table that has not started, whenever somebody sits down or gets up.
    Gathering {
        game: GameKind,
        names: &'a [Name],
    },

    /// To each player as a game begins, and to a racer who joins one.
    Started(TableView<'a>),
    /// To players and watchers; `last` says what happened. A watcher in a crowd may miss some.
    Moved(TableView<'a>),
    /// The reply to `Board` and `Watch`, and the game that one comes back to.
    Shown(TableView<'a>),
    /// It is still one's turn: after a refused move, and for `Command::Prompt`.
    AskMove(TableView<'a>),
    /// To players and watchers, after the `Moved` of a last move. All are then in the lobby.
    Ended {
        table: TableView<'a>,
        end: End,
    },
    /// To the others in an open race.
    RacerJoined {
        name: Name,
        table: TableView<'a>,
    },
    /// Notice.
    TimeWarning {
        seconds_left: u32,
    },
    /// Notice: another player has lost the connection, and may come back.
    PlayerAway {
        name: Name,
        seconds: u32,
    },
    /// Notice.
    PlayerBack {
        name: Name,
    },
    /// With a verdict the move is proven best.
    Hint {
        game: GameKind,
        at: u8,
        verdict: Option<Verdict>,
    },

    /// Notice; the speaker gets it too, as the reply. `text` holds no control characters.
    Talk {
        from: Name,
        channel: Channel,
        text: &'a str,
    },
    /// Notice from the operator.
    Announcement(&'a str),
    Ignoring {
        name: Name,
        ignored: bool,
    },

    Registered,
    PasswordChanged,
    Unregistered,
    /// Notice: a game is on disk. `rating` is the recipient's own, if it was rated.
    Saved {
        number: GameNumber,
        rating: Option<RatingChange>,
    },
    /// Notice: the store has not taken it. If `queued`, its confirmation comes when it does.
    NotSaved {
        what: Unsaved,
        queued: bool,
    },
    Ladder {
        game: GameKind,
        rows: &'a [Standing],
    },
    History(&'a History),
    /// `start` is the game before its first move; `Game::replay` takes each of the record's moves.
    Replay {
        number: GameNumber,
        record: &'a GameRecord,
        start: &'a Game,
    },
}

impl Event<'_> {
    /// What strangers can cause at will, and a client can miss without losing its way.
    pub fn is_chatter(&self) -> bool {
        match self {
            Event::Talk { .. } | Event::Gathering { .. } | Event::RacerJoined { .. } => true,
            Event::Moved(table) => table.game.to_move().is_none(),
            _ => false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PasswordPrompt {
    Login,
    /// Before a change of password.
    Current,
    /// Before the account is deleted.
    ConfirmDeletion,
    New,
    Repeat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Farewell {
    /// The client asked to leave.
    Asked,
    NoName,
    /// The same player has come in on another connection.
    TakenOver,
    Kicked,
    Banned,
    Shutdown,
    ServerFull,
    AddressFull,
    /// Far too much input with no line end.
    EndlessLine,
    /// A racer's race has ended or its name was refused; it has been told which.
    RaceOver,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    Waiting,
    Inviting,
    Gathering,
    Watching,
    Rematch,
}

/// Why an invitation or a rematch came to nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Closure {
    Declined,
    Expired,
    Withdrawn,
    /// The other one has left the server.
    Left,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Channel {
    Lobby,
    Table,
    Private { to: Name },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unsaved {
    Game,
    Registration,
    Password,
    Deletion,
}

#[derive(Debug)]
pub struct Page<'a, Row> {
    pub rows: &'a [Row],
    /// Counted from 1.
    pub page: u32,
    pub pages: u32,
}

#[derive(Clone, Copy, Debug)]
pub struct PlayerRow {
    /// Counts the connections since the server started.
    pub number: u32,
    pub name: Name,
    pub status: Status,
    pub score: Score,
    pub registered: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Online,
    Waiting(GameKind),
    Playing(GameKind),
}

#[derive(Clone, Debug)]
pub struct GameRow {
    pub game: GameKind,
    /// Those still playing, the computer included.
    pub names: Vec<Name>,
    pub moves: u32,
    pub watchers: u32,
}

/// The lobby at a glance. Its size does not depend on how many are in it.
#[derive(Clone, Debug, Default)]
pub struct LobbyDigest {
    pub players_online: usize,
    pub games_running: usize,
    /// Those who wait come first.
    pub players: Vec<PlayerRow>,
    pub games: Vec<GameRow>,
}

/// A game as one client sees it.
#[derive(Clone, Copy, Debug)]
pub struct TableView<'a> {
    pub game: &'a Game,
    /// By seat.
    pub chairs: &'a [Chair],
    /// `None` for a watcher.
    pub you: Option<Seat>,
    /// `None` in an open race, and once the game is over.
    pub to_move: Option<Seat>,
    pub last: Option<Played>,
    /// For the move that is due; `None` without a limit.
    pub millis_left: Option<u64>,
    pub rated: bool,
}

impl TableView<'_> {
    pub fn is_my_turn(&self) -> bool {
        self.you.is_some() && self.you == self.to_move
    }

    pub fn name(&self, seat: Seat) -> Name {
        self.chairs.get(usize::from(seat)).map(|chair| chair.name).unwrap_or_default()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct End {
    /// `None` if nobody has won or drawn: the recipient has dropped out of a race that goes on,
    /// all have left an open race, or the computer has failed.
    pub outcome: Option<Outcome>,
    /// Who gave up the game, and how; `None` if it was played out or the computer has failed.
    pub forfeit: Option<(Seat, Ending)>,
    /// The recipient can vote for a rematch.
    pub rematch: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Won,
    Lost,
    Drawn,
    /// The game does not count.
    Void,
}

impl End {
    pub fn fate(&self, seat: Seat) -> Fate {
        match self.outcome {
            Some(Outcome::Won(winner)) if winner == seat => Fate::Won,
            Some(Outcome::Won(_)) => Fate::Lost,
            Some(Outcome::Draw) => Fate::Drawn,
            None if self.forfeit.is_some_and(|(loser, _)| loser == seat) => Fate::Lost,
            None => Fate::Void,
        }
    }
}
