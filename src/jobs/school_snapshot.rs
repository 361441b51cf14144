//! An unanswered [`SchoolJob`] in a reload's snapshot.

use super::school::{SchoolJob, Whom};
use crate::games::GameKind;
use crate::model::{
    Ban, ClassList, Date, Group, ListFile, LoggedLine, Name, Pupil, Rows, Secret, Selection,
};
use crate::snapshot::v2::school::{self, Request, Setting};
use crate::snapshot::{damaged, same_variants};
use std::io;

same_variants!(Rows, school::Rows: Accounts, Groups, Standings, Games, Talk);

impl SchoolJob {
    pub fn save(self) -> Request {
        match self {
            SchoolJob::Start => Request::Start,
            SchoolJob::BanUntil { ban, until, now } => {
                Request::BanUntil { ban: ban.save(), until, now }
            }
            SchoolJob::Mute { name, until, now } => Request::Mute { name: name.save(), until, now },
            SchoolJob::LogTalk { nonce, lines } => {
                Request::LogTalk { nonce, lines: lines.into_iter().map(LoggedLine::save).collect() }
            }
            SchoolJob::ForgetTalk { before } => Request::ForgetTalk { before },
            SchoolJob::Ladder { game, page, asker, group } => {
                Request::Ladder { game: game.save(), page, asker, group: group.into() }
            }
            SchoolJob::List(Selection { rows, group, game, since, name, after }) => {
                Request::List(school::Selection {
                    rows: rows.into(),
                    group: group.map(String::from),
                    game: game.map(|it| it.save()),
                    since: since.map(|it| it.to_string()),
                    name: name.map(|it| it.save()),
                    after,
                })
            }
            SchoolJob::ReadClassList(ClassList { file, group, encoding }) => {
                Request::ReadClassList { base64: file.0, group: group.map(String::from), encoding }
            }
            SchoolJob::CreateAccounts { nonce, pupils } => {
                Request::CreateAccounts { nonce, pupils: Pupil::save_all(&pupils) }
            }
            SchoolJob::SetGroup { account, name, group } => {
                Request::SetGroup { account, name: name.save(), group: group.map(String::from) }
            }
            SchoolJob::Rename { account, from, to } => {
                Request::Rename { account, from: from.save(), to: to.save() }
            }
            SchoolJob::Delete { accounts, forgotten } => Request::Delete {
                accounts: accounts.iter().map(|(id, name)| (*id, name.save())).collect(),
                forgotten: forgotten.iter().map(|name| name.save()).collect(),
            },
            SchoolJob::Set { id, value } => Request::Set(Setting { id, value }),
            SchoolJob::Find(Whom::Account(name)) => Request::FindAccount { name: name.save() },
            SchoolJob::Find(Whom::Group(group)) => {
                Request::FindGroup { group: group.as_str().into() }
            }
            SchoolJob::SetRole { account, name, is_organizer } => {
                Request::SetRole { account, name: name.save(), is_organizer }
            }
        }
    }

    pub fn restore(saved: Request) -> io::Result<SchoolJob> {
        Ok(match saved {
            Request::Start => SchoolJob::Start,
            Request::BanUntil { ban, until, now } => {
                SchoolJob::BanUntil { ban: Ban::restore(ban)?, until, now }
            }
            Request::Mute { name, until, now } => {
                SchoolJob::Mute { name: Name::restore(&name)?, until, now }
            }
            Request::LogTalk { nonce, lines } => SchoolJob::LogTalk {
                nonce,
                lines: lines.into_iter().map(LoggedLine::restore).collect::<io::Result<_>>()?,
            },
            Request::ForgetTalk { before } => SchoolJob::ForgetTalk { before },
            Request::Ladder { game, page, asker, group } => SchoolJob::Ladder {
                game: GameKind::restore(&game)?,
                page,
                asker,
                group: Group::stored(group),
            },
            Request::List(school::Selection { rows, group, game, since, name, after }) => {
                SchoolJob::List(Selection {
                    rows: rows.into(),
                    group: group.map(Group::stored),
                    game: game.map(|it| GameKind::restore(&it)).transpose()?,
                    since: since
                        .map(|it| Date::parse(&it).ok_or_else(|| damaged("a date is none")))
                        .transpose()?,
                    name: name.map(|it| Name::restore(&it)).transpose()?,
                    after,
                })
            }
            Request::ReadClassList { base64, group, encoding } => {
                SchoolJob::ReadClassList(ClassList {
                    file: ListFile(base64),
                    group: group.map(Group::stored),
                    encoding,
                })
            }
            Request::CreateAccounts { nonce, pupils } => {
                SchoolJob::CreateAccounts { nonce, pupils: Pupil::restore_all(pupils)? }
            }
            Request::SetGroup { account, name, group } => SchoolJob::SetGroup {
                account,
                name: Name::restore(&name)?,
                group: group.map(Group::stored),
            },
            Request::Rename { account, from, to } => {
                SchoolJob::Rename { account, from: Name::restore(&from)?, to: Name::restore(&to)? }
            }
            Request::Delete { accounts, forgotten } => {
                let accounts = accounts.iter().map(|(id, name)| Ok((*id, Name::restore(name)?)));
                SchoolJob::Delete {
                    accounts: accounts.collect::<io::Result<_>>()?,
                    forgotten: forgotten
                        .iter()
                        .map(|name| Name::restore(name))
                        .collect::<io::Result<_>>()?,
                }
            }
            Request::Set(Setting { id, value }) => SchoolJob::Set { id, value },
            Request::FindAccount { name } => SchoolJob::Find(Whom::Account(Name::restore(&name)?)),
            Request::FindGroup { group } => SchoolJob::Find(Whom::Group(Group::stored(group))),
            Request::SetRole { account, name, is_organizer } => {
                SchoolJob::SetRole { account, name: Name::restore(&name)?, is_organizer }
            }
        })
    }
}

impl Pupil {
    pub fn save_all(pupils: &[Pupil]) -> Vec<school::Pupil> {
        let save = |Pupil { line, name, listed_as, group, exists, password, hash }| {
            let (password, hash) = (password.map(|it| it.0), hash.map(|it| it.0));
            school::Pupil {
                line,
                name: name.save(),
                listed_as,
                group: group.map(String::from),
                exists,
                password,
                hash,
            }
        };
        pupils.iter().cloned().map(save).collect()
    }

    pub fn restore_all(saved: Vec<school::Pupil>) -> io::Result<Vec<Pupil>> {
        let restore = |school::Pupil { line, name, listed_as, group, exists, password, hash }| {
            let (name, group) = (Name::restore(&name)?, group.map(Group::stored));
            Ok(Pupil {
                line,
                name,
                listed_as,
                group,
                exists,
                password: password.map(Secret),
                hash: hash.map(Secret),
            })
        };
        saved.into_iter().map(restore).collect()
    }
}

impl LoggedLine {
    pub fn save(self) -> school::LoggedLine {
        let LoggedLine { unix_seconds, from, to, is_at_table, text } = self;
        school::LoggedLine {
            unix_seconds,
            from: from.save(),
            to: to.map(|it| it.save()),
            is_at_table,
            text,
        }
    }

    pub fn restore(saved: school::LoggedLine) -> io::Result<LoggedLine> {
        let school::LoggedLine { unix_seconds, from, to, is_at_table, text } = saved;
        let (from, to) = (Name::restore(&from)?, to.map(|it| Name::restore(&it)).transpose()?);
        Ok(LoggedLine { unix_seconds, from, to, is_at_table, text })
    }
}
