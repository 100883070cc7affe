// A batch of breadth-first searches, one bit each: the twin of `arrivals` in plain/sweep.py.
//
// To save work, a level looks only at the nodes that are awake. There are two rules:
// - A node that gains a source stays awake for three levels, or until it has every source.
// - A node that starts gaining, after a level without, wakes its neighbours for one level.
//
// These miss nothing. Whatever a node is due to gain, a neighbour gained at the last level. If the
// neighbour had just started gaining, it woke the node. If not, it gained another source the level
// before. That one reached the node within the last three levels, so the node is still awake.
#pragma once

#include "bits.hpp"
#include "flags.hpp"
#include "vectorised.hpp"

namespace doublets {

class Wave {
  public:
    explicit Wave(const Layout& layout)
        : layout(layout),
          last(layout.nodes()),
          next(layout.nodes()),
          counts(layout.nodes()),
          new_counts(layout.nodes()),
          awake(layout.nodes()),
          starting(layout.nodes() + 1) {}

    // Start afresh, with a bit for each source in turn. One given as -1 reaches nothing.
    void begin(std::span<const Id> sources) {
        for (const auto& component : in_play) {
            clear(component.words);
            clear(component.pools);
        }
        in_play = layout.components_of(sources);
        level = everyone = 0;
        for (int bit = 0; bit < int(sources.size()); ++bit) {
            const Id source = sources[bit];
            if (source < 0) continue;
            ++everyone;
            last[source].set(bit);
            counts[source] = 1;
            awake.set(source, just_gained);
            for (Id node : layout.around[source]) awake.set(node, awake[node] | woken);
        }
    }

    Id distance() const { return level; }
    const std::vector<Layout::Component>& components() const { return in_play; }
    bool has_reached(Id word, int bit) const {
        // A word that has every source is asleep, and its bits may be out of date. The + is an
        // `||` without a branch.
        return (counts[word] == everyone) + last[word].has(bit);
    }

    // The sources that are new to a word which was awake at this level.
    Bits arrived(Id word) const { return last[word] ^ next[word]; }

    // Make one move, and return in order the words that were awake. For each of them, call
    // arrive(word, how many sources are new to it, its sources now, its sources before).
    template <class Arrive>
    DOUBLETS_INLINE std::span<const Id> advance(Arrive arrive) {
        ++level;
        gather(awake.among(in_play, &Layout::Component::pools), last.data(), [](auto&&...) {});
        const auto words = awake.among(in_play, &Layout::Component::words);
        gather(words, next.data(), arrive);
        last.swap(next);
        return words;
    }

  private:
    // A node's flag in `awake` is halved at each level, so 4 lasts three levels and 1 lasts one.
    static constexpr unsigned just_gained = 4;
    static constexpr unsigned woken = 1;

    // Give each node its neighbours' sources, and then settle which nodes are awake. These are
    // separate loops, since in a single one each node's loads would wait for the last one's count.
    template <class Arrive>
    DOUBLETS_INLINE void gather(std::span<const Id> nodes, Bits* to, Arrive arrive) {
        const Rows<Id>& around = layout.around;
        const Bits* from = last.data();
        const bool first_level = level == 1;
        const bool fits_in_cache = last.size() * sizeof(Bits) < (1 << 20);
        for (std::size_t i = 0; i < nodes.size(); ++i) {
            const Id node = nodes[i];
            // After the first level a node's own bits add nothing: its neighbours have them all.
            Bits now = first_level ? from[node] : Bits{};
            if (fits_in_cache) {
                // Rows lie end to end, so this asks early for the bits of the next few nodes.
                for (const Id& other : around[node]) {
                    from[(&other)[Layout::slack]].prefetch();
                    now = now | from[other];
                }
            } else {
                // Loads from main memory are slow, so ask early only for nodes that are awake.
                const Id later = nodes.data()[i + Flags::ahead];
                to[later].prefetch();
                for (Id other : around[later]) from[other].prefetch();
                for (Id other : around[node]) now = now | from[other];
            }
            to[node] = now;
            new_counts[i] = static_cast<std::uint16_t>(now.count());
        }
        const int all = everyone;
        // From here on, conditions are written as arithmetic, since branches would mispredict.
        Id* started = starting.data();
        for (std::size_t i = 0; i < nodes.size(); ++i) {
            const Id node = nodes[i];
            const int count = new_counts[i], gain = count - counts[node];
            arrive(node, gain, to[node], from[node]);
            counts[node] = new_counts[i];
            const unsigned before = awake[node], gained = gain ? just_gained : 0;
            awake.set(node, ((before / 2) | gained) * (count != all));  // asleep if it has all
            // Keep the node in `starting` if it gained at this level and not at the last.
            *started = node;
            started += (gained & ~before) / just_gained;
        }
        // Wake the neighbours of those nodes, but for any that has every source.
        for (Id node : std::span(starting.data(), started))
            for (Id other : around[node])
                awake.set(other, awake[other] | (woken * (counts[other] != all)));
    }

    void clear(Range range) {
        for (auto* bits : {last.data(), next.data()})
            std::memset(static_cast<void*>(bits + range.first), 0,
                        (range.last - range.first) * sizeof(Bits));
        std::fill(counts.begin() + range.first, counts.begin() + range.last, 0);
        for (Id node = range.first; node < range.last; ++node) awake.set(node, 0);
    }

    const Layout& layout;
    std::vector<Layout::Component> in_play;  // the components that hold a source
    std::vector<Bits> last, next;  // the sources that have reached each node, at two levels
    std::vector<std::uint16_t> counts;      // how many sources each node has
    std::vector<std::uint16_t> new_counts;  // the same, for the nodes of one `gather` in turn
    Flags awake;
    Ids starting;  // the nodes that have just started gaining
    Id level = 0;
    int everyone = 0;  // how many sources there are
};

}  // namespace doublets
