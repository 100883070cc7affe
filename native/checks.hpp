// Checks on the arguments that Python gives a twin.
#pragma once

#include <nanobind/nanobind.h>

#include "groups.hpp"

namespace doublets {

namespace nb = nanobind;

inline void require(bool condition, const char* message) {
    if (!condition) throw nb::value_error(message);
}

inline Id checked(Id id, Id size) {
    if (id < 0 || id >= size) throw nb::index_error("no such word or group");
    return id;
}

inline const Ids& checked(const Ids& ids, Id size) {
    for (Id id : ids) checked(id, size);
    return ids;
}

}  // namespace doublets
