// A hash table from a word's letters to its number. It does the job of a dict in the plain kernels.
#pragma once

#include <algorithm>
#include <bit>

#include "groups.hpp"

namespace doublets {

class WordTable {
  public:
    // Of words that are equal, only the first is kept. `words` must outlive the table.
    explicit WordTable(const Words& words)
        : words(words), slots(std::bit_ceil(3 * std::size_t(words.size()) + 1)) {
        for (Id word = 0; word < words.size(); ++word) {
            const std::uint64_t hash = hash_of(words[word]);
            Slot& slot = slots[place_of(words[word], hash)];
            if (slot.word < 0) slot = {word, std::uint32_t(hash)};
        }
    }

    // Return a word's number, or -1. Its letters may be of any unsigned type.
    template <class Letter>
    Id find(std::span<const Letter> letters) const {
        return slots[place_of(letters, hash_of(letters))].word;
    }

  private:
    struct Slot {
        Id word = -1;
        std::uint32_t check = 0;  // part of the hash, which spares most comparisons of letters
    };

    template <class Letter>
    static std::uint64_t hash_of(std::span<const Letter> letters) {
        std::uint64_t hash = letters.size();
        for (Letter letter : letters) hash = (std::rotl(hash, 23) ^ letter) * 0x9E3779B97F4A7C15u;
        return hash;
    }

    // Return the slot that holds these letters, or else the empty one in which they belong.
    template <class Letter>
    std::size_t place_of(std::span<const Letter> letters, std::uint64_t hash) const {
        const std::size_t mask = slots.size() - 1;
        for (std::size_t place = (hash >> 32) & mask;; place = (place + 1) & mask) {
            const Slot& slot = slots[place];
            if (slot.word < 0) return place;
            const bool may_match = slot.check == std::uint32_t(hash);
            if (may_match && std::ranges::equal(letters, words[slot.word])) return place;
        }
    }

    const Words& words;
    std::vector<Slot> slots;
};

}  // namespace doublets
