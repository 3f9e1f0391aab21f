#include "game/fuse/formats/garden_tiles.hpp"

#include <algorithm>
#include <optional>
#include <vector>

namespace game::fuse {
namespace {

struct Symbol {
    char letter;
    Tile tile;
};

constexpr char start_letter = '@';
/// Each creature finds its own way about, so a crowd of them would make a replay slow to check.
constexpr int most_creatures = 24;
constexpr Tile hedge_tile{.ground = Ground::hedge};

constexpr std::array<Symbol, 19> legend{{
    {'.', {}},
    {':', {.ground = Ground::path}},
    {start_letter, {.ground = Ground::path}},
    {'x', {.ground = Ground::path, .mark = true}},
    {'H', hedge_tile},
    {'~', {.ground = Ground::pond}},
    {'*', {.plant = Plant::daisy}},
    {'o', {.plant = Plant::puffball}},
    {'g', {.plant = Plant::gourd}},
    {'>', {.plant = Plant::snapdragon, .way = {1, 0}}},
    {'v', {.plant = Plant::snapdragon, .way = {0, 1}}},
    {'<', {.plant = Plant::snapdragon, .way = {-1, 0}}},
    {'^', {.plant = Plant::snapdragon, .way = {0, -1}}},
    {'+', {.pickup = Pickup::bomb}},
    {'r', {.pickup = Pickup::reach}},
    {'t', {.pickup = Pickup::time}},
    {'s', {.creature = Creature::snail}},
    {'b', {.creature = Creature::beetle}},
    {'f', {.ground = Ground::pond, .creature = Creature::frog}},
}};

constexpr char lower(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

Tile read_tile(const files::LineReader& lines, std::string_view letter) {
    std::string known;
    for (const Symbol& symbol : legend) {
        if (lower(symbol.letter) == lower(letter.front())) {
            return symbol.tile;
        }
        known += {' ', symbol.letter};
    }
    lines.fail_at(letter, files::quote(letter) + " is not one of the map's symbols:" + known);
}

/// The map as it was typed, before it is put on the grid.
struct Drawing {
    std::vector<std::vector<Tile>> rows;
    std::optional<Point> start;
    int creatures = 0;

    Point size() const {
        return {rows.empty() ? 0 : static_cast<int>(rows.front().size()),
                static_cast<int>(rows.size())};
    }
};

void read_row(const files::LineReader& lines, std::string_view line, Drawing& drawing) {
    const Point size = drawing.size();
    if (size.y == grid.y) {
        lines.fail_at(line,
                      "a map has at most " + std::to_string(grid.y) + " rows, and then 'end'");
    }
    const int width = size.y == 0 ? grid.x : size.x;
    const std::string width_rule = (size.y == 0 ? "a row has at most " : "the first row has ") +
                                   std::to_string(width) + " cells";
    std::vector<Tile> row;
    for (std::size_t at = 0; (at = line.find_first_not_of(" \t", at)) < line.size(); ++at) {
        const std::string_view letter = line.substr(at, 1);
        const Tile tile = read_tile(lines, letter);
        if (std::ssize(row) == width) {
            lines.fail_at(letter, "this row is too long: " + width_rule);
        }
        if (letter.front() == start_letter) {
            if (drawing.start) {
                lines.fail_at(letter, "the map has a second '@', but the player has one start");
            }
            drawing.start = Point{static_cast<int>(row.size()), size.y};
        }
        if (tile.creature && ++drawing.creatures > most_creatures) {
            lines.fail_at(letter, "a map has at most " + std::to_string(most_creatures) +
                                      " snails, beetles and frogs");
        }
        row.push_back(tile);
    }
    if (size.y > 0 && std::ssize(row) < width) {
        lines.fail_at(line.substr(line.size()), "this row is too short: " + width_rule +
                                                    " (a hedge is H, and # begins a comment)");
    }
    drawing.rows.push_back(std::move(row));
}

} // namespace

void read_map(files::LineReader& lines, Garden& garden) {
    Drawing drawing;
    std::optional<std::string_view> line = lines.next();
    for (; line && lower_case(*line) != "end"; line = lines.next()) {
        read_row(lines, *line, drawing);
    }
    if (!line) {
        files::fail_at({lines.line_number(), 1}, "the map must be followed by 'end'");
    }
    if (!drawing.start) {
        lines.fail_at(*line, "the map has no '@', where the player starts");
    }
    const Point size = drawing.size();
    const Point corner{(grid.x - size.x) / 2, (grid.y - size.y) / 2};
    garden.start = corner + *drawing.start;
    for_each_cell([&](Point cell) {
        const auto [x, y] = cell - corner;
        const bool drawn = x >= 0 && y >= 0 && x < size.x && y < size.y;
        garden.tiles[cell] =
            drawn ? drawing.rows[static_cast<std::size_t>(y)][static_cast<std::size_t>(x)]
                  : hedge_tile;
    });
}

std::string map_text(const Garden& garden) {
    std::string text;
    for_each_cell([&](Point cell) {
        const auto symbol = std::ranges::find(legend, garden.tiles[cell], &Symbol::tile);
        text += cell == garden.start
                    ? start_letter
                    : legend.at(static_cast<std::size_t>(symbol - legend.begin())).letter;
        text += cell.x == grid.x - 1 ? '\n' : ' ';
    });
    return text;
}

std::string lower_case(std::string_view text) {
    std::string lowered{text};
    std::ranges::transform(lowered, lowered.begin(), lower);
    return lowered;
}

} // namespace game::fuse
