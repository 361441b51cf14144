//! Performance hints for the processor and the scheduler. None of them changes a result.

use rustix::process::Pid;

/// Starts to fetch the cache line at `address`, which need not be valid.
#[inline(always)]
pub fn prefetch<T>(address: *const T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: a prefetch changes no memory and cannot fault; every x86-64 has SSE.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(address.cast());
    }
    #[cfg(target_arch = "aarch64")]
    // SAFETY: a prefetch changes no memory and cannot fault.
    unsafe {
        std::arch::asm!(
            "prfm pldl1keep, [{}]",
            in(reg) address,
            options(nostack, readonly, preserves_flags),
        );
    }
    let _ = address;
}

/// Asks for huge pages behind `memory`, which makes random access to it much cheaper.
pub fn prefer_huge_pages<T>(memory: &mut [T]) {
    #[cfg(target_os = "linux")]
    {
        let page = rustix::param::page_size();
        let start = memory.as_mut_ptr().cast::<u8>();
        let skipped = start.align_offset(page);
        let length = size_of_val(memory).saturating_sub(skipped) / page * page;
        // SAFETY: the pages lie within `memory`, and this advice leaves their contents alone.
        // A kernel without huge pages refuses it, which is fine.
        unsafe { libc::madvise(start.wrapping_add(skipped).cast(), length, libc::MADV_HUGEPAGE) };
    }
    let _ = memory;
}

/// Lets a process run only when nothing else wants the processor, or as others do again. The way back
/// needs privilege, or an `RLIMIT_NICE` of 20.
pub fn set_idle_priority(process: Pid, is_idle: bool) -> std::io::Result<()> {
    let policy = if is_idle { libc::SCHED_IDLE } else { libc::SCHED_OTHER };
    // SAFETY: the parameters are plain numbers, for which zero is valid, and outlive the call.
    match unsafe { libc::sched_setscheduler(process.as_raw_pid(), policy, &std::mem::zeroed()) } {
        0 => Ok(()),
        _ => Err(std::io::Error::last_os_error()),
    }
}

/// Asks for a short time slice, which children do not inherit. Since Linux 6.12 the thread then
/// runs as soon as it wakes, even while a worker uses the core. Its share of the processor stays
/// the same.
pub fn prefer_short_turns() {
    const SLICE_NANOS: u64 = 300_000;
    // SAFETY: the attributes are plain numbers, for which zero is valid. They outlive both calls,
    // and the kernel is told their size. If it refuses, turns stay as they are.
    unsafe {
        let mut attributes: libc::sched_attr = std::mem::zeroed();
        let size = size_of::<libc::sched_attr>();
        let is_known = libc::syscall(libc::SYS_sched_getattr, 0, &raw mut attributes, size, 0) == 0;
        if is_known && attributes.sched_policy == libc::SCHED_OTHER as u32 {
            attributes.sched_runtime = SLICE_NANOS;
            attributes.sched_flags = libc::SCHED_FLAG_RESET_ON_FORK as u64;
            libc::syscall(libc::SYS_sched_setattr, 0, &raw const attributes, 0);
        }
    }
}
