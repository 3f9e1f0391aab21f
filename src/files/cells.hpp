#pragma once

// The cells of a table that is saved as text, such as CSV.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace files {

using Cells = std::vector<std::string>;

/// Splits a row, trims each cell and takes off its quotes. A separator within quotes is part of its
/// cell, and a run of spaces is one separator. Empty cells at the end are left out.
Cells split_cells(std::string_view row, char separator);

/// Returns whichever of tab, `;`, `|` and `,` gives the row the most cells, or else a space if that
/// gives it several. Returns nothing for a row of one cell.
std::optional<char> separator_of(std::string_view row);

/// Reduces a name to its letters and digits in lower case, so that "Ms Between_Presents" and
/// "msBetweenPresents" are the same.
std::string simplified(std::string_view name);

/// Finds a name among those of a header, by its simplified form. An empty name is never found.
std::optional<std::size_t> find_column(const Cells& names, std::string_view name);

/// Whether the cell is empty or says that it has no value, as `NA` does.
bool is_missing(std::string_view cell);

/// Whether the text begins with a spreadsheet's error, such as `#DIV/0!`, in any language.
bool is_spreadsheet_error(std::string_view text);

/// Whether the cell is a number or a failed attempt at one, such as `16ms`, `(3)` or `NA`, and so
/// cannot be a heading.
bool looks_numeric(std::string_view cell);

/// Whether a last row is cut short, or is a summary such as `Average,16` or `[Platform],1`.
bool is_footer(const Cells& last, const Cells& above);

} // namespace files
