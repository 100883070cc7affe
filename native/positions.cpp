// Each function does the arithmetic of its Python namesake, in the same order.
#include "positions.hpp"

#include <cmath>
#include <numeric>

#include "python_numbers.hpp"
#include "search.hpp"

namespace doublets {
namespace {

constexpr Id most_pivots = 24;
constexpr double spread = 3;
constexpr int rounds = 60;
constexpr double first_pull = 0.7, first_push = 0.6;
constexpr int pushes = 3;

using Vector = std::vector<double>;
using Matrix = std::vector<Vector>;

// Return the dot product of each row with a vector.
Vector dots(const Matrix& rows, const Vector& vector) {
    Vector found;
    found.reserve(rows.size());
    ExactSum sum;
    for (const Vector& row : rows) {
        for (std::size_t i = 0; i < row.size(); ++i) sum.add(row[i] * vector[i]);
        found.push_back(sum.take());
    }
    return found;
}

double dot(const Vector& a, const Vector& b) { return dots({a}, b)[0]; }

Vector unit(Vector vector) {
    const double length = std::sqrt(dot(vector, vector));
    if (length != 0)
        for (double& value : vector) value /= length;
    return vector;
}

Vector perpendicular(Vector vector, const Vector& to) {
    const double along = dot(to, vector);
    for (std::size_t i = 0; i < vector.size(); ++i) vector[i] -= along * to[i];
    return vector;
}

std::vector<Ids> pivot_distances(const Groups& g) {
    const Id pivots = std::min(g.size(), most_pivots);
    std::vector<Ids> rows;
    Ids to_nearest(g.size(), g.size());
    for (Id turn = 0; turn < pivots; ++turn) {
        Id pivot = Id(std::int64_t(g.size()) * turn / pivots);
        if (turn % 2)
            pivot = Id(std::max_element(to_nearest.begin(), to_nearest.end()) - to_nearest.begin());
        rows.push_back(distances_from(g, {pivot}, {}));
        for (Id word = 0; word < g.size(); ++word)
            to_nearest[word] = std::min(to_nearest[word], rows.back()[word]);
    }
    return rows;
}

Matrix centred_squares(const std::vector<Ids>& distances) {
    const auto pivots = std::int64_t(distances.size());
    const auto words = std::int64_t(distances[0].size());
    Counts column_sums(words);
    for (const Ids& row : distances)
        for (Id word = 0; word < words; ++word)
            column_sums[word] += std::int64_t(row[word]) * row[word];
    Matrix centred;
    for (const Ids& row : distances) {
        Counts shifted(words);
        for (Id word = 0; word < words; ++word)
            shifted[word] = pivots * row[word] * row[word] - column_sums[word];
        const std::int64_t total = std::accumulate(shifted.begin(), shifted.end(), std::int64_t(0));
        std::int64_t mean = total / words;
        if (total % words < 0) --mean;  // Python rounds down, and C++ towards zero
        Vector& values = centred.emplace_back();
        for (const std::int64_t value : shifted) values.push_back(double(value - mean));
    }
    return centred;
}

Matrix main_axes(const Matrix& rows, PythonRandom& chance) {
    Matrix products;
    for (const Vector& row : rows) products.push_back(dots(rows, row));
    Matrix axes;
    while (axes.size() < 2) {
        Vector axis(rows.size());
        for (double& value : axis) value = chance.random();
        for (std::size_t step = 0; step < 2 * rows.size(); ++step) {
            axis = dots(products, axis);
            if (!axes.empty()) axis = perpendicular(axis, axes[0]);
            axis = unit(axis);
        }
        axes.push_back(axis);
    }
    return axes;
}

Matrix outline(const std::vector<Ids>& distances, PythonRandom& chance) {
    const Matrix rows = centred_squares(distances);
    Matrix columns(rows[0].size());
    for (const Vector& row : rows)
        for (std::size_t word = 0; word < row.size(); ++word) columns[word].push_back(row[word]);
    const double scale = spread * std::sqrt(double(columns.size()));
    Matrix found;
    for (const Vector& axis : main_axes(rows, chance)) {
        Vector places = unit(dots(columns, axis));
        for (double& place : places) place = scale * place + chance.random() / 10;
        found.push_back(places);
    }
    return found;
}

void relax(Vector& xs, Vector& ys, const Groups& g, PythonRandom& chance) {
    for (int remaining = rounds; remaining > 0; --remaining) {
        const double pull = first_pull * remaining / rounds;
        const double push = first_push * remaining / rounds;
        for (Id word = 0; word < g.size(); ++word) {
            double x = xs[word], y = ys[word];

            const auto own_groups = g.of[word];
            const auto group = g.members[own_groups[chance.below(own_groups.size())]];
            Id neighbour = group[chance.below(group.size() - 1)];
            if (neighbour == word) neighbour = group.back();
            double dx = x - xs[neighbour], dy = y - ys[neighbour];
            double force = pull / std::sqrt(2 + dx * dx + dy * dy);
            x -= force * dx;
            y -= force * dy;
            xs[neighbour] += force * dx;
            ys[neighbour] += force * dy;

            for (int each = 0; each < pushes; ++each) {
                const std::size_t other = chance.below(xs.size());
                dx = x - xs[other];
                dy = y - ys[other];
                force = push / (0.1 + dx * dx + dy * dy);
                x += force * dx;
                y += force * dy;
            }
            xs[word] = x;
            ys[word] = y;
        }
    }
}

}  // namespace

Places positions(const Groups& g) {
    PythonRandom chance;
    Matrix axes = outline(pivot_distances(g), chance);
    relax(axes[0], axes[1], g, chance);
    Places places;
    for (Id word = 0; word < g.size(); ++word) places.emplace_back(axes[0][word], axes[1][word]);
    return places;
}

}  // namespace doublets
