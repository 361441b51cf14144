//! What a player may do when. The hall refuses by this table, and every help lists by it.

use super::Refusal;
use crate::games::GameKind;

/// What a dialect needs to know of a client to make sense of a line, and to offer help.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewer {
    pub situation: Situation,
    pub registered: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Situation {
    Naming,
    /// The next line is a password: for logging in, unless the client has a name already.
    Password {
        named: bool,
    },
    Idle,
    Waiting(GameKind),
    Inviting,
    Invited,
    /// In the lobby after a game, with a rematch still possible.
    AfterGame,
    /// At a table that has not started.
    Gathering(GameKind),
    Playing {
        game: GameKind,
        my_turn: bool,
        against_computer: bool,
        /// The server throws a die for this player, who has no move to choose.
        rolls: bool,
    },
    Watching,
}

/// Commands that are allowed in the same situations.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Leaving, or asking for help or the rules.
    Anytime,
    Enter,
    GivePassword,
    /// Talking, and listing or following the games.
    Socialize,
    /// Listing players.
    Browse,
    /// Reading stored results. It needs no name, so that a link to them opens for anybody; and it
    /// is not for a game, where a slow store would hold up a move.
    LookUp,
    /// Waiting, inviting, playing or watching.
    FindGame,
    /// Challenging, and making or opening a link: an open invitation does not hinder these.
    Challenge,
    /// Answering or withdrawing those. Only the lobby knows whether there is any.
    Respond,
    Answer,
    Rematch,
    Cancel,
    Go,
    Move,
    Roll,
    Hint,
    Resign,
    OfferDraw,
    Takeback,
    Abort,
    Board,
    Register,
    StayLoggedIn,
    ChangeAccount,
}

impl Viewer {
    pub fn may(self, action: Action) -> bool {
        self.check(action).is_ok()
    }

    #[inline]
    pub fn check(self, action: Action) -> Result<(), Refusal> {
        use Action::*;
        use Situation::*;
        Err(match (action, self.situation) {
            (Anytime, _) => return Ok(()),
            (Enter, Naming | Password { named: false }) => return Ok(()),
            (Enter, _) => Refusal::AlreadyNamed,
            (GivePassword, Password { .. }) => return Ok(()),
            (GivePassword, _) => Refusal::NoPasswordAsked,
            (LookUp, Naming) => return Ok(()),
            (_, Naming) => Refusal::NameNeeded,
            (_, Password { .. }) => Refusal::PasswordNeeded,
            (StayLoggedIn, _) if !self.registered => Refusal::NotRegistered,
            (Socialize | Respond | StayLoggedIn, _) => return Ok(()),

            (Move | Roll, Playing { rolls, .. }) if rolls == (action == Roll) => return Ok(()),
            (Move | Roll, Playing { game, my_turn: true, .. }) => Refusal::BadMove(game),
            (Move | Roll, Playing { .. }) => Refusal::NotYourTurn,
            (OfferDraw, Playing { against_computer: true, .. }) => Refusal::NoDraw,
            (Takeback, Playing { rolls: true, .. }) => Refusal::NoTakeback,
            (OfferDraw | Takeback | Abort, Playing { .. }) => return Ok(()),
            (OfferDraw | Takeback | Abort, _) => Refusal::NotInGame,
            (Resign | Board, Playing { .. }) | (Board, Watching) => return Ok(()),
            (Move | Roll | Resign | Board, _) => Refusal::NotInGame,
            (Hint, Playing { against_computer: true, rolls: false, .. }) => return Ok(()),
            (Hint, _) => Refusal::NoHint,
            (Answer, Invited | AfterGame) => return Ok(()),
            (Answer, _) => Refusal::NoQuestion,
            (_, Playing { .. }) => Refusal::InGame,

            (Rematch, AfterGame) | (Go, Gathering(_)) => return Ok(()),
            (Rematch, _) => Refusal::NoRematch,
            (Go, _) => Refusal::NothingToStart,
            (Cancel, Idle) => Refusal::NothingToCancel,
            (Cancel | Challenge | Browse | LookUp, _) => return Ok(()),
            (FindGame | Register | ChangeAccount, Inviting | Invited) => Refusal::InvitationOpen,
            (Register, _) if self.registered => Refusal::AlreadyRegistered,
            (ChangeAccount, _) if !self.registered => Refusal::NotRegistered,
            (FindGame | Register | ChangeAccount, _) => return Ok(()),
        })
    }
}
