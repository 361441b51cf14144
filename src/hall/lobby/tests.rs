use super::Lobby;
use crate::games::{GameKind, Outcome};
use crate::hall::api::{CloseReason, End};
use crate::hall::context::Shared;
use crate::hall::happening::Happening;
use crate::hall::roster::{PlayerState, SeekMode};
use crate::hall::tests::Fixture;
use crate::hall::timers::Timer;
use crate::limits::INVITATION_TIME;
use crate::model::{Occupant, Participant, PlayerId, Terms};

const BOARD: GameKind = GameKind::ConnectFour;

impl Lobby {
    /// Gives the number of players in its lists.
    pub fn check(&self, shared: &Shared) -> usize {
        let (state, mut count) = (|id: PlayerId| shared.roster[id].state, 0);
        for game in GameKind::ALL {
            let seeks = || self.seeks.for_game(game);
            assert!(seeks().all(|(seek, id)| state(id) == PlayerState::Waiting(seek)));
            assert_eq!(seeks().count(), self.seeks.len(game));
            let gathered = self.gatherings.members(game).count();
            assert!(
                self.gatherings.members(game).all(|id| state(id) == PlayerState::Gathering(game))
            );
            assert!(gathered == 0 || (2..game.most_seats()).contains(&gathered));
            count += self.seeks.len(game) + gathered;

            // Ending an ignore pairs nobody, so those who have ever ignored are left out.
            let willing = || seeks().filter(|&(_, id)| !shared.roster[id].has_extras());
            let plays_anybody = willing().any(|(seek, _)| seek.mode == SeekMode::Automatic);
            assert!(!plays_anybody || willing().count() == 1, "two who would play both wait");
        }
        assert!(self.suspended.keys().all(|&id| state(id) == PlayerState::Password));
        for (id, challenge) in self.challenges.iter() {
            assert_eq!(state(challenge.host), PlayerState::Inviting(id));
            assert_eq!(state(challenge.guest), PlayerState::Invited(id, challenge.terms.game));
            assert!(shared.timers.get(Timer::Challenge(id)).is_some());
            count += 2;
        }
        for (id, rematch) in self.rematches.iter() {
            let voters = || rematch.seats.iter().filter_map(|it| it.player());
            assert!(
                voters().count() > 0 && voters().all(|it| state(it) == PlayerState::AfterGame(id))
            );
            assert_eq!(
                shared.timers.get(Timer::Rematch(id)).is_some(),
                rematch.first_yes.is_some()
            );
            count += voters().count();
        }
        count
    }
}

fn start_of(game: GameKind, players: &[PlayerId]) -> [Happening; 1] {
    let seats = players.iter().copied().map(Occupant::Player).collect();
    [Happening::StartGame { terms: Terms::standard(game), seats }]
}

#[test]
fn two_who_play_anybody_start_at_once_and_the_first_begins() {
    let (mut hall, mut lobby) = (Fixture::new(), Lobby::default());
    let players = hall.players(["Ann", "Bob"]);
    players.iter().for_each(|&id| lobby.play_anybody(&mut hall.cx(), id, BOARD).unwrap());
    assert_eq!(hall.published(), start_of(BOARD, &players));
    assert_eq!(lobby.check(&hall.shared), 0);
}

#[test]
fn a_withdrawn_challenge_gives_the_guest_the_same_place_in_the_queue() {
    let (mut hall, mut lobby) = (Fixture::new(), Lobby::default());
    let [ann, bob, cyd] = hall.players(["Ann", "Bob", "Cyd"]);
    [bob, cyd].into_iter().for_each(|id| lobby.wait(&mut hall.cx(), id, BOARD));
    lobby.invite(&mut hall.cx(), ann, "bob").unwrap();
    assert!(lobby.waiting_for(BOARD).eq([cyd]));
    lobby.cancel(&mut hall.cx(), ann).unwrap();
    assert!(lobby.waiting_for(BOARD).eq([bob, cyd]));
    assert_eq!(hall.told(bob), ["Waiting", "Invited", "InvitationClosed", "StillWaiting"]);
}

#[test]
fn a_challenge_has_a_timer_of_its_own() {
    let (mut hall, mut lobby) = (Fixture::new(), Lobby::default());
    let [ann, bob] = hall.players(["Ann", "Bob"]);
    lobby.wait(&mut hall.cx(), bob, BOARD);
    lobby.invite(&mut hall.cx(), ann, "Bob").unwrap();
    let due = hall.shared.timers.pop_due(hall.now + INVITATION_TIME);
    let Some(Timer::Challenge(id)) = due else { panic!("{due:?}") };
    lobby.close_challenge(&mut hall.cx(), id, CloseReason::Expired);
    assert_eq!([ann, bob].map(|id| hall.state(id)), [PlayerState::Idle; 2]);
}

#[test]
fn a_table_for_many_waits_for_go_and_its_last_member_waits_again() {
    let (mut hall, mut lobby) = (Fixture::new(), Lobby::default());
    let [ann, bob] = hall.players(["Ann", "Bob"]);
    let mut play = |hall: &mut Fixture, id| lobby.play_anybody(&mut hall.cx(), id, GameKind::Dice);
    assert_eq!([ann, bob].map(|id| play(&mut hall, id)), [Ok(()); 2]);
    lobby.cancel(&mut hall.cx(), ann).unwrap();
    assert!(lobby.waiting_for(GameKind::Dice).eq([bob]) && hall.published().is_empty());
    lobby.play_anybody(&mut hall.cx(), ann, GameKind::Dice).unwrap();
    lobby.go(&mut hall.cx(), ann);
    assert_eq!(hall.published(), start_of(GameKind::Dice, &[bob, ann]));
}

#[test]
fn a_rematch_needs_both_and_swaps_the_seats() {
    let (mut hall, mut lobby) = (Fixture::new(), Lobby::default());
    let [ann, bob] = hall.players(["Ann", "Bob"]);
    let seats = [ann, bob].map(|id| Participant::for_tests("P", Occupant::Player(id)));
    let end = End { outcome: Some(Outcome::Draw), forfeit: None, rematch: true };
    lobby.after_game(&mut hall.cx(), Terms::standard(BOARD), &seats, end);
    [ann, ann].into_iter().for_each(|id| lobby.answer(&mut hall.cx(), id, true).unwrap());
    assert_eq!((hall.told(bob), hall.published()), (vec!["RematchRequested".into()], vec![]));
    lobby.answer(&mut hall.cx(), bob, true).unwrap();
    assert_eq!(hall.published(), start_of(BOARD, &[bob, ann]));
}

#[test]
fn a_suspended_seek_keeps_its_place() {
    let (mut hall, mut lobby) = (Fixture::new(), Lobby::default());
    let [ann, bob] = hall.players(["Ann", "Bob"]);
    [ann, bob].into_iter().for_each(|id| lobby.wait(&mut hall.cx(), id, BOARD));
    lobby.suspend(&mut hall.cx(), ann);
    assert!(lobby.waiting_for(BOARD).eq([bob]));
    lobby.return_to_lobby(&mut hall.cx(), ann);
    assert!(lobby.waiting_for(BOARD).eq([ann, bob]));
}
