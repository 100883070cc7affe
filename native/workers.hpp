// Numbered jobs shared among threads, while the caller's thread reports progress.
#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
#include <functional>
#include <future>
#include <optional>
#include <vector>

namespace doublets {

// Hears the share done, on the caller's thread. If it throws, the work stops.
using Progress = std::function<void(double)>;

class Jobs {
  public:
    explicit Jobs(std::size_t count) : count(count) {}

    bool stopped() const { return stop.load(std::memory_order_relaxed); }

    // The last job comes first: a sweep's outermost batches take longest, and should not finish
    // alone.
    std::optional<std::size_t> take() {
        const std::size_t job = next++;
        return job < count && !stopped() ? std::optional(count - 1 - job) : std::nullopt;
    }

    // Run `worker` on each thread. It takes jobs until there are none.
    void run(int threads, const Progress& progress, const std::function<void()>& worker) {
        const std::size_t wanted = std::min<std::size_t>(std::max(threads, 1), count);
        std::vector<std::future<void>> running;
        try {
            while (running.size() < wanted)
                running.push_back(std::async(std::launch::async, worker));
            for (auto& thread : running) {
                while (thread.wait_for(std::chrono::milliseconds(50)) != std::future_status::ready)
                    progress(double(std::clamp(next.load(), wanted, count + wanted) - wanted) /
                             double(count));
                thread.get();
            }
        } catch (...) {
            stop = true;
            throw;
        }
    }

  private:
    const std::size_t count;
    std::atomic<std::size_t> next{0};
    std::atomic<bool> stop{false};
};

}  // namespace doublets
