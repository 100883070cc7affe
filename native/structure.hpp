// The twin of kernels/plain/structure.py: degrees, triangles, components and bridge words.
#pragma once

#include "groups.hpp"

namespace doublets {

Ids degrees(const Groups& groups);
Counts degree_counts(const Groups& groups);
std::vector<std::pair<Id, Id>> hubs(const Groups& groups, std::size_t count);
Counts neighbour_degrees(const Groups& groups);
Counts triangles(const Groups& groups);
std::vector<Ids> components(const Groups& groups, std::size_t least = 2);
std::vector<std::pair<Id, Id>> bridge_cuts(const Groups& groups, const Ids& roots);

}  // namespace doublets
