//! The numbers by which things are known.

/// Never used again, even after its account is deleted.
pub type AccountId = std::num::NonZeroU32;
/// The N of `Saved as game N`.
pub type GameNumber = u64;
