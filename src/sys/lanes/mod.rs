//! Arithmetic on several 64-bit numbers at once, with the widest instructions that the processor
//! has. The instructions are spelled out, because a build that is optimised for size vectorises no
//! loop by itself.

use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

/// `COUNT` numbers, on which each operation acts alike. A plain `u64` is one lane. A `u64` on the
/// right of an operator applies to every lane.
pub trait Lanes:
    Copy
    + From<u64>
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitAnd<u64, Output = Self>
    + BitOr<Output = Self>
    + BitOr<u64, Output = Self>
    + BitXor<Output = Self>
    + BitXor<u64, Output = Self>
    + Add<Output = Self>
    + Add<u64, Output = Self>
    + Sub<Output = Self>
    + Sub<u64, Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    const COUNT: usize;

    /// Reads the first `COUNT` numbers.
    fn load(from: &[u64]) -> Self;
    fn store(self, to: &mut [u64]);
    fn is_all_zero(self) -> bool;
    /// Takes each lane from `then` where this one is zero, and else from `otherwise`.
    fn if_zero(self, then: Self, otherwise: Self) -> Self;
    /// The top bits must be clear.
    fn lesser(self, other: Self) -> Self;
    fn bytes_reversed(self) -> Self;
    /// The number of bits that are set, times `weight`.
    fn weigh(self, weight: u32) -> Self;
}

impl Lanes for u64 {
    const COUNT: usize = 1;

    #[inline(always)]
    fn load(from: &[u64]) -> u64 {
        from[0]
    }

    #[inline(always)]
    fn store(self, to: &mut [u64]) {
        to[0] = self;
    }

    #[inline(always)]
    fn is_all_zero(self) -> bool {
        self == 0
    }

    #[inline(always)]
    fn if_zero(self, then: u64, otherwise: u64) -> u64 {
        if self == 0 { then } else { otherwise }
    }

    #[inline(always)]
    fn lesser(self, other: u64) -> u64 {
        self.min(other)
    }

    #[inline(always)]
    fn bytes_reversed(self) -> u64 {
        self.swap_bytes()
    }

    #[inline(always)]
    fn weigh(self, weight: u32) -> u64 {
        (self.count_ones() * weight).into()
    }
}

/// Work that can be done at any width. `run`, and all that it calls with lanes, must be
/// `#[inline(always)]`: only then is it compiled with the width's instructions.
pub trait Kernel {
    type Output;

    fn run<L: Lanes>(self) -> Self::Output;
}

/// The widest vector instructions that this processor has.
#[derive(Clone, Copy, Debug)]
pub struct Vectors(Width);

#[derive(Clone, Copy, Debug)]
enum Width {
    Scalar,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "x86_64")]
    Avx512,
}

impl Vectors {
    /// If `PARLOR_NO_VECTORS` is set this finds none, so that a benchmark can measure what they
    /// are worth.
    pub fn detect() -> Vectors {
        let widest =
            Vectors::all().last().filter(|_| std::env::var_os("PARLOR_NO_VECTORS").is_none());
        widest.unwrap_or(Vectors(Width::Scalar))
    }

    /// Every width that this processor has, the narrowest first.
    pub fn all() -> impl Iterator<Item = Vectors> {
        let widths = [
            Some(Width::Scalar),
            #[cfg(target_arch = "x86_64")]
            x86::has_avx2().then_some(Width::Avx2),
            #[cfg(target_arch = "x86_64")]
            x86::has_avx512().then_some(Width::Avx512),
        ];
        widths.into_iter().flatten().map(Vectors)
    }

    #[inline(always)]
    pub fn run<K: Kernel>(self, kernel: K) -> K::Output {
        match self.0 {
            Width::Scalar => with_scalars(kernel),
            // SAFETY: only `all` makes this value, once it has seen the features.
            #[cfg(target_arch = "x86_64")]
            Width::Avx2 => unsafe { x86::with_avx2(kernel) },
            // SAFETY: only `all` makes this value, once it has seen the features.
            #[cfg(target_arch = "x86_64")]
            Width::Avx512 => unsafe { x86::with_avx512(kernel) },
        }
    }
}

/// Like the other widths this is not inlined, so that its stack frame is not the caller's.
#[inline(never)]
fn with_scalars<K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<u64>()
}

#[cfg(target_arch = "x86_64")]
mod x86;
