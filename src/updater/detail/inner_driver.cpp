#include <updater/detail/inner_driver.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace updater::detail {

InnerDriver::InnerDriver(const std::shared_ptr<Driver>& outer, Scope&& scope,
                         std::shared_ptr<Agenda> agenda, ScopeNode& root, Config config,
                         Origin origin)
    : Driver{{},
             outer->display_,
             outer->clock_,
             std::move(agenda),
             {.max_lag = Duration::max(), .max_frames_per_refresh = config.max_frames_per_refresh}},
      scope_{std::move(scope)}, root_{root}, origin_{origin} {
    outer_ = outer;
    link_at<&Driver::sibling_, Driver>(outer->first_inner_, *this);
    change_rate(outer->frame_rate_);
}

void InnerDriver::take_turn(const Frame& outer_frame) {
    const auto alive = enter();
    outer_time_.set_rate(outer_->frame_rate_);
    (paused_ ? time_paused_ : elapsed_) += outer_time_.length_of(1);
    outer_time_.tick();
    last_turn_in_ = outer_->frame_serial_;
    alpha_from_ = alpha_to_;
    if (Driver::stands_still()) {
        return;
    }

    outer_->agenda_->timer_clock().note_change(origin_);
    pacer_.pass_frame_at(outer_time_.rate());
    budget_.renew();
    while (pacer_.due() && budget_.has_room() && !has_been_held()) {
        pacer_.take_frame();
        ++frames_in_refresh_;
        alpha_from_ = alpha_to_ = 0;
        run_frame(FrameAccess::input(outer_frame), budget_.frames() == 0);
        budget_.count_frame(Duration::zero());
    }
    // The rest of the move is spread evenly, so that it ends as the next frame runs.
    alpha_to_ += (1 - alpha_to_) / turns_until_due();
}

bool InnerDriver::has_been_held() const {
    const Task* const member = outer_->agenda_->find_task(end_refresh_);
    return member != nullptr && member->is_held();
}

double InnerDriver::turns_until_due() const {
    const std::chrono::duration<double> left = pacer_.scale() > 0 ? pacer_.until_due() : Duration{};
    return std::max(std::ceil(left.count() * outer_time_.rate().per_second()), 1.0);
}

double InnerDriver::alpha() const {
    const bool is_last_turn_drawn = last_turn_in_ == outer_->frame_serial_;
    return is_last_turn_drawn ? std::lerp(alpha_from_, alpha_to_, outer_->alpha()) : alpha_to_;
}

void InnerDriver::end_refresh(const Refresh& outer_refresh) {
    if (!running_) {
        return;
    }
    const auto alive = enter();
    run_posted_if_still();
    agenda_->run_refresh({outer_refresh.dt, alpha(), std::exchange(frames_in_refresh_, 0)});
}

void InnerDriver::run_extra_frame() {
    outer_->agenda_->timer_clock().note_change(origin_);
    alpha_from_ = alpha_to_ = 1;
    Driver::run_extra_frame();
}

void InnerDriver::attach() {
    if (!scope_.contains(end_refresh_)) {
        join_scope();
    }
    if (!scope_.contains(turn_)) {
        turn_ = scope_.add(&InnerDriver::take_turn, this, {}, origin_);
    }
    alpha_from_ = alpha_to_ = 1;
}

void InnerDriver::join_scope() {
    end_refresh_ = {};
    std::shared_ptr<InnerDriver> self{
        this, [alive = shared_from_this()](InnerDriver* driver) { driver->leave_scope(); }};
    end_refresh_ = scope_.on_refresh(
        [self = std::move(self)](const Refresh& refresh) { self->end_refresh(refresh); }, origin_);
}

void InnerDriver::leave_scope() {
    if (end_refresh_ != Handle{} && !scope_.contains(end_refresh_) && !agenda_->closed()) {
        stop();
        root_.clear();
        agenda_->remove_all();
    }
}

void InnerDriver::close() {
    Driver::close();
    const Scope dying{std::move(scope_)}; // An `Interpolated` may keep the driver for longer.
}

std::optional<TimePoint> InnerDriver::next_due() const {
    return running_ && !stands_still() && !is_held() ? outer_->next_due() : std::nullopt;
}

} // namespace updater::detail
