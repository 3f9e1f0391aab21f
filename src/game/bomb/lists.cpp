#include "game/bomb/lists.hpp"

#include <algorithm>
#include <map>
#include <vector>

namespace game::bomb {
namespace {

// The lesson shows some of these lines, so they are short.

/// Hands every function straight to the updater.
class UpdaterList final : public List {
public:
    explicit UpdaterList(updater::Updater& loop) : loop_{loop}, scope_{loop} {}

    void add(Id id, int rank, std::function<void()> function,
             std::source_location origin) override {
        const updater::Priority order{rank};
        updater::Handle& handle = handles_[id];
        // Updater's own loop calls each one.
        handle = scope_.add(function, order, origin);
    }

    void remove(Id id) override {
        const auto handle = handles_.extract(id).mapped();
        // This only marks it. It goes later.
        loop_.remove(handle);
    }

private:
    updater::Updater& loop_;
    updater::MemberScope scope_;
    std::map<Id, updater::Handle> handles_;
};

/// The list that most games write first: a vector, and a loop over its indices.
class VectorList final : public List {
public:
    VectorList(updater::Updater& loop, bool steps_back) : steps_back_{steps_back}, scope_{loop} {
        scope_.add(&VectorList::run, this);
    }

    void add(Id id, int rank, std::function<void()> function,
             std::source_location /*origin*/) override {
        list_.insert(std::ranges::upper_bound(list_, rank, {}, &Entry::rank),
                     {id, rank, std::move(function)});
    }

    void remove(Id id) override {
        const auto place = std::ranges::find(list_, id, &Entry::id);
        list_.erase(place); // to remove one
        if (steps_back_) {
            at_ = std::max(at_ - 1, -1); // on removal
        }
    }

private:
    struct Entry {
        Id id;
        int rank;
        std::function<void()> function;
    };

    void run() {
        for (at_ = 0; at_ < std::ssize(list_); ++at_) {
            call(at_);
        }
    }

    /// The call may erase its own entry, which would destroy it as it ran. So it runs from a copy.
    void call(int index) const {
        std::function{list_.at(static_cast<std::size_t>(index)).function}();
    }

    bool steps_back_;
    std::vector<Entry> list_;
    int at_ = 0;
    updater::MemberScope scope_;
};

} // namespace

std::unique_ptr<List> make_list(ListKind kind, updater::Updater& loop) {
    if (kind == ListKind::updater) {
        return std::make_unique<UpdaterList>(loop);
    }
    return std::make_unique<VectorList>(loop, kind == ListKind::stepping_back);
}

} // namespace game::bomb
