//! What the linker is told. It is here and not in `.cargo/`, which `cargo install --git` ignores.

use std::env;
use std::path::Path;

/// A panic aborts, and a stripped binary has no names for a backtrace: nothing reads these tables.
const NO_UNWIND_TABLES: &str =
    "SECTIONS { /DISCARD/ : { *(.eh_frame .gcc_except_table*) } } INSERT AFTER .text;";

pub fn configure(out: &Path) -> Result<(), String> {
    let is = |name: &str, value: &str| env::var(name).is_ok_and(|it| it == value);
    // A Pi 5 has pages of 16 KiB, and the linker for 32-bit ARM aligns for 4 KiB.
    if is("CARGO_CFG_TARGET_ARCH", "arm") {
        println!("cargo::rustc-link-arg-bins=-Wl,-z,max-page-size=65536");
    }
    if is("PROFILE", "release") && is("DEBUG", "false") {
        let script = out.join("no-unwind-tables.ld");
        crate::write(&script, NO_UNWIND_TABLES)?;
        println!("cargo::rustc-link-arg-bins=-Wl,--no-eh-frame-hdr");
        println!("cargo::rustc-link-arg-bins=-T{}", script.display());
    }
    Ok(())
}
