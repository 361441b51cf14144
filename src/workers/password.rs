//! The worker that hashes passwords, with Argon2id.

use crate::jobs::{Channel, Job, Message, PasswordReply};
use crate::model::Secret;
use argon2::password_hash::Error::PasswordInvalid;
use argon2::{Algorithm, Argon2, Params, PasswordHasher, PasswordVerifier, Version};
use rustix::rand::{GetRandomFlags, getrandom};
use std::error::Error;
use std::io;
use unicode_normalization::UnicodeNormalization;

/// The cost is small enough for a Pi Zero, and for a class that logs in at once. A hash names its
/// own parameters, so they can rise without locking anyone out.
const MEMORY_KIB: u32 = 19 * 1024;
const PASSES: u32 = 2;
const SALT_BYTES: usize = 16;

pub fn run(mut channel: Channel) -> io::Result<()> {
    loop {
        let Message { id, body } = channel.receive()?;
        channel.reply(id, answer(&body))?;
    }
}

fn answer(job: &Job) -> PasswordReply {
    let reply = match job {
        Job::HashPassword { password } => hash(password).map(PasswordReply::Hashed),
        Job::VerifyPassword { password, hash } => {
            verify(password, hash).map(PasswordReply::Verified)
        }
        _ => Err("the job is another worker's".into()),
    };
    reply.unwrap_or_else(|error| PasswordReply::Failed(error.to_string()))
}

fn hash(password: &Secret) -> Result<Secret, Box<dyn Error>> {
    // The kernel never cuts a request this small short.
    let mut salt = [0; SALT_BYTES];
    getrandom(&mut salt, GetRandomFlags::empty())?;
    let params = Params::new(MEMORY_KIB, PASSES, 1, None)?;
    let argon2 = Argon2::new(Algorithm::Argon2id, Version::V0x13, params);
    let password = password.prepared();
    Ok(Secret(argon2.hash_password_with_salt(password.0.as_bytes(), &salt)?.to_string()))
}

/// The first release hashed a password as it was sent, composed or not.
fn verify(password: &Secret, hash: &Secret) -> Result<bool, Box<dyn Error>> {
    let forms = [password.prepared().0, password.0.clone(), password.0.nfd().collect()];
    for (_, form) in forms.iter().enumerate().filter(|&(at, form)| !forms[..at].contains(form)) {
        match Argon2::default().verify_password(form.as_bytes(), hash.0.as_str()) {
            Ok(()) => return Ok(true),
            Err(PasswordInvalid) => {}
            Err(error) => return Err(format!("the stored hash cannot be used: {error}").into()),
        }
    }
    Ok(false)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn verified(password: &str, hash: &str) -> PasswordReply {
        answer(&Job::VerifyPassword {
            password: Secret(password.into()),
            hash: Secret(hash.into()),
        })
    }

    #[test]
    fn only_the_same_password_matches_its_salted_hash() {
        let password = Secret(" Grüße ".into());
        let [one, other] = [(); 2].map(|()| hash(&password).unwrap().0);
        assert!(one.starts_with("$argon2id$v=19$m=19456,t=2,p=1$"), "{one}");
        assert_ne!(one, other);
        assert_eq!(verified(&password.0, &one), PasswordReply::Verified(true));
        assert_eq!(verified("\u{a0}Gru\u{308}ße ", &one), PasswordReply::Verified(true));
        for near in ["Grüße", " grüße "] {
            assert_eq!(verified(near, &one), PasswordReply::Verified(false), "{near:?}");
        }
    }

    #[test]
    fn a_hash_made_with_other_parameters_still_matches() {
        let cheap = Argon2::from(Params::new(64, 1, 1, None).unwrap());
        let hash = cheap.hash_password_with_salt(b"secret", b"some salt").unwrap().to_string();
        assert_eq!(verified("secret", &hash), PasswordReply::Verified(true));
    }

    #[test]
    fn a_hash_of_the_first_release_opens_with_either_form() {
        let cheap = Argon2::from(Params::new(64, 1, 1, None).unwrap());
        let (composed, decomposed, spaced) = ("Grüße", "Gru\u{308}ße", "a\u{a0}b\t🎲");
        for (set, sent) in [
            (composed, decomposed),
            (decomposed, composed),
            (decomposed, decomposed),
            (spaced, spaced),
        ] {
            let hash = cheap.hash_password_with_salt(set.as_bytes(), b"some salt").unwrap();
            assert_eq!(verified(sent, &hash.to_string()), PasswordReply::Verified(true), "{set:?}");
        }
    }

    #[test]
    fn a_broken_hash_is_a_failure_and_no_wrong_guess() {
        assert!(matches!(verified("secret", "secret"), PasswordReply::Failed(_)));
    }
}
