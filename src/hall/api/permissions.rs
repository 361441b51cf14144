//! What a player may do when. The hall refuses by these rules, and every help lists by them.

use super::{Offer, Refusal};
use crate::games::{Game, GameKind, Seat};

/// What a dialect needs to know of a client to make sense of a line, and to offer help.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewer {
    pub situation: Situation,
    pub registered: bool,
    pub guests_allowed: bool,
    /// The game of the open puzzle. There is none for a client that plays or watches.
    pub puzzle: Option<GameKind>,
    /// The opponent's offer that awaits an answer.
    pub offer: Option<Offer>,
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
    /// The player is in the lobby after a game, with a rematch still possible.
    AfterGame,
    /// The player is at a table that has not started.
    Gathering(GameKind),
    Playing {
        game: GameKind,
        my_turn: bool,
        against_computer: bool,
        /// The server throws a die for this player, who has no move to choose.
        rolls: bool,
    },
    Watching,
    /// The client is a further tab of a player, who may be in a game.
    Companion {
        is_playing: bool,
    },
}

impl Situation {
    #[inline]
    pub fn playing(game: &Game, seat: Seat, against_computer: bool) -> Situation {
        let (game, to_move) = (game.kind(), game.to_move());
        let rolls = game.is_thrown() && to_move.is_some();
        Situation::Playing { game, my_turn: to_move == Some(seat), against_computer, rolls }
    }
}

/// The situations in which a request is allowed. The table in `hall/requests.rs` gives each one's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Permission {
    Anytime,
    /// The client has no name yet.
    Enter,
    GivePassword,
    /// No password is being asked for.
    NotAsked,
    /// The client has a name, and may be a companion. Every permission but this one, `LookUp` and
    /// `Analysis` keeps a named client's request to the tab that plays.
    AnyTab,
    /// The client has a name.
    Named,
    /// The client is logged in to an account.
    Registered,
    /// The client has a name, and no seat in a game.
    NotPlaying,
    /// The request reads stored results. It needs no name, so that a link to them opens for
    /// anybody; and it is not allowed in a game, where a slow store would hold up a move.
    LookUp,
    /// Like `LookUp`, for the solver's help. A companion gets none while its player is in a game.
    Analysis,
    /// Like `NotPlaying`, and no invitation is open.
    FindGame,
    /// The client has a seat in a game.
    Seated,
    /// The client plays or watches a game.
    AtTable,
    // The rest are each named for the request that needs it.
    Answer,
    Rematch,
    Cancel,
    Go,
    Move,
    Board,
    Roll,
    Hint,
    OfferDraw,
    Takeback,
    Register,
    ChangeAccount,
}

impl Viewer {
    /// A client without an account, on a server that lets guests in.
    pub const fn guest(situation: Situation) -> Viewer {
        Viewer { situation, registered: false, guests_allowed: true, puzzle: None, offer: None }
    }

    pub fn may(self, permission: Permission) -> bool {
        self.check(permission).is_ok()
    }

    #[inline]
    pub fn check(self, permission: Permission) -> Result<(), Refusal> {
        use Permission::*;
        use Situation::*;
        Err(match (permission, self.situation) {
            (Anytime, _) => return Ok(()),
            (NotAsked, Password { .. }) => Refusal::PasswordNeeded,
            (NotAsked, _) => return Ok(()),
            (Enter, Naming | Password { named: false }) => return Ok(()),
            (Enter, _) => Refusal::AlreadyNamed,
            // With guests off, whatever is added to the table, a stranger can only log in.
            (_, Naming) if !self.guests_allowed => Refusal::GuestsOff,
            (GivePassword, Password { .. }) => return Ok(()),
            (GivePassword, _) => Refusal::NoPasswordAsked,
            (LookUp | Analysis, Naming) => return Ok(()),
            (_, Naming) => Refusal::NameNeeded,
            (_, Password { .. }) => Refusal::PasswordNeeded,
            // A guest who is still here with guests off may only finish the game.
            (AnyTab | Named, _) | (_, Companion { .. })
                if !self.guests_allowed && !self.registered =>
            {
                Refusal::GuestsOff
            }
            (Analysis, Companion { is_playing: true }) => Refusal::PlayingInOtherTab,
            (AnyTab, _) | (LookUp | Analysis, Companion { .. }) => return Ok(()),
            (_, Companion { .. }) => Refusal::OtherTab,
            (Registered, _) if !self.registered => Refusal::NotRegistered,
            (Named | Registered, _) => return Ok(()),

            (Move | Board | Cancel, _) if self.puzzle.is_some() => return Ok(()),
            (Move | Roll, Playing { rolls, .. }) if rolls == (permission == Roll) => return Ok(()),
            (Move | Roll, Playing { game, my_turn: true, .. }) => Refusal::BadMove(game),
            (Move | Roll, Playing { .. }) => Refusal::NotYourTurn,
            (OfferDraw, Playing { against_computer: true, .. }) => Refusal::NoDraw,
            (Takeback, Playing { rolls: true, .. }) => Refusal::NoTakeback,
            (OfferDraw | Takeback | Seated | AtTable | Board, Playing { .. }) => return Ok(()),
            (AtTable | Board, Watching) => return Ok(()),
            (Move | Roll | OfferDraw | Takeback | Seated | AtTable | Board, _) => {
                Refusal::NotInGame
            }
            (Hint, Playing { against_computer: true, rolls: false, .. }) => return Ok(()),
            (Hint, _) => Refusal::NoHint,
            (Answer, Invited | AfterGame) => return Ok(()),
            (Answer, _) => Refusal::NoQuestion,
            (_, Playing { .. }) => Refusal::InGame,

            (Rematch, AfterGame) | (Go, Gathering(_)) => return Ok(()),
            (Rematch, _) => Refusal::NoRematch,
            (Go, _) => Refusal::NothingToStart,
            (Cancel, Idle) => Refusal::NothingToCancel,
            (Cancel | NotPlaying | LookUp | Analysis, _) => return Ok(()),
            (FindGame | Register | ChangeAccount, Inviting | Invited) => Refusal::InvitationOpen,
            (Register, _) if self.registered => Refusal::AlreadyRegistered,
            (ChangeAccount, _) if !self.registered => Refusal::NotRegistered,
            (FindGame | Register | ChangeAccount, _) => return Ok(()),
        })
    }
}
