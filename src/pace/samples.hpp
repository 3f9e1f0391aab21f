#pragma once

#include "files/cells.hpp"
#include "files/row_reader.hpp"

#include <cstddef>
#include <optional>

namespace pace {

/// Throws a `files::FormatError` if a log holds samples or a summary, and not a row for each frame.
/// No choice of column could mend that.
class SampleCheck {
public:
    /// Most such logs are known by their headings.
    explicit SampleCheck(const files::Rows& head);

    /// MangoHud's rows are frames only if they are as far apart as their own frame rate says.
    void add(const files::Cells& row);
    void finish() const;

private:
    std::optional<std::size_t> fps_;
    std::optional<std::size_t> elapsed_;
    std::optional<double> last_ms_;
    std::ptrdiff_t votes_ = 0; // These are the rows that agree, less those that do not.
};

} // namespace pace
