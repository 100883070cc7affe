// The twin of kernels/plain/fringe.py: a graph's fringe, folded away.
#pragma once

#include "groups.hpp"

namespace doublets {

struct Core {
    Groups groups;
    std::vector<Ids> components;
    Ids weights;
    Counts fringe_betweenness;
};

Core folded(const Groups& groups, const std::vector<Ids>& components);

}  // namespace doublets
