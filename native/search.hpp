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
Ids pair_distances(const Groups& groups, const Ids& starts, const Ids& ends, int threads,
                   const Progress& progress);

}  // namespace doublets
