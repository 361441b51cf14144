//! The hall in a reload's snapshot. Each owner of state has its own code for that, beside it.

use super::Hall;
use super::accounts::Accounts;
use super::api::{Counters, Rules};
use super::chat::Chat;
use super::classes::Classes;
use super::context::{Shared, Stop};
use super::fairness::Ledger;
use super::feed::LobbyFeed;
use super::jobs::JobQueue;
use super::lobby::Lobby;
use super::parts::Parts;
use super::puzzles::Puzzles;
use super::random::Random;
use super::reviews::Reviews;
use super::roster::Roster;
use super::tables::Tables;
use super::tournaments::Tournaments;
use super::visits::Visits;
use crate::model::{ClientId, Setting, StoredSettings};
use crate::snapshot::{Counts, Reader, Writer, damaged, records};
use serde::{Deserialize, Serialize};
use std::io;

records!(
    Random = "hall.random",
    SavedCounters = "hall.counters",
    SavedSetting = "school.setting",
    Visits = "hall.visits",
    Stop = "school.stop",
);

#[derive(Serialize, Deserialize)]
struct SavedCounters {
    counts: Counts,
    /// Refusals are counted by their codes in JSON.
    refusals: Counts,
}

/// A setting's id and value, as they are typed.
#[derive(Serialize, Deserialize)]
struct SavedSetting {
    id: String,
    value: String,
}

impl Hall {
    pub fn save(&self, out: &mut Writer<'_>) {
        let Shared { roster, timers, jobs, ledger, random, counters, .. } = &self.shared;
        let Parts { accounts, lobby, tables, chat, classes, feed, puzzles, reviews, tournaments } =
            &self.parts;
        out.add(save_counters(counters));
        out.add_borrowed([random]);
        out.add_borrowed([&self.shared.visits]);
        ledger.save(out);
        roster.save(out, timers);
        roster.save_roles(out);
        out.add_all(self.shared.stop);
        save_settings(&self.shared.settings, out);
        jobs.save(out);
        accounts.save(out, timers);
        lobby.save(out, timers);
        tables.save(out, timers);
        chat.save(out);
        classes.save(out);
        feed.save(out, roster);
        puzzles.save(out);
        reviews.save(out, roster);
        tournaments.save(out, roster, jobs);
    }

    /// Rebuilds the hall from a snapshot. `is_open` says which connections can have a player.
    pub fn restore(
        input: &mut Reader,
        rules: Rules,
        is_open: impl Fn(ClientId) -> bool,
    ) -> io::Result<Hall> {
        let mut shared = Shared::new(rules, [0; 16]);
        shared.counters = restore_counters(input.one()?);
        shared.random = input.one()?;
        shared.roster = Roster::restore(input, &mut shared.timers, is_open)?;
        shared.roster.restore_roles(input)?;
        shared.roster.restore_companions(input)?;
        shared.visits = input.optional()?.unwrap_or_default();
        shared.stop = input.optional()?;
        shared.settings = restore_settings(input)?;
        shared.ledger = Ledger::restore(input)?;

        // Each part tells the roster what the players in its records are doing.
        let tables = Tables::restore(input, &mut shared)?;
        let accounts = Accounts::restore(input, &mut shared)?;
        let lobby = Lobby::restore(input, &mut shared)?;
        shared.roster.mark_absent();
        let feed = LobbyFeed::restore(input, &mut shared.roster)?;
        let chat = Chat::restore(input, &shared.roster)?;
        let classes = Classes::restore(input)?;
        shared.jobs = JobQueue::restore(input, &mut shared.roster, |id| tables.is_running(id))?;
        let puzzles = Puzzles::restore(input, &shared.roster)?;
        let reviews = Reviews::restore(input, &shared)?;
        let tournaments = Tournaments::restore(input, &mut shared, tables.tournament_games())?;
        Ok(Hall {
            shared,
            parts: Parts {
                accounts,
                lobby,
                tables,
                chat,
                classes,
                feed,
                puzzles,
                reviews,
                tournaments,
            },
        })
    }
}

fn save_settings(settings: &StoredSettings, out: &mut Writer<'_>) {
    out.add_all(
        Setting::ALL.map(|it| SavedSetting { id: it.id().into(), value: settings.get(it) }),
    );
}

fn restore_settings(input: &mut Reader) -> io::Result<StoredSettings> {
    let pairs = input.all().map(|saved| saved.map(|SavedSetting { id, value }| (id, value)));
    let settings = StoredSettings::from_pairs(&pairs.collect::<io::Result<Vec<_>>>()?);
    settings.ok_or_else(|| damaged("a setting is unknown"))
}

fn save_counters(counters: &Counters) -> SavedCounters {
    let counts = [
        ("moves".into(), counters.moves),
        ("games_started".into(), counters.games_started),
        ("games_ended".into(), counters.games_ended),
        ("wrong_organizer_passwords".into(), counters.wrong_organizer_passwords),
    ];
    SavedCounters { counts: counts.into(), refusals: counters.refusals.clone() }
}

fn restore_counters(SavedCounters { counts, refusals }: SavedCounters) -> Counters {
    let count = |name| counts.get(name).copied().unwrap_or(0);
    Counters {
        moves: count("moves"),
        games_started: count("games_started"),
        games_ended: count("games_ended"),
        wrong_organizer_passwords: count("wrong_organizer_passwords"),
        refusals,
    }
}
