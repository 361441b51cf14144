//! What comes out of the hall. Events carry facts; the words are the dialects' business.

use super::OrderResult;
use super::tournaments::TournamentEvent;
use super::{End, GameRow, LobbySummary, Page, PlayerRow, Proposal, Refusal, TableView};
use crate::games::{Game, GameKind};
use crate::model::{Alternative, ReviewView, Setting, StoredSettings, Terms, Verdict};
use crate::model::{
    GameNumber, GameRecord, History, Ladder, Language, Name, RatingChange, RatingHistory, Style,
    Token,
};

/// Something that one client is told. "Notice" marks what can come between any two replies.
#[derive(Debug)]
pub enum Event<'a> {
    /// On arrival, after a refused name or login, and for `Command::Prompt`.
    AskName,
    AskPassword(PasswordPrompt),
    /// In its place while guests are off, whether the name has an account or not.
    AskLogin,
    /// Notice: a name or a password waits its turn, behind `ahead` others or for `seconds`.
    Queued {
        ahead: usize,
        seconds: Option<u32>,
    },
    /// If a game goes on, `Shown` follows.
    Welcome {
        you: PlayerRow,
        token: Option<Token>,
        /// The one that the player or the account has chosen.
        style: Option<Style>,
        language: Option<Language>,
    },
    /// A refused name or move is followed by its prompt.
    Refused(Refusal),
    /// The server's language is now this, and the player has chosen none.
    DefaultLanguage(Language),
    /// The last event: the connection closes once it is sent.
    Goodbye(Farewell),

    Players(Page<'a, PlayerRow>),
    Games(Page<'a, GameRow>),
    FoundPlayers(Page<'a, PlayerRow>),
    FoundGames(Page<'a, GameRow>),
    /// Who else waits for `game`. `WhenFree::Wait` gets it on every return to the lobby.
    Partners {
        game: GameKind,
        names: &'a [Name],
        /// Those of them whose terms are not standard.
        on_terms: &'a [(Name, Terms)],
        more: usize,
    },
    /// Notice, for `Command::FollowLobby`.
    Lobby(&'a LobbySummary),

    // From here on, terms are as the recipient sees them.
    /// The reply to `Wait` and `Play`. `other` waits on terms that fit, and can be invited.
    Waiting {
        terms: Terms,
        other: Option<Name>,
        /// Somebody waits for the same game, on terms that do not fit.
        terms_differ: bool,
    },
    /// Notice: waiting again without having asked, as after a withdrawn invitation.
    StillWaiting {
        terms: Terms,
    },
    /// Notice: somebody has come to wait as well.
    OtherWaiting {
        name: Name,
        game: GameKind,
    },
    /// The reply to `Cancel`, and to one's own no to a rematch.
    Cancelled(Activity),
    /// A reply; or a notice, for one who said `Play` and now has somebody to invite.
    InvitationSent(Proposal),
    /// `again` is set for `Command::Prompt`.
    Invited {
        proposal: Proposal,
        again: bool,
    },
    /// Both sides get it; `mine` is set for the one who had invited.
    InvitationClosed {
        other: Name,
        mine: bool,
        why: CloseReason,
    },
    /// The reply to `Challenge`. Like `Challenged` and `Link`, it comes again after a welcome.
    ChallengeSent(Proposal),
    /// Notice. One who `is_playing` gets it again after the game.
    Challenged {
        proposal: Proposal,
        is_playing: bool,
    },
    /// To both, except one who has left or begun a game; `mine` is set for the challenger.
    ChallengeClosed {
        other: Name,
        mine: bool,
        why: CloseReason,
    },
    /// A link of one's own.
    Link {
        secret: Token,
        terms: Terms,
        seconds: u32,
    },
    /// Notice to a host who is not free.
    LinkOpened {
        by: Name,
    },
    /// To one who has opened a link.
    AwaitingHost {
        host: Name,
        terms: Terms,
        is_away: bool,
    },
    /// To the host, with `mine`, and to those who wait.
    LinkClosed {
        secret: Token,
        host: Name,
        mine: bool,
        why: CloseReason,
    },
    /// Notice to a browser that is back, or done with a password: it can still vote.
    RematchOpen,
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
        why: CloseReason,
        awaited: bool,
    },
    /// To all at a table that has not started, whenever somebody sits down or gets up.
    Gathering {
        terms: Terms,
        names: &'a [Name],
    },

    /// To each player as a game begins, and to one who joins a game without turns.
    Started(TableView<'a>),
    /// To players and watchers; `last` says what happened. A watcher in a crowd may miss some.
    Moved(TableView<'a>),
    /// The reply to `Board` and `Watch`, and the game that one comes back to.
    Shown(TableView<'a>),
    /// To players and watchers. No offer is open any more.
    TakenBack(TableView<'a>),
    /// The reply to `Clock`.
    Clocks(TableView<'a>),
    /// The reply to one's own offer.
    OfferSent(Offer),
    /// Notice.
    Offered {
        offer: Offer,
        by: Name,
    },
    /// Notice to both: a move has been made instead.
    OfferClosed {
        offer: Offer,
        mine: bool,
    },
    /// It is still one's turn: after a refused move, and for `Command::Prompt`.
    AskMove(TableView<'a>),
    /// To players and watchers, after the `Moved` of a last move. All are then in the lobby.
    Ended {
        table: TableView<'a>,
        end: End,
    },
    /// Notice, after a welcome: the game that ended while one was away.
    Missed {
        table: TableView<'a>,
        end: End,
    },
    /// Notice: the `Saved` of that game.
    MissedSave {
        number: GameNumber,
        rating: Option<RatingChange>,
    },
    /// To the others in a game without turns.
    PlayerJoined {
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
    /// Notice, as the server stops: one's game is kept for its next start.
    Adjourning,
    /// Notice, after the `Shown` of an adjourned game: all are back.
    Continued,
    /// With a verdict the move is proven best.
    Hint {
        game: GameKind,
        at: u8,
        verdict: Option<Verdict>,
    },

    Tournament(&'a TournamentEvent<'a>),

    /// Notice; the speaker gets it too, as the reply. `text` holds no control characters.
    Talk {
        from: Name,
        is_organizer: bool,
        channel: Channel,
        text: &'a str,
    },
    /// Notice from the operator.
    Announcement(&'a str),
    Ignoring {
        name: Name,
        ignored: bool,
    },
    Ignored(&'a [Name]),

    /// Notice: after a welcome unless all are as usual, and to all when one has `changed`.
    Settings {
        settings: StoredSettings,
        changed: Option<Setting>,
    },
    /// Notice: one may not talk for so long. With 0, one may again.
    Muted {
        seconds: u32,
    },
    /// The reply to `Command::Report`.
    Reported {
        name: &'a Name,
    },
    /// Notice to organizers: the last lines that `by` has got from `about`.
    Report {
        by: &'a Name,
        about: &'a Name,
        lines: &'a [String],
    },
    /// To an organizer. Other replies can overtake it.
    OrderAnswered {
        request: u32,
        csv: Option<u8>,
        result: &'a OrderResult,
    },
    /// Notice: one has been made an organizer, or is none any more.
    RoleChanged {
        is_organizer: bool,
    },

    Registered,
    PasswordChanged,
    Unregistered,
    LoginToken {
        name: &'a Name,
        token: Token,
    },
    LoginTokenEnded,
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
    Ladder(&'a Ladder),
    Ratings(&'a RatingHistory),
    History(&'a History),
    /// `start` is the game before its first move; `Game::replay` takes each of the record's moves.
    Replay {
        number: GameNumber,
        record: &'a GameRecord,
        start: &'a Game,
    },
    /// It comes again with each new proof, until it is complete.
    Review(ReviewView<'a>),
    /// Likewise, for the moves that were possible in one position.
    PositionReview {
        game: &'a Game,
        number: Option<GameNumber>,
        moves: &'a [Alternative],
    },
}

impl Event<'_> {
    /// What strangers can cause at will, and a client can miss without losing its way.
    pub fn is_chatter(&self) -> bool {
        match self {
            Event::Report { .. } => true,
            Event::Talk { .. } | Event::Gathering { .. } | Event::PlayerJoined { .. } => true,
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
    /// The operator has given the account another password.
    PasswordReset,
    /// An order has deleted the account, renamed it, or made one with a guest's name.
    AccountDeleted,
    Renamed,
    NameGiven,
    GuestsOff,
    Banned,
    Shutdown,
    ServerFull,
    AddressFull,
    /// Far too much input with no line end.
    EndlessLine,
    /// The one game that the client came for has ended, or it cannot be asked for another name.
    VisitOver,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    Waiting,
    Inviting,
    Gathering,
    Watching,
    Rematch,
}

/// What takes both players of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    Draw,
    Takeback,
}

/// Why an invitation, a challenge, a link or a rematch is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CloseReason {
    Declined,
    Expired,
    Withdrawn,
    /// The other one has left the server.
    Left,
    /// Of a challenge: the other one has begun another game.
    Busy,
    /// Of a link: its game starts.
    Used,
}

#[derive(Clone, Debug, PartialEq, Eq)]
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
    /// They hold for this visit all the same.
    Preferences,
}
