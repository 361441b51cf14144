//! The server's benchmark and its soak test. docs/figures.md gives the method of each section.
//!
//! `rig` starts servers and plays their clients. With it, `sections` measures the server, alone and
//! under `disturbances`; `soak` loads it for a long time; and `school` plays a lesson. Anything
//! unexpected is a panic, as a wrong figure is worse than none.

mod baselines;
mod disturbances;
mod figures;
mod rig;
mod school;
mod sections;
mod soak;

use figures::Figures;
use lexopt::Arg::{Long, Short, Value};
use lexopt::ValueExt;
use rig::Rig;
use sections::SECTIONS;
use std::process::ExitCode;
use std::time::Duration;

const HELP: &str = "\
Usage: cargo bench --bench server -- [SECTION...] [OPTIONS]

Options:
  --quick           one short round of each, most at a tenth of the size: not for figures
  --only TEXT       of the disturbances, only those whose row holds this text
  --soak SECONDS    run the soak test, for a minute or more, in place of the benchmark
  --school          play a school's tournament, in place of the benchmark
  --cgroup FOLDER   with --school: a control group to hold the server in; can be repeated
  --parlor PATH     the binary to measure [default: the one that Cargo has just built]
";

fn help() -> String {
    let sections: Vec<&str> = SECTIONS.iter().map(|(name, _)| *name).collect();
    format!("{HELP}\nSections, all unless some are named:\n  {}\n", sections.join(" "))
}

fn main() -> ExitCode {
    run().unwrap_or_else(|error| {
        eprintln!("{error}\n\n{}", help());
        ExitCode::from(2)
    })
}

fn run() -> Result<ExitCode, lexopt::Error> {
    let mut args = lexopt::Parser::from_env();
    let (mut chosen, mut quick, mut is_benchmark) = (Vec::new(), false, false);
    let (mut soak_seconds, mut only) = (None::<u64>, String::new());
    let (mut is_school, mut cgroups) = (false, Vec::new());
    let mut parlor = env!("CARGO_BIN_EXE_parlor").into();
    while let Some(argument) = args.next()? {
        match argument {
            Long("bench") => is_benchmark = true,
            Long("quick") => quick = true,
            Long("only") => only = args.value()?.string()?,
            Long("soak") => soak_seconds = Some(args.value()?.parse()?),
            Long("school") => is_school = true,
            Long("cgroup") => cgroups.push(args.value()?.into()),
            Long("parlor") => parlor = args.value()?.into(),
            Long("baseline") => baselines::serve(&args.value()?.string()?),
            Long("replay") => baselines::replay(args.value()?.as_ref()),
            Long("help") | Short('h') => {
                print!("{}", help());
                return Ok(ExitCode::SUCCESS);
            }
            Value(name) => {
                let section = SECTIONS.iter().find(|(known, _)| name == *known);
                chosen.push(*section.ok_or(format!("there is no section {name:?}"))?);
            }
            other => return Err(other.unexpected()),
        }
    }
    // `cargo test --all-targets` runs this too, on a build that is not worth measuring.
    if !is_benchmark {
        return Ok(ExitCode::SUCCESS);
    }
    let mut figures = Figures::default();
    if let Some(seconds) = soak_seconds {
        if seconds < 60 {
            return Err("--soak takes 60 seconds or more".into());
        }
        soak::run(&Rig::unpinned(parlor), Duration::from_secs(seconds), &mut figures);
    } else if is_school {
        school::run(parlor, cgroups, quick, &mut figures);
    } else {
        let mut rig = Rig::pinned(parlor, quick);
        rig.only = only;
        for (name, measure) in if chosen.is_empty() { SECTIONS } else { &chosen } {
            eprintln!("{name}");
            measure(&rig, &mut figures);
        }
    }
    print!("\n{figures}");
    // The targets of the soak and the school hold on any machine; the benchmark's need a quiet one.
    let failed = (soak_seconds.is_some() || is_school) && figures.missed > 0;
    Ok(if failed { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}
