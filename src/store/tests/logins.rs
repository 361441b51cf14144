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

    fn card_owner(&mut self, card: u64) -> Option<Account> {
        let StoreReply::Account(owner) = self.ask(Job::FindCard(TokenHash([card, 0]))) else {
            return None;
        };
        Some(owner)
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

#[test]
fn a_card_is_written_by_the_job_that_writes_its_password() {
    let (mut club, hash) = (Club::new(), Secret("hash".into()));
    let new = |who| Pupil { hash: Some(hash.clone()), ..Pupil::new(1, name(who), None) };
    let known = Pupil { exists: true, ..Pupil::new(1, club.register("Cy").name, None) };
    let (pupils, cards) =
        (vec![new("Ann"), known, new("Bob")], [1, 2].map(|it| TokenHash([it, 0])));
    club.ask(Job::Admin(AdminJob::CreateAccounts { nonce: 1, pupils, cards: cards.into() }));
    let [ann, bob] = [1, 2].map(|card| club.after_a_crash().card_owner(card).unwrap());
    assert_eq!([ann.name, bob.name], ["Ann", "Bob"].map(name));

    club.ask(Job::ResetPassword { account: ann.id, hash, card: TokenHash([3, 0]) });
    let mut club = club.after_a_crash();
    assert_eq!([1, 3].map(|card| club.card_owner(card).map(|it| it.id)), [None, Some(ann.id)]);
}
