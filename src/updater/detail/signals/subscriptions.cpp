#include <updater/detail/signals/subscriptions.hpp>

#include <updater/detail/scripts/branch.hpp>

namespace updater::detail {
namespace {

bool is_preferred(const Position& a, const Position& b) {
    return a.last_heard != b.last_heard ? a.last_heard > b.last_heard : a.first < b.first;
}

} // namespace

Bookmarks::Taken Bookmarks::take(Strand& strand, Feed& feed) {
    if (!left_) {
        left_ = std::make_unique<Map>();
    }
    auto found = left_->end();
    for (const Strand* owner = &strand; owner != nullptr && found == left_->end();
         owner = owner->trunk()) {
        found = left_->find({owner, &feed});
    }
    // A trunk's is copied, since the other branches may want it too.
    if (found == left_->end() || found->second.strand != &strand) {
        Position start = found != left_->end() ? found->second.position : feed.end();
        found = left_->try_emplace({&strand, &feed}, std::move(start)).first;
        found->second.strand = &strand;
    }
    unlink<&Subscription::link>(found->second);
    return left_->extract(found);
}

void Bookmarks::put_back(Taken taken) noexcept {
    Subscription& subscription = taken.mapped();
    subscription.position.feed->leave(subscription);
    taken.key().first = subscription.strand;
    Taken rival = left_->extract(taken.key());
    const bool rival_stays = rival && is_preferred(rival.mapped().position, subscription.position);
    left_->insert(std::move(rival_stays ? rival : taken));
}

void Bookmarks::pass_to_trunk(const Strand& branch) noexcept {
    while (!empty()) {
        const auto first = left_->lower_bound({&branch, nullptr});
        if (first == left_->end() || first->second.strand != &branch) {
            return;
        }
        first->second.strand = branch.trunk();
        put_back(left_->extract(first));
    }
}

} // namespace updater::detail
