// The library, behind the same calls as the model.

#include "loop.hpp"
#include "validate.hpp"

#include "support/catch.hpp"

#include <updater/updater.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <stdexcept>
#include <utility>

using namespace updater;

namespace property {
namespace {

/// The last emit of each signal that a script, or any line that it continues, has heard.
using Heard = std::array<std::int64_t, signal_count>;

class Library final : public Loop {
public:
    explicit Library(Game& game) : game_{game} {
        source_.set_clock([this] { return now_; });
        loop_->start(first_fps);
        loop_->set_profiler({.begin = [this](const Frame&) { in_frame_ = true; },
                             .end = [this](const Frame&) { in_frame_ = false; }});
        source_.dispatch(now_);
    }

    void add(const Job& job, Capture capture) override {
        const Handle handle = capture ? add_owning(job, std::move(capture)) : add_plain(job);
        handles_[job.id] = handle;
    }
    bool remove(Id id) override { return lookup_.remove(handle(id)); }
    bool contains(Id id) const override { return lookup_.contains(handle(id)); }
    std::optional<Duration> remaining(Id id) const override {
        return lookup_.remaining(handle(id));
    }
    bool reschedule(Id id, Delay delay) override { return lookup_.reschedule(handle(id), delay); }

    void make_scope(ScopeId parent) override {
        scopes_.push_back(new Scope{parent == no_scope ? Scope{*loop_} : scopes_[parent]->child()});
    }
    void hold(ScopeId scope) override { scopes_[scope]->hold(); }
    void release(ScopeId scope) override { scopes_[scope]->release(); }
    bool held(ScopeId scope) const override { return scopes_[scope]->held(); }
    void clear(ScopeId scope) override { scopes_[scope]->clear(); }
    void destroy(ScopeId scope) override {
        scope == no_scope ? delete loop_ : delete scopes_[scope];
    }

    void emit(std::size_t signal, std::int64_t value) override { signals_[signal].emit(value); }
    void replace_signal(std::size_t signal) override { signals_[signal] = {}; }

    void validate() const override { detail::validate(lookup_); }

    void set_fps(int fps) override {
        if (in_frame_) {
            loop_->set_fps(fps);
        }
    }
    void start() override {
        loop_->start();
        position_ = 0;
    }
    void stop() override { loop_->stop(); }
    void pause() override { loop_->pause(); }
    void resume() override { loop_->resume(); }
    void step() override {
        refused_in_a_frame([this] { loop_->step(); });
    }
    void advance(std::int64_t frames) override {
        refused_in_a_frame([this, frames] { loop_->advance(frames); });
    }
    bool rewind(std::int64_t frames) override {
        try {
            loop_->rewind(frames);
        } catch (const std::logic_error&) {
            return false;
        }
        position_ = 0;
        return true;
    }
    void refresh(Duration interval) override { source_.dispatch(now_ += interval); }
    Status status() override {
        const double position = static_cast<double>(loop_->frame()) + loop_->alpha();
        const double before = std::exchange(position_, position);
        CHECK(position >= before); // What is drawn never goes backwards.
        return {loop_->frame(), loop_->time(), loop_->size()};
    }

private:
    Handle handle(Id id) const { return handles_.contains(id) ? handles_.at(id) : Handle{}; }

    Schedule& owner(const Job& job) {
        return job.scope == no_scope ? static_cast<Schedule&>(*loop_) : *scopes_[job.scope];
    }

    template <class Action>
    void refused_in_a_frame(Action action) {
        if (in_frame_) {
            CHECK_THROWS_AS(action(), std::logic_error);
        } else {
            action();
        }
    }

    Handle add_plain(const Job& job) {
        return owner(job).add([this, id = job.id] { game_.call(id, 0); }, Priority{job.priority});
    }

    /// Each closure reads its capture after the call, when it may have been removed.
    Handle add_owning(const Job& job, Capture capture) {
        if (job.kind == Job::Kind::script && job.script->kind == Step::Kind::during) {
            return owner(job).run(during(job.script->delay, [this, id = job.script->id,
                                                             kept = std::move(capture)](double t) {
                game_.call(id, std::llround(t * full_progress));
            }));
        }
        if (job.kind == Job::Kind::script) {
            return owner(job).run(
                [this, job, kept = std::move(capture), heard = std::make_unique<Heard>()] {
                    return perform(*job.script, *heard);
                });
        }
        if (job.kind == Job::Kind::on_refresh) {
            return owner(job).on_refresh([this, kept = std::move(capture)](const Refresh& refresh) {
                const Id id = *kept;
                game_.call(id, refresh.frames);
                expect(*kept == id);
            });
        }
        if (job.kind == Job::Kind::listener) {
            return owner(job).on(signals_[job.signal],
                                 [this, kept = std::move(capture)](std::int64_t value) {
                                     const Id id = *kept;
                                     game_.call(id, value);
                                     expect(*kept == id);
                                 });
        }
        auto small = [this, kept = std::move(capture)](const Frame& frame) {
            game_.call(*kept, 0);
            expect(frame.self() == handle(*kept));
        };
        if (job.id % 3 > 0) {
            return schedule(job, std::move(small));
        }
        return schedule(job, [inner = std::move(small), padding = std::array<int, 80>{}](
                                 const Frame& frame) { return inner(frame), padding; });
    }

    template <class Fn>
    Handle schedule(const Job& job, Fn fn) {
        switch (job.kind) {
        case Job::Kind::after:
            return owner(job).after(job.first, std::move(fn));
        case Job::Kind::every:
            return owner(job).every(job.period, std::move(fn), job.first);
        case Job::Kind::defer:
            return owner(job).defer(std::move(fn));
        case Job::Kind::post:
            loop_->post(std::move(fn));
            return {};
        default:
            return owner(job).add(std::move(fn), Priority{job.priority});
        }
    }

    /// This is much quicker than an assertion that passes.
    static void expect(bool condition) {
        if (!condition) {
            FAIL_CHECK("A closure's capture or its own handle changed during its call.");
        }
    }

    Script perform(const Step& step, Heard& heard) {
        switch (step.kind) {
        case Step::Kind::script:
            return perform_in_turn(step, heard);
        case Step::Kind::first_of:
        case Step::Kind::all_of:
            return perform_together(step, heard);
        default:
            return perform_wait(step, heard);
        }
    }

    Script perform_in_turn(const Step& step, Heard& heard) {
        const Capture local = game_.make_capture(step.id);
        for (const Step& part : step.parts) {
            bool caught = false;
            try {
                if (part.kind == Step::Kind::delay) {
                    co_await part.delay;
                } else {
                    co_await perform(part, heard);
                }
            } catch (const Oops&) {
                if (!step.catches) {
                    throw;
                }
                caught = true;
            }
            game_.call(*local, caught ? 1 : 0);
        }
    }

    Script perform_together(const Step& step, Heard& heard) {
        std::array<Heard, 3> in_branch{heard, heard, heard};
        const auto part = [&](std::size_t index) {
            return perform(step.parts[index], in_branch[index]);
        };
        const bool two = step.parts.size() == 2;
        std::size_t winner = 0;
        if (step.kind == Step::Kind::all_of && two) {
            co_await all_of(part(0), part(1));
        } else if (step.kind == Step::Kind::all_of) {
            co_await all_of(part(0), part(1), part(2));
        } else if (!two) {
            winner = co_await first_of(part(0), part(1), part(2));
        } else if (step.parts[1].kind == Step::Kind::delay) {
            winner = co_await first_of(part(0), step.parts[1].delay);
        } else {
            winner = co_await first_of(part(0), part(1));
        }
        for (std::size_t signal = 0; signal < signal_count; ++signal) {
            heard[signal] =
                std::max({in_branch[0][signal], in_branch[1][signal], in_branch[2][signal]});
        }
        game_.call(step.id, static_cast<std::int64_t>(winner));
    }

    Script perform_wait(const Step& step, Heard& heard) {
        if (step.kind == Step::Kind::delay) {
            co_await step.delay;
        } else if (step.kind == Step::Kind::until) {
            co_await until([&] { return game_.ask(step.id); });
        } else if (step.kind == Step::Kind::during) {
            co_await during(step.delay, [&](double progress) {
                game_.call(step.id, std::llround(progress * full_progress));
            });
        } else {
            const std::int64_t value = co_await signals_[step.signal];
            if (value <= std::exchange(heard[step.signal], value)) {
                FAIL_CHECK("A script heard an emit twice, or out of order.");
            }
            game_.call(step.id, value);
        }
    }

    Game& game_;
    FrameSource source_;
    TimePoint now_;
    bool in_frame_ = false;
    double position_ = 0;

    // These are plain pointers, since a capture's destructor may use the very scope or updater that
    // is being destroyed. The game destroys each of them.
    Updater* loop_ = new Updater{
        source_,
        {.max_lag = 1h, .max_frames_per_refresh = max_frames_per_refresh, .smoothing = false}};
    std::vector<Scope*> scopes_{nullptr};

    Scope lookup_{*loop_}; // It takes any handle, and outlives the updater.
    std::map<Id, Handle> handles_;
    std::array<Signal<std::int64_t>, signal_count> signals_;
};

} // namespace

std::unique_ptr<Loop> make_library(Game& game) {
    return std::make_unique<Library>(game);
}

} // namespace property
