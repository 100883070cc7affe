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

// It is called with the share done, on the caller's thread. If it throws, the work stops.
using Progress = std::function<void(double)>;

class Jobs {
  public:
    explicit Jobs(std::size_t count) : count(count) {}

    bool stopped() const { return stop.load(std::memory_order_relaxed); }

    // Return a job, if any is left. They go from last to first, because a sweep's last batches
    // take longest, and one that began late would keep the other threads waiting.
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
                    progress(share_done(wanted));
                thread.get();
            }
        } catch (...) {
            stop = true;
            throw;
        }
    }

  private:
    // Each thread is still at work on the last job that it took, so those are not counted.
    double share_done(std::size_t threads) const {
        const std::size_t done = std::clamp(next.load(), threads, count + threads) - threads;
        return double(done) / double(count);
    }

    const std::size_t count;
    std::atomic<std::size_t> next{0};
    std::atomic<bool> stop{false};
};

}  // namespace doublets
