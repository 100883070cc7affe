// One bit for each source of a batch: what a big integer is to the Python sweep.
#pragma once

#include <bit>
#include <cstdint>
#include <cstring>

#if defined(__aarch64__)
#include <arm_neon.h>
#endif

#include "vectorised.hpp"

namespace doublets {

inline constexpr int width = 512;  // sources in a batch: a cache line; 256 and 1,024 were slower

#if defined(__aarch64__)
using Lane = uint64x2_t;
#elif defined(__GNUC__)
// One AVX2 register where that is chosen at run time, and otherwise two narrower ones.
using Lane = std::uint64_t __attribute__((vector_size(32)));
#else
using Lane = std::uint64_t;
#endif

struct alignas(64) Bits {
    static constexpr int lanes = width / 8 / sizeof(Lane);
    Lane lane[lanes]{};

    static Bits all(bool set) {
        Bits bits;
        DOUBLETS_UNROLL
        for (Lane& each : bits.lane) each -= std::uint64_t(set);  // 0 - 1 has every bit set
        return bits;
    }

    template <class Change>
    Bits combined(const Bits& other, Change change) const {
        Bits result = *this;
        DOUBLETS_UNROLL
        for (int i = 0; i < lanes; ++i) change(result.lane[i], other.lane[i]);
        return result;
    }
    Bits operator|(const Bits& b) const {
        return combined(b, [](Lane& x, const Lane& y) { x |= y; });
    }
    Bits operator&(const Bits& b) const {
        return combined(b, [](Lane& x, const Lane& y) { x &= y; });
    }
    Bits operator^(const Bits& b) const {
        return combined(b, [](Lane& x, const Lane& y) { x ^= y; });
    }
    Bits without(const Bits& b) const {
        return combined(b, [](Lane& x, const Lane& y) { x &= ~y; });
    }

    void set(int bit) { reinterpret_cast<unsigned char*>(lane)[bit / 8] |= 1 << (bit % 8); }
    bool has(int bit) const {
        return (reinterpret_cast<const unsigned char*>(lane)[bit / 8] >> (bit % 8)) & 1;
    }

    // Start loading these bits into the cache. It must be inlined: GCC drops a call to it as idle.
    DOUBLETS_INLINE void prefetch() const {
#if defined(__GNUC__)
        __builtin_prefetch(this);
#endif
    }

#if defined(__aarch64__)
    // Return sixteen small numbers that add up to the count.
    uint8x16_t count_in_parts() const {
        uint8x16_t parts = vdupq_n_u8(0);
        DOUBLETS_UNROLL
        for (int i = 0; i < lanes; ++i) parts += vcntq_u8(vreinterpretq_u8_u64(lane[i]));
        return parts;
    }
    int count() const { return vaddlvq_u8(count_in_parts()); }
#else
    int count() const {
        std::uint64_t pieces[width / 64];
        std::memcpy(pieces, lane, sizeof pieces);
        int sum = 0;
        for (std::uint64_t piece : pieces) sum += std::popcount(piece);
        return sum;
    }
#endif
};

// The sum of the counts of some Bits, one for each word at most.
class Tally {
#if defined(__aarch64__)
    uint32x4_t parts{};  // adding across a register is slow, so it is left until the end

  public:
    void add(const Bits& bits) { parts = vpadalq_u16(parts, vpaddlq_u8(bits.count_in_parts())); }
    std::int64_t total() const { return vaddlvq_u32(parts); }
#else
    std::int64_t sum = 0;

  public:
    void add(const Bits& bits) { sum += bits.count(); }
    std::int64_t total() const { return sum; }
#endif
};

}  // namespace doublets
