#pragma once

#include <updater/detail/signals/emit_log.hpp>

#include <map>
#include <memory>
#include <utility>

namespace updater::detail {

/// The subscriptions that a script's strands have left in this turn. With them, a strand that
/// comes straight back to a signal misses no emit, and hears none twice.
class Bookmarks {
    using Map = std::map<std::pair<const Strand*, const Feed*>, Subscription>;

public:
    /// A subscription that has been taken out. Putting it back needs no memory.
    using Taken = Map::node_type;

    /// A strand goes on from where it left the feed, or else from where a trunk around it did. If
    /// none has, it hears only later emits.
    Taken take(Strand& strand, Feed& feed);
    /// Of two for one strand and feed, it keeps the one that has heard the later emit, or else the
    /// one that began to listen first.
    void put_back(Taken taken) noexcept;
    /// A trunk goes on from where its branches have got to.
    void pass_to_trunk(const Strand& branch) noexcept;

    bool empty() const { return !left_ || left_->empty(); }
    void clear() {
        if (left_) {
            left_->clear();
        }
    }

private:
    std::unique_ptr<Map> left_; // Most scripts never wait for a signal, and have none.
};

} // namespace updater::detail
