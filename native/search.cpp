#include "search.hpp"

#include <tuple>

#include "frontier.hpp"
#include "wave.hpp"

namespace doublets {
namespace {

// A search from both ends. `met` holds the words where the two sides meet.
struct TwoWay {
    Frontier forward, backward;
    Ids met;
    Rows<Id> before, after;  // the layers on each side of `met`, the nearest first

    bool meet(const Groups& groups, std::span<const Id> starts, Id end, const Ids& avoid) {
        forward.begin(groups, starts, avoid);
        backward.begin(groups, {&end, 1}, avoid);
        while (true) {
            Frontier* smaller = &forward;
            Frontier* larger = &backward;
            if (larger->level().size() < smaller->level().size()) std::swap(smaller, larger);
            if (smaller->level().empty()) return false;
            const auto in_both = larger->in_level(smaller->level());
            if (!in_both.empty()) {
                met.assign(in_both.begin(), in_both.end());
                return true;
            }
            smaller->advance();
        }
    }

    // Find the layers of the shortest ladders, and return how many there are.
    Id find_layers(const Groups& groups, std::span<const Id> starts, Id end, const Ids& avoid) {
        if (!meet(groups, starts, end, avoid)) return 0;
        before.clear();
        after.clear();
        forward.retrace(met, before);
        backward.retrace(met, after);
        return before.size() + 1 + after.size();
    }

    std::span<const Id> layer(Id rung) const {
        const Id meeting = before.size();
        if (rung < meeting) return before[meeting - rung - 1];
        if (rung > meeting) return after[rung - meeting - 1];
        return met;
    }
};

// A way on to the end: its cost, and the word that it begins with. The least is the best.
struct Offer {
    std::int64_t offence, rarity;
    Id word;

    // By offence, then rarity, then word. `&` and `|` make no branches, which would mispredict.
    bool operator<(const Offer& other) const {
        const bool plainer = (rarity < other.rarity) |
                             ((rarity == other.rarity) & (word < other.word));
        return (offence < other.offence) | ((offence == other.offence) & plainer);
    }
};

// What a thread keeps between searches, to save allocating it.
struct Kept {
    TwoWay search;
    std::vector<Offer> offers;          // for each group
    std::vector<Offer> later, earlier;  // for the words of two layers
    Ids following;                      // for each word
};

// Finding a thread's copy is slow, and were this inlined the compiler would do it at every use.
DOUBLETS_NOINLINE Kept& kept_by_thread() {
    thread_local Kept kept;
    return kept;
}

// A pair that a wave has yet to answer.
struct Asked {
    Id pair;  // its row in the caller's list
    Id end;   // the end's number in the layout
    Id bit;   // the start's bit in the wave
};

// Answer pairs that each lie in one component, by a wave that has begun at their starts.
DOUBLETS_INLINE inline void answer_by_wave(Wave& wave, std::vector<Asked>& pending, Ids& distances,
                                           const Jobs& jobs) {
    while (true) {
        std::size_t left = 0;  // the pairs still unanswered are moved to the front
        for (const Asked asked : pending) {
            const bool reached = wave.has_reached(asked.end, asked.bit);
            distances[asked.pair] = wave.distance();
            pending[left] = asked;
            left += !reached;
        }
        pending.resize(left);
        if (pending.empty() || jobs.stopped()) return;
        const auto awake = wave.advance([](auto&&...) {});
        if (awake.empty()) return;
    }
}

struct Questions {
    const Groups& groups;
    const Ids &starts, &ends, &pairs;
    Ids& distances;
};

// Answer each pair by a two-way search of its own.
void answer_singly(const Questions& q, int threads, const Progress& progress) {
    Jobs jobs(count_batches(q.pairs, width));
    jobs.run(threads, progress, [&] {
        TwoWay& search = kept_by_thread().search;
        while (const auto job = jobs.take())
            for (Id pair : batch_of(q.pairs, width, *job)) {
                if (jobs.stopped()) return;
                const bool met = search.meet(q.groups, {&q.starts[pair], 1}, q.ends[pair], {});
                if (met) q.distances[pair] = search.forward.moves() + search.backward.moves();
            }
    });
}

// Answer the pairs by waves, each of which searches from a whole batch of starts.
void answer_together(const Questions& q, int threads, const Progress& progress) {
    std::vector<Ids> roots;
    std::vector<bool> is_start(q.groups.size());
    for (Id pair : q.pairs) {
        const Id start = q.starts[pair];
        if (!is_start[start]) roots.push_back({start});
        is_start[start] = true;
    }
    const Layout layout(q.groups, roots, width);
    Ids sources;                     // the starts' numbers, in the layout's order
    Ids place(q.groups.size(), -1);  // each start's place in `sources`
    for (Id number : layout.order) {
        const Id word = layout.original[number];
        if (!is_start[word]) continue;
        place[word] = Id(sources.size());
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
    TwoWay& search = kept_by_thread().search;
    std::vector<Ids> layers(search.find_layers(groups, starts, end, avoid));
    for (Id rung = 0; rung < Id(layers.size()); ++rung) {
        const auto words = search.layer(rung);
        layers[rung].assign(words.begin(), words.end());
        std::ranges::sort(layers[rung]);
    }
    return layers;
}

Ids best_ladder(const Groups& groups, const Costs& costs, std::span<const Id> starts, Id end,
                const Ids& avoid) {
    auto& [search, offers, later, earlier, following] = kept_by_thread();
    const Id rungs = search.find_layers(groups, starts, end, avoid);
    if (!rungs) return {};
    // Work back from the end. `offers` has each group's best way on, and is put back to `none`
    // after each layer.
    constexpr Offer none{std::numeric_limits<std::int64_t>::max(), 0, 0};
    offers.resize(std::max<std::size_t>(offers.size(), groups.members.size()), none);
    following.resize(std::max<std::size_t>(following.size(), groups.size()));

    later.assign(1, {0, 0, end});
    for (Id rung = rungs - 2; rung >= 0; --rung) {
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
        later.swap(earlier);
    }
    Ids ladder(rungs, std::min_element(later.begin(), later.end())->word);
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

std::vector<std::pair<Id, Id>> equally_far(const Groups& groups, const Start& start,
                                           const Groups& larger, const Start& start_in_larger,
                                           const Ids& numbers) {
    const Ids own = distances_from(groups, start.first, {});
    const Ids other = distances_from(larger, start_in_larger.first, {});
    std::vector<std::pair<Id, Id>> found;
    for (Id word = 0; word < groups.size(); ++word) {
        if (own[word] < 0 || other[numbers[word]] < 0) continue;
        const Id moves = own[word] + start.second;
        if (moves > 0 && moves == other[numbers[word]] + start_in_larger.second)
            found.emplace_back(word, moves);
    }
    return found;
}

Ids pair_distances(const Groups& groups, const Ids& starts, const Ids& ends, int threads,
                   const Progress& progress) {
    Ids distances(starts.size(), -1), pairs;
    std::vector<bool> is_start(groups.size());
    std::size_t distinct = 0;
    for (Id pair = 0; pair < Id(starts.size()); ++pair) {
        if (starts[pair] < 0 || ends[pair] < 0) continue;
        pairs.push_back(pair);
        if (!is_start[starts[pair]]) ++distinct;
        is_start[starts[pair]] = true;
    }
    // Choose the quicker way. A wave takes about as long as one two-way search for every 20 words
    // of the graph, but no longer than `width` searches. Making the layout takes as long as a wave.
    constexpr int words_a_search = 20;
    const std::size_t waves = (distinct + width - 1) / width;
    const std::size_t cost_singly = pairs.size() * words_a_search;
    const std::size_t cost_together = (waves + 1) * std::min(groups.size(), words_a_search * width);
    const Questions questions{groups, starts, ends, pairs, distances};
    if (cost_singly <= cost_together)
        answer_singly(questions, threads, progress);
    else
        answer_together(questions, threads, progress);
    return distances;
}

}  // namespace doublets
