// The twin of kernels/plain/search.py: breadth-first searches over groups.
#pragma once

#include "groups.hpp"
#include "workers.hpp"

namespace doublets {

struct Costs {
    Counts offence, rarity;
};

std::vector<Ids> shortest_layers(const Groups& groups, const Ids& starts, Id end, const Ids& avoid);
Ids best_ladder(const Groups& groups, const Costs& costs, std::span<const Id> starts, Id end,
                const Ids& avoid);
Ids distances_from(const Groups& groups, const Ids& sources, const Ids& avoid);

using Start = std::pair<Ids, Id>;  // the words that a search sets out from, and the moves to them

// Return (word, moves) for the words that a larger graph, in which they have `numbers`, brings
// no nearer.
std::vector<std::pair<Id, Id>> equally_far(const Groups& groups, const Start& start,
                                           const Groups& larger, const Start& start_in_larger,
                                           const Ids& numbers);

Ids pair_distances(const Groups& groups, const Ids& starts, const Ids& ends, int threads,
                   const Progress& progress);

}  // namespace doublets
