#include <updater/updater.hpp>

#include <updater/detail/driver.hpp>

namespace updater {

Updater::Updater(FrameSource& source, Config config)
    : driver_{std::make_shared<detail::Driver>(source.queue_, source.display_, source.clock_,
                                               agenda(), config)} {}

Updater::~Updater() {
    agenda()->close();
    node()->clear();
    agenda()->clear();
    driver_->stop(); // This comes last, since a capture's destructor may have started it.
}

void Updater::start(Rate rate) {
    driver_->start(rate);
}

void Updater::stop() {
    driver_->stop();
}

bool Updater::running() const {
    return driver_->running();
}

void Updater::pause() {
    driver_->pause();
}

void Updater::resume() {
    driver_->resume();
}

bool Updater::paused() const {
    return driver_->paused();
}

bool Updater::step() {
    return driver_->step();
}

void Updater::resync() {
    driver_->resync();
}

void Updater::advance(std::int64_t frames) {
    driver_->advance(frames);
}

void Updater::set_frame(std::int64_t frame) {
    agenda()->set_frame(frame);
}

std::optional<TimePoint> Updater::next_due() const {
    return driver_->next_due();
}

void Updater::set_fps(Rate rate) {
    driver_->set_rate(rate);
}

Rate Updater::fps() const {
    return driver_->pacer().rate();
}

void Updater::set_time_scale(double scale) {
    driver_->pacer().set_scale(scale);
}

double Updater::time_scale() const {
    return driver_->pacer().scale();
}

void Updater::set_smoothing(bool on) {
    driver_->filter().set_enabled(on);
}

bool Updater::smoothing() const {
    return driver_->filter().enabled();
}

void Updater::set_profiler(Profiler profiler) {
    agenda()->profiling().set(std::move(profiler));
}

void Updater::post_call(detail::Mailbox::Call call, std::source_location origin) {
    driver_->post(std::move(call), origin);
}

std::int64_t Updater::frame() const {
    return driver_->agenda().clock().frame();
}

Duration Updater::time() const {
    return driver_->agenda().clock().time();
}

Duration Updater::elapsed() const {
    return driver_->elapsed();
}

double Updater::alpha() const {
    return driver_->pacer().alpha();
}

Stats Updater::stats() const {
    return driver_->stats();
}

std::shared_ptr<const detail::Driver> detail::driver_of(const Updater& loop) {
    return loop.driver_;
}

std::optional<std::int64_t> detail::frames_ever_run(const Driver& driver) {
    const Agenda& agenda = driver.agenda();
    return agenda.closed() ? std::nullopt : std::optional{agenda.timer_clock().frame()};
}

double detail::alpha_of(const Driver& driver) {
    return driver.pacer().alpha();
}

} // namespace updater
