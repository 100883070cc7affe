#include "layout.hpp"

namespace doublets {
namespace {

// Collects the words nearest to a seed that no earlier ball has taken.
class Balls {
  public:
    explicit Balls(const Groups& groups)
        : groups(groups), number(groups.size(), -1), seen(groups.size()),
          entered(groups.members.size()) {}

    // Visit words in breadth-first order until `visit` returns false.
    template <class Visit>
    void explore(Id seed, Visit visit) {
        seen[seed] = ++stamp;
        queue.assign(1, seed);
        for (std::size_t next = 0; next < queue.size() && visit(queue[next]); ++next)
            for (Id group : groups.of[queue[next]])
                if (std::exchange(entered[group], stamp) != stamp)
                    for (Id word : groups.members[group])
                        if (std::exchange(seen[word], stamp) != stamp) queue.push_back(word);
    }

    void cover(Id root) {
        Ids seeds;
        explore(root, [&](Id word) { return seeds.push_back(word), true; });
#ifndef FORWARD
        std::ranges::reverse(seeds);
#endif
        for (Id seed : seeds) {
            if (number[seed] >= 0) continue;
            explore(seed, [&](Id word) {
                if (number[word] >= 0) return true;
                number[word] = static_cast<Id>(order.size());
                order.push_back(word);
                return order.size() % width != 0;
            });
        }
    }

    const Groups& groups;
    Ids number, order;

  private:
    Ids seen, entered, queue;
    Id stamp = 0;
};

}  // namespace

Layout lay_out(const Groups& groups, const std::vector<Ids>& components) {
    Balls balls(groups);
    Rows<Id> members;
    std::vector<bool> copied(groups.members.size());
    std::vector<Range> word_ranges, group_ranges;
    for (const Ids& component : components) {
        if (component.empty()) continue;
        const Id first_word = static_cast<Id>(balls.order.size()), first_group = members.size();
        balls.cover(component[0]);
        const Id last_word = static_cast<Id>(balls.order.size());
        for (Id word : std::span(balls.order).subspan(first_word))
            for (Id group : groups.of[word]) {
                if (copied[group]) continue;
                copied[group] = true;
                for (Id member : groups.members[group]) members.items.push_back(balls.number[member]);
                members.end_row();
            }
        const std::size_t batches = (last_word + width - 1) / width;
        word_ranges.resize(batches, {first_word, 0});
        group_ranges.resize(batches, {first_group, 0});
        for (std::size_t batch = first_word / width; batch < batches; ++batch) {
            word_ranges[batch].last = last_word;
            group_ranges[batch].last = members.size();
        }
    }
    const Id size = static_cast<Id>(balls.order.size());
    return {std::move(balls.order), Groups(size, std::move(members)), std::move(word_ranges),
            std::move(group_ranges)};
}

}  // namespace doublets
