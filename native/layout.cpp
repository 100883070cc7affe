#include "layout.hpp"

#include <array>
#include <numeric>

#include "bits.hpp"
#include "likeness.hpp"

namespace doublets {
namespace {

// The words of a group up to this size link directly, and a larger group becomes a pool. Both 3
// and 5 were slower.
constexpr std::size_t most_direct = 4;

// Sort `ids` from `first` on by the length of their rows, so that the processor predicts where
// each row ends. It is a counting sort of each run of `width` ids, so no id leaves its batch.
template <class Length>
void sort_runs(Ids& ids, std::size_t first, Length length) {
    constexpr std::size_t longest = 24;
    std::array<Id, width> run;
    for (std::size_t size; first < ids.size(); first += size) {
        size = std::min(ids.size() - first, width - first % width);
        std::copy_n(&ids[first], size, run.begin());
        std::array<Id, longest + 2> places{};
        const auto key = [&](Id id) { return std::min<std::size_t>(length(id), longest); };
        for (Id id : std::span(run).first(size)) ++places[key(id) + 1];
        std::partial_sum(places.begin(), places.end(), places.begin());
        for (Id id : std::span(run).first(size)) ids[first + places[key(id)]++] = id;
    }
}

}  // namespace

Layout::Layout(const Groups& groups, const std::vector<Ids>& chosen, std::size_t batch)
    : number(groups.size(), -1) {
    const auto size_of = [&](Id group) { return groups.members[group].size(); };
    Ids lengths(groups.size());  // of each word's row in `around`
    Ids degrees(groups.size());
    for (Id group = 0; group < groups.members.size(); ++group)
        for (const Id others = Id(size_of(group)) - 1; Id word : groups.members[group]) {
            degrees[word] += others;
            lengths[word] += size_of(group) > most_direct ? 1 : others;
        }

    Ids pools;
    // 0 for a group that is no pool. A pool has 1 until all are found, and then its node's number.
    Ids pool_number(groups.members.size());
    for (const Ids& component : chosen) {
        if (component.empty()) continue;
        const Id first = words(), first_pool = Id(pools.size());
        const Id hub = std::ranges::max(component, {}, [&](Id word) { return degrees[word]; });
        if (number[hub] >= 0) continue;  // this component is laid out already
        append_alike(groups, hub, batch, order);
        original.insert(original.end(), order.begin() + first, order.end());
        sort_runs(original, first, [&](Id word) { return lengths[word]; });
        for (Id place = first; place < words(); ++place) {
            number[original[place]] = place;
            for (Id group : groups.of[original[place]])
                if (size_of(group) > most_direct && !pool_number[group]) {
                    pool_number[group] = 1;
                    pools.push_back(group);
                }
        }
        sort_runs(pools, first_pool, size_of);
        home.resize(words(), Id(components.size()));
        components.push_back({{first, words()}, {first_pool, Id(pools.size())}});
    }
    for (Id& word : order) word = number[word];
    for (Id place = 0; place < Id(pools.size()); ++place)
        pool_number[pools[place]] = words() + place;
    for (Component& component : components)
        component.pools = {words() + component.pools.first, words() + component.pools.last};

    // Filling rows group by group mispredicts far less than word by word.
    for (Id word : original) around.starts.push_back(around.starts.back() + lengths[word]);
    for (Id pool : pools) around.starts.push_back(around.starts.back() + Id(size_of(pool)));
    around.items.resize(around.starts.back() + slack);
    auto ends = around.starts;
    for (Id group = 0; group < groups.members.size(); ++group) {
        const auto members = groups.members[group];
        if (members.empty() || number[members[0]] < 0) continue;
        for (Id word : members) {
            const Id node = number[word];
            if (const Id pool = pool_number[group]) {
                around.items[ends[node]++] = pool;
                around.items[ends[pool]++] = node;
            } else {
                for (Id other : members)
                    if (other != word) around.items[ends[node]++] = number[other];
            }
        }
    }
}

std::vector<Layout::Component> Layout::components_of(std::span<const Id> numbers) const {
    Ids homes;
    for (Id word : numbers)
        if (word >= 0 && (homes.empty() || homes.back() != home[word])) homes.push_back(home[word]);
    std::ranges::sort(homes);
    homes.erase(std::unique(homes.begin(), homes.end()), homes.end());
    std::vector<Component> found;
    for (Id place : homes) found.push_back(components[place]);
    return found;
}

}  // namespace doublets
