#include "search.hpp"

#include <tuple>

#include "frontier.hpp"
#include "wave.hpp"

namespace doublets {
namespace {

struct TwoWay {
    Frontier forward, backward;
    Ids met;
    Rows<Id> before, after;  // the layers on each side of `met`, the nearest first

    bool meet(const Groups& groups, std::span<const Id> starts, Id end, const Ids& avoid) {
        forward.begin(groups, starts, avoid);
        backward.begin(groups, {&end, 1}, avoid);
        met.clear();
        for (Frontier *near = &backward, *far = &forward;; near->advance()) {
            for (Id word : near->level())
                if (far->has(word)) met.push_back(word);
            if (!met.empty()) return true;
            if (near->level().empty() || far->level().empty()) return false;
            if (far->level().size() < near->level().size()) std::swap(near, far);
        }
    }

    // Find the layers of the shortest ladders, and return how many there are.
    Id find_layers(const Groups& groups, const Ids& starts, Id end, const Ids& avoid) {
        if (!meet(groups, starts, end, avoid)) return 0;
        before.clear(), after.clear();
        forward.retrace(met, before);
        backward.retrace(met, after);
        return before.size() + 1 + after.size();
    }

    std::span<const Id> layer(Id rung) const {
        const Id beyond = rung - before.size();
        return beyond < 0 ? before[-beyond - 1] : beyond ? after[beyond - 1] : met;
    }
};

thread_local TwoWay two_way;

struct Offer {
    std::int64_t offence, rarity;
    Id word;
    auto operator<=>(const Offer&) const = default;
};

struct Asked {
    Id pair, end, bit;  // the end's number in the layout, and the start's bit in the wave
};

// Answer pairs that each lie in one component, by a wave that has begun at their starts.
DOUBLETS_INLINE inline void answer_by_wave(Wave& wave, std::vector<Asked>& pending, Ids& distances,
                                           const Jobs& jobs) {
    do {
        std::size_t left = 0;
        for (const Asked asked : pending) {
            const bool reached = wave.has_reached(asked.end, asked.bit);
            distances[asked.pair] = wave.distance();
            pending[left] = asked;
            left += !reached;
        }
        pending.resize(left);
    } while (!pending.empty() && !jobs.stopped() && wave.advance([](auto&&...) {}));
}

struct Questions {
    const Groups& groups;
    const Ids &starts, &ends, &pairs;
    Ids& distances;
};

void answer_singly(const Questions& q, int threads, const Progress& progress) {
    Jobs jobs(count_batches(q.pairs, width));
    jobs.run(threads, progress, [&] {
        TwoWay& search = two_way;
        while (const auto job = jobs.take())
            for (Id pair : batch_of(q.pairs, width, *job))
                if (!jobs.stopped() &&
                    search.meet(q.groups, {&q.starts[pair], 1}, q.ends[pair], {}))
                    q.distances[pair] = search.forward.moves() + search.backward.moves();
    });
}

void answer_together(const Questions& q, int threads, const Progress& progress) {
    std::vector<Ids> roots;
    Ids place(q.groups.size(), -1), sources;
    for (Id pair : q.pairs)
        if (std::exchange(place[q.starts[pair]], 0) < 0) roots.push_back({q.starts[pair]});
    const Layout layout(q.groups, roots, width);
    for (Id number : layout.order)
        if (Id& own = place[layout.original[number]]; own == 0) {
            own = Id(sources.size());
            sources.push_back(number);
        }
    std::vector<std::vector<Asked>> batches(count_batches(sources, width));
    for (Id pair : q.pairs) {
        const Id start = place[q.starts[pair]], end = layout.number[q.ends[pair]];
        if (end >= 0 && layout.home[end] == layout.home[sources[start]])
            batches[start / width].push_back({pair, end, start % width});
    }
    Jobs jobs(batches.size());
    jobs.run(threads, progress, [&] {
        Wave wave(layout);
        while (const auto job = jobs.take()) {
            wave.begin(batch_of(sources, width, *job));
            vectorised(
                [&]() DOUBLETS_INLINE { answer_by_wave(wave, batches[*job], q.distances, jobs); });
        }
    });
}

}  // namespace

std::vector<Ids> shortest_layers(const Groups& groups, const Ids& starts, Id end,
                                 const Ids& avoid) {
    std::vector<Ids> layers(two_way.find_layers(groups, starts, end, avoid));
    for (Id rung = 0; Ids& layer : layers) {
        const auto words = two_way.layer(rung++);
        layer.assign(words.begin(), words.end());
        std::ranges::sort(layer);
    }
    return layers;
}

Ids best_ladder(const Groups& groups, const Costs& costs, const Ids& starts, Id end,
                const Ids& avoid) {
    TwoWay& search = two_way;
    const Id rungs = search.find_layers(groups, starts, end, avoid);
    if (!rungs) return {};
    // Each group's best way on to the end; `none` between layers.
    constexpr Offer none{std::numeric_limits<std::int64_t>::max(), 0, 0};
    thread_local std::vector<Offer> all_offers;
    thread_local Ids all_following;
    auto& offers = all_offers;
    auto& following = all_following;
    offers.resize(std::max<std::size_t>(offers.size(), groups.members.size()), none);
    following.resize(std::max<std::size_t>(following.size(), groups.size()));

    thread_local std::vector<Offer> kept[2];
    auto& [later, earlier] = kept;
    later.assign(1, {0, 0, end});
    for (Id rung = rungs - 1; rung--; later.swap(earlier)) {
        earlier.clear();
        for (const Offer& offer : later)
            for (Id group : groups.of[offer.word]) offers[group] = std::min(offers[group], offer);
        for (Id word : search.layer(rung)) {
            Offer best = none;
            for (Id group : groups.of[word]) best = std::min(best, offers[group]);
            following[word] = best.word;
            earlier.push_back(
                {best.offence + costs.offence[word], best.rarity + costs.rarity[word], word});
        }
        for (const Offer& offer : later)
            for (Id group : groups.of[offer.word]) offers[group] = none;
    }
    Ids ladder(rungs, std::ranges::min(later).word);
    for (Id rung = 1; rung < rungs; ++rung) ladder[rung] = following[ladder[rung - 1]];
    return ladder;
}

Ids distances_from(const Groups& groups, const Ids& sources, const Ids& avoid) {
    Ids distances(groups.size(), -1);
    each_level(groups, sources, avoid, [&](Id distance, std::span<const Id> level) {
        for (Id word : level) distances[word] = distance;
    });
    return distances;
}

Ids pair_distances(const Groups& groups, const Ids& starts, const Ids& ends, int threads,
                   const Progress& progress) {
    Ids distances(starts.size(), -1), pairs;
    std::vector<bool> is_start(groups.size());
    std::size_t distinct = 0;
    for (Id pair = 0; pair < Id(starts.size()); ++pair) {
        if (starts[pair] < 0 || ends[pair] < 0) continue;
        pairs.push_back(pair);
        distinct += !is_start[starts[pair]];
        is_start[starts[pair]] = true;
    }
    // The layout, and then each wave, take as long as a search for every 20 words of the graph, up
    // to about one for each bit.
    const std::size_t waves = (distinct + width - 1) / width;
    const bool few = pairs.size() * 20 <= (waves + 1) * std::min(groups.size(), 20 * width);
    (few ? answer_singly : answer_together)({groups, starts, ends, pairs, distances}, threads,
                                            progress);
    return distances;
}

}  // namespace doublets
