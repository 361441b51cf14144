//! Results beside their targets, and the statistics that they are made of.

use std::fmt;

/// The Markdown table of docs/figures.md.
#[derive(Default)]
pub struct Figures {
    rows: Vec<String>,
    pub missed: usize,
}

impl Figures {
    pub fn check(&mut self, what: &str, target: &str, figure: String, met: bool) {
        self.missed += usize::from(!met);
        self.add(what, target, &figure, if met { "met" } else { "**missed**" });
    }

    /// Adds a figure that has no target.
    pub fn note(&mut self, what: &str, figure: String) {
        self.add(what, "", &figure, "");
    }

    pub fn note_ratio(&mut self, what: &str, micros: &[f64], theirs: &[f64]) {
        self.note(
            what,
            format!("{:.2} x ({:.1} µs)", median_ratio(micros, theirs), median(micros)),
        );
    }

    pub fn at_most(&mut self, what: &str, most: f64, unit: &str, value: f64) {
        let decimals = if value < 10.0 { 2 } else { 0 };
        let figure = format!("{value:.decimals$} {unit}");
        self.check(what, &format!("{most} {unit}"), figure, value <= most);
    }

    /// Adds a target whose figure this server does not report.
    pub fn unknown(&mut self, what: &str, target: &str) {
        self.add(what, target, "-", "");
    }

    /// Compares microseconds, which were measured in alternating rounds.
    pub fn ratio(&mut self, what: &str, most: f64, ours: &[f64], other: (&str, &[f64])) {
        self.ratio_in("µs", what, most, ours, other);
    }

    pub fn ratio_in(
        &mut self,
        unit: &str,
        what: &str,
        most: f64,
        ours: &[f64],
        other: (&str, &[f64]),
    ) {
        let (name, theirs) = other;
        let ratio = median_ratio(ours, theirs);
        let figure =
            format!("{ratio:.2} x ({:.1} {unit} to {:.1} {unit})", median(ours), median(theirs));
        self.check(what, &format!("{most:.2} x {name}"), figure, ratio <= most);
    }

    fn add(&mut self, what: &str, target: &str, figure: &str, verdict: &str) {
        let row = format!("| {what} | {target} | {figure} | {verdict} |");
        eprintln!("  {row}");
        self.rows.push(row);
    }
}

impl fmt::Display for Figures {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "| what | target, at most | figure | |\n|---|---|---|---|")?;
        self.rows.iter().try_for_each(|row| writeln!(out, "{row}"))?;
        writeln!(out, "\nTargets missed: {}", self.missed)
    }
}

pub fn quantile(values: &[f64], share: f64) -> f64 {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted[((sorted.len() - 1) as f64 * share).round() as usize]
}

pub fn median(values: &[f64]) -> f64 {
    quantile(values, 0.5)
}

/// Divides round by round, so that a drift in the machine's speed affects both sides alike.
fn median_ratio(ours: &[f64], theirs: &[f64]) -> f64 {
    median(&ours.iter().zip(theirs).map(|(ours, theirs)| ours / theirs).collect::<Vec<_>>())
}

/// Measures every contender once a round, a different one first each time. Results are by contender.
pub fn alternate<C: Copy, const N: usize>(
    rounds: usize,
    contenders: [C; N],
    mut measure: impl FnMut(C) -> f64,
) -> [Vec<f64>; N] {
    let mut results = [const { Vec::new() }; N];
    for round in 0..rounds {
        for index in (0..N).map(|place| (round + place) % N) {
            results[index].push(measure(contenders[index]));
        }
    }
    results
}
