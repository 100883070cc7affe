// A hot loop compiled twice on x86-64, for AVX2 and for any processor, and chosen at run time.
#pragma once

// Only code that is inlined into `with_avx2` gets its instructions. GCC's `flatten` reaches every
// depth, but Clang's stops at the first, so each function on the way is marked DOUBLETS_INLINE.
#if defined(__GNUC__)
#define DOUBLETS_INLINE __attribute__((always_inline))
#define DOUBLETS_NOINLINE __attribute__((noinline))
#define DOUBLETS_FLATTEN __attribute__((flatten))
#define DOUBLETS_UNROLL _Pragma("GCC unroll 16")
#else
#define DOUBLETS_INLINE
#define DOUBLETS_NOINLINE
#define DOUBLETS_FLATTEN
#define DOUBLETS_UNROLL
#endif

namespace doublets {

#if defined(__x86_64__) && defined(__GNUC__)
template <class Work>
__attribute__((target("avx2,popcnt"))) DOUBLETS_FLATTEN auto with_avx2(Work work) {
    return work();
}
#endif

template <class Work>
DOUBLETS_FLATTEN auto with_baseline(Work work) {
    return work();
}

// This must not be flattened itself: Clang would inline the AVX2 copy into it, as baseline code.
template <class Work>
auto vectorised(Work work) {
#if defined(__x86_64__) && defined(__GNUC__)
    if (__builtin_cpu_supports("avx2")) return with_avx2(work);
#endif
    return with_baseline(work);
}

}  // namespace doublets
