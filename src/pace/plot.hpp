#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace pace {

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

/// Two charts of one quantity in milliseconds, with smoothing off and on. They share their axes.
struct Comparison {
    std::string heading;
    Series raw{};
    Series smoothed{};
    /// These follow "Smoothing off" and "Smoothing on".
    std::string raw_remark{};
    std::string smoothed_remark{};
};

/// Draws the comparisons one above the other, and leaves out any that is empty. The texts may come
/// from a user's file: they are escaped.
std::string plot_svg(const std::string& title, const std::string& subtitle,
                     std::vector<Comparison> comparisons);

} // namespace pace
