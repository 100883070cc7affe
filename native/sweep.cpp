#include "sweep.hpp"

#include <mutex>

#include "detours.hpp"
#include "wave.hpp"

namespace doublets {
namespace {

// One thread's share of the batches, in the layout's numbers and with each pair counted twice.
DOUBLETS_INLINE inline Sweep sweep_batches(const Layout& layout, const Spellings& spellings,
                                           Jobs& jobs) {
    Sweep part{.eccentricities = Ids(layout.words()), .totals = Counts(layout.words())};
    Wave wave(layout);
    Detours detours(spellings);
    while (const auto job = jobs.take()) {
        const auto sources = batch_of(layout.order, width, *job);
        const Id first = Id(*job) * width, last = first + Id(sources.size());
        wave.begin(sources);
        detours.begin(sources);
        for (Id distance = 1; !jobs.stopped(); ++distance) {
            std::int64_t pairs = 0;
            const auto measure = [&](Id word, int gain, const Bits&, const Bits&) DOUBLETS_INLINE {
                pairs += gain;
                part.totals[word] += std::int64_t(distance) * gain;
                part.eccentricities[word] =
                    std::max(part.eccentricities[word], gain > 0 ? distance : 0);
            };
            const auto words = wave.advance(measure);
            if (!pairs) break;
            if (part.pairs.size() == std::size_t(distance)) part.pairs.push_back(0);
            part.pairs[distance] += pairs;
            // Beyond this distance, every pair has a detour of three or more.
            if (!spellings.length || distance > spellings.length + 2) continue;
            // Detours are slow to count. So a pair whose words are in two batches is counted only
            // by the later batch, which counts it twice.
            const auto own_begin = std::ranges::lower_bound(words, first);
            const auto own_end = std::ranges::lower_bound(words, last);
            const ByDetour with_earlier = detours.count(wave, {words.begin(), own_begin});
            const ByDetour with_own = detours.count(wave, {own_begin, own_end});
            for (int i = 0; i < 3; ++i) part.detours[i] += 2 * with_earlier[i] + with_own[i];
        }
    }
    return part;
}

}  // namespace

Sweep sweep(const Groups& groups, const std::vector<Ids>& components, const Words& words,
            int threads, const Progress& progress) {
    const Layout layout(groups, components, width);
    const Spellings spellings(words, layout.original);
    Sweep whole{.eccentricities = Ids(groups.size()), .totals = Counts(groups.size())};
    std::mutex merging;
    Jobs jobs(count_batches(layout.order, width));
    jobs.run(threads, progress, [&] {
        const Sweep part =
            vectorised([&]() DOUBLETS_INLINE { return sweep_batches(layout, spellings, jobs); });
        const std::lock_guard lock(merging);
        add_counts(whole.pairs, part.pairs);
        add_counts(whole.detours, part.detours);
        for (Id w = 0; w < layout.words(); ++w) {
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
