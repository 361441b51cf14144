//! The requests that a player can type: their spellings in each language, and when they are of use.

use crate::dialect::typo;
use crate::hall::{Permission, Request, Situation, TypedForm, Viewer};
use crate::words::{Language, typed};

/// Every English spelling, with its request.
pub fn spellings() -> impl Iterator<Item = (Request, &'static str)> + Clone {
    Request::typable()
        .flat_map(|(request, form)| form.spellings.iter().map(move |&it| (request, it)))
}

impl Request {
    /// The typed form of a request that is known to have one.
    pub(super) fn typed(self) -> &'static TypedForm {
        self.row().typed.as_ref().expect("the text dialect names only requests that can be typed")
    }

    pub fn spelling(self) -> &'static str {
        self.typed().spellings[0]
    }

    /// Returns the usual spelling in `language`, or the English one if it has none of its own.
    pub fn spelling_in(self, language: Language) -> &'static str {
        let own = Request::spellings_of(language).find(|&(request, _)| request == self);
        own.map_or(self.spelling(), |(_, words)| words)
    }

    /// Returns the spellings that `language` adds to the English ones.
    pub fn spellings_of(language: Language) -> impl Iterator<Item = (Request, &'static str)> {
        typed::commands(language)
            .filter_map(|(own, english)| Some((Request::spelled(english)?, own)))
    }

    pub fn spelled(english: &str) -> Option<Request> {
        spellings().find(|&(_, words)| words == english).map(|(request, _)| request)
    }

    /// Whether help lists the request for a player who has a name.
    pub fn is_offered(self, viewer: Viewer) -> bool {
        let is_of_use = match (self, viewer.situation) {
            // After a game these three only answer the question of a rematch.
            (Request::Yes | Request::No | Request::Cancel, Situation::AfterGame) => false,
            (Request::DeclineTakeback, Situation::Playing { against_computer: true, .. }) => false,
            (Request::Shout, _) => !viewer.may(Permission::AtTable),
            _ => true,
        };
        is_of_use && viewer.may(self.row().permission)
    }

    /// Returns the request that `line` may be a misspelling of.
    pub fn nearest(line: &str, language: Language) -> Option<Request> {
        let all = Request::spellings_of(language).chain(spellings());
        typo::meant(
            line,
            all.filter(|(request, _)| {
                !matches!(request, Request::Yes | Request::No | Request::Start)
            }),
        )
    }
}

/// Whether `line` is read as a command even if it is also a player's name. On the Tic Tac Toe port
/// a name by itself is an invitation, and a new command must not take that from a player called
/// `Who`. So the list of first words never grows.
pub fn outranks_names(line: &str) -> bool {
    const FIRST_WORDS: &str = "anleitung,board,bye,cancel,exit,go,help,hilfe,hint,history,ignore,\
        j,ja,list,n,nein,no,password,play,quit,register,rematch,replay,resign,roll,rules,say,show,\
        start,style,tell,top,unignore,unregister,wait,watch,y,yes";
    let first = line.split_whitespace().next().unwrap_or_default();
    // `ignore` without a name and `cancel` with one are newer than the list.
    let newer = if line.split_whitespace().count() == 1 { "ignore" } else { "cancel" };
    !first.eq_ignore_ascii_case(newer)
        && FIRST_WORDS.split(',').any(|word| word.eq_ignore_ascii_case(first))
}
