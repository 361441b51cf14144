//! Copies a database of any version table by table, so that talk never reaches the copy.

use rusqlite::{Connection, Result};
use std::os::unix::ffi::OsStrExt;
use std::path::Path;

/// These tables hold what players have said, and are empty in the copy.
const LEFT_OUT: [&str; 3] = ["talk", "reports", "visits"];

/// Fills the empty database `copy` from one moment of `source`. Equal rows give equal bytes.
pub fn fill(copy: &Connection, source: &Path) -> Result<()> {
    // A draft that fails is thrown away, and one that succeeds is synced when it is published.
    copy.execute_batch(
        "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA foreign_keys = OFF",
    )?;
    copy.execute("ATTACH CAST(? AS TEXT) AS source", [source.as_os_str().as_bytes()])?;
    copy.execute_batch("PRAGMA source.cache_size = 16; BEGIN")?;
    // Indexes precede the rows, so that nothing is sorted in memory. Triggers must not see them.
    let tables = create(copy, "table")?;
    create(copy, "index")?;
    for table in tables.iter().filter(|table| !LEFT_OUT.contains(&table.as_str())) {
        // SQLite copies `*` quickest, but cannot insert into a generated column.
        let stored = "SELECT iif(max(hidden), group_concat(name) FILTER (WHERE NOT hidden), '*')
            FROM pragma_table_xinfo(?, 'main')";
        let columns: String = copy.query_row(stored, [table], |row| row.get(0))?;
        copy.execute_batch(&format!(
            r#"INSERT INTO main."{table}" SELECT {columns} FROM source."{table}""#
        ))?;
    }
    create(copy, "view")?;
    create(copy, "trigger")?;
    for field in ["application_id", "user_version"] {
        let value: i32 = copy.pragma_query_value(Some("source"), field, |row| row.get(0))?;
        copy.pragma_update(Some("main"), field, value)?;
    }
    copy.execute_batch(
        "DELETE FROM main.sqlite_sequence;
         INSERT INTO main.sqlite_sequence SELECT * FROM source.sqlite_sequence;
         COMMIT; DETACH source",
    )
}

/// Creates the source's objects of one kind, and returns their names.
fn create(copy: &Connection, kind: &str) -> Result<Vec<String>> {
    let select = "SELECT name, sql FROM source.sqlite_schema
        WHERE type = ? AND name NOT GLOB 'sqlite_*' ORDER BY name";
    let objects: Vec<(String, String)> =
        copy.prepare(select)?.query_map([kind], |row| row.try_into())?.collect::<Result<_>>()?;
    objects.into_iter().map(|(name, sql)| copy.execute_batch(&sql).map(|()| name)).collect()
}
