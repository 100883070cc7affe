// A byte for each node of a layout, with a quick way to list the nodes whose byte is not zero.
#pragma once

#include <cstring>

#include "layout.hpp"

namespace doublets {

class Flags {
  public:
    static constexpr int ahead = 24;  // nodes that may be read past the end of a list

    explicit Flags(Id size) : flags(size), found(size + ahead + 1) {}

    unsigned operator[](Id node) const { return unsigned(flags[node]); }
    void set(Id node, unsigned value) { flags[node] = Flag(value); }

    // Return in order the flagged nodes among the components' words, or among their pools.
    // The list is followed by `ahead` more nodes, so that a loop may look beyond its end.
    std::span<const Id> among(const std::vector<Layout::Component>& components,
                              Range Layout::Component::* kind) {
        Id* end = found.data();
        // Every node is written, and only a flagged one is kept. An `if` would often mispredict.
        const auto consider = [&](Id node) {
            *end = node;
            end += flags[node] != Flag{};
        };
        for (const auto& component : components) {
            auto [node, last] = component.*kind;
            for (; node + 8 <= last; node += 8) {  // most flags are zero, so test eight at once
                std::uint64_t eight;
                std::memcpy(&eight, &flags[node], 8);
                if (eight)
                    for (int i = 0; i < 8; ++i) consider(node + i);
            }
            for (; node < last; ++node) consider(node);
        }
        return {found.data(), end};
    }

  private:
    // A byte. Were it a char, the compiler would assume that writing one may change anything.
    enum class Flag : unsigned char {};
    std::vector<Flag> flags;
    Ids found;
};

}  // namespace doublets
