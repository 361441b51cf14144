use super::Lobby;
use crate::games::{GameKind, Outcome};
use crate::hall::api::{CloseReason, End};
use crate::hall::context::Shared;
use crate::hall::happening::Happening;
use crate::hall::roster::{PlayerState, SeekMode};
use crate::hall::tests::Fixture;
use crate::hall::timers::Timer;
use crate::limits::INVITATION_TIME;
use crate::model::{Occupant, Participant, PlayerId, Terms, Token};

const BOARD: GameKind = GameKind::ConnectFour;

impl Lobby {
    /// Checks the invariants, and returns the number of players in the lobby's lists.
    pub fn check(&self, shared: &Shared) -> usize {
        let (state, mut count) = (|id: PlayerId| shared.roster[id].state, 0);
        assert!(self.left_behind.is_none());
        for game in GameKind::ALL {
            let entries = || self.queue.for_game(game);
            assert!(entries().all(|(id, entry)| state(id) == PlayerState::Waiting(entry.seek)));
            assert_eq!(entries().count(), self.queue.len(game));
            count += self.queue.len(game);
            self.check_nobody_is_overlooked(shared, game);
        }
        for (id, table) in self.gatherings.iter() {
            let (game, members) = (table.terms.game, &table.members);
            assert!(members.iter().all(|&it| state(it) == PlayerState::Gathering(id, game)));
            assert!((2..game.most_seats()).contains(&members.len()));
            let link = table.link.map(|link| &self.links.all[link]);
            assert!(link.is_none_or(|it| (it.table, it.host) == (Some(id), Some(members[0]))));
            count += members.len();
        }
        assert!(self.suspended.keys().all(|&id| state(id) == PlayerState::Password));
        assert!(self.searching.keys().all(|&id| state(id) != PlayerState::Idle));
        for (id, invitation) in self.invitations.iter() {
            assert_eq!(state(invitation.host), PlayerState::Inviting(id));
            assert_eq!(state(invitation.guest), PlayerState::Invited(id, invitation.terms.game));
            assert!(shared.timers.get(Timer::Invitation(id)).is_some());
            count += 2;
        }
        for (id, challenge) in self.challenges.all.iter() {
            assert!(shared.roster[challenge.host].seat().is_none());
            assert!(shared.roster[challenge.guest].is_named());
            assert_eq!(self.challenges.between(challenge.host, challenge.guest), Some(id));
            assert!(shared.timers.get(Timer::Challenge(id)).is_some());
        }
        count + self.check_rematches(shared) + self.check_links(shared)
    }

    pub fn link_secrets(&self) -> Vec<Token> {
        self.links.all.iter().map(|(_, link)| link.secret).collect()
    }

    fn check_nobody_is_overlooked(&self, shared: &Shared, game: GameKind) {
        if shared.stop.is_some() {
            return;
        }
        // Ending an ignore pairs nobody, so those who have ever ignored are left out.
        let is_plain = |&(id, _): &(PlayerId, _)| !shared.roster[id].has_extras();
        let automatic =
            self.queue.for_game(game).filter(|it| it.1.seek.mode == SeekMode::Automatic);
        for (id, entry) in automatic.filter(is_plain) {
            let others = self.queue.near(entry.terms).filter(is_plain).filter(|it| it.0 != id);
            let mut fitting = others.filter(|it| entry.terms.agree(it.1.terms).is_some());
            let has_asked = self.searching.contains_key(&id);
            let would_play = |mode| mode == SeekMode::Automatic || !has_asked;
            assert!(!fitting.any(|it| would_play(it.1.seek.mode)), "two who would play both wait");
        }
    }

    fn check_rematches(&self, shared: &Shared) -> usize {
        let (rematches, mut count) = (&self.rematches, 0);
        for (id, rematch) in rematches.all.iter() {
            for voter in rematch.seats.iter().filter_map(|it| it.player()) {
                let state = shared.roster[voter].state;
                match rematches.paused.get(&voter) {
                    Some(_) => {
                        assert!(matches!(state, PlayerState::Absent | PlayerState::Password))
                    }
                    None => assert_eq!(state, PlayerState::AfterGame(id)),
                }
                count += usize::from(state == PlayerState::AfterGame(id));
            }
            let is_timed = shared.timers.get(Timer::Rematch(id)).is_some();
            assert_eq!(is_timed, rematch.first_yes.is_some());
        }
        assert!(rematches.paused.values().all(|&(id, _)| rematches.all.get(id).is_some()));
        assert!(rematches.watchers.keys().all(|&id| shared.roster[id].seat().is_none()));
        assert_eq!(rematches.watchers.len(), rematches.audiences.len());
        count
    }

    fn check_links(&self, shared: &Shared) -> usize {
        let (links, mut count) = (&self.links, 0);
        for (id, link) in links.all.iter() {
            let awaiting = PlayerState::AwaitingHost(id, link.terms.game);
            assert!(link.guests.iter().all(|&guest| shared.roster[guest].state == awaiting));
            let is_free = link.host.is_some_and(|host| {
                shared.roster[host].state == PlayerState::Idle && !shared.roster.is_reserved(host)
            });
            let could_start = is_free && !link.guests.is_empty() && shared.stop.is_none();
            assert!(!could_start, "a friend waits for a host who is free");
            assert!(shared.timers.get(Timer::Link(id)).is_some());
            count += link.guests.len();
        }
        assert_eq!(links.by_host.len() + links.orphans.len(), links.by_secret.len());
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
    players.iter().for_each(|&id| {
        lobby.play_anybody(&mut hall.cx(), id, Terms::standard(BOARD), false).unwrap()
    });
    assert_eq!(hall.published(), start_of(BOARD, &players));
    assert_eq!(lobby.check(&hall.shared), 0);
}

#[test]
fn a_withdrawn_invitation_gives_the_guest_the_same_place_in_the_queue() {
    let (mut hall, mut lobby) = (Fixture::new(), Lobby::default());
    let [ann, bob, cyd] = hall.players(["Ann", "Bob", "Cyd"]);
    [bob, cyd].into_iter().for_each(|id| lobby.wait(&mut hall.cx(), id, Terms::standard(BOARD)));
    lobby.invite(&mut hall.cx(), ann, "bob").unwrap();
    assert!(lobby.waiting_for(BOARD).eq([cyd]));
    lobby.cancel(&mut hall.cx(), ann).unwrap();
    assert!(lobby.waiting_for(BOARD).eq([bob, cyd]));
    assert_eq!(
        hall.told(bob),
        ["Waiting", "OtherWaiting", "Invited", "InvitationClosed", "StillWaiting"]
    );
}

#[test]
fn an_invitation_has_a_timer_of_its_own() {
    let (mut hall, mut lobby) = (Fixture::new(), Lobby::default());
    let [ann, bob] = hall.players(["Ann", "Bob"]);
    lobby.wait(&mut hall.cx(), bob, Terms::standard(BOARD));
    lobby.invite(&mut hall.cx(), ann, "Bob").unwrap();
    let due = hall.shared.timers.pop_due(hall.now + INVITATION_TIME);
    let Some(Timer::Invitation(id)) = due else { panic!("{due:?}") };
    lobby.close_invitation(&mut hall.cx(), id, CloseReason::Expired);
    assert_eq!([ann, bob].map(|id| hall.state(id)), [PlayerState::Idle; 2]);
}

#[test]
fn a_table_for_many_waits_for_go_and_its_last_member_waits_again() {
    let (mut hall, mut lobby) = (Fixture::new(), Lobby::default());
    let [ann, bob] = hall.players(["Ann", "Bob"]);
    let mut play = |hall: &mut Fixture, id| {
        lobby.play_anybody(&mut hall.cx(), id, Terms::standard(GameKind::Dice), false)
    };
    assert_eq!([ann, bob].map(|id| play(&mut hall, id)), [Ok(()); 2]);
    lobby.cancel(&mut hall.cx(), ann).unwrap();
    assert!(lobby.waiting_for(GameKind::Dice).eq([bob]) && hall.published().is_empty());
    lobby.play_anybody(&mut hall.cx(), ann, Terms::standard(GameKind::Dice), false).unwrap();
    lobby.go(&mut hall.cx(), ann);
    assert_eq!(hall.published(), start_of(GameKind::Dice, &[bob, ann]));
}

#[test]
fn a_rematch_needs_both_and_swaps_the_seats() {
    let (mut hall, mut lobby) = (Fixture::new(), Lobby::default());
    let [ann, bob] = hall.players(["Ann", "Bob"]);
    let seats = [ann, bob].map(|id| Participant::for_tests("P", Occupant::Player(id)));
    let end = End { outcome: Some(Outcome::Draw), forfeit: None, rematch: true };
    lobby.after_game(&mut hall.cx(), Terms::standard(BOARD), &seats, [].into_iter(), end);
    [ann, ann].into_iter().for_each(|id| lobby.answer(&mut hall.cx(), id, true).unwrap());
    assert_eq!((hall.told(bob), hall.published()), (vec!["RematchRequested".into()], vec![]));
    lobby.answer(&mut hall.cx(), bob, true).unwrap();
    assert_eq!(hall.published(), start_of(BOARD, &[bob, ann]));
}

#[test]
fn a_suspended_seek_keeps_its_place() {
    let (mut hall, mut lobby) = (Fixture::new(), Lobby::default());
    let [ann, bob] = hall.players(["Ann", "Bob"]);
    [ann, bob].into_iter().for_each(|id| lobby.wait(&mut hall.cx(), id, Terms::standard(BOARD)));
    lobby.suspend(&mut hall.cx(), ann);
    assert!(lobby.waiting_for(BOARD).eq([bob]));
    lobby.return_to_lobby(&mut hall.cx(), ann);
    assert!(lobby.waiting_for(BOARD).eq([ann, bob]));
}
