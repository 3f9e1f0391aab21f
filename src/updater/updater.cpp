#include <updater/updater.hpp>

#include <updater/detail/inner_driver.hpp>

namespace updater {

Updater::Updater(FrameSource& source, Config config)
    : driver_{std::make_shared<detail::Driver>(source.queue_, source.display_, source.clock_,
                                               agenda(), config)} {}

Updater::Updater(Scope&& scope, Config config, std::source_location origin) {
    const auto outer = detail::driver_of(scope);
    const auto inner = std::make_shared<detail::InnerDriver>(outer, std::move(scope), agenda(),
                                                             *node(), config, origin);
    inner->join_scope();
    driver_ = inner;
}

Updater::~Updater() {
    agenda()->close();
    node()->clear();
    agenda()->clear();
    driver_->close(); // This comes last, since a capture's destructor may have started the updater.
}

std::shared_ptr<detail::Driver> detail::driver_of(const Schedule& schedule) {
    if (!schedule.agenda_ || schedule.agenda_->driver == nullptr) {
        throw_invalid_argument("updater: the scope has been moved from, or its updater has gone");
    }
    return schedule.agenda_->driver->shared_from_this();
}

} // namespace updater
