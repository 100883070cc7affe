#include "search.hpp"

#include <algorithm>
#include <limits>
#include <tuple>

#include "wave.hpp"

namespace doublets {
namespace {

// One end of a search. Its arrays outlive it and are never cleared: a mark counts only if it is
// at least `base`, and each search starts above every mark of the last.
class Search {
  public:
    void begin(const Groups& graph, std::span<const Id> sources, const Ids& avoid) {
        groups = &graph;
        const std::size_t size = graph.size();
        if (marks.size() < size) marks.resize(size), queue.resize(size + 1);
        entered.resize(std::max<std::size_t>(entered.size(), graph.members.size()));
        base += 2 * depth + 4;
        if (base > std::numeric_limits<Mark>::max() / 2) {
            std::ranges::fill(marks, 0);
            std::ranges::fill(entered, 0);
            base = 1;
        }
        depth = head = tail = 0;
        for (Id word : avoid) marks[word] = base;
        for (Id word : sources) visit(word, tail, base, base + 1);
    }

    std::span<const Id> level() const { return {queue.data() + head, queue.data() + tail}; }
    Id moves() const { return depth; }
    Id distance(Id word) const { return marks[word] > base ? Id(marks[word] - base - 1) : -1; }

    void advance() {
        const auto words = level();
        const Mark floor = base, mark = base + 1 + ++depth;
        Id end = head = tail;
        for (Id word : words)
            for (Id group : groups->of[word])
                if (std::exchange(entered[group], floor) < floor)
                    for (Id other : groups->members[group]) visit(other, end, floor, mark);
        tail = end;
    }

    // Append to `layers` those that lead from its last one back to the sources.
    void retrace(std::vector<Ids>& layers) {
        for (Id d = depth; d--;) {
            Ids layer;
            const Mark mark = base + 1 + d;
            for (Id word : layers.back())
                for (Id group : groups->of[word])
                    if (std::exchange(entered[group], mark) != mark)
                        for (Id other : groups->members[group])
                            if (marks[other] == mark) marks[other] = base, layer.push_back(other);
            layers.push_back(std::move(layer));
        }
    }

  private:
    using Mark = std::uint32_t;

    // Whether a word is new cannot be predicted, so this takes no branch.
    void visit(Id word, Id& end, Mark floor, Mark mark) {
        const Mark old = marks[word];
        marks[word] = old < floor ? mark : old;
        queue[end] = word;
        end += old < floor;
    }

    const Groups* groups = nullptr;
    std::vector<Mark> marks, entered;
    Ids queue;
    Mark base = 0;
    Id depth = 0, head = 0, tail = 0;
};

struct TwoWay {
    Search forward, backward;
    Ids met;

    bool meet(const Groups& groups, std::span<const Id> starts, Id end, const Ids& avoid) {
        forward.begin(groups, starts, avoid);
        backward.begin(groups, {&end, 1}, avoid);
        met.clear();
        for (Search *near = &backward, *far = &forward;; near->advance()) {
            for (Id word : near->level())
                if (far->distance(word) >= 0) met.push_back(word);
            if (!met.empty()) return true;
            if (near->level().empty() || far->level().empty()) return false;
            if (far->level().size() < near->level().size()) std::swap(near, far);
        }
    }

    std::vector<Ids> layers(const Groups& groups, const Ids& starts, Id end, const Ids& avoid) {
        if (!meet(groups, starts, end, avoid)) return {};
        std::vector<Ids> found{met};
        forward.retrace(found);
        std::ranges::reverse(found);
        backward.retrace(found);
        return found;
    }
};

thread_local TwoWay two_way;

struct Offer {
    std::int64_t offence, rarity;
    Id word;
    auto operator<=>(const Offer&) const = default;
};

}  // namespace

std::vector<Ids> shortest_layers(const Groups& groups, const Ids& starts, Id end,
                                 const Ids& avoid) {
    auto layers = two_way.layers(groups, starts, end, avoid);
    for (Ids& layer : layers) std::ranges::sort(layer);
    return layers;
}

Ids best_ladder(const Groups& groups, const Costs& costs, const Ids& starts, Id end,
                const Ids& avoid) {
    const auto layers = two_way.layers(groups, starts, end, avoid);
    if (layers.empty()) return {};
    // Each group's best way on to the end; `none` between layers.
    constexpr Offer none{std::numeric_limits<std::int64_t>::max(), 0, 0};
    thread_local std::vector<Offer> all_offers;
    thread_local Ids all_following;
    auto& offers = all_offers;
    auto& following = all_following;
    offers.resize(std::max<std::size_t>(offers.size(), groups.members.size()), none);
    following.resize(std::max<std::size_t>(following.size(), groups.size()));

    std::vector<Offer> later{{0, 0, end}}, earlier;
    for (std::size_t rung = layers.size() - 1; rung--; later.swap(earlier)) {
        earlier.clear();
        earlier.reserve(layers[rung].size());
        for (const Offer& offer : later)
            for (Id group : groups.of[offer.word]) offers[group] = std::min(offers[group], offer);
        for (Id word : layers[rung]) {
            Offer best = none;
            for (Id group : groups.of[word]) best = std::min(best, offers[group]);
            following[word] = best.word;
            earlier.push_back(
                {best.offence + costs.offence[word], best.rarity + costs.rarity[word], word});
        }
        for (const Offer& offer : later)
            for (Id group : groups.of[offer.word]) offers[group] = none;
    }
    Ids ladder{std::ranges::min(later).word};
    while (ladder.back() != end) ladder.push_back(following[ladder.back()]);
    return ladder;
}

Ids distances_from(const Groups& groups, const Ids& sources, const Ids& avoid) {
    Ids distances(groups.size(), -1);
    Search& search = two_way.forward;
    for (search.begin(groups, sources, avoid); !search.level().empty(); search.advance())
        for (Id word : search.level()) distances[word] = search.moves();
    return distances;
}

// Pairs are taken in batches that share `width` starts. A batch with many pairs is answered by
// one wave from all of its starts, and any other by a search for each pair.
Ids pair_distances(const Groups& groups, const Ids& starts, const Ids& ends, int threads,
                   const Progress& progress) {
    Ids distances(starts.size(), -1), sources, place(groups.size(), -1);
    std::vector<Ids> batches;
    for (Id pair = 0; pair < static_cast<Id>(starts.size()); ++pair) {
        const Id start = starts[pair];
        if (start < 0 || ends[pair] < 0) continue;
        if (place[start] < 0) {
            if (sources.size() % width == 0) batches.emplace_back();
            place[start] = static_cast<Id>(sources.size());
            sources.push_back(start);
        }
        batches[place[start] / width].push_back(pair);
    }
    Jobs jobs(batches.size());
    jobs.run(threads, progress, [&] {
        std::optional<Wave> wave;
        while (const auto job = jobs.take()) {
            Ids& pending = batches[*job];
            if (pending.size() < 2 * width) {
                for (Id pair : pending)
                    if (!jobs.stopped() && two_way.meet(groups, {&starts[pair], 1}, ends[pair], {}))
                        distances[pair] = two_way.forward.moves() + two_way.backward.moves();
                continue;
            }
            if (!wave) wave.emplace(groups);
            const auto batch = std::span(sources).subspan(*job * width);
            wave->begin(batch.first(std::min<std::size_t>(width, batch.size())), {0, groups.size()},
                        {0, groups.members.size()});
            Id distance = 0;
            do {
                std::erase_if(pending, [&](Id pair) {
                    if (!wave->reached(ends[pair]).has(place[starts[pair]] % width)) return false;
                    distances[pair] = distance;
                    return true;
                });
                ++distance;
            } while (!pending.empty() && !jobs.stopped() && wave->advance([](auto&&...) {}));
        }
    });
    return distances;
}

}  // namespace doublets
