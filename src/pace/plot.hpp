#pragma once

#include "pace/series.hpp"

#include <string>
#include <vector>

namespace demo {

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
                     const std::vector<Comparison>& comparisons);

} // namespace demo
