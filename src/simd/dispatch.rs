//! Run-time SIMD dispatch: runs generic code with the widest instruction set that the processor has.

use std::fmt;

use fearless_simd::{Level, Simd};

/// Each level is a third of the build. `BREWSTER_NO_AVX2=1` or `BREWSTER_NO_AVX512=1` at build time leaves one out.
#[cfg(target_arch = "x86_64")]
const HAS_AVX2: bool = option_env!("BREWSTER_NO_AVX2").is_none();
#[cfg(target_arch = "x86_64")]
const HAS_AVX512: bool = option_env!("BREWSTER_NO_AVX512").is_none();

/// Work that is compiled once for each instruction set.
pub trait Kernel {
    type Output;
    fn run<S: Simd>(self, simd: S) -> Self::Output;
}

#[cfg(target_arch = "x86_64")]
#[derive(Clone, Copy, Debug)]
pub enum InstructionSet {
    Avx512(fearless_simd::x86::Avx512),
    Avx2(fearless_simd::x86::Avx2),
    Baseline(fearless_simd::x86::Sse2),
}

#[cfg(target_arch = "x86_64")]
impl InstructionSet {
    /// The instruction sets that this processor can run, widest first. The list is never empty.
    pub fn available() -> Vec<Self> {
        let level = Level::new();
        let (avx512, avx2) = (level.as_avx512().filter(|_| HAS_AVX512), level.as_avx2().filter(|_| HAS_AVX2));
        [avx512.map(Self::Avx512), avx2.map(Self::Avx2), level.as_sse2().map(Self::Baseline)]
            .into_iter()
            .flatten()
            .collect()
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Avx512(_) => "avx512",
            Self::Avx2(_) => "avx2",
            Self::Baseline(_) => "baseline",
        }
    }

    /// Runs `kernel` with this instruction set. Call it inside the worker thread, because the instruction set does not
    /// pass through rayon's closures.
    pub fn run<K: Kernel>(self, kernel: K) -> K::Output {
        match self {
            Self::Avx512(simd) if HAS_AVX512 => kernel.run(simd),
            Self::Avx2(simd) if HAS_AVX2 => kernel.run(simd),
            Self::Baseline(simd) => kernel.run(simd),
            _ => unreachable!("a level that is left out is never available"),
        }
    }

    /// Runs a `kernel` that gains little from wide lanes, so that it is compiled only once.
    pub fn run_baseline<K: Kernel>(kernel: K) -> K::Output {
        kernel.run(Level::new().as_sse2().expect("every x86-64 processor has SSE2"))
    }
}

/// Other architectures have one level each, which on 64-bit Arm is NEON.
#[cfg(not(target_arch = "x86_64"))]
#[derive(Clone, Copy, Debug)]
pub struct InstructionSet(Level);

#[cfg(not(target_arch = "x86_64"))]
impl InstructionSet {
    pub fn available() -> Vec<Self> {
        vec![Self(Level::new())]
    }

    pub fn name(self) -> &'static str {
        if cfg!(target_arch = "aarch64") { "neon" } else { "baseline" }
    }

    pub fn run<K: Kernel>(self, kernel: K) -> K::Output {
        fearless_simd::dispatch!(self.0, simd => kernel.run(simd))
    }

    pub fn run_baseline<K: Kernel>(kernel: K) -> K::Output {
        Self::widest().run(kernel)
    }
}

impl InstructionSet {
    pub fn widest() -> Self {
        Self::available()[0]
    }
}

impl fmt::Display for InstructionSet {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.name())
    }
}

/// A level that every processor of the architecture has, for unit tests of lane code.
#[cfg(test)]
pub fn test_simd() -> impl Simd {
    #[cfg(target_arch = "x86_64")]
    return Level::new().as_sse2().unwrap();
    #[cfg(target_arch = "aarch64")]
    return Level::new().as_neon().unwrap();
}
