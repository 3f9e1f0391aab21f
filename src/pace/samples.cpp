#include "pace/samples.hpp"

#include "files/cells.hpp"
#include "files/decimal.hpp"

#include <cmath>

namespace pace {
namespace {

using Rows = std::deque<files::Row>;

/// MangoHud's rows are frames if most are about as far apart as their own frame rate says.
bool holds_frames(Rows::const_iterator row, const Rows::const_iterator& end, char separator,
                  std::size_t fps, std::size_t elapsed) {
    const auto number = [separator](const files::Row& in, std::size_t column) {
        const files::Cells cells = files::split_cells(in.text, separator);
        return files::parse_decimal(column < cells.size() ? cells[column] : "").value_or(0);
    };
    int votes = 0;
    for (; end - row > 1; ++row) {
        const double frames =
            (number(row[1], elapsed) - number(row[0], elapsed)) / 1e9 * number(row[1], fps);
        votes += frames <= 0 ? 0 : std::abs(frames - 1) < 0.25 ? 1 : -1;
    }
    return votes >= 0;
}

} // namespace

void refuse_samples(const Rows& head) {
    const std::string samples = "its rows are samples, and not frames; ";
    for (auto row = head.begin(); row != head.end(); ++row) {
        const char separator = files::separator_of(row->text).value_or(',');
        const files::Cells names = files::split_cells(row->text, separator);
        const auto column = [&](std::string_view name) { return files::find_column(names, name); };
        if (row->text.find("Hardware monitoring log") != std::string::npos) {
            throw files::FormatError{samples + "Afterburner logs no frames, so use PresentMon"};
        }
        if (column("0.1% Min FPS")) {
            throw files::FormatError{"it is a summary of samples; use the log that MangoHud wrote "
                                     "beside it, with log_interval=0"};
        }
        const auto fps = column("fps");
        if ((fps && names.size() == 1) || (column("Frames") && column("Avg"))) {
            throw files::FormatError{samples + "from FRAPS, use the file of frametimes"};
        }
        const auto elapsed = column("elapsed");
        if (fps && column("frametime") &&
            (elapsed ? !holds_frames(row + 1, head.end(), separator, *fps, *elapsed)
                     : column("cpu_load").has_value())) {
            throw files::FormatError{samples +
                                     "to have MangoHud log every frame, set log_interval=0"};
        }
    }
}

} // namespace pace
