// One breadth-first search, a level at a time: the twin of `_Search` in plain/search.py.
//
// Rows are short and of every length, so nested loops over them spend their time on mispredicted
// branches. Each step here first copies all its rows into one list, and then sifts that list.
// For the same reason, a loop that keeps some items writes every one, and moves on only past those
// that it keeps.
#pragma once

#include <algorithm>
#include <cstring>
#include <limits>

#include "groups.hpp"

namespace doublets {

// A word's mark is `base` if it is avoided, and `base` + 1 + its distance once it is reached.
// The arrays are reused and not cleared: each search raises `base` above every mark of the last,
// and a mark below `base` counts as none.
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
        ++depth;
        head = tail;
        tail += sift(words, marks, base + 1 + depth, queue.data() + tail);
    }

    // Append to `layers` those that lead from `layer`, in the last level, back to the sources.
    void retrace(std::span<const Id> layer, Rows<Id>& layers) {
        for (Id d = depth - 1; d >= 0; --d) {
            const Mark mark = base + 1 + d;
            const auto offered = joined(groups->of, layer, some_groups);
            std::size_t fresh = 0, found = 0;
            for (Id group : offered) {
                offered[fresh] = group;
                fresh += entered[group] != mark;
                entered[group] = mark;
            }
            const auto words = joined(groups->members, offered.first(fresh), some_words);
            for (Id word : words) {
                const bool wanted = marks[word] == mark;
                marks[word] -= wanted * (d + 1);  // back to `base`, so that it is taken once
                words[found] = word;
                found += wanted;
            }
            layer = words.first(found);
            layers.add(layer);
        }
    }

  private:
    using Mark = std::uint32_t;

    template <class T>
    static void grow(std::vector<T>& array, std::size_t size) {
        if (array.size() < size) array.resize(size);
    }

    // Return the chosen rows end to end. They are copied in blocks of a fixed size, which is
    // quicker. What a block copies beyond its row is overwritten by the next row.
    static std::span<Id> joined(const Rows<Id>& rows, std::span<const Id> chosen, Ids& buffer) {
        Id* end = buffer.data();
        for (Id id : chosen) {
            const auto row = rows[id];
            std::size_t done = 0;
            do {
                std::memcpy(end + done, row.data() + done, Groups::slack * sizeof(Id));
                done += Groups::slack;
            } while (done < row.size());
            end += row.size();
        }
        return {buffer.data(), end};
    }

    // Mark the ids that have no mark yet, write them to `fresh`, and return how many they are.
    Id sift(std::span<const Id> ids, std::vector<Mark>& marked, Mark mark, Id* fresh) const {
        const Mark floor = base;
        std::size_t count = 0;
        for (Id id : ids) {
            const Mark old = marked[id];
            const Mark is_new = old < floor;
            // This is `is_new ? mark : old`, in a form that does not compile to a branch.
            marked[id] = std::max(old, mark & -is_new);
            fresh[count] = id;
            count += is_new;
        }
        return static_cast<Id>(count);
    }

    const Groups* groups = nullptr;
    std::vector<Mark> marks;      // for each word
    std::vector<Mark> entered;    // for each group
    Ids queue;                    // the words reached; the last level is from `head` to `tail`
    Ids some_groups, some_words;  // buffers for `joined`
    Mark base = 0;
    Id depth = 0, head = 0, tail = 0;
};

// Call visit(distance, its words) for each level of a search.
template <class Visit>
void each_level(const Groups& groups, std::span<const Id> sources, std::span<const Id> avoid,
                Visit visit) {
    thread_local Frontier kept;
    Frontier& search = kept;  // finds this thread's copy once, and not at every use
    for (search.begin(groups, sources, avoid); !search.level().empty(); search.advance())
        visit(search.moves(), search.level());
}

}  // namespace doublets
