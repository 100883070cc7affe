// The twin of kernels/plain/sea.py: pieces of land scattered over a sea.
#pragma once

#include <cstddef>
#include <tuple>
#include <utility>
#include <vector>

namespace doublets {

using Spot = std::pair<int, int>;
using Spots = std::vector<Spot>;
using Piece = std::tuple<Spots, Spots, std::size_t>;  // its ground, its shore, and how many of it

std::pair<double, Spots> scatter(double radius, const Spots& taken,
                                 const std::vector<Piece>& pieces);

}  // namespace doublets
