//! What is left of a forgotten name, and what the talk log keeps.

use super::*;

fn say(club: &mut Club, lines: impl IntoIterator<Item = (String, String)>) {
    let line = |(from, text): (String, String)| LoggedLine {
        unix_seconds: 1,
        from: name(&from),
        to: None,
        is_at_table: false,
        text,
    };
    club.nonce += 1;
    let job = AdminJob::LogTalk { nonce: club.nonce, lines: lines.into_iter().map(line).collect() };
    assert_eq!(club.ask(Job::Admin(job)), StoreReply::Done);
}

fn text_of(file: &Path) -> String {
    String::from_utf8_lossy(&fs::read(file).unwrap()).to_ascii_lowercase()
}

fn number(club: &Club, select: &str) -> u32 {
    club.db().query_row(select, [], |row| row.get(0)).unwrap()
}

#[test]
fn a_forgotten_name_is_in_no_file_though_its_rows_have_moved() {
    let (mut club, mut rng) = (Club::new(), fastrand::Rng::with_seed(1));
    let mut names = Vec::new();
    club.sql("PRAGMA synchronous = OFF");
    for index in 0..400 {
        let who = format!("{}Kid{index:03}", rng.lowercase().to_string().repeat(rng.usize(1..9)));
        let seat = club.register(&who);
        club.save(&win(&seat, &guest("Gus")));
        club.ask(Job::SetBan { ban: Ban::Name(name(&who)), banned: true });
        // Rows that arrive out of order make SQLite move others.
        for _ in 0..25 {
            let account = rng.u16(..);
            club.sql(&format!("REPLACE INTO ignored VALUES ({account}, {index}, upper('{who}'))"));
        }
        // Without `secure_delete` any SQLite leaves copies. Each reopening turns it on again.
        club.sql(&format!(
            "PRAGMA secure_delete = OFF;
             INSERT INTO entrants (tournament, entrant, revision, name, no_shows, has_rejoined)
             VALUES (1, {index}, 0, '{who}', 0, 0)"
        ));
        say(&mut club, [(who.clone(), "hi".into()), ("Gus".into(), format!("hi, {who}!"))]);
        names.push((format!("kid{index:03}"), (seat.account.unwrap(), seat.name)));
    }
    // The names that are in the file most often have stale copies.
    club.store.tidy();
    let before = text_of(&club.store.path);
    names.sort_by_cached_key(|it| before.matches(&it.0).count());
    let (marks, accounts): (Vec<_>, Vec<_>) = names.split_off(370).into_iter().unzip();
    let has_traces = |file: &Path| {
        let text = text_of(file);
        marks.iter().any(|mark| text.contains(mark))
    };
    let forgotten = accounts.iter().map(|it| it.1.clone()).collect();
    let job = Job::Admin(AdminJob::Delete { accounts, forgotten });

    // One worker dies after its commit, and the next gets the job during a backup.
    club.store.database.as_mut().unwrap().write(|db| tables::answer(db, &job)).unwrap();
    club.store.tidy();
    assert!(has_traces(&club.store.path), "deleting the rows is not enough");
    club.store.schedule.begin(&club.store.path, 1);
    club.ask(job);
    assert!(!has_traces(&club.store.path) && !has_traces(&club.path("parlor.db-wal")));
    assert!(!residue::is_noted(club.db()));
    assert_eq!(number(&club, "SELECT count(*) FROM talk WHERE text = 'hi, (?)!'"), 30);

    club.round_at(1_000_000);
    let later = club.backups().remove(0).path;
    assert!(!has_traces(&later) && text_of(&later).contains(&names[0].0));
}

#[test]
fn forgetting_takes_a_name_out_of_what_others_said_but_not_out_of_other_words() {
    let mut club = Club::new();
    say(&mut club, [("Gus".into(), "JÖRG, Jörgen, 서연이 jörg".into())]);
    let forgotten = vec![name("Jörg"), name("서연")];
    club.ask(Job::Admin(AdminJob::Delete { accounts: Vec::new(), forgotten }));
    assert_eq!(number(&club, "SELECT text = '(?), Jörgen, (?)이 (?)' FROM talk"), 1);
}

#[test]
fn a_rewrite_that_a_crash_has_cut_off_is_made_up_for() {
    let mut club = Club::new();
    residue::note(club.db()).unwrap();
    club = club.after_a_crash();
    club.round_at(1);
    assert!(!residue::is_noted(club.db()));
}

#[test]
fn a_flood_fills_only_its_part_of_the_talk_log_and_pushes_out_no_other_speaker() {
    let mut club = Club::new();
    club.register("Ann");
    say(&mut club, (0..500).map(|_| ("Ann".into(), "e".repeat(500))));
    say(&mut club, (0..20).map(|_| ("Gus".into(), "evidence".into())));
    for _ in 0..30 {
        say(&mut club, (0..1000).map(|line| (format!("g{}", line % 250), "x".repeat(500))));
    }
    assert!(number(&club, "SELECT sum(length(text)) FROM talk") < 9 << 20);
    assert_eq!(number(&club, "SELECT count(*) FROM talk WHERE speaker IN ('Ann', 'Gus')"), 520);
}
