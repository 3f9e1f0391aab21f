#pragma once

#include <updater/detail/tasks/profiling.hpp>
#include <updater/frame.hpp>

#include <atomic>
#include <functional>
#include <list>
#include <mutex>

namespace updater::detail {

/// Calls posted from any thread, waiting for the next frame or, while time stands still, the next
/// refresh.
class Mailbox {
public:
    using Call = std::function<void(const Frame&)>;

    void post(Call call, Origin origin);
    /// Runs what was posted before now. If a call throws, the rest wait for the next `run`.
    void run(const Frame& frame, Profiling& profiling);
    bool empty() const { return !has_mail_ && collected_.empty(); }
    /// Destroys what waits, and takes nothing more.
    void close();

private:
    struct Posted {
        Call call;
        Origin origin;
    };

    void collect();

    std::mutex mutex_;
    std::list<Posted> posted_;          // guarded by `mutex_`
    bool closed_ = false;               // guarded by `mutex_`
    std::atomic<bool> has_mail_{false}; // With this, an idle frame need not lock.
    std::list<Posted> collected_;
};

} // namespace updater::detail
