#pragma once

#include "files/disk.hpp"
#include "files/streams.hpp"

#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace demo {

/// Returns the user's own folder for the game's data, or an empty path if there is none.
std::filesystem::path users_data_folder();

/// The local date, such as "2026-12-25".
std::string today();

/// The folder in which Fuse keeps its files. Nothing here throws because of a file: each problem in
/// reading is reported once, and play goes on. Names are relative to the folder.
class DataFolder {
public:
    using Name = std::filesystem::path;
    using Report = std::function<void(const std::string& problem)>;

    DataFolder(std::filesystem::path path, Report report)
        : path_{std::move(path)}, report_{std::move(report)} {}

    /// The names of the files in a subfolder, or in the folder itself.
    std::vector<Name> list(const Name& subfolder = {});
    bool has(const Name& name) const;
    /// The local date on which the file was written.
    std::string date_of(const Name& name) const;

    /// Returns `parse(stream)`, or nothing if the file is missing or cannot be read.
    template <class Parse>
    auto read(const Name& name, Parse parse) {
        std::optional<decltype(files::read_file(name, parse))> value;
        try {
            unreadable_.erase(name);
            if (has(name)) {
                value = files::read_file(plain_file(name), parse);
            }
        } catch (const std::runtime_error& error) {
            if (has(name)) { // Otherwise another copy has just deleted it, which is no problem.
                report(unreadable_[name] =
                           error.what() + std::string{"; mend the file, or move it away"});
            }
        }
        return value;
    }

    void report(const std::string& problem);

private:
    friend class Transaction;

    /// Returns the file's path. It throws for a pipe or a device, whose reading might never end.
    std::filesystem::path plain_file(const Name& name) const;

    std::filesystem::path path_; // It is empty if the user has no data folder.
    Report report_;
    std::set<std::string> reported_;
    /// Why the last reading of each of these files failed.
    std::map<Name, std::string> unreadable_;
};

/// The one way to change the data folder. No other copy of the game changes it while this lives,
/// so read what is there, make the change, and write it. If the folder cannot be had, every
/// write fails.
class Transaction {
public:
    explicit Transaction(DataFolder& folder);

    /// Returns whether it has saved `to_text(value)`. It spares a file whose last reading failed.
    template <class Value>
    bool write(const DataFolder::Name& name, const Value& value) {
        try {
            return write_text(name, to_text(value));
        } catch (const std::runtime_error& error) {
            failure_ = error.what();
            return false;
        }
    }
    void remove(const DataFolder::Name& name);
    /// Why the last write that failed did so.
    const std::string& failure() const { return failure_; }

private:
    bool write_text(const DataFolder::Name& name, const std::string& text);

    DataFolder& folder_;
    std::optional<files::FolderLock> lock_;
    std::string failure_;
};

} // namespace demo
