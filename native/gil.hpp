// Letting go of the GIL and taking it back, safely on a daemon thread too.
//
// Before 3.14, Python ends a thread that asks for the GIL while the interpreter is exiting, and
// unwinding it through C++ would abort the process. Such a thread waits here for the exit instead.
#pragma once

#include <nanobind/nanobind.h>

#include <chrono>
#include <thread>

namespace doublets {

template <class Take>
NB_NOINLINE void take_gil(Take take) {
    // If Python ends the thread inside `take`, this destructor runs first, and never returns.
    struct Parking {
        bool ending = true;
        ~Parking() {
            while (ending) std::this_thread::sleep_for(std::chrono::hours(1));
        }
    } parking;
    take();
    parking.ending = false;
}

class GilReleased {
  public:
    GilReleased() : state(PyEval_SaveThread()) {}
    GilReleased(const GilReleased&) = delete;
    ~GilReleased() {
        take_gil([this] { PyEval_RestoreThread(state); });
    }

  private:
    PyThreadState* state;
};

class GilHeld {
  public:
    GilHeld() {
        take_gil([this] { state = PyGILState_Ensure(); });
    }
    GilHeld(const GilHeld&) = delete;
    ~GilHeld() { PyGILState_Release(state); }

  private:
    PyGILState_STATE state;
};

}  // namespace doublets
