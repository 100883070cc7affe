#include "sweep.hpp"

#include <mutex>
#include <numeric>

#include "detours.hpp"
#include "layout.hpp"
#include "vectorised.hpp"

namespace doublets {
namespace {

// One thread's share of the batches, in the layout's numbers and with each pair counted twice.
DOUBLETS_INLINE inline Sweep sweep_batches(const Layout& layout, const Spellings& spellings,
                                           Jobs& jobs) {
    const Id size = layout.groups.size();
    Sweep part{.eccentricities = Ids(size), .totals = Counts(size)};
    Wave wave(layout.groups);
    Detours detours(spellings);
    Ids sources;
    while (const auto job = jobs.take()) {
        const Id first = static_cast<Id>(*job) * width;
        sources.resize(std::min(width, size - first));
        std::iota(sources.begin(), sources.end(), first);
        wave.begin(sources, layout.word_ranges[*job], layout.group_ranges[*job]);
        detours.begin(sources);
        for (Id distance = 1; !jobs.stopped(); ++distance) {
            std::int64_t pairs = 0;
            const bool near = spellings.length && distance <= spellings.length + 2;
            wave.advance([&](Id word, const Bits& arrived, int count) DOUBLETS_INLINE {
                pairs += count;
                part.totals[word] += std::int64_t(distance) * count;
                part.eccentricities[word] = std::max(part.eccentricities[word], distance);
                if (!near) return;
                // A detour is less than the distance, and few digits stay in registers.
                if (distance <= 2)
                    part.detours[0] += count;
                else if (distance <= 4)
                    detours.add<2>(part.detours, distance, word, arrived);
                else if (distance <= 8)
                    detours.add<3>(part.detours, distance, word, arrived);
                else if (distance <= 16)
                    detours.add<4>(part.detours, distance, word, arrived);
                else
                    detours.add<16>(part.detours, distance, word, arrived);
            });
            if (!pairs) break;
            if (part.pairs.size() == std::size_t(distance)) part.pairs.push_back(0);
            part.pairs[distance] += pairs;
        }
    }
    return part;
}

}  // namespace

Sweep sweep(const Groups& groups, const std::vector<Ids>& components, const Words& words,
            int threads, const Progress& progress) {
    const Layout layout = lay_out(groups, components);
    const Spellings spellings(words, layout.original);
    Sweep whole{.eccentricities = Ids(groups.size()), .totals = Counts(groups.size())};
    std::mutex merging;
    Jobs jobs(layout.word_ranges.size());
    jobs.run(threads, progress, [&] {
        const Sweep part =
            vectorised([&]() DOUBLETS_INLINE { return sweep_batches(layout, spellings, jobs); });
        const std::lock_guard lock(merging);
        whole.pairs.resize(std::max(whole.pairs.size(), part.pairs.size()));
        for (std::size_t d = 0; d < part.pairs.size(); ++d) whole.pairs[d] += part.pairs[d];
        for (std::size_t d = 0; d < part.detours.size(); ++d) whole.detours[d] += part.detours[d];
        for (Id w = 0; w < layout.groups.size(); ++w) {
            const Id word = layout.original[w];
            whole.totals[word] += part.totals[w];
            whole.eccentricities[word] =
                std::max(whole.eccentricities[word], part.eccentricities[w]);
        }
    });
    for (auto& count : whole.pairs) count /= 2;
    for (auto& count : whole.detours) count /= 2;
    return whole;
}

}  // namespace doublets
