//! The list in the lobby: tournaments, players to challenge and games to watch.

use super::scene::Scene;
use crate::dialect::text::writer::Writer;
use crate::games::GameKind;
use crate::hall::{LobbySummary, Status, TournamentRow};
use crate::model::Name;
use crate::tournament::State;
use crate::words::msg;

/// More would push the players out of sight. The menu leads to all.
const TOURNAMENT_ROWS: usize = 3;

pub struct Entry<'a> {
    /// Of the tournament, of the player, or of a player of the game.
    pub name: &'a Name,
    pub kind: Kind<'a>,
}

#[derive(Clone, Copy)]
pub enum Kind<'a> {
    Tournament(TournamentRow<'a>),
    Waiting(GameKind),
    Free,
    /// With all who are at the table.
    Game(GameKind, &'a [Name]),
}

/// Some tournaments that are not over, one's own first; then everybody in the `summary` but oneself.
pub fn entries<'a>(summary: &'a LobbySummary, scene: Scene<'a>) -> Vec<Entry<'a>> {
    let mut open: Vec<_> =
        scene.tournaments().filter(|row| row.tournament.head.state != State::Finished).collect();
    open.sort_by_key(|row| !row.is_entered);
    let tournaments = (open.into_iter().take(TOURNAMENT_ROWS))
        .map(|row| Entry { name: &row.tournament.head.name, kind: Kind::Tournament(row) });
    let players = summary.players.iter().filter_map(|row| {
        let kind = match row.status {
            Status::Online => Kind::Free,
            Status::Waiting(game) => Kind::Waiting(game),
            Status::Playing(_) => return None,
        };
        Some(Entry { name: &row.name, kind })
    });
    let games = summary.games.iter().filter_map(|row| {
        let name = row.names.iter().find(|&name| *name != Name::computer())?;
        Some(Entry { name, kind: Kind::Game(row.game, &row.names) })
    });
    let (free, waiting): (Vec<_>, Vec<_>) = players.partition(|it| matches!(it.kind, Kind::Free));
    let (others, own) =
        (waiting.into_iter().chain(free).chain(games), scene.hall.name_of(scene.client));
    tournaments.chain(others.filter(|it| *it.name != own)).collect()
}

impl Entry<'_> {
    pub fn is_tournament(&self) -> bool {
        matches!(self.kind, Kind::Tournament(_))
    }

    pub fn label(&self, out: &Writer<'_>) -> String {
        let name = self.name;
        let names;
        let label = match self.kind {
            Kind::Tournament(TournamentRow { tournament, is_entered }) => {
                msg!(screen_tournament, name, game = tournament.options().game, is_entered)
            }
            Kind::Free => msg!(screen_free_player, name),
            Kind::Waiting(game) => msg!(screen_waiting_player, name, game),
            Kind::Game(game, players) => {
                names = players.iter().map(Name::as_str).collect::<Vec<_>>().join(", ");
                msg!(screen_running_game, names = &names, game)
            }
        };
        out.worded(label).to_string()
    }
}
