#include <updater/detail/scripts/next_emit.hpp>

#include <updater/detail/scripts/branch.hpp>

namespace updater::detail {

void NextEmit::begin(Branch& branch) {
    if (const std::shared_ptr<SignalState> signal = signal_.lock()) {
        const std::shared_ptr<EmitLog> log = signal->log_for(branch.script().clock());
        subscription_ = branch.script().subscriptions.take(branch, *log);
    }
}

Poll NextEmit::poll(Branch& branch) {
    if (!subscription_) {
        return Poll::again_at({});
    }
    LogPosition& position = subscription_.mapped().position;
    const Emit& emit = position.first_unheard();
    if (emit.is_blank()) {
        position.log->wake_on_emit(subscription_.mapped());
        return Poll::again_at({});
    }
    if (emit.frame == branch.clock().frame()) {
        return Poll::again_next_frame();
    }
    value_ = position.hear();
    return Poll::over(branch.clock().this_frame());
}

void NextEmit::end() noexcept {
    if (subscription_) {
        const auto& branch = static_cast<Branch&>(*subscription_.mapped().subscriber);
        branch.script().subscriptions.put_back(std::move(subscription_));
    }
}

} // namespace updater::detail
