// The twin of kernels/plain/sea.py: pieces of land scattered over a sea.
#pragma once

#include <cstddef>
#include <tuple>
#include <utility>
#include <vector>

namespace doublets {

using Spot = std::pair<int, int>;
using Spots = std::vector<Spot>;
using Piece = std::tuple<Spots, Spots, Spots, std::size_t>;  // ground, shore, water and copies

std::pair<double, Spots> scatter(double radius, const Piece& first, Spot middle,
                                 const std::vector<Piece>& others);

}  // namespace doublets
