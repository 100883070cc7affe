#include "layout.hpp"

#include "search.hpp"
#include "structure.hpp"

namespace doublets {
namespace {

// Halve the words from `first` to `last` into batches, each time by their distance from the
// landmark on which they differ most.
void bisect(Ids& words, std::size_t first, std::size_t last, const std::vector<Ids>& landmarks) {
    const std::size_t batches = (last - 1) / width - first / width + 1;
    if (batches < 2) return;
    const auto part = std::span(words).subspan(first, last - first);
    const Ids* widest = &landmarks[0];
    double most = 0;
    for (const Ids& distance : landmarks) {
        double sum = 0, squares = 0;
        for (Id word : part)
            sum += distance[word], squares += double(distance[word]) * distance[word];
        const double spread = squares - sum * sum / double(part.size());
        if (spread > most) most = spread, widest = &distance;
    }
    std::ranges::stable_sort(part, {}, [&](Id word) { return (*widest)[word]; });
    const std::size_t middle = (first / width + batches / 2) * width;
    bisect(words, first, middle, landmarks);
    bisect(words, middle, last, landmarks);
}

// Depth from a hub orders a small component well enough, and a large one repays a closer look.
void cluster(const Groups& groups, Ids& words, std::size_t first) {
    const std::size_t size = words.size() - first;
    if (size < 32 * width) return;
    std::vector<Ids> landmarks(std::min<std::size_t>(32, size / width / 6));
    for (std::size_t i = 0; i < landmarks.size(); ++i)
        landmarks[i] = distances_from(groups, {words[first + i * size / landmarks.size()]}, {});
    bisect(words, first, words.size(), landmarks);
}

// Sort `ids` from `first` on by their rows' sizes, keeping each within its run of `width`.
void sort_runs(Ids& ids, std::size_t first, const Rows<Id>& rows) {
    for (std::size_t last; first < ids.size(); first = last) {
        last = std::min(ids.size(), (first / width + 1) * width);
        std::stable_sort(ids.begin() + first, ids.begin() + last,
                         [&](Id a, Id b) { return rows[a].size() < rows[b].size(); });
    }
}

}  // namespace

Layout lay_out(const Groups& groups, const std::vector<Ids>& components) {
    const Ids degree = degrees(groups);
    Ids word_order, group_order;
    std::vector<bool> seen(groups.size()), entered(groups.members.size());
    std::vector<Range> word_ranges, group_ranges;
    for (const Ids& component : components) {
        if (component.empty() || seen[component[0]]) continue;
        const Id first_word = Id(word_order.size()), first_group = Id(group_order.size());
        word_order.push_back(std::ranges::max(component, {}, [&](Id w) { return degree[w]; }));
        seen[word_order.back()] = true;
        for (std::size_t next = first_word; next < word_order.size(); ++next)
            for (Id group : groups.of[word_order[next]]) {
                if (entered[group]) continue;
                entered[group] = true;
                for (Id word : groups.members[group])
                    if (!seen[word]) seen[word] = true, word_order.push_back(word);
            }
        cluster(groups, word_order, first_word);
        for (Id word : std::span(word_order).subspan(first_word))
            for (Id group : groups.of[word])
                if (entered[group]) entered[group] = false, group_order.push_back(group);
        sort_runs(word_order, first_word, groups.of);
        sort_runs(group_order, first_group, groups.members);

        const std::size_t batches = (word_order.size() + width - 1) / width;
        word_ranges.resize(batches, {first_word, 0});
        group_ranges.resize(batches, {first_group, 0});
        for (std::size_t batch = first_word / width; batch < batches; ++batch) {
            word_ranges[batch].last = Id(word_order.size());
            group_ranges[batch].last = Id(group_order.size());
        }
    }

    const Id size = Id(word_order.size());
    Ids number(groups.size());
    for (Id place = 0; place < size; ++place) number[word_order[place]] = place;
    Rows<Id> members;
    for (Id group : group_order) {
        for (Id word : groups.members[group]) members.items.push_back(number[word]);
        members.end_row();
    }
    return {std::move(word_order), Groups(size, std::move(members)), std::move(word_ranges),
            std::move(group_ranges)};
}

}  // namespace doublets
