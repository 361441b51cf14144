//! An item for each message, named by its id. A message without arguments is a `Phrase`, and `msg!`
//! builds either kind.

#![allow(non_camel_case_types, non_upper_case_globals)]
#![allow(dead_code, reason = "tests/words.rs finds unused messages, and sees the page's uses too")]

use super::message::{Arg, Message, Phrase};

include!(concat!(env!("OUT_DIR"), "/words_ids.rs"));
