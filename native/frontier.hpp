// One breadth-first search, a level at a time: the twin of `_Search` in plain/search.py.
//
// Rows are short and of every length, so nested loops over them spend their time on mispredicted
// branches. Each step here first copies all its rows into one list, and then sifts that list.
#pragma once

#include <algorithm>
#include <cstring>
#include <limits>

#include "groups.hpp"

namespace doublets {

// Its arrays outlive a search and are never cleared: a mark counts only if it is at least `base`,
// and each search starts above every mark of the last.
class Frontier {
  public:
    void begin(const Groups& graph, std::span<const Id> sources, std::span<const Id> avoid = {}) {
        groups = &graph;
        grow(marks, graph.size());
        grow(queue, graph.size() + 1);
        grow(entered, graph.members.size());
        grow(some_groups, graph.members.items.size());
        grow(some_words, graph.members.items.size());
        base += 2 * depth + 4;
        if (base > std::numeric_limits<Mark>::max() / 2) {
            std::ranges::fill(marks, 0);
            std::ranges::fill(entered, 0);
            base = 1;
        }
        depth = head = tail = 0;
        for (Id word : avoid) marks[word] = base;
        tail = sift(sources, marks, base + 1, queue.data());
    }

    std::span<const Id> level() const { return {queue.data() + head, queue.data() + tail}; }
    Id moves() const { return depth; }
    bool has(Id word) const { return marks[word] > base; }

    void advance() {
        const auto offered = joined(groups->of, level(), some_groups);
        const auto fresh = offered.first(sift(offered, entered, base, offered.data()));
        const auto words = joined(groups->members, fresh, some_words);
        head = tail;
        tail += sift(words, marks, base + 1 + ++depth, queue.data() + tail);
    }

    // Append to `layers` those that lead from `layer`, in the last level, back to the sources.
    void retrace(std::span<const Id> layer, Rows<Id>& layers) {
        for (Id d = depth; d--;) {
            const Mark mark = base + 1 + d;
            const auto offered = joined(groups->of, layer, some_groups);
            std::size_t fresh = 0, found = 0;
            for (Id group : offered) {
                offered[fresh] = group;
                fresh += std::exchange(entered[group], mark) != mark;
            }
            const auto words = joined(groups->members, offered.first(fresh), some_words);
            for (Id word : words) {
                const bool wanted = marks[word] == mark;
                marks[word] -= wanted * (d + 1);  // so that it is taken once
                words[found] = word;
                found += wanted;
            }
            layers.add(layer = words.first(found));
        }
    }

  private:
    using Mark = std::uint32_t;

    template <class T>
    static void grow(std::vector<T>& array, std::size_t size) {
        if (array.size() < size) array.resize(size);
    }

    // Return the rows end to end. Most take one copy of a fixed size, which the next overwrites.
    static std::span<Id> joined(const Rows<Id>& rows, std::span<const Id> chosen, Ids& buffer) {
        Id* end = buffer.data();
        for (Id id : chosen) {
            const auto row = rows[id];
            std::size_t done = 0;
            do std::memcpy(end + done, row.data() + done, Groups::slack * sizeof(Id));
            while ((done += Groups::slack) < row.size());
            end += row.size();
        }
        return {buffer.data(), end};
    }

    // Mark the ids that have no mark yet, write them to `fresh`, and return how many they are.
    Id sift(std::span<const Id> ids, std::vector<Mark>& marked, Mark mark, Id* fresh) const {
        const Mark floor = base;
        std::size_t count = 0;
        for (Id id : ids) {
            const Mark old = marked[id], is_new = old < floor;
            marked[id] = std::max(old, mark & -is_new);  // a choice here would compile to a branch
            fresh[count] = id;
            count += is_new;
        }
        return static_cast<Id>(count);
    }

    const Groups* groups = nullptr;
    std::vector<Mark> marks, entered;
    Ids queue, some_groups, some_words;
    Mark base = 0;
    Id depth = 0, head = 0, tail = 0;
};

// Call hear(distance, its words) for each level of a search.
template <class Hear>
void each_level(const Groups& groups, std::span<const Id> sources, std::span<const Id> avoid,
                Hear hear) {
    thread_local Frontier kept;
    Frontier& search = kept;
    for (search.begin(groups, sources, avoid); !search.level().empty(); search.advance())
        hear(search.moves(), search.level());
}

}  // namespace doublets
