// The twin of kernels/plain/shifts.py: how each distance differs between two graphs.
#pragma once

#include "groups.hpp"
#include "workers.hpp"

namespace doublets {

struct Shifts {
    struct Side {
        Counts pairs{0};         // the pairs of shared words at each distance
        std::int64_t farther{};  // the pairs that are farther apart here than in the other graph
        // For each shared word, the most moves by which any of its pairs is farther apart here.
        Ids excess;
    };
    Side sides[2];
    std::int64_t in_both{};  // the pairs that have a ladder in both graphs
};

// A graph, and the numbers that the shared words have in it.
struct Version {
    const Groups& groups;
    const Ids& shared;
};

Shifts shifts(Version before, Version after, int threads, const Progress& progress);

}  // namespace doublets
