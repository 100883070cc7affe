// Components renumbered for the sweep, which takes each run of `width` words as a batch.
//
// A batch keeps a word busy for as many levels as its sources have different distances to it, so
// words with like distances are numbered together. Within a batch, words with equally many groups
// lie together, as do groups of one size, so that the processor predicts where each loop ends.
#pragma once

#include "wave.hpp"

namespace doublets {

struct Layout {
    Ids original;                                  // new number -> word
    Groups groups;                                 // over the new numbers
    std::vector<Range> word_ranges, group_ranges;  // what each batch can reach
};

Layout lay_out(const Groups& groups, const std::vector<Ids>& components);

}  // namespace doublets
