//! When two names can be mistaken for each other (UTS 39).

use super::key::{NameKey, digest, fold};
use crate::model::unicode::skeleton;
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

/// The low bits, which come from the name's key. Old accounts may look alike, and when one is
/// deleted the look of the other must stay.
const OWNER: u64 = 0xffff;

/// How a name looks, as a digest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Skeleton(pub u64);

impl Skeleton {
    /// As it is spelled, and in lower case; often the two are equal. One would not do: `Ian` looks
    /// like `lan` and is the same as `ian`, yet `Elia` is no `Ella`.
    pub(super) fn of(name: &str) -> [Skeleton; 2] {
        let owner = NameKey::of(name).0 & OWNER;
        let lower = fold(name).collect::<String>().replace("i\u{307}", "i");
        [name, &lower].map(|spelling| {
            let shapes: String = fold(&skeleton(spelling)).collect();
            Skeleton(digest(skeleton(&shapes).chars()) & !OWNER | owner)
        })
    }

    /// The same look, whoever has it.
    pub fn alike(self) -> RangeInclusive<Skeleton> {
        Skeleton(self.0 & !OWNER)..=Skeleton(self.0 | OWNER)
    }
}
