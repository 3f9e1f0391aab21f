#include "pace/plot.hpp"
#include "support/catch.hpp"

#include <algorithm>

using pace::Series;

TEST_CASE("a long series stays small, and keeps its spikes where they were") {
    Series series;
    for (int point = 0; point < 100'000; ++point) {
        series.add(point, point == 77'777 ? 90 : 16);
    }
    CHECK(series.spans().size() <= 1024);
    const Series::Span spike = std::ranges::max(series.spans(), {}, &Series::Span::high);
    CHECK(spike.high == 90);
    CHECK(spike.low == 16);
    CHECK(spike.seconds == Approx(77'777).margin(200));
}

TEST_CASE("a user's text stays text in a plot") {
    const std::string svg = pace::plot_svg("<script>&é\x1B\xFF\xED\xA0\x80", "", {});
    CHECK_THAT(svg, ContainsSubstring(">&lt;script&gt;&amp;é\?\?\?\?\?</text>"));
}

TEST_CASE("a stall is a dot on the edge of its chart, and does not flatten the rest") {
    pace::Comparison comparison{"Steps"};
    for (int point = 0; point < 200; ++point) {
        comparison.raw.add(point, point == 50 ? 5000 : 16);
        comparison.smoothed.add(point, 16);
    }
    CHECK_THAT(pace::plot_svg("", "", {comparison}), ContainsSubstring("<title>5000.0 ms") &&
                                                         ContainsSubstring(">60 ms<") &&
                                                         !ContainsSubstring(">1000 ms<"));
}

TEST_CASE("a chart of values that are never negative begins at zero") {
    pace::Comparison comparison{"Steps"};
    for (int point = 0; point < 40; ++point) {
        comparison.raw.add(point, point);
        comparison.smoothed.add(point, 16);
    }
    CHECK_THAT(pace::plot_svg("", "", {comparison}),
               ContainsSubstring(">0 ms<") && !ContainsSubstring(">-"));
}
