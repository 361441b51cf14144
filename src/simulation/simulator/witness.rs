//! Follows all that each client is told, and checks that it makes one story, and the hall's.

use crate::hall::{End, Event, Fate, Hall, OrderResult, Outbox, Status, TableView};
use crate::model::{ClientId, Name, Occupant, OrderId, Score, Slot, Token};

#[derive(Default)]
pub struct Witness {
    /// By client.
    beliefs: Vec<Belief>,
    /// Games of two whose end only one player has been told of so far, and who is still to hear.
    half_told: Vec<([Name; 2], Fate, Occupant)>,
    pub login_tokens: Vec<(Name, Token)>,
    pub wins: u64,
    losses: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Belief {
    is_playing: bool,
    score: Score,
}

impl Outbox for Witness {
    fn tell(&mut self, client: ClientId, event: &Event<'_>) {
        self.follow(client, event);
    }

    fn resume(&mut self, _: ClientId) {}

    fn answer(&mut self, _: OrderId, _: OrderResult) {}
}

impl Witness {
    pub fn newcomer(&mut self, client: ClientId) {
        self.beliefs.resize(self.beliefs.len().max(client.slot() + 1), Belief::default());
        self.beliefs[client.slot()] = Belief::default();
    }

    fn follow(&mut self, client: ClientId, event: &Event<'_>) {
        let belief = &mut self.beliefs[client.slot()];
        match *event {
            Event::Welcome { ref you, .. } => {
                *belief = Belief {
                    is_playing: matches!(you.status, Status::Playing(_)),
                    score: you.score,
                };
            }
            Event::LoginToken { name, token } => self.login_tokens.push((name.clone(), token)),
            Event::Started(_) => {
                assert!(!std::mem::replace(&mut belief.is_playing, true), "two games")
            }
            Event::Moved(table)
            | Event::TakenBack(table)
            | Event::Clocks(table)
            | Event::Shown(table)
            | Event::AskMove(table) => {
                assert_eq!(belief.is_playing, table.you.is_some(), "{event:?}");
            }
            Event::Invited { .. }
            | Event::Waiting { .. }
            | Event::Gathering { .. }
            | Event::AwaitingHost { .. } => {
                assert!(!belief.is_playing, "{event:?}");
            }
            Event::Ended { ref table, end } => {
                assert_eq!(
                    std::mem::take(&mut belief.is_playing),
                    table.you.is_some(),
                    "it ends once"
                );
                match table.you.map(|you| end.fate(you)) {
                    Some(Fate::Won) => belief.score.wins += 1,
                    Some(Fate::Lost) => belief.score.losses += 1,
                    Some(Fate::Drawn) => belief.score.draws += 1,
                    Some(Fate::Void) | None => {}
                }
                self.balance(table, end);
            }
            _ => {}
        }
    }

    fn balance(&mut self, table: &TableView<'_>, end: End) {
        let (Some(you), [first, second], Some(_)) =
            (table.you, table.participants, table.game.to_move())
        else {
            return;
        };
        let (names, fate) = ([first.name.clone(), second.name.clone()], end.fate(you));
        let other = table.participants[usize::from(1 - you)].occupant;
        let is_partners = |it: &([Name; 2], Fate, Occupant)| {
            it.0 == names && it.2 == table.participants[usize::from(you)].occupant
        };
        let Some(position) = self.half_told.iter().position(is_partners) else {
            return self.half_told.push((names, fate, other));
        };
        for fate in [fate, self.half_told.swap_remove(position).1] {
            self.wins += u64::from(fate == Fate::Won);
            self.losses += u64::from(fate == Fate::Lost);
        }
        assert_eq!(self.wins, self.losses);
    }

    /// One who was not told of an end must have been away, or the score would differ here.
    pub fn check(&mut self, hall: &Hall) {
        self.half_told.clear();
        for (slot, belief) in self.beliefs.iter().enumerate() {
            if let Some(row) = hall.row_of(ClientId(slot as u32)) {
                let truth = Belief {
                    is_playing: matches!(row.status, Status::Playing(_)),
                    score: row.score,
                };
                assert_eq!(*belief, truth, "what {} was told", row.name);
            }
        }
    }
}
