//! The processes that do what is too slow for the loop. Each runs until its channel fails, which
//! is also how it learns that the server has gone.

pub mod password;
pub mod search;
pub mod store;
pub mod tls;
