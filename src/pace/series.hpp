#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace demo {

/// A line of any length for a plot, in constant memory. As it grows, neighbouring points merge into
/// spans that keep their lowest and highest value, so that no spike is lost.
class Series {
public:
    static constexpr std::size_t most_spans = 1024;

    struct Span {
        double seconds;
        double low;
        double high;
    };

    void add(double seconds, double value);
    const std::vector<Span>& spans() const { return spans_; }

private:
    std::vector<Span> spans_;
    std::int64_t points_ = 0;
    std::int64_t points_per_span_ = 1;
};

} // namespace demo
