#include "shifts.hpp"

#include <array>
#include <mutex>

#include "wave.hpp"

namespace doublets {
namespace {

constexpr int most_digits = 31;

// One of the graphs, laid out over the components in which a shared word has a link.
struct Side {
    Layout layout;
    Ids number;  // shared word -> its number in the layout, or -1
    Ids shared;  // number in the layout -> shared word, or -1

    explicit Side(Version version) : layout(version.groups, roots(version), width) {
        shared.assign(layout.words(), -1);
        for (Id word : version.shared) {
            if (layout.number[word] >= 0) shared[layout.number[word]] = Id(number.size());
            number.push_back(layout.number[word]);
        }
    }

    static std::vector<Ids> roots(Version version) {
        std::vector<Ids> found;
        for (Id word : version.shared)
            if (!version.groups.of[word].empty()) found.push_back({word});
        return found;
    }
};

// Each word's distances from a batch of sources, in binary: `digits[k][word]` has every source's
// digit k. A source that has no ladder to the word is at 0.
class Distances {
  public:
    explicit Distances(const Side& side) : side(side), wave(side.layout) {}

    DOUBLETS_INLINE void measure(std::span<const Id> batch, Counts& pairs, const Jobs& jobs) {
        for (const auto& [words, _] : wave.components())
            for (int k = 0; k < used; ++k)
                std::fill(digits[k].begin() + words.first, digits[k].begin() + words.last, Bits{});
        Ids sources;
        for (Id word : batch) sources.push_back(side.number[word]);
        wave.begin(sources);
        used = 0;
        for (unsigned distance = 1; !jobs.stopped(); ++distance) {
            used = std::bit_width(distance);
            digits[used - 1].resize(side.layout.words());
            std::int64_t found = 0;
            bool moved = false;
            wave.advance([&](Id word, int gain, const Bits& now, const Bits& before)
                             DOUBLETS_INLINE {
                                 moved |= gain > 0;
                                 found += side.shared[word] >= 0 ? gain : 0;
                                 const Bits arrived = now ^ before;
                                 // Visit each digit of the distance that is 1.
                                 for (unsigned rest = distance; rest; rest &= rest - 1) {
                                     Bits& digit = digits[std::countr_zero(rest)][word];
                                     digit = digit | arrived;
                                 }
                             });
            if (!moved) break;
            if (pairs.size() == distance) pairs.push_back(0);
            pairs[distance] += found;
        }
    }

    Bits digit(int k, Id word) const { return k < used ? digits[k][word] : Bits{}; }

    const Side& side;
    Wave wave;
    int used = 0;  // how many digits the greatest distance needs

  private:
    std::array<std::vector<Bits>, most_digits> digits;
};

// Return the greatest of the binary numbers that `sources` have.
DOUBLETS_INLINE inline Id greatest(std::span<const Bits> digits, const Bits& sources) {
    Bits among = sources;
    Id most = 0;
    // From the highest digit down, keep only the sources that have a 1, if any has.
    for (int k = int(digits.size()) - 1; k >= 0; --k) {
        const Bits with_one = among & digits[k];
        if (with_one.count()) {
            among = with_one;
            most |= 1 << k;
        }
    }
    return most;
}

// Subtract each word's distances in one graph from those in the other, both ways.
DOUBLETS_INLINE inline void subtract(const Distances& a, const Distances& b, Shifts& found) {
    const int used = std::max(a.used, b.used);
    std::vector<Bits> a_less_b(used), b_less_a(used);
    for (const auto& [words, _] : a.wave.components())
        for (Id in_a = words.first; in_a < words.last; ++in_a) {
            const Id word = a.side.shared[in_a];
            if (word < 0) continue;
            const Id in_b = b.side.number[word];
            if (in_b < 0) continue;
            Bits reach_a, reach_b;  // the sources that reach the word in each graph
            Bits a_below, b_below;  // the borrows: in the end, the sources that are nearer in each
            for (int k = 0; k < used; ++k) {
                const Bits x = a.digit(k, in_a), y = b.digit(k, in_b), differ = x ^ y;
                reach_a = reach_a | x;
                reach_b = reach_b | y;
                a_less_b[k] = differ ^ a_below;
                b_less_a[k] = differ ^ b_below;
                a_below = a_below.without(differ) | (y & differ);
                b_below = b_below.without(differ) | (x & differ);
            }
            const Bits both = reach_a & reach_b;
            found.in_both += both.count();
            const auto add = [&](Shifts::Side& side, const auto& excess,
                                 const Bits& farther) DOUBLETS_INLINE {
                side.farther += farther.count();
                side.excess[word] = std::max(side.excess[word], greatest(excess, farther));
            };
            add(found.sides[0], a_less_b, b_below & both);
            add(found.sides[1], b_less_a, a_below & both);
        }
}

// Return the shared words that have a link, in batches that suit the larger graph.
Ids sources_of(const Side& larger, const Side& smaller) {
    Ids found;
    for (Id number : larger.layout.order)
        if (const Id word = larger.shared[number]; word >= 0) found.push_back(word);
    for (Id number : smaller.layout.order)
        if (const Id word = smaller.shared[number]; word >= 0 && larger.number[word] < 0)
            found.push_back(word);
    return found;
}

}  // namespace

Shifts shifts(Version before, Version after, int threads, const Progress& progress) {
    const Side a(before), b(after);
    const Ids sources = a.layout.words() > b.layout.words() ? sources_of(a, b) : sources_of(b, a);
    Shifts blank;
    for (auto& side : blank.sides) side.excess.resize(before.shared.size());
    Shifts whole = blank;
    std::mutex merging;
    Jobs jobs(count_batches(sources, width));
    jobs.run(threads, progress, [&] {
        Shifts part = blank;
        Distances in_a(a), in_b(b);
        while (const auto job = jobs.take())
            vectorised([&]() DOUBLETS_INLINE {
                in_a.measure(batch_of(sources, width, *job), part.sides[0].pairs, jobs);
                in_b.measure(batch_of(sources, width, *job), part.sides[1].pairs, jobs);
                subtract(in_a, in_b, part);
            });
        const std::lock_guard lock(merging);
        whole.in_both += part.in_both;
        for (int i : {0, 1}) {
            auto &all = whole.sides[i], &own = part.sides[i];
            all.farther += own.farther;
            add_counts(all.pairs, own.pairs);
            for (std::size_t word = 0; word < own.excess.size(); ++word)
                all.excess[word] = std::max(all.excess[word], own.excess[word]);
        }
    });
    // Each pair was met from both of its ends.
    whole.in_both /= 2;
    for (auto& side : whole.sides) {
        side.farther /= 2;
        for (auto& count : side.pairs) count /= 2;
        while (side.pairs.size() > 1 && !side.pairs.back()) side.pairs.pop_back();
    }
    return whole;
}

}  // namespace doublets
