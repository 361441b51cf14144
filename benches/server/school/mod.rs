//! A school's tournament on a small machine, from the logins to the reviews, through a reload, the
//! bell and a crash. Control groups stand in for the machine.

mod pupil;

use crate::figures::{Figures, median, quantile};
use crate::rig::client::player_name;
use crate::rig::homework::{self, HOMEWORK};
use crate::rig::server::Server;
use crate::rig::tls::Trust;
use crate::rig::{Rig, scratch_folder};
use pupil::{Lesson, Pupil, Report};
use serde_json::Value;
use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering::Relaxed;
use std::thread;
use std::time::{Duration, Instant};

const ROUNDS: usize = 5;
const GROUP: &str = "school";
const MEMORY_MIB: f64 = 128.0;
const SAMPLE_EVERY: Duration = Duration::from_millis(200);
/// No stage of the lesson may take longer than this.
const PATIENCE: Duration = Duration::from_secs(1200);

pub fn run(parlor: PathBuf, cgroups: Vec<PathBuf>, is_quick: bool, figures: &mut Figures) {
    let (count, thinking, pause) = if is_quick { (30, 200, "2s") } else { (300, 2000, "15s") };
    let thinking = Duration::from_millis(thinking);
    let folder = scratch_folder();
    let data = folder.path().join("data");
    let pupils = import(&Rig::unpinned(parlor.clone()), &data, count);
    let rig = Rig::confined(parlor, cgroups);
    let lesson = Lesson::new(rig.start_on(&data), thinking);
    let options = format!("--format swiss --rounds {ROUNDS} --clock 3+2 --pause {pause}");
    lesson.with_server(|server| server.admin(&format!("tournament create cup {options}")));

    let mut teacher = Teacher { lesson: &lesson, peak_bytes: 0.0, warnings: Vec::new() };
    let records: Vec<Report> = thread::scope(|scope| {
        let attending: Vec<_> =
            pupils.into_iter().map(|pupil| scope.spawn(|| pupil.attend(&lesson))).collect();
        let logins = teacher.wait("all have joined", || lesson.joined.load(Relaxed) == count);
        figures.at_most(
            &format!("{count} log in by card, and join"),
            10.0,
            "s",
            logins.as_secs_f64(),
        );
        lesson.with_server(|server| server.admin("tournament start cup"));
        let start = Instant::now();

        teacher.wait_for_middle_of_round(2);
        lesson.with_server(|server| server.admin("reload"));
        teacher.wait_for_middle_of_round(3);
        lesson.welcomes.store(0, Relaxed);
        lesson.with_server(|server| server.admin(&format!("homework set {GROUP} {HOMEWORK}")));
        lesson.with_server(|server| server.admin("tournament adjourn cup"));
        let back = teacher.wait("all are back", || lesson.welcomes.load(Relaxed) >= count);
        figures.note(
            "from the bell until all have done homework, and are back",
            format!("{back:.0?}"),
        );
        lesson.with_server(|server| server.admin("tournament resume cup"));
        teacher.wait_for_middle_of_round(4);
        teacher.read_log();
        lesson.welcomes.store(0, Relaxed);
        lesson.crash(|| rig.start_on(&data));
        let back = teacher.wait("all are back", || lesson.welcomes.load(Relaxed) >= count);
        figures.note("all are back after `kill -9`", format!("{back:.0?}"));
        teacher.wait("it is over", || lesson.is_over.load(Relaxed));
        figures.note("five rounds", format!("{:.0?}", start.elapsed()));
        let reviews = teacher.wait("all are done", || attending.iter().all(|it| it.is_finished()));
        figures.note("from the end until all have their last review", format!("{reviews:.0?}"));
        attending.into_iter().map(|it| it.join().unwrap()).collect()
    });
    teacher.read_log();

    let waits: Vec<f64> = records.iter().flat_map(|it| &it.move_millis).copied().collect();
    let [typical, slow, slowest] = [median(&waits), quantile(&waits, 0.99), quantile(&waits, 1.0)];
    let figure = format!("{typical:.1} ms; p99 {slow:.0} ms; at most {slowest:.0} ms");
    figures.note("the answer to a move", figure);
    let mib = teacher.peak_bytes / f64::from(1 << 20);
    figures.at_most("peak memory of the server and its workers", MEMORY_MIB, "MiB", mib);
    let errors: Vec<_> =
        records.iter().flat_map(|it| &it.errors).chain(&teacher.warnings).collect();
    errors.iter().take(20).for_each(|error| eprintln!("  {error}"));
    figures.check("errors", "0", errors.len().to_string(), errors.is_empty());
    check_games(&lesson, ROUNDS * count / 2, figures);
    let results = format!("homework results {GROUP} blocks --json");
    let finished = homework::count_finished(&lesson.with_server(|server| server.admin(&results)));
    figures.check(
        "pupils who lack their homework",
        "0",
        (count - finished).to_string(),
        finished == count,
    );
}

/// Makes the accounts before the lesson, outside the control groups. A tenth of the pupils use HTTPS.
fn import(rig: &Rig, data: &Path, count: usize) -> Vec<Pupil> {
    let (server, list) = (rig.start_on(data), data.with_file_name("list.csv"));
    std::fs::write(&list, (0..count).map(|number| player_name(number) + "\n").collect::<String>())
        .unwrap();
    let list = list.to_str().unwrap();
    let accounts = server.admin_with(&["accounts", "import", list, "--group", GROUP, "--cards"]);
    let trust = Trust::of(&server);
    server.stop();
    let cards = accounts.lines().skip(1).map(|row| row.rsplit(',').next().unwrap());
    let pupil =
        |(number, card)| Pupil::new(number, card, (number % 10 == 0).then(|| trust.clone()));
    cards.enumerate().map(pupil).collect()
}

fn check_games(lesson: &Lesson, due: usize, figures: &mut Figures) {
    let listed = lesson.with_server(|server| server.admin("tournament games cup --json"));
    let listed: Value = listed.parse().unwrap();
    let games = listed["games"].as_array().unwrap();
    let played = games.iter().filter(|game| game["reason"] == "played").count();
    let figure = format!("{} of {}", games.len() - played, games.len());
    let is_whole = played == due && games.len() == due;
    figures.check("games lost on time, or by absence", &format!("0 of {due}"), figure, is_whole);
}

/// Waits for the stages of the lesson, and keeps an eye on the server meanwhile.
struct Teacher<'a> {
    lesson: &'a Lesson,
    peak_bytes: f64,
    warnings: Vec<String>,
}

impl Teacher<'_> {
    fn wait(&mut self, what: &str, has_happened: impl Fn() -> bool) -> Duration {
        let start = Instant::now();
        while !has_happened() {
            assert!(start.elapsed() < PATIENCE, "it never happened that {what}");
            let bytes = self.lesson.with_server(|server| server.process().family_resident_bytes());
            self.peak_bytes = self.peak_bytes.max(bytes);
            thread::sleep(SAMPLE_EVERY);
        }
        start.elapsed()
    }

    fn wait_for_middle_of_round(&mut self, round: usize) {
        let lesson = self.lesson;
        self.wait("the round has begun", || lesson.round.load(Relaxed) >= round);
        let middle = Instant::now() + 8 * lesson.thinking;
        self.wait("some moves are made", || Instant::now() >= middle);
        eprintln!("  in round {round}");
    }

    fn read_log(&mut self) {
        let log = self.lesson.with_server(Server::log);
        self.warnings.extend(log.lines().filter(|it| !it.contains(" INFO ")).map(String::from));
    }
}
