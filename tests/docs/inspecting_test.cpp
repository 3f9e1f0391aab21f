// The examples of docs/inspecting.md. examples.cmake checks that the page still quotes them
// exactly.

#include "support/catch.hpp"
#include "support/rig.hpp"

#include <algorithm>
#include <map>
#include <source_location>
#include <sstream>

using support::Rig;

namespace {

updater::Handle blink(updater::Schedule& schedule, bool& lit,
                      std::source_location caller = std::source_location::current()) {
    const auto toggle = [&lit] { lit = !lit; };
    return schedule.every(500ms, toggle, caller);
}

} // namespace

TEST_CASE("recipe: a leak is named by the line that called a wrapper") {
    Rig rig;
    updater::Updater& loop = rig.loop;
    std::ostringstream out;
    bool lit = false;
    blink(loop, lit);
    const unsigned leaking_line = std::source_location::current().line() + 4;
    const auto play_a_level = [&] {
        updater::Scope level{loop};
        blink(level, lit);
        blink(loop, lit);
    };
    const std::vector<updater::Scheduled> before = loop.scheduled();
    play_a_level();
    for (const updater::Scheduled& entry : loop.scheduled()) {
        if (std::ranges::count(before, entry.handle, &updater::Scheduled::handle) == 0) {
            out << entry.origin.file_name() << ':' << entry.origin.line() << " is left over\n";
        }
    }
    CHECK(out.str() == __FILE__ ":" + std::to_string(leaking_line) + " is left over\n");
}

TEST_CASE("recipe: the costliest origin comes first in the table") {
    Rig rig;
    updater::Updater& loop = rig.loop;
    std::ostringstream out;
    updater::TimePoint made_up{};
    const auto now = [&] { return made_up; };
    const unsigned line = std::source_location::current().line() + 1;
    loop.add([&] { made_up += 1ms; });
    loop.every(1s, [&] { made_up += 90ms; });
    using Clock = std::chrono::steady_clock;
    using Place = std::pair<std::string_view, unsigned>; // a file and a line
    std::map<Place, Clock::duration> costs;
    std::vector<Clock::time_point> entered; // It is a stack, since listeners nest.
    const auto enter = [&](std::source_location) { entered.push_back(now()); };
    const auto leave = [&](std::source_location origin) {
        costs[{origin.file_name(), origin.line()}] += now() - entered.back();
        entered.pop_back();
    };
    loop.set_profiler({.enter = enter, .leave = leave});
    const auto print_costliest = [&] {
        std::vector<std::pair<Place, Clock::duration>> rows{costs.begin(), costs.end()};
        std::ranges::sort(rows, std::greater{}, [](const auto& row) { return row.second; });
        rows.resize(std::min<std::size_t>(rows.size(), 10));
        for (const auto& [place, cost] : rows) {
            out << place.first << ':' << place.second << ' ' << cost / 1us << " us\n";
        }
    };
    rig.seconds(1);
    print_costliest();
    CHECK(out.str() == __FILE__ ":" + std::to_string(line + 1) + " 90000 us\n" __FILE__ ":" +
                           std::to_string(line) + " 60000 us\n");
}
