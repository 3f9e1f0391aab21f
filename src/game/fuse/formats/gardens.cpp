#include "game/fuse/formats/gardens.hpp"

#include "game/fuse/formats/garden_file.hpp"

#include <algorithm>
#include <sstream>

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

const Garden* find_garden(std::string_view name) {
    const std::vector<Garden>& gardens = built_in_gardens();
    const auto found = std::ranges::find(gardens, name, &Garden::name);
    return found == gardens.end() ? nullptr : &*found;
}

} // namespace game::fuse
