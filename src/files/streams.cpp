#include "files/streams.hpp"

#include <cerrno>
#include <iostream>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

namespace files {

namespace fs = std::filesystem;

std::error_code last_error() {
    return {errno != 0 ? errno : EIO, std::generic_category()};
}

FileError::FileError(const std::string& verb, const fs::path& path, std::error_code cause)
    : std::runtime_error{"cannot " + verb + " " + to_utf8(path) + ": " + cause.message()} {}

fs::path path_from_utf8(std::string_view text) {
    return std::u8string{text.begin(), text.end()};
}

std::string to_utf8(const fs::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

fs::path full_path(const fs::path& path) {
    std::error_code ignored;
    return fs::weakly_canonical(fs::absolute(path, ignored), ignored);
}

std::istream& binary_standard_input() {
#ifdef _WIN32
    _setmode(0, _O_BINARY);
#endif
    return std::cin;
}

std::ifstream open_to_read(const fs::path& path) {
    if (std::error_code ignored; fs::is_directory(path, ignored)) {
        throw FileError{"read", path, std::make_error_code(std::errc::is_a_directory)};
    }
    std::ifstream stream{path, std::ios::binary};
    if (!stream) {
        throw FileError{"read", path, last_error()};
    }
    return stream;
}

void require_written(const std::ostream& stream, const fs::path& path) {
    if (!stream) {
        throw FileError{"write", path, last_error()};
    }
}

void require_folder_of(const fs::path& path) {
    std::error_code ignored;
    if (!fs::is_directory(fs::absolute(path, ignored).parent_path(), ignored)) {
        throw FileError{"write", path, std::make_error_code(std::errc::no_such_file_or_directory)};
    }
}

} // namespace files
