// Runs every benchmark many times over in random order, and keeps the least time of each: noise
// only ever adds. Takes Google Benchmark's flags.

#include "bench/suite.hpp"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <cstdio>
#include <vector>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace {

class Minimums final : public benchmark::BenchmarkReporter {
public:
    bool ReportContext(const Context& context) override {
        PrintBasicContext(&GetErrorStream(), context);
        return true;
    }

    void ReportRuns(const std::vector<Run>& runs) override {
        for (const Run& run : runs) {
            if (run.run_type == Run::RT_Iteration) {
                const double each = run.counters.at("each");
                double& least = figures.try_emplace(run.run_name.function_name, each).first->second;
                least = std::min(least, each);
            }
        }
    }

    bench::Figures figures;
};

/// Otherwise whether a sample pays for fresh pages depends on what the one before it freed.
void keep_freed_memory() {
#ifdef __GLIBC__
    constexpr int plenty = 1 << 30;
    mallopt(M_TRIM_THRESHOLD, plenty);
    mallopt(M_MMAP_MAX, 0);
#endif
}

} // namespace

void bench::enrol(const std::string& work, const std::string& list, std::size_t count,
                  const std::function<double(std::size_t)>& sample) {
    const auto body = [sample, count](benchmark::State& state) {
        for ([[maybe_unused]] const auto iteration : state) {
            state.counters["each"] = sample(count);
        }
    };
    // Many short samples, so that each benchmark meets a quiet moment.
    const int samples = count <= small ? 200 : count == large ? 30 : 4;
    benchmark::RegisterBenchmark(key(work, list, count).c_str(), body)
        ->Iterations(1)
        ->Repetitions(samples);
}

int main(int argc, char** argv) {
    keep_freed_memory();
    std::string interleaving = "--benchmark_enable_random_interleaving=true";
    std::vector<char*> arguments{argv[0], interleaving.data()};
    arguments.insert(arguments.end(), argv + 1, argv + argc);
    int count = static_cast<int>(arguments.size());
    benchmark::Initialize(&count, arguments.data());
    if (benchmark::ReportUnrecognizedArguments(count, arguments.data())) {
        return 2;
    }

    bench::enrol_functions();
    bench::enrol_timers();
    bench::enrol_controls();
    Minimums minimums;
    benchmark::RunSpecifiedBenchmarks(&minimums);
    bench::measure_memory(minimums.figures);
    for (const auto& [name, figure] : minimums.figures) {
        std::fprintf(stderr, "%-32s %10.2f\n", name.c_str(), figure);
    }
    bench::print_goals(minimums.figures);
}
