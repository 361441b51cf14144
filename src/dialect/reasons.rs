//! Why the hall refused or said goodbye, in plain English that suits every dialect.

use crate::games::GameKind;
use crate::hall::{Farewell, Refusal};
use crate::limits;
use crate::model::NameError;
use std::fmt;

/// One or two sentences, with no `!` and no line end.
pub struct Reason(pub Refusal);

impl fmt::Display for Reason {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self.0 {
            Refusal::BadName(fault) => return name_rule(fault, out),
            Refusal::TooManyGuesses { seconds } => {
                return wait("Too many wrong passwords", seconds, out);
            }
            Refusal::TooManyNewPasswords { seconds } => {
                return wait("Too many new passwords from your address", seconds, out);
            }
            Refusal::TooManyInvitations { seconds } => {
                return wait("Too many invitations", seconds, out);
            }
            Refusal::TooManyGames { seconds } => {
                return wait("Too many games from your address", seconds, out);
            }
            Refusal::TalkTooFast { seconds } => return wait("You talk too fast", seconds, out),
            Refusal::NameTaken => "That name is taken.",
            Refusal::NameRegistered => "That name is registered, and this port has no login.",
            Refusal::NameNeeded => "Give your name first.",
            Refusal::AlreadyNamed => "You have a name already.",
            Refusal::BadToken => "That session has ended. Give your name again.",
            Refusal::WrongPassword => "Wrong password.",
            Refusal::PasswordsDiffer => "The passwords do not match. Nothing was changed.",
            Refusal::BadPassword => "A password cannot be empty, nor longer than a line.",
            Refusal::PasswordNeeded => "Give the password first.",
            Refusal::NoPasswordAsked => "No password was asked for.",
            Refusal::PasswordTimedOut => "No password came in time. Nothing was changed.",
            Refusal::AlreadyRegistered => "You are registered already.",
            Refusal::NotRegistered => "You are a guest. Register to get an account.",
            Refusal::TooManyAccounts => "This server has no room for more accounts.",
            Refusal::AccountBusy => "An earlier change to your account is not saved yet.",
            Refusal::NoSuchAccount => "No account has that name. Guests have no history.",
            Refusal::NoSuchGame => "There is no stored game with that number.",
            Refusal::StoreUnavailable => {
                "Accounts and stored games are unavailable right now. Try again later."
            }
            Refusal::NoSuchPlayer => "Nobody of that name is here.",
            Refusal::NoSuchPage => "There is no such page.",
            Refusal::Yourself => "That is you.",
            Refusal::NotWaiting => "That player is not free for a game.",
            Refusal::InvitationOpen => "You have an invitation open. Answer or cancel it first.",
            Refusal::NoQuestion => "There is no question to answer.",
            Refusal::NoRematch => "There is nobody to have a rematch with.",
            Refusal::NothingToCancel => "There is nothing to cancel.",
            Refusal::NothingToStart => {
                "There is nothing to start: a dice table needs at least two players."
            }
            Refusal::InGame => "That is not possible during a game.",
            Refusal::NotInGame => "You are not in a game.",
            Refusal::NotYourTurn => "It is not your turn.",
            Refusal::BadMove(GameKind::ConnectFour) => {
                "That is not a column: choose a number from 1 to 7."
            }
            Refusal::BadMove(GameKind::TicTacToe) => {
                "That is not a cell: choose a number from 0 to 8."
            }
            Refusal::BadMove(GameKind::Dice) => "The server throws the die: just roll.",
            Refusal::Occupied(GameKind::ConnectFour) => "That column is full.",
            Refusal::Occupied(GameKind::TicTacToe | GameKind::Dice) => {
                "That cell is already taken."
            }
            Refusal::BadLevel => "The computer's levels are 1 to 5.",
            Refusal::NoHint => "Hints are for board games against the computer.",
            Refusal::ComputerBusy => "The computer is too busy right now. Try again later.",
            Refusal::NotPlaying => "That player is not in a game.",
            Refusal::TooManyWatchers => "That game has no room for more watchers.",
            Refusal::NothingToSay => "The message is empty.",
            Refusal::TalkTooLong => "The message is too long: it must fit on one line of input.",
            Refusal::CannotHear => "That player is in the open race, which has no talk.",
            Refusal::TooManyIgnored => "You cannot ignore any more players.",
        })
    }
}

fn wait(cause: &str, seconds: u32, out: &mut fmt::Formatter<'_>) -> fmt::Result {
    write!(out, "{cause}. Please wait {seconds} s.")
}

fn name_rule(fault: NameError, out: &mut fmt::Formatter<'_>) -> fmt::Result {
    let cause = match fault {
        NameError::Empty => "is empty",
        NameError::TooLong => "is too long",
        NameError::BadCharacter => "has a character that is not allowed",
        NameError::Reserved => "is reserved",
    };
    write!(
        out,
        "That name {cause}. A name is 1 to {} bytes of letters, digits, _ - . and single spaces, \
         and is not a command.",
        limits::NAME_BYTES
    )
}

pub fn farewell(farewell: Farewell) -> &'static str {
    match farewell {
        Farewell::Asked | Farewell::RaceOver => "Goodbye.",
        Farewell::NoName => "No name was given in time. Goodbye.",
        Farewell::TakenOver => "You have logged in on another connection. Goodbye.",
        Farewell::Kicked => "The operator has removed you. Goodbye.",
        Farewell::Banned => "You are banned from this server. Goodbye.",
        Farewell::Shutdown => "The server is shutting down. Goodbye.",
        Farewell::ServerFull => "The server is full. Please try again later.",
        Farewell::AddressFull => "The server is full for your address. Please try again later.",
        Farewell::EndlessLine => "That line has no end. Goodbye.",
    }
}
