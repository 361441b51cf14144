//! The operator's admin commands. The hall carries them out, and the net adds what only it knows.

use super::{Net, Socket};
use crate::dialect::admin::{self, Format};
use crate::dialect::operator::{self, Report};
use crate::dialect::{Setup, Site};
use crate::hall::{AdminCommand, AdminResult, Farewell, Outbox};
use crate::model::{AdminCommandId, Ban, ClientId, Moment};

impl<S: Socket> Net<S> {
    /// Starts an admin command. `next_answer` gives its answer, at once or after a worker's reply.
    pub fn order(&mut self, now: Moment, command: &operator::AdminCommand) -> AdminCommandId {
        self.last_admin_command += 1;
        let id = self.last_admin_command;
        let words = command.words();
        match admin::parse(words) {
            Ok((mut parsed, format)) => {
                if let (
                    AdminCommand::Import { list, .. },
                    operator::AdminCommand::WordsAndFile(_, file),
                ) = (&mut parsed, command)
                {
                    list.file = file.clone();
                }
                self.carry_out(now, id, parsed, format, &admin::command_line(words));
            }
            Err(error) => self.connections.answer(id, error.into()),
        }
        id
    }

    /// Takes the next answer. A command that was reported as late is answered again once saved.
    pub fn next_answer(&mut self) -> Option<(AdminCommandId, Report)> {
        let answers = &mut self.connections.answers;
        let (command, mut report) = (!answers.is_empty()).then(|| answers.remove(0))?;
        let warnings = self.warnings.extract_if(.., |it| it.0 == command).map(|it| it.1);
        match &mut report {
            Report::Ok(text) => text.extend(warnings),
            _ => warnings.for_each(drop),
        }
        Some((command, report))
    }

    /// The link that makes the first organizer, or why there is none.
    pub fn setup(&mut self) -> Result<Setup, String> {
        let secret = self.hall.setup_secret();
        let site = self.site()?;
        let has_proxy = !self.settings.trusted_proxies.is_empty();
        secret
            .map(|it| site.setup(it, has_proxy))
            .ok_or_else(|| operator::is_set_up(&site.for_pupils()))
    }

    fn site(&self) -> Result<&Site, String> {
        self.settings.site.as_ref().ok_or_else(|| operator::NO_WEB_PORT.into())
    }

    fn carry_out(
        &mut self,
        now: Moment,
        id: AdminCommandId,
        command: AdminCommand,
        format: Option<Format>,
        line: &str,
    ) {
        self.hall.lift_ended_bans(now.instant);
        match command {
            AdminCommand::Status if format.is_none() => {
                let status = operator::status(&self.metrics(now));
                return self.connections.answers.push((id, Report::Ok(status)));
            }
            AdminCommand::Status => {
                let facts = operator::status_facts(&self.metrics(now));
                return self.connections.answer(id, AdminResult::Listed(facts));
            }
            AdminCommand::Setup => {
                let report = self.setup().map_or_else(Report::Err, Report::Setup);
                return self.connections.answers.push((id, report));
            }
            AdminCommand::Certificate => {
                let chain = self.site().map(|site| site.certificate.chain.clone());
                return self
                    .connections
                    .answers
                    .push((id, chain.map_or_else(Report::Err, Report::Ok)));
            }
            AdminCommand::Ban(ref ban, _) => {
                let is_known = !matches!(ban, Ban::Name(name) if !self.hall.knows(name.key()));
                self.warnings.push((id, operator::what_is_banned(ban, is_known)));
            }
            _ => {}
        }
        let lifted = if let AdminCommand::Unban(ban) = &command { Some(ban.clone()) } else { None };
        let is_ban = matches!(command, AdminCommand::Ban(..));
        self.in_hall(now, |hall| hall.order(id, command, line));
        if is_ban {
            self.dismiss_banned(now);
        } else if let Some(ban) = lifted.filter(|ban| self.is_covered(ban)) {
            self.warnings.push((id, operator::still_banned(&ban)));
        }
    }

    fn is_covered(&self, ban: &Ban) -> bool {
        match *ban {
            Ban::Range(range) => {
                self.hall.bans().any(|it| matches!(it, Ban::Range(wide) if wide.includes(range)))
            }
            _ => self.hall.is_banned(ban.clone()),
        }
    }

    fn dismiss_banned(&mut self, now: Moment) {
        let connections = self.connections.slab.iter();
        let banned = connections.filter(|(_, it)| self.hall.is_banned(Ban::Address(it.address)));
        for slot in banned.map(|(slot, _)| slot).collect::<Vec<_>>() {
            self.dismiss(now, ClientId(slot as u32), Farewell::Banned);
        }
    }
}
