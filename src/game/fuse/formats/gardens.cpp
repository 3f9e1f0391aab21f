#include "game/fuse/formats/gardens.hpp"

#include "game/fuse/formats/garden_file.hpp"

#include <sstream>
#include <string_view>

namespace game::fuse {

const std::vector<Garden>& built_in_gardens() {
    static const std::vector<Garden> gardens = [] {
        std::vector<Garden> read;
        const auto add = [&](std::string_view name, const char* text) {
            std::istringstream file{text};
            read.push_back(read_garden(file, name));
        };
        // The build writes this file, which calls `add` for each garden.
#include "gardens.inc"
        return read;
    }();
    return gardens;
}

} // namespace game::fuse
