//! Four lanes with AVX2, and eight with AVX-512.

use super::{Kernel, Lanes};
use std::arch::x86_64::*;
use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

/// Declares a function that is one expression of vector instructions.
macro_rules! instructions {
    ($(fn $name:ident($($parameter:tt)*) $(-> $output:ty)? = $body:expr;)+) => {$(
        #[inline(always)]
        fn $name($($parameter)*) $(-> $output)? {
            // SAFETY: the vector types are private, and only the functions that need their features
            // give them to a kernel. Each pointer is to a slice of the vector's size.
            unsafe { $body }
        }
    )+};
}

/// Declares a vector type with its operators, a test for its features, and its way to run a kernel.
macro_rules! vector {
    (
        $name:ident($register:ty), $has:ident, $with:ident, [$($feature:tt)+],
        from = $splat:ident, shl = $shl:ident, shr = $shr:ident,
        $($operator:ident::$method:ident = $instruction:ident),+
    ) => {
        #[derive(Clone, Copy)]
        struct $name($register);

        pub fn $has() -> bool {
            $(is_x86_feature_detected!($feature))&&+
        }

        $(#[target_feature(enable = $feature)])+
        pub fn $with<K: Kernel>(kernel: K) -> K::Output {
            kernel.run::<$name>()
        }

        impl From<u64> for $name {
            instructions! { fn from(number: u64) -> Self = Self($splat(number.cast_signed())); }
        }

        impl Not for $name {
            type Output = Self;

            #[inline(always)]
            fn not(self) -> Self {
                self ^ u64::MAX
            }
        }

        vector!(@operator $name, Shl::shl(bits: u32) = $shl(_mm_cvtsi32_si128(bits.cast_signed())));
        vector!(@operator $name, Shr::shr(bits: u32) = $shr(_mm_cvtsi32_si128(bits.cast_signed())));
        $(
            vector!(@operator $name, $operator::$method(other: $name) = $instruction(other.0));
            vector!(@operator $name, $operator::$method(other: u64) = $instruction(Self::from(other).0));
        )+
    };
    (@operator $name:ident, $operator:ident::$method:ident($right:ident: $type:ty) = $instruction:ident($operand:expr)) => {
        impl $operator<$type> for $name {
            type Output = Self;

            instructions! { fn $method(self, $right: $type) -> Self = Self($instruction(self.0, $operand)); }
        }
    };
}

vector! {
    Avx2(__m256i), has_avx2, with_avx2, ["avx2" "bmi1" "bmi2"],
    from = _mm256_set1_epi64x, shl = _mm256_sll_epi64, shr = _mm256_srl_epi64,
    BitAnd::bitand = _mm256_and_si256, BitOr::bitor = _mm256_or_si256,
    BitXor::bitxor = _mm256_xor_si256, Add::add = _mm256_add_epi64, Sub::sub = _mm256_sub_epi64
}

vector! {
    Avx512(__m512i), has_avx512, with_avx512, ["avx512bw" "avx512dq" "avx512vpopcntdq" "bmi1" "bmi2"],
    from = _mm512_set1_epi64, shl = _mm512_sll_epi64, shr = _mm512_srl_epi64,
    BitAnd::bitand = _mm512_and_si512, BitOr::bitor = _mm512_or_si512,
    BitXor::bitxor = _mm512_xor_si512, Add::add = _mm512_add_epi64, Sub::sub = _mm512_sub_epi64
}

/// The byte shuffle that reverses each half of 16 bytes.
const REVERSAL: [u64; 8] = {
    let [low, high] = [0x0001_0203_0405_0607, 0x0809_0a0b_0c0d_0e0f];
    [low, high, low, high, low, high, low, high]
};

/// The number of bits in each value of half a byte, as a table for the byte shuffle.
const NIBBLE_BITS: [u64; 4] = {
    let [low, high] = [0x0302_0201_0201_0100, 0x0403_0302_0302_0201];
    [low, high, low, high]
};

impl Lanes for Avx2 {
    const COUNT: usize = 4;

    instructions! {
        fn load(from: &[u64]) -> Self = Self(_mm256_loadu_si256(from[..4].as_ptr().cast()));
        fn store(self, to: &mut [u64]) = _mm256_storeu_si256(to[..4].as_mut_ptr().cast(), self.0);
        fn is_all_zero(self) -> bool = _mm256_testz_si256(self.0, self.0) == 1;
        fn if_zero(self, then: Self, otherwise: Self) -> Self = {
            let is_zero = _mm256_cmpeq_epi64(self.0, _mm256_setzero_si256());
            Self(_mm256_blendv_epi8(otherwise.0, then.0, is_zero))
        };
        fn lesser(self, other: Self) -> Self =
            Self(_mm256_blendv_epi8(self.0, other.0, _mm256_cmpgt_epi64(self.0, other.0)));
        fn bytes_reversed(self) -> Self = Self(_mm256_shuffle_epi8(self.0, Self::load(&REVERSAL).0));
        fn weigh(self, weight: u32) -> Self = {
            let (table, nibbles) = (Self::load(&NIBBLE_BITS).0, 0x0f0f_0f0f_0f0f_0f0f);
            let low = _mm256_shuffle_epi8(table, (self & nibbles).0);
            let high = _mm256_shuffle_epi8(table, (self >> 4 & nibbles).0);
            let counts = _mm256_sad_epu8(_mm256_add_epi8(low, high), _mm256_setzero_si256());
            Self(_mm256_mul_epu32(counts, Self::from(u64::from(weight)).0))
        };
    }
}

impl Lanes for Avx512 {
    const COUNT: usize = 8;

    instructions! {
        fn load(from: &[u64]) -> Self = Self(_mm512_loadu_si512(from[..8].as_ptr().cast()));
        fn store(self, to: &mut [u64]) = _mm512_storeu_si512(to[..8].as_mut_ptr().cast(), self.0);
        fn is_all_zero(self) -> bool = _mm512_test_epi64_mask(self.0, self.0) == 0;
        fn if_zero(self, then: Self, otherwise: Self) -> Self =
            Self(_mm512_mask_blend_epi64(_mm512_test_epi64_mask(self.0, self.0), then.0, otherwise.0));
        fn lesser(self, other: Self) -> Self = Self(_mm512_min_epu64(self.0, other.0));
        fn bytes_reversed(self) -> Self = Self(_mm512_shuffle_epi8(self.0, Self::load(&REVERSAL).0));
        fn weigh(self, weight: u32) -> Self =
            Self(_mm512_mul_epu32(_mm512_popcnt_epi64(self.0), Self::from(u64::from(weight)).0));
    }
}
