#pragma once

#include <updater/detail/scripts/wait.hpp>
#include <updater/detail/signals/signal_state.hpp>
#include <updater/detail/signals/subscriptions.hpp>

#include <memory>
#include <utility>

namespace updater::detail {

/// The wait for a signal's next emit. If the signal has gone, the wait never ends.
class NextEmit : public Wait {
public:
    explicit NextEmit(std::weak_ptr<SignalState> signal) : signal_{std::move(signal)} {}

    void begin(Branch& branch) final;
    Poll poll(Branch& branch) final;
    void end() noexcept final;
    bool listens() const final { return !signal_.expired(); }

protected:
    const void* value() const { return value_.get(); }

private:
    std::weak_ptr<SignalState> signal_;
    Subscriptions::Taken subscription_;
    std::shared_ptr<const void> value_;
};

} // namespace updater::detail
