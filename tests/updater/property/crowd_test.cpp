// These have too many functions and timers for the model. Each checks against a sorted list
// instead.

#include "seeds.hpp"
#include "validate.hpp"

#include "support/rig.hpp"

#include <algorithm>
#include <array>
#include <climits>
#include <map>
#include <memory>
#include <optional>
#include <random>
#include <set>
#include <utility>
#include <vector>

using namespace updater;
using property::for_each_seed;
using support::Rig;

namespace {

/// Thousands of functions that come and go in waves, so that most changes meet a sweep under way.
class FunctionCrowd {
public:
    explicit FunctionCrowd(unsigned seed) : random_{seed} {}

    void play() {
        for (int wave = 0; wave < 3; ++wave) {
            for (std::size_t count = 2000 + pick(5000); count > 0; --count) {
                add();
            }
            for (std::size_t count = living_.size() * (35 + pick(60)) / 100; count > 0; --count) {
                remove(living_[pick(living_.size())].first);
            }
            for (int frame = 0; frame < 8; ++frame) {
                for (std::size_t count = pick(100); count > 0; --count) {
                    change();
                }
                run_frame();
            }
        }
    }

private:
    /// A function's priority, and then its number.
    using Key = std::pair<int, std::size_t>;

    struct Function {
        Handle handle;
        bool in_scope;
        std::int64_t first_frame;
        std::size_t index; // in `living_`
    };

    std::size_t pick(std::size_t count) { return random_() % count; }

    void add() {
        const Key key{pick(4) == 0 ? static_cast<int>(pick(priorities_)) - 2 : 0, added_++};
        const bool in_scope = pick(3) == 0;
        Schedule& owner = in_scope ? static_cast<Schedule&>(scope_) : rig_.loop;
        const auto plain = [this, key] { called(key); };
        const auto owning = [this, key, kept = token_] { called(key); };
        owning_ = owning_ != (pick(run_length_) == 0);
        const Priority priority{key.first};
        const Handle handle = owning_ ? owner.add(owning, priority) : owner.add(plain, priority);
        functions_[key] = {handle, in_scope, rig_.loop.frame() + 1, living_.size()};
        living_.emplace_back(key, owning_);
    }

    void remove(Key key) {
        const Function function = functions_.at(key);
        faults_ += rig_.loop.remove(function.handle) ? 0 : 1;
        living_[function.index] = living_.back();
        functions_.at(living_.back().first).index = function.index;
        living_.pop_back();
        functions_.erase(key);
    }

    void change() {
        if (pick(100) == 0) {
            scope_.held() ? scope_.release() : scope_.hold();
            scope_first_frame_ = rig_.loop.frame() + 1;
        } else if (pick(2) == 0 || living_.empty()) {
            add();
        } else {
            remove(living_[pick(living_.size())].first);
        }
    }

    /// Returns the function that is to run after the last that did.
    std::optional<Key> next_to_run() const {
        const std::int64_t frame = rig_.loop.frame();
        const bool scope_runs = !scope_.held() && scope_first_frame_ <= frame;
        for (auto each = functions_.upper_bound(last_); each != functions_.end(); ++each) {
            if (each->second.first_frame <= frame && (scope_runs || !each->second.in_scope)) {
                return each->first;
            }
        }
        return std::nullopt;
    }

    void called(Key key) {
        faults_ += next_to_run() == key ? 0 : 1;
        last_ = key;
        if (pick(40) == 0) {
            pick(3) == 0 ? remove(key) : change();
        }
    }

    void run_frame() {
        last_ = {INT_MIN, 0};
        rig_.loop.advance(1);
        detail::validate(rig_.loop);
        REQUIRE(faults_ == 0);
        REQUIRE_FALSE(next_to_run().has_value());
        REQUIRE(rig_.loop.size() == living_.size());
        REQUIRE(token_.use_count() - 1 ==
                std::ranges::count(living_, true, &std::pair<Key, bool>::second));
    }

    std::mt19937 random_;
    std::size_t priorities_ = std::size_t{1} << pick(10);
    std::size_t run_length_ = std::size_t{1} << pick(9); // of functions of one type
    bool owning_ = false;

    Rig rig_;
    Scope scope_{rig_.loop};
    std::int64_t scope_first_frame_ = 0;
    std::shared_ptr<int> token_ = std::make_shared<int>();
    std::map<Key, Function> functions_;
    std::vector<std::pair<Key, bool>> living_; // each with whether it owns the token
    std::size_t added_ = 0;
    Key last_;
    int faults_ = 0;
};

/// Timers at every distance up to `reach`, which are cancelled and rescheduled as they draw near.
/// All are in frames, or all in milliseconds.
class TimerCrowd {
public:
    TimerCrowd(unsigned seed, int fps, bool in_frames, std::int64_t reach)
        : random_{seed}, rig_{fps}, per_frame_{in_frames ? 1 : 1000 / fps}, in_frames_{in_frames},
          reach_{reach} {}

    void play() {
        for (int i = 0; i < 3000; ++i) {
            add();
        }
        while (!pending_.empty() && faults_ == 0) {
            // It stops at the frame in which the first is due, so that a lost timer is seen.
            const std::int64_t left = pending_.begin()->first - now();
            rig_.loop.advance(std::max<std::int64_t>((left + per_frame_ - 1) / per_frame_, 1));
            faults_ += !pending_.empty() && pending_.begin()->first <= now() ? 1 : 0;
        }
        CAPTURE(now());
        REQUIRE(faults_ == 0);
        REQUIRE(rig_.loop.size() == 0);
    }

private:
    std::int64_t now() const { return rig_.loop.frame() * per_frame_; }
    std::int64_t pick(std::int64_t count) {
        return static_cast<std::int64_t>(random_() % static_cast<std::uint64_t>(count));
    }
    Delay delay(std::int64_t count) const {
        return in_frames_ ? Delay{Frames{count}} : std::chrono::milliseconds{count};
    }

    /// Short and long waits are equally common, and many deadlines are shared.
    std::int64_t random_wait() {
        const std::int64_t wait = pick(1 + (std::max<std::int64_t>(reach_ - now(), 0) >> pick(20)));
        return 1 + (pick(2) == 0 ? wait : wait | 63);
    }

    void add() {
        const std::size_t number = handles_.size();
        const std::int64_t wait = random_wait();
        handles_.push_back(rig_.loop.after(delay(wait), [this, number] { fired(number); }));
        deadlines_.push_back(last_fired_ + wait);
        pending_.emplace(last_fired_ + wait, number);
    }

    void fired(std::size_t number) {
        if (number % 64 == 0) { // It walks all the timers, which is too slow for every step.
            detail::validate(rig_.loop);
        }
        const std::int64_t deadline = last_fired_ = deadlines_[number];
        const bool on_time = deadline <= now() && deadline > now() - per_frame_;
        faults_ += on_time && !pending_.empty() && pending_.begin()->second == number ? 0 : 1;
        pending_.erase({deadline, number});
        if (pick(2) == 0) {
            add();
        }
        const auto other = static_cast<std::size_t>(pick(std::ssize(handles_)));
        if (pending_.erase({deadlines_[other], other}) == 0) {
            return;
        }
        if (pick(3) == 0) {
            rig_.loop.remove(handles_[other]);
            return;
        }
        const std::int64_t wait = random_wait();
        rig_.loop.reschedule(handles_[other], delay(wait));
        deadlines_[other] = last_fired_ + wait;
        pending_.emplace(last_fired_ + wait, other);
    }

    std::mt19937_64 random_;
    Rig rig_;
    std::int64_t per_frame_;
    bool in_frames_;
    std::int64_t reach_;

    std::int64_t last_fired_ = 0; // the deadline from which a timer's call counts
    std::vector<Handle> handles_;
    std::vector<std::int64_t> deadlines_;
    std::set<std::pair<std::int64_t, std::size_t>> pending_; // by deadline, and then by number
    int faults_ = 0;
};

constexpr std::int64_t ms_per_hour = 3'600'000;

} // namespace

TEST_CASE("thousands of functions keep their order while they come, go and are swept",
          "[property]") {
    for_each_seed(3, [](unsigned seed) { FunctionCrowd{seed}.play(); });
}

TEST_CASE("thousands of timers, up to an hour away, fire on time and in order", "[property]") {
    for_each_seed(4, [](unsigned seed) {
        const int fps = std::array{1, 8, 50, 1000}.at(seed % 4);
        TimerCrowd{seed, fps, false, ms_per_hour / fps}.play();
    });
}

TEST_CASE("thousands of timers, up to 600,000 frames away, fire on time and in order",
          "[property]") {
    for_each_seed(1, [](unsigned seed) { TimerCrowd{seed, 1000, true, 600'000}.play(); });
}

// The wheel's top level reaches two and a half hours.
TEST_CASE("timers that are days away fire on time and in order", "[property][slow]") {
    for_each_seed(1, [](unsigned seed) { TimerCrowd{seed, 1, false, 100 * ms_per_hour}.play(); });
}
