// The twin of kernels/plain/betweenness.py: the ladders that pass through each word.
#pragma once

#include "groups.hpp"
#include "workers.hpp"

namespace doublets {

// Throws std::overflow_error if a pair has more shortest ladders than a double can count.
std::vector<double> betweenness(const Groups& groups, const std::vector<Ids>& components,
                                int threads, const Progress& progress);

}  // namespace doublets
