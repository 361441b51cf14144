//! What goes into the hall: who a client is, and what it asks for.

use super::Action;
use super::orders::{self, OrderError};
use super::tournaments::TournamentRequest;
use crate::games::GameKind;
use crate::model::{GameNumber, Language, Style, Terms, TermsError, Token};
use std::borrow::Cow;

/// Text as a client sent it, not yet checked.
pub type Typed<'a> = Cow<'a, str>;

/// Where a password is optional, the hall asks for it if it is needed and missing.
#[derive(Clone, Debug, PartialEq)]
pub enum Command<'a> {
    Enter {
        name: Typed<'a>,
        password: Option<Typed<'a>>,
        language: Option<Language>,
    },
    Resume {
        name: Typed<'a>,
        token: Token,
        language: Option<Language>,
    },
    EnterByLoginToken {
        name: Typed<'a>,
        token: Token,
        language: Option<Language>,
    },
    /// The answer to `Event::AskPassword`.
    Password(Typed<'a>),
    /// Asks the open question again, if there is one: name, password, invitation or move.
    Prompt,
    Leave,

    /// Pages count from 1.
    ShowPlayers {
        page: u32,
    },
    ShowGames {
        page: u32,
    },
    /// Those whose names hold the text, in the order of their names.
    FindPlayers {
        text: Typed<'a>,
        page: u32,
    },
    FindGames {
        text: Typed<'a>,
        page: u32,
    },
    ShowPartners(GameKind),
    /// Turns `Event::Lobby` on or off.
    FollowLobby(bool),

    Wait(Terms),
    Play {
        terms: Terms,
        /// Goes on after an invitation has come to nothing.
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
    /// To an invitation or a rematch, or else to the only challenge.
    Answer(bool),
    /// To what that player has asked. Without a name, a challenge goes before an unasked rematch.
    Respond {
        name: Option<Typed<'a>>,
        yes: bool,
    },
    /// Without a name or a secret, all of one's own.
    CancelChallenge(Option<Typed<'a>>),
    CancelLink(Option<Token>),
    CreateLink(Terms),
    OpenLink(Token),
    Rematch,
    /// Stops waiting, inviting, gathering, watching or offering a rematch.
    Cancel,
    /// Starts a table that is gathering players.
    Go,

    /// A column, a cell, or the die of a client that throws its own.
    Move(u8),
    /// Input that stands where a move is due, and is none in any game.
    InvalidMove,
    /// Likewise, where the dialect has answered it already.
    UnreadableMove,
    Roll,
    Resign,
    /// These two also agree to the other player's.
    OfferDraw,
    Takeback,
    Abort,
    Clock,
    Board,
    Hint,
    Watch(Typed<'a>),

    Tournament(TournamentRequest<'a>),

    Say(Typed<'a>),
    Tell {
        to: Typed<'a>,
        text: Typed<'a>,
    },
    /// A name and then what is said, where only the roster can tell the end of the name.
    TellLine(Typed<'a>),
    Ignore {
        name: Typed<'a>,
        ignored: bool,
    },
    ShowIgnored,
    Report(Typed<'a>),
    /// The dialect has switched to it. The hall remembers it, and shows the board or the open question.
    Style(Style),
    /// The dialect speaks it already. A terminal wants its board or its question again.
    Language {
        language: Language,
        show_again: bool,
    },

    /// For organizers. The fields are those of `Asker::Organizer`.
    Order {
        request: u32,
        csv: Option<u8>,
        order: Box<Result<orders::Order, OrderError>>,
        /// Its words, for the log.
        line: Box<str>,
    },

    Register {
        password: Option<Typed<'a>>,
    },
    ChangePassword {
        current: Option<Typed<'a>>,
        new: Option<Typed<'a>>,
    },
    Unregister {
        password: Option<Typed<'a>>,
    },
    StayLoggedIn,
    EndLoginToken(Token),
    Ladder {
        group: Option<Typed<'a>>,
        game: GameKind,
        page: u32,
    },
    History {
        /// Without one, one's own.
        name: Option<Typed<'a>>,
        page: u32,
        /// Name and page as they were typed, as in `Pupil 7`. An account that is called so is meant.
        unsplit: Option<Typed<'a>>,
    },
    Ratings {
        name: Option<Typed<'a>>,
        game: GameKind,
    },
    Replay(GameNumber),
    Review {
        /// Without one, the asker's last game.
        number: Option<GameNumber>,
        /// Asks instead about each move that was possible after so many.
        played: Option<u32>,
    },
}

impl Command<'_> {
    pub fn action(&self) -> Action {
        use Command::*;
        match self {
            Leave | Prompt | Style(_) | Language { .. } => Action::Anytime,
            Enter { .. } | Resume { .. } | EnterByLoginToken { .. } => Action::Enter,
            Password(_) => Action::GivePassword,
            ShowGames { .. } | FollowLobby(_) => Action::Socialize,
            Say(_) | Tell { .. } | TellLine(_) | Ignore { .. } | ShowIgnored => Action::Socialize,
            ShowPlayers { .. } | ShowPartners(_) => Action::Browse,
            Ladder { .. } | History { .. } | Ratings { .. } | Replay(_) => Action::LookUp,
            Wait(_) | Play { .. } | PlayComputer { .. } | Invite(_) | Watch(_) => Action::FindGame,
            InvalidTerms(_) => Action::FindGame,
            Review { number: Some(_), .. } => Action::LookUp,
            Review { number: None, .. } => Action::Browse,
            Report(_) | Order { .. } => Action::Socialize,
            FindPlayers { .. } => Action::Browse,
            FindGames { .. } => Action::Socialize,
            Challenge { .. } | CreateLink(_) | OpenLink(_) => Action::Challenge,
            Respond { .. } | CancelChallenge(_) | CancelLink(_) => Action::Respond,
            Tournament(_) => Action::Socialize,
            UnreadableMove => Action::Anytime,
            Answer(_) => Action::Answer,
            Rematch => Action::Rematch,
            Cancel => Action::Cancel,
            Go => Action::Go,
            Move(_) | InvalidMove => Action::Move,
            Roll => Action::Roll,
            Hint => Action::Hint,
            Resign => Action::Resign,
            OfferDraw => Action::OfferDraw,
            Takeback => Action::Takeback,
            Abort => Action::Abort,
            Board | Clock => Action::Board,
            Register { .. } => Action::Register,
            StayLoggedIn | EndLoginToken(_) => Action::StayLoggedIn,
            ChangePassword { .. } | Unregister { .. } => Action::ChangeAccount,
        }
    }

    /// `Go` is left out: everybody at its table has sat down by one of these.
    pub fn can_start_game(&self) -> bool {
        use Command::*;
        matches!(self, Play { .. } | PlayComputer { .. } | Invite(_) | Answer(true) | Rematch)
            || matches!(self, Challenge { .. } | Respond { yes: true, .. })
            || matches!(self, CreateLink(_) | OpenLink(_))
    }
}
