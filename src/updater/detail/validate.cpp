// The invariants of the library's lists and allocators, and a walk that checks them all.

#include <updater/detail/agenda.hpp>
#include <updater/detail/support/fail.hpp>
#include <updater/schedule.hpp>

#include <bit>

namespace updater::detail {
namespace {

void require(bool holds, const char* invariant) {
    if (!holds) {
        throw_logic_error(invariant);
    }
}

template <auto Member, class Node>
void validate_link(Node& node) {
    const Link<Node>& link = node.*Member;
    require(link.to_this == nullptr || *link.to_this == &node, "a link points back to its node");
    require(link.next == nullptr || (link.next->*Member).to_this == &link.next,
            "a node's successor points back to it");
}

void validate_task(Task& task) {
    validate_link<&Task::link>(task);
    require(!task.is_removed(), "a removed task has no handle");
    for (const Task* child = task.child; child != nullptr; child = child->link.next) {
        require(comes_before(task, *child), "a task in a heap comes before its children");
    }
    const bool sleeps = task.is_timer() && static_cast<Timer&>(task).deadline().is_never();
    const bool waits = task.kind == Task::Kind::listener || (!task.is_held() && !sleeps);
    require(task.is_running() || waits == (task.link.to_this != nullptr),
            "a task is in a list exactly while it waits there");
}

} // namespace

void HandleTable::validate() const {
    std::size_t in_memory = 0;
    std::size_t spares = 0;
    std::size_t open = 0;
    for (const Page& page : pages_) {
        std::uint32_t free = page.rows ? 0 : page_size;
        for (auto row = page.first_free; page.rows && row < page_size; ++free) {
            require((*page.rows)[row].tag_ == 0 && free < page_size, "a free row names nothing");
            row = (*page.rows)[row].next_free_;
        }
        require(free + page.used == page_size, "each row of a page is free or used");
        in_memory += page.rows ? 1U : 0U;
        spares += page.rows && page.used == 0 ? 1U : 0U;
        open += free > 0 ? 1U : 0U;
    }
    for (std::uint32_t page = open_page_; page != none; page = pages_[page].next_open) {
        require(open-- > 0 && pages_[page].used < page_size, "an open page has room");
    }
    require(open == 0, "each page that has room is open");
    require(in_memory == pages_in_memory_ && spares == spare_pages_, "the pages are counted");
    require(rows_in_use().size() == size_, "the handles are counted");
}

void FunctionList::validate() const {
    std::size_t places = 0;
    std::size_t alive = 0;
    for_each_pack([&](Pack& pack) {
        require(std::uint64_t{pack.alive} >> pack.count == 0, "only a place in use is alive");
        require(((pack.active | pack.waking) & ~pack.alive) == 0, "only the living run");
        require(pack.waking == 0 || pack.next_waking != nullptr, "a pack that wakes is listed");
        for (std::uint32_t left = pack.alive; left != 0; left &= left - 1, ++alive) {
            const auto index = static_cast<unsigned>(std::countr_zero(left));
            const Place named = handles_[pack.row(index)].place();
            require(named.pack == &pack && named.index == index, "a function's row points to it");
        }
        places += pack.count;
        return pack.closure(pack.count, pack.type->size);
    });
    require(places == places_ && places - alive == gaps_, "the places and gaps are counted");

    for (const auto& [priority, lane] : lanes_) {
        for (const Block* block : {lane.swept.first, lane.rest.first}) {
            for (; block != nullptr; block = block->next) {
                require(block->front <= block->back, "packs and row numbers do not overlap");
            }
        }
    }
}

void Group::validate() {
    walk([this](Group& group) {
        validate_link<&Group::sibling_>(group);
        const Group* const parent = group.parent_;
        require(group.suspended_ == (group.holds_ > 0 || (parent != nullptr && parent->suspended_)),
                "a scope is held exactly while it or one around it has a hold");
        require(parent == nullptr || parent->children_occupied_ || !group.is_occupied(),
                "a scope knows that those within it are occupied");
        group.for_each_member([&](RowNumber row) {
            require(agenda_.describe(row).held == group.suspended_,
                    "a member is held with its scope");
        });
        return true;
    });
}

void Agenda::validate() {
    handles_.validate();
    functions_.validate();
    root_group().validate();
    for (const RowNumber row : handles_.rows_in_use()) {
        if (Task* const task = handles_[row].task()) {
            require(task->row == row && task->serial == handles_[row].serial(),
                    "a task knows its row");
            validate_task(*task);
        }
    }
}

void validate(const Schedule& schedule) {
    schedule.agenda()->validate();
}

} // namespace updater::detail
