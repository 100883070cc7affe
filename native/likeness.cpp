#include "likeness.hpp"

#include <array>
#include <cmath>

#include "frontier.hpp"

namespace doublets {
namespace {

constexpr int landmarks = 32;  // how many words are picked to measure all the others from
using Point = std::array<float, landmarks>;  // a word's distances from the landmarks

struct Placed {
    Point point;
    Id word;
};

float dot(const Point& a, const Point& b) {
    float sums[4] = {};  // four separate sums, which fit in one vector register
    for (int i = 0; i < landmarks; i += 4)
        for (int k = 0; k < 4; ++k) sums[k] += a[i + k] * b[i + k];
    return sums[0] + sums[1] + sums[2] + sums[3];
}

// Return the direction in which a sample of the words spreads most, by power iteration.
Point widest_direction(std::span<const Placed> words) {
    std::vector<Point> sample;
    for (std::size_t i = 0; i < words.size(); i += words.size() / 512 + 1)
        sample.push_back(words[i].point);
    Point mean{};
    for (const Point& point : sample)
        for (int i = 0; i < landmarks; ++i) mean[i] += point[i] / float(sample.size());
    for (Point& point : sample)
        for (int i = 0; i < landmarks; ++i) point[i] -= mean[i];
    Point direction = std::ranges::max(sample, {}, [](const Point& p) { return dot(p, p); });
    for (int round = 0; round < 5; ++round) {
        const float length = 1 + std::sqrt(dot(direction, direction));
        Point next{};
        for (const Point& point : sample) {
            const float along = dot(point, direction) / length;
            for (int i = 0; i < landmarks; ++i) next[i] += along * point[i];
        }
        direction = next;
    }
    return direction;
}

// Halve words into batches, each time across their widest direction. `first` is their place in
// the whole order.
void bisect(std::span<Placed> words, std::size_t first, std::size_t batch) {
    const std::size_t batches = (first + words.size() - 1) / batch - first / batch + 1;
    if (batches < 2) return;
    const Point direction = widest_direction(words);
    const std::size_t half = (first / batch + batches / 2) * batch - first;
    std::ranges::nth_element(words, words.begin() + half, {},
                             [&](const Placed& word) { return dot(word.point, direction); });
    bisect(words.first(half), first, batch);
    bisect(words.subspan(half), first + half, batch);
}

// Reorder a component's words so that each batch has similar distances from the landmarks.
void cluster(const Groups& groups, std::span<Id> words, std::size_t first, std::size_t batch) {
    std::vector<Placed> placed(words.size());
    Ids place(groups.size());
    for (Id i = 0; i < Id(words.size()); ++i) {
        placed[i].word = words[i];
        place[words[i]] = i;
    }
    for (int i = 0; i < landmarks; ++i)
        each_level(groups, words.subspan(i * words.size() / landmarks, 1), {},
                   [&](Id distance, std::span<const Id> level) {
                       for (Id word : level) placed[place[word]].point[i] = float(distance);
                   });
    bisect(placed, first, batch);
    std::ranges::transform(placed, words.begin(), &Placed::word);
}

}  // namespace

void append_alike(const Groups& groups, Id hub, std::size_t batch, Ids& order) {
    const std::size_t first = order.size();
    std::size_t depth = 0;
    each_level(groups, {&hub, 1}, {}, [&](Id distance, std::span<const Id> level) {
        order.insert(order.end(), level.begin(), level.end());
        depth = distance;
    });
    // The words are now in order of distance from the hub. Clustering costs a search from each
    // landmark, which pays only if there are many batches and many levels. In a shallow component
    // the distances differ little anyway, and this order makes better use of the cache.
    const auto words = std::span(order).subspan(first);
    if (depth > 6 && words.size() / batch * depth > 20 * landmarks)
        cluster(groups, words, first, batch);
}

}  // namespace doublets
