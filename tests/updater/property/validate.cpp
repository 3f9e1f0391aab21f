// The invariants of the library's lists, and a walk that checks them all.

#include "validate.hpp"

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

void validate_node(QueueNode& node, bool waits, const Task& task, Handle handle) {
    validate_link<&QueueNode::link>(node);
    require(node.serial == HandleTable::serial_of(handle), "a task knows its serial");
    for (const QueueNode* child = node.child; child != nullptr; child = child->link.next) {
        require(node.comes_before(*child), "a task in a heap comes before its children");
    }
    require(task.is_running() || (waits && !task.is_held()) == node.is_queued(),
            "a task is in a queue exactly while it waits there");
}

void validate_task(Task& task, Handle handle) {
    require(!task.is_removed() && task.slot == HandleTable::slot_of(handle),
            "a task knows its slot");
    if (task.kind == Scheduled::Kind::deferred) {
        validate_node(static_cast<CallQueue<Frame>::Call&>(task), true, task, handle);
    } else if (task.kind == Scheduled::Kind::refresh) {
        validate_node(static_cast<CallQueue<Refresh>::Call&>(task), true, task, handle);
    } else {
        auto& timer = static_cast<Timer&>(task);
        validate_node(timer, !timer.deadline().is_never(), task, handle);
    }
}

} // namespace

struct Invariants {
    static void check(const FunctionList& list) {
        std::size_t places = 0;
        std::size_t alive = 0;
        list.for_each_pack([&](Pack& pack) {
            require(std::uint64_t{pack.alive} >> pack.count == 0, "only a place in use is alive");
            require(((pack.active | pack.waking) & ~pack.alive) == 0, "only the living run");
            require(pack.waking == 0 || pack.next_waking != nullptr, "a pack that wakes is listed");
            for (std::uint32_t left = pack.alive; left != 0; left &= left - 1, ++alive) {
                const auto index = static_cast<unsigned>(std::countr_zero(left));
                const Place named = list.handles_[pack.slot(index)].place();
                require(named.pack == &pack && named.index == index,
                        "a function's slot points to it");
            }
            places += pack.count;
        });
        require(places == list.places_ && places - alive == list.gaps_,
                "the places and gaps are counted");

        for (const auto& [priority, layer] : list.layers_) {
            for (const Block* block : {layer.swept.first, layer.rest.first}) {
                for (; block != nullptr; block = block->next) {
                    require(block->front <= block->back, "packs and slot numbers do not overlap");
                }
            }
        }
    }

    static void check(ScopeNode& any) {
        const Agenda& agenda = any.agenda_;
        (agenda.closed() ? &any : any.root_)->walk([&](ScopeNode& node) {
            validate_link<&ScopeNode::sibling_>(node);
            const ScopeNode* const parent = node.parent_;
            require(node.held_ == (node.holds_ + node.timed_holds_ > 0 ||
                                   (parent != nullptr && parent->held_)),
                    "a scope is held exactly while it or one around it has a hold");
            require(parent == nullptr || parent->children_occupied_ || !node.is_occupied(),
                    "a scope knows that those within it are occupied");
            for (const Handle member : node.members_) {
                require(!agenda.contains(member) || agenda.describe(member).held == node.held_,
                        "a member is held with its scope");
            }
            return true;
        });
    }

    static void check(const Schedule& schedule) {
        check(schedule.agenda_->functions());
        check(*schedule.node_);
        HandleTable& handles = schedule.agenda_->handles();
        std::size_t in_use = 0;
        for (SlotNumber slot = 0; slot < handles.end(); ++slot) {
            in_use += handles[slot].serial() != 0 ? 1U : 0U;
            if (Task* const task = handles[slot].task()) {
                validate_task(*task, handles.handle(slot));
            }
        }
        require(in_use == handles.size(), "the handles are counted");
    }
};

void validate(const Schedule& schedule) {
    Invariants::check(schedule);
}

} // namespace updater::detail
