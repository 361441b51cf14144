//! Who hears a line: those whom it was begun for, or nobody.

use crate::hall::api::{Audience, Company, Refusal};
use crate::hall::roster::{Draft, Roster};
use crate::model::PlayerId;

/// Returns the speaker's `company` if the line goes to the table, and `None` for the lobby.
pub fn find<'a>(
    roster: &Roster,
    id: PlayerId,
    meant: &Audience,
    company: Option<Company<'a>>,
) -> Result<Option<Company<'a>>, Refusal> {
    let speaker = &roster[id];
    // After a game the speaker is in the lobby, and can talk to the table as well.
    let is_at_table = speaker.table().is_some();
    let changed = Refusal::AudienceChanged(is_at_table);
    match meant {
        Audience::Unstated => Ok(company.filter(|_| is_at_table || speaker.policy.stays_at_table)),
        Audience::Lobby if is_at_table => Err(changed),
        Audience::Lobby => Ok(None),
        Audience::Table { players } => {
            let is_meant = |&player: &PlayerId| {
                let name = roster[player].name.as_str();
                players.as_ref().is_none_or(|names| names.iter().any(|it| it == name))
            };
            company.filter(|it| it.players.iter().all(is_meant)).map(Some).ok_or(changed)
        }
        Audience::AsBegun => {
            let company = company.filter(|it| is_at_table || it.players.len() > 1);
            match speaker.draft {
                Draft::Current => Ok(company),
                Draft::ForFormerTable if !is_at_table && company.is_some() => Ok(company),
                Draft::ForLobby if !is_at_table => Ok(None),
                Draft::ForFormerTable | Draft::ForLobby => Err(changed),
            }
        }
    }
}
