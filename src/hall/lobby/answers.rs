//! Which question a yes, a no or a `cancel` is about, for a player who may have several open.

use super::Lobby;
use crate::hall::api::{CloseReason, LobbyCommand, Refusal};
use crate::hall::context::Context;
use crate::hall::roster::{Player, PlayerState};
use crate::model::{ChallengeId, NameKey, PlayerId};

impl Lobby {
    /// Returns the command that the player means. An answer goes to an invitation or a rematch
    /// request before it goes to a challenge.
    #[inline]
    pub fn interpret<'a>(
        &self,
        id: PlayerId,
        player: &Player,
        typed: LobbyCommand<'a>,
    ) -> LobbyCommand<'a> {
        use PlayerState::{AfterGame, AwaitingHost, Gathering, Idle, Invited, Waiting, Watching};
        let is_challenged = || !self.challenges.received.of(id).is_empty();
        match (typed, player.state) {
            (LobbyCommand::Play { terms, .. }, Invited(invitation, game))
                if terms.game == game
                    && (terms.is_standard()
                        || self.invitations[invitation].terms.agree(terms).is_some()) =>
            {
                LobbyCommand::Answer(true)
            }
            (LobbyCommand::Respond { name: None, yes }, state) => match state {
                Invited(..) => LobbyCommand::Answer(yes),
                AfterGame(rematch) if self.rematches.is_asked(rematch, id) => {
                    LobbyCommand::Answer(yes)
                }
                _ if is_challenged() => LobbyCommand::Respond { name: None, yes },
                _ => LobbyCommand::Answer(yes),
            },
            (
                LobbyCommand::Answer(yes),
                Idle | Waiting(_) | Watching(_) | Gathering(..) | AwaitingHost(..),
            ) if is_challenged() => LobbyCommand::Respond { name: None, yes },
            (LobbyCommand::Cancel, _)
                if player.is_unoccupied() && !self.challenges.sent.of(id).is_empty() =>
            {
                LobbyCommand::CancelChallenge(None)
            }
            (typed, _) => typed,
        }
    }

    /// Answers an invitation or a rematch.
    pub fn answer(&mut self, cx: &mut Context<'_>, id: PlayerId, yes: bool) -> Result<(), Refusal> {
        match (cx.roster[id].state, yes) {
            (PlayerState::Invited(invitation, _), true) => {
                self.accept_invitation(cx, invitation)?
            }
            (PlayerState::Invited(invitation, _), false) => {
                self.close_invitation(cx, invitation, CloseReason::Declined);
            }
            (PlayerState::AfterGame(rematch), true) => self.vote_yes(cx, id, rematch)?,
            (PlayerState::AfterGame(rematch), false) => self.vote_no(cx, id, rematch),
            _ => return Err(Refusal::NoQuestion),
        }
        Ok(())
    }

    /// Answers whatever the named player has asked. Without a name, it answers the only challenge.
    pub fn respond(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        typed: Option<&str>,
        yes: bool,
    ) -> Result<(), Refusal> {
        let challenge = match typed.map(|typed| cx.roster.named(NameKey::of(typed))) {
            None => self.only_challenge(id)?,
            Some(None) => return Err(Refusal::NoChallenge),
            Some(Some(host)) => match (self.challenges.between(host, id), cx.roster[id].state) {
                (_, PlayerState::Invited(it, _)) if self.invitations[it].host == host => {
                    return self.answer(cx, id, yes);
                }
                (Some(challenge), _) => challenge,
                (None, PlayerState::AfterGame(it)) if self.rematches.is_asked_by(it, host) => {
                    return self.answer(cx, id, yes);
                }
                (None, _) => return Err(Refusal::NoChallenge),
            },
        };
        if yes {
            return self.start_challenge(cx, challenge, self.challenges.all[challenge].terms);
        }
        self.close_challenge(cx, challenge, CloseReason::Declined);
        Ok(())
    }

    /// Withdraws the challenge or invitation to the named player, or without a name every
    /// challenge.
    pub fn cancel_challenge(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        typed: Option<&str>,
    ) -> Result<(), Refusal> {
        let guest = typed.map(|typed| cx.roster.named(NameKey::of(typed)));
        let is_meant = |other| guest.is_none_or(|guest| guest == Some(other));
        let mut meant = self.challenges.sent.of(id);
        meant.retain(|&challenge| is_meant(self.challenges.all[challenge].guest));
        match cx.roster[id].state {
            PlayerState::Inviting(it) if is_meant(self.invitations[it].guest) => {
                self.cancel(cx, id)?;
            }
            _ if meant.is_empty() => return Err(Refusal::NothingToCancel),
            _ => {}
        }
        meant.into_iter().for_each(|it| self.close_challenge(cx, it, CloseReason::Withdrawn));
        Ok(())
    }

    fn only_challenge(&self, id: PlayerId) -> Result<ChallengeId, Refusal> {
        match self.challenges.received.of(id)[..] {
            [] => Err(Refusal::NoQuestion),
            [only] => Ok(only),
            _ => Err(Refusal::SeveralChallenges),
        }
    }
}
