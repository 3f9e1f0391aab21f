#pragma once

#include <updater/detail/agenda.hpp>
#include <updater/detail/functions/closure.hpp>

#include <cstddef>
#include <memory>
#include <type_traits>
#include <vector>

namespace updater::detail {

/// One signal's listeners, oldest first, safe to change while they are being called.
///
/// They lie in packs, as functions do, but are never moved. Each pack is one allocation, which is
/// freed some time after its last listener has been removed.
class Listeners final : public PackList, public std::enable_shared_from_this<Listeners> {
public:
    /// Moves `stored`, which `to_storable` has made of an `Fn`, into the list of a `Signal<T>`.
    template <class T, class Fn, class Stored>
    Handle add(Agenda& agenda, Stored& stored, Origin origin) {
        using Kind = Closure<Fn, Caller<T>>;
        const Place place = append(agenda, Kind::type, origin);
        const Handle handle = agenda.handles().handle(place.pack->slot(place.index));
        Kind::construct(place, stored);
        return handle;
    }

    Scheduled describe(Handle handle, Place place) const override;
    /// A held listener is still called. Its spare `waking` bit notes the hold, for `describe`.
    void set_held(Place place, bool held) override;
    void remove(Place place) override;
    /// Removes every listener from its updater.
    void clear();

    bool empty() const { return live_packs_ == 0; }
    /// `value` is null for a signal that has none.
    void call_all(const void* value);

private:
    template <class T>
    struct Caller {
        template <class Fn>
        static void call(Fn& fn, const Cursor& cursor, Pack& /*pack*/, std::size_t /*index*/) {
            if constexpr (std::is_void_v<T>) {
                call_and_discard(fn);
            } else {
                call_with(fn, *static_cast<const T*>(cursor.argument));
            }
        }
    };

    struct FreePack {
        void operator()(Pack* pack) const { ::operator delete(pack); }
    };

    struct Entry {
        std::unique_ptr<Pack, FreePack> pack;
        Agenda* agenda; // It is valid for as long as the pack has a live listener.
        unsigned capacity;
    };

    Place append(Agenda& agenda, const ClosureType& type, Origin origin);
    void free_empty_packs();

    std::vector<Entry> entries_;
    std::size_t live_packs_ = 0;
};

} // namespace updater::detail
