// An order of words in which each batch holds words with like distances to all the others.
//
// A batch keeps a word busy for as many levels as its sources have different distances to it.
#pragma once

#include "groups.hpp"

namespace doublets {

// Append the component of `hub` to `order`, where each run of `batch` words is a batch.
void append_alike(const Groups& groups, Id hub, std::size_t batch, Ids& order);

}  // namespace doublets
