#include "demo/stage/meter.hpp"

#include "pace/readouts.hpp"

#include <utility>

namespace demo {
namespace {

using Clock = std::chrono::steady_clock;

constexpr double publish_seconds = 0.5;

} // namespace

void Meter::begin_frame() {
    frame_began_ = Clock::now();
}

void Meter::end_frame() {
    recent_.frame_ms += pace::in_ms(Clock::now() - frame_began_);
    ++recent_.frames;
    ++totals_.frames;
}

void Meter::begin_refresh(const updater::Updater& loop) {
    before_ = {loop.frame(), loop.elapsed(), loop.stats().dropped};
}

void Meter::end_refresh(const updater::Updater& loop, updater::TimePoint now) {
    totals_.elapsed += loop.elapsed() - before_.elapsed;
    totals_.dropped += loop.stats().dropped - before_.dropped;

    const std::int64_t frames = loop.frame() - before_.frames;
    if (frames == 0 && (loop.paused() || !loop.running())) {
        last_refresh_.reset();
        hiccups_.interrupt();
        return;
    }
    const updater::Duration interval = now - last_refresh_.value_or(now);
    last_refresh_ = now;
    history_.push_back({frames, hiccups_.record(loop, frames)});
    if (history_.size() > history_length) {
        history_.pop_front();
    }
    recent_.refreshes += interval > updater::Duration::zero() ? 1 : 0;
    recent_.behind |= loop.stats().dropped + loop.stats().lag > before_.dropped;
    recent_.seconds += pace::in_ms(interval) / 1000;
    if (recent_.seconds >= publish_seconds) {
        publish();
    }
}

void Meter::clear_history() {
    history_.clear();
    hiccups_ = {};
}

void Meter::note_drawing(updater::Duration cost) {
    ++recent_.drawings;
    recent_.drawing_ms += pace::in_ms(cost);
}

void Meter::publish() {
    const auto ratio = [this](double Sums::*top, double Sums::*bottom) {
        const double count = earlier_.*bottom + recent_.*bottom;
        return count > 0 ? (earlier_.*top + recent_.*top) / count : 0;
    };
    readings_ = {ratio(&Sums::frames, &Sums::seconds), ratio(&Sums::refreshes, &Sums::seconds),
                 ratio(&Sums::frame_ms, &Sums::frames), ratio(&Sums::drawing_ms, &Sums::drawings),
                 recent_.behind};
    earlier_ = std::exchange(recent_, {});
}

} // namespace demo
