cmake_minimum_required(VERSION 3.18...3.31)
project(doublets LANGUAGES CXX)

option(DOUBLETS_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)

find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(nanobind CONFIG REQUIRED)
find_package(Threads REQUIRED)

nanobind_add_module(_native NOMINSIZE
  native/betweenness.cpp native/bindings.cpp native/fringe.cpp native/groups.cpp
  native/layout.cpp native/likeness.cpp native/moves.cpp native/positions.cpp native/sea.cpp
  native/search.cpp native/shifts.cpp native/structure.cpp native/sweep.cpp)
target_compile_features(_native PRIVATE cxx_std_20)
target_link_libraries(_native PRIVATE Threads::Threads)

# A map must round as Python does, so no multiplication may be fused with an addition.
if(NOT MSVC)
  set_source_files_properties(native/positions.cpp native/sea.cpp
    PROPERTIES COMPILE_OPTIONS -ffp-contract=off)
endif()

if(DOUBLETS_SANITIZE)
  set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
  target_compile_options(_native PRIVATE ${sanitizers} -O1 -g -Wall -Wextra -D_GLIBCXX_ASSERTIONS)
  target_link_options(_native PRIVATE ${sanitizers})
endif()

install(TARGETS _native LIBRARY DESTINATION doublets/kernels)
