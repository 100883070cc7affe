// A batch of breadth-first searches, one bit each: the twin of `_arrivals` in plain/sweep.py.
#pragma once

#include <algorithm>
#include <cstring>

#include "bits.hpp"
#include "groups.hpp"
#include "vectorised.hpp"

namespace doublets {

struct Range {
    Id first, last;
};

// The words or groups that need another look. Marking one is a single store.
class Marks {
  public:
    explicit Marks(Id size) : marked(size + 8), taken(size + 8) {}
    void mark(Id id) { marked[id] = Flag::on; }

    // Return the marked ids of a range in order, and clear their marks.
    std::span<const Id> take(Range range) {
        std::size_t count = 0;
        for (Id id = range.first; id < range.last; id += 8) {
            std::uint64_t eight;
            std::memcpy(&eight, &marked[id], 8);
            if (!eight) continue;
            for (int i = 0; i < 8; ++i) {
                taken[count] = id + i;
                count += marked[id + i] == Flag::on;
            }
            std::memset(&marked[id], 0, 8);
        }
        return {taken.data(), count};
    }

  private:
    enum class Flag : unsigned char { off, on };  // unlike a char, it aliases nothing
    std::vector<Flag> marked;
    Ids taken;
};

class Wave {
  public:
    explicit Wave(const Groups& groups)
        : groups(groups),
          of_word(groups.size()),
          of_group(groups.members.size()),
          counts(groups.size()),
          stale_words(groups.size()),
          stale_groups(groups.members.size()) {}

    // Start afresh. The two ranges hold all that the sources can reach.
    void begin(std::span<const Id> sources, Range reachable_words, Range reachable_groups) {
        stale_groups.take(group_range);
        word_range = reachable_words;
        group_range = reachable_groups;
        std::fill(of_word.begin() + word_range.first, of_word.begin() + word_range.last, Bits{});
        std::fill(counts.begin() + word_range.first, counts.begin() + word_range.last, 0);
        std::fill(of_group.begin() + group_range.first, of_group.begin() + group_range.last,
                  Bits{});
        everyone = 0;
        for (Id source : sources) {
            of_word[source].set(everyone++);
            counts[source] = 1;
            for (Id group : groups.of[source]) stale_groups.mark(group);
        }
    }

    const Bits& reached(Id word) const { return of_word[word]; }

    // Make one move, and call arrive(word, new sources, how many) for each word that gains any.
    // Return whether there was anywhere to go.
    template <class Arrive>
    DOUBLETS_INLINE bool advance(Arrive arrive) {
        const auto active = stale_groups.take(group_range);
        for (std::size_t i = 0; i < active.size(); ++i) {
            fetch_ahead(active, i, groups.members, of_word);
            Bits pooled;
            for (Id word : groups.members[active[i]]) {
                pooled = pooled | of_word[word];
                stale_words.mark(word);
            }
            of_group[active[i]] = pooled;
        }
        const auto touched = stale_words.take(word_range);
        for (std::size_t i = 0; i < touched.size(); ++i) {
            fetch_ahead(touched, i, groups.of, of_group);
            const Id word = touched[i];
            const int before = counts[word];
            if (before == everyone) continue;
            Bits pooled = of_word[word];
            for (Id group : groups.of[word]) pooled = pooled | of_group[group];
            const int count = pooled.count();
            if (count == before) continue;
            arrive(word, pooled ^ of_word[word], count - before);
            of_word[word] = pooled;
            counts[word] = static_cast<std::uint16_t>(count);
            for (Id group : groups.of[word]) stale_groups.mark(group);
        }
        return !active.empty();
    }

  private:
    // On a graph too large for the cache, ask early for the bits that a later row will need.
    static void fetch_ahead(std::span<const Id> todo, std::size_t i, const Rows<Id>& rows,
                            const std::vector<Bits>& bits) {
        constexpr std::size_t ahead = 8, cached = (1 << 20) / sizeof(Bits);
        if (bits.size() > cached && i + ahead < todo.size())
            for (Id id : rows[todo[i + ahead]]) bits[id].prefetch();
    }

    const Groups& groups;
    std::vector<Bits> of_word, of_group;  // the sources that have reached each
    std::vector<std::uint16_t> counts;
    Marks stale_words, stale_groups;
    Range word_range{}, group_range{};
    int everyone = 0;
};

}  // namespace doublets
