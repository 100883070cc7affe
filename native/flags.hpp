// A byte for each node of a layout, and the nodes whose byte is not zero.
#pragma once

#include <cstring>

#include "layout.hpp"

namespace doublets {

class Flags {
  public:
    static constexpr int ahead = 24;

    explicit Flags(Id size) : flags(size), found(size + ahead + 1) {}

    unsigned operator[](Id node) const { return unsigned(flags[node]); }
    void set(Id node, unsigned value) { flags[node] = Flag(value); }

    // Return in order the flagged nodes among the components' words, or among their pools.
    // The list is followed by `ahead` more nodes, so that a loop may look beyond its end.
    std::span<const Id> among(const std::vector<Layout::Component>& components,
                              Range Layout::Component::* kind) {
        Id* end = found.data();
        const auto consider = [&](Id node) {
            *end = node;
            end += flags[node] != Flag{};
        };
        for (const auto& component : components) {
            auto [node, last] = component.*kind;
            for (std::uint64_t eight; node + 8 <= last; node += 8) {
                std::memcpy(&eight, &flags[node], 8);
                if (eight)
                    for (int i = 0; i < 8; ++i) consider(node + i);
            }
            for (; node < last; ++node) consider(node);
        }
        return {found.data(), end};
    }

  private:
    enum class Flag : unsigned char {};  // unlike a char, it aliases nothing
    std::vector<Flag> flags;
    Ids found;
};

}  // namespace doublets
