#include "sea.hpp"

#include <cmath>
#include <unordered_set>

#include "python_numbers.hpp"

namespace doublets {
namespace {

constexpr int spot_gap = 4, row_gap = 3, row_shift = 2;
constexpr double aspect = 4.0 / 3;
constexpr int tries = 60;

// `nearbyint` rounds a half to the even number, as Python's `round` does.
Spot spot_at(double x, double y) {
    const int row = int(std::nearbyint(y / row_gap));
    const int shift = row_shift * row;
    const int column = int(std::nearbyint((x - shift) / spot_gap));
    return {spot_gap * column + shift, row_gap * row};
}

double radius_at(double x, double y) { return std::sqrt(x * x / (aspect * aspect) + y * y); }

class Sea {
  public:
    explicit Sea(double radius) : radius(radius) {}

    double radius;

    void take(const Piece& piece, Spot place) {
        const auto& [ground, shore, water, copies] = piece;
        for (const auto& [across, down] : shore)
            for (const auto& [dx, dy] : water)
                taken.insert(key(place.first + across + dx, place.second + down + dy));
    }

    Spot open_place(const Spots& ground) {
        for (;; radius += 1)
            for (int i = 0; i < tries; ++i) {
                const double across = 2 * chance.random() - 1;
                const double down = 2 * chance.random() - 1;
                const Spot place = spot_at(aspect * radius * across, radius * down);
                if (is_open(place, ground)) return place;
            }
    }

  private:
    static std::uint64_t key(std::uint32_t x, std::uint32_t y) {
        return std::uint64_t(y) << 32 | x;
    }

    bool is_open(Spot place, const Spots& ground) const {
        return std::ranges::none_of(ground, [&](Spot step) {
            const int x = place.first + step.first, y = place.second + step.second;
            return taken.contains(key(x, y)) || radius_at(x, y) > radius;
        });
    }

    std::unordered_set<std::uint64_t> taken;
    PythonRandom chance;
};

}  // namespace

std::pair<double, Spots> scatter(double radius, const Piece& first, Spot middle,
                                 const std::vector<Piece>& others) {
    Sea sea(radius);
    sea.take(first, middle);
    Spots places;
    for (const Piece& piece : others) {
        const auto& [ground, shore, water, copies] = piece;
        for (std::size_t i = 0; i < copies; ++i) {
            places.push_back(sea.open_place(ground));
            sea.take(piece, places.back());
        }
    }
    return {sea.radius, places};
}

}  // namespace doublets
