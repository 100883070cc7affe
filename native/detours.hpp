// Detours of a batch: the twin of `_letters` and `_add_detours` in plain/sweep.py.
#pragma once

#include <unordered_map>

#include "bits.hpp"
#include "groups.hpp"
#include "vectorised.hpp"

namespace doublets {

// Words of one length, with each (position, letter) that occurs given a number from 0.
struct Spellings {
    int length = 0;
    Id letters = 0;
    Ids placed;

    Spellings(const Words& words, const Ids& order) {
        if (!words.size() || order.empty()) return;
        length = static_cast<int>(words[order[0]].size());
        std::unordered_map<std::uint64_t, Id> numbers;
        placed.reserve(order.size() * length);
        for (Id word : order)
            for (std::uint64_t position = 0; position < std::uint64_t(length); ++position) {
                const auto key = position << 32 | words[word][position];
                placed.push_back(numbers.try_emplace(key, Id(numbers.size())).first->second);
            }
        letters = static_cast<Id>(numbers.size());
    }
    std::span<const Id> operator[](Id word) const {
        return std::span(placed).subspan(std::size_t(word) * length, length);
    }
};

class Detours {
  public:
    explicit Detours(const Spellings& spellings)
        : spellings(spellings), having(spellings.letters) {}

    void begin(std::span<const Id> sources) {
        std::fill(having.begin(), having.end(), Bits{});
        int bit = 0;
        for (Id source : sources) {
            for (Id letter : spellings[source]) having[letter].set(bit);
            ++bit;
        }
    }

    // A detour is the letters that match, less (length - distance): the fewest that can match at
    // this distance. So count matches down from there, in binary, with `digits` digits.
    template <int digits>
    DOUBLETS_INLINE void add(Counts& detours, int distance, Id word, const Bits& arrived) const {
        const unsigned start = distance - spellings.length;
        Bits digit[digits];
        DOUBLETS_UNROLL
        for (int k = 0; k < digits; ++k) digit[k] = start >> k & 1 ? arrived : Bits{};
        for (Id letter : spellings[word]) {
            Bits carry = having[letter];
            DOUBLETS_UNROLL
            for (int k = 0; k < digits; ++k) {
                const Bits next = digit[k] & carry;
                digit[k] = digit[k] ^ carry;
                carry = next;
            }
        }
        Bits small = arrived;
        DOUBLETS_UNROLL
        for (int k = 2; k < digits; ++k) small = small.without(digit[k]);
        const Bits even = small.without(digit[0]);
        detours[0] += even.without(digit[1]).count();
        detours[1] += (small & digit[0]).without(digit[1]).count();
        detours[2] += (even & digit[1]).count();
    }

  private:
    const Spellings& spellings;
    std::vector<Bits> having;  // the sources with each placed letter
};

}  // namespace doublets
