#include "pace/series.hpp"

#include <algorithm>

namespace demo {
namespace {

Series::Span merged(Series::Span first, Series::Span second) {
    return {first.seconds, std::min(first.low, second.low), std::max(first.high, second.high)};
}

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

} // namespace demo
