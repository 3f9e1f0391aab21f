#include "demo/fuse/store/data_folder.hpp"

#include "files/disk.hpp"

#include <SDL.h>
#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <ctime>
#include <memory>

namespace demo {
namespace {

namespace fs = std::filesystem;
using std::chrono::system_clock;

std::string local_date(std::time_t time) {
    const std::tm* const parts = std::localtime(&time);
    return parts == nullptr ? ""
                            : fmt::format("{:04}-{:02}-{:02}", parts->tm_year + 1900,
                                          parts->tm_mon + 1, parts->tm_mday);
}

} // namespace

fs::path users_data_folder() {
    const std::unique_ptr<char, decltype(&SDL_free)> path{SDL_GetPrefPath("", "updater-demo"),
                                                          &SDL_free};
    return path ? path_from_utf8(path.get()) : fs::path{};
}

std::string today() {
    return local_date(std::time(nullptr));
}

DataFolder::DataFolder(fs::path path, Report report)
    : path_{std::move(path)}, report_{std::move(report)} {}

std::vector<DataFolder::Name> DataFolder::list(const Name& subfolder) {
    std::vector<Name> names;
    if (path_.empty()) {
        return names;
    }
    const fs::path folder = subfolder.empty() ? path_ : path_ / subfolder;
    std::error_code error;
    for (fs::directory_iterator entry{folder, error}; !error && entry != fs::directory_iterator{};
         entry.increment(error)) {
        if (std::error_code ignored; entry->is_regular_file(ignored)) {
            names.push_back(subfolder / entry->path().filename());
        }
    }
    // A subfolder that is out of reach is not reported again after the folder itself.
    if (error && error != std::errc::no_such_file_or_directory &&
        (subfolder.empty() || has(subfolder))) {
        report(FileError{"read", folder, error}.what());
    }
    std::ranges::sort(names);
    return names;
}

bool DataFolder::has(const Name& name) const {
    std::error_code ignored;
    return !path_.empty() && fs::exists(fs::symlink_status(path_ / name, ignored));
}

std::string DataFolder::date_of(const Name& name) const {
    using std::chrono::round;
    using std::chrono::seconds;
    std::error_code error;
    const fs::file_time_type written = fs::last_write_time(path_ / name, error);
    // Not every standard library can convert between the two clocks, so this measures their offset.
    const auto offset = round<seconds>(
        round<std::chrono::milliseconds>(system_clock::now().time_since_epoch()) -
        round<std::chrono::milliseconds>(fs::file_time_type::clock::now().time_since_epoch()));
    const seconds since_1970 = std::chrono::floor<seconds>(written.time_since_epoch()) + offset;
    return error ? today() : local_date(static_cast<std::time_t>(since_1970.count()));
}

void DataFolder::change(const std::function<void()>& action) {
    if (path_.empty()) {
        report("cannot save: there is no data folder; name one with --data-dir");
        return;
    }
    try {
        std::error_code error;
        if (fs::create_directories(path_, error); error) {
            throw FileError{"write", path_, error};
        }
        const FolderLock lock{path_};
        action();
    } catch (const std::runtime_error& error) {
        report(error.what());
    }
}

void DataFolder::write(const Name& name, const std::string& text) const {
    std::error_code ignored; // If this fails, so does the write, which names the cause.
    fs::create_directories((path_ / name).parent_path(), ignored);
    write_atomically(path_ / name, text);
}

void DataFolder::remove(const Name& name) const {
    std::error_code ignored;
    fs::remove(path_ / name, ignored);
}

void DataFolder::sweep(const Name& subfolder) {
    for (const Name& name : list(subfolder)) {
        const fs::path kind = name.stem().stem().extension();
        if (is_draft(name) && (kind == ".replay" || kind == ".txt")) {
            // A copy that is alive holds the lock for as long as its draft exists.
            change([&] { remove(name); });
        }
    }
}

void DataFolder::report(const std::string& problem) {
    if (reported_.insert(problem).second) {
        report_(problem);
    }
}

} // namespace demo
