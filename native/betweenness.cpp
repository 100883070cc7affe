// Brandes's algorithm, for a batch of sources at once. Each source has a lane: its own slot in
// every vector of numbers, so that one instruction serves several sources.
#include "betweenness.hpp"

#include <cmath>
#include <mutex>
#include <numeric>
#include <stdexcept>

#include "flags.hpp"
#include "vectorised.hpp"

namespace doublets {
namespace {

constexpr int lanes = 8;     // sources in a batch; 8 doubles fill a cache line, and 16 were slower
using Mask = std::uint16_t;  // a bit for each lane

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

    DOUBLETS_INLINE void operator+=(const Lanes& other) {
        DOUBLETS_UNROLL
        for (int i = 0; i < packs; ++i) pack[i] += other.pack[i];
    }
    void set(int lane, double value) {
        std::memcpy(reinterpret_cast<char*>(pack) + lane * sizeof value, &value, sizeof value);
    }
};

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
          values(layout.nodes()),
          offered(layout.nodes()),
          seen(layout.nodes()),
          due(layout.nodes()) {}

    std::vector<Sum> sums;  // for each word, over ordered pairs

    DOUBLETS_INLINE void run(std::span<const Id> sources, const Jobs& jobs) {
        const auto in_play = layout.components_of(sources);
        stages.clear();
        for (int i = 0; i < int(sources.size()); ++i) {
            offered[sources[i]] = Mask(1 << i);
            due.set(sources[i], 1);
            source_weights.set(i, weights[sources[i]]);
        }
        count_ladders(sources);
        for (int i = 0; i < int(sources.size()); ++i) trail[i].set(i, 1);
        spread();
        while (!stages[stages.size() - 1].empty() && !jobs.stopped()) {
            count_ladders(due.among(in_play, &Layout::Component::pools));
            spread();
            count_ladders(due.among(in_play, &Layout::Component::words));
            spread();
        }
        clear(in_play);
        for (Id stage = stages.size() - 1; stage > 0; --stage) share_back(stage);
        clear(in_play);
    }

  private:
    // Return the sum of the values of a node's neighbours.
    DOUBLETS_INLINE Lanes gathered(Id node) const {
        Lanes sum;
        for (Id other : layout.around[node]) sum += values[other];
        return sum;
    }

    // Add a stage, and put on the trail how many ladders its new lanes bring to each node.
    DOUBLETS_INLINE void count_ladders(std::span<const Id> nodes) {
        std::size_t place = stages.items.size();
        stages.add(nodes);
        if (trail.size() < stages.items.size()) trail.resize(stages.items.size());
        for (Id node : nodes) {
            const Lanes sum = gathered(node);
            const Lanes& old = values[node];
            Lanes& ladders = trail[place++];
            DOUBLETS_UNROLL
            for (int i = 0; i < packs; ++i)
                ladders.pack[i] = old.pack[i] == 0 ? sum.pack[i] : Pack{};
            seen[node] = offered[node];
            due.set(node, 0);
        }
    }

    // Write the last stage's values, and offer its lanes to its neighbours.
    DOUBLETS_INLINE void spread() {
        const Id stage = stages.size() - 1;
        write(stage);
        for (Id node : stages[stage])
            for (const Mask mask = seen[node]; Id other : layout.around[node]) {
                offered[other] |= mask;
                due.set(other, offered[other] != seen[other]);
            }
    }

    // A node's share is what each ladder that reaches it carries: its part of every pair that
    // ends there or beyond. No pair ends at a pool.
    DOUBLETS_INLINE void share_back(Id stage) {
        for (std::size_t place = stages.starts[stage]; Id node : stages[stage]) {
            const Lanes beyond = gathered(node);
            const double ends = weights[node];  // the pairs that end at the node
            Lanes& entry = trail[place++];
            Pack through{};
            DOUBLETS_UNROLL
            for (int i = 0; i < packs; ++i) {
                const Pack ladders = entry.pack[i];
                through += ladders * beyond.pack[i] * source_weights.pack[i];
                // Lanes with no ladder here get 0. Their divisor is made 1, to avoid a branch.
                const Pack any = ladders == 0 ? Pack{} : Pack{} + 1;
                entry.pack[i] = any * (ends / (ladders + (1 - any)) + beyond.pack[i]);
            }
            double parts[lanes / packs];
            std::memcpy(parts, &through, sizeof parts);
            if (ends) sums[node].add(std::accumulate(std::begin(parts), std::end(parts), 0.0));
        }
        write(stage);
    }

    // Move a stage's entries from the trail into its nodes' values.
    DOUBLETS_INLINE void write(Id stage) {
        for (std::size_t place = stages.starts[stage]; Id node : stages[stage])
            values[node] += trail[place++];
    }

    void clear(const std::vector<Layout::Component>& components) {
        for (const auto& component : components)
            for (const auto& [first, last] : {component.words, component.pools}) {
                std::memset(static_cast<void*>(values.data() + first), 0,
                            (last - first) * sizeof(Lanes));
                for (auto* masks : {offered.data(), seen.data()})
                    std::fill(masks + first, masks + last, Mask{});
            }
    }

    const Layout& layout;
    const std::vector<double>& weights;  // the words that each node stands for: none for a pool
    Lanes source_weights;
    std::vector<Lanes> values;  // each node's ladders going out, and its shares coming back
    std::vector<Mask> offered;  // for each node, the lanes that have reached a neighbour
    std::vector<Mask> seen;     // for each node, the lanes that have reached it
    Flags due;  // the nodes that are offered a lane that they have not seen
    Rows<Id> stages;
    std::vector<Lanes> trail;  // what each stage brings to each of its nodes, in the same order
};

}  // namespace

std::vector<double> betweenness(const Groups& groups, const std::vector<Ids>& components,
                                const Ids& weights, int threads, const Progress& progress) {
    const Layout layout(groups, components, lanes);
    std::vector<double> node_weights(layout.nodes());
    for (Id w = 0; w < layout.words(); ++w) node_weights[w] = weights[layout.original[w]];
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
    for (const Sum& sum : sums) found.push_back(sum.value() / 2);
    return found;
}

}  // namespace doublets
