#include "groups.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

namespace doublets {

Groups::Groups(Id size, Rows<Id> groups) : members(std::move(groups)) {
    // Count each word's groups to find where its row ends, and then fill the rows backwards.
    of.starts.assign(size + 1, 0);
    for (Id word : members.items) ++of.starts[word];
    std::partial_sum(of.starts.begin(), of.starts.end(), of.starts.begin());
    of.items.resize(members.items.size());
    for (Id group = members.size() - 1; group >= 0; --group)
        for (Id word : members[group]) of.items[--of.starts[word]] = group;
    for (Ids* items : {&members.items, &of.items}) items->resize(items->size() + slack);
}

Ids Groups::neighbours(Id word) const {
    Ids found;
    for (Id group : of[word])
        for (Id other : members[group])
            if (other != word) found.push_back(other);
    std::sort(found.begin(), found.end());
    return found;
}

// Words that match one pattern agree before the blank, so in a sorted list they lie in one run,
// and they agree after it. Each run gets a small hash table of endings, which stays in cache.
std::pair<Groups, Counts> pattern_groups(const Words& words) {
    const Id size = words.size();
    std::size_t longest = 0;
    std::vector<std::uint32_t> shared(size);  // letters in common with the word before
    for (Id w = 0; w < size; ++w) {
        longest = std::max(longest, words[w].size());
        if (w) shared[w] = std::ranges::mismatch(words[w], words[w - 1]).in1 - words[w].begin();
    }

    Rows<Id> groups;
    Counts links(longest);
    std::vector<std::uint64_t> ending(size);  // a hash of the letters after the blank
    Ids table;                                // in each slot, the last word with some ending
    Ids previous(size);                       // the word before each that has the same ending
    for (int blank_at = int(longest) - 1; blank_at >= 0; --blank_at) {
        const std::size_t blank = blank_at;
        const auto same_ending = [&](Id a, Id b) {
            return ending[a] == ending[b] &&
                   std::ranges::equal(words[a].subspan(blank + 1), words[b].subspan(blank + 1));
        };
        for (Id first = 0, last; first < size; first = last) {
            last = first + 1;
            while (last < size && shared[last] >= blank) ++last;
            if (last - first < 2) continue;
            table.assign(std::bit_ceil(2u * (last - first)), -1);
            const std::size_t slot_mask = table.size() - 1;
            for (Id w = first; w < last; ++w) {
                if (words[w].size() <= blank) continue;
                std::size_t slot = (ending[w] >> 32) & slot_mask;
                while (table[slot] >= 0 && !same_ending(table[slot], w))
                    slot = (slot + 1) & slot_mask;
                previous[w] = std::exchange(table[slot], w);
            }
            for (Id head : table) {
                if (head < 0 || previous[head] < 0) continue;
                std::int64_t members = 0;
                for (Id w = head; w >= 0; w = previous[w]) {
                    groups.items.push_back(w);
                    ++members;
                }
                groups.end_row();
                links[blank] += members * (members - 1) / 2;
            }
        }
        // The blank moves left, so its letter joins each word's ending.
        for (Id w = 0; w < size; ++w)
            if (blank < words[w].size())
                ending[w] = (std::rotl(ending[w], 23) ^ words[w][blank]) * 0x9E3779B97F4A7C15u;
    }
    return {Groups(size, std::move(groups)), std::move(links)};
}

}  // namespace doublets
