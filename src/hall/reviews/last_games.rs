//! Each player's last game, which for a guest is stored nowhere else.
//!
//! Everybody who finishes a game pays for this, so it takes 28 bytes and allocates nothing.

use crate::games::GameKind;
use crate::hall::api::TableView;
use crate::model::{Occupant, PlayerId, Slot};

#[derive(Debug, Default)]
pub struct LastGames {
    /// The games are indexed by the player's slot.
    games: Vec<Option<LastGame>>,
}

#[derive(Clone, Copy, Debug)]
pub struct LastGame {
    pub game: GameKind,
    pub moved_first: bool,
    /// The player's own id stands for the computer. An opponent's name is only in the roster.
    pub opponent: PlayerId,
    pub moves: PackedMoves,
}

impl LastGames {
    pub fn remember(&mut self, table: &TableView<'_>) {
        let game = table.game.kind();
        // A game of chance has no review, so its moves are not kept.
        let moves = PackedMoves::of(if game.is_thrown() { &[] } else { table.game.moves() });
        for (seat, participant) in table.participants.iter().enumerate() {
            let (Some(player), Some(moves)) = (participant.occupant.player(), moves) else {
                continue;
            };
            let opponent = match table.participants.get(seat ^ 1).map(|it| it.occupant) {
                Some(Occupant::Player(opponent)) => opponent,
                Some(Occupant::Computer { .. }) => player,
                Some(Occupant::Gone) | None => NOBODY,
            };
            self.set(player, LastGame { game, moved_first: seat == 0, opponent, moves });
        }
    }

    pub fn set(&mut self, player: PlayerId, game: LastGame) {
        if self.games.len() <= player.slot() {
            self.games.resize(player.slot() + 1, None);
        }
        self.games[player.slot()] = Some(game);
    }

    pub fn get(&self, player: PlayerId) -> Option<LastGame> {
        *self.games.get(player.slot())?
    }

    pub fn forget(&mut self, player: PlayerId) {
        self.games.get_mut(player.slot()).map(Option::take);
    }
}

const NOBODY: PlayerId = PlayerId { slot: u32::MAX, generation: 0 };

/// A game's moves, each in as few bits as the highest move needs. The first move is in the lowest
/// bits.
#[derive(Clone, Copy, Debug)]
pub struct PackedMoves {
    /// The bits are not a `u128`, whose alignment would cost four bytes more.
    bits: [u8; 16],
    width: u8,
    count: u8,
}

impl PackedMoves {
    /// Returns `None` if the moves do not fit. A test makes sure that the moves of every game do.
    pub fn of(moves: &[u8]) -> Option<PackedMoves> {
        let width = moves.iter().fold(1, |all, at| all | at).ilog2() as u8 + 1;
        let bits = moves.iter().rev().fold(0, |bits, &at| bits << width | u128::from(at));
        let packed = PackedMoves { bits: bits.to_le_bytes(), width, count: moves.len() as u8 };
        (moves.len() * usize::from(width) <= u128::BITS as usize).then_some(packed)
    }

    pub fn unpack(self) -> Vec<u8> {
        let (bits, mask) = (u128::from_le_bytes(self.bits), (1 << self.width) - 1);
        (0..self.count).map(|index| (bits >> (index * self.width) & mask) as u8).collect()
    }
}
