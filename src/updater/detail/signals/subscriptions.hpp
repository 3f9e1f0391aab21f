#pragma once

#include <updater/detail/signals/emit_log.hpp>

#include <map>
#include <memory>
#include <utility>

namespace updater::detail {

/// Keeps a script's subscriptions between two waits of one turn. So a branch that comes straight
/// back to a signal misses no emit, and hears none twice.
class Subscriptions {
    using Map = std::map<std::pair<const Subscriber*, const EmitLog*>, Subscription>;

public:
    /// A subscription that a wait has taken out. Putting it back needs no memory.
    using Taken = Map::node_type;

    /// A subscriber goes on from where it left the log, or else from where its nearest parent did.
    /// If neither has a subscription here, the subscriber hears only later emits.
    Taken take(Subscriber& subscriber, EmitLog& log);
    /// Of two subscriptions with the same subscriber and log, the one that has heard the later emit
    /// is kept, or else the one that began first.
    void put_back(Taken taken) noexcept;
    /// Lets a parent go on from where a branch that ends has got to.
    void pass_to_parent(const Subscriber& branch) noexcept;

    bool empty() const { return !map_ || map_->empty(); }
    void clear() {
        if (map_) {
            map_->clear();
        }
    }

private:
    std::unique_ptr<Map> map_; // Most scripts never wait for a signal, and have no map.
};

} // namespace updater::detail
