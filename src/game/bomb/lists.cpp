#include "game/bomb/lists.hpp"

#include <algorithm>
#include <map>
#include <vector>

namespace game::bomb {
namespace {

/// Hands every function straight to the updater.
class UpdaterList final : public List {
public:
    explicit UpdaterList(updater::Updater& loop) : scope_{loop} {}

    void add(Id id, int rank, std::function<void()> function,
             std::source_location origin) override {
        handles_[id] = scope_.add(function, updater::Priority{rank}, origin);
    }

    void remove(Id id) override { scope_.remove(handles_.extract(id).mapped()); }

private:
    updater::MemberScope scope_;
    std::map<Id, updater::Handle> handles_;
};

struct Entry {
    /// The call may erase its own entry, which would destroy it as it ran. So it runs from a copy.
    void call() const { std::function{function}(); }

    Id id;
    int rank;
    std::function<void()> function;
};

/// Its index is signed, since a cursor can step back to before the first entry.
struct Entries : std::vector<Entry> {
    Entry& operator[](int index) { return at(static_cast<std::size_t>(index)); }
};

/// The list that most games write first. The lesson shows the functions of these two.
struct Erasing {
    void remove(int id) {
        list.erase(std::ranges::find(list, id, &Entry::id));
        // All that follows the gap slides left.
    }

    void run_list() {
        // The index i is the cursor.
        for (i = 0; i < std::ssize(list); ++i) {
            list[i].call();
        }
    }

    Entries list;
    int i = 0;
};

struct SteppingBack : Erasing {
    void remove(int id) {
        list.erase(std::ranges::find(list, id, &Entry::id));
        i = std::max(i - 1, -1); // Step back.
    }
};

/// Runs one of those two as a single function of the updater.
template <class Bad>
class BadList final : public List {
public:
    explicit BadList(updater::Updater& loop) : scope_{loop} {
        scope_.add([this] { bad_.run_list(); });
    }

    void add(Id id, int rank, std::function<void()> function,
             std::source_location /*origin*/) override {
        bad_.list.insert(std::ranges::upper_bound(bad_.list, rank, {}, &Entry::rank),
                         {id, rank, std::move(function)});
    }

    void remove(Id id) override { bad_.remove(id); }

private:
    Bad bad_;
    updater::MemberScope scope_;
};

} // namespace

std::unique_ptr<List> make_list(ListKind kind, updater::Updater& loop) {
    if (kind == ListKind::updater) {
        return std::make_unique<UpdaterList>(loop);
    }
    if (kind == ListKind::erasing) {
        return std::make_unique<BadList<Erasing>>(loop);
    }
    return std::make_unique<BadList<SteppingBack>>(loop);
}

} // namespace game::bomb
