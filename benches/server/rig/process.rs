//! The facts that `/proc` has about a process.

use std::fs;
use std::time::Duration;

#[derive(Clone, Copy)]
pub struct Process(pub u32);

impl Process {
    /// Returns the memory that no file backs: heap, stacks and written data.
    pub fn private_bytes(self) -> f64 {
        1024.0 * self.status("RssAnon") as f64
    }

    /// Returns the most private memory that it has held. Mapped files are taken at their present size.
    pub fn peak_private_bytes(self) -> f64 {
        1024.0 * (self.status("VmHWM") - self.status("RssFile")) as f64
    }

    /// Returns the private memory of the process and its workers.
    pub fn family_private_bytes(self) -> f64 {
        self.private_bytes() + self.children().into_iter().map(Process::private_bytes).sum::<f64>()
    }

    /// Returns the memory of the process and its workers, code included. Each page counts once.
    pub fn family_resident_bytes(self) -> f64 {
        let family = self.present_children().into_iter().chain([self]);
        1024.0 * family.map(|it| it.field("smaps_rollup", "Pss")).sum::<u64>() as f64
    }

    /// Lists children more quickly than `children`, but may miss one that is starting or ending.
    pub fn present_children(self) -> Vec<Process> {
        let list = fs::read_to_string(format!("/proc/{0}/task/{0}/children", self.0)).unwrap();
        list.split_whitespace().map(|pid| Process(pid.parse().unwrap())).collect()
    }

    /// Counts how often the process has gone to sleep, and so has been awake.
    pub fn sleeps(self) -> u64 {
        self.status("voluntary_ctxt_switches")
    }

    /// Returns the user and kernel time of all threads, from the scheduler's count of nanoseconds.
    pub fn cpu_time(self) -> Duration {
        let threads =
            fs::read_dir(format!("/proc/{}/task", self.0)).into_iter().flatten().flatten();
        let stats = threads.flat_map(|thread| fs::read_to_string(thread.path().join("schedstat")));
        Duration::from_nanos(stats.map(|stat| first_number(&stat)).sum())
    }

    pub fn descriptors(self) -> usize {
        fs::read_dir(format!("/proc/{}/fd", self.0)).unwrap().count()
    }

    pub fn has_argument(self, argument: &str) -> bool {
        let line = fs::read_to_string(format!("/proc/{}/cmdline", self.0)).unwrap_or_default();
        line.split('\0').any(|word| word == argument)
    }

    pub fn worker(self, kind: &str) -> Process {
        let worker = self.children().into_iter().find(|child| child.has_argument(kind));
        worker.unwrap_or_else(|| panic!("no {kind} worker is running"))
    }

    pub fn children(self) -> Vec<Process> {
        let entries = fs::read_dir("/proc").unwrap().flatten();
        let all = entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok()).map(Process);
        all.filter(|process| process.status("PPid") == u64::from(self.0)).collect()
    }

    fn status(self, field: &str) -> u64 {
        self.field("status", field)
    }

    /// Returns 0 for a process that has ended meanwhile, as a worker may.
    fn field(self, file: &str, field: &str) -> u64 {
        let text = fs::read_to_string(format!("/proc/{}/{file}", self.0)).unwrap_or_default();
        let value = text.lines().find_map(|line| line.strip_prefix(field)?.strip_prefix(':'));
        value.map_or(0, first_number)
    }
}

fn first_number(text: &str) -> u64 {
    text.split_whitespace().next().unwrap().parse().unwrap()
}
