#include "pace/plot.hpp"

#include "files/line_reader.hpp"
#include "files/printable.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace pace {
namespace {

constexpr double page_width = 960;
constexpr double left = 80;
constexpr double chart_width = 850;
constexpr double chart_height = 110;

constexpr std::string_view raw_colour = "#bc4c00";
constexpr std::string_view smoothed_colour = "#0969da";

Series::Span merged(Series::Span first, Series::Span second) {
    return {first.seconds, std::min(first.low, second.low), std::max(first.high, second.high)};
}

/// A range with round ends, and a round step between its ticks.
struct Axis {
    double low;
    double high;
    double step;

    int steps() const { return static_cast<int>((high - low) / step + 1e-6); }
    /// Values beyond the range lie on its edge.
    double share(double value) const { return std::clamp((value - low) / (high - low), 0.0, 1.0); }
};

/// The smallest of 1, 2, 5, 10, 20 and so on that is at least `least`.
double round_step(double least) {
    const double power = std::pow(10, std::floor(std::log10(least)));
    const double digit = least / power;
    return power * (digit <= 1 ? 1 : digit <= 2 ? 2 : digit <= 5 ? 5 : 10);
}

/// Covers all values, unless a few stalls would flatten the rest.
Axis value_axis(const Comparison& comparison) {
    std::vector<double> values;
    for (const Series* series : {&comparison.raw, &comparison.smoothed}) {
        for (const Series::Span& span : series->spans()) {
            values.insert(values.end(), {span.low, span.high});
        }
    }
    std::ranges::sort(values);
    const double usual_low = values[values.size() / 50];
    const double usual_high = values[values.size() - 1 - values.size() / 50];
    const double margin = std::max(3 * (usual_high - usual_low), 40.0);
    const double lowest = std::max(values.front(), usual_low - margin);
    const double low = lowest >= 0 ? std::max(lowest - 0.05, 0.0) : lowest - 0.05;
    const double high = std::min(values.back(), usual_high + margin) + 0.05;
    const double step = round_step((high - low) / 4);
    return {std::floor(low / step) * step, std::ceil(high / step) * step, step};
}

std::string escaped(std::string_view words) {
    std::string text = files::printable(words, 130);
    text = files::replaced(text, "&", "&amp;");
    text = files::replaced(text, "<", "&lt;");
    return files::replaced(text, ">", "&gt;");
}

/// An SVG page that is filled from the top down.
class Page {
public:
    explicit Page(Axis time) : time_{time} {}

    void heading(std::string_view words, int size, std::string_view colour = "#1f2328") {
        top_ += size + 9;
        label(left, top_, words,
              fmt::format("font-size='{}' font-weight='bold' fill='{}'", size, colour));
    }

    void remark(std::string_view words) {
        top_ += 20;
        label(left, top_, words, "");
    }

    void gap() { top_ += 14; }

    void chart(const Series& series, Axis values, std::string_view colour) {
        const double bottom = top_ + 12 + chart_height;
        const auto y_of = [&](double value) { return bottom - values.share(value) * chart_height; };
        for (int tick = 0; tick <= values.steps(); ++tick) {
            const double value = (std::round(values.low / values.step) + tick) * values.step;
            body_ += fmt::format("<path d='M{} {:.1f}h{}' stroke='#d8dee4'/>\n", left, y_of(value),
                                 chart_width);
            label(left - 8, y_of(value) + 4, fmt::format("{:g} ms", value), "text-anchor='end'");
        }
        for (int tick = 0; tick <= time_.steps(); ++tick) {
            label(x_of(tick * time_.step), bottom + 18, fmt::format("{:g} s", tick * time_.step),
                  "text-anchor='middle'");
        }
        std::string points;
        for (const auto& [seconds, low, high] : series.spans()) {
            points += fmt::format("{0:.1f},{1:.1f} {0:.1f},{2:.1f} ", x_of(seconds), y_of(low),
                                  y_of(high));
            for (const double value : {low, high}) {
                if (value < values.low || value > values.high) {
                    body_ += fmt::format("<circle cx='{:.1f}' cy='{:.1f}' r='3' "
                                         "fill='{}'><title>{:.1f} ms</title></circle>\n",
                                         x_of(seconds), y_of(value), colour, value);
                    has_dots_ = true;
                }
            }
        }
        body_ +=
            fmt::format("<polyline fill='none' stroke='{}' stroke-linejoin='round' points='{}'/>\n",
                        colour, points);
        top_ = bottom + 22;
    }

    std::string finish() {
        if (has_dots_) {
            remark("A dot marks a value beyond the edge of its chart.");
        }
        return fmt::format("<svg xmlns='http://www.w3.org/2000/svg' width='{0}' height='{1}' "
                           "viewBox='0 0 {0} {1}' "
                           "font-family='sans-serif' font-size='12' fill='#57606a'>\n"
                           "<rect width='{0}' height='{1}' fill='white'/>\n{2}</svg>\n",
                           page_width, top_ + 16, body_);
    }

private:
    double x_of(double seconds) const { return left + time_.share(seconds) * chart_width; }

    void label(double x, double y, std::string_view words, std::string_view style) {
        body_ +=
            fmt::format("<text x='{:.1f}' y='{:.1f}' {}>{}</text>\n", x, y, style, escaped(words));
    }

    Axis time_;
    double top_ = 8;
    bool has_dots_ = false;
    std::string body_;
};

} // namespace

void Series::add(double seconds, double value) {
    const Span point{seconds, value, value};
    if (points_++ % points_per_span_ != 0) {
        spans_.back() = merged(spans_.back(), point);
        return;
    }
    if (spans_.size() == most_spans) {
        for (std::size_t index = 0; index < most_spans / 2; ++index) {
            spans_[index] = merged(spans_[2 * index], spans_[2 * index + 1]);
        }
        spans_.resize(most_spans / 2);
        points_per_span_ *= 2;
    }
    spans_.push_back(point);
}

std::string plot_svg(const std::string& title, const std::string& subtitle,
                     std::vector<Comparison> comparisons) {
    std::erase_if(comparisons, [](const Comparison& one) { return one.raw.spans().empty(); });
    double seconds = 0.001;
    for (const Comparison& comparison : comparisons) {
        seconds = std::max(seconds, comparison.raw.spans().back().seconds);
    }
    Page page{{0, seconds, round_step(seconds / 10)}};
    page.heading(title, 18);
    page.remark(subtitle);
    for (const Comparison& comparison : comparisons) {
        const Axis values = value_axis(comparison);
        page.gap();
        page.heading(comparison.heading, 14);
        page.heading("Smoothing off" + comparison.raw_remark, 12, raw_colour);
        page.chart(comparison.raw, values, raw_colour);
        page.heading("Smoothing on" + comparison.smoothed_remark, 12, smoothed_colour);
        page.chart(comparison.smoothed, values, smoothed_colour);
    }
    return page.finish();
}

} // namespace pace
