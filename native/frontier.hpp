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
// The arrays are reused and not cleared: each search lowers `base` so far that all its marks are
// below those of the last. So a word is new to a level if its mark is above that level's.
class Frontier {
  public:
    void begin(const Groups& graph, std::span<const Id> sources, std::span<const Id> avoid = {}) {
        groups = &graph;
        grow(marks, graph.size(), unmarked);
        grow(entered, graph.members.size(), unmarked);
        grow(queue, graph.size() + 1);
        grow(some_groups, graph.members.items.size());
        grow(some_words, std::max<std::size_t>(graph.members.items.size(), graph.size()));
        const Mark room = Mark(graph.size()) + 2;  // there are no more levels than words
        if (base < room) {
            std::ranges::fill(marks, unmarked);
            std::ranges::fill(entered, unmarked);
            base = unmarked;
        }
        base -= room;
        depth = head = tail = 0;
        for (Id word : avoid) marks[word] = base;
        tail = sift(sources, marks, base + 1, queue.data());
    }

    std::span<const Id> level() const { return {queue.data() + head, queue.data() + tail}; }
    Id moves() const { return depth; }

    // Return those of some words that are in the last level.
    std::span<const Id> in_level(std::span<const Id> words) {
        const Mark mark = base + 1 + depth;
        std::size_t found = 0;
        for (Id word : words) {
            some_words[found] = word;
            found += marks[word] == mark;
        }
        return {some_words.data(), found};
    }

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
    static constexpr Mark unmarked = std::numeric_limits<Mark>::max();

    template <class T>
    static void grow(std::vector<T>& array, std::size_t size, T value = {}) {
        if (array.size() < size) array.resize(size, value);
    }

    // Return the chosen rows end to end. They are copied in blocks of a fixed size, which is
    // quicker. What a block copies beyond its row is overwritten by the next row.
    static std::span<Id> joined(const Rows<Id>& rows, std::span<const Id> chosen, Ids& buffer) {
        const auto copy_block = [](const Id* from, Id* to) {
            std::memcpy(to, from, Groups::slack * sizeof(Id));
        };
        // Were these read from `rows` each time, the compiler would reload them after every copy.
        const std::uint32_t* const starts = rows.starts.data();
        const Id* const items = rows.items.data();
        Id* end = buffer.data();
        for (Id id : chosen) {
            const std::span row(items + starts[id], starts[id + 1] - starts[id]);
            copy_block(row.data(), end);
            for (std::size_t done = Groups::slack; done < row.size(); done += Groups::slack)
                copy_block(row.data() + done, end + done);
            end += row.size();
        }
        return {buffer.data(), end};
    }

    // Mark the ids that this search has not, write them to `fresh`, and return how many they are.
    static Id sift(std::span<const Id> ids, std::vector<Mark>& marked, Mark mark, Id* fresh) {
        std::size_t count = 0;
        for (Id id : ids) {
            const Mark old = marked[id];
            marked[id] = std::min(old, mark);
            fresh[count] = id;
            count += old > mark;
        }
        return static_cast<Id>(count);
    }

    const Groups* groups = nullptr;
    std::vector<Mark> marks;      // for each word
    std::vector<Mark> entered;    // for each group
    Ids queue;                    // the words reached; the last level is from `head` to `tail`
    Ids some_groups, some_words;  // buffers for `joined`
    Mark base = unmarked;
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
