use super::Reviews;
use super::last_games::{LastGame, PackedMoves};
use crate::games::{Game, GameKind, Outcome};
use crate::hall::api::{Refusal, ReviewCommand, TableView};
use crate::hall::context::Shared;
use crate::hall::jobs::{Lane, OnReply};
use crate::hall::roster::PlayerState;
use crate::hall::tests::Fixture;
use crate::jobs::{Job, Reply, ReviewJob, SearchReply, StoreReply, Worker};
use crate::model::{Ending, Findings, GameRecord, Judgement, Occupant, Participant, PlayerId};
use crate::model::{Review, TableId, Verdict};

const FINE: Judgement = Judgement { before: Verdict::Draw, after: Verdict::Draw, better: None };
const LAST_GAME: ReviewCommand = ReviewCommand { number: None, played: None };

impl Reviews {
    pub fn check(&self, shared: &Shared) {
        let queue = &self.queue;
        let slices = shared.jobs.on_replies().filter(|it| matches!(it, OnReply::Review)).count();
        assert_eq!(slices, usize::from(queue.is_searching));
        assert!(queue.is_searching || queue.requests.is_empty(), "a review waits for nothing");
        for (place, request) in queue.requests.iter().enumerate() {
            assert!(
                shared.roster[request.asker].client.is_some() && (place == 0 || !request.has_turn)
            );
        }
    }

    fn finish(&mut self, players: [PlayerId; 2], game: &Game) {
        let participants = &players.map(|id| Participant::for_tests("P", Occupant::Player(id)));
        self.after_game(&TableView::of_past(game, participants, None));
    }

    /// Lets the worker prove `more` further moves, and returns the number of moves in the game.
    fn prove(&mut self, hall: &mut Fixture, more: usize) -> usize {
        let (Job::Review(mut job), OnReply::Review) = hall.take_job(Worker::Search) else {
            panic!()
        };
        let ReviewJob { findings: Findings::Played(review), moves, .. } = &mut job else {
            panic!()
        };
        review.iter_mut().filter(|it| it.is_none()).take(more).for_each(|it| *it = Some(FINE));
        let count = moves.len();
        self.take_findings(&mut hall.cx(), Reply::Search(SearchReply::Reviewed(job, Vec::new())));
        self.check(&hall.shared);
        count
    }

    fn ask_stored(
        &mut self,
        hall: &mut Fixture,
        id: PlayerId,
        moves: &[u8],
        review: Option<Review>,
    ) {
        self.command(&mut hall.cx(), id, ReviewCommand { number: Some(7), played: None }).unwrap();
        let (_, OnReply::FindReview(id, query)) = hall.take_job(Worker::Store) else { panic!() };
        let record = GameRecord {
            game: GameKind::ConnectFour,
            seats: Vec::new(),
            setup: Vec::new(),
            moves: moves.into(),
            outcome: Outcome::Draw,
            ending: Ending::Resigned,
            ended_unix_seconds: 0,
            terms: Default::default(),
        };
        let review = review.map(|it| (it, Vec::new()));
        let reply = Reply::Store(StoreReply::Review { number: 7, record, review });
        self.take_stored(&mut hall.cx(), id, query, reply);
    }
}

fn board(moves: &[u8]) -> Game {
    Game::from_moves(GameKind::ConnectFour, moves).unwrap()
}

#[test]
fn the_longest_games_of_every_kind_fit_in_28_bytes() {
    assert!(size_of::<Option<LastGame>>() <= 28);
    let mut rng = fastrand::Rng::with_seed(1);
    for kind in GameKind::ALL.into_iter().filter(|kind| !kind.is_thrown()).cycle().take(4000) {
        let mut game = Game::from_moves(kind, &[]).unwrap();
        while let Some(at) = rng.choice(game.legal_moves()) {
            game.replay(at).unwrap();
        }
        assert_eq!(PackedMoves::of(game.moves()).unwrap().unpack(), game.moves());
    }
    assert_eq!(PackedMoves::of(&[7; 42]).unwrap().unpack(), [7; 42]);
    assert!(PackedMoves::of(&[7; 43]).is_none());
}

#[test]
fn reviews_take_turns_and_each_asker_hears_of_every_new_proof() {
    let (mut hall, mut reviews) = (Fixture::new(), Reviews::default());
    let [ann, bob, cat, dan] = hall.players(["Ann", "Bob", "Cat", "Dan"]);
    reviews.finish([ann, bob], &board(&[4, 4, 4]));
    reviews.finish([cat, dan], &board(&[1]));
    for id in [ann, cat] {
        reviews.command(&mut hall.cx(), id, LAST_GAME).unwrap();
    }
    let order = [1, 1, 0, 2].map(|more| reviews.prove(&mut hall, more));
    assert_eq!((order, hall.shared.jobs.len(Lane::Searches)), ([3, 1, 3, 3], 0));
    assert_eq!([ann, bob, cat].map(|id| hall.told(id).len()), [2, 0, 1]);
    assert_eq!(hall.shared.jobs.len(Lane::Writes), 0);
}

#[test]
fn a_stored_game_is_worked_out_once_for_all_who_ask() {
    let (mut hall, mut reviews) = (Fixture::new(), Reviews::default());
    let [ann, bob, cat] = hall.players(["Ann", "Bob", "Cat"]);
    [ann, bob].into_iter().for_each(|id| reviews.ask_stored(&mut hall, id, &[4, 4], None));
    reviews.prove(&mut hall, 2);
    reviews.prove(&mut hall, 0);
    let (Job::SaveReview { number: 7, review, .. }, _) = hall.take_job(Worker::Store) else {
        panic!()
    };
    reviews.ask_stored(&mut hall, cat, &[4, 4], Some(review));
    assert_eq!([ann, bob, cat].map(|id| hall.told(id)), [["Game"]; 3]);
    assert_eq!(Lane::ALL.map(|lane| hall.shared.jobs.len(lane)).iter().sum::<usize>(), 0);
}

#[test]
fn whoever_has_sat_down_or_gone_meanwhile_gets_no_verdict() {
    let (mut hall, mut reviews) = (Fixture::new(), Reviews::default());
    let [ann, bob] = hall.players(["Ann", "Bob"]);
    reviews.finish([ann, bob], &board(&[4, 4]));
    for id in [ann, bob] {
        reviews.command(&mut hall.cx(), id, LAST_GAME).unwrap();
    }
    reviews.cancel(ann);
    let seated =
        PlayerState::Seated { table: TableId::default(), seat: 0, game: GameKind::TicTacToe };
    hall.shared.roster.set_state(bob, seated);
    reviews.prove(&mut hall, 2);
    reviews.prove(&mut hall, 2);
    assert_eq!([ann, bob].map(|id| hall.events(id)), [vec![], vec!["Stopped(InGame)"]]);
}

#[test]
fn each_refusal_names_its_cause() {
    let (mut hall, mut reviews) = (Fixture::new(), Reviews::default());
    let [ann, bob] = hall.players(["Ann", "Bob"]);
    assert_eq!(reviews.command(&mut hall.cx(), ann, LAST_GAME), Err(Refusal::NothingToReview));
    let rng = &mut fastrand::Rng::with_seed(0);
    reviews.finish([ann, bob], &Game::new(GameKind::Dice, 2, Default::default(), rng));
    assert_eq!(reviews.command(&mut hall.cx(), ann, LAST_GAME), Err(Refusal::NoReview));
    reviews.finish([ann, bob], &board(&[4]));
    assert_eq!(
        reviews.command(&mut hall.cx(), ann, ReviewCommand { number: None, played: Some(2) }),
        Err(Refusal::NoSuchPosition)
    );

    reviews.ask_stored(&mut hall, ann, &[4, 9], None);
    reviews.command(&mut hall.cx(), ann, ReviewCommand { number: None, played: Some(1) }).unwrap();
    hall.take_job(Worker::Search);
    reviews.take_findings(&mut hall.cx(), Reply::Missing);
    assert_eq!(hall.events(ann), ["Refused(DamagedGame)", "Stopped(ComputerBusy)"]);
}
