#include "unload/plugin.hpp"

#include <updater/sdl/reset_watch.hpp>

namespace {

updater::Script listen(const updater::Signal<std::string>& signal) {
    for (;;) {
        co_await signal;
    }
}

} // namespace

extern "C" void plugin_schedule_one_of_each(HostParts& host) {
    const auto write = [&host, letter = std::string{"p"}] { host.log += letter; };
    host.scope.add(write);
    host.scope.add([] {}, updater::Priority{1});
    host.scope.every(updater::Frames{1}, write);
    host.scope.on_refresh(write);
    host.scope.on(host.signal, write);
    host.scope.run(listen(host.signal));
}

extern "C" void plugin_set_profiler(HostParts& host) {
    host.loop.set_profiler({.end = [&host](const updater::Frame&) { host.log += '}'; },
                            .leave = [&host](const std::source_location&) { host.log += ')'; }});
}

extern "C" void plugin_emit(HostParts& host) {
    host.signal.emit(std::string(40, 'a'));
}

extern "C" void plugin_remove_own_handles(HostParts& host) {
    for (int count = 0; count < 100; ++count) {
        updater::Updater own{host.source};
        host.loop.remove(own.add([] {}));
    }
}

extern "C" void plugin_restart(HostParts& host) {
    host.loop.start();
}

extern "C" void plugin_watch_resets(HostParts& /*host*/) {
    const updater::sdl::ResetWatch watch;
}
