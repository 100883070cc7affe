// Components renumbered for searches that run in batches.
//
// Its nodes are the words, and after them the pools. A pool is a large group, which gathers from
// its members once and hands back to them all. The words of a small group link directly.
#pragma once

#include <algorithm>

#include "groups.hpp"

namespace doublets {

struct Range {
    Id first, last;
};

struct Layout {
    static constexpr int slack = 24;  // nodes that may be read past the end of any row

    struct Component {
        Range words, pools;
    };

    Ids original;     // number -> word
    Ids number;       // word -> number, or -1 if its component was left out
    Ids order;        // the numbers, in batches of words that are near each other
    Rows<Id> around;  // node -> the nodes next to it
    std::vector<Component> components;
    Ids home;  // number -> its place in `components`

    Layout(const Groups& groups, const std::vector<Ids>& components, std::size_t batch);

    Id words() const { return static_cast<Id>(original.size()); }
    Id nodes() const { return around.size(); }
    std::vector<Component> components_of(std::span<const Id> numbers) const;
};

inline std::size_t count_batches(const Ids& ids, std::size_t size) {
    return (ids.size() + size - 1) / size;
}

inline std::span<const Id> batch_of(const Ids& ids, std::size_t size, std::size_t index) {
    return std::span(ids).subspan(index * size, std::min(size, ids.size() - index * size));
}

}  // namespace doublets
