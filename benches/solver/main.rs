//! Measures the solver and the computer's levels. `--help` says how.

mod computer;
mod levels;
mod options;
mod review;
mod sets;

use levels::{levels, perfect};
use options::{Options, Result, options};
use sets::sets;
use std::process::ExitCode;

fn main() -> ExitCode {
    match options().and_then(|options| options.map_or(Ok(()), |options| run(&options))) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("solver benchmark: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run(options: &Options) -> Result<()> {
    let wanted = |part| options.parts.is_empty() || options.parts.iter().any(|one| one == part);
    match &options.folder {
        Some(folder) if wanted("sets") => sets(folder, options)?,
        None if wanted("sets") => println!("No folder of position sets is named: skipping them."),
        _ => {}
    }
    if wanted("levels") {
        levels(options.games)?;
    }
    if wanted("perfect") {
        perfect(5 * options.games)?;
    }
    if wanted("review") {
        review::review(options.games)?;
    }
    Ok(())
}
