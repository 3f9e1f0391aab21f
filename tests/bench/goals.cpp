#include "bench/suite.hpp"

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <limits>

namespace bench {
namespace {

/// Prints Markdown tables, as docs/performance.md has them.
class Report {
public:
    explicit Report(const Figures& figures) : figures_{figures} {}

    void print() const {
        print_lists();
        std::printf("\n| Work | Goal | 1,000 | 100,000 |\n| --- | --- | --- | --- |\n");
        print_speed();
        std::printf("\n| Measure | Goal | Result |\n| --- | --- | --- |\n");
        print_memory();
        print_growth();
        print_timers();
        print_controls();
    }

private:
    struct Goal {
        double limit;
        bool at_least = false;
    };

    /// Not a number for a benchmark that was filtered out.
    double get(const std::string& work, const std::string& list, std::size_t count) const {
        const auto found = figures_.find(key(work, list, count));
        return found != figures_.end() ? found->second : std::numeric_limits<double>::quiet_NaN();
    }

    static void row(const std::string& title, Goal goal, std::initializer_list<double> results) {
        std::printf("| %s | %s %.3g |", title.c_str(), goal.at_least ? "≥" : "≤", goal.limit);
        for (const double result : results) {
            const bool missed = goal.at_least ? result < goal.limit : result > goal.limit;
            std::printf(" %.2f%s |", result, missed ? " (missed)" : "");
        }
        std::printf("\n");
    }

    void print_lists() const {
        std::printf("\n| 100,000 callbacks | ns a call | ns an add | ns a removal | bytes each |\n"
                    "| --- | --- | --- | --- | --- |\n");
        for (const char* list : {"pointers", "updater", "sigc++", "signals2"}) {
            std::printf("| %s |", list);
            for (const char* work : {"like", "add", "remove", "bytes"}) {
                const double figure = get(work, list, large);
                std::isnan(figure) ? std::printf(" |") : std::printf(" %.3g |", figure);
            }
            std::printf("\n");
        }
    }

    void print_speed() const {
        const auto of_baseline = [&](const std::string& title, double limit, const char* work,
                                     const char* list, const char* baseline) {
            const auto ratio = [&](std::size_t count) {
                return get(work, list, count) / get(baseline, "pointers", count);
            };
            row(title + ", in baseline frames", {limit}, {ratio(small), ratio(large)});
        };
        const auto against_peers = [&](const std::string& title, double limit, const char* work) {
            const auto ratio = [&](std::size_t count) {
                return std::min(get(work, "sigc++", count), get(work, "signals2", count)) /
                       get(work, "updater", count);
            };
            row(title + ", times faster than the better peer", {limit, true},
                {ratio(small), ratio(large)});
        };
        for (const auto& [list, how] : {std::pair{"updater", ""}, {"scope", " through a scope"}}) {
            of_baseline(std::string{"One type"} + how, 0.6, "like", list, "like");
            of_baseline(std::string{"Types in runs of 20"} + how, 0.6, "runs", list, "runs");
            of_baseline(std::string{"Eight types at random"} + how, 1.25, "mixed", list, "mixed");
        }
        of_baseline("Churn", 2.5, "churn", "updater", "like");
        of_baseline("Churn, with the baseline's actors as scattered", 2.5, "churn", "updater",
                    "scattered");
        against_peers("Add", 5, "add");
        against_peers("Remove", 8, "remove");
        against_peers("Bomb", 4, "bomb");
    }

    void print_memory() const {
        row("Bytes for each of 100,000 closures of 24 bytes", {80},
            {get("bytes", "updater", large)});
        row("Allocations in 300 frames of churn", {0},
            {get("allocations", "updater", small) + get("allocations", "updater", large)});
    }

    void print_growth() const {
        const auto growth = [&](const std::string& work, const std::string& list, double limit) {
            row("From 100,000 to 1,000,000: " + work + " (" + list + ")", {limit},
                {10 * get(work, list, huge) / get(work, list, large)});
        };
        for (const char* work : {"like", "runs", "mixed", "add", "remove", "bomb", "churn"}) {
            growth(work, "updater", 20);
        }
        growth("add", "scope", 20);
        growth("bytes", "updater", 11);
        growth("bytes", "scope", 11);
    }

    void print_timers() const {
        row("A frame with 100,000 timers and 100,000 scripts asleep, in empty frames", {2},
            {get("idle", "updater", large) / get("idle", "updater", 0)});
        for (const std::string work : {"timer-add", "timer-fire", "timer-cancel"}) {
            row("From 1,000 to 100,000: each " + work + ", against log n",
                {std::log(large) / std::log(small)},
                {get(work, "updater", large) / get(work, "updater", small)});
        }
        row("Per cent of their memory that cancelled timers keep", {1},
            {100 * get("cancelled-bytes", "updater", large) /
             get("timer-bytes", "updater", large)});
    }

    void print_controls() const {
        std::printf("\n| For comparison | Grows by |\n| --- | --- |\n");
        std::printf(
            "| From 100,000 to 1,000,000: clearing a plain array in random order | %.2f |\n",
            10 * get("remove", "array", huge) / get("remove", "array", large));
        for (const char* work : {"timer-fire", "timer-cancel"}) {
            std::printf("| From 1,000 to 100,000: each %s in a `std::multimap` | %.2f |\n", work,
                        get(work, "multimap", large) / get(work, "multimap", small));
        }
    }

    const Figures& figures_;
};

} // namespace

void print_goals(const Figures& figures) {
    Report{figures}.print();
}

} // namespace bench
