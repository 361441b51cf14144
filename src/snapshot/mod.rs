//! What one binary hands to the next in a reload, in types of its own: no live type is a format.
//!
//! [`v2`] is what is written. Each owner of state adds its records to a [`Writer`], and takes them
//! from a [`Reader`] again, in code that lies beside that state.

pub mod v2;

mod blocks;
mod damage;
mod variants;

#[cfg(test)]
pub mod tests;

pub use blocks::{Reader, Writer};
pub use damage::{damaged, ensure, slab_of};
pub(crate) use variants::same_variants;
