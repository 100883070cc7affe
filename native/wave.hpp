// A batch of breadth-first searches, one bit each: the twin of `arrivals` in plain/sweep.py.
//
// Only nodes that are awake are worked out. A node that gains a source stays awake for three
// levels, or until it has them all, and one that starts gaining wakes its neighbours for a level.
// That misses nothing. What a node gains, a neighbour gained a level before; and either that
// neighbour had just started, or it gained the level before too, and that source reached this node
// within the last three levels.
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
        for (const auto& component : in_play) clear(component.words), clear(component.pools);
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
        return (counts[word] == everyone) + last[word].has(bit);  // `||` would mispredict
    }

    // Make one move, and return whether any word was awake. For each that was, call
    // arrive(word, how many sources are new to it, its sources now, its sources before).
    template <class Arrive>
    DOUBLETS_INLINE bool advance(Arrive arrive) {
        ++level;
        gather(awake.among(in_play, &Layout::Component::pools), last.data(), [](auto&&...) {});
        const auto words = awake.among(in_play, &Layout::Component::words);
        gather(words, next.data(), arrive);
        last.swap(next);
        return !words.empty();
    }

  private:
    static constexpr unsigned just_gained = 4, woken = 1;  // halved at each level

    // The bits and the bookkeeping have a loop each. In one, the next node's loads would wait for
    // this node's count.
    template <class Arrive>
    DOUBLETS_INLINE void gather(std::span<const Id> nodes, Bits* to, Arrive arrive) {
        const Rows<Id>& around = layout.around;
        const Bits* from = last.data();
        const bool first_level = level == 1, cached = last.size() * sizeof(Bits) < 1 << 20;
        for (std::size_t i = 0; i < nodes.size(); ++i) {
            const Id node = nodes[i];
            // After one level, a node's neighbours have all that it has.
            Bits now = first_level ? from[node] : Bits{};
            if (cached) {
                // Rows lie end to end, so this asks early for the bits of the next few nodes.
                for (const Id& other : around[node]) {
                    from[(&other)[Layout::slack]].prefetch();
                    now = now | from[other];
                }
            } else {
                // Memory is too slow to spend on a node that may be asleep.
                for (Id other : around[nodes.data()[i + Flags::ahead]]) from[other].prefetch();
                for (Id other : around[node]) now = now | from[other];
            }
            to[node] = now;
            new_counts[i] = static_cast<std::uint16_t>(now.count());
        }
        const int all = everyone;
        Id* started = starting.data();
        for (std::size_t i = 0; i < nodes.size(); ++i) {
            const Id node = nodes[i];
            const int count = new_counts[i], gain = count - counts[node];
            arrive(node, gain, to[node], from[node]);
            counts[node] = new_counts[i];
            const unsigned before = awake[node], gained = gain ? just_gained : 0;
            awake.set(node, (before / 2 | gained) * (count != all));
            *started = node;
            started += (gained & ~before) / just_gained;
        }
        for (Id node : std::span(starting.data(), started))
            for (Id other : around[node])
                awake.set(other, awake[other] | woken * (counts[other] != all));
    }

    void clear(Range range) {
        for (auto* bits : {last.data(), next.data()})
            std::memset(static_cast<void*>(bits + range.first), 0,
                        (range.last - range.first) * sizeof(Bits));
        std::fill(counts.begin() + range.first, counts.begin() + range.last, 0);
        for (Id node = range.first; node < range.last; ++node) awake.set(node, 0);
    }

    const Layout& layout;
    std::vector<Layout::Component> in_play;
    std::vector<Bits> last, next;  // the sources that have reached each node, at two levels
    std::vector<std::uint16_t> counts, new_counts;
    Flags awake;
    Ids starting;
    Id level = 0;
    int everyone = 0;
};

}  // namespace doublets
