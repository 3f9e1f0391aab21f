// A test here fails by a segmentation fault, if anything touches the plugin once it is unloaded.

#include "support/catch.hpp"
#include "support/rig.hpp"
#include "unload/plugin.hpp"

#include <SDL.h>
#include <dlfcn.h>

namespace {

struct Host : support::Rig {
    void call(const char* name) {
        REQUIRE(plugin != nullptr);
        const auto function = reinterpret_cast<void (*)(HostParts&)>(dlsym(plugin, name));
        REQUIRE(function != nullptr);
        function(parts);
    }

    void unload() const {
        dlclose(plugin);
        REQUIRE(dlopen(UPDATER_PLUGIN, RTLD_NOW | RTLD_NOLOAD) == nullptr);
    }

    void echo_signal() {
        loop.run([this]() -> updater::Script {
            for (;;) {
                log += co_await signal;
            }
        });
    }

    void* plugin = dlopen(UPDATER_PLUGIN, RTLD_NOW);
    updater::Scope scope{loop};
    updater::Signal<std::string> signal;
    HostParts parts{source, loop, scope, signal, log};
};

} // namespace

TEST_CASE("a library may be unloaded once all that it scheduled has been removed") {
    Host host;
    host.call("plugin_schedule_one_of_each");
    for (int count = 0; count < 10; ++count) { // These keep the library's gaps from being closed.
        host.loop.add([] {});
        host.loop.on(host.signal, [] {});
    }
    host.echo_signal();
    CHECK(host.next_log() == "ppp");

    host.scope.clear();
    host.unload();
    host.signal.emit("1");
    CHECK(host.next_log() == "1");
    for (int count = 0; count < 100; ++count) { // These gaps start a sweep.
        host.loop.remove(host.loop.add([] {}));
    }
    CHECK(host.next_log().empty());
}

TEST_CASE("a library may be unloaded before the scripts have heard what it emitted") {
    Host host;
    host.echo_signal();
    host.refresh();
    host.call("plugin_emit");
    host.unload();
    host.signal.emit("b");
    CHECK(host.next_log() == std::string(40, 'a') + "b");
}

TEST_CASE("a handle from a library's own updater names nothing in the host's") {
    Host host;
    host.loop.add([] {});
    host.call("plugin_remove_own_handles");
    CHECK(host.loop.size() == 1);
    host.unload();
}

TEST_CASE("a library that has restarted the updater may be unloaded") {
    Host host;
    host.call("plugin_restart");
    host.unload();
    host.refresh();
    CHECK(host.jump(40ms) == 3);
}

TEST_CASE("a frame may take a library's profiler away, and unload the library") {
    Host host;
    host.call("plugin_set_profiler");
    host.loop.defer([&] {
        host.loop.set_profiler({});
        host.unload();
    });
    CHECK(host.next_log() == ")}");
}

TEST_CASE("a library that watched for resets may be unloaded, though SDL kept its watch") {
    REQUIRE(SDL_Init(SDL_INIT_EVENTS) == 0);
    Host host;
    host.call("plugin_watch_resets");
    // A restart of sdl2-compat enables every type of event, but keeps the watches.
    for (Uint32 type = SDL_USEREVENT; type < SDL_LASTEVENT; ++type) {
        SDL_EventState(type, SDL_ENABLE);
    }
    host.call("plugin_watch_resets");
    host.unload();
    SDL_Event reset{.type = SDL_RENDER_DEVICE_RESET};
    CHECK(SDL_PushEvent(&reset) == 1);
    SDL_Quit();
}
