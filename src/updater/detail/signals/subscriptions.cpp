#include <updater/detail/signals/subscriptions.hpp>

namespace updater::detail {
namespace {

bool is_preferred(const LogPosition& a, const LogPosition& b) {
    return a.last_heard != b.last_heard ? a.last_heard > b.last_heard : a.began_at < b.began_at;
}

} // namespace

Subscriptions::Taken Subscriptions::take(Subscriber& subscriber, EmitLog& log) {
    if (!map_) {
        map_ = std::make_unique<Map>();
    }
    auto found = map_->end();
    for (const Subscriber* owner = &subscriber; owner != nullptr && found == map_->end();
         owner = owner->parent()) {
        found = map_->find({owner, &log});
    }
    // A parent's subscription is copied, since its other branches may want it too.
    if (found == map_->end() || found->second.subscriber != &subscriber) {
        LogPosition start = found != map_->end() ? found->second.position : log.end();
        found = map_->try_emplace({&subscriber, &log}, std::move(start)).first;
        found->second.subscriber = &subscriber;
    }
    unlink<&Subscription::link>(found->second);
    return map_->extract(found);
}

void Subscriptions::put_back(Taken taken) noexcept {
    Subscription& subscription = taken.mapped();
    subscription.position.log->skip_own_emits(subscription);
    taken.key().first = subscription.subscriber;
    Taken rival = map_->extract(taken.key());
    const bool rival_stays = rival && is_preferred(rival.mapped().position, subscription.position);
    map_->insert(std::move(rival_stays ? rival : taken));
}

void Subscriptions::pass_to_parent(const Subscriber& branch) noexcept {
    while (!empty()) {
        const auto first = map_->lower_bound({&branch, nullptr});
        if (first == map_->end() || first->second.subscriber != &branch) {
            return;
        }
        first->second.subscriber = branch.parent();
        put_back(map_->extract(first));
    }
}

} // namespace updater::detail
