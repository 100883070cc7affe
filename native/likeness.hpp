// An order of words in which each batch holds words with similar distances to all the others.
//
// A batch of sources works on a word once for each different distance that they have to it. So the
// more alike they are, the less work there is.
#pragma once

#include "groups.hpp"

namespace doublets {

// Append the component of `hub` to `order`, where each run of `batch` words is a batch.
void append_alike(const Groups& groups, Id hub, std::size_t batch, Ids& order);

}  // namespace doublets
