#pragma once

#include "demo/fuse/store/store.hpp"
#include "support/folder.hpp"

#include <string>

namespace support {

/// A data folder that collects what its stores report.
struct Shelf : Folder {
    demo::Store open(const std::string& subfolder = "") {
        return {path() / subfolder,
                [this](const std::string& problem) { problems += problem + '\n'; }};
    }

    std::string problems;
};

} // namespace support
