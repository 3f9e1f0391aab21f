#pragma once

#include "files/row_reader.hpp"

#include <deque>

namespace pace {

/// Throws a `files::FormatError` if a log's first rows show that it holds samples or a summary,
/// and not a row for each frame. No choice of column could mend that.
void refuse_samples(const std::deque<files::Row>& head);

} // namespace pace
