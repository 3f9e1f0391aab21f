// Runs every benchmark many times over in random order, and keeps the least time of each: noise
// only ever adds. It takes Google Benchmark's flags.

#include "bench/suite.hpp"

#include <benchmark/benchmark.h>

#include <algorithm>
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

void register_samples(const std::string& name, std::size_t count, const bench::Sample& sample,
                      int samples) {
    const auto body = [sample, count](benchmark::State& state) {
        for ([[maybe_unused]] const auto iteration : state) {
            state.counters["each"] = sample(count);
        }
    };
    benchmark::RegisterBenchmark(name.c_str(), body)->Iterations(1)->Repetitions(samples);
}

} // namespace

void bench::enrol(const std::string& work, const std::string& list, std::size_t count,
                  const Sample& sample) {
    // The samples are many and short, so that each benchmark meets a quiet moment.
    const int samples = count <= small ? 200 : count == large ? 30 : 4;
    register_samples(key(work, list, count), count, sample, samples);
}

void bench::enrol_once(const std::string& work, const std::string& list, std::size_t count,
                       const Sample& sample) {
    register_samples(key(work, list, count), count, sample, 1);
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
    bench::enrol_scripts();
    bench::enrol_actors();
    bench::enrol_worst_frames();
    bench::enrol_teardowns();
    Minimums minimums;
    benchmark::RunSpecifiedBenchmarks(&minimums);
    bench::measure_memory(minimums.figures);
    bench::print_report(minimums.figures);
}
