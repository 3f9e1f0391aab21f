#pragma once

#include "game/bomb/actor.hpp"

#include <updater/updater.hpp>

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <source_location>

namespace game::bomb {

/// Three ways to remove a function from a list while a loop is walking along that list.
enum class ListKind : std::uint8_t {
    /// The function is marked, and its gap is closed after the frame.
    updater,
    /// The function is erased at once, so later ones slide under the loop's index and are skipped.
    erasing,
    /// The function is erased at once, and the index is stepped back by one. That is right only if
    /// the function came before the index. Otherwise an earlier function runs twice.
    stepping_back,
};

inline constexpr std::array list_kinds{ListKind::updater, ListKind::erasing,
                                       ListKind::stepping_back};

/// A list that is run once in each frame of an updater, for as long as it exists.
class List {
public:
    List() = default;
    List(const List&) = delete;
    List& operator=(const List&) = delete;
    virtual ~List() = default;

    /// The function goes after every other whose rank is the same or lower.
    virtual void add(Id id, int rank, std::function<void()> function,
                     std::source_location origin) = 0;
    virtual void remove(Id id) = 0;
};

std::unique_ptr<List> make_list(ListKind kind, updater::Updater& loop);

} // namespace game::bomb
