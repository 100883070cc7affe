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

inline void add_counts(Counts& whole, const Counts& part) {
    if (whole.size() < part.size()) whole.resize(part.size());
    for (std::size_t i = 0; i < part.size(); ++i) whole[i] += part[i];
}

// Rows of any lengths in one block of memory.
template <class T>
struct Rows {
    std::vector<std::uint32_t> starts{0};  // where each row begins in `items`, and the last ends
    std::vector<T> items;

    Id size() const { return static_cast<Id>(starts.size() - 1); }
    std::span<const T> operator[](Id row) const {
        return {items.data() + starts[row], items.data() + starts[row + 1]};
    }
    void end_row() { starts.push_back(static_cast<std::uint32_t>(items.size())); }
    void add(std::span<const T> row) {
        items.insert(items.end(), row.begin(), row.end());
        end_row();
    }
    void clear() {
        starts.resize(1);
        items.clear();
    }
};

using Words = Rows<std::uint32_t>;  // each word's code points

struct Groups {
    static constexpr std::size_t slack = 8;  // ids that may be read past the end of any row

    Rows<Id> members;  // group -> words
    Rows<Id> of;       // word -> groups

    Groups(Id size, Rows<Id> groups);
    Id size() const { return of.size(); }
    Ids neighbours(Id word) const;
};

std::pair<Groups, Counts> pattern_groups(const Words& words);

}  // namespace doublets
