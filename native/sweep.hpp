// The twin of kernels/plain/sweep.py: every distance in a graph.
#pragma once

#include "groups.hpp"
#include "workers.hpp"

namespace doublets {

struct Sweep {
    Counts pairs{0}, detours{0, 0, 0};
    Ids eccentricities;
    Counts totals;
};

// `words` spells the words of the components, all of one length, or is empty for no detours.
Sweep sweep(const Groups& groups, const std::vector<Ids>& components, const Words& words,
            int threads, const Progress& progress);

}  // namespace doublets
