#pragma once

// Each callback list behind the same three calls: add, remove and frame.

#include <updater/updater.hpp>

#include <boost/signals2/dummy_mutex.hpp>
#include <boost/signals2/signal_type.hpp>
#include <sigc++/signal.h>

#include <vector>

namespace bench {

constexpr std::chrono::milliseconds frame_length{20};

struct Actor {
    int x = 0;
    int y = 0;
};

/// Each `Kind` is a type of its own, with code of its own.
template <int Kind>
struct Walk {
    void operator()() const { actor->x += 10 + Kind; }

    Actor* actor;
};

/// The baseline: as fast as a list can plainly be, and unsafe.
class Pointers {
public:
    static constexpr const char* name = "pointers";

    template <class Fn>
    void add(Fn fn) {
        entries_.push_back({[](Actor* actor) { Fn{actor}(); }, fn.actor});
    }

    void frame() {
        for (const Entry& entry : entries_) {
            entry.call(entry.actor);
        }
    }

private:
    struct Entry {
        void (*call)(Actor*);
        Actor* actor;
    };

    std::vector<Entry> entries_;
};

template <class Signal, class Connection>
class Signals {
public:
    using Id = Connection;

    template <class Fn>
    Id add(Fn fn) {
        return signal_.connect(fn);
    }
    static void remove(Id& id) { id.disconnect(); }
    void frame() { signal_(); }

private:
    Signal signal_;
};

struct Sigc : Signals<sigc::signal<void()>, sigc::connection> {
    static constexpr const char* name = "sigc++";
};

using UnlockedSignal = boost::signals2::signal_type<
    void(), boost::signals2::keywords::mutex_type<boost::signals2::dummy_mutex>>::type;

struct Signals2 : Signals<UnlockedSignal, boost::signals2::connection> {
    static constexpr const char* name = "signals2";
};

/// It has the default config. A frame is a whole dispatch, so it pays for smoothing and pacing too.
class Ours {
public:
    static constexpr const char* name = "updater";
    using Id = updater::Handle;

    Ours() {
        source_.set_sync(updater::Sync::on);
        loop.start(std::chrono::seconds{1} / frame_length);
        source_.dispatch(now_);
    }

    template <class Fn>
    Id add(Fn fn) {
        return loop.add(fn);
    }
    void remove(Id id) { loop.remove(id); }

    void frame() {
        for (const std::int64_t before = loop.frame(); loop.frame() == before;) {
            source_.dispatch(now_ += frame_length);
        }
    }

private:
    updater::FrameSource source_;
    updater::TimePoint now_;

public:
    updater::Updater loop{source_};
};

class Scoped : public Ours {
public:
    static constexpr const char* name = "scope";

    template <class Fn>
    Id add(Fn fn) {
        return scope_.add(fn);
    }

private:
    updater::Scope scope_{loop};
};

} // namespace bench
