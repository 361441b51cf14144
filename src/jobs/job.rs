//! Every job, in the form in which it goes to a worker and into a snapshot, and its reply.

use super::admin::AdminJob;
use super::channel::{JobId, Message};
use super::lane::{Lane, jobs};
use super::learning::LearningJob;
use super::search::{ReviewJob, SearchJob};
use super::store::{Batch, Nonce, VisitChanges};
use super::tournaments::{PairingJob, TournamentJob};
use super::{SearchReply, StoreReply};
use crate::games::GameKind;
use crate::model::NameKey;
use crate::model::{
    AccountId, Ban, GameNumber, GameRecord, Name, Preferences, Pupil, Review, Secret, TokenHash,
};
use serde::{Deserialize, Serialize};

jobs! {
    /// A new job is a variant at the end, and an arm in its worker's `answer` or `accept`.
    pub enum Job {
        Account { name: Name } => Logins,
        Ladder { game: GameKind, page: u32, asker: Option<AccountId> } => Reads,
        History { name: Name, page: u32 } => Reads,
        Ratings { name: Name, game: GameKind } => Reads,
        Replay { number: GameNumber } => Reads,
        Review(ReviewJob) => Searches,
        Tournament(TournamentJob) as job => job.lane(),
        Pairing(PairingJob) => Searches,
        /// Finds a game, with its review if that is kept.
        ReviewOfNumber(GameNumber) => Reads,
        /// Finds an account's latest game, with its review if that is kept.
        ReviewOfLatest(AccountId) => Reads,
        /// `moves` must be those of game `number`, which a restored backup may have changed.
        SaveReview { number: GameNumber, moves: Vec<u8>, review: Review } => Writes,
        CreateAccount { nonce: Nonce, name: Name, hash: Secret } => Writes,
        SetPassword { account: AccountId, hash: Secret } => Writes,
        DeleteAccount { account: AccountId } => Writes,
        /// Finds the account, if it has this login token. Times are in Unix seconds.
        Login { name: Name, hash: TokenHash, now: u64 } => Logins,
        AddLogin { account: AccountId, hash: TokenHash, expires: u64 } => Writes,
        /// This is `EndToken`, as the previous release hands it over.
        EndLogin { account: AccountId, hash: TokenHash } => Writes,
        SetPreferences { account: AccountId, preferences: Preferences } => Writes,
        SaveGame { nonce: Nonce, #[serde(with = "unrated")] record: GameRecord } => Writes,
        SaveCheckpoints(Batch) => Writes,
        SetBan { ban: Ban, banned: bool } => Writes,
        Admin(AdminJob) as job => job.lane(),
        HashPassword { password: Secret } => Passwords,
        VerifyPassword { password: Secret, hash: Secret } => Passwords,
        Search(SearchJob) => Searches,
        /// Reads the names and bans, once, at a fresh start. No other job creates a database.
        Roster => Reads,
        /// Reads the skeletons of all accounts' names, once, at a fresh start.
        Skeletons => Reads,
        /// Reads all checkpoints, once, at a fresh start.
        Checkpoints => Reads,
        /// Checks that the database is still where a restart would look for it.
        Check => Reads,
        SaveVisits(VisitChanges) => Writes,
        /// Finds the visit of this name and token, with its account if it has one.
        FindVisit { name: NameKey, hash: TokenHash, now: u64 } => Logins,
        /// Ends a login token, a card or a visit, whoever it belongs to.
        EndToken(TokenHash) => Writes,
        /// Answers with the new `Account`, which then logs in.
        CreateOrganizer { nonce: Nonce, name: Name, hash: Secret } => Writes,
        /// Finds the account whose login card has a secret with this hash.
        FindCard(TokenHash) => Logins,
        /// This is `SetPassword` with a new login card.
        ResetPassword { account: AccountId, hash: Secret, card: TokenHash } => Writes,
        Learning(LearningJob) as job => job.lane(),
    }
}

impl Job {
    pub fn is_write(&self) -> bool {
        self.lane() == Lane::Writes
    }

    /// Whether the job removes data that must not stay behind in the database's log.
    pub fn erases(&self) -> bool {
        use AdminJob::{CloseReports, Delete, ForgetTalk, Rename, Set};
        matches!(
            self,
            Job::SetPassword { .. }
                | Job::ResetPassword { .. }
                | Job::DeleteAccount { .. }
                | Job::Admin(
                    Rename { .. }
                        | Delete { .. }
                        | ForgetTalk { .. }
                        | Set { .. }
                        | CloseReports(_)
                )
        )
    }

    /// The passwords of new accounts stay in the hall, as the store needs only their hashes.
    pub fn write_message(&self, id: JobId, out: &mut Vec<u8>) {
        use AdminJob::{CreateAccounts, CreateWithoutCards};
        let (nonce, pupils, cards) = match self {
            Job::Admin(CreateAccounts { nonce, pupils, cards }) => (*nonce, pupils, cards.clone()),
            Job::Admin(CreateWithoutCards { nonce, pupils }) => (*nonce, pupils, Vec::new()),
            _ => return Message { id, body: self }.write(out),
        };
        let pupils = pupils.iter().map(|it| Pupil { password: None, ..it.clone() }).collect();
        Message { id, body: Job::Admin(CreateAccounts { nonce, pupils, cards }) }.write(out);
    }
}

/// A game on its way to the store has no ratings yet, so no bytes stand for them.
mod unrated {
    use crate::model::GameRecord;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    pub fn serialize<S: Serializer>(record: &GameRecord, out: S) -> Result<S::Ok, S::Error> {
        record.clone().with_ratings(()).serialize(out)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<GameRecord, D::Error> {
        GameRecord::<()>::deserialize(input).map(|record| record.with_ratings(None))
    }
}

#[derive(Clone, Debug)]
pub enum Reply {
    Store(StoreReply),
    Password(PasswordReply),
    Search(SearchReply),
    /// No reply has come in time.
    Missing,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum PasswordReply {
    Hashed(Secret),
    Verified(bool),
    Failed(String),
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_store_is_sent_a_pupils_hash_but_not_the_password() {
        let [password, hash] = ["tamuniro47", "$argon2id$"].map(|it| Some(Secret(it.into())));
        let pupil = Pupil { password, hash, ..Pupil::new(1, Name::new("Ann").unwrap(), None) };
        let mut out = Vec::new();
        Job::Admin(AdminJob::CreateAccounts { nonce: 1, pupils: vec![pupil], cards: Vec::new() })
            .write_message(1, &mut out);
        let sent = String::from_utf8_lossy(&out);
        assert!(sent.contains("$argon2id$") && !sent.contains("tamuniro47"));
    }

    #[test]
    fn a_value_that_breaks_its_rules_is_refused() {
        fn reads<T: serde::de::DeserializeOwned>(value: impl serde::Serialize) -> bool {
            postcard::from_bytes::<T>(&postcard::to_allocvec(&value).unwrap()).is_ok()
        }
        assert!(reads::<Name>("Ann") && !reads::<Name>("") && !reads::<Name>("n".repeat(99)));
        assert!(reads::<GameKind>("dice") && !reads::<GameKind>("chess"));
        assert!(reads::<Ban>((2_u8, "10.0.0.0/8")) && !reads::<Ban>((2_u8, "10.0.0.0/99")));
        let terms = |opening: &[u8]| ("connect-four", 0_u8, false, 0_u8, opening.to_vec());
        assert!(
            reads::<crate::model::Terms>(terms(&[4])) && !reads::<crate::model::Terms>(terms(&[9]))
        );
    }
}
