#include "moves.hpp"

#include <algorithm>
#include <numeric>

#include "word_table.hpp"

namespace doublets {
namespace {

// Return the groups' members, without the slack that follows the last row.
Rows<Id> rows_of(const Groups& groups) {
    Rows<Id> rows = groups.members;
    rows.items.resize(rows.starts.back());
    return rows;
}

}  // namespace

Groups with_resizes(const Groups& groups, const Words& words) {
    const WordTable table(words);
    Rows<Id> rows = rows_of(groups);
    std::vector<std::uint32_t> shorter;
    for (Id longer = 0; longer < words.size(); ++longer) {
        const auto word = words[longer];
        if (word.empty()) continue;
        shorter.assign(word.begin() + 1, word.end());
        for (std::size_t gone = 0; gone < word.size(); ++gone) {
            if (gone > 0) {
                if (word[gone] == word[gone - 1]) continue;  // TOO gives TO once, not twice
                shorter[gone - 1] = word[gone - 1];          // the gap moves one place to the right
            }
            const Id found = table.find(std::span<const std::uint32_t>(shorter));
            if (found < 0) continue;
            const Id link[] = {found, longer};
            rows.add(link);
        }
    }
    return Groups(groups.size(), std::move(rows));
}

Groups with_anagrams(const Groups& groups, const Words& words) {
    Words signatures = words;
    for (Id word = 0; word < words.size(); ++word)
        std::sort(signatures.items.begin() + signatures.starts[word],
                  signatures.items.begin() + signatures.starts[word + 1]);
    // Chain each word to the first that has its signature, and then follow each chain.
    const WordTable table(signatures);
    Ids next(words.size(), -1);
    std::vector<bool> is_first(words.size());
    for (Id word = words.size() - 1; word >= 0; --word) {
        const Id first = table.find(signatures[word]);
        is_first[word] = word == first;
        if (word != first) next[word] = std::exchange(next[first], word);
    }
    Rows<Id> rows = rows_of(groups);
    for (Id first = 0; first < words.size(); ++first) {
        if (!is_first[first] || next[first] < 0) continue;
        for (Id word = first; word >= 0; word = next[word]) rows.items.push_back(word);
        rows.end_row();
    }
    return Groups(groups.size(), std::move(rows));
}

}  // namespace doublets
