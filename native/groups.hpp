// The twin of kernels/plain/groups.py: a graph stored as groups.
#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace doublets {

using Id = std::int32_t;  // a word or a group
using Ids = std::vector<Id>;
using Counts = std::vector<std::int64_t>;

// Rows of any lengths in one block of memory.
template <class T>
struct Rows {
    std::vector<std::uint32_t> starts{0};
    std::vector<T> items;

    Id size() const { return static_cast<Id>(starts.size() - 1); }
    std::span<const T> operator[](Id row) const {
        return {items.data() + starts[row], items.data() + starts[row + 1]};
    }
    void end_row() { starts.push_back(static_cast<std::uint32_t>(items.size())); }
};

using Words = Rows<std::uint32_t>;  // each word's code points

struct Groups {
    Rows<Id> members;  // group -> words
    Rows<Id> of;       // word -> groups

    Groups(Id size, Rows<Id> groups);
    Id size() const { return of.size(); }
    Ids neighbours(Id word) const;
};

std::pair<Groups, Counts> pattern_groups(const Words& words);

}  // namespace doublets
