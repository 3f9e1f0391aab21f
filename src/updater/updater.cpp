#include <updater/updater.hpp>

namespace updater {

Updater::Updater(FrameSource& source, Config config)
    : driver_{std::make_shared<detail::Driver>(source.queue_, source.display_, source.clock_,
                                               agenda(), config)} {}

Updater::~Updater() {
    agenda()->close();
    node()->clear();
    agenda()->clear();
    driver_->stop(); // This comes last, since a capture's destructor may have started the updater.
}

std::shared_ptr<const detail::Driver> detail::driver_of(const Updater& loop) {
    return loop.driver_;
}

} // namespace updater
