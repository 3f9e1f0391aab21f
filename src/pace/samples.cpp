#include "pace/samples.hpp"

#include "files/decimal.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace pace {
namespace {

[[noreturn]] void
refuse_samples(const std::string& cure = "to have MangoHud log every frame, set log_interval=0") {
    throw files::FormatError{"it holds samples or a summary, and not every frame; " + cure};
}

} // namespace

SampleCheck::SampleCheck(const files::Rows& head) {
    for (const files::Row& row : head) {
        const files::Cells names =
            files::split_cells(row.text, files::separator_of(row.text).value_or(','));
        const auto column = [&](std::string_view name) { return files::find_column(names, name); };
        if (row.text.find("Hardware monitoring log") != std::string::npos) {
            refuse_samples("Afterburner logs no frames, so use PresentMon");
        }
        if ((column("fps") && names.size() == 1) || (column("Frames") && column("Avg"))) {
            refuse_samples("from FRAPS, use the file of frametimes");
        }
        if (column("fps") && column("frametime")) {
            fps_ = column("fps");
            elapsed_ = column("elapsed");
        }
        if (column("0.1% Min FPS") || (fps_ && !elapsed_ && column("cpu_load"))) {
            refuse_samples();
        }
    }
}

void SampleCheck::add(const files::Cells& row) {
    if (!elapsed_ || std::max(*fps_, *elapsed_) >= row.size()) {
        return;
    }
    const double frame = 1000 / files::parse_decimal(row[*fps_]).value_or(0);
    const double now = files::parse_decimal(row[*elapsed_]).value_or(0) / 1e6;
    const double step = now - std::exchange(last_ms_, now).value_or(now);
    if (step > 0 && std::isfinite(frame)) {
        votes_ += std::abs(step / frame - 1) < 0.25 ? 1 : -1;
        // A late logger can explain a few frames of difference, but not many.
        if (votes_ < -20 || std::abs(step - frame) > std::max(4 * std::min(step, frame), 50.0)) {
            refuse_samples();
        }
    }
}

void SampleCheck::finish() const {
    if (votes_ < 0) {
        refuse_samples();
    }
}

} // namespace pace
