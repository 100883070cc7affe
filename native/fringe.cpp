#include "fringe.hpp"

#include <algorithm>

namespace doublets {
namespace {

class Folding {
  public:
    explicit Folding(const Groups& groups)
        : groups_left(groups.size()),
          weights(groups.size(), 1),
          betweenness(groups.size()),
          groups(groups),
          members_left(groups.members.size()),
          leaf_of(groups.members.size(), -1) {}

    Ids groups_left;  // how many groups each word is still in
    Ids weights;
    Counts betweenness;

    // Fold away the leaves of one component, until each group has one at most.
    void fold(const Ids& component) {
        leaves.clear();
        for (Id word : component) {
            groups_left[word] = Id(groups.of[word].size());
            for (Id group : groups.of[word]) members_left[group] = Id(groups.members[group].size());
            if (groups_left[word] == 1) leaves.push_back(word);
        }
        for (std::size_t next = 0; next < leaves.size(); ++next)  // it grows as words become leaves
            if (groups_left[leaves[next]] == 1) fold_leaf(leaves[next], std::ssize(component));
    }

    // Return the groups that still join words.
    Rows<Id> rows() const {
        Rows<Id> rows;
        for (Id group = 0; group < groups.members.size(); ++group) {
            if (members_left[group] < 2) continue;
            for (Id word : groups.members[group])
                if (groups_left[word]) rows.items.push_back(word);
            rows.end_row();
        }
        return rows;
    }

  private:
    void fold_leaf(Id leaf, std::int64_t component_size) {
        const auto own = groups.of[leaf];
        const auto joining = std::ranges::find_if(own, [&](Id g) { return members_left[g] > 1; });
        if (joining == own.end()) return;
        const Id group = *joining;
        if (leaf_of[group] < 0) leaf_of[group] = leaf;
        const Id kept = leaf_of[group];
        if (kept != leaf) {
            remove(leaf, group);
            weights[kept] += weights[leaf];
        }
        if (members_left[group] > 2) return;
        if (members_left[group] == 1) {  // the whole component has been folded into one word
            groups_left[kept] = 0;
            return;
        }
        remove(kept, group);
        for (Id stem : groups.members[group]) {
            if (!groups_left[stem]) continue;
            const std::int64_t branch = weights[kept];
            betweenness[stem] += branch * (component_size - branch - weights[stem]);
            weights[stem] += weights[kept];
            if (--groups_left[stem] == 1) leaves.push_back(stem);
        }
    }

    void remove(Id word, Id group) {
        --members_left[group];
        groups_left[word] = 0;
    }

    const Groups& groups;
    Ids members_left;  // how many words each group still has
    Ids leaf_of;       // the leaf that stands for all of a group's leaves, or -1
    Ids leaves;
};

}  // namespace

Core folded(const Groups& groups, const std::vector<Ids>& components) {
    Folding folding(groups);
    std::vector<Ids> left;
    for (Ids component : components) {
        folding.fold(component);
        std::erase_if(component, [&](Id word) { return !folding.groups_left[word]; });
        if (!component.empty()) left.push_back(std::move(component));
    }
    return {Groups(groups.size(), folding.rows()), left, folding.weights, folding.betweenness};
}

}  // namespace doublets
