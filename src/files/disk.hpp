#pragma once

// What safe saving needs from the operating system, and the standard library does not offer.

#include <cstdint>
#include <filesystem>
#include <string_view>

namespace files {

/// Writes a draft, waits until it is on the disk, and then renames it to `path`. After a crash or a
/// power cut, the file therefore has either all of its old content or all of its new. It keeps its
/// permissions. A failure is a `FileError`.
void write_atomically(const std::filesystem::path& path, std::string_view content);

/// Whether this is the name of a draft: the file's own name, a number and `.tmp`.
bool is_draft(const std::filesystem::path& path);

/// Makes running copies of the program take turns in a folder. The system releases the lock if its
/// holder dies, and no file is left behind. Where the file system has no locks, it does nothing.
class FolderLock {
public:
    /// Throws a `FileError` if another copy keeps the folder for two seconds.
    explicit FolderLock(const std::filesystem::path& folder);
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;
    ~FolderLock();

private:
    /// Returns false if another copy has the lock.
    bool try_lock(const std::filesystem::path& folder);

    std::intptr_t handle_ = -1; // This is a file descriptor, or a HANDLE on Windows.
};

} // namespace files
