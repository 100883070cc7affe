// Brandes's algorithm, for a batch of sources at once. Each source has a lane: its own slot in
// every vector of numbers, so that one instruction serves several sources.
#include "betweenness.hpp"

#include <cmath>
#include <mutex>
#include <numeric>
#include <stdexcept>

#include "flags.hpp"
#include "fringe.hpp"
#include "vectorised.hpp"

namespace doublets {
namespace {

constexpr int lanes = 8;     // sources in a batch; 8 doubles fill a cache line
using Mask = std::uint16_t;  // a bit for each lane
static_assert(lanes <= 8, "Flags has a byte for each node's lanes");

// As many lanes as fit in one vector register.
#if defined(__aarch64__) && defined(__GNUC__)
using Pack = double __attribute__((vector_size(16)));
#elif defined(__GNUC__)
using Pack = double __attribute__((vector_size(32)));
#else
using Pack = double;
#endif
constexpr int packs = lanes * sizeof(double) / sizeof(Pack);

// A number for each lane.
struct alignas(64) Lanes {
    Pack pack[packs]{};

    template <class Change>
    DOUBLETS_INLINE Lanes combined(const Lanes& other, Change change) const {
        Lanes result = *this;
        DOUBLETS_UNROLL
        for (int i = 0; i < packs; ++i) change(result.pack[i], other.pack[i]);
        return result;
    }
    DOUBLETS_INLINE Lanes operator+(const Lanes& other) const {
        return combined(other, [](Pack& x, const Pack& y) { x += y; });
    }
    DOUBLETS_INLINE Lanes operator-(const Lanes& other) const {
        return combined(other, [](Pack& x, const Pack& y) { x -= y; });
    }
    DOUBLETS_INLINE Lanes operator*(const Lanes& other) const {
        return combined(other, [](Pack& x, const Pack& y) { x *= y; });
    }

    // Return `whole` divided by each lane. A lane of 0 counts as 1, so that it needs no branch.
    DOUBLETS_INLINE Lanes parts_of(double whole) const {
        return combined(*this, [=](Pack& x, const Pack& y) { x = whole / (y == 0 ? y + 1 : y); });
    }
    DOUBLETS_INLINE double total() const {
        Pack sum{};
        DOUBLETS_UNROLL
        for (int i = 0; i < packs; ++i) sum += pack[i];
        double parts[lanes / packs];
        std::memcpy(parts, &sum, sizeof parts);
        return std::accumulate(std::begin(parts), std::end(parts), 0.0);
    }
    void set(int lane, double value) {
        std::memcpy(reinterpret_cast<char*>(pack) + lane * sizeof value, &value, sizeof value);
    }
};

// For each mask, 1 in its lanes and 0 in the rest.
std::vector<Lanes> ones_by_mask() {
    std::vector<Lanes> ones(1 << lanes);
    for (int mask = 0; mask < 1 << lanes; ++mask)
        for (int lane = 0; lane < lanes; ++lane) ones[mask].set(lane, (mask >> lane) & 1);
    return ones;
}

// A sum in fixed point, which is the same in whatever order threads add to it.
struct Sum {
    static constexpr double unit = 0x1p40;
    std::int64_t whole = 0, fraction = 0;

    void add(double value) {
        if (!std::isfinite(value)) throw std::overflow_error("too many ladders to count");
        const auto floor = static_cast<std::int64_t>(value);
        whole += floor;
        fraction += static_cast<std::int64_t>((value - double(floor)) * unit + 0.5);
    }
    double value() const { return double(whole) + double(fraction) / unit; }
};

// The search out from a batch of sources, and the way back. Both go stage by stage, where a stage
// is the pools, or the words, that some lane reaches at one level.
//
// A node simply adds up the values of all its neighbours. That is right because a whole stage adds
// before any of it writes. So when a lane first reaches a node, the only neighbours with a value in
// that lane are in the stage that feeds it. That is the stage before it on the way out, and the
// stage after it on the way back.
class Batch {
  public:
    Batch(const Layout& layout, const std::vector<double>& weights)
        : sums(layout.words()),
          layout(layout),
          weights(weights),
          ladders(layout.nodes()),
          own_shares(layout.nodes()),
          shares(layout.nodes()),
          pending(layout.nodes()),
          seen(layout.nodes()),
          due(layout.nodes()) {}

    std::vector<Sum> sums;  // for each word, over ordered pairs

    DOUBLETS_INLINE void run(std::span<const Id> sources, const Jobs& jobs) {
        const auto in_play = layout.components_of(sources);
        stages.clear();
        arrivals.clear();
        Lanes source_weights;
        for (int lane = 0; lane < int(sources.size()); ++lane) {
            source_weights.set(lane, weights[sources[lane]]);
            ladders[sources[lane]].set(lane, 1);
            due.set(sources[lane], 1 << lane);
        }
        go_out(sources);
        while (!stages[stages.size() - 1].empty() && !jobs.stopped()) {
            go_out(due.among(in_play, &Layout::Component::pools));
            go_out(due.among(in_play, &Layout::Component::words));
        }

        // A node's share is what each ladder that reaches it carries: its part of every pair that
        // ends there or beyond. No pair ends at a pool.
        for (const auto& [words, _] : in_play)
            for (Id word = words.first; word < words.last; ++word)
                own_shares[word] = ladders[word].parts_of(weights[word]);
        for (Id stage = stages.size() - 1; stage > 0; --stage) share_back(stage);

        // A source carries none of its own pairs.
        for (int lane = 0; lane < int(sources.size()); ++lane) ladders[sources[lane]].set(lane, 0);
        for (const auto& [words, pools] : in_play) {
            for (Id word = words.first; word < words.last; ++word) {
                const Lanes beyond = shares[word] - own_shares[word];
                sums[word].add((ladders[word] * beyond * source_weights).total());
                clear(word);
            }
            for (Id pool = pools.first; pool < pools.last; ++pool) clear(pool);
        }
    }

  private:
    // Add a stage. Count the ladders of the lanes that are due at its nodes, and make those lanes
    // due at any neighbour that they have not reached.
    DOUBLETS_INLINE void go_out(std::span<const Id> nodes) {
        const std::size_t first = arrivals.size();
        stages.add(nodes);
        arrivals.resize(first + nodes.size());
        const auto arriving = std::span(arrivals).subspan(first);
        for (std::size_t i = 0; i < nodes.size(); ++i) {
            const Id node = nodes[i];
            arriving[i] = Mask(due[node]);
            seen.set(node, seen[node] | due[node]);
            due.set(node, 0);
        }
        for (std::size_t i = 0; i < nodes.size(); ++i) {
            const unsigned mask = arriving[i];
            Lanes before;
            for (Id other : layout.around[nodes[i]]) {
                before = before + ladders[other];
                due.set(other, due[other] | (mask & ~seen[other]));
            }
            pending[i] = ladders[nodes[i]] + before * ones[mask];
        }
        for (std::size_t i = 0; i < nodes.size(); ++i) ladders[nodes[i]] = pending[i];
    }

    DOUBLETS_INLINE void share_back(Id stage) {
        const auto nodes = stages[stage];
        const auto arriving = std::span(arrivals).subspan(stages.starts[stage]);
        for (std::size_t i = 0; i < nodes.size(); ++i) {
            Lanes share = own_shares[nodes[i]];
            for (Id other : layout.around[nodes[i]]) share = share + shares[other];
            pending[i] = shares[nodes[i]] + share * ones[arriving[i]];
        }
        for (std::size_t i = 0; i < nodes.size(); ++i) shares[nodes[i]] = pending[i];
    }

    DOUBLETS_INLINE void clear(Id node) {
        ladders[node] = shares[node] = Lanes{};
        seen.set(node, 0);
    }

    const Layout& layout;
    const std::vector<double>& weights;  // the words that each word stands for
    const std::vector<Lanes> ones = ones_by_mask();
    std::vector<Lanes> ladders;     // how many shortest ladders reach each node
    std::vector<Lanes> own_shares;  // each one's part of the pairs that end at the node
    std::vector<Lanes> shares;      // that, and its part of those that end beyond
    std::vector<Lanes> pending;     // a stage's new values, until all are worked out
    Flags seen;                     // for each node, the lanes that have reached it
    Flags due;                      // and those that will at its next stage
    Rows<Id> stages;
    std::vector<Mask> arrivals;  // the lanes that each stage brings to each of its nodes
};

}  // namespace

std::vector<double> betweenness(const Groups& groups, const std::vector<Ids>& components,
                                int threads, const Progress& progress) {
    const Core core = folded(groups, components);
    const Layout layout(core.groups, core.components, lanes);
    std::vector<double> node_weights(layout.words());
    for (Id w = 0; w < layout.words(); ++w) node_weights[w] = core.weights[layout.original[w]];
    std::vector<Sum> sums(groups.size());
    std::mutex merging;
    Jobs jobs(count_batches(layout.order, lanes));
    jobs.run(threads, progress, [&] {
        Batch batch(layout, node_weights);
        while (const auto job = jobs.take())
            vectorised(
                [&]() DOUBLETS_INLINE { batch.run(batch_of(layout.order, lanes, *job), jobs); });
        const std::lock_guard lock(merging);
        for (Id w = 0; w < layout.words(); ++w) {
            sums[layout.original[w]].whole += batch.sums[w].whole;
            sums[layout.original[w]].fraction += batch.sums[w].fraction;
        }
    });
    std::vector<double> found;
    for (Id word = 0; word < groups.size(); ++word)
        found.push_back(double(core.fringe_betweenness[word]) + sums[word].value() / 2);
    return found;
}

}  // namespace doublets
