// The twins of the two classes in kernels/plain/search.py whose answers are in words.
#pragma once

#include "gil.hpp"
#include "python_words.hpp"
#include "search.hpp"

namespace doublets {

class Solver {
  public:
    Solver(const Groups& groups, const Costs& costs, nb::tuple words, nb::dict numbers)
        : groups(groups), costs(costs), words(words), numbers(numbers) {
        require(costs.rarity.size() == std::size_t(groups.size()), "each word needs a cost");
        require(words.size() == std::size_t(groups.size()), "each word needs a spelling");
    }

    nb::object ladder(nb::handle start, nb::handle end) const {
        if (!PyUnicode_Check(start.ptr()) || !PyUnicode_Check(end.ptr())) return nb::none();
        const Id first = number_in(numbers, start.ptr(), groups.size());
        const Id last = number_in(numbers, end.ptr(), groups.size());
        if (first < 0 || last < 0) return nb::none();
        const Ids found = [&] {
            const GilReleased released;
            return best_ladder(groups, costs, {&first, 1}, last, {});
        }();
        return spelt(words, found);
    }

  private:
    const Groups& groups;
    const Costs& costs;
    nb::tuple words;
    nb::dict numbers;
};

class Subgraph {
  public:
    Subgraph(const Groups& groups, nb::tuple words, const Groups& larger, const Ids& numbers)
        : groups(groups), words(words), larger(larger), numbers(checked(numbers, larger.size())) {
        require(words.size() == std::size_t(groups.size()), "each word needs a spelling");
        require(numbers.size() == words.size(), "each word needs a number in the larger graph");
    }

    nb::dict equally_far(const Start& start, const Start& start_in_larger) const {
        checked(start.first, groups.size());
        checked(start_in_larger.first, larger.size());
        const auto found = [&] {
            const GilReleased released;
            return doublets::equally_far(groups, start, larger, start_in_larger, numbers);
        }();
        nb::dict spelt;
        for (const auto& [word, moves] : found)
            spelt[nb::handle(PyTuple_GET_ITEM(words.ptr(), word))] = moves;
        return spelt;
    }

  private:
    const Groups& groups;
    nb::tuple words;
    const Groups& larger;
    Ids numbers;
};

}  // namespace doublets
