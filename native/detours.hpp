// Detours of a batch: the twin of `_sources_by_letter` and `_add_detours` in plain/sweep.py.
#pragma once

#include <array>
#include <stdexcept>
#include <unordered_map>

#include "wave.hpp"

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
        for (Id word : order) {
            if (std::ssize(words[word]) != length)
                throw std::invalid_argument("detours need words of one length");
            for (std::uint64_t position = 0; position < std::uint64_t(length); ++position) {
                const auto letter = words[word][position];
                Id& number = letter < 256
                                 ? common[256 * position + letter]
                                 : others.try_emplace((position << 32) | letter, -1).first->second;
                if (number < 0) number = letters++;
                placed.push_back(number);
            }
        }
    }
    std::span<const Id> operator[](Id word) const {
        return {placed.data() + std::size_t(word) * length, std::size_t(length)};
    }
};

using ByDetour = std::array<std::int64_t, 3>;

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

    // Count the sources that have just arrived at some words by a detour of 0, of 1 and of 2.
    DOUBLETS_INLINE ByDetour count(const Wave& wave, std::span<const Id> words) const {
        const int distance = wave.distance();
        const int length = spellings.length;
        if (distance <= 2) return {arrivals(wave, words), 0, 0};
        if (distance == length + 2) return {0, 0, unmatched_arrivals(wave, words)};
        // These pairs differ in two places or more, so their detours take only so many values.
        // The sum has just enough binary digits to tell those apart, so that it stays in registers.
        const int values = std::min(distance, length) - 1;
        ByDetour found = values <= 4   ? by_sum<2>(wave, words)
                         : values <= 8 ? by_sum<3>(wave, words)
                                       : by_sum<16>(wave, words);
        if (distance > length) found[0] = 0;  // a sum that looks like 0 has overflowed
        return found;
    }

  private:
    DOUBLETS_INLINE static std::int64_t arrivals(const Wave& wave, std::span<const Id> words) {
        Tally tally;
        for (Id word : words) tally.add(wave.arrived(word));
        return tally.total();
    }

    // Count the sources that match their word at no position.
    DOUBLETS_INLINE std::int64_t unmatched_arrivals(const Wave& wave,
                                                    std::span<const Id> words) const {
        Tally tally;
        for (Id word : words) {
            Bits sources = wave.arrived(word);
            for (Id letter : spellings[word]) sources = sources.without(having[letter]);
            tally.add(sources);
        }
        return tally.total();
    }

    // A detour is the letters that match, plus the distance, less the length. Add that up in
    // binary for every source at once, two letters at a time.
    template <int digits>
    DOUBLETS_INLINE ByDetour by_sum(const Wave& wave, std::span<const Id> words) const {
        const unsigned start = wave.distance() - spellings.length;
        Tally of_0, of_1, of_2;
        for (Id word : words) {
            Bits digit[digits];
            DOUBLETS_UNROLL
            for (int k = 0; k < digits; ++k) digit[k] = Bits::all((start >> k) & 1);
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
            Bits small = wave.arrived(word);  // the sources with a detour below 4
            DOUBLETS_UNROLL
            for (int k = 2; k < digits; ++k) small = small.without(digit[k]);
            const Bits even = small.without(digit[0]);
            of_0.add(even.without(digit[1]));
            of_1.add((small & digit[0]).without(digit[1]));
            of_2.add(even & digit[1]);
        }
        return {of_0.total(), of_1.total(), of_2.total()};
    }

    const Spellings& spellings;
    std::vector<Bits> having;  // the sources with each placed letter
};

}  // namespace doublets
