// How a FunctionList closes its gaps. A sweep goes through the layers in order, and takes as many
// frames as it needs, so that no frame is much slower than the others.

#include <updater/detail/functions/function_list.hpp>

#include <updater/detail/support/raise.hpp>

#include <algorithm>
#include <bit>

namespace updater::detail {
namespace {

/// A *place* holds a function or a gap. A sweep begins once one place in this many is a gap.
/// Gaps cost a frame next to nothing.
constexpr std::size_t places_per_gap = 3;
/// A layer takes about as much memory as this many places.
constexpr std::size_t places_per_layer = 16;

/// Work is counted in packs visited and closures moved. Each frame does at least this much.
constexpr std::size_t least_work = 1024;
/// A sweep of a long list is spread over about this many frames.
constexpr std::size_t frames_per_sweep = 32;
/// A frame also does this much for each function added, so that the sweep reaches the end.
constexpr std::size_t work_per_addition = 2;

} // namespace

/// Where there are many layers, each gap may be all that is left of its layer, and counts for more.
bool FunctionList::is_worth_sweeping() const {
    const std::size_t more_layers = std::max<std::size_t>(layers_.size(), 1) - 1;
    const std::size_t waste = gaps_ + places_per_layer * std::min(gaps_, more_layers);
    return places_per_gap * waste > places_ + places_per_layer * more_layers;
}

void FunctionList::sweep() {
    if (in_frame_ || is_busy()) {
        return;
    }
    if (sweeping_ == layers_.end() && is_worth_sweeping()) {
        sweeping_ = layers_.begin();
    }
    if (sweeping_ != layers_.end()) {
        const std::size_t added = places_ - places_after_sweep_;
        const std::size_t work =
            least_work + places_ / frames_per_sweep + work_per_addition * added;
        // If there is no memory for a block, the list is still valid, and the next frame tries
        // again.
        attempt([&] {
            for (std::size_t done = 0; done < work && sweeping_ != layers_.end();) {
                done += sweep_one_step();
            }
        });
    }
    places_after_sweep_ = places_;
}

/// Finishes with one pack, one block or one layer, and returns the work that it did.
std::size_t FunctionList::sweep_one_step() {
    Layer& layer = sweeping_->second;
    Block* const block = layer.rest.first;
    if (block == nullptr) {
        layer.rest = std::exchange(layer.swept, {});
        sweeping_ = layer.rest.first == nullptr ? layers_.erase(sweeping_) : std::next(sweeping_);
        tail_ = nullptr;
        return 1;
    }
    if (block->first_pack == block->front) {
        layer.rest.first = block->next;
        if (layer.rest.first == nullptr) {
            layer.rest = {};
        }
        Block::free(block);
        return 1;
    }

    Pack& pack = pack_at(block->at(block->first_pack));
    std::size_t work = 1;
    for (; pack.alive != 0; ++work) {
        relocate({&pack, static_cast<unsigned>(std::countr_zero(pack.alive))}, layer.swept);
    }
    places_ -= pack.count;
    gaps_ -= pack.count;
    block->first_pack += static_cast<std::uint32_t>(pack.length());
    if (layer.rest.last_pack == &pack) {
        layer.rest.last_pack = nullptr;
    }
    return work;
}

void FunctionList::relocate(Place from, Chain& chain) {
    const ClosureType& type = *from.pack->type;
    make_room(chain, type, from.pack->origin);
    const Place to = append(chain, type.size, from.pack->slot(from.index));
    to.pack->active |= (from.pack->active >> from.index & 1) << to.index;
    make_gap(from);
    Cursor cursor{*this};
    cursor.begin_call(to.pack->closure(to.index)); // A move constructor is a user's code too.
    type.relocate(from.pack->closure(from.index), to.pack->closure(to.index));
}

} // namespace updater::detail
