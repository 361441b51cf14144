//! Stored games, however damaged, on their way to a replay, a review and a history in every dialect.

use super::visit::{ACCOUNT, Client, Visit};
use crate::games::{Game, GameKind, Outcome};
use crate::jobs::{Job, Reply, StoreReply};
use crate::model::{Ending, GameRecord, History, Judgement, Name, Page, RecordedSeat, Verdict};

const NAMES: [&str; 4] = [ACCOUNT, "민수", "Computer", "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW"];
const ENDINGS: [Ending; 5] =
    [Ending::Played, Ending::Resigned, Ending::Left, Ending::Disconnected, Ending::TimedOut];

/// Eight bytes of particulars, as named below; then the set-up, and then the moves.
pub fn records(bytes: &[u8]) {
    let Some((&particulars, rest)) = bytes.split_first_chunk() else { return };
    let [game, seats, left, winner, ending, date, page, setup_bytes] = particulars.map(usize::from);
    let (setup, moves) = rest.split_at(setup_bytes.min(rest.len()));
    let seat = |seat: usize| RecordedSeat {
        name: Name::stored(NAMES[seat % NAMES.len()]).unwrap(),
        account: None,
        level: (seat % NAMES.len() == 2).then_some(page as u8),
        rating: None,
        left: left >> (seat % 8) & 1 == 1,
    };
    let record = GameRecord {
        game: GameKind::ALL[game % GameKind::ALL.len()],
        seats: (0..seats).map(seat).collect(),
        setup: setup.into(),
        moves: moves.into(),
        outcome: if winner == 255 { Outcome::Draw } else { Outcome::Won(winner as u8) },
        ending: ENDINGS[ending % ENDINGS.len()],
        ended_unix_seconds: u64::MAX >> (date % 64),
        terms: Default::default(),
    };
    check_it_is_stored_as_it_was_read(&record);

    let replay = format!("replay 1 page {page}\nreview 1\nhistory {ACCOUNT}\n");
    let in_json = format!(
        r#"{{"type":"hello","name":"Cy"}}
        {{"type":"replay","number":1}}
        {{"type":"review_position","number":1,"played":{page}}}
        {{"type":"history","name":"{ACCOUNT}"}}"#
    );
    let mut visit = Visit::new(&[Client::ConnectFour, Client::TicTacToe, Client::Browser]);
    let scripts = [format!("Al\n{replay}"), format!("start\nBo\nstyle color\n{replay}"), in_json];
    for (index, script) in scripts.iter().enumerate() {
        visit.send(index, &visit.encode(index, script.as_bytes()));
    }
    visit.answer_jobs(|job| {
        Reply::Store(match job.clone() {
            Job::History { name, .. } => {
                let page = Page { number: 1, last: 1 };
                let games = vec![(1, record.clone())];
                StoreReply::History(History { name, page, standings: Vec::new(), games })
            }
            Job::ReviewOfNumber(_) | Job::ReviewOfLatest(_) => {
                let slip = Judgement {
                    before: Verdict::Win,
                    after: Verdict::Loss,
                    better: Some(page as u8),
                };
                let game = Game::from_moves(record.game, moves);
                let lessons =
                    game.as_ref().map(crate::solver::tactics::lessons).unwrap_or_default();
                let review = Some((vec![Some(slip); moves.len()], lessons));
                StoreReply::Review { number: 1, record: record.clone(), review }
            }
            _ => StoreReply::Replay(record.clone()),
        })
    });
    for heard in visit.end() {
        assert!(heard.iter().any(|line| line.contains("history")), "{heard:?}");
    }
}

/// As far as its moves are legal, a game that is read gives the same bytes back.
fn check_it_is_stored_as_it_was_read(record: &GameRecord) {
    let start = Game::from_setup(record.game, record.seats.len(), &record.setup);
    let Some(mut game) = start else { return };
    let legal = record.moves.iter().take_while(|&&stored| game.replay(stored).is_ok()).count();
    assert_eq!(game.moves(), &record.moves[..legal]);
    assert!(game.setup().is_empty() || game.setup() == record.setup);
}
