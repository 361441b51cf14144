//! An item for each message, named by its id. One without arguments is a `Phrase`; `msg!` takes any.

#![allow(non_camel_case_types, non_upper_case_globals)]
#![allow(dead_code, reason = "tests/words.rs finds unused messages, and sees the page's uses too")]

use super::message::{Arg, Message, Phrase};

include!(concat!(env!("OUT_DIR"), "/words_ids.rs"));
