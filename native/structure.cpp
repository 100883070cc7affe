#include "structure.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

namespace doublets {

Ids degrees(const Groups& groups) {
    Ids found(groups.size());
    for (Id group = 0; group < groups.members.size(); ++group)
        for (Id word : groups.members[group])
            found[word] += static_cast<Id>(groups.members[group].size()) - 1;
    return found;
}

Counts degree_counts(const Groups& groups) {
    Counts found(1);
    for (std::size_t degree : degrees(groups)) {
        if (degree >= found.size()) found.resize(degree + 1);
        ++found[degree];
    }
    return found;
}

std::vector<std::pair<Id, Id>> hubs(const Groups& groups, std::size_t count) {
    const Ids links = degrees(groups);
    Ids words(groups.size());
    std::iota(words.begin(), words.end(), 0);
    const auto leaders = std::span(words).first(std::min(count, words.size()));
    std::ranges::partial_sort(words, words.begin() + leaders.size(), {},
                              [&](Id word) { return std::pair(-links[word], word); });
    std::vector<std::pair<Id, Id>> found;
    for (Id word : leaders) found.emplace_back(word, links[word]);
    return found;
}

Counts neighbour_degrees(const Groups& groups) {
    const Ids own = degrees(groups);
    Counts found(groups.size());
    for (Id group = 0; group < groups.members.size(); ++group) {
        std::int64_t total = 0;
        for (Id word : groups.members[group]) total += own[word];
        for (Id word : groups.members[group]) found[word] += total - own[word];
    }
    return found;
}

Counts triangles(const Groups& groups) {
    Counts found(groups.size());
    Ids held(groups.members.size());  // how many of this word's neighbours each other group holds
    for (Id word = 0; word < groups.size(); ++word) {
        const auto own = groups.of[word];
        for (Id group : own) {
            const std::int64_t others = std::ssize(groups.members[group]) - 1;
            found[word] += others * (others - 1) / 2;
        }
        if (own.size() < 2) continue;
        const auto each_further_group = [&](auto visit) {
            for (Id group : own)
                for (Id other : groups.members[group])
                    for (Id further : groups.of[other])
                        if (other != word && further != group) visit(further);
        };
        // A neighbour links to each earlier neighbour that is in the same further group.
        each_further_group([&](Id group) { found[word] += held[group]++; });
        each_further_group([&](Id group) { held[group] = 0; });
    }
    return found;
}

std::vector<Ids> components(const Groups& groups, std::size_t least) {
    std::vector<Ids> found;
    std::vector<bool> entered(groups.members.size());
    Ids home(groups.size(), -1);  // each word's place in `found`
    Ids queue;
    for (Id first = 0; first < groups.size(); ++first) {
        if (groups.of[first].empty()) continue;
        if (home[first] < 0) {
            home[first] = static_cast<Id>(found.size());
            queue.assign(1, first);
            for (std::size_t next = 0; next < queue.size(); ++next)
                for (Id group : groups.of[queue[next]]) {
                    if (entered[group]) continue;
                    entered[group] = true;
                    for (Id word : groups.members[group]) {
                        if (home[word] < 0) queue.push_back(word);
                        home[word] = home[first];
                    }
                }
            found.emplace_back().reserve(queue.size());
        }
        found[home[first]].push_back(first);  // words are added in order, so none needs sorting
    }
    std::erase_if(found, [&](const Ids& words) { return words.size() < least; });
    std::ranges::stable_sort(found, std::greater{}, [](const Ids& words) { return words.size(); });
    return found;
}

// Hopcroft and Tarjan's depth-first search over words and groups, group g as node size + g.
std::vector<std::pair<Id, Id>> bridge_cuts(const Groups& groups, const Ids& roots) {
    struct Visit {
        Id node;
        Id lowest;             // the earliest arrival that the node's subtree is next to
        Id below;              // the words in the node's subtree
        std::size_t next = 0;  // how many of its neighbours have been tried
        Id parted = 0;         // the words that removing the node parts from the root
        Id largest = 0;        // the largest piece of those
    };
    const Id size = groups.size();
    Ids arrival(size + groups.members.size(), 0);
    std::vector<std::pair<Id, Id>> cuts;
    std::vector<Visit> stack, candidates;
    Id clock = 0;
    for (Id root : roots) {
        candidates.clear();
        arrival[root] = ++clock;
        stack.push_back({root, clock, 1});
        Id remaining = 0;  // the words left when one is removed; right once the root is done
        while (!stack.empty()) {
            Visit& top = stack.back();
            const bool is_word = top.node < size;
            const auto around = is_word ? groups.of[top.node] : groups.members[top.node - size];
            if (top.next < around.size()) {
                const Id other = around[top.next++] + (is_word ? size : 0);
                if (arrival[other]) {
                    top.lowest = std::min(top.lowest, arrival[other]);
                } else {
                    arrival[other] = ++clock;
                    stack.push_back({other, clock, is_word ? 0 : 1});
                }
                continue;
            }
            const Visit done = top;
            stack.pop_back();
            if (done.parted) candidates.push_back(done);
            remaining = done.below - 1;
            if (stack.empty()) break;
            Visit& parent = stack.back();
            parent.lowest = std::min(parent.lowest, done.lowest);
            parent.below += done.below;
            if (!is_word && done.lowest >= arrival[parent.node]) {
                parent.parted += done.below;
                parent.largest = std::max(parent.largest, done.below);
            }
        }
        for (const Visit& word : candidates)
            if (Id cut = remaining - std::max(word.largest, remaining - word.parted))
                cuts.emplace_back(word.node, cut);
    }
    std::sort(cuts.begin(), cuts.end());
    return cuts;
}

}  // namespace doublets
