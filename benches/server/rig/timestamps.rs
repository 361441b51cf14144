//! The kernel's receive timestamps, which tell when data arrived however late the client reads it.

// Neither the standard library nor `rustix` has `SO_TIMESTAMPNS`.
#![allow(unsafe_code)]

use rustix::io::Errno;
use rustix::net::RecvFlags;
use std::mem::MaybeUninit;
use std::net::TcpStream;
use std::os::fd::AsRawFd;
use std::time::{Duration, SystemTime};

pub fn enable(socket: &TcpStream) {
    let (on, option): (libc::c_int, _) = (1, libc::SO_TIMESTAMPNS);
    let (value, size) = ((&raw const on).cast(), size_of_val(&on) as libc::socklen_t);
    // SAFETY: `value` points to `size` bytes that outlive the call.
    let result =
        unsafe { libc::setsockopt(socket.as_raw_fd(), libc::SOL_SOCKET, option, value, size) };
    assert_eq!(result, 0, "the kernel gives no receive timestamps");
}

/// Reads once. Returns the bytes, and when the last of them arrived if timestamps are enabled.
pub fn receive<'a>(
    socket: &TcpStream,
    buffer: &'a mut [MaybeUninit<u8>],
    flags: RecvFlags,
) -> Result<(&'a [u8], Option<SystemTime>), Errno> {
    let mut data = libc::iovec { iov_base: buffer.as_mut_ptr().cast(), iov_len: buffer.len() };
    let mut control = [0_u64; 8];
    // SAFETY: zero is valid for every field of a `msghdr`.
    let mut message: libc::msghdr = unsafe { std::mem::zeroed() };
    (message.msg_iov, message.msg_iovlen) = (&raw mut data, 1);
    message.msg_control = control.as_mut_ptr().cast();
    message.msg_controllen = size_of_val(&control) as _;
    // SAFETY: `message` points to `buffer` and `control`, with their true lengths.
    let length = unsafe { libc::recvmsg(socket.as_raw_fd(), &mut message, flags.bits() as _) };
    let length = usize::try_from(length)
        .map_err(|_| Errno::from_io_error(&std::io::Error::last_os_error()).unwrap())?;
    // SAFETY: the kernel has written `length` bytes, and any control message lies within `control`.
    unsafe {
        let header = libc::CMSG_FIRSTHDR(&message);
        let has_time = !header.is_null() && (*header).cmsg_type == libc::SCM_TIMESTAMPNS;
        let arrived = has_time.then(|| {
            let time = libc::CMSG_DATA(header).cast::<libc::timespec>().read_unaligned();
            SystemTime::UNIX_EPOCH + Duration::new(time.tv_sec as u64, time.tv_nsec as u32)
        });
        Ok((std::slice::from_raw_parts(buffer.as_ptr().cast(), length), arrived))
    }
}
