// Prints the figures as the Markdown tables of docs/performance.md.

#include "bench/suite.hpp"

#include <cstdio>
#include <initializer_list>
#include <optional>

namespace bench {
namespace {

/// It is empty for a benchmark that was filtered out, or that does not exist.
using Cell = std::optional<double>;

void print_head(std::initializer_list<const char*> titles) {
    std::printf("\n|");
    for (const char* title : titles) {
        std::printf(" %s |", title);
    }
    std::printf("\n|");
    for (std::size_t column = 0; column < titles.size(); ++column) {
        std::printf(" --- |");
    }
    std::printf("\n");
}

void print_row(const char* title, std::initializer_list<Cell> cells) {
    std::printf("| %s |", title);
    for (const Cell& cell : cells) {
        if (cell) {
            std::printf(" %.*f", *cell < 1 ? 2 : *cell < 100 ? 1 : 0, *cell);
        }
        std::printf(" |");
    }
    std::printf("\n");
}

class Report {
public:
    explicit Report(const Figures& figures) : figures_{figures} {}

    void print() const {
        print_lists();
        print_functions();
        print_timers();
        print_scripts();
        print_actors();
        print_worst_frames();
        print_teardowns();
        print_rest();
    }

private:
    Cell get(const char* work, const char* list, std::size_t count) const {
        const auto found = figures_.find(key(work, list, count));
        return found != figures_.end() ? Cell{found->second} : std::nullopt;
    }

    void print_sizes(const char* title, const char* work, const char* list = "updater") const {
        print_row(title, {get(work, list, small), get(work, list, large), get(work, list, huge)});
    }

    void print_lists() const {
        print_head({"100,000 callbacks", "ns a call", "ns an add", "ns a removal",
                    "ns each in a bomb", "bytes each"});
        for (const char* list : {"updater", "scope", "sigc++", "signals2", "pointers"}) {
            print_row(list, {get("like", list, large), get("add", list, large),
                             get("remove", list, large), get("bomb", list, large),
                             get("bytes", list, large)});
        }
    }

    void print_functions() const {
        print_head({"ns for each function", "1,000", "100,000", "1,000,000"});
        print_sizes("A frame, all of one type", "like");
        print_sizes("The same with `pointers`", "like", "pointers");
        print_sizes("A frame, types in runs of 20", "runs");
        print_sizes("The same with `pointers`", "runs", "pointers");
        print_sizes("A frame, eight types at random", "mixed");
        print_sizes("The same with `pointers`", "mixed", "pointers");
        print_sizes("A frame of churn", "churn");
        print_sizes("An add", "add");
        print_sizes("A removal", "remove");
    }

    void print_timers() const {
        print_head({"ns for each timer", "1,000", "100,000", "1,000,000"});
        for (const char* queue : {"updater", "multimap", "asio"}) {
            print_sizes(queue, "timer", queue);
        }
    }

    void print_scripts() const {
        print_head({"For each", "ns", "ns for the baseline", "Ratio"});
        const auto row = [&](const char* title, const char* work, const char* ours,
                             const char* baseline, std::size_t count = small) {
            const Cell own = get(work, ours, count);
            const Cell other = get(work, baseline, count);
            print_row(title, {own, other, own && other ? Cell{*own / *other} : std::nullopt});
        };
        row("1,000 scripts that await `Frames{1}`, against bare coroutines", "resume", "frames",
            "bare");
        row("1,000 in `until`", "resume", "until", "bare");
        row("1,000 in `during`", "resume", "during", "bare");
        row("A wake-up of 100,000 that wait 17 to 66 ms", "wake", "updater", "bare", large);
        row("1,000 listeners, against `pointers`", "emit", "updater", "pointers");
        row("The same against sigc++", "emit", "updater", "sigc++");
    }

    void print_actors() const {
        print_head({"For each of 1,000 actors", "ns a frame", "bytes"});
        const auto row = [&](const char* title, const char* own) {
            print_row(title, {get("actors", own, small), get("actor-bytes", own, small)});
        };
        row("With a scope", "scope");
        row("With an inner updater", "updater");
    }

    void print_worst_frames() const {
        print_head({"The worst frame, in median frames", "100,000", "1,000,000"});
        const auto row = [&](const char* title, const char* work) {
            print_row(title, {get(work, "updater", large), get(work, "updater", huge)});
        };
        row("Functions, of which 1% are replaced in each frame", "worst-replacing");
        row("Timers that fall due over 5 s", "worst-firing");
    }

    void print_teardowns() const {
        print_head({"ns for each", "1,000", "100,000"});
        const auto row = [&](const char* title, const char* work) {
            print_row(title, {get(work, "updater", small), get(work, "updater", large)});
        };
        row("Cancelling requests, oldest first", "cancel-requests");
        row("Restarting and then destroying updaters", "end-updaters");
        row("Destroying a chain of scopes from its root", "end-scopes");
        row("Holding a scope that once had so many timers", "hold-emptied");
        row("Clearing a scope that has so many empty children", "clear-idle");
        row("Signals in one tree of `all_of`, emitted one a frame", "signal-tree");
        row("Emits in one frame, to as many scripts that each wait once", "emit-burst");
    }

    void print_rest() const {
        print_head({"Measure", "Result"});
        const auto row = [&](const char* title, const char* work, std::size_t count = large) {
            print_row(title, {get(work, "updater", count)});
        };
        row("An empty frame, in ns", "idle", 0);
        row("A frame while 100,000 timers and 100,000 scripts wait for a time, in ns", "idle");
        row("A frame while 100,000 scripts wait for a signal, in ns", "listening");
        row("Bytes for an updater with one function and one timer", "updater-bytes", small);
        row("Bytes for each of 100,000 timers", "timer-bytes");
        row("The same once they have been cancelled", "cancelled-bytes");
        row("Allocations in 300 frames of churn among 100,000 functions", "allocations");
    }

    const Figures& figures_;
};

} // namespace

void print_report(const Figures& figures) {
    Report{figures}.print();
}

} // namespace bench
