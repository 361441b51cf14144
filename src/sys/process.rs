//! This process and its children.

use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, WaitOptions, WaitStatus};
use std::ffi::CString;

/// Has the kernel kill this process with its parent, even if it is frozen or stuck on a disk.
pub fn end_with_parent() {
    let _ = rustix::process::set_parent_process_death_signal(Some(Signal::KILL));
}

/// A worker is started through `/proc/self/exe`, so `top` would call it "exe".
pub fn name_worker(kind: &str) {
    let _ = rustix::thread::set_name(&CString::new(format!("parlor-{kind}")).unwrap_or_default());
}

/// Prepares this process for one short task that may go wrong. It gets at most `bytes` of memory,
/// leaves no core file, and does not inherit an idle priority, as the store waits for it.
pub fn confine(bytes: u64) -> std::io::Result<()> {
    use rustix::process::{Resource, Rlimit, getpid, setrlimit};
    let _ = super::cpu::set_idle_priority(getpid(), false);
    for (resource, most) in [(Resource::Data, Some(bytes)), (Resource::Core, Some(0))] {
        setrlimit(resource, Rlimit { current: most, maximum: most })?;
    }
    Ok(())
}

/// The next child that has ended, without waiting for one.
pub fn reap() -> Option<(Pid, WaitStatus)> {
    rustix::process::wait(WaitOptions::NOHANG).ok().flatten()
}

/// Whether a signal has stopped this child, and none has continued it.
pub fn is_stopped(child: Pid) -> bool {
    let only_look = WaitIdOptions::STOPPED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
    rustix::process::waitid(WaitId::Pid(child), only_look).is_ok_and(|status| status.is_some())
}

/// The processor time that a child has used, or 0 if it has gone.
pub fn cpu_nanos_of(child: Pid) -> u64 {
    // SAFETY: the clock's id and the time are plain numbers, for which zero is valid, and they
    // outlive the calls that fill them in.
    let time = unsafe {
        let (mut clock, mut time) = (0, std::mem::zeroed::<libc::timespec>());
        if libc::clock_getcpuclockid(child.as_raw_pid(), &raw mut clock) == 0 {
            libc::clock_gettime(clock, &raw mut time);
        }
        time
    };
    time.tv_sec as u64 * 1_000_000_000 + time.tv_nsec as u64
}

/// Whether a child wants the processor, and does not wait for a disk or for input.
pub fn is_runnable(child: Pid) -> bool {
    let status = std::fs::read_to_string(format!("/proc/{}/stat", child.as_raw_pid()));
    status.is_ok_and(|status| status.rsplit(") ").next().is_some_and(|it| it.starts_with('R')))
}

/// Has `malloc` map large blocks separately, so that a slab grows in place and leaves no hole, and
/// a burst's buffers go back to the kernel. By default the threshold rises with every such block.
pub fn keep_heap_small() {
    #[cfg(target_env = "gnu")]
    // SAFETY: `mallopt` takes no pointer, and there is no other thread.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 32 * 1024);
        libc::mallopt(libc::M_TOP_PAD, 0);
    }
}

/// Gives back the free pages within the heap, after work that needed many for a moment.
pub fn trim_heap() {
    #[cfg(target_env = "gnu")]
    // SAFETY: `malloc_trim` takes no pointer, and touches only memory that is free.
    unsafe {
        libc::malloc_trim(0);
    }
}

pub fn random_seed() -> std::io::Result<[u8; 16]> {
    let mut seed = [0; 16];
    // The kernel always fills a request this short.
    rustix::rand::getrandom(&mut seed, rustix::rand::GetRandomFlags::empty())?;
    Ok(seed)
}
