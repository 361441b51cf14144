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
    /// Stands for any request for a game whose terms cannot be played.
    InvalidTerms(TermsError),
    Invite(Typed<'a>),
    Challenge {
        name: Typed<'a>,
        terms: Terms,
    },
    /// Answers an invitation or a rematch, or else the only challenge.
    Answer(bool),
    /// Answers what the named player has asked. Without a name, a challenge is answered before a
    /// rematch that nobody has asked for.
    Respond {
        name: Option<Typed<'a>>,
        yes: bool,
    },
    /// Withdraws the challenge to the named player, or without a name all the sender's challenges.
    CancelChallenge(Option<Typed<'a>>),
    /// Withdraws the link with this secret, or without a secret all the sender's links.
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
        /// The waiting players whose terms are not standard.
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
    /// The reply to an invitation, or a notice to a player who said `Play` and now has a partner to
    /// invite.
    InvitationSent(Proposal),
    /// `again` is set for `Command::Prompt`.
    Invited { proposal: Proposal, again: bool },
    /// Both players get this event; `mine` is set for the host.
    InvitationClosed { other: Name, mine: bool, why: CloseReason },
    /// The reply to `Challenge`. Like `Challenged` and `Link`, it comes again after a welcome.
    ChallengeSent(Proposal),
    /// Notice of a challenge. A player who `is_playing` gets it again after the game.
    Challenged { proposal: Proposal, is_playing: bool },
    /// Both players get this event, unless they have left or begun a game. `mine` is set for the
    /// challenger.
    ChallengeClosed { other: Name, mine: bool, why: CloseReason },
    /// Describes a link that the recipient has created.
    Link { secret: Token, terms: Terms, seconds: u32 },
    /// Notice to a host who is not free.
    LinkOpened { by: Name },
    /// Notice to a host: who waits at the link now.
    LinkGuests { secret: Token, names: &'a [Name] },
    /// Tells a guest who has opened a link that its host is not free.
    AwaitingHost { host: Name, terms: Terms, is_away: bool },
    /// The link's host and its waiting guests get this event; `mine` is set for the host.
    LinkClosed { secret: Token, host: Name, mine: bool, why: CloseReason },
    /// Notice to a browser that is back, or done with a password: it can still vote.
    RematchOpen,
    /// The recipient's yes is noted, and the partner has not answered.
    RematchOffered { to: Name },
    /// Notice: the partner has said yes.
    RematchRequested { by: Name },
    /// The vote has ended, and not by the recipient's act. `awaited` is set if either had said yes.
    RematchClosed { other: Name, why: CloseReason, awaited: bool },
    /// Everybody at a table that has not started gets this when somebody sits down or gets up.
    Gathering { terms: Terms, names: &'a [Name] },
}

with_ids! {
    pub enum Activity {
        Waiting = "waiting",
        Inviting = "inviting",
        Gathering = "gathering",
        Watching = "watching",
        Rematch = "rematch",
        Puzzle = "puzzle",
    }
}

with_ids! {
    /// Why an invitation, a challenge, a link or a rematch is over.
    pub enum CloseReason {
        Declined = "declined",
        Expired = "expired",
        Withdrawn = "withdrawn",
        /// The other player has left the server.
        Left = "left",
        /// The other player of a challenge has begun another game.
        Busy = "busy",
        /// The link's game starts.
        Used = "used",
    }
}
