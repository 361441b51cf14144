//! What clients can ask of the lobby, and what it tells them.

use crate::games::GameKind;
use crate::hall::api::{Proposal, Typed};
use crate::model::{Name, Terms, TermsError, Token, with_ids};

#[derive(Clone, Debug, PartialEq)]
pub enum LobbyCommand<'a> {
    ShowPartners(GameKind),
    Wait(Terms),
    Play {
        terms: Terms,
        /// The search goes on after an invitation has come to nothing.
        keeps_searching: bool,
    },
    PlayComputer {
        terms: Terms,
        level: u8,
    },
    /// Any request for a game, with terms that cannot be played.
    InvalidTerms(TermsError),
    Invite(Typed<'a>),
    Challenge {
        name: Typed<'a>,
        terms: Terms,
    },
    /// Answers an invitation or a rematch, or else the only challenge.
    Answer(bool),
    /// Answers what that player has asked. Without a name, a challenge goes before a rematch that
    /// nobody has asked for.
    Respond {
        name: Option<Typed<'a>>,
        yes: bool,
    },
    /// Withdraws the challenge to that player, or without a name all of one's own.
    CancelChallenge(Option<Typed<'a>>),
    /// Withdraws that link, or without a secret all of one's own.
    CancelLink(Option<Token>),
    CreateLink(Terms),
    OpenLink(Token),
    Rematch,
    /// Stops waiting, inviting, gathering, watching or offering a rematch.
    Cancel,
    /// Starts a table that is gathering players.
    Go,
}

impl LobbyCommand<'_> {
    /// `Go` is left out, since everybody at its table has sat down by one of these commands.
    pub fn can_start_game(&self) -> bool {
        use LobbyCommand::*;
        matches!(self, Play { .. } | PlayComputer { .. } | Invite(_) | Answer(true) | Rematch)
            || matches!(self, Challenge { .. } | Respond { yes: true, .. })
            || matches!(self, CreateLink(_) | OpenLink(_))
    }
}

/// Terms are as the recipient sees them.
#[derive(Debug)]
pub enum LobbyEvent<'a> {
    /// Who else waits for `game`. `WhenFree::Wait` gets it on every return to the lobby.
    Partners {
        game: GameKind,
        names: &'a [Name],
        /// Those of them whose terms are not standard.
        on_terms: &'a [(Name, Terms)],
        more: usize,
    },
    /// The reply to `Wait` and `Play`. `other` waits on terms that fit, and can be invited.
    Waiting {
        terms: Terms,
        other: Option<Name>,
        /// Somebody waits for the same game, on terms that do not fit.
        terms_differ: bool,
    },
    /// Notice: waiting again without having asked, as after a withdrawn invitation.
    StillWaiting { terms: Terms },
    /// Notice: somebody has come to wait as well.
    OtherWaiting { name: Name, game: GameKind },
    /// The reply to `Cancel`, and to one's own no to a rematch.
    Cancelled(Activity),
    /// A reply; or a notice, for one who said `Play` and now has somebody to invite.
    InvitationSent(Proposal),
    /// `again` is set for `Command::Prompt`.
    Invited { proposal: Proposal, again: bool },
    /// Both sides get it; `mine` is set for the one who had invited.
    InvitationClosed { other: Name, mine: bool, why: CloseReason },
    /// The reply to `Challenge`. Like `Challenged` and `Link`, it comes again after a welcome.
    ChallengeSent(Proposal),
    /// Notice. One who `is_playing` gets it again after the game.
    Challenged { proposal: Proposal, is_playing: bool },
    /// To both, except one who has left or begun a game; `mine` is set for the challenger.
    ChallengeClosed { other: Name, mine: bool, why: CloseReason },
    /// A link of one's own.
    Link { secret: Token, terms: Terms, seconds: u32 },
    /// Notice to a host who is not free.
    LinkOpened { by: Name },
    /// To one who has opened a link.
    AwaitingHost { host: Name, terms: Terms, is_away: bool },
    /// To the host, with `mine`, and to those who wait.
    LinkClosed { secret: Token, host: Name, mine: bool, why: CloseReason },
    /// Notice to a browser that is back, or done with a password: it can still vote.
    RematchOpen,
    /// One's own yes is noted, and the partner has not answered.
    RematchOffered { to: Name },
    /// Notice: the partner has said yes.
    RematchRequested { by: Name },
    /// The vote is off through no act of one's own. `awaited`: one of the two had said yes.
    RematchClosed { other: Name, why: CloseReason, awaited: bool },
    /// To all at a table that has not started, whenever somebody sits down or gets up.
    Gathering { terms: Terms, names: &'a [Name] },
}

with_ids! {
    pub enum Activity {
        Waiting = "waiting",
        Inviting = "inviting",
        Gathering = "gathering",
        Watching = "watching",
        Rematch = "rematch",
    }
}

with_ids! {
    /// Why an invitation, a challenge, a link or a rematch is over.
    pub enum CloseReason {
        Declined = "declined",
        Expired = "expired",
        Withdrawn = "withdrawn",
        /// The other one has left the server.
        Left = "left",
        /// Of a challenge: the other one has begun another game.
        Busy = "busy",
        /// Of a link: its game starts.
        Used = "used",
    }
}
