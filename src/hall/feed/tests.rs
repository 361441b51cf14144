use super::LobbyFeed;
use crate::hall::api::LobbySummary;
use crate::hall::context::Shared;
use crate::hall::tests::Fixture;
use crate::limits::FEED_PAUSE;
use crate::model::Wake;

impl LobbyFeed {
    pub fn check(&self, shared: &Shared) {
        assert!(self.followers.iter().all(|&id| shared.roster[id].client.is_some()));
    }
}

#[test]
fn a_round_follows_a_change_and_no_sooner_than_the_pause_allows() {
    let (mut hall, mut feed) = (Fixture::new(), LobbyFeed::default());
    let [ann] = hall.players(["Ann"]);
    assert_eq!(feed.wake(&hall.shared.roster), Wake::Never, "nobody follows");
    feed.follow(&mut hall.cx(), ann, &LobbySummary::default());
    assert_eq!(feed.wake(&hall.shared.roster), Wake::Never, "the only follower is up to date");
    hall.players(["Cem"]);
    feed.spread(&mut hall.cx(), |_| LobbySummary::default());
    assert_eq!(hall.told(ann), ["Summary", "Summary"]);
    assert_eq!(feed.wake(&hall.shared.roster), Wake::Never, "nothing has changed");
    hall.players(["Bob"]);
    assert_eq!(feed.wake(&hall.shared.roster), Wake::At(hall.now + FEED_PAUSE));
}
