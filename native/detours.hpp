// Detours of a batch: the twin of `_sources_by_letter` and `_add_detours` in plain/sweep.py.
#pragma once

#include <array>
#include <unordered_map>

#include "bits.hpp"
#include "groups.hpp"
#include "vectorised.hpp"

namespace doublets {

// Words of one length, with each (position, letter) that occurs given a number from 0.
struct Spellings {
    int length = 0;
    Id letters = 0;  // how many such numbers there are
    Ids placed;      // each word's numbers, end to end

    Spellings(const Words& words, const Ids& order) {
        if (!words.size() || order.empty()) return;
        length = static_cast<int>(words[order[0]].size());
        // A letter below 256 is found in a table, and any other by its hash.
        Ids common(256 * length, -1);
        std::unordered_map<std::uint64_t, Id> others;
        placed.reserve(order.size() * length);
        for (Id word : order)
            for (std::uint64_t position = 0; position < std::uint64_t(length); ++position) {
                const auto letter = words[word][position];
                Id& number = letter < 256
                                 ? common[256 * position + letter]
                                 : others.try_emplace((position << 32) | letter, -1).first->second;
                if (number < 0) number = letters++;
                placed.push_back(number);
            }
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

    // Count the sources that have `arrived` at a word by a detour of 0, of 1 and of 2. A detour is
    // at most the distance less two. The sum uses no more binary digits than that needs, so that
    // they stay in registers.
    DOUBLETS_INLINE std::array<int, 3> count(int distance, Id word, const Bits& arrived) const {
        if (distance <= 2) return {arrived.count(), 0, 0};
        if (distance == spellings.length + 2) return {0, 0, unmatched(word, arrived).count()};
        if (distance <= 5) return count<2>(distance, word, arrived);
        if (distance <= 9) return count<3>(distance, word, arrived);
        if (distance <= 17) return count<4>(distance, word, arrived);
        return count<16>(distance, word, arrived);
    }

  private:
    // Return the sources that match the word at no position.
    DOUBLETS_INLINE Bits unmatched(Id word, const Bits& arrived) const {
        Bits sources = arrived;
        for (Id letter : spellings[word]) sources = sources.without(having[letter]);
        return sources;
    }

    // A detour is the letters that match, plus the distance, less the length. Add that up in
    // binary for every source at once, two letters at a time.
    template <int digits>
    DOUBLETS_INLINE std::array<int, 3> count(int distance, Id word, const Bits& arrived) const {
        const unsigned start = distance - spellings.length;
        Bits digit[digits];
        DOUBLETS_UNROLL
        for (int k = 0; k < digits; ++k) digit[k] = ((start >> k) & 1) ? arrived : Bits{};
        const auto carry_from = [&](int lowest, const Bits& added) DOUBLETS_INLINE {
            Bits carry = added;
            DOUBLETS_UNROLL
            for (int k = lowest; k < digits; ++k) {
                const Bits next = digit[k] & carry;
                digit[k] = digit[k] ^ carry;
                carry = next;
            }
        };
        const auto letters = spellings[word];
        if (letters.size() % 2) carry_from(0, having[letters[0]]);
        for (std::size_t i = letters.size() % 2; i < letters.size(); i += 2) {
            // A full adder. If just one letter matches, the lowest digit is carried. Otherwise
            // there is a carry if both match.
            const Bits first = having[letters[i]];
            const Bits just_one = first ^ having[letters[i + 1]];
            carry_from(1, first ^ ((first ^ digit[0]) & just_one));
            digit[0] = digit[0] ^ just_one;
        }
        Bits small = arrived;  // the sources with a detour below 4
        DOUBLETS_UNROLL
        for (int k = 2; k < digits; ++k) small = small.without(digit[k]);
        const Bits even = small.without(digit[0]);
        return {even.without(digit[1]).count(), (small & digit[0]).without(digit[1]).count(),
                (even & digit[1]).count()};
    }

    const Spellings& spellings;
    std::vector<Bits> having;  // the sources with each placed letter
};

}  // namespace doublets
