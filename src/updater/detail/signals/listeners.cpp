#include <updater/detail/signals/listeners.hpp>

#include <updater/detail/support/calling.hpp>

#include <algorithm>
#include <bit>

namespace updater::detail {

Place Listeners::append(Agenda& agenda, const ClosureType& type, Origin origin) {
    // An emit stops at the last pack that there was when it began. So a listener that is added
    // meanwhile goes into a new pack.
    const Entry* const last = entries_.empty() || is_busy() ? nullptr : &entries_.back();
    const bool is_alike =
        last != nullptr && last->agenda == &agenda && last->pack->is_alike(type, origin);
    if (!is_alike || last->pack->count == last->capacity) {
        const unsigned capacity = is_alike ? std::min(2 * last->capacity, Pack::capacity) : 1;
        const std::size_t bytes = Pack::bytes_for(type, capacity);
        std::unique_ptr<Pack, FreePack> pack{new (::operator new(bytes))
                                                 Pack{*this, type, origin, bytes}};
        entries_.push_back({std::move(pack), &agenda, capacity});
    }
    Pack& pack = *entries_.back().pack;
    const Place place = pack.append(agenda.handles(), agenda.handles().claim());
    pack.active |= Pack::bit(place.index);
    if (place.index == 0) {
        ++live_packs_;
    }
    return place;
}

Scheduled Listeners::describe(Handle handle, Place place) const {
    const bool held = (place.pack->waking & Pack::bit(place.index)) != 0;
    return {handle, Scheduled::Kind::listener, place.pack->origin, held};
}

void Listeners::set_held(Place place, bool held) {
    const std::uint32_t bit = Pack::bit(place.index);
    place.pack->waking = held ? place.pack->waking | bit : place.pack->waking & ~bit;
}

void Listeners::remove(Place place) {
    const auto alive = shared_from_this(); // A capture may own the signal.
    place.pack->make_gap(place.index);
    if (place.pack->alive == 0) {
        --live_packs_;
    }
    destroy(place);
    free_empty_packs();
}

void Listeners::clear() {
    const Cursor keeps_packs_in_place{*this};
    for (const Entry& entry : entries_) {
        while (entry.pack->alive != 0) {
            const auto oldest = static_cast<std::size_t>(std::countr_zero(entry.pack->alive));
            entry.agenda->remove(entry.agenda->handles().handle(entry.pack->slot(oldest)));
        }
    }
}

void Listeners::call_all(const void* value) {
    const Calling calling{this};
    free_empty_packs();
    Zone zone;
    Cursor cursor{*this};
    cursor.argument = value;
    const std::size_t count = entries_.size(); // A listener may add more, and so move the entries.
    for (std::size_t index = 0; index < count; ++index) {
        Pack& pack = *entries_[index].pack;
        Agenda* const agenda = entries_[index].agenda;
        // Either hook may remove the pack's listeners, and even destroy their updater.
        if (pack.active != 0) {
            zone.leave_unless_at(agenda->profiling(), pack.origin);
        }
        if (pack.active != 0) {
            zone.enter(agenda->profiling(), pack.origin);
        }
        if (pack.active != 0) {
            pack.call(pack, cursor);
        }
    }
}

void Listeners::free_empty_packs() {
    if (!is_busy() && entries_.size() > 2 * live_packs_) {
        std::erase_if(entries_, [](const Entry& entry) { return entry.pack->alive == 0; });
    }
}

} // namespace updater::detail
