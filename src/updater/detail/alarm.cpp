#include <updater/detail/alarm.hpp>

#ifdef _WIN32
#include <windows.h>
#endif

namespace updater::detail {

void Alarm::ring() {
    const std::scoped_lock lock{mutex_};
    if (!rung_.exchange(true)) {
        end_sleep();
        if (waker_) {
            waker_();
        }
    }
}

void Alarm::set_waker(std::function<void()> waker) {
    const std::scoped_lock lock{mutex_};
    waker_.swap(waker);
    if (waker_ && rung_) {
        waker_();
    }
}

#ifdef _WIN32

// The standard sleep is too coarse on Windows: mingw skips a sleep of under 1 ms, and MSVC rounds
// up to whole milliseconds.

namespace {

HANDLE make_timer() {
    constexpr DWORD high_resolution = 2; // Windows has had this flag since version 10.1803.
    HANDLE timer = CreateWaitableTimerExW(nullptr, nullptr, high_resolution, TIMER_ALL_ACCESS);
    return timer != nullptr ? timer : CreateWaitableTimerExW(nullptr, nullptr, 0, TIMER_ALL_ACCESS);
}

void set_timer(HANDLE timer, Duration length) {
    LARGE_INTEGER due;
    due.QuadPart = -(length.count() / 100 + 1); // A negative time counts from now, in 100 ns.
    SetWaitableTimer(timer, &due, 0, nullptr, nullptr, FALSE);
}

} // namespace

void Alarm::sleep_for(Duration length, bool until_rung) {
    std::unique_lock lock{mutex_};
    if (until_rung && rung_) {
        return;
    }
    if (!timer_) {
        timer_.reset(make_timer(), CloseHandle);
    }
    set_timer(timer_.get(), length);
    lock.unlock();
    WaitForSingleObject(timer_.get(), INFINITE);
}

void Alarm::end_sleep() {
    if (timer_) {
        set_timer(timer_.get(), Duration::zero());
    }
}

#else

void Alarm::sleep_for(Duration length, bool until_rung) {
    std::unique_lock lock{mutex_};
    ringing_.wait_for(lock, length, [&] { return until_rung && rung_; });
}

void Alarm::end_sleep() {
    ringing_.notify_one();
}

#endif

} // namespace updater::detail
