// The twin of kernels/plain/moves.py: the groups of the moves that do not change a letter.
#pragma once

#include "groups.hpp"

namespace doublets {

Groups with_resizes(const Groups& groups, const Words& words);
Groups with_anagrams(const Groups& groups, const Words& words);

}  // namespace doublets
