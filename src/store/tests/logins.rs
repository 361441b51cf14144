use super::*;
use crate::limits::LOGIN_TOKENS;

const EXPIRY: u64 = 1000;

impl Club {
    fn add_login(&mut self, account: AccountId, token: u64) {
        let job = Job::AddLogin { account, hash: TokenHash([token, 0]), expires: EXPIRY };
        assert_eq!(self.ask(job), StoreReply::Done);
    }

    fn lets_in(&mut self, who: &str, token: u64, now: u64) -> bool {
        let job = Job::Login { name: name(who), hash: TokenHash([token, 0]), now };
        matches!(self.ask(job), StoreReply::Account(_))
    }
}

#[test]
fn a_login_token_is_for_one_account_until_it_expires() {
    let mut club = Club::new();
    let [ann, _] = ["Ann", "Bob"].map(|who| club.register(who).account.unwrap());
    club.add_login(ann, 1);
    assert!(club.lets_in("ann", 1, EXPIRY - 1));
    assert!(!club.lets_in("Ann", 1, EXPIRY));
    assert!(!club.lets_in("Ann", 2, 0) && !club.lets_in("Bob", 1, 0));
}

#[test]
fn an_account_keeps_its_newest_login_tokens_and_a_repeated_job_counts_once() {
    let mut club = Club::new();
    let [ann, bob] = ["Ann", "Bob"].map(|who| club.register(who).account.unwrap());
    club.add_login(bob, 0);
    let tokens = 0..=u64::from(LOGIN_TOKENS);
    tokens.clone().flat_map(|token| [token; 2]).for_each(|token| club.add_login(ann, token));
    assert!(tokens.into_iter().all(|token| club.lets_in("Ann", token, 0) == (token > 0)));
    assert!(club.lets_in("Bob", 0, 0));

    club.ask(Job::DeleteAccount { account: ann });
    club.add_login(ann, 1);
    let left: u32 = club.db().query_row("SELECT count(*) FROM logins", [], |it| it.get(0)).unwrap();
    assert_eq!(left, 1);
}
