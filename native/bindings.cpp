// The twins as the module doublets.kernels._native. Each checks its arguments, then lets go of
// the GIL while it works.
#include <nanobind/nanobind.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include "betweenness.hpp"
#include "gil.hpp"
#include "moves.hpp"
#include "positions.hpp"
#include "python_words.hpp"
#include "sea.hpp"
#include "search.hpp"
#include "shifts.hpp"
#include "structure.hpp"
#include "sweep.hpp"
#include "word_searches.hpp"

using namespace doublets;
using namespace nb::literals;
using Released = nb::call_guard<GilReleased>;

namespace {

Ids listed(std::span<const Id> ids) { return {ids.begin(), ids.end()}; }

// Return a Progress that calls the Python one, if there is one, and lets Ctrl-C stop the work.
Progress watching(nb::handle progress) {
    return [progress](double share) {
        const GilHeld held;
        if (PyErr_CheckSignals()) throw nb::python_error();
        if (progress && !progress.is_none()) progress(share);
    };
}

// Call `work` without the GIL, giving it a Progress, and report a share of 1 when it is done.
template <class Work>
auto watched(nb::handle progress, Work work) {
    const Progress watch = watching(progress);
    auto found = [&] {
        const GilReleased released;
        return work(watch);
    }();
    watch(1.0);
    return found;
}

void bind_groups(nb::module_& m) {
    nb::class_<Groups>(m, "Groups")
        .def("__init__",
             [](Groups* self, Id size, const std::vector<Ids>& groups) {
                 require(size >= 0, "a graph's size cannot be negative");
                 Rows<Id> rows;
                 for (const Ids& members : groups) {
                     checked(members, size);
                     rows.add(members);
                 }
                 new (self) Groups(size, std::move(rows));
             })
        .def_prop_ro("size", &Groups::size)
        .def("__len__", [](const Groups& g) { return g.members.size(); })
        .def("members", [](const Groups& g,
                           Id id) { return listed(g.members[checked(id, g.members.size())]); })
        .def("of", [](const Groups& g, Id word) { return listed(g.of[checked(word, g.size())]); })
        .def("neighbours",
             [](const Groups& g, Id word) { return g.neighbours(checked(word, g.size())); });
    m.def("pattern_groups", [](nb::handle words) {
        const Words letters = code_points(words);
        const GilReleased released;
        return pattern_groups(letters);
    });
    for (const auto& [name, kernel] :
         {std::pair("with_resizes", &with_resizes), std::pair("with_anagrams", &with_anagrams)})
        m.def(name, [add = kernel](const Groups& g, nb::handle words) {
            const Words letters = code_points(words);
            require(letters.size() == g.size(), "each word needs a spelling");
            const GilReleased released;
            return add(g, letters);
        });
}

nb::tuple largest_and_islands(const Groups& g, nb::tuple words) {
    auto found = [&] {
        const GilReleased released;
        return components(g);
    }();
    if (found.empty()) found.emplace_back();
    const auto island = [&](std::size_t place) { return spelt(words, found[1 + place]); };
    return nb::make_tuple(found[0], tuple_of(found.size() - 1, island));
}

void bind_structure(nb::module_& m) {
    m.def("degrees", &degrees, Released());
    m.def("degree_counts", &degree_counts, Released());
    m.def("hubs", &hubs, Released());
    m.def("neighbour_degrees", &neighbour_degrees, Released());
    m.def("triangles", &triangles, Released());
    m.def("components", &components, "groups"_a, "least"_a = 2, Released());
    m.def("largest_and_islands", &largest_and_islands);
    m.def(
        "bridge_cuts",
        [](const Groups& g, const Ids& roots) { return bridge_cuts(g, checked(roots, g.size())); },
        Released());
}

Ids distances_of(const Groups& g, nb::dict numbers, nb::list pairs, int threads) {
    const Numbering number(numbers, g.size(), 2 * pairs.size());
    Ids starts, ends;
    starts.reserve(pairs.size());
    ends.reserve(pairs.size());
    for (std::size_t row = 0; row < pairs.size(); ++row) {
        const nb::tuple pair(nb::borrow(PyList_GET_ITEM(pairs.ptr(), row)));
        require(pair.size() == 2, "a pair has two words");
        starts.push_back(number(PyTuple_GET_ITEM(pair.ptr(), 0)));
        ends.push_back(number(PyTuple_GET_ITEM(pair.ptr(), 1)));
    }
    return watched({},
                   [&](auto& watch) { return pair_distances(g, starts, ends, threads, watch); });
}

void bind_search(nb::module_& m) {
    nb::class_<Costs>(m, "Costs").def("__init__", [](Costs* self, Counts offence, Counts rarity) {
        require(offence.size() == rarity.size(), "each word needs both costs");
        new (self) Costs{std::move(offence), std::move(rarity)};
    });
    nb::class_<Solver>(m, "Solver")
        .def(nb::init<const Groups&, const Costs&, nb::tuple, nb::dict>(), nb::keep_alive<1, 2>(),
             nb::keep_alive<1, 3>())
        .def("ladder", &Solver::ladder, "start"_a.none(), "end"_a.none());
    nb::class_<Subgraph>(m, "Subgraph")
        .def(nb::init<const Groups&, nb::tuple, const Groups&, const Ids&>(),
             nb::keep_alive<1, 2>(), nb::keep_alive<1, 4>())
        .def("equally_far", &Subgraph::equally_far);
    m.def(
        "shortest_layers",
        [](const Groups& g, const Ids& starts, Id end, const Ids& avoid) {
            const Id n = g.size();
            return shortest_layers(g, checked(starts, n), checked(end, n), checked(avoid, n));
        },
        Released());
    m.def(
        "best_ladder",
        [](const Groups& g, const Costs& costs, const Ids& starts, Id end, const Ids& avoid) {
            const Id n = g.size();
            require(costs.rarity.size() == std::size_t(n), "each word needs a cost");
            return best_ladder(g, costs, checked(starts, n), checked(end, n), checked(avoid, n));
        },
        Released());
    m.def(
        "distances_from",
        [](const Groups& g, const Ids& sources, const Ids& avoid) {
            return distances_from(g, checked(sources, g.size()), checked(avoid, g.size()));
        },
        Released());
    m.def("pair_distances", &distances_of);
}

nb::tuple swept(const Groups& g, const std::vector<Ids>& components, nb::handle words, int threads,
                nb::handle progress) {
    for (const Ids& component : components) checked(component, g.size());
    const Words letters = words.is_none() ? Words{} : code_points(words, components, g.size());
    const Sweep found = watched(
        progress, [&](auto& watch) { return sweep(g, components, letters, threads, watch); });
    return nb::make_tuple(found.pairs, found.detours, found.eccentricities, found.totals);
}

std::vector<double> between(const Groups& g, const std::vector<Ids>& components, int threads,
                            nb::handle progress) {
    for (const Ids& component : components) checked(component, g.size());
    return watched(progress,
                   [&](auto& watch) { return betweenness(g, components, threads, watch); });
}

nb::tuple shifted(const Groups& a, const Ids& in_a, const Groups& b, const Ids& in_b, int threads,
                  nb::handle progress) {
    require(in_a.size() == in_b.size(), "each shared word needs a number in both graphs");
    const Version before{a, checked(in_a, a.size())}, after{b, checked(in_b, b.size())};
    const Shifts found =
        watched(progress, [&](auto& watch) { return shifts(before, after, threads, watch); });
    const auto side = [](const Shifts::Side& s) {
        return nb::make_tuple(s.pairs, s.farther, s.excess);
    };
    return nb::make_tuple(side(found.sides[0]), side(found.sides[1]), found.in_both);
}

Places placed(const Groups& g) {
    for (Id word = 0; word < g.size(); ++word)
        require(!g.of[word].empty(), "each word needs a link");
    for (Id group = 0; group < g.members.size(); ++group)
        require(g.members[group].size() > 1, "each group needs two words");
    require(g.size() > 1, "a land needs two words");
    const GilReleased released;
    return positions(g);
}

}  // namespace

NB_MODULE(_native, m) {
    // The command skips the last collection of garbage, which would be reported as a leak.
    nb::set_leak_warnings(false);
    bind_groups(m);
    bind_structure(m);
    bind_search(m);
    m.def("positions", &placed);
    m.def("scatter", &scatter, Released());
    m.def("sweep", &swept, "groups"_a, "components"_a, "words"_a.none(), "threads"_a,
          "progress"_a.none());
    m.def("betweenness", &between, "groups"_a, "components"_a, "threads"_a, "progress"_a.none());
    m.def("shifts", &shifted, "old"_a, "in_old"_a, "new"_a, "in_new"_a, "threads"_a,
          "progress"_a.none());
}
