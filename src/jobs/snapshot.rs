//! A job that is still unanswered, in a reload's snapshot.

use super::{Batch, Job, PasswordJob, ReviewJob, SchoolJob, SearchJob, StoreJob, WhichGame};
use super::{PairingJob, TournamentJob};
use crate::games::GameKind;
use crate::model::{Ban, GameRecord, Name, Preferences, Secret};
use crate::model::{Findings, Judgement, TokenHash};
use crate::snapshot::v2::jobs::Request;
use crate::snapshot::v2::reviews;
use std::io;

impl Job {
    /// `None` for what nobody waits for after a reload.
    pub fn save(&self) -> Option<Request> {
        Some(match self.clone() {
            Job::Store(job) => return save_for_store(job),
            Job::Password(PasswordJob::Hash { password }) => Request::Hash { password: password.0 },
            Job::Password(PasswordJob::Verify { password, hash }) => {
                Request::Verify { password: password.0, hash: hash.0 }
            }
            Job::Pairing(job) => Request::Pairing(job.save()),
            Job::Review(job) => Request::Review(job.save()),
            Job::Search(SearchJob { game, moves, level, seed, millis }) => {
                Request::Search { game: game.save(), moves: moves.into_vec(), level, seed, millis }
            }
        })
    }

    pub fn restore(saved: Request) -> io::Result<Job> {
        Ok(Job::Store(match saved {
            Request::Hash { password } => {
                return Ok(Job::Password(PasswordJob::Hash { password: Secret(password) }));
            }
            Request::Verify { password, hash } => {
                let (password, hash) = (Secret(password), Secret(hash));
                return Ok(Job::Password(PasswordJob::Verify { password, hash }));
            }
            Request::Search { game, moves, level, seed, millis } => {
                let game = GameKind::restore(&game)?;
                return Ok(Job::Search(SearchJob {
                    game,
                    moves: moves.into(),
                    level,
                    seed,
                    millis,
                }));
            }
            Request::Account { name } => StoreJob::Account { name: Name::restore(&name)? },
            Request::Ladder { game, page, asker } => {
                StoreJob::Ladder { game: GameKind::restore(&game)?, page, asker }
            }
            Request::History { name, page } => {
                StoreJob::History { name: Name::restore(&name)?, page }
            }
            Request::Ratings { name, game } => {
                StoreJob::Ratings { name: Name::restore(&name)?, game: GameKind::restore(&game)? }
            }
            Request::Replay { number } => StoreJob::Replay { number },
            Request::Pairing(job) => return PairingJob::restore(job).map(Job::Pairing),
            Request::Tournament(job) => StoreJob::Tournament(TournamentJob::restore(job)?),
            Request::Review(work) => return ReviewJob::restore(work).map(Job::Review),
            Request::ReviewOfNumber(number) => StoreJob::Review(WhichGame::Number(number)),
            Request::ReviewOfLatest(account) => StoreJob::Review(WhichGame::LatestOf(account)),
            Request::KeepReview { number, moves, review } => {
                StoreJob::KeepReview { number, moves, review: Judgement::restore_all(review) }
            }
            Request::Keep(bytes) => StoreJob::Keep(Batch(bytes)),
            Request::CreateAccount { nonce, name, hash } => {
                StoreJob::CreateAccount { nonce, name: Name::restore(&name)?, hash: Secret(hash) }
            }
            Request::SetPassword { account, hash } => {
                StoreJob::SetPassword { account, hash: Secret(hash) }
            }
            Request::DeleteAccount { account } => StoreJob::DeleteAccount { account },
            Request::Login { name, hash, now } => {
                StoreJob::Login { name: Name::restore(&name)?, hash: TokenHash(hash), now }
            }
            Request::AddLogin { account, hash, expires } => {
                StoreJob::AddLogin { account, hash: TokenHash(hash), expires }
            }
            Request::EndLogin { account, hash } => {
                StoreJob::EndLogin { account, hash: TokenHash(hash) }
            }
            Request::SetPreferences { account, preferences } => StoreJob::SetPreferences {
                account,
                preferences: Preferences::restore(preferences)?,
            },
            Request::SaveGame { nonce, record } => {
                StoreJob::SaveGame { nonce, record: GameRecord::restore(record)? }
            }
            Request::School(job) => StoreJob::School(SchoolJob::restore(job)?),
            Request::SetBan { ban, banned } => StoreJob::SetBan { ban: Ban::restore(ban)?, banned },
        }))
    }
}

impl ReviewJob {
    pub fn save(&self) -> reviews::Work {
        let findings = self.findings.save();
        reviews::Work { game: self.game.save(), moves: self.moves.clone(), findings }
    }

    pub fn restore(
        reviews::Work { game, moves, findings }: reviews::Work,
    ) -> io::Result<ReviewJob> {
        Ok(ReviewJob {
            game: GameKind::restore(&game)?,
            moves,
            findings: Findings::restore(findings),
        })
    }
}

fn save_for_store(job: StoreJob) -> Option<Request> {
    Some(match job {
        StoreJob::Roster | StoreJob::Looks | StoreJob::Check => return None,
        StoreJob::Account { name } => Request::Account { name: name.save() },
        StoreJob::Ladder { game, page, asker } => {
            Request::Ladder { game: game.save(), page, asker }
        }
        StoreJob::History { name, page } => Request::History { name: name.save(), page },
        StoreJob::Ratings { name, game } => {
            Request::Ratings { name: name.save(), game: game.save() }
        }
        StoreJob::Replay { number } => Request::Replay { number },
        StoreJob::Tournament(job) => Request::Tournament(job.save()?),
        StoreJob::Review(WhichGame::Number(number)) => Request::ReviewOfNumber(number),
        StoreJob::Review(WhichGame::LatestOf(account)) => Request::ReviewOfLatest(account),
        StoreJob::KeepReview { number, moves, review } => {
            Request::KeepReview { number, moves, review: Judgement::save_all(&review) }
        }
        StoreJob::Kept => return None,
        StoreJob::Keep(Batch(bytes)) => Request::Keep(bytes),
        StoreJob::CreateAccount { nonce, name, hash } => {
            Request::CreateAccount { nonce, name: name.save(), hash: hash.0 }
        }
        StoreJob::SetPassword { account, hash } => Request::SetPassword { account, hash: hash.0 },
        StoreJob::DeleteAccount { account } => Request::DeleteAccount { account },
        StoreJob::Login { name, hash, now } => {
            Request::Login { name: name.save(), hash: hash.0, now }
        }
        StoreJob::AddLogin { account, hash, expires } => {
            Request::AddLogin { account, hash: hash.0, expires }
        }
        StoreJob::EndLogin { account, hash } => Request::EndLogin { account, hash: hash.0 },
        StoreJob::SetPreferences { account, preferences } => {
            Request::SetPreferences { account, preferences: preferences.save() }
        }
        StoreJob::SaveGame { nonce, record } => Request::SaveGame { nonce, record: record.save() },
        StoreJob::School(job) => Request::School(job.save()),
        StoreJob::SetBan { ban, banned } => Request::SetBan { ban: ban.save(), banned },
    })
}
