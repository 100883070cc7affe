// Components renumbered for the sweep, so that each run of `width` words lies close together.
// Such a batch reaches any word within a few levels of each other, and leaves it alone otherwise.
#pragma once

#include "wave.hpp"

namespace doublets {

struct Layout {
    Ids original;   // new number -> word
    Groups groups;  // over the new numbers
    std::vector<Range> word_ranges, group_ranges;  // what each batch can reach
};

Layout lay_out(const Groups& groups, const std::vector<Ids>& components);

}  // namespace doublets
