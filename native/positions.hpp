// The twin of kernels/plain/positions.py: where the words of one component lie in the plane.
#pragma once

#include "groups.hpp"

namespace doublets {

using Places = std::vector<std::pair<double, double>>;

Places positions(const Groups& g);

}  // namespace doublets
