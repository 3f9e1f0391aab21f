#include "demo/lessons/census.hpp"

#include "demo/lessons/source.hpp"
#include "files/line_reader.hpp"
#include "pace/readouts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <cstring>

namespace demo {
namespace {

constexpr std::int64_t frames_per_mean = 15;
constexpr std::int64_t frames_of_news = 90;
/// Listing so many takes long enough to show, so they are counted only now and then.
constexpr std::size_t large_count = 20'000;
constexpr std::int64_t frames_per_recount = 60;

std::string_view file_of(const std::source_location& origin) {
    const std::string_view path = origin.file_name();
    return path.substr(path.find_last_of("/\\") + 1);
}

void draw_row(Canvas& canvas, const Census::Row& row, Vec at) {
    using namespace palette;
    constexpr std::array kinds{"function",         "timer",  "deferred call",
                               "refresh function", "script", "listener"};
    const auto cell = [&](float x, std::string_view text, Color color, Align align) {
        canvas.text(text, at + Vec{x, 0}, small_text, color, align);
    };
    cell(184,
         fmt::format("{} {}{}", fmt::group_digits(row.count),
                     kinds.at(static_cast<std::size_t>(row.kind)), row.count == 1 ? "" : "s"),
         cream, Align::right);
    if (row.change != 0) {
        cell(192,
             fmt::format("{}{}", row.change < 0 ? "−" : "+",
                         fmt::group_digits(std::abs(row.change))),
             row.change < 0 ? coral : leaf, Align::left);
    }
    const std::optional<double> cost = row.microseconds_a_frame;
    cell(376, cost ? fmt::format("{:.1f}", *cost) : "…", cream, Align::right);
    const std::string_view file = file_of(row.origin);
    const std::vector<std::string_view> lines = lines_of(source_of(file));
    const std::string_view code = lines.empty() ? "" : files::trim(lines.at(row.origin.line() - 1));
    cell(396, fmt::format("{}:{}", file, row.origin.line()), mist, Align::left);
    const std::size_t fits = 62; // So many characters fit the rest of the row.
    canvas.text(fmt::format("{:.{}}{}", code, fits, code.size() > fits ? "…" : ""),
                at + Vec{546, 0}, small_text, sun, Align::left, Face::code);
}

} // namespace

void Census::leave(const std::source_location& origin) {
    const updater::Duration spent = std::chrono::steady_clock::now() - entered_;
    row_of(origin).spent += spent;
}

void Census::update(const updater::Updater& loop) {
    const bool is_due = loop.paused() || std::abs(loop.frame() - counted_in_) >= frames_per_recount;
    if (loop.size() < large_count || total_ == 0 || (loop.size() != total_ && is_due)) {
        count(loop);
    }
    const std::int64_t frames = loop.frame() - timed_from_;
    const bool publishes = frames >= frames_per_mean || frames < 0; // S starts again from 0.
    for (Row& row : rows_) {
        row.change = std::abs(loop.frame() - row.changed_in) < frames_of_news ? row.change : 0;
        if (publishes) {
            const double spent = 1000 * pace::in_ms(std::exchange(row.spent, {}));
            row.microseconds_a_frame =
                frames > 0 ? std::optional{spent / real(frames)} : std::nullopt;
        }
    }
    timed_from_ = publishes ? loop.frame() : timed_from_;
    std::erase_if(rows_, [](const Row& row) { return row.count == 0 && row.change == 0; });
}

Census::Row& Census::row_of(const std::source_location& origin) {
    const auto found = std::ranges::find_if(rows_, [&](const Row& row) {
        return row.origin.line() == origin.line() &&
               std::strcmp(row.origin.file_name(), origin.file_name()) == 0;
    });
    return found != rows_.end() ? *found : rows_.emplace_back(Row{origin});
}

void Census::count(const updater::Updater& loop) {
    const std::vector<Row> before = rows_;
    for (Row& row : rows_) {
        row.count = 0;
    }
    for (const updater::Scheduled& entry : loop.scheduled()) {
        Row& row = row_of(entry.origin);
        row.kind = entry.kind;
        ++row.count;
    }
    counted_in_ = loop.frame();
    for (std::size_t index = 0; index < rows_.size() && total_ > 0; ++index) {
        Row& row = rows_[index];
        if (const int change = row.count - (index < before.size() ? before[index].count : 0)) {
            row.change = (row.change > 0) == (change > 0) ? row.change + change : change;
            row.changed_in = counted_in_;
        }
    }
    total_ = loop.size();
}

void draw_census(Canvas& canvas, const Census& census, Box box) {
    using namespace palette;
    constexpr float line_height = 23;
    canvas.fill({box.x, box.y - 4, box.w, box.h + 4}, ink);
    canvas.panel(box, 12, slate);
    Vec at = box.corner() + Vec{0, 18};
    canvas.text("The loop runs", at + Vec{184, 0}, small_text, mist, Align::right);
    canvas.text("µs a frame", at + Vec{376, 0}, small_text, mist, Align::right);
    canvas.text("Origin: the line of code that scheduled it", at + Vec{396, 0}, small_text, mist);
    for (const Census::Row& row : census.rows()) {
        at.y += line_height;
        if (at.y + line_height / 2 < box.bottom()) {
            draw_row(canvas, row, at);
        }
    }
}

} // namespace demo
