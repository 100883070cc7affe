// Two things from Python's library, to the last bit: `random.Random(0).random` and `math.fsum`.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <random>
#include <vector>

namespace doublets {

class PythonRandom {
  public:
    // Return a number from 0 up to 1, made of 27 bits of one draw and 26 of the next.
    double random() {
        const std::uint64_t high = twister() >> 5;
        const std::uint64_t low = twister() >> 6;
        return double(high << 26 | low) * 0x1p-53;
    }

    // Return `int(random() * limit)`.
    std::size_t below(std::size_t limit) { return std::size_t(random() * double(limit)); }

  private:
    // The Mersenne Twister's first state, as its authors derive it from a key. Here the key is 0.
    struct Seed {
        using result_type = std::uint32_t;

        template <class Iterator>
        void generate(Iterator first, Iterator) {
            constexpr std::uint32_t size = std::mt19937::state_size;
            std::array<std::uint32_t, size> state{19650218};
            const auto before = [&](std::uint32_t i) { return state[i - 1] ^ state[i - 1] >> 30; };
            for (std::uint32_t i = 1; i < size; ++i) state[i] = 1812433253u * before(i) + i;
            std::uint32_t i = 1;
            for (std::uint32_t step = 0; step < 2 * size - 1; ++step) {
                if (step < size)
                    state[i] ^= 1664525u * before(i);
                else
                    state[i] = (state[i] ^ 1566083941u * before(i)) - i;
                if (++i == size) {
                    state[0] = state[size - 1];
                    i = 1;
                }
            }
            state[0] = 0x80000000u;
            std::copy(state.begin(), state.end(), first);
        }
    };

    Seed seed;
    std::mt19937 twister{seed};
};

// A sum that is rounded only once, by Shewchuk's method. It is kept as parts that do not overlap.
class ExactSum {
  public:
    void add(double value) {
        std::size_t kept = 0;
        for (const double part : parts) {
            const auto [sum, lost] = added(value, part);
            if (lost != 0) parts[kept++] = lost;
            value = sum;
        }
        parts.resize(kept);
        if (value != 0) parts.push_back(value);
    }

    // Return the nearest double to the sum, and start again from nothing.
    double take() {
        Added total{0, 0};
        while (!parts.empty() && total.lost == 0) {
            total = added(total.sum, parts.back());
            parts.pop_back();
        }
        // If what was lost is just half of the last place, the smaller parts break the tie.
        if (!parts.empty() && (total.lost < 0) == (parts.back() < 0)) {
            const double other = total.sum + 2 * total.lost;
            if (other - total.sum == 2 * total.lost) total.sum = other;
        }
        parts.clear();
        return total.sum;
    }

  private:
    struct Added {
        double sum, lost;  // a rounded sum, and exactly what the rounding lost
    };

    static Added added(double a, double b) {
        const double sum = a + b;
        const double of_b = sum - a;
        return {sum, (a - (sum - of_b)) + (b - of_b)};
    }

    std::vector<double> parts;  // the smallest first
};

}  // namespace doublets
