#include "groups.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

namespace doublets {

Groups::Groups(Id size, Rows<Id> groups) : members(std::move(groups)) {
    of.starts.assign(size + 1, 0);
    for (Id word : members.items) ++of.starts[word];
    std::partial_sum(of.starts.begin(), of.starts.end(), of.starts.begin());
    of.items.resize(members.items.size());
    for (Id group = members.size(); group--;)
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
    std::vector<std::size_t> shared(size);  // letters in common with the word before
    for (Id w = 0; w < size; ++w) {
        longest = std::max(longest, words[w].size());
        if (w) shared[w] = std::ranges::mismatch(words[w], words[w - 1]).in1 - words[w].begin();
    }

    Rows<Id> groups;
    Counts links(longest);
    std::vector<std::uint64_t> ending(size);  // a hash of the letters after the blank
    Ids table, previous(size);                // each slot heads a chain of words with one ending
    for (std::size_t blank = longest; blank--;) {
        const auto same_ending = [&](Id a, Id b) {
            return ending[a] == ending[b] &&
                   std::ranges::equal(words[a].subspan(blank + 1), words[b].subspan(blank + 1));
        };
        for (Id first = 0, last; first < size; first = last) {
            for (last = first + 1; last < size && shared[last] >= blank;) ++last;
            if (last - first < 2) continue;
            table.assign(std::bit_ceil(2u * (last - first)), -1);
            for (Id w = first; w < last; ++w) {
                if (words[w].size() <= blank) continue;
                std::size_t slot = ending[w] >> 32;
                while (slot &= table.size() - 1, table[slot] >= 0 && !same_ending(table[slot], w))
                    ++slot;
                previous[w] = std::exchange(table[slot], w);
            }
            for (Id head : table) {
                if (head < 0 || previous[head] < 0) continue;
                std::int64_t members = 0;
                for (Id w = head; w >= 0; w = previous[w], ++members) groups.items.push_back(w);
                groups.end_row();
                links[blank] += members * (members - 1) / 2;
            }
        }
        for (Id w = 0; w < size; ++w)
            if (blank < words[w].size())
                ending[w] = (std::rotl(ending[w], 23) ^ words[w][blank]) * 0x9E3779B97F4A7C15u;
    }
    return {Groups(size, std::move(groups)), std::move(links)};
}

}  // namespace doublets
