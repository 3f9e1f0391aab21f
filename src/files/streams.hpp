#pragma once

#include "files/line_reader.hpp"

#include <filesystem>
#include <fstream>
#include <stdexcept>
#include <string>
#include <string_view>
#include <system_error>

namespace files {

/// What the functions here throw. It reads "cannot VERB PATH: CAUSE".
class FileError : public std::runtime_error {
public:
    FileError(const std::string& verb, const std::filesystem::path& path, std::error_code cause);
};

/// Why the last call to the C or C++ library failed.
std::error_code last_error();

// The program's strings are UTF-8, whatever the system's paths are.
std::filesystem::path path_from_utf8(std::string_view text);
std::string to_utf8(const std::filesystem::path& path);

/// The absolute path with links resolved, as far as it exists. It is empty if that cannot be found.
std::filesystem::path full_path(const std::filesystem::path& path);

/// Standard input, with no bytes changed on the way. Windows would otherwise damage UTF-16.
std::istream& binary_standard_input();
std::ifstream open_to_read(const std::filesystem::path& path);
/// Throws if any write to `stream` has failed.
void require_written(const std::ostream& stream, const std::filesystem::path& path);
/// Throws if the folder for `path` is missing. Call it before a long run that ends in writing
/// there.
void require_folder_of(const std::filesystem::path& path);

/// Returns `read(stream)`, and puts `name` into any `FormatError`.
template <class Read>
auto read_named(std::istream& stream, const std::string& name, Read read) {
    try {
        return read(stream);
    } catch (const FormatError& error) {
        throw FormatError{name + ": " + error.what()};
    }
}

template <class Read>
auto read_file(const std::filesystem::path& path, Read read) {
    std::ifstream stream = open_to_read(path);
    return read_named(stream, to_utf8(path), read);
}

} // namespace files
